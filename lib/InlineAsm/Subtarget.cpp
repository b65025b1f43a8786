//===- Subtarget.cpp - The header that LLVM will print --------------------===//
//
// Reads the name of a CPU and a list of features, with the back end's defaults.
//
//===----------------------------------------------------------------------===//

#include "Subtarget.h"
#include "ptx/Fragment.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Module.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using ptx::Subtarget;
using ptx::Tables;

/// What LLVM compiles for if no CPU is named.
static constexpr StringRef DefaultCPU = "sm_30";

static std::optional<ptx::Target> findGPU(StringRef CPU) {
  if (const ptx::TargetInfo *Info = Tables.findTarget(CPU))
    return ptx::Target(Info - Tables.Targets.data());
  return std::nullopt;
}

static std::optional<unsigned> findVersion(StringRef Features) {
  std::optional<unsigned> Version;
  for (StringRef Feature : split(Features, ','))
    if (unsigned N;
        Feature.consume_front("+ptx") && !Feature.getAsInteger(10, N))
      Version = std::max(N, Version.value_or(0));
  return Version;
}

/// The first version that has \p GPU, and that LLVM can print.
static unsigned getDefaultVersion(ptx::Target GPU) {
  constexpr unsigned OldestInLLVM = 32;
  const ptx::RequirementInfo &Needs =
      Tables.Requirements[ptx::getRequirement(GPU)];
  return std::max(Needs.Alternatives.front().Version, OldestInLLVM);
}

Subtarget::Subtarget(const llvm::Module &M, const llvm::Function *F,
                     const TargetMachine *Machine) {
  if (F) {
    GPU = findGPU(F->getFnAttribute("target-cpu").getValueAsString());
    Version =
        findVersion(F->getFnAttribute("target-features").getValueAsString());
  }
  if (Machine) {
    StringRef CPU = Machine->getTargetCPU();
    auto AskedGPU = std::exchange(GPU, findGPU(CPU.empty() ? DefaultCPU : CPU));
    auto AskedVersion =
        std::exchange(Version, findVersion(Machine->getTargetFeatureString()));
    if (GPU && !Version)
      Version = getDefaultVersion(*GPU);
    OverridesFunction = (AskedGPU && AskedGPU != GPU) ||
                        (AskedVersion && AskedVersion != Version);
  }

  const Triple &TheTriple =
      Machine ? Machine->getTargetTriple() : M.getTargetTriple();
  Env = makeEnvironment(Version.value_or(Tables.Versions.back()),
                        GPU.value_or(Target(Tables.Targets.size() - 1)),
                        TheTriple.isArch64Bit() ? 64 : 32);
  Env.Settings[unsigned(Setting::TexModeIndependent)] =
      TheTriple.getOS() == Triple::NVCL;
}
