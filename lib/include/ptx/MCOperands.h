//===- MCOperands.h - PTX operands in an MCInst -----------------*- C++ -*-===//
//
// Each operand of a form is one MCOperand: a register of the function's
// RegisterTable, an integer, a float, a SymbolExpr, or a nested MCInst whose
// opcode is a Node. FormInfo gives the order of the operands.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MCOPERANDS_H
#define PTX_MCOPERANDS_H

#include "ptx/Symbol.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCInst.h"

namespace ptx {

/// The operands that are made of others.
enum class Node : unsigned {
  /// `_`
  Sink,
  /// `!a`
  Not,
  /// `-a`
  Negate,
  /// `a.x`, `a.b3210`: a register, and an immediate; see packSelector.
  Select,
  /// `a+4`
  Offset,
  /// `a[b]`, where b may be an Offset.
  Element,
  /// `[a]`, where a may be an Offset.
  Address,
  /// `{a, b}`
  Vector,
  /// `(a, b)`
  List,
  /// `a.unified`: an Address and an immediate; see packSelector.
  Suffix,
};

inline bool isNode(const llvm::MCOperand &Op, Node N) {
  return Op.isInst() && Op.getInst()->getOpcode() == unsigned(N);
}

/// A selector is stored as its letters, at most 8, without the dot. The first
/// is the lowest byte.
inline int64_t packSelector(llvm::StringRef Letters) {
  uint64_t Packed = 0;
  for (char C : llvm::reverse(Letters))
    Packed = Packed << 8 | static_cast<unsigned char>(C);
  return Packed;
}
std::string unpackSelector(int64_t Packed);

/// Names a variable, function or label. MCContext has one flat name space and
/// PTX has scopes, so this refers to the declaration and not to an MCSymbol.
class SymbolExpr final : public llvm::MCTargetExpr {
public:
  explicit SymbolExpr(ptx::SymbolRef Ref) : Ref(Ref) {}

  ptx::SymbolRef getSymbol() const { return Ref; }

  /// Every expression in a PTX instruction is a SymbolExpr.
  static ptx::SymbolRef getSymbol(const llvm::MCOperand &Op) {
    return static_cast<const SymbolExpr *>(Op.getExpr())->Ref;
  }

  void printImpl(llvm::raw_ostream &OS, const llvm::MCAsmInfo *) const override;
  bool evaluateAsRelocatableImpl(llvm::MCValue &,
                                 const llvm::MCAssembler *) const override {
    return false;
  }
  void visitUsedExpr(llvm::MCStreamer &) const override {}
  llvm::MCFragment *findAssociatedFragment() const override { return nullptr; }

private:
  ptx::SymbolRef Ref;
};

} // namespace ptx

#endif // PTX_MCOPERANDS_H
