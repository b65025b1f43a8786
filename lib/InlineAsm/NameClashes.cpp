//===- NameClashes.cpp - Names that LLVM declares too ---------------------===//
//
// LLVM declares a range for each class of register that a function uses: %r<4>
// for %r1 to %r3. Only code generation can tell the size, so we find a least
// one.
//
//===----------------------------------------------------------------------===//

#include "NameClashes.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using llvm::StringRef;
using namespace ptx;

static constexpr llvm::StringLiteral Advice =
    "; rename it, or enclose it in '{' and '}'";

namespace {
struct RegisterClass {
  llvm::StringLiteral Stem;
  Type RegisterType;
};
} // namespace

static constexpr RegisterClass Classes[] = {{"%p", Type::Pred},
                                            {"%rs", Type::B16},
                                            {"%r", Type::B32},
                                            {"%rd", Type::B64},
                                            {"%rq", Type::B128}};

/// Whether \p U needs its operands as they are, so that no optimisation of the
/// back end can narrow or drop them.
static bool needsWholeOperands(const llvm::User *U) {
  if (const auto *Call = llvm::dyn_cast<llvm::CallBase>(U))
    return !Call->isInlineAsm() && !llvm::isa<llvm::IntrinsicInst>(Call) &&
           Call->mayHaveSideEffects();
  return llvm::isa<llvm::ReturnInst, llvm::StoreInst>(U);
}

/// How many registers of type \p T the function has at least.
static unsigned countRegisters(Type T, const llvm::Function &F,
                               const AsmText::Body &Body) {
  // Each argument is loaded into a register of its own.
  llvm::SmallPtrSet<const llvm::Value *, 8> Arguments;
  auto AddIfArgument = [&](const llvm::Value *V) {
    const auto *Arg = llvm::dyn_cast_or_null<llvm::Argument>(V);
    if (Arg && !Arg->hasByValAttr() && Arg->getType()->isSingleValueType() &&
        T != Type::Pred && T != Type::B128 &&
        F.getDataLayout().getTypeSizeInBits(Arg->getType()) == getInfo(T).Bits)
      Arguments.insert(Arg);
  };
  for (const llvm::Argument &Arg : F.args())
    if (any_of(Arg.users(), needsWholeOperands))
      AddIfArgument(&Arg);

  // So is each output, unless it shares that of an input.
  unsigned Outputs = 0, Least = 0;
  for (const AsmStatement *S : Body.Statements) {
    if (!S->Call->mayHaveSideEffects() && S->Call->use_empty())
      continue;
    for (const AsmOperand &Op : S->Operands) {
      if (Op.Kind != AsmOperand::Register || Op.RegisterType != T)
        continue;
      Least = 1;
      AddIfArgument(Op.Argument);
      Outputs += Op.Constraint.Type == llvm::InlineAsm::isOutput &&
                 !Op.Constraint.hasMatchingInput();
    }
  }
  return std::max(Least, Outputs + unsigned(Arguments.size()));
}

/// The class of LLVM's registers that can have a name of \p Sym, or null. Sets
/// \p Number to the lowest number that they would share.
static const RegisterClass *findClass(const Symbol &Sym, unsigned &Number) {
  // A label may have the name of a member of a range.
  if (Sym.Kind != Symbol::SymbolKind::Variable)
    return nullptr;
  Number = 0;
  for (const RegisterClass &Class : Classes)
    if (StringRef Rest = Sym.Name;
        Rest.consume_front(Class.Stem) &&
        (Sym.IsRange ? Rest.empty() : !Rest.getAsInteger(10, Number)))
      return &Class;
  return nullptr;
}

/// Whether \p Template has \p Name as it is, and does not put it together with
/// %= or an operand.
static bool isSpelledOut(StringRef Name, StringRef Template) {
  llvm::SmallVector<StringRef> Parts;
  Name.split(Parts, '$');
  return Template.contains(llvm::join(Parts, "$$"));
}

void ptx::checkClashInBody(const Symbol &Sym, const llvm::Function &F,
                           const AsmText &Text, const AsmText::Body &Body,
                           ModuleSymbols &Symbols, DiagnosticEngine &Diags) {
  auto Report = [&](bool IsCertain, StringRef What) {
    std::string Message =
        (quote(Sym.Name) + (IsCertain ? " clashes with " : " may clash with ") +
         What + Advice)
            .str();
    if (IsCertain)
      Diags.report(diag::Redeclaration, rangeOf(Sym.Name), Message);
    else
      Diags.report(diag::AsmRegisterClash, rangeOf(Sym.Name), Message);
  };

  unsigned Number;
  if (Text.findOperand(Sym.Name)) {
    Report(true, "the operand, which LLVM declares");
  } else if (const RegisterClass *Class = findClass(Sym, Number)) {
    unsigned Count = countRegisters(Class->RegisterType, F, Body);
    Report(Count && Number <= Count, "the registers that LLVM declares");
  } else if (Sym.IsRange) {
    return;
  } else if (Sym.Name == "%SP" || Sym.Name == "%SPL") {
    Report(false, "the stack pointer that LLVM declares");
  } else if (Symbols.findParameter(Sym.Name, F)) {
    Report(true, "a parameter of the function");
  } else if (Symbols.isDemotedTo(Sym.Name, F)) {
    Report(true, "a shared variable that LLVM declares in this function");
  }
}

void ptx::checkLabelScopes(const AsmCode &Code, DiagnosticEngine &Diags) {
  const AsmStatement &S = *Code.Statement;
  const llvm::Function &F = *S.Call->getFunction();
  if (F.getCallingConv() == llvm::CallingConv::PTX_Kernel ||
      F.hasFnAttribute(llvm::Attribute::NoInline))
    return;
  for (const AsmCode::Label &L : Code.Labels) {
    StringRef Name = L.Sym->Name;
    if (!L.IsInBraces && isSpelledOut(Name, S.getTemplate()))
      Diags.report(diag::AsmUnscopedLabel, rangeOf(Name),
                   "the label " + quote(Name) +
                       " is defined twice if its function is inlined twice; "
                       "enclose the text in '{' and '}', or end the name with "
                       "'%='");
  }
}

void ptx::checkClashInModule(const Symbol &Sym, ModuleSymbols &Symbols,
                             DiagnosticEngine &Diags) {
  if (Symbols.isDefinedAtModuleScope(Sym.Name))
    Diags.report(diag::Redeclaration, rangeOf(Sym.Name),
                 quote(Sym.Name) + " is also defined by the module's IR");
}
