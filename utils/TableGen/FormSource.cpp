//===- FormSource.cpp - A form before it is compiled ----------------------===//
//
// Collects the declarations of a Form record, and applies Accident records to
// them. An accident that finds nothing to change is an error, so that it cannot
// outlive an edit to its form unnoticed.
//
//===----------------------------------------------------------------------===//

#include "FormSource.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

/// The members of the dag \p Field, by name.
static MapVector<StringRef, const Init *>
getDeclarations(const Record *Def, StringRef Field, StringRef Noun) {
  const DagInit *Dag = Def->getValueAsDag(Field);
  MapVector<StringRef, const Init *> Declarations;
  for (unsigned I = 0; I != Dag->getNumArgs(); ++I) {
    StringRef Name = Dag->getArgNameStr(I);
    if (Name.empty())
      PrintFatalError(Def, "each " + Noun + " in " + Field + " needs a $name");
    if (!Declarations.try_emplace(Name, Dag->getArg(I)).second)
      PrintFatalError(Def, Noun + " '" + Name + "' is declared twice");
  }
  return Declarations;
}

FormSource::FormSource(const Record *Def)
    : Def(Def), SyntaxOrigin(Def), NeedsOrigin(Def),
      Syntax(Def->getValueAsString("Syntax")) {
  addSlots(Def);
  addSlots(Def, /*AreCommon=*/true);
  addOperands(Def);
  addOperands(Def, /*AreCommon=*/true);
  addRules(Def);
}

void FormSource::addSlots(const Record *Origin, bool AreCommon) {
  StringRef Field = AreCommon ? "CommonSlots" : "Slots";
  for (auto [Name, Value] : getDeclarations(Origin, Field, "slot")) {
    if (AreCommon && Slots.contains(Name))
      continue;
    const auto *List = dyn_cast<StringInit>(Value);
    if (!List || List->getValue().trim().empty())
      PrintFatalError(Origin,
                      "slot '" + Name + "' must be a string of modifiers");
    SlotDecl &Slot = Slots[Name];
    Slot.Origin = Origin;
    Slot.IsCommon = AreCommon;
    Slot.Choices += " " + List->getValue().str();
  }
}

void FormSource::addOperands(const Record *Origin, bool AreCommon) {
  StringRef Field = AreCommon ? "CommonOperands" : "Operands";
  for (auto [Name, Value] : getDeclarations(Origin, Field, "operand")) {
    if (AreCommon && Operands.contains(Name))
      continue;
    const auto *Use = dyn_cast<DefInit>(Value);
    if (!Use || !Use->getDef()->isSubClassOf("Operand"))
      PrintFatalError(Origin, "operand '" + Name +
                                  "' must be declared by an Operand record");
    Operands[Name] = {Origin, Use->getDef(),
                      Use->getDef()->getValueAsListOfStrings("Args"),
                      AreCommon};
  }
}

void FormSource::addRules(const Record *Origin) {
  for (const Record *Rule : Origin->getValueAsListOfDefs("Rules"))
    Rules.push_back({Origin, Rule});
}

void FormSource::addOptions(Model &M, const Record *Accident) {
  for (auto [Name, Value] : getDeclarations(Accident, "Options", "operand")) {
    auto *It = Operands.find(Name);
    if (It == Operands.end())
      PrintFatalError(Accident,
                      "'" + Def->getName() + "' has no operand '" + Name + "'");
    OperandDecl &Op = It->second;
    ArrayRef<StringRef> Params =
        M.Classes[M.ClassIds.at(Op.Use->getValueAsDef("Class"))].Params;
    size_t Index = find(Params, "options") - Params.begin();
    if (Index >= Op.Args.size())
      PrintFatalError(Accident, "operand '" + Name + "' of '" + Def->getName() +
                                    "' takes no options");
    StringRef &Options = Op.Args[Index];
    Options = M.save(Options + (Options.empty() ? "" : ", ") +
                     Value->getAsUnquotedString());
    Op.Origin = Accident;
  }
}

void FormSource::editSyntax(Model &M, const Record *Accident) {
  StringRef From = Accident->getValueAsString("From");
  StringRef To = Accident->getValueAsString("To");
  if (From.empty() && To.empty())
    return;
  if (!From.empty() && Syntax.count(From) != 1)
    PrintFatalError(Accident, "the syntax line of '" + Def->getName() +
                                  "' must have '" + From + "' exactly once");
  size_t At = Syntax.find(From.empty() ? " " : From);
  At = std::min(At, Syntax.size());
  Syntax =
      M.save(Syntax.take_front(At) + To + Syntax.drop_front(At + From.size()));
  SyntaxOrigin = Accident;
}

void FormSource::apply(Model &M, const Record *Accident) {
  editSyntax(M, Accident);
  addSlots(Accident);
  addOperands(Accident);
  addOptions(M, Accident);
  // TableGen makes one record of all the uses of a class with equal arguments.
  for (const Record *Waived : Accident->getValueAsListOfDefs("Waived")) {
    auto It = find_if(Rules, [&](RuleDecl R) { return R.Rule == Waived; });
    if (It == Rules.end())
      PrintFatalError(Accident, "'" + Def->getName() +
                                    "' lacks the waived rule about \"" +
                                    Waived->getValueAsString("When") + "\"");
    Rules.erase(It);
  }
  addRules(Accident);
  if (!Accident->isValueUnset("Needs"))
    NeedsOrigin = Accident;
}

/// The forms that one word of an amendment's Forms stands for.
static RecordList findForms(const Model &M, const Record *Amendment,
                            StringRef Word) {
  RecordList Forms;
  if (const Record *Class = M.Records.getClass(Word)) {
    copy_if(M.FormDefs, std::back_inserter(Forms),
            [&](const Record *Form) { return Form->isSubClassOf(Class); });
    return Forms;
  }
  Expected<GlobPattern> Pattern = GlobPattern::create(Word);
  if (!Pattern)
    PrintFatalError(Amendment, toString(Pattern.takeError()));
  // A file that extends a description may name its own forms as it likes.
  copy_if(M.FormDefs, std::back_inserter(Forms), [&](const Record *Form) {
    return Form->getID() < Amendment->getID() &&
           Pattern->match(Form->getName());
  });
  return Forms;
}

DenseMap<const Record *, RecordList> tblgen::findAmendments(const Model &M,
                                                            StringRef Class) {
  DenseMap<const Record *, RecordList> ByForm;
  for (const Record *Amendment : M.getAll(Class)) {
    for (StringRef Word : splitWords(Amendment->getValueAsString("Forms"))) {
      RecordList Forms = findForms(M, Amendment, Word);
      if (Forms.empty())
        PrintFatalError(Amendment, "'" + Word + "' names no form");
      for (const Record *Form : Forms)
        if (!is_contained(ByForm[Form], Amendment))
          ByForm[Form].push_back(Amendment);
    }
  }
  return ByForm;
}
