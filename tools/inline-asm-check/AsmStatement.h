//===- AsmStatement.h - One asm statement as PTX ----------------*- C++ -*-===//
//
// Expands the template of an inline asm call to the text that ptxas would see,
// and finds places of that text in the user's source.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_INLINE_ASM_CHECK_ASMSTATEMENT_H
#define PTX_TOOLS_INLINE_ASM_CHECK_ASMSTATEMENT_H

#include "ptx/ISA.h"
#include <string>
#include <vector>

namespace llvm {
class CallBase;
} // namespace llvm

namespace ptx {

struct AsmStatement {
  struct Operand {
    /// As the user wrote it: "r".
    std::string Constraint;
    /// Of the register that LLVM gives it; None if it gets no register.
    Type RegisterType = Type::None;
  };

  /// \p Serial tells the statements of a module apart, for %=.
  AsmStatement(const llvm::CallBase &Call, unsigned Serial);

  /// The `!srcloc` value that is on the source line of Text[Offset], or 0.
  uint64_t getLocationCookie(size_t Offset) const;

  const llvm::CallBase &Call;
  /// Constants are filled in. Registers are %0, %1 ..., as in the source.
  std::string Text;
  std::vector<Operand> Operands;
  /// False if code generation will refuse the template or its operands, and say
  /// why. Text then has a guess, so that what it declares is not lost.
  bool IsExact = true;
};

/// The name that \p Name has in PTX.
std::string getPTXName(llvm::StringRef Name);

} // namespace ptx

#endif // PTX_TOOLS_INLINE_ASM_CHECK_ASMSTATEMENT_H
