//===- ParseExpr.cpp - Constant expressions -------------------------------===//
//
// C's grammar. Sema folds each operator as soon as it has its operands. Binary
// operators wait in a list, so that only what the limit counts takes stack.
//
//===----------------------------------------------------------------------===//

#include "ParseContext.h"
#include "Sema/ConstantFolder.h"
#include "ptx/Limits.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx;

namespace {
struct BinaryOperator {
  Token::TokenKind Kind;
  BinaryOp Op;
  unsigned Precedence;
};

class ExprParser {
public:
  explicit ExprParser(TokenReader &R) : R(R), Lex(R.Lex), Folder(R.Diags) {}

  bool parseConditional(Literal &Value);

private:
  /// An operator whose right operand is being read.
  struct Waiting {
    const BinaryOperator *Operator;
    StringRef Text;
    Literal Left;
  };

  bool parseBinary(Literal &Value);
  bool reportTooDeep();
  bool parseOtherConstant(Literal &Value);
  bool parseUnary(Literal &Value);
  bool parseOperandOf(UnaryOp Op, Literal &Value);
  bool parseParenthesized(Literal &Value);

  TokenReader &R;
  Lexer &Lex;
  ConstantFolder Folder;
  SmallVector<Waiting, 4> Pending;
  unsigned Depth = 0;
};
} // namespace

/// Null if the token is no binary operator.
static const BinaryOperator *findBinaryOperator(Token::TokenKind Kind) {
  static constexpr BinaryOperator Operators[] = {
      {Token::Star, BinaryOp::Mul, 10},
      {Token::Slash, BinaryOp::Div, 10},
      {Token::Percent, BinaryOp::Rem, 10},
      {Token::Plus, BinaryOp::Add, 9},
      {Token::Minus, BinaryOp::Sub, 9},
      {Token::LessLess, BinaryOp::Shl, 8},
      {Token::GreaterGreater, BinaryOp::Shr, 8},
      {Token::Less, BinaryOp::LT, 7},
      {Token::LessEqual, BinaryOp::LE, 7},
      {Token::Greater, BinaryOp::GT, 7},
      {Token::GreaterEqual, BinaryOp::GE, 7},
      {Token::EqualEqual, BinaryOp::EQ, 6},
      {Token::ExclaimEqual, BinaryOp::NE, 6},
      {Token::Amp, BinaryOp::And, 5},
      {Token::Caret, BinaryOp::Xor, 4},
      {Token::Pipe, BinaryOp::Or, 3},
      {Token::AmpAmp, BinaryOp::LogicalAnd, 2},
      {Token::PipePipe, BinaryOp::LogicalOr, 1},
  };
  // The operators are the last kinds of token.
  if (Kind >= Token::Plus)
    for (const BinaryOperator &Operator : Operators)
      if (Operator.Kind == Kind)
        return &Operator;
  return nullptr;
}

bool ExprParser::parseConditional(Literal &Value) {
  if (parseBinary(Value))
    return true;
  StringRef Text = Lex.tok().text();
  if (!Lex.consume(Token::Question))
    return false;
  SaveAndRestore Nested(Depth, Depth + 1);
  Literal Then, Else;
  return parseConditional(Then) || R.expect(Token::Colon, "':'") ||
         parseConditional(Else) ||
         Folder.foldConditional(Text, Value, Then, Else);
}

bool ExprParser::parseBinary(Literal &Value) {
  size_t NumOuter = Pending.size();
  while (!parseUnary(Value)) {
    const BinaryOperator *Next = findBinaryOperator(Lex.tok().Kind);
    for (; Pending.size() != NumOuter; Pending.pop_back()) {
      Waiting &Last = Pending.back();
      if (Next && Next->Precedence > Last.Operator->Precedence)
        break;
      if (Folder.foldBinary(Last.Operator->Op, Last.Text, Last.Left, Value))
        return true;
      Value = Last.Left;
    }
    if (!Next)
      return false;
    Pending.push_back({Next, Lex.tok().text(), Value});
    Lex.lex();
  }
  return true;
}

/// Called at the operator.
bool ExprParser::parseOperandOf(UnaryOp Op, Literal &Value) {
  StringRef Text = Lex.tok().text();
  Lex.lex();
  return parseUnary(Value) ||
         Folder.foldUnary(Op, Text, Lex.textFrom(Text.begin()), Value);
}

/// An expression in parentheses, or a cast and its operand.
bool ExprParser::parseParenthesized(Literal &Value) {
  Lex.lex();
  StringRef Cast = Lex.tok().text();
  if (!Lex.is(Token::DotWord))
    return parseConditional(Value) || R.expect(Token::RParen, "')'");
  if (Folder.checkCastType(Cast))
    return true;
  Lex.lex();
  return R.expect(Token::RParen, "')'") || parseUnary(Value) ||
         Folder.foldCast(Cast, Value);
}

// These two are out of line to keep their locals out of the recursion.
LLVM_ATTRIBUTE_NOINLINE bool ExprParser::reportTooDeep() {
  return R.report(diag::ExpressionTooDeep, Lex.tok().range(),
                  "this expression is nested more than " +
                      Twine(limits::ExpressionDepth) + " deep");
}

LLVM_ATTRIBUTE_NOINLINE bool ExprParser::parseOtherConstant(Literal &Value) {
  const Token &Tok = Lex.tok();
  switch (Tok.Kind) {
  case Token::Single:
    Value = {Literal::Single, false, Tok.Value};
    break;
  case Token::Double:
    Value = {Literal::Double, false, Tok.Value};
    break;
  case Token::Identifier:
    if (TokenReader::isName(Tok))
      return R.report(diag::NameInExpression, Tok.range(),
                      quote(Tok.text()) +
                          " is not a constant; a name can only be "
                          "followed by an offset, as in 'name+4'");
    Value = {Literal::Integer, false, WarpSize};
    break;
  default:
    return R.expected("a constant");
  }
  Lex.lex();
  return false;
}

bool ExprParser::parseUnary(Literal &Value) {
  if (Depth > limits::ExpressionDepth)
    return reportTooDeep();
  SaveAndRestore Nested(Depth, Depth + 1);
  switch (Lex.tok().Kind) {
  case Token::Integer:
    Value = {Literal::Integer, Lex.tok().IsUnsigned, Lex.tok().Value};
    Lex.lex();
    return false;
  case Token::LParen:
    return parseParenthesized(Value);
  case Token::Plus:
    return parseOperandOf(UnaryOp::Plus, Value);
  case Token::Minus:
    return parseOperandOf(UnaryOp::Minus, Value);
  case Token::Exclaim:
    return parseOperandOf(UnaryOp::Not, Value);
  case Token::Tilde:
    return parseOperandOf(UnaryOp::Complement, Value);
  default:
    return parseOtherConstant(Value);
  }
}

bool ParseContext::parseExpression(Literal &Value) {
  return ExprParser(*this).parseConditional(Value);
}

bool ParseContext::parseInteger(int64_t &Value) {
  const char *Begin = Lex.tok().Begin;
  Literal Result;
  if (parseConstant(Result))
    return true;
  Value = int64_t(Result.Bits);
  return Result.Kind != Literal::Integer &&
         report(diag::IntegerExpected, rangeOf(Lex.textFrom(Begin)),
                "expected an integer, but " + quote(Lex.textFrom(Begin)) +
                    " is a float");
}
