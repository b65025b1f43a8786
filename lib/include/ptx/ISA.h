//===- ISA.h - PTX's tables, types and state spaces -------------*- C++ -*-===//
//
// What the records under td/ptx say, for C++.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ISA_H
#define PTX_ISA_H

#include "ptx/Matcher/InstrSet.h"

// The enums Mod, Type, Target, Setting and Effect.
#include "ptx/GenEnums.inc"

namespace ptx {

/// The tables generated from td/ptx/PTX.td.
extern const InstrSet Tables;

enum class StateSpace : uint8_t {
  None,
  Reg = uint8_t(Mod::RegSpace),
  SReg = uint8_t(Mod::SRegSpace),
  Const = uint8_t(Mod::ConstSpace),
  Global = uint8_t(Mod::GlobalSpace),
  Local = uint8_t(Mod::LocalSpace),
  Param = uint8_t(Mod::ParamSpace),
  Shared = uint8_t(Mod::SharedSpace),
  Tex = uint8_t(Mod::TexSpace),
};

enum class TypeKind : uint8_t {
  None,
  Bits,
  Unsigned,
  Signed,
  Float,
  Predicate,
  Opaque,
};

/// A Type record of td/ptx/Types.td.
struct TypeInfo {
  unsigned Bits;
  TypeKind Kind;
  /// Sets of register types; see contains().
  uint64_t Fits, FitsWider;
  /// A set of Literal::KindBit.
  unsigned Literals;
  bool IsDeclarable;
  RequirementId DeclarationNeeds;
};

/// Every type but None, in order.
inline constexpr Type AllTypes[] = {
#define PTX_TYPE(Name, ...) Type::Name,
#include "ptx/GenRecords.inc"
};

/// Indexed by Type.
extern const TypeInfo TypeInfos[];

inline const TypeInfo &getInfo(Type T) { return TypeInfos[unsigned(T)]; }

inline bool contains(uint64_t Set, Type T) {
  return unsigned(T) < 64 && (Set >> unsigned(T) & 1);
}

/// With the dot: ".u32".
inline llvm::StringRef getSpelling(Type T) {
  return Tables.Modifiers[unsigned(T)].Spelling;
}
inline llvm::StringRef getSpelling(StateSpace S) {
  return Tables.Modifiers[unsigned(S)].Spelling;
}

/// The type or state space that a modifier is, or None.
Type toType(ModifierId Id);
StateSpace toStateSpace(ModifierId Id);

/// The first version that has \p T.
RequirementId getRequirement(Target T);

/// Whether code for \p T can be compiled for \p GPU.
bool fitsGPU(Target T, Target GPU);

/// The value of a constant expression.
struct Literal {
  enum KindBit : uint8_t {
    Integer = 1,
    /// Written 0f and eight digits.
    Single = 2,
    Double = 4,
  };
  KindBit Kind = Integer;
  bool IsUnsigned = false;
  /// The integer, or the float's encoding.
  uint64_t Bits = 0;
};

} // namespace ptx

#endif // PTX_ISA_H
