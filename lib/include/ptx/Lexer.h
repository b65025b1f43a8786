//===- Lexer.h - PTX tokens -------------------------------------*- C++ -*-===//
//
// AsmLexer misreads much of PTX (0f3F800000, ::, %r1, 42U) and is slow, so PTX
// has its own. A lexer is a position in a buffer: copy it to look ahead.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LEXER_H
#define PTX_LEXER_H

#include "ptx/Diagnostic.h"
#include <cstdint>

namespace ptx {

struct Token {
  enum TokenKind : uint8_t {
    Eof,
    /// Text that is no token; Lexer::diagnose says why.
    Invalid,
    Identifier,
    /// A directive, modifier or selector: `.reg`, `.shared::cta`, `.x`.
    DotWord,
    Integer,
    /// Written 0f and eight digits.
    Single,
    Double,
    String,
    Underscore,
    // Punctuation.
    Comma,
    Semicolon,
    Colon,
    LParen,
    RParen,
    LSquare,
    RSquare,
    LBrace,
    RBrace,
    At,
    Question,
    // Operators, to the end.
    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    Tilde,
    Caret,
    Amp,
    AmpAmp,
    Pipe,
    PipePipe,
    Exclaim,
    ExclaimEqual,
    Equal,
    EqualEqual,
    Less,
    LessEqual,
    LessLess,
    Greater,
    GreaterEqual,
    GreaterGreater,
  };

  const char *Begin = nullptr;
  const char *End = nullptr;
  /// An integer, a float's encoding, or the lexer's code for what is invalid.
  uint64_t Value = 0;
  TokenKind Kind = Eof;
  /// Of an integer: it has a U, or is 2^63 or more.
  bool IsUnsigned = false;

  bool is(TokenKind K) const { return Kind == K; }
  bool isOperator() const { return Kind >= Plus; }
  bool isPunctuation() const { return Kind >= Comma && !isOperator(); }
  llvm::StringRef text() const { return {Begin, size_t(End - Begin)}; }
  llvm::SMRange range() const { return rangeOf(text()); }
};

/// "identifier", "comma" and so on.
llvm::StringRef getKindName(Token::TokenKind Kind);

class Lexer {
public:
  /// \p Buffer must be followed by a NUL. The first token is read at once.
  explicit Lexer(llvm::StringRef Buffer);

  const Token &tok() const { return Tok; }
  bool is(Token::TokenKind K) const { return Tok.Kind == K; }

  /// Whether the current token is the name or DotWord \p Word.
  bool isWord(llvm::StringRef Word) const { return Tok.text() == Word; }
  bool consumeWord(llvm::StringRef Word) {
    return isWord(Word) && consume(Tok.Kind);
  }

  /// Moves to the next token.
  void lex() { lexAt(Tok.End); }

  /// Moves to the token that follows \p Position.
  void lexAt(const char *Position);

  bool consume(Token::TokenKind K) {
    if (!is(K))
      return false;
    lex();
    return true;
  }

  Token peek() const {
    Lexer Copy = *this;
    Copy.lex();
    return Copy.Tok;
  }

  /// Moves past the current token and all DotWords that follow it with no space
  /// between, and returns them as one text.
  llvm::StringRef takeDottedName();

  /// Where the token before the current one ended.
  const char *getPreviousEnd() const { return PreviousEnd; }
  /// Whether a line ends between the previous token and the current one.
  bool isFirstOnLine() const {
    return llvm::StringRef(PreviousEnd, Tok.Begin - PreviousEnd).contains('\n');
  }
  /// The text from \p Begin to the end of the previous token.
  llvm::StringRef textFrom(const char *Begin) const {
    return {Begin, size_t(PreviousEnd - Begin)};
  }

  /// Reports what is wrong with \p T, which is Invalid.
  static void diagnose(const Token &T, DiagnosticEngine &Diags);
  /// The same where `#2` is rather meant for a number than for a line marker.
  static void diagnoseInStatement(const Token &T, DiagnosticEngine &Diags);

private:
  void lexRare(const char *P);
  void lexNumber(const char *P);
  void lexRareNumber(const char *P);

  Token Tok;
  const char *PreviousEnd;
  const char *BufferEnd;
};

} // namespace ptx

#endif // PTX_LEXER_H
