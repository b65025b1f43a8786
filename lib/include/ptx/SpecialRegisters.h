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
};

llvm::ArrayRef<SpecialRegisterInfo> getSpecialRegisters();

/// Null if there is none of that name.
const SpecialRegisterInfo *findSpecialRegister(llvm::StringRef Name);

} // namespace ptx

#endif // PTX_SPECIALREGISTERS_H
