//===- MatrixOperands.cpp - Operands of matrix instructions ---------------===//
//
// The predicates and queries that only the matrix and tensor memory
// instructions use.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/TypeRules.h"

using namespace llvm;
using namespace ptx;

static bool isPredicate(const Operand &Op) {
  return Op.is(Operand::Register) && Op.Ref.Sym->ElementType == Type::Pred;
}

static bool holdsWord(const Symbol &Register) {
  return contains(getInfo(Type::B32).Fits |
                      getAccidents(Type::B32).FitsInFragment,
                  Register.ElementType);
}

Verdict OperandChecker::isMatrixWord(const Operand &Op,
                                     const MatrixWordArgs &Args) const {
  bool HasBraces = Args.Braces && Op.is(Operand::Vector);
  if (HasBraces && Op.NumElements != 1)
    return misfit(Misfit::Length);
  const Operand &Word = HasBraces ? getElements(Op).front() : Op;
  if (Word.isInteger() || (Word.is(Operand::Name) && !Word.HasOffset))
    return misfit(Misfit::Kind);
  if (Word.is(Operand::Register) && !holdsWord(*Word.Ref.Sym))
    return misfit(Misfit::Type);
  ValueArgs Scalar{isPredicate(Word) ? Type::Pred : Type::B32};
  return Args.Written ? isRegister(Word, Scalar) : isValue(Word, Scalar);
}

Verdict OperandChecker::isTensorAddress(const Operand &Op,
                                        const ValueArgs &Args) const {
  if (!Op.is(Operand::Address) || Op.IsElement)
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  const Symbol *Base = Op.Ref.Sym;
  bool IsBase = Base && Base->isRegister() && !Base->VectorLength &&
                registerFits(Base->ElementType, Args.Type, Args.Options);
  return IsBase ? Fits : misfit(Misfit::AddressBase);
}

bool OperandChecker::queryHasPredicate(const Operand &Op) const {
  return isPredicate(Op) || any_of(getElements(Op), isPredicate);
}

/// The value of a vector's element, or 0 if that is no constant.
static int64_t getConstant(ArrayRef<Operand> Elements, unsigned I) {
  bool IsConstant = I < Elements.size() && Elements[I].isInteger();
  return IsConstant ? Elements[I].Value.Bits : 0;
}

int64_t OperandChecker::queryFirstElement(const Operand &Op) const {
  return getConstant(getElements(Op), 0);
}

int64_t OperandChecker::querySecondElement(const Operand &Op) const {
  return getConstant(getElements(Op), 1);
}
