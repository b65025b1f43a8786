//===- EntryRecords.cpp - Words and samples for the reference -------------===//
//
// Reads the records of td/Entries.td.
//
//===----------------------------------------------------------------------===//

#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

/// The place of the field Kind of \p Def among \p Kinds.
static unsigned getKind(const Record *Def, ArrayRef<StringRef> Kinds) {
  StringRef Kind = Def->getValueAsString("Kind");
  if (!is_contained(Kinds, Kind))
    PrintFatalError(Def, "Kind must be one of " + join(Kinds, ", "));
  return find(Kinds, Kind) - Kinds.begin();
}

static uint8_t findParam(const Record *Def, const OperandClassInfo &Class,
                         StringRef Name) {
  if (!is_contained(Class.Params, Name))
    PrintFatalError(Def, "operand class '" + Class.Name +
                             "' has no parameter '" + Name + "'");
  return find(Class.Params, Name) - Class.Params.begin();
}

/// Turns each $parameter of \p Text into the %0 to %3 of a DiagnosticString.
static StringRef numberParams(Model &M, const Record *Def,
                              const OperandClassInfo &Class, StringRef Text) {
  std::string Result;
  while (Text.contains('$')) {
    auto [Before, Rest] = Text.split('$');
    StringRef Name = Rest.take_while(isAlpha);
    Result += Before;
    Result += Name.empty() ? "$" : "%" + utostr(findParam(Def, Class, Name));
    Text = Rest.drop_front(Name.size());
  }
  Result += Text;
  return toStringRef(M.save(std::vector<char>(Result.begin(), Result.end())));
}

static OperandTextInfo::Test readTest(Model &M, const Record *Def,
                                      const OperandClassInfo &Class,
                                      StringRef Word) {
  size_t At = Word.find_first_of("=>");
  if (At == StringRef::npos) {
    auto Option = M.Constants.find(Word);
    if (Option == M.Constants.end())
      PrintFatalError(Def, "there is no option '" + Word + "'");
    return {findParam(Def, Class, "options"), '&', Option->second};
  }
  int64_t Value;
  if (StringRef Text = Word.drop_front(At + 1); !to_integer(Text, Value)) {
    Value = M.ModifierIds.lookup(Text);
    if (!Value)
      PrintFatalError(Def, "'" + Text + "' is no number or known modifier");
  }
  return {findParam(Def, Class, Word.take_front(At)), Word[At], Value};
}

static void readOperandText(Model &M, const Record *Def) {
  auto Kind = OperandTextInfo::TextKind(
      getKind(Def, {"Description", "Remark", "Truth", "Sample"}));
  StringRef Text = Def->getValueAsString("Text");
  StringRef Answers = Def->getValueAsString("Answers");
  for (StringRef Answer :
       splitWords(Kind == OperandTextInfo::Truth ? Text : Answers)) {
    StringRef Name = Answer.split('=').first;
    if (none_of(M.Queries, [&](const QueryInfo &Q) { return Q.Name == Name; }))
      PrintFatalError(Def, "there is no query '" + Name + "'");
  }

  for (const Record *ClassDef : Def->getValueAsListOfDefs("Classes")) {
    uint8_t Id = M.ClassIds.at(ClassDef);
    const OperandClassInfo &Class = M.Classes[Id];
    std::vector<OperandTextInfo::Test> When;
    for (StringRef Word : splitWords(Def->getValueAsString("When")))
      When.push_back(readTest(M, Def, Class, Word));
    M.OperandTexts.push_back({Kind, Id, M.save(When),
                              numberParams(M, Def, Class, Text),
                              numberParams(M, Def, Class, Answers)});
  }
}

void tblgen::readEntryRecords(Model &M) {
  for (const Record *Def : M.getAll("OperandText"))
    readOperandText(M, Def);
  for (const Record *Def : M.getAll("SampleRegisters"))
    M.SampleRegisters.push_back(
        {Def->getValueAsString("Prefix"),
         M.save(M.getModifiers(Def, Def->getValueAsString("Types")))});
  for (auto [I, Def] : enumerate(M.getAll("SampleStyle"))) {
    if (I)
      PrintFatalError(Def, "a description can have only one SampleStyle");
    M.SampleModifiers = M.getModifiers(Def, Def->getValueAsString("Modifiers"));
    M.StatementEnd = Def->getValueAsString("End");
  }

  for (const Record *Def : M.getAll("LookupPhrase")) {
    StringRef Name = Def->getValueAsString("Name");
    auto It = find_if(M.Lookups, [&](auto &L) { return L.Name == Name; });
    if (It == M.Lookups.end())
      PrintFatalError(Def, "there is no Lookup '" + Name + "'");
    It->Phrase = Def->getValueAsString("Phrase");
  }

  M.SettingInfos.resize(M.Settings.size());
  for (const Record *Def : M.getAll("SettingMeaning")) {
    StringRef Name = Def->getValueAsDef("TheSetting")->getValueAsString("Name");
    M.SettingInfos[find(M.Settings, Name) - M.Settings.begin()] = {
        SettingInfo::SettingKind(
            getKind(Def, {"Number", "Flag", "Version", "Level"})),
        readClause(Def)};
  }
}
