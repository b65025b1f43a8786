//===- Diagnostic.cpp - Errors and warnings -------------------------------===//
//
// Applies the diagnostic options and passes diagnostics on.
//
//===----------------------------------------------------------------------===//

#include "ptx/Diagnostic.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

DiagnosticConsumer::~DiagnosticConsumer() = default;
DiagnosticEngine::Annotator::~Annotator() = default;

DiagnosticBuilder::DiagnosticBuilder(DiagnosticEngine &Engine, Severity Level,
                                     StringRef Kind, SMRange Range,
                                     const Twine &Message)
    : Engine(Engine), D{Level, Kind, Range, Message.str(), {}, {}} {}

DiagnosticBuilder::~DiagnosticBuilder() { Engine.report(std::move(D)); }

DiagnosticBuilder &DiagnosticBuilder::note(SMRange Range,
                                           const Twine &Message) {
  D.Notes.push_back({Range, Message.str()});
  return *this;
}

DiagnosticBuilder &DiagnosticBuilder::fixIt(SMRange Range, const Twine &Text) {
  D.FixIts.push_back({Range, Text.str()});
  return *this;
}

void DiagnosticEngine::report(Diagnostic D) {
  if (reachedErrorLimit())
    return;
  if (D.Level == Severity::Warning) {
    if (Options.IgnoreWarnings)
      return;
    if (Options.WarningsAsErrors)
      D.Level = Severity::Error;
  }
  ++(D.Level == Severity::Error ? NumErrors : NumWarnings);
  if (TheAnnotator)
    TheAnnotator->annotate(D);
  Consumer.handleDiagnostic(D);
}

std::string ptx::quote(StringRef Text) {
  constexpr size_t MaxLength = 128;
  std::string Result = "'";
  for (char C : Text.take_front(MaxLength)) {
    if (isSpace(C)) {
      if (Result.back() != ' ')
        Result += ' ';
    } else if (isPrint(C)) {
      Result += C;
    } else {
      Result += "\\x" + toHex(StringRef(&C, 1));
    }
  }
  return Result + (Text.size() > MaxLength ? "...'" : "'");
}
