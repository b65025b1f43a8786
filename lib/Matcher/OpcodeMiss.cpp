//===- OpcodeMiss.cpp - Why an opcode fits no form ------------------------===//
//
// Explains an unknown name, and a modifier that is unknown, repeated, missing
// or in conflict. Each form is fitted to the modifiers as well as it can be,
// and the nearest forms supply the choices that would be right.
//
//===----------------------------------------------------------------------===//

#include "NearMiss.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

using ModifierSet = SmallSetVector<ModifierId, 16>;

Miss::Miss(const InstrSet &ISA, const Environment &Env, Matcher::Opcode Pieces,
           const ParsedStatement *Statement)
    : ISA(ISA), Env(Env), Words(ISA, Pieces), Text(getOpcodeText(Pieces)),
      Statement(Statement) {
  for (const Spelling::Word &W : Words.Modifiers)
    Ids.push_back(W.Id);
}

static std::string listQuoted(ArrayRef<StringRef> Words) {
  constexpr unsigned MaxListed = 24;
  std::vector<std::string> Quoted;
  for (StringRef Word : Words.take_front(MaxListed))
    Quoted.push_back(quote(Word));
  if (Words.size() > MaxListed)
    Quoted.push_back(utostr(Words.size() - MaxListed) + " more");
  return joinWords(Quoted);
}

static SmallVector<StringRef, 16> getSpellings(const InstrSet &ISA,
                                               ArrayRef<ModifierId> Ids) {
  SmallVector<StringRef, 16> Words;
  for (ModifierId Id : Ids)
    Words.push_back(ISA.Modifiers[Id].Spelling);
  return Words;
}

std::string ptx::listModifiers(const InstrSet &ISA, ArrayRef<ModifierId> Ids) {
  return listQuoted(getSpellings(ISA, Ids));
}

/// Returns whether there was a word to suggest in place of \p Word.
static bool addSuggestion(const Miss &M, Diagnostic &D, StringRef Word,
                          ArrayRef<StringRef> Candidates) {
  StringRef Better = M.IsHurried ? "" : suggest(Word, Candidates);
  if (Better.empty())
    return false;
  D.Message += "; did you mean " + quote(Better) + "?";
  D.FixIts.push_back({rangeOf(Word), Better.str()});
  return true;
}

//===----------------------------------------------------------------------===//
// Names
//===----------------------------------------------------------------------===//

/// The names that start with \p Prefix and a dot.
static ArrayRef<MnemonicInfo> getLongerNames(const InstrSet &ISA,
                                             StringRef Prefix) {
  std::string Start = Prefix.str() + ".";
  ArrayRef<MnemonicInfo> From(
      partition_point(ISA.Mnemonics,
                      [&](const MnemonicInfo &N) { return N.Name < Start; }),
      ISA.Mnemonics.end());
  return From.take_while(
      [&](const MnemonicInfo &N) { return N.Name.starts_with(Start); });
}

static bool isInManual(const InstrSet &ISA, const MnemonicInfo &Name) {
  return any_of(Name.Forms, [&](unsigned Opcode) {
    return ISA.getManualForm(ISA.Forms[Opcode]);
  });
}

/// The word of \p Text that starts at \p Offset.
static StringRef getWordAt(StringRef Text, size_t Offset) {
  return Text.slice(Offset, Text.find_first_of(". \t\r\n/", Offset + 1));
}

static Diagnostic explainUnknownName(const Miss &M) {
  // Follow the opcode for as long as it is the start of some name.
  StringRef Known = M.Text.take_front(0);
  ArrayRef<MnemonicInfo> Names = M.ISA.Mnemonics;
  StringRef Word;
  while (!(Word = getWordAt(M.Text, Known.size())).empty()) {
    StringRef Longer = M.Text.take_front(Known.size() + Word.size());
    if (getLongerNames(M.ISA, Longer).empty())
      break;
    Known = Longer;
    Names = getLongerNames(M.ISA, Known);
  }

  SmallVector<StringRef, 16> Next;
  if (!M.IsHurried || !Known.empty())
    for (const MnemonicInfo &N : Names)
      if (StringRef W = getWordAt(N.Name, Known.size());
          (Next.empty() || Next.back() != W) && isInManual(M.ISA, N))
        Next.push_back(W);
  if (Known.empty()) {
    Diagnostic D = makeError(diag::UnknownInstruction, Word,
                             "unknown instruction " + quote(Word));
    addSuggestion(M, D, Word, Next);
    return D;
  }
  bool HasWord = Word.starts_with(".");
  Diagnostic D = makeError(
      diag::IncompleteInstructionName, HasWord ? Word : Known,
      quote(Known) + " must be followed directly by " + listQuoted(Next));
  if (HasWord) {
    D.Message += ", not " + quote(Word);
    addSuggestion(M, D, Word, Next);
  }
  return D;
}

/// For an opcode that would be right under a longer name: mul.s32, mul.s32.lo.
static std::optional<Diagnostic> explainShortName(const Miss &M) {
  SmallVector<StringRef, 4> Endings;
  for (const MnemonicInfo &N : getLongerNames(M.ISA, M.Words.Name)) {
    StringRef Ending = N.Name.drop_front(M.Words.Name.size());
    const Spelling::Word *Misplaced = nullptr;
    SmallVector<ModifierId, 8> Ids;
    for (const Spelling::Word &W : M.Words.Modifiers) {
      if (!Misplaced && W.Text == Ending)
        Misplaced = &W;
      else
        Ids.push_back(W.Id);
    }
    if (Ending.count('.') > 1 || none_of(N.Forms, [&](unsigned Opcode) {
          return Binding().bind(M.ISA, M.ISA.Forms[Opcode], Ids);
        }))
      continue;
    if (Misplaced)
      return makeError(diag::IncompleteInstructionName, Misplaced->Text,
                       quote(Ending) + " is part of the name " + quote(N.Name) +
                           ", so it must follow " + quote(M.Words.Name) +
                           " with nothing between");
    Endings.push_back(Ending);
  }
  // With one such name, the user more likely meant the instruction as written.
  if (Endings.size() < 2)
    return std::nullopt;
  return makeError(diag::IncompleteInstructionName, M.Text,
                   quote(M.Text) + " needs " + listQuoted(Endings) +
                       " directly after " + quote(M.Words.Name));
}

//===----------------------------------------------------------------------===//
// Modifiers
//===----------------------------------------------------------------------===//

namespace {
/// The nearest that the modifiers come to filling one form's slots.
struct Fit {
  static constexpr unsigned None = ~0U;
  Binding Bound;
  unsigned Cost = 0;
  /// The first modifier that has no place, and the slot that it stands for.
  unsigned Word = None, Slot = None;
};

class Fitter {
public:
  Fitter(const Miss &M, const FormInfo &Form) : M(M), Slots(Form.Slots) {
    Best.Cost = Fit::None;
    Fit Start;
    Start.Bound.Form = &Form;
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

static bool hasModifier(const FormInfo &Form, ModifierId Id) {
  return any_of(Form.Slots, [&](const SlotInfo &Slot) {
    return is_contained(Slot.Choices, Id);
  });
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
static std::string nameSlot(const Miss &M, const Fit &F) {
  auto OrderOf = [&](const SlotInfo &Slot) {
    return M.ISA.Modifiers[Slot.Choices.front()].Order;
  };
  ArrayRef<SlotInfo> Slots = F.Bound.Form->Slots;
  unsigned Order = OrderOf(Slots[F.Slot]);
  auto IsAlike = [&](const SlotInfo &S) { return OrderOf(S) == Order; };
  std::string Noun = M.ISA.OrderNouns[Order].str();
  if (!Order || count_if(Slots, IsAlike) == 1)
    return Noun;
  static constexpr StringLiteral Ordinals[] = {
      "first ", "second ", "third ", "fourth ", "fifth ", "further "};
  size_t Index = count_if(Slots.take_front(F.Slot), IsAlike);
  return Ordinals[std::min(Index, std::size(Ordinals) - 1)].str() + Noun;
}

static Diagnostic explainMissing(const Miss &M, ArrayRef<Fit> Nearest) {
  ModifierSet Choices = getChoices(M, Nearest);
  std::string Noun = nameSlot(M, Nearest.front());
  Diagnostic D =
      makeError(diag::MissingModifier, M.Text,
                quote(M.Text) + " needs " +
                    (!Noun.empty()         ? "a " + Noun + ": "
                     : Choices.size() == 1 ? "the modifier "
                                           : "one of the modifiers ") +
                    listModifiers(M.ISA, Choices.getArrayRef()));
  if (Choices.size() == 1 && Noun.empty())
    D.FixIts.push_back({rangeOf(M.Text.take_back(0)),
                        M.ISA.Modifiers[Choices.front()].Spelling.str()});
  return D;
}

static Diagnostic makeUnknownModifier(const Miss &M, const Spelling::Word &W) {
  return makeError(diag::UnknownModifier, W.Text,
                   "unknown modifier " + quote(W.Text) + " for " +
                       quote(M.Words.Name));
}

/// For a word that no form of this name has.
static Diagnostic explainForeign(const Miss &M, const Spelling::Word &W,
                                 ArrayRef<Fit> Nearest) {
  ModifierSet Choices = getChoices(M, Nearest), Others;
  for (const Fit &F : Nearest)
    for (auto [I, Slot] : enumerate(F.Bound.Form->Slots))
      if (!F.Bound.Slots[I])
        Others.insert_range(Slot.getManualChoices());

  Diagnostic D = makeUnknownModifier(M, W);
  if (W.Id) {
    StringRef Noun = M.ISA.OrderNouns[M.ISA.Modifiers[W.Id].Order];
    D = makeError(diag::ModifierNotAllowed, W.Text,
                  quote(M.Words.Name) + " does not take the " +
                      (Noun.empty() ? "modifier" : Noun.str()) + " " +
                      quote(W.Text));
  } else {
    SmallVector<StringRef, 16> Words =
        getSpellings(M.ISA, Others.getArrayRef());
    for (const MnemonicInfo &N : getLongerNames(M.ISA, M.Words.Name))
      if (isInManual(M.ISA, N))
        Words.push_back(getWordAt(N.Name, M.Words.Name.size()));
    if (addSuggestion(M, D, W.Text, Words))
      return D;
  }
  if (!Choices.empty())
    D.Message += "; expected " + listModifiers(M.ISA, Choices.getArrayRef());
  else if (!Others.empty() && !M.ISA.Modifiers[W.Id].Order)
    D.Message +=
        "; it can also take " + listModifiers(M.ISA, Others.getArrayRef());
  else
    D.FixIts.push_back({rangeOf(W.Text), ""});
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

/// For a word that some form of this name has, but not along with the others.
static Diagnostic explainConflict(const Miss &M, ArrayRef<Fit> Nearest) {
  const Fit &F = Nearest.front();
  const Spelling::Word &W = M.Words.Modifiers[F.Word];
  unsigned Order = M.ISA.Modifiers[W.Id].Order;
  auto Conflict = [&](const std::string &Message) {
    return makeError(diag::ConflictingModifiers, W.Text, Message);
  };
  std::string Name = quote(M.Words.Name);

  if (Order && F.Slot != Fit::None)
    return Conflict("the " + nameSlot(M, F) + " of " + quote(M.Text) +
                    " must be " +
                    listModifiers(M.ISA, getChoices(M, Nearest).getArrayRef()) +
                    ", not " + quote(W.Text));

  auto HasOrder = [&](ModifierId Id) {
    return M.ISA.Modifiers[Id].Order == Order;
  };
  unsigned Room = count_if(F.Bound.Form->Slots, [&](const SlotInfo &Slot) {
    return any_of(Slot.Choices, HasOrder);
  });
  bool IsRepeated = count(M.Ids, W.Id) > 1;
  if (Order && Room > IsRepeated && count_if(M.Ids, HasOrder) > Room)
    return Conflict(quote(W.Text) + " is one " + M.ISA.OrderNouns[Order].str() +
                    " too many: here " + Name + " takes " + utostr(Room));

  if (IsRepeated) {
    Diagnostic D = makeError(diag::RepeatedModifier, W.Text,
                             "the modifier " + quote(W.Text) + " is repeated");
    D.FixIts.push_back({rangeOf(W.Text), ""});
    return D;
  }

  for (auto [Slot, Filling] : zip(F.Bound.Form->Slots, F.Bound.Slots))
    if (Filling && is_contained(Slot.Choices, W.Id))
      return Conflict(quote(W.Text) + " conflicts with " +
                      listModifiers(M.ISA, Filling) + ": " + Name +
                      " takes only one of " +
                      listModifiers(M.ISA, getRivals(Slot, Filling, W.Id)));

  // Blame the words that the form nearest to taking this one lacks.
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
      if (Other.Word == Fit::None)
        return explainMissing(M, Other);
      Lacking.insert(M.Ids[Other.Word]);
      Lacking.remove(W.Id);
    }
    if (!Lacking.empty() && (!Fewest || Lacking.size() < Fewest->size()))
      Fewest = Lacking;
  }
  Diagnostic D = Conflict(quote(W.Text) + " cannot be combined with " +
                          (Fewest ? listModifiers(M.ISA, Fewest->getArrayRef())
                                  : "the other modifiers") +
                          " in " + Name);
  if (ModifierSet Choices = getChoices(M, Nearest); !Choices.empty())
    D.Message += "; expected " + listModifiers(M.ISA, Choices.getArrayRef());
  return D;
}

Diagnostic ptx::explainOpcode(const Miss &M) {
  if (!M.Words.Mnemonic)
    return explainUnknownName(M);
  if (M.Words.IsTooLong)
    return makeError(diag::TooManyModifiers, M.Text,
                     "an opcode can have at most " +
                         utostr(Spelling::MaxModifiers) + " modifiers");
  if (const ModifierId *Unknown = find(M.Ids, 0);
      M.IsHurried && Unknown != M.Ids.end())
    return makeUnknownModifier(M, M.Words.Modifiers[Unknown - M.Ids.begin()]);
  if (std::optional<Diagnostic> D = explainShortName(M))
    return *D;

  ArrayRef<uint16_t> Opcodes = M.Words.Mnemonic->Forms;
  const ModifierId *Foreign = find_if(M.Ids, [&](ModifierId Id) {
    return none_of(Opcodes, [&](unsigned Opcode) {
      return hasModifier(M.ISA.Forms[Opcode], Id);
    });
  });

  SmallVector<Fit, 4> Nearest;
  for (unsigned Opcode : Opcodes) {
    Fit F = Fitter(M, M.ISA.Forms[Opcode]).Best;
    if (!Nearest.empty() && F.Cost < Nearest.front().Cost)
      Nearest.clear();
    if (Nearest.empty() ||
        (F.Cost == Nearest.front().Cost && F.Word == Nearest.front().Word))
      Nearest.push_back(F);
  }

  if (Foreign != M.Ids.end()) {
    unsigned Word = Foreign - M.Ids.begin();
    for (Fit &F : Nearest)
      if (F.Word != Word)
        F.Slot = Fit::None;
    return explainForeign(M, M.Words.Modifiers[Word], Nearest);
  }
  if (Nearest.front().Word == Fit::None)
    return explainMissing(M, Nearest);
  return explainConflict(M, Nearest);
}
