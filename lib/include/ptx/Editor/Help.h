//===- Help.h - What stands at a position -----------------------*- C++ -*-===//
//
// Explains the instruction, directive, name or literal under the cursor, and
// the operands of the instruction that is being written.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_HELP_H
#define PTX_EDITOR_HELP_H

#include "ptx/Editor/Index.h"

namespace ptx::editor {

struct Description {
  /// What is described.
  llvm::StringRef Subject;
  std::string Markdown;
};

std::optional<Description> describe(const Index &Source, const char *Position);

/// A syntax line, or the header of a function that is called. It is plain text.
struct Signature {
  struct Operand {
    /// Its place in Line, which is ASCII.
    unsigned Begin, End;
    std::string Meaning;
  };

  std::string Line, Summary;
  std::vector<Operand> Operands;
  /// The operand at the position, if this signature has one there.
  std::optional<unsigned> Active;
};

/// The likeliest first. Empty unless \p Position is in an instruction.
std::vector<Signature> findSignatures(const Index &Source,
                                      const char *Position);

} // namespace ptx::editor

#endif // PTX_EDITOR_HELP_H
