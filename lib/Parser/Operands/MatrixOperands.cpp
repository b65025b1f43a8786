//===- MatrixOperands.cpp - Operands of matrix instructions ---------------===//
//
// The predicates and queries that only the matrix and tensor memory
// instructions use.
//
//===----------------------------------------------------------------------===//

#include "../TargetParser.h"

using namespace llvm;
using namespace ptx;

Verdict TargetParser::isMatrixWord(const Operand &Op,
                                   const OperandSpec &) const {
  if (Op.is(Operand::Vector) && Op.NumElements != 1)
    return misfit(Misfit::Length);
  const Operand &Word = Op.is(Operand::Vector) ? getElements(Op).front() : Op;
  if (Word.isInteger())
    return misfit(Misfit::Kind);
  OperandSpec Bits;
  Bits.Args[0] = int64_t(Type::B32);
  return isValue(Word, Bits);
}

Verdict TargetParser::isAnyTensorAddress(const Operand &Op,
                                         const OperandSpec &) const {
  if (!Op.is(Operand::Address) || Op.IsElement)
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  bool IsVector = Op.Ref && Op.Ref.Sym->VectorLength;
  return IsVector ? misfit(Misfit::AddressBase) : Fits;
}

Verdict TargetParser::isTensorAddress(const Operand &Op,
                                      const OperandSpec &Spec) const {
  if (Verdict V = isAnyTensorAddress(Op, Spec); !V.fits())
    return V;
  if (!Op.Ref)
    return misfit(Misfit::Absolute);
  const Symbol &Base = *Op.Ref.Sym;
  bool IsBase = Base.isRegister() ? getInfo(Base.ElementType).Bits == 32
                                  : Base.Kind == Symbol::SymbolKind::Variable;
  return IsBase ? Fits : misfit(Misfit::AddressBase);
}

Verdict TargetParser::isB32TensorAddress(const Operand &Op,
                                         const OperandSpec &Spec) const {
  if (Verdict V = isTensorAddress(Op, Spec); !V.fits())
    return V;
  const Symbol &Base = *Op.Ref.Sym;
  return Base.isRegister() && Base.ElementType == Type::B32
             ? Fits
             : misfit(Misfit::AddressBase);
}

/// The value of a vector's element, or 0 if that is no constant.
static int64_t getConstant(ArrayRef<Operand> Elements, unsigned I) {
  bool IsConstant = I < Elements.size() && Elements[I].isInteger();
  return IsConstant ? Elements[I].Value.Bits : 0;
}

int64_t TargetParser::queryFirstElement(const Operand &Op) const {
  return getConstant(getElements(Op), 0);
}

int64_t TargetParser::querySecondElement(const Operand &Op) const {
  return getConstant(getElements(Op), 1);
}
