//===- Arguments.cpp - The command line of ptxas --------------------------===//
//
// Every option of ptxas 13.2 has a long name after "--" and a short one after
// "-". Its value follows an '=' or is the next word. cl::opt cannot tell the
// two kinds of name apart, and has its own --help, --version and @file.
//
//===----------------------------------------------------------------------===//

#include "Arguments.h"
#include "Files.h"
#include "WrappedPtxas.h"
#include "ptx/CInteger.h"
#include "ptx/GPULimits.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/StringSaver.h"

using namespace llvm;
using namespace ptx;

namespace {

enum class Action {
  Ignore,
  /// Only checks the value.
  Choose,
  Architecture,
  Deprecated,
  CompileOnly,
  Help,
  InputText,
  ListArchitectures,
  ListVersions,
  Machine,
  NoWarnings,
  OptionsFile,
  Output,
  RegisterUsage,
  Version,
  WarningsAsErrors,
  // Those that change what is compiled, or how.
  Debug,
  Extensible,
  Kernels,
  LineInfo,
  MaxFunctionRegisters,
  MaxRegisters,
  MaxThreads,
  MinBlocks,
  NoDebugInfo,
  NoMulticastAdvice,
  NoSparseAdvice,
  NoStackWarning,
  OptLevel,
  Override,
  ToolsPatch,
  Verbose,
  WarnOfDoubles,
  WarnOfLocalMemory,
};

enum ValueShape {
  Flag,
  /// Only the last that is given is looked at.
  Text,
  /// Each that is given must be valid, though a later one replaces it.
  StrictText,
  /// Values with commas between them, to which a repeat of the option adds.
  List,
  /// May also follow the short name directly: -O3, -m64.
  Number,
};

struct Option {
  StringLiteral Long, Short;
  ValueShape Shape = Flag;
  Action Does = Action::Ignore;
  /// For Choose, the values that it takes, with '|' between them.
  StringLiteral Summary = "";
};

class ArgumentParser {
public:
  ArgumentParser(Arguments &Result, bool Lenient, DiagnosticEngine &Diags)
      : Result(Result), Lenient(Lenient), Diags(Diags) {}

  bool parse(ArrayRef<StringRef> Words);
  /// Applies what depends on several options.
  bool finish();

private:
  static constexpr unsigned MaxFileDepth = 16;

  bool parseOption(StringRef Word, ArrayRef<StringRef> &Rest);
  bool apply(const Option &O, StringRef Value);
  bool applyToCompile(const Option &O, StringRef Value);
  bool readRegisters(const Option &O, StringRef Value,
                     std::optional<uint64_t> &Count);
  void noteValue(const Option &O, std::string Value);
  bool setArchitecture(const Option &O, StringRef Name);
  bool readOptionsFile(StringRef Path);

  bool error(const Twine &Message) {
    Result.IsUnderstood = false;
    return !Lenient && Diags.report(diag::CommandLine, {}, Message);
  }
  /// LLVM's lit looks for these words.
  bool badValue(const Option &O, StringRef Value, const Twine &Advice) {
    return error("value " + quote(Value) + " is not defined for option '" +
                 O.Long + "'; " + Advice);
  }

  Arguments &Result;
  bool Lenient;
  DiagnosticEngine &Diags;
  unsigned FileDepth = 0;
  /// The value so far of each option that has only one.
  MapVector<const Option *, std::string> Values;
  SmallVector<uint32_t, 3> BlockSize;
  bool HasBadUsageLevel = false;
};

} // namespace

static constexpr StringLiteral Truth = "true|false",
                               LoadCache = "ca|cg|cs|lu|cv",
                               StoreCache = "wb|cg|cs|wt";

static constexpr Option Options[] = {
    {"compile-only", "c", Flag, Action::CompileOnly,
     "Check that the module can be compiled to relocatable code."},
    {"disable-warnings", "w", Flag, Action::NoWarnings, "Print no warnings."},
    {"gpu-name", "arch", StrictText, Action::Architecture,
     "Check that the module can be compiled for sm_XX, or only that it is\n"
     "        valid for compute_XX or lto_XX."},
    {"help", "h", Flag, Action::Help, "Print this list."},
    {"input-as-string", "ias", StrictText, Action::InputText,
     "Check this text as a module."},
    {"list-arch", "arch-ls", Flag, Action::ListArchitectures,
     "List the architectures by number."},
    {"list-version", "version-ls", Flag, Action::ListVersions,
     "List the PTX ISA versions."},
    {"machine", "m", Number, Action::Machine, "The host's address size: 64."},
    {"options-file", "optf", List, Action::OptionsFile,
     "Read more options from these files, separated by commas."},
    {"output-file", "o", Text, Action::Output,
     "Have the ptxas that PTX_VERIFY_PTXAS names write a cubin here."},
    {"version", "V", Flag, Action::Version, "Say what this program is."},
    {"warning-as-error", "Werror", Flag, Action::WarningsAsErrors,
     "Treat the warnings that ptxas gives too as errors."},

    {"compile-as-tools-patch", "astoolspatch", Flag, Action::ToolsPatch,
     "Check a patch for a tool: functions alone, in few registers."},
    {"device-debug", "g", Flag, Action::Debug, "Check a debug build."},
    {"device-function-maxrregcount", "func-maxrregcount", Text,
     Action::MaxFunctionRegisters,
     "With -c, the register budget of each function."},
    {"entry", "e", List, Action::Kernels,
     "Compile only these kernels, separated by commas."},
    {"extensible-whole-program", "ewp", Flag, Action::Extensible,
     "Allow calls to functions that the module does not define."},
    {"generate-line-info", "lineinfo", Flag, Action::LineInfo,
     "Ask for line numbers."},
    {"legacy-bar-warp-wide-behavior", "legacy-bar-warp-wide-behavior", Flag,
     Action::Deprecated, "Deprecated; draws a warning."},
    {"maxntid", "maxntid", List, Action::MaxThreads,
     "The size of a block, for kernels that give none."},
    {"maxrregcount", "maxrregcount", Text, Action::MaxRegisters,
     "The register budget of kernels that give none."},
    {"minnctapersm", "minnctapersm", Number, Action::MinBlocks,
     "The blocks per SM, for kernels that give none."},
    {"opt-level", "O", Number, Action::OptLevel,
     "A debug build allows only 0."},
    {"override-directive-values", "override-directive-values", Flag,
     Action::Override,
     "Let the three options for kernels replace a kernel's directives."},
    {"register-usage-level", "regUsageLevel", Number, Action::RegisterUsage,
     "Draws a warning unless it is from 0 to 10."},
    {"suppress-async-bulk-multicast-advisory-warning",
     "suppress-async-bulk-multicast-advisory-warning", Flag,
     Action::NoMulticastAdvice, "Drop the warning slow-multicast."},
    {"suppress-debug-info", "suppress-debug-info", Flag, Action::NoDebugInfo,
     "Needs -g or -lineinfo."},
    {"suppress-sparse-mma-advisory-info", "suppress-sparse-mma-advisory-info",
     Flag, Action::NoSparseAdvice, "Drop the warning slow-sparse-product."},
    {"suppress-stack-size-warning", "suppress-stack-size-warning", Flag,
     Action::NoStackWarning, "Drop the warning unknown-stack-size."},
    {"verbose", "v", Flag, Action::Verbose,
     "Print each kernel's resources, unless a ptxas runs."},
    {"warn-on-double-precision-use", "warn-double-usage", Flag,
     Action::WarnOfDoubles, "Warn if the module uses .f64."},
    {"warn-on-local-memory-usage", "warn-lmem-usage", Flag,
     Action::WarnOfLocalMemory, "Warn of each kernel that has .local data."},

    {"Ofast-compile", "Ofc", Text, Action::Choose, "0|min|mid|max"},
    {"allow-expensive-optimizations", "allow-expensive-optimizations",
     StrictText, Action::Choose, Truth},
    {"compiler-annotations", "annotate"},
    {"def-load-cache", "dlcm", Text, Action::Choose, LoadCache},
    {"def-store-cache", "dscm", Text, Action::Choose, StoreCache},
    {"device-stack-protector", "device-stack-protector", StrictText,
     Action::Choose, Truth},
    {"disable-optimizer-constants", "disable-optimizer-consts"},
    {"dont-merge-basicblocks", "no-bb-merge"},
    {"fmad", "fmad", StrictText, Action::Choose, Truth},
    {"force-load-cache", "flcm", Text, Action::Choose, LoadCache},
    {"force-store-cache", "fscm", Text, Action::Choose, StoreCache},
    {"g-tensor-memory-access-check", "g-tmem-access-check"},
    {"gno-tensor-memory-access-check", "gno-tmem-access-check"},
    {"jobserver", "jobserver"},
    {"make-errors-visible-at-exit", "make-errors-visible-at-exit"},
    {"optimize-float-atomics", "opt-fp-atomics"},
    {"position-independent-code", "pic", StrictText, Action::Choose, Truth},
    {"preserve-relocs", "preserve-relocs"},
    {"return-at-end", "ret-end"},
    {"sanitize", "sanitize", StrictText, Action::Choose,
     "memcheck|threadsteer"},
    {"sp-bounds-check", "sp-bounds-check"},
    {"split-compile", "split-compile", Number},
    {"suppress-double-demote-warning", "suppress-double-demote-warning"},
    {"verbose2", "v2"},
    {"warn-on-spills", "warn-spills"},
};

/// ptxas cuts a number to 32 bits.
static std::optional<int32_t> readNumber(StringRef Text) {
  if (Text.empty())
    return 0;
  if (std::optional<int64_t> Value = readCInteger(Text.ltrim()))
    return int32_t(*Value);
  return std::nullopt;
}

/// As C's atoi does: in decimal, as far as the digits go, and 0 if there is
/// none.
static uint32_t readDimension(StringRef Text) {
  int64_t Value = 0;
  Text.consume_front("+");
  return Text.consumeInteger(10, Value) ? 0 : uint32_t(Value);
}

/// The option that \p Word names, and the value that is part of that word.
static std::pair<const Option *, std::optional<StringRef>>
findOption(StringRef Word) {
  bool IsLong = Word.starts_with("--");
  Word = Word.drop_front(IsLong ? 2 : 1);
  auto [Name, Value] = Word.split('=');
  for (const Option &O : Options)
    if (Name == (IsLong ? O.Long : O.Short))
      return {&O, Name == Word ? std::nullopt : std::optional(Value)};
  for (const Option &O : Options)
    if (!IsLong && O.Shape == Number && O.Short.size() == 1 &&
        Word.starts_with(O.Short) && readNumber(Word.drop_front()))
      return {&O, Word.drop_front()};
  return {};
}

void ArgumentParser::noteValue(const Option &O, std::string Value) {
  auto *It = Values.try_emplace(&O, Value).first;
  if (It->second != Value)
    Result.EarlyWarnings.push_back(("option '" + O.Long +
                                    "' is given again, so " + quote(Value) +
                                    " replaces " + quote(It->second))
                                       .str());
  It->second = std::move(Value);
}

bool ArgumentParser::parse(ArrayRef<StringRef> Words) {
  while (!Words.empty()) {
    StringRef Word = Words.consume_front();
    if (Word == "-" || !Word.starts_with("-"))
      Result.InputPaths.push_back(Word.str());
    else if (parseOption(Word, Words))
      return true;
  }
  return false;
}

bool ArgumentParser::parseOption(StringRef Word, ArrayRef<StringRef> &Rest) {
  // Alone, -O takes no value from the next word, and replaces none.
  if (Word == "-O") {
    Values.try_emplace(findOption(Word).first, "0");
    return false;
  }
  auto [O, Value] = findOption(Word);
  if (!O)
    return error("unknown option " + quote(Word) + "; --help lists them all");
  if (O->Shape == Flag)
    return Value ? error("option '" + O->Long + "' takes no value")
                 : apply(*O, "");
  if (!Value && Rest.empty())
    return error("option '" + O->Long + "' needs a value");
  StringRef Given = Value ? *Value : Rest.consume_front();
  if (O->Shape == List) {
    for (StringRef Item : split(Given, ','))
      if (!Item.trim().empty() && apply(*O, Item.trim()))
        return true;
    return false;
  }
  if (O->Shape == Number) {
    std::optional<int32_t> N = readNumber(Given);
    if (!N)
      return badValue(*O, Given, "it takes a number");
    noteValue(*O, itostr(*N));
  } else if (O->Does != Action::InputText) {
    noteValue(*O, Given.str());
  }
  return O->Shape != Text && apply(*O, Given);
}

bool ArgumentParser::apply(const Option &O, StringRef Value) {
  switch (O.Does) {
  case Action::Ignore:
    break;
  case Action::Choose: {
    auto Choices = split(O.Summary, '|');
    return !is_contained(Choices, Value) &&
           badValue(O, Value, "it takes " + join(Choices, " or "));
  }
  case Action::Architecture:
    return setArchitecture(O, Value);
  case Action::Deprecated:
    Result.Warnings.push_back(("'--" + O.Long + "' is deprecated").str());
    break;
  case Action::CompileOnly:
    Result.IsRelocatable = true;
    break;
  case Action::Help:
    Result.Asked = Arguments::Help;
    break;
  case Action::InputText:
    if (Value == VersionProbe)
      Result.Asked = Arguments::LatestVersion;
    else
      Result.InputTexts.push_back(Value.str());
    break;
  case Action::ListArchitectures:
    Result.Asked = Arguments::ListArchitectures;
    break;
  case Action::ListVersions:
    Result.Asked = Arguments::ListVersions;
    break;
  case Action::Machine:
    return readNumber(Value) != 64 && badValue(O, Value, "it takes 64");
  case Action::NoWarnings:
    Result.Diagnostics.IgnoreWarnings = true;
    break;
  case Action::OptionsFile:
    return readOptionsFile(Value);
  case Action::Output:
    Result.OutputPath = Value.str();
    break;
  case Action::RegisterUsage:
    HasBadUsageLevel = uint32_t(readNumber(Value).value_or(0)) > 10;
    break;
  case Action::Version:
    Result.Asked = Arguments::Version;
    break;
  case Action::WarningsAsErrors:
    Result.Diagnostics.WarningsAsErrors = true;
    break;
  default:
    return applyToCompile(O, Value);
  }
  return false;
}

bool ArgumentParser::readRegisters(const Option &O, StringRef Value,
                                   std::optional<uint64_t> &Count) {
  if (Value == "archmin")
    Count = gpu::ArchMinRegisters;
  else if (Value == "archmax")
    Count = gpu::MaxRegisters;
  else if (std::optional<int32_t> N = readNumber(Value))
    Count = int64_t(*N); // If negative it is too large, as in ptxas.
  else
    return badValue(O, Value, "it takes a number, archmin or archmax");
  return false;
}

bool ArgumentParser::applyToCompile(const Option &O, StringRef Value) {
  CompileOptions &Compile = Result.Compile;
  auto Set = [](bool &Flag) {
    Flag = true;
    return false;
  };
  auto Drop = [&](diag::Kind Kind) {
    return Set(Result.Diagnostics.Warnings[Kind].Ignore);
  };
  switch (O.Does) {
  case Action::Debug:
    return Set(Compile.Debug);
  case Action::Extensible:
    return Set(Compile.Extensible);
  case Action::Kernels:
    Result.Kernels.push_back(Value.str());
    return false;
  case Action::LineInfo:
    return Set(Compile.LineInfo);
  case Action::MaxFunctionRegisters:
    return readRegisters(O, Value, Compile.MaxFunctionRegisters);
  case Action::MaxRegisters:
    return readRegisters(O, Value, Compile.MaxRegisters);
  case Action::MaxThreads:
    BlockSize.push_back(readDimension(Value));
    return false;
  case Action::MinBlocks:
    Compile.MinBlocks = uint32_t(readNumber(Value).value_or(0));
    return false;
  case Action::NoDebugInfo:
    return Set(Compile.SuppressesDebugInfo);
  case Action::NoMulticastAdvice:
    return Drop(diag::SlowMulticast);
  case Action::NoSparseAdvice:
    return Drop(diag::SlowSparseProduct);
  case Action::NoStackWarning:
    return Drop(diag::UnknownStackSize);
  case Action::OptLevel:
    Compile.Optimized = readNumber(Value) != 0;
    return false;
  case Action::Override:
    return Set(Compile.OverridesDirectives);
  case Action::ToolsPatch:
    return Set(Compile.ToolsPatch);
  case Action::Verbose:
    return Set(Result.IsVerbose);
  case Action::WarnOfDoubles:
    return Set(Compile.WarnOfDoubles);
  case Action::WarnOfLocalMemory:
    return Set(Compile.WarnOfLocalMemory);
  default:
    llvm_unreachable("apply() handles the others");
  }
}

bool ArgumentParser::setArchitecture(const Option &O, StringRef Name) {
  auto [Prefix, Suffix] = Name.split('_');
  Result.ArchitectureName = Name.str();
  Result.IsVirtual = Prefix == "compute" || Prefix == "lto";
  const TargetInfo *Info =
      Tables.findTarget(Result.IsVirtual ? "sm_" + Suffix.str() : Name.str());
  if (!Info)
    return badValue(O, Name, "--help lists the architectures");
  Result.Architecture = Target(Info - Tables.Targets.data());
  return false;
}

bool ArgumentParser::readOptionsFile(StringRef Path) {
  if (FileDepth == MaxFileDepth)
    return error("options files nest more than " + Twine(MaxFileDepth) +
                 " deep at " + quote(Path));
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  // Even when lenient: its options may be what would have failed the run.
  if (!File)
    return Diags.report(diag::CommandLine, {},
                        "cannot read the options file " + quote(Path) + ": " +
                            describeError(File.getError()));
  BumpPtrAllocator Allocator;
  StringSaver Saver(Allocator);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine((*File)->getBuffer(), Saver, Words);
  ++FileDepth;
  bool Failed = parse(to_vector_of<StringRef>(Words));
  --FileDepth;
  return Failed;
}

bool ArgumentParser::finish() {
  if (Result.Asked != Arguments::None)
    return false;
  for (const auto &[O, Value] : Values)
    if (O->Shape == Text && apply(*O, Value))
      return true;
  if (HasBadUsageLevel)
    Result.Warnings.emplace_back(
        "'--register-usage-level' is ignored, since it is not from 0 to 10");

  CompileOptions &Compile = Result.Compile;
  if (BlockSize.size() > 3) {
    Result.Warnings.emplace_back(
        "'--maxntid' is ignored, since it has more than 3 values");
  } else if (!BlockSize.empty()) {
    // It wraps at 32 bits, as in ptxas.
    Compile.MaxThreads = product_of(BlockSize);
  }

  if (!Compile.ToolsPatch)
    return false;
  if (Result.IsRelocatable || Compile.Extensible)
    return error("'-astoolspatch' cannot be used with " +
                 quote(Result.IsRelocatable ? "-c" : "-ewp"));
  if (!Compile.MaxRegisters)
    Compile.MaxRegisters = gpu::ToolsPatchRegisters;
  return Compile.MaxRegisters > gpu::ToolsPatchRegisters &&
         error("with '-astoolspatch', '--maxrregcount' can be at most " +
               Twine(gpu::ToolsPatchRegisters));
}

bool Arguments::parse(ArrayRef<StringRef> Words, bool Lenient,
                      DiagnosticEngine &Diags) {
  ArgumentParser Parser(*this, Lenient, Diags);
  return Parser.parse(Words) || Parser.finish();
}

static void printArchitectures(raw_ostream &OS) {
  constexpr unsigned PerLine = 6;
  OS << "        Real architectures:";
  for (auto [I, Info] : enumerate(Tables.Targets))
    OS << (I % PerLine ? " '" : "\n        '") << Info.Name << '\'';
  OS << '\n';
}

void ptx::printHelp(raw_ostream &OS) {
  OS << "Usage: ptx-verify [PTXAS] [options] FILE...\n\n"
        "Checks PTX, given the command line of NVIDIA's ptxas. A FILE of - is\n"
        "standard input. PTXAS is a program named ptxas, which runs if the "
        "check\n"
        "passes. Exits 255 on an error.\n\n";
  bool ReachedIgnored = false;
  for (const Option &O : Options) {
    bool IsIgnored = O.Does == Action::Ignore || O.Does == Action::Choose;
    if (IsIgnored && !std::exchange(ReachedIgnored, true))
      OS << "\nThese concern machine code alone, and do not change the "
            "check:\n";
    static constexpr StringLiteral ValueNames[] = {"", " <value>", " <value>",
                                                   " <value>,...", " <N>"};
    OS << "--" << O.Long;
    if (O.Does == Action::Choose)
      OS << " <" << O.Summary << '>';
    else
      OS << ValueNames[O.Shape];
    OS << " (-" << O.Short << ")\n";
    if (!IsIgnored)
      OS.indent(8) << O.Summary << '\n';
    if (O.Does == Action::Architecture)
      printArchitectures(OS);
  }
}
