//===- BehaviorWords.cpp - What an instruction does, in words -------------===//
//
// Makes a sentence or two of each fact, from the phrases of td/ptx/Terms.td.
// What a fact leaves unknown goes unsaid.
//
//===----------------------------------------------------------------------===//

#include "BehaviorWords.h"
#include "ptx/Behavior.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

using Sentences = std::vector<std::string>;

template <typename Enum> static std::string phrase(Enum Value) {
  return getTerm(Value).Phrase.str();
}

namespace {
class BehaviorWording {
public:
  explicit BehaviorWording(const Binding &Bound);

  Sentences Result;

private:
  void add(const MemoryAccess &Access);
  void addManner(const MemoryAccess &Access);
  void add(const MemoryFence &Fence);
  void add(const Convergence &Together);
  void add(const ThreadBarrier &Barrier);
  void add(const AsyncStep &Step);
  void add(const Computation &Computes);
  void say(const Twine &Sentence) { Result.push_back((Sentence + ".").str()); }

  std::string name(OperandIndex Index) const {
    return Form.Operands[Index].Name.str();
  }
  std::string names(OperandSet Set) const;
  std::string wordExtent(const MemoryAccess &Access) const;

  const FormInfo &Form;
};
} // namespace

std::string BehaviorWording::names(OperandSet Set) const {
  Sentences Names;
  for (auto [I, Op] : enumerate(Form.Operands))
    if (Set >> I & 1)
      Names.push_back(Op.Name.str());
  return joinWords(Names, "and");
}

/// "16 bytes of global memory"
std::string BehaviorWording::wordExtent(const MemoryAccess &Access) const {
  if (Access.MBarrier != MBarrierOperation::None)
    return "the mbarrier";
  std::string Space =
      Access.Space == MemorySpace::None ? "memory" : phrase(Access.Space);
  std::string Unit = Access.Space == MemorySpace::Tensor ? " column" : " byte";
  std::string Most = Access.IsPartial ? "up to " : "";
  if (Access.SizeOperand != NoOperand)
    return Most + name(Access.SizeOperand) + Unit + "s of " + Space;
  if (!Access.Size)
    return Space;
  return Most + utostr(Access.Size) + Unit + (Access.Size == 1 ? "" : "s") +
         " of " + Space;
}

void BehaviorWording::add(const MemoryAccess &Access) {
  std::string Text = "It ";
  if (Access.MBarrier != MBarrierOperation::None)
    Text += phrase(Access.MBarrier);
  else
    Text += Access.Mode == AccessMode::None ? "refers to" : phrase(Access.Mode);
  if (Access.Address == NoOperand)
    return say(Text + " whatever memory its target does");

  bool IsAddress = Access.Addressing <= AddressingMode::Generic;
  Text += " " + wordExtent(Access) + (IsAddress ? " at " : " through ");
  if (Access.Addressing > AddressingMode::Direct)
    Text += phrase(Access.Addressing) + " ";
  Text += name(Access.Address);
  if (Access.AlignmentOperand != NoOperand)
    Text += ", aligned to " + name(Access.AlignmentOperand);
  else if (Access.Alignment > 1)
    Text += ", aligned to " + utostr(Access.Alignment);
  if (Access.Lanes)
    Text += ", for each of the first " + utostr(Access.Lanes) + " lanes";
  say(Text);
  if (Access.Mode != AccessMode::None)
    addManner(Access);
}

/// Adds to the sentence of an access all that sets it apart from a plain one.
void BehaviorWording::addManner(const MemoryAccess &Access) {
  Sentences Ways;
  if (Access.IsAsync)
    Ways.push_back("is asynchronous");
  if (Access.IsVolatile)
    Ways.push_back("is volatile");
  if (Access.Proxy > MemoryProxy::Generic)
    Ways.push_back("goes through " + phrase(Access.Proxy));
  if (Access.Order > MemoryOrder::Weak)
    Ways.push_back("has " + phrase(Access.Order) + " order" +
                   (Access.Scope == ThreadScope::None
                        ? ""
                        : " within " + phrase(Access.Scope)));
  if (!Ways.empty())
    Result.back() += " This access " + joinWords(Ways, "and") + ".";
}

void BehaviorWording::add(const MemoryFence &Fence) {
  std::string Text = "It orders ";
  Text += Fence.IsForMBarrierInit ? "the setting up of mbarriers"
          : Fence.IsForReads      ? "read accesses"
                                  : "accesses";
  if (Fence.Space != MemorySpace::None)
    Text += (Fence.IsForMBarrierInit ? " in " : " to ") + phrase(Fence.Space);
  if (std::max(Fence.From, Fence.To) > MemoryProxy::Generic)
    Text += (Fence.IsTwoWay ? " between " : " from ") + phrase(Fence.From) +
            (Fence.IsTwoWay ? " and " : " to ") + phrase(Fence.To);
  if (Fence.Scope != ThreadScope::None)
    Text += " within " + phrase(Fence.Scope);
  if (Fence.Order != MemoryOrder::None)
    Text += ", with " + phrase(Fence.Order) + " order";
  say(Text);
}

void BehaviorWording::add(const Convergence &Together) {
  if (Together.Threads != ThreadScope::None)
    say("It is executed together by " + phrase(Together.Threads) +
        (Together.IsAligned ? ", with all threads at this very statement"
                            : ""));
  if (Together.UniformResults)
    say("Each of those threads gets the same " +
        names(Together.UniformResults));
}

void BehaviorWording::add(const ThreadBarrier &Barrier) {
  StringRef Verb = !Barrier.Waits     ? "arrives"
                   : !Barrier.Arrives ? "waits"
                                      : "arrives and waits";
  say("It " + Verb + " at " +
      (Barrier.Id == NoOperand ? "a barrier" : "barrier " + name(Barrier.Id)) +
      " of " + phrase(Barrier.Threads));
}

void BehaviorWording::add(const AsyncStep &Step) {
  if (Step.Action == AsyncAction::None || Step.Kind == AsyncKind::None)
    return;
  std::string Text = "It " + phrase(Step.Action) + " " + phrase(Step.Kind);
  if (Step.Pending != NoOperand)
    Text += ", but for the latest " + name(Step.Pending);
  if (Step.AwaitsReadsOnly)
    Text += ", and only until they have read their sources";
  say(Text);
  if (Step.Held)
    say("The registers of " + names(Step.Held) +
        " must be left alone until that is done");
}

void BehaviorWording::add(const Computation &Computes) {
  if (Computes.Operation == ValueOperation::None)
    return;
  SmallVector<StringRef, 4> Inputs;
  for (const OperandInfo &Op : Form.Operands)
    if (Op.IsRead)
      Inputs.push_back(Op.Name);

  std::string Text = "It gives ";
  for (StringRef Rest = getTerm(Computes.Operation).Phrase; !Rest.empty();) {
    StringRef Word =
        Rest.take_front(std::max<size_t>(Rest.take_while(isAlpha).size(), 1));
    Rest = Rest.drop_front(Word.size());
    size_t Input = Word.size() == 1 ? Word.front() - 'a' : Inputs.size();
    Text += Input < Inputs.size() ? Inputs[Input] : Word;
  }
  if (Computes.Comparison != ValueComparison::None)
    Text += " by " + phrase(Computes.Comparison);
  if (Computes.Parts > 1)
    Text += ", for each of " + utostr(Computes.Parts) + " parts";
  if (Computes.Saturates)
    Text += ", clamped to the range of its type";
  if (Computes.ClampsAtZero)
    Text += ", or 0 if that is negative";
  if (Computes.Combine != ValueOperation::None)
    Text += ", and combines the outcome with " + Inputs.back().str();
  say(Text);
}

BehaviorWording::BehaviorWording(const Binding &Bound) : Form(*Bound.Form) {
  Behavior Does = getBehavior(Bound);
  if (Does.Flow.Kind != FlowKind::None)
    say("It " + phrase(Does.Flow.Kind));
  if (Does.Computes)
    add(*Does.Computes);
  if (Does.Other && Does.Other->Kind != SideEffectKind::None)
    say("It " + phrase(Does.Other->Kind));
  if (Does.Barrier)
    add(*Does.Barrier);
  for (const AsyncStep &Step : Does.Async)
    add(Step);
  for (const MemoryAccess &Access : Does.Accesses)
    add(Access);
  if (Does.ReadsIf)
    say("It ignores what " + name(Does.ReadsIf->Operand) + " held if " +
        name(Does.ReadsIf->Condition) + " is 0 or false");
  if (Does.Fence)
    add(*Does.Fence);
  if (Does.Together)
    add(*Does.Together);
  for (const Demand &Asked : Does.Demands)
    if (Asked.Kind == DemandKind::Registers ||
        Asked.Kind == DemandKind::PreferredRegisters)
      say("It " + getTerm(Asked.Kind).Phrase.str() +
          (Asked.Amount ? ": " + std::to_string(Asked.Amount) : ""));
  if (Does.WritesCarry || Does.clobbersCarry())
    say(Does.WritesCarry ? "It sets the carry"
                         : "It leaves the carry undefined");
}

/// Facts belong to the forms that have an opcode, but \p Manual may be the
/// manual's version of one, which lacks some of its slots and operands.
static Binding toFullForm(const Binding &Manual) {
  Binding Full;
  Full.Form = find_if(Tables.Forms, [&](const FormInfo &Form) {
    return Form.Name == Manual.Form->Name;
  });
  for (auto [I, Slot] : enumerate(Full.Form->Slots)) {
    for (auto [J, Own] : enumerate(Manual.Form->Slots)) {
      if (Own.Name != Slot.Name || Own.Choices.front() != Slot.Choices.front())
        continue;
      Full.Slots[I] = Manual.Slots[J];
      Full.UnknownSlots |= (Manual.UnknownSlots >> J & 1) << I;
    }
  }
  OperandSet Written = 0;
  for (auto [I, Op] : enumerate(Full.Form->Operands))
    for (auto [J, Own] : enumerate(Manual.Form->Operands))
      if (Own.Name == Op.Name)
        Written |= (*Manual.Present >> J & 1) << I;
  Full.Present = Written;
  return Full;
}

Sentences ptx::wordBehavior(const Selection &S) {
  auto Word = [](const Binding &Bound) {
    return BehaviorWording(toFullForm(Bound)).Result;
  };
  // The operands that can be left out are, so that the plainest use is worded.
  Binding Known = S.getBinding();
  Known.Present = UINT32_MAX;
  for (OperandSet Variant : S.Variants)
    *Known.Present &= Variant;
  Sentences Result = Word(Known);

  // A slot matters if some choice for it changes what is said of one spelling.
  Binding Sample = Known;
  Sample.UnknownSlots = 0;
  for (auto [Id, Choices] : zip(Sample.Slots, S.Choices))
    Id = Choices.front();
  Sentences OfSample = Word(Sample), Open;
  for (auto [I, Slot] : enumerate(S.Form->Slots)) {
    Binding Other = Sample;
    ModifierId &Varied = Other.Slots[I];
    ArrayRef<ModifierId> Choices = S.Choices[I];
    if (none_of(drop_begin(Choices), [&](ModifierId Id) {
          Varied = Id;
          return Word(Other) != OfSample;
        }))
      continue;
    // The syntax line spells out a slot that has one modifier left.
    Open.push_back(Choices.size() == 2 && !Choices.front()
                       ? Tables.Modifiers[Choices.back()].Spelling.str()
                       : "." + Slot.Name.str());
  }
  if (!Open.empty())
    Result.push_back("Just what it does depends on " + joinWords(Open, "and") +
                     ".");
  return Result;
}

Sentences ptx::wordRegisterBehavior(const SpecialRegisterInfo &Register) {
  Sentences Result = {
      Register.differsBetweenLanes()
          ? "It can differ between the lanes of a warp."
          : "It is the same throughout " + phrase(Register.SameIn) + ".",
      Register.IsVolatile ? "It can change from one read to the next."
                          : "It does not change while the thread runs."};
  Sentences Ranges;
  for (auto [Axis, Bound] : zip(StringRef("xyz"), Register.Greatest))
    if (Bound)
      Ranges.push_back(
          "from " + utostr(Register.Least) + " to " + utostr(Bound) +
          (Register.VectorLength ? " in ." + std::string(1, Axis) : ""));
  if (!Ranges.empty())
    Result.push_back("It is " + joinWords(Ranges, "and") + ".");
  return Result;
}
