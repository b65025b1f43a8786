//===- VectorOperands.cpp - Vectors ---------------------------------------===//
//
// The predicates of the vector operand classes. A vector is elements in braces,
// or the name of a vector register.
//
//===----------------------------------------------------------------------===//

#include "../TargetParser.h"

using namespace llvm;
using namespace ptx;

static bool isVectorRegister(const Operand &Op) {
  return Op.is(Operand::Register) && Op.Ref.Sym->VectorLength && Op.isBare();
}

/// Registers share a vector if they have one width, and are not an integer and
/// a float.
static bool goTogether(Type A, Type B) {
  const TypeInfo &X = getInfo(A), &Y = getInfo(B);
  if (X.Bits != Y.Bits)
    return false;
  return X.Kind == TypeKind::Bits || Y.Kind == TypeKind::Bits ||
         (X.Kind == TypeKind::Float) == (Y.Kind == TypeKind::Float);
}

Verdict TargetParser::checkVector(const Operand &Op, const OperandSpec &Spec,
                                  bool IsResult) const {
  auto CheckScalar = [&](const Operand &Scalar) {
    return IsResult ? isRegister(Scalar, Spec) : isValue(Scalar, Spec);
  };
  int64_t Length = Spec.Args[2];
  if (isVectorRegister(Op)) {
    const Symbol &Sym = *Op.Ref.Sym;
    if (Sym.Space == StateSpace::SReg && !(getOptions(Spec) & AllowSpecial))
      return misfit(Misfit::SpecialRegister);
    if (Sym.VectorLength != Length)
      return misfit(Misfit::Length);
    return registerFits(Sym.ElementType, getType(Spec), getOptions(Spec))
               ? Fits
               : misfit(Misfit::Type);
  }
  if (!Op.is(Operand::Vector)) {
    if (Length != 1 || !(getOptions(Spec) & AllowUnbraced))
      return misfit(Misfit::Kind);
    return Op.is(Operand::Sink) ? misfit(Misfit::Sink) : CheckScalar(Op);
  }

  if (Op.NumElements != Length)
    return misfit(Misfit::Length);
  const Operand *Previous = nullptr;
  bool AllSinks = true;
  for (auto [I, Element] : enumerate(getElements(Op))) {
    if (Verdict V = CheckScalar(Element); !V.fits())
      return {V.Reason, uint32_t(I + 1)};
    AllSinks &= Element.is(Operand::Sink);
    if (!Element.is(Operand::Register))
      continue;
    if (Previous && !goTogether(Previous->Ref.Sym->ElementType,
                                Element.Ref.Sym->ElementType))
      return misfit(Misfit::MixedElements, I + 1);
    Previous = &Element;
  }
  return AllSinks ? misfit(Misfit::AllSinks) : Fits;
}

Verdict TargetParser::isSourceVector(const Operand &Op,
                                     const OperandSpec &Spec) const {
  return checkVector(Op, Spec, /*IsResult=*/false);
}

Verdict TargetParser::isResultVector(const Operand &Op,
                                     const OperandSpec &Spec) const {
  return checkVector(Op, Spec, /*IsResult=*/true);
}

bool TargetParser::queryIsVector(const Operand &Op) const {
  return Op.is(Operand::Vector) || isVectorRegister(Op);
}

int64_t TargetParser::queryLength(const Operand &Op) const {
  if (Op.is(Operand::Vector) || Op.is(Operand::List))
    return Op.NumElements;
  return isVectorRegister(Op) ? Op.Ref.Sym->VectorLength : 1;
}
