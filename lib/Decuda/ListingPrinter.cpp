//===- ListingPrinter.cpp - A listing as text or JSON ---------------------===//
//
// Prints a Listing in decuda's own layout, or in the schema of docs/decuda.md.
//
//===----------------------------------------------------------------------===//

#include "Support/JSONText.h"
#include "ptx/Decuda.h"
#include "ptx/LineTable.h"
#include "ptx/Matcher/FormJSON.h"
#include "ptx/Matcher/FormPrinter.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::decuda;

namespace {
/// How a kind of Node is written.
struct NodeSyntax {
  StringLiteral Name;
  /// Whether its first operand is a text.
  bool HasText;
  StringLiteral Open, Separator, Close;
};
} // namespace

static const NodeSyntax &getSyntax(const MCInst &N) {
  static constexpr NodeSyntax Syntaxes[] = {
      {"register", true, "", "", ""},  {"number", true, "", "", ""},
      {"label", true, "", "", ""},     {"sink", false, "_", "", ""},
      {"negate", false, "-", "", ""},  {"not", false, "!", "", ""},
      {"condition", true, "", "", ""}, {"memory", true, "[", "", "]"},
      {"offset", false, "", "+", ""},  {"increment", false, "", "+=", ""},
      {"vector", false, "{", ",", "}"}};
  static_assert(std::size(Syntaxes) == unsigned(Node::Vector) + 1);
  return Syntaxes[N.getOpcode()];
}

/// The operands of \p N that are nodes themselves.
static ArrayRef<MCOperand> getParts(const MCInst &N) {
  return N.getOperands().drop_until(
      [](const MCOperand &Part) { return Part.isInst(); });
}

void Listing::printOperand(raw_ostream &OS, const MCOperand &Op) const {
  const MCInst &N = *Op.getInst();
  const NodeSyntax &Syntax = getSyntax(N);
  StringRef Text = Syntax.HasText ? getText(N) : "";
  bool IsSuffix = N.getOpcode() == unsigned(Node::Condition);
  OS << (IsSuffix ? "" : Text) << Syntax.Open;
  interleave(
      getParts(N), OS, [&](const MCOperand &Part) { printOperand(OS, Part); },
      Syntax.Separator);
  OS << Syntax.Close << (IsSuffix ? Text : "");
}

namespace {
struct TextPrinter {
  const Listing &L;
  raw_ostream &OS;
  bool ShowInst;
  /// A label shares its line with the instruction after it.
  bool IsAfterLabel = false;

  raw_ostream &startLine() {
    return OS << (std::exchange(IsAfterLabel, false) ? "\n" : "");
  }

  void operator()(const Kernel &K) {
    OS << ".entry " << K.Name << "\n{\n";
    for (const auto &Item : K.Body)
      std::visit(*this, Item);
    startLine() << "}\n";
  }
  void operator()(const Size &S) {
    startLine() << S.Directive << ' ' << S.Value.Text << '\n';
  }
  void operator()(const Label &Lab) {
    startLine() << Lab.Name << ':';
    IsAfterLabel = true;
  }
  void operator()(const ConstantSegment &S) {
    startLine() << "#.constseg " << S.Bank.Text << ':' << S.Offset.Text << ' '
                << S.Name << "\n#{\n";
    for (const ConstantSegment::Row &Row : S.Rows) {
      OS << "#d" << Row.Type << ' ';
      interleaveComma(Row.Values, OS, [&](const Number &N) { OS << N.Text; });
      OS << '\n';
    }
    OS << "#}\n";
  }
  void operator()(const decuda::Instruction &I) {
    auto Print = [&](const MCOperand &Op) { L.printOperand(OS, Op); };
    OS << (std::exchange(IsAfterLabel, false) ? " " : "");
    if (const MCOperand &Guard = I.Inst.getOperand(FormInfo::GuardIndex);
        Guard.isValid()) {
      L.printOperand(OS << '@', Guard);
      OS << ' ';
    }
    OS << decuda::Tables.Forms[I.Inst.getOpcode()].Mnemonic;
    for (ModifierId Id : I.Modifiers)
      OS << decuda::Tables.Modifiers[Id].Spelling;
    printOperands(OS, decuda::Tables, I.Inst, Print);
    OS << '\n';
    if (ShowInst)
      dumpForm(OS, decuda::Tables, I.Inst, "// ", [&](const MCOperand &Op) {
        OS << "<MCOperand Inst:" << getSyntax(*Op.getInst()).Name << ' ';
        Print(Op);
        OS << '>';
      });
  }
};

struct JSONPrinter {
  const Listing &L;
  json::OStream &J;
  const LineTable &Lines;

  /// Writes an object with a kind, a place and what \p Fields adds.
  void item(StringRef Kind, SMRange Range, function_ref<void()> Fields) {
    J.object([&] {
      J.attribute("kind", Kind);
      J.attributeObject("range", [&] {
        writePosition(J, "start", Lines.getPosition(Range.Start));
        writePosition(J, "end", Lines.getPosition(Range.End));
      });
      Fields();
    });
  }
  /// JSON has no infinity, and the lexer takes one written 0d.
  static json::Value toValue(double Float) {
    return std::isfinite(Float) ? json::Value(Float) : nullptr;
  }
  static json::Value toValue(int64_t Integer) { return Integer; }
  static json::Value toValue(const Number &N) {
    return std::visit([](auto Value) { return toValue(Value); }, N.Value);
  }

  /// Adds an operand's members to the open object.
  void node(const MCOperand &Op) {
    const MCInst &N = *Op.getInst();
    J.attribute("kind", getSyntax(N).Name);
    if (getSyntax(N).HasText)
      J.attribute("text", json::fixUTF8(L.getText(N)));
    if (N.getOpcode() == unsigned(Node::Number)) {
      const MCOperand &V = N.getOperand(1);
      J.attribute("value", V.isImm()
                               ? toValue(V.getImm())
                               : toValue(bit_cast<double>(V.getDFPImm())));
    }
    if (!getParts(N).empty())
      J.attributeArray("parts", [&] {
        for (const MCOperand &Part : getParts(N))
          J.object([&] { node(Part); });
      });
  }

  void operator()(const Kernel &K) {
    item("kernel", rangeOf(K.Name), [&] {
      J.attribute("name", K.Name);
      J.attributeArray("body", [&] {
        for (const auto &Item : K.Body)
          std::visit(*this, Item);
      });
    });
  }
  void operator()(const Size &S) {
    item("size", rangeOf(S.Directive), [&] {
      J.attribute("directive", S.Directive);
      J.attribute("value", toValue(S.Value));
    });
  }
  void operator()(const Label &Lab) {
    item("label", rangeOf(Lab.Name), [&] { J.attribute("name", Lab.Name); });
  }
  void operator()(const ConstantSegment &S) {
    item("segment", rangeOf(S.Name), [&] {
      J.attribute("name", S.Name);
      J.attribute("bank", toValue(S.Bank));
      J.attribute("offset", toValue(S.Offset));
      json::Array Rows;
      for (const ConstantSegment::Row &Row : S.Rows) {
        json::Array Values;
        for (const Number &N : Row.Values)
          Values.push_back(toValue(N));
        Rows.push_back(
            json::Object{{"type", Row.Type}, {"values", std::move(Values)}});
      }
      J.attribute("rows", std::move(Rows));
    });
  }
  void operator()(const decuda::Instruction &I) {
    item("instruction", I.Range, [&] {
      writeFormJSON(J, decuda::Tables, I.Inst,
                    [&](const MCOperand &Op) { node(Op); });
    });
  }
};
} // namespace

void Listing::print(raw_ostream &OS, bool ShowInst) const {
  TextPrinter Printer{*this, OS, ShowInst};
  for (const auto &Item : Items)
    std::visit(Printer, Item);
}

void Listing::printJSON(raw_ostream &OS) const {
  json::OStream J(OS);
  LineTable Lines(Source);
  JSONPrinter Printer{*this, J, Lines};
  J.object([&] {
    J.attribute("version", 1);
    J.attribute("syntax", "decuda");
    J.attributeArray("statements", [&] {
      for (const auto &Item : Items)
        std::visit(Printer, Item);
    });
  });
  OS << '\n';
}
