//===- SemaContext.cpp - What the parts of Sema share ---------------------===//
//
// Checks versions and targets, and words the diagnostics that many rules give.
//
//===----------------------------------------------------------------------===//

#include "SemaContext.h"
#include "Compile/UsageRecorder.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Matcher/Matcher.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

bool SemaContext::checkRequirement(RequirementId Needs, SMRange Range,
                                   const Twine &What) {
  const RequirementInfo &R = Tables.Requirements[Needs];
  if (Observer)
    Observer->observe(R, /*IsRemoval=*/false, Range);
  if (R.isMetBy(Env) || Options.IgnoreRequirements)
    return false;
  return report(diag::VersionOrTarget, Range,
                What + " " + explainRequirement(Tables, R, Env));
}

bool SemaContext::checkGate(const Gate &G, SMRange Range, const Twine &What) {
  if (require(G.Needs, Range, What))
    return true;
  if (!G.Removed)
    return false;
  const RequirementInfo &R = Tables.Requirements[G.Removed];
  if (Observer)
    Observer->observe(R, /*IsRemoval=*/true, Range);
  if (!R.isMetBy(Env) || Options.IgnoreRequirements)
    return false;
  return report(diag::RemovedFeature, Range,
                What + " is not allowed from " +
                    (isDigit(R.Text.front()) ? ".version " : ".target ") +
                    R.Text + " on" + (G.Remedy.empty() ? "" : "; ") + G.Remedy);
}

bool SemaContext::requireWord(const Gate &G, SMRange Range) {
  return checkGate(G, Range, "'" + G.Text + "'");
}

bool SemaContext::has(Feature F) const {
  return Tables.Requirements[getGate(F).Needs].isMetBy(Env);
}

bool SemaContext::requireUnlessPermissive(Feature F, SMRange Range) {
  if (!Options.Permissive || has(F))
    return require(F, Range);
  const RequirementInfo &R = Tables.Requirements[getGate(F).Needs];
  if (Observer)
    Observer->observe(R, /*IsRemoval=*/false, Range);
  return refused(diag::VersionOrTarget, Range,
                 getGate(F).Text + " " + explainRequirement(Tables, R, Env));
}

DiagnosticBuilder SemaContext::refused(diag::Kind Kind, SMRange Range,
                                       const Twine &Message) {
  return Diags.report(Options.Permissive ? Severity::Warning : Severity::Error,
                      Kind, Range, Message);
}

DiagnosticBuilder SemaContext::uncompilable(diag::Kind Kind, SMRange Range,
                                            const Twine &Message) {
  return Diags.report(GPU ? Severity::Error : Severity::Warning, Kind, Range,
                      Message);
}

DiagnosticBuilder SemaContext::uncompilableIfUsed(diag::Kind Kind,
                                                  SMRange Range,
                                                  const Twine &Message) {
  if (GPU && Usage)
    return Usage->getIfCompiled().report(Severity::Error, Kind, Range, Message);
  return uncompilable(Kind, Range, Message);
}

void SemaContext::disableABI(StringRef Name, const Twine &What) {
  report(diag::AbiDisabled, rangeOf(Name),
         quote(Name) + " " + What +
             ", which turns the calling convention off for the whole module");
  if (!WithoutABI.isValid())
    WithoutABI = rangeOf(Name);
}

bool SemaContext::reportWrongSymbol(diag::Kind Kind, StringRef Name,
                                    const Symbol &Sym, const Twine &Problem) {
  DiagnosticBuilder D = report(Kind, rangeOf(Name), quote(Name) + Problem);
  if (!isa<SpecialRegister>(Sym))
    D.note(rangeOf(Sym.Name), quote(Name) + " is declared here");
  return true;
}
