//===- PathSearch.cpp - Following paths -----------------------------------===//
//
// A depth-first search, which takes back a path's conditions as it retreats.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/PathSearch.h"
#include "PathConditions.h"
#include "PathWitness.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include <unordered_map>

using namespace llvm;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

/// The budget, in steps that are passed. An edge takes as long as EdgeCost.
constexpr size_t FixedBudget = 1 << 20, BudgetPerStep = 512, EdgeCost = 32;

PathVisitor::~PathVisitor() = default;

PathSearch::PathSearch(const ControlFlowGraph &Graph, const Dominance &Dom,
                       const Definitions &Defs, const Values &Facts,
                       ThreadTrace &Trace)
    : Dom(Dom), Defs(Defs), Facts(Facts), Trace(Trace),
      Conditions(std::make_unique<PathConditions>(Graph, Defs, Facts, Trace)),
      StepsLeft(FixedBudget + BudgetPerStep * Graph.steps().size()),
      TriesLeft(StepsLeft) {}

PathSearch::~PathSearch() = default;

/// A counter changes around a loop, and starts alike in all threads. Code that
/// is not optimised keeps it on the stack, so what comes from there may be one.
bool PathSearch::dependsOnCounter(const Definition *Def, unsigned Depth) {
  if (!Def || !Depth)
    return false;
  if (auto It = OnCounter.find(Def); It != OnCounter.end())
    return It->second;
  bool Result = false;
  if (Def->Kind == Definition::Merged && Def->Block->isReentered())
    Result = Trace
                 .get(Defs.getIncoming(*Def, *Def->Block->predecessors()[0]),
                      *Def->Block)
                 .Numbers.size() == 1;
  else if (Def->Kind == Definition::Merged)
    Result = any_of(Def->Incoming, [&](const Definition *In) {
      return dependsOnCounter(In, Depth - 1);
    });
  else if (std::optional<Operation> Op = Defs.getOperation(*Def))
    Result = any_of(Op->Inputs, [&](const Source &From) {
      return dependsOnCounter(From.Def, Depth - 1);
    });
  else if (Def->By)
    Result = any_of(Def->By->Does->Accesses, [&](const MemoryAccess &Access) {
      return Facts.get(Defs.read(*Def->By, Access.Address)).Address.Space ==
             MemorySpace::Local;
    });
  return OnCounter[Def] = Result;
}

/// Whether \p B decides if its loop goes on.
bool PathSearch::isLoopTest(const BasicBlock &B) const {
  const BasicBlock *Header = Dom.getLoopHeader(B);
  return Header && any_of(B.successors(), [&](const BasicBlock *To) {
           return !Dom.isInLoop(*To, *Header);
         });
}

/// Whether the arm of \p From that starts at \p To has what may end a path.
bool PathSearch::leadsToEnd(const BasicBlock &From, const BasicBlock &To,
                            PathVisitor &Visitor, bool IfUnsure) {
  constexpr size_t MaxBlocks = 16;
  SmallSetVector<const BasicBlock *, MaxBlocks> Arm;
  Arm.insert(&To);
  for (size_t I = 0; I != std::min(Arm.size(), MaxBlocks); ++I) {
    const BasicBlock &B = *Arm[I];
    if (&B == Dom.getPostDominator(From) || B.getNumber() <= From.getNumber())
      continue;
    StepsLeft -= std::min(StepsLeft, B.steps().size());
    if (any_of(B.steps(), [&](const Step &S) { return Visitor.mayEnd(S); }))
      return true;
    Arm.insert_range(B.successors().take_front(MaxBlocks));
  }
  return IfUnsure && Arm.size() > MaxBlocks;
}

bool PathSearch::needsUnknownIteration(const BasicBlock &From,
                                       unsigned Successor, const Path &P,
                                       PathVisitor &Visitor) {
  const BasicBlock *Header = Dom.getLoopHeader(From);
  if (From.successors().size() != 2 ||
      !dependsOnCounter(Defs.readGuard(*From.getBranch()).Def))
    return false;
  const BasicBlock &To = *From.successors()[Successor];
  if (isLoopTest(From))
    return CounterTest && Header == Dom.getLoopHeader(*CounterTest) &&
           (!P.HasLooped || Dom.dominates(From, *CounterTest)) &&
           !Dom.isInLoop(To, *Header);
  return !leadsToEnd(From, To, Visitor) &&
         leadsToEnd(From, *From.successors()[1 - Successor], Visitor);
}

bool PathSearch::assumeReached(const Step &S) {
  constexpr unsigned MaxDominators = 64;
  auto Assume = [&](const Step &Guarded, bool Holds) {
    Source Guard = Defs.readGuard(Guarded);
    if (Conditions->test(Guard) == !Holds)
      return false;
    if (Trace.knowsGuard(Guarded))
      return true;
    Conditions->assume(Guard, Holds);
    if (!CounterTest && (&Guarded == &S || !isLoopTest(*Guarded.Parent)) &&
        dependsOnCounter(Guard.Def))
      CounterTest = Guarded.Parent;
    return true;
  };
  Conditions->setThreads(Trace.getExecuting(S));
  const BasicBlock *B = S.Parent;
  for (unsigned I = 0; I != MaxDominators; ++I) {
    const BasicBlock *Above = Dom.getDominator(*B);
    if (!Above)
      break;
    if (std::optional<bool> Holds = Above->getGuardTowards(*B);
        Holds && Dom.isOnlyWayIn(*Above, *B) &&
        !Assume(*Above->getBranch(), *Holds))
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

bool PathSearch::hasWitness() {
  // A visitor may have swapped the threads.
  bool IsOwn = Now.Whom == Follow::ItsThreads;
  ThreadSet Threads = Now.End->Threads;
  if (Now.Visited)
    Threads &= Trace.getGuarded(*Now.Visited);
  if (IsOwn)
    Threads &= Trace.getExecuting(*Now.Start);
  if (Threads.none())
    Threads = Trace.getShape().getAll();

  PathWitness Witness(Dom, Defs, Facts, Trace, Now.Blocks, Threads);
  unsigned Last = Now.Blocks.size() - 1;
  if (IsOwn)
    Witness.requireStart(*Now.Start);
  for (unsigned Time : seq(Last)) {
    const BasicBlock &From = *Now.Blocks[Time];
    const BasicBlock *Join = Dom.getPostDominator(From);
    if (!Join || Witness.getEntry(*Join, Last) <= Time ||
        any_of(From.successors().take_front(2), [&](const BasicBlock *To) {
          return To != Now.Blocks[Time + 1] &&
                 leadsToEnd(From, *To, *Now.Visitor, /*IfUnsure=*/true);
        }))
      Witness.requireBranch(Time);
  }
  for (auto [S, Time] : Now.Skipped)
    Witness.requireSkipped(*S, Time);
  if (Now.Visited)
    Witness.requireEnd(*Now.Visited);

  bool IsFound = Witness.find(TriesLeft);
  StepsLeft -= std::min(StepsLeft, Last + Witness.getCost());
  NumRefusals += !IsFound;
  Now.LacksWitness = !IsFound;
  return IsFound;
}

PathVisitor::Verdict PathSearch::visitSteps(ArrayRef<Step> Steps, Path &P,
                                            PathVisitor &Visitor) {
  StepsLeft -= std::min(StepsLeft, EdgeCost);
  for (const Step &S : Steps) {
    if (!StepsLeft)
      return PathVisitor::EndSearch;
    --StepsLeft;
    if (!Visitor.wants(S))
      continue;
    Conditions->setThreads(P.Threads);
    bool IsGuarded = bool(S.Inst->getGuard());
    if (IsGuarded && ((Trace.getGuarded(S) & P.Threads).none() ||
                      Conditions->test(Defs.readGuard(S)) == false)) {
      ++NumRefusals;
    } else {
      Now.Visited = &S;
      Now.End = &P;
      Now.LacksWitness = false;
      PathVisitor::Verdict V = Visitor.visit(S, P);
      if (V == PathVisitor::Continue)
        continue;
      // If no numbers execute the step, some may still go past it.
      if (!IsGuarded || !Now.LacksWitness)
        return V;
    }
    if (Visitor.mayEnd(S))
      Now.Skipped.push_back({&S, Now.Blocks.size() - 1});
  }
  return PathVisitor::Continue;
}

bool PathSearch::follow(const BasicBlock &From, unsigned Successor, Path &P,
                        PathVisitor &Visitor) {
  const BasicBlock &To = *From.successors()[Successor];
  if (std::optional<bool> Holds = From.getGuardTowards(To)) {
    Source Guard = Defs.readGuard(*From.getBranch());
    P.Threads &= Trace.getGuarded(*From.getBranch(), *Holds);
    Conditions->setThreads(P.Threads);
    std::optional<bool> Known = Conditions->test(Guard);
    if (Known == !*Holds || P.Threads.none() ||
        (!Known && needsUnknownIteration(From, Successor, P, Visitor))) {
      ++NumRefusals;
      return false;
    }
    if (!Known) {
      // Its threads stand for what the trace knows, so a visitor can swap them.
      if (!Trace.knowsGuard(*From.getBranch()))
        Conditions->assume(Guard, *Holds);
      P.LastChoice = From.getBranch();
    }
  }
  P.HasLooped |= To.getNumber() <= From.getNumber();
  P.HasLeftLoop |= Around && !Dom.isInLoop(To, *Around);
  Conditions->enter(From, Successor);
  return true;
}

namespace {
/// The paths that have entered a block in one state. Another is let in if it
/// may get further than they did: it has other threads, or other conditions.
struct Arrivals {
  ThreadSet Threads;
  unsigned Count = 0;
  /// Something beyond was ruled out by what the last one knew.
  bool WasHindered = false;

  bool admit(const Path &P) {
    constexpr unsigned MaxForConditions = 2, MaxForThreads = 4;
    bool HasOthers = (P.Threads & ~Threads).any();
    if (Count && (!WasHindered ||
                  Count >= (HasOthers ? MaxForThreads : MaxForConditions)))
      return false;
    Threads |= P.Threads;
    ++Count;
    WasHindered = false;
    return true;
  }
};
} // namespace

void PathSearch::run(const Step &Start, PathVisitor &Visitor, Follow Whom) {
  struct Frame {
    const BasicBlock *Block;
    Path AtEnd;
    size_t Time;
    Arrivals *Seen;
    size_t EarlierRefusals;
    unsigned NextSuccessor = 0;
  };
  std::vector<Frame> Stack;
  std::unordered_map<uint64_t, Arrivals> Entered;
  auto Visit = [&](const BasicBlock &B, ArrayRef<Step> Steps, Path P,
                   Arrivals *Seen) {
    size_t Before = NumRefusals;
    Now.Blocks.push_back(&B);
    PathVisitor::Verdict V = visitSteps(Steps, P, Visitor);
    if (V == PathVisitor::Continue)
      Stack.push_back({&B, P, Conditions->now(), Seen, Before});
    else if (V == PathVisitor::EndSearch)
      Stack.clear();
    else if (Seen)
      Seen->WasHindered = NumRefusals != Before;
  };

  Now = {};
  Now.Start = &Start;
  Now.Visitor = &Visitor;
  Now.Whom = Whom;
  CounterTest = nullptr;
  Around = Dom.getLoopHeader(*Start.Parent);
  Path First;
  bool IsOwn = Whom == Follow::ItsThreads;
  First.Threads = IsOwn ? Trace.getExecuting(Start) : Trace.getShape().getAll();
  if (First.Threads.any() && (!IsOwn || assumeReached(Start)))
    Visit(*Start.Parent, {&Start + 1, Start.Parent->steps().end()}, First,
          nullptr);

  while (!Stack.empty()) {
    Frame &Top = Stack.back();
    const BasicBlock &From = *Top.Block;
    if (Top.NextSuccessor == From.successors().size()) {
      if (Top.Seen)
        Top.Seen->WasHindered = NumRefusals != Top.EarlierRefusals;
      Stack.pop_back();
      continue;
    }
    Conditions->rewind(Top.Time);
    Now.Blocks.truncate(Stack.size());
    while (!Now.Skipped.empty() && Now.Skipped.back().second >= Stack.size())
      Now.Skipped.pop_back();
    unsigned Successor = Top.NextSuccessor++;
    const BasicBlock &To = *From.successors()[Successor];
    Path P = Top.AtEnd;
    if (!Visitor.mayFollow(From, To) || !follow(From, Successor, P, Visitor))
      continue;
    if (&To == &To.getParent()->getExit()) {
      const Step *Last = From.steps().empty() ? nullptr : &From.steps().back();
      bool IsEnd = Last && Last->Does->Flow.isTerminator();
      Now.Blocks.push_back(&To);
      Now.Visited = nullptr;
      Now.End = &P;
      if (Visitor.visitExit(IsEnd ? Last : nullptr, P) ==
          PathVisitor::EndSearch)
        Stack.clear();
      continue;
    }
    Arrivals &Seen =
        Entered[Make_64(To.getNumber(), P.State * 2 + P.HasLooped)];
    if (Seen.admit(P))
      Visit(To, To.steps(), P, &Seen);
    else
      NumRefusals += Seen.WasHindered;
  }
  Conditions->rewind(0);
}
