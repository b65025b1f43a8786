//===- CallGraph.cpp - Who calls whom -------------------------------------===//
//
// A function is summed up as the set of spellings that it can execute. Modules
// have few of them, and an analysis can put any question to each.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/CallGraph.h"
#include "ptx/GPULimits.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx;
using analysis::CallGraph;

static bool isKnownWithoutBody(const Symbol &Target) {
  return isa<Function>(Target) && isSystemCall(Target.Name);
}

void CallGraph::addCalls(const FunctionDefinition &F) {
  Node &Caller = get(F);
  F.walk<Instruction>([&](const Instruction &Inst) {
    if (!Inst.isCall())
      return;
    for (SymbolRef Target : Inst.getTargets()) {
      auto It = Nodes.find(Target.Sym);
      if (It == Nodes.end()) {
        Caller.CallsUnknown |= !isKnownWithoutBody(*Target.Sym);
        continue;
      }
      Node &Callee = It->second;
      if (!Callee.Callers.empty() && Callee.Callers.back() == &F)
        continue;
      Callee.Callers.push_back(&F);
      Caller.Callees.push_back(Callee.Definition);
    }
  });
}

void CallGraph::addBehaviors(FunctionList Functions) {
  DenseMap<std::pair<unsigned, ArrayRef<ModifierId>>, unsigned> Spellings;
  for (const FunctionDefinition *F : Functions) {
    Node &N = get(*F);
    if (N.Callers.empty())
      continue;
    F->walk<Instruction>([&](const Instruction &Inst) {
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

void CallGraph::spreadToCallers(FunctionList Functions) {
  for (const FunctionDefinition *F : Functions)
    get(*F).Executes.resize(Behaviors.size());
  SetVector<const FunctionDefinition *> Changed(Functions.rbegin(),
                                                Functions.rend());
  while (!Changed.empty()) {
    const Node &Callee = get(*Changed.pop_back_val());
    for (const FunctionDefinition *F : Callee.Callers) {
      Node &Caller = get(*F);
      if (!Callee.Executes.test(Caller.Executes) &&
          Callee.CallsUnknown <= Caller.CallsUnknown)
        continue;
      Caller.Executes |= Callee.Executes;
      Caller.CallsUnknown |= Callee.CallsUnknown;
      Changed.insert(F);
    }
  }
}

CallGraph::CallGraph(const Module &M) {
  std::vector<const FunctionDefinition *> Functions = M.getFunctions();
  for (const FunctionDefinition *F : Functions)
    Nodes[&F->getFunction()].Definition = F;
  for (const FunctionDefinition *F : Functions)
    addCalls(*F);
  addBehaviors(Functions);
  spreadToCallers(Functions);
}

bool CallGraph::mayExecute(const Instruction &Call,
                           function_ref<bool(const Behavior &)> Test) const {
  return any_of(Call.getTargets(), [&](SymbolRef Target) {
    auto It = Nodes.find(Target.Sym);
    if (It == Nodes.end())
      return !isKnownWithoutBody(*Target.Sym);
    return It->second.CallsUnknown ||
           any_of(It->second.Executes.set_bits(),
                  [&](unsigned I) { return Test(Behaviors[I]); });
  });
}
