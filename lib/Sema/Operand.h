//===- Operand.h - A parsed PTX operand -------------------------*- C++ -*-===//
//
// An operand with its names resolved, before any class has judged it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_OPERAND_H
#define PTX_LIB_SEMA_OPERAND_H

#include "ptx/Matcher/Matcher.h"
#include "ptx/Symbol.h"

namespace ptx {

struct Operand : ParsedOperand {
  enum OperandKind : uint8_t {
    /// Special registers too.
    Register,
    Immediate,
    /// Any other symbol.
    Name,
    Sink,
    /// [base+offset] or array[index].
    Address,
    Vector,
    /// The arguments or results of a call.
    List,
  };

  OperandKind Kind = Sink;
  /// Of a register, name or address: Value is added to it.
  bool HasOffset = false;
  /// Written with `!`.
  bool IsInverted = false;
  /// Written with `-`.
  bool IsNegated = false;
  /// Of an address: written array[index].
  bool IsElement = false;
  /// The symbol, or the base of an address. Null for an absolute address.
  SymbolRef Ref;
  /// An immediate, an offset or an absolute address.
  Literal Value;
  /// What follows a register or an address, with its dot: `.x`, `.b3210`.
  llvm::StringRef Selector;
  /// The elements of a vector or list, or the register that indexes an array;
  /// see ParsedInstruction::getElements.
  uint32_t FirstElement = 0;
  uint32_t NumElements = 0;

  bool is(OperandKind K) const { return Kind == K; }
  bool isInteger() const {
    return Kind == Immediate && Value.Kind == Literal::Integer;
  }
  /// Of a constant: the type that it has in td/ptx/TypeRules.td.
  Type getConstantType() const {
    if (Value.Kind == Literal::Integer)
      return Type::S64;
    return Value.Kind == Literal::Single ? Type::F32 : Type::F64;
  }
  /// Whether it is a register or a name, with nothing added.
  bool isBare() const {
    return (Kind == Register || Kind == Name) && !HasOffset && !IsInverted &&
           !IsNegated && Selector.empty();
  }
};

/// Why an operand does not fit a class: the Reason of a Verdict.
enum class Misfit : uint16_t {
  None,
  /// It is quite another kind of operand.
  Kind,
  /// A register, a variable or a literal has the wrong type.
  Type,
  /// A vector or list has the wrong number of elements.
  Length,
  /// The elements of a vector do not go together.
  MixedElements,
  /// A variable is in the wrong state space.
  Space,
  /// The base or index of an address is no integer register.
  AddressBase,
  /// A bare number is no address here.
  Absolute,
  /// array[index] is no address here.
  Indexed,
  /// An address names a texture, sampler or surface.
  Opaque,
  Sink,
  /// Every element is `_`.
  AllSinks,
  SpecialRegister,
  /// A `!` is out of place.
  Inverted,
  /// A `-` is out of place.
  Negated,
  /// A selector is missing, unknown or out of place.
  Selector,
  /// A `+offset` is out of place.
  Offset,
  /// The coordinate that chooses a texture from an array is no integer.
  ArrayIndex,
  /// A call's lists do not fit the signature that this operand gives.
  Signature,
  /// A call names a kernel.
  Kernel,
};

constexpr Verdict Fits;

/// \p Element counts from 1.
constexpr Verdict misfit(Misfit Reason, unsigned Element = 0) {
  return {uint16_t(Reason), Element};
}

} // namespace ptx

#endif // PTX_LIB_SEMA_OPERAND_H
