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

/// A statement that has something to be reported about it.
struct Miss {
  Miss(const InstrSet &ISA, const Environment &Env, Matcher::Opcode Pieces,
       const ParsedStatement *Statement);

  const InstrSet &ISA;
  const Environment &Env;
  const Spelling Words;
  /// The ids of Words.Modifiers.
  llvm::SmallVector<ModifierId, 8> Ids;
  /// The whole opcode.
  llvm::StringRef Text;
  /// Null if the operands were not parsed.
  const ParsedStatement *Statement;
  /// After very many errors, each must be quick: misspelt words are not guessed
  /// at, and only the forms in Shortlist are tried if it has any.
  bool IsHurried = false;
  llvm::ArrayRef<Candidate> Shortlist;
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

/// "'.a', '.b' or '.c'", shortened if there are very many.
std::string listModifiers(const InstrSet &ISA, llvm::ArrayRef<ModifierId> Ids);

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
