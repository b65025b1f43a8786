//===- MCTarget.h - PTX in LLVM's TargetRegistry ----------------*- C++ -*-===//
//
// A target named "ptx", which can live beside LLVM's NVPTX: it claims no
// triple, so only its name finds it. It makes an MCAsmInfo, an MCInstrInfo, an
// MCSubtargetInfo, an empty MCRegisterInfo and an InstPrinter. It makes no
// parser, since the registry would put that under LLVM's own MCAsmParser, which
// cannot read PTX; call createAsmParser.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MCTARGET_H
#define PTX_MCTARGET_H

#include "llvm/MC/MCInstPrinter.h"

namespace llvm {
class Target;
} // namespace llvm

namespace ptx {

class RegisterTable;

/// Adds the target to the registry, unless it is there. As with LLVM's own
/// targets, no other thread may use the registry during the first call.
const llvm::Target &registerTarget();

/// What the target's createMCInstPrinter returns.
class InstPrinter final : public llvm::MCInstPrinter {
public:
  using MCInstPrinter::MCInstPrinter;

  /// Each function has its own registers, so call this before printing, with
  /// what TargetStreamer::emitFunctionStart was given.
  void setRegisters(const RegisterTable &Table) { Registers = &Table; }

  void printInst(const llvm::MCInst *Inst, uint64_t Address,
                 llvm::StringRef Annotation, const llvm::MCSubtargetInfo &STI,
                 llvm::raw_ostream &OS) override;
  void printRegName(llvm::raw_ostream &OS, llvm::MCRegister Reg) override;
  std::pair<const char *, uint64_t>
  getMnemonic(const llvm::MCInst &Inst) const override;

private:
  const RegisterTable &getRegisters() const;

  const RegisterTable *Registers = nullptr;
};

} // namespace ptx

#endif // PTX_MCTARGET_H
