//===- GridDependency.cpp - Loads ahead of the wait -----------------------===//
//
// A kernel that waits for the grids before it may start while they still run,
// so a load that comes before the wait may miss what they write.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static bool awaitsGrids(const Behavior &Does) {
  return causes(Does, SideEffectKind::AwaitPrerequisites);
}

namespace {
class WaitFinder : public PathVisitor {
public:
  const Step *Wait = nullptr;

private:
  bool wants(const Step &S) override { return awaitsGrids(*S.Does); }
  Verdict visit(const Step &S, Path &) override {
    Wait = &S;
    return EndSearch;
  }
};
} // namespace

void lint::checkGridDependency(CheckContext &C) {
  SmallVector<const Step *> Waits;
  for (const Step &S : C.steps())
    if (awaitsGrids(*S.Does))
      Waits.push_back(&S);
  if (Waits.empty())
    return;

  for (const Step &S : C.steps()) {
    auto ReadsGlobal = [&](const MemoryAccess &Access) {
      return Access.reads() &&
             C.getFootprints().getSpace({&S, &Access}) == MemorySpace::Global;
    };
    auto ComesFirst = [&](const Step *Wait) {
      return Wait->Number < S.Number &&
             C.getDominance().dominates(*Wait->Parent, *S.Parent);
    };
    if (none_of(S.Does->Accesses, ReadsGlobal) || any_of(Waits, ComesFirst))
      continue;
    WaitFinder Finder;
    C.getPaths().run(S, Finder);
    if (!Finder.Wait || !C.claim(diag::FenceGridDependency, *Finder.Wait))
      continue;
    DiagnosticBuilder D = C.report(
        diag::FenceGridDependency, S,
        getName(S) + " reads global memory before the grids that may write it "
                     "have finished; move it after the wait");
    addNote(D, Finder.Wait, "the wait is here");
  }
}
