//===- ThreadOperations.cpp - Operations on ThreadValues ------------------===//
//
// Beside plain arithmetic, this has what needs other lanes, logic on predicates
// that are only partly known, and the offsets from something unknown.
//
//===----------------------------------------------------------------------===//

#include "ThreadOperations.h"
#include "Arithmetic.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

using Number = std::optional<uint64_t>;

static Number getNumber(const ThreadValues &V, unsigned Thread) {
  return V.Known[Thread] ? Number(V[Thread]) : std::nullopt;
}

static bool isOffset(const ThreadValues &V) { return V.Base || V.Opaque; }

static ThreadValues shuffle(ArrayRef<ThreadValues> In, unsigned NumThreads) {
  if (In[0].Opaque || isOffset(In[1]) || isOffset(In[2]))
    return {};
  ThreadValues Result = tabulate(NumThreads, [&](unsigned Thread) -> Number {
    Number Lane = getNumber(In[1], Thread);
    // Any other value of this operand cuts the warp into segments.
    if (!Lane || getNumber(In[2], Thread) != WarpSize - 1)
      return std::nullopt;
    return getNumber(In[0], alignDown(Thread, WarpSize) + *Lane % WarpSize);
  });
  Result.Base = In[0].Base;
  Result.IsApproximate = In[0].IsApproximate;
  return Result;
}

static ThreadValues elect(const ThreadValues &Mask, bool WantsPredicate,
                          unsigned NumThreads) {
  if (isOffset(Mask))
    return {};
  return tabulate(NumThreads, [&](unsigned Thread) -> Number {
    if (!Mask.Known[Thread])
      return std::nullopt;
    unsigned Leader = countr_zero(Mask[Thread]);
    return WantsPredicate ? Leader == Thread % WarpSize : Leader;
  });
}

/// One input of `and` or `or` can decide the result.
static ThreadValues combinePredicates(ArrayRef<ThreadValues> In, bool Decisive,
                                      unsigned NumThreads) {
  return tabulate(NumThreads, [&](unsigned Thread) -> Number {
    unsigned NumKnown = 0;
    for (const ThreadValues &V : In) {
      if (!V.Known[Thread] || isOffset(V))
        continue;
      if (bool(V[Thread]) == Decisive)
        return Decisive;
      ++NumKnown;
    }
    return NumKnown == In.size() ? Number(!Decisive) : std::nullopt;
  });
}

static bool isCopy(const Operation &Op) {
  return is_contained({ValueOperation::Move, ValueOperation::AddressOf,
                       ValueOperation::ToGeneric, ValueOperation::FromGeneric},
                      Op.How->Operation);
}

/// Whether the result is input number \p Index plus something else.
static bool addsTo(const Operation &Op, unsigned Index) {
  switch (Op.How->Operation) {
  case ValueOperation::Add:
    return true;
  case ValueOperation::Subtract:
    return Index == 0;
  case ValueOperation::MultiplyAddLow:
  case ValueOperation::MultiplyAddWide:
    return Index == 2;
  case ValueOperation::Convert:
    return std::min(getBits(Op.How->InputType), getResultBits(Op)) >= 32;
  default:
    return isCopy(Op);
  }
}

/// Says in \p Result what its numbers count from. False if that is lost.
static bool findOrigin(const Operation &Op, ArrayRef<ThreadValues> In,
                       ThreadValues &Result) {
  for (auto [Index, V] : enumerate(In)) {
    if (!isOffset(V))
      continue;
    if (isOffset(Result)) {
      bool IsDistance = Op.is(ValueOperation::Subtract) && V.Base &&
                        V.Base == Result.Base && !V.IsApproximate &&
                        !Result.IsApproximate;
      Result.Base = nullptr;
      return IsDistance;
    }
    bool IsSum = addsTo(Op, Index);
    if (!IsSum && (V.Opaque || Op.is(ValueOperation::Compare)))
      return false;
    Result.Base = V.Base;
    Result.Opaque = V.Opaque;
    Result.IsApproximate = V.IsApproximate || !IsSum;
  }
  return true;
}

ThreadValues analysis::applyInThreads(const Operation &Op,
                                      ArrayRef<ThreadValues> In,
                                      unsigned RegisterBits,
                                      unsigned NumThreads) {
  if (Op.is(ValueOperation::ShuffleIndex))
    return Op.Result ? ThreadValues() : shuffle(In, NumThreads);
  if (Op.is(ValueOperation::Elect))
    return elect(In[0], RegisterBits == 1, NumThreads);
  if (RegisterBits == 1 &&
      (Op.is(ValueOperation::And) || Op.is(ValueOperation::Or)))
    return combinePredicates(In, Op.is(ValueOperation::Or), NumThreads);

  ThreadValues Origin;
  if (In.empty() || !findOrigin(Op, In, Origin))
    return {};
  if (isCopy(Op) && isOffset(In[0]))
    return In[0];

  ThreadSet Known = In[0].Known;
  bool Varies = false;
  for (const ThreadValues &V : In) {
    Known &= V.Known;
    Varies |= V.Numbers.size() > 1;
  }
  SmallVector<uint64_t, 4> Numbers(In.size());
  ThreadValues Result = tabulate(Varies ? NumThreads : 1, [&](unsigned Thread) {
    for (size_t I = 0; I != In.size(); ++I)
      Numbers[I] = In[I][Thread];
    return evaluate(Op, Numbers, RegisterBits);
  });
  if (Varies || !Result.Known[0])
    Known &= Result.Known;
  Origin.Known = Known;
  Origin.Numbers = std::move(Result.Numbers);
  return Origin;
}
