//===- AsmStatement.cpp - One asm statement as PTX ------------------------===//
//
// Follows LLVM's AsmPrinter in expanding templates, and its NVPTX back end in
// giving constraints their registers.
//
//===----------------------------------------------------------------------===//

#include "AsmStatement.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/GlobalValue.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using ptx::AsmStatement;

std::string ptx::getPTXName(StringRef Name) {
  std::string Result;
  for (char C : Name)
    Result += isAlnum(C) || C == '_' || C == '$' ? std::string(1, C) : "_$_";
  return Result;
}

/// LLVM declares its registers as bits, even those of "f" and "d".
static ptx::Type getRegisterType(StringRef Code) {
  return StringSwitch<ptx::Type>(Code)
      .Case("b", ptx::Type::Pred)
      .Cases({"c", "h"}, ptx::Type::B16)
      .Cases({"r", "f"}, ptx::Type::B32)
      .Cases({"l", "N", "d"}, ptx::Type::B64)
      .Case("q", ptx::Type::B128)
      .Default(ptx::Type::None);
}

/// Empty if \p V is no constant.
static std::string formatConstant(const Value *V, const DataLayout &DL) {
  if (const auto *Int = dyn_cast<ConstantInt>(V))
    return toString(Int->getValue(), 10, Int->getBitWidth() > 1);
  if (const auto *Float = dyn_cast<ConstantFP>(V)) {
    APInt Bits = Float->getValue().bitcastToAPInt();
    unsigned Width = Bits.getBitWidth();
    return (Width == 64   ? "0d"
            : Width == 32 ? "0f"
                          : "0x") +
           utohexstr(Bits.getLimitedValue(), /*LowerCase=*/false, Width / 4);
  }
  if (!V->getType()->isPointerTy())
    return "";
  APInt Offset(DL.getIndexTypeSizeInBits(V->getType()), 0);
  const auto *Global = dyn_cast<GlobalValue>(
      V->stripAndAccumulateConstantOffsets(DL, Offset, true));
  if (!Global)
    return "";
  return ptx::getPTXName(Global->getName()) +
         (Offset.isZero() ? "" : "+" + toString(Offset, 10, true));
}

/// Fills S.Operands, and returns the text of each.
static std::vector<std::string> readOperands(AsmStatement &S,
                                             const InlineAsm &Asm) {
  const DataLayout &DL = S.Call.getDataLayout();
  std::vector<std::string> Texts;
  unsigned NextArgument = 0;
  for (const InlineAsm::ConstraintInfo &Info : Asm.ParseConstraints()) {
    if (Info.Type == InlineAsm::isClobber || Info.Codes.empty())
      continue;
    const Value *Argument =
        Info.hasArg() ? S.Call.getArgOperand(NextArgument++) : nullptr;
    StringRef Code = Info.Codes.front();
    AsmStatement::Operand Op{join(Info.Codes, ""), ptx::Type::None};
    std::string Name = "%" + utostr(Texts.size()), Text;

    // Of several letters, one that takes a constant wins if it can.
    for (StringRef Letter : Info.Codes) {
      if (Argument && is_contained({"n", "i", "s", "F", "X"}, Letter))
        Text = formatConstant(Argument, DL);
      if (Op.RegisterType == ptx::Type::None)
        Op.RegisterType = getRegisterType(Letter);
    }
    if (unsigned Tied; !Code.getAsInteger(10, Tied) && Tied < Texts.size()) {
      Op = S.Operands[Tied];
    } else if (Code == "m" && Argument) {
      bool IsLong = DL.getTypeSizeInBits(Argument->getType()) == 64;
      Op.RegisterType = IsLong ? ptx::Type::B64 : ptx::Type::B32;
      Text = "[" + Name + "]";
    } else if (Text.empty() && Op.RegisterType == ptx::Type::None) {
      S.IsExact = false;
      Text = "1";
    }
    Texts.push_back(Text.empty() ? Name : Text);
    S.Operands.push_back(Op);
  }
  return Texts;
}

AsmStatement::AsmStatement(const CallBase &Call, unsigned Serial) : Call(Call) {
  const auto &Asm = *cast<InlineAsm>(Call.getCalledOperand());
  std::vector<std::string> Texts = readOperands(*this, Asm);
  StringRef Rest = Asm.getAsmString();
  while (!Rest.empty()) {
    StringRef Plain = Rest.take_front(Rest.find('$'));
    Text += Plain;
    Rest = Rest.drop_front(Plain.size());
    if (!Rest.consume_front("$"))
      break;
    if (Rest.consume_front("$")) {
      Text += '$';
      continue;
    }

    // $N, ${N}, ${N:modifier} or ${:special}.
    StringRef Number = Rest.take_while(isDigit), Modifier;
    if (Rest.consume_front("{")) {
      std::tie(Number, Rest) = Rest.split('}');
      std::tie(Number, Modifier) = Number.split(':');
    } else {
      Rest = Rest.drop_front(Number.size());
    }
    if (unsigned N; !Number.getAsInteger(10, N) && N < Texts.size())
      Text += Modifier == "n" ? "-(" + Texts[N] + ")" : Texts[N];
    else if (Modifier == "uid")
      Text += utostr(Serial);
    else if (Modifier == "comment")
      Text += "//";
    else if (Modifier == "private")
      Text += "$L__";
    else
      IsExact = false;
  }
}

/// About how long \p Template, a part of an IR string, was as C source. Each
/// character counts once unless it \p HasEscapes.
static size_t getSourceLength(StringRef Template, bool HasEscapes) {
  size_t Length = Template.size() - Template.count("$$");
  // ${0:x} was %x0.
  Length -= std::min(Length, 3 * Template.count("${"));
  return Length + (HasEscapes ? Template.count('\t') + Template.count('%') : 0);
}

// Clang gives each line of the string a cookie: the source offset of its first
// character. Where literals end in "\n\t", that character is the tab, a source
// line too early. Cookies count bytes, so we can move one into the next
// literal.
uint64_t AsmStatement::getLocationCookie(size_t Offset) const {
  const MDNode *Node = Call.getMetadata("srcloc");
  auto Cookie = [&](size_t Line) -> uint64_t {
    if (!Node || Line >= Node->getNumOperands())
      return 0;
    const auto *Int = mdconst::dyn_extract<ConstantInt>(Node->getOperand(Line));
    return Int ? Int->getZExtValue() : 0;
  };
  size_t Line = StringRef(Text).take_front(Offset).count('\n');
  if (!Cookie(Line))
    return Cookie(0);

  SmallVector<StringRef> Lines;
  cast<InlineAsm>(Call.getCalledOperand())->getAsmString().split(Lines, '\n');
  auto IsIndented = [&](size_t I) {
    return I < Lines.size() && Lines[I].size() != Lines[I].ltrim().size();
  };
  // The source bytes up to the next cookie that line I does not account for:
  // quotes and what is between them. Negative if that cannot be told.
  auto Gap = [&](size_t I) -> int64_t {
    constexpr int64_t Largest = 1000;
    int64_t Excess = int64_t(Cookie(I + 1) - Cookie(I)) -
                     int64_t(getSourceLength(Lines[I], true)) - 2;
    return Cookie(I + 1) && std::abs(Excess) < Largest
               ? std::max<int64_t>(Excess, 0)
               : -1;
  };
  auto IsOneLiteral = [&](size_t I) { return Gap(I) >= 0 && Gap(I) < 3; };
  if (Line == 0 || !IsIndented(Line) || IsOneLiteral(Line))
    return Cookie(Line);

  // The line before the indented ones shows on which side of the quotes the
  // indentation is. If it ends a literal, the next cookie ends this line's.
  size_t First = Line - 1;
  while (First && IsIndented(First))
    --First;
  StringRef Content = Lines[Line].ltrim();
  if (IsOneLiteral(First) && IsIndented(Line + 1) && Gap(Line) > 0)
    return Cookie(Line + 1) - 2 - getSourceLength(Content, false);

  // The end of the text if the indentation starts this literal, and past the
  // line break if it ends the one before.
  return Cookie(Line) +
         getSourceLength(Lines[Line].drop_back(Content.size()), true) +
         getSourceLength(Content, false) + 1;
}
