//===- SymbolTable.cpp - Scopes and name look-up --------------------------===//
//
// Declarations form a stack. The hash tables lead to the innermost declaration
// of each name and stem, and leaving a scope undoes its declarations.
//
//===----------------------------------------------------------------------===//

#include "SymbolTable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace ptx;

/// Mangled names are long and much alike, so the tables compare hashes first.
static CachedHashStringRef makeKey(StringRef Name) {
  return {Name, uint32_t(xxh3_64bits(Name))};
}

/// Splits all trailing digits off \p Name. Returns false if it has none.
static bool splitNumber(StringRef Name, StringRef &Stem, uint64_t &Number) {
  Stem = Name;
  while (!Stem.empty() && isDigit(Stem.back()))
    Stem = Stem.drop_back();
  Number = 0;
  for (char C : Name.drop_front(Stem.size()))
    Number = std::min<uint64_t>(Number * 10 + (C - '0'), UINT32_MAX);
  return Stem.size() != Name.size();
}

void *SymbolTable::allocate(size_t Size, size_t Alignment, Lifetime L) {
  if (L == Lifetime::Module || RetainAll)
    return Ctx.allocate(Size, Alignment);
  return FunctionArena.Allocate(Size, Alignment);
}

void SymbolTable::enterScope() {
  Scopes.push_back({unsigned(Declarations.size()), unsigned(Pending.size())});
}

void SymbolTable::leaveScope() {
  while (Declarations.size() > Scopes.back().NumDeclarations) {
    undeclare(Declarations.back());
    Declarations.pop_back();
  }
  Scopes.pop_back();
}

void SymbolTable::endFunction() {
  Pending.clear();
  ForwardReferences.clear();
  PendingByName.clear();
  Registers.clear();
  FunctionArena.Reset();
}

/// With a null \p Range, forgets the stem.
void SymbolTable::setRecent(StringRef StemText, const Symbol *Range) {
  if (StemText.size() > sizeof(uint64_t))
    return;
  uint64_t Packed = 0;
  for (unsigned char C : reverse(StemText))
    Packed = Packed << 8 | C;
  RecentRange &R = getRecent(Packed);
  if (Range)
    R = {Packed, Range, Range->RangeSize};
  else if (R.Stem == Packed)
    R = {};
}

Symbol *SymbolTable::declare(Symbol &Sym) {
  if (Symbol *Clash = Sym.IsRange ? declareRange(Sym) : declareName(Sym))
    return Clash;
  if (Sym.isRegister() && getDepth())
    Registers.add(Sym);
  return nullptr;
}

Symbol *SymbolTable::declareRange(Symbol &Sym) {
  CachedHashStringRef Key = makeKey(Sym.Name);
  Stem &S = Stems[Key];
  if (S.Range && get(S.Range).Depth == getDepth())
    return get(S.Range).Sym;
  if (S.Numbered && get(S.Numbered).Depth == getDepth()) {
    const Declaration &Lowest = get(get(S.Numbered).LowestNumbered);
    if (Lowest.Number < Sym.RangeSize)
      return Lowest.Sym;
  }
  Declarations.push_back({&Sym, getDepth(), S.Range, Key.hash()});
  S.Range = Declarations.size();
  setRecent(Sym.Name, nullptr);
  return nullptr;
}

Symbol *SymbolTable::declareName(Symbol &Sym) {
  if (Symbol *Function = getDepth() ? nullptr : Hoisted.lookup(Sym.Name))
    return Function;
  CachedHashStringRef Key = makeKey(Sym.Name);
  unsigned &Innermost = Names[Key];
  if (Innermost && get(Innermost).Depth == getDepth())
    return get(Innermost).Sym;
  Declaration D{&Sym, getDepth(), Innermost, Key.hash()};
  unsigned Link = Declarations.size() + 1;

  StringRef StemText;
  bool IsNumbered = splitNumber(Sym.Name, StemText, D.Number);
  if (IsNumbered && Sym.Kind == Symbol::SymbolKind::Label) {
    // A label clashes with no range, so its stem matters only if it hides one.
    IsNumbered = Stems.lookup(makeKey(StemText)).Range;
    D.Number = UINT32_MAX;
  }
  if (IsNumbered) {
    Stem &S = Stems[makeKey(StemText)];
    if (S.Range && get(S.Range).Depth == getDepth() &&
        D.Number < get(S.Range).Sym->RangeSize)
      return get(S.Range).Sym;
    D.PreviousNumbered = S.Numbered;
    D.LowestNumbered = Link;
    if (S.Numbered && get(S.Numbered).Depth == getDepth() &&
        get(get(S.Numbered).LowestNumbered).Number < D.Number)
      D.LowestNumbered = get(S.Numbered).LowestNumbered;
    S.Numbered = Link;
    setRecent(StemText, nullptr);
  }
  Declarations.push_back(D);
  Innermost = Link;
  return nullptr;
}

void SymbolTable::undeclare(const Declaration &D) {
  StringRef StemText = D.Sym->Name;
  CachedHashStringRef Key(D.Sym->Name, D.Hash);
  if (!D.Sym->IsRange) {
    if (D.Shadowed)
      Names[Key] = D.Shadowed;
    else
      Names.erase(Key);
    if (!D.LowestNumbered)
      return;
    uint64_t Number;
    splitNumber(D.Sym->Name, StemText, Number);
    Key = makeKey(StemText);
  }
  auto It = Stems.find(Key);
  Stem &S = It->second;
  if (D.Sym->IsRange)
    S.Range = D.Shadowed;
  else
    S.Numbered = D.PreviousNumbered;
  if (!S.Range && !S.Numbered)
    Stems.erase(It);
  setRecent(StemText, nullptr);
}

SymbolRef SymbolTable::lookupInTables(StringRef Name) {
  unsigned Link = Names.lookup(makeKey(Name));
  SymbolRef Exact{Link ? get(Link).Sym : Hoisted.lookup(Name), 0};
  if (Link && get(Link).Depth == getDepth() &&
      Exact.Sym->Kind != Symbol::SymbolKind::Label)
    return Exact;

  StringRef StemText;
  uint64_t Number;
  if (!splitNumber(Name, StemText, Number))
    return Exact;
  Stem S = Stems.lookup(makeKey(StemText));
  if (S.Range && !S.Numbered)
    setRecent(StemText, get(S.Range).Sym);
  // An inner range hides only its own members.
  for (unsigned R = S.Range; R && (!Link || get(R).Depth >= get(Link).Depth);
       R = get(R).Shadowed)
    if (Number < get(R).Sym->RangeSize)
      return {get(R).Sym, uint32_t(Number)};
  return Exact;
}

Symbol *SymbolTable::lookupAtModuleScope(StringRef Name) {
  unsigned Link = Names.lookup(makeKey(Name));
  while (Link && get(Link).Depth)
    Link = get(Link).Shadowed;
  return Link ? get(Link).Sym : Hoisted.lookup(Name);
}

Symbol *SymbolTable::lookupInCurrentScope(StringRef Name) {
  unsigned Link = Names.lookup(makeKey(Name));
  return Link && get(Link).Depth == getDepth() ? get(Link).Sym : nullptr;
}

SymbolRef SymbolTable::referenceLabel(StringRef Name, StringRef Written) {
  if (SymbolRef Ref = lookup(Name))
    return Ref;
  // A reference from outside this scope may end up at another label.
  unsigned &Latest = PendingByName[makeKey(Name)];
  if (Latest <= Scopes.back().NumPending) {
    auto &Label = create<Symbol>(Lifetime::Function);
    Label.Kind = Symbol::SymbolKind::Label;
    Label.Name = Name;
    Pending.push_back({&Label, Latest});
    Latest = Pending.size();
  }
  ForwardReferences.push_back({Latest, Written});
  return {Pending[Latest - 1].Sym, 0};
}

Symbol &SymbolTable::createLabel(StringRef Name) {
  Symbol *Label = nullptr;
  if (auto It = PendingByName.find(makeKey(Name)); It != PendingByName.end()) {
    for (unsigned &Latest = It->second; Latest > Scopes.back().NumPending;) {
      PendingLabel &Reference = Pending[Latest - 1];
      if (Label)
        Reference.Sym->Definition = Label;
      else
        Label = Reference.Sym;
      Reference.Sym = nullptr;
      Latest = Reference.Previous;
    }
  }
  if (!Label)
    Label = &create<Symbol>(Lifetime::Function);
  Label->Kind = Symbol::SymbolKind::Label;
  Label->Name = Name;
  return *Label;
}

void SymbolTable::forEachUndefinedLabel(
    function_ref<void(StringRef, StringRef)> Visit) const {
  for (const ForwardReference &Reference : ForwardReferences)
    if (const Symbol *Label = Pending[Reference.Label - 1].Sym)
      Visit(Label->Name, Reference.Written);
}

void SymbolTable::defineLabelsOutside(
    function_ref<const Symbol *(StringRef)> Find) {
  for (PendingLabel &Reference : Pending)
    if (const Symbol *Label =
            Reference.Sym ? Find(Reference.Sym->Name) : nullptr)
      std::exchange(Reference.Sym, nullptr)->Definition = Label;
}

void SymbolTable::forEachSymbol(
    function_ref<bool(const Symbol &)> Visit) const {
  for (const Declaration &D : reverse(Declarations))
    if (!Visit(*D.Sym))
      return;
}
