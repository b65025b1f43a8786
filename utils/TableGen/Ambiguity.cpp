//===- Ambiguity.cpp - The order of a name's forms ------------------------===//
//
// The matcher takes the first form that fits, so two forms that can match one
// statement need a reason for their order. The only reason allowed is that one
// has sub-classes of the other's operands.
//
// To find such a statement, we pair the variants whose operands could be the
// same text, and then search the spellings of one form for one that the other
// takes too. Rules prune the search as soon as the slots that they read are
// filled. Rules with queries, versions and targets are assumed to pass.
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
/// Variants of two forms, operand by operand.
struct VariantPair {
  uint32_t PresentA, PresentB;
  SmallVector<std::pair<const OperandInfo *, const OperandInfo *>> Operands;
};

class OverlapSearch {
public:
  OverlapSearch(const Model &M, const FormInfo &A, const FormInfo &B)
      : M(M), ISA(M.getTables()), A(A), B(B), InB(getVocabulary(B)) {}

  /// Sets the two flags, or reports an error.
  void run();

  bool AFirst = false, BFirst = false;

private:
  BitVector getVocabulary(const FormInfo &F) const;
  void pairVariants(uint32_t PresentA, uint32_t PresentB);
  bool breaksRule(const Binding &Bound) const;
  void fillSlot(unsigned Slot);
  bool argumentsDiffer(const VariantPair &Pair, const Binding &BoundB) const;
  void order(const VariantPair &Pair);

  const Model &M;
  const InstrSet ISA;
  const FormInfo &A, &B;
  const BitVector InB;
  std::vector<VariantPair> Pairs;
  Binding BoundA;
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
    const OperandInfo &OpA = A.Operands[X.Index], &OpB = B.Operands[Y.Index];
    bool ShareKind = any_of(M.ClassModels[OpA.Class].Kinds, [&](auto *Kind) {
      return is_contained(M.ClassModels[OpB.Class].Kinds, Kind);
    });
    if (X.Join != Y.Join || !ShareKind)
      return;
    Pair.Operands.push_back({&OpA, &OpB});
  }
  Pairs.push_back(std::move(Pair));
}

void OverlapSearch::run() {
  if (!canFillSlots(A, InB) || !canFillSlots(B, getVocabulary(A)))
    return;
  for (uint32_t PresentA : A.Variants)
    for (uint32_t PresentB : B.Variants)
      pairVariants(PresentA, PresentB);
  BoundA.Form = &A;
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

  Binding BoundB;
  if (!BoundB.bind(ISA, B, Written))
    return;
  erase_if(Pairs, [&](const VariantPair &Pair) {
    BoundA.Present = Pair.PresentA;
    BoundB.Present = Pair.PresentB;
    if (breaksRule(BoundA) || breaksRule(BoundB) ||
        argumentsDiffer(Pair, BoundB))
      return false;
    order(Pair);
    return true;
  });
}

bool OverlapSearch::argumentsDiffer(const VariantPair &Pair,
                                    const Binding &BoundB) const {
  auto Evaluate = [&](const Binding &Bound, const OperandInfo *Op,
                      StringRef Param) {
    ArrayRef<StringRef> Params = ISA.Classes[Op->Class].Params;
    return Bound.evaluate(ISA, Op->Args[find(Params, Param) - Params.begin()]);
  };
  for (auto [OpA, OpB] : Pair.Operands) {
    for (StringRef Param : M.ClassModels[OpA->Class].ExclusiveParams) {
      if (!is_contained(M.ClassModels[OpB->Class].ExclusiveParams, Param))
        continue;
      std::optional<int64_t> X = Evaluate(BoundA, OpA, Param);
      std::optional<int64_t> Y = Evaluate(BoundB, OpB, Param);
      if (X && Y && *X != *Y)
        return true;
    }
  }
  return false;
}

void OverlapSearch::order(const VariantPair &Pair) {
  bool AWithinB = true, BWithinA = true;
  for (auto [OpA, OpB] : Pair.Operands) {
    AWithinB &= M.ClassModels[OpA->Class].IsSubClassOf[OpB->Class];
    BWithinA &= M.ClassModels[OpB->Class].IsSubClassOf[OpA->Class];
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
