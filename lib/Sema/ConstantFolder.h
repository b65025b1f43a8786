//===- ConstantFolder.h - The values of constant expressions ----*- C++ -*-===//
//
// C's operators on 64-bit integers, which wrap, and on doubles. Integers and
// floats never mix, and nothing short-circuits.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_CONSTANTFOLDER_H
#define PTX_LIB_SEMA_CONSTANTFOLDER_H

#include "ptx/Diagnostic.h"
#include "ptx/ISA.h"

namespace ptx {

enum class UnaryOp : uint8_t { Plus, Minus, Not, Complement };

enum class BinaryOp : uint8_t {
  Mul,
  Div,
  Rem,
  Add,
  Sub,
  Shl,
  Shr,
  LT,
  LE,
  GT,
  GE,
  EQ,
  NE,
  And,
  Xor,
  Or,
  LogicalAnd,
  LogicalOr,
};

/// Each method leaves its result in the first operand, or returns true after an
/// error. \p Text is the operator as it is written.
class ConstantFolder {
public:
  explicit ConstantFolder(DiagnosticEngine &Diags) : Diags(Diags) {}

  /// \p Whole is the operator with its operand.
  bool foldUnary(UnaryOp Op, llvm::StringRef Text, llvm::StringRef Whole,
                 Literal &Value);
  bool foldBinary(BinaryOp Op, llvm::StringRef Text, Literal &Left,
                  Literal Right);
  bool foldConditional(llvm::StringRef Text, Literal &Value, Literal Then,
                       Literal Else);
  // For these two, \p Text is the type.
  bool checkCastType(llvm::StringRef Text);
  bool foldCast(llvm::StringRef Text, Literal &Value);

private:
  bool reportSingle(llvm::StringRef Text);
  bool requireInteger(llvm::StringRef Text, const Literal &Value);

  DiagnosticEngine &Diags;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_CONSTANTFOLDER_H
