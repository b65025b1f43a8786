//===- ThreadTrace.cpp - What each thread does ----------------------------===//
//
// Blocks are traced once, in order. Values are computed when they are asked
// for, and one that cannot be is an offset of 0 from itself.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/ThreadTrace.h"
#include "Arithmetic.h"
#include "ThreadOperations.h"
#include "llvm/Support/SaveAndRestore.h"
#include <queue>

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

/// Bounds the stack. A value that needs a longer chain is unknown.
constexpr unsigned MaxChain = 48;
/// Bounds the memory at 32 MB for a function.
constexpr size_t MaxNumbers = 4 << 20;

ThreadTrace::ThreadTrace(const ControlFlowGraph &Graph, const Dominance &Dom,
                         const Definitions &Defs, const Values &Facts,
                         const BlockShape &Shape)
    : Dom(Dom), Defs(Defs), Facts(Facts), Shape(Shape),
      TablesLeft(MaxNumbers / Shape.getCount()) {
  traceFrom(Graph.front(), Shape.getAll());
}

ThreadTrace::ThreadTrace(ThreadTrace &Always, const BasicBlock *Header,
                         ThreadTrace *Previous)
    : Dom(Always.Dom), Defs(Always.Defs), Facts(Always.Facts),
      Shape(Always.Shape), Always(&Always), Header(Header), Previous(Previous) {
  const BasicBlock &Start = Header ? *Header : *Always.Reached.front();
  ThreadSet Threads = Previous ? ThreadSet() : Always.getReaching(Start);
  for (const BasicBlock *From : Start.predecessors())
    if (Previous && covers(*From))
      Threads |= Previous->getTaking(*From, Start);
  traceFrom(Start, Threads);
}

std::unique_ptr<ThreadTrace>
ThreadTrace::traceFirstIterations(ThreadTrace &Always) {
  return std::unique_ptr<ThreadTrace>(
      new ThreadTrace(Always, nullptr, nullptr));
}

std::unique_ptr<ThreadTrace>
ThreadTrace::traceIteration(ThreadTrace &Always, const BasicBlock &Header,
                            ThreadTrace *Previous) {
  return std::unique_ptr<ThreadTrace>(
      new ThreadTrace(Always, &Header, Previous));
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

bool ThreadTrace::covers(const BasicBlock &B) const {
  return !Header || Dom.isInLoop(B, *Header);
}

bool ThreadTrace::leavesLoop(const BasicBlock &From,
                             const BasicBlock &To) const {
  const BasicBlock *Around = Dom.getLoopHeader(From);
  return Around && !Dom.isInLoop(To, *Around);
}

/// Whether \p B is a way into a cycle that has several.
static bool isSideEntry(const BasicBlock &B, const Dominance &Dom) {
  return B.isReentered() && any_of(B.predecessors(), [&](BasicBlock *From) {
           return From->getNumber() >= B.getNumber() &&
                  !Dom.dominates(B, *From);
         });
}

void ThreadTrace::traceFrom(const BasicBlock &Start, const ThreadSet &Threads) {
  using Entry = std::pair<unsigned, const BasicBlock *>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> Pending;
  auto Add = [&](const BasicBlock &B, const ThreadSet &More) {
    auto [It, IsNew] = Reaching.try_emplace(&B);
    It->second |= More;
    if (IsNew)
      Pending.push({B.getNumber(), &B});
  };
  for (Add(Start, Threads); !Pending.empty();) {
    const BasicBlock &B = *Pending.top().second;
    Pending.pop();
    if (&B != &Start && isSideEntry(B, Dom))
      Add(B, getReaching(*Dom.getDominator(B)));
    bool IsReached = getReaching(B).any();
    if (IsReached)
      Reached.push_back(&B);
    for (const BasicBlock *To : B.successors()) {
      if (To->getNumber() <= B.getNumber() || !covers(*To))
        continue;
      // What follows a loop follows its last iteration.
      bool IsLater = Always != this && leavesLoop(B, *To);
      Add(*To, IsLater     ? Always->getTaking(B, *To)
               : IsReached ? getTaking(B, *To)
                           : ThreadSet());
    }
  }
}

ThreadSet ThreadTrace::getReaching(const BasicBlock &B) const {
  return covers(B) ? Reaching.lookup(&B) : Always->getReaching(B);
}

ThreadSet ThreadTrace::getThreadsWhere(const ThreadValues &Predicate,
                                       bool Holds) const {
  ThreadSet Not = Predicate.getPlain();
  if (Predicate.Numbers.size() == 1 && bool(Predicate[0]) == Holds)
    Not.reset();
  if (Predicate.Numbers.size() > 1)
    for (auto [Thread, Number] : enumerate(Predicate.Numbers))
      if (bool(Number) == Holds)
        Not.reset(Thread);
  return ~Not & Shape.getAll();
}

ThreadSet ThreadTrace::getGuarded(const Step &S, bool Holds) {
  Source Guard = Defs.readGuard(S);
  if (!Guard.Def)
    return getThreadsWhere(get(Guard, *S.Parent), Holds);
  return getThreadsWhere(get(*Guard.Def, *S.Parent), Holds != Guard.IsInverted);
}

ThreadSet ThreadTrace::getTaking(const BasicBlock &From, const BasicBlock &To) {
  std::optional<bool> Guard = From.getGuardTowards(To);
  ThreadSet Threads = getReaching(From);
  return Guard ? Threads & getGuarded(*From.getBranch(), *Guard) : Threads;
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

ThreadValues ThreadTrace::get(const Source &From, const BasicBlock &Reader) {
  ThreadValues V;
  if (From.Def) {
    V = get(*From.Def, Reader);
  } else if (From.Special) {
    RegisterMeaning Meaning = From.Special->Meaning;
    if (Shape.read(Meaning, From.Element, 0))
      V = tabulate(Shape.getCount(), [&](unsigned Thread) {
        return Shape.read(Meaning, From.Element, Thread);
      });
  } else if (!From.IsUnknown) {
    V.Base = From.Var;
    V.Known = Shape.getAll();
  }
  if (!From.Offset && !From.IsInverted)
    return V;
  unsigned Bits = From.Def ? From.Def->getBits() : 64;
  for (uint64_t &Number : V.Numbers)
    Number = From.IsInverted ? !Number : cut(Number + From.Offset, Bits);
  return V;
}

const ThreadValues &ThreadTrace::get(const Definition &Def,
                                     const BasicBlock &Reader) {
  if (Always != this && (!covers(*Def.Block) || leavesLoop(*Def.Block, Reader)))
    return Always->get(Def, Reader);
  if (const ThreadValues *Known = Cache.lookup(&Def))
    return *Known;

  ThreadValues V;
  if (Always->Depth < MaxChain && Always->TablesLeft) {
    SaveAndRestore Deeper(Always->Depth, Always->Depth + 1);
    V = compute(Def);
  }
  if (V.Known.none()) {
    V = {};
    V.Opaque = &Def;
    V.Known = Shape.getAll();
  }
  if (V.Numbers.size() > 1 && Always->TablesLeft)
    --Always->TablesLeft;
  return *(Cache[&Def] = &Storage.emplace_back(std::move(V)));
}

ThreadValues ThreadTrace::choose(ArrayRef<Choice> Choices) const {
  SmallVector<const Choice *, 4> Possible;
  for (const Choice &C : Choices)
    if (C.first.any())
      Possible.push_back(&C);
  if (Possible.empty())
    return {};
  const ThreadValues &First = Possible.front()->second;
  if (Possible.size() == 1)
    return First;

  // Where some are numbers, the threads that get an offset are unknown.
  bool IsAlike = all_of(Possible, [&](const Choice *C) {
    return C->second.Base == First.Base && C->second.Opaque == First.Opaque;
  });
  ThreadSet Unknown;
  for (const auto &[Threads, V] : make_pointee_range(Possible))
    Unknown |= Threads & ~(IsAlike ? V.Known : V.getPlain());
  if (all_of(Possible, [&](auto *C) { return (C->first & ~Unknown).none(); }))
    return {};
  ThreadValues Result = tabulate(
      Shape.getCount(), [&](unsigned Thread) -> std::optional<uint64_t> {
        std::optional<uint64_t> Number;
        for (const auto &[Threads, V] : make_pointee_range(Possible))
          if (Threads[Thread] &&
              std::exchange(Number, V[Thread]).value_or(V[Thread]) != V[Thread])
            return std::nullopt;
        return Number;
      });
  Result.Known &= ~Unknown;
  if (IsAlike) {
    Result.Base = First.Base;
    Result.Opaque = First.Opaque;
    Result.IsApproximate = any_of(
        Possible, [](const Choice *C) { return C->second.IsApproximate; });
  }
  return Result;
}

ThreadValues ThreadTrace::computeMerge(const Definition &Def) {
  constexpr size_t MaxChoices = 16;
  const BasicBlock &B = *Def.Block;
  bool IsTracedLoop = Always != this && (!Header || Header == &B);
  if (B.predecessors().size() > MaxChoices ||
      (B.isReentered() && (!IsTracedLoop || isSideEntry(B, Dom))))
    return {};
  bool IsNextIteration = Previous && Header == &B;
  ThreadTrace &Before = IsNextIteration ? *Previous : *this;
  SmallVector<Choice, 2> Choices;
  for (const BasicBlock *From : B.predecessors()) {
    if ((From->getNumber() >= B.getNumber()) != IsNextIteration)
      continue;
    ThreadTrace &Trace =
        !IsNextIteration && leavesLoop(*From, B) ? *Always : Before;
    ThreadValues V = Trace.get(Defs.getIncoming(Def, *From), *From);
    // The same definition has another value in this iteration.
    if (IsNextIteration && V.Opaque)
      return {};
    Choices.push_back({Trace.getTaking(*From, B), std::move(V)});
  }
  return choose(Choices);
}

ThreadValues ThreadTrace::computeWrite(const Definition &Def) {
  std::optional<Operation> Op = Defs.getOperation(Def);
  if (!Op)
    return {};
  // Most comparisons are with a bound that is unknown, and cheap to find so.
  if (Op->is(ValueOperation::Compare) && Op->Inputs[1].Def &&
      get(*Op->Inputs[1].Def, *Def.Block).getPlain().none())
    return {};
  SmallVector<ThreadValues, 3> In;
  for (const Source &From : Op->Inputs)
    In.push_back(get(From, *Def.Block));
  if (Op->is(ValueOperation::Select))
    return choose({{getThreadsWhere(In[2], true), In[0]},
                   {getThreadsWhere(In[2], false), In[1]}});
  return applyInThreads(*Op, In, Def.getBits(), Shape.getCount());
}

ThreadValues ThreadTrace::compute(const Definition &Def) {
  if (std::optional<uint64_t> Constant = Facts.get(Def).getConstant()) {
    ThreadValues V;
    V.Numbers = {*Constant};
    V.Known = Shape.getAll();
    return V;
  }
  if (Def.Kind == Definition::Merged)
    return computeMerge(Def);
  ThreadValues V = computeWrite(Def);
  if (!Def.Previous)
    return V;
  return choose({{getGuarded(*Def.By), std::move(V)},
                 {getGuarded(*Def.By, false), get(*Def.Previous, *Def.Block)}});
}
