//===- Properties.h - What must hold for any input --------------*- C++ -*-===//
//
// The checks that the fuzzer and the seeded mutation test share.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_FUZZ_PROPERTIES_H
#define PTX_TOOLS_FUZZ_PROPERTIES_H

#include "llvm/ADT/StringRef.h"

namespace ptx {

struct Outcome {
  bool IsAccepted = false;
  /// The property that does not hold, or empty.
  llvm::StringRef Violation;
};

/// Runs \p Text, which may be any bytes, through each way of parsing it.
Outcome checkProperties(llvm::StringRef Text);

} // namespace ptx

#endif // PTX_TOOLS_FUZZ_PROPERTIES_H
