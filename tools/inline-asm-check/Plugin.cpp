//===- Plugin.cpp - The inline PTX check as a pass plugin -----------------===//
//
// No one hook fires in every tool, so the plugin takes each that comes late
// enough: before that, the operands of "n" need not be constants yet. It
// also checks the constraints before optimisation acts on them.
//
//===----------------------------------------------------------------------===//

#include "ptx/InlineAsmCheck.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

static ptx::DiagnosticOptions Diagnostics;

namespace {
/// Applies each value as it is read, so that a wrong one fails like any option.
struct WarningParser : cl::parser<std::string> {
  using parser::parser;

  bool parse(cl::Option &O, StringRef, StringRef Arg, std::string &Value) {
    Value = Arg;
    Error Problem = Diagnostics.applyWarningOption(Arg);
    return Problem && O.error(toString(std::move(Problem)));
  }
};
} // namespace

static cl::list<std::string, bool, WarningParser>
    Warnings("ptx-asm-warnings", cl::CommaSeparated,
             cl::desc("What becomes of the warnings about inline PTX"),
             cl::value_desc("[no-][error=]kind"));

static ptx::InlineAsmCheckOptions getOptions(const TargetMachine *Machine) {
  ptx::InlineAsmCheckOptions Options;
  Options.Machine = Machine;
  Options.Diagnostics = Diagnostics;
  Options.SkipRepeats = true;
  return Options;
}

static void addCheck(ModulePassManager &Passes) {
  Passes.addPass(ptx::InlineAsmCheckPass(getOptions(nullptr)));
}

static void registerCallbacks(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        ptx::InlineAsmCheckOptions Options = getOptions(nullptr);
        Options.ConstraintsOnly = true;
        Passes.addPass(ptx::InlineAsmCheckPass(Options));
      });
  // A compile, with or without LTO to follow, and the back ends of thin LTO.
  Builder.registerOptimizerLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
        addCheck(Passes);
      });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) { addCheck(Passes); });
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, ModulePassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        if (Name != "ptx-inline-asm-check")
          return false;
        addCheck(Passes);
        return true;
      });
}

/// The only hook that llc has. Returns false, since it generates no code.
static bool checkBeforeCodeGen(Module &M, TargetMachine &Machine,
                               CodeGenFileType, raw_pwrite_stream &) {
  ptx::checkInlineAsm(M, getOptions(&Machine));
  return false;
}

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "PTXInlineAsmCheck", PTX_VERSION,
          registerCallbacks, checkBeforeCodeGen};
}
