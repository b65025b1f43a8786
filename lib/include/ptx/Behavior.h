//===- Behavior.h - What an instruction does --------------------*- C++ -*-===//
//
// The facts that a form's record states, worked out for one spelling, so that
// an analysis need never compare a mnemonic. Instruction::getBehavior is the
// usual way to get them. td/ptx/Terms.td lists the values of the enums, each of
// which also has None.
//
// A fact says what happens if the instruction is executed: the guard is apart.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_BEHAVIOR_H
#define PTX_BEHAVIOR_H

#include "ptx/ISA.h"
#include "ptx/Matcher/Facts.h"
#include "llvm/ADT/SmallVector.h"
#include <optional>

namespace ptx {

struct Binding;

// getTerm(MemoryOrder::Acquire), and so on for each enum.
#define PTX_TERM_SET(Enum) const TermInfo &getTerm(Enum Value);
#include "ptx/GenRecords.inc"

struct ControlFlow {
  FlowKind Kind = FlowKind::None;
  /// The label or function, or the list or prototype of the possible ones.
  OperandIndex Targets = NoOperand;
  /// The index or address that picks one of them.
  OperandIndex Selector = NoOperand;
  /// The program promises that all active threads go the same way.
  bool IsUniform = false;

  bool isBranch() const {
    return Kind == FlowKind::Branch || Kind == FlowKind::IndirectBranch;
  }
  bool isCall() const {
    return Kind == FlowKind::Call || Kind == FlowKind::IndirectCall;
  }
  /// Whether the next statement never follows.
  bool isTerminator() const { return Kind != FlowKind::None && !isCall(); }
};

struct MemoryAccess {
  /// NoOperand if it can be anywhere, as for a call.
  OperandIndex Address = NoOperand;
  AccessMode Mode = AccessMode::None;
  /// What Address holds.
  AddressingMode Addressing = AddressingMode::None;
  /// Where the memory is. A generic address must lie in this space, if any.
  MemorySpace Space = MemorySpace::None;
  /// In bytes, or in columns of tensor memory; 0 if it is not known. If an
  /// operand gives it, Instruction::getBehavior fills in a constant's value.
  uint32_t Size = 0;
  OperandIndex SizeOperand = NoOperand;
  /// What the address must be a multiple of; otherwise like the size.
  uint32_t Alignment = 0;
  OperandIndex AlignmentOperand = NoOperand;
  /// If not 0, only this many of the warp's first lanes give an address.
  uint8_t Lanes = 0;
  /// What is stored or combined into memory, or else where the value is loaded.
  /// For an mbarrier, the count, or the predicate that a test gives.
  OperandIndex Data = NoOperand;
  MemoryProxy Proxy = MemoryProxy::None;
  MemoryOrder Order = MemoryOrder::None;
  /// None for a weak access.
  ThreadScope Scope = ThreadScope::None;
  MBarrierOperation MBarrier = MBarrierOperation::None;
  /// It must be neither removed nor repeated: .volatile or .mmio.
  bool IsVolatile = false;
  /// It may leave out some or all of its bytes.
  bool IsPartial = false;
  /// It happens at some time until the instruction's asynchronous work is done.
  bool IsAsync = false;

  bool reads() const {
    return Mode == AccessMode::Read || Mode == AccessMode::ReadWrite;
  }
  bool writes() const {
    return Mode == AccessMode::Write || Mode == AccessMode::ReadWrite;
  }
  /// Whether it orders other accesses, as well as being one.
  bool ordersMemory() const { return Order > MemoryOrder::Relaxed; }
};

/// Orders the thread's other accesses. Barriers have one too.
struct MemoryFence {
  /// Both are None for a proxy fence that states neither.
  MemoryOrder Order = MemoryOrder::None;
  ThreadScope Scope = ThreadScope::None;
  /// The proxies of the earlier accesses and of the later ones.
  MemoryProxy From = MemoryProxy::None, To = MemoryProxy::None;
  /// If not None, it orders only the accesses to this space.
  MemorySpace Space = MemorySpace::None;
  /// It also orders from To to From.
  bool IsTwoWay = false;
  /// Of the earlier accesses, it orders only those that set up an mbarrier.
  bool IsForMBarrierInit = false;
  /// It orders only the thread's own earlier reads.
  bool IsForReads = false;

  bool orders(MemoryProxy Earlier, MemoryProxy Later) const {
    return (From == Earlier && To == Later) ||
           (IsTwoWay && From == Later && To == Earlier);
  }
};

/// The threads that execute an instruction together. Those that have exited do
/// not count.
struct Convergence {
  ThreadScope Threads = ThreadScope::None;
  /// They must all be at this very statement, and not only at one like it.
  bool IsAligned = false;
  /// The member mask, which must name each lane that executes it.
  OperandIndex Mask = NoOperand;
  /// The results that are the same in all of them. The others can differ
  /// between lanes even where the inputs do not.
  OperandSet UniformResults = 0;
};

/// A barrier that is no object in memory; for those, see MemoryAccess.
struct ThreadBarrier {
  ThreadScope Threads = ThreadScope::None;
  bool Arrives = false;
  bool Waits = false;
  /// Which of the CTA's barriers it is.
  OperandIndex Id = NoOperand;
  /// How many of the threads take part, if not all.
  OperandIndex Count = NoOperand;
};

struct AsyncStep {
  AsyncAction Action = AsyncAction::None;
  AsyncKind Kind = AsyncKind::None;
  /// Of WaitGroups: the constant that says how many of the latest groups may
  /// stay pending. With NoOperand, none may.
  OperandIndex Pending = NoOperand;
  /// Of Start and Signal: the address of the mbarrier that learns of the end.
  OperandIndex MBarrier = NoOperand;
  /// Of a wait: the work has then read its sources, but may still be writing.
  bool AwaitsReadsOnly = false;
  /// Of Start: nothing may touch these registers until the work is done, and a
  /// FenceRegisters must stand between any earlier use of them and this.
  OperandSet Held = 0;
  /// Among those held. Starts of one Kind and Shape can follow each other on
  /// these registers with no fence or wait.
  OperandIndex Accumulator = NoOperand;
  ModifierId Shape = 0;
};

/// A use of state other than registers and memory.
struct SideEffect {
  SideEffectKind Kind = SideEffectKind::None;
  /// How many bytes, columns, registers or nanoseconds.
  OperandIndex Amount = NoOperand;
  /// What is allocated, freed, saved or restored. For an allocation of tensor
  /// memory, the address at which its own address is stored.
  OperandIndex Object = NoOperand;
};

/// How the operands that are written follow from those that are read.
struct Computation {
  ValueOperation Operation = ValueOperation::None;
  /// That of the first input says whether the operation is signed. A register
  /// that is wider than its type is cut when read, and extended when written.
  Type InputType = Type::None, ResultType = Type::None;
  /// More than 1 for a packed type, whose parts are computed one by one.
  uint8_t Parts = 1;
  /// Of an operation on addresses. None if MapToCTA's address is generic.
  MemorySpace Space = MemorySpace::None;
  /// Of Compare. A second result is the opposite, or that of the second part.
  ValueComparison Comparison = ValueComparison::None;
  /// And, Or or Xor: each predicate result is then combined with the last
  /// input.
  ValueOperation Combine = ValueOperation::None;
  /// The result is clamped to the range of its type, and does not wrap.
  bool Saturates = false;
  /// A negative result becomes 0.
  bool ClampsAtZero = false;
  /// Counts and places of bits are taken modulo 32, and not clamped.
  bool WrapsCount = false;
};

/// The old value of Operand, in registers or memory, is ignored where
/// Condition is 0 or false.
struct ConditionalRead {
  OperandIndex Operand = NoOperand;
  OperandIndex Condition = NoOperand;
};

/// What the compiler must grant a kernel that reaches the instruction.
struct Demand {
  DemandKind Kind = DemandKind::None;
  /// A number of registers or CTAs, or else the constant that gives one.
  uint32_t Amount = 0;
  OperandIndex AmountOperand = NoOperand;
};

struct Behavior {
  ControlFlow Flow;
  llvm::SmallVector<MemoryAccess, 2> Accesses;
  std::optional<MemoryFence> Fence;
  std::optional<Convergence> Together;
  std::optional<ThreadBarrier> Barrier;
  /// In the order in which they happen.
  llvm::SmallVector<AsyncStep, 1> Async;
  std::optional<SideEffect> Other;
  /// Moves, comparisons and what is done to integers and addresses have one.
  std::optional<Computation> Computes;
  std::optional<ConditionalRead> ReadsIf;
  llvm::SmallVector<Demand, 1> Demands;
  bool ReadsCarry = false;
  bool WritesCarry = false;

  /// Whether the carry is undefined afterwards.
  bool clobbersCarry() const { return Flow.isCall(); }
  /// Whether what it does can depend on which other threads execute it.
  bool isConvergent() const { return Together || Flow.isCall(); }
  bool ordersMemory() const;
  /// Whether it must stay even if nothing reads its results or its carry.
  bool hasSideEffects() const;
};

/// Where \p Bound leaves a slot unknown, a fact that may hold is given, and a
/// member that depends on the slot keeps its default. If it leaves unknown
/// which operands are written, all count as written. The form is one of
/// Tables.Forms.
Behavior getBehavior(const Binding &Bound);

/// As above, with only those slots known that have no choice.
Behavior getBehavior(const FormInfo &Form);

} // namespace ptx

#endif // PTX_BEHAVIOR_H
