//===- Diagnostic.h - Errors and warnings -----------------------*- C++ -*-===//
//
// Diagnostics as data, and the engine that counts them and hands them to a
// consumer. Ranges point into the parsed buffer and exclude their end.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DIAGNOSTIC_H
#define PTX_DIAGNOSTIC_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/SMLoc.h"
#include <string>
#include <vector>

namespace ptx {

enum class Severity : unsigned char { Warning, Error };

/// Text that should replace a range, which is empty for an insertion.
struct FixIt {
  llvm::SMRange Range;
  std::string Text;
};

struct DiagnosticNote {
  /// Invalid if the note has no place of its own.
  llvm::SMRange Range;
  std::string Message;
};

struct Diagnostic {
  Severity Level = Severity::Error;
  /// The stable name of the kind of problem: "undeclared-name".
  llvm::StringRef Kind;
  /// Invalid if the problem is with the input as a whole.
  llvm::SMRange Range;
  std::string Message;
  std::vector<DiagnosticNote> Notes;
  std::vector<FixIt> FixIts;
};

class DiagnosticConsumer {
public:
  virtual ~DiagnosticConsumer();
  virtual void handleDiagnostic(const Diagnostic &D) = 0;
};

struct DiagnosticOptions {
  /// Parsing stops after this many errors; 0 for no limit.
  unsigned ErrorLimit = 0;
  bool IgnoreWarnings = false;
  bool WarningsAsErrors = false;
};

class DiagnosticEngine;

/// Collects one diagnostic, and reports it when it goes out of scope.
class DiagnosticBuilder {
public:
  DiagnosticBuilder(DiagnosticEngine &Engine, Severity Level,
                    llvm::StringRef Kind, llvm::SMRange Range,
                    const llvm::Twine &Message);
  DiagnosticBuilder(const DiagnosticBuilder &) = delete;
  DiagnosticBuilder &operator=(const DiagnosticBuilder &) = delete;
  ~DiagnosticBuilder();

  DiagnosticBuilder &note(llvm::SMRange Range, const llvm::Twine &Message);
  DiagnosticBuilder &fixIt(llvm::SMRange Range, const llvm::Twine &Text);

  /// True for an error, so that a parsing function can return the builder.
  operator bool() const { return D.Level == Severity::Error; }

private:
  DiagnosticEngine &Engine;
  Diagnostic D;
};

class DiagnosticEngine {
public:
  /// Lets the parser add what it knows to each diagnostic.
  class Annotator {
  public:
    virtual ~Annotator();
    virtual void annotate(Diagnostic &D) = 0;
  };

  explicit DiagnosticEngine(DiagnosticConsumer &Consumer,
                            DiagnosticOptions Options = {})
      : Consumer(Consumer), Options(Options) {}

  DiagnosticBuilder error(llvm::StringLiteral Kind, llvm::SMRange Range,
                          const llvm::Twine &Message) {
    return {*this, Severity::Error, Kind, Range, Message};
  }
  DiagnosticBuilder warning(llvm::StringLiteral Kind, llvm::SMRange Range,
                            const llvm::Twine &Message) {
    return {*this, Severity::Warning, Kind, Range, Message};
  }
  void report(Diagnostic D);

  void setAnnotator(Annotator *A) { TheAnnotator = A; }

  unsigned getNumErrors() const { return NumErrors; }
  unsigned getNumWarnings() const { return NumWarnings; }
  bool reachedErrorLimit() const {
    return Options.ErrorLimit && NumErrors >= Options.ErrorLimit;
  }

private:
  DiagnosticConsumer &Consumer;
  DiagnosticOptions Options;
  Annotator *TheAnnotator = nullptr;
  unsigned NumErrors = 0;
  unsigned NumWarnings = 0;
};

/// The range that \p Text, a part of the parsed buffer, covers.
inline llvm::SMRange rangeOf(llvm::StringRef Text) {
  return {llvm::SMLoc::getFromPointer(Text.begin()),
          llvm::SMLoc::getFromPointer(Text.end())};
}

/// \p Text in quotes for a message: shortened if it is long, with white space
/// folded and unprintable bytes escaped.
std::string quote(llvm::StringRef Text);

} // namespace ptx

#endif // PTX_DIAGNOSTIC_H
