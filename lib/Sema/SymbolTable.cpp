//===- SymbolTable.cpp - The names that are visible -----------------------===//
//
// Looks outwards through a stack of scopes, and binds each forward reference to
// the first label of its name in a scope around it.
//
//===----------------------------------------------------------------------===//

#include "SymbolTable.h"
#include "llvm/MC/MCContext.h"
#include "llvm/Support/xxhash.h"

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
  for (const Symbol *Sym : drop_begin(Declared, current().NumDeclared))
    if (Sym->IsRange)
      forgetRecent(*Sym);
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

/// Forgets the range that \p Sym is or may hide.
void SymbolTable::forgetRecent(const Symbol &Sym) {
  SplitName Name(Sym.Name);
  if (!Sym.IsRange && !Name.isNumbered())
    return;
  uint64_t Stem = pack(Name.getStem());
  if (RecentRange &R = getRecent(Stem); R.Stem == Stem)
    R = {};
}

Symbol *SymbolTable::noteDeclaration(const Symbol &Sym, const Symbol *Clash) {
  if (LLVM_UNLIKELY(Listener))
    Listener->declared(Sym, Clash);
  // The scopes hold only symbols that were given to the table as mutable.
  return const_cast<Symbol *>(Clash);
}

Symbol *SymbolTable::declare(Symbol &Sym) {
  if (const Symbol *Clash = current().Names.add(Sym))
    return noteDeclaration(Sym, Clash);
  Declared.push_back(&Sym);
  forgetRecent(Sym);
  if (Sym.isRegister() && Depth)
    Registers.add(Sym);
  return noteDeclaration(Sym, nullptr);
}

Symbol *SymbolTable::declareAtModuleScope(Symbol &Sym) {
  if (!Depth)
    return declare(Sym);
  const Symbol *Clash = current().Names.findExact(SplitName(Sym.Name));
  return noteDeclaration(Sym, Clash ? Clash : Scopes.front().Names.add(Sym));
}

SymbolRef SymbolTable::lookupInScopes(const SplitName &Name) {
  for (unsigned D = Depth + 1; D--;) {
    SymbolRef Ref = Scopes[D].Names.find(Name);
    if (!Ref)
      continue;
    uint64_t Stem = UseRecent && Ref.Sym->IsRange ? pack(Name.getStem()) : 0;
    if (Stem && none_of(ArrayRef(Scopes).slice(D + 1, Depth - D),
                        [&](const OpenScope &Inner) {
                          return Inner.Names.hasStem(Name);
                        }))
      getRecent(Stem) = {Stem, Ref.Sym, Ref.Sym->RangeSize};
    return Ref;
  }
  return LookupOutside ? LookupOutside(Name.getText()) : SymbolRef();
}

static CachedHashStringRef makeKey(StringRef Name) {
  return {Name, uint32_t(xxh3_64bits(Name))};
}

SymbolRef SymbolTable::referenceLabel(StringRef Name, StringRef Written) {
  if (SymbolRef Ref = lookup(Name))
    return noteUse(Written, Ref);
  // A reference from outside this scope may end up at another label.
  unsigned &Latest = PendingByName[makeKey(Name)];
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
  if (auto It = PendingByName.find(makeKey(Name)); It != PendingByName.end()) {
    for (unsigned &Latest = It->second; Latest > current().NumPending;) {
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
  for (const Symbol *Sym : reverse(Declared))
    if (!Visit(*Sym))
      return;
}
