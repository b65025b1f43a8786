//===- VideoOperands.cpp - Operands of video instructions -----------------===//
//
// A 32-bit register with a selector of bytes or half-words, and perhaps a minus
// sign. td/ptx/Video.td says which selectors each operand may have.
//
//===----------------------------------------------------------------------===//

#include "Sema/OperandChecker.h"
#include "Sema/TypeRules.h"

using namespace llvm;
using namespace ptx;

/// Whether \p Selector has the prefix, then \p Count digits below \p Limit.
static bool isSelection(StringRef Selector, StringRef Prefix, size_t Count,
                        int Limit) {
  return Selector.consume_front(Prefix) && Selector.size() == Count &&
         all_of(Selector, [&](char C) { return C >= '0' && C < '0' + Limit; });
}

/// Whether \p Selector has the prefix, then falling digits below \p Limit.
static bool isMask(StringRef Selector, StringRef Prefix, int Limit) {
  StringRef Digits = Selector.substr(Prefix.size());
  return !Digits.empty() &&
         isSelection(Selector, Prefix, Digits.size(), Limit) &&
         adjacent_find(Digits, std::less_equal<char>()) == Digits.end();
}

static bool isAllowed(StringRef Selector, int64_t Selectors) {
  switch (Selectors) {
  case PartSelector:
    return isSelection(Selector, ".b", 1, 4) ||
           isSelection(Selector, ".h", 1, 2);
  case HalfMask:
    return isMask(Selector, ".h", 2);
  case HalfSelector:
    return isSelection(Selector, ".h", 2, 4);
  case ByteMask:
    return isMask(Selector, ".b", 4);
  case ByteSelector:
    // ptxas reads .b1024 as the type.
    return isSelection(Selector, ".b", 4, 8) && Selector != ".b1024";
  default:
    return false;
  }
}

/// The operand without the selector that \p Selectors allows it.
static Operand withoutSelector(Operand Op, int64_t Selectors) {
  if (Op.is(Operand::Register) && !Op.Ref.Sym->VectorLength &&
      isAllowed(Op.Selector, Selectors))
    Op.Selector = "";
  return Op;
}

Verdict OperandChecker::isVideoValue(const Operand &Op,
                                     const VideoValueArgs &Args) const {
  Operand Plain = withoutSelector(Op, Args.Selectors);
  if (Args.Negatable && Op.is(Operand::Register) &&
      !contains(role::PackedFloats, Op.Ref.Sym->ElementType))
    Plain.IsNegated = false;
  return isValue(Plain, {Type::U32, Args.Options});
}

Verdict OperandChecker::isVideoRegister(const Operand &Op,
                                        const VideoRegisterArgs &Args) const {
  // Here even .x is read as a selector of parts.
  if (Op.is(Operand::Register) && Op.Ref.Sym->VectorLength)
    return misfit(Misfit::Kind);
  return isRegister(withoutSelector(Op, Args.Selectors),
                    {Type::U32, Args.Options});
}

bool OperandChecker::queryHasSelector(const Operand &Op) const {
  return !Op.Selector.empty();
}

bool OperandChecker::queryHasMinus(const Operand &Op) const {
  return Op.IsNegated;
}
