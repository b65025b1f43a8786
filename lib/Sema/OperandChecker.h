//===- OperandChecker.h - Whether an operand fits its class -----*- C++ -*-===//
//
// Answers the matcher's questions about one instruction. The predicates and
// queries that the records name are declared by generated code, and defined
// under Operands/.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_OPERANDCHECKER_H
#define PTX_LIB_SEMA_OPERANDCHECKER_H

#include "ParsedInstruction.h"

// The records' constants, the enum OperandClass, and the classes' arguments.
#define GET_OPERAND_ENUMS
#define GET_OPERAND_ARGS
#include "ptx/GenOperandMethods.inc"

namespace ptx {

class SemaContext;

/// Whether a register of that type can be an operand of type \p Wanted.
bool registerFits(Type Register, Type Wanted, ValueOptions Options = {});

class OperandChecker final : public ParsedStatement {
public:
  OperandChecker(const SemaContext &S, const ParsedInstruction &Inst)
      : S(S), Inst(Inst) {}

  unsigned getNumOperands() const override { return Inst.Operands.size(); }
  const Operand &getOperand(unsigned I) const override {
    return Inst.Operands[I];
  }
  Verdict validateOperand(unsigned I, const OperandSpec &Spec) const override {
    return validateOperandClass(Inst.Operands[I], Spec);
  }
  bool namesOnlyRegisters() const override {
    for (const Operand &Op : Inst.Operands)
      if (Op.Ref && !Op.Ref.Sym->isRegister())
        return false;
    return true;
  }
  int64_t answerQuery(unsigned Query, unsigned I) const override {
    return runQuery(Query,
                    I < Inst.Operands.size() ? &Inst.Operands[I] : nullptr);
  }
  Diagnostic diagnoseMismatch(const Mismatch &M) const override;
  std::optional<Rewrite> rewriteOperands(
      unsigned First, unsigned Count, const OperandSpec &Spec,
      llvm::function_ref<bool(const ParsedStatement &)> Passes) const override;

  /// Reports that \p Guard is no predicate register.
  static void diagnoseGuard(const Operand &Guard, DiagnosticEngine &Diags);

private:
#define GET_CHECKER_DECLS
#include "ptx/GenOperandMethods.inc"

  Verdict checkVector(const Operand &Op, const VectorArgs &Args,
                      bool IsResult) const;
  struct Finding;
  /// \p Op is the operand that \p M is about, or its element that is to blame.
  Finding examine(const Mismatch &M, const Operand &Op) const;
  Diagnostic diagnoseSignature(const Operand &Op) const;
  llvm::ArrayRef<Operand> getElements(const Operand &Op) const {
    return Inst.getElements(Op);
  }

  const SemaContext &S;
  const ParsedInstruction &Inst;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_OPERANDCHECKER_H
