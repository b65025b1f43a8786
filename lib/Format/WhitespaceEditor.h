//===- WhitespaceEditor.h - From a layout to edits --------------*- C++ -*-===//
//
// Compares the white space that each token is to have with what it has.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_FORMAT_WHITESPACEEDITOR_H
#define PTX_LIB_FORMAT_WHITESPACEEDITOR_H

#include "FormatToken.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>

namespace ptx::layout {

class WhitespaceEditor {
public:
  /// Is given a part of the text, and what replaces it.
  using Callback = llvm::function_ref<void(llvm::StringRef, llvm::StringRef)>;

  WhitespaceEditor(llvm::StringRef Text, Callback Replace);

  /// The last byte of each line.
  char getLineEnd() const { return Newline.back(); }

  /// \p Tokens follow those of the last call.
  void edit(llvm::ArrayRef<FormatToken> Tokens);

private:
  llvm::StringRef editLineEnds(llvm::StringRef Gap, unsigned Count);
  void setSpaces(llvm::StringRef Old, size_t Count);
  void shiftComment(const FormatToken &Comment, llvm::StringRef OldIndent);

  Callback Replace;
  /// How the first line ends, and so each new one.
  llvm::StringRef Newline;
  const char *TextBegin;
  /// The end of the last token.
  const char *Position;
  std::string Blanks;
};

} // namespace ptx::layout

#endif // PTX_LIB_FORMAT_WHITESPACEEDITOR_H
