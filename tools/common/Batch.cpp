//===- Batch.cpp - One input or many at once ------------------------------===//
//
// Checks files on a thread pool. The workers only collect diagnostics; the main
// thread prints them, a file at a time and in order.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "llvm/Support/ThreadPool.h"
#include <atomic>
#include <chrono>
#include <future>

using namespace llvm;
using namespace ptx;

namespace {

/// What checking one file found.
struct Findings : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override { All.push_back(D); }

  std::vector<Diagnostic> All;
  /// What the diagnostics point into, if there are any.
  std::optional<InputFile> Input;
  bool Failed = false;
  bool ReachedErrorLimit = false;
};

/// A line at the foot of a terminal, which appears once a run is not brief.
class ProgressLine {
public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds Interval{200};

  ProgressLine(raw_ostream *Terminal, size_t Total)
      : Terminal(Terminal), Total(Total) {}

  void update(size_t Done) {
    if (!Terminal || Clock::now() < NextUpdate)
      return;
    NextUpdate = Clock::now() + Interval;
    *Terminal << "\rchecked " << Done << " of " << Total << " files";
    Terminal->flush();
    IsShown = true;
  }

  void erase() {
    if (IsShown)
      *Terminal << "\r\033[K";
    IsShown = false;
  }

  void finish(size_t NumFailed) {
    erase();
    if (Terminal)
      *Terminal << "checked " << Total << " files: " << Total - NumFailed
                << " passed, " << NumFailed << " failed\n";
  }

private:
  raw_ostream *Terminal;
  size_t Total;
  Clock::time_point NextUpdate = Clock::now() + Interval;
  bool IsShown = false;
};

} // namespace

/// Returns true if \p Input failed.
static bool process(const Batch &B, const InputFile &Input,
                    DiagnosticEngine &Diags, DiagnosticConsumer &Consumer) {
  if (Input.diagnose(Diags))
    return true;
  B.Process(Input.getSource(), Diags);
  DiagnosticEngine Unlimited(Consumer);
  return Input.diagnoseChange(Unlimited) || Diags.getNumErrors() ||
         (B.WarningsFail && Diags.getNumWarnings());
}

static bool runOne(const Batch &B, StringRef Path, DiagnosticPrinter &Printer) {
  InputFile Input(Path);
  Printer.setSource(Input.getSource());
  DiagnosticEngine Diags(Printer, B.Diagnostics);
  bool Failed = process(B, Input, Diags, Printer);
  if (Diags.reachedErrorLimit())
    Printer.handleErrorLimit(B.Diagnostics.ErrorLimit);
  return Failed;
}

static Findings check(const Batch &B, StringRef Path) {
  Findings Found;
  InputFile Input(Path);
  DiagnosticEngine Diags(Found, B.Diagnostics);
  Found.Failed = process(B, Input, Diags, Found);
  Found.ReachedErrorLimit = Diags.reachedErrorLimit();
  if (!Found.All.empty())
    Found.Input = std::move(Input);
  return Found;
}

bool ptx::runBatch(const Batch &B, ArrayRef<std::string> Paths,
                   DiagnosticPrinter &Printer, raw_ostream *Terminal) {
  if (Paths.size() <= 1)
    return runOne(B, Paths.empty() ? "-" : Paths.front(), Printer);

  // Not the pool's own futures: waiting on one of those may run its task here,
  // on one thread more than was asked for.
  std::vector<std::promise<Findings>> Results(Paths.size());
  std::atomic<size_t> NumDone = 0;
  DefaultThreadPool Pool(hardware_concurrency(B.Threads));
  std::vector<std::future<Findings>> Futures;
  Futures.reserve(Paths.size());
  for (size_t I = 0; I != Paths.size(); ++I) {
    Futures.push_back(Results[I].get_future());
    Pool.async([&, I] {
      Results[I].set_value(check(B, Paths[I]));
      ++NumDone;
    });
  }

  ProgressLine Progress(Terminal, Paths.size());
  size_t NumFailed = 0;
  for (std::future<Findings> &Future : Futures) {
    do
      Progress.update(NumDone);
    while (Future.wait_for(ProgressLine::Interval) !=
           std::future_status::ready);
    Findings Found = Future.get();
    NumFailed += Found.Failed;
    if (!Found.Input)
      continue;
    Progress.erase();
    Printer.setSource(Found.Input->getSource());
    for (const Diagnostic &D : Found.All)
      Printer.handleDiagnostic(D);
    if (Found.ReachedErrorLimit)
      Printer.handleErrorLimit(B.Diagnostics.ErrorLimit);
  }
  Progress.finish(NumFailed);
  return NumFailed;
}
