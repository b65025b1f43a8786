//===- Diagnostics.cpp - Diagnostics for Python ---------------------------===//
//
// A diagnostic of an edit can have a note in the original text, so each part is
// printed by the printer of its own source.
//
//===----------------------------------------------------------------------===//

#include "Diagnostics.h"

using namespace llvm;

namespace ptx::python {

std::string DiagnosticConverter::getName(unsigned Source) const {
  return Source ? ("<edit " + Twine(Source) + ">").str() : Name;
}

SMRange DiagnosticConverter::getRange(const SourceSpan &Span) const {
  if (!Span)
    return {};
  return rangeOf(
      GetText(Span.Source).slice(Span.Start.Offset, Span.End.Offset));
}

TextDiagnosticPrinter &DiagnosticConverter::getPrinter(unsigned Source) {
  auto [It, IsNew] = Printers.try_emplace(Source, OS);
  if (IsNew)
    It->second.setSource({GetText(Source), getName(Source)});
  return It->second;
}

std::string DiagnosticConverter::render(const StoredDiagnostic &D,
                                        bool ShowKind) {
  Diagnostic Main{D.Level, D.Kind, getRange(D.Span), D.Message, {}, {}};
  for (const StoredDiagnostic::Item &Fix : D.FixIts)
    Main.FixIts.push_back({getRange(Fix.Span), Fix.Text});
  Rendered.clear();
  TextDiagnosticPrinter &Printer = getPrinter(D.Span.Source);
  Printer.setShowKinds(ShowKind);
  Printer.handleDiagnostic(Main);
  for (const StoredDiagnostic::Item &Note : D.Notes)
    getPrinter((Note.Span ? Note.Span : D.Span).Source)
        .printNote({getRange(Note.Span), Note.Text, Note.Origin});
  return StringRef(Rendered).drop_back().str();
}

py::object convert(const SourceOrigin &Origin) {
  return getDataClass("Origin")(toStr(Origin.File), Origin.Line, Origin.Column);
}

py::object DiagnosticConverter::convert(const SourceSpan &Span) const {
  if (!Span)
    return py::none();
  return getDataClass("Span")(toStr(getName(Span.Source)), Span.Start.Line,
                              Span.Start.Column, Span.End.Line, Span.End.Column,
                              Span.Start.Offset, Span.End.Offset);
}

py::list DiagnosticConverter::convert(ArrayRef<StoredDiagnostic> List,
                                      bool ShowKinds) {
  auto ConvertNote = [&](const StoredDiagnostic::Item &Note) {
    return getDataClass("Note")(toStr(Note.Text), convert(Note.Span),
                                Note.Origin ? python::convert(*Note.Origin)
                                            : py::none());
  };
  auto ConvertFix = [&](const StoredDiagnostic::Item &Fix) {
    return getDataClass("FixIt")(convert(Fix.Span), toStr(Fix.Text));
  };
  return toList(List, [&](const StoredDiagnostic &D) {
    return getDataClass("Diagnostic")(
        D.Level == Severity::Error ? "error" : "warning", toStr(D.Kind),
        toStr(D.Message), convert(D.Span), toTuple(D.Notes, ConvertNote),
        toTuple(D.FixIts, ConvertFix), toStr(render(D, ShowKinds)));
  });
}

void DiagnosticConverter::raiseError(ArrayRef<StoredDiagnostic> List) {
  raise(getDataClass("Error")(convert(List)));
}

} // namespace ptx::python
