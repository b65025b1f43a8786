//===- SARIFPrinter.cpp - Diagnostics for code scanning -------------------===//
//
// Streams the results, each on a line of its own, and ends with the rules that
// they refer to. Section numbers are those of the standard.
//
//===----------------------------------------------------------------------===//

#include "ptx/SARIFPrinter.h"
#include "JSONText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

using namespace llvm;
using namespace ptx;

/// A relative path stays a relative reference.
static std::string makeURI(StringRef Path) {
  std::string URI = Path.starts_with("/") ? "file://" : "";
  for (char C : Path) {
    if (isAlnum(C) || StringRef("/-._~").contains(C))
      URI += C;
    else
      URI += "%" + toHex(StringRef(&C, 1));
  }
  return URI;
}

/// Doubles each brace, since a single one marks a placeholder (3.11.5).
static json::Object makeMessage(StringRef Text) {
  std::string Escaped;
  for (char C : Text)
    Escaped.append(C == '{' || C == '}' ? 2 : 1, C);
  return json::Object{
      {"text", json::isUTF8(Escaped) ? Escaped : json::fixUTF8(Escaped)}};
}

/// A byte that is not part of valid UTF-8 counts as a character.
static std::vector<size_t> findContinuations(StringRef Text) {
  std::vector<size_t> Offsets;
  const UTF8 *Bytes = Text.bytes_begin();
  for (size_t I = 0; I != Text.size(); ++I)
    if (!isASCII(Text[I]) && isLegalUTF8Sequence(Bytes + I, Text.bytes_end()))
      for (unsigned Left = getNumBytesForUTF8(Bytes[I]); Left != 1; --Left)
        Offsets.push_back(++I);
  return Offsets;
}

SARIFDiagnosticPrinter::SARIFDiagnosticPrinter(raw_ostream &OS,
                                               StringRef ToolName,
                                               StringRef ToolVersion)
    : DiagnosticPrinter(OS), ToolName(ToolName), ToolVersion(ToolVersion) {
  OS << R"({"version":"2.1.0","$schema":"https://docs.oasis-open.org/sarif/)"
        R"(sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",)"
        R"("runs":[{"columnKind":"unicodeCodePoints","results":[)";
}

SARIFDiagnosticPrinter::~SARIFDiagnosticPrinter() {
  json::Array Descriptors;
  for (StringRef Name : Rules) {
    json::Object Rule{{"id", toJSONText(Name)}};
    if (std::optional<diag::Kind> Kind = diag::findKind(Name)) {
      const diag::KindInfo &Info = diag::getKinds()[*Kind];
      Rule["shortDescription"] = makeMessage(Info.Summary);
      Rule["defaultConfiguration"] =
          json::Object{{"level", getName(Info.Level)},
                       {"enabled", !Info.IsLintCheck || Info.IsDefaultCheck}};
      Rule["properties"] = json::Object{{"tags", json::Array{Info.Group}}};
    }
    Descriptors.push_back(std::move(Rule));
  }
  json::Object Driver{{"name", toJSONText(ToolName)},
                      {"version", toJSONText(ToolVersion)},
                      {"rules", std::move(Descriptors)}};
  json::Object Invocation{
      {"executionSuccessful", IsSuccessful},
      {"toolExecutionNotifications", std::move(Notifications)}};
  OS << "],\n"
     << R"("tool":{"driver":)" << json::Value(std::move(Driver)) << "},\n"
     << R"("invocations":[)" << json::Value(std::move(Invocation)) << "]}]}\n";
}

void SARIFDiagnosticPrinter::startSource(StringRef Source) {
  Text = Source;
  URI = makeURI(FileName);
  Continuations.reset();
}

bool SARIFDiagnosticPrinter::isInSource(SMRange Range) const {
  return Lines.contains(Range.Start) && Lines.contains(Range.End);
}

size_t SARIFDiagnosticPrinter::getCodePointColumn(SourcePosition Position) {
  if (!Continuations)
    Continuations = findContinuations(Text);
  size_t LineStart = Position.Offset - (Position.Column - 1);
  return Position.Column - (lower_bound(*Continuations, Position.Offset) -
                            lower_bound(*Continuations, LineStart));
}

json::Object SARIFDiagnosticPrinter::makeRegion(SMRange Range) {
  SourcePosition Start = Lines.getPosition(Range.Start);
  SourcePosition End = Lines.getPosition(Range.End);
  return json::Object{{"startLine", Start.Line},
                      {"startColumn", getCodePointColumn(Start)},
                      {"endLine", End.Line},
                      {"endColumn", getCodePointColumn(End)}};
}

json::Object SARIFDiagnosticPrinter::makeLocation(SMRange Range) {
  json::Object Place{{"artifactLocation", json::Object{{"uri", URI}}}};
  if (isInSource(Range))
    Place["region"] = makeRegion(Range);
  return json::Object{{"physicalLocation", std::move(Place)}};
}

/// The other source is not at hand, so its column stays as it was given.
static json::Object makeOriginLocation(const SourceOrigin &Origin) {
  json::Object Region{{"startLine", Origin.Line}};
  if (Origin.Column)
    Region["startColumn"] = Origin.Column;
  json::Object Place{
      {"artifactLocation", json::Object{{"uri", makeURI(Origin.File)}}},
      {"region", std::move(Region)}};
  return json::Object{{"physicalLocation", std::move(Place)}};
}

json::Array SARIFDiagnosticPrinter::makeNotes(ArrayRef<DiagnosticNote> Notes) {
  json::Array Locations;
  for (const DiagnosticNote &Note : Notes) {
    json::Object Location = Note.Origin ? makeOriginLocation(*Note.Origin)
                                        : makeLocation(Note.Range);
    // Without it, two equal notes would be the same location twice (3.27.22).
    Location["id"] = Locations.size();
    Location["message"] = makeMessage(Note.Origin ? Note.Origin->getLabel()
                                                  : StringRef(Note.Message));
    Locations.push_back(std::move(Location));
  }
  return Locations;
}

/// The fix-its of a diagnostic apply together, so they are one fix.
json::Array SARIFDiagnosticPrinter::makeFixes(ArrayRef<FixIt> FixIts) {
  json::Array Replacements;
  for (const FixIt &Fix : FixIts) {
    if (!isInSource(Fix.Range))
      return {};
    Replacements.push_back(json::Object{
        {"deletedRegion", makeRegion(Fix.Range)},
        {"insertedContent", json::Object{{"text", toJSONText(Fix.Text)}}}});
  }
  if (Replacements.empty())
    return {};
  json::Object Change{{"artifactLocation", json::Object{{"uri", URI}}},
                      {"replacements", std::move(Replacements)}};
  return json::Array{
      json::Object{{"artifactChanges", json::Array{std::move(Change)}}}};
}

size_t SARIFDiagnosticPrinter::getRuleIndex(StringRef Kind) {
  size_t Index = find(Rules, Kind) - Rules.begin();
  if (Index == Rules.size())
    Rules.emplace_back(Kind);
  return Index;
}

void SARIFDiagnosticPrinter::handleDiagnostic(const Diagnostic &D) {
  OS << (Rules.empty() ? "\n" : ",\n");
  json::Object Result{{"ruleId", toJSONText(D.Kind)},
                      {"ruleIndex", getRuleIndex(D.Kind)},
                      {"level", getName(D.Level)},
                      {"message", makeMessage(D.Message)}};
  if (!D.is(diag::CommandLine))
    Result["locations"] = json::Array{makeLocation(D.Range)};
  if (!D.Notes.empty())
    Result["relatedLocations"] = makeNotes(D.Notes);
  if (json::Array Fixes = makeFixes(D.FixIts); !Fixes.empty())
    Result["fixes"] = std::move(Fixes);
  OS << json::Value(std::move(Result));
  if (D.is(diag::CommandLine) || D.is(diag::UnreadableInput) ||
      D.is(diag::UnwritableOutput))
    IsSuccessful = false;
}

void SARIFDiagnosticPrinter::handleErrorLimit(unsigned Limit) {
  Notifications.push_back(json::Object{
      {"level", "warning"},
      {"message", makeMessage("stopped at the limit of " + utostr(Limit) +
                              (Limit == 1 ? " error" : " errors"))},
      {"locations", json::Array{makeLocation({})}}});
}
