//===- DiagnosticPrinter.h - Diagnostics as text or JSON --------*- C++ -*-===//
//
// The consumers that write diagnostics to a stream. docs/ptx-as.md describes
// both formats.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DIAGNOSTICPRINTER_H
#define PTX_DIAGNOSTICPRINTER_H

#include "ptx/Diagnostic.h"
#include "ptx/LineTable.h"
#include "llvm/Support/MemoryBufferRef.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

class DiagnosticPrinter : public DiagnosticConsumer {
public:
  /// Names the file that the next diagnostics are about. Its text must live
  /// until they have been handled.
  void setSource(llvm::MemoryBufferRef Source) {
    FileName = Source.getBufferIdentifier().str();
    Lines = LineTable(Source.getBuffer());
    startSource(Source.getBuffer());
  }

  /// Says that the rest of the file was not read, because of \p Limit errors.
  virtual void handleErrorLimit(unsigned Limit) = 0;

protected:
  explicit DiagnosticPrinter(llvm::raw_ostream &OS) : OS(OS) {}

  static llvm::StringRef getName(Severity Level) {
    return Level == Severity::Error ? "error" : "warning";
  }

  llvm::raw_ostream &OS;
  std::string FileName;
  LineTable Lines;

private:
  /// Is called with the text of each source, once it is set.
  virtual void startSource(llvm::StringRef) {}
};

/// Prints as clang does: the place and message, the source line, a caret under
/// the range, the text of any fix-it, and then the notes.
class TextDiagnosticPrinter final : public DiagnosticPrinter {
public:
  explicit TextDiagnosticPrinter(llvm::raw_ostream &OS, bool UseColor = false)
      : DiagnosticPrinter(OS), UseColor(UseColor) {}

  /// Whether each message ends with its kind: "[undeclared-name]".
  void setShowKinds(bool Show) { ShowKinds = Show; }

  void handleDiagnostic(const Diagnostic &D) override;
  void handleErrorLimit(unsigned Limit) override;

  /// For a note that is in another source than its diagnostic.
  void printNote(const DiagnosticNote &Note);

private:
  struct Entry;
  void print(const Entry &E);

  bool UseColor;
  bool ShowKinds = false;
};

/// Prints one JSON document, which is complete once the printer is destroyed.
class JSONDiagnosticPrinter final : public DiagnosticPrinter {
public:
  /// Changes when a member is removed or takes another meaning.
  static constexpr unsigned FormatVersion = 1;

  explicit JSONDiagnosticPrinter(llvm::raw_ostream &OS);
  JSONDiagnosticPrinter(const JSONDiagnosticPrinter &) = delete;
  JSONDiagnosticPrinter &operator=(const JSONDiagnosticPrinter &) = delete;
  ~JSONDiagnosticPrinter() override;

  void handleDiagnostic(const Diagnostic &D) override;
  void handleErrorLimit(unsigned Limit) override;

private:
  bool IsEmpty = true;
  std::vector<std::string> TruncatedFiles;
};

} // namespace ptx

#endif // PTX_DIAGNOSTICPRINTER_H
