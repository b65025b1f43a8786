//===- FactsEmitter.cpp - Facts as C++ ------------------------------------===//
//
// Emits -gen-facts: the tables of ptx/Matcher/Facts.h, the words of the terms,
// and a function that names the member which each field fills. Also emits the
// enums of the terms for -gen-enums.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

void tblgen::emitTermEnums(Model &M, raw_ostream &OS) {
  OS << "\nnamespace " << getNamespace(M) << " {\n\n";
  for (const Record *Set : M.getAll("TermSet")) {
    RecordList Terms = Set->getValueAsListOfDefs("Terms");
    if (Set->isAnonymous() || Terms.size() > UINT8_MAX)
      PrintFatalError(Set, "a TermSet needs a name, and at most 255 terms");
    OS << "enum class " << Set->getName() << " : uint8_t {\n  None,\n";
    for (const Record *Term : Terms)
      OS << "  " << Term->getValueAsString("Name") << ", ///< "
         << toLiteral(Term->getValueAsString("Phrase")) << '\n';
    OS << "};\n\n";
  }
  OS << "} // namespace " << getNamespace(M) << "\n";
}

static void emitTerms(const Model &M, raw_ostream &OS) {
  for (const Record *Set : M.getAll("TermSet")) {
    OS << "constexpr ::ptx::TermInfo " << Set->getName() << "Terms[] = {\n"
       << "    {\"\", \"\"},\n";
    for (const Record *Term : Set->getValueAsListOfDefs("Terms"))
      OS << "    {" << toLiteral(Term->getValueAsString("Name")) << ", "
         << toLiteral(Term->getValueAsString("Phrase")) << "},\n";
    OS << "};\n\n";
  }
}

/// Facts with equal fields share them. Each array ends in a spare element,
/// since C++ has no empty ones.
static void emitRows(const Model &M, raw_ostream &OS) {
  std::map<std::vector<ExprId>, size_t> Starts;
  size_t NumFields = 0;
  OS << "constexpr ::ptx::ExprId Fields[] = {\n";
  for (const std::vector<CompiledFact> &Facts : M.Facts.OfForm) {
    for (const CompiledFact &Fact : Facts) {
      if (!Starts.try_emplace(Fact.Fields, NumFields).second)
        continue;
      NumFields += Fact.Fields.size();
      OS << "   ";
      for (ExprId Field : Fact.Fields)
        OS << ' ' << Field << ',';
      OS << '\n';
    }
  }
  OS << "    0};\n\nconstexpr ::ptx::FactInfo Facts[] = {\n";
  for (auto [Form, Facts] : zip(M.Forms, M.Facts.OfForm))
    for (const CompiledFact &Fact : Facts)
      OS << "    {" << Fact.Table << ", " << Fact.When << ", "
         << Starts.at(Fact.Fields) << "}, // " << Form.Name << '\n';
  OS << "    {}};\n\nconstexpr uint32_t FirstFact[] = {\n";
  size_t NumFacts = 0;
  for (const std::vector<CompiledFact> &Facts : M.Facts.OfForm)
    OS << "    " << std::exchange(NumFacts, NumFacts + Facts.size()) << ",\n";
  OS << "    " << NumFacts << "};\n\n";
}

static void emitDispatch(const Model &M, raw_ostream &OS) {
  OS << "template <typename SetFn, typename AddFn>\n"
     << "void build(const ::ptx::FactInfo &Info, SetFn Set, AddFn Add) {\n"
     << "  const ::ptx::ExprId *Field = Fields + Info.FirstField;\n"
     << "  switch (Info.Table) {\n";
  for (auto [I, Table] : enumerate(M.Facts.Tables)) {
    OS << "  case " << I << ": {\n    "
       << Table.Def->getValueAsString("TypeName") << " Fact;\n";
    for (auto [J, Field] : enumerate(Table.Fields))
      OS << "    Set(Fact." << Field.Member << ", Field[" << J << "]);\n";
    OS << "    return Add(Fact);\n  }\n";
  }
  OS << "  }\n}\n\n";
}

void tblgen::emitFacts(Model &M, raw_ostream &OS) {
  OS << "#include \"ptx/Matcher/Facts.h\"\n\n"
     << "namespace " << getNamespace(M) << "::fact_tables {\n\n";
  emitTerms(M, OS);
  emitRows(M, OS);
  emitDispatch(M, OS);
  OS << "} // namespace " << getNamespace(M) << "::fact_tables\n";
}
