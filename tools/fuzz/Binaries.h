//===- Binaries.h - Fuzzing the reader of binaries --------------*- C++ -*-===//
//
// What must hold for any bytes given to ptx/Binary.h, and changes that probe
// the sizes and offsets in a container's headers.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_FUZZ_BINARIES_H
#define PTX_TOOLS_FUZZ_BINARIES_H

#include "Properties.h"
#include <random>
#include <string>

namespace ptx {

/// \p Bytes are accepted if they have modules, and each can be read.
Outcome checkBinaryProperties(llvm::StringRef Bytes);

std::string mutateBinary(llvm::StringRef Bytes, std::mt19937 &Random);

} // namespace ptx

#endif // PTX_TOOLS_FUZZ_BINARIES_H
