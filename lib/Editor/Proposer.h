//===- Proposer.h - Collecting proposals ------------------------*- C++ -*-===//
//
// Keeps those that go on from what has been typed. Completion.cpp proposes the
// parts of instructions, and DirectiveCompletion.cpp those of directives.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_PROPOSER_H
#define PTX_LIB_EDITOR_PROPOSER_H

#include "Forms.h"
#include "VisibleNames.h"
#include "ptx/Editor/Completion.h"

namespace ptx::editor {

class Proposer {
public:
  Proposer(const Index &Source, const char *Position)
      : Source(Source), At(Source, Position), Where(Source) {
    Result.Typed = At.Typed;
  }

  const Index &Source;
  const Cursor At;
  const Machine Where;
  Completion Result;

  /// The sign at the start of \p Text need not have been typed.
  bool matches(llvm::StringRef Text) const;
  void add(llvm::StringRef Text, Proposal::ProposalKind Kind,
           llvm::StringRef Detail = "");
  /// Adds the visible names that \p Accept takes, with a selector or with none.
  void
  addNames(VisibleNames &Names,
           llvm::function_ref<bool(const Symbol &, llvm::StringRef)> Accept);

private:
  void addMembers(VisibleNames &Names, const Symbol &Range, size_t Limit);
};

/// For the directives that can start a statement.
void proposeStatements(Proposer &P);
/// For the rest of such a statement.
void proposeInDirective(Proposer &P);

/// The selectors of the elements of a vector register; none for a scalar.
llvm::ArrayRef<llvm::StringLiteral> getSelectors(const Symbol &Sym);

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_PROPOSER_H
