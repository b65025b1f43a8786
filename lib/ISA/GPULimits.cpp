//===- GPULimits.cpp - What a GPU can run ---------------------------------===//
//
// Compiles the tables of GPUs, handles and system calls.
//
//===----------------------------------------------------------------------===//

#include "ptx/GPULimits.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx;

std::optional<GPULimits> ptx::getLimits(Target GPU) {
  const TargetInfo &Info = Tables.Targets[unsigned(GPU)];
  bool HasA = Info.Name.ends_with("a");
  switch (Info.Level) {
#define PTX_GPU_LIMITS(Record, SM, Threads, Blocks, Shared, WithA, Registers)  \
  case SM:                                                                     \
    return GPULimits{Threads, Blocks, HasA ? WithA##U : Shared##U, Registers};
#include "ptx/GenRecords.inc"
  default:
    return std::nullopt;
  }
}

unsigned ptx::getRegisterShare(uint64_t Threads) {
  uint64_t Warps = divideCeil(Threads, WarpSize * gpu::SchedulersPerSM);
  uint64_t Share = gpu::RegistersPerSM / gpu::SchedulersPerSM / WarpSize /
                   std::max<uint64_t>(Warps, 1);
  return std::min<uint64_t>(alignDown(Share, gpu::RegisterUnit),
                            gpu::MaxRegisters);
}

unsigned ptx::getHandleLimit(Type T) {
  static constexpr std::pair<Type, unsigned> Limits[] = {
#define PTX_HANDLE_LIMIT(Record, OfType, Count) {Type::OfType, Count},
#include "ptx/GenRecords.inc"
  };
  for (auto [OfType, Count] : Limits)
    if (OfType == T)
      return Count;
  return 0;
}

bool ptx::isSystemCall(StringRef Name) {
  static constexpr std::pair<StringLiteral, bool> Calls[] = {
#define PTX_SYSTEM_CALL(Record, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  for (auto [Known, IsPrefix] : Calls)
    if (IsPrefix ? Name.starts_with(Known) : Name == Known)
      return true;
  return false;
}
