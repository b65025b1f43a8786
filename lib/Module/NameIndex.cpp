//===- NameIndex.cpp - Names by block, for edits --------------------------===//
//
// Looks outwards from a place, through a hash table for each block.
//
//===----------------------------------------------------------------------===//

#include "NameIndex.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx {

const Symbol *getDeclaredSymbol(const Statement &S) {
  if (const auto *Definition = dyn_cast<FunctionDefinition>(&S))
    return &Definition->getFunction();
  const auto *Decl = dyn_cast<Declaration>(&S);
  return Decl ? &Decl->getSymbol() : nullptr;
}

const Block &getOutermost(const Block &Scope) {
  const Block *B = &Scope;
  while (B->getParent())
    B = B->getParent();
  return *B;
}

static StringRef getStem(StringRef Name) { return Name.rtrim("0123456789"); }

/// Which member of \p Range is called \p Name, if any is.
static std::optional<uint32_t> findMember(const Symbol &Range, StringRef Name) {
  uint32_t Index;
  if (getStem(Name) != Range.Name ||
      Name.drop_front(Range.Name.size()).getAsInteger(10, Index) ||
      Index >= Range.RangeSize)
    return std::nullopt;
  return Index;
}

bool hasName(const Symbol &Sym, StringRef Name) {
  return Sym.IsRange ? findMember(Sym, Name).has_value() : Sym.Name == Name;
}

void NameIndex::Table::add(const Symbol &Sym, const Statement *Where) {
  // Of several declarations of one name, operands refer to the first.
  (Sym.IsRange ? Ranges : Names).try_emplace(Sym.Name, Entry{&Sym, Where});
}

/// A function has module scope wherever it is declared.
void NameIndex::Table::addFunctionsWithin(const Statement &S,
                                          const Statement &Where) {
  if (const auto *F = dyn_cast_if_present<Function>(getDeclaredSymbol(S)))
    add(*F, &Where);
  if (const auto *Scope = dyn_cast<Block>(&S))
    for (const Statement &Inner : *Scope)
      addFunctionsWithin(Inner, Where);
}

NameIndex::Entry NameIndex::Table::find(StringRef Name) const {
  if (Entry Exact = Names.lookup(Name); Exact.Sym)
    return Exact;
  if (Entry Range = Ranges.lookup(getStem(Name)); Range.Sym)
    if (std::optional<uint32_t> Index = findMember(*Range.Sym, Name))
      return {Range.Sym, Range.Where, *Index};
  return {};
}

const NameIndex::Table &NameIndex::getTable(const Block &Scope) {
  auto [It, IsNew] = Blocks.try_emplace(&Scope);
  Table &T = It->second;
  if (!IsNew)
    return T;
  if (const auto *Definition = dyn_cast<FunctionDefinition>(&Scope)) {
    const Function &F = Definition->getFunction();
    for (const Variable &Parameter :
         concat<const Variable>(F.Results, F.Inputs))
      T.add(Parameter, nullptr);
  }
  for (const Statement &S : Scope) {
    if (const Symbol *Sym = getDeclaredSymbol(S))
      T.add(*Sym, &S);
    if (!Scope.getParent())
      T.addFunctionsWithin(S, S);
  }
  return T;
}

void NameIndex::addLabels(const Statement &S) {
  const Symbol *Sym = getDeclaredSymbol(S);
  if (Sym && Sym->Kind == Symbol::SymbolKind::Label)
    (*Labels)[Sym->Name].push_back(&S);
  if (const auto *Scope = dyn_cast<Block>(&S))
    for (const Statement &Inner : *Scope)
      addLabels(Inner);
}

void NameIndex::add(const Statement &S) {
  if (Labels)
    addLabels(S);
  auto It = Blocks.find(S.getParent());
  if (const Symbol *Sym = getDeclaredSymbol(S); Sym && It != Blocks.end())
    It->second.add(*Sym, &S);
  const Statement *Outermost = S.getEnclosingFunction();
  if (Outermost && (It = Blocks.find(Outermost->getParent())) != Blocks.end())
    It->second.addFunctionsWithin(S, *Outermost);
}

SymbolRef NameIndex::lookup(InsertionPoint At, StringRef Name) {
  for (bool IsOuter = false; At.Scope; IsOuter = true) {
    Entry E = getTable(*At.Scope).find(Name);
    // A function is declared by the time that its body starts.
    if (E.Sym && (!E.Where || !At.Next || E.Where->comesBefore(*At.Next) ||
                  (IsOuter && E.Sym == getDeclaredSymbol(*At.Next))))
      return {E.Sym, E.Index};
    At = {At.Scope->getParent(), At.Scope};
  }
  return {};
}

const Symbol *NameIndex::findLabel(const Block &Scope, StringRef Name) {
  // A label at the top level is no target of a branch.
  for (const Block *B = &Scope; B->getParent(); B = B->getParent()) {
    const Symbol *Sym = getTable(*B).Names.lookup(Name).Sym;
    if (Sym && Sym->Kind == Symbol::SymbolKind::Label)
      return Sym;
  }
  return nullptr;
}

const Symbol *NameIndex::findClash(const Block &Scope, const Symbol &New) {
  for (const Block *B = &Scope; B; B = B->getParent()) {
    const Table &T = getTable(*B);
    if (Entry E = New.IsRange ? T.Ranges.lookup(New.Name) : T.find(New.Name);
        E.Sym)
      return E.Sym;
    if (!New.IsRange)
      continue;
    // The least, so that the message does not depend on hashing.
    const Symbol *Member = nullptr;
    for (const auto &[Name, E] : T.Names)
      if (findMember(New, Name) && (!Member || Name < Member->Name))
        Member = E.Sym;
    if (Member)
      return Member;
  }
  return nullptr;
}

const Symbol *NameIndex::findInnerLabel(const Block &Scope, const Symbol &New) {
  if (!Labels) {
    Labels.emplace();
    addLabels(getOutermost(Scope));
  }
  auto FindWithin = [&](ArrayRef<const Statement *> List) -> const Symbol * {
    for (const Statement *Label : List)
      for (const Block *B = Label->getParent(); B; B = B->getParent())
        if (B == &Scope)
          return getDeclaredSymbol(*Label);
    return nullptr;
  };
  if (!New.IsRange)
    return FindWithin(Labels->lookup(New.Name));
  for (const auto &[Name, List] : *Labels)
    if (const Symbol *Label = hasName(New, Name) ? FindWithin(List) : nullptr)
      return Label;
  return nullptr;
}

} // namespace ptx
