//===- Binding.cpp - A form with its slots filled -------------------------===//
//
// Looks names up in the tables, fills slots and evaluates expressions.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace ptx;

const MnemonicInfo *InstrSet::findMnemonic(StringRef Name) const {
  const MnemonicInfo *It = partition_point(
      Mnemonics, [&](const MnemonicInfo &M) { return M.Name < Name; });
  return It != Mnemonics.end() && It->Name == Name ? It : nullptr;
}

ModifierId InstrSet::findModifier(StringRef Spelling) const {
  const ModifierId *It = partition_point(ModifiersBySpelling, [&](unsigned Id) {
    return Modifiers[Id].Spelling < Spelling;
  });
  if (It == ModifiersBySpelling.end() || Modifiers[*It].Spelling != Spelling)
    return 0;
  return *It;
}

const TargetInfo *InstrSet::findTarget(StringRef Name) const {
  const TargetInfo *It =
      find_if(Targets, [&](const TargetInfo &T) { return T.Name == Name; });
  return It != Targets.end() ? It : nullptr;
}

Spelling::Spelling(const InstrSet &ISA, ArrayRef<StringRef> Pieces) {
  constexpr unsigned MaxNameWords = 8;
  StringRef First = Pieces.front();
  Name = First.take_front(First.find('.'));
  size_t End = 0;
  for (unsigned I = 0; I != MaxNameWords && End != StringRef::npos; ++I) {
    End = First.find('.', End + 1);
    if (const MnemonicInfo *M = ISA.findMnemonic(First.take_front(End))) {
      Mnemonic = M;
      Name = First.take_front(End);
    }
  }

  unsigned NumWords = 0;
  for (const StringRef &Piece : Pieces) {
    StringRef Rest =
        Piece.drop_front(&Piece == Pieces.begin() ? Name.size() : 0);
    while (!Rest.empty()) {
      if (++NumWords > MaxModifiers) {
        IsTooLong = true;
        return;
      }
      StringRef Text = Rest.take_front(Rest.find('.', 1));
      Rest = Rest.drop_front(Text.size());
      Word W{ISA.findModifier(Text), Text};
      const ModifierInfo &Info = ISA.Modifiers[W.Id];
      if (Info.IsIgnorable && Mnemonic && is_contained(Mnemonic->Ignored, W.Id))
        Ignored.push_back(W);
      else if (!Info.IsRepeatable ||
               none_of(Modifiers, [&](Word Old) { return Old.Id == W.Id; }))
        Modifiers.push_back(W);
    }
  }
}

SmallVector<WrittenOperand, 8> ptx::getWrittenOperands(const FormInfo &Form,
                                                       uint32_t Present) {
  SmallVector<WrittenOperand, 8> Written;
  for (uint8_t I = 0; I != Form.Operands.size(); ++I) {
    if (!(Present >> I & 1))
      continue;
    const OperandInfo &Op = Form.Operands[I];
    bool Continues =
        Op.Group && !Written.empty() &&
        Form.Operands[Written.back().Index].Position == Op.Position;
    if (Continues && !Written.back().Join)
      Written.back().Join = makeJoin(Op.Group, true);
    Written.push_back({I, Continues ? makeJoin(Op.Group, false) : uint8_t(0)});
  }
  return Written;
}

/// Places the first of \p Modifiers, then the rest. Slots can share choices, so
/// the first place that fits is not always the right one.
static bool place(const InstrSet &ISA, Binding &B,
                  ArrayRef<ModifierId> Modifiers) {
  ArrayRef<SlotInfo> Slots = B.Form->Slots;
  if (Modifiers.empty()) {
    for (unsigned I = 0; I != Slots.size(); ++I)
      if (!B.Slots[I] && !Slots[I].IsOptional)
        return false;
    return true;
  }

  ModifierId Id = Modifiers.front();
  unsigned First = 0;
  if (unsigned Order = ISA.Modifiers[Id].Order)
    for (unsigned I = 0; I != Slots.size(); ++I)
      if (ISA.Modifiers[B.Slots[I]].Order == Order)
        First = I + 1;
  for (unsigned I = First; I != Slots.size(); ++I) {
    if (B.Slots[I] || !is_contained(Slots[I].Choices, Id))
      continue;
    B.Slots[I] = Id;
    if (place(ISA, B, Modifiers.drop_front()))
      return true;
    B.Slots[I] = 0;
  }
  return false;
}

bool Binding::bind(const InstrSet &ISA, const FormInfo &F,
                   ArrayRef<ModifierId> Modifiers) {
  Form = &F;
  UnknownSlots = 0;
  fill(Slots, 0);
  return Modifiers.size() <= F.Slots.size() && place(ISA, *this, Modifiers);
}

void ptx::visitLeaves(const InstrSet &ISA, ExprId E,
                      function_ref<void(const ExprNode &)> Visit) {
  const ExprNode &N = ISA.Exprs[E];
  if (N.Op <= ExprNode::Query)
    return Visit(N);
  visitLeaves(ISA, N.A, Visit);
  if (N.Op >= ExprNode::And)
    visitLeaves(ISA, N.B, Visit);
  if (N.Op == ExprNode::Select)
    visitLeaves(ISA, N.C, Visit);
}

static int64_t getNumber(StringRef Text, unsigned Index) {
  int64_t Number = 0;
  for (unsigned I = 0; I <= Index; ++I) {
    Text = Text.drop_until(isDigit);
    if (Text.consumeInteger(10, Number))
      return 0;
  }
  return Number;
}

/// Operands come from the input, so nothing here may overflow or trap.
static int64_t applyBinary(ExprNode::Operator Op, int64_t A, int64_t B) {
  switch (Op) {
  case ExprNode::Eq:
    return A == B;
  case ExprNode::Ne:
    return A != B;
  case ExprNode::Lt:
    return A < B;
  case ExprNode::Le:
    return A <= B;
  case ExprNode::Gt:
    return A > B;
  case ExprNode::Ge:
    return A >= B;
  case ExprNode::Add:
    return uint64_t(A) + uint64_t(B);
  case ExprNode::Sub:
    return uint64_t(A) - uint64_t(B);
  case ExprNode::Mul:
    return uint64_t(A) * uint64_t(B);
  case ExprNode::Div:
    return B == 0 ? 0 : B == -1 ? int64_t(-uint64_t(A)) : A / B;
  case ExprNode::Rem:
    return B == 0 || B == -1 ? 0 : A % B;
  default:
    llvm_unreachable("not a binary operator");
  }
}

std::optional<int64_t> Binding::evaluate(const InstrSet &ISA, ExprId E) const {
  const ExprNode &N = ISA.Exprs[E];
  switch (N.Op) {
  case ExprNode::Constant:
    return ISA.Values[N.A];
  case ExprNode::Slot:
    if (UnknownSlots >> N.A & 1)
      return std::nullopt;
    return Slots[N.A];
  case ExprNode::Present:
    if (!Present)
      return std::nullopt;
    return *Present >> N.A & 1;
  case ExprNode::Setting:
    if (!Env)
      return std::nullopt;
    return Env->Settings[N.A];
  case ExprNode::Query:
    if (!Present)
      return std::nullopt;
    if (ISA.Queries[N.A].TakesOperand && !(*Present >> N.B & 1))
      return 0;
    if (!Statement)
      return NamesOnlyRegisters && ISA.Queries[N.A].IsOfNames
                 ? std::optional<int64_t>(0)
                 : std::nullopt;
    return Statement->answerQuery(N.A, popcount(*Present & ((1U << N.B) - 1)));
  case ExprNode::And:
  case ExprNode::Or: {
    // One side can decide, whether or not the other is known.
    bool Deciding = N.Op == ExprNode::Or;
    std::optional<int64_t> A = evaluate(ISA, N.A);
    if (A && bool(*A) == Deciding)
      return Deciding;
    std::optional<int64_t> B = evaluate(ISA, N.B);
    if (B && bool(*B) == Deciding)
      return Deciding;
    if (A && B)
      return !Deciding;
    return std::nullopt;
  }
  default:
    break;
  }

  std::optional<int64_t> A = evaluate(ISA, N.A);
  if (!A)
    return std::nullopt;
  switch (N.Op) {
  case ExprNode::Number:
    return getNumber(ISA.Modifiers[*A].Spelling, N.B);
  case ExprNode::Lookup:
    for (const LookupInfo::Entry &Entry : ISA.Lookups[N.B].Entries)
      if (Entry.Key == *A)
        return Entry.Value;
    return 0;
  case ExprNode::In:
    return is_contained(ISA.Values.slice(N.B, N.C), *A);
  case ExprNode::Not:
    return !*A;
  case ExprNode::Select:
    return evaluate(ISA, *A ? N.B : N.C);
  default:
    if (std::optional<int64_t> B = evaluate(ISA, N.B))
      return applyBinary(N.Op, *A, *B);
    return std::nullopt;
  }
}

std::optional<bool> Binding::breaks(const InstrSet &ISA,
                                    const RuleInfo &Rule) const {
  std::optional<int64_t> When = evaluate(ISA, Rule.When);
  if (When && !*When)
    return false;

  std::optional<bool> Broken;
  switch (Rule.Kind) {
  case RuleInfo::Requires:
  case RuleInfo::Excludes:
    if (std::optional<int64_t> Holds = evaluate(ISA, Rule.Condition))
      Broken = bool(*Holds) == (Rule.Kind == RuleInfo::Excludes);
    break;
  case RuleInfo::Needs:
  case RuleInfo::Removed:
    if (Env)
      Broken = ISA.Requirements[Rule.Requirement].isMetBy(*Env) ==
               (Rule.Kind == RuleInfo::Removed);
    break;
  case RuleInfo::Warn:
    if (!Rule.Requirement)
      Broken = true;
    else if (Env)
      Broken = !ISA.Requirements[Rule.Requirement].isMetBy(*Env);
    break;
  case RuleInfo::Uncompilable:
  case RuleInfo::SameInFunction:
    Broken = true;
    break;
  }
  return When || Broken == false ? Broken : std::nullopt;
}
