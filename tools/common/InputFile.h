//===- InputFile.h - A program's input --------------------------*- C++ -*-===//
//
// A large file is mapped, not copied, so whoever writes to it meanwhile changes
// the text under the parser. No verdict on such a file counts.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_INPUTFILE_H
#define PTX_TOOLS_COMMON_INPUTFILE_H

#include "ptx/Diagnostic.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <memory>
#include <optional>

namespace ptx {

/// A file, or standard input for "-", read in full.
class InputFile {
public:
  explicit InputFile(llvm::StringRef Path);

  /// The text and its name. Empty if the file could not be read.
  llvm::MemoryBufferRef getSource() const;

  /// Reports why the file could not be read, if so, and then returns true.
  bool diagnose(DiagnosticEngine &Diags) const;

  /// Call when done with the text. Returns true if it has changed since the
  /// file was opened, and reports that once. A change tends to cause errors, so
  /// \p Diags should be an engine that cannot have reached its limit.
  bool diagnoseChange(DiagnosticEngine &Diags) const;
  /// The same for the file that this thread opened last, if that is still open.
  static bool diagnoseChangeOfLast(DiagnosticEngine &Diags);
  /// Makes this count as the file that this thread opened last.
  void useOnThisThread() const;

  struct Damage {
    llvm::StringRef Name, Cause;
  };
  /// For the handler of a crash: an open file that has changed, or that is
  /// mapped at \p BadAddress.
  static std::optional<Damage> findDamage(const void *BadAddress);

  struct State;

private:
  std::shared_ptr<State> S;
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_INPUTFILE_H
