//===- SymbolTable.cpp - The names that are visible -----------------------===//
//
// Looks outwards through a stack of scopes, and binds each forward reference to
// the first label of its name in a scope around it.
//
//===----------------------------------------------------------------------===//

#include "SymbolTable.h"
#include "llvm/MC/MCContext.h"

using namespace llvm;
using namespace ptx;

SourceListener::~SourceListener() = default;

void *SymbolTable::allocate(size_t Size, size_t Alignment, Lifetime L) {
  if (L == Lifetime::Module || RetainAll)
    return Ctx.allocate(Size, Alignment);
  return FunctionArena.Allocate(Size, Alignment);
}

void SymbolTable::enterScope() {
  if (++Depth == Scopes.size())
    Scopes.emplace_back();
  current().NumDeclared = Declared.size();
  current().NumPending = Pending.size();
  if (Listener)
    Listener->enteredScope();
}

void SymbolTable::leaveScope() {
  for (uint64_t &Bits = current().InRecent; Bits; Bits &= Bits - 1)
    Recent[countr_zero(Bits)] = {};
  Declared.resize(current().NumDeclared);
  current().Names.clear();
  --Depth;
  if (Listener)
    Listener->leftScope();
}

void SymbolTable::endFunction() {
  Pending.clear();
  ForwardReferences.clear();
  PendingByName.clear();
  Registers.clear();
  FunctionArena.Reset();
}

/// Declares \p Sym, and forgets the names that it may hide or move.
inline const Symbol *SymbolTable::add(Scope &Into, const Symbol &Sym) {
  SplitName Name(Sym.Name);
  if (Sym.IsRange || Name.isNumbered()) {
    uint64_t Stem = pack(Name.getStem());
    if (RecentStem &R = Recent[getRecentIndex(Stem)]; R.Stem == Stem)
      R = {};
  }
  return Into.add(Sym, Name);
}

Symbol *SymbolTable::noteDeclaration(const Symbol &Sym, const Symbol *Clash) {
  if (LLVM_UNLIKELY(Listener))
    Listener->declared(Sym, Clash);
  // The scopes hold only symbols that were given to the table as mutable.
  return const_cast<Symbol *>(Clash);
}

Symbol *SymbolTable::declare(Symbol &Sym) {
  if (const Symbol *Clash = add(current().Names, Sym))
    return noteDeclaration(Sym, Clash);
  Declared.push_back(&Sym);
  if (Sym.isRegister() && Depth)
    Registers.add(Sym);
  return noteDeclaration(Sym, nullptr);
}

Symbol *SymbolTable::declareAtModuleScope(Symbol &Sym) {
  if (!Depth)
    return declare(Sym);
  const Symbol *Clash = current().Names.findExact(SplitName(Sym.Name));
  return noteDeclaration(Sym, Clash ? Clash : add(Scopes.front().Names, Sym));
}

SymbolRef SymbolTable::lookup(const SplitName &Name) {
  uint64_t Stem = UseRecent && Name.isNumbered() ? pack(Name.getStem()) : 0;
  if (Stem) {
    unsigned Index = getRecentIndex(Stem);
    for (unsigned D = Depth + 1; Recent[Index].Stem != Stem && D--;) {
      if (std::optional<NumberedNames> N = Scopes[D].Names.findNumbered(Name)) {
        Recent[Index] = {Stem, *N};
        Scopes[D].InRecent |= uint64_t(1) << Index;
      }
    }
    if (SymbolRef Ref = lookupRecent(Stem, Name.getNumber(), Name.getDigits()))
      return Ref;
  }
  for (unsigned D = Depth + 1; D--;)
    if (SymbolRef Ref = Scopes[D].Names.find(Name))
      return Ref;
  return LookupOutside ? LookupOutside(Name.getText()) : SymbolRef();
}

SymbolRef SymbolTable::referenceLabel(StringRef Name, StringRef Written) {
  SplitName Split(Name);
  if (SymbolRef Ref = lookup(Split))
    return noteUse(Written, Ref);
  // A reference from outside this scope may end up at another label.
  unsigned &Latest = PendingByName[Split.getKey()];
  if (Latest <= current().NumPending) {
    auto &Label = create<Symbol>(Lifetime::Function);
    Label.Kind = Symbol::SymbolKind::Label;
    Label.Name = Name;
    Pending.push_back({&Label, Latest});
    Latest = Pending.size();
  }
  ForwardReferences.push_back({Latest, Written});
  return noteUse(Written, {Pending[Latest - 1].Sym, 0});
}

Symbol &SymbolTable::createLabel(StringRef Name) {
  Symbol *Label = nullptr;
  if (auto It = PendingByName.find({Name, hashWord(Name)});
      It != PendingByName.end()) {
    for (unsigned &Latest = It->second; Latest > current().NumPending;) {
      PendingLabel &Reference = Pending[Latest - 1];
      if (Label)
        Reference.Sym->Definition = Label;
      else
        Label = Reference.Sym;
      Reference.Sym = nullptr;
      Latest = Reference.Previous;
    }
    // This keeps the table small enough for the processor's caches.
    if (!It->second)
      PendingByName.erase(It);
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
  for (const Symbol *Sym : reverse(Declared))
    if (!Visit(*Sym))
      return;
}
