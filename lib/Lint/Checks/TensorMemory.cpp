//===- TensorMemory.cpp - Allocating tensor memory ------------------------===//
//
// Tensor memory belongs to the CTA, and one warp may free what another
// allocated. So a path counts as a leak only if the whole CTA takes it.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/BitVector.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;
using ptx::analysis::BasicBlock;

static bool allocates(const Behavior &Does) {
  return causes(Does, SideEffectKind::AllocateTensorMemory);
}

static bool frees(const Behavior &Does) {
  return causes(Does, SideEffectKind::FreeTensorMemory);
}

namespace {
/// The state counts the allocations that are open beside the first.
class LeakFinder : public PathVisitor {
public:
  explicit LeakFinder(CheckContext &C);

  void check(const Step &Allocation);

private:
  bool wants(const Step &S) override {
    return allocates(*S.Does) || C.mayDo(S, frees);
  }
  bool mayEnd(const Step &S) override { return C.mayDo(S, frees); }
  Verdict visit(const Step &S, Path &P) override;
  Verdict visitExit(const Step *Last, const Path &P) override;
  bool mayFollow(const BasicBlock &From, const BasicBlock &To) override;

  CheckContext &C;
  const Step *Start = nullptr;
  SmallVector<const Step *> Frees;
  BitVector LeadsToFree;
  /// The threads that allocate get to each free.
  bool FreesOwn = true;
  bool IsFound = false;
};

class LateAllocationFinder : public PathVisitor {
public:
  LateAllocationFinder(CheckContext &C, const Step &Start)
      : C(C), Start(Start) {}

private:
  bool wants(const Step &S) override { return allocates(*S.Does); }
  Verdict visit(const Step &S, Path &) override {
    if (C.getPaths().hasWitness() && C.claim(diag::TmemAfterRelinquish, S)) {
      DiagnosticBuilder D =
          C.report(diag::TmemAfterRelinquish, S,
                   "tensor memory is allocated after the right to do so was "
                   "given up; give it up after the last allocation");
      addNote(D, &Start, "it is given up here");
    }
    return EndPath;
  }

  CheckContext &C;
  const Step &Start;
};
} // namespace

/// The blocks that can be reached from \p Starts, or that can reach them.
static BitVector findConnected(const ControlFlowGraph &Graph,
                               ArrayRef<const Step *> Starts, bool Forwards) {
  BitVector Found(Graph.blocks().size());
  SmallVector<const BasicBlock *> Pending;
  for (const Step *S : Starts)
    Pending.push_back(S->Parent);
  while (!Pending.empty())
    if (const BasicBlock *B = Pending.pop_back_val(); !Found[B->getNumber()]) {
      Found.set(B->getNumber());
      append_range(Pending, Forwards ? B->successors() : B->predecessors());
    }
  return Found;
}

LeakFinder::LeakFinder(CheckContext &C) : C(C) {
  for (const Step &S : C.steps())
    if (C.mayDo(S, frees))
      Frees.push_back(&S);
  LeadsToFree = findConnected(C.getGraph(), Frees, /*Forwards=*/false);
}

PathVisitor::Verdict LeakFinder::visit(const Step &S, Path &P) {
  constexpr unsigned MaxOpen = 16;
  if (allocates(*S.Does))
    return S.Inst->getGuard() && !C.getTrace().knowsGuard(S) ? Continue
           : ++P.State == MaxOpen                            ? EndPath
                                                             : Continue;
  // A call or a loop can free any number.
  if (!P.State || !frees(*S.Does) || C.getDominance().isInCycle(*S.Parent))
    return EndPath;
  --P.State;
  P.Landmark = &S;
  return Continue;
}

bool LeakFinder::mayFollow(const BasicBlock &From, const BasicBlock &To) {
  auto Leads = [&](const BasicBlock *B) { return LeadsToFree[B->getNumber()]; };
  if (Leads(&To) || none_of(From.successors(), Leads))
    return true;
  const Uniformity &Uniform = C.getUniformity();
  return Uniform.getCondition(*From.getBranch()) == Variation::None &&
         (FreesOwn || Uniform.getControl(From) == Variation::None);
}

PathVisitor::Verdict LeakFinder::visitExit(const Step *Last, const Path &P) {
  if (!C.getPaths().hasWitness())
    return EndPath;
  IsFound = true;
  DiagnosticBuilder D =
      C.report(diag::TmemLeak, *Start,
               Twine(P.Landmark ? "the kernel can end with fewer frees of "
                                  "tensor memory than allocations"
                                : "the kernel can end without freeing this "
                                  "tensor memory") +
                   "; add " + findName(frees) + " before each exit");
  addNote(D, P.Landmark, "this frees one allocation");
  if (!Frees.empty() && !P.Landmark)
    addNote(D, P.LastChoice, "this branch leads past the free");
  addNote(D, Last, "the kernel ends here");
  return EndSearch;
}

void LeakFinder::check(const Step &Allocation) {
  if (IsFound)
    return;
  Start = &Allocation;
  BitVector Reached = findConnected(C.getGraph(), Start, /*Forwards=*/true);
  ThreadSet Own = C.getTrace().getExecuting(Allocation);
  FreesOwn = true;
  for (const Step *Free : Frees) {
    bool IsOwn = (C.getTrace().getExecuting(*Free) & Own).any();
    // A path would go past such a free, and not know that others execute it.
    if (!Reached[Free->Parent->getNumber()] ||
        (!IsOwn &&
         (Free->Inst->getGuard() || C.getDominance().isInCycle(*Free->Parent))))
      return;
    FreesOwn &= IsOwn;
  }
  // Nor can it count the frees of others.
  if (FreesOwn || Frees.size() == 1)
    C.getPaths().run(Allocation, *this);
}

static void checkAllocated(CheckContext &C) {
  const Step *Use = find_if(C.steps(), [&](const Step &S) {
    return (frees(*S.Does) || any_of(S.Does->Accesses,
                                     [](const MemoryAccess &Access) {
                                       return Access.Space ==
                                              MemorySpace::Tensor;
                                     })) &&
           C.getPaths().canExecute(S);
  });
  if (Use != C.steps().end() && !C.mayDoAnywhere(allocates))
    C.report(diag::TmemUnallocated, *Use,
             getName(*Use) +
                 " uses tensor memory, but the kernel allocates none; add " +
                 findName(allocates) + ", and use the address that it gives");
}

void lint::checkTensorMemory(CheckContext &C) {
  if (C.isKernel() && C.IsEnabled(diag::TmemUnallocated))
    checkAllocated(C);
  std::optional<LeakFinder> Leaks;
  for (const Step &S : C.steps()) {
    if (allocates(*S.Does) && C.isKernel() && C.IsEnabled(diag::TmemLeak))
      (Leaks ? *Leaks : Leaks.emplace(C)).check(S);
    if (causes(*S.Does, SideEffectKind::RelinquishTensorMemory)) {
      LateAllocationFinder Finder(C, S);
      C.getPaths().run(S, Finder);
    }
  }
}
