//===- Arithmetic.cpp - Operations on known numbers -----------------------===//
//
// The operations that compilers use for addresses and conditions.
//
//===----------------------------------------------------------------------===//

#include "Arithmetic.h"
#include "llvm/ADT/APInt.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

unsigned analysis::getBits(Type T) {
  const TypeInfo &Info = getInfo(T);
  return Info.Kind == TypeKind::Predicate ? 1 : Info.Bits ? Info.Bits : 64;
}

uint64_t analysis::extend(uint64_t Number, Type T) {
  unsigned Bits = getBits(T);
  return isSigned(T) ? SignExtend64(Number, Bits) : cut(Number, Bits);
}

unsigned analysis::getResultBits(const Operation &Op) {
  if (Op.is(ValueOperation::MultiplyWide) ||
      Op.is(ValueOperation::MultiplyAddWide))
    return 2 * getBits(Op.How->InputType);
  unsigned Bits = getBits(Op.How->ResultType);
  return Op.is(ValueOperation::Unpack) ? Bits / Op.NumParts : Bits;
}

bool analysis::compare(ValueComparison How, bool IsSigned, uint64_t A,
                       uint64_t B) {
  bool IsLess = IsSigned ? int64_t(A) < int64_t(B) : A < B;
  switch (How) {
  case ValueComparison::Equal:
    return A == B;
  case ValueComparison::Less:
    return IsLess;
  case ValueComparison::LessOrEqual:
    return IsLess || A == B;
  case ValueComparison::Greater:
    return !IsLess && A != B;
  case ValueComparison::GreaterOrEqual:
    return !IsLess;
  default:
    return A != B;
  }
}

static uint64_t combine(ValueOperation How, uint64_t A, uint64_t B) {
  return How == ValueOperation::And  ? A & B
         : How == ValueOperation::Or ? A | B
                                     : A ^ B;
}

static uint64_t multiplyHigh(uint64_t A, uint64_t B, Type T) {
  unsigned Bits = getBits(T);
  if (Bits < 64)
    return A * B >> Bits;
  APInt X(64, A), Y(64, B);
  return (isSigned(T) ? APIntOps::mulhs(X, Y) : APIntOps::mulhu(X, Y))
      .getZExtValue();
}

static std::optional<uint64_t> divide(uint64_t A, uint64_t B, bool IsSigned,
                                      bool WantsRemainder) {
  if (!B)
    return std::nullopt;
  APInt X(64, A), Y(64, B);
  uint64_t Quotient = (IsSigned ? X.sdiv(Y) : X.udiv(Y)).getZExtValue();
  return WantsRemainder ? A - Quotient * B : Quotient;
}

static uint64_t shiftRight(uint64_t A, uint64_t Count, bool IsSigned) {
  if (IsSigned)
    return int64_t(A) >> std::min<uint64_t>(Count, 63);
  return Count < 64 ? A >> Count : 0;
}

static uint64_t extractBits(uint64_t A, uint8_t Place, uint8_t Length,
                            bool IsSigned) {
  unsigned Bits = std::min<unsigned>(Length, 64);
  uint64_t Field = cut(shiftRight(A, Place, IsSigned), Bits);
  return IsSigned && Bits ? SignExtend64(Field, Bits) : Field;
}

static uint64_t insertBits(uint64_t A, uint64_t B, uint8_t Place,
                           uint8_t Length) {
  if (Place >= 64)
    return B;
  uint64_t Mask = cut(~0ULL, std::min<unsigned>(Length, 64)) << Place;
  return (B & ~Mask) | (A << Place & Mask);
}

static uint64_t applyTable(ArrayRef<uint64_t> In) {
  uint64_t Result = 0;
  for (unsigned Row = 0; Row != 8; ++Row)
    if (In[3] >> Row & 1)
      Result |= (Row & 4 ? In[0] : ~In[0]) & (Row & 2 ? In[1] : ~In[1]) &
                (Row & 1 ? In[2] : ~In[2]);
  return Result;
}

static uint64_t pack(ArrayRef<uint64_t> Parts, unsigned Bits) {
  uint64_t Result = 0;
  for (auto [I, Part] : enumerate(Parts))
    Result |= cut(Part, Bits) << I * Bits;
  return Result;
}

static std::optional<uint64_t> compute(const Operation &Op,
                                       ArrayRef<uint64_t> In) {
  const Computation &How = *Op.How;
  Type T = How.InputType;
  bool IsSigned = isSigned(T);
  uint64_t A = extend(In[0], T), B = In.size() > 1 ? extend(In[1], T) : 0;
  if (Op.Result && !Op.is(ValueOperation::Compare) &&
      !Op.is(ValueOperation::Unpack))
    return std::nullopt;

  switch (How.Operation) {
  case ValueOperation::Move:
  case ValueOperation::Convert:
    return A;
  case ValueOperation::Pack:
    return pack(In, getResultBits(Op) / Op.NumParts);
  case ValueOperation::Unpack:
    return A >> Op.Result * getResultBits(Op);
  case ValueOperation::Select:
    return In[2] ? A : B;
  case ValueOperation::Compare: {
    bool Holds = compare(How.Comparison, IsSigned, A, B) != bool(Op.Result);
    if (How.Combine != ValueOperation::None)
      Holds = combine(How.Combine, Holds, In.back() != 0);
    return Holds ? ~0ULL : 0;
  }
  case ValueOperation::Add:
    return A + B;
  case ValueOperation::Subtract:
    return A - B;
  case ValueOperation::Negate:
    return -A;
  case ValueOperation::Absolute:
    return int64_t(A) < 0 ? -A : A;
  case ValueOperation::Minimum:
    return compare(ValueComparison::Less, IsSigned, A, B) ? A : B;
  case ValueOperation::Maximum:
    return compare(ValueComparison::Less, IsSigned, A, B) ? B : A;
  case ValueOperation::Divide:
  case ValueOperation::Remainder:
    return divide(A, B, IsSigned, Op.is(ValueOperation::Remainder));
  case ValueOperation::MultiplyLow:
  case ValueOperation::MultiplyWide:
    return A * B;
  case ValueOperation::MultiplyAddLow:
  case ValueOperation::MultiplyAddWide:
    return A * B + In[2];
  case ValueOperation::MultiplyHigh:
    return multiplyHigh(A, B, T);
  case ValueOperation::MultiplyAddHigh:
    return multiplyHigh(A, B, T) + In[2];
  case ValueOperation::Multiply24Low:
  case ValueOperation::MultiplyAdd24Low:
    return extractBits(A, 0, 24, IsSigned) * extractBits(B, 0, 24, IsSigned) +
           (In.size() > 2 ? In[2] : 0);
  case ValueOperation::And:
  case ValueOperation::Or:
  case ValueOperation::Xor:
    return combine(How.Operation, A, B);
  case ValueOperation::Not:
    return ~A;
  case ValueOperation::IsZero:
    return !A;
  case ValueOperation::TruthTable:
    return applyTable(In);
  case ValueOperation::ShiftLeft:
    return uint32_t(In[1]) < 64 ? A << uint32_t(In[1]) : 0;
  case ValueOperation::ShiftRight:
    return shiftRight(A, uint32_t(In[1]), IsSigned);
  case ValueOperation::CountOnes:
    return popcount(A);
  case ValueOperation::ExtractBits:
    return extractBits(A, In[1], In[2], IsSigned);
  case ValueOperation::InsertBits:
    return insertBits(A, B, In[2], In[3]);
  default:
    return std::nullopt;
  }
}

std::optional<uint64_t> analysis::evaluate(const Operation &Op,
                                           ArrayRef<uint64_t> Inputs,
                                           unsigned RegisterBits) {
  std::optional<uint64_t> Result =
      Inputs.empty() ? std::nullopt : compute(Op, Inputs);
  if (!Result)
    return std::nullopt;
  unsigned Bits = getResultBits(Op);
  return cut(isSigned(Op.How->ResultType) ? SignExtend64(*Result, Bits)
                                          : cut(*Result, Bits),
             RegisterBits);
}
