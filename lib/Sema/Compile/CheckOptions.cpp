//===- CheckOptions.cpp - The compiler's options --------------------------===//
//
// The messages name the options as ptxas does.
//
//===----------------------------------------------------------------------===//

#include "CheckOptions.h"
#include "Sema/SemaContext.h"
#include "ptx/GPULimits.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

static void checkRegisterOption(SemaContext &S, StringRef Name,
                                std::optional<uint64_t> Value) {
  std::optional<GPULimits> Limits =
      getLimits(S.GPU.value_or(Target(S.Env.Target)));
  unsigned Least = Limits ? Limits->MinRegisters : 0;
  if (Value > gpu::MaxRegisters)
    S.report(diag::IgnoredOption, {},
             "'" + Name + "=" + Twine(int64_t(*Value)) +
                 "' is ignored: a thread has at most " +
                 Twine(gpu::MaxRegisters) + " registers");
  else if (Value && *Value < Least)
    S.report(diag::AdjustedRegisterLimit, {},
             "a thread has at least " + Twine(Least) + " registers, so '" +
                 Name + "=" + Twine(*Value) + "' acts as that");
}

void ptx::checkInToolsPatch(SemaContext &S, const Variable &Var) {
  bool IsHandle = getHandleLimit(Var.ElementType);
  if (IsHandle || allows(Var.Space, storage::PerLaunch))
    S.report(diag::NotAToolsPatch, rangeOf(Var.Name),
             "with '-astoolspatch', a module cannot declare a " +
                 quote(IsHandle ? getSpelling(Var.ElementType)
                                : getSpelling(Var.Space)) +
                 " variable");
}

void ptx::checkInToolsPatch(SemaContext &S, const Function &F) {
  if (F.IsKernel && F.Link != Linkage::Extern)
    S.report(diag::NotAToolsPatch, rangeOf(F.Name),
             "with '-astoolspatch', a module cannot have a kernel");
}

void ptx::checkCompileOptions(SemaContext &S) {
  const CompileOptions &Options = S.Options.Compile;
  auto IgnoreIf = [&](bool Holds, StringRef Name, StringRef Reason) {
    if (Holds)
      S.report(diag::IgnoredOption, {}, "'" + Name + "' is ignored " + Reason);
  };
  checkRegisterOption(S, "--maxrregcount", Options.MaxRegisters);
  checkRegisterOption(S, "--device-function-maxrregcount",
                      Options.MaxFunctionRegisters);
  IgnoreIf(Options.MaxFunctionRegisters && !S.Options.Relocatable,
           "--device-function-maxrregcount", "without '-c'");
  IgnoreIf(Options.MaxRegisters && Options.MaxThreads, "--maxntid",
           "beside '--maxrregcount'");
  IgnoreIf(Options.MaxRegisters && Options.MinBlocks, "--minnctapersm",
           "beside '--maxrregcount'");
  IgnoreIf(Options.Extensible && S.Options.Relocatable, "-ewp", "beside '-c'");
  IgnoreIf(Options.LineInfo && Options.Debug, "-lineinfo", "beside '-g'");
  IgnoreIf(Options.SuppressesDebugInfo && !Options.LineInfo &&
               !S.isDebugBuild(),
           "--suppress-debug-info", "without '-g' or '-lineinfo'");
  if (Options.Optimized && S.isDebugBuild())
    S.report(diag::OptimizedDebugBuild,
             S.DebugOption.empty() ? SMRange() : rangeOf(S.DebugOption),
             "a debug build cannot be optimised; use '-O0', or '-lineinfo' in "
             "place of " +
                 Twine(S.DebugOption.empty() ? "'-g'" : "'debug'"));
}
