//===- Declarations.cpp - A symbol in words -------------------------------===//
//
// Declarations are printed from the symbols and not copied from the text, which
// can have comments and line breaks in them.
//
//===----------------------------------------------------------------------===//

#include "Declarations.h"
#include "IR/DeclPrinter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace ptx::editor {

using SymbolKind = Symbol::SymbolKind;

static void printParameters(raw_ostream &OS, ArrayRef<Variable> List) {
  OS << '(';
  interleaveComma(List, OS,
                  [&](const Variable &Var) { OS << getDeclaration(Var); });
  OS << ')';
}

static void printCallable(raw_ostream &OS, const Callable &C) {
  const auto *F = dyn_cast<Function>(&C);
  if (F) {
    printLinkage(OS, F->Link);
    OS << (F->IsKernel ? ".entry " : ".func ");
  } else {
    OS << C.Name << ": .callprototype ";
  }
  if (!C.Results.empty()) {
    printParameters(OS, C.Results);
    OS << ' ';
  }
  OS << (F ? F->Name : "_");
  printParameters(OS, C.Inputs);
}

std::string getDeclaration(const Symbol &Sym) {
  std::string Text;
  raw_string_ostream OS(Text);
  if (const auto *C = dyn_cast<Callable>(&Sym))
    printCallable(OS, *C);
  else if (const auto *Var = dyn_cast<Variable>(&Sym); Var && !Var->IsInvalid)
    printDeclaration(OS, *Var);
  else if (Sym.Kind == SymbolKind::Label)
    OS << Sym.Name << ':';
  else if (isa<TargetList>(Sym))
    OS << Sym.Name << ": " << getShortType(Sym);
  else
    OS << Sym.Name;
  return Text;
}

std::string getShortType(const Symbol &Sym) {
  switch (Sym.Kind) {
  case SymbolKind::Function:
    return Sym.IsKernel ? ".entry" : ".func";
  case SymbolKind::Label:
    return "label";
  case SymbolKind::CallPrototype:
    return ".callprototype";
  case SymbolKind::CallTargets:
    return ".calltargets";
  case SymbolKind::BranchTargets:
    return ".branchtargets";
  case SymbolKind::Variable:
  case SymbolKind::SpecialRegister:
    break;
  }
  std::string Text;
  raw_string_ostream OS(Text);
  if (Sym.IsInvalid)
    return Text;
  if (!Sym.isAnyRegister())
    OS << getSpelling(Sym.Space) << ' ';
  if (Sym.VectorLength)
    OS << ".v" << unsigned(Sym.VectorLength) << ' ';
  OS << getSpelling(Sym.ElementType);
  if (const auto *Var = dyn_cast<Variable>(&Sym))
    for (uint64_t Length : Var->Dimensions)
      OS << '[' << (Length ? utostr(Length) : "") << ']';
  return Text;
}

static StringRef getNoun(const Variable &Var) {
  switch (Var.Role) {
  case Symbol::ParamRole::KernelInput:
    return "A kernel's parameter";
  case Symbol::ParamRole::FunctionInput:
    return "A function's parameter";
  case Symbol::ParamRole::FunctionResult:
    return "A function's result";
  case Symbol::ParamRole::None:
    break;
  }
  if (Var.isRegister())
    return "A register";
  return Var.IsArray ? "An array" : "A variable";
}

static std::string summarizeVariable(const Variable &Var) {
  std::string Text;
  raw_string_ostream OS(Text);
  OS << getNoun(Var) << " in the state space `" << getSpelling(Var.Space)
     << "`";
  TypeKind Kind = getInfo(Var.ElementType).Kind;
  if (Kind == TypeKind::Predicate) {
    OS << ": 1 bit";
  } else if (Kind != TypeKind::Opaque) {
    if (Var.isUnsized())
      OS << ": of unknown size";
    else
      OS << ": " << Var.getSize() << (Var.getSize() == 1 ? " byte" : " bytes");
    if (!Var.isRegister())
      OS << ", aligned to " << Var.getAlignment();
  }
  OS << '.';
  if (Var.IsRange && Var.RangeSize)
    OS << " The range declares `" << Var.Name << "0` to `" << Var.Name
       << Var.RangeSize - 1 << "`.";
  return Text;
}

std::string summarize(const Symbol &Sym) {
  if (Sym.IsInvalid)
    return "Its declaration has an error.";
  if (const auto *Var = dyn_cast<Variable>(&Sym))
    return summarizeVariable(*Var);
  if (const auto *F = dyn_cast<Function>(&Sym))
    return std::string(F->IsKernel ? "A kernel" : "A function") +
           (F->HasBody ? "." : " with no body in this module.");
  if (const auto *List = dyn_cast<TargetList>(&Sym))
    return "A list of " + utostr(List->Targets.size()) +
           (List->Targets.size() == 1 ? " target." : " targets.");
  return isa<Callable>(Sym) ? "The signature of indirect calls." : "A label.";
}

std::string demangleName(StringRef Name) {
  // The demangler recurses as deep as a name is long.
  constexpr size_t MaxLength = 8192;
  return Name.size() > MaxLength ? Name.str() : demangle(Name);
}

} // namespace ptx::editor
