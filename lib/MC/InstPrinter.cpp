//===- InstPrinter.cpp - MCInst to PTX text -------------------------------===//
//
// Prints operands by their structure, and the rest by the tables.
//
//===----------------------------------------------------------------------===//

#include "ptx/InstPrinter.h"
#include "ptx/MCOperands.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

std::string ptx::unpackSelector(int64_t Packed) {
  std::string Letters;
  for (uint64_t Rest = Packed; Rest; Rest >>= 8)
    Letters += char(Rest & 0xff);
  return Letters;
}

void SymbolExpr::printImpl(raw_ostream &OS, const MCAsmInfo *) const {
  printSymbol(OS, Ref);
}

void ptx::printSymbol(raw_ostream &OS, SymbolRef Ref) {
  OS << Ref.Sym->Name;
  if (Ref.Sym->IsRange)
    OS << Ref.Index;
}

void ptx::printLiteral(raw_ostream &OS, const Literal &Value) {
  if (Value.Kind == Literal::Single)
    OS << "0f" << format_hex_no_prefix(Value.Bits, 8, /*Upper=*/true);
  else if (Value.Kind == Literal::Double)
    OS << "0d" << format_hex_no_prefix(Value.Bits, 16, /*Upper=*/true);
  else if (Value.IsUnsigned)
    OS << Value.Bits << (Value.Bits >> 63 ? "" : "U");
  else
    OS << int64_t(Value.Bits);
}

static void printNode(raw_ostream &OS, const MCInst &Parts,
                      const RegisterTable &Registers) {
  auto Print = [&](StringRef Open, StringRef Separator, StringRef Close) {
    OS << Open;
    interleave(
        Parts, OS,
        [&](const MCOperand &Part) { printOperand(OS, Part, Registers); },
        Separator);
    OS << Close;
  };
  switch (static_cast<Node>(Parts.getOpcode())) {
  case Node::Sink:
    return Print("_", "", "");
  case Node::Not:
    return Print("!", "", "");
  case Node::Negate:
    return Print("-", "", "");
  case Node::Offset:
    return Print("", "+", "");
  case Node::Element:
    return Print("", "[", "]");
  case Node::Address:
    return Print("[", "", "]");
  case Node::Vector:
    return Print("{", ", ", "}");
  case Node::List:
    return Print("(", ", ", ")");
  case Node::Select:
  case Node::Suffix:
    printOperand(OS, Parts.getOperand(0), Registers);
    OS << '.' << unpackSelector(Parts.getOperand(1).getImm());
    return;
  }
}

void ptx::printOperand(raw_ostream &OS, const MCOperand &Op,
                       const RegisterTable &Registers) {
  if (Op.isReg())
    printSymbol(OS, Registers.getSymbol(Op.getReg()));
  else if (Op.isImm())
    OS << Op.getImm();
  else if (Op.isInst())
    printNode(OS, *Op.getInst(), Registers);
  else if (Op.isExpr())
    printSymbol(OS, SymbolExpr::getSymbol(Op));
  else if (Op.isSFPImm())
    printLiteral(OS, {Literal::Single, false, Op.getSFPImm()});
  else
    printLiteral(OS, {Literal::Double, false, Op.getDFPImm()});
}

void ptx::printInst(raw_ostream &OS, const MCInst &Inst,
                    const RegisterTable &Registers) {
  if (const MCOperand &Guard = Inst.getOperand(FormInfo::GuardIndex);
      Guard.isValid()) {
    OS << '@';
    printOperand(OS, Guard, Registers);
    OS << ' ';
  }
  printOpcode(OS, Tables, Inst);
  printOperands(OS, Tables, Inst,
                [&](const MCOperand &Op) { printOperand(OS, Op, Registers); });
  OS << ';';
}

static void dumpOperand(raw_ostream &OS, const MCOperand &Op,
                        const RegisterTable &Registers) {
  static constexpr StringLiteral NodeNames[] = {
      "Sink",    "Not",     "Negate", "Select", "Offset",
      "Element", "Address", "Vector", "List",   "Suffix"};
  static_assert(std::size(NodeNames) == unsigned(Node::Suffix) + 1);
  OS << "<MCOperand ";
  if (Op.isInst()) {
    OS << "Inst:" << NodeNames[Op.getInst()->getOpcode()];
    for (const MCOperand &Part : *Op.getInst())
      dumpOperand(OS << ' ', Part, Registers);
  } else {
    OS << (Op.isReg()      ? "Reg:"
           : Op.isImm()    ? "Imm:"
           : Op.isExpr()   ? "Expr:"
           : Op.isSFPImm() ? "SFPImm:"
                           : "DFPImm:");
    printOperand(OS, Op, Registers);
  }
  OS << '>';
}

void ptx::dumpInst(raw_ostream &OS, const MCInst &Inst,
                   const RegisterTable &Registers, StringRef Prefix) {
  dumpForm(OS, Tables, Inst, Prefix,
           [&](const MCOperand &Op) { dumpOperand(OS, Op, Registers); });
}
