//===- Format.h - Laying out PTX text ---------------------------*- C++ -*-===//
//
// The formatter of docs/ptx-format.md. It changes white space only, and works
// on tokens, so the text may have errors or be a fragment.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_FORMAT_H
#define PTX_FORMAT_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace ptx {

struct FormatStyle {
  /// A greater IndentWidth counts as this.
  static constexpr unsigned MaxIndentWidth = 16;

  /// The spaces for each level of scope.
  unsigned IndentWidth = 4;
  /// Longer statements are wrapped; 0 for none.
  unsigned ColumnLimit = 100;
};

/// White space that is to take the place of other white space. Either can be
/// empty. It never parts a CR from its LF.
struct Replacement {
  /// In bytes.
  size_t Offset = 0;
  size_t Length = 0;
  std::string Text;
};

/// Fails if \p Text is binary, UTF-16 or too large. The functions below leave
/// such input as it is.
llvm::Error checkFormattable(llvm::StringRef Text);

std::string format(llvm::StringRef Text, const FormatStyle &Style = {});

/// The edits that turn \p Text into format(Text), in order and without overlap.
/// The end of one line and the indent of the next are separate edits, so those
/// of some lines can be applied without the rest.
std::vector<Replacement> getReplacements(llvm::StringRef Text,
                                         const FormatStyle &Style = {});

// These two neither store their result nor copy \p Text, which must be followed
// by a NUL, as that of a MemoryBuffer or a std::string is.

void format(llvm::StringRef Text, const FormatStyle &Style,
            llvm::raw_ostream &OS);

void forEachReplacement(
    llvm::StringRef Text, const FormatStyle &Style,
    llvm::function_ref<void(size_t Offset, size_t Length, llvm::StringRef Text)>
        Visit);

} // namespace ptx

#endif // PTX_FORMAT_H
