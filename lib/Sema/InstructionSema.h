//===- InstructionSema.h - The rules of instructions ------------*- C++ -*-===//
//
// Has the matcher choose the form of an instruction. The records hold the
// rules.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_INSTRUCTIONSEMA_H
#define PTX_LIB_SEMA_INSTRUCTIONSEMA_H

#include "OperandChecker.h"
#include "SemaContext.h"

namespace ptx {

class InstructionSema {
public:
  explicit InstructionSema(SemaContext &S);

  Matcher &getMatcher() { return TheMatcher; }

  bool checkGuard(const Operand &Guard) {
    const Symbol &Sym = *Guard.Ref.Sym;
    if (Sym.ElementType == Type::Pred && Sym.isAnyRegister())
      return false;
    OperandChecker::diagnoseGuard(Guard, S.Diags);
    return true;
  }
  void checkVectorElement(const Operand &Element);
  /// Call after each operand that is no tuple and that no custom parser took.
  void dropIgnoredSink(ParsedInstruction &Inst);

  /// Null after an error.
  const Candidate *match(const ParsedInstruction &Inst) {
    const Candidate *C = TheMatcher.match(
        *Inst.Spelling, Inst.OpcodePieces,
        llvm::ArrayRef<Operand>(Inst.Operands), OperandChecker(S, Inst));
    if (LLVM_UNLIKELY(IsWatching) && C)
      watch(Inst, *C);
    return C;
  }

  /// Call after a change to the members of SemaContext.
  void contextChanged();

private:
  void watch(const ParsedInstruction &Inst, const Candidate &C);

  SemaContext &S;
  Matcher TheMatcher;
  /// Whether more is to be done for an instruction that has matched.
  bool IsWatching = false;
  bool WarnsOfDoubles;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_INSTRUCTIONSEMA_H
