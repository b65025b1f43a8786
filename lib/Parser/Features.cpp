//===- Features.cpp - Directives and version gates ------------------------===//
//
// Compiles the tables of directives, features and special registers.
//
//===----------------------------------------------------------------------===//

#include "Features.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace ptx;

const Gate &ptx::getGate(Feature F) {
  static constexpr Gate Gates[] = {
#define PTX_FEATURE(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Gates[unsigned(F)];
}

ArrayRef<DirectiveInfo> ptx::getDirectives() {
  static constexpr DirectiveInfo Directives[] = {
#define PTX_DIRECTIVE(Name, Text, Needs, Removed, Remedy, ...)                 \
  {{Text, Needs, Removed, Remedy}, __VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Directives;
}

Directive ptx::findDirective(StringRef Word) {
#define PTX_DIRECTIVE(Name, Text, ...) .Case(Text, Directive::Name)
  return StringSwitch<Directive>(Word)
#include "ptx/GenRecords.inc"
      .Default(Directive::Unknown);
}

StateSpace ptx::toStateSpace(Directive D) {
  switch (D) {
  case Directive::DotReg:
    return StateSpace::Reg;
  case Directive::DotParam:
    return StateSpace::Param;
  case Directive::DotGlobal:
    return StateSpace::Global;
  case Directive::DotConst:
    return StateSpace::Const;
  case Directive::DotShared:
    return StateSpace::Shared;
  case Directive::DotLocal:
    return StateSpace::Local;
  case Directive::DotTex:
    return StateSpace::Tex;
  default:
    return StateSpace::None;
  }
}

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
