//===- SARIFPrinter.h - Diagnostics for code scanning -----------*- C++ -*-===//
//
// Writes diagnostics in OASIS's Static Analysis Results Interchange Format,
// version 2.1.0. docs/ptx-as.md says what goes where.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_SARIFPRINTER_H
#define PTX_SARIFPRINTER_H

#include "ptx/DiagnosticPrinter.h"
#include "llvm/Support/JSON.h"

namespace ptx {

/// Prints one log with one run, however many files there are. It is complete
/// once the printer is destroyed.
class SARIFDiagnosticPrinter final : public DiagnosticPrinter {
public:
  SARIFDiagnosticPrinter(llvm::raw_ostream &OS, llvm::StringRef ToolName,
                         llvm::StringRef ToolVersion);
  SARIFDiagnosticPrinter(const SARIFDiagnosticPrinter &) = delete;
  SARIFDiagnosticPrinter &operator=(const SARIFDiagnosticPrinter &) = delete;
  ~SARIFDiagnosticPrinter() override;

  void handleDiagnostic(const Diagnostic &D) override;
  void handleErrorLimit(unsigned Limit) override;

private:
  void startSource(llvm::StringRef Source) override;

  bool isInSource(llvm::SMRange Range) const;
  size_t getCodePointColumn(SourcePosition Position);
  llvm::json::Object makeRegion(llvm::SMRange Range);
  llvm::json::Object makeLocation(llvm::SMRange Range);
  llvm::json::Array makeNotes(llvm::ArrayRef<DiagnosticNote> Notes);
  llvm::json::Array makeFixes(llvm::ArrayRef<FixIt> FixIts);
  size_t getRuleIndex(llvm::StringRef Kind);

  std::string ToolName, ToolVersion;
  /// The kinds that have been reported, in that order.
  std::vector<std::string> Rules;
  llvm::json::Array Notifications;
  bool IsSuccessful = true;

  llvm::StringRef Text;
  std::string URI;
  /// The offsets of the bytes of Text that continue a character, once known.
  std::optional<std::vector<size_t>> Continuations;
};

} // namespace ptx

#endif // PTX_SARIFPRINTER_H
