//===- Edit.cpp - Changing a module ---------------------------------------===//
//
// The text of an edit is parsed as a fragment into a block of its own, whose
// statements join the module only if all is well.
//
//===----------------------------------------------------------------------===//

#include "ModuleState.h"
#include "ptx/Fragment.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;

namespace ptx {
namespace {

class Edit final : private OuterNames {
public:
  Edit(Module::State &M, InsertionPoint At)
      : M(M), At(At), Collector(M.Sources, Result.Diagnostics),
        Diags(Collector, M.Reporting) {}

  EditResult run(StringRef Text);

private:
  SymbolRef lookup(StringRef Name) override { return M.Names.lookup(At, Name); }
  const Symbol *findLaterLabel(StringRef Name) override {
    return M.Names.findLabel(*At.Scope, Name);
  }

  bool checkPlace();
  bool parse(StringRef Text);
  void checkStatement(const Statement &S);
  void checkNewName(const Symbol &Sym);

  Module::State &M;
  InsertionPoint At;
  EditResult Result;
  DiagnosticCollector Collector;
  DiagnosticEngine Diags;
  Block Parsed;
};

} // namespace

/// The first statement after .version, .target and .address_size, or null.
static const Statement *skipHeader(const Block &TopLevel) {
  for (const Statement &S : TopLevel) {
    const auto *D = dyn_cast<DirectiveStatement>(&S);
    if (!D || !(D->getIf<VersionDirective>() || D->getIf<TargetDirective>() ||
                D->getIf<AddressSizeDirective>()))
      return &S;
  }
  return nullptr;
}

static const Statement *getNext(const Statement &S) {
  auto Next = std::next(S.getIterator());
  return S.getParent() && Next != S.getParent()->end() ? &*Next : nullptr;
}

bool Edit::checkPlace() {
  auto Refuse = [&](const Twine &Message) -> bool {
    return Diags.report(diag::InvalidEdit, {}, Message);
  };
  if (!At.Scope || &getOutermost(*At.Scope) != &M.TopLevel)
    return Refuse("the place of the edit is not in this module");
  if (isa<Section>(At.Scope))
    return Refuse("a '.section' cannot be edited");
  const auto *Next = dyn_cast_if_present<DirectiveStatement>(At.Next);
  const auto *Loc = Next ? Next->getIf<LocDirective>() : nullptr;
  if (Loc && Loc->IsIntermediate)
    return Refuse("nothing can stand between '.loc' and '.loc_intermediate'");
  if (At.Scope != &M.TopLevel || !At.Next)
    return false;
  const Statement *First = skipHeader(M.TopLevel);
  return (!First || At.Next->comesBefore(*First)) &&
         Refuse("nothing can be inserted before the end of the header");
}

bool Edit::parse(StringRef Text) {
  FragmentPlace Place{M.As.getEnvironment(), nullptr, this, nullptr};
  if (const FunctionDefinition *F = At.Scope->getEnclosingFunction()) {
    Place.Enclosing = &F->getFunction();
    Place.Registers = &ModuleBuilder::getRegisters(*F);
  }
  std::unique_ptr<MCStreamer> Out =
      ModuleBuilder::createStreamer(M, Parsed, Text, Place.Registers);
  ParserOptions Options;
  Options.GPU = M.GPU;
  FragmentParser Parser(Place, Diags, Options, Out.get());
  bool Failed = Parser.parse(Text);
  return Parser.finish() || Failed;
}

void Edit::checkNewName(const Symbol &Sym) {
  SMRange Range = rangeOf(Sym.Name);
  const Symbol *Other = M.Names.findClash(*At.Scope, Sym);
  if (!Other)
    Other = M.Names.findInnerLabel(isa<Function>(Sym) ? M.TopLevel : *At.Scope,
                                   Sym);
  if (Other) {
    Diags
        .report(diag::Redeclaration, Range,
                quote(Sym.Name) + " is already in use at the place of the edit")
        .note(rangeOf(Other->Name), "the other declaration is here");
    return;
  }
  for (const SpecialRegisterInfo &Info : getSpecialRegisters()) {
    if (!SplitName(Info.Name).names(Sym))
      continue;
    Diags.report(diag::Redeclaration, Range,
                 quote(Sym.Name) + " would hide the special register " +
                     quote(Info.Name));
    return;
  }
}

void Edit::checkStatement(const Statement &S) {
  // A function has module scope wherever it is declared.
  const Symbol *Sym = getDeclaredSymbol(S);
  if (Sym && (S.getParent() == &Parsed || isa<Function>(Sym)))
    checkNewName(*Sym);

  // The rules of the other directives span the whole module.
  const auto *D = dyn_cast<DirectiveStatement>(&S);
  if (isa<Section>(S) ||
      (D && !isa<Section>(S.getParent()) && !D->getIf<PragmaDirective>()))
    Diags.report(diag::InvalidEdit, S.getRange(),
                 "an edit can add no directive but a declaration or '.pragma'");
}

EditResult Edit::run(StringRef Text) {
  Text = StringSaver(M.Texts).save(Text);
  M.Sources.add(Text);
  if (checkPlace() || parse(Text))
    return std::move(Result);
  Parsed.walk([&](const Statement &S) { checkStatement(S); });
  if (Diags.getNumErrors())
    return std::move(Result);

  for (const Statement &S : Parsed)
    Result.Added.push_back(&S);
  ModuleBuilder::splice(Parsed, *At.Scope, At.Next);
  for (const Statement *S : Result.Added)
    M.Names.add(*S);
  Result.Succeeded = true;
  return std::move(Result);
}

EditResult Module::insertBefore(const Statement &Place, StringRef Text) {
  return Edit(*S, {Place.getParent(), &Place}).run(Text);
}

EditResult Module::insertAfter(const Statement &Place, StringRef Text) {
  return Edit(*S, {Place.getParent(), getNext(Place)}).run(Text);
}

EditResult Module::prepend(const Block &Scope, StringRef Text) {
  const Statement *First = &Scope == &S->TopLevel ? skipHeader(Scope)
                           : Scope.empty()        ? nullptr
                                                  : &*Scope.begin();
  return Edit(*S, {&Scope, First}).run(Text);
}

EditResult Module::append(const Block &Scope, StringRef Text) {
  return Edit(*S, {&Scope, nullptr}).run(Text);
}

EditResult Module::replace(const Instruction &Old, StringRef Text) {
  EditResult Result = insertBefore(Old, Text);
  if (Result)
    erase(Old);
  return Result;
}

void Module::erase(const Instruction &Old) { ModuleBuilder::remove(Old); }

std::string Module::getUnusedName(StringRef Stem) const {
  // Only a name that starts like the stem, or a range, can be in the way.
  SmallVector<const Symbol *, 16> Rivals;
  auto Consider = [&](const Symbol &Sym) {
    if (Sym.Name.starts_with(Stem) || SplitName(Stem).names(Sym))
      Rivals.push_back(&Sym);
  };
  S->TopLevel.walk([&](const Statement &Item) {
    const Symbol *Sym = getDeclaredSymbol(Item);
    if (Sym)
      Consider(*Sym);
    if (const auto *F = dyn_cast_if_present<Function>(Sym))
      for_each(concat<const Variable>(F->Results, F->Inputs), Consider);
  });
  std::string Name = Stem.str();
  while (findSpecialRegister(Name) || any_of(Rivals, [&](const Symbol *Sym) {
           return SplitName(Name).names(*Sym);
         }))
    Name += '_';
  return Name;
}

} // namespace ptx
