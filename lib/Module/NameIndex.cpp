//===- NameIndex.cpp - Names by block, for edits --------------------------===//
//
// Looks outwards from a place, through a Scope for each block.
//
//===----------------------------------------------------------------------===//

#include "NameIndex.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx {

void NameIndex::Table::add(const Symbol &Sym, const Statement &Where) {
  const Symbol *Known = Names.add(Sym);
  const Statement *&First = Places[Known ? Known : &Sym];
  if (!Known || !First || precedes(&Where, First))
    First = &Where;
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
      T.add(Parameter, Scope);
  }
  auto Add = [&](const Statement &S) {
    // A function has module scope wherever it is declared.
    const Symbol *Sym = getDeclaredSymbol(S);
    if (Sym && (S.getParent() == &Scope || isa<Function>(Sym)))
      T.add(*Sym, S);
  };
  if (Scope.getParent())
    for_each(Scope, Add);
  else
    Scope.walk(Add);
  return T;
}

/// The blocks whose tables have \p Sym.
static SmallVector<const Block *, 2> getHomes(const Symbol &Sym,
                                              const Statement &Where) {
  const Block *Parent = Where.getParent();
  if (&Sym != getDeclaredSymbol(Where))
    return {dyn_cast<FunctionDefinition>(&Where)};
  if (isa<Function>(Sym) && Parent->getParent())
    return {Parent, &getOutermost(*Parent)};
  return {Parent};
}

void NameIndex::add(const Symbol &Sym, const Statement &Where) {
  if (Labels && &Sym == getDeclaredSymbol(Where))
    addLabel(Where);
  for (const Block *Home : getHomes(Sym, Where)) {
    auto It = Blocks.find(Home);
    if (It == Blocks.end())
      continue;
    if (It->second.isStaleFor(Sym))
      Blocks.erase(It);
    else
      It->second.add(Sym, Where);
  }
}

void NameIndex::remove(const Symbol &Sym, const Statement &Where) {
  for (const Block *Home : getHomes(Sym, Where)) {
    auto It = Blocks.find(Home);
    if (It == Blocks.end())
      continue;
    It->second.Names.remove(Sym);
    if (SplitName Name(Sym.Name); !Sym.IsRange && Name.isNumbered())
      It->second.StaleStems.insert(Name.getStem());
  }
}

void NameIndex::addLabel(const Statement &S) {
  const Symbol *Sym = getDeclaredSymbol(S);
  if (!Sym || Sym->Kind != Symbol::SymbolKind::Label)
    return;
  SplitName Name(Sym->Name);
  const Block *Homes[] = {S.getEnclosingFunction(), nullptr};
  for (const Block *Home : Homes) {
    (*Labels)[{Home, Sym->Name}].push_back(&S);
    if (Name.isNumbered())
      (*Labels)[{Home, Name.getStem()}].push_back(&S);
  }
}

SymbolRef NameIndex::lookup(InsertionPoint At, StringRef Text) {
  SplitName Name(Text);
  for (const Block *B = At.Scope; B; B = B->getParent()) {
    const Table &T = getTable(*B);
    auto IsVisible = [&](const Symbol *Sym) {
      return Sym && precedes(T.Places.lookup(Sym), At);
    };
    if (SymbolRef Ref = T.Names.find(Name); IsVisible(Ref.Sym))
      return Ref;
    // A range that comes later does not yet hide a label or function.
    if (const Symbol *Exact = T.Names.findExact(Name); IsVisible(Exact))
      return {Exact, 0};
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

const Symbol *NameIndex::findOverlap(const Block &Scope, const Symbol &New) {
  if (getTable(Scope).isStaleFor(New))
    Blocks.erase(&Scope);
  return getTable(Scope).Names.findOverlap(New);
}

const Symbol *NameIndex::findClash(const Block &Scope, const Symbol &New) {
  for (const Block *B = &Scope; B; B = B->getParent())
    if (const Symbol *Other = findOverlap(*B, New))
      return Other;
  return nullptr;
}

const Symbol *NameIndex::findInnerLabel(const Block &Scope, const Symbol &New) {
  if (!Labels) {
    Labels.emplace();
    getOutermost(Scope).walk([&](const Statement &S) { addLabel(S); });
  }
  auto It = Labels->find({Scope.getEnclosingFunction(), New.Name});
  if (It == Labels->end())
    return nullptr;
  for (const Statement *S : It->second)
    if (const Symbol *Label = getDeclaredSymbol(*S);
        SplitName(Label->Name).names(New) && isWithin(*S, Scope))
      return Label;
  return nullptr;
}

} // namespace ptx
