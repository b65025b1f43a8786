//===- CallOperands.cpp - The operands of calls and indexed branches ------===//
//
// Holds a call's lists against the signature of each function that it can
// reach.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/TypeRules.h"
#include "ptx/Decl.h"
#include "llvm/ADT/StringExtras.h"
#include <functional>

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;

namespace {
/// A call's lists, to be held against signatures.
struct Call {
  const Operand *Results = nullptr;
  const Operand *Arguments = nullptr;
  const Operand *Callee = nullptr;
  ArrayRef<Operand> Elements;

  Call(ArrayRef<Operand> Operands, ArrayRef<Operand> Elements);

  /// Whether it fits all that \p Target can stand for. If not, and \p D is
  /// given, it is filled with the reason.
  bool fits(const Symbol &Target, Diagnostic *D) const;

private:
  bool fitsSignature(const Callable &C, Diagnostic *D) const;
  bool fitsList(const Callable &C, bool IsResults, Diagnostic *D) const;
};
} // namespace

/// Sizes are compared apart from types, so any bit type will do for a vector.
static Type getPassedType(const Variable &Var) {
  return Var.VectorLength ? Type::B32 : Var.ElementType;
}

static bool constantFits(const Operand &Op, const Variable &Formal) {
  return !Formal.IsArray &&
         contains(getRules(getPassedType(Formal)).TakesConstant,
                  Op.getConstantType());
}

static bool typeFits(const Variable &Actual, const Variable &Formal) {
  if (Actual.Dimensions.size() != Formal.Dimensions.size() ||
      (!Formal.isUnsized() && Actual.getSize() != Formal.getSize()))
    return false;
  return contains(getRules(getPassedType(Formal)).TakesArgument,
                  getPassedType(Actual));
}

/// ".b8[16]"
static std::string spellType(const Variable &Var) {
  std::string Text = getSpelling(Var.ElementType).str();
  if (Var.VectorLength)
    Text = ".v" + utostr(Var.VectorLength) + " " + Text;
  for (uint64_t Length : Var.Dimensions)
    Text += "[" + (Length ? utostr(Length) : "") + "]";
  return Text;
}

/// Completes "argument 1 of 'f'", or is empty if \p Op fits \p Formal.
static std::string findFault(const Operand &Op, const Variable &Formal) {
  auto MustBe = [&](const Twine &Wanted, const Twine &Found) {
    return (" must be " + Wanted + ", but " + quote(Op.Text) + " is " + Found)
        .str();
  };
  if (Op.is(Operand::Sink))
    return Formal.Role == Symbol::ParamRole::FunctionResult
               ? ""
               : " cannot be '_', which can only discard a result";
  if (Op.is(Operand::Immediate))
    return constantFits(Op, Formal)
               ? ""
               : MustBe(spellType(Formal),
                        Op.isInteger() ? "an integer" : "a float");

  const auto *Actual = dyn_cast<Variable>(Op.Ref.Sym);
  if (!Op.isBare() || !Actual ||
      (!Actual->isRegister() && Actual->Space != StateSpace::Param))
    return MustBe("the plain name of a '.reg' or '.param' variable, or a "
                  "constant",
                  "not");
  if (!Actual->isRegister() && Actual->Role != Symbol::ParamRole::None)
    return " cannot be " + quote(Op.Text) +
           ", a parameter of the caller; copy it to another '.param' variable";
  if (!typeFits(*Actual, Formal))
    return MustBe(spellType(Formal), spellType(*Actual));
  if (Actual->getAlignment() != Formal.getAlignment())
    return MustBe("aligned to " + Twine(Formal.getAlignment()),
                  "aligned to " + Twine(Actual->getAlignment()));
  return "";
}

Call::Call(ArrayRef<Operand> Operands, ArrayRef<Operand> Elements)
    : Elements(Elements) {
  for (const Operand &Op : Operands) {
    if (Op.is(Operand::List))
      (Callee ? Arguments : Results) = &Op;
    else if (!Callee)
      Callee = &Op;
  }
}

bool Call::fitsList(const Callable &C, bool IsResults, Diagnostic *D) const {
  const Operand *List = IsResults ? Results : Arguments;
  ArrayRef<Variable> Formals = IsResults ? C.Results : C.Inputs;
  ArrayRef<Operand> Actuals;
  if (List)
    Actuals = Elements.slice(List->FirstElement, List->NumElements);
  StringRef Noun = IsResults ? "result" : "argument";

  bool OmitsUnsized = List && Actuals.size() + 1 == Formals.size() &&
                      Formals.back().isUnsized();
  if (Actuals.size() != Formals.size() && !OmitsUnsized) {
    if (!D)
      return false;
    D->setKind(diag::ArgumentCount);
    D->Range = rangeOf((List ? List : Callee)->Text);
    D->Message =
        (quote(C.Name) + (IsResults ? " returns " : " takes ") +
         Twine(Formals.size()) + " " + Noun + (Formals.size() == 1 ? "" : "s") +
         ", but the call has " + Twine(Actuals.size()))
            .str();
    D->Notes.push_back({rangeOf(C.Name), quote(C.Name) + " is declared here"});
    return false;
  }

  for (auto [I, Op] : enumerate(Actuals)) {
    std::string Fault = findFault(Op, Formals[I]);
    if (Fault.empty())
      continue;
    if (!D)
      return false;
    D->setKind(diag::ArgumentMismatch);
    D->Range = rangeOf(Op.Text);
    D->Message =
        (Noun + " " + Twine(I + 1) + " of " + quote(C.Name) + Fault).str();
    D->Notes.push_back({Formals[I].Range, "the parameter is declared here"});
    if (isa_and_present<Variable>(Op.Ref.Sym))
      D->Notes.push_back(
          {rangeOf(Op.Ref.Sym->Name), quote(Op.Text) + " is declared here"});
    return false;
  }
  return true;
}

bool Call::fitsSignature(const Callable &C, Diagnostic *D) const {
  const auto *F = dyn_cast<Function>(&C);
  return (F && F->IsImplicit) || (fitsList(C, /*IsResults=*/true, D) &&
                                  fitsList(C, /*IsResults=*/false, D));
}

/// The function with which an array is initialised first, or null. It gives the
/// signature of them all.
static const Function *getFirstFunction(const Symbol &Sym) {
  const auto *Table = dyn_cast<Variable>(&Sym.getDefinition());
  if (!Table || Table->Dimensions.size() != 1 || Table->Init.empty())
    return nullptr;
  Initializer Items = Table->Init;
  Items.takeFront();
  return dyn_cast_if_present<Function>(Items.takeFront().Target.Sym);
}

bool Call::fits(const Symbol &Target, Diagnostic *D) const {
  if (const auto *C = dyn_cast<Callable>(&Target))
    return fitsSignature(*C, D);
  if (const auto *List = dyn_cast<TargetList>(&Target))
    return all_of(List->Representatives, [&](const Symbol *F) {
      return fitsSignature(*cast<Function>(F), D);
    });
  return fitsSignature(*getFirstFunction(Target), D);
}

Diagnostic OperandChecker::diagnoseSignature(const Operand &Op) const {
  Diagnostic D;
  Call(Inst.Operands, Inst.Elements).fits(*Op.Ref.Sym, &D);
  return D;
}

static bool isNameOf(const Operand &Op, SymbolKind Kind) {
  return Op.is(Operand::Name) && Op.isBare() && Op.Ref.Sym->Kind == Kind;
}

Verdict OperandChecker::isCallee(const Operand &Op, const OperandSpec &) const {
  if (!isNameOf(Op, SymbolKind::Function))
    return misfit(Misfit::Kind);
  if (Op.Ref.Sym->IsKernel)
    return misfit(Misfit::Kernel);
  return Call(Inst.Operands, Inst.Elements).fits(*Op.Ref.Sym, nullptr)
             ? Fits
             : misfit(Misfit::Signature);
}

Verdict OperandChecker::isCallTargets(const Operand &Op,
                                      const OperandSpec &) const {
  if (!isNameOf(Op, SymbolKind::CallPrototype) &&
      !isNameOf(Op, SymbolKind::CallTargets) &&
      !(isNameOf(Op, SymbolKind::Variable) && getFirstFunction(*Op.Ref.Sym)))
    return misfit(Misfit::Kind);
  return Call(Inst.Operands, Inst.Elements).fits(*Op.Ref.Sym, nullptr)
             ? Fits
             : misfit(Misfit::Signature);
}

Verdict OperandChecker::isCallList(const Operand &Op,
                                   const OperandSpec &) const {
  return Op.is(Operand::List) ? Fits : misfit(Misfit::Kind);
}

bool OperandChecker::queryHasConstant(const Operand &Op) const {
  return any_of(getElements(Op), [](const Operand &Element) {
    return Element.is(Operand::Immediate);
  });
}

bool OperandChecker::queryHasInteger(const Operand &Op) const {
  return any_of(getElements(Op), std::mem_fn(&Operand::isInteger));
}

Verdict OperandChecker::isFunctionPointer(const Operand &Op,
                                          const OperandSpec &) const {
  if (!Op.is(Operand::Register) || !Op.isBare() || !Op.Ref.Sym->isRegister())
    return misfit(Misfit::Kind);
  const Symbol &Reg = *Op.Ref.Sym;
  return !Reg.VectorLength && contains(role::CodeAddress, Reg.ElementType)
             ? Fits
             : misfit(Misfit::Type);
}

Verdict OperandChecker::isBranchTargets(const Operand &Op,
                                        const OperandSpec &) const {
  return isNameOf(Op, SymbolKind::BranchTargets) ? Fits : misfit(Misfit::Kind);
}
