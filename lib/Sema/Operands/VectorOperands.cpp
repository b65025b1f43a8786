//===- VectorOperands.cpp - Vectors ---------------------------------------===//
//
// The predicates of the vector operand classes. A vector is elements in braces,
// or the name of a vector register.
//
// As in ptxas, elements are not held against the instruction's type one by one.
// Each must go with its neighbour. Together they then have one type, which is
// a bit type unless they all agree, and that type must fit.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"

using namespace llvm;
using namespace ptx;

static bool isVectorRegister(const Operand &Op) {
  return Op.is(Operand::Register) && Op.Ref.Sym->VectorLength && Op.isBare();
}

/// Of a register or a constant.
static Type getElementType(const Operand &Op) {
  if (Op.is(Operand::Register))
    return Op.Ref.Sym->ElementType;
  return Op.isInteger()                     ? Type::S64
         : Op.Value.Kind == Literal::Single ? Type::F32
                                            : Type::F64;
}

/// ptxas lets a predicate stand beside .b32 registers.
static unsigned getWidth(Type T) {
  return T == Type::Pred ? 32 : getInfo(T).Bits;
}

static Type getBitType(Type T) {
  for (Type Bits : {Type::B8, Type::B16, Type::B32, Type::B64})
    if (getWidth(Bits) == getWidth(T))
      return Bits;
  return T;
}

static bool isSingleFloat(Type T) {
  return T == Type::F16 || T == Type::F32 || T == Type::F64;
}

/// Whether elements of two types can be neighbours, whatever their widths.
static bool goTogether(Type A, Type B) {
  return getInfo(A).Kind == TypeKind::Bits ||
         getInfo(B).Kind == TypeKind::Bits || (isInteger(A) && isInteger(B)) ||
         (isSingleFloat(A) && isSingleFloat(B));
}

static bool elementsFit(Type Elements, Type Wanted, int64_t Options) {
  if (registerFits(Elements, Wanted, Options))
    return true;
  if (Options & StrictElements)
    return Elements == Type::Pred && Wanted == Type::B32 &&
           !(Options & OnlyExact);
  return isInteger(Elements) && isSingleFloat(Wanted) &&
         getInfo(Elements).Bits == getInfo(Wanted).Bits;
}

/// Whether a vector that has registers too may start with \p Constant.
static bool canLead(const Operand &Constant, Type Wanted, int64_t Options) {
  return getInfo(Wanted).Literals || Options & StrictElements ||
         (Wanted == Type::F16 && Constant.isInteger());
}

Verdict OperandChecker::checkVector(const Operand &Op, const OperandSpec &Spec,
                                    bool IsResult) const {
  Type Wanted = getType(Spec);
  int64_t Options = getOptions(Spec);
  int64_t Length = Spec.Args[2] ? Spec.Args[2] : queryLength(Op);
  if (!Op.is(Operand::Vector)) {
    if (Op.is(Operand::Sink))
      return Options & AllowDiscard ? Fits : misfit(Misfit::Sink);
    if (Length == 1 && Options & AllowUnbraced)
      return IsResult ? isRegister(Op, Spec) : isValue(Op, Spec);
    if (!isVectorRegister(Op))
      return misfit(Misfit::Kind);
    const Symbol &Sym = *Op.Ref.Sym;
    if (Sym.Space == StateSpace::SReg && !(Options & AllowSpecial))
      return misfit(Misfit::SpecialRegister);
    if (Sym.VectorLength != Length)
      return misfit(Misfit::Length);
    if (Sym.Space == StateSpace::SReg) {
      // It may be read narrower wherever its elements may.
      Operand Element = Op;
      Element.Selector = ".x";
      return isRegister(Element, Spec);
    }
    return elementsFit(Sym.ElementType, Wanted, Options) ? Fits
                                                         : misfit(Misfit::Type);
  }
  if (Op.NumElements != Length)
    return misfit(Misfit::Length);

  // Positions count from 1, so that 0 is none.
  ArrayRef<Operand> Members = getElements(Op);
  unsigned FirstRegister = 0;
  Type Previous = Type::None, RegisterType = Type::None;
  bool IsMixed = false;
  for (auto [I, Element] : enumerate(Members)) {
    unsigned Position = I + 1;
    if (Element.is(Operand::Sink)) {
      if (!(Options & AllowSink))
        return misfit(Misfit::Sink, Position);
      continue;
    }
    bool IsRegister = Element.is(Operand::Register);
    if (!IsRegister && (IsResult || !Element.is(Operand::Immediate)))
      return misfit(Misfit::Kind, Position);

    Type Own = getElementType(Element);
    if (IsRegister) {
      // Held against its own type, only its shape can be wrong.
      OperandSpec Shape = Spec;
      Shape.Args[0] = int64_t(Own);
      Shape.Args[1] = IsResult ? 0 : AllowSpecial;
      if (Verdict V = Element.Key ? Fits : isRegister(Element, Shape);
          !V.fits())
        return {V.Reason, Position};
      if (Element.Ref.Sym->Space == StateSpace::SReg && Own != Type::Pred)
        Own = getBitType(Own);
      if (!FirstRegister) {
        FirstRegister = Position;
        RegisterType = Own;
      } else if (getWidth(Own) != getWidth(RegisterType)) {
        return misfit(Misfit::MixedElements, Position);
      }
    }
    if (Previous != Type::None && Own != Previous) {
      if (!goTogether(Previous, Own))
        return misfit(Misfit::MixedElements, Position);
      IsMixed = true;
    }
    Previous = Own;
  }
  if (Previous == Type::None)
    return misfit(Misfit::AllSinks);

  if (!FirstRegister) {
    // In a fragment, only `0f` constants are known to have 32 bits.
    if (Options & StrictElements && !IsMixed && Previous != Type::F32 &&
        (Wanted == Type::B32 || Wanted == Type::F32))
      return misfit(Misfit::Kind, 1);
    for (auto [I, Element] : enumerate(Members))
      if (Element.is(Operand::Immediate) && !isImmediate(Element, Spec).fits())
        return misfit(Misfit::Type, I + 1);
    return Fits;
  }
  if (Members[0].is(Operand::Immediate) &&
      !canLead(Members[0], Wanted, Options))
    return misfit(Misfit::Type, 1);
  return elementsFit(IsMixed ? getBitType(RegisterType) : RegisterType, Wanted,
                     Options)
             ? Fits
             : misfit(Misfit::Type, FirstRegister);
}

Verdict OperandChecker::isSourceVector(const Operand &Op,
                                       const OperandSpec &Spec) const {
  return checkVector(Op, Spec, /*IsResult=*/false);
}

Verdict OperandChecker::isResultVector(const Operand &Op,
                                       const OperandSpec &Spec) const {
  return checkVector(Op, Spec, /*IsResult=*/true);
}

bool OperandChecker::queryIsVector(const Operand &Op) const {
  return Op.is(Operand::Vector) || isVectorRegister(Op);
}

int64_t OperandChecker::queryLength(const Operand &Op) const {
  if (Op.is(Operand::Vector) || Op.is(Operand::List))
    return Op.NumElements;
  return isVectorRegister(Op) ? Op.Ref.Sym->VectorLength : 1;
}
