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
  auto Run = [&](void (*Check)(CheckContext &), ArrayRef<diag::Kind> Kinds) {
    if (any_of(Kinds, IsEnabled))
      Check(C);
  };
  Run(checkUndefinedValues, {diag::UndefinedRegister, diag::UndefinedCarry});
  Run(checkAddresses, {diag::AlignmentAddress, diag::BoundsVariable});
  Run(checkStateSpaces, {diag::SpaceMismatch, diag::SpaceReadOnly});
  Run(checkAlignedInstructions,
      {diag::DivergenceAligned, diag::DivergenceEarlyExit,
       diag::DivergencePossible});
  Run(checkMemberMasks, diag::DivergenceMask);
  Run(checkTensorMemory,
      {diag::TmemLeak, diag::TmemAfterRelinquish, diag::TmemUnallocated});
  Run(checkMBarrierInit, diag::FenceMbarrierInit);
  Run(checkRegisterFences, diag::FenceRegisters);
  Run(checkAsyncWork, {diag::AsyncUnawaitedMemory, diag::AsyncUnawaitedRegister,
                       diag::AsyncAbandoned});
  Run(checkProxyFences, {diag::FenceProxy, diag::FenceProxyCopy});
  Run(checkReadOnlyCache, diag::FenceReadOnlyCache);
  Run(checkGridDependency, diag::FenceGridDependency);
  Run(checkTensorCoreFences, diag::FenceTensorCore);

  if (C.hasExhaustedPaths() && IsEnabled(diag::AnalysisIncomplete))
    Diags.report(diag::AnalysisIncomplete, rangeOf(F.getFunction().Name),
                 quote(F.getFunction().Name) +
                     " has too many paths to search them all, so a missing "
                     "wait or fence may go unreported");
}
