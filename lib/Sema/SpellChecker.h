//===- SpellChecker.h - Suggestions for unknown words -----------*- C++ -*-===//
//
// Comparing words is slow, so suggestions stop once a budget is spent. A file
// with a million errors then takes no longer than its size suggests.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_SPELLCHECKER_H
#define PTX_LIB_SEMA_SPELLCHECKER_H

#include "ptx/Diagnostic.h"

namespace ptx {

class SpellChecker {
public:
  bool isSpent() const { return Budget <= 0; }
  void spend(int64_t Comparisons) { Budget -= Comparisons; }
  void spendAll() { Budget = 0; }

  /// Reports that \p Word is no known \p Noun, and suggests the nearest of
  /// \p Choices. Returns true.
  bool reportUnknown(DiagnosticEngine &Diags, diag::Kind Kind,
                     const llvm::Twine &Noun, llvm::StringRef Word,
                     llvm::ArrayRef<llvm::StringRef> Choices);

private:
  int64_t Budget = 2'000'000;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_SPELLCHECKER_H
