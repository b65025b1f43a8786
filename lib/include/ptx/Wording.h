//===- Wording.h - The user's words in a message ----------------*- C++ -*-===//
//
// Quotes what was written, and guesses what was meant.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_WORDING_H
#define PTX_WORDING_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace ptx {

/// \p Text in quotes for a message: shortened if it is long, with white space
/// folded and unprintable bytes escaped.
std::string quote(llvm::StringRef Text);

/// \p Text, safe to show on a terminal: each byte that is not part of a
/// printable UTF-8 character is spelt as in `<1B>`. So are tabs and newlines.
std::string makePrintable(llvm::StringRef Text);

/// The candidate that \p Word is most likely a misspelling of, or "".
llvm::StringRef suggest(llvm::StringRef Word,
                        llvm::ArrayRef<llvm::StringRef> Candidates);

} // namespace ptx

#endif // PTX_WORDING_H
