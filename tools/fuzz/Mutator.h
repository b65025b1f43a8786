//===- Mutator.h - Changes to a text, by its tokens -------------*- C++ -*-===//
//
// Byte-level changes rarely get past the lexer. These keep most of an input
// valid.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_FUZZ_MUTATOR_H
#define PTX_TOOLS_FUZZ_MUTATOR_H

#include "llvm/ADT/StringRef.h"
#include <random>
#include <string>

namespace ptx {

/// \p Text with one token, or one run of lines, dropped, repeated or replaced.
std::string mutate(llvm::StringRef Text, std::mt19937 &Random);

} // namespace ptx

#endif // PTX_TOOLS_FUZZ_MUTATOR_H
