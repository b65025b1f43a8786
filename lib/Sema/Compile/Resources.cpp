//===- Resources.cpp - What a module's kernels use ------------------------===//
//
// Prints the figures, as text and as JSON.
//
//===----------------------------------------------------------------------===//

#include "ptx/Resources.h"
#include "ptx/GPULimits.h"
#include "ptx/Storage.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace ptx;

void ModuleResources::print(raw_ostream &OS) const {
  std::optional<GPULimits> Limits = GPU ? getLimits(*GPU) : std::nullopt;
  // A limit of 0 is not known.
  auto Row = [&](StringRef Name, uint64_t Value, StringRef Unit, uint64_t Limit,
                 StringRef Remark = "") {
    OS << formatv("  {0,-12}{1,8} {2}", Name, Value, Unit);
    if (GPU && Limit)
      OS << (Value > Limit ? ", over the limit of " : " of ") << Limit;
    OS << Remark << '\n';
  };
  for (const KernelResources &K : Kernels) {
    OS << K.Name << ":\n";
    Row("shared", K.SharedBytes, "bytes", Limits ? Limits->StaticShared : 0,
        K.UsesDynamicShared ? ", and more given at launch" : "");
    Row("constant", ConstantBytes, "bytes", storage::MaxConstantBytes);
    Row("local", K.LocalBytes, "bytes", 0);
    Row("parameters", K.ParameterBytes, "bytes", MaxParameterBytes);
    if (K.Bounds.MaxThreads)
      Row("block size", K.Bounds.MaxThreads, "threads",
          Limits ? Limits->ThreadsPerSM : 0, Limits ? " per SM" : "");
    if (K.Bounds.MinBlocks)
      Row("blocks", K.Bounds.MinBlocks, "per SM",
          Limits ? Limits->BlocksPerSM : 0);
    Row("budget", K.Bounds.RegisterBudget, "registers",
        Limits ? gpu::MaxRegisters : 0);
  }
  if (Kernels.empty()) {
    OS << "no kernel:\n";
    Row("constant", ConstantBytes, "bytes", storage::MaxConstantBytes);
  }
}

static json::Value nullIfZero(uint64_t Value) {
  return Value ? json::Value(Value) : nullptr;
}

void ModuleResources::printJSON(raw_ostream &OS) const {
  json::OStream J(OS, /*IndentSize=*/2);
  auto WriteLimits = [&] {
    GPULimits Limits = getLimits(*GPU).value_or(GPULimits{});
    J.attribute("gpu", Tables.Targets[unsigned(*GPU)].Name);
    J.attribute("shared-bytes", nullIfZero(Limits.StaticShared));
    J.attribute("constant-bytes", storage::MaxConstantBytes);
    J.attribute("parameter-bytes", MaxParameterBytes);
    J.attribute("threads-per-sm", nullIfZero(Limits.ThreadsPerSM));
    J.attribute("blocks-per-sm", nullIfZero(Limits.BlocksPerSM));
    J.attribute("registers", gpu::MaxRegisters);
  };
  auto WriteKernel = [&](const KernelResources &K) {
    J.attribute("name", K.Name);
    J.attribute("shared-bytes", K.SharedBytes);
    J.attribute("dynamic-shared", K.UsesDynamicShared);
    J.attribute("constant-bytes", ConstantBytes);
    J.attribute("local-bytes", K.LocalBytes);
    J.attribute("parameter-bytes", K.ParameterBytes);
    J.attribute("max-threads", nullIfZero(K.Bounds.MaxThreads));
    J.attribute("min-blocks", nullIfZero(K.Bounds.MinBlocks));
    J.attribute("register-budget", K.Bounds.RegisterBudget);
  };
  J.object([&] {
    J.attribute("version", 1);
    if (GPU)
      J.attributeObject("limits", WriteLimits);
    else
      J.attribute("limits", nullptr);
    J.attribute("constant-bytes", ConstantBytes);
    J.attributeArray("kernels", [&] {
      for (const KernelResources &K : Kernels)
        J.object([&] { WriteKernel(K); });
    });
  });
  OS << '\n';
}
