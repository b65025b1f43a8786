//===- BehaviorJSON.cpp - What an instruction does, as JSON ---------------===//
//
// Writes the structs of ptx/Behavior.h member by member, and leaves out what is
// None, 0, false or no operand.
//
//===----------------------------------------------------------------------===//

#include "BehaviorJSON.h"

using namespace llvm;

namespace ptx {
namespace {

class BehaviorWriter {
public:
  BehaviorWriter(json::OStream &JSON, const Instruction &Inst)
      : JSON(JSON), Inst(Inst) {}

  void write(const Behavior &Does);

private:
  void write(const ControlFlow &Flow);
  void write(const MemoryAccess &Access);
  void write(const MemoryFence &Fence);
  void write(const Convergence &Together);
  void write(const ThreadBarrier &Barrier);
  void write(const AsyncStep &Step);
  void write(const SideEffect &Other);
  void write(const Computation &Computes);
  void write(const ConditionalRead &Read);
  void write(const Demand &Asked);

  template <typename T> void fact(StringRef Key, const std::optional<T> &Fact) {
    if (Fact)
      JSON.attributeObject(Key, [&] { write(*Fact); });
  }
  template <typename T> void facts(StringRef Key, ArrayRef<T> Facts) {
    if (!Facts.empty())
      JSON.attributeArray(Key, [&] {
        for (const T &Fact : Facts)
          JSON.object([&] { write(Fact); });
      });
  }
  template <typename T> void value(StringRef Key, T Value) {
    if (Value)
      JSON.attribute(Key, Value);
  }
  template <typename Enum> void term(StringRef Key, Enum Value) {
    if (Value != Enum::None)
      JSON.attribute(Key, getTerm(Value).Name);
  }
  void modifier(StringRef Key, ModifierId Id) {
    if (Id)
      JSON.attribute(Key, Tables.Modifiers[Id].Spelling);
  }
  void operand(StringRef Key, OperandIndex Index) {
    if (Index != NoOperand)
      JSON.attribute(Key, Inst.getForm().Operands[Index].Name);
  }
  void operands(StringRef Key, OperandSet Set) {
    if (Set)
      JSON.attributeArray(Key, [&] {
        for (auto [I, Info] : enumerate(Inst.getForm().Operands))
          if (Set >> I & 1)
            JSON.value(Info.Name);
      });
  }

  json::OStream &JSON;
  const Instruction &Inst;
};

} // namespace

void BehaviorWriter::write(const Behavior &Does) {
  if (Does.Flow.Kind != FlowKind::None)
    JSON.attributeObject("flow", [&] { write(Does.Flow); });
  facts<MemoryAccess>("accesses", Does.Accesses);
  fact("fence", Does.Fence);
  fact("together", Does.Together);
  fact("barrier", Does.Barrier);
  facts<AsyncStep>("async", Does.Async);
  fact("other", Does.Other);
  fact("computes", Does.Computes);
  fact("reads-if", Does.ReadsIf);
  facts<Demand>("demands", Does.Demands);
  value("clobbers-carry", Does.clobbersCarry());
  value("side-effects", Does.hasSideEffects());
}

void BehaviorWriter::write(const Demand &Asked) {
  term("demand", Asked.Kind);
  value("amount", Asked.Amount);
  operand("amount-operand", Asked.AmountOperand);
}

void BehaviorWriter::write(const ControlFlow &Flow) {
  term("transfer", Flow.Kind);
  operand("targets", Flow.Targets);
  operand("selector", Flow.Selector);
  value("uniform", Flow.IsUniform);
  value("no-return", Inst.isNoReturnCall());
  value("ends-thread", Inst.endsThread());
}

void BehaviorWriter::write(const MemoryAccess &Access) {
  operand("address", Access.Address);
  term("mode", Access.Mode);
  term("addressing", Access.Addressing);
  term("space", Access.Space);
  value("size", Access.Size);
  operand("size-operand", Access.SizeOperand);
  value("alignment", Access.Alignment);
  value("lanes", Access.Lanes);
  operand("data", Access.Data);
  term("proxy", Access.Proxy);
  term("order", Access.Order);
  term("scope", Access.Scope);
  term("mbarrier", Access.MBarrier);
  value("volatile", Access.IsVolatile);
  value("partial", Access.IsPartial);
  value("async", Access.IsAsync);
}

void BehaviorWriter::write(const MemoryFence &Fence) {
  term("order", Fence.Order);
  term("scope", Fence.Scope);
  term("from", Fence.From);
  term("to", Fence.To);
  term("space", Fence.Space);
  value("two-way", Fence.IsTwoWay);
  value("mbarrier-init", Fence.IsForMBarrierInit);
  value("reads-only", Fence.IsForReads);
}

void BehaviorWriter::write(const Convergence &Together) {
  term("threads", Together.Threads);
  value("aligned", Together.IsAligned);
  operand("mask", Together.Mask);
  operands("uniform-results", Together.UniformResults);
}

void BehaviorWriter::write(const ThreadBarrier &Barrier) {
  term("threads", Barrier.Threads);
  value("arrives", Barrier.Arrives);
  value("waits", Barrier.Waits);
  operand("number", Barrier.Id);
  operand("count", Barrier.Count);
}

void BehaviorWriter::write(const AsyncStep &Step) {
  term("action", Step.Action);
  term("work", Step.Kind);
  operand("pending", Step.Pending);
  operand("mbarrier", Step.MBarrier);
  value("reads-only", Step.AwaitsReadsOnly);
  operands("held", Step.Held);
  operand("accumulator", Step.Accumulator);
  modifier("shape", Step.Shape);
}

void BehaviorWriter::write(const SideEffect &Other) {
  term("effect", Other.Kind);
  operand("amount", Other.Amount);
  operand("object", Other.Object);
}

void BehaviorWriter::write(const Computation &Computes) {
  term("operation", Computes.Operation);
  modifier("input", ModifierId(Computes.InputType));
  modifier("result", ModifierId(Computes.ResultType));
  if (Computes.Parts > 1)
    value("packed", Computes.Parts);
  term("space", Computes.Space);
  term("comparison", Computes.Comparison);
  term("combine", Computes.Combine);
  value("saturates", Computes.Saturates);
  value("clamps-at-zero", Computes.ClampsAtZero);
  value("wraps-count", Computes.WrapsCount);
}

void BehaviorWriter::write(const ConditionalRead &Read) {
  operand("ignored", Read.Operand);
  operand("condition", Read.Condition);
}

void writeBehaviorJSON(json::OStream &JSON, const Instruction &Inst,
                       const Behavior &Does) {
  BehaviorWriter(JSON, Inst).write(Does);
}

void writeBehaviorJSON(json::OStream &JSON,
                       const SpecialRegisterInfo &Register) {
  JSON.attribute("same-in", getTerm(Register.SameIn).Name);
  if (Register.IsVolatile)
    JSON.attribute("volatile", true);
  if (Register.Meaning != RegisterMeaning::None)
    JSON.attribute("meaning", getTerm(Register.Meaning).Name);
  if (Register.Least)
    JSON.attribute("least", Register.Least);
  if (Register.Greatest[0])
    JSON.attributeArray("greatest", [&] {
      for (uint32_t Bound : Register.Greatest)
        if (Bound)
          JSON.value(Bound);
    });
}

} // namespace ptx
