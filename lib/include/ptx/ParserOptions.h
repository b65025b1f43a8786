//===- ParserOptions.h - How a module is checked ----------------*- C++ -*-===//
//
// The options that every entry point to the parser takes.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_PARSEROPTIONS_H
#define PTX_PARSEROPTIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace ptx {

class RequirementObserver;
class SourceListener;
enum class Target : uint8_t;
struct ModuleResources;
struct OtherInputs;

/// What else ptxas's command line says of a compile. Each member is one of its
/// options.
struct CompileOptions {
  /// -e: the only kernels to compile; empty for all. It must outlive the parse.
  llvm::ArrayRef<llvm::StringRef> Kernels;
  /// --maxrregcount and --device-function-maxrregcount.
  std::optional<uint64_t> MaxRegisters, MaxFunctionRegisters;
  /// --maxntid, as a product, and --minnctapersm; 0 if not given.
  uint64_t MaxThreads = 0, MinBlocks = 0;
  /// --override-directive-values.
  bool OverridesDirectives = false;
  /// -ewp.
  bool Extensible = false;
  /// -O1 or higher.
  bool Optimized = false;
  /// -g, -lineinfo and --suppress-debug-info.
  bool Debug = false, LineInfo = false, SuppressesDebugInfo = false;
  /// --warn-on-double-precision-use and --warn-on-local-memory-usage.
  bool WarnOfDoubles = false, WarnOfLocalMemory = false;
  /// -astoolspatch, but for its limit on registers, which goes in MaxRegisters.
  bool ToolsPatch = false;
  /// Null if the module is the only input. It must outlive the parse.
  const OtherInputs *Inputs = nullptr;
};

struct ParserOptions {
  /// A GPU for which the module must be able to compile. Its .target must fit,
  /// and what passes the checks but cannot be compiled becomes an error.
  std::optional<Target> GPU;
  /// The code is to be linked with other modules, as with `ptxas -c`.
  bool Relocatable = false;
  /// Only warn of what real compilers write and ptxas refuses.
  bool Permissive = false;
  /// Reject a byte order mark and trailing NULs, as ptxas does.
  bool StrictBytes = false;
  /// Whether the streamer may keep the symbols and instructions that it is
  /// given. If so they live as long as the MCContext. If not, an instruction is
  /// valid during its call, and a function's symbols until that function ends.
  bool RetainAll = true;
  /// If false, instructions are checked but not handed to the streamer.
  bool EmitInstructions = true;
  RequirementObserver *Observer = nullptr;
  /// Allow what the module's .version and .target do not, so that the observer
  /// can learn what they should be.
  bool IgnoreRequirements = false;
  /// Whether the commonest text is read by shortcuts. They change nothing but
  /// the speed, which the tests check by turning them off.
  bool FastPaths = true;
  /// The module is the whole program, as without `ptxas -c`. With neither this
  /// nor Relocatable, a GPU brings in only the rules that hold for both.
  bool WholeProgram = false;
  /// If no GPU is named, take the module's own first target for it.
  bool GPUFromTarget = false;
  CompileOptions Compile = {};
  /// If set, this is filled at the end of a module.
  ModuleResources *Resources = nullptr;
  /// If set, this hears of each definition and use of a name.
  SourceListener *Listener = nullptr;
  /// A missing or unknown .version or .target is an error, after which parsing
  /// stops. With this it goes on, as if they named the newest.
  bool AssumeHeader = false;
};

} // namespace ptx

#endif // PTX_PARSEROPTIONS_H
