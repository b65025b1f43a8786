//===- CallGraph.cpp - Who calls whom -------------------------------------===//
//
// A function is summed up as the set of spellings that it can execute. Modules
// have few of them, and an analysis can put any question to each.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/CallGraph.h"
#include "ptx/GPULimits.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx;
using analysis::CallGraph;

static bool isKnownWithoutBody(const Symbol &Target) {
  return isa<Function>(Target) && isSystemCall(Target.Name);
}

/// The function, prototype, list or table that says where \p Call can go.
static const Symbol *getNamed(const ptx::Instruction &Call) {
  SymbolRef Named =
      Call.getOperand(Call.getBehavior().Flow.Targets).getSymbol();
  return Named ? &Named.Sym->getDefinition() : nullptr;
}

unsigned CallGraph::getOrAddNode(const Symbol &Sym) {
  auto [It, IsNew] = Indices.try_emplace(&Sym, Nodes.size());
  if (IsNew) {
    Node &N = Nodes.emplace_back();
    N.IsList = !isa<Callable>(Sym);
    N.CallsUnknown = !N.IsList && !isKnownWithoutBody(Sym);
  }
  return It->second;
}

void CallGraph::addEdge(unsigned Caller, unsigned Callee) {
  SmallVectorImpl<unsigned> &Callers = Nodes[Callee].Callers;
  if (!Callers.empty() && Callers.back() == Caller)
    return;
  Callers.push_back(Caller);
  Nodes[Caller].Callees.push_back(Callee);
}

void CallGraph::addCalls(const FunctionDefinition &F) {
  unsigned Caller = Indices.lookup(&F.getFunction());
  F.walk<Instruction>([&](const Instruction &Inst) {
    const Symbol *Named = Inst.isCall() ? getNamed(Inst) : nullptr;
    if (!Named)
      return;
    unsigned Callee = getOrAddNode(*Named);
    if (Nodes[Callee].IsList && Nodes[Callee].Callers.empty())
      for (SymbolRef Member : Inst.getTargets())
        addEdge(Callee, getOrAddNode(*Member.Sym));
    addEdge(Caller, Callee);
  });
}

void CallGraph::addBehaviors() {
  DenseMap<std::pair<unsigned, ArrayRef<ModifierId>>, unsigned> Spellings;
  for (Node &N : Nodes) {
    if (!N.Definition || N.Callers.empty())
      continue;
    N.Definition->walk<Instruction>([&](const Instruction &Inst) {
      auto [It, IsNew] = Spellings.try_emplace(
          {Inst.getOpcode(), Inst.getModifiers()}, Behaviors.size());
      if (IsNew) {
        if (Behavior Does = Inst.getBehavior(); Does.hasSideEffects())
          Behaviors.push_back(std::move(Does));
        else
          It->second = ~0U;
      }
      if (It->second == ~0U)
        return;
      N.Executes.resize(Behaviors.size());
      N.Executes.set(It->second);
    });
  }
}

void CallGraph::spreadToCallers() {
  SetVector<unsigned> Changed;
  for (unsigned I : reverse(seq<unsigned>(Nodes.size()))) {
    Nodes[I].Executes.resize(Behaviors.size());
    Changed.insert(I);
  }
  while (!Changed.empty()) {
    const Node &Callee = Nodes[Changed.pop_back_val()];
    for (unsigned I : Callee.Callers) {
      Node &Caller = Nodes[I];
      if (!Callee.Executes.test(Caller.Executes) &&
          Callee.CallsUnknown <= Caller.CallsUnknown)
        continue;
      Caller.Executes |= Callee.Executes;
      Caller.CallsUnknown |= Callee.CallsUnknown;
      Changed.insert(I);
    }
  }
}

CallGraph::CallGraph(const Module &M) {
  std::vector<const FunctionDefinition *> Functions = M.getFunctions();
  for (const FunctionDefinition *F : Functions) {
    Indices[&F->getFunction()] = Nodes.size();
    Nodes.emplace_back().Definition = F;
  }
  for (const FunctionDefinition *F : Functions)
    addCalls(*F);
  addBehaviors();
  spreadToCallers();
}

void CallGraph::listPairs() const {
  std::vector<Pairs> &All = Lazy->OfFunction;
  All.resize(Nodes.size());
  for (unsigned Caller : seq<unsigned>(Nodes.size())) {
    const FunctionDefinition *F = Nodes[Caller].Definition;
    if (!F)
      break;
    auto Add = [&](unsigned Callee) {
      auto &Callers = All[Callee].Callers;
      if (!Nodes[Callee].Definition ||
          (!Callers.empty() && Callers.back() == F))
        return;
      Callers.push_back(F);
      All[Caller].Callees.push_back(Nodes[Callee].Definition);
    };
    for (unsigned Named : Nodes[Caller].Callees)
      if (Nodes[Named].IsList)
        for_each(Nodes[Named].Callees, Add);
      else
        Add(Named);
  }
}

const CallGraph::Pairs &CallGraph::getPairs(const FunctionDefinition &F) const {
  std::call_once(Lazy->AreListed, [&] { listPairs(); });
  return Lazy->OfFunction[Indices.at(&F.getFunction())];
}

bool CallGraph::mayExecute(const Instruction &Call,
                           function_ref<bool(const Behavior &)> Test) const {
  const Symbol *Named = getNamed(Call);
  if (!Named)
    return false;
  auto It = Indices.find(Named);
  if (It == Indices.end())
    return !isKnownWithoutBody(*Named);
  const Node &Callee = Nodes[It->second];
  return Callee.CallsUnknown ||
         any_of(Callee.Executes.set_bits(),
                [&](unsigned I) { return Test(Behaviors[I]); });
}
