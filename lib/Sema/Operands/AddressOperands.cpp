//===- AddressOperands.cpp - Addresses ------------------------------------===//
//
// The predicate of the address operand class, and the queries about what an
// address names.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/TypeRules.h"
#include "ptx/Decl.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

static bool isMemory(const Symbol &Sym) {
  return Sym.Kind == Symbol::SymbolKind::Variable && !Sym.isRegister();
}

static bool canHoldAddress(const Symbol &Sym) {
  return Sym.isAnyRegister() && !Sym.VectorLength &&
         contains(role::AddressBase, Sym.ElementType);
}

static bool isReachable(StateSpace Actual, StateSpace Wanted) {
  if (Wanted != StateSpace::None)
    return Actual == Wanted;
  return allows(Actual, storage::GenericAddresses);
}

Verdict OperandChecker::isAddress(const Operand &Op,
                                  const AddressArgs &Args) const {
  auto [Wanted, Options] = Args;
  if (Op.is(Operand::Sink) && Options.hasSink())
    return Fits;
  if (!Op.is(Operand::Address) &&
      !(Options.hasUnbraced() && Op.Ref && !Op.IsNegated && !Op.IsInverted))
    return misfit(Misfit::Kind);
  if (!Op.Selector.empty() &&
      (Op.Selector != ".unified" || !Options.hasUnified()))
    return misfit(Misfit::Selector);
  if (!Op.Ref)
    return Wanted == StateSpace::Local || Options.hasAbsolute()
               ? Fits
               : misfit(Misfit::Absolute);

  const Symbol &Base = *Op.Ref.Sym;
  if (Op.IsElement) {
    if (!Options.hasIndexed())
      return misfit(Misfit::Indexed);
    if (!Base.IsArray ||
        (Op.NumElements && !canHoldAddress(*getElements(Op).front().Ref.Sym)))
      return misfit(Misfit::AddressBase);
  }
  if (!isMemory(Base))
    return canHoldAddress(Base) ? Fits : misfit(Misfit::AddressBase);

  if (getInfo(Base.ElementType).Kind == TypeKind::Opaque)
    return Options.hasOpaque() ? Fits : misfit(Misfit::Opaque);
  if (!isReachable(Base.Space, Wanted) && !Options.hasAnySpace())
    return misfit(Misfit::Space);
  if (!Op.Selector.empty() && !static_cast<const Variable &>(Base).Unified)
    return misfit(Misfit::Selector);
  return Fits;
}

/// The .param variable that \p Op names, if it names one.
static const Symbol *getParameter(const Operand &Op) {
  return Op.Ref && Op.Ref.Sym->Space == StateSpace::Param ? Op.Ref.Sym
                                                          : nullptr;
}

bool OperandChecker::queryIsInput(const Operand &Op) const {
  const Symbol *Sym = getParameter(Op);
  return Sym && (Sym->Role == Symbol::ParamRole::KernelInput ||
                 Sym->Role == Symbol::ParamRole::FunctionInput);
}

bool OperandChecker::queryIsResult(const Operand &Op) const {
  const Symbol *Sym = getParameter(Op);
  return Sym && Sym->Role == Symbol::ParamRole::FunctionResult;
}

bool OperandChecker::queryIsCallParameter(const Operand &Op) const {
  const Symbol *Sym = getParameter(Op);
  return Sym && Sym->Role == Symbol::ParamRole::None;
}

bool OperandChecker::queryNamesScalar(const Operand &Op) const {
  const auto *Var = dyn_cast_if_present<Variable>(Op.Ref.Sym);
  return Var && !Var->isRegister() && !Var->IsArray && !Var->VectorLength &&
         getInfo(Var->ElementType).Kind != TypeKind::Opaque;
}

int64_t OperandChecker::queryBaseBits(const Operand &Op) const {
  return Op.Ref && Op.Ref.Sym->isRegister()
             ? getInfo(Op.Ref.Sym->ElementType).Bits
             : 0;
}

bool OperandChecker::queryHasOffset(const Operand &Op) const {
  return Op.HasOffset && !Op.IsElement;
}
