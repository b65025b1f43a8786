//===- FormPrinter.h - MCInst to text, by the tables ------------*- C++ -*-===//
//
// The part of printing that any description shares: the opcode, and the
// punctuation between operands.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MATCHER_FORMPRINTER_H
#define PTX_MATCHER_FORMPRINTER_H

#include "ptx/Matcher/Binding.h"
#include "llvm/MC/MCInst.h"

namespace ptx {

/// The modifier in a slot of \p Inst, as it was written; 0 if the slot is
/// empty.
inline ModifierId getWrittenModifier(const InstrSet &ISA,
                                     const llvm::MCInst &Inst, unsigned Slot) {
  ModifierId Id = Inst.getOperand(FormInfo::getSlotIndex(Slot)).getImm();
  return Inst.getFlags() >> Slot & 1 ? ISA.Modifiers[Id].Alias : Id;
}

/// Prints the name, and the modifiers in the order of the syntax line.
template <typename Stream>
void printOpcode(Stream &OS, const InstrSet &ISA, const llvm::MCInst &Inst) {
  const FormInfo &Form = ISA.Forms[Inst.getOpcode()];
  OS << Form.Mnemonic;
  for (unsigned I = 0, E = Form.Slots.size(); I != E; ++I)
    if (ModifierId Id = getWrittenModifier(ISA, Inst, I))
      OS << ISA.Modifiers[Id].Spelling;
}

/// Prints the operands, if there are any, after a space. \p Print prints one.
template <typename Stream, typename PrintFn>
void printOperands(Stream &OS, const InstrSet &ISA, const llvm::MCInst &Inst,
                   PrintFn Print) {
  const FormInfo &Form = ISA.Forms[Inst.getOpcode()];
  llvm::ArrayRef<OperandInfo> Infos = Form.Operands;
  const llvm::MCOperand *Operands = Inst.begin() + Form.getOperandIndex(0);
  bool IsFirst = true;
  for (unsigned I = 0, E = Infos.size(); I != E; ++I) {
    if (!Operands[I].isValid())
      continue;
    if (!std::exchange(IsFirst, false))
      OS << ',';
    OS << ' ';

    unsigned Last = I;
    if (Infos[I].Group)
      for (unsigned J = I; J != E && Infos[J].Position == Infos[I].Position;
           ++J)
        Last = Operands[J].isValid() ? J : Last;
    if (Last == I) {
      Print(Operands[I]);
      continue;
    }
    const OperandGroupInfo &Group = ISA.Groups[Infos[I].Group];
    OS << Group.Open;
    Print(Operands[I]);
    while (I != Last) {
      if (!Operands[++I].isValid())
        continue;
      OS << Group.Separator;
      if (Group.Separator == ",")
        OS << ' ';
      Print(Operands[I]);
    }
    OS << Group.Close;
  }
}

/// Prints the structure of \p Inst as llvm-mc -show-inst does, with \p Prefix
/// before each line. \p Dump prints a guard or operand that was written.
template <typename Stream, typename DumpFn>
void dumpForm(Stream &OS, const InstrSet &ISA, const llvm::MCInst &Inst,
              llvm::StringRef Prefix, DumpFn Dump) {
  const FormInfo &Form = ISA.Forms[Inst.getOpcode()];
  OS << Prefix << "<MCInst #" << Inst.getOpcode() << ' ' << Form.Name;
  for (unsigned I = 0; I != Inst.size(); ++I) {
    const llvm::MCOperand &Op = Inst.getOperand(I);
    OS << '\n' << Prefix << ' ';
    if (!Op.isValid())
      OS << "<MCOperand INVALID>";
    else if (I == FormInfo::GuardIndex || I >= Form.getOperandIndex(0))
      Dump(Op);
    else
      OS << "<MCOperand Imm:" << Op.getImm() << (Op.getImm() ? " " : "")
         << ISA.Modifiers[Op.getImm()].Spelling << '>';
  }
  OS << ">\n";
}

} // namespace ptx

#endif // PTX_MATCHER_FORMPRINTER_H
