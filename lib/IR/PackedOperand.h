//===- PackedOperand.h - An MCOperand as plain bits -------------*- C++ -*-===//
//
// An MCOperand takes 16 bytes, of which it uses 9, and cannot be compared.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_IR_PACKEDOPERAND_H
#define PTX_LIB_IR_PACKEDOPERAND_H

#include "llvm/ADT/bit.h"
#include "llvm/MC/MCInst.h"

namespace ptx {

struct PackedOperand {
  enum OperandKind : uint8_t { None, Reg, Imm, Inst, Expr, SFPImm, DFPImm };

  uint64_t Bits = 0;
  OperandKind Kind = None;

  PackedOperand(OperandKind Kind, uint64_t Bits) : Bits(Bits), Kind(Kind) {}
  explicit PackedOperand(const llvm::MCOperand &Op) {
    if (Op.isReg())
      *this = {Reg, Op.getReg().id()};
    else if (Op.isImm())
      *this = {Imm, uint64_t(Op.getImm())};
    else if (Op.isInst())
      *this = {Inst, reinterpret_cast<uintptr_t>(Op.getInst())};
    else if (Op.isExpr())
      *this = {Expr, reinterpret_cast<uintptr_t>(Op.getExpr())};
    else if (Op.isSFPImm())
      *this = {SFPImm, Op.getSFPImm()};
    else if (Op.isDFPImm())
      *this = {DFPImm, Op.getDFPImm()};
  }

  llvm::MCOperand unpack() const {
    using llvm::MCOperand;
    if (LLVM_LIKELY(Kind == Reg))
      return MCOperand::createReg(unsigned(Bits));
    switch (Kind) {
    case Imm:
      return MCOperand::createImm(int64_t(Bits));
    case Inst:
      return MCOperand::createInst(getPointer<llvm::MCInst>());
    case Expr:
      return MCOperand::createExpr(getPointer<llvm::MCExpr>());
    case SFPImm:
      return MCOperand::createSFPImm(Bits);
    case DFPImm:
      return MCOperand::createDFPImm(Bits);
    default:
      return {};
    }
  }

  friend bool operator==(PackedOperand A, PackedOperand B) {
    return A.Bits == B.Bits && A.Kind == B.Kind;
  }
  friend bool operator!=(PackedOperand A, PackedOperand B) { return !(A == B); }

private:
  template <typename T> const T *getPointer() const {
    return llvm::bit_cast<const T *>(uintptr_t(Bits));
  }
};

} // namespace ptx

#endif // PTX_LIB_IR_PACKEDOPERAND_H
