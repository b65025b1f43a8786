//===- Plugin.cpp - The inline PTX check as a pass plugin -----------------===//
//
// No one hook fires in every tool, so the plugin takes each that comes late
// enough: before that, the operands of "n" need not be constants yet.
//
//===----------------------------------------------------------------------===//

#include "ptx/InlineAsmCheck.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;

static ptx::InlineAsmCheckOptions getOptions(const TargetMachine *Machine) {
  ptx::InlineAsmCheckOptions Options;
  Options.Machine = Machine;
  Options.SkipRepeats = true;
  return Options;
}

static void addCheck(ModulePassManager &Passes) {
  Passes.addPass(ptx::InlineAsmCheckPass(getOptions(nullptr)));
}

static void registerCallbacks(PassBuilder &Builder) {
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
