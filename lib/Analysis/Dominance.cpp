//===- Dominance.cpp - Dominators and loops -------------------------------===//
//
// The only file that instantiates LLVM's dominator trees, which are slow to
// compile.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Dominance.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Support/GenericDomTreeConstruction.h"

using namespace llvm;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

/// Adds \p B to \p List unless it is the last there, and tells whether it did.
static bool addOnce(SmallVectorImpl<const BasicBlock *> &List,
                    const BasicBlock *B) {
  if (!List.empty() && List.back() == B)
    return false;
  List.push_back(B);
  return true;
}

void Dominance::findDominators(ControlFlowGraph &Graph) {
  DomTreeBase<BasicBlock> Tree;
  Tree.recalculate(Graph);
  Tree.updateDFSNumbers();
  for (BasicBlock *B : Graph.blocks())
    if (const auto *Node = Tree.getNode(B)) {
      Info &I = get(*B);
      I.Dominator = Node->getIDom() ? Node->getIDom()->getBlock() : nullptr;
      I.In = Node->getDFSNumIn();
      I.Out = Node->getDFSNumOut();
    }
  for (const BasicBlock *B : Graph.blocks())
    for (const BasicBlock *Up : B->predecessors())
      while (Up != getDominator(*B) && addOnce(get(*Up).Frontier, B))
        Up = getDominator(*Up);
}

void Dominance::findControl(ControlFlowGraph &Graph) {
  PostDomTreeBase<BasicBlock> Tree;
  Tree.recalculate(Graph);
  for (BasicBlock *B : Graph.blocks())
    get(*B).PostDominator = Tree.getNode(B)->getIDom()->getBlock();
  for (const BasicBlock *B : Graph.blocks()) {
    if (!B->getBranch())
      continue;
    for (const BasicBlock *Down : B->successors())
      while (Down && Down != getPostDominator(*B) &&
             addOnce(get(*Down).Controllers, B)) {
        get(*B).Controlled.push_back(Down);
        Down = getPostDominator(*Down);
      }
  }
}

void Dominance::findLoops(ControlFlowGraph &Graph) {
  for (auto It = scc_begin(&Graph); !It.isAtEnd(); ++It)
    if (It.hasCycle())
      for (const BasicBlock *B : *It)
        get(*B).IsInCycle = true;

  // Inner loops come first. Each is then one class, led by its header, so that
  // a nest takes linear time.
  EquivalenceClasses<const BasicBlock *> Loops;
  for (const BasicBlock *Header : reverse(Graph.blocks())) {
    SmallVector<const BasicBlock *> Pending;
    for (const BasicBlock *From : Header->predecessors())
      if (dominates(*Header, *From))
        Pending.push_back(From);
    if (!Pending.empty())
      get(*Header).Header = Header;
    while (!Pending.empty()) {
      const BasicBlock *B =
          Loops.getOrInsertLeaderValue(Pending.pop_back_val());
      if (B == Header)
        continue;
      Info &I = get(*B);
      (I.Header ? I.OuterHeader : I.Header) = Header;
      Loops.unionSets(Header, B);
      append_range(Pending, B->predecessors());
    }
  }
}

Dominance::Dominance(const ControlFlowGraph &Graph)
    : Blocks(Graph.blocks().size()) {
  // LLVM's code wants a graph that it could change.
  ControlFlowGraph &Same = *Graph.front().getParent();
  findDominators(Same);
  findControl(Same);
  findLoops(Same);
}

bool Dominance::isInLoop(const BasicBlock &B, const BasicBlock &Header) const {
  const BasicBlock *Around = getLoopHeader(B);
  while (Around && Around->getNumber() > Header.getNumber())
    Around = get(*Around).OuterHeader;
  return Around == &Header;
}
