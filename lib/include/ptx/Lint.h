//===- Lint.h - Finding bugs in valid PTX -----------------------*- C++ -*-===//
//
// Runs the checks of ptx-lint on a module. A check is a kind of warning whose
// KindInfo has IsLintCheck; docs/lint-checks.md describes each.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LINT_H
#define PTX_LINT_H

#include "ptx/Diagnostic.h"
#include <bitset>

namespace ptx {

class Module;

/// A set of checks, which is empty at first.
class CheckSet {
public:
  static CheckSet getDefault();
  static CheckSet getAll();

  bool empty() const { return Members.none(); }
  bool contains(diag::Kind Check) const { return Members[Check]; }

  /// Applies a list such as "-*,async-*,-async-abandoned" from left to right. A
  /// glob adds the checks that it matches, or after '-' removes them. Fails,
  /// and changes nothing, if a glob is malformed or matches no check.
  llvm::Error applyGlobs(llvm::StringRef List);

private:
  std::bitset<diag::NumKinds> Members;
};

struct LintOptions {
  CheckSet Checks = CheckSet::getDefault();
  /// How many functions are checked at once; 0 for one on each core.
  unsigned Threads = 1;
};

/// Reports what the checks find in \p M, as warnings, in the order of its
/// statements and on the calling thread. Leaves out those that a NOLINT comment
/// covers.
void lintModule(const Module &M, DiagnosticEngine &Diags,
                const LintOptions &Options = {});

} // namespace ptx

#endif // PTX_LINT_H
