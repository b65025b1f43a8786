//===- GPULimits.h - What a GPU can run -------------------------*- C++ -*-===//
//
// What td/ptx/GPUs.td says, for C++.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_GPULIMITS_H
#define PTX_GPULIMITS_H

#include "ptx/ISA.h"
#include <optional>

namespace ptx {

namespace gpu {
#define PTX_COMMON_LIMIT(Name, Value) constexpr unsigned Name = Value;
#include "ptx/GenRecords.inc"
} // namespace gpu

struct GPULimits {
  unsigned ThreadsPerSM;
  unsigned BlocksPerSM;
  /// In bytes, for one kernel.
  unsigned StaticShared;
  /// 0 if it is not known.
  unsigned MinRegisters;
};

/// Empty for a GPU whose limits are not known.
std::optional<GPULimits> getLimits(Target GPU);

/// The registers that each thread can have if \p Threads are to fit on one SM.
unsigned getRegisterShare(uint64_t Threads);

/// How many variables of type \p T a kernel can name; 0 for any number.
unsigned getHandleLimit(Type T);

/// Whether the driver provides a function of this name.
bool isSystemCall(llvm::StringRef Name);

} // namespace ptx

#endif // PTX_GPULIMITS_H
