//===- Batch.cpp - One input or many at once ------------------------------===//
//
// Checks files and the modules of binaries on a thread pool. The workers only
// collect diagnostics; the main thread prints them, an input at a time and in
// order.
//
//===----------------------------------------------------------------------===//

#include "Batch.h"
#include "ptx/Binary.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/ThreadPool.h"
#include <atomic>
#include <chrono>
#include <deque>
#include <future>

using namespace llvm;
using namespace ptx;

/// A module with diagnostics keeps its text until they are printed, so the
/// threads may get only this far ahead of the printer.
static constexpr uint64_t MaxPendingBytes = 256 << 20;
static constexpr size_t MaxPending = 4096;

namespace {

/// What checking one file or module found.
struct Findings : DiagnosticConsumer {
  void handleDiagnostic(const Diagnostic &D) override { All.push_back(D); }

  std::vector<Diagnostic> All;
  /// What the diagnostics point into, if there are any: one of these two.
  std::optional<InputFile> Input;
  std::unique_ptr<MemoryBuffer> Text;
  /// Those of a binary, which have yet to be checked. They point into Input.
  std::vector<EmbeddedModule> Modules;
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

  /// Counts a binary's modules in its place.
  void expandBinary(size_t NumModules) {
    Total += NumModules - 1;
    Noun = "modules";
  }

  void update(size_t Done) {
    if (!Terminal || Clock::now() < NextUpdate)
      return;
    NextUpdate = Clock::now() + Interval;
    *Terminal << "\rchecked " << Done << " of " << Total << ' ' << Noun;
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
      *Terminal << "checked " << Total << ' ' << Noun << ": "
                << Total - NumFailed << " passed, " << NumFailed << " failed\n";
  }

private:
  raw_ostream *Terminal;
  size_t Total;
  StringRef Noun = "files";
  Clock::time_point NextUpdate = Clock::now() + Interval;
  bool IsShown = false;
};

/// Hands inputs to the threads, and prints what they find.
class Pipeline {
public:
  Pipeline(const Batch &B, DiagnosticPrinter &Printer, raw_ostream *Terminal,
           size_t NumFiles)
      : B(B), Printer(Printer), Progress(Terminal, NumFiles),
        Pool(hardware_concurrency(B.Threads)) {}

  void addFiles(ArrayRef<std::string> Paths);
  void addModules(const InputFile &Binary, ArrayRef<EmbeddedModule> Modules);
  /// Returns true if any input failed.
  bool finish();

private:
  template <typename Task> std::future<Findings> start(Task Check);
  Findings await(std::future<Findings> &Future);
  void print(const Findings &Found);
  void printOldestModule();

  const Batch &B;
  DiagnosticPrinter &Printer;
  ProgressLine Progress;
  /// The modules that have been started and not printed, with their sizes.
  std::deque<std::pair<std::future<Findings>, uint64_t>> Pending;
  uint64_t PendingBytes = 0;
  size_t NumFailed = 0;
  std::atomic<size_t> NumDone = 0;
  DefaultThreadPool Pool;
};

} // namespace

/// Call when done with \p Input, or a module of it. Returns true if it failed.
static bool hasFailed(const Batch &B, const InputFile &Input,
                      const DiagnosticEngine &Diags,
                      DiagnosticConsumer &Consumer) {
  DiagnosticEngine Unlimited(Consumer);
  return Input.diagnoseChange(Unlimited) || Diags.getNumErrors() ||
         (B.WarningsFail && Diags.getNumWarnings());
}

/// Gives none after an error.
static std::vector<EmbeddedModule>
listModules(const Batch &B, MemoryBufferRef Binary, DiagnosticEngine &Diags) {
  Expected<std::vector<EmbeddedModule>> Modules = findModules(Binary);
  if (!Modules)
    Diags.report(diag::InvalidContainer, {}, toString(Modules.takeError()));
  else if (Modules->empty())
    Diags.report(diag::NoPtx, {},
                 "the binary holds no PTX" +
                     Twine(Binary.getBuffer().starts_with(ELF::ElfMagic)
                               ? " in .nv_fatbin or __nv_relfatbin"
                               : ""));
  else if (Modules->size() > 1 && B.Binaries == Batch::OnlyModule)
    Diags.report(diag::CommandLine, {},
                 "the binary holds " + Twine(Modules->size()) +
                     " PTX modules, and this output takes one; -filetype=null "
                     "checks them all, and -extract=DIR writes them out");
  else
    return std::move(*Modules);
  return {};
}

/// Processes \p Input if it is text. If it is a binary, gives its modules.
static std::vector<EmbeddedModule> process(const Batch &B,
                                           Batch::Action Process,
                                           const InputFile &Input,
                                           DiagnosticEngine &Diags) {
  if (Input.diagnose(Diags))
    return {};
  MemoryBufferRef Source = Input.getSource();
  if (B.Binaries != Batch::AsText && isBinary(Source.getBuffer()))
    return listModules(B, Source, Diags);
  Process(Source, Diags);
  return {};
}

static Findings checkFile(const Batch &B, StringRef Path) {
  Findings Found;
  InputFile Input(Path);
  DiagnosticEngine Diags(Found, B.Diagnostics);
  Found.Modules = process(B, B.Process, Input, Diags);
  Found.Failed = Found.Modules.empty() && hasFailed(B, Input, Diags, Found);
  Found.ReachedErrorLimit = Diags.reachedErrorLimit();
  if (!Found.All.empty() || !Found.Modules.empty())
    Found.Input = std::move(Input);
  return Found;
}

static Findings checkModule(const Batch &B, Batch::Action Process,
                            const InputFile &Binary,
                            const EmbeddedModule &Module) {
  Findings Found;
  DiagnosticEngine Diags(Found, B.Diagnostics);
  Binary.useOnThisThread();
  if (Error E = Module.read().moveInto(Found.Text)) {
    Found.Text = MemoryBuffer::getMemBuffer("", Module.getDisplayName());
    Diags.report(diag::InvalidContainer, {}, toString(std::move(E)));
  } else if (B.ProcessEmbedded) {
    B.ProcessEmbedded(Module, Found.Text->getBuffer(), Diags);
  } else {
    Process(*Found.Text, Diags);
  }
  Found.Failed = hasFailed(B, Binary, Diags, Found);
  Found.ReachedErrorLimit = Diags.reachedErrorLimit();
  if (Found.All.empty())
    Found.Text.reset();
  return Found;
}

static void printFindings(const Batch &B, const Findings &Found,
                          DiagnosticPrinter &Printer) {
  if (Found.All.empty())
    return;
  Printer.setSource(Found.Text ? Found.Text->getMemBufferRef()
                               : Found.Input->getSource());
  for (const Diagnostic &D : Found.All)
    Printer.handleDiagnostic(D);
  if (Found.ReachedErrorLimit)
    Printer.handleErrorLimit(B.Diagnostics.ErrorLimit);
}

// Not the pool's own futures: waiting on one of those may run its task here, on
// one thread more than was asked for.
template <typename Task> std::future<Findings> Pipeline::start(Task Check) {
  auto Result = std::make_shared<std::promise<Findings>>();
  std::future<Findings> Future = Result->get_future();
  Pool.async([this, Result, Check = std::move(Check)] {
    Findings Found = Check();
    NumDone += Found.Modules.empty();
    Result->set_value(std::move(Found));
  });
  return Future;
}

Findings Pipeline::await(std::future<Findings> &Future) {
  do
    Progress.update(NumDone);
  while (Future.wait_for(ProgressLine::Interval) != std::future_status::ready);
  return Future.get();
}

void Pipeline::print(const Findings &Found) {
  NumFailed += Found.Failed;
  if (!Found.All.empty())
    Progress.erase();
  printFindings(B, Found, Printer);
}

void Pipeline::printOldestModule() {
  print(await(Pending.front().first));
  PendingBytes -= Pending.front().second;
  Pending.pop_front();
}

void Pipeline::addModules(const InputFile &Binary,
                          ArrayRef<EmbeddedModule> Modules) {
  Progress.expandBinary(Modules.size());
  for (const EmbeddedModule &Module : Modules) {
    while (!Pending.empty() && (Pending.size() == MaxPending ||
                                PendingBytes + Module.Size > MaxPendingBytes))
      printOldestModule();
    PendingBytes += Module.Size;
    Pending.emplace_back(start([this, Binary, Module] {
                           return checkModule(B, B.Process, Binary, Module);
                         }),
                         Module.Size);
  }
}

void Pipeline::addFiles(ArrayRef<std::string> Paths) {
  std::deque<std::future<Findings>> Files;
  while (!Paths.empty() || !Files.empty()) {
    for (; !Paths.empty() && Files.size() != MaxPending;
         Paths = Paths.drop_front())
      Files.push_back(start([this, Path = StringRef(Paths.front())] {
        return checkFile(B, Path);
      }));
    Findings Found = await(Files.front());
    Files.pop_front();
    if (Found.Input && !Found.Modules.empty()) {
      addModules(*Found.Input, Found.Modules);
      continue;
    }
    while (!Found.All.empty() && !Pending.empty())
      printOldestModule();
    print(Found);
  }
}

bool Pipeline::finish() {
  while (!Pending.empty())
    printOldestModule();
  Progress.finish(NumFailed);
  return NumFailed;
}

static bool runOne(const Batch &B, StringRef Path, DiagnosticPrinter &Printer,
                   raw_ostream *Terminal) {
  Batch::Action Alone = B.ProcessAlone ? B.ProcessAlone : B.Process;
  InputFile Input(Path);
  Printer.setSource(Input.getSource());
  DiagnosticEngine Diags(Printer, B.Diagnostics);
  std::vector<EmbeddedModule> Modules = process(B, Alone, Input, Diags);
  if (Modules.size() > 1) {
    Pipeline Work(B, Printer, Terminal, /*NumFiles=*/1);
    Work.addModules(Input, Modules);
    return Work.finish();
  }
  if (Modules.size() == 1) {
    Findings Found = checkModule(B, Alone, Input, Modules.front());
    printFindings(B, Found, Printer);
    return Found.Failed;
  }
  bool Failed = hasFailed(B, Input, Diags, Printer);
  if (Diags.reachedErrorLimit())
    Printer.handleErrorLimit(B.Diagnostics.ErrorLimit);
  return Failed;
}

bool ptx::runBatch(const Batch &B, ArrayRef<std::string> Paths,
                   DiagnosticPrinter &Printer, raw_ostream *Terminal) {
  if (Paths.size() <= 1)
    return runOne(B, Paths.empty() ? "-" : Paths.front(), Printer, Terminal);
  Pipeline Work(B, Printer, Terminal, Paths.size());
  Work.addFiles(Paths);
  return Work.finish();
}
