//===- Layout.h - Variables, laid out in memory -----------------*- C++ -*-===//
//
// Adds variables up as ptxas does: one after another, each at its alignment,
// with no padding at the end.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_COMPILE_LAYOUT_H
#define PTX_LIB_SEMA_COMPILE_LAYOUT_H

#include "ptx/Decl.h"
#include "ptx/Diagnostic.h"

namespace ptx {

/// A variable's size and alignment. It outlives the symbols of a body.
struct Allocation {
  /// For a range, this stands for all of its members.
  explicit Allocation(const Variable &Var);
  /// The same for one variable, or one member of a range.
  static Allocation ofMember(const Variable &Var);

  bool isBefore(const Allocation &Other) const {
    return Name.begin() < Other.Name.begin();
  }

  llvm::StringRef Name;
  uint64_t Size;
  uint32_t Alignment;
  Linkage Link;
  /// Whether an instruction names it. Kept only for the variables of a body.
  bool IsUsed = false;
};

/// Sizes of 2^64 or more give UINT64_MAX.
uint64_t getLayoutSize(llvm::ArrayRef<Allocation> Items);

/// Adds a note for each of the few largest of \p Items.
void noteLargest(DiagnosticBuilder &D, llvm::ArrayRef<Allocation> Items);

} // namespace ptx

#endif // PTX_LIB_SEMA_COMPILE_LAYOUT_H
