//===- Footprints.h - Accesses that overlap ---------------------*- C++ -*-===//
//
// Shows that two accesses touch the same memory, from the address that each
// thread gives. Two that are not shown to overlap may do so all the same. An
// access of unknown size counts with its first byte.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_FOOTPRINTS_H
#define PTX_ANALYSIS_FOOTPRINTS_H

#include "ptx/Analysis/ThreadTrace.h"
#include <map>

namespace ptx {
namespace analysis {

/// One of the accesses of a step.
struct StepAccess {
  const Step *By;
  const MemoryAccess *Access;

  const MemoryAccess *operator->() const { return Access; }
};

class Footprints {
public:
  Footprints(const Dominance &Dom, const Definitions &Defs, const Values &Facts,
             ThreadTrace &Always)
      : Dom(Dom), Defs(Defs), Facts(Facts), Always(Always) {}

  /// From its facts or else its address. Shared stands for SharedCluster too.
  MemorySpace getSpace(StepAccess A) const;
  /// The variable that it is in, or null if that is not known.
  const Variable *getBase(StepAccess A);

  /// Whether \p A and a later \p B overlap. Unless the path between them
  /// spans iterations, their first iterations are compared too.
  bool overlap(StepAccess A, StepAccess B, bool SpansIterations);

private:
  struct Footprint {
    const Variable *Base = nullptr;
    const Definition *Opaque = nullptr;
    /// Sorted and apart. Each has its first byte and its end.
    llvm::SmallVector<std::pair<int64_t, int64_t>, 1> Ranges;
  };

  const Footprint &get(StepAccess A, ThreadTrace &Trace);
  /// Whether \p A touches every byte of the variable that \p B is in.
  bool coversBaseOf(StepAccess A, StepAccess B);

  const Dominance &Dom;
  const Definitions &Defs;
  const Values &Facts;
  ThreadTrace &Always;
  std::unique_ptr<ThreadTrace> First;
  std::map<std::tuple<const Step *, const MemoryAccess *, const ThreadTrace *>,
           Footprint>
      Cache;
};

/// The threads of \p Executing that give \p Access an address.
ThreadSet getAddressing(const MemoryAccess &Access, ThreadSet Executing);

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_FOOTPRINTS_H
