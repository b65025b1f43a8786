//===- Uniformity.h - Which threads agree -----------------------*- C++ -*-===//
//
// For each definition, the widest set of threads that surely hold the same
// value when they are at the same step. It errs towards Lane: in particular,
// whatever is merged under a condition varies as much as the condition.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_UNIFORMITY_H
#define PTX_ANALYSIS_UNIFORMITY_H

#include "ptx/Analysis/ThreadTrace.h"

namespace ptx {
namespace analysis {

class Solver;

/// What a value can change with, within one CTA.
enum class Variation : uint8_t { None, Warp, Lane };

class Uniformity {
public:
  Uniformity(const ControlFlowGraph &Graph, const Dominance &Dom,
             const Definitions &Defs, ThreadTrace &Trace);

  Variation get(const Definition &Def) const { return OfValue[Def.Number]; }
  Variation get(const Source &From) const;
  /// Of what a branch goes by, or of the guard of any other step.
  Variation getCondition(const Step &S) const;
  /// The greatest of the branches that control \p B, at any distance.
  Variation getControl(const BasicBlock &B) const {
    return OfControl[B.getNumber()];
  }

  /// A branch or guard on the way to \p S that may differ between lanes, and
  /// that the trace does not know. If there is none, the lanes that the trace
  /// has executing \p S in one warp do so together or not at all.
  const Step *findUnknownSplit(const Step &S) const;

  /// The step that brings in what makes \p Def vary, or null.
  const Step *findCause(const Definition &Def) const;

private:
  Variation compute(const Definition &Def) const;
  Variation computeResult(const Definition &Def) const;
  bool isSameInWarps(const Definition &Def) const;
  void raiseControl(const BasicBlock &Branch, Solver &Solve);
  bool isUnknownSplit(const Step &S) const;

  const Dominance &Dom;
  const Definitions &Defs;
  ThreadTrace &Trace;
  std::vector<Variation> OfValue, OfControl;
  /// By block: the greatest control of its predecessors.
  std::vector<Variation> OfWaysIn;
  std::vector<const Step *> UnknownSplits;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_UNIFORMITY_H
