//===- ProxyFences.cpp - Stores that another proxy reads ------------------===//
//
// A write to shared memory through the generic proxy is seen by the async proxy
// only after a proxy fence.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static bool isProxyFence(const Behavior &Does) {
  return Does.Fence &&
         Does.Fence->orders(MemoryProxy::Generic, MemoryProxy::Async) &&
         Does.Fence->Space != MemorySpace::Global;
}

static bool isInShared(CheckContext &C, StepAccess A, MemoryProxy Proxy) {
  return A->Proxy == Proxy && A->MBarrier == MBarrierOperation::None &&
         C.getFootprints().getSpace(A) == MemorySpace::Shared;
}

static bool isAsyncRead(CheckContext &C, StepAccess A) {
  return A->Mode == AccessMode::Read && isInShared(C, A, MemoryProxy::Async);
}

namespace {
class UnfencedReadFinder : public PathVisitor {
public:
  UnfencedReadFinder(CheckContext &C, StepAccess Write, diag::Kind Kind)
      : C(C), Write(Write), Kind(Kind) {}

  /// Goes on with all threads after the first barrier. Then the path ends at
  /// the next, before which the writers may have had a fence of their own.
  bool FollowsOthers = false;

private:
  enum { InWriters, InOthers };

  bool wants(const Step &S) override {
    return S.Does->Fence || S.Does->Flow.isCall() || !S.Does->Async.empty() ||
           (FollowsOthers && synchronizes(*S.Does));
  }
  bool mayEnd(const Step &S) override { return C.mayDo(S, isProxyFence); }
  Verdict visit(const Step &S, Path &P) override;

  CheckContext &C;
  StepAccess Write;
  diag::Kind Kind;
};
} // namespace

PathVisitor::Verdict UnfencedReadFinder::visit(const Step &S, Path &P) {
  if (C.mayDo(S, isProxyFence))
    return EndPath;
  if (S.Does->Fence && S.Does->Fence->From == S.Does->Fence->To)
    P.Landmark = &S;
  if (FollowsOthers && C.mayDo(S, synchronizes)) {
    if (P.State == InOthers)
      return EndPath;
    if (S.Does->Barrier && S.Does->Barrier->Threads >= ThreadScope::CTA) {
      P.State = InOthers;
      P.Threads = C.getTrace().getExecuting(S);
    }
  }
  for (const MemoryAccess &Access : S.Does->Accesses) {
    if (!isAsyncRead(C, {&S, &Access})) {
      // What was stored may be gone by the time it is read.
      if (Access.writes() && Access.IsAsync && &S != Write.By &&
          C.getFootprints().overlap(Write, {&S, &Access}, P.spansIterations()))
        return EndPath;
      continue;
    }
    if (!C.getFootprints().overlap(Write, {&S, &Access}, P.spansIterations()))
      continue;
    if (!C.getPaths().hasWitness())
      return EndPath;
    if (C.claim(Kind, S)) {
      DiagnosticBuilder D = C.report(
          Kind, S,
          getName(S) + " reads through the async proxy what " +
              getName(*Write.By) +
              " wrote through the generic one; add 'fence.proxy.async' after "
              "the write");
      addNote(D, Write.By, "the write is here");
      addNote(D, P.Landmark, "this orders only the generic proxy");
    }
    return EndSearch;
  }
  return Continue;
}

void lint::checkProxyFences(CheckContext &C) {
  if (none_of(C.steps(), [&](const Step &S) {
        return any_of(S.Does->Accesses, [&](const MemoryAccess &Access) {
          return isAsyncRead(C, {&S, &Access});
        });
      }))
    return;
  for (const Step &S : C.steps())
    for (const MemoryAccess &Access : S.Does->Accesses) {
      diag::Kind Kind =
          Access.IsAsync ? diag::FenceProxyCopy : diag::FenceProxy;
      if (!Access.writes() || S.Does->Other || !C.IsEnabled(Kind) ||
          !isInShared(C, {&S, &Access}, MemoryProxy::Generic))
        continue;
      UnfencedReadFinder Finder(C, {&S, &Access}, Kind);
      C.getPaths().run(S, Finder);
      Finder.FollowsOthers =
          C.getTrace().getExecuting(S) != C.getShape().getAll();
      if (Finder.FollowsOthers)
        C.getPaths().run(S, Finder);
    }
}
