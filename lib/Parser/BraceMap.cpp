//===- BraceMap.cpp - The braces that lie ahead ---------------------------===//
//
// Keeps the last stretch, so that many errors in one function read it once.
//
//===----------------------------------------------------------------------===//

#include "BraceMap.h"
#include "Looks.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

ArrayRef<BraceMap::Brace> BraceMap::getRest(const Lexer &From) {
  const char *Position = From.tok().Begin;
  if (!Begin || Position < Begin || Position > End) {
    Braces.clear();
    Lexer Lex = From;
    for (; !Lex.is(Token::Eof); Lex.lex()) {
      if (Lex.is(Token::LBrace) || Lex.is(Token::RBrace))
        Braces.push_back({Lex.tok().Begin, Lex.is(Token::LBrace) ? 1 : -1});
      else if (Lex.is(Token::DotWord) && looks::likeDefinition(Lex))
        break;
    }
    Begin = Position;
    End = Lex.tok().Begin;
    int Count = 0;
    for (Brace &B : reverse(Braces))
      B.Count = Count += B.Count;
  }
  auto First = partition_point(
      Braces, [&](const Brace &B) { return B.Position < Position; });
  return ArrayRef(Braces).drop_front(First - Braces.begin());
}

int BraceMap::count(const Lexer &From) {
  ArrayRef<Brace> Rest = getRest(From);
  return Rest.empty() ? 0 : Rest.front().Count;
}

const char *BraceMap::findEnd(const Lexer &From) {
  (void)getRest(From);
  return End;
}

const char *BraceMap::findClosing(const Lexer &From, unsigned Depth) {
  for (const Brace &B : getRest(From))
    if (!(Depth += *B.Position == '{' ? 1 : -1))
      return B.Position;
  return nullptr;
}

bool BraceMap::isBalanced(StringRef Text) {
  if (IsBalanced)
    return *IsBalanced;
  int64_t Count = 0;
  for (Lexer Lex(Text); !Lex.is(Token::Eof); Lex.lex()) {
    Count += Lex.is(Token::LBrace) - Lex.is(Token::RBrace);
    // What follows this word is not PTX.
    if (Lex.isWord(".source_begin"))
      Lex.lexAt(
          Text.substr(Text.find(".source_end", Lex.tok().End - Text.begin()))
              .begin());
  }
  return *(IsBalanced = !Count);
}
