//===- SpecialRegisters.cpp - The predefined names ------------------------===//
//
// Compiles the table of special registers.
//
//===----------------------------------------------------------------------===//

#include "ptx/SpecialRegisters.h"

using namespace llvm;
using namespace ptx;

ArrayRef<SpecialRegisterInfo> ptx::getSpecialRegisters() {
  static constexpr SpecialRegisterInfo Registers[] = {
#define PTX_SPECIAL_REGISTER(Record, Name, ElementType, ...)                   \
  {Name, Type::ElementType, __VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Registers;
}

const SpecialRegisterInfo *ptx::findSpecialRegister(StringRef Name) {
  if (!Name.starts_with("%"))
    return nullptr;
  for (const SpecialRegisterInfo &Info : getSpecialRegisters())
    if (Info.Name == Name)
      return &Info;
  return nullptr;
}
