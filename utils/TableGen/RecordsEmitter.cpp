//===- RecordsEmitter.cpp - Records as enums and plain data ---------------===//
//
// Emits -gen-enums and -gen-records.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

std::string tblgen::toLiteral(StringRef Text) {
  std::string Result;
  raw_string_ostream OS(Result);
  OS << '"';
  // Two question marks could start a trigraph.
  interleave(
      split(Text, '?'), [&](StringRef Part) { OS.write_escaped(Part); },
      [&] { OS << "\\?"; });
  OS << '"';
  return Result;
}

static void emitEnum(raw_ostream &OS, StringRef Name, StringRef Underlying,
                     bool HasNone, const RecordList &Defs,
                     function_ref<uint64_t(unsigned)> GetValue) {
  OS << "enum class " << Name << " : " << Underlying << " {\n";
  if (HasNone)
    OS << "  None = 0,\n";
  for (auto [I, Def] : enumerate(Defs))
    if (!Def->isAnonymous())
      OS << "  " << Def->getName() << " = " << GetValue(I) << ",\n";
  OS << "};\n\n";
}

void tblgen::emitEnums(Model &M, raw_ostream &OS) {
  OS << "#include <cstdint>\n\nnamespace " << getNamespace(M) << " {\n\n";
  auto EmitModifiers = [&](StringRef Name, StringRef Underlying,
                           const RecordList &Defs) {
    emitEnum(OS, Name, Underlying, true, Defs, [&](unsigned I) {
      return M.ModifierIds.lookup(Defs[I]->getValueAsString("Spelling"));
    });
  };
  RecordList Named = M.getAll("Modifier");
  EmitModifiers("Mod", "uint16_t", Named);
  for (const Record *Def : M.getAll("ModifierEnum")) {
    RecordList Members = M.getRows(Def);
    for (const Record *Member : Members)
      if (!is_contained(ArrayRef(Named).take_front(UINT8_MAX), Member))
        PrintFatalError(Member, "a member of a ModifierEnum must be among the "
                                "first 255 Modifier records");
    EmitModifiers(Def->getValueAsString("ClassName"), "uint8_t", Members);
  }
  for (StringRef Name : {"Target", "Setting"})
    emitEnum(OS, Name, "uint8_t", false, M.getAll(Name),
             [](unsigned I) { return I; });
  emitEnum(OS, "Effect", "uint32_t", true, M.EffectDefs,
           [](unsigned I) { return 1U << I; });
  OS << "} // namespace " << getNamespace(M) << "\n";
}

static std::string formatField(Model &M, const Record *Def, StringRef Field) {
  if (Field.consume_front("enum:"))
    return Def->getValueAsString(Field).str();
  if (Field.consume_front("needs:"))
    return utostr(M.getRequirement(Def, Def->getValueAsString(Field)));
  if (Field.consume_front("mods:"))
    return "0x" + utohexstr(M.getModifierSet(Def, Field));

  const Init *Value = Def->getValueInit(Field);
  if (const auto *String = dyn_cast<StringInit>(Value))
    return toLiteral(String->getValue());
  if (const auto *Bit = dyn_cast<BitInit>(Value))
    return Bit->getValue() ? "true" : "false";
  if (!isa<IntInit, DefInit>(Value))
    PrintFatalError(Def, "field '" + Field +
                             "' must be a string, bit, integer or record");
  return Value->getAsString();
}

std::string tblgen::formatRow(Model &M, const Record *Table,
                              const Record *Def) {
  // The numbers of anonymous records shift with every edit.
  std::string Row = Def->isAnonymous() ? "" : Def->getName().str();
  for (StringRef Field : Table->getValueAsListOfStrings("Fields"))
    Row += ", " + formatField(M, Def, Field);
  return Row;
}

void tblgen::emitRecords(Model &M, raw_ostream &OS) {
  for (const Record *Table : M.getAll("RecordTable")) {
    StringRef Macro = Table->getValueAsString("Macro");
    OS << "#ifdef " << Macro << "\n";
    for (const Record *Def : M.getRows(Table))
      OS << Macro << '(' << formatRow(M, Table, Def) << ")\n";
    OS << "#undef " << Macro << "\n#endif\n\n";
  }
}
