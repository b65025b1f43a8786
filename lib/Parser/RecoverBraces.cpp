//===- RecoverBraces.cpp - Braces that do not match -----------------------===//
//
// A body does not end at a '}' that is one too many, nor go on into the rest of
// the module for want of one. Blocks within it are taken as they come: if they
// are not the intended ones, Sema keeps quiet about scopes.
//
//===----------------------------------------------------------------------===//

#include "DeclReader.h"
#include "Looks.h"
#include "ParseContext.h"

using namespace llvm;
using namespace ptx;

int Recovery::getImbalance(const Lexer &From) {
  // A fragment's braces can be matched in another.
  return P.inForeignBody() ? 0 : int(P.getDepth()) + Braces.count(From);
}

bool Recovery::mayGuess() {
  return P.Actions.hasErrors() || !Braces.isBalanced(P.Buffer);
}

const char *Recovery::findFunctionEnd() { return Braces.findEnd(P.Lex); }

bool Recovery::blameBraces() {
  if (BracesAreBlamed || !P.inBody())
    return BracesAreBlamed;
  // The lexer may be within the braces of a vector or an initialiser.
  Lexer From = P.Lex;
  if (P.StatementStart > P.getBodyStart())
    From.lexAt(P.StatementStart);
  if (getImbalance(From) >= 0)
    return false;
  const char *Brace = Braces.findClosing(From, P.getDepth());
  return BracesAreBlamed =
             P.report(diag::UnmatchedBrace, rangeOf({Brace, 1}),
                      "this '}' has no '{', and would end the body too early");
}

bool Recovery::skipEarlyBrace() {
  Lexer Next = P.Lex;
  Next.lex();
  if (Next.is(Token::Eof) || Next.is(Token::RBrace) ||
      looks::isOfModule(looks::getDirective(Next)) ||
      getImbalance(P.Lex) >= 0 || !mayGuess())
    return false;
  blameBraces();
  P.Lex = Next;
  // It may have taken the place of a statement's first word.
  skipLeftovers();
  return true;
}

void Recovery::skipStrayBrace() {
  const char *Start = P.Lex.tok().Begin;
  SMRange Brace = P.take();
  if (!std::exchange(BracesAreBlamed, false))
    P.report(diag::UnmatchedBrace, Brace, "this '}' closes nothing");
  if (P.inBody() || P.Lex.isFirstOnLine())
    return;
  if (std::optional<Lexer> Body = findBody(P.Lex)) {
    P.Lex = *Body;
    return openLostBody(Start);
  }
  skipLeftovers();
}

/// Whether an instruction or the body's '}' comes before the next function.
bool Recovery::bodyGoesOn() {
  if (P.Lex.tok().Begin < BodyGoesOnTo)
    return true;
  unsigned Depth = 0;
  Token::TokenKind Previous = Token::Eof;
  for (Lexer Lex = P.Lex; !Lex.is(Token::Eof); Lex.lex()) {
    if (Lex.is(Token::DotWord) && looks::likeDefinition(Lex))
      break;
    if (Lex.is(Token::RBrace)
            ? !Depth--
            : Previous == Token::Semicolon && !Lex.is(Token::DotWord)) {
      BodyGoesOnTo = Lex.tok().Begin;
      return true;
    }
    Depth += Lex.is(Token::LBrace);
    Previous = Lex.tok().Kind;
  }
  return false;
}

void Recovery::closeIfBodyIsOver() {
  if (P.inForeignBody() || bodyGoesOn() || !mayGuess())
    return;
  // A lone word may stand where the '}' was meant.
  Lexer Lex = P.Lex;
  Lex.lex();
  if (Lex.is(Token::Eof) ||
      (Lex.isFirstOnLine() && looks::isOfModule(looks::getDirective(Lex))))
    return;
  Lex = P.Lex;
  if (toLinkage(looks::getDirective(Lex)) != Linkage::Internal)
    Lex.lex();
  if (Lex.isWord(".entry"))
    P.closeUnfinishedBody(Lex.tok().range(), "a kernel starts here");
  else if (Lex.isWord(".func"))
    P.closeUnfinishedBody(Lex.tok().range(), "another function starts here");
  else
    P.closeUnfinishedBody(P.Lex.tok().range(), "the module goes on here");
}
