//===- InitializerBuilder.cpp - The rules of initialisers -----------------===//
//
// The braces must follow the variable's shape exactly, and each value its type.
//
//===----------------------------------------------------------------------===//

#include "InitializerBuilder.h"
#include "Compile/UsageRecorder.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

/// "'v' is .u32", to start a message.
static std::string describeType(const Variable &Var) {
  return quote(Var.Name) + " is " + getSpelling(Var.ElementType).str();
}

static StringRef getNoun(InitializerBuilder::Shape Shape) {
  if (Shape == InitializerBuilder::Array)
    return "array";
  return Shape == InitializerBuilder::Vector ? "vector" : "opaque variable";
}

bool InitializerBuilder::checkAllowed(SMRange Equal) {
  if (!allows(Var.Space, storage::Initializers))
    return S.report(diag::InitializerNotAllowed, Equal,
                    "only " + describeSpaces(storage::Initializers, "and") +
                        " variables can have an initialiser, but " +
                        quote(Var.Name) + " is in '" + getSpelling(Var.Space) +
                        "'");
  return Var.Link == Linkage::Extern &&
         S.report(diag::InitializerNotAllowed, Equal,
                  "an '.extern' variable cannot have an initialiser");
}

bool InitializerBuilder::reportWrongBraces(unsigned Level, SMRange Range) {
  if (getShape(Level) == Single)
    return S.report(diag::InitializerShape, Range,
                    "too many braces: a single value of " + quote(Var.Name) +
                        " is expected here");
  return S.report(diag::InitializerShape, Range,
                  "expected '{': the initialiser of each " +
                      getNoun(getShape(Level)) + " in " + quote(Var.Name) +
                      " needs its own braces");
}

void InitializerBuilder::open() {
  InitializerItem Brace;
  Brace.Kind = InitializerItem::Open;
  Initializer::append(Bytes, Brace);
}

bool InitializerBuilder::reportFull(unsigned Level, SMRange Range) {
  return S.report(diag::InitializerShape, Range,
                  "too many values: this " + getNoun(getShape(Level)) + " of " +
                      quote(Var.Name) + " has " + Twine(getLength(Level)));
}

bool InitializerBuilder::close(unsigned Level, uint64_t Count, SMRange Range) {
  InitializerItem Brace;
  Brace.Kind = InitializerItem::Close;
  Initializer::append(Bytes, Brace);
  LastCount = Count;
  return getShape(Level) == Vector && Count != getLength(Level) &&
         S.report(diag::InitializerShape, Range,
                  "a vector of " + quote(Var.Name) + " needs " +
                      Twine(getLength(Level)) + " values, but this has " +
                      Twine(Count));
}

bool InitializerBuilder::applyMask(uint64_t Mask, ParsedValue &Value) {
  unsigned Shift = countr_zero(Mask);
  if (!Mask || Shift % 8 || Mask >> Shift != 0xff)
    return S.report(diag::InvalidMask, rangeOf(Value.Mask),
                    quote(Value.Mask) + " is not a mask; it must select one "
                                        "byte, as 0xff or 0xff00 do");
  Value.Item.Byte = Shift / 8;
  return false;
}

bool InitializerBuilder::checkNumber(const InitializerItem &Item,
                                     StringRef Text) {
  const TypeInfo &Info = getInfo(Var.ElementType);
  bool IsInteger = Item.Value.Kind == Literal::Integer;
  if (Item.Byte && !IsInteger)
    return S.report(diag::IntegerExpected, rangeOf(Text),
                    "a mask applies only to an integer or an address");
  if (takes(Item.Value))
    return false;

  if (!Info.Literals)
    return S.report(diag::InitializerType, rangeOf(Text),
                    describeType(Var) +
                        ", which cannot be initialised; declare " + "it as .b" +
                        Twine(Info.Bits));
  DiagnosticBuilder D =
      S.report(diag::InitializerType, rangeOf(Text),
               describeType(Var) + ", but " + quote(Text) + " is " +
                   (IsInteger ? "an integer" : "a float"));
  if (IsInteger && !Item.Byte)
    D.fixIt(rangeOf(Text), Twine(int64_t(Item.Value.Bits)) + ".0");
  return true;
}

bool InitializerBuilder::checkAddress(ParsedValue &Value) {
  InitializerItem &Item = Value.Item;
  Item.Target = Names.resolve(Value.Name);
  const Symbol *Sym = Item.Target.Sym;
  if (!Sym || Sym->IsInvalid)
    return true;

  SMRange Range = rangeOf(Value.Text);
  Feature Needs = Feature::InitialAddress;
  if (isa<Function>(Sym)) {
    if (Value.HasOffset || Item.IsGeneric)
      return S.report(
          diag::InvalidInitialAddress, Range,
          "the address of a function takes no offset and no 'generic()'");
    Needs = Sym->IsKernel ? Feature::InitialKernel : Feature::InitialFunction;
  } else if (!allows(Sym->Space, storage::Initializers)) {
    return S.reportWrongSymbol(
        diag::InvalidInitialAddress, Value.Name, *Sym,
        " is not a function or a " + describeSpaces(storage::Initializers) +
            " variable, so an initialiser cannot name it");
  }
  if (S.Usage)
    S.Usage->addInitialAddress(Var, {Item.Target, Range});
  if (S.require(Item.IsGeneric ? Feature::InitialGeneric : Needs, Range))
    return true;

  uint64_t Holders =
      Item.Byte ? storage::AddressByteHolders : storage::AddressHolders;
  return !contains(Holders, Var.ElementType) &&
         S.report(diag::InitializerType, Range,
                  describeType(Var) + ", but " +
                      (Item.Byte ? "a byte of " : "") + "an address needs " +
                      describeTypes(Holders));
}

bool InitializerBuilder::addValue(ParsedValue &Value) {
  bool IsAddress = Value.Item.Kind == InitializerItem::Address;
  if (IsAddress ? checkAddress(Value) : checkNumber(Value.Item, Value.Text))
    return true;
  if (Value.Item.Byte &&
      S.require(IsAddress ? Feature::MaskedAddress : Feature::MaskedNumber,
                rangeOf(Value.Mask)))
    return true;
  if (const auto *F = dyn_cast_if_present<Function>(Value.Item.Target.Sym)) {
    MayReturn |= !F->findDirective(".noreturn");
    Var.NeverReturns = !MayReturn;
  }
  Initializer::append(Bytes, Value.Item);
  return false;
}

bool InitializerBuilder::checkFieldName(StringRef Name) {
  struct FieldInfo {
    StringLiteral Name;
    uint64_t Types;
    RequirementId Needs;
  };
  static constexpr FieldInfo Known[] = {
#define PTX_OPAQUE_FIELD(Record, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
  };
  SmallVector<StringRef, 16> Choices;
  for (const FieldInfo &Field : Known) {
    if (!contains(Field.Types, Var.ElementType))
      continue;
    Choices.push_back(Field.Name);
    if (Field.Name == Name)
      S.require(Field.Needs, rangeOf(Name), "'" + Name + "'");
  }
  return !is_contained(Choices, Name) &&
         S.reportUnknown(diag::UnknownField,
                         getSpelling(Var.ElementType) + " field", Name,
                         Choices);
}

bool InitializerBuilder::addField(const InitializerItem &Item) {
  static constexpr StringRef Words[] = {
#define PTX_OPAQUE_VALUE(Record, Name) Name,
#include "ptx/GenRecords.inc"
  };
  if (!Item.Word.empty() && !is_contained(Words, Item.Word))
    return S.reportUnknown(diag::UnknownFieldValue, "mode", Item.Word, Words);
  Initializer::append(Bytes, Item);
  return false;
}

bool InitializerBuilder::finish(SMRange Range) {
  Var.Init = Initializer(S.Symbols.copy<uint8_t>(Bytes, S.getLifetime()));
  if (!Var.isUnsized())
    return false;
  if (!LastCount)
    return S.report(diag::UnsizedArray, Range,
                    "an empty initialiser cannot give " + quote(Var.Name) +
                        " its length");
  SmallVector<uint64_t, 4> Dimensions(Var.Dimensions);
  Dimensions.front() = LastCount;
  Var.Dimensions = S.Symbols.copy<uint64_t>(Dimensions, S.getLifetime());
  return false;
}
