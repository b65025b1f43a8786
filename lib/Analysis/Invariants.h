//===- Invariants.h - Values fixed in a thread ------------------*- C++ -*-===//
//
// A value that follows from constants, a kernel's parameters and the special
// registers that never change is the same wherever a thread computes it.
// Compilers compute such a value again to save a register.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_INVARIANTS_H
#define PTX_LIB_ANALYSIS_INVARIANTS_H

#include "ptx/Analysis/Definitions.h"
#include "llvm/ADT/DenseMap.h"
#include <map>

namespace ptx {
namespace analysis {

class Invariants {
public:
  explicit Invariants(const Definitions &Defs) : Defs(Defs) {}

  bool contains(const Definition &Def) { return find(Def, MaxDepth); }
  /// One definition for all invariants that are computed alike. Any other
  /// leads itself.
  const Definition &getLeader(const Definition &Def) {
    const Definition *Leader = find(Def, MaxDepth);
    return Leader ? *Leader : Def;
  }

private:
  static constexpr unsigned MaxDepth = 16;
  /// The operation and its inputs, as numbers.
  using Recipe = llvm::SmallVector<uint64_t, 16>;

  const Definition *find(const Definition &Def, unsigned Depth);
  bool describe(const Definition &Def, unsigned Depth, Recipe &R);

  const Definitions &Defs;
  /// Null for what is no invariant.
  llvm::DenseMap<const Definition *, const Definition *> Leaders;
  std::map<Recipe, const Definition *> ByRecipe;
};

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_INVARIANTS_H
