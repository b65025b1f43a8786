//===- AlignedInstructions.cpp - Warps that are split ---------------------===//
//
// All lanes of a warp must execute an aligned instruction together. Where the
// trace has some that do not, this finds the branch that parts them from the
// others, and whether they then do more than exit.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;
using ptx::analysis::BasicBlock;

static bool isAligned(const Behavior &Does) {
  return Does.Together && Does.Together->IsAligned &&
         Does.Together->Threads >= ThreadScope::Warp;
}

namespace {
/// An edge that some threads take.
struct Departure {
  const BasicBlock *From, *To;
  ThreadSet Threads;
};

class AlignedInstructions {
public:
  explicit AlignedInstructions(CheckContext &C)
      : C(C), Dom(C.getDominance()), Always(C.getTrace()) {}

  /// False if nothing was found.
  bool check(const Step &S, ThreadTrace &Trace, ArrayRef<Departure> Earlier);
  void checkIterations(const BasicBlock &Header, ArrayRef<const Step *> Steps);
  void checkPossible(const Step &S);

private:
  const ThreadSet &getBusy(const BasicBlock &B, bool IsForBarrier);
  void report(diag::Kind Kind, const Step &S, const ThreadSet &Missing,
              const Step &Split);
  void noteCause(DiagnosticBuilder &D, const Step &Split);

  CheckContext &C;
  const Dominance &Dom;
  ThreadTrace &Always;
  std::vector<ThreadSet> Busy[2];
  /// One finding for each split is enough.
  DenseSet<const Step *> Reported;
};
} // namespace

/// The threads that may do more than exit, from the start of \p B. A barrier
/// does not wait for a thread that finishes its work alone, so for one only
/// other aligned instructions and barriers count.
const ThreadSet &AlignedInstructions::getBusy(const BasicBlock &B,
                                              bool IsForBarrier) {
  std::vector<ThreadSet> &Sets = Busy[IsForBarrier];
  if (!Sets.empty())
    return Sets[B.getNumber()];
  Sets.resize(C.getGraph().blocks().size());
  for (const Step &S : C.steps())
    if (isAligned(*S.Does) ||
        (IsForBarrier
             ? S.Does->Barrier && S.Does->Barrier->Threads >= ThreadScope::CTA
             : S.Does->hasSideEffects() && !S.Does->Flow.isTerminator()))
      Sets[S.Parent->getNumber()] |= Always.getExecuting(S);

  SetVector<const BasicBlock *> Changed(from_range, Always.blocks());
  while (!Changed.empty()) {
    const BasicBlock &To = *Changed.pop_back_val();
    for (const BasicBlock *From : To.predecessors()) {
      ThreadSet &Before = Sets[From->getNumber()];
      ThreadSet More =
          Sets[To.getNumber()] & ~Before & Always.getTaking(*From, To);
      Before |= More;
      if (More.any())
        Changed.insert(From);
    }
  }
  return Sets[B.getNumber()];
}

void AlignedInstructions::noteCause(DiagnosticBuilder &D, const Step &Split) {
  if (const Definition *Guard = C.getDefinitions().readGuard(Split).Def)
    addNote(D, C.getUniformity().findCause(*Guard),
            "the condition depends on this, which differs between lanes");
}

void AlignedInstructions::report(diag::Kind Kind, const Step &S,
                                 const ThreadSet &Missing, const Step &Split) {
  if (!C.IsEnabled(Kind) || !Reported.insert(&Split).second)
    return;
  std::string Lanes = describeLanes(Missing, C.getShape());
  DiagnosticBuilder D = C.report(
      Kind, S,
      Kind == diag::DivergenceAligned
          ? getName(S) +
                " needs all lanes of a warp, but is executed without " + Lanes +
                "; make its condition the same in the whole warp"
          : getName(S) + " is executed without " + Lanes +
                ", which exit before it; let them exit after it");
  if (&Split != &S)
    addNote(D, &Split, "the lanes part here");
  noteCause(D, Split);
}

bool AlignedInstructions::check(const Step &S, ThreadTrace &Trace,
                                ArrayRef<Departure> Earlier) {
  ThreadSet Executing = Trace.getExecuting(S), All = C.getShape().getAll();
  if (Executing == All)
    return false;
  ThreadSet Missing = getWholeWarps(Executing) & All & ~Executing;
  if (Missing.none() || !C.getPaths().canExecute(S))
    return false;
  if (ThreadSet Guarded = Missing & Trace.getReaching(*S.Parent);
      Guarded.any()) {
    report(diag::DivergenceAligned, S, Guarded, S);
    return true;
  }

  SmallVector<Departure> Ways;
  const BasicBlock *Top = Trace.blocks().front();
  for (const BasicBlock *B = S.Parent; B != Top;) {
    B = Dom.getDominator(*B);
    ThreadSet Here = Missing & Trace.getReaching(*B);
    if (Here.none())
      continue;
    for (const BasicBlock *To : B->successors())
      Ways.push_back({B, To, Here & Trace.getTaking(*B, *To)});
    if ((Missing &= ~Here).none())
      break;
  }
  for (const Departure &Way : Earlier)
    Ways.push_back({Way.From, Way.To, Way.Threads & Missing});
  erase_if(Ways, [](const Departure &Way) {
    return Way.Threads.none() || !Way.From->getBranch();
  });

  for (const Departure &Way : Ways)
    if (ThreadSet Staying =
            Way.Threads & getBusy(*Way.To, bool(S.Does->Barrier));
        Staying.any()) {
      report(diag::DivergenceAligned, S, Staying, *Way.From->getBranch());
      return true;
    }
  if (!Ways.empty())
    report(diag::DivergenceEarlyExit, S, Ways.front().Threads,
           *Ways.front().From->getBranch());
  return false;
}

/// Runs a loop for as long as that tells more than the trace of all iterations.
void AlignedInstructions::checkIterations(const BasicBlock &Header,
                                          ArrayRef<const Step *> Steps) {
  constexpr unsigned MaxIterations = 32;
  std::vector<std::unique_ptr<ThreadTrace>> Traces;
  SmallVector<Departure> Exits;
  for (bool TellsMore = true; TellsMore && Traces.size() != MaxIterations;) {
    ThreadTrace &Trace = *Traces.emplace_back(ThreadTrace::traceIteration(
        Always, Header, Traces.empty() ? nullptr : Traces.back().get()));
    if (Trace.blocks().empty())
      return;
    TellsMore = false;
    for (const Step *S : Steps) {
      if (check(*S, Trace, Exits))
        return;
      TellsMore |= Trace.knowsGuard(*S) && !Always.knowsGuard(*S);
    }
    for (const BasicBlock *B : Trace.blocks()) {
      const Step *Branch = B->getBranch();
      if (!Branch || !Trace.knowsGuard(*Branch))
        continue;
      TellsMore |= C.getUniformity().findUnknownSplit(*Branch) == Branch;
      for (const BasicBlock *To : B->successors())
        if (!Dom.isInLoop(*To, Header))
          Exits.push_back({B, To, Trace.getTaking(*B, *To)});
    }
  }
}

void AlignedInstructions::checkPossible(const Step &S) {
  const Step *Split = C.getUniformity().findUnknownSplit(S);
  if (!Split || !C.IsEnabled(diag::DivergencePossible) ||
      Reported.contains(Split))
    return;
  bool SomeExit =
      Split != &S && any_of(Split->Parent->successors(), [&](BasicBlock *To) {
        return getBusy(*To, bool(S.Does->Barrier)).none();
      });
  if (SomeExit || !C.getPaths().canExecute(S))
    return;
  Reported.insert(Split);
  DiagnosticBuilder D = C.report(
      diag::DivergencePossible, S,
      getName(S) + " needs all lanes of a warp, but depends on a condition "
                   "that may differ between them; make sure that it does not");
  if (Split != &S)
    addNote(D, Split, "the lanes may part here");
  noteCause(D, *Split);
}

void lint::checkAlignedInstructions(CheckContext &C) {
  SmallVector<const Step *> Steps;
  for (const Step &S : C.steps())
    if (isAligned(*S.Does))
      Steps.push_back(&S);
  if (Steps.empty())
    return;

  AlignedInstructions Check(C);
  erase_if(Steps,
           [&](const Step *S) { return Check.check(*S, C.getTrace(), {}); });
  MapVector<const BasicBlock *, SmallVector<const Step *>> Loops;
  for (const Step *S : Steps)
    if (const BasicBlock *Header = C.getDominance().getLoopHeader(*S->Parent);
        Header && C.getUniformity().findUnknownSplit(*S))
      Loops[Header].push_back(S);
  for (const auto &[Header, InLoop] : Loops)
    Check.checkIterations(*Header, InLoop);
  if (C.IsEnabled(diag::DivergencePossible))
    for (const Step *S : Steps)
      Check.checkPossible(*S);
}
