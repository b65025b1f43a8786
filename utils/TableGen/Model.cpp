//===- Model.cpp - The vocabulary of a description ------------------------===//
//
// Reads all that forms refer to: targets, modifiers, the names that expressions
// use, and operand classes.
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"
#include <climits>

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

SmallVector<StringRef, 8> tblgen::splitWords(StringRef Text) {
  SmallVector<StringRef, 8> Words;
  SplitString(Text, Words);
  return Words;
}

/// The tables use narrow indices.
static void checkCount(const Record *Def, size_t Count, size_t Limit,
                       const Twine &What) {
  if (Count > Limit)
    PrintFatalError(Def, "a description can have at most " + Twine(Limit) +
                             " " + What);
}

static unsigned parseVersion(const Record *Def, StringRef Text) {
  uint16_t Major;
  if (Text.size() < 3 || Text.end()[-2] != '.' || !isDigit(Text.back()) ||
      Text.drop_back(2).getAsInteger(10, Major))
    PrintFatalError(Def, "'" + Text + "' is not a version such as 7.8");
  return Major * 10 + (Text.back() - '0');
}

Model::Model(const RecordKeeper &Records) : Records(Records) {
  RecordList Descriptions = getAll("InstructionSet");
  if (Descriptions.empty())
    PrintFatalError("a description needs an InstructionSet record");
  if (Descriptions.size() > 1)
    PrintFatalError(Descriptions[1],
                    "a description can have only one InstructionSet record");
  Description = Descriptions.front();

  addExpr({ExprNode::Constant, ValueKind::Int, addValues({0}), 0, 0});
  readTargets();
  // Numbering these before any others keeps the output of -gen-records, and so
  // the code that includes it, unchanged by edits to forms. An extension's come
  // last, for the same reason.
  getRequirement(Description, "");
  RecordList Points = getAll("ExtensionPoint");
  for (unsigned End : {Points.empty() ? 0 : Points.front()->getID(), UINT_MAX})
    for (const Record *Table : getAll("RecordTable"))
      for (StringRef Field : Table->getValueAsListOfStrings("Fields"))
        if (Field.consume_front("needs:"))
          for (const Record *Def : getRows(Table))
            if (Def->getID() < End)
              getRequirement(Def, Def->getValueAsString(Field));
  readModifiers();
  readLookups();
  readNames();
  readClasses();
  EffectDefs = getAtMost(32, "Effect");

  readForms(*this);
  readFacts(*this);
  readEntryRecords(*this);
  for (ModifierId Id = 1; Id != Modifiers.size(); ++Id)
    ModifiersBySpelling.push_back(Id);
  sort(ModifiersBySpelling, [&](ModifierId A, ModifierId B) {
    return Modifiers[A].Spelling < Modifiers[B].Spelling;
  });
  orderForms(*this);
  readIgnorables();
}

InstrSet Model::getTables() const {
  return {Forms,        Mnemonics,         Modifiers,       ModifiersBySpelling,
          OrderNouns,   Classes,           Groups,          Exprs,
          Values,       Lookups,           Queries,         Settings,
          Versions,     Targets,           Requirements,    ManualForms,
          OperandTexts, SampleRegisters,   SampleModifiers, StatementEnd,
          SettingInfos, AccidentalVersions};
}

RecordList Model::getAll(StringRef ClassName) const {
  RecordList Defs = Records.getAllDerivedDefinitions(ClassName);
  sort(Defs, LessRecordByID());
  return Defs;
}

RecordList Model::getRows(const Record *Table) const {
  StringRef ClassName = Table->getValueAsString("ClassName");
  if (!Records.getClass(ClassName))
    PrintFatalError(Table, "there is no class '" + ClassName + "'");
  return getAll(ClassName);
}

RecordList Model::getAtMost(size_t Limit, StringRef ClassName) const {
  RecordList Defs = getAll(ClassName);
  for (auto [I, Def] : enumerate(Defs))
    checkCount(Def, I + 1, Limit, ClassName + " records");
  return Defs;
}

ExprId Model::addExpr(ExprNode N) {
  uint64_t Key = uint64_t(N.Op) << 56 | uint64_t(N.Kind) << 48 |
                 uint64_t(N.A) << 32 | uint64_t(N.B) << 16 | N.C;
  auto [It, IsNew] = ExprIds.try_emplace(Key, Exprs.size());
  if (IsNew)
    Exprs.push_back(N);
  checkCount(Description, Exprs.size(), UINT16_MAX, "nodes of expressions");
  return It->second;
}

uint16_t Model::addValues(ArrayRef<int64_t> List) {
  auto [It, IsNew] = ValueIds.try_emplace(List.vec(), Values.size());
  if (IsNew)
    append_range(Values, List);
  checkCount(Description, Values.size(), UINT16_MAX,
             "constants in expressions");
  return It->second;
}

//===----------------------------------------------------------------------===//
// Versions and targets
//===----------------------------------------------------------------------===//

/// Whether a requirement that names \p Named is met by \p T.
static bool meets(const Record *T, const Record *Named) {
  StringRef MetBy = Named->getValueAsString("MetBy");
  bool IsLater = T->getValueAsInt("Level") >= Named->getValueAsInt("Level");
  if (MetBy == "later")
    return IsLater;
  if (MetBy == "family" && Named->getValueAsString("Family").empty())
    PrintFatalError(Named, "a target that is met by its family needs a Family");
  if (MetBy == "family")
    return IsLater &&
           T->getValueAsString("Family") == Named->getValueAsString("Family");
  if (MetBy != "exact")
    PrintFatalError(Named, "MetBy must be 'later', 'family' or 'exact'");
  return T == Named;
}

void Model::readTargets() {
  for (const Record *Def : getAll("Versions"))
    for (StringRef Word : splitWords(Def->getValueAsString("Numbers")))
      Versions.push_back(parseVersion(Def, Word));
  sort(Versions);
  for (const Record *Def : getAll("AccidentalVersions")) {
    for (StringRef Word : splitWords(Def->getValueAsString("Numbers"))) {
      AccidentalVersions.push_back(parseVersion(Def, Word));
      if (!is_contained(Versions, AccidentalVersions.back()))
        PrintFatalError(Def, "there is no version " + Word);
    }
  }

  RecordList Defs = getAtMost(64, "Target");
  for (const Record *Def : Defs) {
    StringRef Twin = Def->getValueAsString("SameAs");
    if (!Twin.empty() && !is_contained(Defs, Records.getDef(Twin)))
      PrintFatalError(Def, "there is no Target record '" + Twin + "'");
  }
  for (const Record *Named : Defs) {
    StringRef Name = Named->getValueAsString("Name");
    if (getTables().findTarget(Name))
      PrintFatalError(Named, "target '" + Name + "' is defined twice");
    uint64_t MetBy = 0;
    for (auto [I, T] : enumerate(Defs)) {
      const Record *Twin = Records.getDef(T->getValueAsString("SameAs"));
      if (meets(T, Named) || (Twin && meets(Twin, Named)))
        MetBy |= uint64_t(1) << I;
    }
    Targets.push_back({Name, unsigned(Named->getValueAsInt("Level")), MetBy});
  }
}

RequirementId Model::getRequirement(const Record *Def, StringRef Text) {
  auto [It, IsNew] = RequirementIds.try_emplace(Text, Requirements.size());
  if (!IsNew)
    return It->second;

  std::vector<RequirementInfo::Alternative> Alternatives;
  for (StringRef Part : split(Text, '|')) {
    RequirementInfo::Alternative A{0, 0};
    if (Part.trim().empty() && Text.contains('|'))
      PrintFatalError(Def,
                      "requirement '" + Text + "' has an empty alternative");
    for (StringRef Word : splitWords(Part)) {
      if (isDigit(Word.front())) {
        if (A.Version)
          PrintFatalError(Def,
                          "requirement '" + Text +
                              "' has two versions with no '|' between them");
        A.Version = parseVersion(Def, Word);
        if (!Versions.empty() && !is_contained(Versions, A.Version))
          PrintFatalError(Def, "there is no version " + Word);
      } else if (const TargetInfo *T = getTables().findTarget(Word)) {
        A.Targets |= T->MetBy;
      } else {
        PrintFatalError(Def, "there is no target '" + Word + "'");
      }
    }
    Alternatives.push_back({A.Version, A.Targets ? A.Targets : UINT64_MAX});
  }
  if (Alternatives.empty())
    Alternatives.push_back({0, UINT64_MAX});
  Requirements.push_back({It->first(), save(Alternatives)});
  return It->second;
}

//===----------------------------------------------------------------------===//
// Modifiers
//===----------------------------------------------------------------------===//

ModifierId Model::getModifier(const Record *Def, StringRef Spelling) {
  if (Spelling.size() < 2 || Spelling.rfind('.') != 0)
    PrintFatalError(Def, "'" + Spelling +
                             "' is not a modifier, which is a dot and a word");
  auto [It, IsNew] = ModifierIds.try_emplace(Spelling, Modifiers.size());
  if (IsNew)
    Modifiers.push_back({It->first(), 0, false, false, It->second, 0, 0});
  return It->second;
}

std::vector<ModifierId> Model::getModifiers(const Record *Def, StringRef List) {
  std::vector<ModifierId> Ids;
  for (StringRef Word : splitWords(List)) {
    // To the right of a #, TableGen takes a global's name for literal text.
    for (size_t I = 0; I != Word.size(); ++I)
      if (isUpper(Word[I]) && Records.getGlobals().count(Word.drop_front(I)))
        PrintFatalError(Def, "'" + Word + "' ends in the name of a variable; " +
                                 "join lists with !strconcat, not with #");
    ModifierId Id = getModifier(Def, Word);
    if (is_contained(Ids, Id))
      PrintFatalError(Def, "'" + Word + "' is listed twice");
    Ids.push_back(Id);
  }
  return Ids;
}

uint64_t Model::getModifierSet(const Record *Def, StringRef Name) const {
  auto ReadSet = [&](const Record *Owner, StringRef Field) {
    uint64_t Set = 0;
    for (StringRef Word : splitWords(Owner->getValueAsString(Field))) {
      ModifierId Id = ModifierIds.lookup(Word);
      if (!Id || Id >= 64)
        PrintFatalError(Owner, "'" + Word + "' is not among the first 63 " +
                                   "Modifier records");
      Set |= uint64_t(1) << Id;
    }
    return Set;
  };

  uint64_t Set = 0;
  bool IsRelation = false;
  for (const Record *Relation :
       Records.getAllDerivedDefinitions("ModifierRelation")) {
    if (Relation->getValueAsString("Name") != Name)
      continue;
    IsRelation = true;
    ModifierId Own = ModifierIds.lookup(Def->getValueAsString("Spelling"));
    uint64_t From = ReadSet(Relation, "From");
    if (Own < 64 && From >> Own & 1)
      Set |= ReadSet(Relation, "To");
  }
  return IsRelation && !Def->getValue(Name) ? Set : Set | ReadSet(Def, Name);
}

void Model::readModifiers() {
  Modifiers.push_back({"", 0, false, false, 0, 0, 0});
  for (const Record *Def : getAll("Modifier")) {
    StringRef Spelling = Def->getValueAsString("Spelling");
    if (ModifierIds.contains(Spelling))
      PrintFatalError(Def, "modifier '" + Spelling + "' is defined twice");
    getModifier(Def, Spelling);
  }
  auto MembersOf = [&](const Record *Def) {
    return getModifiers(Def, Def->getValueAsString("Members"));
  };

  OrderNouns.push_back("");
  RecordList Orders = getAtMost(UINT8_MAX, "OrderClass");
  for (const Record *Order : Orders) {
    std::vector<ModifierId> Members = MembersOf(Order);
    for (auto [I, Def] : enumerate(getAll("Modifier")))
      if (Def->getValueAsOptionalDef("Order") == Order)
        Members.push_back(I + 1);
    for (ModifierId Id : Members) {
      if (Modifiers[Id].Order)
        PrintFatalError(Order, "'" + Modifiers[Id].Spelling +
                                   "' is already in an order class");
      Modifiers[Id].Order = OrderNouns.size();
    }
    OrderNouns.push_back(Order->getValueAsString("Noun"));
  }
  for (const Record *Def : getAll("StandsBefore"))
    for (ModifierId Id : MembersOf(Def))
      Modifiers[Id].Before =
          1 + find(Orders, Def->getValueAsDef("Next")) - Orders.begin();
  for (const Record *Def : getAll("Repeatable"))
    for (ModifierId Id : MembersOf(Def))
      Modifiers[Id].IsRepeatable = true;
  for (const Record *Def : getAll("Ignorable"))
    for (ModifierId Id : MembersOf(Def))
      Modifiers[Id].IsIgnorable = true;

  for (const Record *Def : getAll("ModifierNeeds")) {
    RequirementId Needs = getRequirement(Def, Def->getValueAsString("Needs"));
    for (ModifierId Id : MembersOf(Def)) {
      if (Modifiers[Id].Needs)
        PrintFatalError(Def, "'" + Modifiers[Id].Spelling +
                                 "' already has a requirement");
      Modifiers[Id].Needs = Needs;
    }
  }

  for (const Record *Def : getAll("Alias")) {
    ModifierId Alias = getModifier(Def, Def->getValueAsString("Spelling"));
    ModifierId Meaning = getModifier(Def, Def->getValueAsString("Meaning"));
    for (ModifierId Id : {Alias, Meaning})
      if (Modifiers[Id].Alias || Modifiers[Id].Meaning != Id)
        PrintFatalError(Def, "'" + Modifiers[Id].Spelling +
                                 "' is already part of an alias");
    Modifiers[Alias].Meaning = Meaning;
    Modifiers[Meaning].Alias = Alias;
  }
}

void Model::readIgnorables() {
  std::vector<std::vector<ModifierId>> Ignored(Mnemonics.size());
  for (const Record *Def : getAll("Ignorable")) {
    SmallVector<StringRef, 8> Names =
        splitWords(Def->getValueAsString("Names"));
    for (StringRef Name : Names)
      if (!getTables().findMnemonic(Name))
        PrintFatalError(Def, "there is no instruction '" + Name + "'");
    for (ModifierId Id : getModifiers(Def, Def->getValueAsString("Members"))) {
      auto HasIt = [&](unsigned Opcode) {
        return any_of(Forms[Opcode].Slots, [&](const SlotInfo &Slot) {
          return is_contained(Slot.Choices, Id);
        });
      };
      for (auto [Mnemonic, List] : zip(Mnemonics, Ignored))
        if ((Names.empty() || is_contained(Names, Mnemonic.Name)) &&
            none_of(Mnemonic.Forms, HasIt))
          List.push_back(Id);
    }
  }
  for (auto [Mnemonic, List] : zip(Mnemonics, Ignored))
    Mnemonic.Ignored = save(List);
}

//===----------------------------------------------------------------------===//
// Names for use in expressions
//===----------------------------------------------------------------------===//

void Model::readLookups() {
  std::map<StringRef, RecordList> ByName;
  for (const Record *Def : getAll("Lookup"))
    ByName[Def->getValueAsString("Name")].push_back(Def);

  for (const auto &[Name, Defs] : ByName) {
    std::vector<LookupInfo::Entry> Entries;
    ValueKind Kind = ValueKind::Int;
    for (const Record *Def : Defs) {
      for (StringRef Word : splitWords(Def->getValueAsString("Entries"))) {
        auto [Key, Text] = Word.split('=');
        LookupInfo::Entry E{getModifier(Def, Key), 0};
        ValueKind EntryKind = ValueKind::Int;
        if (Text.getAsInteger(0, E.Value)) {
          E.Value = getModifier(Def, Text);
          EntryKind = ValueKind::Modifier;
        }
        if (!Entries.empty() && EntryKind != Kind)
          PrintFatalError(Def, "'" + Name + "' mixes numbers and modifiers");
        if (any_of(Entries, [&](auto Old) { return Old.Key == E.Key; }))
          PrintFatalError(Def, "'" + Name + "' has two entries for " + Key);
        Kind = EntryKind;
        Entries.push_back(E);
      }
    }
    Lookups.push_back({Name, save(Entries)});
    LookupKinds.push_back(Kind);
  }
}

void Model::readNames() {
  StringMap<const Record *> Taken;
  for (const Record *Def : getAll("Lookup"))
    Taken[Def->getValueAsString("Name")] = Def;
  auto Claim = [&](const Record *Def) {
    StringRef Name = Def->getValueAsString("Name");
    if (!Taken.try_emplace(Name, Def).second)
      PrintFatalError(Def, "the name '" + Name + "' is already in use");
    return Name;
  };

  for (const Record *Def : getAtMost(MaxSettings, "Setting"))
    Settings.push_back(Claim(Def));
  for (const Record *Def : getAll("Constant"))
    Constants[Claim(Def)] = Def->getValueAsInt("Value");
  for (const Record *Def : getAll("OperandOption"))
    Options[Def->getValueAsString("Name")] = Def;
  for (const Record *Def : getAll("Function"))
    Functions[Claim(Def)] = Def->getValueAsString("Body");
  QueryDefs = getAll("Query");
  for (const Record *Def : QueryDefs) {
    StringRef Result = Def->getValueAsString("Result");
    if (!is_contained({"bool", "int", "modifier"}, Result))
      PrintFatalError(Def, "Result must be 'bool', 'int' or 'modifier'");
    Queries.push_back({Claim(Def), Def->getValueAsString("Phrase"),
                       Def->getValueAsBit("TakesOperand"),
                       Result == "bool" ? readClause(Def) : ClauseInfo(),
                       Def->getValueAsBit("IsOfNames")});
  }
}

ClauseInfo tblgen::readClause(const Record *Def) {
  StringRef Phrase = Def->getValueAsString("Phrase");
  for (bool UsesHave : {false, true})
    if (auto [Subject, Rest] = Phrase.split(UsesHave ? " has " : " is ");
        !Subject.empty() && !Rest.empty())
      return {Subject, UsesHave, Rest};
  return {"", false, Phrase};
}

//===----------------------------------------------------------------------===//
// Operand classes
//===----------------------------------------------------------------------===//

uint16_t Model::getParser(const Record *Def) {
  StringRef Method = Def->getValueAsString("ParserMethod");
  if (Method.empty())
    return 0;
  if (!is_contained(Parsers, Method))
    Parsers.push_back(Method);
  checkCount(Def, Parsers.size(), 16, "custom parsers");
  return 1U << (find(Parsers, Method) - Parsers.begin());
}

void Model::readClasses() {
  // Parsers are tried in the order of their bits, so the groups' come first.
  Groups.push_back({"", "", "", 0});
  RecordList GroupDefs = getAtMost(INT8_MAX, "OperandGroup");
  for (const Record *Def : GroupDefs)
    Groups.push_back({Def->getValueAsString("Open"),
                      Def->getValueAsString("Separator"),
                      Def->getValueAsString("Close"), getParser(Def)});
  for (const Record *Def : getAll("IgnorableMember")) {
    auto Group = find(GroupDefs, Def->getValueAsDef("Group"));
    Groups[Group - GroupDefs.begin() + 1].IgnorableMember =
        Def->getValueAsString("Text");
  }

  for (const Record *Def : getAtMost(UINT8_MAX, "OperandClass")) {
    for (StringRef Field : {"PredicateMethod", "DiagnosticString"})
      if (Def->isValueUnset(Field))
        PrintFatalError(Def, "operand class '" + Def->getName() + "' has no " +
                                 Field);
    std::vector<StringRef> Params = Def->getValueAsListOfStrings("Params");
    if (Params.size() > MaxClassArgs)
      PrintFatalError(Def, "an operand class can have at most " +
                               Twine(MaxClassArgs) + " parameters");
    ClassModel Class{Def,
                     {},
                     Def->getValueAsListOfDefs("Kinds"),
                     Def->getValueAsListOfStrings("ExclusiveParams")};
    if (Class.Kinds.empty())
      PrintFatalError(Def,
                      "operand class '" + Def->getName() + "' has no kind");
    for (StringRef Param : Class.ExclusiveParams)
      if (!is_contained(Params, Param))
        PrintFatalError(Def, "'" + Param + "' is not among the Params");
    ClassIds[Def] = Classes.size();
    Classes.push_back({Def->getName(),
                       Def->getValueAsString("DiagnosticString"), save(Params),
                       getParser(Def)});
    ClassModels.push_back(std::move(Class));
  }
  orderClasses();
}

void Model::orderClasses() {
  for (auto [I, Class] : enumerate(ClassModels)) {
    Class.IsSubClassOf.resize(Classes.size());
    RecordList Work = {Class.Def};
    while (!Work.empty()) {
      const Record *Def = Work.back();
      Work.pop_back();
      for (StringRef Name : Def->getValueAsListOfStrings("SuperClasses")) {
        auto Super = ClassIds.find(Records.getDef(Name));
        if (Super == ClassIds.end())
          PrintFatalError(Def, "there is no operand class '" + Name + "'");
        if (Super->second == I)
          PrintFatalError(Class.Def, "operand class '" + Name +
                                         "' is its own super-class");
        if (!Class.IsSubClassOf[Super->second])
          Work.push_back(Super->first);
        Class.IsSubClassOf[Super->second] = true;
      }
    }
    Class.IsSubClassOf[I] = true;
  }
}
