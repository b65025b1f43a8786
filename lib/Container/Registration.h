//===- Registration.h - What a host object holds ----------------*- C++ -*-===//
//
// The sections through which nvcc's link and the CUDA runtime find a module.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_REGISTRATION_H
#define PTX_CONTAINER_REGISTRATION_H

#include "HostCode.h"
#include "ptx/Container.h"

namespace ptx {

/// Emits \p Fatbin, a host symbol for each of \p Symbols, and the constructor
/// that registers them.
void emitRegisteredFatbin(llvm::MCObjectStreamer &Out, const HostInfo &Host,
                          llvm::StringRef Fatbin, const HostSymbols &Symbols);

} // namespace ptx

#endif // PTX_CONTAINER_REGISTRATION_H
