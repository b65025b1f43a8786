//===- Recovery.cpp - Going on after an error -----------------------------===//
//
// Finds where the next statement starts.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "ParseContext.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

void Recovery::reset() {
  Braces.clear();
  BodyGoesOnTo = NoBodyBefore = DoubtfulHeader = nullptr;
  BracesAreBlamed = false;
  Searched = 0;
}

/// Whether a function starts in the middle of what is being skipped.
bool Recovery::atFunction() {
  if (P.inBody() || !looks::likeFunction(P.Lex))
    return false;
  DoubtfulHeader = P.Lex.tok().Begin;
  return true;
}

/// Skips to the ';', or to what starts a statement on a later line than the
/// error if there is none. A '}' that a block needs is kept.
void Recovery::skipStatement(const char *Start) {
  assert(P.Diags.getNumErrors() && "input is skipped without an error");
  Lexer &Lex = P.Lex;
  if (P.MissingSemicolon > Start)
    return Lex.lexAt(P.MissingSemicolon);

  const char *ErrorAt = Lex.tok().Begin;
  unsigned Depth = 0, Parens = 0;
  auto MayStop = [&] {
    if (Lex.is(Token::RBrace))
      return P.inBody() ? !Depth || Lex.isFirstOnLine()
                        : !Depth && Lex.isFirstOnLine();
    if (Lex.tok().Begin < ErrorAt || !Lex.isFirstOnLine())
      return false;
    // Parameters look like declarations, and a section has labels.
    if (Lex.is(Token::DotWord))
      return !Parens || looks::likeDefinition(Lex);
    return P.inBody() || !Depth;
  };
  Lex.lexAt(Start);
  for (const char *First = Lex.tok().Begin; !Lex.is(Token::Eof); Lex.lex()) {
    if (Lex.consume(Token::Semicolon))
      return;
    if (Lex.tok().Begin != First) {
      if (MayStop() && P.atNewStatement())
        return;
      if (Lex.tok().Begin >= ErrorAt && atFunction())
        return;
    }
    Depth += Lex.is(Token::LBrace) - (Lex.is(Token::RBrace) && Depth);
    Parens += Lex.is(Token::LParen) - (Lex.is(Token::RParen) && Parens);
  }
}

void Recovery::skipLine(const char *Start) {
  assert(P.Diags.getNumErrors() && "input is skipped without an error");
  Lexer &Lex = P.Lex;
  if (Lex.tok().Begin == Start)
    Lex.lex();
  while (!Lex.is(Token::Eof) && !Lex.isFirstOnLine() &&
         !(Lex.is(Token::RBrace) && !P.atSurplusBrace()) && !atFunction())
    Lex.lex();
}

void Recovery::skipStraySemicolon() {
  SMRange Range = P.take();
  Lexer &Lex = P.Lex;
  if (!Lex.isFirstOnLine() && looks::likeOpcode(Lex)) {
    Lexer After = Lex;
    After.takeDottedName();
    if (After.isFirstOnLine() && !After.is(Token::Semicolon)) {
      Lex = After;
      P.report(diag::EmptyStatement, Range,
               "this ';' belongs after the instruction")
          .fixIt(Range, "")
          .fixIt(P.afterPrevious(), ";");
      return;
    }
  }
  if (!Lex.isFirstOnLine() && !Lex.is(Token::Semicolon) && atLeftover())
    P.report(diag::EmptyStatement, Range, "this ';' ends no statement");
  else
    P.report(diag::EmptyStatement, Range,
             "this ';' ends no statement; remove it")
        .fixIt(Range, "");
}

void Recovery::skipInvalidTokens() {
  Lexer::diagnose(P.Lex.tok(), P.Diags);
  do
    P.Lex.lex();
  while (P.Lex.is(Token::Invalid) && !P.Lex.isFirstOnLine());
}

bool Recovery::skipMisorderedGuard() {
  Lexer Lex = P.Lex;
  Token First = Lex.tok();
  if (!P.inBody() || !Lex.consume(Token::Exclaim))
    return false;
  Lex.consume(Token::At);
  if (!P.namesPredicate(Lex.tok().text()))
    return false;
  P.report(diag::ExpectedStatement, First.range(),
           "a guard starts with '@', and its '!' comes after that")
      .fixIt(rangeOf(Lex.textFrom(First.Begin)), "@!");
  skipStatement(First.Begin);
  return true;
}

bool Recovery::atLeftover() {
  const Lexer &Lex = P.Lex;
  // On a line of its own, what may be a statement is given a hearing.
  bool IsFirst = Lex.isFirstOnLine();
  switch (Lex.tok().Kind) {
  case Token::Eof:
    return false;
  case Token::Invalid:
    return !IsFirst;
  case Token::At:
    return !IsFirst && !looks::likeBodyStatement(Lex);
  case Token::LBrace:
    return !looks::likeBlock(Lex);
  case Token::RBrace:
    return Lex.peek().is(Token::Comma) || Lex.peek().is(Token::Semicolon) ||
           (!IsFirst && P.atSurplusBrace());
  case Token::DotWord: {
    Directive D = P.getDirective();
    return !IsFirst &&
           (D == Directive::Unknown || D == Directive::DotAlign ||
            !(getInfo(D).Places & (P.inBody() ? InBody : AtModule)) ||
            *Lex.tok().End == '.');
  }
  case Token::Identifier:
    break;
  default:
    return true;
  }
  if (looks::likeLabel(Lex))
    return false;
  if (looks::likeOpcode(Lex))
    return !IsFirst && !P.inBody();
  if (*Lex.tok().Begin == '%' || P.Actions.Symbols.lookup(Lex.tok().text()))
    return true;
  return IsFirst ? is_contained({Token::Comma, Token::RParen, Token::RSquare},
                                Lex.peek().Kind)
                 : *Lex.tok().End != '.';
}

void Recovery::skipLeftovers() {
  const char *Start = P.Lex.tok().Begin;
  while (atLeftover())
    skipStatement(P.Lex.tok().Begin);
  excuseNames(Start);
}

void Recovery::excuseNames(const char *Start) {
  Lexer Lex = P.Lex;
  Lex.lexAt(Start);
  // An instruction declares nothing.
  if (P.inBody() && looks::likeOpcode(Lex) && *Lex.tok().End == '.')
    return;
  UndeclaredNames &Undeclared = P.Actions.Names.Undeclared;
  Token::TokenKind Previous = Token::Eof;
  for (unsigned Parens = 0; Lex.tok().Begin < P.Lex.tok().Begin;) {
    Token Tok = Lex.tok();
    Lex.lex();
    Lifetime L = Parens ? Lifetime::Function : P.Actions.getLifetime();
    if (Tok.is(Token::Identifier)) {
      Undeclared.excuse(Tok.text(), L);
      // Its last letter may have been meant for the mark that ends the line.
      if (Lex.isFirstOnLine() && Tok.text().size() > 1)
        Undeclared.excuse(Tok.text().drop_back(), L);
    } else if ((Tok.is(Token::Colon) || Tok.is(Token::Less)) &&
               Previous != Token::Identifier) {
      Undeclared.loseName(Lifetime::Function);
    }
    Parens += Tok.is(Token::LParen) - (Tok.is(Token::RParen) && Parens);
    Previous = Tok.Kind;
  }
}

/// Whether the text from \p First to \p End may have been meant for a brace, or
/// holds one that was skipped.
static bool mayHideBrace(Lexer First, const char *End) {
  Lexer Lex = First;
  Lex.lex();
  if (!looks::likeBodyStatement(First) || Lex.isFirstOnLine() ||
      looks::likeOpcode(Lex) || looks::getDirective(Lex) == Directive::DotReg)
    return true;
  int Depth = 0;
  for (; Lex.tok().Begin < End; Lex.lex()) {
    // An open string and a '#' take the rest of their line.
    if (Lex.is(Token::Invalid) &&
        Lex.tok().text().find_first_of("{}") != StringRef::npos)
      return true;
    Depth += Lex.is(Token::LBrace) - Lex.is(Token::RBrace);
  }
  return Depth != 0;
}

void Recovery::finishStatement(const char *Start) {
  Lexer First = P.Lex;
  First.lexAt(Start);
  // The errors at a closing brace are about other statements.
  if (P.Stopped || First.is(Token::RBrace))
    return;
  // A header has been followed to its body.
  if (P.inBody() && P.getBodyStart() > Start)
    return skipLeftovers();
  if (!P.inBody() && !First.isWord(".section"))
    if (std::optional<Lexer> Body = findBody(First)) {
      P.Lex = *Body;
      return openLostBody(Start);
    }

  excuseNames(Start);
  skipLeftovers();
  if (P.inBody() && !BracesAreBlamed && mayHideBrace(First, P.Lex.tok().Begin))
    BracesAreBlamed = getImbalance(P.Lex) != 0;
}
