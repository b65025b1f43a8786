//===- ConstantExpr.cpp - Constant expressions ----------------------------===//
//
// C's operators on 64-bit integers, which wrap, and on doubles. Integers and
// floats never mix, and nothing short-circuits.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "ptx/Directives.h"
#include "ptx/Limits.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx;

/// 0 if the token is no binary operator.
static unsigned getPrecedence(Token::TokenKind Kind) {
  switch (Kind) {
  case Token::Star:
  case Token::Slash:
  case Token::Percent:
    return 10;
  case Token::Plus:
  case Token::Minus:
    return 9;
  case Token::LessLess:
  case Token::GreaterGreater:
    return 8;
  case Token::Less:
  case Token::LessEqual:
  case Token::Greater:
  case Token::GreaterEqual:
    return 7;
  case Token::EqualEqual:
  case Token::ExclaimEqual:
    return 6;
  case Token::Amp:
    return 5;
  case Token::Caret:
    return 4;
  case Token::Pipe:
    return 3;
  case Token::AmpAmp:
    return 2;
  case Token::PipePipe:
    return 1;
  default:
    return 0;
  }
}

static Literal makeBool(bool Value) { return {Literal::Integer, false, Value}; }

/// Empty if \p Op is no comparison.
template <typename T>
static std::optional<bool> compare(Token::TokenKind Op, T A, T B) {
  switch (Op) {
  case Token::Less:
    return A < B;
  case Token::LessEqual:
    return A <= B;
  case Token::Greater:
    return A > B;
  case Token::GreaterEqual:
    return A >= B;
  case Token::EqualEqual:
    return A == B;
  case Token::ExclaimEqual:
    return A != B;
  default:
    return std::nullopt;
  }
}

/// \p B is not 0 if it is a divisor.
static Literal applyToIntegers(Token::TokenKind Op, Literal Left,
                               Literal Right) {
  uint64_t A = Left.Bits, B = Right.Bits;
  bool IsUnsigned = Left.IsUnsigned || Right.IsUnsigned;
  auto Make = [&](uint64_t Bits) {
    return Literal{Literal::Integer, IsUnsigned, Bits};
  };
  switch (Op) {
  case Token::Star:
    return Make(A * B);
  case Token::Slash:
    if (IsUnsigned)
      return Make(A / B);
    // The most negative integer over -1 would trap.
    return Make(int64_t(B) == -1 ? -A : uint64_t(int64_t(A) / int64_t(B)));
  case Token::Percent:
    return {Literal::Integer, true, A % B};
  case Token::Plus:
    return Make(A + B);
  case Token::Minus:
    return Make(A - B);
  case Token::LessLess:
    return {Literal::Integer, Left.IsUnsigned, A << B % 64};
  case Token::GreaterGreater:
    return {Literal::Integer, Left.IsUnsigned,
            Left.IsUnsigned ? A >> B % 64 : uint64_t(int64_t(A) >> B % 64)};
  case Token::Amp:
    return Make(A & B);
  case Token::Caret:
    return Make(A ^ B);
  case Token::Pipe:
    return Make(A | B);
  case Token::AmpAmp:
    return makeBool(A && B);
  case Token::PipePipe:
    return makeBool(A || B);
  default:
    return makeBool(IsUnsigned ? compare(Op, A, B) == true
                               : compare<int64_t>(Op, A, B) == true);
  }
}

/// Empty if \p Op takes only integers.
static std::optional<Literal> applyToDoubles(Token::TokenKind Op, double A,
                                             double B) {
  auto Make = [](double Value) {
    return Literal{Literal::Double, false, bit_cast<uint64_t>(Value)};
  };
  switch (Op) {
  case Token::Star:
    return Make(A * B);
  case Token::Slash:
    return Make(A / B);
  case Token::Plus:
    return Make(A + B);
  case Token::Minus:
    return Make(A - B);
  default:
    if (std::optional<bool> Result = compare(Op, A, B))
      return makeBool(*Result);
    return std::nullopt;
  }
}

namespace {
class ExprParser {
public:
  explicit ExprParser(ParseContext &P) : P(P), Lex(P.Lex) {}

  bool parseConditional(Literal &Value);

private:
  bool parseBinary(Literal &Value, unsigned MinPrecedence);
  bool parseUnary(Literal &Value);
  bool parseParenthesized(Literal &Value);
  bool apply(const Token &Op, Literal &Left, Literal Right);
  bool applyUnary(const Token &Op, Literal &Value);
  bool reportTooDeep();
  bool reportSingle(const Token &Op);
  bool requireInteger(StringRef Op, const Literal &Value);

  ParseContext &P;
  Lexer &Lex;
  unsigned Depth = 0;
};
} // namespace

bool ExprParser::reportTooDeep() {
  return P.Diags.error("expression-too-deep", Lex.tok().range(),
                       "this expression is nested more than " +
                           Twine(limits::ExpressionDepth) + " deep");
}

bool ExprParser::reportSingle(const Token &Op) {
  return P.Diags.error("single-in-expression", Op.range(),
                       "a '0f' constant cannot be an operand of " +
                           quote(Op.text()) +
                           "; write a decimal or '0d' constant");
}

bool ExprParser::requireInteger(StringRef Op, const Literal &Value) {
  return Value.Kind != Literal::Integer &&
         P.Diags.error("integer-expected", rangeOf(Op),
                       quote(Op) + " takes only integers, not floats");
}

bool ExprParser::parseConditional(Literal &Value) {
  if (parseBinary(Value, 1))
    return true;
  if (!Lex.is(Token::Question))
    return false;
  StringRef Op = Lex.tok().text();
  Lex.lex();
  SaveAndRestore Nested(Depth, Depth + 1);
  Literal Then, Else;
  if (parseConditional(Then) || P.expect(Token::Colon, "':'") ||
      parseConditional(Else) || requireInteger(Op, Value) ||
      requireInteger(Op, Then) || requireInteger(Op, Else))
    return true;
  Value = Value.Bits ? Then : Else;
  return false;
}

bool ExprParser::parseBinary(Literal &Value, unsigned MinPrecedence) {
  if (parseUnary(Value))
    return true;
  for (;;) {
    unsigned Precedence = getPrecedence(Lex.tok().Kind);
    if (Precedence < MinPrecedence)
      return false;
    Token Op = Lex.tok();
    Lex.lex();
    Literal Right;
    if (parseBinary(Right, Precedence + 1) || apply(Op, Value, Right))
      return true;
  }
}

bool ExprParser::apply(const Token &Op, Literal &Left, Literal Right) {
  if (Left.Kind == Literal::Single || Right.Kind == Literal::Single)
    return reportSingle(Op);
  if (Left.Kind != Right.Kind)
    return P.Diags.error("mixed-expression", Op.range(),
                         "the operands of " + quote(Op.text()) +
                             " are an integer and a float; PTX converts "
                             "neither");
  bool IsInteger = Left.Kind == Literal::Integer;
  bool Divides = Op.is(Token::Slash) || (IsInteger && Op.is(Token::Percent));
  if (Divides && !(IsInteger ? Right.Bits : Right.Bits << 1))
    return P.Diags.error("division-by-zero", Op.range(),
                         "division by zero in a constant expression");
  if (IsInteger) {
    Left = applyToIntegers(Op.Kind, Left, Right);
    return false;
  }
  std::optional<Literal> Result = applyToDoubles(
      Op.Kind, bit_cast<double>(Left.Bits), bit_cast<double>(Right.Bits));
  if (!Result)
    return requireInteger(Op.text(), Left);
  Left = *Result;
  return false;
}

bool ExprParser::applyUnary(const Token &Op, Literal &Value) {
  if (Value.Kind == Literal::Single && Op.is(Token::Minus)) {
    StringRef Written = Lex.textFrom(Op.Begin);
    std::string Negated = "0f" + utohexstr(Value.Bits ^ 1U << 31, false, 8);
    return P.Diags
        .error("single-in-expression", rangeOf(Written),
               "a '0f' constant cannot be negated; write '" + Negated +
                   "', which has the other sign bit")
        .fixIt(rangeOf(Written), Negated);
  }
  if (Value.Kind == Literal::Single)
    return reportSingle(Op);
  if (Op.is(Token::Minus))
    Value.Bits = Value.Kind == Literal::Double ? Value.Bits ^ uint64_t(1) << 63
                                               : -Value.Bits;
  if (Op.is(Token::Minus) || Op.is(Token::Plus))
    return false;
  if (requireInteger(Op.text(), Value))
    return true;
  Value = Op.is(Token::Tilde) ? Literal{Literal::Integer, true, ~Value.Bits}
                              : makeBool(!Value.Bits);
  return false;
}

bool ExprParser::parseParenthesized(Literal &Value) {
  if (!Lex.is(Token::DotWord))
    return parseConditional(Value) || P.expect(Token::RParen, "')'");
  StringRef Cast = Lex.tok().text();
  if (Cast != ".s64" && Cast != ".u64")
    return P.Diags.error("invalid-cast", rangeOf(Cast),
                         "cannot cast to " + quote(Cast) +
                             "; the only casts are '(.s64)' and '(.u64)'");
  Lex.lex();
  if (P.expect(Token::RParen, "')'") || parseUnary(Value) ||
      requireInteger(Cast, Value))
    return true;
  Value.IsUnsigned = Cast == ".u64";
  return false;
}

bool ExprParser::parseUnary(Literal &Value) {
  if (Depth > limits::ExpressionDepth)
    return reportTooDeep();
  SaveAndRestore Nested(Depth, Depth + 1);
  Token Tok = Lex.tok();
  switch (Tok.Kind) {
  case Token::Integer:
    Value = {Literal::Integer, Tok.IsUnsigned, Tok.Value};
    break;
  case Token::Single:
    Value = {Literal::Single, false, Tok.Value};
    break;
  case Token::Double:
    Value = {Literal::Double, false, Tok.Value};
    break;
  case Token::Identifier:
    if (Tok.text() != "WARP_SZ")
      return P.Diags.error("name-in-expression", Tok.range(),
                           quote(Tok.text()) +
                               " is not a constant; a name can only be "
                               "followed by an offset, as in 'name+4'");
    Value = {Literal::Integer, false, WarpSize};
    break;
  case Token::LParen:
    Lex.lex();
    return parseParenthesized(Value);
  case Token::Plus:
  case Token::Minus:
  case Token::Exclaim:
  case Token::Tilde:
    Lex.lex();
    return parseUnary(Value) || applyUnary(Tok, Value);
  default:
    return P.expected("a constant");
  }
  Lex.lex();
  return false;
}

bool ParseContext::parseConstant(Literal &Value) {
  // Nearly every constant is a lone integer.
  const Token &Tok = Lex.tok();
  if (Tok.is(Token::Integer) &&
      (*Tok.End == ';' || *Tok.End == ',' || *Tok.End == ']')) {
    Value = {Literal::Integer, Tok.IsUnsigned, Tok.Value};
    Lex.lex();
    return false;
  }
  return ExprParser(*this).parseConditional(Value);
}

bool ParseContext::parseInteger(int64_t &Value) {
  const char *Begin = Lex.tok().Begin;
  Literal Result;
  if (parseConstant(Result))
    return true;
  Value = int64_t(Result.Bits);
  return Result.Kind != Literal::Integer &&
         Diags.error("integer-expected", rangeOf(Lex.textFrom(Begin)),
                     "expected an integer, but " + quote(Lex.textFrom(Begin)) +
                         " is a float");
}
