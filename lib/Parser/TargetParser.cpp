//===- TargetParser.cpp - The parser of PTX instructions ------------------===//
//
// The steps of one statement: guard, opcode, operands, match and emission.
//
//===----------------------------------------------------------------------===//

#include "TargetParser.h"
#include "ptx/Streamer.h"

#define GET_PARSER_DISPATCH
#include "ptx/GenOperandMethods.inc"

using namespace llvm;
using namespace ptx;

ParseStatus TargetParser::parseStatement() {
  const char *Start = P.Lex.tok().Begin;
  if (ParseStatus Status = read(); !Status.isSuccess())
    return Status;
  const Candidate *Match = P.Actions.Instructions.match(Inst);
  if (Match && P.Actions.Options.EmitInstructions) {
    if (P.TS)
      P.TS->setInstructionText(StringRef(Start, P.Lex.tok().End - Start));
    P.Out.emitInstruction(
        P.Actions.Builder.build(Inst, *Match, SMLoc::getFromPointer(Start)),
        *STI);
  }
  P.Lex.lex();
  return ParseStatus::Success;
}

ParseStatus TargetParser::read() {
  Inst.Guard.reset();
  if (P.Lex.is(Token::At) && parseGuard())
    return ParseStatus::Failure;
  if (!P.Lex.is(Token::Identifier))
    return P.expected("an instruction");
  const char *End = P.Fast.recallOpcode(P.Lex.tok().Begin, Inst);
  if (!End) {
    if (ParseStatus Status = parseOpcode(); !Status.isSuccess())
      return Status;
    P.Fast.rememberOpcode(Inst);
    End = Inst.OpcodePieces.back().end();
  }
  return parseOperands(End);
}

bool TargetParser::parseGuard() {
  P.Lex.lex();
  Operand &Op = Inst.Guard.emplace();
  Op.Kind = Operand::Register;
  Op.IsInverted = P.Lex.consume(Token::Exclaim);
  if (!P.Lex.is(Token::Identifier))
    return P.expected("a predicate register after '@'");
  Op.Text = P.Lex.tok().text();
  Op.Ref = resolveName("a predicate register after '@'");
  if (!Op.Ref || Op.Ref.Sym->IsInvalid || P.Actions.Instructions.checkGuard(Op))
    return true;
  P.Lex.lex();
  return false;
}

/// Whether the last word of \p Piece starts some modifier that has a subscript.
static bool takesSubscript(StringRef Piece) {
  std::string Start = (Piece.substr(Piece.rfind('.')) + "[").str();
  const ModifierId *First =
      partition_point(Tables.ModifiersBySpelling, [&](ModifierId Id) {
        return Tables.Modifiers[Id].Spelling < Start;
      });
  return First != Tables.ModifiersBySpelling.end() &&
         Tables.Modifiers[*First].Spelling.starts_with(Start);
}

/// Takes dotted words, and a subscript after the last: `ld.const[2]`.
static StringRef takeOpcodePiece(Lexer &Lex) {
  StringRef Piece = Lex.takeDottedName();
  if (LLVM_LIKELY(!Lex.is(Token::LSquare) || Lex.tok().Begin != Piece.end() ||
                  !Lex.peek().is(Token::Integer) || !takesSubscript(Piece)))
    return Piece;
  Lex.lex();
  Lex.lex();
  Lex.consume(Token::RSquare);
  return Lex.textFrom(Piece.begin());
}

/// NoMatch says that it is a label.
ParseStatus TargetParser::parseOpcode() {
  Inst.OpcodePieces.clear();
  do
    Inst.OpcodePieces.push_back(takeOpcodePiece(P.Lex));
  while (P.Lex.is(Token::DotWord));

  if (P.Lex.is(Token::Colon) && !Inst.Guard && Inst.OpcodePieces.size() == 1 &&
      !Inst.OpcodePieces.front().contains('.'))
    return ParseStatus::NoMatch;
  Inst.Spelling =
      &P.Actions.Instructions.getMatcher().lookup(Inst.OpcodePieces);
  if (!hasGoodOpcode()) {
    if (isFaultyLabel())
      return ParseStatus::NoMatch;
    diagnoseOpcode();
    return ParseStatus::Failure;
  }
  return ParseStatus::Success;
}

/// \p Next is the end of the opcode. The lexer lags behind that position for as
/// long as no token is needed.
bool TargetParser::parseOperands(const char *Next) {
  Lexer &Lex = P.Lex;
  Inst.Operands.clear();
  Inst.Elements.clear();
  for (unsigned Position = 0; Inst.Operands.size() < MaxOperands; ++Position) {
    if (const char *End = P.Fast.scanOperand(Next, P.Actions.Symbols, Inst)) {
      Next = End + 1;
      if (*End == ',')
        continue;
      Lex.lexAt(End);
      return false;
    }

    Lex.lexAt(Next);
    if (!Position && Lex.is(Token::Semicolon))
      return false;
    if (!Position && Inst.Spelling->Parsers.empty() && hasGoodOpcode() &&
        (!isOnSameLine() || P.atNewStatement()))
      return P.expectedEnd("';' after the instruction");
    if (parsePosition(Inst.Spelling->getParsers(Position)))
      return true;
    if (Lex.is(Token::Semicolon))
      return false;
    if (!Lex.is(Token::Comma))
      return P.expectedEnd(isOnSameLine() ? "',' or ';' after the operand"
                                          : "';' after the instruction");
    Next = Lex.tok().End;
  }
  Lex.lexAt(Next);
  return reportTooManyOperands();
}

bool TargetParser::reportTooManyOperands() {
  return P.report(diag::OperandCount, P.Lex.tok().range(),
                  "no instruction has more than " + Twine(MaxOperands) +
                      " operands");
}

LLVM_ATTRIBUTE_ALWAYS_INLINE bool
TargetParser::parsePosition(unsigned Parsers) {
  if (Parsers) {
    ParseStatus Status = tryCustomParsers(Parsers);
    if (!Status.isNoMatch())
      return Status.isFailure();
  }
  if (LLVM_UNLIKELY(!hasGoodOpcode()))
    return parseAnyOperand();
  // No form expects a compound operand here. If there is one all the same, read
  // it, so that the matcher can say what is wrong with it.
  if (P.Lex.is(Token::LSquare))
    return parseTuple().isFailure();
  if (parsePair().isFailure())
    return true;
  if (Inst.Operands.size() == 2)
    P.Actions.Instructions.dropIgnoredSink(Inst);
  return false;
}
