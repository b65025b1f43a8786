//===- ParsedInstruction.h - An instruction as it is written ----*- C++ -*-===//
//
// What the parser reads of an instruction, and hands to Sema. Its names are
// resolved, but no form has been chosen.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_PARSEDINSTRUCTION_H
#define PTX_LIB_SEMA_PARSEDINSTRUCTION_H

#include "Operand.h"
#include <optional>

namespace ptx {

struct ParsedInstruction {
  std::optional<Operand> Guard;
  /// The opcode, cut wherever white space stands between its modifiers.
  llvm::SmallVector<llvm::StringRef, 4> OpcodePieces;
  /// What the matcher knows of that opcode.
  const SpellingInfo *Spelling = nullptr;
  llvm::SmallVector<Operand, 16> Operands;
  /// Those of all its vectors and lists.
  llvm::SmallVector<Operand, 16> Elements;

  llvm::ArrayRef<Operand> getElements(const Operand &Op) const {
    return llvm::ArrayRef(Elements).slice(Op.FirstElement, Op.NumElements);
  }
};

} // namespace ptx

#endif // PTX_LIB_SEMA_PARSEDINSTRUCTION_H
