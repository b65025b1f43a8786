//===- Checks.cpp - Running the checks on a function ----------------------===//
//
// The list of checks, with the kinds that each reports.
//
//===----------------------------------------------------------------------===//

#include "Checks.h"
#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

void ptx::runChecks(const FunctionDefinition &F,
                    const analysis::CallGraph &Calls,
                    function_ref<bool(diag::Kind)> IsEnabled,
                    DiagnosticEngine &Diags) {
  CheckContext C(F, Calls, IsEnabled, Diags);
  if (!C.getDefinitions().isComplete()) {
    if (IsEnabled(diag::AnalysisIncomplete))
      Diags.report(diag::AnalysisIncomplete, rangeOf(F.getFunction().Name),
                   quote(F.getFunction().Name) +
                       " has too many registers that meet in too many blocks, "
                       "so it was not checked");
    return;
  }
  auto Run = [&](void (*Check)(CheckContext &), ArrayRef<diag::Kind> Kinds) {
    if (any_of(Kinds, IsEnabled))
      Check(C);
  };
  bool IsAnySkipped = false;
  auto RunWithUniformity = [&](void (*Check)(CheckContext &),
                               ArrayRef<diag::Kind> Kinds) {
    if (any_of(Kinds, IsEnabled) && C.getGraph().hasDispatchers())
      IsAnySkipped = true;
    else
      Run(Check, Kinds);
  };
  Run(checkUndefinedValues, {diag::UndefinedRegister, diag::UndefinedCarry});
  RunWithUniformity(checkAddresses,
                    {diag::AlignmentAddress, diag::BoundsVariable});
  Run(checkStateSpaces, {diag::SpaceMismatch, diag::SpaceReadOnly});
  RunWithUniformity(checkAlignedInstructions,
                    {diag::DivergenceAligned, diag::DivergenceEarlyExit,
                     diag::DivergencePossible});
  RunWithUniformity(checkMemberMasks, diag::DivergenceMask);
  RunWithUniformity(
      checkTensorMemory,
      {diag::TmemLeak, diag::TmemAfterRelinquish, diag::TmemUnallocated});
  Run(checkMBarrierInit, diag::FenceMbarrierInit);
  Run(checkRegisterFences, diag::FenceRegisters);
  Run(checkAsyncWork, {diag::AsyncUnawaitedMemory, diag::AsyncUnawaitedRegister,
                       diag::AsyncAbandoned});
  Run(checkProxyFences, {diag::FenceProxy, diag::FenceProxyCopy});
  Run(checkReadOnlyCache, diag::FenceReadOnlyCache);
  Run(checkGridDependency, diag::FenceGridDependency);
  Run(checkTensorCoreFences, diag::FenceTensorCore);

  if (IsAnySkipped && IsEnabled(diag::AnalysisIncomplete))
    Diags.report(diag::AnalysisIncomplete, rangeOf(F.getFunction().Name),
                 quote(F.getFunction().Name) +
                     " has too many indexed branches to tell which threads go "
                     "where, so the checks that need this were not run");
  if (C.hasExhaustedPaths() && IsEnabled(diag::AnalysisIncomplete))
    Diags.report(diag::AnalysisIncomplete, rangeOf(F.getFunction().Name),
                 quote(F.getFunction().Name) +
                     " has too many paths to search them all, so a missing "
                     "wait or fence may go unreported");
}
