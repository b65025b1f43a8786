//===- Dominance.h - Dominators and loops -----------------------*- C++ -*-===//
//
// What LLVM's generic code finds in a control-flow graph, as tables.
//
// A block controls another if one of its successors always leads there and
// another need not. A loop is a cycle with one way in, its header.
//
// In full, frontiers and control dependence can have a size that is the square
// of the function's. So a list may leave out a block that is in the list of one
// of its members: following the lists finds all that it would in the full ones.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_DOMINANCE_H
#define PTX_ANALYSIS_DOMINANCE_H

#include "ptx/Analysis/ControlFlowGraph.h"

namespace ptx {
namespace analysis {

class Dominance {
public:
  using BlockList = llvm::ArrayRef<const BasicBlock *>;

  explicit Dominance(const ControlFlowGraph &Graph);

  /// The nearest one. Null for the entry, and for an exit that nothing reaches.
  const BasicBlock *getDominator(const BasicBlock &B) const {
    return get(B).Dominator;
  }
  /// A block dominates itself.
  bool dominates(const BasicBlock &A, const BasicBlock &B) const {
    return get(A).In <= get(B).In && get(B).Out <= get(A).Out;
  }
  /// Whether every path first gets to \p To along the edge from \p From.
  bool isOnlyWayIn(const BasicBlock &From, const BasicBlock &To) const;
  /// When a walk of the dominator tree enters \p B, and when it leaves.
  std::pair<unsigned, unsigned> getSpan(const BasicBlock &B) const {
    return {get(B).In, get(B).Out};
  }
  BlockList getFrontier(const BasicBlock &B) const { return get(B).Frontier; }

  /// The nearest one. Null if its paths end in different ways, as in a trap and
  /// a return.
  const BasicBlock *getPostDominator(const BasicBlock &B) const {
    return get(B).PostDominator;
  }
  BlockList getControllers(const BasicBlock &B) const {
    return get(B).Controllers;
  }
  BlockList getControlled(const BasicBlock &B) const {
    return get(B).Controlled;
  }

  /// Cycles with several ways in count too.
  bool isInCycle(const BasicBlock &B) const { return get(B).IsInCycle; }
  /// Of the innermost loop that has \p B, or null.
  const BasicBlock *getLoopHeader(const BasicBlock &B) const {
    return get(B).Header;
  }
  bool isInLoop(const BasicBlock &B, const BasicBlock &Header) const;

private:
  struct Info {
    const BasicBlock *Dominator = nullptr, *PostDominator = nullptr;
    /// OuterHeader is set in headers only.
    const BasicBlock *Header = nullptr, *OuterHeader = nullptr;
    unsigned In = ~0U, Out = ~0U;
    bool IsInCycle = false;
    llvm::SmallVector<const BasicBlock *, 1> Frontier, Controllers, Controlled;
  };

  const Info &get(const BasicBlock &B) const { return Blocks[B.getNumber()]; }
  Info &get(const BasicBlock &B) { return Blocks[B.getNumber()]; }
  void findDominators(ControlFlowGraph &Graph);
  void findControl(ControlFlowGraph &Graph);
  void findLoops(ControlFlowGraph &Graph);
  void findFrontiers(ControlFlowGraph &Graph);

  std::vector<Info> Blocks;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_DOMINANCE_H
