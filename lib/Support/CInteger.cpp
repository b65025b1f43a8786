//===- CInteger.cpp - Integers as C's strtol reads them -------------------===//
//
// strtol itself will not do, since newer C libraries take binary too.
//
//===----------------------------------------------------------------------===//

#include "ptx/CInteger.h"
#include "llvm/ADT/APInt.h"

using namespace llvm;

std::optional<int64_t> ptx::readCInteger(StringRef Text) {
  bool IsNegative = Text.consume_front("-");
  if (!IsNegative)
    Text.consume_front("+");
  unsigned Radix = Text.starts_with("0") ? 8 : 10;
  if (Text.consume_front_insensitive("0x"))
    Radix = 16;
  APInt Value;
  if (Text.getAsInteger(Radix, Value))
    return std::nullopt;
  uint64_t Size = Value.getLimitedValue(uint64_t(INT64_MAX) + IsNegative);
  return int64_t(IsNegative ? -Size : Size);
}
