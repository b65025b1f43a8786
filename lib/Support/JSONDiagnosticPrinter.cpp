//===- JSONDiagnosticPrinter.cpp - Diagnostics for programs ---------------===//
//
// Streams diagnostics as a JSON document, each on a line of its own.
//
//===----------------------------------------------------------------------===//

#include "JSONText.h"
#include "ptx/DiagnosticPrinter.h"

using namespace llvm;
using namespace ptx;

static void writeRange(json::OStream &JSON, const LineTable &Lines,
                       SMRange Range) {
  if (!Lines.contains(Range.Start) || !Lines.contains(Range.End)) {
    JSON.attribute("range", nullptr);
    return;
  }
  JSON.attributeObject("range", [&] {
    writePosition(JSON, "start", Lines.getPosition(Range.Start));
    writePosition(JSON, "end", Lines.getPosition(Range.End));
  });
}

static void writeOrigin(json::OStream &JSON, const SourceOrigin &Origin) {
  JSON.attributeObject("origin", [&] {
    JSON.attribute("kind", Origin.getKindName());
    JSON.attribute("file", toJSONText(Origin.File));
    JSON.attribute("line", Origin.Line);
    JSON.attribute("column", Origin.Column);
  });
}

JSONDiagnosticPrinter::JSONDiagnosticPrinter(raw_ostream &OS)
    : DiagnosticPrinter(OS) {
  OS << R"({"version":)" << FormatVersion << R"(,"diagnostics":[)";
}

JSONDiagnosticPrinter::~JSONDiagnosticPrinter() {
  OS << (IsEmpty ? "" : "\n") << R"(],"truncated":)";
  json::OStream JSON(OS);
  JSON.array([&] {
    for (const std::string &Name : TruncatedFiles)
      JSON.value(toJSONText(Name));
  });
  OS << "}\n";
}

void JSONDiagnosticPrinter::handleDiagnostic(const Diagnostic &D) {
  OS << (IsEmpty ? "\n" : ",\n");
  IsEmpty = false;
  json::OStream JSON(OS);
  auto WritePlaced = [&](StringRef Key, StringRef Text, SMRange Range) {
    JSON.attribute(Key, toJSONText(Text));
    writeRange(JSON, Lines, Range);
  };
  JSON.object([&] {
    JSON.attribute("file", toJSONText(FileName));
    JSON.attribute("severity", getName(D.Level));
    JSON.attribute("kind", D.Kind);
    WritePlaced("message", D.Message, D.Range);
    JSON.attributeArray("notes", [&] {
      for (const DiagnosticNote &Note : D.Notes)
        JSON.object([&] {
          WritePlaced("message", Note.Message, Note.Range);
          if (Note.Origin)
            writeOrigin(JSON, *Note.Origin);
        });
    });
    JSON.attributeArray("fixits", [&] {
      for (const FixIt &Fix : D.FixIts)
        JSON.object([&] { WritePlaced("text", Fix.Text, Fix.Range); });
    });
  });
}

void JSONDiagnosticPrinter::handleErrorLimit(unsigned Limit) {
  TruncatedFiles.push_back(FileName);
}
