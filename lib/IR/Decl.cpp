//===- Decl.cpp - Declarations and directives as data ---------------------===//
//
// The sizes of variables, and the packing of initialisers.
//
//===----------------------------------------------------------------------===//

#include "ptx/Decl.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/MathExtras.h"
#include <cstring>

using namespace llvm;
using namespace ptx;

StringRef ptx::getSpelling(Linkage L) {
  static constexpr StringLiteral Spellings[] = {"", ".extern", ".visible",
                                                ".weak", ".common"};
  return Spellings[unsigned(L)];
}

static uint32_t getElementSize(const Variable &Var) {
  return divideCeil(getInfo(Var.ElementType).Bits, 8) *
         std::max<unsigned>(Var.VectorLength, 1);
}

uint64_t Variable::getSize() const {
  uint64_t Size = getElementSize(*this);
  for (uint64_t Dimension : Dimensions)
    Size = SaturatingMultiply(Size, Dimension);
  return Size;
}

uint32_t Variable::getAlignment() const {
  return Alignment ? Alignment : std::max(getElementSize(*this), 1U);
}

const FunctionDirective *Callable::findDirective(StringRef Directive) const {
  for (const FunctionDirective &D : reverse(Directives))
    if (D.Name == Directive)
      return &D;
  return nullptr;
}

// A packed item starts with a tag: its kind and the bits below. All but braces
// go on with the value as LEB128, and then with the members that they use.
namespace {
enum TagBits : uint8_t {
  KindMask = 7,
  Generic = 1 << 3,
  Masked = 1 << 4,
  Unsigned = 1 << 5,
  Single = 1 << 6,
  Double = 1 << 7,
};
} // namespace

template <typename T>
static void appendRaw(SmallVectorImpl<uint8_t> &Bytes, const T &Value) {
  const auto *Raw = reinterpret_cast<const uint8_t *>(&Value);
  Bytes.append(Raw, Raw + sizeof(T));
}

template <typename T> static void takeRaw(ArrayRef<uint8_t> &Bytes, T &Value) {
  std::memcpy(static_cast<void *>(&Value), Bytes.data(), sizeof(T));
  Bytes = Bytes.drop_front(sizeof(T));
}

/// Out of line, so that a plain number pays nothing for it.
LLVM_ATTRIBUTE_NOINLINE static void
appendMembers(SmallVectorImpl<uint8_t> &Bytes, const InitializerItem &Item) {
  if (Item.Byte)
    Bytes.push_back(*Item.Byte);
  if (Item.Kind == InitializerItem::Address) {
    appendRaw(Bytes, Item.Target);
  } else if (Item.Kind == InitializerItem::Field) {
    appendRaw(Bytes, Item.Name);
    appendRaw(Bytes, Item.Word);
  }
}

static constexpr size_t MaxTagAndValue = 11;

void Initializer::append(SmallVectorImpl<uint8_t> &Bytes,
                         const InitializerItem &Item) {
  Bytes.reserve(Bytes.size() + MaxTagAndValue);
  uint8_t *End = Bytes.end();
  const Literal &Value = Item.Value;
  *End++ = Item.Kind | (Item.IsGeneric ? Generic : 0) |
           (Item.Byte ? Masked : 0) | (Value.IsUnsigned ? Unsigned : 0) |
           (Value.Kind == Literal::Single ? Single : 0) |
           (Value.Kind == Literal::Double ? Double : 0);
  if (Item.Kind != InitializerItem::Open && Item.Kind != InitializerItem::Close)
    End += encodeULEB128(Value.Bits, End);
  Bytes.resize_for_overwrite(End - Bytes.begin());
  if (Item.Byte || Item.Kind > InitializerItem::Number)
    appendMembers(Bytes, Item);
}

void Initializer::appendIntegers(SmallVectorImpl<uint8_t> &Bytes,
                                 ArrayRef<uint32_t> Values) {
  Bytes.reserve(Bytes.size() + MaxTagAndValue * Values.size());
  uint8_t *End = Bytes.end();
  for (uint32_t Value : Values) {
    *End++ = InitializerItem::Number;
    End += encodeULEB128(Value, End);
  }
  Bytes.resize_for_overwrite(End - Bytes.begin());
}

InitializerItem Initializer::takeFront() {
  uint8_t Tag = Bytes.consume_front();
  InitializerItem Item;
  Item.Kind = InitializerItem::ItemKind(Tag & KindMask);
  if (Item.Kind == InitializerItem::Open || Item.Kind == InitializerItem::Close)
    return Item;
  Item.IsGeneric = Tag & Generic;
  Item.Value.IsUnsigned = Tag & Unsigned;
  if (Tag & (Single | Double))
    Item.Value.Kind = Tag & Single ? Literal::Single : Literal::Double;
  unsigned Length = 0;
  Item.Value.Bits = decodeULEB128(Bytes.data(), &Length);
  Bytes = Bytes.drop_front(Length);
  if (Tag & Masked)
    Item.Byte = Bytes.consume_front();
  if (Item.Kind == InitializerItem::Address) {
    takeRaw(Bytes, Item.Target);
  } else if (Item.Kind == InitializerItem::Field) {
    takeRaw(Bytes, Item.Name);
    takeRaw(Bytes, Item.Word);
  }
  return Item;
}
