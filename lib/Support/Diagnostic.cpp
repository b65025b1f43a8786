//===- Diagnostic.cpp - Errors and warnings -------------------------------===//
//
// Builds diagnostics, counts them and passes them on.
//
//===----------------------------------------------------------------------===//

#include "ptx/Diagnostic.h"
#include "RepeatFilter.h"
#include <cassert>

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

DiagnosticBuilder DiagnosticEngine::report(diag::Kind Kind, SMRange Range,
                                           const Twine &Message) {
  return report(diag::getDefaultSeverity(Kind), Kind, Range, Message);
}

DiagnosticBuilder DiagnosticEngine::report(Severity Level, diag::Kind Kind,
                                           SMRange Range,
                                           const Twine &Message) {
  assert((Level == diag::getDefaultSeverity(Kind) ||
          !diag::getKinds()[Kind].Exception.empty()) &&
         "the kind's record does not allow this severity");
  return {*this, Level, diag::getName(Kind), Range, Message};
}

void DiagnosticEngine::report(Diagnostic D) {
  if (Held)
    return Held->push_back(std::move(D));
  if (reachedErrorLimit())
    return;
  std::optional<Severity> Level = Options.getSeverity(D);
  if (!Level)
    return;
  D.Level = *Level;
  ++(D.Level == Severity::Error ? NumErrors : NumWarnings);
  if (D.Level == Severity::Error && Filter && Filter->isRepeat(D)) {
    ++NumRepeats;
    return;
  }
  if (TheAnnotator)
    TheAnnotator->annotate(D);
  Consumer.handleDiagnostic(D);
}
