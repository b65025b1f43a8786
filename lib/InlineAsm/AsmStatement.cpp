//===- AsmStatement.cpp - One asm statement as PTX ------------------------===//
//
// Follows LLVM's AsmPrinter in expanding templates, and its NVPTX back end in
// printing operands.
//
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "ptx/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using ptx::AsmOperand;
using ptx::AsmStatement;

std::string ptx::getPTXName(StringRef Name) {
  std::string Result;
  for (char C : Name)
    Result += isAlnum(C) || C == '_' || C == '$' ? std::string(1, C) : "_$_";
  return Result;
}

namespace {
/// Fills a statement's Text, Uses and Obstacle.
class Expander {
public:
  Expander(AsmStatement &S, unsigned Serial, StringRef Prefix)
      : S(S), Serial(Serial), Prefix(Prefix) {}

  void expand(StringRef Template);

private:
  bool expandEscape(char C);
  void expandReference(StringRef &Rest);
  void printOperand(unsigned N, StringRef Modifier);
  bool printConstant(const AsmOperand &Op, StringRef Modifier);
  void printName(unsigned N);

  /// Of the dialects in `$(a$|b$)`, NVPTX has the first.
  bool isPrinting() const { return Dialect.value_or(0) == 0; }
  void print(const Twine &Text) {
    if (isPrinting())
      S.Text += Text.str();
  }
  void giveUp(const Twine &Reason) {
    if (S.Obstacle.empty())
      S.Obstacle = Reason.str();
  }

  AsmStatement &S;
  unsigned Serial;
  StringRef Prefix;
  std::optional<unsigned> Dialect;
};
} // namespace

void Expander::printName(unsigned N) {
  size_t Offset = S.Text.size();
  print(Prefix + Twine(N));
  S.Uses.push_back({Offset, S.Text.size() - Offset, N});
}

/// Returns false if the constant cannot have this modifier.
bool Expander::printConstant(const AsmOperand &Op, StringRef Modifier) {
  auto Bits = uint64_t(Op.Offset);
  if (!Op.Global && Modifier == "n")
    print(Twine(int64_t(-Bits)));
  else if (!Op.Global && Modifier == "s")
    print(Twine((32 - Bits) % 32));
  else if (!is_contained({"", "a", "c", "r"}, Modifier))
    return false;
  else if (!Op.Global)
    print(Twine(Op.Offset));
  else // A negative offset gets no '+', although PTX needs one.
    print(ptx::getPTXName(Op.Global->getName()) + (Op.Offset > 0 ? "+" : "") +
          (Op.Offset ? itostr(Op.Offset) : ""));
  return true;
}

void Expander::printOperand(unsigned N, StringRef Modifier) {
  const AsmOperand &Op = S.Operands[N];
  switch (Op.Kind) {
  case AsmOperand::Unknown:
    giveUp("cannot tell what the constraint " + ptx::quote(Op.getSpelling()) +
           " makes of the value of operand " + Twine(N));
    break;
  case AsmOperand::Register:
  case AsmOperand::Label:
    if (Modifier.empty() || Modifier == "r" ||
        (Modifier == "l" && Op.Kind == AsmOperand::Label))
      return printName(N);
    break;
  case AsmOperand::Constant:
    if (printConstant(Op, Modifier))
      return;
    break;
  case AsmOperand::Memory:
    if (!Modifier.empty())
      break;
    print("[");
    if (Op.Global)
      print(ptx::getPTXName(Op.Global->getName()) +
            (Op.Offset ? "+" + itostr(Op.Offset) : ""));
    else
      printName(N);
    return print("]");
  }
  giveUp("operand " + Twine(N) + " cannot have the modifier " +
         ptx::quote(Modifier));
  print("1");
}

/// $N, ${N}, ${N:modifier} or ${:special}. \p Rest starts after the '$'.
void Expander::expandReference(StringRef &Rest) {
  StringRef Number = Rest.take_while(isDigit), Modifier;
  if (Rest.consume_front("{")) {
    if (!Rest.contains('}'))
      giveUp("a '${' is not closed");
    std::tie(Number, Rest) = Rest.split('}');
    std::tie(Number, Modifier) = Number.split(':');
  } else {
    Rest = Rest.drop_front(Number.size());
  }

  if (Number.empty()) {
    if (Modifier == "uid")
      print(Twine(Serial));
    else if (Modifier == "comment")
      print("//");
    else if (Modifier != "private") // NVPTX has no prefix for private names.
      giveUp("a '$' refers to no operand");
  } else if (unsigned N; Number.getAsInteger(10, N) || N >= S.Operands.size()) {
    giveUp("there is no operand " + ptx::quote(Number));
  } else if (isPrinting()) {
    printOperand(N, Modifier);
  }
}

/// Returns false if '$' and \p C are no escape.
bool Expander::expandEscape(char C) {
  switch (C) {
  case '$':
    print("$");
    return true;
  case '(':
    if (Dialect)
      giveUp("a '$(' is nested in another");
    Dialect = 0;
    return true;
  case '|':
    if (Dialect)
      ++*Dialect;
    else
      print("|");
    return true;
  case ')':
    if (!Dialect)
      print("}");
    Dialect.reset();
    return true;
  default:
    return false;
  }
}

void Expander::expand(StringRef Rest) {
  while (!Rest.empty()) {
    StringRef Plain = Rest.take_front(Rest.find('$'));
    print(Plain);
    Rest = Rest.drop_front(Plain.size());
    if (!Rest.consume_front("$"))
      return;
    if (!Rest.empty() && expandEscape(Rest.front()))
      Rest = Rest.drop_front();
    else
      expandReference(Rest);
  }
}

AsmStatement::AsmStatement(const CallBase &Call, unsigned Serial,
                           StringRef Prefix)
    : Call(&Call), Operands(readOperands(Call)) {
  // LLVM takes the template for a C string.
  StringRef Template = getTemplate().split('\0').first;
  if (!Template.empty() &&
      cast<InlineAsm>(Call.getCalledOperand())->getDialect() ==
          InlineAsm::AD_Intel)
    Text = ".intel_syntax; ";
  Expander(*this, Serial, Prefix).expand(Template);
}

StringRef AsmStatement::getTemplate() const {
  return Call ? cast<InlineAsm>(Call->getCalledOperand())->getAsmString()
              : StringRef(Text);
}

bool AsmStatement::clobbersMemory() const {
  StringRef Constraints =
      cast<InlineAsm>(Call->getCalledOperand())->getConstraintString();
  return is_contained(split(Constraints, ','), "~{memory}");
}

bool AsmStatement::hasMemoryOperand() const {
  return any_of(Operands, [](const AsmOperand &Op) {
    return Op.Kind == AsmOperand::Memory;
  });
}

bool AsmStatement::isPure() const {
  return !cast<InlineAsm>(Call->getCalledOperand())->hasSideEffects() &&
         !Call->getType()->isVoidTy() && !Call->isTerminator() &&
         !clobbersMemory() && none_of(Operands, [](const AsmOperand &Op) {
           return Op.Constraint.Type == InlineAsm::isOutput &&
                  Op.Kind == AsmOperand::Memory;
         });
}

const AsmStatement::OperandUse *AsmStatement::findUse(size_t Offset,
                                                      size_t Size) const {
  auto It = partition_point(
      Uses, [&](const OperandUse &Use) { return Use.Offset < Offset; });
  return It != Uses.end() && It->Offset == Offset && It->Size == Size ? &*It
                                                                      : nullptr;
}
