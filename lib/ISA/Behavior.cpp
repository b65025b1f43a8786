//===- Behavior.cpp - What an instruction does ----------------------------===//
//
// Compiles the generated tables of facts, and evaluates those of one form.
//
//===----------------------------------------------------------------------===//

#include "ptx/Behavior.h"
#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/STLExtras.h"

#include "ptx/GenFacts.inc"

using namespace llvm;
using namespace ptx;

#define PTX_TERM_SET(Enum)                                                     \
  const TermInfo &ptx::getTerm(Enum Value) {                                   \
    return fact_tables::Enum##Terms[unsigned(Value)];                          \
  }
#include "ptx/GenRecords.inc"

bool Behavior::ordersMemory() const {
  return Fence || any_of(Accesses, std::mem_fn(&MemoryAccess::ordersMemory));
}

bool Behavior::hasSideEffects() const {
  // The other threads of a mask wait for this one, wherever they are.
  bool IsAwaited = Together && Together->Mask != NoOperand;
  return Flow.Kind != FlowKind::None || Barrier || IsAwaited || Other ||
         !Async.empty() || ordersMemory() ||
         any_of(Accesses, [](const MemoryAccess &Access) {
           return Access.writes() || Access.IsVolatile;
         });
}

namespace {
/// Puts each kind of fact in its place.
struct FactCollector {
  Behavior &B;

  void operator()(const ControlFlow &Fact) { B.Flow = Fact; }
  void operator()(const MemoryAccess &Fact) { B.Accesses.push_back(Fact); }
  void operator()(const MemoryFence &Fact) { B.Fence = Fact; }
  void operator()(const Convergence &Fact) { B.Together = Fact; }
  void operator()(const ThreadBarrier &Fact) { B.Barrier = Fact; }
  void operator()(const AsyncStep &Fact) { B.Async.push_back(Fact); }
  void operator()(const SideEffect &Fact) { B.Other = Fact; }
  void operator()(const Computation &Fact) { B.Computes = Fact; }
  void operator()(const ConditionalRead &Fact) { B.ReadsIf = Fact; }
  void operator()(const Demand &Fact) { B.Demands.push_back(Fact); }
};
} // namespace

Behavior ptx::getBehavior(const Binding &Bound) {
  Binding Known = Bound;
  Known.Present = Bound.Present.value_or(UINT32_MAX);
  auto Set = [&](auto &Member, ExprId E) {
    if (std::optional<int64_t> Value = Known.evaluate(Tables, E))
      Member = static_cast<std::decay_t<decltype(Member)>>(*Value);
  };

  Behavior Result;
  Result.ReadsCarry = Bound.Form->Effects & uint32_t(Effect::ReadsCarry);
  Result.WritesCarry = Bound.Form->Effects & uint32_t(Effect::WritesCarry);
  const uint32_t *First =
      fact_tables::FirstFact + Tables.getOpcode(*Bound.Form);
  for (const FactInfo &Info :
       ArrayRef(fact_tables::Facts + First[0], fact_tables::Facts + First[1]))
    if (Known.evaluate(Tables, Info.When) != 0)
      fact_tables::build(Info, Set, FactCollector{Result});
  return Result;
}

Behavior ptx::getBehavior(const FormInfo &Form) {
  Binding Bound;
  Bound.Form = &Form;
  for (auto [I, Slot] : enumerate(Form.Slots)) {
    if (Slot.IsOptional || Slot.Choices.size() != 1)
      Bound.UnknownSlots |= 1U << I;
    else
      Bound.Slots[I] = Slot.Choices.front();
  }
  return getBehavior(Bound);
}
