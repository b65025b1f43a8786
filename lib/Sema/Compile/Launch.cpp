//===- Launch.cpp - Launch bounds and the register budget -----------------===//
//
// docs/compiling.md states these rules.
//
//===----------------------------------------------------------------------===//

#include "Launch.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;
using namespace ptx;

Launch::Launch(const Function &Kernel, const CompileOptions &Options,
               const std::optional<GPULimits> &Limits, DiagnosticEngine &Diags)
    : Kernel(Kernel), Options(Options), Limits(Limits), Diags(Diags) {
  setThreadsAndBlocks();
  setBudget();
}

static uint64_t getProduct(const FunctionDirective &D) {
  uint64_t Product = 1;
  for (const FunctionDirective::Argument &Arg : D.Arguments)
    Product = SaturatingMultiply<uint64_t>(Product, Arg.Value);
  return Product;
}

/// Threads take up an SM a whole warp at a time.
static uint64_t roundToWarps(uint64_t Threads) {
  return alignTo(std::min<uint64_t>(Threads, UINT32_MAX), WarpSize);
}

void Launch::setThreadsAndBlocks() {
  auto Read = [&](const FunctionDirective *D, uint64_t Option) -> Given {
    // Beside a limit on registers, these options are ignored.
    if (Option && !Options.MaxRegisters && (!D || Options.OverridesDirectives))
      return {Option, {}};
    return D ? Given{getProduct(*D), D->Range} : Given();
  };
  const FunctionDirective *Size = Kernel.findDirective(".maxntid");
  if (!Size)
    Size = Kernel.findDirective(".reqntid");
  Given Threads = Read(Size, Options.MaxThreads);
  Given Blocks = Read(Kernel.findDirective(".minnctapersm"), Options.MinBlocks);
  // FunctionSema has warned of a directive for blocks with none for threads.
  if (!Threads.Value)
    return;

  uint64_t PerBlock = roundToWarps(Threads.Value);
  if (Limits && PerBlock > Limits->ThreadsPerSM) {
    Diags.report(diag::IgnoredLaunchBounds, getPlace(Threads),
                 "the launch bounds of " + quote(Kernel.Name) +
                     " are ignored: a block has " + Twine(Threads.Value) +
                     " threads, but an SM holds " +
                     Twine(Limits->ThreadsPerSM));
    return;
  }
  Bounds.MaxThreads = Threads.Value;
  uint64_t MostBlocks =
      Limits ? std::min<uint64_t>(Limits->BlocksPerSM,
                                  Limits->ThreadsPerSM / PerBlock)
             : UINT32_MAX;
  if (Blocks.Value <= MostBlocks)
    Bounds.MinBlocks = Blocks.Value;
  else
    Diags.report(diag::IgnoredLaunchBounds, getPlace(Blocks),
                 "the minimum of " + Twine(Blocks.Value) + " blocks for " +
                     quote(Kernel.Name) + " is ignored: an SM holds at most " +
                     Twine(MostBlocks) + " of " + Twine(Threads.Value) +
                     " threads");
}

unsigned Launch::clampRegisters(uint64_t Value,
                                const std::optional<GPULimits> &Limits) {
  return std::clamp<uint64_t>(Value, Limits ? Limits->MinRegisters : 0,
                              gpu::MaxRegisters);
}

void Launch::setBudget() {
  const FunctionDirective *Limit = Kernel.findDirective(".maxnreg");
  auto Set = [&](uint64_t Budget, auto By, SMRange Range) {
    Bounds.RegisterBudget = clampRegisters(Budget, Limits);
    Source = By;
    SourceRange = Range;
  };
  Set(gpu::MaxRegisters, ByNothing, {});
  if (Limit) {
    uint64_t Written = getProduct(*Limit);
    Set(Written, ByDirective, Limit->Range);
    if (Limits && Bounds.RegisterBudget != Written)
      Diags.report(
          diag::AdjustedRegisterLimit, Limit->Range,
          "a thread has at " +
              Twine(Written < Bounds.RegisterBudget ? "least " : "most ") +
              Twine(Bounds.RegisterBudget) + " registers, so '.maxnreg " +
              Twine(Written) + "' acts as that");
  }
  if (Options.MaxRegisters &&
      (Options.OverridesDirectives || (!Limit && !Bounds.MaxThreads)))
    Set(*Options.MaxRegisters, ByOption, {});

  uint64_t PerBlock = roundToWarps(Bounds.MaxThreads);
  IsCountKnown = Source != ByNothing || Bounds.MinBlocks ||
                 (Limits && PerBlock > Limits->ThreadsPerSM / 2);
  if (!Bounds.MaxThreads || Source == ByOption || (Limit && !Bounds.MinBlocks))
    return;
  unsigned Share = getRegisterShare(PerBlock * std::max(Bounds.MinBlocks, 1U));
  if (Share >= Bounds.RegisterBudget)
    return;
  const FunctionDirective *D = Kernel.findDirective(".maxntid");
  D = D ? D : Kernel.findDirective(".reqntid");
  Set(Share, ByThreads, D ? D->Range : SMRange());
}

void Launch::noteBudget(DiagnosticBuilder &D, uint64_t Wanted) const {
  if (Source == ByNothing)
    return;
  if (Source != ByThreads) {
    D.note(SourceRange, Source == ByOption
                            ? "the budget is set by '--maxrregcount'"
                            : "the budget is set here");
    return;
  }
  uint64_t Blocks = std::max(Bounds.MinBlocks, 1U), Most = 0;
  constexpr unsigned Step = WarpSize * gpu::SchedulersPerSM;
  while (getRegisterShare(Most + Step) >= Wanted)
    Most += Step;
  D.note(SourceRange, "the budget follows from " +
                          Twine(Blocks * roundToWarps(Bounds.MaxThreads)) +
                          " threads on an SM; at most " + Twine(Most) +
                          " would leave each " + Twine(Wanted) + " registers");
}
