//===- LineLexer.h - The tokens of one line ---------------------*- C++ -*-===//
//
// A listing has PTX's tokens, but its statements end with their lines.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_DECUDA_LINELEXER_H
#define PTX_LIB_DECUDA_LINELEXER_H

#include "ptx/Decuda.h"
#include "ptx/Lexer.h"

namespace ptx::decuda {

/// As in MC, a function that returns bool returns true after an error.
class LineLexer {
public:
  LineLexer(llvm::StringRef Buffer, DiagnosticEngine &Diags)
      : Diags(Diags), Lex(Buffer) {}

  /// \p Text is a part of the buffer, with no comment or line break.
  void startLine(llvm::StringRef Text) {
    LineEnd = Text.end();
    Lex.lexAt(Text.begin());
  }

  const Token &tok() const { return Lex.tok(); }
  bool atEnd() const { return tok().Begin >= LineEnd; }
  bool is(Token::TokenKind K) const { return !atEnd() && Lex.is(K); }
  bool consume(Token::TokenKind K) { return !atEnd() && Lex.consume(K); }
  llvm::StringRef textFrom(const char *Begin) const {
    return Lex.textFrom(Begin);
  }

  /// The rest of the line.
  llvm::StringRef rest() const {
    return {tok().Begin, atEnd() ? 0 : size_t(LineEnd - tok().Begin)};
  }
  /// Moves past \p Text, with which rest() starts.
  llvm::StringRef take(llvm::StringRef Text) {
    Lex.lexAt(Text.end());
    return Text;
  }
  llvm::StringRef takeToken() { return take(tok().text()); }
  llvm::StringRef takeDottedName() { return Lex.takeDottedName(); }

  bool expected(const llvm::Twine &What);
  bool expect(Token::TokenKind K, const llvm::Twine &What) {
    return !consume(K) && expected(What);
  }
  bool expectEnd() { return !atEnd() && expected("the end of the line"); }

  /// An integer or a decimal float, which may have a minus sign.
  bool parseNumber(Number &N);
  /// An integer with no sign.
  bool parseCount(Number &N);

  DiagnosticEngine &Diags;

private:
  Lexer Lex;
  const char *LineEnd = nullptr;
};

} // namespace ptx::decuda

#endif // PTX_LIB_DECUDA_LINELEXER_H
