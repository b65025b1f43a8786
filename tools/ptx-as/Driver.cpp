//===- Driver.cpp - The PTX assembler -------------------------------------===//
//
// The command line of ptx-as, which docs/ptx-as.md describes.
//
//===----------------------------------------------------------------------===//

#include "ptx/Driver.h"
#include "Batch.h"
#include "InitTool.h"
#include "Job.h"
#include "Reporting.h"
#include "ptx/ISA.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace ptx;

static cl::OptionCategory Category("ptx-as Options");

static cl::list<std::string> InputPaths(cl::Positional, cl::desc("[FILE|-]..."),
                                        cl::cat(Category));

static cl::opt<std::string>
    OutputPath("o", cl::desc("Write to this file, not to standard output"),
               cl::value_desc("file"), cl::init("-"), cl::cat(Category));

static cl::opt<Product> FileType(
    "filetype", cl::desc("What to write"), cl::init(Product::Assembly),
    cl::values(clEnumValN(Product::Assembly, "asm", "PTX text (the default)"),
               clEnumValN(Product::JSON, "json", "The typed module, as JSON"),
               clEnumValN(Product::Fatbin, "fatbin",
                          "A fatbin that holds the PTX"),
               clEnumValN(Product::Object, "obj",
                          "A host ELF object that holds the fatbin"),
               clEnumValN(Product::Nothing, "null", "Nothing: only check")),
    cl::cat(Category));

static cl::opt<std::string>
    Host("host-triple",
         cl::desc("The host that -filetype=obj is for (default: this one)"),
         cl::value_desc("triple"), cl::init(LLVM_HOST_TRIPLE),
         cl::cat(Category));

static cl::opt<Syntax> Language(
    "syntax",
    cl::desc("The input's language (default: decuda for .decuda, else ptx)"),
    cl::init(Syntax::ByExtension),
    cl::values(clEnumValN(Syntax::PTX, "ptx", "PTX"),
               clEnumValN(Syntax::Decuda, "decuda", "A listing from decuda")),
    cl::cat(Category));

static cl::opt<bool> ShowInst("show-inst",
                              cl::desc("Show each instruction's MCInst"),
                              cl::cat(Category));

static cl::opt<bool>
    BuildModule("build-module", cl::Hidden,
                cl::desc("Check or reprint through the library's owned module"),
                cl::cat(Category));

static cl::opt<bool> AsLex("as-lex", cl::desc("List the tokens; do not parse"),
                           cl::cat(Category));

static cl::opt<bool> ShowRequirements(
    "show-requirements",
    cl::desc("Print the lowest .version and the targets that the module needs"),
    cl::cat(Category));

static cl::opt<bool>
    ShowResources("show-resources",
                  cl::desc("Print each kernel's memory, launch bounds and "
                           "register budget; as JSON with -filetype=json"),
                  cl::cat(Category));

static cl::opt<std::string>
    Explain("explain",
            cl::desc("Explain an instruction, directive or special register"),
            cl::value_desc("name"), cl::cat(Category));

static cl::opt<std::string>
    Extract("extract",
            cl::desc("Write each PTX module of a binary into this folder"),
            cl::value_desc("dir"), cl::cat(Category));

static cl::opt<std::string>
    GPU("mcpu", cl::desc("Check that the module can be compiled for this GPU"),
        cl::value_desc("sm_XX"), cl::cat(Category));

static cl::opt<bool> WholeProgram(
    "whole-program",
    cl::desc("Check that it can be compiled alone, as by ptxas without -c"),
    cl::cat(Category));

static cl::opt<bool> Relocatable(
    "relocatable",
    cl::desc("Check that it can be compiled to be linked, as by ptxas -c"),
    cl::cat(Category));

static cl::opt<bool> Permissive(
    "permissive",
    cl::desc("Only warn of what real compilers write and ptxas refuses"),
    cl::cat(Category));

static cl::opt<unsigned> ErrorLimit(
    "error-limit",
    cl::desc("Stop after this many errors in a file (default 20; 0 for none)"),
    cl::value_desc("N"), cl::init(20), cl::cat(Category));

static cl::opt<bool> NoWarnings("w", cl::desc("Print no warnings"),
                                cl::cat(Category));

/// What follows -W in each of the next two options, in their order.
static std::vector<std::string> WarningOptions;

static cl::opt<std::string>
    Warning("W", cl::Prefix,
            cl::desc("-Wno-KIND drops the warnings of a kind, -WKIND brings "
                     "them back, and -Wno-error[=KIND] undoes -Werror"),
            cl::value_desc("option"), cl::cat(Category),
            cl::callback([](const std::string &Option) {
              WarningOptions.push_back(Option);
            }));

static cl::opt<std::string> WarningsAsErrors(
    "Werror", cl::ValueOptional,
    cl::desc("Treat all warnings, or those of one kind, as errors"),
    cl::value_desc("kind"), cl::cat(Category),
    cl::callback([](const std::string &Value) {
      // Like any flag of LLVM's, it also takes a truth value.
      WarningOptions.push_back(
          StringSwitch<std::string>(Value)
              .Cases({"", "1", "true", "True", "TRUE"}, "error")
              .Cases({"0", "false", "False", "FALSE"}, "no-error")
              .Default("error=" + Value));
    }));

static cl::opt<bool> ShowKinds("show-kinds",
                               cl::desc("End each message with its [kind]"),
                               cl::cat(Category));

static Reporting Reporter("ptx-as", Category);

static cl::opt<unsigned>
    Threads("j", cl::Prefix,
            cl::desc("Check this many files at once (default: one per core)"),
            cl::value_desc("N"), cl::cat(Category));

static bool usageError(DiagnosticEngine &Diags, const Twine &Message) {
  return Diags.report(diag::CommandLine, {}, Message);
}

static bool parseGPU(ParserOptions &Options, DiagnosticEngine &Diags) {
  if (!GPU.getNumOccurrences())
    return false;
  if (const TargetInfo *Info = Tables.findTarget(GPU)) {
    Options.GPU = ptx::Target(Info - Tables.Targets.data());
    return false;
  }
  std::string Known;
  for (const TargetInfo &Info : Tables.Targets)
    Known += (Known.empty() ? "" : ", ") + Info.Name.str();
  return usageError(Diags, "unknown GPU " + quote(GPU) +
                               "; -mcpu takes one of " + Known);
}

static bool checkExtract(DiagnosticEngine &Diags) {
  if (!Extract.getNumOccurrences())
    return false;
  const cl::Option *Others[] = {
      &FileType,   &AsLex, &ShowRequirements, &ShowResources, &Explain,
      &OutputPath, &GPU,   &WholeProgram,     &Relocatable};
  for (const cl::Option *Other : Others)
    if (Other->getNumOccurrences())
      return usageError(Diags,
                        "-extract only copies modules out, and takes no -" +
                            Other->ArgStr);
  if (Extract.empty())
    return usageError(Diags, "-extract needs the name of a folder");
  return InputPaths.size() > 1 && usageError(Diags, "-extract takes one input");
}

/// Fills \p J from the options. Returns true if they make no sense.
static bool makeJob(Job &J, DiagnosticEngine &Diags) {
  if (checkExtract(Diags))
    return true;
  const cl::Option *Modes[] = {&FileType, &AsLex, &ShowRequirements, &Explain};
  if (count_if(Modes, [](auto *O) { return O->getNumOccurrences(); }) > 1)
    return usageError(Diags, "only one of -filetype, -as-lex, "
                             "-show-requirements and -explain may be given");
  J.Make = FileType;
  if (AsLex)
    J.Make = Product::Tokens;
  if (ShowRequirements)
    J.Make = Product::Requirements;
  if (ShowResources) {
    if (Explain.getNumOccurrences() ||
        (J.Make != Product::Assembly && J.Make != Product::JSON))
      return usageError(Diags, "-show-resources prints text, or with "
                               "-filetype=json JSON, and nothing else");
    J.Make =
        J.Make == Product::JSON ? Product::ResourcesJSON : Product::Resources;
  }
  if (WholeProgram && Relocatable)
    return usageError(
        Diags, "only one of -whole-program and -relocatable may be given");
  if (InputPaths.size() > 1 && J.Make != Product::Nothing &&
      J.Make != Product::Fatbin)
    return usageError(
        Diags, "more than one input needs -filetype=null or -filetype=fatbin");
  J.OutputPath = OutputPath;
  J.Language = Language;
  J.Host = Host;
  J.ShowInst = ShowInst;
  J.BuildModule = BuildModule;
  J.Parser.Permissive = Permissive;
  J.Parser.WholeProgram = WholeProgram;
  J.Parser.Relocatable = Relocatable;
  J.Parser.GPUFromTarget = WholeProgram || Relocatable;
  J.Diagnostics = {ErrorLimit, NoWarnings};
  for (StringRef Option : WarningOptions)
    if (Error E = J.Diagnostics.applyWarningOption(Option))
      return usageError(Diags, toString(std::move(E)));
  return parseGPU(J.Parser, Diags);
}

static bool run(DiagnosticPrinter &Printer, raw_ostream *Terminal) {
  DiagnosticEngine UsageDiags(Printer);
  Job J;
  if (makeJob(J, UsageDiags))
    return true;
  if (Explain.getNumOccurrences())
    return runExplain(J, Explain, UsageDiags);
  if (Extract.getNumOccurrences())
    return runExtract(J, *&InputPaths, Extract, Threads, Printer);
  if (J.Make == Product::Fatbin && InputPaths.size() > 1)
    return runBundle(J, *&InputPaths, Printer);
  auto Process = [&](MemoryBufferRef Source, DiagnosticEngine &Diags) {
    runJob(J, Source, Diags);
  };
  Batch B{Process, J.Diagnostics, Threads};
  B.Binaries =
      J.Make == Product::Nothing ? Batch::EachModule : Batch::OnlyModule;
  return runBatch(B, *&InputPaths, Printer, Terminal);
}

int ptx::runDriver(int Argc, char **Argv) {
  InitTool Init(Argc, Argv);
  Reporter.parseCommandLine(Argc, Argv,
                            "checks, reprints and packages NVIDIA PTX\n");
  return Reporter.run(ShowKinds, run);
}
