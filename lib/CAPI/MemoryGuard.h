//===- MemoryGuard.h - Surviving a failed allocation ------------*- C++ -*-===//
//
// LLVM and this project are built without exceptions, so an allocation that
// fails ends the process. A library must not do that to its host.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_CAPI_MEMORYGUARD_H
#define PTX_LIB_CAPI_MEMORYGUARD_H

#include "llvm/ADT/STLFunctionalExtras.h"

namespace ptx {

/// Runs \p Work, and returns true if it was abandoned because an allocation
/// failed. No destructor of its locals runs then, so it must not allocate while
/// it holds a shared lock or initialises a static variable.
bool runsOutOfMemory(llvm::function_ref<void()> Work);

} // namespace ptx

#endif // PTX_LIB_CAPI_MEMORYGUARD_H
