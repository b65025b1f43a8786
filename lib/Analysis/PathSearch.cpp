//===- PathSearch.cpp - Looking for a witness -----------------------------===//
//
// A depth-first search, which takes back a path's conditions as it retreats.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/PathSearch.h"
#include "PathConditions.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

/// The budget, in steps that are passed. An edge takes as long as EdgeCost.
constexpr size_t FixedBudget = 1 << 20, BudgetPerStep = 512, EdgeCost = 32;

PathVisitor::~PathVisitor() = default;

PathSearch::PathSearch(const ControlFlowGraph &Graph, const Dominance &Dom,
                       const Definitions &Defs, const Values &Facts,
                       ThreadTrace &Trace)
    : Dom(Dom), Defs(Defs), Trace(Trace),
      Conditions(std::make_unique<PathConditions>(Graph, Defs, Facts)),
      StepsLeft(FixedBudget + BudgetPerStep * Graph.steps().size()) {}

PathSearch::~PathSearch() = default;

bool PathSearch::assumeReached(const Step &S) {
  constexpr unsigned MaxDominators = 64;
  auto Assume = [&](const Step &Guarded, bool Holds) {
    Source Guard = Defs.readGuard(Guarded);
    if (Conditions->test(Guard) == !Holds)
      return false;
    Conditions->assume(Guard, Holds);
    return true;
  };
  const BasicBlock *B = S.Parent;
  for (unsigned I = 0; I != MaxDominators; ++I) {
    const BasicBlock *Above = Dom.getDominator(*B);
    if (!Above)
      break;
    bool IsOnlyWayIn = all_of(B->predecessors(), [&](const BasicBlock *From) {
      return From == Above || Dom.dominates(*B, *From);
    });
    if (std::optional<bool> Holds = Above->getGuardTowards(*B);
        IsOnlyWayIn && Holds && !Assume(*Above->getBranch(), *Holds))
      return false;
    B = Above;
  }
  return Assume(S, true);
}

bool PathSearch::canExecute(const Step &S) {
  bool Result = Trace.getExecuting(S).any() && assumeReached(S);
  Conditions->rewind(0);
  return Result;
}

PathVisitor::Verdict PathSearch::visitSteps(ArrayRef<Step> Steps, Path &P,
                                            PathVisitor &Visitor) {
  StepsLeft -= std::min(StepsLeft, Steps.size() + EdgeCost);
  if (isExhausted())
    return PathVisitor::EndSearch;
  for (const Step &S : Steps) {
    if (!Visitor.wants(S) ||
        (S.Inst->getGuard() && ((Trace.getGuarded(S) & P.Threads).none() ||
                                Conditions->test(Defs.readGuard(S)) == false)))
      continue;
    if (PathVisitor::Verdict V = Visitor.visit(S, P);
        V != PathVisitor::Continue)
      return V;
  }
  return PathVisitor::Continue;
}

bool PathSearch::follow(const BasicBlock &From, unsigned Successor, Path &P) {
  const BasicBlock &To = *From.successors()[Successor];
  if (std::optional<bool> Holds = From.getGuardTowards(To)) {
    Source Guard = Defs.readGuard(*From.getBranch());
    std::optional<bool> Known = Conditions->test(Guard);
    P.Threads &= Trace.getGuarded(*From.getBranch(), *Holds);
    if (Known == !*Holds || P.Threads.none())
      return false;
    if (!Known) {
      Conditions->assume(Guard, *Holds);
      P.LastChoice = From.getBranch();
    }
  }
  P.HasLooped |= To.getNumber() <= From.getNumber();
  Conditions->enter(From, Successor);
  return true;
}

void PathSearch::run(const Step &Start, PathVisitor &Visitor, Follow Whom) {
  struct Frame {
    const BasicBlock *Block;
    Path AtEnd;
    size_t Time;
    unsigned NextSuccessor = 0;
  };
  std::vector<Frame> Stack;
  DenseSet<std::pair<unsigned, unsigned>> Entered;
  auto Visit = [&](const BasicBlock &B, ArrayRef<Step> Steps, Path P) {
    PathVisitor::Verdict V = visitSteps(Steps, P, Visitor);
    if (V == PathVisitor::Continue)
      Stack.push_back({&B, P, Conditions->now()});
    else if (V == PathVisitor::EndSearch)
      Stack.clear();
  };

  Path First;
  bool IsOwn = Whom == Follow::ItsThreads;
  First.Threads = IsOwn ? Trace.getExecuting(Start) : Trace.getShape().getAll();
  if (First.Threads.any() && (!IsOwn || assumeReached(Start)))
    Visit(*Start.Parent, {&Start + 1, Start.Parent->steps().end()}, First);

  while (!Stack.empty()) {
    Frame &Top = Stack.back();
    const BasicBlock &From = *Top.Block;
    if (Top.NextSuccessor == From.successors().size()) {
      Stack.pop_back();
      continue;
    }
    Conditions->rewind(Top.Time);
    unsigned Successor = Top.NextSuccessor++;
    const BasicBlock &To = *From.successors()[Successor];
    Path P = Top.AtEnd;
    if (!Visitor.mayFollow(From, To) || !follow(From, Successor, P))
      continue;
    if (&To == &To.getParent()->getExit()) {
      const Step *Last = From.steps().empty() ? nullptr : &From.steps().back();
      bool IsEnd = Last && Last->Does->Flow.isTerminator();
      if (Visitor.visitExit(IsEnd ? Last : nullptr, P) ==
          PathVisitor::EndSearch)
        Stack.clear();
    } else if (Entered.insert({To.getNumber(), P.State * 2 + P.HasLooped})
                   .second) {
      Visit(To, To.steps(), P);
    }
  }
  Conditions->rewind(0);
}
