//===- AsmCode.h - What the text of an asm statement does -------*- C++ -*-===//
//
// The instructions of each statement, with the operands that they read and
// write, and the branches between them. The checks of constraints work on this.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_ASMCODE_H
#define PTX_LIB_INLINEASM_ASMCODE_H

#include "AsmText.h"
#include "ptx/Instruction.h"
#include "llvm/ADT/MapVector.h"

namespace ptx {

using RegisterId = std::pair<const Symbol *, uint32_t>;

/// An instruction of an asm statement.
struct AsmStep {
  /// The opcode, for a message.
  std::string getQuotedName() const;

  const Instruction *Inst = nullptr;
  llvm::SMRange Range;
  Behavior Does;
  /// The numbers of the operands whose values matter to it, and of those that
  /// it writes. An input that is tied to an output counts as that output.
  llvm::SmallVector<unsigned, 4> Reads, Writes;
  /// Every register that it writes.
  llvm::SmallVector<RegisterId, 2> Defs;
  /// Where it goes on if it is executed. The number of steps stands for the end
  /// of the statement; labels elsewhere are left out.
  llvm::SmallVector<unsigned, 1> Successors;

  /// It is executed if Guard has this value, or if there is no Guard.
  RegisterId Guard;
  bool GuardValue = true;
  /// The guard follows from constants, so only one of its cases can arise.
  bool HasFixedGuard = false;
};

struct AsmCode {
  struct Label {
    const Symbol *Sym;
    /// The step that follows it.
    unsigned Step;
    bool IsInBraces;
  };

  /// The number of the operand that \p Sym stands for, as in AsmStep::Reads.
  std::optional<unsigned> findOperand(const Symbol *Sym) const;

  const AsmStatement *Statement = nullptr;
  std::vector<AsmStep> Steps;
  llvm::SmallVector<Label, 0> Labels;
  /// It declares a variable that is no register.
  bool HasOwnMemory = false;
  /// If not, the parser refused some of it, or an instruction goes on in
  /// another statement.
  bool IsComplete = true;
  llvm::DenseMap<const Symbol *, unsigned> OperandNumbers;
};

/// The code of a function's asm statements, collected while they are parsed.
class FunctionCode {
public:
  FunctionCode(const AsmText &Text, const AsmText::Body &Body);

  /// For FragmentPlace.
  RegisterTable &getRegisters() { return Registers; }

  /// \p Sym stands for \p Op, which is written \p Name.
  void addOperand(const Symbol &Sym, const AsmOperand &Op,
                  llvm::StringRef Name);
  void addInstruction(const llvm::MCInst &Inst, llvm::StringRef Source);
  void addLabel(const Symbol &Label, bool IsInBraces);
  void addVariable(const Symbol &Var);
  /// Marks the statements that have a part of \p Source as incomplete.
  void discard(llvm::StringRef Source);
  /// Completes the steps. The parser must be gone, since it holds the
  /// registers.
  void finish();

  auto statements() const { return llvm::make_second_range(Codes); }
  /// Null if \p Call is no asm statement that can run.
  const AsmCode *find(const llvm::CallBase *Call) const;

private:
  AsmCode &getCodeAt(const char *Place);

  const AsmText &Text;
  llvm::MapVector<const llvm::CallBase *, AsmCode> Codes;
  RegisterTable Registers;
  llvm::BumpPtrAllocator Arena;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_ASMCODE_H
