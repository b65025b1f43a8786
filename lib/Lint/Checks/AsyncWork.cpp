//===- AsyncWork.cpp - Work that is not waited for ------------------------===//
//
// Follows each asynchronous operation until a wait completes it, and looks at
// what touches its memory or its registers on the way.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static bool waitsFor(const Behavior &Does, AsyncKind Kind) {
  return findAsync(Does, AsyncAction::WaitGroups, Kind) ||
         findAsync(Does, AsyncAction::WaitAll, Kind);
}

static bool signals(const Behavior &Does, AsyncKind Kind) {
  return findAsync(Does, AsyncAction::Signal, Kind) ||
         findAsync(Does, AsyncAction::SignalReadOfA, Kind);
}

static bool commits(const Behavior &Does, AsyncKind Kind) {
  return findAsync(Does, AsyncAction::Commit, Kind);
}

/// What to write so that work of \p Kind is complete.
static std::string advise(AsyncKind Kind, bool IsCommitted) {
  std::string Commit =
      findName([&](const Behavior &Does) { return commits(Does, Kind); });
  std::string Wait =
      findName([&](const Behavior &Does) { return waitsFor(Does, Kind); });
  if (!Wait.empty())
    return "add " + (IsCommitted || Commit.empty() ? "" : Commit + " and ") +
           Wait;
  std::string Signal =
      findName([&](const Behavior &Does) { return signals(Does, Kind); });
  return (Signal.empty() ? "" : "add " + Signal + " and ") +
         "wait for its mbarrier";
}

namespace {
/// The loops that close groups or wait for them, by their headers.
struct GroupLoops {
  DenseSet<const analysis::BasicBlock *> WithWait;
  /// The loop that each of these branches can skip.
  DenseMap<const analysis::BasicBlock *, const analysis::BasicBlock *> Guards;
};
} // namespace

static GroupLoops findGroupLoops(CheckContext &C) {
  GroupLoops Loops;
  const Dominance &Dom = C.getDominance();
  for (const Step &S : C.steps()) {
    const analysis::BasicBlock *Header = Dom.getLoopHeader(*S.Parent);
    bool Waits = findAsync(*S.Does, AsyncAction::WaitGroups);
    if (!Header || !(Waits || findAsync(*S.Does, AsyncAction::Commit)))
      continue;
    if (Waits)
      Loops.WithWait.insert(Header);
    // The block before a loop often only sets it up.
    const analysis::BasicBlock *Above = Dom.getDominator(*Header);
    if (!Above->getBranch() && Dom.getDominator(*Above))
      Above = Dom.getDominator(*Above);
    if (Above->getBranch())
      Loops.Guards[Above] = Header;
  }
  return Loops;
}

namespace {
/// The state is 0 until the work's group is closed, and then counts the groups
/// that have been closed from that one on.
class PendingWork : public PathVisitor {
public:
  PendingWork(CheckContext &C, const Step &Start, const AsyncStep &Work,
              const GroupLoops &Loops);

  bool isWorthFollowing() const { return !Memory.empty() || !Held.empty(); }

private:
  using Register = std::pair<const Symbol *, uint32_t>;
  enum class Hold : uint8_t { Read, Written, Copied };

  bool wants(const Step &S) override {
    return !Held.empty() || !Loaded.empty() || !S.Does->Async.empty() ||
           !S.Does->Accesses.empty() || S.Does->Barrier;
  }
  bool mayEnd(const Step &S) override {
    return C.mayDo(S, [&](const Behavior &Does) {
      return waitsFor(Does, Work.Kind) || signals(Does, Work.Kind) ||
             commits(Does, Work.Kind);
    });
  }
  Verdict visit(const Step &S, Path &P) override;
  Verdict visitExit(const Step *Last, const Path &P) override;
  bool mayFollow(const analysis::BasicBlock &From,
                 const analysis::BasicBlock &To) override;

  bool completes(const Step &S, Path &P);
  Verdict checkMemory(const Step &S, const Path &P);
  Verdict checkRegisters(const Step &S, const Path &P);
  void tellStory(DiagnosticBuilder &D, const Path &P);
  std::string getAdvice(const Path &P) const;

  CheckContext &C;
  const Step &Start;
  const AsyncStep &Work;
  const GroupLoops &Loops;
  /// Its accesses to shared and tensor memory.
  SmallVector<StepAccess, 2> Memory;
  DenseMap<Register, Hold> Held;
  /// Its other results. Once one is used, the work has read its memory.
  Definitions::List Loaded;
};
} // namespace

PendingWork::PendingWork(CheckContext &C, const Step &Start,
                         const AsyncStep &Work, const GroupLoops &Loops)
    : C(C), Start(Start), Work(Work), Loops(Loops) {
  for (const MemoryAccess &Access : Start.Does->Accesses) {
    MemorySpace Space = C.getFootprints().getSpace({&Start, &Access});
    if (Access.IsAsync && Access.MBarrier == MBarrierOperation::None &&
        Access.Mode != AccessMode::None &&
        (Space == MemorySpace::Shared || Space == MemorySpace::Tensor))
      Memory.push_back({&Start, &Access});
  }
  for (SymbolRef Ref : getRegisters(Start, Work.Held))
    Held[{Ref.Sym, Ref.Index}] = Hold::Read;
  if (Work.Accumulator != NoOperand)
    for (SymbolRef Ref : getRegisters(Start, 1U << Work.Accumulator))
      Held[{Ref.Sym, Ref.Index}] = Hold::Written;
  if (!Work.Held)
    Loaded = C.getDefinitions().getResults(Start);
}

/// A pipeline that is filled only if there is work skips its loop only if there
/// is none. The two tests are seldom alike enough for the search to see that.
bool PendingWork::mayFollow(const analysis::BasicBlock &From,
                            const analysis::BasicBlock &To) {
  const analysis::BasicBlock *Header = Loops.Guards.lookup(&From);
  const Dominance &Dom = C.getDominance();
  return !Header || Dom.dominates(To, *Header) ||
         (!Start.Inst->getGuard() && Dom.getControllers(*Start.Parent).empty());
}

bool PendingWork::completes(const Step &S, Path &P) {
  // No wait lets this many groups stay pending, in practice.
  constexpr unsigned MaxGroups = 16;
  AsyncKind Kind = Work.Kind;
  if (Work.MBarrier != NoOperand)
    return C.mayDo(S, synchronizes);
  if (S.Does->Flow.isCall())
    return C.mayDo(S, [&](const Behavior &Does) {
      return waitsFor(Does, Kind) || signals(Does, Kind) || commits(Does, Kind);
    });
  if (signals(*S.Does, Kind) || findAsync(*S.Does, AsyncAction::WaitAll, Kind))
    return true;
  if (commits(*S.Does, Kind)) {
    // A later loop that only closes groups closes as many as are needed.
    const Dominance &Dom = C.getDominance();
    const analysis::BasicBlock *Header = Dom.getLoopHeader(*S.Parent);
    if (++P.State > MaxGroups || (Header && !Loops.WithWait.contains(Header) &&
                                  !Dom.isInLoop(*Start.Parent, *Header)))
      return true;
  }
  if (const AsyncStep *Wait =
          findAsync(*S.Does, AsyncAction::WaitGroups, Kind)) {
    std::optional<Literal> Pending = S.getOperand(Wait->Pending).getLiteral();
    P.Landmark = &S;
    return P.State > (Pending ? Pending->Bits : 0);
  }
  return !Loaded.empty() &&
         any_of(C.getDefinitions().getUses(S), [&](const Definition *Use) {
           return Use->By == &Start || any_of(Use->Incoming, [&](auto *In) {
                    return In->By == &Start;
                  });
         });
}

std::string PendingWork::getAdvice(const Path &P) const {
  if (P.Landmark && P.State)
    return "lower the count of the wait to " + utostr(P.State - 1);
  return advise(Work.Kind, P.State);
}

void PendingWork::tellStory(DiagnosticBuilder &D, const Path &P) {
  addNote(D, &Start,
          P.HasLooped ? "the work starts here, in an earlier iteration"
                      : "the work starts here");
  addNote(D, P.Landmark,
          P.State
              ? "this wait lets its group stay pending"
              : "this waits only for closed groups, and the work is in none");
}

PathVisitor::Verdict PendingWork::checkMemory(const Step &S, const Path &P) {
  // Whether work of one kind is ordered is not said by the facts.
  if (findAsync(*S.Does, AsyncAction::Start, Work.Kind))
    return Continue;
  for (const MemoryAccess &Access : S.Does->Accesses)
    for (StepAccess Own : Memory) {
      if (Access.Mode == AccessMode::None ||
          Access.MBarrier != MBarrierOperation::None ||
          !(Own->writes() || Access.writes()) ||
          !C.getFootprints().overlap(Own, {&S, &Access}, P.spansIterations()))
        continue;
      if (!C.getPaths().hasWitness())
        return EndPath;
      if (!C.claim(diag::AsyncUnawaitedMemory, S))
        return EndSearch;
      DiagnosticBuilder D = C.report(
          diag::AsyncUnawaitedMemory, S,
          getName(S) + (Access.writes() ? " writes" : " reads") +
              " memory that " + getName(Start) + " may still be " +
              (Own->writes() ? "writing; " : "reading; ") + getAdvice(P));
      tellStory(D, P);
      return EndSearch;
    }
  return Continue;
}

PathVisitor::Verdict PendingWork::checkRegisters(const Step &S, const Path &P) {
  if (Held.empty() || findAsync(*S.Does, AsyncAction::Start, Work.Kind))
    return Continue;
  const Definitions &Defs = C.getDefinitions();
  auto GetKey = [](const Definition *Def) {
    return Register(Def->Register.Sym, Def->Register.Index);
  };
  auto IsHeld = [&](Hold NotAs) {
    return [&, NotAs](const Definition *Def) {
      auto It = Held.find(GetKey(Def));
      return It != Held.end() && It->second != NotAs;
    };
  };
  Definitions::List Uses = Defs.getUses(S), Results = Defs.getResults(S);
  const auto *Read = find_if(Uses, IsHeld(Hold::Read));
  const auto *Written = find_if(Results, IsHeld(Hold::Copied));
  bool Reads = Read != Uses.end();
  if (isRegisterCopy(S) || (!Reads && Written == Results.end())) {
    for (const Definition *Def : Results)
      if (Reads)
        Held.try_emplace(GetKey(Def), Hold::Copied);
      else if (!IsHeld(Hold::Copied)(Def))
        Held.erase(GetKey(Def));
    return Continue;
  }
  if (!C.getPaths().hasWitness())
    return EndPath;
  if (!C.claim(diag::AsyncUnawaitedRegister, S))
    return EndSearch;
  DiagnosticBuilder D =
      C.report(diag::AsyncUnawaitedRegister, S,
               quote((Reads ? *Read : *Written)->getName()) + " is " +
                   (Reads ? "read" : "written") + " while " + getName(Start) +
                   " may still be " + (Reads ? "writing it; " : "using it; ") +
                   getAdvice(P));
  tellStory(D, P);
  return EndSearch;
}

PathVisitor::Verdict PendingWork::visit(const Step &S, Path &P) {
  if (completes(S, P))
    return EndPath;
  Verdict V = checkMemory(S, P);
  return V == Continue ? checkRegisters(S, P) : V;
}

/// Shared memory goes with its CTA, so what is sent from it must have left.
PathVisitor::Verdict PendingWork::visitExit(const Step *Last, const Path &P) {
  bool Sends = any_of(Start.Does->Accesses, [](const MemoryAccess &Access) {
    return Access.writes() && Access.Space == MemorySpace::Global;
  });
  // CUTLASS ends with its last store pending, after a wait for the others.
  if (!Sends || Work.MBarrier != NoOperand || (P.Landmark && P.State) ||
      !(C.isKernel() || (Last && Last->Inst->endsThread())) ||
      !C.getPaths().hasWitness())
    return EndPath;
  if (!C.claim(diag::AsyncAbandoned, Last ? *Last : Start))
    return EndSearch;
  DiagnosticBuilder D = C.report(
      diag::AsyncAbandoned, Last ? *Last : Start,
      "the thread can end while " + getName(Start) +
          " is still reading shared memory, which goes with the CTA; " +
          getAdvice(P));
  tellStory(D, P);
  return EndSearch;
}

/// Reports if nothing in the kernel could complete work of this kind.
static bool isNeverAwaited(CheckContext &C, const Step &S,
                           const AsyncStep &Work) {
  AsyncKind Kind = Work.Kind;
  auto Anywhere = [&](AsyncAction Action) {
    return C.mayDoAnywhere([&](const Behavior &Does) {
      return findAsync(Does, Action, Kind) != nullptr;
    });
  };
  if (!C.isKernel() || !C.IsEnabled(diag::AsyncAbandoned))
    return false;
  bool Commits = Anywhere(AsyncAction::Commit);
  if ((Commits && Anywhere(AsyncAction::WaitGroups)) ||
      Anywhere(AsyncAction::WaitAll) || Anywhere(AsyncAction::Signal))
    return false;
  C.report(diag::AsyncAbandoned, S,
           "nothing in the kernel waits for " + getName(S) + " to finish; " +
               advise(Kind, Commits));
  return true;
}

void lint::checkAsyncWork(CheckContext &C) {
  SmallDenseMap<AsyncKind, bool> IsAbandoned;
  GroupLoops Loops = findGroupLoops(C);
  for (const Step &S : C.steps()) {
    const AsyncStep *Work = findAsync(*S.Does, AsyncAction::Start);
    if (!Work || Work->Kind == AsyncKind::Unobserved)
      continue;
    PendingWork Pending(C, S, *Work, Loops);
    if (!Pending.isWorthFollowing() || !C.getPaths().canExecute(S))
      continue;
    if (Work->MBarrier == NoOperand) {
      auto [It, IsNew] = IsAbandoned.try_emplace(Work->Kind);
      if (IsNew)
        It->second = isNeverAwaited(C, S, *Work);
      if (It->second)
        continue;
    }
    C.getPaths().run(S, Pending);
  }
}
