//===- Edit.cpp - Inserting and erasing statements ------------------------===//
//
// The text of an edit is parsed as a fragment into a block of its own, whose
// statements then join the module. Each method is a batch of one step.
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"
#include "ptx/Limits.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ptx {

static bool isIntermediateLoc(const Statement *S) {
  const auto *Loc = getDirective<LocDirective>(S);
  return Loc && Loc->IsIntermediate;
}

static bool isInHeader(const Statement *S, const Block &TopLevel) {
  if (!S || S->getParent() != &TopLevel)
    return false;
  const Statement *First = skipHeader(TopLevel);
  return !First || S->comesBefore(*First);
}

static bool checkPlace(Transaction &T, InsertionPoint At) {
  if (isa<Section>(At.Scope))
    return T.refuse({}, "nothing can be inserted into a '.section'");
  if (isIntermediateLoc(At.Next))
    return T.refuse({},
                    "nothing can stand between '.loc' and '.loc_intermediate'");
  return isInHeader(At.Next, T.M.TopLevel) &&
         T.refuse({}, "nothing can be inserted before the end of the header");
}

/// The number of blocks around \p S.
static unsigned getDepth(const Statement &S) {
  unsigned Depth = 0;
  for (const Block *B = S.getParent(); B; B = B->getParent())
    ++Depth;
  return Depth;
}

/// Whether \p New, in the place of \p Old, hides no name that \p Old did not.
static bool hidesNoMore(const Symbol &New, const Symbol *Old) {
  return Old && New.Name == Old->Name && New.Kind == Old->Kind &&
         New.IsRange == Old->IsRange && New.RangeSize <= Old->RangeSize;
}

/// \p S is in \p Parsed, which is to join \p Scope. \p Replaced is null, or
/// what was declared at that place.
static void checkStatement(Transaction &T, const Statement &S,
                           const Block &Parsed, const Block &Scope,
                           const Symbol *Replaced) {
  const Symbol *Sym = getDeclaredSymbol(S);
  if (const auto *F = dyn_cast_if_present<Function>(Sym)) {
    // It has module scope wherever it is declared. Whether it agrees with its
    // other declarations, and has a body, is checked at the end.
    const Symbol *Other = T.M.Names.findClash(Scope, *F);
    if (Other || !F->HasBody)
      T.M.getUses();
    if (!isa_and_present<Function>(Other))
      T.checkNewName(Scope, *F);
    else if (const Symbol *Label = T.M.Names.findInnerLabel(T.M.TopLevel, *F))
      T.reportClash(*F, *Label);
  } else if (Sym && S.getParent() == &Parsed) {
    if (!hidesNoMore(*Sym, Replaced)) {
      if (!T.checkNewName(Scope, *Sym))
        T.checkNotImplicit(Scope, *Sym);
    } else if (const Symbol *Other = T.M.Names.findOverlap(Scope, *Sym)) {
      T.reportClash(*Sym, *Other);
    }
  }

  if (isa<Block>(S) && getDepth(Scope) + getDepth(S) == limits::BlockDepth + 1)
    T.refuse(S.getRange(), "blocks would be nested more than " +
                               Twine(limits::BlockDepth) + " deep");

  if (isa<Section>(S) ||
      (isa<DirectiveStatement>(S) && !isa<Section>(S.getParent()) &&
       !getDirective<PragmaDirective>(&S) && !getDirective<LocDirective>(&S) &&
       !getDirective<FileDirective>(&S)))
    T.refuse(S.getRange(), "an edit cannot add " +
                               quote(S.getText().take_until(isSpace)) +
                               "; of directives, it can add only declarations, "
                               "'.pragma', '.loc' and '.file'");
}

static void insert(Transaction &T, InsertionPoint At, StringRef Source,
                   const Symbol *Replaced = nullptr) {
  Block Parsed;
  if (checkPlace(T, At) || T.parse(At, Source, Parsed))
    return;
  Parsed.walk([&](const Statement &S) {
    checkStatement(T, S, Parsed, *At.Scope, Replaced);
  });
  if (!T.failed())
    T.link(Parsed, At);
}

/// Returns where \p Old stood.
static InsertionPoint eraseStatement(Transaction &T, const Statement &Old) {
  if (isInHeader(&Old, T.M.TopLevel)) {
    T.refuse(Old.getRange(), "the header cannot be erased");
    return {};
  }
  if (isIntermediateLoc(Old.getNext()))
    T.unlink(*Old.getNext());
  InsertionPoint At = InsertionPoint::after(Old);
  T.unlink(Old);
  return At;
}

/// If \p Old was the body or the alias of a function that now has neither,
/// erases the prototypes of that.
static void erasePrototypes(Transaction &T, const Statement &Old) {
  const auto *Alias = getDirective<AliasDirective>(&Old);
  if (!Alias && !isa<FunctionDefinition>(Old))
    return;
  const Entity *E =
      T.M.getUses().find(Alias ? *Alias->Alias : *getDeclaredSymbol(Old));
  if (!E)
    return;
  SmallVector<Entity::Declarer, 2> Left = E->getDeclarers();
  if (all_of(Left, needsBody))
    for (Entity::Declarer D : Left)
      T.unlink(*D.Where);
}

static void runStep(Transaction &T, const EditBatch::Step &Step) {
  using Action = EditBatch::Action;
  const Statement &Place = *Step.Place;
  if ((Step.What == Action::Erase && Place.isErased()) || T.checkOwned(Place))
    return;
  if (&Place == &T.M.TopLevel && Step.What != Action::Prepend &&
      Step.What != Action::Append) {
    T.refuse({}, "the top level can only be prepended or appended to");
    return;
  }
  if (Step.What == Action::Erase) {
    eraseStatement(T, Place);
    return;
  }
  StringRef Source = T.addSource(Step.Text);
  const auto *Scope = dyn_cast<Block>(&Place);
  switch (Step.What) {
  case Action::InsertBefore:
    return insert(T, InsertionPoint::before(Place), Source);
  case Action::InsertAfter:
    return insert(T, InsertionPoint::after(Place), Source);
  case Action::Prepend:
    return insert(T,
                  {Scope, Scope == &T.M.TopLevel ? skipHeader(*Scope)
                          : Scope->empty()       ? nullptr
                                                 : &*Scope->begin()},
                  Source);
  case Action::Append:
    return insert(T, {Scope, nullptr}, Source);
  case Action::Replace:
    if (InsertionPoint At = eraseStatement(T, Place); At.Scope)
      insert(T, At, Source, getDeclaredSymbol(Place));
    return;
  case Action::Erase:
    llvm_unreachable("it has no text");
  }
}

EditResult Module::apply(const EditBatch &Batch) {
  Transaction T(*S);
  T.AwaitsLabels = Batch.getSteps().size() > 1;
  SmallVector<const Statement *, 1> Gone;
  for (const EditBatch::Step &Step : Batch.getSteps()) {
    bool WasErased = Step.Place->isErased();
    runStep(T, Step);
    if (T.failed())
      return T.finish();
    if (!WasErased && Step.Place->isErased())
      Gone.push_back(Step.Place);
  }
  for (const Statement *Old : Gone)
    erasePrototypes(T, *Old);
  return T.finish();
}

EditResult Module::insertBefore(const Statement &Place, StringRef Text) {
  return apply(EditBatch().insertBefore(Place, Text));
}

EditResult Module::insertAfter(const Statement &Place, StringRef Text) {
  return apply(EditBatch().insertAfter(Place, Text));
}

EditResult Module::prepend(const Block &Scope, StringRef Text) {
  return apply(EditBatch().prepend(Scope, Text));
}

EditResult Module::append(const Block &Scope, StringRef Text) {
  return apply(EditBatch().append(Scope, Text));
}

EditResult Module::replace(const Instruction &Old, StringRef Text) {
  EditResult Result = insertBefore(Old, Text);
  if (Result)
    erase(Old);
  return Result;
}

EditResult Module::replace(const Statement &Old, StringRef Text) {
  return apply(EditBatch().replace(Old, Text));
}

void Module::erase(const Instruction &Old) {
  if (Old.getParent() && !Old.isErased())
    ModuleBuilder::unlink(Old);
}

EditResult Module::erase(const Statement &Old) {
  return apply(EditBatch().erase(Old));
}

} // namespace ptx
