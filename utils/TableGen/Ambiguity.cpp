//===- Ambiguity.cpp - The order of a name's forms ------------------------===//
//
// The matcher takes the first form that fits, so two forms that can match one
// statement need a reason for their order. The only reason allowed is that one
// has sub-classes of the other's operands.
//
// To find such a statement, we pair the variants whose operands could be the
// same text, and then search the spellings of one form for one that the other
// takes too. Rules prune the search as soon as the slots that they read are
// filled. What an operand can be follows from its class's arguments, so it is
// settled for each spelling, and for each version that has both forms. Whatever
// else depends on a query, the version or the target is assumed to allow the
// overlap.
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "ptx/Matcher/Binding.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TableGen/Error.h"
#include <set>

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
/// Variants of two forms, and the numbers of the operands that correspond.
struct VariantPair {
  uint32_t PresentA, PresentB;
  SmallVector<std::pair<unsigned, unsigned>> Operands;
};

class OverlapSearch {
public:
  OverlapSearch(const Model &M, const FormInfo &A, const FormInfo &B)
      : M(M), ISA(M.getTables()), A(A), B(B), InB(getVocabulary(B)) {}

  /// Sets the two flags, or reports an error.
  void run();

  bool AFirst = false, BFirst = false;

private:
  const OperandModel &getModel(const FormInfo &F, unsigned Operand) const {
    return M.OperandModels[ISA.getOpcode(F)][Operand];
  }
  BitVector getVocabulary(const FormInfo &F) const;
  void pairVariants(uint32_t PresentA, uint32_t PresentB);
  bool breaksRule(const Binding &Bound) const;
  void fillSlot(unsigned Slot);
  bool canHold(Binding Bound, ExprId Condition) const;
  RecordList getKinds(const Binding &Bound, unsigned Operand) const;
  bool argumentsDiffer(unsigned OfA, unsigned OfB) const;
  bool canBeAlike(unsigned OfA, unsigned OfB) const;
  void order(const VariantPair &Pair);

  const Model &M;
  const InstrSet ISA;
  const FormInfo &A, &B;
  const BitVector InB;
  std::vector<VariantPair> Pairs;
  Binding BoundA, BoundB;
  SmallVector<ModifierId> Written;
};
} // namespace

BitVector OverlapSearch::getVocabulary(const FormInfo &F) const {
  BitVector Vocabulary(ISA.Modifiers.size());
  for (const SlotInfo &Slot : F.Slots)
    for (ModifierId Id : Slot.Choices)
      Vocabulary.set(Id);
  return Vocabulary;
}

static bool canFillSlots(const FormInfo &F, const BitVector &Vocabulary) {
  return all_of(F.Slots, [&](const SlotInfo &Slot) {
    return Slot.IsOptional ||
           any_of(Slot.Choices, [&](ModifierId Id) { return Vocabulary[Id]; });
  });
}

void OverlapSearch::pairVariants(uint32_t PresentA, uint32_t PresentB) {
  SmallVector<WrittenOperand, 8> OfA = getWrittenOperands(A, PresentA);
  SmallVector<WrittenOperand, 8> OfB = getWrittenOperands(B, PresentB);
  if (OfA.size() != OfB.size())
    return;
  VariantPair Pair{PresentA, PresentB, {}};
  for (auto [X, Y] : zip(OfA, OfB)) {
    if (X.Join != Y.Join || !canBeAlike(X.Index, Y.Index))
      return;
    Pair.Operands.push_back({X.Index, Y.Index});
  }
  Pairs.push_back(std::move(Pair));
}

void OverlapSearch::run() {
  if (!canFillSlots(A, InB) || !canFillSlots(B, getVocabulary(A)))
    return;
  BoundA.Form = &A;
  BoundB.Form = &B;
  BoundA.UnknownSlots = BoundB.UnknownSlots = UINT32_MAX;
  for (uint32_t PresentA : A.Variants)
    for (uint32_t PresentB : B.Variants)
      pairVariants(PresentA, PresentB);
  fillSlot(0);
}

bool OverlapSearch::breaksRule(const Binding &Bound) const {
  return any_of(Bound.Form->Rules, [&](const RuleInfo &Rule) {
    return Rule.isError() && Bound.breaks(ISA, Rule) == true;
  });
}

void OverlapSearch::fillSlot(unsigned Slot) {
  BoundA.UnknownSlots = uint64_t(UINT32_MAX) << Slot;
  BoundA.Present.reset();
  if (Pairs.empty() || breaksRule(BoundA))
    return;

  if (Slot != A.Slots.size()) {
    BoundA.Slots[Slot] = 0;
    if (A.Slots[Slot].IsOptional)
      fillSlot(Slot + 1);
    for (ModifierId Id : A.Slots[Slot].Choices) {
      if (!InB[Id])
        continue;
      BoundA.Slots[Slot] = Id;
      Written.push_back(Id);
      fillSlot(Slot + 1);
      Written.pop_back();
    }
    return;
  }

  if (!BoundB.bind(ISA, B, Written))
    return;
  erase_if(Pairs, [&](const VariantPair &Pair) {
    BoundA.Present = Pair.PresentA;
    BoundB.Present = Pair.PresentB;
    if (breaksRule(BoundA) || breaksRule(BoundB) ||
        !all_of(Pair.Operands,
                [&](auto Ops) { return canBeAlike(Ops.first, Ops.second); }))
      return false;
    order(Pair);
    return true;
  });
}

/// Whether \p Condition can be true in a module that has both forms.
bool OverlapSearch::canHold(Binding Bound, ExprId Condition) const {
  bool HasOtherSetting = false;
  visitLeaves(ISA, Condition, [&](const ExprNode &Leaf) {
    HasOtherSetting |= Leaf.Op == ExprNode::Setting &&
                       M.SettingInfos[Leaf.A].Kind != SettingInfo::Version;
  });
  std::optional<int64_t> Value = Bound.evaluate(ISA, Condition);
  if (Value || HasOtherSetting || ISA.Versions.empty())
    return Value != 0;

  Environment Env;
  Bound.Env = &Env;
  return any_of(ISA.Versions, [&](unsigned Version) {
    auto Exists = [&](const FormInfo &Form) {
      return any_of(ISA.Requirements[Form.Needs].Alternatives,
                    [&](auto &Least) { return Least.Version <= Version; });
    };
    fill(Env.Settings, Version);
    return Exists(A) && Exists(B) && Bound.evaluate(ISA, Condition) != 0;
  });
}

/// Those of its class, and any that its arguments may add.
RecordList OverlapSearch::getKinds(const Binding &Bound,
                                   unsigned Operand) const {
  RecordList Kinds = M.ClassModels[Bound.Form->Operands[Operand].Class].Kinds;
  for (const auto &[When, More] : getModel(*Bound.Form, Operand).MoreKinds)
    if (canHold(Bound, When))
      append_range(Kinds, More);
  return Kinds;
}

/// Whether an exclusive parameter is known to tell the operands apart.
bool OverlapSearch::argumentsDiffer(unsigned OfA, unsigned OfB) const {
  auto Evaluate = [&](const Binding &Bound, unsigned Operand,
                      StringRef Param) -> std::optional<int64_t> {
    const OperandInfo &Op = Bound.Form->Operands[Operand];
    ExprId IsExclusive = getModel(*Bound.Form, Operand).IsExclusive;
    if (!is_contained(M.ClassModels[Op.Class].ExclusiveParams, Param) ||
        !Bound.evaluate(ISA, IsExclusive).value_or(0))
      return std::nullopt;
    ArrayRef<StringRef> Params = ISA.Classes[Op.Class].Params;
    return Bound.evaluate(ISA, Op.Args[find(Params, Param) - Params.begin()]);
  };
  return any_of(ISA.Classes[A.Operands[OfA].Class].Params,
                [&](StringRef Param) {
                  std::optional<int64_t> X = Evaluate(BoundA, OfA, Param);
                  std::optional<int64_t> Y = Evaluate(BoundB, OfB, Param);
                  return X && Y && *X != *Y;
                });
}

/// Whether one text could fit both operands, for all that is known so far.
bool OverlapSearch::canBeAlike(unsigned OfA, unsigned OfB) const {
  RecordList KindsB = getKinds(BoundB, OfB);
  return any_of(getKinds(BoundA, OfA), [&](const Record *Kind) {
    if (!is_contained(KindsB, Kind))
      return false;
    bool IsOfClasses =
        is_contained(M.ClassModels[A.Operands[OfA].Class].Kinds, Kind) &&
        is_contained(M.ClassModels[B.Operands[OfB].Class].Kinds, Kind);
    return !IsOfClasses || !argumentsDiffer(OfA, OfB);
  });
}

void OverlapSearch::order(const VariantPair &Pair) {
  bool AWithinB = true, BWithinA = true;
  for (auto [OfA, OfB] : Pair.Operands) {
    unsigned ClassA = A.Operands[OfA].Class, ClassB = B.Operands[OfB].Class;
    AWithinB &= M.ClassModels[ClassA].IsSubClassOf[ClassB];
    BWithinA &= M.ClassModels[ClassB].IsSubClassOf[ClassA];
  }
  AFirst |= AWithinB;
  BFirst |= BWithinA;
  if (AWithinB != BWithinA && AFirst != BFirst)
    return;

  std::string Opcode = A.Mnemonic.str();
  for (ModifierId Id : Written)
    Opcode += ISA.Modifiers[Id].Spelling;
  PrintError(M.FormDefs[ISA.getOpcode(B)],
             "'" + B.Name + "' and '" + A.Name + "' both match '" + Opcode +
                 "' with " + Twine(Pair.Operands.size()) +
                 " operands, and no sub-class orders them");
  PrintFatalNote(M.FormDefs[ISA.getOpcode(A)], "the other form is here");
}

static std::vector<uint16_t> sortForms(const Model &M,
                                       std::vector<uint16_t> Opcodes) {
  std::set<std::pair<uint16_t, uint16_t>> Before;
  for (auto [I, B] : enumerate(Opcodes)) {
    for (uint16_t A : ArrayRef(Opcodes).take_front(I)) {
      OverlapSearch Search(M, M.Forms[A], M.Forms[B]);
      Search.run();
      if (Search.AFirst)
        Before.insert({A, B});
      if (Search.BFirst)
        Before.insert({B, A});
    }
  }

  std::vector<uint16_t> Sorted;
  while (!Opcodes.empty()) {
    auto Next = find_if(Opcodes, [&](uint16_t B) {
      return none_of(Opcodes, [&](uint16_t A) { return Before.count({A, B}); });
    });
    if (Next == Opcodes.end())
      PrintFatalError(M.FormDefs[Opcodes.front()],
                      "sub-classes order the forms of this name in a circle");
    Sorted.push_back(*Next);
    Opcodes.erase(Next);
  }
  return Sorted;
}

void tblgen::orderForms(Model &M) {
  std::map<StringRef, std::vector<uint16_t>> ByName;
  for (auto [Opcode, Form] : enumerate(M.Forms))
    ByName[Form.Mnemonic].push_back(Opcode);
  for (const auto &[Name, Opcodes] : ByName)
    M.Mnemonics.push_back({Name, M.save(sortForms(M, Opcodes)), {}});
}
