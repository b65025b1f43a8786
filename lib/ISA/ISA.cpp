//===- ISA.cpp - PTX's tables, types and state spaces ---------------------===//
//
// Compiles the generated tables.
//
//===----------------------------------------------------------------------===//

#include "ptx/ISA.h"

#include "ptx/GenMatcher.inc"

using namespace ptx;

const TypeInfo ptx::TypeInfos[] = {
    {0, TypeKind::None, 0, 0, 0, false, 0},
#define PTX_TYPE(Name, Bits, Kind, ...) {Bits, TypeKind::Kind, __VA_ARGS__},
#include "ptx/GenRecords.inc"
};

// TypeInfos is indexed by modifier, so the types must be the first modifiers.
static_assert(unsigned(std::end(AllTypes)[-1]) == std::size(AllTypes),
              "define all types together, before any other Modifier");

Type ptx::toType(ModifierId Id) {
  return Id <= std::size(AllTypes) ? Type(Id) : Type::None;
}

StateSpace ptx::toStateSpace(ModifierId Id) {
  bool IsSpace = Id >= unsigned(Mod::RegSpace) && Id <= unsigned(Mod::TexSpace);
  return IsSpace ? StateSpace(Id) : StateSpace::None;
}

RequirementId ptx::getRequirement(Target T) {
  static constexpr RequirementId Since[] = {
#define PTX_GPU(Name, Needs) Needs,
#include "ptx/GenRecords.inc"
  };
  return Since[unsigned(T)];
}

bool ptx::fitsGPU(Target T, Target GPU) {
  const TargetInfo &Code = Tables.Targets[unsigned(T)];
  if (Code.MetBy >> unsigned(GPU) & 1)
    return true;
#define PTX_RENAMED_GPU(Record, Earlier, Later)                                \
  if (T == Target::Earlier && GPU == Target::Later)                            \
    return true;
#include "ptx/GenRecords.inc"
  // Code for a family needs no suffix on the GPU.
  const TargetInfo *InFamily =
      Tables.findTarget(Tables.Targets[unsigned(GPU)].Name.str() + "f");
  return InFamily && Code.MetBy >> (InFamily - Tables.Targets.data()) & 1;
}
