//===- PathWitness.h - Numbers that take a path -----------------*- C++ -*-===//
//
// Writes the conditions of a path in terms of what a thread is given: its
// index, parameters and loaded values. If numbers for these meet all the
// conditions, the path can be run, whatever form each condition has.
//
// What changes around a loop is an input too, except in the first iteration.
//
// Code is taken not to be dead. So the conditions that every way to the start
// has can be met together, and so can those of every way to the end.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_PATHWITNESS_H
#define PTX_LIB_ANALYSIS_PATHWITNESS_H

#include "Formula.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SetVector.h"

namespace ptx {
namespace analysis {

/// A *time* is a place in the list of the path's blocks. All that came before
/// the path has time 0.
class PathWitness {
public:
  PathWitness(const Dominance &Dom, const Definitions &Defs,
              const Values &Facts, ThreadTrace &Trace,
              Dominance::BlockList Blocks, const ThreadSet &Threads);

  /// The last time up to \p Time at which the path entered \p B, or 0.
  unsigned getEntry(const BasicBlock &B, unsigned Time) const;

  /// \p Start, which is in the first block, is reached and executed.
  void requireStart(const Step &Start);
  /// \p End, which is in the last block, is executed.
  void requireEnd(const Step &End) {
    requireGuard(End, true, {getLastTime()}, ToEnd);
  }
  void requireSkipped(const Step &S, unsigned Time) {
    requireGuard(S, false, {Time}, 0);
  }
  /// The block of \p Time is left as the path leaves it.
  void requireBranch(unsigned Time) { Branches.insert(Time); }

  /// Trying numbers is paid from \p Budget, and is no part of the cost.
  bool find(size_t &Budget);
  size_t getCost() const { return Work + Conditions.getCost(); }

private:
  using Id = Formula::Id;
  enum Group : unsigned { ToStart = 1, ToEnd = 2 };
  /// A time, or the first iteration of a loop that was entered before the path.
  struct Moment {
    unsigned Time = 0;
    const BasicBlock *FirstOf = nullptr;
  };
  /// The ways to a block from its dominator, and the value that each gives.
  struct Ways {
    const BasicBlock &To;
    Moment When;
    llvm::function_ref<Id(const BasicBlock &Last)> GetOnArrival;
    /// For a way that leads elsewhere. With none, it is not taken.
    std::optional<Id> Elsewhere;
    unsigned BlocksLeft = 128;
  };

  struct Translation {
    Id Result;
    /// It has a merge in it, which other paths would resolve in other ways.
    bool IsOfPath;
  };

  unsigned getLastTime() const { return Blocks.size() - 1; }
  bool isOnEveryWayToEnd(const BasicBlock &From, const BasicBlock &To,
                         unsigned Time) const;
  void requireGuard(const Step &S, bool Holds, Moment When, unsigned Groups);
  std::optional<Id> choose(Ways &W, const BasicBlock &From);
  Id getGuard(const Step &S, Moment When);
  Id get(const Source &From, Moment When);
  Id get(const Definition &Def, Moment When);
  Id getFree(const Definition &Def, Moment When);
  Id translate(const Definition &Def, Moment When);
  Id translateMerge(const Definition &Def, Moment When);
  Id translateWrite(const Definition &Def, Moment When);
  Id translateOpaque(const Definition &Def, Moment When);
  Id translateLoad(const Definition &Def, Moment When);

  const Dominance &Dom;
  const Definitions &Defs;
  const Values &Facts;
  ThreadTrace &Trace;
  Dominance::BlockList Blocks;
  ThreadSet Threads;
  Formula Conditions;
  llvm::DenseMap<const BasicBlock *, llvm::SmallVector<unsigned, 2>> Entries;
  llvm::DenseMap<std::tuple<const Definition *, unsigned, const BasicBlock *>,
                 Translation>
      Known;
  llvm::SetVector<unsigned> Branches;
  unsigned Depth = 0;
  /// Counts the uses of translations that are of the path.
  size_t NumOfPath = 0;
  size_t Work = 0;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_PATHWITNESS_H
