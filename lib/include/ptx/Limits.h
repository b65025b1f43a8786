//===- Limits.h - The largest input that is accepted ------------*- C++ -*-===//
//
// Input past one of these is an error. Below them, time and memory grow in step
// with the input. docs/limits.md lists them for users.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIMITS_H
#define PTX_LIMITS_H

#include <cstdint>

namespace ptx::limits {

constexpr uint64_t FileBytes = uint64_t(1) << 31;
/// The modules of a binary may hold FileBytes of text together, and this many
/// bytes more for each of the binary's own.
constexpr unsigned TextPerBinaryByte = 100;
constexpr unsigned NameBytes = 1 << 20;
/// Braces within a function, its own included.
constexpr unsigned BlockDepth = 1024;
/// Parentheses, unary operators and conditionals within one another.
constexpr unsigned ExpressionDepth = 256;
/// Of an array. This also bounds the nesting of its initialiser.
constexpr unsigned Dimensions = 256;
/// The labels that all ranges such as `.branchtargets L<8>` name in a module.
constexpr unsigned LabelsInRanges = 1 << 20;
/// Their names have to be made, so each counts once more for every so many
/// bytes of its stem.
constexpr unsigned StemBytesPerLabel = 256;

} // namespace ptx::limits

#endif // PTX_LIMITS_H
