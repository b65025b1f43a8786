//===- SpecialRegisters.h - The predefined names ----------------*- C++ -*-===//
//
// What td/ptx/SpecialRegisters.td says, for C++.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_SPECIALREGISTERS_H
#define PTX_SPECIALREGISTERS_H

#include "ptx/ISA.h"

namespace ptx {

/// The value of WARP_SZ.
constexpr unsigned WarpSize = 32;

struct SpecialRegisterInfo {
  llvm::StringLiteral Name;
  Type ElementType;
  RequirementId Needs;
  uint8_t VectorLength;
  unsigned MinBits;
  llvm::StringLiteral NeededDirective;
  // For the reference.
  llvm::StringLiteral Syntax;
  llvm::StringLiteral Summary;

  /// The widest set whose threads all read the same value at one time.
  ThreadScope SameIn;
  /// Two reads by one thread can differ.
  bool IsVolatile;
  RegisterMeaning Meaning;
  /// Bounds on the scalar, or on .x, .y and .z, that hold on every GPU. A
  /// Greatest of 0 is no bound. The fourth element of a vector is always 0.
  uint32_t Least;
  uint32_t Greatest[3];

  bool differsBetweenLanes() const { return SameIn < ThreadScope::Warp; }
};

llvm::ArrayRef<SpecialRegisterInfo> getSpecialRegisters();

/// Null if there is none of that name.
const SpecialRegisterInfo *findSpecialRegister(llvm::StringRef Name);

} // namespace ptx

#endif // PTX_SPECIALREGISTERS_H
