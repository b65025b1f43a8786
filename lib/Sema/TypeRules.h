//===- TypeRules.h - Which types stand for which ----------------*- C++ -*-===//
//
// The relations between types of td/ptx/TypeRules.td and Accidents.td, which
// explain them. Each is a set of types for contains().
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_TYPERULES_H
#define PTX_LIB_SEMA_TYPERULES_H

#include "ptx/ISA.h"

namespace ptx {

struct TypeRules {
  uint64_t BitType, Precedes, TakesArgument, TakesConstant;
};

struct TypeAccidents {
  uint64_t FitsByAccident, FitsWithOffset, FitsAsElements, CanStartWith,
      CountsAs, FitsInFragment;
};

inline const TypeRules &getRules(Type T) {
  static constexpr TypeRules Table[] = {
      {},
#define PTX_TYPE_RULES(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Table[unsigned(T)];
}

inline const TypeAccidents &getAccidents(Type T) {
  static constexpr TypeAccidents Table[] = {
      {},
#define PTX_TYPE_ACCIDENTS(Name, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  return Table[unsigned(T)];
}

namespace role {
#define PTX_REGISTER_ROLE(Name, Types) constexpr uint64_t Name = Types;
#include "ptx/GenRecords.inc"
} // namespace role

} // namespace ptx

#endif // PTX_LIB_SEMA_TYPERULES_H
