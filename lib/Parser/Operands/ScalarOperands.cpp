//===- ScalarOperands.cpp - Registers, constants and names ----------------===//
//
// The predicates of the scalar operand classes, and the queries that any rule
// can use. Which types go together is in td/ptx/Types.td.
//
//===----------------------------------------------------------------------===//

#include "../TargetParser.h"
#include "ptx/Decl.h"

using namespace llvm;
using namespace ptx;

static bool isElementSelector(StringRef Selector) {
  return Selector.size() == 2 && StringRef("xyzwrgba").contains(Selector[1]);
}

bool ptx::registerFits(Type Register, Type Wanted, int64_t Options) {
  const TypeInfo &Info = getInfo(Wanted);
  return contains(Info.Fits | (Options & AllowWider ? Info.FitsWider : 0),
                  Register);
}

/// Checks a register, whatever `!` or offset it has.
static Verdict checkRegister(const Operand &Op, Type Wanted, int64_t Options) {
  const Symbol &Sym = *Op.Ref.Sym;
  if (Op.IsNegated)
    return misfit(Misfit::Negated);
  if (Sym.Space == StateSpace::SReg && !(Options & AllowSpecial))
    return misfit(Misfit::SpecialRegister);
  if (Sym.VectorLength ? !isElementSelector(Op.Selector) : !Op.Selector.empty())
    return misfit(Misfit::Selector);
  if (!registerFits(Sym.ElementType, Wanted, Options))
    return misfit(Misfit::Type);
  return Fits;
}

Verdict TargetParser::isRegister(const Operand &Op,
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

Verdict TargetParser::isImmediate(const Operand &Op,
                                  const OperandSpec &Spec) const {
  if (!Op.is(Operand::Immediate))
    return misfit(Misfit::Kind);
  return getInfo(getType(Spec)).Literals & Op.Value.Kind ? Fits
                                                         : misfit(Misfit::Type);
}

Verdict TargetParser::isValue(const Operand &Op,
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
  case Operand::Name: {
    const Symbol &Sym = *Op.Ref.Sym;
    if (Op.IsInverted || Op.IsNegated || !Op.Selector.empty())
      return misfit(Misfit::Kind);
    // ptxas takes a function, and a variable with an offset, for a constant.
    if (Sym.Kind == Symbol::SymbolKind::Function)
      return Fits;
    if (Sym.Kind != Symbol::SymbolKind::Variable ||
        !(Op.HasOffset || Options & AllowSymbol))
      return misfit(Misfit::Kind);
    return getInfo(Wanted).Literals & Literal::Integer ? Fits
                                                       : misfit(Misfit::Type);
  }
  case Operand::Address:
    return Op.IsElement && Options & AllowSymbol ? Fits : misfit(Misfit::Kind);
  default:
    return isRegister(Op, Spec);
  }
}

Verdict TargetParser::isLabelName(const Operand &Op,
                                  const OperandSpec &) const {
  bool IsLabel = Op.isBare() && Op.Ref.Sym->Kind == Symbol::SymbolKind::Label;
  return IsLabel ? Fits : misfit(Misfit::Kind);
}

bool TargetParser::queryIsRegister(const Operand &Op) const {
  return Op.is(Operand::Register);
}

bool TargetParser::queryIsConstant(const Operand &Op) const {
  return Op.is(Operand::Immediate);
}

bool TargetParser::queryIsSink(const Operand &Op) const {
  return Op.is(Operand::Sink);
}

int64_t TargetParser::queryValue(const Operand &Op) const {
  return Op.Value.Bits;
}

ModifierId TargetParser::queryType(const Operand &Op) const {
  if (Op.Ref)
    return ModifierId(Op.Ref.Sym->ElementType);
  for (const Operand &Element : getElements(Op))
    if (Element.Ref)
      return queryType(Element);
  return 0;
}

ModifierId TargetParser::querySpace(const Operand &Op) const {
  return Op.Ref ? ModifierId(Op.Ref.Sym->Space) : 0;
}

bool TargetParser::queryGuarded() const { return Guard.has_value(); }

bool TargetParser::queryInKernel() const {
  return P.CurrentFunction && P.CurrentFunction->IsKernel;
}
