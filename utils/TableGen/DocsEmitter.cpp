//===- DocsEmitter.cpp - The instruction reference ------------------------===//
//
// Emits -gen-docs: Markdown with a chapter for each family of forms and for
// each DocTable. Rules and requirements are worded by the code that diagnostics
// use.
//
//===----------------------------------------------------------------------===//

#include "Emitters.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

static std::string escape(StringRef Text) {
  std::string Result;
  for (auto [I, C] : enumerate(Text)) {
    // An underscore within a word means nothing to Markdown.
    bool IsInWord = I && isAlnum(Text[I - 1]) && I + 1 != Text.size() &&
                    isAlnum(Text[I + 1]);
    if (StringRef("\\`*[]<>|&~").contains(C) || (C == '_' && !IsInWord))
      Result += '\\';
    Result += C;
  }
  return Result;
}

static void emitRow(raw_ostream &OS, ArrayRef<std::string> Cells) {
  for (StringRef Cell : Cells)
    OS << "| " << escape(Cell) << ' ';
  OS << "|\n";
}

static void emitTableHead(raw_ostream &OS, ArrayRef<std::string> Headings) {
  OS << '\n';
  emitRow(OS, Headings);
  emitRow(OS, std::vector<std::string>(Headings.size(), "---"));
}

static void emitLink(raw_ostream &OS, StringRef Title) {
  OS << "- [" << escape(Title) << "](#";
  for (char C : Title)
    if (isAlnum(C) || StringRef(" -_").contains(C))
      OS << (C == ' ' ? '-' : toLower(C));
  OS << ")\n";
}

/// The class and its arguments, as the form's record has them.
static std::string describeClass(const Model &M, const FormInfo &Form,
                                 const OperandInfo &Op) {
  const Record *Def = M.Records.getDef(Form.Name);
  const DagInit *Operands = Def->getValueAsDag("Operands");
  if (!Operands->getArgNo(Op.Name))
    Operands = Def->getValueAsDag("CommonOperands");
  const Record *Use =
      cast<DefInit>(Operands->getArg(*Operands->getArgNo(Op.Name)))->getDef();
  std::vector<std::string> Args;
  for (auto [Param, Arg] :
       zip(M.Classes[Op.Class].Params, Use->getValueAsListOfStrings("Args")))
    if (!Arg.empty() && Arg != "0")
      Args.push_back((Param + " = " + Arg).str());
  return M.Classes[Op.Class].Name.str() + (Args.empty() ? "" : ": ") +
         join(Args, "; ");
}

static void emitForm(const Model &M, raw_ostream &OS, const FormInfo &Form) {
  const InstrSet ISA = M.getTables();
  OS << "\n#### " << escape(Form.Name) << "\n\n```\n"
     << getSyntaxLine(Form) << '\n';
  for (const SlotInfo &Slot : Form.Slots) {
    if (Slot.Name.empty())
      continue;
    OS << "  ." << Slot.Name << " =";
    for (ModifierId Id : Slot.Choices)
      OS << ' ' << ISA.Modifiers[Id].Spelling;
    OS << '\n';
  }
  OS << "```\n\n" << escape(Form.Summary) << '\n';

  if (!Form.Operands.empty())
    emitTableHead(OS, {"Operand", "Use", "Must be", "Class"});
  for (const OperandInfo &Op : Form.Operands) {
    const char *Use = Op.isTied()    ? "read and written"
                      : Op.IsWritten ? "written"
                                     : "read";
    emitRow(OS, {Op.Name.str(), Use, describeOperand(ISA, Form, Op),
                 describeClass(M, Form, Op)});
  }

  auto Needs = [&](RequirementId Id) {
    return escape(describeRequirement(ISA, ISA.Requirements[Id]));
  };
  OS << "\n- "
     << (Form.Needs ? "needs " + Needs(Form.Needs) : "any version and target")
     << '\n';
  for (auto [Id, Modifier] : enumerate(ISA.Modifiers)) {
    auto Has = [Id = Id](const SlotInfo &S) {
      return is_contained(S.Choices, Id);
    };
    if (Modifier.Needs && any_of(Form.Slots, Has))
      OS << "- " << escape(Modifier.Spelling) << " needs "
         << Needs(Modifier.Needs) << '\n';
  }
  for (const RuleInfo &Rule : Form.Rules)
    OS << "- " << escape(describeRule(ISA, Form, Rule)) << '\n';
}

static std::string describeField(Model &M, const Record *Def, StringRef Field) {
  if (Field.consume_front("needs:")) {
    RequirementId Id = M.getRequirement(Def, Def->getValueAsString(Field));
    return describeRequirement(M.getTables(), M.Requirements[Id]);
  }
  if (Field.consume_front("modifier:")) {
    StringRef Name = Def->getValueAsString(Field);
    const Record *Modifier = M.Records.getDef(Name);
    if (!Modifier || !Modifier->isSubClassOf("Modifier"))
      PrintFatalError(Def, "there is no Modifier record '" + Name + "'");
    return Modifier->getValueAsString("Spelling").str();
  }
  std::string Text = Def->getValueInit(Field)->getAsUnquotedString();
  return Text == "0" ? "" : Text;
}

static void emitTable(Model &M, raw_ostream &OS, const Record *Table) {
  std::vector<std::string> Headings;
  std::vector<StringRef> Fields;
  for (StringRef Column : Table->getValueAsListOfStrings("Columns")) {
    auto [Heading, Field] = Column.split('=');
    if (Field.empty())
      PrintFatalError(Table, "column '" + Column + "' is not Heading=Field");
    Headings.push_back(Heading.str());
    Fields.push_back(Field);
  }
  OS << "\n## " << escape(Table->getValueAsString("Title")) << '\n';
  emitTableHead(OS, Headings);
  for (const Record *Def : M.getRows(Table)) {
    std::vector<std::string> Cells;
    for (StringRef Field : Fields)
      Cells.push_back(describeField(M, Def, Field));
    emitRow(OS, Cells);
  }
}

void tblgen::emitDocs(Model &M, raw_ostream &OS) {
  MapVector<StringRef, MapVector<StringRef, std::vector<const FormInfo *>>>
      Families;
  for (const FormInfo &Form : M.Forms)
    if (const FormInfo *Manual = M.getTables().getManualForm(Form))
      Families[Form.Family.empty() ? "Other instructions" : Form.Family]
              [Form.Mnemonic]
                  .push_back(Manual);

  OS << "# " << escape(M.Description->getName()) << " reference\n\n"
     << "Generated by ptx-tblgen from the records. Each form has a syntax "
        "line, in which braces mark\nwhat is optional, and then the rules "
        "that a statement must meet.\n\n";
  for (const auto &Family : Families)
    emitLink(OS, Family.first);
  for (const Record *Table : M.getAll("DocTable"))
    emitLink(OS, Table->getValueAsString("Title"));

  for (const auto &[Title, Names] : Families) {
    OS << "\n## " << escape(Title) << '\n';
    for (const auto &[Name, Forms] : Names) {
      OS << "\n### " << escape(Name) << '\n';
      for (const FormInfo *Form : Forms)
        emitForm(M, OS, *Form);
    }
  }
  for (const Record *Table : M.getAll("DocTable"))
    emitTable(M, OS, Table);
}
