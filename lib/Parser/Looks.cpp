//===- Looks.cpp - What text looks like -----------------------------------===//
//
// Recovery can ask at every token, so each guess looks only so far ahead.
//
//===----------------------------------------------------------------------===//

#include "Looks.h"
#include "DeclReader.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;
using namespace ptx;

bool looks::isOfModule(Directive D) {
  if (D == Directive::Unknown)
    return false;
  // The manual allows the last four in a body too, but compilers seldom put
  // them there.
  return getInfo(D).ManualPlaces == AtModule ||
         is_contained({Directive::DotExtern, Directive::DotGlobal,
                       Directive::DotConst, Directive::DotTex},
                      D);
}

bool looks::likeOpcode(const Lexer &Lex) {
  if (!Lex.is(Token::Identifier))
    return false;
  StringRef Word = Lex.tok().text();
  const MnemonicInfo *First = partition_point(
      Tables.Mnemonics, [&](const MnemonicInfo &M) { return M.Name < Word; });
  return First != Tables.Mnemonics.end() &&
         StringRef(First->Name).split('.').first == Word &&
         !is_contained({Token::Comma, Token::RParen, Token::RSquare},
                       Lex.peek().Kind);
}

bool looks::likeLabel(const Lexer &Lex) {
  return Lex.is(Token::Identifier) && Lex.peek().is(Token::Colon);
}

bool looks::likeBodyStatement(const Lexer &Lex) {
  if (Lex.is(Token::At))
    return Lex.peek().is(Token::Exclaim) || Lex.peek().is(Token::Identifier);
  if (Directive D = getDirective(Lex); D != Directive::Unknown)
    return getInfo(D).Places & InBody && !isOfModule(D) &&
           D != Directive::DotAlign && D != Directive::DotAttribute;
  return likeLabel(Lex) || likeOpcode(Lex);
}

bool looks::likeBlock(Lexer Lex) {
  if (!Lex.is(Token::LBrace))
    return false;
  // An initialiser can start with braces too, and a section with labels.
  constexpr unsigned MaxSteps = 16;
  for (unsigned Step = 0; Step != MaxSteps; ++Step) {
    if (likeLabel(Lex))
      Lex.lex();
    else if (!Lex.is(Token::LBrace))
      break;
    Lex.lex();
  }
  if (Lex.consume(Token::RBrace))
    return !Lex.is(Token::Comma) && !Lex.is(Token::Semicolon);
  return Lex.is(Token::Eof) || getDirective(Lex) != Directive::Unknown ||
         likeBodyStatement(Lex);
}

bool looks::likeFunction(const Lexer &Lex) {
  return (Lex.isWord(".func") || Lex.isWord(".entry")) &&
         (Lex.peek().is(Token::Identifier) || Lex.peek().is(Token::LParen));
}

bool looks::likeDefinition(Lexer Lex) {
  Directive D = getDirective(Lex);
  if (D == Directive::Unknown || !isOfModule(D))
    return false;
  if (toLinkage(D) != Linkage::Internal) {
    Lex.lex();
    D = getDirective(Lex);
  }
  bool IsKernel = D == Directive::DotEntry;
  Lex.lex();
  if (D == Directive::DotIntermediateSource)
    return Lex.is(Token::LBrace);
  if (D == Directive::DotSection)
    return Lex.is(Token::DotWord) && Lex.peek().is(Token::LBrace);
  if (D != Directive::DotFunc && D != Directive::DotEntry)
    return false;

  // Unless the keyword is a stray one, a name follows, after any results.
  bool HasName = false;
  for (unsigned Parens = 0;; Lex.lex()) {
    D = getDirective(Lex);
    if (Lex.is(Token::Eof) || Lex.is(Token::LBrace) ||
        D == Directive::DotFunc || D == Directive::DotEntry)
      return HasName;
    if (Lex.is(Token::Semicolon))
      return HasName && IsKernel && Lex.peek().is(Token::LBrace);
    Parens += Lex.is(Token::LParen) - (Lex.is(Token::RParen) && Parens);
    if (Parens || Lex.is(Token::RParen) || D == Directive::DotAttribute)
      continue;
    if (!HasName) {
      if (!Lex.is(Token::Identifier) || *Lex.tok().End == '.' ||
          Lex.peek().is(Token::Comma) || likeLabel(Lex))
        return false;
      HasName = true;
    } else if (likeBodyStatement(Lex)) {
      return true;
    }
  }
}

std::optional<Lexer> looks::findLoneParen(Lexer Lex) {
  for (unsigned Parens = 0;
       !is_contained({Token::Semicolon, Token::LBrace, Token::Eof},
                     Lex.tok().Kind) &&
       !Lex.isWord(".func") && !Lex.isWord(".entry");
       Lex.lex()) {
    if (Lex.is(Token::RParen) && !Parens--)
      return Lex;
    Parens += Lex.is(Token::LParen);
  }
  return std::nullopt;
}

bool looks::likeLine(const Lexer &Lex) {
  Directive D = getDirective(Lex);
  if (likeLabel(Lex)) {
    Lexer Rest = Lex;
    Rest.lexAt(Lex.peek().End);
    D = getDirective(Rest);
    return D == Directive::Unknown || getInfo(D).Places != AfterLabel;
  }
  return is_contained({Directive::DotLoc, Directive::DotLocIntermediate,
                       Directive::DotFile, Directive::DotTarget,
                       Directive::DotSection},
                      D);
}
