//===- ControlFlowGraph.cpp - Basic blocks --------------------------------===//
//
// Cuts a body at its labels and terminators, links the pieces, and keeps those
// that the entry reaches.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/ControlFlowGraph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

std::optional<bool>
BasicBlock::getGuardTowards(const BasicBlock &Successor) const {
  if (!IfNotTaken)
    return std::nullopt;
  return &Successor != IfNotTaken;
}

void BasicBlock::printAsOperand(raw_ostream &OS, bool) const {
  OS << "block" << Number;
}

namespace ptx::analysis {
class GraphBuilder {
public:
  explicit GraphBuilder(ControlFlowGraph &Graph) : Graph(Graph) {}
  void run();

private:
  BasicBlock &addBlock();
  const Behavior &getBehavior(const Instruction &Inst);
  void cut();
  void linkToTargets(BasicBlock &B, const Step &Branch);
  void linkBranch(BasicBlock &B, const Step &Branch);
  void link(BasicBlock &B, BasicBlock &Next, BasicBlock &Exit);
  void keepReachable(BasicBlock &Exit);

  ControlFlowGraph &Graph;
  /// In the order of the text. Until the blocks are ordered, the number of each
  /// is the place of its first step here.
  std::vector<Step> Steps;
  DenseMap<const Symbol *, BasicBlock *> Labels;
  DenseMap<std::tuple<unsigned, OperandSet, ArrayRef<ModifierId>>,
           const Behavior *>
      Known;

  /// N branches through one list of N labels would need N * N edges. Past this
  /// many, they share a dispatcher, which keeps the paths but not who chose.
  static constexpr uint64_t MaxRepeatedEdges = 1 << 16;
  uint64_t RepeatedEdges = 0;
  struct LinkedList {
    BasicBlock *Dispatcher = nullptr;
    SmallVector<BasicBlock *, 0> Blocks;
  };
  /// Has each list that a branch has named.
  DenseMap<const TargetList *, LinkedList> Lists;
};
} // namespace ptx::analysis

BasicBlock &GraphBuilder::addBlock() {
  BasicBlock &B = Graph.BlockStorage.emplace_back();
  B.Parent = &Graph;
  B.Number = Steps.size();
  return B;
}

const Behavior &GraphBuilder::getBehavior(const Instruction &Inst) {
  OperandSet Written = 0;
  for (unsigned I : seq(Inst.getNumOperands()))
    Written |= OperandSet(bool(Inst.getOperand(I))) << I;
  const Behavior *&Shared =
      Known[{Inst.getOpcode(), Written, Inst.getModifiers()}];
  // An access also depends on its constants, and on the sinks in its data.
  auto IsOwn = [&](const MemoryAccess &Access) {
    return Access.SizeOperand != NoOperand ||
           Access.AlignmentOperand != NoOperand ||
           Inst.getOperand(Access.Data).getNode() == Node::Vector;
  };
  if (Shared && none_of(Shared->Accesses, IsOwn))
    return *Shared;
  const Behavior &Does = Graph.Behaviors.emplace_back(Inst.getBehavior());
  if (none_of(Does.Accesses, IsOwn))
    Shared = &Does;
  return Does;
}

static bool endsBlock(const Step &S) {
  return S.Does->Flow.isTerminator() || S.Inst->isNoReturnCall();
}

void GraphBuilder::cut() {
  addBlock();
  BasicBlock *Current = &addBlock();
  Graph.Definition.walk([&](const Statement &S) {
    if (const auto *Inst = dyn_cast<Instruction>(&S)) {
      Steps.push_back({Inst, &getBehavior(*Inst), nullptr, 0});
      if (endsBlock(Steps.back()))
        Current = &addBlock();
      return;
    }
    const auto *Decl = dyn_cast<Declaration>(&S);
    if (!Decl || Decl->getSymbol().Kind != Symbol::SymbolKind::Label)
      return;
    if (Current->Number != Steps.size())
      Current = &addBlock();
    Labels[&Decl->getSymbol().getDefinition()] = Current;
  });
}

void GraphBuilder::linkToTargets(BasicBlock &B, const Step &Branch) {
  SmallDenseSet<BasicBlock *, 4> Targets;
  for (SymbolRef Label : Branch.Inst->getTargets())
    if (BasicBlock *To = Labels.lookup(Label.Sym);
        To && Targets.insert(To).second)
      B.Successors.push_back(To);
}

void GraphBuilder::linkBranch(BasicBlock &B, const Step &Branch) {
  const auto *List = dyn_cast_if_present<TargetList>(
      Branch.getOperand(Branch.Does->Flow.Targets).getSymbol().Sym);
  if (!List)
    return linkToTargets(B, Branch);
  auto [It, IsFirst] = Lists.try_emplace(List);
  auto &[Dispatcher, Blocks] = It->second;
  if (IsFirst) {
    linkToTargets(B, Branch);
    return Blocks.assign(B.Successors);
  }
  RepeatedEdges += Blocks.size();
  if (RepeatedEdges <= MaxRepeatedEdges)
    return B.Successors.assign(Blocks);
  if (!Dispatcher) {
    Dispatcher = &addBlock();
    Dispatcher->Successors.assign(Blocks);
    Graph.HasDispatchers = true;
  }
  B.Successors.push_back(Dispatcher);
}

void GraphBuilder::link(BasicBlock &B, BasicBlock &Next, BasicBlock &Exit) {
  if (B.Steps.empty() || !endsBlock(B.Steps.back()))
    return B.Successors.push_back(&Next);

  const Step &Last = B.Steps.back();
  FlowKind Kind = Last.Does->Flow.Kind;
  if (Kind == FlowKind::Return || Kind == FlowKind::Exit)
    B.Successors.push_back(&Exit);
  else if (Last.Does->Flow.isBranch())
    linkBranch(B, Last);
  if (!Last.Inst->getGuard() || is_contained(B.Successors, &Next))
    return;
  B.Successors.push_back(&Next);
  B.IfNotTaken = &Next;
}

void GraphBuilder::keepReachable(BasicBlock &Exit) {
  for (BasicBlock *B :
       ReversePostOrderTraversal<BasicBlock *>(&Graph.BlockStorage.front()))
    if (B != &Exit)
      Graph.Blocks.push_back(B);
  Graph.Blocks.push_back(&Exit);

  Graph.Steps.reserve(Steps.size());
  for (auto [Number, B] : enumerate(Graph.Blocks)) {
    B->Number = Number;
    size_t First = Graph.Steps.size();
    for (const Step &S : B->Steps)
      Graph.Steps.push_back({S.Inst, S.Does, B, unsigned(Graph.Steps.size())});
    B->Steps = ArrayRef(Graph.Steps).drop_front(First);
  }
  for (BasicBlock *B : Graph.Blocks)
    for (BasicBlock *To : B->Successors) {
      To->Predecessors.push_back(B);
      To->IsReentered |= To->Number <= B->Number;
    }
}

void GraphBuilder::run() {
  cut();
  BasicBlock &Exit = addBlock();
  std::deque<BasicBlock> &All = Graph.BlockStorage;
  for (size_t I : seq(All.size() - 1)) {
    BasicBlock &B = All[I], &Next = All[I + 1];
    B.Steps = ArrayRef(Steps).slice(B.Number, Next.Number - B.Number);
    link(B, Next, Exit);
  }
  keepReachable(Exit);
}

ControlFlowGraph::ControlFlowGraph(const FunctionDefinition &F)
    : Definition(F) {
  GraphBuilder(*this).run();
}

const Step *ControlFlowGraph::findStep(const Instruction &Inst) const {
  auto It = find_if(Steps, [&](const Step &S) { return S.Inst == &Inst; });
  return It == Steps.end() ? nullptr : &*It;
}
