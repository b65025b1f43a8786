//===- Diagnostic.h - Errors and warnings -----------------------*- C++ -*-===//
//
// Diagnostics as data, and the engine that counts them and hands them to a
// consumer. Ranges point into the parsed buffer and exclude their end.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_DIAGNOSTIC_H
#define PTX_DIAGNOSTIC_H

#include "ptx/DiagnosticKinds.h"
#include "ptx/Wording.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/SMLoc.h"
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ptx {

/// Text that should replace a range, which is empty for an insertion.
struct FixIt {
  llvm::SMRange Range;
  std::string Text;
};

/// A place in a source from which the PTX was generated.
struct SourceOrigin {
  /// What names the place: `#line` or a marker of cpp, the `.loc` in force, or
  /// one step of its chain of `inlined_at`.
  enum OriginKind : uint8_t { LineMarker, Loc, InlinedAt };

  OriginKind Kind = Loc;
  /// As the PTX names it, so possibly relative or unprintable. Never empty.
  std::string File;
  /// Counted from 1. The column is 0 if it is not known.
  uint32_t Line = 0, Column = 0;

  /// "line-marker", "loc" or "inlined-at".
  llvm::StringRef getKindName() const;
  /// The words for a note that is shown at this place.
  llvm::StringRef getLabel() const;
  /// "FILE:LINE:COLUMN" or "FILE:LINE", made printable.
  std::string str() const;
};

struct DiagnosticNote {
  /// Invalid if the note has no place of its own in the PTX.
  llvm::SMRange Range;
  std::string Message;
  /// Set if the note leads to another source. Message names that place too, so
  /// a consumer that goes there shows SourceOrigin::getLabel instead.
  std::optional<SourceOrigin> Origin = std::nullopt;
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
  /// ptxas is silent here, although it warns of others of this kind.
  bool IsExtra = false;

  /// Leaves the severity as it is.
  void setKind(diag::Kind K) { Kind = diag::getName(K); }
  bool is(diag::Kind K) const { return Kind == diag::getName(K); }
};

class DiagnosticConsumer {
public:
  virtual ~DiagnosticConsumer();
  virtual void handleDiagnostic(const Diagnostic &D) = 0;
};

/// For a parse whose faults are reported elsewhere, or do not matter.
class IgnoringConsumer final : public DiagnosticConsumer {
public:
  void handleDiagnostic(const Diagnostic &) override {}
};

/// What is reported. No option turns an error off, or makes it a warning.
struct DiagnosticOptions {
  /// What becomes of the warnings of one kind.
  struct WarningOptions {
    bool Ignore = false;
    /// If set, overrides WarningsAsErrors.
    std::optional<bool> AsError;
    /// Turns on a kind that is looked for only on request.
    bool IsRequested = false;
  };

  /// Parsing stops after this many errors; 0 for no limit.
  unsigned ErrorLimit = 0;
  /// Drops every warning, even one that would have become an error.
  bool IgnoreWarnings = false;
  bool WarningsAsErrors = false;
  /// Indexed by diag::Kind.
  std::array<WarningOptions, diag::NumKinds> Warnings = {};
  /// Has IgnoreWarnings and WarningsAsErrors act as they do in ptxas: the first
  /// spares its info lines, and the second concerns only its warnings. Also
  /// drops those with IsExtra.
  bool FollowPtxas = false;

  /// Does what -W\p Option does in ptx-as: KIND, no-KIND, error=KIND,
  /// no-error=KIND, error or no-error. Fails, and changes nothing, if there is
  /// no such kind or if an error would have to become less than one.
  llvm::Error applyWarningOption(llvm::StringRef Option);

  /// The severity with which \p D is reported, unless it is dropped.
  std::optional<Severity> getSeverity(const Diagnostic &D) const;
};

class DiagnosticEngine;
class RepeatFilter;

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

  /// Sets Diagnostic::IsExtra.
  DiagnosticBuilder &extra(bool IsExtra) {
    D.IsExtra = IsExtra;
    return *this;
  }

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
                            const DiagnosticOptions &Options = {})
      : Consumer(Consumer), Options(Options) {}

  /// Reports with the severity that the kind's record gives. Being cold,
  /// these move the code that words a message out of the way of valid input.
  [[gnu::cold]] DiagnosticBuilder report(diag::Kind Kind, llvm::SMRange Range,
                                         const llvm::Twine &Message);
  /// For the places that choose the severity. The kind's record says when.
  [[gnu::cold]] DiagnosticBuilder report(Severity Level, diag::Kind Kind,
                                         llvm::SMRange Range,
                                         const llvm::Twine &Message);

  /// These two are for kinds of the caller's own.
  DiagnosticBuilder error(llvm::StringLiteral Kind, llvm::SMRange Range,
                          const llvm::Twine &Message) {
    return {*this, Severity::Error, Kind, Range, Message};
  }
  DiagnosticBuilder warning(llvm::StringLiteral Kind, llvm::SMRange Range,
                            const llvm::Twine &Message) {
    return {*this, Severity::Warning, Kind, Range, Message};
  }
  void report(Diagnostic D);

  /// Until the next call, diagnostics are only appended to \p List, unless that
  /// is null. Returns the list of the call before.
  std::vector<Diagnostic> *hold(std::vector<Diagnostic> *List) {
    return std::exchange(Held, List);
  }

  void setAnnotator(Annotator *A) { TheAnnotator = A; }

  /// This counts an error that a parser found twice, and reported once, as two.
  unsigned getNumErrors() const { return NumErrors; }
  unsigned getNumWarnings() const { return NumWarnings; }
  bool reachedErrorLimit() const {
    return Options.ErrorLimit && NumErrors - NumRepeats >= Options.ErrorLimit;
  }

private:
  friend class RepeatFilter;

  DiagnosticConsumer &Consumer;
  DiagnosticOptions Options;
  Annotator *TheAnnotator = nullptr;
  RepeatFilter *Filter = nullptr;
  std::vector<Diagnostic> *Held = nullptr;
  unsigned NumErrors = 0;
  unsigned NumWarnings = 0;
  /// The errors that the filter kept back.
  unsigned NumRepeats = 0;
};

/// The range that \p Text, a part of the parsed buffer, covers.
inline llvm::SMRange rangeOf(llvm::StringRef Text) {
  return {llvm::SMLoc::getFromPointer(Text.begin()),
          llvm::SMLoc::getFromPointer(Text.end())};
}

} // namespace ptx

#endif // PTX_DIAGNOSTIC_H
