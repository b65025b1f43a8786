//===- AddressOperands.cpp - Addresses ------------------------------------===//
//
// The predicate of the address operand class.
//
//===----------------------------------------------------------------------===//

#include "../TargetParser.h"

using namespace llvm;
using namespace ptx;

static bool canHoldAddress(const Symbol &Register) {
  const TypeInfo &Info = getInfo(Register.ElementType);
  return Register.isRegister() && !Register.VectorLength &&
         Info.Kind != TypeKind::Float && Info.Kind != TypeKind::Predicate &&
         Info.Bits <= 64;
}

Verdict TargetParser::isAddress(const Operand &Op,
                                const OperandSpec &Spec) const {
  if (!Op.is(Operand::Address))
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  auto Wanted = static_cast<StateSpace>(Spec.Args[0]);
  if (!Op.Ref)
    return Wanted == StateSpace::Local || getOptions(Spec) & AllowAbsolute
               ? Fits
               : misfit(Misfit::Absolute);

  const Symbol &Base = *Op.Ref.Sym;
  if (Op.IsElement &&
      (!Base.IsArray ||
       (Op.NumElements && !canHoldAddress(*getElements(Op).front().Ref.Sym))))
    return misfit(Misfit::AddressBase);
  if (Base.Kind != Symbol::SymbolKind::Variable || Base.isRegister())
    return canHoldAddress(Base) ? Fits : misfit(Misfit::AddressBase);

  bool IsReachable = Wanted != StateSpace::None
                         ? Base.Space == Wanted
                         : Base.Space == StateSpace::Global ||
                               Base.Space == StateSpace::Shared ||
                               Base.Space == StateSpace::Local;
  return IsReachable ? Fits : misfit(Misfit::Space);
}
