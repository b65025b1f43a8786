//===- PathConditions.h - What holds along one path -------------*- C++ -*-===//
//
// Keeps the branches that a path has taken, so that it takes no branch that
// contradicts them: after `n == 0` it knows `n > 0` to be false. A merge stands
// for what came along the path, so flags and first iterations are known too.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_PATHCONDITIONS_H
#define PTX_LIB_ANALYSIS_PATHCONDITIONS_H

#include "Invariants.h"
#include "ptx/Analysis/ThreadTrace.h"
#include "ptx/Analysis/Values.h"
#include <array>

namespace ptx {
namespace analysis {

class PathConditions {
public:
  PathConditions(const ControlFlowGraph &Graph, const Definitions &Defs,
                 const Values &Facts, ThreadTrace &Trace)
      : Defs(Defs), Facts(Facts), Trace(Trace), Fixed(Defs),
        Entries(Graph.blocks().size()) {}

  /// A time to go back to.
  size_t now() const { return Log.size(); }
  void rewind(size_t Time);

  /// Those on the path. They may settle one part of a condition.
  void setThreads(const ThreadSet &OnPath) { Threads = OnPath; }
  /// Extends the path along an edge.
  void enter(const BasicBlock &From, unsigned Successor);
  /// The value of a predicate at the end of the path, if it is known.
  std::optional<bool> test(const Source &Predicate) const {
    return test(Predicate, MaxDepth);
  }
  void assume(const Source &Predicate, bool Holds) {
    assume(Predicate, Holds, MaxDepth);
  }

private:
  static constexpr unsigned MaxDepth = 5;

  /// What a constraint is on: a value, or the difference of two. A difference
  /// is taken not to wrap, so a path that needs it to is not followed.
  using Subject = std::pair<const Definition *, const Definition *>;

  /// Stands for (Def + Added) & Mask.
  struct Term {
    const Definition *Def;
    uint64_t Added = 0, Mask = ~0ULL;
  };

  /// Says that (Subject + Added) & Mask compares with Constant so.
  struct Constraint {
    Subject About;
    ValueComparison How;
    Type As;
    uint64_t Constant;
    bool Holds = true;
    uint64_t Added = 0, Mask = ~0ULL;
    /// The time of the one before on the same subject, plus one.
    size_t Earlier = 0;

    bool admits(uint64_t Number) const;
  };

  /// The latest time at which the path entered a block, plus one.
  struct Entry {
    const BasicBlock *Block = nullptr;
    size_t Time = 0;
    /// Null if the edge closed a cycle.
    const BasicBlock *From = nullptr;
  };

  /// A predicate, with `not` and the like taken off.
  struct Atom {
    Source Predicate;
    bool IsInverted;
    std::optional<Operation> Op;
  };

  Source resolve(Source From) const;
  std::optional<uint64_t> getConstant(const Source &From, unsigned Depth) const;
  Atom simplify(const Source &Predicate) const;
  Term toTerm(const Definition &Def, unsigned Bits, bool MayMask) const;
  Constraint toConstraint(const Atom &A) const;
  std::optional<bool> testInThreads(const Definition &Predicate) const;
  bool isPossible(Constraint New) const;
  std::optional<bool> test(const Source &Predicate, unsigned Depth) const;
  void assume(const Source &Predicate, bool Holds, unsigned Depth);

  const Definitions &Defs;
  const Values &Facts;
  ThreadTrace &Trace;
  ThreadSet Threads;
  /// The threads in which a predicate is known to be false, and to be true.
  mutable llvm::DenseMap<const Definition *, std::array<ThreadSet, 2>> KnownIn;
  mutable Invariants Fixed;
  /// An Entry here is what its block had before.
  std::vector<std::variant<Constraint, Entry>> Log;
  std::vector<Entry> Entries;
  /// The time of each subject's last constraint, plus one.
  llvm::DenseMap<Subject, size_t> Latest;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_PATHCONDITIONS_H
