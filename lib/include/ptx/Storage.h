//===- Storage.h - What can be declared where -------------------*- C++ -*-===//
//
// What td/ptx/Storage.td says, for C++.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_STORAGE_H
#define PTX_STORAGE_H

#include "ptx/Directives.h"
#include <string>

namespace ptx {

namespace storage {

/// Storage.td says what each means.
enum Property : unsigned {
  ModuleScope = 1 << 0,
  BodyScope = 1 << 1,
  Arrays = 1 << 2,
  Vectors = 1 << 3,
  Predicates = 1 << 4,
  OpaqueTypes = 1 << 5,
  Initializers = 1 << 6,
  CommonLinkage = 1 << 7,
  Attributes = 1 << 8,
  KernelParameters = 1 << 9,
  FunctionParameters = 1 << 10,
  SeveralResults = 1 << 11,
  Pointees = 1 << 12,
  GenericAddresses = 1 << 13,
  Handles = 1 << 14,
  PerCall = 1 << 15,
  PerLaunch = 1 << 16,
};

#define PTX_STORAGE_TYPES(Name, Types) constexpr uint64_t Name = Types;
#define PTX_STORAGE_LIMIT(Name, Value) constexpr uint64_t Name = Value;
#include "ptx/GenRecords.inc"

} // namespace storage

/// A Storage record.
struct StorageInfo {
  StateSpace Space = StateSpace::None;
  Feature AtModuleNeeds = Feature::None;
  Feature InBodyNeeds = Feature::None;
  Feature ParameterNeeds = Feature::None;
  /// A set of storage::Property.
  unsigned Allows = 0;
  uint64_t Types = 0;
  unsigned MaxAlignment = 0;
};

/// A space in which nothing can be declared allows nothing.
const StorageInfo &getInfo(StateSpace Space);

inline bool allows(StateSpace Space, storage::Property P) {
  return getInfo(Space).Allows & P;
}

/// The spaces that allow \p P: "'.param' or '.reg'".
std::string describeSpaces(storage::Property P,
                           llvm::StringRef Conjunction = "or");

/// A set of types, each between two \p Quote: ".u32 or .u64".
std::string describeTypes(uint64_t Set, llvm::StringRef Quote = "");

} // namespace ptx

#endif // PTX_STORAGE_H
