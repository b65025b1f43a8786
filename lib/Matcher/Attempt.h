//===- Attempt.h - How near a statement comes to each variant ---*- C++ -*-===//
//
// Scores a statement against the variants of the forms that take its modifiers.
// A position is what stands between two commas: an operand, or a group of them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_ATTEMPT_H
#define PTX_LIB_MATCHER_ATTEMPT_H

#include "NearMiss.h"

namespace ptx {

struct Attempt {
  /// Has the statement only if its operands are grouped as the variant's.
  Binding Bound;
  llvm::SmallVector<OperandSpec, 8> Specs;
  unsigned Distance = 0;
  const RuleInfo *ModifierRule = nullptr;
  const RuleInfo *OperandRule = nullptr;
  bool SuitsTarget = true;
  bool IsInManual = true;
  /// The first operand that is grouped wrongly, or else that does not fit.
  std::optional<unsigned> Operand;
  unsigned NumMisfits = 0;
  unsigned NumPositions = 0;
  /// If there is one position too many or too few: each that can be the one.
  llvm::SmallVector<unsigned, 2> OddPositions;
};

/// One for each variant of each form that takes the modifiers.
std::vector<Attempt> attemptAll(const Miss &M);

/// \p Attempts must not be empty.
const Attempt &findNearest(const Miss &M, llvm::ArrayRef<Attempt> Attempts);

/// Whether the operand is of quite another kind.
inline bool isFar(Verdict V) { return V.Reason == 1 && !V.Element; }

/// How many positions start before operand \p End.
unsigned countPositions(const ParsedStatement &Statement, unsigned End);
unsigned countPositions(const ParsedStatement &Statement);

/// The operand with which each position starts, and then the end of the last.
llvm::SmallVector<unsigned, 8> getPositions(const ParsedStatement &Statement);
llvm::SmallVector<unsigned, 8> getPositions(llvm::ArrayRef<OperandSpec> Specs);

} // namespace ptx

#endif // PTX_LIB_MATCHER_ATTEMPT_H
