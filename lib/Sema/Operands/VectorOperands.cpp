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
#include "Sema/TypeRules.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace ptx;

static bool isVectorRegister(const Operand &Op) {
  return Op.is(Operand::Register) && Op.Ref.Sym->VectorLength && Op.isBare();
}

/// Of a register or a constant.
static Type getElementType(const Operand &Op) {
  return Op.is(Operand::Register) ? Op.Ref.Sym->ElementType
                                  : Op.getConstantType();
}

/// The bit type that an element of type \p T counts as.
static Type getBitType(Type T) {
  uint64_t Set = getRules(T).BitType | getAccidents(T).CountsAs;
  return Set ? Type(countr_zero(Set)) : T;
}

static bool elementsFit(Type Elements, Type Wanted, ValueOptions Options) {
  if (registerFits(Elements, Wanted, Options))
    return true;
  const TypeAccidents &Accidents = getAccidents(Wanted);
  if (Options.hasStrict())
    return !Options.hasExact() && contains(Accidents.FitsInFragment, Elements);
  return contains(Accidents.FitsAsElements, Elements);
}

/// Whether a vector that has registers too may start with \p Constant.
static bool canLead(const Operand &Constant, Type Wanted,
                    ValueOptions Options) {
  return getInfo(Wanted).Literals || Options.hasStrict() ||
         contains(getAccidents(Wanted).CanStartWith,
                  Constant.getConstantType());
}

Verdict OperandChecker::checkVector(const Operand &Op, const VectorArgs &Args,
                                    bool IsResult) const {
  Type Wanted = Args.Type;
  ValueOptions Options = Args.Options;
  ValueArgs Scalar{Wanted, Options};
  int64_t Length = Args.Length ? Args.Length : queryLength(Op);
  if (!Op.is(Operand::Vector)) {
    if (Op.is(Operand::Sink))
      return Options.hasDiscard() ? Fits : misfit(Misfit::Sink);
    if (Length == 1 && Options.hasUnbraced())
      return IsResult ? isRegister(Op, Scalar) : isValue(Op, Scalar);
    if (!isVectorRegister(Op))
      return misfit(Misfit::Kind);
    const Symbol &Sym = *Op.Ref.Sym;
    if (Sym.Space == StateSpace::SReg && !Options.hasSpecial())
      return misfit(Misfit::SpecialRegister);
    if (Sym.VectorLength != Length)
      return misfit(Misfit::Length);
    if (Sym.Space == StateSpace::SReg) {
      // It may be read narrower wherever its elements may.
      Operand Element = Op;
      Element.Selector = ".x";
      return isRegister(Element, Scalar);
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
      if (!Options.hasSink())
        return misfit(Misfit::Sink, Position);
      continue;
    }
    bool IsRegister = Element.is(Operand::Register);
    if (!IsRegister && (IsResult || !Element.is(Operand::Immediate)))
      return misfit(Misfit::Kind, Position);

    Type Own = getElementType(Element);
    if (IsRegister) {
      // Held against its own type, only its shape can be wrong.
      ValueArgs Shape{Own,
                      IsResult ? ValueOptions() : ValueOptions().withSpecial()};
      if (Verdict V = Element.Key ? Fits : isRegister(Element, Shape);
          !V.fits())
        return {V.Reason, Position};
      if (Element.Ref.Sym->Space == StateSpace::SReg && Own != Type::Pred)
        Own = getBitType(Own);
      if (!FirstRegister) {
        FirstRegister = Position;
        RegisterType = Own;
      } else if (Own != RegisterType &&
                 getBitType(Own) != getBitType(RegisterType)) {
        return misfit(Misfit::MixedElements, Position);
      }
    }
    if (Previous != Type::None && Own != Previous) {
      if (!contains(getRules(Previous).Precedes, Own))
        return misfit(Misfit::MixedElements, Position);
      IsMixed = true;
    }
    Previous = Own;
  }
  if (Previous == Type::None)
    return misfit(Misfit::AllSinks);

  if (!FirstRegister) {
    // In a fragment, only `0f` constants are known to have 32 bits.
    if (Options.hasStrict() && !IsMixed && Previous != Type::F32 &&
        (Wanted == Type::B32 || Wanted == Type::F32))
      return misfit(Misfit::Kind, 1);
    for (auto [I, Element] : enumerate(Members))
      if (Element.is(Operand::Immediate) &&
          !isImmediate(Element, Scalar).fits())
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
                                       const VectorArgs &Args) const {
  return checkVector(Op, Args, /*IsResult=*/false);
}

Verdict OperandChecker::isResultVector(const Operand &Op,
                                       const VectorArgs &Args) const {
  return checkVector(Op, Args, /*IsResult=*/true);
}

bool OperandChecker::queryIsVector(const Operand &Op) const {
  return Op.is(Operand::Vector) || isVectorRegister(Op);
}

int64_t OperandChecker::queryLength(const Operand &Op) const {
  if (Op.is(Operand::Vector) || Op.is(Operand::List))
    return Op.NumElements;
  return isVectorRegister(Op) ? Op.Ref.Sym->VectorLength : 1;
}
