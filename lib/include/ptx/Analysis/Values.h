//===- Values.h - What a register can hold ----------------------*- C++ -*-===//
//
// For each definition, what holds in every thread and on every path: its known
// bits, its range, and what it is an address of. Conditions do not narrow it;
// ThreadTrace.h and PathSearch.h take those into account.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_ANALYSIS_VALUES_H
#define PTX_ANALYSIS_VALUES_H

#include "ptx/Analysis/BlockShape.h"
#include "ptx/Analysis/Definitions.h"
#include "llvm/Support/KnownBits.h"

namespace ptx {
namespace analysis {

/// What is known of a value as an address.
struct Provenance {
  /// The variable from whose address it was computed.
  const Variable *Base = nullptr;
  /// None if it is not known to be an address.
  MemorySpace Space = MemorySpace::None;
  bool IsGeneric = false;
  /// It has a part of an address in it, so adding it to one gives no address.
  bool IsMixed = false;
  /// The step that gave it its space, or null if it is an operand's own.
  const Step *Origin = nullptr;

  bool isAddress() const { return Space != MemorySpace::None; }
};

struct Value {
  /// Of the whole value. An address has those that its base's alignment gives.
  llvm::KnownBits Bits = llvm::KnownBits(0);
  /// Signed, and counted from the base if there is one.
  int64_t Least = 0, Most = 0;
  Provenance Address;

  static Value getUnknown(unsigned Width);
  static Value getConstant(uint64_t Number, unsigned Width);

  unsigned getWidth() const { return Bits.getBitWidth(); }
  std::optional<uint64_t> getConstant() const;
};

class Values {
public:
  Values(const Definitions &Defs, const BlockShape &Shape);

  /// A vector, or a register of more than 64 bits, is unknown.
  const Value &get(const Definition &Def) const { return Facts[Def.Number]; }
  /// A register has its own width, and anything else \p Width.
  Value get(const Source &From, unsigned Width = 64) const;

private:
  Value compute(const Definition &Def) const;
  Value merge(const Definition &Def) const;

  const Definitions &Defs;
  const BlockShape &Shape;
  /// A width of 0 means that it has not been computed yet.
  std::vector<Value> Facts;
};

/// None for a state space that is no memory.
MemorySpace toMemorySpace(StateSpace Space);

} // namespace analysis
} // namespace ptx

#endif // PTX_ANALYSIS_VALUES_H
