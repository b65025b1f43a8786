//===- StoredDiagnostic.cpp - Diagnostics that outlive a parse ------------===//
//
// Turns the pointers of a diagnostic into lines and columns.
//
//===----------------------------------------------------------------------===//

#include "ptx/StoredDiagnostic.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

void SourceList::add(StringRef Text) {
  Sources.emplace(Text.begin(),
                  Source{unsigned(Texts.size()), LineTable(Text)});
  Texts.push_back(Text);
}

SourceSpan SourceList::locate(SMRange Range) const {
  auto It = Sources.lower_bound(Range.Start.getPointer());
  if (It == Sources.end())
    return {};
  const LineTable &Lines = It->second.Lines;
  if (!Lines.contains(Range.Start) || !Lines.contains(Range.End))
    return {};
  // The first look-up builds the table.
  std::lock_guard<std::mutex> Guard(Lock);
  return {It->second.Number, Lines.getPosition(Range.Start),
          Lines.getPosition(Range.End)};
}

raw_ostream &ptx::operator<<(raw_ostream &OS, const StoredDiagnostic &D) {
  if (D.Span)
    OS << D.Span.Start.Line << ':' << D.Span.Start.Column << ": ";
  return OS << (D.Level == Severity::Error ? "error: " : "warning: ")
            << makePrintable(D.Message);
}

void DiagnosticCollector::handleDiagnostic(const Diagnostic &D) {
  StoredDiagnostic &Stored = List.emplace_back();
  Stored.Level = D.Level;
  Stored.Kind = D.Kind.str();
  Stored.Span = Sources.locate(D.Range);
  Stored.Message = D.Message;
  for (const DiagnosticNote &Note : D.Notes)
    Stored.Notes.push_back(
        {Sources.locate(Note.Range), Note.Message, Note.Origin});
  for (const FixIt &Fix : D.FixIts)
    Stored.FixIts.push_back({Sources.locate(Fix.Range), Fix.Text});
}
