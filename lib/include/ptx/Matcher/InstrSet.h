//===- InstrSet.h - The tables of a description -----------------*- C++ -*-===//
//
// The layout of the tables that ptx-tblgen -gen-matcher emits. They mirror the
// records of td/Syntax.td, and serve the matcher, the printer and the
// diagnostics alike. Nothing here is particular to PTX.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_INSTRSET_H
#define PTX_MATCHER_INSTRSET_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace ptx {

/// Indexes InstrSet::Modifiers; 0 is no modifier.
using ModifierId = uint16_t;
/// Indexes InstrSet::Exprs; 0 is the constant 0.
using ExprId = uint16_t;
/// Indexes InstrSet::Requirements; 0 is always met.
using RequirementId = uint16_t;

constexpr unsigned MaxSlots = 32;
constexpr unsigned MaxOperands = 32;
constexpr unsigned MaxClassArgs = 4;
constexpr unsigned MaxSettings = 8;

/// What a module declares about itself.
struct Environment {
  /// 10 * major + minor.
  unsigned Version = 0;
  /// Indexes InstrSet::Targets.
  unsigned Target = 0;
  int64_t Settings[MaxSettings] = {};
};

struct TargetInfo {
  llvm::StringRef Name;
  unsigned Level;
  /// The targets that meet a requirement naming this one, a bit each.
  uint64_t MetBy;
};

struct RequirementInfo {
  struct Alternative {
    unsigned Version;
    uint64_t Targets;
  };
  /// As the record has it: "7.8 sm_90".
  llvm::StringRef Text;
  llvm::ArrayRef<Alternative> Alternatives;

  bool isMetBy(const Environment &Env) const {
    for (const Alternative &A : Alternatives)
      if (Env.Version >= A.Version && (A.Targets >> Env.Target & 1))
        return true;
    return false;
  }
};

struct ModifierInfo {
  llvm::StringRef Spelling;
  /// Indexes InstrSet::OrderNouns; 0 if it may stand anywhere.
  uint8_t Order;
  bool IsRepeatable;
  bool IsIgnorable;
  /// Itself, unless it is an alias.
  ModifierId Meaning;
  /// The alias that means this modifier, if there is one.
  ModifierId Alias;
  RequirementId Needs;
  /// The Order of the modifier that should follow it at once, or 0.
  uint8_t Before = 0;
};

enum class ValueKind : uint8_t { Bool, Int, Modifier };

/// A node of an expression. A, B and C are ExprIds unless noted.
struct ExprNode {
  enum Operator : uint8_t {
    Constant, ///< InstrSet::Values[A].
    Slot,     ///< The modifier in slot A.
    Present,  ///< Whether operand A is written.
    Setting,  ///< Environment::Settings[A].
    Query,    ///< Query A about operand B, if it takes one.
    Number,   ///< The Bth number, from 0, in the spelling of A.
    Lookup,   ///< Table B of InstrSet::Lookups, at A.
    In,       ///< Whether A is among the C InstrSet::Values from B on.
    Not,
    And,
    Or,
    Select,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Add,
    Sub,
    Mul,
    Div,
    Rem,
  };
  Operator Op;
  ValueKind Kind;
  uint16_t A, B, C;
};

struct LookupInfo {
  struct Entry {
    ModifierId Key;
    int64_t Value;
  };
  llvm::StringRef Name;
  llvm::ArrayRef<Entry> Entries;
  /// From a LookupPhrase record.
  llvm::StringRef Phrase = {};
};

/// What is true or false, in the parts that can be denied or demanded: "%0",
/// "is" and "negated".
struct ClauseInfo {
  /// Empty if the phrase has neither verb. Complement is then all of it.
  llvm::StringRef Subject = {};
  bool UsesHave = false;
  llvm::StringRef Complement = {};
};

struct QueryInfo {
  llvm::StringRef Name;
  llvm::StringRef Phrase;
  bool TakesOperand;
  /// Phrase in parts, if the query's result is a bool.
  ClauseInfo Clause = {};
  /// It is 0 unless an operand names something other than a register.
  bool IsOfNames = false;
};

struct OperandClassInfo {
  llvm::StringRef Name;
  llvm::StringRef DiagnosticString;
  llvm::ArrayRef<llvm::StringRef> Params;
  /// The bit of its custom parser, or 0.
  uint16_t Parser;
};

struct OperandGroupInfo {
  llvm::StringRef Open, Separator, Close;
  /// The bit of its custom parser.
  uint16_t Parser;
  /// The text of its IgnorableMember record, if it has one.
  llvm::StringRef IgnorableMember = {};
};

struct SlotInfo {
  /// Empty for a modifier that the syntax line names itself.
  llvm::StringRef Name;
  llvm::ArrayRef<ModifierId> Choices;
  bool IsOptional;
  /// How many of the choices, at the end, are accidents of ptxas.
  uint16_t NumAccidental = 0;

  /// The choices that are fit to be suggested.
  llvm::ArrayRef<ModifierId> getManualChoices() const {
    return Choices.drop_back(NumAccidental);
  }
};

struct OperandInfo {
  llvm::StringRef Name;
  /// Indexes InstrSet::Classes.
  uint8_t Class;
  /// Which of the comma-separated positions of the syntax line it is in.
  uint8_t Position;
  /// Indexes InstrSet::Groups; 0 if it has its position to itself.
  uint8_t Group;
  bool IsRead;
  bool IsWritten;
  ExprId Args[MaxClassArgs];

  bool isTied() const { return IsRead && IsWritten; }
};

struct RuleInfo {
  enum RuleKind : uint8_t {
    Requires,
    Excludes,
    Needs,
    Removed,
    Warn,
    Uncompilable,
    SameInFunction,
  };
  static constexpr uint8_t NoSubject = 0xff;

  RuleKind Kind;
  /// The first operand that the rule names.
  uint8_t Subject;
  ExprId When, Condition;
  RequirementId Requirement;
  llvm::StringRef Message;
  llvm::ArrayRef<ExprId> MessageArgs;
  llvm::StringRef Summary = {};
  /// The fields of a Rule record say what these three mean.
  llvm::StringRef DiagnosticKind = {};
  bool OnlyWhenCompiling = false;
  bool EvenIfUnused = false;

  /// Whether breaking it means that the form does not match.
  bool isError() const { return Kind < Warn; }
};

/// One syntax line. Its MCInst has these operands: the guard, an immediate for
/// each slot, each operand of the line, and the tied operands again. A guard or
/// operand that was left out is an invalid MCOperand. A slot holds the meaning
/// of its modifier, and bit N of the flags says that slot N was written as an
/// alias.
struct FormInfo {
  llvm::StringRef Name;
  llvm::StringRef Mnemonic;
  llvm::StringRef Syntax;
  llvm::StringRef Summary;
  llvm::StringRef Family;
  llvm::ArrayRef<SlotInfo> Slots;
  llvm::ArrayRef<OperandInfo> Operands;
  /// The sets of operands that can be written together, a bit each.
  llvm::ArrayRef<uint32_t> Variants;
  llvm::ArrayRef<RuleInfo> Rules;
  RequirementId Needs;
  /// Bits of the generated enum Effect.
  uint32_t Effects;
  /// For InstrSet::getManualForm: 0 if the form has no accident, NotInManual if
  /// it is one, and otherwise a place in InstrSet::ManualForms, counted from 1.
  uint16_t Manual = 0;

  static constexpr uint16_t NotInManual = UINT16_MAX;
  static constexpr unsigned GuardIndex = 0;
  static unsigned getSlotIndex(unsigned Slot) { return 1 + Slot; }
  unsigned getOperandIndex(unsigned Operand) const {
    return 1 + Slots.size() + Operand;
  }
};

struct MnemonicInfo {
  llvm::StringRef Name;
  /// Opcodes, in the order in which to try them.
  llvm::ArrayRef<uint16_t> Forms;
  /// The ignorable modifiers that it drops.
  llvm::ArrayRef<ModifierId> Ignored;
};

/// An OperandText record of td/Entries.td, for one of its classes.
struct OperandTextInfo {
  enum TextKind : uint8_t { Description, Remark, Truth, Sample };
  struct Test {
    /// Indexes OperandInfo::Args.
    uint8_t Param;
    /// The argument is '=' or '>' Value, or has ('&') that option.
    char Relation;
    int64_t Value;
  };
  TextKind Kind;
  uint8_t Class;
  llvm::ArrayRef<Test> When;
  /// %0 to %3 stand for the arguments.
  llvm::StringRef Text, Answers;
};

struct SampleRegisterInfo {
  llvm::StringRef Prefix;
  llvm::ArrayRef<ModifierId> Types;
};

/// A SettingMeaning record.
struct SettingInfo {
  enum SettingKind : uint8_t { Number, Flag, Version, Level };
  SettingKind Kind = Number;
  /// What a Flag says.
  ClauseInfo Clause = {};
};

struct InstrSet {
  /// Indexed by opcode.
  llvm::ArrayRef<FormInfo> Forms;
  /// Sorted by name.
  llvm::ArrayRef<MnemonicInfo> Mnemonics;
  llvm::ArrayRef<ModifierInfo> Modifiers;
  llvm::ArrayRef<ModifierId> ModifiersBySpelling;
  llvm::ArrayRef<llvm::StringRef> OrderNouns;
  llvm::ArrayRef<OperandClassInfo> Classes;
  llvm::ArrayRef<OperandGroupInfo> Groups;
  llvm::ArrayRef<ExprNode> Exprs;
  llvm::ArrayRef<int64_t> Values;
  llvm::ArrayRef<LookupInfo> Lookups;
  llvm::ArrayRef<QueryInfo> Queries;
  llvm::ArrayRef<llvm::StringRef> Settings;
  llvm::ArrayRef<unsigned> Versions;
  llvm::ArrayRef<TargetInfo> Targets;
  llvm::ArrayRef<RequirementInfo> Requirements;
  /// See getManualForm.
  llvm::ArrayRef<FormInfo> ManualForms = {};
  // For the reference alone.
  llvm::ArrayRef<OperandTextInfo> OperandTexts = {};
  llvm::ArrayRef<SampleRegisterInfo> SampleRegisters = {};
  llvm::ArrayRef<ModifierId> SampleModifiers = {};
  llvm::StringRef StatementEnd = {};
  /// Parallel to Settings.
  llvm::ArrayRef<SettingInfo> SettingInfos = {};
  /// Those of Versions that the manual lacks.
  llvm::ArrayRef<unsigned> AccidentalVersions = {};

  /// Null if there is none of that name.
  const MnemonicInfo *findMnemonic(llvm::StringRef Name) const;
  /// \p Spelling includes the dot. 0 if there is no such modifier.
  ModifierId findModifier(llvm::StringRef Spelling) const;
  /// Null if there is none of that name.
  const TargetInfo *findTarget(llvm::StringRef Name) const;

  unsigned getOpcode(const FormInfo &Form) const {
    return &Form - Forms.data();
  }

  /// \p Form as the manual has it, without the accidents of ptxas; null if the
  /// manual lacks it. The result has the same name, but numbers its slots and
  /// operands in its own way: it can be described and bound, but has no opcode
  /// and says nothing of an MCInst.
  const FormInfo *getManualForm(const FormInfo &Form) const {
    if (Form.Manual == FormInfo::NotInManual)
      return nullptr;
    return Form.Manual ? &ManualForms[Form.Manual - 1] : &Form;
  }
};

} // namespace ptx

#endif // PTX_MATCHER_INSTRSET_H
