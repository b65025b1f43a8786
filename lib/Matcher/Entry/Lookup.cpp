//===- Lookup.cpp - From a name to its entries ----------------------------===//
//
// The name may be a mnemonic (ld), the start of several (cp.async), part of an
// opcode (ld.v4), or a whole one (add.rn.f32).
//
//===----------------------------------------------------------------------===//

#include "Phrases.h"
#include "ptx/Matcher/Explain.h"
#include "ptx/Wording.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

using FormList = std::vector<const FormInfo *>;
using Visitor = function_ref<bool(const Selection &)>;

static Error fail(const Twine &Message) { return createStringError(Message); }

static std::string didYouMean(StringRef Word, ArrayRef<StringRef> Candidates) {
  StringRef Best = suggest(Word, Candidates);
  return Best.empty() ? "" : "; did you mean " + quote(Best) + "?";
}

Error ptx::makeUnknownError(StringRef Noun, StringRef Name,
                            ArrayRef<StringRef> Known) {
  return fail("unknown " + Noun + " " + quote(Name) + didYouMean(Name, Known));
}

/// The first word, and then each further one with its dot.
static SmallVector<StringRef, 8> splitOpcode(StringRef Opcode) {
  SmallVector<StringRef, 8> Words;
  do {
    Words.push_back(Opcode.take_front(Opcode.find('.', 1)));
    Opcode = Opcode.drop_front(Words.back().size());
  } while (!Opcode.empty());
  return Words;
}

/// Gives each of \p Modifiers a slot of its own, outside \p Taken, in every way
/// until \p Visit returns true. A modifier stands for its alias too.
static bool place(const Selection &S, ArrayRef<ModifierId> Modifiers,
                  uint32_t Taken, Visitor Visit) {
  if (Modifiers.empty())
    return Visit(S);
  const ModifierInfo &Wanted = S.ISA->Modifiers[Modifiers.front()];
  size_t First = 0;
  for (auto [I, Ids] : enumerate(S.Choices))
    if (Wanted.Order && Taken >> I & 1 &&
        S.ISA->Modifiers[Ids.front()].Order == Wanted.Order)
      First = I + 1;

  for (size_t I = First; I != S.Choices.size(); ++I) {
    auto IsOther = [&](ModifierId Id) {
      return !Id || S.ISA->Modifiers[Id].Meaning != Wanted.Meaning;
    };
    if (Taken >> I & 1 || all_of(S.Choices[I], IsOther))
      continue;
    Selection Filled = S;
    erase_if(Filled.Choices[I], IsOther);
    if (place(Filled, Modifiers.drop_front(), Taken | 1U << I, Visit))
      return true;
  }
  return false;
}

/// The same for the words of an opcode, some of which may be in the mnemonic.
static bool place(const InstrSet &ISA, const FormInfo &Form,
                  ArrayRef<StringRef> Words, Visitor Visit) {
  SmallVector<StringRef, 8> Own = splitOpcode(Form.Mnemonic);
  SmallVector<ModifierId, 8> Modifiers;
  for (StringRef Word : Words) {
    if (auto *It = find(Own, Word); It != Own.end())
      Own.erase(It);
    else
      Modifiers.push_back(ISA.findModifier(Word));
  }
  return place(Selection(ISA, Form), Modifiers, 0, Visit);
}

/// The forms that have room for all of \p Words, whatever their rules say.
static Expected<FormList> findForms(const InstrSet &ISA,
                                    ArrayRef<StringRef> Words) {
  FormList Forms;
  std::vector<StringRef> Known;
  for (const FormInfo &Form : ISA.Forms) {
    if (const FormInfo *Manual = ISA.getManualForm(Form)) {
      Known.push_back(Form.Mnemonic.split('.').first);
      if (Known.back() == Words.front())
        Forms.push_back(Manual);
    }
  }
  if (Forms.empty())
    return makeUnknownError("instruction", Words.front(), Known);

  for (size_t I = 1; I != Words.size(); ++I) {
    Known.clear();
    erase_if(Forms, [&](const FormInfo *Form) {
      append_range(Known, drop_begin(splitOpcode(Form->Mnemonic)));
      for (const SlotInfo &Slot : Form->Slots)
        for (ModifierId Id : Slot.Choices)
          Known.push_back(ISA.Modifiers[Id].Spelling);
      return !place(ISA, *Form, Words.take_front(I + 1),
                    [](const Selection &) { return true; });
    });
    if (Forms.empty())
      return fail(
          "no form of " + quote(join(Words.take_front(I), "")) + " takes " +
          quote(Words[I]) +
          (is_contained(Known, Words[I]) ? "" : didYouMean(Words[I], Known)));
  }
  return Forms;
}

/// A rule by which some version removed all of \p S, or null.
static const RuleInfo *findRemoval(const Selection &S) {
  for (const RuleInfo &Rule : S.Form->Rules)
    if (Rule.Kind == RuleInfo::Removed &&
        S.getBinding().evaluate(*S.ISA, Rule.When).value_or(0))
      return &Rule;
  return nullptr;
}

/// The forms that \p Name is a whole opcode of. One that has been removed
/// (sin.f32) is more likely part of another.
static std::vector<Selection>
selectWhole(const InstrSet &ISA, const FormList &Forms, StringRef Name) {
  Spelling Opcode(ISA, Name);
  SmallVector<ModifierId, 8> Modifiers;
  for (Spelling::Word Word : Opcode.Modifiers)
    Modifiers.push_back(Word.Id);

  std::vector<Selection> Selected;
  for (const FormInfo *Form : Forms) {
    Binding B;
    if (Modifiers.empty() || Form->Mnemonic != Opcode.Name ||
        !B.bind(ISA, *Form, Modifiers))
      continue;
    Selection S(ISA, *Form);
    for (auto [Ids, Id] : zip_first(S.Choices, B.Slots))
      Ids = {Id};
    if (!findRemoval(S) && S.settle())
      Selected.push_back(S);
  }
  return Selected;
}

static Expected<std::vector<Selection>>
selectPartial(const InstrSet &ISA, const FormList &Forms,
              ArrayRef<StringRef> Words) {
  std::vector<Selection> Selected;
  std::vector<std::string> Broken;
  for (const FormInfo *Form : Forms) {
    place(ISA, *Form, Words, [&](Selection S) {
      if (S.settle()) {
        Selected.push_back(S);
        return true;
      }
      if (S.Broken && Broken.empty())
        Broken = wordRule(Selection(ISA, *Form), *S.Broken);
      return false;
    });
  }
  if (!Selected.empty())
    return Selected;
  std::string Opcode = quote(join(Words, ""));
  if (Broken.empty())
    return fail("no statement can have all the modifiers of " + Opcode);
  return fail(Opcode + " breaks a rule: " + join(Broken, "; "));
}

/// Why the machine lacks \p Missing: what would do, or since when it is gone.
static std::string explainAbsence(ArrayRef<Selection> Missing,
                                  const Platforms &Where, bool IsPlural) {
  const InstrSet &ISA = *Missing.front().ISA;
  std::optional<Platforms> Needed;
  std::string Removal;
  for (const Selection &S : Missing) {
    const RuleInfo *Rule = findRemoval(S);
    if (Rule && Where.allMeet(ISA.Requirements[Rule->Requirement]))
      Removal = describeRequirement(ISA, ISA.Requirements[Rule->Requirement]);
    else if (Needed)
      *Needed |= S.Where;
    else
      Needed = S.Where;
  }
  if (Needed)
    return (IsPlural ? "they need at least " : "it needs ") +
           describePlatforms(ISA, *Needed);
  return (IsPlural ? "they are" : "it is") + (" not supported from " + Removal);
}

/// The machine's first name.
static StringRef nameMachine(const InstrSet &ISA, const Platforms &Where) {
  if (!Where.IsOneMachine || Where.empty())
    return "the target";
  return ISA.Targets[countr_zero(Where.getAlternatives()[0].Targets)].Name;
}

Expected<Explanation> ptx::explainInstruction(
    const InstrSet &ISA, StringRef Name, const Platforms &Where,
    function_ref<std::vector<std::string>(const Selection &)> WordBehavior) {
  bool IsOpen = Name.consume_back(".");
  SmallVector<StringRef, 8> Words = splitOpcode(Name);
  Expected<FormList> Forms = findForms(ISA, Words);
  if (!Forms)
    return Forms.takeError();

  std::vector<Selection> Selected;
  if (!IsOpen)
    Selected = selectWhole(ISA, *Forms, Name);
  if (Selected.empty())
    if (Error E = selectPartial(ISA, *Forms, Words).moveInto(Selected))
      return E;

  Explanation Result;
  std::vector<Selection> Missing;
  for (const Selection &S : Selected) {
    Selection Here = S;
    Here.Where &= Where;
    if (!Here.settle()) {
      Missing.push_back(S);
      continue;
    }
    Result.Entries.push_back(makeEntry(Here));
    if (WordBehavior)
      Result.Entries.back().Behavior = WordBehavior(Here);
  }
  if (Missing.empty())
    return Result;
  StringRef Machine = nameMachine(ISA, Where);
  if (Result.Entries.empty())
    return fail(Machine + " does not have " + quote(Name) + "; " +
                explainAbsence(Missing, Where, false));
  bool IsPlural = Missing.size() > 1;
  Result.Note = utostr(Missing.size()) +
                (IsPlural ? " more forms are" : " more form is") + " not on " +
                Machine.str() + "; " +
                explainAbsence(Missing, Where, IsPlural) + ".";
  return Result;
}
