//===- ControlFlowGraph.h - Basic blocks ------------------------*- C++ -*-===//
//
// The blocks of one function that its entry can reach. It has GraphTraits, so
// LLVM's traversals work on it. Editing the function invalidates it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_CONTROLFLOWGRAPH_H
#define PTX_ANALYSIS_CONTROLFLOWGRAPH_H

#include "ptx/Instruction.h"
#include "llvm/ADT/GraphTraits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <deque>

namespace ptx {
namespace analysis {

class BasicBlock;
class ControlFlowGraph;

/// An instruction at its place in the graph.
struct Step {
  const Instruction *Inst;
  const Behavior *Does;
  const BasicBlock *Parent;
  /// Counts the function's steps, block by block.
  unsigned Number;

  OperandRef getOperand(OperandIndex Index) const {
    return Inst->getOperand(Index);
  }
};

class BasicBlock {
public:
  /// Its place in reverse post-order. So an edge goes to a greater number,
  /// unless it closes a cycle.
  unsigned getNumber() const { return Number; }
  llvm::ArrayRef<Step> steps() const { return Steps; }
  /// Neither list has a block twice.
  llvm::ArrayRef<BasicBlock *> successors() const { return Successors; }
  llvm::ArrayRef<BasicBlock *> predecessors() const { return Predecessors; }

  /// Its last step, if that chooses between successors or is a guarded trap.
  /// A dispatcher, the empty block between very many indexed branches and their
  /// common list of labels, gives the first of those branches.
  const Step *getBranch() const {
    if (!IfNotTaken && Successors.size() <= 1)
      return nullptr;
    return &(Steps.empty() ? Predecessors.front() : this)->Steps.back();
  }
  /// The value that the guard of its branch has on the way to \p Successor, if
  /// there is just one.
  std::optional<bool> getGuardTowards(const BasicBlock &Successor) const;
  /// Whether an edge that closes a cycle leads here.
  bool isReentered() const { return IsReentered; }

  // For LLVM's generic code.
  ControlFlowGraph *getParent() const { return Parent; }
  void printAsOperand(llvm::raw_ostream &OS, bool = false) const;

private:
  friend class GraphBuilder;

  ControlFlowGraph *Parent = nullptr;
  unsigned Number = 0;
  bool IsReentered = false;
  llvm::ArrayRef<Step> Steps;
  llvm::SmallVector<BasicBlock *, 2> Successors, Predecessors;
  /// The successor that only a false guard leads to.
  const BasicBlock *IfNotTaken = nullptr;
};

class ControlFlowGraph {
public:
  explicit ControlFlowGraph(const FunctionDefinition &F);
  ControlFlowGraph(const ControlFlowGraph &) = delete;
  ControlFlowGraph &operator=(const ControlFlowGraph &) = delete;

  const FunctionDefinition &getDefinition() const { return Definition; }
  const Function &getFunction() const { return Definition.getFunction(); }

  /// In the order of their numbers.
  llvm::ArrayRef<BasicBlock *> blocks() const { return Blocks; }
  llvm::ArrayRef<Step> steps() const { return Steps; }
  /// Null if \p Inst cannot be reached. Takes linear time.
  const Step *findStep(const Instruction &Inst) const;

  /// The entry, which has no steps and no predecessors.
  BasicBlock &front() const { return *Blocks.front(); }
  /// Where each return and exit leads, but no trap. It has no steps, and is
  /// there even if nothing reaches it.
  BasicBlock &getExit() const { return *Blocks.back(); }
  /// If so, the paths are exact, but not which branch decides on them. Nor then
  /// is uniformity.
  bool hasDispatchers() const { return HasDispatchers; }

private:
  friend class GraphBuilder;

  const FunctionDefinition &Definition;
  std::deque<BasicBlock> BlockStorage;
  std::deque<Behavior> Behaviors;
  std::vector<BasicBlock *> Blocks;
  std::vector<Step> Steps;
  bool HasDispatchers = false;
};

} // namespace analysis
} // namespace ptx

namespace llvm {

template <> struct GraphTraits<ptx::analysis::BasicBlock *> {
  using NodeRef = ptx::analysis::BasicBlock *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(NodeRef B) { return B; }
  // NOLINTBEGIN(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef B) {
    return B->successors().begin();
  }
  static ChildIteratorType child_end(NodeRef B) {
    return B->successors().end();
  }
};

template <> struct GraphTraits<Inverse<ptx::analysis::BasicBlock *>> {
  using NodeRef = ptx::analysis::BasicBlock *;
  using ChildIteratorType = const NodeRef *;
  static NodeRef getEntryNode(Inverse<NodeRef> B) { return B.Graph; }
  static ChildIteratorType child_begin(NodeRef B) {
    return B->predecessors().begin();
  }
  static ChildIteratorType child_end(NodeRef B) {
    return B->predecessors().end();
  }
};

template <>
struct GraphTraits<ptx::analysis::ControlFlowGraph *>
    : GraphTraits<ptx::analysis::BasicBlock *> {
  using Graph = ptx::analysis::ControlFlowGraph;
  using nodes_iterator = const NodeRef *;
  static NodeRef getEntryNode(const Graph *G) { return &G->front(); }
  static nodes_iterator nodes_begin(const Graph *G) {
    return G->blocks().begin();
  }
  static nodes_iterator nodes_end(const Graph *G) { return G->blocks().end(); }
  // NOLINTEND(readability-identifier-naming)
  static unsigned size(const Graph *G) { return G->blocks().size(); }
};

} // namespace llvm

#endif // PTX_ANALYSIS_CONTROLFLOWGRAPH_H
