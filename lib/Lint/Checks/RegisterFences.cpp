//===- RegisterFences.cpp - Registers that need a fence -------------------===//
//
// A fence must stand between a write to a register and asynchronous work that
// holds it. Going back from the work to the fences gives the writes, and a
// search from each shows that its path can be run.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;
using ptx::analysis::BasicBlock;

namespace {
class RegisterFences : public PathVisitor {
public:
  explicit RegisterFences(CheckContext &C) : C(C), Defs(C.getDefinitions()) {}

  void check(const Step &S, const AsyncStep &Start);

private:
  bool isFence(const Step &S) const {
    return C.mayDo(S, [&](const Behavior &Does) {
      return findAsync(Does, AsyncAction::FenceRegisters, Kind);
    });
  }
  bool wants(const Step &S) override { return &S == Work || isFence(S); }
  bool mayEnd(const Step &S) override { return isFence(S); }
  Verdict visit(const Step &S, Path &) override {
    IsReached |= &S == Work && C.getPaths().hasWitness();
    return IsReached ? EndSearch : EndPath;
  }
  const Definition *findWrite(const Step &S);
  const Definition *findUnfencedWrite();

  CheckContext &C;
  const Definitions &Defs;
  const Step *Work = nullptr;
  AsyncKind Kind = AsyncKind::None;
  DenseSet<std::pair<const Symbol *, uint32_t>> Held;
  bool IsReached = false;
};
} // namespace

/// A held register that \p S writes, on a path to the work with no fence.
const Definition *RegisterFences::findWrite(const Step &S) {
  for (const Definition *Def : Defs.getResults(S)) {
    if (!Held.contains({Def->Register.Sym, Def->Register.Index}))
      continue;
    if (isRegisterCopy(S)) {
      for (const Definition *Use : Defs.getUses(S))
        Held.insert({Use->Register.Sym, Use->Register.Index});
      return nullptr;
    }
    // ptxas puts a constant wherever it suits.
    if (Defs.getUses(S).empty() && !S.Inst->mayLoad())
      return nullptr;
    IsReached = false;
    C.getPaths().run(S, *this);
    return IsReached ? Def : nullptr;
  }
  return nullptr;
}

const Definition *RegisterFences::findUnfencedWrite() {
  // Earlier work of this kind has had its own turn, for what lies before it.
  constexpr size_t MaxSteps = 4096;
  size_t NumSteps = 0;
  DenseSet<const BasicBlock *> Seen;
  SmallVector<ArrayRef<Step>> Pending;
  auto GoBack = [&](const BasicBlock &B) {
    for (const BasicBlock *From : B.predecessors())
      if (Seen.insert(From).second && !From->steps().empty())
        Pending.push_back(From->steps());
  };
  Pending.push_back({Work->Parent->steps().begin(), Work + 1});
  for (bool IsFirst = true; !Pending.empty() && NumSteps < MaxSteps;
       IsFirst = false) {
    ArrayRef<Step> Steps = Pending.pop_back_val();
    const BasicBlock &B = *Steps.front().Parent;
    for (Steps = Steps.drop_back(IsFirst);
         !Steps.empty() && !isFence(Steps.back()) && ++NumSteps < MaxSteps;
         Steps = Steps.drop_back())
      if (!findAsync(*Steps.back().Does, AsyncAction::Start, Kind))
        if (const Definition *Def = findWrite(Steps.back()))
          return Def;
    if (Steps.empty())
      GoBack(B);
  }
  return nullptr;
}

void RegisterFences::check(const Step &S, const AsyncStep &Start) {
  Work = &S;
  Kind = Start.Kind;
  auto IsFence = [&](const Behavior &Does) {
    return findAsync(Does, AsyncAction::FenceRegisters, Kind) != nullptr;
  };
  Held.clear();
  for (SymbolRef Ref : getRegisters(S, Start.Held))
    Held.insert({Ref.Sym, Ref.Index});
  const Definition *Write = findUnfencedWrite();
  if (!Write || !C.claim(diag::FenceRegisters, *Write->By))
    return;
  DiagnosticBuilder D =
      C.report(diag::FenceRegisters, S,
               getName(S) + " uses " + quote(Write->getName()) +
                   ", which is written after the last fence; add " +
                   findName(IsFence) + " between them");
  addNote(D, Write->By, "it is written here");
}

/// The first such work needs a fence, whatever was done to its registers.
static bool lacksAnyFence(CheckContext &C, const Step &S, AsyncKind Kind) {
  auto IsFence = [&](const Behavior &Does) {
    return findAsync(Does, AsyncAction::FenceRegisters, Kind) != nullptr;
  };
  if (!C.isKernel() || C.mayDoAnywhere(IsFence))
    return false;
  C.report(diag::FenceRegisters, S,
           getName(S) +
               " needs a fence before it, but the kernel has none; add " +
               findName(IsFence));
  return true;
}

void lint::checkRegisterFences(CheckContext &C) {
  std::optional<RegisterFences> Check;
  for (const Step &S : C.steps()) {
    const AsyncStep *Start = findAsync(*S.Does, AsyncAction::Start);
    if (!Start || !Start->Held || !C.getPaths().canExecute(S))
      continue;
    if (!Check && lacksAnyFence(C, S, Start->Kind))
      return;
    (Check ? *Check : Check.emplace(C)).check(S, *Start);
  }
}
