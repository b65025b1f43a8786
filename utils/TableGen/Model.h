//===- Model.h - A description, as the emitters see it ----------*- C++ -*-===//
//
// ptx-tblgen does for PTX what AsmMatcherEmitter does for other targets, but it
// cannot work the same way. That backend has a row for each spelling and
// matches by position, while PTX has millions of spellings and a free order of
// modifiers. Here a row is a form: a name, slots that each take one of some
// modifiers, operands, and rules between them.
//
// The backend first builds this model. It holds the very structures that the
// matcher uses at run time (InstrSet.h), so the checks of the records run the
// matcher's own code, and emitting is little more than printing.
//
// Model.cpp reads the vocabulary: modifiers, targets and operand classes.
// FormSource.cpp adds ptxas's accidents to the manual's forms, Forms.cpp reads
// their syntax lines, and ExprCompiler.cpp compiles expressions to a shared
// table of nodes. Ambiguity.cpp orders the forms of each name, and refuses two
// that can match one statement with no order between them. Facts.cpp compiles
// what the forms do.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_UTILS_TABLEGEN_MODEL_H
#define PTX_UTILS_TABLEGEN_MODEL_H

#include "Facts.h"
#include "ptx/Matcher/InstrSet.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/TableGen/Record.h"
#include <map>
#include <vector>

namespace ptx::tblgen {

using RecordList = std::vector<const llvm::Record *>;

/// The Kind of a Rule record, by RuleInfo::RuleKind.
constexpr llvm::StringLiteral RuleKindNames[] = {
    "Requires", "Excludes",     "Needs",         "Removed",
    "Warn",     "Uncompilable", "SameInFunction"};

/// What the backend knows of an operand class, beyond its OperandClassInfo.
struct ClassModel {
  const llvm::Record *Def;
  /// Itself and all its super-classes, a bit for each index.
  std::vector<bool> IsSubClassOf;
  RecordList Kinds;
  std::vector<llvm::StringRef> ExclusiveParams;
};

/// What the backend knows of an operand of a form, beyond its OperandInfo.
struct OperandModel {
  struct ConditionalKinds {
    ExprId When;
    RecordList Kinds;
  };
  /// Those that it can have beside the kinds of its class.
  std::vector<ConditionalKinds> MoreKinds;
  /// Where its class's ExclusiveParams tell it from others.
  ExprId IsExclusive;
};

class Model {
public:
  /// Reports any fault in the records as a fatal error.
  explicit Model(const llvm::RecordKeeper &Records);

  /// A view of the tables as they are now.
  InstrSet getTables() const;

  /// The records of a class, in the order of their definitions.
  RecordList getAll(llvm::StringRef ClassName) const;
  /// Those of the class that \p Table names in its field ClassName.
  RecordList getRows(const llvm::Record *Table) const;

  /// \p Def is the record to blame for an error.
  ModifierId getModifier(const llvm::Record *Def, llvm::StringRef Spelling);
  std::vector<ModifierId> getModifiers(const llvm::Record *Def,
                                       llvm::StringRef List);
  /// The modifiers of the field "mods:Name" of \p Def, a bit each.
  uint64_t getModifierSet(const llvm::Record *Def, llvm::StringRef Name) const;
  RequirementId getRequirement(const llvm::Record *Def, llvm::StringRef Text);

  ExprId addExpr(ExprNode Node);
  /// Returns the position of the first in Values.
  uint16_t addValues(llvm::ArrayRef<int64_t> List);

  template <typename T> llvm::ArrayRef<T> save(const std::vector<T> &List) {
    return llvm::ArrayRef<T>(List).copy(Arena);
  }
  llvm::StringRef save(const llvm::Twine &Text) {
    return llvm::StringSaver(Arena).save(Text);
  }

  const llvm::RecordKeeper &Records;
  /// The InstructionSet record.
  const llvm::Record *Description;

  // The tables of InstrSet.
  std::vector<FormInfo> Forms;
  std::vector<MnemonicInfo> Mnemonics;
  std::vector<ModifierInfo> Modifiers;
  std::vector<ModifierId> ModifiersBySpelling;
  std::vector<llvm::StringRef> OrderNouns;
  std::vector<OperandClassInfo> Classes;
  std::vector<OperandGroupInfo> Groups;
  std::vector<ExprNode> Exprs;
  std::vector<int64_t> Values;
  std::vector<LookupInfo> Lookups;
  std::vector<QueryInfo> Queries;
  std::vector<llvm::StringRef> Settings;
  std::vector<unsigned> Versions;
  std::vector<TargetInfo> Targets;
  std::vector<RequirementInfo> Requirements;
  std::vector<FormInfo> ManualForms;
  std::vector<OperandTextInfo> OperandTexts;
  std::vector<SampleRegisterInfo> SampleRegisters;
  std::vector<ModifierId> SampleModifiers;
  llvm::StringRef StatementEnd;
  std::vector<SettingInfo> SettingInfos;
  std::vector<unsigned> AccidentalVersions;

  FactModel Facts;

  // Parallel to the tables above.
  RecordList FormDefs;
  /// The Addition records of each of those.
  llvm::DenseMap<const llvm::Record *, RecordList> Additions;
  std::vector<std::vector<OperandModel>> OperandModels;
  RecordList QueryDefs;
  std::vector<ClassModel> ClassModels;
  std::vector<ValueKind> LookupKinds;

  /// The methods that parse operands, by the number of their bit.
  std::vector<llvm::StringRef> Parsers;
  RecordList EffectDefs;
  llvm::StringMap<ModifierId> ModifierIds;
  llvm::StringMap<int64_t> Constants;
  /// Those of the Constants that are OperandOption records.
  llvm::StringMap<const llvm::Record *> Options;
  llvm::StringMap<llvm::StringRef> Functions;
  llvm::DenseMap<const llvm::Record *, unsigned> ClassIds;

private:
  /// As getAll, for a table whose indices are narrow.
  RecordList getAtMost(size_t Limit, llvm::StringRef ClassName) const;
  void readTargets();
  void readModifiers();
  void readIgnorables();
  void readLookups();
  void readNames();
  void readClasses();
  void orderClasses();
  uint16_t getParser(const llvm::Record *Def);

  llvm::BumpPtrAllocator Arena;
  llvm::StringMap<RequirementId> RequirementIds;
  llvm::DenseMap<uint64_t, ExprId> ExprIds;
  std::map<std::vector<int64_t>, uint16_t> ValueIds;
};

/// Fills Forms, ManualForms, FormDefs and OperandModels.
void readForms(Model &M);

/// Fills the tables that only the reference uses.
void readEntryRecords(Model &M);

/// Fills Mnemonics.
void orderForms(Model &M);

/// Reads the Phrase of \p Def as "SUBJECT is ..." or "SUBJECT has ...".
ClauseInfo readClause(const llvm::Record *Def);

/// Splits at white space.
llvm::SmallVector<llvm::StringRef, 8> splitWords(llvm::StringRef Text);

} // namespace ptx::tblgen

#endif // PTX_UTILS_TABLEGEN_MODEL_H
