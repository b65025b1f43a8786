//===- Batch.cpp - Many inputs at once ------------------------------------===//
//
// Checks files on a thread pool. The workers only collect diagnostics; the main
// thread prints them, a file at a time and in order.
//
//===----------------------------------------------------------------------===//

#include "Job.h"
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

static Findings check(const Job &J, StringRef Path) {
  Findings Found;
  InputFile Input(Path);
  DiagnosticEngine Diags(Found, J.Diagnostics);
  runJob(J, Input, Diags);
  Found.Failed = Diags.getNumErrors();
  Found.ReachedErrorLimit = Diags.reachedErrorLimit();
  if (!Found.All.empty())
    Found.Input = std::move(Input);
  return Found;
}

bool ptx::runBatch(const Job &J, ArrayRef<std::string> Paths, unsigned Threads,
                   DiagnosticPrinter &Printer, raw_ostream *Terminal) {
  // Not the pool's own futures: waiting on one of those may run its task here,
  // on one thread more than was asked for.
  std::vector<std::promise<Findings>> Results(Paths.size());
  std::atomic<size_t> NumDone = 0;
  DefaultThreadPool Pool(hardware_concurrency(Threads));
  std::vector<std::future<Findings>> Futures;
  Futures.reserve(Paths.size());
  for (size_t I = 0; I != Paths.size(); ++I) {
    Futures.push_back(Results[I].get_future());
    Pool.async([&, I] {
      Results[I].set_value(check(J, Paths[I]));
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
      Printer.handleErrorLimit(J.Diagnostics.ErrorLimit);
  }
  Progress.finish(NumFailed);
  return NumFailed;
}
