//===- MCTargetInterface.cpp - MCTargetAsmParser's interface --------------===//
//
// What an MCAsmParserExtension calls to read an instruction in two steps. The
// operands that parseInstruction returns hold all of the instruction, so they
// can be kept, reordered or mixed with those of another before they are
// matched. The module's own statements take TargetParser::parseStatement, which
// allocates nothing.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"
#include "TargetParser.h"
#include "ptx/Streamer.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"

using namespace llvm;
using namespace ptx;

namespace {
/// One operand for MC. Each carries the guard and the opcode, which are taken
/// from the first. An instruction with no operands has a token to carry them.
class MCParsedOperand final : public MCParsedAsmOperand {
public:
  MCParsedOperand(const ParsedInstruction &Inst, const Operand *Op,
                  MCRegister Reg)
      : Guard(Inst.Guard), OpcodePieces(Inst.OpcodePieces), Reg(Reg) {
    if (!Op)
      return;
    TheOperand = *Op;
    append_range(Elements, Inst.getElements(*Op));
  }

  void copyOpcodeTo(ParsedInstruction &Inst) const {
    Inst.Guard = Guard;
    Inst.OpcodePieces = OpcodePieces;
  }
  void appendTo(ParsedInstruction &Inst) const {
    if (isToken())
      return;
    Inst.Operands.emplace_back(*TheOperand).FirstElement = Inst.Elements.size();
    append_range(Inst.Elements, Elements);
  }

  bool isToken() const override { return !TheOperand; }
  bool isImm() const override { return is(Operand::Immediate); }
  bool isReg() const override { return Reg.isValid(); }
  bool isMem() const override { return is(Operand::Address); }
  MCRegister getReg() const override { return Reg; }
  SMLoc getStartLoc() const override { return rangeOf(getText()).Start; }
  SMLoc getEndLoc() const override { return rangeOf(getText()).End; }
  void print(raw_ostream &OS, const MCAsmInfo &) const override {
    OS << getText();
  }

private:
  bool is(Operand::OperandKind Kind) const {
    return TheOperand && TheOperand->is(Kind);
  }
  StringRef getText() const {
    return TheOperand ? TheOperand->Text : OpcodePieces.front();
  }

  std::optional<Operand> Guard;
  SmallVector<StringRef, 4> OpcodePieces;
  std::optional<Operand> TheOperand;
  SmallVector<Operand, 0> Elements;
  MCRegister Reg;
};
} // namespace

ParseStatus TargetParser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                           SMLoc &End) {
  const Token &Tok = P.Lex.tok();
  SymbolRef Ref;
  if (Tok.is(Token::Identifier))
    Ref = P.Actions.Symbols.lookup(Tok.text());
  if (!Ref || !Ref.Sym->isRegister())
    return ParseStatus::NoMatch;
  Reg = P.Actions.Symbols.getRegisters().getRegister(Ref);
  Start = Tok.range().Start;
  End = Tok.range().End;
  getParser().Lex();
  return ParseStatus::Success;
}

bool TargetParser::parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) {
  return !tryParseRegister(Reg, Start, End).isSuccess() &&
         P.expected("a register");
}

bool TargetParser::parseInstruction(ParseInstructionInfo &, StringRef,
                                    SMLoc NameLoc, OperandVector &Ops) {
  // MC's callers have read the first word, which is only a part of an opcode
  // or of a guard. So the name that they give is of no use.
  const char *Start = NameLoc.getPointer();
  if (Start < P.Buffer.begin() || Start > P.Buffer.end())
    return P.report(diag::Extension, P.Lex.tok().range(),
                    "the location of the instruction is not in the input");
  P.Lex.lexAt(Start);
  ParseStatus Status = read();
  if (Status.isNoMatch())
    P.report(diag::ExpectedToken, rangeOf(Inst.OpcodePieces.front()),
             "expected an instruction, but found a label");
  if (!Status.isSuccess()) {
    static_cast<ptx::Parser &>(getParser()).publishToken();
    return true;
  }
  getParser().Lex();

  if (Inst.Operands.empty())
    Ops.push_back(
        std::make_unique<MCParsedOperand>(Inst, nullptr, MCRegister()));
  for (const Operand &Op : Inst.Operands) {
    MCRegister Reg;
    if (Op.is(Operand::Register) && Op.isBare() && Op.Ref.Sym->isAnyRegister())
      Reg = P.Actions.Symbols.getRegisters().getRegister(Op.Ref);
    Ops.push_back(std::make_unique<MCParsedOperand>(Inst, &Op, Reg));
  }
  return false;
}

bool TargetParser::matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                                           OperandVector &Ops, MCStreamer &Out,
                                           uint64_t &, bool) {
  if (Ops.empty())
    return P.report(diag::Extension, {Loc, Loc},
                    "there is no instruction to match");
  ParsedInstruction Given;
  static_cast<const MCParsedOperand &>(*Ops.front()).copyOpcodeTo(Given);
  for (const std::unique_ptr<MCParsedAsmOperand> &Op : Ops)
    static_cast<const MCParsedOperand &>(*Op).appendTo(Given);
  // The target may have changed since the opcode was read.
  InstructionSema &Instructions = P.Actions.Instructions;
  Given.Spelling = &Instructions.getMatcher().lookup(Given.OpcodePieces);
  const Candidate *Match = Instructions.match(Given);
  if (!Match)
    return true;
  Opcode = Tables.getOpcode(*Match->Form);
  if (TargetStreamer *TS = TargetStreamer::get(Out))
    TS->setInstructionText({});
  Out.emitInstruction(P.Actions.Builder.build(Given, *Match, Loc), *STI);
  return false;
}
