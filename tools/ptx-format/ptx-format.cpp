//===- ptx-format.cpp - Lays out PTX --------------------------------------===//
//
// The command line of ptx-format, which docs/ptx-format.md describes.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "InitTool.h"
#include "Reporting.h"
#include "StyleOptions.h"
#include "ptx/Format.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace ptx;

static cl::OptionCategory Category("ptx-format Options");

static cl::list<std::string> InputPaths(cl::Positional, cl::desc("[FILE|-]..."),
                                        cl::cat(Category));

static cl::opt<bool>
    InPlace("i", cl::desc("Replace the files instead of printing them"),
            cl::cat(Category));

static cl::opt<bool>
    DryRun("dry-run",
           cl::desc("Write nothing, and warn of each place that would change"),
           cl::cat(Category));
static cl::alias DryRunAlias("n", cl::desc("Alias for --dry-run"),
                             cl::aliasopt(DryRun), cl::NotHidden,
                             cl::cat(Category));

static cl::opt<bool>
    WarningsAsErrors("Werror",
                     cl::desc("Make the warnings of --dry-run errors"),
                     cl::cat(Category));

static cl::opt<unsigned> PlaceLimit(
    "error-limit",
    cl::desc("Show at most this many places in a file (default 20; 0 for all)"),
    cl::value_desc("N"), cl::init(20), cl::cat(Category));

static StyleOptions Layout(Category);

static cl::opt<unsigned>
    Threads("j", cl::Prefix,
            cl::desc("Use this many threads (default: one per core)"),
            cl::value_desc("N"), cl::cat(Category));

static Reporting Reporter("ptx-format", Category);

/// What is wrong with the white space \p Old, in whose place \p New belongs.
static std::string describe(StringRef Old, StringRef New) {
  if (New.empty())
    return Old.contains('\n') ? "unexpected line break"
                              : "unexpected white space";
  if (New.back() != ' ')
    return "expected a line break";
  return New.size() == 1 ? "expected one space"
                         : "expected " + std::to_string(New.size()) + " spaces";
}

static void reportPlaces(StringRef Text, const FormatStyle &Style,
                         DiagnosticEngine &Diags) {
  size_t NumPlaces = 0, LastEnd = StringRef::npos;
  // The last warning waits, in case it needs a note.
  std::optional<Diagnostic> Pending;
  forEachReplacement(Text, Style, [&](size_t At, size_t Size, StringRef New) {
    // Edits that touch, such as a line break and its indent, are one place.
    if (std::exchange(LastEnd, At + Size) == At)
      return;
    if (++NumPlaces > PlaceLimit && PlaceLimit)
      return;
    if (Pending)
      Diags.report(std::move(*Pending));
    StringRef Old = Text.substr(At, Size);
    Pending.emplace().setKind(diag::Unformatted);
    Pending->Level = Severity::Warning;
    Pending->Range = rangeOf(Old);
    Pending->Message = describe(Old, New);
  });
  if (!Pending)
    return;
  if (NumPlaces > PlaceLimit && PlaceLimit)
    Pending->Notes.push_back({{},
                              std::to_string(NumPlaces) +
                                  " places would change; use -error-limit=0 "
                                  "to see them all"});
  Diags.report(std::move(*Pending));
}

static void formatFile(MemoryBufferRef Source, DiagnosticEngine &Diags) {
  StringRef Text = Source.getBuffer();
  if (Error E = checkFormattable(Text)) {
    Diags.report(diag::NotPtx, {}, toString(std::move(E)));
    return;
  }
  FormatStyle Style = Layout.get();
  if (DryRun)
    return reportPlaces(Text, Style, Diags);
  // Written back to a pipe, the text would be lost, or wait for a reader.
  if (InPlace && !sys::fs::is_regular_file(Source.getBufferIdentifier())) {
    Diags.report(diag::UnwritableOutput, {},
                 "-i can replace only a regular file, not a pipe or a device");
    return;
  }
  // For a terminal, writeOutput spells out control bytes.
  if (!InPlace && !outs().is_displayed())
    return format(Text, Style, outs());
  std::string Formatted = format(Text, Style);
  if (!InPlace || Formatted != Text)
    writeOutput(InPlace ? Source.getBufferIdentifier() : "-", Diags,
                [&](raw_ostream &OS) {
                  OS << Formatted;
                  return false;
                });
}

static bool run(DiagnosticPrinter &Printer, raw_ostream *) {
  DiagnosticEngine UsageDiags(Printer);
  if (Error E = Layout.check())
    return UsageDiags.report(diag::CommandLine, {}, toString(std::move(E)));
  if (InPlace && (InputPaths.empty() || is_contained(InputPaths, "-")))
    return UsageDiags.report(
        diag::CommandLine, {},
        "-i needs files; it cannot replace standard input");

  // One thread prints the files in their order.
  auto Process = formatFile;
  Batch B{Process, {}, InPlace || DryRun ? Threads.getValue() : 1};
  B.Diagnostics.WarningsAsErrors = WarningsAsErrors;
  return runBatch(B, *&InputPaths, Printer, /*Terminal=*/nullptr);
}

int main(int argc, char **argv) {
  InitTool Init(argc, argv);
  Reporter.parseCommandLine(argc, argv, "lays out NVIDIA PTX\n");
  return Reporter.run(/*ShowKinds=*/false, run);
}
