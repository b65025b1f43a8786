//===- ParserOptions.h - How a module is checked ----------------*- C++ -*-===//
//
// The options that every entry point to the parser takes.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_PARSEROPTIONS_H
#define PTX_PARSEROPTIONS_H

#include <cstdint>
#include <optional>

namespace ptx {

class RequirementObserver;
enum class Target : uint8_t;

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
};

} // namespace ptx

#endif // PTX_PARSEROPTIONS_H
