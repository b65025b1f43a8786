//===- Recovery.cpp - Going on after an error -----------------------------===//
//
// Finds where the next statement starts, so that one mistake gives one error.
// Each routine moves past at least one token of the statement.
//
//===----------------------------------------------------------------------===//

#include "TokenReader.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

bool TokenReader::atNewStatement() const {
  switch (Lex.tok().Kind) {
  case Token::Eof:
    return true;
  case Token::RBrace: {
    Token Next = Lex.peek();
    return !Next.is(Token::Comma) && !Next.is(Token::Semicolon);
  }
  case Token::LBrace:
  case Token::At:
    return Lex.isFirstOnLine();
  case Token::DotWord:
    return Lex.isFirstOnLine() && getDirective() != Directive::Unknown;
  case Token::Identifier:
    break;
  default:
    return false;
  }
  // A label, or an opcode. On the same line, only one with a modifier will do.
  if (Lex.peek().is(Token::Colon))
    return Lex.isFirstOnLine();
  if (!Lex.isFirstOnLine() && *Lex.tok().End != '.')
    return false;
  StringRef Word = Lex.tok().text();
  const MnemonicInfo *First = partition_point(
      Tables.Mnemonics, [&](const MnemonicInfo &M) { return M.Name < Word; });
  return First != Tables.Mnemonics.end() &&
         StringRef(First->Name).split('.').first == Word;
}

/// Whether a statement could end with a token of this kind.
static bool canEndStatement(Token::TokenKind Kind) {
  switch (Kind) {
  case Token::Comma:
  case Token::LParen:
  case Token::LSquare:
  case Token::LBrace:
  case Token::Equal:
    return false;
  default:
    return true;
  }
}

/// Skips to the ';', or to what starts a statement on a later line than the
/// error if there is none. A '}' that the statement did not open is kept.
void TokenReader::skipStatement(const char *Start) {
  if (MissingSemicolon > Start)
    return Lex.lexAt(MissingSemicolon);

  const char *ErrorAt = Lex.tok().Begin;
  unsigned Braces = 0, Parens = 0;
  Token::TokenKind Previous = Token::Comma;
  for (Lex.lexAt(Start); !Lex.is(Token::Eof); Lex.lex()) {
    if (Lex.consume(Token::Semicolon))
      return;
    bool MayStop = Lex.is(Token::RBrace)
                       ? Lex.tok().Begin != Start
                       : Lex.tok().Begin >= ErrorAt && !Parens &&
                             canEndStatement(Previous) && Lex.isFirstOnLine();
    if (MayStop && !Braces && atNewStatement())
      return;
    Previous = Lex.tok().Kind;
    Braces +=
        (Previous == Token::LBrace) - (Previous == Token::RBrace && Braces);
    Parens +=
        (Previous == Token::LParen) - (Previous == Token::RParen && Parens);
  }
}

void TokenReader::skipLine(const char *Start) {
  if (Lex.tok().Begin == Start)
    Lex.lex();
  while (!Lex.is(Token::Eof) && !Lex.is(Token::RBrace) && !Lex.isFirstOnLine())
    Lex.lex();
}

void TokenReader::skipStraySemicolon() {
  SMRange Range = take();
  report(diag::EmptyStatement, Range, "this ';' ends no statement; remove it")
      .fixIt(Range, "");
}

void TokenReader::skipInvalidTokens() {
  Lexer::diagnose(Lex.tok(), Diags);
  do
    Lex.lex();
  while (Lex.is(Token::Invalid) && !Lex.isFirstOnLine());
}
