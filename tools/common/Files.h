//===- Files.h - The programs' output ---------------------------*- C++ -*-===//
//
// Writes files, and reports failures as diagnostics.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_FILES_H
#define PTX_TOOLS_COMMON_FILES_H

#include "InputFile.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

namespace ptx {

/// In lower case, to end a message with.
std::string describeError(std::error_code EC);

/// Gives \p Path, or standard output for "-", all that \p Write writes or none
/// of it. It is none if \p Write returns true, or if the input that this thread
/// opened last is still open and has changed. Returns true on any failure.
bool writeOutput(llvm::StringRef Path, DiagnosticEngine &Diags,
                 llvm::function_ref<bool(llvm::raw_ostream &)> Write);

/// Gives \p Path all of \p Text or none of it, likewise, and makes its folder.
/// What had that name is replaced and not followed, so nothing outside the
/// folder is written to.
bool writeInFolder(llvm::StringRef Path, DiagnosticEngine &Diags,
                   llvm::StringRef Text);

/// Standard error with a buffer, which llvm::errs() lacks.
class BufferedErrors : public llvm::raw_fd_ostream {
public:
  BufferedErrors();
  ~BufferedErrors() override;

  /// Whether this is a terminal with colours, unless --color decides.
  bool useColor() const;
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_FILES_H
