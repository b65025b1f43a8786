//===- Liveness.h - Live registers ------------------------------*- C++ -*-===//
//
// A register is live where some path leads to a read of what it holds. This
// takes time and memory for each block of each live range.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_LIVENESS_H
#define PTX_ANALYSIS_LIVENESS_H

#include "ptx/Analysis/Definitions.h"

namespace ptx {
namespace analysis {

/// How much is live at once. ptxas's count differs, since it optimises.
struct RegisterPressure {
  /// Of 32 bits. A narrower register takes a whole one.
  unsigned Words = 0;
  unsigned Predicates = 0;
};

class Liveness {
public:
  Liveness(const ControlFlowGraph &Graph, const Definitions &Defs);

  /// Before the first step of \p B, and after its last. A register that holds
  /// only its initial value is live only if it is a parameter.
  Definitions::List getLiveIn(const BasicBlock &B) const {
    return In[B.getNumber()];
  }
  Definitions::List getLiveOut(const BasicBlock &B) const {
    return Out[B.getNumber()];
  }

  /// Just before \p S.
  RegisterPressure getPressure(const Step &S) const { return Before[S.Number]; }
  /// The most of each, which need not be at one step.
  RegisterPressure getPeak() const;

private:
  using Uses = llvm::ArrayRef<const BasicBlock *>;
  void addRange(const Definition &Def, Uses AtStart, Uses AtEnd);
  void measure(const BasicBlock &B, const Definitions &Defs);

  std::vector<llvm::SmallVector<const Definition *, 0>> In, Out;
  std::vector<RegisterPressure> Before;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_LIVENESS_H
