//===- NameIndex.cpp - Names by block, for edits --------------------------===//
//
// Looks outwards from a place, through a Scope for each block.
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

void NameIndex::Table::add(const Symbol &Sym, const Statement *Where) {
  // Of several declarations of one name, operands refer to the first.
  if (!Names.add(Sym))
    Places[&Sym] = Where;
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

SymbolRef NameIndex::lookup(InsertionPoint At, StringRef Text) {
  SplitName Name(Text);
  for (bool IsOuter = false; At.Scope; IsOuter = true) {
    const Table &T = getTable(*At.Scope);
    auto IsVisible = [&](const Symbol *Sym) {
      const Statement *Where = T.Places.lookup(Sym);
      // A function is declared by the time that its body starts.
      return !Where || !At.Next || Where->comesBefore(*At.Next) ||
             (IsOuter && Sym == getDeclaredSymbol(*At.Next));
    };
    if (SymbolRef Ref = T.Names.find(Name); Ref && IsVisible(Ref.Sym))
      return Ref;
    // A range that comes later does not yet hide a label or function.
    if (const Symbol *Exact = T.Names.findExact(Name);
        Exact && IsVisible(Exact))
      return {Exact, 0};
    At = {At.Scope->getParent(), At.Scope};
  }
  return {};
}

const Symbol *NameIndex::findLabel(const Block &Scope, StringRef Name) {
  // A label at the top level is no target of a branch.
  for (const Block *B = &Scope; B->getParent(); B = B->getParent()) {
    const Symbol *Sym = getTable(*B).Names.findExact(SplitName(Name));
    if (Sym && Sym->Kind == Symbol::SymbolKind::Label)
      return Sym;
  }
  return nullptr;
}

const Symbol *NameIndex::findClash(const Block &Scope, const Symbol &New) {
  for (const Block *B = &Scope; B; B = B->getParent())
    if (const Symbol *Other = getTable(*B).Names.findOverlap(New))
      return Other;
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
    if (const Symbol *Label =
            SplitName(Name).names(New) ? FindWithin(List) : nullptr)
      return Label;
  return nullptr;
}

} // namespace ptx
