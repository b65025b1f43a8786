//===- OpcodeMiss.cpp - Why an opcode fits no form ------------------------===//
//
// Explains a modifier that is unknown, repeated, missing or in conflict. Each
// form is fitted to the modifiers as well as it can be. Where one change mends
// the opcode, the best mends say which word is to blame and what would be
// right. Otherwise the nearest forms do.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <functional>

using namespace llvm;
using namespace ptx;

using ModifierSet = SmallSetVector<ModifierId, 16>;

namespace {
/// The nearest that the modifiers come to filling one form's slots.
struct Fit {
  static constexpr unsigned None = Mend::None;
  Binding Bound;
  unsigned Cost = 0;
  /// The first modifier that has no place, and the slot that it stands for.
  unsigned Word = None, Slot = None;
};

/// What to blame, and what to offer.
struct Fault {
  /// Indexes Miss::Ids; None if a modifier is missing.
  unsigned Word = Fit::None;
  /// The nearest form, and the slot that is empty or that Word stands for.
  const FormInfo *Form = nullptr;
  unsigned Slot = Fit::None;
  /// What could be added, or could take the place of Word.
  SmallVector<StringRef, 16> Choices;
  /// The best mends of Word. None if no one change helps.
  Mends Ways;

  bool canRemove() const { return any_of(Ways, std::mem_fn(&Mend::removes)); }
};

class Fitter {
public:
  Fitter(const Miss &M, const FormInfo &Form) : M(M), Slots(Form.Slots) {
    Best.Cost = Fit::None;
    Fit Start;
    Start.Bound.Form = &Form;
    Start.Bound.Env = &M.Env;
    place(Start, 0);
  }

  Fit Best;

private:
  unsigned getOrder(const SlotInfo &Slot) const {
    return M.ISA.Modifiers[Slot.Choices.front()].Order;
  }
  /// Types are more often right than other modifiers.
  static unsigned getCost(unsigned Order) { return Order ? 5 : 2; }
  void place(Fit F, unsigned Word);
  void finish(Fit F);

  const Miss &M;
  ArrayRef<SlotInfo> Slots;
  /// Bounds the search on absurd opcodes, once it has some result.
  int Budget = 500;
};
} // namespace

void Fitter::finish(Fit F) {
  bool MayPair = F.Slot == Fit::None;
  for (auto [I, Slot] : enumerate(Slots)) {
    if (F.Bound.Slots[I] || Slot.IsOptional || F.Bound.UnknownSlots >> I & 1)
      continue;
    F.Cost += getCost(getOrder(Slot));
    F.Bound.UnknownSlots |= 1U << I;
    if (!std::exchange(MayPair, false))
      continue;
    // A word with no place may be a wrong choice for a slot that stayed empty.
    if (F.Word == Fit::None) {
      F.Slot = I;
    } else if (!M.Ids[F.Word] ||
               (!getOrder(Slot) && !M.ISA.Modifiers[M.Ids[F.Word]].Order)) {
      F.Slot = I;
      --F.Cost;
    }
  }
  if (F.Cost < Best.Cost)
    Best = F;
}

void Fitter::place(Fit F, unsigned Word) {
  if (F.Cost >= Best.Cost || (--Budget < 0 && Best.Cost != Fit::None))
    return;
  if (Word == M.Ids.size())
    return finish(F);

  ModifierId Id = M.Ids[Word];
  unsigned Order = M.ISA.Modifiers[Id].Order;
  auto IsTaken = [&](unsigned I) {
    return F.Bound.Slots[I] || F.Bound.UnknownSlots >> I & 1;
  };
  unsigned First = 0;
  for (unsigned I = 0; Order && I != Slots.size(); ++I)
    if (IsTaken(I) && getOrder(Slots[I]) == Order)
      First = I + 1;

  bool HasPlace = false;
  for (unsigned I = First; I != Slots.size(); ++I) {
    if (IsTaken(I) || !is_contained(Slots[I].Choices, Id))
      continue;
    HasPlace = true;
    Fit Placed = F;
    Placed.Bound.Slots[I] = Id;
    place(Placed, Word + 1);
  }
  if (HasPlace && !Order)
    return;

  bool IsFirstFault = F.Word == Fit::None;
  F.Cost += getCost(Order);
  if (IsFirstFault)
    F.Word = Word;
  for (unsigned I = First; Order && I != Slots.size(); ++I) {
    if (getOrder(Slots[I]) != Order)
      continue;
    Fit Replaced = F;
    Replaced.Bound.UnknownSlots |= 1U << I;
    if (IsFirstFault)
      Replaced.Slot = I;
    place(Replaced, Word + 1);
    break;
  }
  place(F, Word + 1);
}

/// What the nearest forms would take in their faulty slot, for choice those
/// that break no rule. An accident is offered only if there is nothing else.
static ModifierSet getChoices(const Miss &M, ArrayRef<Fit> Nearest) {
  ModifierSet Accidental, All, Allowed;
  for (Fit F : Nearest) {
    if (F.Slot == Fit::None)
      continue;
    F.Bound.UnknownSlots &= ~(1U << F.Slot);
    const SlotInfo &Slot = F.Bound.Form->Slots[F.Slot];
    Accidental.insert_range(Slot.Choices.take_back(Slot.NumAccidental));
    for (ModifierId Id : Slot.getManualChoices()) {
      F.Bound.Slots[F.Slot] = Id;
      All.insert(Id);
      if (none_of(F.Bound.Form->Rules, [&](const RuleInfo &Rule) {
            return Rule.isError() && F.Bound.breaks(M.ISA, Rule) == true;
          }))
        Allowed.insert(Id);
    }
  }
  if (All.empty())
    return Accidental;
  return Allowed.empty() ? All : Allowed;
}

/// "type", or "second type" where the form has several; "" if not ordered.
static std::string nameSlot(const Miss &M, const FormInfo &Form,
                            unsigned Slot) {
  auto OrderOf = [&](const SlotInfo &S) {
    return M.ISA.Modifiers[S.Choices.front()].Order;
  };
  unsigned Order = OrderOf(Form.Slots[Slot]);
  auto IsAlike = [&](const SlotInfo &S) { return OrderOf(S) == Order; };
  std::string Noun = M.ISA.OrderNouns[Order].str();
  if (!Order || count_if(Form.Slots, IsAlike) == 1)
    return Noun;
  return getOrdinal(count_if(Form.Slots.take_front(Slot), IsAlike)).str() +
         " " + Noun;
}

static Fault getFault(const Miss &M, ArrayRef<Fit> Nearest) {
  const Fit &F = Nearest.front();
  return {F.Word,
          F.Bound.Form,
          F.Slot,
          getSpellings(M.ISA, getChoices(M, Nearest).getArrayRef()),
          {}};
}

/// Has \p F blame a word that the mends \p Best change, or none if they add
/// one. They are all of modifiers.
static void followMends(const Miss &M, ArrayRef<Mend> Best, Fault &F) {
  auto GetWays = [&](unsigned Word) {
    return select(Best, [&](const Mend &C) {
      return Word == Fit::None ? C.adds()
                               : C.changes(M.Words.Modifiers[Word].Text);
    });
  };
  // A word is more often forgotten than wrong, and a conflict shows at its
  // later word.
  SmallVector<unsigned, 16> Suspects = {Fit::None, F.Word};
  append_range(Suspects, reverse(seq<unsigned>(M.Ids.size())));
  unsigned Word =
      *find_if(Suspects, [&](unsigned W) { return !GetWays(W).empty(); });
  if (Word != F.Word)
    F.Form = nullptr;
  F.Word = Word;
  F.Ways = GetWays(Word);

  Mends Fillings =
      select(F.Ways, [](const Mend &C) { return C.adds() || C.replaces(); });
  if (!Fillings.empty() && F.Word == Fit::None) {
    // The message can name only one slot.
    auto Name = [&](const Mend &C) { return nameSlot(M, *C.Form, C.Slot); };
    std::string Noun = Name(Fillings.front());
    if (F.Form && any_of(Fillings, [&](const Mend &C) {
          return Name(C) == nameSlot(M, *F.Form, F.Slot);
        }))
      Noun = nameSlot(M, *F.Form, F.Slot);
    erase_if(Fillings, [&](const Mend &C) { return Name(C) != Noun; });
  }
  F.Choices.clear();
  for (StringRef Word : getNewWords(Fillings))
    F.Choices.push_back(M.ISA.Modifiers[M.ISA.findModifier(Word)].Spelling);
  const Mend &Lead = Fillings.empty() ? F.Ways.front() : Fillings.front();
  F.Form = Lead.Form;
  F.Slot =
      Fillings.empty() || Lead.Rank != Mend::Likely ? Fit::None : Lead.Slot;
}

static Diagnostic explainMissing(const Miss &M, const Fault &F) {
  std::string Noun = nameSlot(M, *F.Form, F.Slot);
  std::string What =
      F.Choices.size() == 1 ? "the modifier " : "one of the modifiers ";
  if (!Noun.empty())
    What = (StringRef("aeiou").contains(Noun[0]) ? "an " : "a ") + Noun + ": ";
  Diagnostic D =
      makeError(diag::MissingModifier, M.Text,
                quote(M.Text) + " needs " + What + listQuoted(F.Choices));
  addFixIt(M, F.Ways, D);
  return D;
}

/// Says that no form of this name has \p W.
static Diagnostic makeForeign(const Miss &M, const Spelling::Word &W) {
  if (!W.Id)
    return makeError(diag::UnknownModifier, W.Text,
                     "unknown modifier " + quote(W.Text) + " for " +
                         quote(M.Words.Name));
  StringRef Noun = M.ISA.OrderNouns[M.ISA.Modifiers[W.Id].Order];
  return makeError(diag::ModifierNotAllowed, W.Text,
                   quote(M.Words.Name) + " does not take the " +
                       (Noun.empty() ? "modifier" : Noun.str()) + " " +
                       quote(W.Text));
}

/// For a word that no form of this name has, in a statement that no mend helps.
static Diagnostic explainForeign(const Miss &M, unsigned Word,
                                 SmallVector<Fit, 4> Nearest) {
  ModifierSet Others;
  for (Fit &F : Nearest) {
    if (F.Word != Word)
      F.Slot = Fit::None;
    for (auto [I, Slot] : enumerate(F.Bound.Form->Slots))
      if (!F.Bound.Slots[I])
        Others.insert_range(Slot.getManualChoices());
  }
  const Spelling::Word &W = M.Words.Modifiers[Word];
  Diagnostic D = makeForeign(M, W);
  SmallVector<StringRef, 16> Words = getSpellings(M.ISA, Others.getArrayRef());
  append_range(Words, getNextWords(M.ISA, M.Words.Name));
  if (!W.Id && guessSpelling(M, W.Text, Words, D))
    return D;
  if (ModifierSet Choices = getChoices(M, Nearest); !Choices.empty())
    D.Message += "; expected " + listModifiers(M.ISA, Choices.getArrayRef());
  return D;
}

/// The same where there are mends.
static Diagnostic explainForeign(const Miss &M, unsigned Word,
                                 ArrayRef<Mend> All) {
  const Spelling::Word &W = M.Words.Modifiers[Word];
  Diagnostic D = makeForeign(M, W);
  Mends Best = selectLikeliest(All);
  Mends Ways = select(Best, [&](const Mend &C) { return C.changes(W.Text); });
  bool CanRemove = any_of(Ways, std::mem_fn(&Mend::removes));
  SmallVector<StringRef, 16> Choices = getNewWords(Ways);
  if (CanRemove && M.Words.Name.ends_with(W.Text)) {
    D = makeError(diag::RepeatedModifier, W.Text,
                  quote(W.Text) + " is repeated");
    addFixIt(M, select(Ways, std::mem_fn(&Mend::removes)), D);
    return D;
  }
  // A slip can also make another instruction's modifier.
  bool MayBeMisspelt =
      !W.Id || (CanRemove && Choices.empty() && !M.ISA.Modifiers[W.Id].Order);
  if (MayBeMisspelt && suggestSpelling(M, All, W.Text, D))
    return D;
  if (Ways.empty()) {
    // Under another name, the word is right.
    D.Message += "; " + describeMends(M, Best);
    addFixIt(M, Best, D);
    return D;
  }
  // Nearly any option could stand in place of a needless word.
  bool IsNeedless = !W.Id && CanRemove;
  auto IsUnlike = [&](StringRef New) { return !getSpellingCost(W.Text, New); };
  if (IsNeedless && !all_of(Choices, IsUnlike))
    erase_if(Choices, IsUnlike);
  if (!Choices.empty())
    D.Message += (IsNeedless ? "; remove it, or write " : "; expected ") +
                 listQuoted(Choices);
  addFixIt(M, Ways, D);
  return D;
}

/// The manual's choices for \p Slot, and the two that were written for it.
static SmallVector<ModifierId> getRivals(const SlotInfo &Slot, ModifierId First,
                                         ModifierId Second) {
  return filter_to_vector(Slot.Choices, [&](ModifierId Id) {
    return Id == First || Id == Second ||
           is_contained(Slot.getManualChoices(), Id);
  });
}

/// Says what \p W is at odds with, if it has a rival for its slot or there are
/// too many of its sort.
static std::optional<Diagnostic> explainRivalry(const Miss &M, const Fault &F,
                                                const Spelling::Word &W) {
  unsigned Order = M.ISA.Modifiers[W.Id].Order;
  auto HasOrder = [&](ModifierId Id) {
    return M.ISA.Modifiers[Id].Order == Order;
  };
  unsigned Room = count_if(F.Form->Slots, [&](const SlotInfo &Slot) {
    return any_of(Slot.Choices, HasOrder);
  });
  std::string Name = quote(M.Words.Name);
  bool IsRepeated = count(M.Ids, W.Id) > 1;
  if (Order && Room > IsRepeated && count_if(M.Ids, HasOrder) > Room)
    return makeError(diag::ConflictingModifiers, W.Text,
                     quote(W.Text) + " is one " +
                         M.ISA.OrderNouns[Order].str() + " too many: here " +
                         Name + " takes " + utostr(Room));
  if (IsRepeated)
    return makeError(diag::RepeatedModifier, W.Text,
                     "the modifier " + quote(W.Text) + " is repeated");
  if (Order && Room > 1)
    return std::nullopt;

  SmallVector<const FormInfo *, 16> Forms = {F.Form};
  for (unsigned Opcode : M.Words.Mnemonic->Forms)
    Forms.push_back(&M.ISA.Forms[Opcode]);
  for (const FormInfo *Form : Forms) {
    for (const SlotInfo &Slot : Form->Slots) {
      const ModifierId *Rival = find_if(M.Ids, [&](ModifierId Id) {
        return Id != W.Id && is_contained(Slot.Choices, Id);
      });
      if (Rival != M.Ids.end() && is_contained(Slot.Choices, W.Id))
        return makeError(
            diag::ConflictingModifiers, W.Text,
            quote(W.Text) + " conflicts with " + listModifiers(M.ISA, *Rival) +
                ": " + Name + " takes only one of " +
                listModifiers(M.ISA, getRivals(Slot, *Rival, W.Id)));
    }
  }
  return std::nullopt;
}

/// Blames the words that the form nearest to taking \p W lacks.
static Diagnostic explainCombination(const Miss &M, const Fault &F,
                                     const Spelling::Word &W) {
  std::optional<ModifierSet> Fewest;
  for (unsigned Opcode : M.Words.Mnemonic->Forms) {
    const FormInfo &Form = M.ISA.Forms[Opcode];
    if (!hasModifier(Form, W.Id))
      continue;
    ModifierSet Lacking;
    for (ModifierId Id : M.Ids)
      if (!hasModifier(Form, Id))
        Lacking.insert(Id);
    if (Lacking.empty()) {
      Fit Other = Fitter(M, Form).Best;
      if (Other.Word == Fit::None && F.Ways.empty())
        return explainMissing(M, getFault(M, Other));
      // One more modifier would make room for W, but would not pass.
      // Or a type is in the wrong place, and would not do for blame alone.
      if (Other.Word == Fit::None || M.ISA.Modifiers[M.Ids[Other.Word]].Order)
        return makeError(diag::ConflictingModifiers, W.Text,
                         quote(M.Words.Name) + " cannot take " + quote(W.Text) +
                             " here");
      Lacking.insert(M.Ids[Other.Word]);
      Lacking.remove(W.Id);
    }
    if (!Lacking.empty() && (!Fewest || Lacking.size() < Fewest->size()))
      Fewest = Lacking;
  }
  return makeError(diag::ConflictingModifiers, W.Text,
                   quote(W.Text) + " cannot be combined with " +
                       (Fewest ? listModifiers(M.ISA, Fewest->getArrayRef())
                               : "the other modifiers") +
                       " in " + quote(M.Words.Name));
}

/// For a word that some form of this name has, but not along with the others.
static Diagnostic explainConflict(const Miss &M, const Fault &F) {
  const Spelling::Word &W = M.Words.Modifiers[F.Word];
  if (!F.Ways.empty() && all_of(F.Ways, std::mem_fn(&Mend::moves)))
    return makeError(diag::ConflictingModifiers, W.Text,
                     quote(W.Text) + " is out of order in " + quote(M.Text) +
                         "; " + describeMends(M, F.Ways));
  std::optional<Diagnostic> Rivalry = explainRivalry(M, F, W);
  if (M.ISA.Modifiers[W.Id].Order && F.Slot != Fit::None &&
      !(Rivalry && F.canRemove()))
    return makeError(diag::ConflictingModifiers, W.Text,
                     "the " + nameSlot(M, *F.Form, F.Slot) + " of " +
                         quote(M.Text) + " must be " + listQuoted(F.Choices) +
                         ", not " + quote(W.Text));

  Diagnostic D = Rivalry ? *Rivalry : explainCombination(M, F, W);
  if (!F.Choices.empty() && !D.is(diag::MissingModifier) &&
      !(Rivalry && (F.Ways.empty() || F.canRemove())))
    D.Message += "; expected " + listQuoted(F.Choices);
  return D;
}

/// The forms that the modifiers come nearest to, with the same word to blame.
/// Of equals, those that the version and target have are nearer.
static SmallVector<Fit, 4> fitForms(const Miss &M) {
  SmallVector<Fit, 4> Nearest;
  for (unsigned Opcode : M.Words.Mnemonic->Forms) {
    Fit F = Fitter(M, M.ISA.Forms[Opcode]).Best;
    F.Cost = 2 * F.Cost + !M.suitsTarget(F.Bound);
    if (!Nearest.empty() && F.Cost < Nearest.front().Cost)
      Nearest.clear();
    if (Nearest.empty() ||
        (F.Cost == Nearest.front().Cost && F.Word == Nearest.front().Word))
      Nearest.push_back(F);
  }
  return Nearest;
}

/// For a word with a dot in place of its '_' or '::'.
static std::optional<Diagnostic> explainSplitWord(const Miss &M) {
  constexpr size_t MaxLength = 256;
  if (M.IsHurried || M.Text.size() > MaxLength)
    return std::nullopt;
  for (StringRef Piece : M.Pieces) {
    for (StringRef First = getWordAt(Piece, 0), Second;
         !(Second = getWordAt(Piece, First.end() - Piece.begin())).empty();
         First = Second) {
      for (StringRef Joint : {"_", "::"}) {
        Mend Change{Second, (Joint + Second.drop_front()).str()};
        if (tryMend(M, Change) > Outcome::NeedsTarget)
          continue;
        StringRef Both(First.begin(), First.size() + Second.size());
        Diagnostic D =
            makeError(diag::UnknownModifier, Both,
                      quote(Both) + " is one word, which is written " +
                          quote(First.str() + Change.New));
        addFixIt(M, Change, D);
        return D;
      }
    }
  }
  return std::nullopt;
}

Diagnostic ptx::explainOpcode(const Miss &M) {
  if (std::optional<Diagnostic> D = explainSplitWord(M))
    return *D;
  if (!M.Words.Mnemonic)
    return explainUnknownName(M);
  if (M.Words.IsTooLong)
    return makeError(diag::TooManyModifiers, M.Text,
                     "an opcode can have at most " +
                         utostr(Spelling::MaxModifiers) + " modifiers");
  if (const ModifierId *Unknown = find(M.Ids, 0);
      M.IsHurried && Unknown != M.Ids.end())
    return makeForeign(M, M.Words.Modifiers[Unknown - M.Ids.begin()]);

  Mends All = findMends(M), Best = selectLikeliest(All);
  if (std::optional<Diagnostic> D = explainShortName(M, Best))
    return *D;
  unsigned Foreign =
      find_if(M.Ids, [&](ModifierId Id) { return M.isForeign(Id); }) -
      M.Ids.begin();
  if (Foreign != M.Ids.size())
    return All.empty() ? explainForeign(M, Foreign, fitForms(M))
                       : explainForeign(M, Foreign, All);

  Fault F = getFault(M, fitForms(M));
  Mends OfModifiers =
      selectLikeliest(select(All, [](const Mend &C) { return C.Form; }));
  if (!OfModifiers.empty())
    followMends(M, OfModifiers, F);
  Diagnostic D =
      F.Word == Fit::None ? explainMissing(M, F) : explainConflict(M, F);
  if (!Best.empty() && !Best.front().Form)
    D.Message += (M.Statement ? "; for these operands, " : "; or else ") +
                 describeMends(M, Best);
  // To remove a repeat is no guess, whatever else could stand in its place.
  if (D.is(diag::RepeatedModifier) && F.canRemove())
    Best = select(F.Ways, std::mem_fn(&Mend::removes));
  if (D.FixIts.empty())
    addFixIt(M, Best, D);
  return D;
}
