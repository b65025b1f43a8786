//===- ExtensionRecords.cpp - Checks of what an extension adds ------------===//
//
// Refuses the records that would build, but that no module could use or that
// the library would take for something else.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

static bool isWord(StringRef Text) {
  return !Text.empty() &&
         all_of(Text, [](char C) { return isAlnum(C) || C == '_'; });
}

static bool hasField(const RecordList &Defs, StringRef Field, StringRef Value) {
  return any_of(Defs, [&](const Record *Def) {
    return Def->getValueAsString(Field) == Value;
  });
}

static RecordList getNumbered(const Model &M, int64_t Level) {
  RecordList Targets = M.getAll("Target");
  erase_if(Targets,
           [&](const Record *T) { return T->getValueAsInt("Level") != Level; });
  return Targets;
}

static void checkTarget(const Model &M, const Record *Def) {
  StringRef Name = Def->getValueAsString("Name");
  if (!isWord(Name) || !isAlpha(Name.front()))
    return PrintError(Def, "a target's name must be a letter and then letters, "
                           "digits and '_', but is '" +
                               Name + "'");
  if (Name.starts_with("compute_") ||
      hasField(M.getAll("TargetOption"), "Text", Name))
    return PrintError(Def, "'" + Name + "' already has a meaning in '.target'");

  // As in ptxas's options and in fatbins, the last letter gives the kind.
  StringRef Suffix = StringSwitch<StringRef>(Def->getValueAsString("MetBy"))
                         .Case("exact", "a")
                         .Case("family", "f")
                         .Default("");
  if (Suffix.empty() && (Name.ends_with("a") || Name.ends_with("f")))
    return PrintError(Def, "the name of a plain target cannot end in 'a' or "
                           "'f', which mark the other kinds, but is '" +
                               Name + "'");
  if (!Name.ends_with(Suffix))
    return PrintError(Def, "the name of a target of this kind must end in '" +
                               Suffix + "', but is '" + Name + "'");
  if (Suffix != "f")
    return;
  RecordList Plain = getNumbered(M, Def->getValueAsInt("Level"));
  erase_if(Plain, [](const Record *T) {
    return T->getValueAsString("MetBy") != "later";
  });
  if (!Plain.empty() && !hasField(Plain, "Name", Name.drop_back()))
    PrintError(Def, "a family's target must be named after the plain one with "
                    "its number: '" +
                        Plain.back()->getValueAsString("Name") + "f'");
}

static void checkLimits(const Model &M, const Record *Def) {
  int64_t Number = Def->getValueAsInt("SM");
  if (getNumbered(M, Number).empty())
    PrintError(Def, "there is no target with the number " + Twine(Number));
}

static void checkTerm(const Model &M, const Record *Def, StringRef Field,
                      StringRef Set) {
  StringRef Value = Def->getValueAsString(Field);
  RecordList Terms = M.Records.getDef(Set)->getValueAsListOfDefs("Terms");
  if (hasField(Terms, "Name", Value))
    return;
  auto Names = map_range(
      Terms, [](const Record *Term) { return Term->getValueAsString("Name"); });
  PrintError(Def, Field + " is '" + Value + "', but must be one of " +
                      join(Names, ", "));
}

static void checkSpecialRegister(const Model &M, const Record *Def) {
  StringRef Name = Def->getValueAsString("Name");
  if (!Name.starts_with("%") || !isWord(Name.drop_front()))
    PrintError(Def, "a special register's name must be one '%' and then "
                    "letters, digits and '_', but is '" +
                        Name + "'");
  if (!is_contained({0, 2, 4}, Def->getValueAsInt("VectorLength")))
    PrintError(Def, "VectorLength must be 0, 2 or 4");

  checkTerm(M, Def, "SameIn", "ThreadScope");
  if (Def->getValueAsString("Meaning") != "None")
    checkTerm(M, Def, "Meaning", "RegisterMeaning");

  RecordList Directives = M.getAll("Directive");
  erase_if(Directives, [](const Record *Directive) {
    return !Directive->getValueAsString("Places").contains("OnKernel");
  });
  StringRef Needed = Def->getValueAsString("Directive");
  if (!Needed.empty() && !hasField(Directives, "Text", Needed))
    PrintError(Def, "'" + Needed + "' is not a directive of a kernel");
}

static void checkForm(const Model &, const Record *Def) {
  StringRef Name = Def->getValueAsString("Mnemonic");
  if (!all_of(split(Name, '.'),
              [](StringRef Part) { return all_of(split(Part, "::"), isWord); }))
    PrintError(Def, "an instruction's name must be words with dots between "
                    "them, but is '" +
                        Name + "'");
}

/// Whether \p Form takes each of \p Words, which have dots between them.
static bool takesAll(const Model &M, const FormInfo &Form, StringRef Words) {
  return all_of(split(Words, '.'), [&](StringRef Word) {
    ModifierId Id = M.ModifierIds.lookup(("." + Word).str());
    return Id && any_of(Form.Slots, [&](const SlotInfo &Slot) {
             return is_contained(Slot.Choices, M.Modifiers[Id].Meaning);
           });
  });
}

/// A statement belongs to the longest name that it starts with, so the name
/// 'ld.global' would take those statements from the forms of 'ld'.
static void checkHiddenForms(const Model &M,
                             function_ref<bool(const Record *)> IsAdded) {
  for (const MnemonicInfo &Long : M.Mnemonics) {
    const Record *Hider = M.FormDefs[*min_element(Long.Forms)];
    for (const MnemonicInfo &Short : M.Mnemonics) {
      StringRef Words = Long.Name;
      if (!Words.consume_front(Short.Name) || !Words.consume_front("."))
        continue;
      for (unsigned Opcode : Short.Forms) {
        const Record *Hidden = M.FormDefs[Opcode];
        if ((!IsAdded(Hider) && !IsAdded(Hidden)) ||
            !takesAll(M, M.Forms[Opcode], Words))
          continue;
        bool IsHiderLater = Hider->getID() > Hidden->getID();
        PrintError(IsHiderLater ? Hider : Hidden,
                   "the name '" + Long.Name + "' hides '" + Short.Name +
                       "' with '." + Words + "'; give this form the name '" +
                       (IsHiderLater ? Short : Long).Name + "'");
        PrintNote((IsHiderLater ? Hidden : Hider)->getLoc(),
                  "the other form is here");
        break;
      }
    }
  }
}

void tblgen::checkAddedRecords(const Model &M, const Record *Point) {
  auto IsAdded = [&](const Record *Def) {
    return Def->getID() > Point->getID();
  };
  auto Check = [&](StringRef Class, auto CheckOne) {
    for (const Record *Def : M.getAll(Class))
      if (IsAdded(Def))
        CheckOne(M, Def);
  };
  Check("Target", checkTarget);
  Check("GPULimits", checkLimits);
  Check("SpecialRegister", checkSpecialRegister);
  Check("Form", checkForm);
  checkHiddenForms(M, IsAdded);
}
