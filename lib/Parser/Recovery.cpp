//===- Recovery.cpp - Going on after an error -----------------------------===//
//
// Finds where the next statement starts, so that one mistake gives one error.
// Each routine moves past at least one token of the statement.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"

using namespace llvm;
using namespace ptx;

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
void Parser::skipStatement(const char *Start) {
  if (P.MissingSemicolon > Start)
    return Toks.lexAt(P.MissingSemicolon);

  const char *ErrorAt = Toks.tok().Begin;
  unsigned Braces = 0, Parens = 0;
  Token::TokenKind Previous = Token::Comma;
  for (Toks.lexAt(Start); !Toks.is(Token::Eof); Toks.lex()) {
    if (Toks.consume(Token::Semicolon))
      return;
    bool MayStop = Toks.is(Token::RBrace)
                       ? Toks.tok().Begin != Start
                       : Toks.tok().Begin >= ErrorAt && !Parens &&
                             canEndStatement(Previous) && Toks.isFirstOnLine();
    if (MayStop && !Braces && P.atNewStatement())
      return;
    Previous = Toks.tok().Kind;
    Braces +=
        (Previous == Token::LBrace) - (Previous == Token::RBrace && Braces);
    Parens +=
        (Previous == Token::LParen) - (Previous == Token::RParen && Parens);
  }
}

/// For the directives that have no ';'.
void Parser::skipLine(const char *Start) {
  if (Toks.tok().Begin == Start)
    Toks.lex();
  while (!Toks.is(Token::Eof) && !Toks.is(Token::RBrace) &&
         !Toks.isFirstOnLine())
    Toks.lex();
}

void Parser::declareInvalid(StringRef Name, bool IsRange) {
  if (!IsRange && P.Symbols.lookup(Name))
    return;
  auto &Var = P.Symbols.create<Variable>(getLifetime());
  Var.Name = Name;
  Var.Range = rangeOf(Name);
  Var.Space = StateSpace::Reg;
  Var.ElementType = Type::B32;
  Var.IsInvalid = true;
  Var.IsRange = IsRange;
  Var.RangeSize = IsRange ? UINT32_MAX : 0;
  P.Symbols.declare(Var);
}

/// Skips what may have been a declaration, and declares its names as invalid so
/// that their uses draw no more errors.
void Parser::skipDeclaration(const char *Start) {
  ptx::Lexer Scan = Toks;
  Scan.lexAt(Start);
  bool IsSection =
      Scan.isWord(".section") || Scan.isWord(".nv_intermediate_source_section");
  if (Scan.is(Token::DotWord) && Scan.peek().is(Token::Colon))
    return Toks.lexAt(Scan.peek().End);
  if (!inBody() && Scan.is(Token::LBrace))
    Toks = Scan;
  else
    skipStatement(Start);

  bool WantsName = Scan.is(Token::DotWord);
  for (unsigned Depth = 0; Scan.tok().Begin < Toks.tok().Begin; Scan.lex()) {
    if (Scan.is(Token::LParen) || Scan.is(Token::LBrace)) {
      ++Depth;
    } else if (Scan.is(Token::RParen) || Scan.is(Token::RBrace)) {
      Depth -= Depth != 0;
    } else if (!Depth && Scan.is(Token::Comma)) {
      WantsName = *Start == '.';
    } else if (!Depth && WantsName && Scan.is(Token::Identifier)) {
      declareInvalid(Scan.tok().text(), Scan.peek().is(Token::Less));
      WantsName = false;
    }
  }

  // Braces that follow belong to it, unless they can be a block.
  if (inBody() && !IsSection)
    return;
  for (unsigned Depth = 0;
       (Depth || Toks.is(Token::LBrace)) && !Toks.is(Token::Eof); Toks.lex())
    Depth += Toks.is(Token::LBrace) - Toks.is(Token::RBrace);
}
