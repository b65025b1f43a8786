//===- ParseInitializer.cpp - Initialisers of variables -------------------===//
//
// The braces follow the variable's shape exactly, so the recursion is no deeper
// than its number of dimensions.
//
//===----------------------------------------------------------------------===//

#include "Grammar.h"
#include "Sema/InitializerBuilder.h"

using namespace llvm;
using namespace ptx;

namespace {
class InitializerParser {
public:
  InitializerParser(ParseContext &P, Variable &Var)
      : P(P), Lex(P.Lex), Builder(P.Actions, P.Actions.Names, Var) {}

  bool parse();

private:
  bool parsePart(unsigned Level);
  bool parseValue();
  // Out of line, to keep their locals out of the recursion.
  LLVM_ATTRIBUTE_NOINLINE void takeIntegers(unsigned Level, uint64_t &Count);
  LLVM_ATTRIBUTE_NOINLINE bool parseMaskOrAddress(bool HasMask);
  LLVM_ATTRIBUTE_NOINLINE bool parseField();
  bool parseAddress(ParsedValue &Value);

  ParseContext &P;
  Lexer &Lex;
  InitializerBuilder Builder;
};
} // namespace

bool InitializerParser::parse() {
  if (Builder.checkAllowed(Lex.tok().range()))
    return true;
  Lex.lex();
  const char *Start = Lex.tok().Begin;
  return parsePart(0) || Builder.finish(P.rangeFrom(Start));
}

/// Parses what stands within \p Level braces.
bool InitializerParser::parsePart(unsigned Level) {
  InitializerBuilder::Shape Shape = Builder.getShape(Level);
  if (Shape == InitializerBuilder::Single)
    return Lex.is(Token::LBrace)
               ? Builder.reportWrongBraces(Level, Lex.tok().range())
               : parseValue();

  const char *Open = Lex.tok().Begin;
  if (Lex.is(Token::Invalid) || Lex.is(Token::Semicolon))
    return P.expected("'{'");
  if (!Lex.consume(Token::LBrace))
    return Builder.reportWrongBraces(Level, Lex.tok().range());
  Builder.open();
  uint64_t Count = 0;
  // Spares each value of a long list a step of the recursion.
  bool HasValues = Shape != InitializerBuilder::Fields &&
                   Builder.getShape(Level + 1) == InitializerBuilder::Single;
  for (bool More = !Lex.is(Token::RBrace); More;
       More = Lex.consume(Token::Comma)) {
    if (HasValues)
      takeIntegers(Level, Count);
    if (!Builder.getRoom(Level, Count++) && !Lex.is(Token::RBrace))
      return Builder.reportFull(Level, Lex.tok().range());
    if (HasValues && !Lex.is(Token::LBrace)   ? parseValue()
        : Shape == InitializerBuilder::Fields ? parseField()
                                              : parsePart(Level + 1))
      return true;
  }
  return P.expect(Token::RBrace, "',' or '}'") ||
         Builder.close(Level, Count, P.rangeFrom(Open));
}

/// Takes the values that the fast path can read, each with its comma, and adds
/// their number to \p Count.
void InitializerParser::takeIntegers(unsigned Level, uint64_t &Count) {
  constexpr uint64_t Batch = 256;
  if (!Lex.is(Token::Integer) || !Builder.takesIntegers())
    return;
  SmallVector<uint32_t, Batch> Values;
  const char *End = P.Fast.scanListedNumbers(
      Lex.tok().Begin, std::min(Batch, Builder.getRoom(Level, Count)), Values);
  if (Values.empty())
    return;
  Builder.addIntegers(Values);
  Count += Values.size();
  Lex.lexAt(End);
}

/// A number or an address, alone or in a mask.
inline bool InitializerParser::parseValue() {
  // Most numbers have a comma straight after them, which saves the look ahead.
  bool HasMask = Lex.is(Token::Integer) && *Lex.tok().End != ',' &&
                 Lex.peek().is(Token::LParen);
  if (HasMask || TokenReader::isName(Lex.tok()))
    return parseMaskOrAddress(HasMask);
  const char *Start = Lex.tok().Begin;
  Literal Value;
  return P.parseConstant(Value) ||
         Builder.addNumber(Value, Lex.textFrom(Start));
}

bool InitializerParser::parseMaskOrAddress(bool HasMask) {
  ParsedValue Value;
  if (HasMask) {
    Value.Mask = Lex.tok().text();
    if (Builder.applyMask(Lex.tok().Value, Value))
      return true;
    Lex.lex();
    Lex.lex();
  }
  const char *Start = Lex.tok().Begin;
  if (TokenReader::isName(Lex.tok()) ? parseAddress(Value)
                                     : P.parseConstant(Value.Item.Value))
    return true;
  Value.Text = Lex.textFrom(Start);
  return Builder.addValue(Value) || (HasMask && P.expect(Token::RParen, "')'"));
}

/// `name`, `generic(name)`, or either with an offset.
bool InitializerParser::parseAddress(ParsedValue &Value) {
  InitializerItem &Item = Value.Item;
  Item.Kind = InitializerItem::Address;
  Item.IsGeneric = Lex.peek().is(Token::LParen);
  if (Item.IsGeneric) {
    if (!Lex.consumeWord("generic"))
      return P.Spelling.reportUnknown(P.Diags, diag::UnknownOperator,
                                      "operator", Lex.tok().text(),
                                      {"generic"});
    Lex.lex();
  }
  Value.Name = Lex.tok().text();
  if (P.expect(Token::Identifier, "the name of a variable") ||
      (Item.IsGeneric && P.expect(Token::RParen, "')' before any offset")))
    return true;
  if (Lex.is(Token::Minus))
    return P
        .report(diag::NegativeOffset, Lex.tok().range(),
                "an offset must follow '+'; write '+-' for a negative one")
        .fixIt(Lex.tok().range(), "+-");
  Value.HasOffset = Lex.consume(Token::Plus);
  int64_t Offset = 0;
  if (Value.HasOffset && P.parseInteger(Offset))
    return true;
  Item.Value.Bits = Offset;
  return false;
}

/// `name = word` or `name = number`.
bool InitializerParser::parseField() {
  InitializerItem Item;
  Item.Kind = InitializerItem::Field;
  Item.Name = Lex.tok().text();
  if (P.expect(Token::Identifier, "a field, as in 'width = 64'") ||
      Builder.checkFieldName(Item.Name) || P.expect(Token::Equal, "'='"))
    return true;
  if (TokenReader::isName(Lex.tok())) {
    Item.Word = Lex.tok().text();
    Lex.lex();
  } else if (P.parseConstant(Item.Value)) {
    return true;
  }
  return Builder.addField(Item);
}

bool ptx::parseInitializer(ParseContext &P, Variable &Var) {
  return InitializerParser(P, Var).parse();
}
