//===- Inputs.h - What an expression depends on -----------------*- C++ -*-===//
//
// Slots have few choices, so most questions about an expression are answered
// by trying all the values of its inputs.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MATCHER_ENTRY_INPUTS_H
#define PTX_LIB_MATCHER_ENTRY_INPUTS_H

#include "ptx/Matcher/Binding.h"

namespace ptx::entry {

struct Inputs {
  Inputs(const InstrSet &ISA, llvm::ArrayRef<ExprId> Exprs) {
    for (ExprId E : Exprs)
      visitLeaves(ISA, E, [&](const ExprNode &Leaf) { add(ISA, Leaf); });
  }
  Inputs(const InstrSet &ISA, const RuleInfo &Rule)
      : Inputs(ISA, {Rule.When, Rule.Condition}) {}

  /// A bit for each that is named.
  uint32_t Slots = 0, Operands = 0;
  /// Whether it has a query, or a setting whose values are not known.
  bool IsOpaque = false;

private:
  void add(const InstrSet &ISA, const ExprNode &Leaf) {
    if (Leaf.Op == ExprNode::Slot)
      Slots |= 1U << Leaf.A;
    if (Leaf.Op == ExprNode::Present)
      Operands |= 1U << Leaf.A;
    if (Leaf.Op == ExprNode::Setting)
      IsOpaque |= ISA.SettingInfos[Leaf.A].Kind == SettingInfo::Number;
    if (Leaf.Op == ExprNode::Query && ISA.Queries[Leaf.A].TakesOperand)
      Operands |= 1U << Leaf.B;
    IsOpaque |= Leaf.Op == ExprNode::Query;
  }
};

/// Calls \p Visit with each way of taking one number below each of \p Counts.
/// Returns false, having done nothing, if there are too many.
inline bool
forEachCombination(llvm::ArrayRef<unsigned> Counts,
                   llvm::function_ref<void(llvm::ArrayRef<unsigned>)> Visit) {
  constexpr uint64_t MaxCombinations = 1 << 14;
  uint64_t Total = 1;
  for (unsigned Count : Counts)
    if ((Total *= Count) > MaxCombinations)
      return false;

  llvm::SmallVector<unsigned, 8> Digits(Counts.size());
  for (; Total; --Total) {
    Visit(Digits);
    for (size_t I = Digits.size(); I-- && ++Digits[I] == Counts[I];)
      Digits[I] = 0;
  }
  return true;
}

} // namespace ptx::entry

#endif // PTX_LIB_MATCHER_ENTRY_INPUTS_H
