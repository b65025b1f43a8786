//===- LinkageSema.cpp - Declarations of one name -------------------------===//
//
// Operands refer to the first declaration of a name, which learns of the
// definition when that comes.
//
//===----------------------------------------------------------------------===//

#include "LinkageSema.h"
#include "Compile/CheckOptions.h"
#include "Compile/UsageRecorder.h"
#include "ptx/GPULimits.h"
#include "ptx/OtherInputs.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

bool LinkageSema::checkNotPredefined(StringRef Name) {
  return findSpecialRegister(Name) &&
         S.report(diag::Redeclaration, rangeOf(Name),
                  quote(Name) + " is a special register, which only a "
                                "declaration in a body can hide");
}

static std::string quoteDeclaration(const Variable &Var) {
  std::string Text;
  raw_string_ostream OS(Text);
  printDeclaration(OS, Var);
  return quote(Text);
}

static bool haveSameElements(const Variable &A, const Variable &B) {
  return A.ElementType == B.ElementType && A.VectorLength == B.VectorLength;
}

/// An unsized array agrees with one of any length.
static bool agree(const Variable &A, const Variable &B) {
  unsigned Skipped = A.isUnsized() || B.isUnsized();
  return haveSameElements(A, B) && A.Dimensions.size() == B.Dimensions.size() &&
         A.Dimensions.drop_front(Skipped) == B.Dimensions.drop_front(Skipped);
}

void LinkageSema::redeclareVariable(const Variable &Var, Symbol &Previous) {
  // A range can clash with one of its names, and lose the others.
  if (Var.IsInvalid || Previous.IsInvalid)
    return Names.Undeclared.excuse(Var.Name, S.getLifetime());
  const auto *Known = dyn_cast<Variable>(&Previous.getDefinition());
  if (!Known || Known->IsRange != Var.IsRange ||
      (Known->Link != Linkage::Extern && Var.Link != Linkage::Extern)) {
    Names.reportRedeclaration(Var, Previous.getDefinition());
    // Unless it is a plain repeat, one of the two was meant to have another
    // name, and there is no telling which the uses mean.
    if (Known &&
        (Known->Space != Var.Space || !haveSameElements(Var, *Known))) {
      Previous.IsInvalid = true;
      Names.Undeclared.loseName(S.getLifetime());
    }
    return;
  }
  if (!agree(Var, *Known))
    S.report(diag::ConflictingDeclaration, rangeOf(Var.Name),
             quoteDeclaration(Var) + " conflicts with the earlier " +
                 quoteDeclaration(*Known))
        .note(rangeOf(Known->Name), "the earlier declaration is here");
  else if (Var.Link == Linkage::Internal)
    S.report(diag::ConflictingLinkage, rangeOf(Var.Name),
             quote(Var.Name) +
                 " was declared '.extern', so its definition must "
                 "be '.visible', '.weak' or '.common'")
        .note(rangeOf(Known->Name), "the earlier declaration is here");
  else if (Var.Link != Linkage::Extern)
    Previous.Definition = &Var;
}

void LinkageSema::declareVariable(Variable &Var) {
  if (S.Options.Compile.ToolsPatch && !Var.IsInvalid)
    checkInToolsPatch(S, Var);
  if (!S.inBody() && !Var.IsRange && checkNotPredefined(Var.Name))
    Var.IsInvalid = true;
  if (Symbol *Previous = S.Symbols.declare(Var))
    redeclareVariable(Var, *Previous);
  else if (!S.inBody())
    Names.completeEarlyUses(Var);
}

bool LinkageSema::checkSameSignature(const Function &F, const Function &Other,
                                     SMRange Range) {
  auto Reject = [&](const Twine &Here, const Twine &There) -> bool {
    std::string Whose =
        F.Name == Other.Name ? "its earlier declaration" : quote(Other.Name);
    return S
        .report(diag::ConflictingDeclaration, Range,
                quote(F.Name) + " has " + Here + ", but " + Whose + " has " +
                    There)
        .note(rangeOf(Other.Name), quote(Other.Name) + " is declared here");
  };
  auto Compare = [&](ArrayRef<Variable> Ours, ArrayRef<Variable> Theirs,
                     StringRef Noun) {
    if (Ours.size() != Theirs.size())
      return Reject(Twine(Ours.size()) + " " + Noun +
                        (Ours.size() == 1 ? "" : "s"),
                    Twine(Theirs.size()));
    for (auto [A, B] : zip(Ours, Theirs))
      if (A.Space != B.Space || !haveSameElements(A, B) ||
          A.Dimensions != B.Dimensions || A.getAlignment() != B.getAlignment())
        return Reject("the " + Noun + " " + quoteDeclaration(A),
                      quoteDeclaration(B));
    return false;
  };
  if (Compare(F.Results, Other.Results, "result") ||
      Compare(F.Inputs, Other.Inputs, "parameter"))
    return true;
  bool NoReturn = F.findDirective(".noreturn");
  return NoReturn != bool(Other.findDirective(".noreturn")) &&
         Reject(NoReturn ? "'.noreturn'" : "no '.noreturn'",
                NoReturn ? "not" : "it");
}

static std::optional<uint32_t> getValue(const Function &F, StringRef Name) {
  if (const FunctionDirective *D = F.findDirective(Name))
    return D->Arguments.front().Value;
  return std::nullopt;
}

static std::string describe(Linkage Link) {
  return Link == Linkage::Internal ? "without linkage"
                                   : quote(getSpelling(Link));
}

void LinkageSema::checkRedeclaration(const Function &F, const Function &First) {
  SMRange Range = rangeOf(F.Name);
  auto Reject = [&](diag::Kind Kind, const Twine &Problem) {
    S.report(Kind, Range, quote(F.Name) + Problem)
        .note(rangeOf(First.getDefinition().Name),
              "the earlier declaration is here");
  };
  if (First.HasBody || First.Definition)
    return Reject(diag::Redeclaration,
                  F.HasBody ? " is already defined"
                            : " cannot be declared after its definition");
  if (F.IsKernel != First.IsKernel)
    return Reject(diag::ConflictingDeclaration,
                  " is declared both as an '.entry' and as a '.func'");
  if (First.Link == Linkage::Extern && F.HasBody)
    return Reject(diag::ConflictingLinkage,
                  " was declared '.extern', so it cannot be defined here");
  if (F.Link != First.Link &&
      (F.Link != Linkage::Internal || First.Link == Linkage::Extern))
    return Reject(diag::ConflictingLinkage,
                  " is declared " + describe(F.Link) + " here, but " +
                      describe(First.Link) + " earlier");
  if (checkSameSignature(F, First, Range))
    return;
  if (F.Unified && First.Unified &&
      (F.Unified->Upper != First.Unified->Upper ||
       F.Unified->Lower != First.Unified->Lower))
    return Reject(diag::ConflictingDeclaration,
                  " has another '.unified' identifier than before");
  for (StringRef Name : {".abi_preserve", ".abi_preserve_control"})
    if (getValue(F, Name) != getValue(First, Name))
      S.uncompilable(diag::ConflictingAbi, Range,
                     quote(F.Name) + " differs from its earlier declaration " +
                         "in '" + Name + "'")
          .note(rangeOf(First.Name), "the earlier declaration is here");
}

void LinkageSema::declareFunction(Function &F) {
  if (F.Name.empty() || checkNotPredefined(F.Name))
    return;
  if (S.Options.Compile.ToolsPatch && !F.IsInvalid)
    checkInToolsPatch(S, F);
  Symbol *Previous = S.Symbols.declareAtModuleScope(F);

  if (F.HasBody && F.Link == Linkage::Extern) {
    S.report(diag::ConflictingLinkage, rangeOf(F.Name),
             quote(F.Name) + " is '.extern', so it cannot have a body");
  } else if (!Previous) {
    Names.completeEarlyUses(F);
    if (F.Results.size() > 1 && !F.IsInvalid && !S.Options.Relocatable &&
        !S.Options.Compile.Debug)
      S.disableABI(F.Name, "has several results");
    if (!F.HasBody && F.Link != Linkage::Extern && !F.IsInvalid)
      AwaitedFunctions.push_back(&F);
  } else if (!isa<Function>(Previous)) {
    Names.reportRedeclaration(F, *Previous);
  } else if (!F.IsInvalid && !Previous->IsInvalid) {
    checkRedeclaration(F, *cast<Function>(Previous));
  }
  if (F.HasBody && Previous && isa<Function>(Previous)) {
    Previous->Definition = &F;
    if (S.Usage)
      S.Usage->addPrototype(F, *Previous);
  }
}

const Function *LinkageSema::resolveAliasName(StringRef Name) {
  const Symbol *Sym = Names.resolve(Name).Sym;
  if (!Sym || Sym->IsInvalid)
    return nullptr;
  if (isa<Function>(Sym) && !Sym->IsKernel)
    return cast<Function>(Sym);
  S.reportWrongSymbol(diag::InvalidAlias, Name, *Sym,
                      " is not a '.func', so '.alias' cannot name it");
  return nullptr;
}

bool LinkageSema::addAlias(const Function &Alias, const Function &Aliasee,
                           SMRange Range) {
  auto Reject = [&](const Function &F, const Twine &Problem) -> bool {
    return S.report(diag::InvalidAlias, Range, quote(F.Name) + Problem)
        .note(rangeOf(F.getDefinition().Name),
              quote(F.Name) + " is declared here");
  };
  if (&Alias == &Aliasee)
    return Reject(Alias, " cannot be an alias of itself");
  if (Alias.HasBody || Alias.Definition)
    return Reject(Alias, " has a body, so it cannot be an alias");
  if (Aliasee.Link == Linkage::Extern || Aliasee.Link == Linkage::Weak)
    return Reject(Aliasee, " is " + describe(Aliasee.Link) +
                               ", so it cannot have an alias");
  auto [It, IsNew] = Aliases.try_emplace(&Alias, AliasInfo{&Aliasee, Range});
  if (!IsNew)
    return S
        .report(diag::InvalidAlias, Range,
                quote(Alias.Name) + " is already an alias of " +
                    quote(It->second.Aliasee->Name))
        .note(It->second.Range, "the earlier '.alias' is here");
  if (S.Usage)
    S.Usage->addAlias(Alias, Aliasee);
  return !Alias.IsImplicit && !Aliasee.IsImplicit &&
         checkSameSignature(Alias, Aliasee, Range);
}

void LinkageSema::checkFunctionsAreDefined() {
  const OtherInputs *Inputs = S.Options.Compile.Inputs;
  for (const Function *F : AwaitedFunctions)
    if (!F->Definition && !Aliases.contains(F) && !isSystemCall(F->Name) &&
        !(Inputs && Inputs->DefinedLater.contains(F->Name.begin())))
      S.uncompilable(diag::UndefinedFunction, rangeOf(F->Name),
                     quote(F->Name) + " is never defined; declare it "
                                      "'.extern' if another module defines it");
  bool IsLinkedLater = S.Options.Relocatable || S.Options.Compile.ToolsPatch;
  for (const auto &[Alias, Info] : Aliases) {
    if (Alias->Definition)
      S.uncompilable(diag::InvalidAlias, rangeOf(Alias->Definition->Name),
                     quote(Alias->Name) +
                         " is an alias, so it cannot have a body")
          .note(Info.Range, "the '.alias' is here");
    else if (Aliases.contains(Info.Aliasee) &&
             (IsLinkedLater || !S.Options.WholeProgram))
      S.Diags.report(S.GPU && IsLinkedLater ? Severity::Error
                                            : Severity::Warning,
                     diag::InvalidAlias, Info.Range,
                     quote(Info.Aliasee->Name) +
                         " is itself an alias, so it cannot have one");
  }
}
