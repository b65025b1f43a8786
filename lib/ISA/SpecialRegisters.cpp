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
  // clang-format off
#define PTX_SPECIAL_REGISTER(Record, Name, ElementType, Needs, VectorLength,   \
                             MinBits, Directive, Syntax, Summary, SameIn,      \
                             IsVolatile, Meaning, Least, ...)                  \
  {Name, Type::ElementType, Needs, VectorLength, MinBits, Directive, Syntax,   \
   Summary, ThreadScope::SameIn, IsVolatile, RegisterMeaning::Meaning, Least,  \
   {__VA_ARGS__}},
// clang-format on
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
