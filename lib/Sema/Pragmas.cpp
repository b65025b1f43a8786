//===- Pragmas.cpp - The rules of pragmas ---------------------------------===//
//
// ptxas's check knows few pragmas and passes the rest. It reports those only
// when it compiles.
//
//===----------------------------------------------------------------------===//

#include "Pragmas.h"
#include "Compile/UsageRecorder.h"
#include "ptx/CInteger.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

namespace {
struct PragmaInfo {
  enum ArgumentKind { None, Count, Mask };
  StringLiteral Name;
  RequirementId Needs, KnownFrom;
  bool KernelOnly, WholeProgram;
  ArgumentKind Argument;
  bool StaticSharedOnly, IsPlain;
};
} // namespace

static constexpr PragmaInfo Pragmas[] = {
#define PTX_PRAGMA(Record, Name, Needs, KnownFrom, KernelOnly, WholeProgram,   \
                   Argument, ...)                                              \
  {                                                                            \
      Name,       Needs,        KnownFrom,                                     \
      KernelOnly, WholeProgram, PragmaInfo::Argument,                          \
      __VA_ARGS__},
#include "ptx/GenRecords.inc"
};

static const PragmaInfo *findPragma(const SemaContext &S, StringRef Text) {
  for (const PragmaInfo &Info : Pragmas)
    if ((Info.IsPlain ? Text == Info.Name : Text.starts_with(Info.Name)) &&
        Tables.Requirements[Info.KnownFrom].isMetBy(S.Env))
      return &Info;
  return nullptr;
}

static void reportUnknown(SemaContext &S, StringRef Text) {
  if (!S.GPU)
    return;
  std::string Message =
      "unknown pragma " + quote(Text) + (S.inBody() ? " is ignored" : "");
  SmallVector<StringRef, 8> Names;
  for (const PragmaInfo &Info : Pragmas)
    Names.push_back(Info.Name);
  // What is near 'nounroll' is most often its opposite.
  if (StringRef Nearest = suggest(Text.trim(), Names);
      !Nearest.empty() && Text.size() >= Nearest.size() - 1)
    Message += "; did you mean " + quote(Nearest) + "?";
  DiagnosticEngine &Diags =
      S.inBody() && S.Usage ? S.Usage->getIfCompiled() : S.Diags;
  Diags.report(S.inBody() ? Severity::Warning : Severity::Error,
               diag::UnknownPragma, rangeOf(Text), Message);
}

void ptx::checkKernelPragmas(SemaContext &S, const Function &F) {
  for (const FunctionDirective &D : F.Directives)
    for (const FunctionDirective::Argument &Arg : D.Arguments)
      if (D.Name == ".pragma" && !findPragma(S, *Arg.String))
        reportUnknown(S, *Arg.String);
}

static bool isCount(StringRef Text) {
  APInt Value;
  return !Text.getAsInteger(0, Value) && !Value.isZero();
}

void ptx::checkPragma(SemaContext &S, StringRef Text, bool IsOnKernel) {
  const PragmaInfo *Info = findPragma(S, Text);
  if (!Info && !IsOnKernel)
    reportUnknown(S, Text);
  if (!Info || Info->IsPlain)
    return;

  SMRange Range = rangeOf(Text);
  std::string What = ("pragma '" + Info->Name + "'").str();
  if (!S.inBody() || (Info->KernelOnly && !S.CurrentFunction->IsKernel)) {
    S.report(diag::MisplacedPragma, Range,
             What + " is allowed only in the body of a " +
                 (Info->KernelOnly ? "kernel" : "function"));
    return;
  }
  if (S.require(Info->Needs, Range, What))
    return;
  if (Info->WholeProgram && S.Options.Relocatable)
    S.uncompilableIfUsed(diag::NotRelocatable, Range,
                         What + " cannot be used in relocatable code");
  else if (Info->WholeProgram && S.isDebugBuild())
    S.uncompilableIfUsed(diag::InvalidPragma, Range,
                         What + " cannot be used in a debug build");
  if (Info->StaticSharedOnly && S.Usage)
    S.Usage->current().StaticSharedPragma = Range;
  if (Info->Argument == PragmaInfo::None)
    return;

  StringRef Argument = Text.drop_until(isSpace).ltrim();
  if (Info->Argument == PragmaInfo::Count && !isCount(Argument))
    S.report(diag::InvalidPragma, Range, What + " needs a positive number");
  else if (Info->Argument == PragmaInfo::Mask && !readCInteger(Argument))
    S.uncompilableIfUsed(diag::InvalidPragma, Range,
                         What + " needs a mask, such as 0xf");
}
