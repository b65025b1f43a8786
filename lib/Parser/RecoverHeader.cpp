//===- RecoverHeader.cpp - From a broken header to its body ---------------===//
//
// A header's slip must not leave its parameters and statements at module scope,
// where each would be an error. So the body is looked for, with or without its
// '{', and checked as that of an invalid function.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "ParseContext.h"

using namespace llvm;
using namespace ptx;

/// Whether the declaration that the ';' at \p Lex ends is followed by another.
static bool endsDeclaration(Lexer Lex) {
  Lex.lex();
  Directive D = looks::getDirective(Lex);
  return Lex.is(Token::Eof) || (looks::isOfModule(D) && Lex.isFirstOnLine());
}

std::optional<Lexer> Recovery::findBody(const Lexer &From) {
  if (From.tok().Begin < NoBodyBefore)
    return std::nullopt;
  const char *End = Braces.findEnd(From);
  std::optional<Lexer> Body;
  bool HasParameters = false;
  // Depth counts the braces that open no body, such as an initialiser's.
  unsigned Parens = 0, Depth = 0;
  Lexer Lex = From;
  auto HasBrace = [&] { return Body && Body->is(Token::LBrace); };
  auto IsBetterBrace = [&] {
    int Count = Braces.count(Lex);
    if (Lex.getPreviousEnd()[-1] == '=' && !looks::likeBlock(Lex))
      return false;
    if (!(HasParameters && Lex.isFirstOnLine()) &&
        !(looks::likeBlock(Lex) && (HasParameters || Count <= 0)))
      return false;
    if (!HasBrace())
      return !Body || Count >= 0;
    return Braces.count(*Body) > std::max(Count, 0);
  };
  auto StartsBareBody = [&] {
    if (Lex.tok().Begin == From.tok().Begin ||
        !(Lex.isFirstOnLine() || Lex.getPreviousEnd()[-1] == ')') ||
        Braces.count(Lex) + int(Depth) >= 0)
      return false;
    Lexer Next = Lex;
    Next.lex();
    // A function can have the name of an instruction.
    if (Next.is(Token::LParen))
      return false;
    // A lone word rather stands in place of the '{'.
    bool IsAlone = Next.is(Token::Eof) || Next.isFirstOnLine();
    return Lex.is(Token::RBrace)
               ? IsAlone && HasParameters && Braces.count(Lex) == -1
               : !IsAlone && looks::likeBodyStatement(Lex);
  };
  for (; Lex.tok().Begin < End; Lex.lex()) {
    if (Lex.is(Token::Semicolon)) {
      // A brace that is one too many, and unlike a block's, may be a stray one.
      if (Body ? !HasBrace() || Braces.count(*Body) <= 0 ||
                     looks::likeBlock(*Body)
               : endsDeclaration(Lex))
        break;
    } else if (Lex.is(Token::LParen)) {
      ++Parens;
    } else if (Lex.is(Token::RParen)) {
      HasParameters = true;
      // What looked like the body's declarations were parameters.
      if (!Parens && !(HasBrace() && !Braces.count(*Body)))
        Body.reset();
      Parens -= Parens != 0;
    } else if (Lex.is(Token::LBrace) ? IsBetterBrace()
                                     : !Body && StartsBareBody()) {
      Body = Lex;
      Parens = 0;
    } else {
      Depth += Lex.is(Token::LBrace) - (Lex.is(Token::RBrace) && Depth);
    }
  }
  if (!Body)
    NoBodyBefore = Lex.tok().Begin;
  return Body;
}

bool Recovery::skipHeader(const Lexer &From) {
  Lexer &Lex = P.Lex;
  if (!P.inBody() || P.inForeignBody())
    if (std::optional<Lexer> Body = findBody(From)) {
      Lex = *Body;
      return true;
    }
  if (Lex.tok().Begin == From.tok().Begin &&
      (atFunction() || P.atNewStatement()))
    return false;
  P.MissingSemicolon = nullptr;
  skipStatement(From.tok().Begin);
  // A ';' among the parameters ends nothing.
  while (Lex.is(Token::DotWord) && looks::likeParameters(Lex)) {
    while (!Lex.is(Token::RParen))
      Lex.lex();
    skipStatement(Lex.tok().Begin);
  }
  return false;
}

/// Called at the body of a header that was not even recognised as one.
void Recovery::openLostBody(const char *Start) {
  // Less is forbidden in a kernel.
  bool IsKernel = !P.Lex.textFrom(Start).contains(".func");
  Function &F = P.Actions.Functions.create(IsKernel, {});
  F.IsInvalid = F.HasBody = true;
  F.Range = P.rangeFrom(Start);
  excuseNames(Start);
  P.openBody(F);
  skipLeftovers();
}
