//===- UndeclaredNames.h - Names that mean nothing --------------*- C++ -*-===//
//
// Reports each such name once, since one missing declaration is one slip, and
// looks for the cause. A name draws no error at all if an earlier error may
// have cost it its declaration.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_UNDECLAREDNAMES_H
#define PTX_LIB_SEMA_UNDECLAREDNAMES_H

#include "SemaContext.h"
#include "llvm/ADT/StringSet.h"

namespace ptx {

class UndeclaredNames {
public:
  enum class Sought { Name, Function, Label };

  explicit UndeclaredNames(SemaContext &S) : S(S) {}

  /// \p Written is the text that names it, which may be a range of labels.
  void report(Sought What, llvm::StringRef Name, llvm::StringRef Written);

  // Call these two only once an error has been reported.

  /// Text with an error may have declared \p Name, or a range with that stem.
  void excuse(llvm::StringRef Name, Lifetime L) { get(L).Excused.insert(Name); }
  /// A declaration lacks its name. The next undeclared one is taken for it.
  void loseName(Lifetime L) { get(L).HasLostName = true; }

  void forget(Lifetime L) {
    if (Doubts &D = get(L); D.HasLostName || !D.Excused.empty())
      D = {};
  }

private:
  struct Doubts {
    llvm::StringSet<> Excused;
    bool HasLostName = false;
  };

  Doubts &get(Lifetime L) { return ByLifetime[unsigned(L)]; }
  bool isExcused(llvm::StringRef Name);

  SemaContext &S;
  Doubts ByLifetime[2];
};

} // namespace ptx

#endif // PTX_LIB_SEMA_UNDECLAREDNAMES_H
