//===- Reference.h - PTX's reference, by name -------------------*- C++ -*-===//
//
// What a manual would say of an instruction, a directive or a special register.
// ptx/Matcher/Entry.h has the result, and prints it as text or Markdown.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_REFERENCE_H
#define PTX_REFERENCE_H

#include "ptx/ISA.h"
#include "ptx/Matcher/Entry.h"
#include <optional>

namespace ptx {

/// The versions and targets in which code can use all that \p GPU has.
Platforms getPlatforms(Target GPU);

/// Explains a directive (.maxntid), a special register (%tid, %tid.x), or an
/// instruction as explainInstruction does. With a \p GPU, only what it has is
/// shown. The error is a message for the user: the name is unknown, the opcode
/// breaks a rule, or the GPU has none of it.
llvm::Expected<Explanation> explain(llvm::StringRef Name,
                                    std::optional<Target> GPU = std::nullopt);

} // namespace ptx

#endif // PTX_REFERENCE_H
