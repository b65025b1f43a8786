//===- TensorCoreFences.cpp - Barriers and tensor memory ------------------===//
//
// Work on tensor memory is ordered with other threads only if a fence stands
// between it and a later barrier, and another between a barrier and later work.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

/// Whether \p Does starts work of a kind that has such fences.
static bool startsFencedWork(const Behavior &Does) {
  return findAsync(Does, AsyncAction::Start) &&
         any_of(Does.Accesses, [](const MemoryAccess &Access) {
           return Access.Space == MemorySpace::Tensor;
         });
}

static bool hearsFromOthers(const Behavior &Does) {
  return (Does.Barrier && Does.Barrier->Waits &&
          Does.Barrier->Threads >= ThreadScope::CTA) ||
         any_of(Does.Accesses, [](const MemoryAccess &Access) {
           return Access.MBarrier == MBarrierOperation::Test;
         });
}

static bool tellsOthers(const Behavior &Does) {
  return (Does.Barrier && Does.Barrier->Arrives &&
          Does.Barrier->Threads >= ThreadScope::CTA) ||
         any_of(Does.Accesses, [](const MemoryAccess &Access) {
           return !Access.IsAsync &&
                  Access.MBarrier == MBarrierOperation::Arrive;
         });
}

namespace {
/// Looks for a step that passes a test, with no fence on the way.
class UnfencedFinder : public PathVisitor {
public:
  UnfencedFinder(CheckContext &C, AsyncAction Fence,
                 bool (*IsGoal)(const Behavior &))
      : C(C), Fence(Fence), IsGoal(IsGoal) {}

  bool isFence(const Behavior &Does) const { return findAsync(Does, Fence); }
  const Step *Found = nullptr;

private:
  bool wants(const Step &S) override {
    return IsGoal(*S.Does) ||
           C.mayDo(S, [&](const Behavior &Does) { return isFence(Does); });
  }
  Verdict visit(const Step &S, Path &) override {
    if (!IsGoal(*S.Does))
      return EndPath;
    Found = &S;
    return EndSearch;
  }

  CheckContext &C;
  AsyncAction Fence;
  bool (*IsGoal)(const Behavior &);
};
} // namespace

static void checkFrom(CheckContext &C, const Step &From, AsyncAction Fence,
                      bool (*IsGoal)(const Behavior &)) {
  UnfencedFinder Finder(C, Fence, IsGoal);
  C.getPaths().run(From, Finder);
  const Step *To = Finder.Found;
  if (!To || !C.claim(diag::FenceTensorCore, *To))
    return;
  DiagnosticBuilder D = C.report(
      diag::FenceTensorCore, *To,
      getName(*To) + " is not ordered after " + getName(From) + "; add " +
          findName([&](const Behavior &Does) { return Finder.isFence(Does); }) +
          " between them");
  addNote(D, &From, getName(From) + " is here");
}

void lint::checkTensorCoreFences(CheckContext &C) {
  if (none_of(C.steps(),
              [](const Step &S) { return startsFencedWork(*S.Does); }))
    return;
  for (const Step &S : C.steps())
    if (startsFencedWork(*S.Does))
      checkFrom(C, S, AsyncAction::FenceBeforeSync, tellsOthers);
    else if (hearsFromOthers(*S.Does))
      checkFrom(C, S, AsyncAction::FenceAfterSync, startsFencedWork);
}
