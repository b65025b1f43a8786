//===- FunctionAnalyses.h - All in one --------------------------*- C++ -*-===//
//
// Runs each analysis of one function when it is first asked for, with those
// that it needs. docs/analysis.md has examples. One thread at a time may use
// it, and editing the function invalidates it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_FUNCTIONANALYSES_H
#define PTX_ANALYSIS_FUNCTIONANALYSES_H

#include "ptx/Analysis/Footprints.h"
#include "ptx/Analysis/Liveness.h"
#include "ptx/Analysis/PathSearch.h"
#include "ptx/Analysis/Uniformity.h"

namespace ptx {
namespace analysis {

class FunctionAnalyses {
public:
  explicit FunctionAnalyses(const FunctionDefinition &F);
  ~FunctionAnalyses();

  const ControlFlowGraph &getGraph() const { return Graph; }
  const Dominance &getDominance();
  const Definitions &getDefinitions();
  const Liveness &getLiveness();
  const BlockShape &getShape();
  const Values &getValues();
  ThreadTrace &getTrace();
  const Uniformity &getUniformity();
  Footprints &getFootprints();
  PathSearch &getPaths();

  /// The value of an operand that \p S reads, or of the address in it.
  Value getValue(const Step &S, OperandIndex Index) {
    return getValues().get(getDefinitions().read(S, Index));
  }
  bool hasExhaustedPaths() const { return Paths && Paths->isExhausted(); }

private:
  ControlFlowGraph Graph;
  std::optional<Dominance> Dom;
  std::optional<Definitions> Defs;
  std::optional<Liveness> Live;
  std::optional<BlockShape> Shape;
  std::optional<Values> Facts;
  std::optional<ThreadTrace> Trace;
  std::optional<Uniformity> Uniform;
  std::optional<Footprints> Memory;
  std::optional<PathSearch> Paths;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_FUNCTIONANALYSES_H
