//===- PathSearch.h - Following paths ---------------------------*- C++ -*-===//
//
// Follows paths from a step, to show that something can happen before something
// else does. A path takes no branch that contradicts its earlier ones, those
// that lead to its start, or the threads that are on it.
//
// Compilers give each test of a loop's counter a register of its own, which
// hides how the tests are related. So where such a test is not known, a path
// neither skips what would end it, nor has its start in the last iteration.
//
// A block is entered only a few times in each state, so a search can miss a
// path. It can also follow one that cannot be run, if conditions are related
// through memory or through arithmetic. So a visitor asks for a witness before
// it takes a path as proof.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_PATHSEARCH_H
#define PTX_ANALYSIS_PATHSEARCH_H

#include "ptx/Analysis/ThreadTrace.h"

namespace ptx {
namespace analysis {

class PathConditions;

/// The end of a path.
struct Path {
  /// The visitor's own. It is 0 at the start.
  uint8_t State = 0;
  /// The visitor's own too, and no part of the state: a step to tell of.
  const Step *Landmark = nullptr;
  /// It has gone round a cycle.
  bool HasLooped = false;
  ThreadSet Threads;
  /// The last branch at which it could have gone another way, or null.
  const Step *LastChoice = nullptr;
  /// It has left a loop that it started in, which may be in any iteration.
  bool HasLeftLoop = false;

  bool spansIterations() const { return HasLooped || HasLeftLoop; }
};

class PathVisitor {
public:
  enum Verdict : uint8_t { Continue, EndPath, EndSearch };

  virtual ~PathVisitor();
  /// Steps for which this is false are passed at little cost.
  virtual bool wants(const Step &S) = 0;
  /// Whether \p S is of the kind that ends a path, as a wait does.
  virtual bool mayEnd(const Step &S) { return wants(S); }
  /// Sees a step unless its guard is known to be false.
  virtual Verdict visit(const Step &S, Path &P) = 0;
  /// \p Last is the return or exit, or null at the end of the body.
  virtual Verdict visitExit(const Step *Last, const Path &P) { return EndPath; }
  virtual bool mayFollow(const BasicBlock &From, const BasicBlock &To) {
    return true;
  }
};

class PathSearch {
public:
  enum class Follow : uint8_t {
    /// The threads that execute the start.
    ItsThreads,
    /// Any thread, from the place of the start.
    AnyThread,
  };

  PathSearch(const ControlFlowGraph &Graph, const Dominance &Dom,
             const Definitions &Defs, const Values &Facts, ThreadTrace &Trace);
  ~PathSearch();

  /// Starts just after \p Start.
  void run(const Step &Start, PathVisitor &Visitor,
           Follow Whom = Follow::ItsThreads);

  /// For a visitor: whether a thread, parameters and loaded values were found
  /// that take the path to here, and execute the step that is being visited.
  /// Branches count unless their arms have met again and nothing came of them.
  /// If there is none, the path goes on past a guarded step, whatever the
  /// visitor says. This takes far longer than a step does.
  bool hasWitness();

  /// False if the conditions that lead to \p S contradict each other.
  bool canExecute(const Step &S);

  /// All searches of a function share a budget, which grows with its size.
  /// Once that is spent they find nothing. Trying numbers has a budget of its
  /// own, so a path that needs none is found after many that have no witness.
  bool isExhausted() const { return !StepsLeft || !TriesLeft; }

private:
  /// The search that is running, and the path that it is on.
  struct Progress {
    const Step *Start = nullptr;
    PathVisitor *Visitor = nullptr;
    Follow Whom = Follow::ItsThreads;
    llvm::SmallVector<const BasicBlock *> Blocks;
    /// What might have ended the path but for its guard, with its block's
    /// place.
    llvm::SmallVector<std::pair<const Step *, unsigned>> Skipped;
    /// What the visitor sees. The step is null at an exit.
    const Step *Visited = nullptr;
    const Path *End = nullptr;
    bool LacksWitness = false;
  };

  bool assumeReached(const Step &S);
  PathVisitor::Verdict visitSteps(llvm::ArrayRef<Step> Steps, Path &P,
                                  PathVisitor &Visitor);
  bool follow(const BasicBlock &From, unsigned Successor, Path &P,
              PathVisitor &Visitor);
  bool dependsOnCounter(const Definition *Def, unsigned Depth = 16);
  bool isLoopTest(const BasicBlock &B) const;
  bool leadsToEnd(const BasicBlock &From, const BasicBlock &To,
                  PathVisitor &Visitor, bool IfUnsure = false);
  bool needsUnknownIteration(const BasicBlock &From, unsigned Successor,
                             const Path &P, PathVisitor &Visitor);

  const Dominance &Dom;
  const Definitions &Defs;
  const Values &Facts;
  ThreadTrace &Trace;
  std::unique_ptr<PathConditions> Conditions;
  size_t StepsLeft, TriesLeft;
  Progress Now;
  /// The header of the innermost loop that the search started in, or null.
  const BasicBlock *Around = nullptr;
  /// Counts the edges and steps that a path was kept from.
  size_t NumRefusals = 0;
  llvm::DenseMap<const Definition *, bool> OnCounter;
  /// The block whose test of a counter leads to the start, or null.
  const BasicBlock *CounterTest = nullptr;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_PATHSEARCH_H
