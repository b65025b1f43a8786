//===- NearMiss.h - Why a statement does not match --------------*- C++ -*-===//
//
// Finds the form that a bad statement comes nearest to, and words the
// difference. Valid input comes here only when it earns a warning, or when a
// RequirementObserver is to hear of its gates.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_NEARMISS_H
#define PTX_LIB_MATCHER_NEARMISS_H

#include "ptx/Matcher/Matcher.h"

namespace ptx {

struct Mend;

/// A statement that has something to be reported about it.
struct Miss {
  Miss(const InstrSet &ISA, const Environment &Env,
       const MatcherOptions &Options, Matcher::Opcode Pieces,
       const ParsedStatement *Statement);

  /// Whether \p B is known to break \p Rule, and that is an error which no
  /// other version or target would cure.
  bool breaks(const Binding &B, const RuleInfo &Rule) const;
  /// Whether the version and target have all that \p B is known to need.
  bool suitsTarget(const Binding &B) const;
  /// Whether no form of this name has the modifier.
  bool isForeign(ModifierId Id) const;

  const InstrSet &ISA;
  const Environment &Env;
  const MatcherOptions &Options;
  Matcher::Opcode Pieces;
  const Spelling Words;
  /// The ids of Words.Modifiers.
  llvm::SmallVector<ModifierId, 8> Ids;
  /// The whole opcode.
  llvm::StringRef Text;
  /// Null if the operands were not parsed.
  const ParsedStatement *Statement;
  /// After very many errors, each must be quick: no mends are looked for, and
  /// only the forms of Candidates are tried if there are any.
  bool IsHurried = false;
  /// None if the opcode is wrong whatever its operands are.
  llvm::ArrayRef<Candidate> Candidates;
};

/// The whole of an opcode, with any white space inside it.
inline llvm::StringRef getOpcodeText(Matcher::Opcode Pieces) {
  return {Pieces.front().begin(),
          size_t(Pieces.back().end() - Pieces.front().begin())};
}

inline Diagnostic makeError(diag::Kind Kind, llvm::StringRef At,
                            std::string Message) {
  return {Severity::Error,
          diag::getName(Kind),
          rangeOf(At),
          std::move(Message),
          {},
          {}};
}

bool hasModifier(const FormInfo &Form, ModifierId Id);

/// "first" for 0.
llvm::StringRef getOrdinal(size_t Index);
llvm::SmallVector<llvm::StringRef, 16>
getSpellings(const InstrSet &ISA, llvm::ArrayRef<ModifierId> Ids);
/// "'.a', '.b' or '.c'", shortened if there are very many.
std::string listQuoted(llvm::ArrayRef<llvm::StringRef> Words);
std::string listModifiers(const InstrSet &ISA, llvm::ArrayRef<ModifierId> Ids);

/// The word of \p Text that starts at \p Offset.
llvm::StringRef getWordAt(llvm::StringRef Text, size_t Offset);
/// The words that follow \p Start, which may be empty, in the manual's names.
llvm::SmallVector<llvm::StringRef, 16> getNextWords(const InstrSet &ISA,
                                                    llvm::StringRef Start);
/// Ends \p D with "; did you mean" if one of \p Candidates is near to \p Word.
/// This is for a statement that no mend helps, so there is no fix-it.
bool guessSpelling(const Miss &M, llvm::StringRef Word,
                   llvm::ArrayRef<llvm::StringRef> Candidates, Diagnostic &D);

/// For an opcode that starts with no name.
Diagnostic explainUnknownName(const Miss &M);

/// For an opcode whose \p Best mends make its name longer: mul.s32, mul.s32.lo.
std::optional<Diagnostic> explainShortName(const Miss &M,
                                           llvm::ArrayRef<Mend> Best);

/// For an opcode that fills the slots of no form.
Diagnostic explainOpcode(const Miss &M);

/// For a statement that no form matches.
Diagnostic explainStatement(const Miss &M);

/// For a rule that \p B breaks, other than one about versions and targets.
Diagnostic explainRule(const Miss &M, const Binding &B, const RuleInfo &Rule);

/// For a version or target that \p B does not suit.
Diagnostic explainGates(const Miss &M, const Binding &B);

/// "operand 2 of 'add.u32'". \p I counts the members of groups singly.
std::string nameOperand(const Miss &M, unsigned I);

/// A requirement that applies to a statement.
struct ActiveGate {
  const RequirementInfo *Needs;
  /// What brings it about, if not the form itself: a modifier or a rule.
  ModifierId Modifier;
  const RuleInfo *Rule;

  bool isRemoval() const { return Rule && Rule->Kind == RuleInfo::Removed; }
  bool isOpen(const Environment &Env) const {
    return Needs->isMetBy(Env) != isRemoval();
  }
};

llvm::SmallVector<ActiveGate, 4> getGates(const InstrSet &ISA,
                                          const Binding &B);

} // namespace ptx

#endif // PTX_LIB_MATCHER_NEARMISS_H
