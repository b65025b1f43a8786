//===- MBarrierInit.cpp - Mbarriers that are not set up yet ---------------===//
//
// The threads that do not initialise an mbarrier pass the place where it is
// done, and must meet those that do before they use it.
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

private:
  enum { NotMet, MetInWarp };

  bool wants(const Step &S) override {
    return S.Does->Barrier || !S.Does->Accesses.empty();
  }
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
  if (Others.none() || !C.getFootprints().overlap(Init, Use, P.HasLooped))
    return false;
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
  for (const Step &S : C.steps())
    for (const MemoryAccess &Access : S.Does->Accesses) {
      if (Access.MBarrier != MBarrierOperation::Initialize ||
          !C.getPaths().canExecute(S))
        continue;
      EarlyUseFinder Finder(C, {&S, &Access});
      C.getPaths().run(S, Finder, PathSearch::Follow::AnyThread);
    }
}
