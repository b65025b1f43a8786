//===- Outline.cpp - Where a module declares its names --------------------===//
//
// One pass over the tokens, which checks nothing.
//
//===----------------------------------------------------------------------===//

#include "Outline.h"
#include "ptx/Directives.h"
#include "ptx/Lexer.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

static bool isBefore(const Outline::Entry &A, const Outline::Entry &B) {
  int Order = A.Name.compare(B.Name);
  return Order ? Order < 0 : A.Statement < B.Statement;
}

Outline::Outline(StringRef Buffer) {
  unsigned Depth = 0;
  for (Lexer Lex(Buffer); !Lex.is(Token::Eof);) {
    Token Tok = Lex.tok();
    const char *Body = Depth ? Bodies.back() : nullptr;
    if (Tok.is(Token::Identifier)) {
      // The modifiers of an opcode are no directives.
      if (Lex.takeDottedName() == Tok.text() && Lex.is(Token::Colon) && Body)
        Local.push_back({Tok.text(), Tok.Begin, Body});
      continue;
    }
    Directive D =
        Tok.is(Token::DotWord) ? findDirective(Tok.text()) : Directive::Unknown;
    if (D == Directive::DotFunc || D == Directive::DotEntry ||
        toStateSpace(D) != StateSpace::None) {
      readDeclaration(Lex, Body);
      continue;
    }
    Lex.lex();
    if (D == Directive::DotFile)
      readFile(Lex);
    else if (Tok.is(Token::LBrace) && !Depth++)
      Bodies.push_back(Tok.Begin);
    else if (Tok.is(Token::RBrace) && Depth)
      --Depth;
  }
  sort(Global, isBefore);
  sort(Local, isBefore);
}

void Outline::readDeclaration(Lexer &Lex, const char *Body) {
  const char *Statement = Lex.tok().Begin;
  bool IsFunction = Lex.isWord(".func") || Lex.isWord(".entry");
  bool WantsName = true, InInitializer = false;
  for (unsigned Depth = 0; !Lex.is(Token::Eof); Lex.lex()) {
    if (Lex.is(Token::Semicolon) || (IsFunction && Lex.is(Token::LBrace)))
      return;
    // The next statement can follow with no semicolon between.
    InInitializer |= Lex.is(Token::Equal);
    bool IsName = Lex.is(Token::Identifier) && !Lex.isWord("WARP_SZ");
    if (!Depth && !WantsName &&
        (Lex.is(Token::DotWord) || (IsName && !InInitializer)))
      return;
    if (Lex.is(Token::LParen) || Lex.is(Token::LBrace)) {
      ++Depth;
    } else if (Lex.is(Token::RParen) || Lex.is(Token::RBrace)) {
      if (!Depth--)
        return;
    } else if (!Depth && Lex.is(Token::Comma)) {
      WantsName = !IsFunction;
    } else if (!Depth && WantsName && IsName) {
      (Body ? Local : Global).push_back({Lex.tok().text(), Statement, Body});
      WantsName = false;
    }
  }
}

void Outline::readFile(Lexer &Lex) {
  uint32_t Index = Lex.tok().Value;
  if (!Lex.consume(Token::Integer))
    return;
  for (; Lex.is(Token::String); Lex.lex())
    Files[Index] = Lex.tok().text().drop_front().drop_back();
}

const Outline::Entry *Outline::findAtModuleScope(StringRef Name) const {
  auto It =
      partition_point(Global, [&](const Entry &E) { return E.Name < Name; });
  return It != Global.end() && It->Name == Name ? &*It : nullptr;
}

const Outline::Entry *Outline::findInFunction(StringRef Name,
                                              const char *Use) const {
  auto NextBody = upper_bound(Bodies, Use);
  if (NextBody == Bodies.begin())
    return nullptr;
  auto Fits = [&](const Entry &E) {
    return E.Name == Name && E.Body == NextBody[-1];
  };
  auto It = lower_bound(Local, Entry{Name, Use, nullptr}, isBefore);
  if (It != Local.begin() && Fits(It[-1]))
    return &It[-1];
  return It != Local.end() && Fits(*It) ? &*It : nullptr;
}
