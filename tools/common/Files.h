//===- Files.h - The programs' input and output -----------------*- C++ -*-===//
//
// Reads and writes files, and reports failures as diagnostics.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_FILES_H
#define PTX_TOOLS_COMMON_FILES_H

#include "ptx/Diagnostic.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

namespace ptx {

/// A file, or standard input for "-", read in full.
class InputFile {
public:
  explicit InputFile(llvm::StringRef Path);

  /// The text and its name. Empty if the file could not be read.
  llvm::MemoryBufferRef getSource() const {
    return Buffer ? (*Buffer)->getMemBufferRef()
                  : llvm::MemoryBufferRef("", Name);
  }

  /// Reports why the file could not be read, if so, and then returns true.
  bool diagnose(DiagnosticEngine &Diags) const;

private:
  std::string Name;
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> Buffer;
};

/// Gives \p Path, or standard output for "-", all that \p Write writes or none
/// of it. It is none if \p Write returns true. Returns true on any failure.
bool writeOutput(llvm::StringRef Path, DiagnosticEngine &Diags,
                 llvm::function_ref<bool(llvm::raw_ostream &)> Write);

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
