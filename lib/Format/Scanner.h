//===- Scanner.h - Tokens and comments --------------------------*- C++ -*-===//
//
// The lexer's tokens, and what it skips between them other than white space.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_FORMAT_SCANNER_H
#define PTX_LIB_FORMAT_SCANNER_H

#include "FormatToken.h"
#include "llvm/ADT/ArrayRef.h"

namespace ptx::layout {

class Scanner {
public:
  /// \p Text must end at its first NUL. \p LineEnd is the last byte of a line.
  Scanner(llvm::StringRef Text, char LineEnd);

  /// Overwrites \p Tokens. Gives Eof for ever after the last.
  void scan(llvm::MutableArrayRef<FormatToken> Tokens);

private:
  const char *scanGap(FormatToken &Tok);
  const char *scanInvalid(FormatToken &Tok);
  const char *scanSource();
  const char *scanRare(FormatToken &Tok);
  llvm::StringRef findNoLintLines(const char *From) const;
  llvm::StringRef textFrom(const char *Begin) const {
    return {Begin, size_t(Text.end() - Begin)};
  }

  llvm::StringRef Text;
  char LineEnd;
  Lexer Lex;
  /// The end of the last token.
  const char *Position;
  /// The first lines with a NOLINT that do not end before Position.
  llvm::StringRef NoLintLines;
  Token::TokenKind LastCode = Token::Eof;
  bool AtLineStart = true;
  bool AfterLineMarker = false;
  /// The last token lacks its end, so a final line end would become part of it.
  bool IsUnterminated = false;
};

} // namespace ptx::layout

#endif // PTX_LIB_FORMAT_SCANNER_H
