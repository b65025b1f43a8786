//===- Layout.h - The steps that place tokens -------------------*- C++ -*-===//
//
// In the order in which they run. Each sets the Spaces and Newlines of tokens.
// A paragraph is a run of statements with no blank line or brace between them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_FORMAT_LAYOUT_H
#define PTX_LIB_FORMAT_LAYOUT_H

#include "FormatToken.h"
#include "ptx/Format.h"
#include "llvm/ADT/ArrayRef.h"

namespace ptx::layout {

using TokenList = llvm::MutableArrayRef<FormatToken>;

/// A longer head does not push the operands of its neighbours to the right.
constexpr unsigned MaxAlignedHead = 20;

/// Puts the spaces between the tokens of \p S, and joins its lines unless it
/// keeps them.
void spaceTokens(TokenList Tokens, const Statement &S);

/// Lines up first operands, and the names in a run of declarations.
void alignBodies(TokenList Tokens, llvm::ArrayRef<Statement> Paragraph);

/// Indents \p S, and wraps it or indents the lines that it keeps.
void breakLines(TokenList Tokens, const Statement &S, const FormatStyle &Style);

/// Lines up the comments at the ends of consecutive lines.
void alignComments(TokenList Paragraph, const FormatStyle &Style);

/// The width of the guard and opcode, or of all before the declared name.
inline unsigned getHeadWidth(TokenList Tokens, const Statement &S) {
  return Tokens[S.Body].Offset - Tokens[S.Body].Spaces;
}

} // namespace ptx::layout

#endif // PTX_LIB_FORMAT_LAYOUT_H
