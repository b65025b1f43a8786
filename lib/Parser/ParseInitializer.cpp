//===- ParseInitializer.cpp - Initialisers of variables -------------------===//
//
// The braces follow the variable's shape exactly, so the recursion is no deeper
// than its number of dimensions.
//
//===----------------------------------------------------------------------===//

#include "Parser.h"

using namespace llvm;
using namespace ptx;

static bool isOpaque(const Variable &Var) {
  return getInfo(Var.ElementType).Kind == TypeKind::Opaque;
}

/// "'v' is .u32", to start a message.
static std::string describeType(const Variable &Var) {
  return quote(Var.Name) + " is " + getSpelling(Var.ElementType).str();
}

bool Parser::parseInitializer(Variable &Var) {
  SMRange Equal = Toks.tok().range();
  if (Var.Space != StateSpace::Global && Var.Space != StateSpace::Const)
    return error("initializer-not-allowed", Equal,
                 "only '.global' and '.const' variables can have an "
                 "initialiser, but " +
                     quote(Var.Name) + " is in '" + getSpelling(Var.Space) +
                     "'");
  if (Var.Link == Linkage::Extern)
    return error("initializer-not-allowed", Equal,
                 "an '.extern' variable cannot have an initialiser");
  Toks.lex();

  const char *Start = Toks.tok().Begin;
  uint64_t Count = 0;
  InitializerBytes.clear();
  if (parseInitialPart(Var, 0, Count))
    return true;
  Var.Init =
      Initializer(P.Symbols.copy<uint8_t>(InitializerBytes, getLifetime()));
  if (!Var.isUnsized())
    return false;
  if (!Count)
    return error("unsized-array", rangeFrom(Start),
                 "an empty initialiser cannot give " + quote(Var.Name) +
                     " its length");
  SmallVector<uint64_t, 4> Dimensions(Var.Dimensions);
  Dimensions.front() = Count;
  Var.Dimensions = P.Symbols.copy<uint64_t>(Dimensions, getLifetime());
  return false;
}

/// Parses what stands within \p Level braces, and counts its elements.
bool Parser::parseInitialPart(const Variable &Var, unsigned Level,
                              uint64_t &Count) {
  bool IsArray = Level < Var.Dimensions.size();
  bool IsVector = Level == Var.Dimensions.size() && Var.VectorLength;
  bool IsFields = !IsArray && isOpaque(Var);
  if (!IsArray && !IsVector && !IsFields)
    return parseInitialValue(Var);

  Token Open = Toks.tok();
  StringRef Noun = IsArray ? "array" : IsVector ? "vector" : "opaque variable";
  if (Toks.is(Token::Invalid) || Toks.is(Token::Semicolon))
    return P.expected("'{'");
  if (!Toks.consume(Token::LBrace))
    return error("initializer-shape", Open.range(),
                 "expected '{': the initialiser of each " + Noun + " in " +
                     quote(Var.Name) + " needs its own braces");
  InitializerItem Brace;
  Brace.Kind = InitializerItem::Open;
  Initializer::append(InitializerBytes, Brace);

  uint64_t Length = IsArray ? Var.Dimensions[Level] : Var.VectorLength;
  if (!Toks.is(Token::RBrace)) {
    do {
      if (Count++ == Length && Length && !Toks.is(Token::RBrace))
        return error("initializer-shape", Toks.tok().range(),
                     "too many values: this " + Noun + " of " +
                         quote(Var.Name) + " has " + Twine(Length));
      uint64_t Inner = 0;
      if (IsFields ? parseInitialField(Var)
                   : parseInitialPart(Var, Level + 1, Inner))
        return true;
    } while (Toks.consume(Token::Comma));
  }
  if (P.expect(Token::RBrace, "',' or '}'"))
    return true;
  Brace.Kind = InitializerItem::Close;
  Initializer::append(InitializerBytes, Brace);
  return IsVector && Count != Length &&
         error("initializer-shape", rangeFrom(Open.Begin),
               "a vector of " + quote(Var.Name) + " needs " + Twine(Length) +
                   " values, but this has " + Twine(Count));
}

bool Parser::parseInitialValue(const Variable &Var) {
  Token First = Toks.tok();
  if (First.is(Token::LBrace))
    return error("initializer-shape", First.range(),
                 "too many braces: a single value of " + quote(Var.Name) +
                     " is expected here");

  InitializerItem Item;
  if (First.is(Token::Integer) && *First.End != ',' &&
      Toks.peek().is(Token::LParen)) {
    unsigned Shift = countr_zero(First.Value);
    if (!First.Value || Shift % 8 || First.Value >> Shift != 0xff)
      return error("invalid-mask", First.range(),
                   quote(First.text()) + " is not a mask; it must select one "
                                         "byte, as 0xff or 0xff00 do");
    Item.Byte = Shift / 8;
    Toks.lex();
    Toks.lex();
  }
  bool IsAddress = Toks.is(Token::Identifier) && !Toks.isWord("WARP_SZ");
  if (IsAddress ? parseInitialAddress(Var, Item)
                : parseInitialNumber(Var, Item))
    return true;
  if (Item.Byte &&
      (P.require(IsAddress ? Feature::MaskedAddress : Feature::MaskedNumber,
                 First.range()) ||
       P.expect(Token::RParen, "')'")))
    return true;
  Initializer::append(InitializerBytes, Item);
  return false;
}

bool Parser::parseInitialNumber(const Variable &Var, InitializerItem &Item) {
  const char *Start = Toks.tok().Begin;
  if (P.parseConstant(Item.Value))
    return true;
  const TypeInfo &Info = getInfo(Var.ElementType);
  bool IsInteger = Item.Value.Kind == Literal::Integer;
  if (Item.Byte && !IsInteger)
    return error("integer-expected", rangeFrom(Start),
                 "a mask applies only to an integer or an address");
  if (Info.Kind == TypeKind::Bits || Info.Literals & Item.Value.Kind)
    return false;

  StringRef Text = Toks.textFrom(Start);
  if (!Info.Literals)
    return error("initializer-type", rangeOf(Text),
                 describeType(Var) + ", which cannot be initialised; declare " +
                     "it as .b" + Twine(Info.Bits));
  DiagnosticBuilder D =
      error("initializer-type", rangeOf(Text),
            describeType(Var) + ", but " + quote(Text) + " is " +
                (IsInteger ? "an integer" : "a float"));
  if (IsInteger && !Item.Byte)
    D.fixIt(rangeOf(Text), Twine(int64_t(Item.Value.Bits)) + ".0");
  return true;
}

bool Parser::parseInitialAddress(const Variable &Var, InitializerItem &Item) {
  Token First = Toks.tok();
  Item.Kind = InitializerItem::Address;
  if (Toks.peek().is(Token::LParen)) {
    if (First.text() != "generic")
      return P.reportUnknown("unknown-operator", "operator", First.text(),
                             {"generic"});
    Item.IsGeneric = true;
    Toks.lex();
    Toks.lex();
  }
  StringRef Name = Toks.tok().text();
  if (P.expect(Token::Identifier, "the name of a variable"))
    return true;
  Item.Target = P.resolve(Name);
  const Symbol *Sym = Item.Target.Sym;
  if (!Sym || Sym->IsInvalid ||
      (Item.IsGeneric && P.expect(Token::RParen, "')' before any offset")))
    return true;
  if (Toks.is(Token::Minus))
    return error("negative-offset", Toks.tok().range(),
                 "an offset must follow '+'; write '+-' for a negative one")
        .fixIt(Toks.tok().range(), "+-");
  bool HasOffset = Toks.consume(Token::Plus);
  int64_t Offset = 0;
  if (HasOffset && P.parseInteger(Offset))
    return true;
  Item.Value.Bits = Offset;

  SMRange Range = rangeFrom(First.Begin);
  Feature Needs = Feature::InitialAddress;
  if (Sym->Kind == SymbolKind::Function) {
    if (HasOffset || Item.IsGeneric)
      return error("invalid-initial-address", Range,
                   "the address of a function takes no offset and no "
                   "'generic()'");
    Needs = Sym->IsKernel ? Feature::InitialKernel : Feature::InitialFunction;
  } else if (Sym->Space != StateSpace::Global &&
             Sym->Space != StateSpace::Const) {
    DiagnosticBuilder D =
        error("invalid-initial-address", rangeOf(Name),
              quote(Name) + " is not a function or a '.global' or '.const' "
                            "variable, so an initialiser cannot name it");
    if (Sym->Kind != SymbolKind::SpecialRegister)
      D.note(rangeOf(Sym->Name), quote(Name) + " is declared here");
    return true;
  }
  if (P.require(Item.IsGeneric ? Feature::InitialGeneric : Needs, Range))
    return true;

  Type T = Var.ElementType;
  return T != Type::U32 && T != Type::U64 && !(Item.Byte && T == Type::U8) &&
         error("initializer-type", Range,
               describeType(Var) + ", but " +
                   (Item.Byte ? "a byte of an address needs .u8, .u32 or .u64"
                              : "an address needs .u32 or .u64"));
}

bool Parser::parseInitialField(const Variable &Var) {
  struct FieldInfo {
    StringLiteral Name;
    uint64_t Types;
    RequirementId Needs;
  };
  static constexpr FieldInfo Fields[] = {
#define PTX_OPAQUE_FIELD(Record, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  static constexpr StringRef Words[] = {
#define PTX_OPAQUE_VALUE(Record, Name) Name,
#include "ptx/GenRecords.inc"
  };

  InitializerItem Item;
  Item.Kind = InitializerItem::Field;
  Item.Name = Toks.tok().text();
  if (P.expect(Token::Identifier, "a field, as in 'width = 64'"))
    return true;
  SmallVector<StringRef, 16> Choices;
  for (const FieldInfo &Field : Fields) {
    if (!contains(Field.Types, Var.ElementType))
      continue;
    Choices.push_back(Field.Name);
    if (Field.Name == Item.Name)
      P.require(Field.Needs, rangeOf(Item.Name), "'" + Item.Name + "'");
  }
  if (!is_contained(Choices, Item.Name))
    return P.reportUnknown("unknown-field",
                           getSpelling(Var.ElementType) + " field", Item.Name,
                           Choices);
  if (P.expect(Token::Equal, "'='"))
    return true;

  if (Toks.is(Token::Identifier) && !Toks.isWord("WARP_SZ")) {
    Item.Word = Toks.tok().text();
    if (!is_contained(Words, Item.Word))
      return P.reportUnknown("unknown-field-value", "mode", Item.Word, Words);
    Toks.lex();
  } else if (P.parseConstant(Item.Value)) {
    return true;
  }
  Initializer::append(InitializerBytes, Item);
  return false;
}
