//===- InitTool.cpp - The start and the end of a program ------------------===//
//
// LLVM installs its signal handlers once, whatever the program inherited. Ours
// replace them afterwards, and pass a real crash on to LLVM's. Nothing that
// runs in a handler allocates memory.
//
//===----------------------------------------------------------------------===//

#include "InitTool.h"
#include "Files.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Signals.h"
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <unistd.h>

using namespace llvm;
using namespace ptx;

/// Those by which something outside ends a program.
static constexpr int Interruptions[] = {SIGHUP,    SIGINT,  SIGQUIT,
                                        SIGTERM,   SIGPIPE, SIGALRM,
                                        SIGVTALRM, SIGUSR2, SIGXCPU};
/// Those that text which changes under the parser can lead to.
static constexpr int Faults[] = {SIGBUS, SIGSEGV, SIGABRT};

static StringRef ProgramName;
static int StatusOnFailure;
static struct sigaction LLVMAction;

/// Removes the temporary files. Only the first thread to get here returns.
static void prepareToEnd() {
  static std::atomic_flag IsEnding = ATOMIC_FLAG_INIT;
  sigset_t All;
  sigfillset(&All);
  pthread_sigmask(SIG_BLOCK, &All, nullptr);
  if (IsEnding.test_and_set())
    for (;;)
      pause();
  sys::RunInterruptHandlers();
}

static void printError(StringRef Subject, StringRef Message,
                       StringRef Cause = "") {
  for (StringRef Part : std::initializer_list<StringRef>{
           Subject, ": error: ", Message, Cause, "\n"})
    if (write(STDERR_FILENO, Part.data(), Part.size()) < 0)
      return;
}

[[noreturn]] static void fail(StringRef Subject, StringRef Message,
                              StringRef Cause = "") {
  prepareToEnd();
  printError(Subject, Message, Cause);
  _exit(StatusOnFailure);
}

/// Dies of \p Signal, so that the caller sees the cause.
static void handleInterruption(int Signal) {
  prepareToEnd();
  // These two dump core, and so would look like a crash.
  if (Signal == SIGQUIT)
    printError(ProgramName, "stopped by SIGQUIT");
  if (Signal == SIGXCPU)
    printError(ProgramName, "stopped by SIGXCPU, at the limit on CPU time");
  std::signal(Signal, SIG_DFL);
  raise(Signal);
  sigset_t Only;
  sigemptyset(&Only);
  sigaddset(&Only, Signal);
  pthread_sigmask(SIG_UNBLOCK, &Only, nullptr);
  // The first process of a container outlives its own signals.
  _exit(128 + Signal);
}

static void handleFault(int Signal, siginfo_t *Info, void *) {
  if (std::optional<InputFile::Damage> Found =
          InputFile::findDamage(Signal == SIGBUS ? Info->si_addr : nullptr))
    fail(Found->Name, "cannot read the input: ", Found->Cause);
  // It is delivered again once this returns.
  sigaction(Signal, &LLVMAction, nullptr);
  raise(Signal);
}

/// Catches what was written to outs() alone, such as the text of --help.
static void checkStandardStreams() {
  outs().flush();
  if (outs().has_error())
    fail(ProgramName,
         "cannot write to standard output: ", describeError(outs().error()));
  // There is nowhere left to report this one.
  errs().clear_error();
}

InitTool::InitTool(int &Argc, char **&Argv, int FailureStatus) {
  ProgramName = sys::path::filename(Argv[0]);
  StatusOnFailure = FailureStatus;
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { fail(ProgramName, "out of memory"); });
  // LLVM gives up when the system refuses it something, such as a thread.
  install_fatal_error_handler(
      [](void *, const char *Reason, bool) { fail(ProgramName, Reason); });

  sigset_t Ignored, Mask;
  sigemptyset(&Ignored);
  bool IsAnyIgnored = false;
  for (int Signal : Interruptions) {
    if (struct sigaction Old;
        !sigaction(Signal, nullptr, &Old) && Old.sa_handler == SIG_IGN) {
      sigaddset(&Ignored, Signal);
      IsAnyIgnored = true;
    }
  }
  // LLVM's handlers must not see one of them in the meantime.
  if (IsAnyIgnored)
    pthread_sigmask(SIG_BLOCK, &Ignored, &Mask);

  LLVM.emplace(Argc, Argv, /*InstallPipeSignalExitHandler=*/false);
  setBugReportMsg(
      "This is a bug in ptx-as. Please report it, with the input.\n");

  struct sigaction Action = {};
  for (int Signal : Interruptions) {
    Action.sa_handler =
        sigismember(&Ignored, Signal) ? SIG_IGN : handleInterruption;
    sigaction(Signal, &Action, nullptr);
  }
  Action.sa_sigaction = handleFault;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (int Signal : Faults)
    sigaction(Signal, &Action, &LLVMAction);
  // A limit on the size of files then fails the write, as a full disk does.
  std::signal(SIGXFSZ, SIG_IGN);
  if (IsAnyIgnored)
    pthread_sigmask(SIG_SETMASK, &Mask, nullptr);

  // The streams are made first, so that they are destroyed after the check.
  outs();
  errs();
  std::atexit(checkStandardStreams);
}
