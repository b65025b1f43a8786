//===- ThreadOperations.h - Operations on ThreadValues ----------*- C++ -*-===//
//
// Applies one operation in every thread of a CTA.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_THREADOPERATIONS_H
#define PTX_LIB_ANALYSIS_THREADOPERATIONS_H

#include "ptx/Analysis/ThreadTrace.h"

namespace ptx {
namespace analysis {

/// \p Get gives a thread's number, if it is known.
template <typename Fn> ThreadValues tabulate(unsigned NumThreads, Fn Get) {
  ThreadValues Result;
  Result.Numbers.resize(NumThreads);
  for (unsigned Thread = 0; Thread != NumThreads; ++Thread)
    if (std::optional<uint64_t> Number = Get(Thread)) {
      Result.Numbers[Thread] = *Number;
      Result.Known.set(Thread);
    }
  if (llvm::all_equal(Result.Numbers))
    Result.Numbers = llvm::SmallVector<uint64_t, 1>{Result.Numbers.front()};
  return Result;
}

/// No thread is known in the result if nothing can be told of it.
ThreadValues applyInThreads(const Operation &Op,
                            llvm::ArrayRef<ThreadValues> Inputs,
                            unsigned RegisterBits, unsigned NumThreads);

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_THREADOPERATIONS_H
