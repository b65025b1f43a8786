//===- LocationCookie.h - A line of asm in the source -----------*- C++ -*-===//
//
// Clang finds the source position of an inline asm diagnostic from a number
// that it put in the call's `!srcloc`, which LLVM calls a cookie.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_LOCATIONCOOKIE_H
#define PTX_LIB_INLINEASM_LOCATIONCOOKIE_H

#include <cstddef>
#include <cstdint>

namespace llvm {
class CallBase;
} // namespace llvm

namespace ptx {

/// A cookie on the source line that has line \p Line of the template of
/// \p Call, counted from 0. Returns 0 if the call has none.
uint64_t getLocationCookie(const llvm::CallBase &Call, size_t Line);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_LOCATIONCOOKIE_H
