//===- Resources.h - What a module's kernels use ----------------*- C++ -*-===//
//
// The memory and the launch bounds that follow from a module's text. Point
// ParserOptions::Resources at a ModuleResources to have it filled.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_RESOURCES_H
#define PTX_RESOURCES_H

#include "ptx/ISA.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace ptx {

/// What holds once the values that the GPU rules out are dropped.
struct LaunchBounds {
  /// The threads of a block; 0 if they are not bounded.
  uint64_t MaxThreads = 0;
  /// The blocks that must fit on one SM; 0 if none is asked for.
  unsigned MinBlocks = 0;
  /// The most registers that a thread may be given.
  unsigned RegisterBudget = 0;
};

/// Counts the functions that the kernel reaches, as for a whole program.
struct KernelResources {
  std::string Name;
  uint64_t SharedBytes = 0;
  /// Whether it also names shared memory whose size is given at launch.
  bool UsesDynamicShared = false;
  /// The .local variables, each once. Spills and call frames are not counted.
  uint64_t LocalBytes = 0;
  uint64_t ParameterBytes = 0;
  LaunchBounds Bounds;
};

struct ModuleResources {
  /// The one whose limits apply, if one was named.
  std::optional<Target> GPU;
  /// The .const variables, which all kernels share.
  uint64_t ConstantBytes = 0;
  /// What the module's .version and .target allow a kernel.
  uint64_t MaxParameterBytes = 0;
  std::vector<KernelResources> Kernels;

  void print(llvm::raw_ostream &OS) const;
  /// As docs/compiling.md describes.
  void printJSON(llvm::raw_ostream &OS) const;
};

} // namespace ptx

#endif // PTX_RESOURCES_H
