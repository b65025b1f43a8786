//===- ParseOperand.cpp - The text of operands ----------------------------===//
//
// The default operand parser, and the custom parsers that the records name.
// They have Sema resolve names, and judge nothing.
//
//===----------------------------------------------------------------------===//

#include "TargetParser.h"

using namespace llvm;
using namespace ptx;

/// Whether the word that stands where a name should starts the next statement.
static bool isMissingName(ParseContext &P) {
  return P.atNextInstruction() && !P.Actions.Symbols.lookup(P.Lex.tok().text());
}

/// Leaves the '-' to another error if it is not meant for an offset.
bool TargetParser::diagnoseMinusOffset() {
  SMRange Minus = P.Lex.tok().range();
  return P.Advice.mayMend(FixIt{Minus, "+-"}) &&
         P.report(diag::NegativeOffset, Minus,
                  "an offset is always added; write '+-' in place of '-'")
             .fixIt(Minus, "+-");
}

SymbolRef TargetParser::resolveUndeclaredName(const char *What) {
  if (P.atNextInstruction()) {
    P.expected(What);
    return {};
  }
  StringRef Name = P.Lex.tok().text();
  return P.Actions.Symbols.noteUse(Name,
                                   P.Actions.Names.resolveUndeclared(Name));
}

bool TargetParser::parseOffset(Operand &Op) {
  if (!P.Lex.consume(Token::Plus))
    return false;
  int64_t Offset;
  if (P.parseInteger(Offset))
    return true;
  Op.HasOffset = true;
  Op.Value.Bits = Offset;
  return false;
}

/// Parses `base`, `base+offset` or a constant, and the `]` after it.
bool TargetParser::parseBaseAndOffset(Operand &Op) {
  if (TokenReader::isName(P.Lex.tok())) {
    Op.Ref = resolveName();
    if ((!Op.Ref || Op.Ref.Sym->IsInvalid) && standInForName(Op))
      return true;
    P.Lex.lex();
    if (parseOffset(Op))
      return true;
  } else {
    int64_t Value;
    if (P.parseInteger(Value))
      return true;
    Op.Value.Bits = Value;
  }
  if (P.Lex.is(Token::Minus) && diagnoseMinusOffset())
    return true;
  return P.expect(Token::RSquare, "']' at the end of the address");
}

bool TargetParser::parseArrayIndex(Operand &Op) {
  P.Lex.lex();
  Operand Index;
  Index.Text = P.Lex.tok().text();
  if (parseBaseAndOffset(Index))
    return true;
  Op.Kind = Operand::Address;
  Op.IsElement = true;
  Op.HasOffset = std::exchange(Index.HasOffset, false);
  Op.Value = std::exchange(Index.Value, {});
  if (Index.Ref) {
    Index.Kind =
        Index.Ref.Sym->isRegister() ? Operand::Register : Operand::Name;
    Op.FirstElement = Inst.Elements.size();
    Op.NumElements = 1;
    Inst.Elements.push_back(Index);
  }
  return false;
}

bool TargetParser::parseScalar(Operand &Op) {
  Lexer &Lex = P.Lex;
  const char *Begin = Lex.tok().Begin;
  if ((Lex.is(Token::Exclaim) || Lex.is(Token::Minus)) &&
      TokenReader::isName(Lex.peek())) {
    (Lex.is(Token::Minus) ? Op.IsNegated : Op.IsInverted) = true;
    Lex.lex();
  }

  if (TokenReader::isName(Lex.tok())) {
    Op.Ref = resolveName();
    if ((!Op.Ref || Op.Ref.Sym->IsInvalid) && standInForName(Op))
      return true;
    const Symbol &Sym = *Op.Ref.Sym;
    Op.Kind = Sym.isAnyRegister() ? Operand::Register : Operand::Name;
    Lex.lex();
    if (Lex.is(Token::DotWord) && isSelector()) {
      Op.Selector = Lex.tok().text();
      Lex.lex();
    } else if (Lex.is(Token::LSquare) && Op.isBare()) {
      if (parseArrayIndex(Op))
        return true;
    } else if (!Op.IsNegated && !Op.IsInverted) {
      if (parseOffset(Op))
        return true;
      if (Lex.is(Token::Minus) && diagnoseMinusOffset())
        return true;
    }
    // All plain registers of one type get the same verdicts.
    if (Sym.isRegister() && !Sym.VectorLength && Op.isBare())
      Op.Key = uint8_t(Sym.ElementType);
  } else if (Lex.consume(Token::Underscore)) {
    Op.Kind = Operand::Sink;
  } else if (Lex.tok().isPunctuation() && !Lex.is(Token::LParen)) {
    const Operand &Whole = Inst.Operands.back();
    return P.expected(Whole.is(Operand::Vector) ? "an element of the vector"
                      : Whole.is(Operand::List) ? "an element of the list"
                                                : "an operand");
  } else {
    Op.Kind = Operand::Immediate;
    if (P.parseConstant(Op.Value))
      return true;
  }
  Op.Text = Lex.textFrom(Begin);
  return false;
}

/// Whether the current DotWord belongs to the name before it. On a line of its
/// own and too long for a selector, it is a directive after a missing ';'.
bool TargetParser::isSelector() const {
  return isOnSameLine() || P.Lex.tok().text().size() == 2;
}

bool TargetParser::parseElements(Operand &Op, Token::TokenKind Close,
                                 const char *Expected) {
  const char *Begin = P.Lex.tok().Begin;
  P.Lex.lex();
  Op.FirstElement = Inst.Elements.size();
  if (!Op.is(Operand::List) || !P.Lex.is(Close)) {
    do {
      Operand Element;
      if (parseScalar(Element))
        return true;
      // Its index would come between this operand's elements.
      if (Element.NumElements)
        return P.report(diag::OperandShape, rangeOf(Element.Text),
                        "an indexed array cannot be an element of a "
                        "vector or list");
      if (Op.is(Operand::Vector))
        P.Actions.Instructions.checkVectorElement(Element);
      Inst.Elements.push_back(Element);
    } while (P.Lex.consume(Token::Comma));
  }
  Op.NumElements = Inst.Elements.size() - Op.FirstElement;
  if (P.expect(Close, Expected))
    return true;
  Op.Text = P.Lex.textFrom(Begin);
  return false;
}

bool TargetParser::parseScalarOrVector(Operand &Op) {
  if (!P.Lex.is(Token::LBrace))
    return parseScalar(Op);
  Op.Kind = Operand::Vector;
  return parseElements(Op, Token::RBrace, "',' or '}' in the vector");
}

ParseStatus TargetParser::parseVector() {
  if (!P.Lex.is(Token::LBrace))
    return ParseStatus::NoMatch;
  return parsePair();
}

/// Parses members for as long as the token \p Next follows one.
ParseStatus TargetParser::parseGroupMembers(unsigned Group,
                                            Token::TokenKind Next) {
  unsigned First = Inst.Operands.size();
  do {
    if (Inst.Operands.size() == MaxOperands)
      return reportTooManyOperands();
    if (parseScalarOrVector(Inst.Operands.emplace_back()))
      return ParseStatus::Failure;
  } while (P.Lex.consume(Next));
  if (Inst.Operands.size() - First > 1)
    for (unsigned I = First; I != Inst.Operands.size(); ++I)
      Inst.Operands[I].Join = makeJoin(Group, I == First);
  return ParseStatus::Success;
}

/// `d|p`, or a lone `d`.
ParseStatus TargetParser::parsePair() {
  if (P.Lex.is(Token::LSquare))
    return ParseStatus::NoMatch;
  return parseGroupMembers(PairGroup, Token::Pipe);
}

/// Whether the brackets that open at the current token have a comma between.
static bool hasComma(Lexer Lex) {
  do
    Lex.lex();
  while (!is_contained({Token::Comma, Token::LSquare, Token::RSquare,
                        Token::Semicolon, Token::Eof},
                       Lex.tok().Kind));
  return Lex.is(Token::Comma);
}

/// `[a, b, {c}]`, or a lone address.
ParseStatus TargetParser::parseTuple() {
  if (!P.Lex.is(Token::LSquare))
    return ParseStatus::NoMatch;
  if (!hasComma(P.Lex))
    return parseAddress();
  P.Lex.lex();
  if (parseGroupMembers(TupleGroup, Token::Comma).isFailure())
    return ParseStatus::Failure;
  return P.expect(Token::RSquare, "',' or ']'");
}

ParseStatus TargetParser::parseAddress() {
  const char *Begin = P.Lex.tok().Begin;
  if (!P.Lex.consume(Token::LSquare))
    return ParseStatus::NoMatch;
  Operand &Op = Inst.Operands.emplace_back();
  Op.Kind = Operand::Address;
  if (parseBaseAndOffset(Op))
    return ParseStatus::Failure;
  if (P.Lex.is(Token::DotWord) && isOnSameLine()) {
    Op.Selector = P.Lex.tok().text();
    P.Lex.lex();
  }
  Op.Text = P.Lex.textFrom(Begin);
  return ParseStatus::Success;
}

/// A name that need not be declared yet.
ParseStatus TargetParser::parseLabel() {
  if (!TokenReader::isName(P.Lex.tok()))
    return ParseStatus::NoMatch;
  if (isMissingName(P))
    return P.expected("a label");
  if (*P.Lex.tok().End == '.' && !P.Actions.Symbols.lookup(P.Lex.tok().text()))
    return P.reportDotInName(P.Lex.tok().Begin);
  Operand &Op = Inst.Operands.emplace_back();
  Op.Text = P.Lex.tok().text();
  Op.Ref = P.Actions.Symbols.referenceLabel(Op.Text);
  if (Op.Ref.Sym->IsInvalid)
    return ParseStatus::Failure;
  Op.Kind = Op.Ref.Sym->isRegister() ? Operand::Register : Operand::Name;
  P.Lex.lex();
  return ParseStatus::Success;
}

/// A list, or a bare name.
ParseStatus TargetParser::parseCallOperand() {
  if (P.Lex.is(Token::LParen)) {
    Operand &List = Inst.Operands.emplace_back();
    List.Kind = Operand::List;
    return parseElements(List, Token::RParen, "',' or ')' in the list");
  }
  if (!TokenReader::isName(P.Lex.tok()))
    return ParseStatus::NoMatch;
  if (isMissingName(P))
    return P.expected("an operand");
  bool IsFirstName = all_of(
      Inst.Operands, [](const Operand &Op) { return Op.is(Operand::List); });
  Operand &Op = Inst.Operands.emplace_back();
  Op.Text = P.Lex.tok().text();
  Op.Ref = IsFirstName ? P.Actions.Names.resolveCallee(Op.Text)
                       : P.Actions.Names.resolve(Op.Text);
  if (!Op.Ref || Op.Ref.Sym->IsInvalid)
    return ParseStatus::Failure;
  Op.Kind = Op.Ref.Sym->isRegister() ? Operand::Register : Operand::Name;
  P.Lex.lex();
  return ParseStatus::Success;
}
