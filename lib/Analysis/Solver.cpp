//===- Solver.cpp - Dataflow over definitions -----------------------------===//
//
// Sweeps in the order of the blocks, so that all loops advance in each sweep.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Solver.h"

using namespace llvm;
using namespace ptx::analysis;

void Solver::run(function_ref<bool(const Definition &)> Update) {
  for (int Next = Pending.find_first(); Next >= 0;) {
    Pending.reset(Next);
    const Definition &Def = *Defs.all()[Next];
    if (Update(Def))
      for (const Definition *User : Def.Users)
        Pending.set(User->Number,
                    User->Number +
                        (User->By ? Defs.getResults(*User->By).size() : 1));
    Next = Pending.find_next(Next);
    if (Next < 0)
      Next = Pending.find_first();
  }
}
