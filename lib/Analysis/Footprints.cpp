//===- Footprints.cpp - Accesses that overlap -----------------------------===//
//
// Addresses that change around a loop are compared in its first iteration.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Footprints.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

ThreadSet analysis::getAddressing(const MemoryAccess &Access,
                                  ThreadSet Executing) {
  if (Access.Lanes)
    for (unsigned Thread = 0; Thread != MaxThreads; ++Thread)
      if (Thread % WarpSize >= Access.Lanes)
        Executing.reset(Thread);
  return Executing;
}

MemorySpace Footprints::getSpace(StepAccess A) const {
  MemorySpace Space = A->Space;
  if (Space == MemorySpace::None && A->Addressing == AddressingMode::Generic)
    Space = Facts.get(Defs.read(*A.By, A->Address)).Address.Space;
  return Space == MemorySpace::SharedCluster ? MemorySpace::Shared : Space;
}

const Variable *Footprints::getBase(StepAccess A) {
  if (A->Addressing == AddressingMode::MatrixDescriptor)
    return get(A, Always).Base;
  return Facts.get(Defs.read(*A.By, A->Address)).Address.Base;
}

/// The low bits of a matrix descriptor hold an address, in units of 16 bytes.
static int64_t getDescribedAddress(uint64_t Descriptor) {
  return (Descriptor & 0x3fff) * 16;
}

const Footprints::Footprint &Footprints::get(StepAccess A, ThreadTrace &Trace) {
  auto [It, IsNew] = Cache.try_emplace({A.By, A.Access, &Trace});
  Footprint &Result = It->second;
  bool IsDescriptor = A->Addressing == AddressingMode::MatrixDescriptor;
  if (!IsNew || !(IsDescriptor || A->Addressing == AddressingMode::Direct ||
                  A->Addressing == AddressingMode::Generic))
    return Result;
  ThreadValues Address = Trace.get(Defs.read(*A.By, A->Address), *A.By->Parent);
  if (IsDescriptor && Address.Opaque)
    return Result;
  Result.Base = Address.Base;
  Result.Opaque = Address.Opaque;

  int64_t Size = A->Size;
  if (!Size && A->SizeOperand != NoOperand)
    Size = uint32_t(
        Facts.get(Defs.read(*A.By, A->SizeOperand)).getConstant().value_or(0));
  ThreadSet Threads =
      getAddressing(*A.Access, Trace.getExecuting(*A.By)) & Address.Known;
  // If no expected thread gets here, it is meant for a larger launch.
  ThreadSet Expected = Trace.getShape().getExpected();
  if ((Threads & Expected).none())
    Expected <<= alignDown(findFirst(Threads), WarpSize);
  Threads &= Expected;
  SmallVector<int64_t> Starts;
  for (unsigned Thread : seq(Trace.getShape().getCount()))
    if (Threads[Thread])
      Starts.push_back(IsDescriptor ? getDescribedAddress(Address[Thread])
                                    : int32_t(Address[Thread]));
  sort(Starts);
  for (int64_t Start : Starts) {
    if (Result.Ranges.empty() || Result.Ranges.back().second < Start)
      Result.Ranges.push_back({Start, Start});
    Result.Ranges.back().second = Start + std::max<int64_t>(Size, 1);
  }
  return Result;
}

bool Footprints::coversBaseOf(StepAccess A, StepAccess B) {
  const Footprint &X = get(A, Always);
  return X.Base && !X.Base->isUnsized() && X.Ranges.size() == 1 &&
         X.Ranges[0].first == 0 &&
         uint64_t(X.Ranges[0].second) == X.Base->getSize() &&
         getBase(B) == X.Base;
}

bool Footprints::overlap(StepAccess A, StepAccess B, bool SpansIterations) {
  if (getSpace(A) != getSpace(B))
    return false;
  auto OverlapIn = [&](ThreadTrace &Trace) {
    const Footprint &X = get(A, Trace), &Y = get(B, Trace);
    if (X.Base != Y.Base || X.Opaque != Y.Opaque ||
        (X.Opaque && SpansIterations && Dom.isInCycle(*X.Opaque->Block)))
      return false;
    for (const auto *I = X.Ranges.begin(), *J = Y.Ranges.begin();
         I != X.Ranges.end() && J != Y.Ranges.end();
         ++(I->second < J->second ? I : J))
      if (I->first < J->second && J->first < I->second)
        return true;
    return false;
  };
  if (OverlapIn(Always) || coversBaseOf(A, B) || coversBaseOf(B, A))
    return true;
  if (SpansIterations ||
      !(Dom.isInCycle(*A.By->Parent) || Dom.isInCycle(*B.By->Parent)))
    return false;
  if (!First)
    First = ThreadTrace::traceFirstIterations(Always);
  return OverlapIn(*First);
}
