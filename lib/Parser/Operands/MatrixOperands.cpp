//===- MatrixOperands.cpp - Operands of matrix instructions ---------------===//
//
// The predicates and queries that only the matrix and tensor memory
// instructions use.
//
//===----------------------------------------------------------------------===//

#include "../TargetParser.h"

using namespace llvm;
using namespace ptx;

static bool isPredicate(const Operand &Op) {
  return Op.is(Operand::Register) && Op.Ref.Sym->ElementType == Type::Pred;
}

Verdict TargetParser::isMatrixWord(const Operand &Op,
                                   const OperandSpec &Spec) const {
  bool IsResult = Spec.Args[0], MayHaveBraces = Spec.Args[1];
  bool HasBraces = MayHaveBraces && Op.is(Operand::Vector);
  if (HasBraces && Op.NumElements != 1)
    return misfit(Misfit::Length);
  const Operand &Word = HasBraces ? getElements(Op).front() : Op;
  if (Word.isInteger() || (Word.is(Operand::Name) && !Word.HasOffset))
    return misfit(Misfit::Kind);
  OperandSpec Scalar;
  Scalar.Args[0] = int64_t(isPredicate(Word) ? Type::Pred : Type::B32);
  return IsResult ? isRegister(Word, Scalar) : isValue(Word, Scalar);
}

Verdict TargetParser::isAnyTensorAddress(const Operand &Op,
                                         const OperandSpec &) const {
  if (!Op.is(Operand::Address) || Op.IsElement)
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  bool IsTooWide = Op.Ref && (Op.Ref.Sym->VectorLength ||
                              Op.Ref.Sym->ElementType == Type::B128);
  return IsTooWide ? misfit(Misfit::AddressBase) : Fits;
}

Verdict TargetParser::isTensorAddress(const Operand &Op,
                                      const OperandSpec &Spec) const {
  if (Verdict V = isAnyTensorAddress(Op, Spec); !V.fits())
    return V;
  if (!Op.Ref)
    return misfit(Misfit::Absolute);
  const Symbol &Base = *Op.Ref.Sym;
  bool IsBase = Base.isRegister() ? getInfo(Base.ElementType).Bits == 32 ||
                                        Base.ElementType == Type::Pred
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

bool TargetParser::queryHasPredicate(const Operand &Op) const {
  return isPredicate(Op) || any_of(getElements(Op), isPredicate);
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
