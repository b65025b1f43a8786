//===- AsmPaths.h - Paths through an asm statement --------------*- C++ -*-===//
//
// Follows a value from one step until it is overwritten. A path remembers the
// first guard that it depends on, so
//
//   @p ld.u32 %0, [%1];  @p add.u32 %0, %0, 1;  @!p mov.u32 %0, 0;
//
// has no path on which the old %0 is read or survives. How two predicates are
// related is not known, so a path that would depend on a second is dropped:
// some paths are missed, but none is found that contradicts itself.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_ASMPATHS_H
#define PTX_LIB_INLINEASM_ASMPATHS_H

#include "AsmCode.h"

namespace ptx {

struct ValueFate {
  /// The first step that can read the value, or null.
  const AsmStep *Reader = nullptr;
  /// It can last until the end of the statement.
  bool Survives = false;
  /// The predicate that one such path depends on, if any.
  RegisterId Condition;
};

using StepTest = llvm::function_ref<bool(const AsmStep &)>;

/// The fate of the value that a register has after \p Writer, or at the start
/// if that is null. \p Reads and \p Writes say which steps use the register.
ValueFate followValue(const AsmCode &Code, const AsmStep *Writer,
                      StepTest Reads, StepTest Writes);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_ASMPATHS_H
