//===- Checks.h - Running the checks on a function --------------*- C++ -*-===//
//
// docs/lint-checks.md says what each check reports, and what it leaves alone.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_LINT_CHECKS_CHECKS_H
#define PTX_LIB_LINT_CHECKS_CHECKS_H

#include "ptx/Analysis/CallGraph.h"
#include "ptx/Diagnostic.h"

namespace ptx {

/// Threads may call this at once for different functions.
void runChecks(const FunctionDefinition &F, const analysis::CallGraph &Calls,
               llvm::function_ref<bool(diag::Kind)> IsEnabled,
               DiagnosticEngine &Diags);

} // namespace ptx

#endif // PTX_LIB_LINT_CHECKS_CHECKS_H
