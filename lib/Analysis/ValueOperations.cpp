//===- ValueOperations.cpp - Operations on Values -------------------------===//
//
// LLVM's KnownBits does the bits. The ranges and the addresses are done here.
//
//===----------------------------------------------------------------------===//

#include "ValueOperations.h"
#include "Arithmetic.h"
#include "llvm/Support/CheckedArithmetic.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::Value;

using Bound = std::optional<int64_t>;

static Value fromBits(KnownBits Bits) {
  Value V;
  V.Least = Bits.getSignedMinValue().getSExtValue();
  V.Most = Bits.getSignedMaxValue().getSExtValue();
  V.Bits = std::move(Bits);
  return V;
}

Value Value::getUnknown(unsigned Width) { return fromBits(KnownBits(Width)); }

Value Value::getConstant(uint64_t Number, unsigned Width) {
  return fromBits(KnownBits::makeConstant(APInt(Width, cut(Number, Width))));
}

std::optional<uint64_t> Value::getConstant() const {
  if (!Bits.isConstant())
    return std::nullopt;
  return Bits.getConstant().getZExtValue();
}

/// Bounds that do not fit the width mean that the value may have wrapped.
static Value make(KnownBits Bits, Bound Least, Bound Most,
                  const Provenance &Address = {}) {
  unsigned Width = Bits.getBitWidth();
  Value V = fromBits(Address.Base ? KnownBits(Width) : Bits);
  V.Bits = std::move(Bits);
  V.Address = Address;
  if (!Least || !Most || !isIntN(Width, *Least) || !isIntN(Width, *Most) ||
      std::max(V.Least, *Least) > std::min(V.Most, *Most))
    return V;
  V.Least = std::max(V.Least, *Least);
  V.Most = std::min(V.Most, *Most);
  if (Address.Base)
    return V;
  if (V.Least == V.Most)
    V.Bits = Value::getConstant(V.Least, Width).Bits;
  else if (V.Least >= 0)
    V.Bits.Zero.setBitsFrom(bit_width(uint64_t(V.Most)));
  return V;
}

Value analysis::getRange(int64_t Least, int64_t Most, unsigned Width) {
  return make(KnownBits(Width), Least, Most);
}

static bool hasAddress(const Value &V) {
  return V.Address.isAddress() || V.Address.IsMixed;
}

/// \p V with nothing known but its bits.
static Value toNumber(const Value &V) {
  if (!V.Address.isAddress())
    return V;
  Value Result = fromBits(V.Bits);
  Result.Address.IsMixed = true;
  return Result;
}

Value analysis::resize(const Value &V, unsigned Width, bool IsSigned) {
  if (Width == V.getWidth())
    return V;
  bool Shrinks = Width < V.getWidth();
  // Only an address in a small state space fits 32 bits.
  if (V.Address.isAddress() && Shrinks && (Width < 32 || V.Address.IsGeneric))
    return resize(toNumber(V), Width, IsSigned);
  KnownBits Bits =
      IsSigned ? V.Bits.sextOrTrunc(Width) : V.Bits.zextOrTrunc(Width);
  if (Shrinks || IsSigned || V.Least >= 0 ||
      (V.Address.Base && V.Least > minIntN(V.getWidth())))
    return make(Bits, V.Least, V.Most, V.Address);
  return make(Bits, {}, {}, V.Address);
}

/// Of a sum, or of bits that are set or flipped in an address.
static Provenance combine(const Value &A, const Value &B) {
  if (!hasAddress(A) || !hasAddress(B))
    return hasAddress(A) ? A.Address : B.Address;
  Provenance Mixed;
  Mixed.IsMixed = true;
  return Mixed;
}

Value analysis::add(const Value &A, const Value &B) {
  KnownBits Bits = KnownBits::add(A.Bits, B.Bits);
  if (hasAddress(A) && hasAddress(B))
    return make(Bits, {}, {}, combine(A, B));
  return make(Bits, checkedAdd(A.Least, B.Least), checkedAdd(A.Most, B.Most),
              combine(A, B));
}

static Value subtract(const Value &A, const Value &B) {
  KnownBits Bits = KnownBits::sub(A.Bits, B.Bits);
  bool IsDistance = A.Address.Base && A.Address.Base == B.Address.Base &&
                    A.Address.IsGeneric == B.Address.IsGeneric;
  if (hasAddress(B) && !IsDistance)
    return make(Bits, {}, {}, toNumber(B).Address);
  return make(Bits, checkedSub(A.Least, B.Most), checkedSub(A.Most, B.Least),
              IsDistance ? Provenance() : A.Address);
}

Value analysis::join(const Value &A, const Value &B) {
  KnownBits Bits = A.Bits.intersectWith(B.Bits);
  Provenance Address = A.Address;
  Address.IsMixed |= B.Address.IsMixed;
  if (Address.Space != B.Address.Space ||
      Address.IsGeneric != B.Address.IsGeneric)
    return make(Bits, {}, {},
                combine(A, B).isAddress() ? Provenance() : combine(A, B));
  if (Address.Base != B.Address.Base) {
    Address.Base = nullptr;
    return make(Bits, {}, {}, Address);
  }
  return make(Bits, std::min(A.Least, B.Least), std::max(A.Most, B.Most),
              Address);
}

static Value multiply(const Value &A, const Value &B) {
  KnownBits Bits = KnownBits::mul(A.Bits, B.Bits);
  int64_t Least = INT64_MAX, Most = INT64_MIN;
  for (int64_t X : {A.Least, A.Most})
    for (int64_t Y : {B.Least, B.Most}) {
      Bound Product = checkedMul(X, Y);
      if (!Product)
        return fromBits(Bits);
      Least = std::min(Least, *Product);
      Most = std::max(Most, *Product);
    }
  return make(Bits, Least, Most);
}

static Value shift(ValueOperation How, const Value &A, const Value &Count,
                   bool IsSigned) {
  unsigned Width = A.getWidth();
  std::optional<uint64_t> N = Count.getConstant();
  if (!N || *N >= Width)
    return Value::getUnknown(Width);
  if (How == ValueOperation::ShiftLeft) {
    Value Product = multiply(A, Value::getConstant(1ULL << *N, Width));
    KnownBits Bits = A.Bits;
    Bits <<= *N;
    Bits.Zero.setLowBits(*N);
    return make(Bits, Product.Least, Product.Most);
  }
  KnownBits High = A.Bits.extractBits(Width - *N, *N);
  KnownBits Bits = IsSigned ? High.sextOrTrunc(Width) : High.zextOrTrunc(Width);
  if (!IsSigned && A.Least < 0)
    return fromBits(Bits);
  return make(Bits, A.Least >> *N, A.Most >> *N);
}

static Value applyLogic(ValueOperation How, const Value &A, const Value &B) {
  bool IsAnd = How == ValueOperation::And;
  KnownBits Bits = IsAnd                       ? A.Bits & B.Bits
                   : How == ValueOperation::Or ? A.Bits | B.Bits
                                               : A.Bits ^ B.Bits;
  Provenance Address = combine(A, B);
  // A mask that rounds down leaves an address. Any other takes a part of it.
  if (IsAnd && Address.isAddress() &&
      !(hasAddress(A) ? B : A).Bits.isNegative())
    Address = toNumber(hasAddress(A) ? A : B).Address;
  return make(Bits, {}, {}, Address);
}

static Value pickExtreme(bool WantsLeast, bool IsSigned, const Value &A,
                         const Value &B) {
  KnownBits Bits = A.Bits.intersectWith(B.Bits);
  if (IsSigned || (A.Least >= 0 && B.Least >= 0))
    return WantsLeast ? make(Bits, std::min(A.Least, B.Least),
                             std::min(A.Most, B.Most))
                      : make(Bits, std::max(A.Least, B.Least),
                             std::max(A.Most, B.Most));
  if (WantsLeast && (A.Least >= 0 || B.Least >= 0))
    return make(Bits, 0, A.Least >= 0 ? A.Most : B.Most);
  return fromBits(Bits);
}

static Value divide(bool WantsRemainder, bool IsSigned, const Value &A,
                    const Value &B) {
  unsigned Width = A.getWidth();
  if (WantsRemainder && (!IsSigned || A.Least >= 0) && B.Least > 0 &&
      B.Least == B.Most && isPowerOf2_64(B.Least))
    return fromBits(A.Bits & Value::getConstant(B.Least - 1, Width).Bits);
  if (B.Least <= 0 || (A.Least < 0 && (IsSigned || !WantsRemainder)))
    return Value::getUnknown(Width);
  return WantsRemainder ? getRange(0, B.Most - 1, Width)
                        : getRange(A.Least / B.Most, A.Most / B.Least, Width);
}

static std::optional<bool> decide(ValueComparison How, bool IsSigned,
                                  const Value &A, const Value &B) {
  if (How == ValueComparison::Equal || How == ValueComparison::NotEqual) {
    if (A.Most < B.Least || B.Most < A.Least ||
        KnownBits::ne(A.Bits, B.Bits) == true)
      return How == ValueComparison::NotEqual;
    return std::nullopt;
  }
  if (!IsSigned && (A.Least < 0 || B.Least < 0))
    return std::nullopt;
  bool AtOneEnd = compare(How, /*IsSigned=*/true, A.Least, B.Most);
  if (AtOneEnd != compare(How, /*IsSigned=*/true, A.Most, B.Least))
    return std::nullopt;
  return AtOneEnd;
}

static Value convertAddress(const Computation &How, const Value &A,
                            const Step &By) {
  bool ToGeneric = How.Operation == ValueOperation::ToGeneric;
  Provenance Address;
  Address.Space = How.Space;
  Address.IsGeneric = ToGeneric;
  Address.Origin = &By;
  // The window of a state space is aligned more than any access needs.
  KnownBits Bits = A.Bits.anyextOrTrunc(10).anyext(A.getWidth());
  if (A.Address.Space == How.Space)
    Address.Base = A.Address.Base;
  return Address.Base ? make(Bits, A.Least, A.Most, Address)
                      : make(Bits, {}, {}, Address);
}

/// The operations that give no address.
static Value applyToNumbers(const Operation &Op, const Value &A, const Value &B,
                            ArrayRef<Value> In) {
  const Computation &How = *Op.How;
  unsigned Width = getResultBits(Op);
  bool IsSigned = isSigned(How.InputType);
  switch (How.Operation) {
  case ValueOperation::Compare:
    if (std::optional<bool> Holds = decide(How.Comparison, IsSigned, A, B);
        Holds && How.Combine == ValueOperation::None)
      return Value::getConstant(*Holds != bool(Op.Result) ? ~0ULL : 0, Width);
    break;
  case ValueOperation::MultiplyLow:
  case ValueOperation::MultiplyWide:
  case ValueOperation::MultiplyAddLow:
  case ValueOperation::MultiplyAddWide:
    return multiply(resize(A, Width, IsSigned), resize(B, Width, IsSigned));
  case ValueOperation::Negate:
    return subtract(Value::getConstant(0, Width), A);
  case ValueOperation::Not:
    return subtract(Value::getConstant(~0ULL, Width), A);
  case ValueOperation::Minimum:
  case ValueOperation::Maximum:
    return pickExtreme(Op.is(ValueOperation::Minimum), IsSigned, A, B);
  case ValueOperation::Divide:
  case ValueOperation::Remainder:
    return divide(Op.is(ValueOperation::Remainder), IsSigned, A, B);
  case ValueOperation::ShiftLeft:
  case ValueOperation::ShiftRight:
    return shift(How.Operation, A, In[1], IsSigned);
  case ValueOperation::ExtractBits:
    if (std::optional<uint64_t> Length = In[2].getConstant();
        Length && *Length < Width && !IsSigned)
      return applyLogic(
          ValueOperation::And,
          shift(ValueOperation::ShiftRight, A, In[1], /*IsSigned=*/false),
          Value::getConstant(cut(~0ULL, *Length), Width));
    break;
  default:
    break;
  }
  return Value::getUnknown(Width);
}

Value analysis::apply(const Operation &Op, ArrayRef<Value> In, const Step &By) {
  const Computation &How = *Op.How;
  unsigned Width = getResultBits(Op), InputBits = getBits(How.InputType);
  if (In.empty() || (Op.Result && !Op.is(ValueOperation::Compare)))
    return Value::getUnknown(Width);
  bool IsSigned = isSigned(How.InputType);
  Value A = resize(In[0], InputBits, IsSigned),
        B = resize(In[In.size() > 1], InputBits, IsSigned);
  switch (How.Operation) {
  case ValueOperation::Move:
  case ValueOperation::AddressOf:
  case ValueOperation::Convert:
  case ValueOperation::ShuffleIndex:
    return resize(A, Width, IsSigned);
  case ValueOperation::ToGeneric:
  case ValueOperation::FromGeneric:
    return convertAddress(How, A, By);
  case ValueOperation::Select:
    if (std::optional<uint64_t> Condition = In[2].getConstant())
      return *Condition ? A : B;
    return join(A, B);
  case ValueOperation::Add:
    return add(A, B);
  case ValueOperation::Subtract:
    return subtract(A, B);
  case ValueOperation::And:
  case ValueOperation::Or:
  case ValueOperation::Xor:
    return applyLogic(How.Operation, A, B);
  default:
    break;
  }

  Value Result = applyToNumbers(Op, toNumber(A), toNumber(B), In);
  Result.Address.IsMixed = Width > 1 && (hasAddress(A) || hasAddress(B));
  if (Op.is(ValueOperation::MultiplyAddLow) ||
      Op.is(ValueOperation::MultiplyAddWide))
    return add(Result, resize(In[2], Width, IsSigned));
  return Result;
}
