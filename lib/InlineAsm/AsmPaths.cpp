//===- AsmPaths.cpp - Paths through an asm statement ----------------------===//
//
// A search over pairs of a step and what the path to it has assumed.
//
//===----------------------------------------------------------------------===//

#include "AsmPaths.h"
#include <set>
#include <tuple>

using namespace ptx;

namespace {
struct Path {
  enum Assumption { Nothing, IsFalse, IsTrue, Overwritten };

  /// This path, if the guard of \p Step can have \p Value on it.
  std::optional<Path> assume(const AsmStep &Step, bool Value) const {
    Assumption Wanted = Value ? IsTrue : IsFalse;
    if (Step.HasFixedGuard ||
        (Assumed != Nothing && (Predicate != Step.Guard || Assumed != Wanted)))
      return std::nullopt;
    return Path{Next, Step.Guard, Wanted};
  }

  Path after(const AsmStep &Step) const {
    bool IsLost = llvm::is_contained(Step.Defs, Predicate);
    return {Next, Predicate, IsLost ? Overwritten : Assumed};
  }

  bool operator<(const Path &Other) const {
    return std::tie(Next, Predicate, Assumed) <
           std::tie(Other.Next, Other.Predicate, Other.Assumed);
  }

  unsigned Next = 0;
  RegisterId Predicate;
  Assumption Assumed = Nothing;
};

class Search {
public:
  Search(const AsmCode &Code, StepTest Reads, StepTest Writes)
      : Code(Code), Reads(Reads), Writes(Writes) {}

  ValueFate run(const AsmStep *Writer);

private:
  void add(Path P, unsigned Next) {
    P.Next = Next;
    if (Seen.insert(P).second)
      Work.push_back(P);
  }
  void goPast(const Path &P, const AsmStep &Step);
  void visit(const Path &P, const AsmStep &Step);

  const AsmCode &Code;
  StepTest Reads, Writes;
  std::set<Path> Seen;
  llvm::SmallVector<Path> Work;
  ValueFate Fate;
};
} // namespace

void Search::goPast(const Path &P, const AsmStep &Step) {
  for (unsigned Next : Step.Successors)
    add(P.after(Step), Next);
}

void Search::visit(const Path &P, const AsmStep &Step) {
  bool IsGuarded = Step.Guard.first;
  std::optional<Path> Executed =
      IsGuarded ? P.assume(Step, Step.GuardValue) : P;
  if (Executed && Reads(Step) && (!Fate.Reader || &Step < Fate.Reader))
    Fate.Reader = &Step;

  // The guard is of no account if the path goes on at the next step in both
  // cases, at once or when a loop has ended.
  bool Overwrites = Writes(Step);
  bool LeapsForward = llvm::any_of(
      Step.Successors, [&](unsigned Next) { return Next > P.Next + 1; });
  if (IsGuarded && !Overwrites && !LeapsForward && !Step.Successors.empty())
    return add(P.after(Step), P.Next + 1);

  if (Executed && !Overwrites)
    goPast(*Executed, Step);
  if (IsGuarded)
    if (std::optional<Path> Skipped = P.assume(Step, !Step.GuardValue))
      add(*Skipped, P.Next + 1);
}

ValueFate Search::run(const AsmStep *Writer) {
  if (!Writer)
    add({}, 0);
  else if (!Writer->Guard.first)
    goPast({}, *Writer);
  else if (std::optional<Path> P = Path().assume(*Writer, Writer->GuardValue))
    goPast(*P, *Writer);

  while (!Work.empty()) {
    Path P = Work.pop_back_val();
    if (P.Next != Code.Steps.size()) {
      visit(P, Code.Steps[P.Next]);
    } else {
      Fate.Survives = true;
      Fate.Condition = P.Predicate;
    }
  }
  return Fate;
}

ValueFate ptx::followValue(const AsmCode &Code, const AsmStep *Writer,
                           StepTest Reads, StepTest Writes) {
  return Search(Code, Reads, Writes).run(Writer);
}
