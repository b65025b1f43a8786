//===- MCTarget.cpp - PTX in LLVM's TargetRegistry ------------------------===//
//
// Registers the target, and derives its MCInstrInfo from the forms.
//
//===----------------------------------------------------------------------===//

#include "ptx/MCTarget.h"
#include "ptx/Behavior.h"
#include "ptx/InstPrinter.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;
using namespace ptx;

const RegisterTable &InstPrinter::getRegisters() const {
  assert(Registers && "setRegisters comes first");
  return *Registers;
}

void InstPrinter::printInst(const MCInst *Inst, uint64_t, StringRef Annotation,
                            const MCSubtargetInfo &, raw_ostream &OS) {
  ptx::printInst(OS << '\t', *Inst, getRegisters());
  printAnnotation(OS, Annotation);
}

void InstPrinter::printRegName(raw_ostream &OS, MCRegister Reg) {
  printSymbol(OS, getRegisters().getSymbol(Reg));
}

std::pair<const char *, uint64_t>
InstPrinter::getMnemonic(const MCInst &Inst) const {
  // The tables hold string literals, which end in a NUL.
  return {Tables.Forms[Inst.getOpcode()].Mnemonic.data(), 0};
}

/// What any spelling of the form may do. As for other targets' predicable
/// instructions, a terminator is a barrier whether or not it has a guard.
static uint64_t getDescFlags(const FormInfo &Form) {
  auto Has = [&](Effect E) { return (Form.Effects & uint32_t(E)) != 0; };
  Behavior Does = getBehavior(Form);
  const ControlFlow &Flow = Does.Flow;
  auto Computes = [&](ValueOperation Operation) {
    return Does.Computes && Does.Computes->Operation == Operation;
  };
  bool IsUnmodeled =
      Has(Effect::Synchronizes) || Does.ReadsCarry || Does.WritesCarry ||
      Does.Other || !Does.Async.empty() || Flow.Kind == FlowKind::Trap ||
      any_of(Does.Accesses, std::mem_fn(&MemoryAccess::IsVolatile));

  const std::pair<MCID::Flag, bool> Properties[] = {
      {MCID::Predicable, true},
      {MCID::MayLoad, Has(Effect::Loads)},
      {MCID::MayStore, Has(Effect::Stores)},
      {MCID::Branch, Has(Effect::Branches)},
      {MCID::Call, Has(Effect::Calls)},
      {MCID::Return, Has(Effect::Returns)},
      {MCID::IndirectBranch, Flow.Kind == FlowKind::IndirectBranch},
      {MCID::Trap, Flow.Kind == FlowKind::Trap},
      {MCID::Terminator, Flow.isTerminator()},
      {MCID::Barrier, Flow.isTerminator()},
      {MCID::Convergent, Does.isConvergent()},
      {MCID::Compare, Computes(ValueOperation::Compare)},
      {MCID::Select, Computes(ValueOperation::Select)},
      {MCID::UnmodeledSideEffects, IsUnmodeled}};
  uint64_t Flags = 0;
  for (auto [Flag, Holds] : Properties)
    Flags |= uint64_t(Holds) << Flag;
  return Flags;
}

/// The guard, the slots, the operands and the tied operands again.
static void describeOperands(const FormInfo &Form,
                             std::vector<MCOperandInfo> &Infos) {
  constexpr int16_t NoClass = -1;
  Infos.push_back({NoClass, 1 << MCOI::Predicate, MCOI::OPERAND_UNKNOWN, 0});
  Infos.insert(Infos.end(), Form.Slots.size(),
               {NoClass, 0, MCOI::OPERAND_IMMEDIATE, 0});
  Infos.insert(Infos.end(), Form.Operands.size(),
               {NoClass, 0, MCOI::OPERAND_UNKNOWN, 0});
  for (auto [I, Op] : enumerate(Form.Operands)) {
    // MC has four bits for the index.
    unsigned Index = Form.getOperandIndex(I);
    if (Op.isTied())
      Infos.push_back({NoClass, 0, MCOI::OPERAND_UNKNOWN,
                       uint16_t(Index < 16 ? MCOI_TIED_TO(Index) : 0)});
  }
}

namespace {
/// The tables that -gen-instr-info would emit.
class InstrTables {
public:
  InstrTables();

  MCInstrInfo *createInfo() const {
    auto *Info = new MCInstrInfo();
    Info->InitMCInstrInfo(Descs.data(), NameOffsets.data(), Names.data(),
                          nullptr, nullptr, NameOffsets.size());
    return Info;
  }

private:
  /// MC wants the last opcode first, and the operands' infos right after.
  std::vector<MCInstrDesc> Descs;
  std::vector<unsigned> NameOffsets;
  std::string Names;
};
} // namespace

InstrTables::InstrTables() {
  std::vector<MCOperandInfo> Operands;
  for (auto [Opcode, Form] : enumerate(Tables.Forms)) {
    MCInstrDesc &Desc = Descs.emplace_back();
    Desc.Opcode = Opcode;
    Desc.Flags = getDescFlags(Form);
    // They start at getOperandIndex(0), after the guard and the slots.
    Desc.NumDefs =
        count_if(Form.Operands, std::mem_fn(&OperandInfo::IsWritten));
    Desc.OpInfoOffset = Operands.size();
    describeOperands(Form, Operands);
    Desc.NumOperands = Operands.size() - Desc.OpInfoOffset;
    NameOffsets.push_back(Names.size());
    Names.append(Form.Name.str()).push_back('\0');
  }
  std::reverse(Descs.begin(), Descs.end());
  size_t Bytes = Operands.size() * sizeof(MCOperandInfo);
  Descs.resize(Descs.size() + divideCeil(Bytes, sizeof(MCInstrDesc)));
  std::memcpy(static_cast<void *>(&Descs[Tables.Forms.size()]), Operands.data(),
              Bytes);
}

static const llvm::Target &addToRegistry() {
  static llvm::Target T;
  TargetRegistry::RegisterTarget(T, "ptx", "NVIDIA PTX (assembler front end)",
                                 "PTX", [](Triple::ArchType) { return false; });
  TargetRegistry::RegisterMCAsmInfo(
      T,
      [](const MCRegisterInfo &, const Triple &,
         const MCTargetOptions &) -> MCAsmInfo * { return new AsmInfo(); });
  TargetRegistry::RegisterMCRegInfo(T, [](const Triple &) {
    auto *Info = new MCRegisterInfo();
    Info->InitMCRegisterInfo(nullptr, 0, 0, 0, nullptr, 0, nullptr, 0, nullptr,
                             nullptr, nullptr, nullptr, nullptr, 0, nullptr);
    return Info;
  });
  TargetRegistry::RegisterMCInstrInfo(T, [] {
    static const InstrTables Instrs;
    return Instrs.createInfo();
  });
  TargetRegistry::RegisterMCSubtargetInfo(
      T, [](const Triple &, StringRef, StringRef) {
        return createSubtargetInfo().release();
      });
  TargetRegistry::RegisterMCInstPrinter(
      T,
      [](const Triple &, unsigned, const MCAsmInfo &MAI, const MCInstrInfo &MII,
         const MCRegisterInfo &MRI) -> MCInstPrinter * {
        return new InstPrinter(MAI, MII, MRI);
      });
  return T;
}

const llvm::Target &ptx::registerTarget() {
  static const llvm::Target &T = addToRegistry();
  return T;
}
