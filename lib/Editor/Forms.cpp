//===- Forms.cpp - The forms that an opcode can become --------------------===//
//
// The written modifiers are given slots in every way that their order allows.
// A search then fills the other slots until no rule is broken. Selection can do
// that too, but works out the platforms as it goes, which is too slow for one
// search a modifier at each keystroke.
//
//===----------------------------------------------------------------------===//

#include "Forms.h"
#include "Sema/OperandChecker.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace ptx::editor {

bool Machine::meets(RequirementId Needs) const {
  if (!Env)
    return true;
  const RequirementInfo &R = Tables.Requirements[Needs];
  if (!IsAnyTarget)
    return R.isMetBy(*Env);
  return any_of(R.Alternatives, [&](RequirementInfo::Alternative A) {
    return A.Version <= Env->Version;
  });
}

bool Machine::refuses(const RuleInfo &Rule, Binding B) const {
  B.Env = Env;
  if (Rule.Kind == RuleInfo::Needs)
    return !meets(Rule.Requirement) &&
           B.evaluate(Tables, Rule.When).value_or(0);
  return Rule.Kind != RuleInfo::SameInFunction && (Env || Rule.isError()) &&
         B.breaks(Tables, Rule) == true;
}

static bool isOpen(const Binding &B, unsigned Slot) {
  return B.UnknownSlots >> Slot & 1;
}

static Binding withSlot(Binding B, unsigned Slot, ModifierId Id) {
  B.Slots[Slot] = Id;
  B.UnknownSlots &= ~(1U << Slot);
  return B;
}

/// Whether \p Id can go into the open \p Slot if it is written after the
/// modifiers of \p B. Those of one order class fill their slots left to right,
/// and some modifiers must come before a class.
static bool canFollow(const Binding &B, unsigned Slot, ModifierId Id) {
  const ModifierInfo &Info = Tables.Modifiers[Id];
  if (!Info.Order && !Info.Before)
    return true;
  for (unsigned I = 0; I != B.Form->Slots.size(); ++I)
    if (unsigned Order = Tables.Modifiers[B.Slots[I]].Order)
      if (Order == Info.Before || (Order == Info.Order && I > Slot))
        return false;
  return true;
}

namespace {
/// Looks for a statement of one form.
class Search {
public:
  Search(const FormInfo &Form, const Machine &Where);

  /// Whether more modifiers, or none, make \p Start a valid opcode.
  bool canComplete(const Binding &Start) const;

private:
  /// The slots whose fillings cannot stand together, or nothing on success.
  using Conflict = std::optional<uint32_t>;

  /// By the rules that name one of \p Slots, or by all for no slots.
  Conflict check(const Binding &B, uint32_t Slots) const;
  Conflict fill(const Binding &Start, const Binding &B) const;

  const FormInfo &Form;
  const Machine &Where;
  /// For each rule, the slots that it names.
  SmallVector<uint32_t, 32> SlotsOfRules;
};
} // namespace

Search::Search(const FormInfo &Form, const Machine &Where)
    : Form(Form), Where(Where) {
  for (const RuleInfo &Rule : Form.Rules) {
    uint32_t &Slots = SlotsOfRules.emplace_back(0);
    for (ExprId E : {Rule.When, Rule.Condition})
      visitLeaves(Tables, E, [&](const ExprNode &Leaf) {
        if (Leaf.Op == ExprNode::Slot)
          Slots |= 1U << Leaf.A;
      });
  }
}

Search::Conflict Search::check(const Binding &B, uint32_t Slots) const {
  for (size_t I = 0, E = SlotsOfRules.size(); I != E; ++I)
    if ((!Slots || SlotsOfRules[I] & Slots) && Where.refuses(Form.Rules[I], B))
      return SlotsOfRules[I];
  return std::nullopt;
}

Search::Conflict Search::fill(const Binding &Start, const Binding &B) const {
  if (!B.UnknownSlots)
    return std::nullopt;
  unsigned Slot = countr_zero(B.UnknownSlots);
  const SlotInfo &Info = Form.Slots[Slot];
  uint32_t Bit = 1U << Slot, ToBlame = 0;
  for (size_t I = !Info.IsOptional; I <= Info.Choices.size(); ++I) {
    ModifierId Id = I ? Info.Choices[I - 1] : 0;
    if (!Where.meets(Tables.Modifiers[Id].Needs) || !canFollow(Start, Slot, Id))
      continue;
    Binding Next = withSlot(B, Slot, Id);
    Conflict Found = check(Next, Bit);
    if (!Found)
      Found = fill(Start, Next);
    // Another choice here cannot mend a conflict that this slot has no part in.
    if (!Found || !(*Found & Bit))
      return Found;
    ToBlame |= *Found;
  }
  return ToBlame & ~Bit;
}

bool Search::canComplete(const Binding &Start) const {
  if (!Where.meets(Form.Needs) ||
      !all_of(ArrayRef(Start.Slots, Form.Slots.size()), [&](ModifierId Id) {
        return Where.meets(Tables.Modifiers[Id].Needs);
      }))
    return false;
  return any_of(Form.Variants, [&](uint32_t Variant) {
    Binding B = Start;
    B.Present = Variant;
    return !check(B, 0) && !fill(Start, B);
  });
}

static Binding makeOpen(const FormInfo &Form) {
  Binding B;
  B.Form = &Form;
  B.UnknownSlots = maskTrailingOnes<uint32_t>(Form.Slots.size());
  return B;
}

/// Visits each way of giving \p Words slots in \p B.
static void place(const Binding &B, ArrayRef<Spelling::Word> Words,
                  function_ref<void(const Binding &)> Visit) {
  if (Words.empty())
    return Visit(B);
  ModifierId Id = Words.front().Id;
  for (auto [I, Slot] : enumerate(B.Form->Slots))
    if (isOpen(B, I) && is_contained(Slot.Choices, Id) && canFollow(B, I, Id))
      place(withSlot(B, I, Id), Words.drop_front(), Visit);
}

static SmallVector<const FormInfo *, 8> getManualForms(const MnemonicInfo *M) {
  SmallVector<const FormInfo *, 8> Forms;
  if (M)
    for (unsigned Opcode : M->Forms)
      if (const FormInfo *Form = Tables.getManualForm(Tables.Forms[Opcode]))
        Forms.push_back(Form);
  return Forms;
}

std::vector<const FormInfo *> findMnemonics(StringRef Prefix,
                                            const Machine &Where) {
  std::vector<const FormInfo *> Found;
  for (const MnemonicInfo &M : Tables.Mnemonics) {
    if (!M.Name.starts_with_insensitive(Prefix))
      continue;
    SmallVector<const FormInfo *, 8> Forms = getManualForms(&M);
    auto *It = find_if(Forms, [&](const FormInfo *Form) {
      return Search(*Form, Where).canComplete(makeOpen(*Form));
    });
    if (It != Forms.end())
      Found.push_back(*It);
  }
  return Found;
}

/// Whether the last of \p Written should stand right before a modifier of
/// another class than \p Id.
static bool isMisplaced(ArrayRef<Spelling::Word> Written, ModifierId Id) {
  unsigned Wanted =
      Written.empty() ? 0 : Tables.Modifiers[Written.back().Id].Before;
  return Wanted && Tables.Modifiers[Id].Order != Wanted;
}

std::vector<NextWord> findNextWords(StringRef Opcode, const Machine &Where) {
  struct Found {
    StringRef Meaning;
    bool IsInOrder;
  };
  MapVector<StringRef, Found> Words;
  Spelling Written(Tables, Opcode);
  for (const FormInfo *Form : getManualForms(Written.Mnemonic)) {
    Search Statements(*Form, Where);
    place(makeOpen(*Form), Written.Modifiers, [&](const Binding &B) {
      if (!Statements.canComplete(B))
        return;
      uint32_t Filled = makeOpen(*Form).UnknownSlots & ~B.UnknownSlots;
      for (auto [I, Slot] : enumerate(Form->Slots)) {
        for (ModifierId Id : Slot.Choices) {
          StringRef Text = Tables.Modifiers[Id].Spelling;
          if (isOpen(B, I) && !Words.contains(Text) && canFollow(B, I, Id) &&
              !isMisplaced(Written.Modifiers, Id) &&
              Statements.canComplete(withSlot(B, I, Id)))
            Words[Text] = {Slot.Name, !(Filled >> I)};
        }
      }
    });
  }
  for (const FormInfo *Form : findMnemonics((Opcode + ".").str(), Where)) {
    StringRef Rest = Form->Mnemonic.drop_front(Opcode.size());
    Words.try_emplace(Rest.take_front(Rest.find('.', 1)),
                      Found{Form->Summary, true});
  }

  std::vector<NextWord> Result;
  for (bool IsInOrder : {true, false})
    for (const auto &[Text, Word] : Words)
      if (Word.IsInOrder == IsInOrder)
        Result.push_back({Text, Word.Meaning});
  return Result;
}

std::vector<Binding> bindWhole(StringRef Opcode, const Machine &Where) {
  Spelling Written(Tables, Opcode);
  SmallVector<ModifierId, 8> Ids;
  for (Spelling::Word W : Written.Modifiers)
    Ids.push_back(W.Id);
  std::vector<Binding> Here, Anywhere;
  for (const FormInfo *Form : getManualForms(Written.Mnemonic)) {
    Binding B;
    if (!B.bind(Tables, *Form, Ids))
      continue;
    if (Search(*Form, Where).canComplete(B))
      Here.push_back(B);
    else if (Search(*Form, Machine()).canComplete(B))
      Anywhere.push_back(B);
  }
  return Here.empty() ? Anywhere : Here;
}

std::vector<const FormInfo *> findNearForms(StringRef Opcode) {
  Spelling Written(Tables, Opcode);
  std::vector<const FormInfo *> Found;
  for (ArrayRef<Spelling::Word> Words = Written.Modifiers;;
       Words = Words.drop_back()) {
    for (const FormInfo *Form : getManualForms(Written.Mnemonic))
      place(makeOpen(*Form), Words, [&](const Binding &) {
        if (!is_contained(Found, Form))
          Found.push_back(Form);
      });
    if (!Found.empty() || Words.empty())
      return Found;
  }
}

std::optional<unsigned> findOperand(const FormInfo &Form, uint32_t Present,
                                    const OperandPlace &Place) {
  SmallVector<WrittenOperand, 8> Written = getWrittenOperands(Form, Present);
  auto IsList = [](const OperandInfo &Op) {
    return OperandClass(Op.Class) == OperandClass::CallListClass;
  };
  bool HasLists = any_of(Form.Operands, IsList);
  unsigned Position = 0, Member = 0;
  for (auto [I, Op] : enumerate(Written)) {
    if (continuesGroup(Op.Join)) {
      ++Member;
    } else if (I) {
      ++Position;
      Member = 0;
    }
    // The parentheses tell which of the optional lists are written.
    bool HasParenthesis = is_contained(Place.Parenthesized, Position);
    if (HasLists && IsList(Form.Operands[Op.Index]) != HasParenthesis &&
        (HasParenthesis || Position < Place.Position))
      return std::nullopt;
    if (Position == Place.Position && Member == Place.Member)
      return I;
  }
  return std::nullopt;
}

} // namespace ptx::editor
