//===- ptx-verify.cpp - A stand-in for ptxas that only checks -------------===//
//
// Checks PTX for callers that expect ptxas, and leaves any machine code to the
// real one. docs/ptx-verify.md describes it.
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Files.h"
#include "InitTool.h"
#include "ptx/Assembler.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"
#include <cstdlib>

using namespace llvm;
using namespace ptx;

static constexpr int FailureStatus = 255;
static constexpr unsigned ErrorLimit = 20;
static constexpr char RealPtxasVariable[] = "PTX_VERIFY_PTXAS";

static void answer(Arguments::Question Asked, raw_ostream &OS) {
  switch (Asked) {
  case Arguments::None:
  case Arguments::Help:
    printHelp(OS);
    break;
  case Arguments::Version:
    // Callers take the number after "release" for the CUDA version.
    OS << "ptx-verify " PTX_VERSION ": an open PTX checker. It is not NVIDIA's "
          "ptxas, and makes no machine code.\n"
          "It follows the checks of ptxas release 13.2\n";
    break;
  case Arguments::ListArchitectures: {
    unsigned Last = 0;
    for (const TargetInfo &Info : Tables.Targets)
      if (std::exchange(Last, Info.Level) != Info.Level)
        OS << Info.Level << '\n';
    break;
  }
  case Arguments::ListVersions:
    for (unsigned Version : Tables.Versions)
      OS << formatVersion(Version) << '\n';
    break;
  }
}

namespace {

class Verifier {
public:
  Verifier(const Arguments &Args, DiagnosticPrinter &Printer)
      : Args(Args), Printer(Printer) {}

  /// Checks every input. Returns true if any had an error.
  bool checkAll();

  /// What was read from standard input, if it was among the inputs.
  const InputFile *getStandardInput() const {
    return StandardInput ? &*StandardInput : nullptr;
  }

private:
  bool check(MemoryBufferRef Source, const InputFile *File);

  const Arguments &Args;
  DiagnosticPrinter &Printer;
  std::optional<InputFile> StandardInput;
};

} // namespace

bool Verifier::check(MemoryBufferRef Source, const InputFile *File) {
  Printer.setSource(Source);
  DiagnosticOptions DiagOptions = Args.Diagnostics;
  DiagOptions.ErrorLimit = ErrorLimit;
  DiagnosticEngine Diags(Printer, DiagOptions);
  if (File && File->diagnose(Diags))
    return true;

  ParserOptions Options;
  Options.StrictBytes = true;
  Options.Relocatable = Args.IsRelocatable;
  if (!Args.IsVirtual)
    Options.GPU = Args.Architecture;
  Assembler As(MemoryBuffer::getMemBuffer(Source));
  As.check(Diags, Options);
  std::optional<Target> T = As.getTarget();
  if (Args.IsVirtual && T && !fitsGPU(*T, *Args.Architecture))
    Diags.report(diag::TargetMismatch, {},
                 "code for " + Tables.Targets[unsigned(*T)].Name +
                     " does not fit the architecture compute_" +
                     Tables.Targets[unsigned(*Args.Architecture)]
                         .Name.split('_')
                         .second);
  if (Diags.reachedErrorLimit())
    Printer.handleErrorLimit(ErrorLimit);
  return Diags.getNumErrors();
}

bool Verifier::checkAll() {
  bool Failed = false;
  for (const std::string &Path : Args.InputPaths) {
    InputFile File(Path);
    Failed |= check(File.getSource(), &File);
    if (Path == "-")
      StandardInput = std::move(File);
  }
  for (const std::string &Text : Args.InputTexts)
    Failed |= check({Text, "<string>"}, nullptr);
  return Failed;
}

/// Runs the real ptxas on our own arguments, and returns its exit status.
static int makeCubin(const Arguments &Args, ArrayRef<StringRef> Words,
                     const InputFile *StandardInput, DiagnosticEngine &Diags) {
  auto Fail = [&](const Twine &Message) {
    Diags.report(diag::NoMachineCode, {}, Message);
    return FailureStatus;
  };
  const char *Setting = std::getenv(RealPtxasVariable);
  std::string Name = Setting ? Setting : "";
  if (Name.empty())
    return Fail("the PTX is valid, but ptx-verify makes no machine code; to "
                "get '" +
                Args.OutputPath + "', set " + RealPtxasVariable +
                " to NVIDIA's ptxas");
  // If the name leads back here, the second run ends with the error above.
  unsetenv(RealPtxasVariable);
  ErrorOr<std::string> Found = sys::findProgramByName(Name);
  std::string Program = Found ? *Found : Name;

  // Standard input has been read, so ptxas gets a copy.
  SmallString<128> Copy;
  FileRemover Remover;
  std::optional<StringRef> Redirects[3];
  if (StandardInput) {
    if (std::error_code EC = sys::fs::createTemporaryFile("stdin", "ptx", Copy))
      return Fail("cannot copy standard input for ptxas: " + EC.message());
    Remover.setFile(Copy);
    if (writeOutput(Copy, Diags, [&](raw_ostream &OS) {
          OS << StandardInput->getSource().getBuffer();
          return false;
        }))
      return FailureStatus;
    Redirects[0] = Copy;
  }

  SmallVector<StringRef> Command = {Program};
  append_range(Command, Words);
  std::string Problem;
  int Status =
      sys::ExecuteAndWait(Program, Command, std::nullopt, Redirects,
                          /*SecondsToWait=*/0, /*MemoryLimit=*/0, &Problem);
  if (Status >= 0)
    return Status;
  return Fail("'" + Name + "', which " + RealPtxasVariable +
              " names, failed: " + Problem);
}

int main(int argc, char **argv) {
  InitTool Init(argc, argv);
  BufferedErrors Errors;
  TextDiagnosticPrinter Printer(Errors, Errors.has_colors());
  const MemoryBufferRef Self("", "ptx-verify");
  Printer.setSource(Self);
  DiagnosticEngine Diags(Printer);

  SmallVector<StringRef> Words(argv + 1, argv + argc);
  Arguments Args;
  if (Args.parse(Words, Diags))
    return FailureStatus;
  if (Args.Asked != Arguments::None) {
    bool Failed = writeOutput("-", Diags, [&](raw_ostream &OS) {
      answer(Args.Asked, OS);
      return false;
    });
    return Failed ? FailureStatus : 0;
  }
  if (Args.InputPaths.empty() && Args.InputTexts.empty()) {
    Diags.report(diag::CommandLine, {},
                 "no input; name a PTX file, or - for standard input");
    return FailureStatus;
  }

  Verifier V(Args, Printer);
  if (V.checkAll())
    return FailureStatus;
  if (Args.IsVirtual || Args.OutputPath.empty() ||
      Args.OutputPath == "/dev/null")
    return 0;
  Errors.flush();
  Printer.setSource(Self);
  return makeCubin(Args, Words, V.getStandardInput(), Diags);
}
