//===- ScalarOperands.cpp - Registers, constants and names ----------------===//
//
// The predicates of the scalar operand classes, and the queries that any rule
// can use. Which types go together is in td/ptx/Types.td.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/SemaContext.h"

using namespace llvm;
using namespace ptx;

static bool isElementSelector(StringRef Selector) {
  return Selector.size() == 2 && StringRef("xyzwrgba").contains(Selector[1]);
}

static bool canBeIndex(const Operand &Op) {
  Type T = Op.Ref.Sym->ElementType;
  return Op.is(Operand::Register) && !Op.Ref.Sym->VectorLength &&
         (isInteger(T) || getInfo(T).Kind == TypeKind::Bits);
}

bool ptx::registerFits(Type Register, Type Wanted, int64_t Options) {
  if (Options & OnlyExact)
    return Register == Wanted ||
           (getInfo(Register).Kind == TypeKind::Bits &&
            getInfo(Register).Bits == getInfo(Wanted).Bits);
  if (Options & OnlyInteger && Register == Type::F16x2)
    return false;
  const TypeInfo &Info = getInfo(Wanted);
  return contains(Info.Fits | (Options & AllowWider ? Info.FitsWider : 0),
                  Register);
}

/// Whether register+offset fits, although the register alone does not. The sum
/// has the register's kind of type, but no width of its own.
static bool sumFits(Type Register, Type Wanted) {
  if (Register == Type::Pred || Wanted == Type::Pred)
    return false;
  if (getInfo(Register).Kind == TypeKind::Bits ||
      getInfo(Wanted).Kind == TypeKind::Bits)
    return true;
  if (!getInfo(Wanted).IsDeclarable || Register == Type::F16x2 ||
      Wanted == Type::F16x2)
    return false;
  return isInteger(Register) == isInteger(Wanted);
}

/// Some special registers were once narrower, and can still be read so.
static bool fitsNarrowed(const SpecialRegister &Reg, Type Wanted) {
  const TypeInfo &Info = getInfo(Wanted);
  return Reg.MinBits && Info.Kind != TypeKind::Float &&
         Info.Bits >= Reg.MinBits && Info.Bits < getInfo(Reg.ElementType).Bits;
}

/// Checks a register with its selector and offset, but not its `!`.
static Verdict checkRegister(const Operand &Op, Type Wanted, int64_t Options) {
  const Symbol &Sym = *Op.Ref.Sym;
  const auto *Special = dyn_cast<SpecialRegister>(&Sym);
  if (Op.IsNegated)
    return misfit(Misfit::Negated);
  if (Special && !(Options & AllowSpecial) && !Op.HasOffset)
    return misfit(Misfit::SpecialRegister);
  if (Sym.VectorLength ? !isElementSelector(Op.Selector) : !Op.Selector.empty())
    return misfit(Misfit::Selector);
  if (registerFits(Sym.ElementType, Wanted, Options))
    return Fits;
  if (Op.HasOffset && !(Options & (OnlyInteger | OnlyExact)) &&
      sumFits(Sym.ElementType, Wanted))
    return Fits;
  return Special && fitsNarrowed(*Special, Wanted) ? Fits
                                                   : misfit(Misfit::Type);
}

/// Checks a name or array[index] that stands for its address.
static Verdict checkSymbol(const Operand &Op, Type Wanted, int64_t Options) {
  const Symbol &Sym = *Op.Ref.Sym;
  if (Op.IsInverted)
    return misfit(Misfit::Inverted);
  if (Op.IsNegated)
    return misfit(Misfit::Negated);
  if (!Op.Selector.empty())
    return misfit(Misfit::Selector);
  // ptxas takes a function for a constant of the instruction's type.
  if (Sym.Kind == Symbol::SymbolKind::Function && !Op.IsElement)
    return Options & (OnlyInteger | OnlyExact) ? misfit(Misfit::Kind) : Fits;
  if (Sym.Kind != Symbol::SymbolKind::Variable)
    return misfit(Misfit::Kind);
  // And it takes variable+offset for an integer anywhere.
  if (!(Options & AllowSymbol) && (Op.IsElement || !Op.HasOffset))
    return misfit(Misfit::Kind);
  if (Options & OnlyInteger && getInfo(Wanted).Bits == 64)
    return misfit(Misfit::Type);
  bool TakesIntegers = getInfo(Wanted).Literals & Literal::Integer &&
                       Wanted != Type::Pred && !(Options & OnlyExact);
  return TakesIntegers ? Fits : misfit(Misfit::Type);
}

Verdict OperandChecker::isRegister(const Operand &Op,
                                   const OperandSpec &Spec) const {
  if (Op.is(Operand::Sink))
    return getOptions(Spec) & AllowSink ? Fits : misfit(Misfit::Sink);
  if (!Op.is(Operand::Register))
    return misfit(Misfit::Kind);
  if (Op.IsInverted)
    return misfit(Misfit::Inverted);
  if (Op.HasOffset)
    return misfit(Misfit::Offset);
  return checkRegister(Op, getType(Spec), getOptions(Spec));
}

Verdict OperandChecker::isImmediate(const Operand &Op,
                                    const OperandSpec &Spec) const {
  if (!Op.is(Operand::Immediate) || getOptions(Spec) & OnlyExact)
    return misfit(Misfit::Kind);
  return getInfo(getType(Spec)).Literals & Op.Value.Kind ? Fits
                                                         : misfit(Misfit::Type);
}

Verdict OperandChecker::isValue(const Operand &Op,
                                const OperandSpec &Spec) const {
  Type Wanted = getType(Spec);
  int64_t Options = getOptions(Spec);
  switch (Op.Kind) {
  case Operand::Immediate:
    return isImmediate(Op, Spec);
  case Operand::Register:
    if (Op.IsInverted && Wanted != Type::Pred)
      return misfit(Misfit::Inverted);
    return checkRegister(Op, Wanted, Options);
  case Operand::Name:
    return checkSymbol(Op, Wanted, Options);
  case Operand::Address:
    if (!Op.IsElement || !(Options & AllowSymbol))
      return misfit(Misfit::Kind);
    if (!Op.Ref.Sym->IsArray || !all_of(getElements(Op), canBeIndex))
      return misfit(Misfit::AddressBase);
    return checkSymbol(Op, Wanted, Options);
  default:
    return isRegister(Op, Spec);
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

bool OperandChecker::queryHasConstPointer() const { return S.HasConstPointer; }

int64_t OperandChecker::queryMaxRegisters() const {
  const FunctionDirective *Limit =
      S.CurrentFunction ? S.CurrentFunction->findDirective(".maxnreg")
                        : nullptr;
  return Limit ? Limit->Arguments.front().Value : 0;
}

bool OperandChecker::queryInKernel() const {
  return S.CurrentFunction && S.CurrentFunction->IsKernel;
}
