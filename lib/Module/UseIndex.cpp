//===- UseIndex.cpp - The declarations and uses of each name --------------===//
//
// Built in two walks, since a label can come after its uses.
//
//===----------------------------------------------------------------------===//

#include "UseIndex.h"
#include "Sema/Scope.h"

using namespace llvm;

namespace ptx {

void forEachDeclared(const Statement &S,
                     function_ref<void(const Symbol &)> Visit) {
  const Symbol *Sym = getDeclaredSymbol(S);
  if (!Sym)
    return;
  Visit(*Sym);
  if (const auto *C = dyn_cast<Callable>(Sym))
    for_each(concat<const Variable>(C->Results, C->Inputs), Visit);
}

SmallVector<Entity::Declarer, 2> Entity::getDeclarers() const {
  SmallVector<Declarer, 2> Live;
  copy_if(Declarers, std::back_inserter(Live),
          [](Declarer D) { return !D.Where->isErased(); });
  sort(Live, [](Declarer A, Declarer B) { return precedes(A.Where, B.Where); });
  return Live;
}

bool needsBody(Entity::Declarer D) {
  const auto *F = dyn_cast<Function>(D.Sym);
  return F && !F->HasBody && F->Link != Linkage::Extern;
}

UseIndex::UseIndex(const Block &TopLevel) : TopLevel(TopLevel) {
  TopLevel.walk([&](const Statement &S) { addDeclarations(S); });
  TopLevel.walk([&](const Statement &S) { addUses(S); });
}

void UseIndex::declare(Entity &E, const Symbol &Sym, const Statement &Where) {
  if (!Sym.isRegister())
    ByName[Sym.Name].push_back(&E);
  E.Declarers.push_back({&Sym, &Where});
  E.Symbols.push_back(&Sym);
  BySymbol[&Sym] = &E;
}

void UseIndex::addDeclarations(const Statement &S) {
  forEachDeclared(S, [&](const Symbol &Sym) {
    if (BySymbol.contains(&Sym))
      return;
    if (&Sym != getDeclaredSymbol(S)) {
      Entities.emplace_back().Scope = dyn_cast<FunctionDefinition>(&S);
      return declare(Entities.back(), Sym, S);
    }
    const Block *Scope = isa<Function>(Sym) ? &TopLevel : S.getParent();
    Entity *&E = ByScope[getKey(Scope, Sym)];
    if (!E) {
      E = &Entities.emplace_back();
      E->Scope = Scope;
    }
    declare(*E, Sym, S);
  });
}

void UseIndex::addUses(const Statement &S) {
  forEachUse(S, [&](SymbolRef Ref) {
    Entity *E = find(*Ref.Sym);
    if (!E)
      return;
    if (BySymbol.try_emplace(Ref.Sym, E).second)
      E->Symbols.push_back(Ref.Sym);
    TinyPtrVector<const Statement *> &Users = E->Users[Ref.Index];
    if (Users.empty() || Users.back() != &S)
      Users.push_back(&S);
  });
}

Entity *UseIndex::find(const Symbol &Sym) const {
  for (const Symbol *Next = &Sym; Next; Next = Next->Definition)
    if (Entity *E = BySymbol.lookup(Next))
      return E;
  return nullptr;
}

const Statement *UseIndex::getDeclaration(const Symbol &Sym) const {
  if (const Entity *E = find(Sym))
    for (const Symbol *Next = &Sym; Next; Next = Next->Definition)
      for (Entity::Declarer D : E->Declarers)
        if (D.Sym == Next)
          return D.Where->isErased() ? nullptr : D.Where;
  return nullptr;
}

std::vector<const Statement *>
UseIndex::getUsers(const Entity &E, std::optional<uint32_t> Member) const {
  std::vector<const Statement *> Users;
  if (!Member)
    for (const auto &[Index, List] : E.Users)
      append_range(Users, List);
  else if (const auto *It = E.Users.find(*Member); It != E.Users.end())
    append_range(Users, It->second);

  erase_if(Users, [](const Statement *S) { return S->isErased(); });
  sort(Users,
       [](const Statement *A, const Statement *B) { return precedes(A, B); });
  Users.erase(llvm::unique(Users), Users.end());
  erase_if(Users, [&](const Statement *S) {
    bool IsUser = false;
    forEachUse(*S, [&](SymbolRef Ref) {
      IsUser |= (!Member || Ref.Index == *Member) && find(*Ref.Sym) == &E;
    });
    return !IsUser;
  });
  return Users;
}

SmallVector<Entity *, 2> UseIndex::findAddressable(StringRef Text) const {
  SplitName Name(Text);
  SmallVector<Entity *, 2> Found;
  for (StringRef Key : {Text, Name.getStem()})
    if (auto It = ByName.find(Key); It != ByName.end())
      for (Entity *E : It->second)
        if (auto Live = E->getDeclarers(); !Live.empty() &&
                                           Name.names(*Live.front().Sym) &&
                                           !is_contained(Found, E))
          Found.push_back(E);
  return Found;
}

void UseIndex::rename(Entity &E, StringRef Name) {
  const Symbol &Sym = *E.getDeclarers().front().Sym;
  auto It = ByScope.find(getKey(E.Scope, Sym));
  bool IsParameter = It == ByScope.end() || It->second != &E;
  if (!IsParameter)
    ByScope.erase(It);
  for (const Symbol *Each : E.Symbols)
    const_cast<Symbol *>(Each)->Name = Name;
  if (!IsParameter)
    ByScope[getKey(E.Scope, Sym)] = &E;
  if (!Sym.isRegister())
    ByName[Name].push_back(&E);
}

} // namespace ptx
