//===- LabelSema.h - The rules of labels ------------------------*- C++ -*-===//
//
// A label names a place in a body, a .callprototype, or a list of targets.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_LABELSEMA_H
#define PTX_LIB_SEMA_LABELSEMA_H

#include "NameResolver.h"
#include "llvm/ADT/DenseSet.h"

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
  /// Completes \p List.
  void setTargets(TargetList &List, llvm::ArrayRef<const Symbol *> Members);

  /// The size of all the text that can define a label.
  void setTextSize(uint64_t Bytes) { TextSize = Bytes; }

  /// Call at the end of a body.
  void checkAllAreDefined();

private:
  bool addTarget(const Symbol *Sym, Symbol::SymbolKind Wanted,
                 llvm::StringRef Name, Targets &List);
  llvm::StringRef makeName(llvm::StringRef Stem, uint32_t Number);

  SemaContext &S;
  NameResolver &Names;
  uint64_t LabelsInRanges = 0;
  /// The members of this function's ranges, once each.
  llvm::DenseSet<llvm::StringRef> MadeNames;
  /// The least text that could define all the members so far.
  uint64_t TextNeeded = 0;
  uint64_t TextSize = UINT64_MAX;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_LABELSEMA_H
