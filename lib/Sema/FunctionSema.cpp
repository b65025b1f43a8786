//===- FunctionSema.cpp - The rules of functions --------------------------===//
//
// In the order of a function's text: results, inputs, directives and body.
//
//===----------------------------------------------------------------------===//

#include "FunctionSema.h"
#include "NameResolver.h"
#include "Pragmas.h"
#include "VariableSema.h"
#include "ptx/Storage.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

Function &FunctionSema::create(bool IsKernel, Written<Linkage> Link) {
  if (Link.Value == Linkage::Common)
    S.report(diag::InvalidLinkage, Link.Range,
             "a function cannot be '.common'");
  auto &F = S.Symbols.create<Function>(Lifetime::Module);
  F.Kind = Symbol::SymbolKind::Function;
  F.Link = Link.Value;
  F.IsKernel = IsKernel;
  return F;
}

void FunctionSema::setAttribute(Function &F, SMRange Keyword,
                                Written<UnifiedId> Id) {
  if (F.IsKernel)
    S.report(diag::InvalidAttribute, Keyword,
             "a kernel cannot have an '.attribute'");
  S.require(Feature::UnifiedAttribute, Id.Range);
  F.Unified = Id.Value;
}

void FunctionSema::checkHasResults(const Function &F, SMRange Paren) {
  if (F.IsKernel)
    S.report(diag::KernelResult, Paren, "a kernel cannot return a value");
}

bool FunctionSema::checkParameter(const Variable &Var, const Callable &C,
                                  bool IsLast) {
  SMRange Range = rangeOf(Var.Name);
  auto Reject = [&](const Twine &Problem) -> bool {
    return S.report(diag::InvalidParameter, Range, quote(Var.Name) + Problem);
  };
  if (C.IsKernel) {
    if (!allows(Var.Space, storage::KernelParameters))
      return Reject(" is a kernel's parameter, and so must be in " +
                    describeSpaces(storage::KernelParameters));
    return Var.isUnsized() &&
           Reject(" is a kernel's parameter, and so needs a length");
  }
  if (!allows(Var.Space, storage::FunctionParameters))
    return Reject(" is a parameter, and so must be in " +
                  describeSpaces(storage::FunctionParameters));
  if (S.require(getInfo(Var.Space).ParameterNeeds, Range))
    return true;
  if (!Var.isUnsized())
    return false;
  if (Var.Role == Symbol::ParamRole::FunctionResult || !IsLast ||
      !allows(Var.Space, storage::Arrays))
    return Reject(" needs a length; only the last input can go without, in "
                  "'.param'");
  return S.require(Feature::UnsizedParameter, Range);
}

void FunctionSema::setResults(Callable &C, ArrayRef<Variable> Results) {
  C.Results = S.Symbols.copy(Results, getLifetime(C));
  if (Results.size() <= 1 || C.IsInvalid)
    return;
  const Variable *Wrong = find_if_not(Results, [](const Variable &Var) {
    return allows(Var.Space, storage::SeveralResults);
  });
  if (Wrong != Results.end())
    C.IsInvalid = S.report(diag::InvalidParameter, Wrong->Range,
                           "several results must all be in " +
                               describeSpaces(storage::SeveralResults));
  else if (S.Options.Relocatable && isa<Function>(C))
    S.report(diag::NotRelocatable, Results[1].Range,
             "a function in relocatable code can have only one result");
  else if (S.Options.Compile.Debug && isa<Function>(C))
    S.report(diag::NeedsAbi, Results[1].Range,
             "with '-g', a function can have only one result");
}

void FunctionSema::setInputs(Callable &C, ArrayRef<Variable> Inputs) {
  C.Inputs = S.Symbols.copy(Inputs, getLifetime(C));
  if (C.IsKernel && !Inputs.empty())
    S.require(Feature::KernelParameterList, Inputs.front().Range);
}

bool FunctionSema::checkDirective(Directive D, StringRef Word,
                                  ArrayRef<FunctionDirective> Earlier) {
  if (D == Directive::DotNoReturn && !Earlier.empty())
    return S.report(diag::MisplacedDirective, rangeOf(Word),
                    "'.noreturn' must come first, right after the parameters");
  return !getInfo(D).MayRepeat &&
         any_of(Earlier,
                [&](const FunctionDirective &Seen) {
                  return Seen.Name == Word;
                }) &&
         S.report(diag::ConflictingDirectives, rangeOf(Word),
                  quote(Word) + " is repeated");
}

bool FunctionSema::checkLanguage(const FunctionDirective::Argument &Arg,
                                 SMRange Range) {
  static constexpr StringRef Names[] = {
#define PTX_LANGUAGE(Record, Code, Name) Name,
#include "ptx/GenRecords.inc"
  };
  static constexpr uint32_t LastCode = std::max({
#define PTX_LANGUAGE(Record, Code, Name) Code,
#include "ptx/GenRecords.inc"
  });
  if (Arg.String)
    return !is_contained(Names, Arg.String->lower()) &&
           S.reportUnknown(diag::UnknownLanguage, "language", *Arg.String,
                           Names);
  return Arg.Value > LastCode &&
         S.report(diag::UnknownLanguage, Range,
                  "the code of a language must be in the range 0 to " +
                      Twine(LastCode) + ", but is " + Twine(Arg.Value));
}

bool FunctionSema::checkArgument(
    Directive D, ArrayRef<FunctionDirective::Argument> Arguments,
    SMRange Range) {
  if (D == Directive::DotLanguage)
    return checkLanguage(Arguments.back(), Range);
  const DirectiveInfo &Info = getInfo(D);
  if (Arguments.size() > Info.MaxNumbers)
    return S.report(diag::InvalidDirectiveValue, Range,
                    quote(Info.Text) + " takes at most " +
                        Twine(Info.MaxNumbers) +
                        (Info.MaxNumbers == 1 ? " number" : " numbers"));
  if (!Info.AllowsZero && !Arguments.back().Value)
    S.report(diag::InvalidDirectiveValue, Range,
             "the numbers of " + quote(Info.Text) + " must be at least 1");
  return false;
}

void FunctionSema::setDirectives(Callable &C,
                                 ArrayRef<FunctionDirective> Directives) {
  if (Directives.empty())
    return;
  C.Directives = S.Symbols.copy(Directives, getLifetime(C));
  for (const DirectiveInfo &Info : getDirectives()) {
    const FunctionDirective *D = Info.Excludes.empty() && Info.Requires.empty()
                                     ? nullptr
                                     : C.findDirective(Info.Text);
    if (!D)
      continue;
    if (const FunctionDirective *Other = C.findDirective(Info.Excludes))
      S.report(diag::ConflictingDirectives, D->Range,
               "a kernel cannot have both '" + Info.Text + "' and '" +
                   Info.Excludes + "'")
          .note(Other->Range, "'" + Info.Excludes + "' is here");
    SmallVector<StringRef, 2> Missing;
    for (StringRef Name : split(Info.Requires, ' '))
      if (!Name.empty() && !C.findDirective(Name))
        Missing.push_back(Name);
    if (!Missing.empty())
      S.report(diag::MissingDirective, D->Range,
               "'" + Info.Text + "' needs '" + join(Missing, "' and '") +
                   "' on the same kernel");
  }
  const FunctionDirective *Blocks = C.findDirective(".minnctapersm");
  if (Blocks && !C.findDirective(".maxntid") && !C.findDirective(".reqntid"))
    S.report(diag::IgnoredLaunchBounds, Blocks->Range,
             "'.minnctapersm' is ignored without '.maxntid' or '.reqntid'");
  checkPreserved(C);
  const FunctionDirective *NoReturn = C.findDirective(".noreturn");
  if (NoReturn && !C.Results.empty())
    S.refused(diag::NoreturnWithResult, NoReturn->Range,
              "a function with a result cannot be '.noreturn'")
        .note(C.Results.front().Range, "the result is declared here");
}

bool FunctionSema::checkDirectivesNeedNoBody(const Function &F) {
  return F.IsKernel && !F.Directives.empty() &&
         S.report(diag::MisplacedDirective, F.Directives.front().Range,
                  "only a kernel with a body can have " +
                      quote(F.Directives.front().Name));
}

void FunctionSema::checkDeclarationOnly(const Function &F, SMRange Keyword) {
  if (F.IsKernel && !F.IsInvalid)
    S.require(Feature::KernelDeclaration, Keyword);
}

void FunctionSema::declareParameters(const Function &F) {
  KernelParameters.clear();
  for (const Variable &Parameter :
       concat<const Variable>(F.Results, F.Inputs)) {
    // Sema made it, and shows it to others as constant.
    auto &Var = const_cast<Variable &>(Parameter);
    // Without a name between them, results cannot be told from inputs.
    Var.IsInvalid =
        Var.IsInvalid || F.Name.empty() || Variables.checkStorage(Var);
    Symbol *Previous = S.Symbols.declare(Var);
    if (Var.IsInvalid)
      continue;
    if (Previous)
      Names.reportRedeclaration(Var, *Previous);
    if (F.IsKernel)
      addKernelParameter(Var);
    else if (F.Results.size() <= 1)
      checkPassable(S, Var, Var.Range);
  }
  checkKernelPragmas(S, F);
}
