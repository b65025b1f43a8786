//===- Instruction.h - An instruction of an owned module --------*- C++ -*-===//
//
// An instruction of any form, and its operands. All that is said of it comes
// from its record. Views.h has a typed view of each form.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_INSTRUCTION_H
#define PTX_INSTRUCTION_H

#include "ptx/Behavior.h"
#include "ptx/MCOperands.h"
#include "ptx/Statement.h"
#include "llvm/Support/Allocator.h"

namespace ptx {

/// "address", "vector" and so on, as in the JSON of a module.
llvm::StringRef getKindName(Node N);

/// An operand, or a part of one. It is valid as long as its module.
class OperandRef {
public:
  OperandRef(llvm::MCOperand Op, const RegisterTable &Registers)
      : Op(Op), Registers(&Registers) {}

  /// False for an optional operand or a guard that was left out.
  explicit operator bool() const { return Op.isValid(); }

  /// Special registers too.
  bool isRegister() const { return Op.isReg(); }

  /// The declaration of the register, variable, function or label that this
  /// names. Null for anything else, such as an address; see forEachSymbol.
  SymbolRef getSymbol() const;

  /// The value, if it is a constant.
  std::optional<Literal> getLiteral() const;

  /// Its shape, if it is made of parts.
  std::optional<Node> getNode() const;
  /// A selector is not among them.
  llvm::SmallVector<OperandRef, 4> getParts() const;
  /// Of a Node::Select or Node::Suffix, without the dot; otherwise empty.
  std::string getSelector() const;

  /// Visits each name in it, at any depth.
  void forEachSymbol(llvm::function_ref<void(SymbolRef)> Visit) const;

  llvm::MCOperand getMCOperand() const { return Op; }

  /// As PTX. Empty if it was left out.
  std::string str() const;

private:
  llvm::MCOperand Op;
  const RegisterTable *Registers;
};

/// A register or .param variable that an instruction uses or defines.
struct SymbolAccess {
  SymbolRef Ref;
  /// A bit for each element of a vector that is concerned; 1 for a scalar.
  uint8_t Elements;
  /// It may not happen: the instruction has a guard, or may ignore the value.
  bool IsConditional;

  bool isPartial() const;
  /// Of a definition: no earlier value survives it.
  bool isFull() const { return !IsConditional && !isPartial(); }
};

class Instruction final : public Statement {
public:
  /// An instruction in no module, for what a streamer is given. It has no text,
  /// and \p Registers and the MCContext of \p Inst must outlive it.
  static Instruction &create(llvm::BumpPtrAllocator &Arena,
                             const llvm::MCInst &Inst,
                             const RegisterTable &Registers);

  /// The number of its form; Views.h names them.
  unsigned getOpcode() const { return Opcode; }
  const FormInfo &getForm() const { return Tables.Forms[Opcode]; }
  /// "mul.wide"
  llvm::StringRef getMnemonic() const { return getForm().Mnemonic; }
  /// The mnemonic and the modifiers: "mul.wide.u32".
  std::string getSpelling() const;

  /// The typed view, if this is of the form \p View: getAs<view::SUB_cc>().
  template <typename View> std::optional<View> getAs() const {
    if (Opcode != unsigned(View::FormOpcode))
      return std::nullopt;
    return View(*this);
  }

  /// What fills each of the form's slots, or 0. An alias gives its meaning.
  llvm::ArrayRef<ModifierId> getModifiers() const {
    return {reinterpret_cast<const ModifierId *>(getStorage() + NumStored),
            getForm().Slots.size()};
  }
  /// \p Spelling has the dot. An alias and its meaning count as one.
  bool hasModifier(llvm::StringRef Spelling) const;
  /// The first that its modifiers name, which for a copy is the destination.
  /// None if it has none, as with generic addressing.
  StateSpace getStateSpace() const;

  /// A predicate, or a Node::Not of one.
  OperandRef getGuard() const;
  /// Counts the operands of the form, written or not.
  unsigned getNumOperands() const { return getForm().Operands.size(); }
  OperandRef getOperand(unsigned Index) const;
  /// The operand that the form calls \p Name. False if there is none.
  OperandRef getOperand(llvm::StringRef Name) const;

  /// The registers that it reads, once each: its guard, sources, tied operands
  /// and those in addresses.
  llvm::SmallVector<SymbolRef, 4> getReads() const;
  /// The registers that it may write, in whole or in part.
  llvm::SmallVector<SymbolRef, 4> getWrites() const;

  /// The values that it reads and writes, once each, for dataflow. Beside
  /// registers, these have the .param variables in the lists of a call, and for
  /// a return, the results of the function. A value that a constant operand has
  /// the instruction ignore is no use.
  llvm::SmallVector<SymbolAccess, 4> getUses() const;
  llvm::SmallVector<SymbolAccess, 4> getDefs() const;
  /// Faster, for a caller that has getBehavior() at hand.
  llvm::SmallVector<SymbolAccess, 4> getUses(const Behavior &Does) const;

  /// What its record says that it does. getOperand takes the OperandIndex
  /// members of the result, and gives a false operand for NoOperand.
  Behavior getBehavior() const;

  /// The labels that a branch can go to, or the functions that a call can
  /// reach. A call that names only a .callprototype gives that.
  llvm::SmallVector<SymbolRef, 2> getTargets() const;
  /// Whether all its targets are .noreturn.
  bool isNoReturnCall() const;
  /// Whether the next statement can follow, as it always can after a guard.
  bool canFallThrough() const;
  /// Whether it is an exit, or a return from a kernel. A trap is neither.
  bool endsThread() const;

  bool hasEffect(Effect E) const { return getForm().Effects & uint32_t(E); }
  bool mayLoad() const { return hasEffect(Effect::Loads); }
  bool mayStore() const { return hasEffect(Effect::Stores); }
  bool isBranch() const { return hasEffect(Effect::Branches); }
  bool isCall() const { return hasEffect(Effect::Calls); }
  bool isReturn() const { return hasEffect(Effect::Returns); }

  /// As the parser made it, and the table that numbers its registers.
  llvm::MCInst getMCInst() const;
  const RegisterTable &getRegisters() const { return *getHolder().Registers; }

  /// As PTX, with its semicolon.
  std::string str() const;

  static bool classof(const Statement *S) {
    return S->getKind() == StatementKind::Instruction;
  }

private:
  friend ModuleBuilder;

  // An MCInst has room for six operands of 16 bytes, and goes to the heap for
  // more. Here the object is followed by eight bytes for each operand and for a
  // guard if it has one, two for each slot, and one for the kind of each
  // operand.
  static size_t getSize(const llvm::MCInst &Inst);
  Instruction(const llvm::MCInst &Inst, const RegisterTable &Registers);

  const uint64_t *getStorage() const {
    return reinterpret_cast<const uint64_t *>(&getHolder() + 1);
  }
  llvm::MCOperand getStored(unsigned I) const;
  void setStored(unsigned I, const llvm::MCOperand &Op);
  /// An edit keeps the object, and leaves the new operands behind another.
  const Instruction &getHolder() const { return IsForwarded ? *Holder : *this; }

  uint8_t NumStored;
  uint16_t Opcode;
  uint32_t AliasFlags;
  union {
    const RegisterTable *Registers;
    const Instruction *Holder;
  };
};

} // namespace ptx

#endif // PTX_INSTRUCTION_H
