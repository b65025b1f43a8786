//===- Completion.h - What can be written next ------------------*- C++ -*-===//
//
// The opcodes, modifiers, directives, targets and names that can stand at a
// position, for the module's version and target. What only ptxas takes, and
// what would draw a warning, is left out.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_COMPLETION_H
#define PTX_EDITOR_COMPLETION_H

#include "ptx/Editor/Index.h"

namespace ptx::editor {

struct Proposal {
  enum ProposalKind : uint8_t {
    Opcode,
    Modifier,
    Directive,
    /// A version, a target or another fixed word.
    Value,
    Variable,
    SpecialRegister,
    Function,
    Label,
  };

  std::string Text;
  ProposalKind Kind;
  /// One line.
  std::string Detail;
};

struct Completion {
  /// What has been typed of the word, which a proposal replaces.
  llvm::StringRef Typed;
  /// The likeliest first.
  std::vector<Proposal> Proposals;
  /// Some names were left out, which typing more would bring in.
  bool IsCut = false;
};

Completion complete(const Index &Source, const char *Position);

} // namespace ptx::editor

#endif // PTX_EDITOR_COMPLETION_H
