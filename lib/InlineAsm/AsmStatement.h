//===- AsmStatement.h - One asm statement as PTX ----------------*- C++ -*-===//
//
// Expands the template of an inline asm call to the text that ptxas would see.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_ASMSTATEMENT_H
#define PTX_LIB_INLINEASM_ASMSTATEMENT_H

#include "AsmOperand.h"

namespace ptx {

struct AsmStatement {
  /// Where the name of an operand's register or label stands in Text.
  struct OperandUse {
    size_t Offset, Size;
    unsigned Operand;
  };

  /// \p Serial tells the statements of a module apart, for %=. An operand's
  /// register is called \p Prefix and the operand's number.
  AsmStatement(const llvm::CallBase &Call, unsigned Serial,
               llvm::StringRef Prefix);
  /// For module-level asm, which is no template.
  explicit AsmStatement(llvm::StringRef Text) : Text(Text) {}

  /// The text before expansion.
  llvm::StringRef getTemplate() const;
  /// The use of an operand that is exactly these bytes of Text, or null.
  const OperandUse *findUse(size_t Offset, size_t Size) const;

  bool clobbersMemory() const;
  bool hasMemoryOperand() const;
  /// Whether the compiler takes it to do nothing but compute its outputs. One
  /// with no outputs counts as volatile.
  bool isPure() const;

  /// Null for module-level asm.
  const llvm::CallBase *Call = nullptr;
  /// Constants are filled in.
  std::string Text;
  std::vector<AsmOperand> Operands;
  /// In the order of Text.
  std::vector<OperandUse> Uses;
  /// Why the statement cannot be checked; empty if it can. Text then has a
  /// guess, so that what it declares is not lost.
  std::string Obstacle;
};

/// The name that \p Name has in PTX.
std::string getPTXName(llvm::StringRef Name);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_ASMSTATEMENT_H
