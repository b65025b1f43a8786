//===- ThreadTrace.h - What each thread does --------------------*- C++ -*-===//
//
// Works out, for every thread of a CTA, the values that follow from its index
// and from constants, and so the blocks that it can reach. A thread is left out
// of a block only if a known condition keeps it out.
//
// A value that changes around a loop is unknown, except in the trace of one
// iteration. `elect` is taken to pick the lowest lane.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_THREADTRACE_H
#define PTX_ANALYSIS_THREADTRACE_H

#include "ptx/Analysis/Values.h"

namespace ptx {
namespace analysis {

/// A number for each thread, which may count from something unknown.
struct ThreadValues {
  /// The numbers are what the value would be if this lay at address 0.
  const Variable *Base = nullptr;
  /// The numbers are to be added to this.
  const Definition *Opaque = nullptr;
  /// The address of Base went through more than sums, so the numbers are right
  /// only if Base is well aligned.
  bool IsApproximate = false;
  ThreadSet Known;
  /// Just one, if all threads have the same.
  llvm::SmallVector<uint64_t, 1> Numbers = {0};

  uint64_t operator[](unsigned Thread) const {
    return Numbers[Numbers.size() == 1 ? 0 : Thread];
  }
  /// The threads for which it is a known number, and not an offset.
  ThreadSet getPlain() const { return Base || Opaque ? ThreadSet() : Known; }
};

class ThreadTrace {
public:
  /// Holds in every iteration of every loop.
  ThreadTrace(const ControlFlowGraph &Graph, const Dominance &Dom,
              const Definitions &Defs, const Values &Facts,
              const BlockShape &Shape);
  /// Holds in the first iteration of all loops. \p Always is as above.
  static std::unique_ptr<ThreadTrace> traceFirstIterations(ThreadTrace &Always);
  /// Holds in the iteration of one loop that follows \p Previous, or in its
  /// first if that is null.
  static std::unique_ptr<ThreadTrace> traceIteration(ThreadTrace &Always,
                                                     const BasicBlock &Header,
                                                     ThreadTrace *Previous);

  const BlockShape &getShape() const { return Shape; }

  /// The value that a step of \p Reader sees.
  ThreadValues get(const Source &From, const BasicBlock &Reader);
  const ThreadValues &get(const Definition &Def, const BasicBlock &Reader);

  /// The threads for which the guard of \p S may have the value \p Holds.
  ThreadSet getGuarded(const Step &S, bool Holds = true);
  ThreadSet getReaching(const BasicBlock &B) const;
  ThreadSet getTaking(const BasicBlock &From, const BasicBlock &To);
  ThreadSet getExecuting(const Step &S) {
    return getReaching(*S.Parent) & getGuarded(S);
  }
  /// Whether the guard of \p S is known in all threads that reach it.
  bool knowsGuard(const Step &S) {
    return (getExecuting(S) & getGuarded(S, false)).none();
  }
  /// Those that it covers and that some thread reaches, in order.
  llvm::ArrayRef<const BasicBlock *> blocks() const { return Reached; }

private:
  /// A value, and the threads that may get it.
  using Choice = std::pair<ThreadSet, ThreadValues>;

  ThreadTrace(ThreadTrace &Always, const BasicBlock *Header,
              ThreadTrace *Previous);
  void traceFrom(const BasicBlock &Start, const ThreadSet &Threads);
  bool covers(const BasicBlock &B) const;
  bool leavesLoop(const BasicBlock &From, const BasicBlock &To) const;
  ThreadSet getThreadsWhere(const ThreadValues &Predicate, bool Holds) const;

  ThreadValues compute(const Definition &Def);
  ThreadValues computeMerge(const Definition &Def);
  ThreadValues computeWrite(const Definition &Def);
  ThreadValues choose(llvm::ArrayRef<Choice> Choices) const;

  const Dominance &Dom;
  const Definitions &Defs;
  const Values &Facts;
  const BlockShape &Shape;
  /// Itself, unless this is of an iteration.
  ThreadTrace *Always = this;
  /// Set if this is of one loop.
  const BasicBlock *Header = nullptr;
  ThreadTrace *Previous = nullptr;

  llvm::DenseMap<const BasicBlock *, ThreadSet> Reaching;
  std::vector<const BasicBlock *> Reached;
  llvm::DenseMap<const Definition *, const ThreadValues *> Cache;
  std::deque<ThreadValues> Storage;
  // These are kept in Always, for all traces of a function.
  unsigned Depth = 0;
  /// How many more values may have a number for each thread.
  size_t TablesLeft = 0;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_THREADTRACE_H
