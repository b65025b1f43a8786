//===- TargetParser.cpp - The parser of PTX instructions ------------------===//
//
// The steps of one statement: guard, opcode, operands, match and emission.
//
//===----------------------------------------------------------------------===//

#include "TargetParser.h"
#include "ptx/MCOperands.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCParsedAsmOperand.h"
#include "llvm/MC/MCStreamer.h"

#define GET_OPERAND_DISPATCH
#include "ptx/GenOperandMethods.inc"

using namespace llvm;
using namespace ptx;

TargetParser::TargetParser(ParseContext &P, MCStreamer &Out,
                           const MCSubtargetInfo &STI, const MCInstrInfo &MII,
                           const MCTargetOptions &MCOptions)
    : MCTargetAsmParser(MCOptions, STI, MII), P(P), Out(Out),
      TheMatcher(Tables, P.Env, P.Diags,
                 {P.Options.GPU.has_value(), P.Options.Observer,
                  P.Options.IgnoreRequirements}) {}

void TargetParser::environmentChanged() {
  TheMatcher.environmentChanged();
  fill(RecentOpcodes, RecentOpcode());
}

int64_t TargetParser::answerQuery(unsigned Query, unsigned I) const {
  return runQuery(Query, I < Operands.size() ? &Operands[I] : nullptr);
}

ParseStatus TargetParser::parseStatement() {
  SMLoc Loc = SMLoc::getFromPointer(P.Lex.tok().Begin);
  Guard.reset();
  if ((P.Lex.is(Token::At) && parseGuard()) || parseOpcodeAndOperands())
    return std::exchange(FoundLabel, false) ? ParseStatus::NoMatch
                                            : ParseStatus::Failure;
  const Candidate *Match = matchStatement();
  if (Match && P.Options.EmitInstructions)
    emit(*Match, Loc, Out);
  P.Lex.lex();
  return ParseStatus::Success;
}

bool TargetParser::parseGuard() {
  P.Lex.lex();
  Operand &Op = Guard.emplace();
  Op.Kind = Operand::Register;
  Op.IsInverted = P.Lex.consume(Token::Exclaim);
  if (!P.Lex.is(Token::Identifier))
    return P.expected("a predicate register after '@'");
  Op.Text = P.Lex.tok().text();
  Op.Ref = P.resolve(Op.Text);
  if (!Op.Ref || Op.Ref.Sym->IsInvalid)
    return true;
  const Symbol &Sym = *Op.Ref.Sym;
  if (Sym.ElementType != Type::Pred ||
      (!Sym.isRegister() && Sym.Space != StateSpace::SReg))
    return diagnoseGuard(Op);
  P.Lex.lex();
  return false;
}

/// Takes dotted words, and the number of a bank after the last: `ld.const[2]`.
static StringRef takeOpcodePiece(Lexer &Lex) {
  StringRef Piece = Lex.takeDottedName();
  if (LLVM_LIKELY(!Lex.is(Token::LSquare) || Lex.tok().Begin != Piece.end() ||
                  !Piece.ends_with(".const") || !Lex.peek().is(Token::Integer)))
    return Piece;
  Lex.lex();
  Lex.lex();
  Lex.consume(Token::RSquare);
  return Lex.textFrom(Piece.begin());
}

void TargetParser::diagnoseOpcode() {
  if (Guard && P.Lex.is(Token::Colon)) {
    P.Diags.error("guarded-label", rangeOf(OpcodePieces.front()),
                  "a label cannot follow a guard; put it before '@'");
    return;
  }
  // What was read as a modifier may be a directive after a missing ';'.
  if (OpcodePieces.size() > 1 &&
      !TheMatcher.lookup(OpcodePieces.front()).Candidates.empty()) {
    P.Lex.lexAt(OpcodePieces.front().end());
    if (P.atNewStatement()) {
      P.expected("';'");
      return;
    }
  }
  TheMatcher.diagnose(OpcodePieces, nullptr);
}

/// Returns the end of the opcode, or null after an error or at a label.
const char *TargetParser::parseOpcode() {
  OpcodePieces.clear();
  do
    OpcodePieces.push_back(takeOpcodePiece(P.Lex));
  while (P.Lex.is(Token::DotWord));

  FoundLabel = P.Lex.is(Token::Colon) && !Guard && OpcodePieces.size() == 1;
  if (FoundLabel)
    return nullptr;
  CurrentSpelling = &TheMatcher.lookup(OpcodePieces);
  if (CurrentSpelling->Candidates.empty()) {
    diagnoseOpcode();
    return nullptr;
  }
  return OpcodePieces.back().end();
}

/// The same as parseOpcode, and quicker for a short opcode that was seen
/// before.
const char *TargetParser::recallOpcode() {
  const char *Begin = P.Lex.tok().Begin;
  if (P.Buffer.end() - Begin < quick::Reach)
    return parseOpcode();
  quick::ShortWord Word;
  StringRef Text(Begin, quick::scanShortWord(Begin, Word));
  // A dot, comment or line break after it could bring more modifiers.
  char Next = *quick::skipBlanks(Text.end());
  if (Text.size() == sizeof(Word) || Next == ':' ||
      (Next < '0' && Next != '%' && Next != '$'))
    return parseOpcode();

  RecentOpcode &Recent =
      RecentOpcodes[(Word.Low + 31 * Word.High) * 0x9E3779B97F4A7C15 >>
                    (64 - RecentOpcodeBits)];
  if (LLVM_LIKELY(Recent.Word == Word)) {
    OpcodePieces.clear();
    OpcodePieces.push_back(Text);
    CurrentSpelling = Recent.Info;
    return Text.end();
  }
  const char *End = parseOpcode();
  if (End == Text.end() && OpcodePieces.size() == 1)
    Recent = {Word, CurrentSpelling};
  return End;
}

/// If the operand at \p Text is a scalar register of a range in recent use,
/// with a comma or semicolon straight after it, adds it and returns its end.
/// Every operand parser would read it the same way.
LLVM_ATTRIBUTE_ALWAYS_INLINE const char *
TargetParser::scanPlainRegister(const char *Text) {
  Text = quick::skipBlanks(Text);
  if (P.Buffer.end() - Text < quick::Reach)
    return nullptr;
  quick::NumberedName Name = quick::scanNumberedName(Text);
  SymbolRef Ref = P.Symbols.lookupRecentRange(Name.Stem, Name.Number);
  const char *End = Text + Name.Length;
  // A stem's zero padding could also be NULs in the text.
  if (!Ref || (*End != ',' && *End != ';') || !Ref.Sym->isRegister() ||
      Ref.Sym->VectorLength || Ref.Sym->IsInvalid ||
      Text[Ref.Sym->Name.size()] == '\0')
    return nullptr;
  Operand &Op = Operands.emplace_back();
  Op.Text = {Text, Name.Length};
  Op.Key = uint8_t(Ref.Sym->ElementType);
  Op.Kind = Operand::Register;
  Op.Ref = Ref;
  return End;
}

/// Stops at the semicolon.
bool TargetParser::parseOpcodeAndOperands() {
  Lexer &Lex = P.Lex;
  if (!Lex.is(Token::Identifier))
    return P.expected("an instruction");
  // The lexer lags behind this position while no token is needed.
  const char *Next = recallOpcode();
  if (!Next)
    return true;

  Operands.clear();
  Elements.clear();
  for (unsigned Position = 0; Position != MaxOperands; ++Position) {
    if (const char *End = scanPlainRegister(Next)) {
      Next = End + 1;
      if (*End == ',')
        continue;
      Lex.lexAt(End);
      return false;
    }

    Lex.lexAt(Next);
    if (!Position && Lex.is(Token::Semicolon))
      return false;
    if (!Position && CurrentSpelling->Parsers.empty() &&
        (!isOnSameLine() || P.atNewStatement()))
      return P.expected("';' after the instruction");
    if (parsePosition(CurrentSpelling->getParsers(Position)))
      return true;
    if (Lex.is(Token::Semicolon))
      return false;
    if (!Lex.is(Token::Comma))
      return P.expected(isOnSameLine() ? "',' or ';' after the operand"
                                       : "';' after the instruction");
    Next = Lex.tok().End;
  }
  Lex.lexAt(Next);
  return P.Diags.error("operand-count", Lex.tok().range(),
                       "no instruction has more than " + Twine(MaxOperands) +
                           " operands");
}

/// Whether the current token is on the line of the one before it.
bool TargetParser::isOnSameLine() const { return !P.Lex.isFirstOnLine(); }

bool TargetParser::parsePosition(unsigned Parsers) {
  if (Parsers) {
    ParseStatus Status = tryCustomParsers(Parsers);
    if (!Status.isNoMatch())
      return Status.isFailure();
  }
  // No form expects a compound operand here. If there is one all the same, read
  // it, so that the matcher can say what is wrong with it.
  if (P.Lex.is(Token::LSquare))
    return parseTuple().isFailure();
  if (parsePair().isFailure())
    return true;
  // ptxas lets any instruction discard a second result that it does not have.
  if (Operands.size() == 2 && Operands[0].is(Operand::Register) &&
      Operands[0].Selector.size() <= 2 && Operands[1].is(Operand::Sink) &&
      Operands[1].Join) {
    P.Diags.warning("ignored-sink", rangeOf(Operands.pop_back_val().Text),
                    "there is no second result to discard; '|_' is ignored");
    Operands[0].Join = 0;
  }
  return false;
}

const Candidate *TargetParser::matchStatement() {
  return TheMatcher.match(*CurrentSpelling, OpcodePieces,
                          ArrayRef<Operand>(Operands), *this);
}

void TargetParser::emit(const Candidate &C, SMLoc Loc, MCStreamer &To) {
  if (NumNodes || Exprs.getBytesAllocated()) {
    NumNodes = 0;
    Exprs.Reset();
  }
  Inst.setLoc(Loc);
  TheMatcher.convert(C, Guard ? renderOperand(*Guard) : MCOperand(), Inst,
                     [&](unsigned I, const OperandSpec &Spec) {
                       return renderOperandClass(Operands[I], Spec);
                     });
  To.emitInstruction(Inst, *STI);
}

//===----------------------------------------------------------------------===//
// Rendering
//===----------------------------------------------------------------------===//

MCInst &TargetParser::createNode(Node N) {
  MCInst *Result;
  if (P.Options.RetainAll) {
    Result = P.Ctx.createMCInst();
  } else {
    if (NumNodes == Nodes.size())
      Nodes.emplace_back();
    Result = &Nodes[NumNodes++];
    Result->clear();
  }
  Result->setOpcode(unsigned(N));
  return *Result;
}

MCOperand TargetParser::renderNode(Node N, ArrayRef<MCOperand> Parts) {
  MCInst &Result = createNode(N);
  for (MCOperand Part : Parts)
    Result.addOperand(Part);
  return MCOperand::createInst(&Result);
}

MCOperand TargetParser::renderSymbol(SymbolRef Ref) {
  if (Ref.Sym->isRegister() || Ref.Sym->Space == StateSpace::SReg)
    return MCOperand::createReg(P.Symbols.getRegisters().getRegister(Ref));
  void *Memory = P.Options.RetainAll
                     ? P.Ctx.allocate(sizeof(SymbolExpr), alignof(SymbolExpr))
                     : Exprs.Allocate<SymbolExpr>();
  return MCOperand::createExpr(new (Memory) SymbolExpr(Ref));
}

static MCOperand renderLiteral(const Literal &Value) {
  if (Value.Kind == Literal::Single)
    return MCOperand::createSFPImm(Value.Bits);
  if (Value.Kind == Literal::Double)
    return MCOperand::createDFPImm(Value.Bits);
  return MCOperand::createImm(Value.Bits);
}

MCOperand TargetParser::renderOperand(const Operand &Op) {
  // Only a plain register has a key.
  if (LLVM_LIKELY(Op.Key))
    return MCOperand::createReg(P.Symbols.getRegisters().getRegister(Op.Ref));
  return renderCompound(Op);
}

MCOperand TargetParser::renderCompound(const Operand &Op) {
  auto Select = [&](Node N, MCOperand Base) {
    if (Op.Selector.empty())
      return Base;
    return renderNode(N, {Base, MCOperand::createImm(
                                    packSelector(Op.Selector.drop_front()))});
  };
  auto AddOffset = [&](MCOperand Base) {
    if (!Op.HasOffset)
      return Base;
    return renderNode(Node::Offset, {Base, renderLiteral(Op.Value)});
  };

  switch (Op.Kind) {
  case Operand::Register:
  case Operand::Name: {
    MCOperand Result = AddOffset(Select(Node::Select, renderSymbol(Op.Ref)));
    if (Op.IsNegated)
      Result = renderNode(Node::Negate, Result);
    return Op.IsInverted ? renderNode(Node::Not, Result) : Result;
  }
  case Operand::Immediate:
    return renderLiteral(Op.Value);
  case Operand::Sink:
    return renderNode(Node::Sink, {});
  case Operand::Address: {
    MCOperand Base = Op.Ref ? renderSymbol(Op.Ref) : renderLiteral(Op.Value);
    if (!Op.IsElement)
      return Select(Node::Suffix, renderNode(Node::Address, AddOffset(Base)));
    MCOperand Index = Op.NumElements
                          ? AddOffset(renderOperand(getElements(Op).front()))
                          : renderLiteral(Op.Value);
    return Select(Node::Suffix, renderNode(Node::Element, {Base, Index}));
  }
  case Operand::Vector:
  case Operand::List: {
    MCInst &Result =
        createNode(Op.is(Operand::Vector) ? Node::Vector : Node::List);
    for (const Operand &Element : getElements(Op))
      Result.addOperand(renderOperand(Element));
    return MCOperand::createInst(&Result);
  }
  }
  llvm_unreachable("no such kind of operand");
}

//===----------------------------------------------------------------------===//
// MC's interface
//===----------------------------------------------------------------------===//

namespace {
/// Shows an Operand to MC. The matcher works on the parser's own copy.
class OperandView final : public MCParsedAsmOperand {
public:
  OperandView(const Operand &Op, MCRegister Reg) : Op(Op), Reg(Reg) {}

  bool isToken() const override { return false; }
  bool isImm() const override { return Op.is(Operand::Immediate); }
  bool isReg() const override { return Reg.isValid(); }
  bool isMem() const override { return Op.is(Operand::Address); }
  MCRegister getReg() const override { return Reg; }
  SMLoc getStartLoc() const override { return rangeOf(Op.Text).Start; }
  SMLoc getEndLoc() const override { return rangeOf(Op.Text).End; }
  void print(raw_ostream &OS, const MCAsmInfo &) const override {
    OS << Op.Text;
  }

private:
  Operand Op;
  MCRegister Reg;
};
} // namespace

ParseStatus TargetParser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                           SMLoc &End) {
  const Token &Tok = P.Lex.tok();
  SymbolRef Ref;
  if (Tok.is(Token::Identifier))
    Ref = P.Symbols.lookup(Tok.text());
  if (!Ref || !Ref.Sym->isRegister())
    return ParseStatus::NoMatch;
  Reg = P.Symbols.getRegisters().getRegister(Ref);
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
  // MC's callers have read the first word already.
  P.Lex.lexAt(NameLoc.getPointer());
  Guard.reset();
  if ((P.Lex.is(Token::At) && parseGuard()) || parseOpcodeAndOperands())
    return true;
  getParser().Lex();
  for (const Operand &Op : Operands) {
    bool IsRegister = Op.is(Operand::Register) && Op.isBare();
    Ops.push_back(std::make_unique<OperandView>(
        Op, IsRegister ? renderSymbol(Op.Ref).getReg() : MCRegister()));
  }
  return false;
}

bool TargetParser::matchAndEmitInstruction(SMLoc Loc, unsigned &Opcode,
                                           OperandVector &, MCStreamer &To,
                                           uint64_t &, bool) {
  const Candidate *Match = matchStatement();
  if (!Match)
    return true;
  Opcode = Tables.getOpcode(*Match->Form);
  emit(*Match, Loc, To);
  return false;
}
