//===- Cursor.h - The statement around a position ---------------*- C++ -*-===//
//
// A statement that is being typed seldom parses. So the parser only says where
// it starts, and the rest is read off its tokens.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_CURSOR_H
#define PTX_LIB_EDITOR_CURSOR_H

#include "ptx/Editor/Index.h"
#include "ptx/Lexer.h"

namespace ptx::editor {

inline llvm::StringRef between(const char *Begin, const char *End) {
  return {Begin, size_t(End - Begin)};
}

struct Cursor {
  Cursor(const Index &Source, const char *Position);

  /// The name or dotted word that ends at the position; possibly empty.
  llvm::StringRef Typed;
  /// All of the statement, less any label.
  std::vector<Token> Tokens;
  /// How many of them come before Typed.
  size_t NumBefore = 0;
  bool FollowsLabel = false;
  /// It is in a comment or a string.
  bool IsInText = false;

  llvm::ArrayRef<Token> getBefore() const {
    return llvm::ArrayRef(Tokens).take_front(NumBefore);
  }
};

/// The parts of an instruction, or of its start.
struct InstructionText {
  /// The opcode is empty if \p Tokens are no instruction.
  explicit InstructionText(llvm::ArrayRef<Token> Tokens);

  llvm::ArrayRef<Token> OpcodeTokens, Operands;
  /// With its modifiers, and no white space.
  std::string Opcode;
};

/// Whether an operand, or a name within one, can come right after \p Previous.
bool startsOperand(const Token &Previous);

/// Where the next token would stand among an instruction's operands.
struct OperandPlace {
  explicit OperandPlace(llvm::ArrayRef<Token> Earlier);

  /// Which comma-separated position, which member of a pair or a tuple there,
  /// and which element of a vector or a list. All count from 0.
  unsigned Position = 0, Member = 0, Element = 0;
  /// The positions so far that have a parenthesis.
  llvm::SmallVector<unsigned, 2> Parenthesized;
  bool InBrackets = false, InBraces = false, InParentheses = false;
  /// In the brackets of array[index].
  bool InIndex = false;
};

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_CURSOR_H
