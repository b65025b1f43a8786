//===- ConstantFolder.cpp - The values of constant expressions ------------===//
//
// No operation is undefined: each gives what ptxas gives.
//
//===----------------------------------------------------------------------===//

#include "ConstantFolder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace ptx;

static Literal makeBool(bool Value) { return {Literal::Integer, false, Value}; }

/// Empty if \p Op is no comparison.
template <typename T>
static std::optional<bool> compare(BinaryOp Op, T A, T B) {
  switch (Op) {
  case BinaryOp::LT:
    return A < B;
  case BinaryOp::LE:
    return A <= B;
  case BinaryOp::GT:
    return A > B;
  case BinaryOp::GE:
    return A >= B;
  case BinaryOp::EQ:
    return A == B;
  case BinaryOp::NE:
    return A != B;
  default:
    return std::nullopt;
  }
}

/// \p B is not 0 if it is a divisor.
static Literal applyToIntegers(BinaryOp Op, Literal Left, Literal Right) {
  uint64_t A = Left.Bits, B = Right.Bits;
  bool IsUnsigned = Left.IsUnsigned || Right.IsUnsigned;
  auto Make = [&](uint64_t Bits) {
    return Literal{Literal::Integer, IsUnsigned, Bits};
  };
  switch (Op) {
  case BinaryOp::Mul:
    return Make(A * B);
  case BinaryOp::Div:
    if (IsUnsigned)
      return Make(A / B);
    // The most negative integer over -1 would trap.
    return Make(int64_t(B) == -1 ? -A : uint64_t(int64_t(A) / int64_t(B)));
  case BinaryOp::Rem:
    return {Literal::Integer, true, A % B};
  case BinaryOp::Add:
    return Make(A + B);
  case BinaryOp::Sub:
    return Make(A - B);
  case BinaryOp::Shl:
    return {Literal::Integer, Left.IsUnsigned, A << B % 64};
  case BinaryOp::Shr:
    return {Literal::Integer, Left.IsUnsigned,
            Left.IsUnsigned ? A >> B % 64 : uint64_t(int64_t(A) >> B % 64)};
  case BinaryOp::And:
    return Make(A & B);
  case BinaryOp::Xor:
    return Make(A ^ B);
  case BinaryOp::Or:
    return Make(A | B);
  case BinaryOp::LogicalAnd:
    return makeBool(A && B);
  case BinaryOp::LogicalOr:
    return makeBool(A || B);
  default:
    return makeBool(IsUnsigned ? compare(Op, A, B) == true
                               : compare<int64_t>(Op, A, B) == true);
  }
}

/// Empty if \p Op takes only integers.
static std::optional<Literal> applyToDoubles(BinaryOp Op, double A, double B) {
  auto Make = [](double Value) {
    return Literal{Literal::Double, false, bit_cast<uint64_t>(Value)};
  };
  switch (Op) {
  case BinaryOp::Mul:
    return Make(A * B);
  case BinaryOp::Div:
    return Make(A / B);
  case BinaryOp::Add:
    return Make(A + B);
  case BinaryOp::Sub:
    return Make(A - B);
  default:
    if (std::optional<bool> Result = compare(Op, A, B))
      return makeBool(*Result);
    return std::nullopt;
  }
}

bool ConstantFolder::reportSingle(StringRef Text) {
  return Diags.report(diag::SingleInExpression, rangeOf(Text),
                      "a '0f' constant cannot be an operand of " + quote(Text) +
                          "; write a decimal or '0d' constant");
}

bool ConstantFolder::requireInteger(StringRef Text, const Literal &Value) {
  return Value.Kind != Literal::Integer &&
         Diags.report(diag::IntegerExpected, rangeOf(Text),
                      quote(Text) + " takes only integers, not floats");
}

bool ConstantFolder::foldUnary(UnaryOp Op, StringRef Text, StringRef Whole,
                               Literal &Value) {
  if (Value.Kind == Literal::Single && Op == UnaryOp::Minus) {

    std::string Negated = "0f" + utohexstr(Value.Bits ^ 1U << 31, false, 8);
    return Diags
        .report(diag::SingleInExpression, rangeOf(Whole),
                "a '0f' constant cannot be negated; write '" + Negated +
                    "', which has the other sign bit")
        .fixIt(rangeOf(Whole), Negated);
  }
  if (Value.Kind == Literal::Single)
    return reportSingle(Text);
  if (Op == UnaryOp::Minus)
    Value.Bits = Value.Kind == Literal::Double ? Value.Bits ^ uint64_t(1) << 63
                                               : -Value.Bits;
  if (Op == UnaryOp::Minus || Op == UnaryOp::Plus)
    return false;
  if (requireInteger(Text, Value))
    return true;
  Value = Op == UnaryOp::Complement
              ? Literal{Literal::Integer, true, ~Value.Bits}
              : makeBool(!Value.Bits);
  return false;
}

bool ConstantFolder::foldBinary(BinaryOp Op, StringRef Text, Literal &Left,
                                Literal Right) {
  if (Left.Kind == Literal::Single || Right.Kind == Literal::Single)
    return reportSingle(Text);
  if (Left.Kind != Right.Kind)
    return Diags.report(diag::MixedExpression, rangeOf(Text),
                        "the operands of " + quote(Text) +
                            " are an integer and a float; PTX converts "
                            "neither");
  bool IsInteger = Left.Kind == Literal::Integer;
  bool Divides = Op == BinaryOp::Div || (IsInteger && Op == BinaryOp::Rem);
  if (Divides && !(IsInteger ? Right.Bits : Right.Bits << 1))
    return Diags.report(diag::DivisionByZero, rangeOf(Text),
                        "division by zero in a constant expression");
  if (IsInteger) {
    Left = applyToIntegers(Op, Left, Right);
    return false;
  }
  std::optional<Literal> Result = applyToDoubles(
      Op, bit_cast<double>(Left.Bits), bit_cast<double>(Right.Bits));
  if (!Result)
    return requireInteger(Text, Left);
  Left = *Result;
  return false;
}

bool ConstantFolder::foldConditional(StringRef Text, Literal &Value,
                                     Literal Then, Literal Else) {
  if (requireInteger(Text, Value) || requireInteger(Text, Then) ||
      requireInteger(Text, Else))
    return true;
  Value = Value.Bits ? Then : Else;
  return false;
}

bool ConstantFolder::checkCastType(StringRef Text) {
  return Text != ".s64" && Text != ".u64" &&
         Diags.report(diag::InvalidCast, rangeOf(Text),
                      "cannot cast to " + quote(Text) +
                          "; the only casts are '(.s64)' and '(.u64)'");
}

bool ConstantFolder::foldCast(StringRef Text, Literal &Value) {
  Value.IsUnsigned = Text == ".u64";
  return requireInteger(Text, Value);
}
