//===- WrappedPtxas.h - The ptxas behind ptx-verify -------------*- C++ -*-===//
//
// Finds and runs the real ptxas, and learns what its release takes.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_VERIFY_WRAPPEDPTXAS_H
#define PTX_TOOLS_PTX_VERIFY_WRAPPEDPTXAS_H

#include "ptx/Diagnostic.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/VersionTuple.h"
#include <optional>

namespace ptx {

/// What ptxas exits with after an error.
constexpr int FailureStatus = 255;

/// The module that callers give ptxas to learn its latest PTX ISA version,
/// which the error names between the only two quotes.
constexpr llvm::StringLiteral VersionProbe = ".version 99.99";

/// The number after the `.version` with which \p Source starts, or nothing.
llvm::StringRef findVersion(llvm::MemoryBufferRef Source);

class WrappedPtxas {
public:
  /// The environment variable that names it.
  static const char *const Variable;

  /// The ptxas that the first of \p Words names, which is then removed, or else
  /// the one that the variable names. The variable is unset, so that a name
  /// which leads back to ptx-verify cannot recurse.
  static std::optional<WrappedPtxas>
  take(llvm::ArrayRef<llvm::StringRef> &Words);

  /// Whether it was named as in `ptx-verify ptxas ...`. Whoever wrote that
  /// command expects it to run.
  bool isCommand() const { return IsCommand; }

  /// Asks for its latest version, and whether it takes \p Architecture, which
  /// may be empty. What a program does not answer stays unknown.
  void probe(llvm::StringRef Architecture);

  bool refusesArchitecture() const { return RefusesArchitecture; }

  /// Whether it takes the version of \p Source, and we are too old to.
  bool isAheadFor(llvm::MemoryBufferRef Source) const;

  /// Reports a version of \p Source that is too new for it, and then returns
  /// true.
  bool checkVersion(llvm::MemoryBufferRef Source,
                    DiagnosticEngine &Diags) const;

  /// Runs it and returns its exit status. \p StandardInput is what has been
  /// read from ours already.
  int run(llvm::ArrayRef<llvm::StringRef> Words,
          std::optional<llvm::StringRef> StandardInput,
          DiagnosticEngine &Diags) const;

private:
  WrappedPtxas(llvm::StringRef Name, bool IsCommand);

  /// For a message that goes on after it.
  std::string describe() const;

  std::string Name, Program;
  bool IsCommand;
  std::optional<llvm::VersionTuple> LatestVersion;
  bool RefusesArchitecture = false;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_VERIFY_WRAPPEDPTXAS_H
