//===- FormJSON.cpp - MCInst to JSON, by the tables -----------------------===//
//
// Writes an instruction's form, and its modifiers and operands by their names.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/FormJSON.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace ptx;

static void writeModifiers(json::OStream &JSON, const InstrSet &ISA,
                           const MCInst &Inst) {
  for (auto [I, Slot] : enumerate(ISA.Forms[Inst.getOpcode()].Slots)) {
    ModifierId Id = Inst.getOperand(FormInfo::getSlotIndex(I)).getImm();
    if (!Id)
      continue;
    JSON.objectBegin();
    if (!Slot.Name.empty())
      JSON.attribute("slot", Slot.Name);
    JSON.attribute("value", ISA.Modifiers[Id].Spelling);
    JSON.objectEnd();
  }
}

void ptx::writeFormJSON(json::OStream &JSON, const InstrSet &ISA,
                        const MCInst &Inst,
                        function_ref<void(const MCOperand &)> WriteOperand) {
  const FormInfo &Form = ISA.Forms[Inst.getOpcode()];
  SmallString<64> Opcode;
  raw_svector_ostream OpcodeOS(Opcode);
  printOpcode(OpcodeOS, ISA, Inst);

  JSON.attribute("form", Form.Name);
  JSON.attribute("mnemonic", Form.Mnemonic);
  JSON.attribute("opcode", Opcode.str());
  JSON.attributeArray("modifiers", [&] { writeModifiers(JSON, ISA, Inst); });
  if (const MCOperand &Guard = Inst.getOperand(FormInfo::GuardIndex);
      Guard.isValid())
    JSON.attributeObject("guard", [&] { WriteOperand(Guard); });
  JSON.attributeArray("operands", [&] {
    for (auto [I, Info] : enumerate(Form.Operands)) {
      const MCOperand &Op = Inst.getOperand(Form.getOperandIndex(I));
      if (!Op.isValid())
        continue;
      JSON.objectBegin();
      JSON.attribute("operand", Info.Name);
      JSON.attribute("access", Info.isTied()    ? "read-write"
                               : Info.IsWritten ? "write"
                                                : "read");
      WriteOperand(Op);
      JSON.objectEnd();
    }
  });
}
