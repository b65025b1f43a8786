//===- MBarrierInit.cpp - Mbarriers that are not set up yet ---------------===//
//
// The threads that do not initialise an mbarrier must meet those that do before
// they use it. They are followed from that place, and from the kernel's start.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static bool isUse(const MemoryAccess &Access) {
  return Access.MBarrier != MBarrierOperation::None &&
         Access.MBarrier != MBarrierOperation::Initialize;
}

namespace {
class EarlyUseFinder : public PathVisitor {
public:
  EarlyUseFinder(CheckContext &C, StepAccess Init)
      : C(C), Init(Init), Own(C.getTrace().getExecuting(*Init.By)) {}

  /// Leaves out the threads that may initialise the same mbarrier at \p Other.
  void excuse(StepAccess Other) {
    if (C.getFootprints().overlap(Init, Other, /*SpansIterations=*/false))
      Own |= C.getTrace().getExecuting(*Other.By);
  }

  bool IsFound = false;

private:
  enum { NotMet, MetInWarp };

  bool wants(const Step &S) override {
    return S.Does->Barrier || !S.Does->Accesses.empty();
  }
  bool mayEnd(const Step &S) override { return bool(S.Does->Barrier); }
  Verdict visit(const Step &S, Path &P) override;
  bool isEarly(StepAccess Use, const Path &P);

  CheckContext &C;
  StepAccess Init;
  ThreadSet Own;
};
} // namespace

bool EarlyUseFinder::isEarly(StepAccess Use, const Path &P) {
  ThreadSet Others = P.Threads & C.getTrace().getExecuting(*Use.By) &
                     ~(P.State == MetInWarp ? getWholeWarps(Own) : Own);
  Others &= C.getShape().getExpected() | getWholeWarps(Own);
  if (Others.none() ||
      !C.getFootprints().overlap(Init, Use, P.spansIterations()) ||
      !C.getPaths().hasWitness())
    return false;
  IsFound = true;
  if (C.claim(diag::FenceMbarrierInit, *Use.By)) {
    DiagnosticBuilder D = C.report(
        diag::FenceMbarrierInit, *Use.By,
        getName(*Use.By) + " can use the mbarrier in thread " +
            Twine(findFirst(Others)) +
            " before it is initialised; put a barrier, such as 'bar.sync', "
            "between them");
    addNote(D, Init.By,
            "thread " + Twine(findFirst(Own)) + " initialises it here");
    addNote(D, P.Landmark, "this orders only the threads of one warp");
  }
  return true;
}

PathVisitor::Verdict EarlyUseFinder::visit(const Step &S, Path &P) {
  bool IsOnMBarrier = false;
  for (const MemoryAccess &Access : S.Does->Accesses) {
    if (isUse(Access) && isEarly({&S, &Access}, P))
      return EndSearch;
    // Arriving tells a thread nothing.
    IsOnMBarrier |= Access.MBarrier != MBarrierOperation::None &&
                    Access.MBarrier != MBarrierOperation::Test;
  }
  if (S.Does->Barrier && S.Does->Barrier->Threads < ThreadScope::Warpgroup) {
    P.State = MetInWarp;
    P.Landmark = &S;
    return Continue;
  }
  return !IsOnMBarrier && C.mayDo(S, synchronizes) ? EndPath : Continue;
}

void lint::checkMBarrierInit(CheckContext &C) {
  SmallVector<StepAccess> Inits;
  for (const Step &S : C.steps())
    for (const MemoryAccess &Access : S.Does->Accesses)
      if (Access.MBarrier == MBarrierOperation::Initialize &&
          C.getPaths().canExecute(S))
        Inits.push_back({&S, &Access});

  // Each is held against all the others.
  constexpr size_t MaxInitsFromStart = 256;
  for (StepAccess Init : Inits) {
    EarlyUseFinder Finder(C, Init);
    C.getPaths().run(*Init.By, Finder, PathSearch::Follow::AnyThread);

    // Threads in another role may never pass the initialisation.
    const Step &First = C.steps().front();
    if (Finder.IsFound || !C.isKernel() || C.mayDo(First, synchronizes) ||
        Inits.size() > MaxInitsFromStart)
      continue;
    for (StepAccess Other : Inits)
      Finder.excuse(Other);
    C.getPaths().run(First, Finder, PathSearch::Follow::AnyThread);
  }
}
