//===- Pragmas.h - The rules of pragmas -------------------------*- C++ -*-===//
//
// Holds the strings of .pragma against the records in td/ptx/Features.td.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_PRAGMAS_H
#define PTX_LIB_SEMA_PRAGMAS_H

#include "SemaContext.h"

namespace ptx {

/// \p IsOnKernel if it stands between a kernel's parameters and its body.
void checkPragma(SemaContext &S, llvm::StringRef Text, bool IsOnKernel);

/// The rules of those pragmas that wait until the body of \p F is open.
void checkKernelPragmas(SemaContext &S, const Function &F);

} // namespace ptx

#endif // PTX_LIB_SEMA_PRAGMAS_H
