//===- Spacing.cpp - The space between two tokens -------------------------===//
//
// White space is taken out only between tokens that cannot run together. Where
// touching has a meaning, as in `ld.const[2]` and `a.x`, or where the pair
// makes no sense, the input decides.
//
//===----------------------------------------------------------------------===//

#include "Layout.h"
#include "ptx/Directives.h"
#include "llvm/ADT/StringExtras.h"
#include <utility>

using namespace llvm;
using namespace ptx;
using namespace ptx::layout;

namespace {
/// Is asked about each token of a statement but the first, in order.
class Spacer {
public:
  Spacer(TokenList Tokens, const Statement &S) : Tokens(Tokens), S(S) {}

  bool wantsSpace(const FormatToken &Left, size_t Index);

private:
  bool beforeOperand(const FormatToken &Left, const FormatToken &Right) const;
  bool beforeOperator(const FormatToken &Left, size_t Index);
  bool isFollowedBy(size_t Index, Token::TokenKind Kind) const {
    return Index + 1 < S.CodeEnd && Tokens[Index + 1].is(Kind);
  }

  TokenList Tokens;
  const Statement &S;
  /// The tokens before these indices are in `ld.const[2]`, and in `%r<8>`.
  size_t SubscriptEnd = 0, RangeEnd = 0;
  unsigned OpenSquares = 0, OpenQuestions = 0;
  /// The operand has a name in it, so it is an address or a pair of results.
  bool HasName = false;
  /// The last token is an operator that touches its right operand.
  bool AfterTightOperator = false;
};
} // namespace

static bool isUnaryOperator(const FormatToken &Tok) {
  return Tok.isOneOf(Token::Plus, Token::Minus, Token::Exclaim, Token::Tilde);
}

/// \p Right is a name, a literal, a DotWord or an opening bracket.
bool Spacer::beforeOperand(const FormatToken &Left,
                           const FormatToken &Right) const {
  bool AsInput = !Left.touches(Right);
  if (!Left.endsOperand() && !Left.is(Token::DotWord))
    return true;
  switch (Right.Kind) {
  case Token::DotWord:
    return AsInput ||
           (!S.is(StatementKind::Instruction) && !S.is(StatementKind::Data) &&
            !S.is(StatementKind::LineDirective) &&
            Left.isOneOf(Token::DotWord, Token::RParen));
  case Token::LParen:
    if (!Left.is(Token::DotWord))
      return !Left.isOneOf(Token::Identifier, Token::Integer);
    // .attribute(.unified(1, 2)), but .func (.reg .b32 r) f
    return is_contained({Directive::DotFunc, Directive::DotCallPrototype},
                        findDirective(Left.text()));
  case Token::LSquare:
    return AsInput && (Left.endsWithDotWord() || Left.isNumber());
  case Token::String:
    return true;
  default:
    // 5%3 is a number and a name.
    return AsInput || Left.is(Token::DotWord) || Right.is(Token::Underscore);
  }
}

bool Spacer::beforeOperator(const FormatToken &Left, size_t Index) {
  const FormatToken &Right = Tokens[Index];
  if (Right.is(Token::Less) && Left.is(Token::Identifier) &&
      (isFollowedBy(Index, Token::Integer) ||
       isFollowedBy(Index, Token::Identifier)) &&
      isFollowedBy(Index + 1, Token::Greater)) {
    RangeEnd = Index + 3;
    return false;
  }
  OpenQuestions += Right.is(Token::Question);
  if (Right.is(Token::Colon)) {
    if (!OpenQuestions)
      return false;
    --OpenQuestions;
  }

  bool IsCast = Left.is(Token::RParen) && Index >= S.Begin + 2 &&
                Tokens[Index - 2].is(Token::DotWord);
  // .debug_loc+4, but .b8 -1, and .5e + 3 is no float.
  bool IsSection = Left.is(Token::DotWord) && Right.is(Token::Plus) &&
                   !isDigit(Left.text()[1]);
  if (Index == S.Body || IsCast || (!Left.endsOperand() && !IsSection)) {
    AfterTightOperator = isUnaryOperator(Right) && !Left.is(Token::DotWord);
    AfterTightOperator |= S.is(StatementKind::Data) && Right.is(Token::Minus);
    return true;
  }
  AfterTightOperator =
      (HasName || IsSection || OpenSquares) &&
      Right.isOneOf(Token::Plus, Token::Minus, Token::Star, Token::Pipe);
  return !AfterTightOperator;
}

bool Spacer::wantsSpace(const FormatToken &Left, size_t Index) {
  const FormatToken &Right = Tokens[Index];
  bool IsTight = std::exchange(AfterTightOperator, false);
  if (Right.isOneOf(Token::Comma, Token::Semicolon)) {
    HasName = false;
    return false;
  }
  if (Right.isName() && (Left.is(Token::Comma) || Index == S.Body))
    return true;

  bool AsInput = !Left.touches(Right);
  HasName = Index != S.Body && !Left.is(Token::Equal) &&
            (HasName || (Left.isName() && Left.text() != "WARP_SZ"));
  OpenSquares += Right.is(Token::LSquare);
  OpenSquares -= Right.is(Token::RSquare) && OpenSquares;
  if (Right.is(Token::LSquare) && !AsInput &&
      isFollowedBy(Index, Token::Integer) && Left.endsWithDotWord())
    SubscriptEnd = Index + 3;
  if (Index < SubscriptEnd)
    return AsInput;
  if (Right.isCloser() || Index < RangeEnd)
    return false;

  bool IsOperand = Right.isName() || Right.isNumber() || Right.isOpener() ||
                   Right.isOneOf(Token::DotWord, Token::String);
  if (Left.is(Token::At) || Right.is(Token::At)) {
    AfterTightOperator = Right.is(Token::Exclaim);
    bool IsGuard = S.is(StatementKind::Instruction) && Index == S.Begin + 1;
    return Left.is(Token::Comma) || (AsInput && !IsGuard);
  }
  bool Wanted =
      IsOperand ? beforeOperand(Left, Right) : beforeOperator(Left, Index);
  if (Left.isOpener() || (IsTight && (IsOperand || isUnaryOperator(Right))))
    return false;
  return Wanted || Index == S.Body;
}

void layout::spaceTokens(TokenList Tokens, const Statement &S) {
  Spacer Rules(Tokens, S);
  const FormatToken *LastCode = &Tokens[S.Begin];
  for (size_t Index = S.Begin + 1; Index != S.CodeEnd; ++Index) {
    const FormatToken &Left = Tokens[Index - 1];
    FormatToken &Tok = Tokens[Index];
    Tok.Spaces =
        !Tok.isCode() || (S.IsMalformed ? !Left.touches(Tok)
                                        : Rules.wantsSpace(*LastCode, Index));
    if (!Left.isCode() && !Tok.isCloser() &&
        !Tok.isOneOf(Token::Comma, Token::Semicolon))
      Tok.Spaces = 1;
    if (!S.KeepsLines)
      Tok.Newlines = 0;
    Tok.Offset = Left.Offset + (Left.spansLines() ? 0 : Left.Size) + Tok.Spaces;
    if (Tok.isCode())
      LastCode = &Tok;
  }
  for (size_t Index = S.CodeEnd; Index != S.End; ++Index)
    Tokens[Index].Spaces = 1;
}
