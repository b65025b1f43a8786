//===- Gaps.h - What the lexer skips ----------------------------*- C++ -*-===//
//
// The parser sees no comments and no line markers. Those who need them find
// them again between the tokens, so that an ordinary parse pays nothing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_LEXER_GAPS_H
#define PTX_LIB_LEXER_GAPS_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace ptx {

enum class Skipped { Comment, LineMarker };

/// Visits the inside of each comment of \p Text, and what follows the `#` of
/// each line marker. \p Text must be followed by a NUL.
void forEachSkipped(llvm::StringRef Text,
                    llvm::function_ref<void(Skipped, llvm::StringRef)> Visit);

} // namespace ptx

#endif // PTX_LIB_LEXER_GAPS_H
