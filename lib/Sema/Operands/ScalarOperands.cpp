//===- ScalarOperands.cpp - Registers, constants and names ----------------===//
//
// The predicates of the scalar operand classes, and the queries that any rule
// can use. Which types go together is in td/ptx/TypeRules.td.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/SemaContext.h"
#include "Sema/TypeRules.h"

using namespace llvm;
using namespace ptx;

static bool isElementSelector(StringRef Selector) {
  return Selector.size() == 2 && StringRef("xyzwrgba").contains(Selector[1]);
}

static bool canBeIndex(const Operand &Op) {
  return Op.is(Operand::Register) && !Op.Ref.Sym->VectorLength &&
         contains(role::ArrayIndex, Op.Ref.Sym->ElementType);
}

bool ptx::registerFits(Type Register, Type Wanted, ValueOptions Options) {
  if (Options.hasExact())
    return Register == Wanted || contains(getRules(Wanted).BitType, Register);
  if (Options.hasInteger() && contains(role::PackedFloats, Register))
    return false;
  const TypeInfo &Info = getInfo(Wanted);
  return contains(Info.Fits | (Options.hasWider() ? Info.FitsWider : 0),
                  Register);
}

/// Some special registers were once narrower, and can still be read so.
static bool fitsNarrowed(const SpecialRegister &Reg, Type Wanted) {
  const TypeInfo &Info = getInfo(Wanted);
  return Reg.MinBits && Info.Kind != TypeKind::Float &&
         Info.Bits >= Reg.MinBits && Info.Bits < getInfo(Reg.ElementType).Bits;
}

/// Checks a register with its selector and offset, but not its `!`.
static Verdict checkRegister(const Operand &Op, Type Wanted,
                             ValueOptions Options) {
  const Symbol &Sym = *Op.Ref.Sym;
  const auto *Special = dyn_cast<SpecialRegister>(&Sym);
  if (Op.IsNegated)
    return misfit(Misfit::Negated);
  if (Special && !Options.hasSpecial() && !Op.HasOffset)
    return misfit(Misfit::SpecialRegister);
  if (Sym.VectorLength ? !isElementSelector(Op.Selector) : !Op.Selector.empty())
    return misfit(Misfit::Selector);
  if (registerFits(Sym.ElementType, Wanted, Options))
    return Fits;
  if (Op.HasOffset && !Options.hasInteger() && !Options.hasExact() &&
      contains(getAccidents(Wanted).FitsWithOffset, Sym.ElementType))
    return Fits;
  return Special && fitsNarrowed(*Special, Wanted) ? Fits
                                                   : misfit(Misfit::Type);
}

/// Checks a name or array[index] that stands for its address.
static Verdict checkSymbol(const Operand &Op, Type Wanted,
                           ValueOptions Options) {
  const Symbol &Sym = *Op.Ref.Sym;
  if (Op.IsInverted)
    return misfit(Misfit::Inverted);
  if (Op.IsNegated)
    return misfit(Misfit::Negated);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  // ptxas takes a function for a constant of the instruction's type.
  if (Sym.Kind == Symbol::SymbolKind::Function && !Op.IsElement)
    return Options.hasInteger() || Options.hasExact() ? misfit(Misfit::Kind)
                                                      : Fits;
  if (Sym.Kind != Symbol::SymbolKind::Variable)
    return misfit(Misfit::Kind);
  // And it takes variable+offset for an integer anywhere.
  if (!Options.hasSymbol() && (Op.IsElement || !Op.HasOffset))
    return misfit(Misfit::Kind);
  if (Options.hasInteger() && getInfo(Wanted).Bits != 32)
    return misfit(Misfit::Type);
  bool TakesIntegers = getInfo(Wanted).Literals & Literal::Integer &&
                       Wanted != Type::Pred && !Options.hasExact();
  return TakesIntegers ? Fits : misfit(Misfit::Type);
}

Verdict OperandChecker::isRegister(const Operand &Op,
                                   const ValueArgs &Args) const {
  if (Op.is(Operand::Sink))
    return Args.Options.hasSink() ? Fits : misfit(Misfit::Sink);
  if (!Op.is(Operand::Register))
    return misfit(Misfit::Kind);
  if (Op.IsInverted)
    return misfit(Misfit::Inverted);
  if (Op.HasOffset)
    return misfit(Misfit::Offset);
  return checkRegister(Op, Args.Type, Args.Options);
}

Verdict OperandChecker::isImmediate(const Operand &Op,
                                    const ValueArgs &Args) const {
  if (!Op.is(Operand::Immediate) || Args.Options.hasExact())
    return misfit(Misfit::Kind);
  return getInfo(Args.Type).Literals & Op.Value.Kind ? Fits
                                                     : misfit(Misfit::Type);
}

Verdict OperandChecker::isValue(const Operand &Op,
                                const ValueArgs &Args) const {
  auto [Wanted, Options] = Args;
  switch (Op.Kind) {
  case Operand::Immediate:
    return isImmediate(Op, Args);
  case Operand::Register:
    if (Op.IsInverted && Wanted != Type::Pred)
      return misfit(Misfit::Inverted);
    return checkRegister(Op, Wanted, Options);
  case Operand::Name:
    return checkSymbol(Op, Wanted, Options);
  case Operand::Address:
    if (!Op.IsElement || !Options.hasSymbol())
      return misfit(Misfit::Kind);
    if (!Op.Ref.Sym->IsArray || !all_of(getElements(Op), canBeIndex))
      return misfit(Misfit::AddressBase);
    return checkSymbol(Op, Wanted, Options);
  default:
    return isRegister(Op, Args);
  }
}

Verdict OperandChecker::isLabelName(const Operand &Op,
                                    const OperandSpec &) const {
  bool IsLabel = Op.isBare() && Op.Ref.Sym->Kind == Symbol::SymbolKind::Label;
  return IsLabel ? Fits : misfit(Misfit::Kind);
}

bool OperandChecker::queryIsRegister(const Operand &Op) const {
  return Op.is(Operand::Register);
}

bool OperandChecker::queryIsConstant(const Operand &Op) const {
  return Op.is(Operand::Immediate);
}

bool OperandChecker::queryIsSink(const Operand &Op) const {
  return Op.is(Operand::Sink);
}

int64_t OperandChecker::queryValue(const Operand &Op) const {
  return Op.Value.Bits;
}

ModifierId OperandChecker::queryType(const Operand &Op) const {
  if (Op.Ref)
    return ModifierId(Op.Ref.Sym->ElementType);
  for (const Operand &Element : getElements(Op))
    if (Element.Ref)
      return queryType(Element);
  return 0;
}

ModifierId OperandChecker::querySpace(const Operand &Op) const {
  return Op.Ref ? ModifierId(Op.Ref.Sym->Space) : 0;
}

bool OperandChecker::queryGuarded() const { return Inst.Guard.has_value(); }

bool OperandChecker::queryHasConstPointer() const {
  return S.ConstPointer.isValid();
}

int64_t OperandChecker::queryMaxRegisters() const {
  const FunctionDirective *Limit =
      S.CurrentFunction ? S.CurrentFunction->findDirective(".maxnreg")
                        : nullptr;
  return Limit ? Limit->Arguments.front().Value : 0;
}

bool OperandChecker::queryInKernel() const {
  return S.CurrentFunction && S.CurrentFunction->IsKernel;
}
