//===- NameResolver.cpp - What a name means -------------------------------===//
//
// Finds special registers, and stands in for later declarations.
//
//===----------------------------------------------------------------------===//

#include "NameResolver.h"
#include "Outline.h"
#include "ptx/SpecialRegisters.h"

using namespace llvm;
using namespace ptx;

using SymbolKind = Symbol::SymbolKind;

SymbolRef NameResolver::resolveSpecialRegister(StringRef Name, bool &Exists) {
  const SpecialRegisterInfo *Info = findSpecialRegister(Name);
  Exists = Info;
  if (!Info || S.require(Info->Needs, rangeOf(Name), "'" + Name + "'"))
    return {};
  StringRef Needed = Info->NeededDirective;
  if (!Needed.empty() && !S.CurrentFunction->IsInvalid &&
      !S.CurrentFunction->findDirective(Needed)) {
    S.report(diag::MissingDirective, rangeOf(Name),
             quote(Name) + " can be read only in a kernel that has '" + Needed +
                 "'");
    return {};
  }

  SpecialRegisters.resize(getSpecialRegisters().size());
  const Symbol *&Sym = SpecialRegisters[Info - getSpecialRegisters().data()];
  if (!Sym) {
    auto &Reg = S.Symbols.create<SpecialRegister>(Lifetime::Module);
    Reg.Name = Info->Name;
    Reg.Kind = SymbolKind::SpecialRegister;
    Reg.Space = StateSpace::SReg;
    Reg.ElementType = Info->ElementType;
    Reg.VectorLength = Info->VectorLength;
    Reg.MinBits = Info->MinBits ? Info->MinBits : getInfo(Reg.ElementType).Bits;
    Sym = &Reg;
  }
  return {Sym, 0};
}

static Function &createImplicitFunction(SymbolTable &Symbols, StringRef Name) {
  auto &F = Symbols.create<Function>(Lifetime::Module);
  F.Name = Name;
  F.Range = rangeOf(Name);
  F.Kind = SymbolKind::Function;
  F.IsImplicit = true;
  return F;
}

/// Makes a symbol with as much of a later declaration as an operand needs. Null
/// if that declaration makes no sense.
static Symbol *createStandIn(SymbolTable &Symbols,
                             const Outline::Entry &Later) {
  if (Later.Kind == SymbolKind::Function) {
    Function &F = createImplicitFunction(Symbols, Later.Name);
    F.IsKernel = Later.IsKernel;
    return &F;
  }
  if (!getInfo(Later.ElementType).IsDeclarable)
    return nullptr;
  auto &Var = Symbols.create<Variable>(Lifetime::Module);
  Var.Name = Later.Name;
  Var.Range = rangeOf(Later.Name);
  Var.Space = Later.Space;
  Var.ElementType = Later.ElementType;
  Var.VectorLength = Later.VectorLength;
  Var.IsArray = Later.IsArray;
  static constexpr uint64_t UnknownLength = 0;
  if (Var.IsArray)
    Var.Dimensions = UnknownLength;
  return &Var;
}

SymbolRef NameResolver::resolveEarlyUse(StringRef Name) {
  if (!S.Options.Permissive)
    return {};
  if (const Symbol *Known = EarlyUses.lookup(Name))
    return {Known, 0};
  const Outline::Entry *Later = S.GetOutline().findAtModuleScope(Name);
  if (!Later || Later->Name.begin() < Name.begin())
    return {};
  Symbol *StandIn = createStandIn(S.Symbols, *Later);
  if (!StandIn)
    return {};
  S.refused(diag::UseBeforeDeclaration, rangeOf(Name),
            quote(Name) + " is used before its declaration")
      .note(rangeOf(Later->Name), quote(Name) + " is declared here");
  EarlyUses[Name] = StandIn;
  return {StandIn, 0};
}

SymbolRef NameResolver::resolveUndeclared(StringRef Name) {
  bool IsSpecial = false;
  if (S.CurrentFunction)
    if (SymbolRef Ref = resolveSpecialRegister(Name, IsSpecial); IsSpecial)
      return Ref;
  if (SymbolRef Ref = resolveEarlyUse(Name))
    return Ref;
  Undeclared.report(Sought::Name, Name, Name);
  return {};
}

SymbolRef NameResolver::findCallee(StringRef Name) {
  if (SymbolRef Ref = S.Symbols.lookup(Name))
    return Ref;
  if (SymbolRef Ref = resolveEarlyUse(Name))
    return Ref;
  if (Name.starts_with("%"))
    return resolveUndeclared(Name);
  if (!S.Options.Permissive) {
    Undeclared.report(Sought::Function, Name, Name);
    return {};
  }
  S.refused(diag::UndeclaredFunction, rangeOf(Name),
            "undeclared function " + quote(Name));
  return {EarlyUses[Name] = &createImplicitFunction(S.Symbols, Name), 0};
}

void NameResolver::reportRedeclaration(const Symbol &New,
                                       const Symbol &Previous) {
  if (Previous.IsInvalid || (S.inBody() && S.Probe->blameBraces()))
    return;
  S.report(diag::Redeclaration, rangeOf(New.Name),
           quote(New.Name) + " is already declared in this scope")
      .note(rangeOf(Previous.Name), "the earlier declaration is here");
}
