//===- ParsedDecl.h - A declaration as it is written ------------*- C++ -*-===//
//
// What the parser reads of a variable or a parameter, and hands to Sema. No
// rule has been applied to it. A range is invalid if its part is not written.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_PARSEDDECL_H
#define PTX_LIB_SEMA_PARSEDDECL_H

#include "ptx/Decl.h"
#include "ptx/Directives.h"
#include "llvm/ADT/SmallVector.h"

namespace ptx {

/// A value, and where it stands.
template <typename T> struct Written {
  T Value{};
  llvm::SMRange Range;

  explicit operator bool() const { return Range.isValid(); }
};

/// `.global .attribute(.managed) .align 8 .v2 .u32`
struct DeclSpec {
  Written<Directive> Space{Directive::Unknown, {}};
  Written<uint64_t> Bank;
  llvm::SmallVector<Written<uint32_t>, 1> Alignments;
  llvm::SMRange Attribute, Managed;
  Written<UnifiedId> Unified;
  uint8_t VectorLength = 0;
  /// The type is None if the word is no type.
  llvm::StringRef TypeWord;
  Type ElementType = Type::None;
  /// The vector length and the type.
  llvm::SMRange TypeRange;
};

/// What can follow the type of a parameter: `.ptr .global .align 8`.
struct PointerSpec {
  /// Empty if there is none of it.
  llvm::StringRef FirstWord;
  bool IsPointer = false;
  StateSpace Space = StateSpace::None;
  /// An opaque type in place of the state space.
  Written<Type> OpaqueType;
  Written<uint32_t> Alignment;
};

/// `a`, `%r<8>` or `a[2][]`
struct Declarator {
  llvm::StringRef Name;
  bool IsRange = false;
  uint32_t RangeSize = 0;
  /// With their brackets. An empty one is 0.
  llvm::SmallVector<Written<uint64_t>, 2> Dimensions;
  bool HasInitializer = false;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_PARSEDDECL_H
