//===- Cursor.cpp - The statement around a position -----------------------===//
//
// Error recovery ends a statement where the next one seems to start, so a
// position after its last token can still belong to it.
//
//===----------------------------------------------------------------------===//

#include "Cursor.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx::editor {

/// The word at the end of \p Text.
static StringRef takeLastWord(StringRef Text) {
  auto IsNamePart = [](char C) { return isAlnum(C) || C == '_' || C == '$'; };
  auto TakeBack = [&](auto Belongs, char First) {
    size_t Start = Text.size();
    while (Start && Belongs(Text[Start - 1]))
      --Start;
    return Text.drop_front(Start - (Start && Text[Start - 1] == First));
  };
  StringRef Dotted =
      TakeBack([&](char C) { return IsNamePart(C) || C == ':'; }, '.');
  return Dotted.starts_with(".") ? Dotted : TakeBack(IsNamePart, '%');
}

/// \p Gap has no token.
static bool endsInComment(StringRef Gap) {
  while (!(Gap = Gap.ltrim()).empty()) {
    StringRef End = Gap.consume_front("/*") ? "*/" : "\n";
    size_t At = Gap.find(End);
    if (At == StringRef::npos)
      return true;
    Gap = Gap.drop_front(At + End.size());
  }
  return false;
}

bool startsOperand(const Token &Previous) {
  return is_contained({Token::Comma, Token::LSquare, Token::LBrace,
                       Token::LParen, Token::Pipe, Token::Exclaim,
                       Token::Minus},
                      Previous.Kind);
}

/// Whether what stands at \p Next goes on with \p Tokens, after which the
/// parser has ended a statement.
static bool goesOn(ArrayRef<Token> Tokens, const char *Next) {
  const Token &Last = Tokens.back();
  if (Last.is(Token::LBrace) || Last.is(Token::RBrace))
    if (InstructionText(Tokens).Opcode.empty())
      return false;
  return Last.is(Token::Comma) || Last.is(Token::LParen) ||
         !between(Last.End, Next).contains('\n');
}

/// Whether \p Tokens are an instruction that only lacks its ';', and a word
/// starts a later line at \p Next.
static bool lacksSemicolon(ArrayRef<Token> Tokens, const char *Next) {
  const Token &Last = Tokens.back();
  return isAlpha(*Next) && !InstructionText(Tokens).Operands.empty() &&
         !startsOperand(Last) && between(Last.End, Next).contains('\n');
}

Cursor::Cursor(const Index &Source, const char *Position) {
  StringRef Text = Source.getText();
  Position = std::max(Position, Text.begin());
  Typed = takeLastWord(between(Text.begin(), Position));
  const Index::Statement *S = Source.findStatement(Typed.begin());
  StringRef Statement = S ? S->Text : Text.take_front(0);
  if (S && S != Source.getStatements().begin() &&
      Typed.begin() == Statement.begin())
    FollowsLabel = S[-1].Text.ends_with(":");

  Lexer Lex(Text);
  for (Lex.lexAt(Statement.begin()); Lex.tok().Begin < Typed.begin();
       Lex.lex()) {
    const Token &Tok = Lex.tok();
    if (Tok.End > Typed.begin() && Tok.is(Token::Double)) {
      Typed = between(Tok.Begin, Position);
      break;
    }
    IsInText = Tok.End > Typed.begin() ||
               (Tok.End == Position && Tok.is(Token::Invalid) &&
                StringRef("\"/#").contains(*Tok.Begin));
    bool EndsLabel = Tok.is(Token::Colon) && Tokens.size() == 1;
    Tokens.push_back(Tok);
    if (EndsLabel || Tok.is(Token::Semicolon)) {
      FollowsLabel = EndsLabel;
      Tokens.clear();
    }
  }
  if (IsInText ||
      (IsInText = endsInComment(between(Lex.getPreviousEnd(), Typed.begin()))))
    return;
  if (!Tokens.empty() && (Typed.begin() >= Statement.end()
                              ? !goesOn(Tokens, Typed.begin())
                              : lacksSemicolon(Tokens, Typed.begin()))) {
    FollowsLabel = false;
    Tokens.clear();
  }

  NumBefore = Tokens.size();
  for (; Lex.tok().Begin < Statement.end(); Lex.lex()) {
    Tokens.push_back(Lex.tok());
    if (Lex.is(Token::Semicolon))
      break;
  }
}

InstructionText::InstructionText(ArrayRef<Token> Tokens) {
  auto Consume = [&](Token::TokenKind Kind) {
    bool IsThere = !Tokens.empty() && Tokens.front().is(Kind);
    Tokens = Tokens.drop_front(IsThere);
    return IsThere;
  };
  if (Consume(Token::At)) {
    Consume(Token::Exclaim);
    Consume(Token::Identifier);
  }
  const Token *First = Tokens.begin();
  if (!Consume(Token::Identifier))
    return;
  while (Consume(Token::DotWord))
    ;
  OpcodeTokens = ArrayRef(First, Tokens.begin());
  Operands = Tokens;
  for (const Token &Tok : OpcodeTokens)
    Opcode += Tok.text();
}

OperandPlace::OperandPlace(ArrayRef<Token> Earlier) {
  // A constant expression can have parentheses within parentheses.
  unsigned Parentheses = 0;
  for (const Token &Tok : Earlier) {
    switch (Tok.Kind) {
    case Token::LSquare:
      InIndex = &Tok != Earlier.begin() && (&Tok)[-1].is(Token::Identifier);
      InBrackets = !InIndex;
      break;
    case Token::RSquare:
      InIndex = InBrackets = false;
      break;
    case Token::LBrace:
    case Token::RBrace:
      InBraces = Tok.is(Token::LBrace);
      Element = 0;
      break;
    case Token::LParen:
      if (!Parentheses++ && !InBraces)
        Element = 0;
      Parenthesized.push_back(Position);
      break;
    case Token::RParen:
      Parentheses -= Parentheses != 0;
      break;
    case Token::Pipe:
      Member += !Parentheses && !InBraces && !InBrackets &&
                &Tok != Earlier.begin() && !(&Tok)[-1].is(Token::Integer);
      break;
    case Token::Comma:
      if (InBraces || Parentheses) {
        ++Element;
      } else if (InBrackets) {
        ++Member;
      } else {
        ++Position;
        Member = Element = 0;
      }
      break;
    default:
      break;
    }
  }
  InParentheses = Parentheses;
}

} // namespace ptx::editor
