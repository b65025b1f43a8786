//===- Subtarget.h - The header that LLVM will print ------------*- C++ -*-===//
//
// The `.target` and `.version` under which inline PTX is checked.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_SUBTARGET_H
#define PTX_LIB_INLINEASM_SUBTARGET_H

#include "ptx/ISA.h"
#include <optional>

namespace llvm {
class Function;
class Module;
class TargetMachine;
} // namespace llvm

namespace ptx {

struct Subtarget {
  /// The header comes from \p Machine alone. If that is null, the attributes of
  /// \p F stand in for it, and what they leave open is unknown.
  Subtarget(const llvm::Module &M, const llvm::Function *F,
            const llvm::TargetMachine *Machine);

  std::optional<Target> GPU;
  std::optional<unsigned> Version;
  /// Has the newest GPU and version in place of unknown ones.
  Environment Env;
  /// Whether the function's attributes ask for another GPU or version than the
  /// machine has.
  bool OverridesFunction = false;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_SUBTARGET_H
