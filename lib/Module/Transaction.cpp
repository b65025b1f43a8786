//===- Transaction.cpp - One edit, which can be undone --------------------===//
//
// The primitives. Commit.cpp has the checks at the end.
//
//===----------------------------------------------------------------------===//

#include "Transaction.h"
#include "ptx/Fragment.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace ptx {

const Symbol Transaction::Unbound;

bool Transaction::checkOwned(const Statement &S) {
  if (S.isErased())
    return refuse({}, "the place of the edit has been erased");
  return !isWithin(S, M.TopLevel) &&
         refuse({}, "the place of the edit is not in this module");
}

bool Transaction::reportClash(const Symbol &New, const Symbol &Other) {
  return Diags
      .report(diag::Redeclaration, rangeOf(New.Name),
              quote(New.Name) + " is already in use at the place of the edit")
      .note(rangeOf(Other.Name), "the other declaration is here");
}

bool Transaction::checkNotImplicit(const Block &Scope, const Symbol &New) {
  for (ImplicitUses::Use U : M.getImplicit().find(New))
    if (isWithin(*U.User, Scope))
      return Diags
          .report(diag::Redeclaration, rangeOf(New.Name),
                  quote(U.Callee->Name) + " is already in use as a function")
          .note(U.User->getRange(), "it is named here");
  return false;
}

bool Transaction::checkNewName(const Block &Scope, const Symbol &New) {
  bool IsFunction = New.Kind == Symbol::SymbolKind::Function;
  const Symbol *Other = M.Names.findClash(Scope, New);
  if (!Other)
    Other = M.Names.findInnerLabel(IsFunction ? M.TopLevel : Scope, New);
  if (Other)
    return reportClash(New, *Other);
  for (const SpecialRegisterInfo &Info : getSpecialRegisters())
    if (Info.Name.starts_with(New.Name) && SplitName(Info.Name).names(New))
      return Diags.report(diag::Redeclaration, rangeOf(New.Name),
                          quote(New.Name) +
                              " would hide the special register " +
                              quote(Info.Name));
  return false;
}

StringRef Transaction::addSource(StringRef Text) {
  Text = StringSaver(M.Texts).save(Text);
  M.Sources.add(Text);
  return Text;
}

class Transaction::Names final : public OuterNames {
public:
  Names(Transaction &T, InsertionPoint At) : T(T), At(At) {}

  SymbolRef lookup(StringRef Name) override {
    return T.M.Names.lookup(At, Name);
  }
  const Symbol *findLaterLabel(StringRef Name) override {
    const Symbol *Label = T.M.Names.findLabel(*At.Scope, Name);
    return Label || !T.AwaitsLabels ? Label : &Unbound;
  }

private:
  Transaction &T;
  InsertionPoint At;
};

bool Transaction::parse(InsertionPoint At, StringRef Source, Block &Into) {
  if (M.HasInnerTarget)
    recheckAll();
  Names Outer(*this, At);
  FragmentPlace Place{M.Env, nullptr, &Outer, nullptr, /*HasMoreText=*/true};
  if (const FunctionDefinition *F = At.Scope->getEnclosingFunction()) {
    Place.Enclosing = &F->getFunction();
    Place.Registers = &ModuleBuilder::getRegisters(*F);
  }
  std::unique_ptr<MCStreamer> Out =
      ModuleBuilder::createStreamer(M, Into, Source, Place.Registers);
  ParserOptions Options;
  Options.GPU = M.Options.GPU;
  FragmentParser Parser(Place, Diags, Options, Out.get());
  bool Failed = Parser.parse(Source);
  return Parser.finish() || Failed;
}

/// Drops what Module::getLoc and getSourcePosition know, if \p S changes it.
static void forgetPositions(Module::State &M, const Statement &S) {
  if (getDirective<LocDirective>(&S))
    M.LocMarks.clear();
  else if (getDirective<FileDirective>(&S))
    M.Paths.reset();
}

void Transaction::index(const Statement &Root) {
  forEachWithin(Root, [&](const Statement &S) {
    forEachDeclared(S, [&](const Symbol &Sym) { M.Names.add(Sym, S); });
    forgetPositions(M, S);
    M.noteBody(S);
    if (M.Uses)
      M.Uses->addDeclarations(S);
    if (M.Debug)
      M.Debug->add(S);
  });
}

void Transaction::unindex(const Statement &Root) {
  forEachWithin(Root, [&](const Statement &S) {
    forgetPositions(M, S);
    if (M.Debug)
      M.Debug->remove(S);
    const Symbol *Sym = getDeclaredSymbol(S);
    if (!Sym || (&S != &Root && !isa<Function>(Sym)))
      return;
    M.Names.remove(*Sym, S);
    // Without that index, nothing has been declared twice by this edit.
    if (M.Uses)
      for (Entity::Declarer D : M.Uses->find(*Sym)->getDeclarers())
        if (D.Where != &Root &&
            !(isa<Block>(Root) && isWithin(*D.Where, cast<Block>(Root))))
          M.Names.add(*D.Sym, *D.Where);
  });
}

void Transaction::touch(const Statement &Root, bool IsAdded) {
  forEachWithin(Root, [&](const Statement &S) {
    if (!isa<Instruction>(S))
      (IsAdded ? Added : Erased).push_back(&S);
  });
}

void Transaction::link(Block &Parsed, InsertionPoint At) {
  SmallVector<const Statement *> Roots(make_pointer_range(Parsed));
  Parsed.walk([&](const Statement &S) {
    if (AwaitsLabels)
      forEachUse(S, [&](SymbolRef Ref) {
        if (Ref.Sym->Definition == &Unbound)
          Awaiting.push_back(&S);
      });
  });
  for (const Statement *S : Roots) {
    ModuleBuilder::unlink(*S);
    ModuleBuilder::link(*S, At);
    index(*S);
    touch(*S, /*IsAdded=*/true);
    Result.Added.push_back(S);
    Undo.push_back([this, S] {
      unindex(*S);
      ModuleBuilder::unlink(*S);
    });
  }
  if (M.Uses)
    for (const Statement *Root : Roots)
      forEachWithin(*Root, [&](const Statement &S) { M.Uses->addUses(S); });
}

void Transaction::unlink(const Statement &S) {
  // What is erased can no longer be found by a walk.
  M.getUses();
  InsertionPoint At = InsertionPoint::after(S);
  touch(S, /*IsAdded=*/false);
  unindex(S);
  ModuleBuilder::unlink(S);
  Undo.push_back([this, &S, At] {
    ModuleBuilder::link(S, At);
    index(S);
  });
}

bool Transaction::refresh(const Statement &User) {
  SMRange Range = User.getRange();
  if (rewrite(User, printStatement(M, User)))
    return true;
  ModuleBuilder::setRange(User, Range);
  return false;
}

bool Transaction::rewrite(const Statement &User, StringRef Text) {
  Block Parsed;
  size_t NumEarlier = Result.Diagnostics.size();
  StringRef Source = addSource(Text);
  if (parse(InsertionPoint::before(User), Source, Parsed)) {
    Result.Diagnostics[NumEarlier].Notes.push_back(
        {M.Sources.locate(User.getRange()),
         "this statement would become " + quote(Source.trim())});
    return true;
  }
  if (!hasSingleElement(Parsed) || Parsed.begin()->getKind() != User.getKind())
    return refuse(rangeOf(Source), "this must remain one statement");

  const Statement &New = *Parsed.begin();
  ModuleBuilder::unlink(New);
  const Symbol *Sym = getDeclaredSymbol(User), *NewSym = getDeclaredSymbol(New);
  if (const auto *Inst = dyn_cast<Instruction>(&User)) {
    Undo.push_back(ModuleBuilder::forward(*Inst, cast<Instruction>(New)));
  } else if (const auto *Var = dyn_cast_if_present<Variable>(Sym)) {
    assign(Var->Init, cast<Variable>(NewSym)->Init);
    assign(Var->NeverReturns, cast<Variable>(NewSym)->NeverReturns);
    // An initialiser can name its own variable.
    assign(NewSym->Definition, &Var->getDefinition());
  } else if (const auto *List = dyn_cast_if_present<TargetList>(Sym)) {
    const auto &NewList = *cast<TargetList>(NewSym);
    assign(List->Targets, NewList.Targets);
    assign(List->Representatives, NewList.Representatives);
    assign(List->NeverReturns, NewList.NeverReturns);
  } else {
    assign(*getDirective<AliasDirective>(&User),
           *getDirective<AliasDirective>(&New));
  }
  if (M.Uses)
    M.Uses->addUses(User);

  // A call must fit each function of the list or array that it names.
  if (Sym)
    for (const Statement *Next : M.getUses().getUsers(*M.getUses().find(*Sym)))
      if (isa<Instruction>(Next) && cast<Instruction>(Next)->isCall() &&
          refresh(*Next))
        return true;
  return false;
}

} // namespace ptx
