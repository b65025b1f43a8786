//===- Diagnostics.h - Diagnostics for Python -------------------*- C++ -*-===//
//
// Turns stored diagnostics into ptx_as.Diagnostic, each with the text that
// ptx-as would print for it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PYTHON_DIAGNOSTICS_H
#define PTX_LIB_PYTHON_DIAGNOSTICS_H

#include "Runtime.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/StoredDiagnostic.h"
#include "llvm/Support/raw_ostream.h"
#include <functional>
#include <map>

namespace ptx::python {

/// Needs the GIL.
class DiagnosticConverter {
public:
  /// \p Name is that of source 0. \p GetText gives a SourceSpan::Source's text.
  DiagnosticConverter(std::string Name,
                      std::function<llvm::StringRef(unsigned)> GetText)
      : Name(std::move(Name)), GetText(std::move(GetText)) {}

  /// A ptx_as.Span, or None.
  py::object convert(const SourceSpan &Span) const;
  /// With \p ShowKinds, each is rendered as by ptx-lint.
  py::list convert(llvm::ArrayRef<StoredDiagnostic> List,
                   bool ShowKinds = false);
  /// Raises ptx_as.Error.
  [[noreturn]] void raiseError(llvm::ArrayRef<StoredDiagnostic> List);

private:
  std::string getName(unsigned Source) const;
  llvm::SMRange getRange(const SourceSpan &Span) const;
  TextDiagnosticPrinter &getPrinter(unsigned Source);
  std::string render(const StoredDiagnostic &D, bool ShowKind);

  std::string Name;
  std::function<llvm::StringRef(unsigned)> GetText;
  std::string Rendered;
  llvm::raw_string_ostream OS{Rendered};
  /// They are kept, since each has an index of its source's lines.
  std::map<unsigned, TextDiagnosticPrinter> Printers;
};

/// A ptx_as.Origin.
py::object convert(const SourceOrigin &Origin);

} // namespace ptx::python

#endif // PTX_LIB_PYTHON_DIAGNOSTICS_H
