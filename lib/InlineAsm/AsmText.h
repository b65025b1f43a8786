//===- AsmText.h - The inline PTX of a module -------------------*- C++ -*-===//
//
// Asm statements with no code between them form one *passage*, in which a PTX
// statement may start in one and end in the next. This owns the statements and
// the passages, and leads from a place in a passage back to its statement.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_ASMTEXT_H
#define PTX_LIB_INLINEASM_ASMTEXT_H

#include "AsmStatement.h"
#include "llvm/Support/SMLoc.h"
#include <deque>
#include <map>

namespace ptx {

class AsmText {
public:
  struct Place {
    /// Null if the place is in no passage.
    const AsmStatement *Statement = nullptr;
    /// In the statement's text, of which it can be the end.
    size_t Offset = 0;
  };

  /// The statements and passages of a function, or of module-level asm.
  struct Body {
    std::vector<const AsmStatement *> Statements;
    /// Each is followed by a NUL.
    std::vector<llvm::StringRef> Passages;
  };

  /// \p Calls are the asm statements of one function, in order.
  Body addFunction(llvm::ArrayRef<const llvm::CallBase *> Calls);
  Body addModuleAsm(llvm::StringRef Text);

  Place locate(llvm::SMLoc Loc) const;

  /// The operand whose register or label \p Name is, or null. \p Name is a part
  /// of a passage: the same letters mean no operand if the user wrote them.
  const AsmOperand *findOperand(llvm::StringRef Name) const;
  /// The same \p Name in its statement's own text, which serves as the place of
  /// the operand's declaration. locate and findOperand know that text too.
  llvm::StringRef getDeclaration(llvm::StringRef Name) const;

private:
  llvm::StringRef addPassage(llvm::ArrayRef<const AsmStatement *> Parts);

  std::deque<AsmStatement> Statements;
  std::deque<std::string> Passages;
  /// By where their text starts, in a passage and on its own.
  std::map<const char *, const AsmStatement *> Starts;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_ASMTEXT_H
