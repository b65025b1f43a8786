//===- Selection.cpp - Some of the statements of a form -------------------===//
//
// Narrowing keeps a choice if each rule can be met with it, one rule after
// another. That can keep too much, so a search narrows again after each slot
// that it fills.
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Selection.h"
#include "Inputs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/Support/MathExtras.h"
#include <set>

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

Platforms::Platforms(const InstrSet &ISA)
    : AllTargets(maskTrailingOnes<uint64_t>(ISA.Targets.size()) | 1) {
  std::set<unsigned> Versions(ISA.Versions.begin(), ISA.Versions.end());
  if (Versions.empty())
    for (const RequirementInfo &R : ISA.Requirements)
      for (Row Alternative : R.Alternatives)
        Versions.insert(Alternative.Version);
  for (unsigned Version : ISA.AccidentalVersions)
    Versions.erase(Version);
  for (unsigned Version : Versions)
    Rows.push_back({Version, AllTargets});
}

static uint64_t getTargets(const RequirementInfo &R, unsigned Version) {
  uint64_t Targets = 0;
  for (RequirementInfo::Alternative A : R.Alternatives)
    Targets |= A.Version <= Version ? A.Targets : 0;
  return Targets;
}

void Platforms::require(const RequirementInfo &R) {
  for (Row &Mine : Rows)
    Mine.Targets &= getTargets(R, Mine.Version);
}

void Platforms::exclude(const RequirementInfo &R) {
  for (Row &Mine : Rows)
    Mine.Targets &= ~getTargets(R, Mine.Version);
}

void Platforms::keepNewest() {
  bool HasNewer = false;
  for (Row &Mine : reverse(Rows)) {
    if (HasNewer)
      Mine.Targets = 0;
    HasNewer |= Mine.Targets != 0;
  }
}

void Platforms::operator&=(const Platforms &Other) {
  for (auto [Mine, Theirs] : zip_equal(Rows, Other.Rows))
    Mine.Targets &= Theirs.Targets;
  IsOneMachine |= Other.IsOneMachine;
}

void Platforms::operator|=(const Platforms &Other) {
  for (auto [Mine, Theirs] : zip_equal(Rows, Other.Rows))
    Mine.Targets |= Theirs.Targets;
}

void Platforms::operator-=(const Platforms &Other) {
  for (auto [Mine, Theirs] : zip_equal(Rows, Other.Rows))
    Mine.Targets &= ~Theirs.Targets;
}

bool Platforms::empty() const {
  return none_of(Rows, [](Row Mine) { return Mine.Targets; });
}

bool Platforms::anyMeets(const RequirementInfo &R) const {
  return any_of(reverse(Rows), [&](Row Mine) {
    return Mine.Targets & getTargets(R, Mine.Version);
  });
}

bool Platforms::allMeet(const RequirementInfo &R) const {
  return none_of(Rows, [&](Row Mine) {
    return Mine.Targets & ~getTargets(R, Mine.Version);
  });
}

std::vector<Platforms::Row> Platforms::getAlternatives() const {
  std::vector<Row> Alternatives;
  uint64_t Named = 0;
  for (const Row &Mine : Rows) {
    uint64_t Added = Mine.Targets & ~Named;
    if (!Added)
      continue;
    Alternatives.push_back({&Mine == Rows.data() ? 0 : Mine.Version,
                            Added == AllTargets ? UINT64_MAX : Added});
    // Its later names offer nothing more.
    if (IsOneMachine)
      break;
    Named |= Added;
  }
  return Alternatives;
}

Selection::Selection(const InstrSet &ISA, const FormInfo &Form)
    : ISA(&ISA), Form(&Form), Variants(Form.Variants), Where(ISA) {
  Where.require(ISA.Requirements[Form.Needs]);
  for (const SlotInfo &Slot : Form.Slots) {
    std::vector<ModifierId> &List = Choices.emplace_back(Slot.IsOptional, 0);
    append_range(List, Slot.Choices);
  }
}

Binding Selection::getBinding() const {
  Binding B;
  B.Form = Form;
  for (auto [I, List] : enumerate(Choices)) {
    if (List.size() == 1)
      B.Slots[I] = List.front();
    else
      B.UnknownSlots |= 1U << I;
  }
  return B;
}

bool Selection::refuses(const RuleInfo &Rule, const Binding &B) const {
  const RequirementInfo &R = ISA->Requirements[Rule.Requirement];
  switch (Rule.Kind) {
  case RuleInfo::Needs:
    return B.evaluate(*ISA, Rule.When).value_or(0) && !Where.anyMeets(R);
  case RuleInfo::Removed:
    return B.evaluate(*ISA, Rule.When).value_or(0) && Where.allMeet(R);
  case RuleInfo::SameInFunction:
    return false;
  default:
    return (Rule.isError() || HeedsWarnings) && B.breaks(*ISA, Rule) == true;
  }
}

template <typename T>
static void keepMarked(std::vector<T> &List, const SmallBitVector &Marks) {
  std::vector<T> Kept;
  for (unsigned I : Marks.set_bits())
    Kept.push_back(List[I]);
  List = std::move(Kept);
}

/// Narrows by one rule, and by those that name nothing that it does not.
/// Returns false if nothing in \p S meets them. \p All has the inputs of each
/// rule.
static bool narrowByRule(Selection &S, size_t Index, ArrayRef<Inputs> All) {
  const RuleInfo &Rule = S.Form->Rules[Index];
  const Inputs &In = All[Index];
  SmallVector<const RuleInfo *, 8> Together;
  for (auto [Other, Its] : zip_equal(S.Form->Rules, All))
    if (!(Its.Slots & ~In.Slots) && (In.Operands || !Its.Operands))
      Together.push_back(&Other);
  // The last digit of a combination picks the variant.
  SmallVector<unsigned, 8> Slots, Counts;
  for (auto [I, List] : enumerate(S.Choices)) {
    if (In.Slots >> I & 1) {
      Slots.push_back(I);
      Counts.push_back(List.size());
    }
  }
  Counts.push_back(In.Operands ? S.Variants.size() : 1);

  SmallVector<SmallBitVector, 8> Used;
  for (unsigned Count : Counts)
    Used.emplace_back(Count);
  bool AlwaysApplies = true;
  Binding B;
  bool IsTried = forEachCombination(Counts, [&](ArrayRef<unsigned> Digits) {
    for (auto [Slot, Digit] : zip_first(Slots, Digits))
      B.Slots[Slot] = S.Choices[Slot][Digit];
    B.Present = S.Variants[Digits.back()];
    for (const RuleInfo *Other : Together) {
      if (S.refuses(*Other, B)) {
        S.Broken = Other;
        return;
      }
    }
    AlwaysApplies = AlwaysApplies && B.evaluate(*S.ISA, Rule.When).value_or(0);
    for (auto [Marks, Digit] : zip_equal(Used, Digits))
      Marks.set(Digit);
  });
  if (!IsTried)
    return true;
  if (Used.back().none())
    return false;

  for (auto [Slot, Marks] : zip_first(Slots, Used))
    keepMarked(S.Choices[Slot], Marks);
  if (In.Operands)
    keepMarked(S.Variants, Used.back());
  if (AlwaysApplies && Rule.Kind == RuleInfo::Needs)
    S.Where.require(S.ISA->Requirements[Rule.Requirement]);
  if (AlwaysApplies && Rule.Kind == RuleInfo::Removed)
    S.Where.exclude(S.ISA->Requirements[Rule.Requirement]);
  return true;
}

/// Falls whenever something is dropped from \p S.
static size_t getSize(const Selection &S) {
  size_t Size = S.Variants.size();
  for (const std::vector<ModifierId> &List : S.Choices)
    Size += List.size();
  for (Platforms::Row Row : S.Where.getRows())
    Size += popcount(Row.Targets);
  return Size;
}

bool Selection::narrow() {
  SmallVector<Inputs, 32> All;
  for (const RuleInfo &Rule : Form->Rules)
    All.emplace_back(*ISA, Rule);
  Broken = nullptr;
  auto GetNeeds = [&](ModifierId Id) -> const RequirementInfo & {
    return ISA->Requirements[ISA->Modifiers[Id].Needs];
  };
  for (size_t Before = 0; Before != getSize(*this);) {
    Before = getSize(*this);
    for (std::vector<ModifierId> &List : Choices) {
      erase_if(List,
               [&](ModifierId Id) { return !Where.anyMeets(GetNeeds(Id)); });
      if (List.empty())
        return false;
      if (List.size() == 1)
        Where.require(GetNeeds(List.front()));
    }
    if (Where.empty())
      return false;
    for (size_t I = 0; I != All.size(); ++I)
      if (!narrowByRule(*this, I, All))
        return false;
    Broken = nullptr;
  }
  return true;
}

bool Selection::search(function_ref<void(Selection &, unsigned)> Arrange,
                       function_ref<bool(const Selection &)> Accept) const {
  Selection Rest = *this;
  if (!Rest.narrow())
    return false;
  auto TryEach = [&](auto &List) {
    return any_of(std::exchange(List, {}), [&](auto One) {
      List = {One};
      return Rest.search(Arrange, Accept);
    });
  };
  for (auto [I, List] : enumerate(Rest.Choices)) {
    if (List.size() > 1) {
      Arrange(Rest, I);
      return TryEach(List);
    }
  }
  return Rest.Variants.size() > 1 ? TryEach(Rest.Variants) : Accept(Rest);
}

bool Selection::settle() {
  if (!narrow())
    return false;
  // Each statement that is found accounts for all the platforms that have it.
  Selection Rest = *this;
  auto Account = [&](const Selection &Found) {
    Rest.Where -= Found.Where;
    return true;
  };
  while (Rest.search([](Selection &, unsigned) {}, Account))
    ;
  Where -= Rest.Where;
  return narrow();
}
