//===- Arithmetic.h - Operations on known numbers ---------------*- C++ -*-===//
//
// What an instruction gives when all its inputs are known. A number is the
// bits of its register, with zeros above them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_ANALYSIS_ARITHMETIC_H
#define PTX_LIB_ANALYSIS_ARITHMETIC_H

#include "ptx/Analysis/Definitions.h"

namespace ptx {
namespace analysis {

/// 1 for a predicate.
unsigned getBits(Type T);
inline bool isSigned(Type T) { return getInfo(T).Kind == TypeKind::Signed; }

inline uint64_t cut(uint64_t Number, unsigned Bits) {
  return Number & llvm::maskTrailingOnes<uint64_t>(Bits);
}
/// The value of \p Number as a \p T, in 64 bits.
uint64_t extend(uint64_t Number, Type T);

/// How many bits \p Op computes, which its register may have more of.
unsigned getResultBits(const Operation &Op);

/// \p How is not Unordered.
bool compare(ValueComparison How, bool IsSigned, uint64_t A, uint64_t B);

/// None for an operation that needs more than numbers, or divides by zero.
std::optional<uint64_t> evaluate(const Operation &Op,
                                 llvm::ArrayRef<uint64_t> Inputs,
                                 unsigned RegisterBits);

} // namespace analysis
} // namespace ptx

#endif // PTX_LIB_ANALYSIS_ARITHMETIC_H
