//===- AsmOperand.h - What a constraint becomes -----------------*- C++ -*-===//
//
// A constraint can offer several places for its value: "rm", or "r|n" with an
// alternative for all operands at once. This says which the back end picks.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_ASMOPERAND_H
#define PTX_LIB_INLINEASM_ASMOPERAND_H

#include "ptx/ISA.h"
#include "llvm/IR/InlineAsm.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm {
class CallBase;
class GlobalValue;
} // namespace llvm

namespace ptx {

struct AsmOperand {
  enum OperandKind : uint8_t {
    /// The back end refuses it, or does what we cannot predict.
    Unknown,
    Register,
    /// Offset, added to the address of Global if there is one.
    Constant,
    /// In brackets: Global plus Offset if there is a Global, or a register.
    Memory,
    /// A target of `asm goto`.
    Label,
  };

  /// The constraint as the user wrote it, without "=" or "+": "rm".
  std::string getSpelling() const;
  /// Of an input such as "0": the output whose register it shares. Clang turns
  /// "+r" into "=r" and such an input.
  std::optional<unsigned> getTiedOutput() const;
  /// Whether the back end puts an instruction right before the statement, to
  /// bring the value to its place.
  bool needsSetup() const;

  /// Its Codes are those of the alternative that is taken.
  llvm::InlineAsm::ConstraintInfo Constraint;
  /// Null for a label, and for an output that the call returns.
  const llvm::Value *Argument = nullptr;
  OperandKind Kind = Unknown;
  /// None if the operand is not printed as a register, nor based on one.
  Type RegisterType = Type::None;
  const llvm::GlobalValue *Global = nullptr;
  int64_t Offset = 0;
};

/// The operands of \p Call, an inline asm call, as its template numbers them.
std::vector<AsmOperand> readOperands(const llvm::CallBase &Call);

} // namespace ptx

#endif // PTX_LIB_INLINEASM_ASMOPERAND_H
