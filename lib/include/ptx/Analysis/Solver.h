//===- Solver.h - Dataflow over definitions ---------------------*- C++ -*-===//
//
// An analysis keeps one fact for each definition, and says how to bring one up
// to date with its inputs. The solver repeats that until nothing changes, so
// each fact must change only a few times.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_SOLVER_H
#define PTX_ANALYSIS_SOLVER_H

#include "ptx/Analysis/Definitions.h"
#include "llvm/ADT/BitVector.h"

namespace ptx {
namespace analysis {

class Solver {
public:
  explicit Solver(const Definitions &Defs)
      : Defs(Defs), Pending(Defs.all().size(), true) {}

  /// \p Update returns whether the fact changed. It sees every definition, and
  /// each after its inputs, but for those of a merge that close a cycle.
  void run(llvm::function_ref<bool(const Definition &)> Update);

  /// For a fact that depends on more than its inputs.
  void revisit(const Definition &Def) { Pending.set(Def.Number); }

private:
  const Definitions &Defs;
  llvm::BitVector Pending;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_SOLVER_H
