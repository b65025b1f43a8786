//===- LabelSema.h - The rules of labels ------------------------*- C++ -*-===//
//
// A label names a place in a body, a .callprototype, or a list of targets.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_LABELSEMA_H
#define PTX_LIB_SEMA_LABELSEMA_H

#include "NameResolver.h"

namespace ptx {

class LabelSema {
public:
  using Targets = llvm::SmallVectorImpl<const Symbol *>;

  LabelSema(SemaContext &S, NameResolver &Names) : S(S), Names(Names) {}

  /// Declares the label of a place.
  const Symbol &define(llvm::StringRef Name, bool IsInvalid);
  /// Declares a prototype or a list, once it is complete.
  void declare(Symbol &Label);

  // Each appends to a list what the name means.
  bool addCallTarget(llvm::StringRef Name, Targets &List);
  bool addBranchTarget(llvm::StringRef Name, Targets &List);
  /// \p Written is `Stem<Count>`.
  bool addBranchTargets(llvm::StringRef Stem, uint32_t Count,
                        llvm::StringRef Written, Targets &List);

  /// Call at the end of a body.
  void checkAllAreDefined();

private:
  bool addTarget(const Symbol *Sym, Symbol::SymbolKind Wanted,
                 llvm::StringRef Name, Targets &List);

  SemaContext &S;
  NameResolver &Names;
  uint64_t LabelsInRanges = 0;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_LABELSEMA_H
