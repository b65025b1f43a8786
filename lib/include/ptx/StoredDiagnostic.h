//===- StoredDiagnostic.h - Diagnostics that outlive a parse ----*- C++ -*-===//
//
// A Diagnostic points into the parsed text. These have lines and columns
// instead, and own their strings.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_STOREDDIAGNOSTIC_H
#define PTX_STOREDDIAGNOSTIC_H

#include "ptx/Diagnostic.h"
#include "ptx/LineTable.h"
#include <map>
#include <mutex>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

/// A range of text, without its end. False if it is nowhere.
struct SourceSpan {
  /// 0 for the text that was parsed, and N for the Nth text of a module's
  /// edits.
  unsigned Source = 0;
  SourcePosition Start, End;

  explicit operator bool() const { return Start.Line; }
};

/// Finds lines and columns in several texts. Threads may call locate at once.
class SourceList {
public:
  /// \p Text must outlive the list. Sources are numbered from 0.
  void add(llvm::StringRef Text);
  SourceSpan locate(llvm::SMRange Range) const;
  llvm::StringRef getText(unsigned Number) const { return Texts[Number]; }

private:
  struct Source {
    unsigned Number;
    LineTable Lines;
  };
  /// By the address of their start, the highest first.
  std::map<const char *, Source, std::greater<>> Sources;
  std::vector<llvm::StringRef> Texts;
  mutable std::mutex Lock;
};

struct StoredDiagnostic {
  /// A note's message, or the text that should replace the span.
  struct Item {
    SourceSpan Span;
    std::string Text;
    /// DiagnosticNote::Origin.
    std::optional<SourceOrigin> Origin = std::nullopt;
  };

  Severity Level = Severity::Error;
  /// The stable name of the kind of problem: "undeclared-name".
  std::string Kind;
  SourceSpan Span;
  std::string Message;
  std::vector<Item> Notes;
  std::vector<Item> FixIts;

  bool is(diag::Kind K) const { return Kind == diag::getName(K); }
};

/// Prints "LINE:COLUMN: error: MESSAGE", with no newline.
llvm::raw_ostream &operator<<(llvm::raw_ostream &OS, const StoredDiagnostic &D);

/// Appends each diagnostic to a list.
class DiagnosticCollector final : public DiagnosticConsumer {
public:
  DiagnosticCollector(const SourceList &Sources,
                      std::vector<StoredDiagnostic> &List)
      : Sources(Sources), List(List) {}

  void handleDiagnostic(const Diagnostic &D) override;

private:
  const SourceList &Sources;
  std::vector<StoredDiagnostic> &List;
};

} // namespace ptx

#endif // PTX_STOREDDIAGNOSTIC_H
