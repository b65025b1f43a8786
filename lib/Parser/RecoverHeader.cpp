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

namespace {
/// Reads on from a header, and keeps the best guess so far at its body's start.
class BodySearch {
public:
  BodySearch(BraceMap &Braces, const Lexer &From)
      : Lex(From), Braces(Braces), First(From.tok().Begin) {}

  void run();

  Lexer Lex;
  std::optional<Lexer> Body;

private:
  bool hasBrace() const { return Body && Body->is(Token::LBrace); }
  bool isSettled();
  bool isBetterBrace();
  bool startsBareBody();

  BraceMap &Braces;
  const char *First;
  bool HasParameters = false;
  /// The braces that are open and start no body, such as an initialiser's.
  unsigned Depth = 0;
};
} // namespace

/// At the end of a statement or block: whether there is no use in reading on.
bool BodySearch::isSettled() {
  // Such a '}' may have been meant for the ')' of the parameters.
  if (Lex.is(Token::RBrace) && !hasBrace() && Lex.peek().is(Token::LBrace))
    return false;
  // A brace that is one too many, and unlike a block's, may be a stray one.
  if (Body)
    return !hasBrace() || Braces.count(*Body) <= 0 || looks::likeBlock(*Body);
  Lexer Next = Lex;
  return Next.consume(Token::Semicolon) && Next.isFirstOnLine() &&
         looks::isOfModule(looks::getDirective(Next));
}

bool BodySearch::isBetterBrace() {
  int Count = Braces.count(Lex);
  bool IsLikeBody = looks::likeBlock(Lex) || Lex.peek().is(Token::RParen)
                        ? HasParameters || Count <= 0
                        : HasParameters && Lex.isFirstOnLine() &&
                              Lex.getPreviousEnd()[-1] != '=';
  if (!IsLikeBody || !Body)
    return IsLikeBody;
  return hasBrace() ? Braces.count(*Body) > std::max(Count, 0) : Count >= 0;
}

/// Whether a body without its '{' seems to start here.
bool BodySearch::startsBareBody() {
  if (Lex.tok().Begin == First ||
      !(Lex.isFirstOnLine() || Lex.getPreviousEnd()[-1] == ')') ||
      Braces.count(Lex) + int(Depth) >= 0)
    return false;
  Lexer Next = Lex;
  Next.lex();
  bool IsAlone = Next.is(Token::Eof) || Next.isFirstOnLine();
  if (Lex.is(Token::RBrace))
    return IsAlone && HasParameters && Braces.count(Lex) == -1;
  // A lone word rather stands in place of the '{', and a function can have the
  // name of an instruction.
  return !IsAlone && !Next.is(Token::LParen) && looks::likeBodyStatement(Lex);
}

void BodySearch::run() {
  unsigned Parens = 0;
  for (const char *End = Braces.findEnd(Lex); Lex.tok().Begin < End;
       Lex.lex()) {
    if ((Lex.is(Token::Semicolon) || (Body && Lex.is(Token::RBrace))) &&
        isSettled())
      return;
    if (Lex.is(Token::LParen)) {
      ++Parens;
    } else if (Lex.is(Token::RParen)) {
      HasParameters = true;
      // What looked like the body's declarations were parameters.
      if (!Parens && !(hasBrace() && !Braces.count(*Body)))
        Body.reset();
      Parens -= Parens != 0;
    } else if (Lex.is(Token::LBrace) ? isBetterBrace()
                                     : !Body && startsBareBody()) {
      Body = Lex;
      Parens = 0;
    } else {
      Depth += Lex.is(Token::LBrace) - (Lex.is(Token::RBrace) && Depth);
    }
  }
}

std::optional<Lexer> Recovery::findBody(const Lexer &From) {
  // Searches can overlap, and must not add up to the square of the text.
  constexpr size_t MaxPasses = 16;
  if (From.tok().Begin < NoBodyBefore || Searched / MaxPasses > P.Buffer.size())
    return std::nullopt;
  BodySearch Search(Braces, From);
  Search.run();
  Searched += Search.Lex.tok().Begin - From.tok().Begin;
  if (!Search.Body)
    NoBodyBefore = Search.Lex.tok().Begin;
  return Search.Body;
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
  while (Lex.is(Token::DotWord)) {
    std::optional<Lexer> Paren = looks::findLoneParen(Lex);
    if (!Paren)
      break;
    Lex = *Paren;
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
