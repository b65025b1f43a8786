//===- FormatToken.h - What the formatter lays out --------------*- C++ -*-===//
//
// Tokens, comments among them, and the statements that they make up. The layout
// is no more than the line ends and spaces that each token has before it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_FORMAT_FORMATTOKEN_H
#define PTX_LIB_FORMAT_FORMATTOKEN_H

#include "ptx/Lexer.h"

namespace ptx::layout {

static_assert(Token::GreaterGreater < 64, "a set of kinds is one word");

struct FormatToken {
  enum TokenRole : uint8_t {
    Code,
    Comment,
    /// A line marker, or a line for the C preprocessor.
    HashLine,
  };

  const char *Begin;
  uint32_t Size;
  /// The line ends before it: first the input's, and then the output's.
  uint32_t Newlines;
  /// The spaces after those.
  uint32_t Spaces;
  /// Where it would start if its statement were on one line, less the indent.
  uint32_t Offset;
  /// Invalid unless it is Code. A name includes the dotted words that touch it.
  Token::TokenKind Kind;
  TokenRole Role;
  /// In the input, no code precedes it on its line.
  bool StartsLine;
  /// Something depends on which line it is on, so Newlines must not change.
  bool IsPinned;
  /// A comment that goes on with the one at the end of the line above.
  bool ContinuesComment;

  bool is(Token::TokenKind K) const { return Kind == K; }
  template <typename... Kinds> bool isOneOf(Kinds... Ks) const {
    return ((uint64_t(1) << Ks) | ...) >> Kind & 1;
  }
  bool isCode() const { return Role == Code; }
  bool isOpener() const {
    return isOneOf(Token::LParen, Token::LSquare, Token::LBrace);
  }
  bool isCloser() const {
    return isOneOf(Token::RParen, Token::RSquare, Token::RBrace);
  }
  bool isNumber() const {
    return isOneOf(Token::Integer, Token::Single, Token::Double);
  }
  bool isName() const { return isOneOf(Token::Identifier, Token::Underscore); }
  bool endsOperand() const {
    return isName() || isNumber() || isCloser() || is(Token::String);
  }
  bool endsWithDotWord() const {
    return is(Token::DotWord) ||
           (is(Token::Identifier) && text().contains('.'));
  }
  bool spansLines() const {
    return is(Token::Invalid) &&
           text().find_first_of("\r\n") != llvm::StringRef::npos;
  }
  /// Whether the input has nothing between this and \p Next.
  bool touches(const FormatToken &Next) const { return end() == Next.Begin; }

  const char *end() const { return Begin + Size; }
  llvm::StringRef text() const { return {Begin, Size}; }
};

enum class StatementKind : uint8_t {
  /// A comment or a HashLine that starts its line.
  Comment,
  OpenBrace,
  CloseBrace,
  Label,
  Instruction,
  /// Any directive that ends with a semicolon, but for the next two.
  Declaration,
  /// Up to the end of its parameters.
  Function,
  Prototype,
  /// One that needs no semicolon: `.loc`, `.maxntid`.
  LineDirective,
  /// A line of a section.
  Data,
  /// A semicolon that ends nothing.
  Empty,
  EndOfFile,
};

/// What gets a line of its own. The indices are into the reader's tokens.
struct Statement {
  size_t Begin = 0;
  /// The first operand, or the name that is declared; 0 if there is none. What
  /// precedes it is the head.
  size_t Body = 0;
  /// Comments can follow, from CodeEnd to End.
  size_t CodeEnd = 0;
  size_t End = 0;
  /// The number of braces that are open around it.
  unsigned Depth = 0;
  StatementKind Kind = StatementKind::Instruction;
  /// It has something before it on its line, even in the output.
  bool SharesLine = false;
  /// Its lines are neither joined nor wrapped.
  bool KeepsLines = false;
  /// Besides, tokens touch in the output just if they do in the input.
  bool IsMalformed = false;

  bool is(StatementKind K) const { return Kind == K; }
};

} // namespace ptx::layout

#endif // PTX_LIB_FORMAT_FORMATTOKEN_H
