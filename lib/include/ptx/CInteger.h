//===- CInteger.h - Integers as C's strtol reads them -----------*- C++ -*-===//
//
// ptxas reads the numbers in its options and in some pragmas with strtol, and
// not as PTX's literals.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CINTEGER_H
#define PTX_CINTEGER_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace ptx {

/// All of \p Text must be a decimal, octal or hexadecimal number, which may
/// have a sign. One that is too large saturates.
std::optional<int64_t> readCInteger(llvm::StringRef Text);

} // namespace ptx

#endif // PTX_CINTEGER_H
