//===- ValueOperations.h - Operations on Values -----------------*- C++ -*-===//
//
// Each gives a value that covers all results for the inputs that its arguments
// cover.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_VALUEOPERATIONS_H
#define PTX_LIB_ANALYSIS_VALUEOPERATIONS_H

#include "ptx/Analysis/Values.h"

namespace ptx {
namespace analysis {

/// A number from \p Least to \p Most, or any if those do not fit \p Width.
Value getRange(int64_t Least, int64_t Most, unsigned Width);

Value resize(const Value &V, unsigned Width, bool IsSigned);
Value add(const Value &A, const Value &B);
/// Either of the two, which have one width.
Value join(const Value &A, const Value &B);

/// The result of \p Op, at its own width.
Value apply(const Operation &Op, llvm::ArrayRef<Value> Inputs, const Step &By);

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_VALUEOPERATIONS_H
