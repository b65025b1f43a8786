//===- FindMends.cpp - The search for mends -------------------------------===//
//
// Mends of modifiers are found form by form: all words but at most one are put
// in their slots, and then at most one empty slot is filled. Mends of the name
// are few, and are tried as text.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

using namespace llvm;
using namespace ptx;

static bool breaksSomeRule(const Miss &M, const Binding &B) {
  return any_of(B.Form->Rules,
                [&](const RuleInfo &Rule) { return M.breaks(B, Rule); });
}

Outcome ptx::tryVariant(const Miss &M, Binding B, ArrayRef<OperandSpec> Specs,
                        const ParsedStatement &Statement) {
  if (Specs.size() != Statement.getNumOperands())
    return Outcome::NeedsOperands;
  for (auto [I, Spec] : enumerate(Specs))
    if (Spec.Join != Statement.getOperand(I).Join ||
        !Statement.validateOperand(I, Spec).fits())
      return Outcome::NeedsOperands;
  B.Statement = &Statement;
  if (breaksSomeRule(M, B))
    return Outcome::NeedsOperands;
  return M.suitsTarget(B) ? Outcome::Passes : Outcome::NeedsTarget;
}

/// How the statement fares with the slots of \p B, in the best of its variants.
static Outcome tryBinding(const Miss &M, const Binding &B) {
  if (breaksSomeRule(M, B))
    return Outcome::Fails;
  if (!M.Statement)
    return M.suitsTarget(B) ? Outcome::Passes : Outcome::NeedsTarget;

  Outcome Best = Outcome::NeedsOperands;
  Binding Variant = B;
  for (uint32_t Present : B.Form->Variants) {
    if (unsigned(popcount(Present)) != M.Statement->getNumOperands())
      continue;
    Variant.Present = Present;
    Best =
        std::min(Best, tryVariant(M, Variant, getOperandSpecs(M.ISA, Variant),
                                  *M.Statement));
  }
  return Best == Outcome::NeedsOperands && !M.suitsTarget(B)
             ? Outcome::NeedsBoth
             : Best;
}

Outcome ptx::tryMend(const Miss &M, const Mend &Change) {
  SmallVector<std::string, 4> Texts;
  for (StringRef Piece : M.Pieces) {
    std::string &Text = Texts.emplace_back(Piece);
    auto Splice = [&](StringRef Word, bool Keeps, StringRef New) {
      if (!Word.empty() && Word.begin() >= Piece.begin() &&
          Word.end() <= Piece.end())
        Text.replace((Keeps ? Word.end() : Word.begin()) - Piece.begin(),
                     Keeps ? 0 : Word.size(), New.str());
    };
    // The later place comes first, so that the earlier one does not shift.
    bool AddsLater =
        !Change.adds() && Change.After.begin() > Change.Old.begin();
    if (AddsLater)
      Splice(Change.After, /*Keeps=*/true, Change.New);
    Splice(Change.Old, /*Keeps=*/false, Change.replaces() ? Change.New : "");
    if (!AddsLater)
      Splice(Change.After, /*Keeps=*/true, Change.New);
  }

  Spelling Words(M.ISA, SmallVector<StringRef, 4>(Texts.begin(), Texts.end()));
  if (!Words.Mnemonic || Words.IsTooLong)
    return Outcome::Fails;
  SmallVector<ModifierId, 8> Ids;
  for (const Spelling::Word &W : Words.Modifiers)
    Ids.push_back(W.Id);
  Outcome Best = Outcome::Fails;
  Binding B;
  B.Env = &M.Env;
  for (unsigned Opcode : Words.Mnemonic->Forms)
    if (B.bind(M.ISA, M.ISA.Forms[Opcode], Ids))
      Best = std::min(Best, tryBinding(M, B));
  return Best;
}

namespace {
class MendFinder {
public:
  MendFinder(const Miss &M, Outcome Worst) : M(M), Worst(Worst) {}

  void searchModifiers();
  void searchName();

  Mends Found;

private:
  void searchDots(StringRef Word);
  void add(Mend Change);
  void addAsText(Mend Change);
  void place(unsigned Word);
  void finish();
  void fill(unsigned Slot);
  bool isAkin(ModifierId Id, const SlotInfo &Slot);
  std::optional<unsigned> findPlace(ModifierId Id, unsigned Slot) const;
  unsigned getOrder(ModifierId Id) const { return M.ISA.Modifiers[Id].Order; }

  const Miss &M;
  Outcome Worst;
  /// The index in Found of each change.
  std::map<std::tuple<const char *, const char *, std::string>, size_t> Known;
  /// The slots that take a modifier, and whether each is of this instruction.
  std::map<ModifierId, std::vector<std::pair<const SlotInfo *, bool>>>
      SlotsWith;

  // The form at hand.
  Binding B;
  /// By word, its slot.
  SmallVector<unsigned, 8> SlotOf;
  /// The word that was left out.
  unsigned Dropped = Mend::None;
};
} // namespace

void MendFinder::add(Mend Change) {
  if (Change.Result > Worst)
    return;
  auto [It, IsNew] = Known.try_emplace(
      {Change.Old.begin(), Change.After.end(), Change.New}, Found.size());
  if (IsNew)
    return Found.push_back(std::move(Change));
  Mend &Same = Found[It->second];
  if (std::tie(Change.Result, Change.Rank) < std::tie(Same.Result, Same.Rank))
    Same = std::move(Change);
}

void MendFinder::addAsText(Mend Change) {
  Change.Result = tryMend(M, Change);
  add(std::move(Change));
}

void MendFinder::searchModifiers() {
  B.Env = &M.Env;
  SlotOf.resize(M.Ids.size());
  for (unsigned Opcode : M.Words.Mnemonic->Forms) {
    B.Form = &M.ISA.Forms[Opcode];
    if (count_if(M.Ids,
                 [&](ModifierId Id) { return !hasModifier(*B.Form, Id); }) <= 1)
      place(0);
  }
  if (const ModifierId *Unknown = find(M.Ids, 0); Unknown != M.Ids.end())
    searchDots(M.Words.Modifiers[Unknown - M.Ids.begin()].Text);
}

void MendFinder::place(unsigned Word) {
  if (Word == M.Ids.size())
    return finish();
  ArrayRef<SlotInfo> Slots = B.Form->Slots;
  ModifierId Id = M.Ids[Word];
  unsigned First = 0;
  for (unsigned I = 0; getOrder(Id) && I != Slots.size(); ++I)
    if (getOrder(B.Slots[I]) == getOrder(Id))
      First = I + 1;
  for (unsigned I = First; I != Slots.size(); ++I) {
    if (B.Slots[I] || !is_contained(Slots[I].Choices, Id))
      continue;
    B.Slots[I] = Id;
    SlotOf[Word] = I;
    place(Word + 1);
    B.Slots[I] = 0;
  }
  if (Dropped == Mend::None) {
    Dropped = Word;
    place(Word + 1);
    Dropped = Mend::None;
  }
}

void MendFinder::finish() {
  SmallVector<unsigned, 8> Required, Optional;
  for (auto [I, Slot] : enumerate(B.Form->Slots))
    if (!B.Slots[I])
      (Slot.IsOptional ? Optional : Required).push_back(I);
  if (Required.empty() && Dropped != Mend::None) {
    Mend Change{M.Words.Modifiers[Dropped].Text};
    Change.Result = tryBinding(M, B);
    Change.Form = B.Form;
    add(std::move(Change));
  }
  if (Required.size() <= 1 && M.ISA.getManualForm(*B.Form))
    for (unsigned Slot : Required.empty() ? Optional : Required)
      fill(Slot);
}

/// Whether \p Id says the same sort of thing as the choices of \p Slot: some
/// instruction has them as rivals, or this one has them in slots of one name.
bool MendFinder::isAkin(ModifierId Id, const SlotInfo &Slot) {
  if (getOrder(Id))
    return getOrder(Id) == getOrder(Slot.Choices.front());
  auto [It, IsNew] = SlotsWith.try_emplace(Id);
  if (IsNew)
    for (const FormInfo &Form : M.ISA.Forms)
      for (const SlotInfo &Other : Form.Slots)
        if (is_contained(Other.Choices, Id))
          It->second.push_back({&Other, Form.Mnemonic == M.Words.Name});
  return any_of(It->second, [&](const std::pair<const SlotInfo *, bool> &Use) {
    auto [Other, IsOfThisName] = Use;
    return (IsOfThisName && !Slot.Name.empty() && Other->Name == Slot.Name) ||
           std::find_first_of(Slot.Choices.begin(), Slot.Choices.end(),
                              Other->Choices.begin(),
                              Other->Choices.end()) != Slot.Choices.end();
  });
}

/// How many words are to stand before \p Id, if it is to fill \p Slot. Nothing
/// if it can take the place of the dropped word.
std::optional<unsigned> MendFinder::findPlace(ModifierId Id,
                                              unsigned Slot) const {
  unsigned Earliest = 0, Latest = M.Ids.size(), AsInSyntax = 0;
  for (unsigned Word = 0; Word != M.Ids.size(); ++Word) {
    if (Word == Dropped)
      continue;
    if (SlotOf[Word] < Slot)
      AsInSyntax = Word + 1;
    if (!getOrder(Id) || getOrder(M.Ids[Word]) != getOrder(Id))
      continue;
    if (SlotOf[Word] < Slot)
      Earliest = Word + 1;
    else
      Latest = std::min(Latest, Word);
  }
  if (Dropped >= Earliest && Dropped < Latest)
    return std::nullopt;
  return std::clamp(AsInSyntax, Earliest, Latest);
}

void MendFinder::fill(unsigned Slot) {
  const SlotInfo &Info = B.Form->Slots[Slot];
  Mend Change;
  Change.Form = B.Form;
  Change.Slot = Slot;
  ModifierId Old = 0;
  if (Dropped != Mend::None) {
    Old = M.Ids[Dropped];
    Change.Old = M.Words.Modifiers[Dropped].Text;
    if (Old && !isAkin(Old, Info)) {
      // To swap one of the instruction's options for another is two changes.
      if (Info.IsOptional && !M.isForeign(Old))
        return;
      Change.Rank = Mend::Unrelated;
    }
  }
  for (ModifierId Id : Info.getManualChoices()) {
    std::optional<unsigned> Place = findPlace(Id, Slot);
    if (Dropped != Mend::None && (Id == Old) != Place.has_value())
      continue;
    B.Slots[Slot] = Id;
    Change.Result = tryBinding(M, B);
    B.Slots[Slot] = 0;
    Change.New = M.ISA.Modifiers[Id].Spelling;
    Change.After = !Place   ? StringRef()
                   : *Place ? M.Words.Modifiers[*Place - 1].Text
                            : M.Words.Name;
    add(Change);
  }
}

void MendFinder::searchName() {
  StringRef Text = M.Pieces.front(), Start = getWordAt(Text, 0);
  for (StringRef Other : getNextWords(M.ISA, ""))
    if (getSpellingCost(Start, Other)) {
      Mend Change{Start, Other.str(), {}, Mend::OtherInstruction};
      Change.Result = tryMend(M, Change);
      // A known name is taken for another only if the operands bear that out.
      if (!M.Words.Mnemonic ||
          (M.Statement && Change.Result <= Outcome::NeedsTarget))
        add(std::move(Change));
    }
  if (!M.Words.Mnemonic)
    searchDots(Start);

  for (;;) {
    SmallVector<StringRef, 16> Next = getNextWords(M.ISA, Start);
    if (Next.empty())
      return;
    StringRef Word = getWordAt(Text, Start.size());
    for (StringRef Other : Next) {
      if (Other == Word)
        continue;
      addAsText({{}, Other.str(), Start});
      if (!Word.empty())
        addAsText({Word, Other.str(), {}, Mend::Unrelated});
      for (const Spelling::Word &W : M.Words.Modifiers)
        if (W.Text == Other && W.Text.begin() >= Start.end())
          addAsText({W.Text, Other.str(), Start});
    }
    if (Word.empty())
      return;
    addAsText({Word, "", {}, Mend::Unrelated});
    if (!is_contained(Next, Word) && !M.ISA.findModifier(Word))
      searchDots(Word);
    Start = Text.take_front(Start.size() + Word.size());
  }
}

/// Tries \p Word as two that have lost the dot between them.
void MendFinder::searchDots(StringRef Word) {
  constexpr size_t MaxLength = 80;
  for (size_t I = 2; I < Word.size() && Word.size() <= MaxLength; ++I)
    addAsText({Word, (Word.take_front(I) + "." + Word.drop_front(I)).str()});
}

Mends ptx::findMends(const Miss &M, Outcome Worst) {
  if (M.IsHurried || M.Words.IsTooLong)
    return {};
  MendFinder Finder(M, Worst);
  if (M.Words.Mnemonic)
    Finder.searchModifiers();
  Finder.searchName();
  return std::move(Finder.Found);
}
