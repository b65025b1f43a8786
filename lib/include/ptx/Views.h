//===- Views.h - Typed views of instructions --------------------*- C++ -*-===//
//
// The enum Opcode, and in the namespace `view` a class for each form, named as
// its record is:
//
//   if (auto Sub = Inst.getAs<view::SUB_cc>())
//     if (Sub->type() == view::SUB_cc::Type::u32)
//       use(Sub->d(), Sub->a(), Sub->b());
//
// The library itself does not include this file, which changes with every form.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_VIEWS_H
#define PTX_VIEWS_H

#include "ptx/Instruction.h"

namespace ptx {

class InstructionView {
public:
  /// \p Inst must be of the view's form; Instruction::getAs checks that.
  explicit InstructionView(const Instruction &Inst) : Inst(&Inst) {}

  const Instruction &getInstruction() const { return *Inst; }

protected:
  using OperandType = OperandRef;

  ModifierId getSlot(unsigned I) const { return Inst->getModifiers()[I]; }
  OperandRef getOperand(unsigned I) const { return Inst->getOperand(I); }

private:
  const Instruction *Inst;
};

} // namespace ptx

#include "ptx/GenViews.inc"

#endif // PTX_VIEWS_H
