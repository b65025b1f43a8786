//===- NoLint.h - Comments that silence findings ----------------*- C++ -*-===//
//
// A marker is the word NOLINT or NOLINTNEXTLINE in a comment, with or without a
// list of checks in parentheses. It covers its own line or the next.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_LINT_NOLINT_H
#define PTX_LIB_LINT_NOLINT_H

#include "ptx/Lint.h"
#include <map>

namespace ptx {

class NoLintComments {
public:
  explicit NoLintComments(const Module &M) : M(M) {}

  /// Whether a marker for the check of \p D covers a line of \p Place. If none
  /// does, each malformed marker that covers one adds a note to \p D.
  bool silence(Diagnostic &D, llvm::SMRange Place);

private:
  struct Marker {
    llvm::SMRange Range;
    CheckSet Checks;
    /// Why it has no checks, if it is malformed.
    std::string Fault;
  };
  /// By the line that they cover.
  using MarkerMap = std::multimap<size_t, Marker>;

  const MarkerMap &getMarkers(unsigned Source);
  void readMarkers(llvm::StringRef Comment, MarkerMap &Markers) const;

  const Module &M;
  /// By SourceSpan::Source. A text is read once a finding lies in it.
  std::map<unsigned, MarkerMap> Sources;
};

} // namespace ptx

#endif // PTX_LIB_LINT_NOLINT_H
