//===- ptx-lint.cpp - Finds bugs in valid PTX -----------------------------===//
//
// The command line of ptx-lint, which docs/ptx-lint.md describes.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "InitTool.h"
#include "Reporting.h"
#include "ptx/Lint.h"
#include "ptx/Module.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Format.h"

using namespace llvm;
using namespace ptx;

static cl::OptionCategory Category("ptx-lint Options");

static cl::list<std::string> InputPaths(cl::Positional, cl::desc("[FILE|-]..."),
                                        cl::cat(Category));

static cl::list<std::string>
    Globs("checks",
          cl::desc("Add checks to the default ones, or after '-' remove them: "
                   "'-*,async-*,fence-proxy'"),
          cl::value_desc("globs"), cl::cat(Category));

static cl::opt<bool>
    ListChecks("list-checks",
               cl::desc("List the checks that are on; all with -checks='*'"),
               cl::cat(Category));

static cl::opt<bool> Permissive(
    "permissive",
    cl::desc("Also take what real compilers write and ptxas refuses"),
    cl::cat(Category));

static cl::opt<bool>
    ParserWarnings("parser-warnings",
                   cl::desc("Count the warnings of ptx-as as findings"),
                   cl::cat(Category));

static cl::opt<unsigned> ErrorLimit(
    "error-limit",
    cl::desc("Stop after this many errors in a file (default 20; 0 for none)"),
    cl::value_desc("N"), cl::init(20), cl::cat(Category));

static cl::opt<unsigned>
    Threads("j", cl::Prefix,
            cl::desc("Use this many threads (default: one per core)"),
            cl::value_desc("N"), cl::cat(Category));

static Reporting Reporter("ptx-lint", Category);

/// Applies -checks. Returns true if there was an error.
static bool chooseChecks(CheckSet &Checks, DiagnosticEngine &Diags) {
  for (StringRef List : Globs)
    if (Error E = Checks.applyGlobs(List))
      return Diags.report(diag::CommandLine, {},
                          "in -checks, " + toString(std::move(E)));
  return Checks.empty() &&
         Diags.report(diag::CommandLine, {}, "-checks leaves no check on");
}

static void listChecks(const CheckSet &Checks, raw_ostream &OS) {
  size_t Width = 0;
  for (const diag::KindInfo &Info : diag::getKinds())
    if (Info.IsLintCheck)
      Width = std::max(Width, Info.Name.size());
  for (auto [Kind, Info] : enumerate(diag::getKinds()))
    if (Checks.contains(diag::Kind(Kind)))
      OS << left_justify(Info.Name, Width + 2) << Info.Summary << '\n';
}

static bool run(DiagnosticPrinter &Printer, raw_ostream *Terminal) {
  DiagnosticEngine UsageDiags(Printer);
  LintOptions Options;
  if (chooseChecks(Options.Checks, UsageDiags))
    return true;
  if (ListChecks)
    return writeOutput("-", UsageDiags, [&](raw_ostream &OS) {
      listChecks(Options.Checks, OS);
      return false;
    });

  ParserOptions Parsing;
  Parsing.Permissive = Permissive;
  auto LintOn = [&](unsigned NumThreads) {
    Options.Threads = NumThreads;
    return [&Parsing, Options](MemoryBufferRef Source,
                               DiagnosticEngine &Diags) {
      if (auto M =
              parseModule(MemoryBuffer::getMemBuffer(Source), Diags, Parsing))
        lintModule(*M, Diags, Options);
    };
  };
  // The threads share out the modules, or the functions of the only one.
  auto Process = LintOn(1), ProcessAlone = LintOn(Threads);

  Batch B{Process, {ErrorLimit}, Threads, /*WarningsFail=*/true};
  B.Binaries = Batch::EachModule;
  B.ProcessAlone = ProcessAlone;
  for (auto [Info, Warning] :
       zip_equal(diag::getKinds(), B.Diagnostics.Warnings))
    Warning.Ignore = !Info.IsLintCheck && !ParserWarnings;
  return runBatch(B, *&InputPaths, Printer, Terminal);
}

int main(int argc, char **argv) {
  InitTool Init(argc, argv);
  Reporter.parseCommandLine(argc, argv, "finds bugs in valid NVIDIA PTX\n");
  return Reporter.run(/*ShowKinds=*/true, run);
}
