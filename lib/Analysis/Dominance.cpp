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
}

void Dominance::findFrontiers(ControlFlowGraph &Graph) {
  for (const BasicBlock *B : Graph.blocks())
    for (const BasicBlock *Up : B->predecessors())
      for (bool IsLatch = dominates(*B, *Up); Up != getDominator(*B);
           Up = getDominator(*Up)) {
        // The header of an inner loop stands for its blocks.
        if (const BasicBlock *Inner = getLoopHeader(*Up); IsLatch && Inner != B)
          Up = Inner;
        if (!addOnce(get(*Up).Frontier, B))
          break;
      }
}

void Dominance::findControl(ControlFlowGraph &Graph) {
  PostDomTreeBase<BasicBlock> Tree;
  Tree.recalculate(Graph);
  for (BasicBlock *B : Graph.blocks())
    get(*B).PostDominator = Tree.getNode(B)->getIDom()->getBlock();
  // For a block that many branches lead back to, one that repeats it and always
  // follows it. That branch stands for all blocks between the two.
  constexpr size_t ManyControllers = 8;
  DenseMap<const BasicBlock *, const BasicBlock *> Repeaters;
  SmallVector<const BasicBlock *> Crowded;
  for (const BasicBlock *B : Graph.blocks()) {
    if (!B->getBranch())
      continue;
    const BasicBlock *End = getPostDominator(*B);
    for (const BasicBlock *Down : B->successors()) {
      Crowded.clear();
      for (; Down && Down != End; Down = getPostDominator(*Down)) {
        if (get(*Down).Controllers.size() >= ManyControllers) {
          Crowded.push_back(Down);
          if (const BasicBlock *Repeater = Repeaters.lookup(Down);
              Repeater && (!End || Tree.properlyDominates(End, Repeater)))
            Down = Repeater;
        }
        if (!addOnce(get(*Down).Controllers, B))
          break;
        get(*B).Controlled.push_back(Down);
        if (Down == B)
          for (const BasicBlock *Repeated : Crowded)
            Repeaters[Repeated] = B;
      }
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
  findFrontiers(Same);
}

bool Dominance::isOnlyWayIn(const BasicBlock &From,
                            const BasicBlock &To) const {
  return getDominator(To) == &From &&
         all_of(To.predecessors(), [&](const BasicBlock *B) {
           return B == &From || dominates(To, *B);
         });
}

bool Dominance::isInLoop(const BasicBlock &B, const BasicBlock &Header) const {
  const BasicBlock *Around = getLoopHeader(B);
  while (Around && Around->getNumber() > Header.getNumber())
    Around = get(*Around).OuterHeader;
  return Around == &Header;
}
