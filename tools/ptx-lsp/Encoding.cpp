//===- Encoding.cpp - Diagnostics and places as JSON ----------------------===//
//
// A diagnostic's kind is its code, and its notes are its related information.
//
//===----------------------------------------------------------------------===//

#include "Encoding.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace ptx {

std::optional<std::string> getURI(const Document &Doc,
                                  const SourceOrigin &Origin) {
  SmallString<256> Path(Origin.File);
  if (sys::path::is_relative(Path)) {
    std::optional<lsp::URIForFile> Own =
        expectedToOptional(lsp::URIForFile::fromURI(Doc.URI));
    if (!Own)
      return std::nullopt;
    Path = sys::path::parent_path(Own->file());
    sys::path::append(Path, Origin.File);
  }
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  if (auto URI = expectedToOptional(lsp::URIForFile::fromFile(Path)))
    return URI->uri().str();
  return std::nullopt;
}

json::Value encodeLocation(const Document &Doc, StringRef Part) {
  return json::Object{{"uri", Doc.URI}, {"range", Doc.Text.getRange(Part)}};
}

std::optional<json::Value> encodeLocation(const Document &Doc,
                                          const SourceOrigin &Origin) {
  std::optional<std::string> URI = getURI(Doc, Origin);
  if (!URI)
    return std::nullopt;
  auto FromZero = [](uint32_t N) {
    return int(std::clamp<uint32_t>(N, 1, INT32_MAX) - 1);
  };
  lsp::Position Start(FromZero(Origin.Line), FromZero(Origin.Column));
  return json::Object{{"uri", std::move(*URI)}, {"range", lsp::Range(Start)}};
}

StringRef getPlace(const Document &Doc, const Diagnostic &D) {
  return D.Range.isValid() ? editor::textOf(D.Range)
                           : Doc.Text.getText().take_front(0);
}

static json::Value encodeNote(const Document &Doc, const Diagnostic &D,
                              const DiagnosticNote &Note) {
  if (Note.Origin)
    if (std::optional<json::Value> Place = encodeLocation(Doc, *Note.Origin))
      return json::Object{{"location", std::move(*Place)},
                          {"message", Note.Origin->getLabel()}};
  StringRef Part =
      Note.Range.isValid() ? editor::textOf(Note.Range) : getPlace(Doc, D);
  return json::Object{{"location", encodeLocation(Doc, Part)},
                      {"message", json::fixUTF8(Note.Message)}};
}

json::Value encodeDiagnostic(const Document &Doc, const Diagnostic &D) {
  std::optional<diag::Kind> Kind = diag::findKind(D.Kind);
  bool IsLint = Kind && diag::getKinds()[*Kind].IsLintCheck;
  json::Object Result{{"range", Doc.Text.getRange(getPlace(Doc, D))},
                      {"severity", int(D.Level == Severity::Error
                                           ? lsp::DiagnosticSeverity::Error
                                           : lsp::DiagnosticSeverity::Warning)},
                      {"code", D.Kind},
                      {"source", IsLint ? "ptx-lint" : "ptx-as"},
                      {"message", json::fixUTF8(D.Message)}};
  json::Array Notes;
  for (const DiagnosticNote &Note : D.Notes)
    Notes.push_back(encodeNote(Doc, D, Note));
  if (!Notes.empty())
    Result["relatedInformation"] = std::move(Notes);
  return Result;
}

} // namespace ptx
