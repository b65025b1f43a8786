//===- ptx-verify.cpp - A stand-in for ptxas that only checks -------------===//
//
// Checks PTX for callers that expect ptxas, and leaves any machine code to the
// real one. docs/ptx-verify.md describes it.
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Files.h"
#include "InitTool.h"
#include "InputNames.h"
#include "WrappedPtxas.h"
#include "ptx/Assembler.h"
#include "ptx/DiagnosticPrinter.h"
#include "ptx/Lint.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Module.h"
#include "ptx/Resources.h"
#include "llvm/Support/Process.h"
#include <deque>

using namespace llvm;
using namespace ptx;

static constexpr unsigned ErrorLimit = 20;
static constexpr StringLiteral LintVariable = "PTX_VERIFY_LINT";
static constexpr StringLiteral Identity =
    "ptx-verify " PTX_VERSION ": an open PTX checker. It is not NVIDIA's "
    "ptxas, and makes no machine code.\n";

static void printAnswer(Arguments::Question Asked, raw_ostream &OS) {
  switch (Asked) {
  case Arguments::None:
  case Arguments::LatestVersion:
    llvm_unreachable("not answered on standard output");
  case Arguments::Help:
    printHelp(OS);
    break;
  case Arguments::Version:
    // Callers take the CUDA version from after "release" or after "V".
    OS << Identity << "It follows the checks of ptxas release 13.2, V13.2.51\n";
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
  /// Reads the inputs. \p Ptxas may be null.
  Verifier(const Arguments &Args, const WrappedPtxas *Ptxas,
           DiagnosticPrinter &Printer, raw_ostream &Errors);

  /// Whether our verdict can stand for that of the wrapped ptxas.
  bool canJudge() const;

  /// Whether the wrapped ptxas is to run once the inputs have passed.
  bool runsPtxas() const {
    return Ptxas && (Args.wantsCubin() || Ptxas->isCommand());
  }

  /// Checks every input. Returns true if any had an error.
  bool checkAll();

  /// Warns of what the default checks of ptx-lint find in the inputs.
  void lintAll();

  /// What was read from standard input, if it was among the inputs.
  std::optional<StringRef> getStandardInput() const { return StandardInput; }

private:
  struct Input {
    MemoryBufferRef Source;
    /// Absent for a module that was given as text.
    std::optional<InputFile> File;
  };

  /// What looks like an input may be the value of an unknown option.
  bool isModule(const Input &In) const {
    return Args.IsUnderstood || !findVersion(In.Source).empty();
  }

  bool checkArguments();
  bool check(MemoryBufferRef Source, const InputFile *File,
             const InputNames &Names);

  const Arguments &Args;
  const WrappedPtxas *Ptxas;
  DiagnosticPrinter &Printer;
  raw_ostream &Errors;
  std::deque<Input> Inputs;
  std::optional<StringRef> StandardInput;
};

} // namespace

Verifier::Verifier(const Arguments &Args, const WrappedPtxas *Ptxas,
                   DiagnosticPrinter &Printer, raw_ostream &Errors)
    : Args(Args), Ptxas(Ptxas), Printer(Printer), Errors(Errors) {
  for (const std::string &Path : Args.InputPaths) {
    Input &In = Inputs.emplace_back();
    In.Source = In.File.emplace(Path).getSource();
    if (Path == "-" && !StandardInput)
      StandardInput = In.Source.getBuffer();
  }
  for (const std::string &Text : Args.InputTexts)
    Inputs.push_back({{Text, "<string>"}, std::nullopt});
}

bool Verifier::canJudge() const {
  return !Ptxas || (Args.IsUnderstood && !Ptxas->refusesArchitecture() &&
                    none_of(Inputs, [&](const Input &In) {
                      return Ptxas->isAheadFor(In.Source);
                    }));
}

bool Verifier::checkArguments() {
  DiagnosticEngine Early(Printer), Diags(Printer, Args.Diagnostics);
  for (const std::string &Message : Args.EarlyWarnings)
    Early.report(diag::IgnoredOption, {}, Message);
  for (const std::string &Message : Args.Warnings)
    Diags.report(diag::IgnoredOption, {}, Message);
  return Diags.getNumErrors();
}

bool Verifier::check(MemoryBufferRef Source, const InputFile *File,
                     const InputNames &Names) {
  Printer.setSource(Source);
  DiagnosticOptions DiagOptions = Args.Diagnostics;
  DiagOptions.ErrorLimit = ErrorLimit;
  DiagOptions.FollowPtxas = true;
  DiagnosticEngine Diags(Printer, DiagOptions);
  if (File && File->diagnose(Diags))
    return true;
  if (Ptxas && Ptxas->checkVersion(Source, Diags))
    return true;

  ParserOptions Options;
  Options.StrictBytes = true;
  Options.Relocatable = Args.IsRelocatable;
  if (!Args.IsVirtual)
    Options.GPU = Args.Architecture;
  Options.WholeProgram = Options.GPU && !Args.IsRelocatable;
  auto Kernels = to_vector_of<StringRef>(Args.Kernels);
  Options.Compile = Args.Compile;
  Options.Compile.Kernels = Kernels;
  Options.Compile.Inputs = &Names.getSummary();
  ModuleResources Resources;
  if (Args.IsVerbose && !Args.IsVirtual && !runsPtxas())
    Options.Resources = &Resources;
  Assembler As(MemoryBuffer::getMemBuffer(Source));
  As.check(Diags, Options);
  Names.diagnose(Source, Diags);
  std::optional<Target> T = As.getTarget();
  if (Args.IsVirtual && Args.Architecture && T &&
      !fitsGPU(*T, *Args.Architecture))
    Diags.report(diag::TargetMismatch, {},
                 "code for " + Tables.Targets[unsigned(*T)].Name +
                     " does not fit the architecture compute_" +
                     Tables.Targets[unsigned(*Args.Architecture)]
                         .Name.split('_')
                         .second);
  if (DiagnosticEngine Unlimited(Printer);
      File && File->diagnoseChange(Unlimited))
    return true;
  if (Diags.reachedErrorLimit())
    Printer.handleErrorLimit(ErrorLimit);
  if (Options.Resources && !Diags.getNumErrors())
    Resources.print(Errors);
  return Diags.getNumErrors();
}

bool Verifier::checkAll() {
  bool Failed = checkArguments();
  auto Modules =
      make_filter_range(Inputs, [&](const Input &In) { return isModule(In); });
  InputNames Names(Args);
  if (Inputs.size() > 1 || !Args.Kernels.empty())
    for (const Input &In : Modules)
      Names.read(In.Source);
  for (const Input &In : Modules)
    if (!Ptxas || !Ptxas->isAheadFor(In.Source))
      Failed |= check(In.Source, In.File ? &*In.File : nullptr, Names);
  return Failed;
}

void Verifier::lintAll() {
  IgnoringConsumer Silent;
  // A NOLINT comment needs the name of the check.
  TextDiagnosticPrinter WithKinds(Errors, Errors.has_colors());
  WithKinds.setShowKinds(true);
  DiagnosticOptions DiagOptions;
  DiagOptions.IgnoreWarnings = Args.Diagnostics.IgnoreWarnings;
  DiagnosticEngine Diags(WithKinds, DiagOptions);
  for (const Input &In : Inputs) {
    if (!isModule(In))
      continue;
    WithKinds.setSource(In.Source);
    // The verdict has been given, by us or by ptxas.
    DiagnosticEngine Parsing(Silent, {/*ErrorLimit=*/1});
    if (auto M = parseModule(MemoryBuffer::getMemBuffer(In.Source), Parsing))
      lintModule(*M, Diags);
    else
      Diags.report(diag::AnalysisIncomplete, {},
                   "no lint check has run, since this module has PTX that "
                   "ptx-verify does not know");
  }
}

/// Reads the variable that asks for lint. Returns true if there was an error.
static bool readLintVariable(bool &WantsLint, DiagnosticEngine &Diags) {
  std::string Value = sys::Process::GetEnv(LintVariable).value_or("");
  WantsLint = Value == "1";
  return !WantsLint && !Value.empty() && Value != "0" &&
         Diags.report(diag::CommandLine, {},
                      LintVariable + " must be 0 or 1, but is " + quote(Value));
}

/// Answers the question that was asked, and returns the exit status.
static int answer(const Arguments &Args, ArrayRef<StringRef> Words,
                  const WrappedPtxas *Ptxas, DiagnosticEngine &Diags) {
  if (Ptxas) {
    int Status = Ptxas->run(Words, std::nullopt, Diags);
    if (Args.Asked == Arguments::Version && Status == 0)
      errs() << Identity << "The version is that of the ptxas that it wraps.\n";
    return Status;
  }
  if (Args.Asked == Arguments::LatestVersion) {
    Diags.report(diag::InvalidVersion, {},
                 "unsupported " + VersionProbe + "; current version is '" +
                     formatVersion(Tables.Versions.back()) + "'");
    return FailureStatus;
  }
  bool Failed = writeOutput("-", Diags, [&](raw_ostream &OS) {
    printAnswer(Args.Asked, OS);
    return false;
  });
  return Failed ? FailureStatus : 0;
}

int main(int argc, char **argv) {
  InitTool Init(argc, argv, FailureStatus);
  BufferedErrors Errors;
  TextDiagnosticPrinter Printer(Errors, Errors.has_colors());
  const MemoryBufferRef Self("", "ptx-verify");
  Printer.setSource(Self);
  DiagnosticEngine Diags(Printer);

  SmallVector<StringRef> AllWords(argv + 1, argv + argc);
  ArrayRef<StringRef> Words = AllWords;
  std::optional<WrappedPtxas> Wrapped = WrappedPtxas::take(Words);
  WrappedPtxas *Ptxas = Wrapped ? &*Wrapped : nullptr;
  Arguments Args;
  if (Args.parse(Words, /*Lenient=*/Ptxas != nullptr, Diags))
    return FailureStatus;
  if (Args.Asked != Arguments::None)
    return answer(Args, Words, Ptxas, Diags);
  if (Args.IsUnderstood && Args.InputPaths.empty() && Args.InputTexts.empty()) {
    Diags.report(diag::CommandLine, {},
                 "no input; name a PTX file, or - for standard input");
    return FailureStatus;
  }

  bool WantsLint = false;
  if (readLintVariable(WantsLint, Diags))
    return FailureStatus;

  if (Ptxas)
    Ptxas->probe(Args.ArchitectureName);
  Verifier V(Args, Ptxas, Printer, Errors);
  if (!V.canJudge()) {
    // ptxas decides, and speaks first: XLA reads the start of its messages.
    int Status = Ptxas->run(Words, V.getStandardInput(), Diags);
    if (Status != 0)
      V.checkAll();
    else if (WantsLint)
      V.lintAll();
    return Status;
  }
  if (V.checkAll())
    return FailureStatus;
  if (WantsLint)
    V.lintAll();
  if (!Args.wantsCubin() && !V.runsPtxas())
    return 0;
  Errors.flush();
  Printer.setSource(Self);
  if (Ptxas)
    return Ptxas->run(Words, V.getStandardInput(), Diags);
  Diags.report(diag::NoMachineCode, {},
               "the PTX is valid, but ptx-verify makes no machine code; to "
               "get '" +
                   Args.OutputPath + "', set " + WrappedPtxas::Variable +
                   " to NVIDIA's ptxas");
  return FailureStatus;
}
