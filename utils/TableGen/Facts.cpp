//===- Facts.cpp - Fact records -------------------------------------------===//
//
// Compiles the facts of each form, and checks that none leaves out an operand
// that must have one.
//
//===----------------------------------------------------------------------===//

#include "Facts.h"
#include "ExprCompiler.h"
#include "Model.h"
#include "ptx/Matcher/Facts.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
/// Reads the facts of one form.
class FactReader {
public:
  FactReader(Model &M, unsigned Opcode)
      : M(M), Def(M.FormDefs[Opcode]), Form(M.Forms[Opcode]),
        Facts(M.Facts.OfForm[Opcode]), Source(Def),
        Compiler(M, Def, Source, Form.Slots, Form.Operands) {}

  void readStated();
  /// Holds the form to a FactsRequired record.
  void complete(const Record *Required);

private:
  [[noreturn]] void fail(const Twine &Message) const {
    PrintFatalError(Def, Message);
  }

  unsigned findTable(const Record *Fact) const;
  bool hasRoomFor(const Record *Fact) const;
  uint32_t getImpliedEffects(const Record *Fact) const;
  void add(const Record *Fact, StringRef Subject);

  ExprId compileField(StringRef Kind, StringRef Text);
  ExprId compileCondition(StringRef Text);
  ExprId compileValue(StringRef Text, ValueKind Kind);
  ExprId checkStatic(ExprId E, StringRef Text) const;
  /// Compiles one alternative of a choice, given what follows its "else".
  using Alternative = function_ref<ExprId(StringRef Text, ExprId Else)>;
  ExprId compileChoice(StringRef Text, ExprId Default, Alternative Compile);
  ExprId compileTerm(const Record *Set, StringRef Text, ExprId Else);
  void collectModifiers(ExprId E, SetVector<ModifierId> &Found) const;

  /// Nothing for a common operand that this form does not take.
  std::optional<unsigned> findOperand(StringRef Name) const;
  ExprId number(int64_t Value) {
    return M.addExpr(
        {ExprNode::Constant, ValueKind::Int, M.addValues({Value}), 0, 0});
  }
  ExprId isWritten(unsigned Operand) {
    return M.addExpr(
        {ExprNode::Present, ValueKind::Bool, uint16_t(Operand), 0, 0});
  }
  ExprId select(ExprId Condition, ExprId Then, ExprId Else) {
    return M.addExpr(
        {ExprNode::Select, M.Exprs[Then].Kind, Condition, Then, Else});
  }

  Model &M;
  const Record *Def;
  FormInfo &Form;
  std::vector<CompiledFact> &Facts;
  FormSource Source;
  ExprCompiler Compiler;
  /// The operands that are the Subject of a fact, a bit each.
  uint32_t Subjects = 0;
};
} // namespace

//===----------------------------------------------------------------------===//
// Fields
//===----------------------------------------------------------------------===//

std::optional<unsigned> FactReader::findOperand(StringRef Name) const {
  for (auto [I, Op] : enumerate(Form.Operands))
    if (Op.Name == Name)
      return I;
  if (!Source.Operands.contains(Name))
    fail("a fact names '" + Name + "', which is no operand");
  return std::nullopt;
}

static bool needsStatement(const Model &M, ExprId E) {
  const ExprNode &N = M.Exprs[E];
  switch (N.Op) {
  case ExprNode::Query:
  case ExprNode::Setting:
    return true;
  case ExprNode::Constant:
  case ExprNode::Slot:
  case ExprNode::Present:
    return false;
  case ExprNode::Number:
  case ExprNode::Lookup:
  case ExprNode::In:
    return needsStatement(M, N.A);
  default:
    // A child that the operator lacks is 0, which is a constant.
    return needsStatement(M, N.A) || needsStatement(M, N.B) ||
           needsStatement(M, N.C);
  }
}

ExprId FactReader::checkStatic(ExprId E, StringRef Text) const {
  if (needsStatement(M, E))
    fail("a fact cannot use a query or a setting, in \"" + Text + "\"");
  return E;
}

ExprId FactReader::compileCondition(StringRef Text) {
  return checkStatic(Compiler.compileCondition(Text), Text);
}

ExprId FactReader::compileValue(StringRef Text, ValueKind Kind) {
  ExprId E = checkStatic(Compiler.compileValue(Text), Text);
  if (M.Exprs[E].Kind != Kind)
    fail("\"" + Text + "\" must give a " +
         (Kind == ValueKind::Int ? "number" : "modifier"));
  return E;
}

ExprId FactReader::compileChoice(StringRef Text, ExprId Default,
                                 Alternative Compile) {
  if (Text.empty())
    return Default;
  auto [First, Rest] = Text.split(" else ");
  auto [Value, Condition] = First.split(" if ");
  ExprId Else = compileChoice(Rest, Default, Compile);
  ExprId Then = Compile(Value.trim(), Else);
  return Condition.empty() ? Then
                           : select(compileCondition(Condition), Then, Else);
}

/// Finds the modifiers that \p E can give.
void FactReader::collectModifiers(ExprId E,
                                  SetVector<ModifierId> &Found) const {
  const ExprNode &N = M.Exprs[E];
  switch (N.Op) {
  case ExprNode::Constant:
    Found.insert(M.Values[N.A]);
    return;
  case ExprNode::Slot:
    Found.insert_range(Form.Slots[N.A].Choices);
    return;
  case ExprNode::Lookup:
    for (const LookupInfo::Entry &Entry : M.Lookups[N.B].Entries)
      Found.insert(Entry.Value);
    return;
  case ExprNode::Select:
    collectModifiers(N.B, Found);
    collectModifiers(N.C, Found);
    return;
  default:
    llvm_unreachable("no other operator gives a modifier");
  }
}

/// Terms count from 1, after None.
ExprId FactReader::compileTerm(const Record *Set, StringRef Text, ExprId Else) {
  if (Text == "None")
    return number(0);
  RecordList Terms = Set->getValueAsListOfDefs("Terms");
  for (auto [I, Term] : enumerate(Terms))
    if (Term->getValueAsString("Name") == Text)
      return number(I + 1);
  if (!Text.empty() && isUpper(Text.front()) && !Source.Slots.contains(Text))
    fail("'" + Text + "' is no term of " + Set->getName());

  ExprId Value = compileValue(Text, ValueKind::Modifier);
  SetVector<ModifierId> Modifiers;
  collectModifiers(Value, Modifiers);
  Modifiers.remove(0);
  for (ModifierId Id : Modifiers) {
    StringRef Spelling = M.Modifiers[Id].Spelling;
    auto It = find_if(Terms, [&](const Record *Term) {
      return is_contained(splitWords(Term->getValueAsString("Modifiers")),
                          Spelling);
    });
    if (It == Terms.end())
      fail("'" + Spelling + "' means no term of " + Set->getName());
    ExprId IsIt =
        M.addExpr({ExprNode::In, ValueKind::Bool, Value, M.addValues({Id}), 1});
    Else = select(IsIt, number(It - Terms.begin() + 1), Else);
  }
  return Else;
}

ExprId FactReader::compileField(StringRef Kind, StringRef Text) {
  if (Kind == "bool")
    return compileCondition(Text);
  if (Kind == "int")
    return compileValue(Text, ValueKind::Int);
  if (Kind == "modifier")
    return compileValue(Text, ValueKind::Modifier);
  if (Kind == "operand")
    return compileChoice(
        Text, number(NoOperand), [&](StringRef Name, ExprId Else) {
          std::optional<unsigned> I = findOperand(Name);
          return I ? select(isWritten(*I), number(*I), Else) : Else;
        });
  if (Kind == "operands") {
    ExprId Set = number(0);
    for (StringRef Name : splitWords(Text)) {
      std::optional<unsigned> I = findOperand(Name);
      if (!I)
        continue;
      ExprId Bit = select(isWritten(*I), number(int64_t(1) << *I), number(0));
      Set = M.addExpr({ExprNode::Add, ValueKind::Int, Set, Bit, 0});
    }
    return Set;
  }
  return compileChoice(Text, number(0), [&](StringRef Term, ExprId Else) {
    return compileTerm(M.Records.getDef(Kind), Term, Else);
  });
}

//===----------------------------------------------------------------------===//
// Facts
//===----------------------------------------------------------------------===//

unsigned FactReader::findTable(const Record *Fact) const {
  for (auto [I, Table] : enumerate(M.Facts.Tables))
    if (Fact->isSubClassOf(Table.Def->getValueAsString("ClassName")))
      return I;
  fail("a fact is of no class that has a FactTable");
}

bool FactReader::hasRoomFor(const Record *Fact) const {
  unsigned Table = findTable(Fact);
  return !M.Facts.Tables[Table].Def->getValueAsBit("IsUnique") ||
         none_of(Facts,
                 [&](const CompiledFact &F) { return F.Table == Table; });
}

uint32_t FactReader::getImpliedEffects(const Record *Fact) const {
  uint32_t Effects = 0;
  for (const Record *Effect : Fact->getValueAsListOfDefs("Implies"))
    Effects |= 1U << (find(M.EffectDefs, Effect) - M.EffectDefs.begin());
  return Effects;
}

void FactReader::add(const Record *Fact, StringRef Subject) {
  CompiledFact Result{
      findTable(Fact), compileCondition(Fact->getValueAsString("When")), {}};
  const FactTable &Table = M.Facts.Tables[Result.Table];
  if (!hasRoomFor(Fact))
    fail("a form can have only one fact of class '" +
         Table.Def->getValueAsString("ClassName") + "'");
  if (!Subject.empty()) {
    std::optional<unsigned> I = findOperand(Subject);
    if (!I)
      return;
    Subjects |= 1U << *I;
    Result.When = M.addExpr(
        {ExprNode::And, ValueKind::Bool, isWritten(*I), Result.When, 0});
  }
  for (const FactTable::Field &Field : Table.Fields)
    Result.Fields.push_back(
        compileField(Field.Kind, Field.Name == "Subject"
                                     ? Subject
                                     : Fact->getValueAsString(Field.Name)));
  Facts.push_back(std::move(Result));
}

void FactReader::readStated() {
  RecordList Stated = Def->getValueAsListOfDefs("Facts");
  for (const Record *Addition : M.Additions.lookup(Def))
    append_range(Stated, Addition->getValueAsListOfDefs("Facts"));
  for (const Record *Fact : Stated) {
    add(Fact, Fact->getValueAsString("Subject"));
    Form.Effects |= getImpliedEffects(Fact);
  }
  if (Form.Manual && Form.Manual != FormInfo::NotInManual)
    M.ManualForms[Form.Manual - 1].Effects = Form.Effects;
}

void FactReader::complete(const Record *Required) {
  bool IsExtension = Def->getID() > Required->getID();
  auto FitsEffects = [&](const Record *Fact) {
    return !(getImpliedEffects(Fact) & ~Form.Effects);
  };
  if (IsExtension && Facts.empty())
    for (const Record *Fact : Required->getValueAsListOfDefs("AssumedOfForm"))
      if (FitsEffects(Fact) && hasRoomFor(Fact))
        add(Fact, "");

  RecordList Classes = Required->getValueAsListOfDefs("Classes");
  RecordList Assumed = Required->getValueAsListOfDefs("AssumedOfOperand");
  for (auto [I, Op] : enumerate(Form.Operands)) {
    if (Subjects >> I & 1 ||
        !is_contained(Classes, M.ClassModels[Op.Class].Def))
      continue;
    if (!IsExtension || Assumed.empty())
      fail("no fact says what the form does with operand '" + Op.Name + "'");
    auto It = find_if(Assumed, FitsEffects);
    add(It != Assumed.end() ? *It : Assumed.front(), Op.Name);
  }
}

static FactTable readTable(const Model &M, const Record *Def) {
  StringRef ClassName = Def->getValueAsString("ClassName");
  const Record *Class = M.Records.getClass(ClassName);
  if (!Class || !Class->isSubClassOf("Fact"))
    PrintFatalError(Def, "'" + ClassName + "' is no subclass of Fact");

  FactTable Table{Def, {}};
  for (StringRef Text : Def->getValueAsListOfStrings("Fields")) {
    auto [Kind, Names] = Text.split(':');
    auto [Member, Name] = Names.split('=');
    if (Name.empty())
      Name = Member;
    const Record *Set = M.Records.getDef(Kind);
    if (!is_contained({"bool", "int", "modifier", "operand", "operands"},
                      Kind) &&
        !(Set && Set->isSubClassOf("TermSet")))
      PrintFatalError(Def, "'" + Kind + "' is no kind of field or TermSet");
    if (!Class->getValue(Name))
      PrintFatalError(Def, "'" + ClassName + "' has no field '" + Name + "'");
    Table.Fields.push_back({Kind, Member, Name});
  }
  return Table;
}

void tblgen::readFacts(Model &M) {
  for (const Record *Def : M.getAll("FactTable"))
    M.Facts.Tables.push_back(readTable(M, Def));
  RecordList Required = M.getAll("FactsRequired");
  M.Facts.OfForm.resize(M.Forms.size());
  for (unsigned Opcode = 0; Opcode != M.Forms.size(); ++Opcode) {
    FactReader Reader(M, Opcode);
    Reader.readStated();
    if (!Required.empty())
      Reader.complete(Required.back());
  }
}
