//===- RepeatFilter.h - Each error once -------------------------*- C++ -*-===//
//
// Recovery often reads again the text at which a statement failed, as the start
// of the next, and may find the same fault there.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SUPPORT_REPEATFILTER_H
#define PTX_LIB_SUPPORT_REPEATFILTER_H

#include "ptx/Diagnostic.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ptx {

/// While one lives, its engine counts an error that repeats an earlier one, so
/// that the parser knows of the failure, but does not pass it on. It must not
/// outlive the text, since it knows places by their addresses.
class RepeatFilter {
public:
  explicit RepeatFilter(DiagnosticEngine &Diags) : InUse(Diags.Filter, this) {}

  bool isRepeat(const Diagnostic &D) {
    if (!D.Range.isValid())
      return false;
    llvm::hash_code Words = llvm::hash_value(D.Message);
    for (const DiagnosticNote &Note : D.Notes)
      Words = llvm::hash_combine(Words, Note.Range.Start.getPointer(),
                                 Note.Message);
    return !Seen.insert({D.Range.Start.getPointer(), Words}).second;
  }

private:
  llvm::SaveAndRestore<RepeatFilter *> InUse;
  llvm::DenseSet<std::pair<const char *, llvm::hash_code>> Seen;
};

} // namespace ptx

#endif // PTX_LIB_SUPPORT_REPEATFILTER_H
