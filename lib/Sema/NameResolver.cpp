//===- NameResolver.cpp - What a name means -------------------------------===//
//
// Finds special registers, stands in for later declarations, and explains the
// names that mean nothing.
//
//===----------------------------------------------------------------------===//

#include "NameResolver.h"
#include "Outline.h"
#include "ptx/Matcher/Explain.h"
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
  if (!Needed.empty() && !S.CurrentFunction->findDirective(Needed)) {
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
  reportUndeclared(Sought::Name, Name, Name);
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
    reportUndeclared(Sought::Function, Name, Name);
    return {};
  }
  S.refused(diag::UndeclaredFunction, rangeOf(Name),
            "undeclared function " + quote(Name));
  return {EarlyUses[Name] = &createImplicitFunction(S.Symbols, Name), 0};
}

std::string NameResolver::suggestName(StringRef Name, bool WantsLabel) {
  // The nearest declarations are the likeliest, and long names cost the most.
  constexpr unsigned MaxCandidates = 2000;
  SmallVector<StringRef, 0> Names, Stems;
  unsigned Seen = 0;
  if (S.Spelling.isSpent() || Name.size() > 256)
    return "";
  S.Symbols.forEachSymbol([&](const Symbol &Sym) {
    if (!Sym.IsInvalid && (Sym.Kind == SymbolKind::Label) == WantsLabel)
      (Sym.IsRange ? Stems : Names).push_back(Sym.Name);
    return ++Seen < MaxCandidates;
  });
  if (!WantsLabel && S.CurrentFunction)
    for (const SpecialRegisterInfo &Info : getSpecialRegisters())
      Names.push_back(Info.Name);
  S.Spelling.spend((Seen + Names.size()) * (1 + Name.size() / 16));

  if (StringRef Nearest = suggest(Name, Names); !Nearest.empty())
    return Nearest.str();
  StringRef Digits = SplitName(Name).getDigits();
  for (StringRef Other : Stems) {
    std::string Member = (Other + Digits).str();
    if (!suggest(Name, {Member}).empty() && S.Symbols.lookup(Member))
      return Member;
  }
  return "";
}

void NameResolver::reportUndeclared(Sought What, StringRef Name,
                                    StringRef Written) {
  if (S.Diags.reachedErrorLimit())
    return;
  static constexpr std::pair<diag::Kind, StringLiteral> Wordings[] = {
      {diag::UndeclaredName, "name"},
      {diag::UndeclaredFunction, "function"},
      {diag::UndeclaredLabel, "label"}};
  auto [Kind, Noun] = Wordings[unsigned(What)];
  SMRange Range = rangeOf(Written);
  std::string Message = ("undeclared " + Noun + " " + quote(Name)).str();
  bool IsLabel = What == Sought::Label;
  StringRef Stem = SplitName(Name).getStem();

  const Symbol *Members = S.Symbols.lookup((Stem + "0").str()).Sym;
  if (Members && Members->IsRange && !IsLabel) {
    S.report(Kind, Range,
             Message + "; the range declares " + quote((Stem + "0").str()) +
                 " to " + quote((Stem + Twine(Members->RangeSize - 1)).str()))
        .note(rangeOf(Members->Name), "the range is declared here");
    return;
  }

  const Outline::Entry *Found = nullptr;
  if (S.CurrentFunction) {
    Found = S.GetOutline().findInFunction(Name, Written.begin());
    const Outline::Entry *Prefix =
        Found ? nullptr : S.GetOutline().findInFunction(Stem, Written.begin());
    if (Prefix && Prefix->IsRange)
      Found = Prefix;
  }
  if (!Found && !IsLabel)
    Found = S.GetOutline().findAtModuleScope(Name);
  if (Found) {
    bool IsLater = Found->Name.begin() > Written.begin();
    StringRef Problem = " is not visible outside its block";
    if (IsLabel && Found->Kind != SymbolKind::Label)
      Problem = " is not a label";
    else if (IsLater && !IsLabel)
      Problem = " is used before its declaration";
    else if (!Found->Body)
      Problem = " cannot be used in its own declaration";
    S.report(IsLater && !IsLabel ? diag::UseBeforeDeclaration : Kind, Range,
             quote(Name) + Problem)
        .note(rangeOf(Found->Name), quote(Name) + " is declared here");
    return;
  }

  std::string Nearest = Name == Written ? suggestName(Name, IsLabel) : "";
  if (Nearest.empty())
    S.report(Kind, Range, Message);
  else
    S.report(Kind, Range, Message + "; did you mean " + quote(Nearest) + "?")
        .fixIt(Range, Nearest);
}
