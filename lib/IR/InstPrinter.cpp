//===- InstPrinter.cpp - MCInst to PTX text -------------------------------===//
//
// Prints operands by their structure, and the rest by the tables.
//
//===----------------------------------------------------------------------===//

#include "ptx/InstPrinter.h"
#include "ptx/MCOperands.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <charconv>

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

namespace {
/// Gathers an instruction's many short pieces, each of which would cost a call
/// to raw_ostream.
class Writer {
public:
  explicit Writer(raw_ostream &OS, const RegisterTable *Registers = nullptr)
      : OS(OS), Registers(Registers) {}
  Writer(const Writer &) = delete;
  Writer &operator=(const Writer &) = delete;
  ~Writer() { flush(); }

  Writer &operator<<(char C) {
    *reserve(1) = C;
    ++Size;
    return *this;
  }

  Writer &operator<<(StringRef Text) {
    size_t Length = Text.size();
    if (LLVM_UNLIKELY(Length > 8)) {
      flush();
      OS << Text;
      return *this;
    }
    // Two copies that may overlap, or three single bytes, cover any length.
    char *To = reserve(8);
    if (Length >= 4) {
      std::memcpy(To, Text.begin(), 4);
      std::memcpy(To + Length - 4, Text.end() - 4, 4);
    } else if (Length) {
      for (size_t I : {size_t(0), Length / 2, Length - 1})
        To[I] = Text[I];
    }
    Size += Length;
    return *this;
  }

  template <typename T> void writeInteger(T Value) {
    constexpr size_t MaxDigits = 20;
    char *To = reserve(MaxDigits);
    Size += std::to_chars(To, To + MaxDigits, Value).ptr - To;
  }

  void writeSymbol(SymbolRef Ref) {
    *this << Ref.Sym->Name;
    if (Ref.Sym->IsRange)
      writeInteger(Ref.Index);
  }

  void writeOperand(const MCOperand &Op) {
    if (LLVM_LIKELY(Op.isReg()))
      writeSymbol(Registers->getSymbol(Op.getReg()));
    else
      writeOther(Op);
  }

  void writeFloat(StringRef Prefix, uint64_t Bits, unsigned NumDigits) {
    *this << Prefix;
    while (NumDigits--)
      *this << hexdigit(Bits >> 4 * NumDigits & 15);
  }

private:
  void writeOther(const MCOperand &Op);
  void writeNode(const MCInst &Parts);

  void flush() {
    if (Size)
      OS.write(Data, std::exchange(Size, 0));
  }
  char *reserve(size_t Length) {
    if (LLVM_UNLIKELY(Size + Length > sizeof(Data)))
      flush();
    return Data + Size;
  }

  raw_ostream &OS;
  const RegisterTable *Registers;
  size_t Size = 0;
  char Data[256];
};
} // namespace

void Writer::writeNode(const MCInst &Parts) {
  auto Write = [&](StringRef Open, StringRef Separator, StringRef Close) {
    *this << Open;
    interleave(
        Parts, [&](const MCOperand &Part) { writeOperand(Part); },
        [&] { *this << Separator; });
    *this << Close;
  };
  switch (static_cast<Node>(Parts.getOpcode())) {
  case Node::Sink:
    return Write("_", "", "");
  case Node::Not:
    return Write("!", "", "");
  case Node::Negate:
    return Write("-", "", "");
  case Node::Offset:
    return Write("", "+", "");
  case Node::Element:
    return Write("", "[", "]");
  case Node::Address:
    return Write("[", "", "]");
  case Node::Vector:
    return Write("{", ", ", "}");
  case Node::List:
    return Write("(", ", ", ")");
  case Node::Select:
  case Node::Suffix:
    writeOperand(Parts.getOperand(0));
    *this << '.' << unpackSelector(Parts.getOperand(1).getImm());
    return;
  }
}

void Writer::writeOther(const MCOperand &Op) {
  if (Op.isImm())
    writeInteger(Op.getImm());
  else if (Op.isInst())
    writeNode(*Op.getInst());
  else if (Op.isExpr())
    writeSymbol(SymbolExpr::getSymbol(Op));
  else if (Op.isSFPImm())
    writeFloat("0f", Op.getSFPImm(), 8);
  else
    writeFloat("0d", Op.getDFPImm(), 16);
}

void ptx::printSymbol(raw_ostream &OS, SymbolRef Ref) {
  Writer(OS).writeSymbol(Ref);
}

void ptx::printLiteral(raw_ostream &OS, const Literal &Value) {
  Writer W(OS);
  if (Value.Kind == Literal::Single) {
    W.writeFloat("0f", Value.Bits, 8);
  } else if (Value.Kind == Literal::Double) {
    W.writeFloat("0d", Value.Bits, 16);
  } else if (Value.IsUnsigned || int64_t(Value.Bits) == INT64_MIN) {
    // Even after a '-', 2^63 is read back as unsigned.
    W.writeInteger(Value.Bits);
    W << (Value.Bits >> 63 ? "" : "U");
  } else {
    W.writeInteger(int64_t(Value.Bits));
  }
}

void ptx::printOperand(raw_ostream &OS, const MCOperand &Op,
                       const RegisterTable &Registers) {
  Writer(OS, &Registers).writeOperand(Op);
}

void ptx::printInst(raw_ostream &OS, const MCInst &Inst,
                    const RegisterTable &Registers) {
  Writer W(OS, &Registers);
  if (const MCOperand &Guard = Inst.getOperand(FormInfo::GuardIndex);
      Guard.isValid()) {
    W << '@';
    W.writeOperand(Guard);
    W << ' ';
  }
  printOpcode(W, Tables, Inst);
  printOperands(W, Tables, Inst,
                [&](const MCOperand &Op) { W.writeOperand(Op); });
  W << ';';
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
