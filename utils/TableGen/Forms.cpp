//===- Forms.cpp - Form records -------------------------------------------===//
//
// Reads each form's syntax line, and joins it with the declarations of its
// slots, operands and rules.
//
//===----------------------------------------------------------------------===//

#include "ExprCompiler.h"
#include "Model.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
class FormReader {
public:
  FormReader(Model &M, const Record *Def)
      : M(M), Def(Def), Rest(Def->getValueAsString("Syntax")) {}

  void readSyntaxLine();
  /// Expressions can name any form's modifiers, so this comes after all lines.
  FormInfo finish();

private:
  [[noreturn]] void fail(const Twine &Message) const {
    PrintFatalError(Def, Message);
  }
  const Init *findDeclaration(StringRef Field, StringRef Name) const;
  template <typename T>
  void checkDeclarations(StringRef Field, StringRef Noun,
                         const std::vector<T> &Named) const;

  void readSlot();
  void readOperands();
  void readBracket(char Open, unsigned FirstOperand);
  void readSeparator(char Separator);
  std::vector<uint32_t> getVariants() const;
  void declareOperand(OperandInfo &Op, ExprCompiler &Compiler);
  RuleInfo readRule(const Record *Rule, ExprCompiler &Compiler);

  /// Each can double the number of variants.
  static constexpr unsigned MaxOptions = 10;
  /// A pair of braces in the operands. The first stands for the whole line.
  struct Option {
    unsigned Parent;
    uint32_t Operands;
  };

  Model &M;
  const Record *Def;
  StringRef Rest;
  std::vector<SlotInfo> Slots;
  std::vector<OperandInfo> Operands;
  std::vector<Option> Options = {{0, 0}};
  uint8_t Position = 0;
  /// The group that the next operand continues.
  uint8_t Group = 0;
};
} // namespace

const Init *FormReader::findDeclaration(StringRef Field, StringRef Name) const {
  const DagInit *Dag = Def->getValueAsDag(Field);
  std::optional<unsigned> I = Dag->getArgNo(Name);
  return I ? Dag->getArg(*I) : nullptr;
}

template <typename T>
void FormReader::checkDeclarations(StringRef Field, StringRef Noun,
                                   const std::vector<T> &Named) const {
  const DagInit *Dag = Def->getValueAsDag(Field);
  for (unsigned I = 0; I != Dag->getNumArgs(); ++I) {
    StringRef Name = Dag->getArgNameStr(I);
    if (Name.empty())
      fail("each " + Noun + " in " + Field + " needs a $name");
    if (Dag->getArgNo(Name) != I)
      fail(Noun + " '" + Name + "' is declared twice");
    auto Uses = count_if(Named, [&](const T &X) { return X.Name == Name; });
    if (Uses != 1)
      fail(Noun + " '" + Name + "' is " +
           (Uses ? "named twice" : "declared but not named") +
           " in the syntax line");
  }
}

void FormReader::readSyntaxLine() {
  while (Rest.starts_with(".") || Rest.starts_with("{."))
    readSlot();
  readOperands();
  if (Slots.size() > MaxSlots)
    fail("a form can have at most " + Twine(MaxSlots) + " slots");
  checkDeclarations("Slots", "slot", Slots);
  checkDeclarations("Operands", "operand", Operands);
  for (const OperandInfo &Op : Operands)
    if (findDeclaration("Slots", Op.Name))
      fail("'" + Op.Name + "' is both a slot and an operand");
}

void FormReader::readSlot() {
  bool IsOptional = Rest.consume_front("{");
  StringRef Word = Rest.take_front(Rest.find_first_of(".{} ", 1));
  Rest = Rest.drop_front(Word.size());
  if (IsOptional && !Rest.consume_front("}"))
    fail("expected '}' after '" + Word + "' in the syntax line");

  StringRef Name, Choices = Word;
  if (const Init *Declaration = findDeclaration("Slots", Word.drop_front())) {
    Name = Word.drop_front();
    const auto *List = dyn_cast<StringInit>(Declaration);
    if (!List || List->getValue().trim().empty())
      fail("slot '" + Name + "' must be a string of modifiers");
    Choices = List->getValue();
  }
  Slots.push_back({Name, M.save(M.getModifiers(Def, Choices)), IsOptional});
}

/// The operands from \p FirstOperand on stood between a pair of brackets.
void FormReader::readBracket(char Open, unsigned FirstOperand) {
  if (Operands.size() - FirstOperand < 2)
    return;
  auto It = find_if(M.Groups, [&](const OperandGroupInfo &G) {
    return G.Open == StringRef(&Open, 1);
  });
  if (It == M.Groups.end())
    fail("no OperandGroup opens with '" + Twine(Open) + "'");
  for (OperandInfo &Op : drop_begin(Operands, FirstOperand))
    Op.Group = It - M.Groups.begin();
}

void FormReader::readSeparator(char Separator) {
  auto It = find_if(M.Groups, [&](const OperandGroupInfo &G) {
    return G.Open.empty() && G.Separator == StringRef(&Separator, 1);
  });
  if (It == M.Groups.end() || Operands.empty())
    fail("unexpected '" + Twine(Separator) + "' in the syntax line");
  Operands.back().Group = Group = It - M.Groups.begin();
}

void FormReader::readOperands() {
  unsigned CurrentOption = 0, FirstInBracket = 0;
  char Bracket = 0;
  while (!(Rest = Rest.ltrim()).empty()) {
    StringRef Name =
        Rest.take_while([](char C) { return isAlnum(C) || C == '_'; });
    char C = Rest.front();
    Rest = Rest.drop_front(std::max<size_t>(Name.size(), 1));
    if (!Name.empty()) {
      if (Operands.size() == MaxOperands)
        fail("a form can have at most " + Twine(MaxOperands) + " operands");
      if (!Operands.empty() && Operands.back().Position == Position && !Group &&
          (!Bracket || FirstInBracket == Operands.size()))
        fail("expected ',' before '" + Name + "' in the syntax line");
      Options[CurrentOption].Operands |= 1U << Operands.size();
      Operands.push_back({Name, 0, Position, Group, false, false, {}});
      Group = 0;
    } else if (C == '{') {
      if (Options.size() > MaxOptions)
        fail("a form can have at most " + Twine(MaxOptions) +
             " pairs of braces among its operands");
      Options.push_back({CurrentOption, 0});
      CurrentOption = Options.size() - 1;
    } else if (C == '}' && CurrentOption) {
      CurrentOption = Options[CurrentOption].Parent;
    } else if ((C == '[' || C == '(') && !Bracket) {
      Bracket = C;
      FirstInBracket = Operands.size();
    } else if ((C == ']' && Bracket == '[') || (C == ')' && Bracket == '(')) {
      readBracket(std::exchange(Bracket, 0), FirstInBracket);
    } else if (C == ',') {
      Position += !Bracket;
    } else {
      readSeparator(C);
    }
  }
  if (CurrentOption || Bracket)
    fail("the syntax line has an unclosed bracket");
}

std::vector<uint32_t> FormReader::getVariants() const {
  // An option can be taken only along with its parent, which comes before it.
  std::vector<uint32_t> Taken = {1};
  for (unsigned I = 1; I != Options.size(); ++I)
    for (unsigned J = 0, E = Taken.size(); J != E; ++J)
      if (Taken[J] >> Options[I].Parent & 1)
        Taken.push_back(Taken[J] | 1U << I);

  std::vector<uint32_t> Variants;
  for (uint32_t Set : Taken) {
    uint32_t Present = 0;
    for (auto [I, O] : enumerate(Options))
      Present |= Set >> I & 1 ? O.Operands : 0;
    if (!is_contained(Variants, Present))
      Variants.push_back(Present);
  }
  return Variants;
}

void FormReader::declareOperand(OperandInfo &Op, ExprCompiler &Compiler) {
  const Init *Declaration = findDeclaration("Operands", Op.Name);
  if (!Declaration)
    fail("operand '" + Op.Name + "' is named but not declared");
  const auto *Use = dyn_cast<DefInit>(Declaration);
  if (!Use || !Use->getDef()->isSubClassOf("Operand"))
    fail("operand '" + Op.Name + "' must be declared by an Operand record");

  Op.Class = M.ClassIds.at(Use->getDef()->getValueAsDef("Class"));
  Op.IsWritten = Use->getDef()->getValueAsBit("IsWritten");
  Op.IsRead = !Op.IsWritten;
  const OperandClassInfo &Class = M.Classes[Op.Class];
  std::vector<StringRef> Args = Use->getDef()->getValueAsListOfStrings("Args");
  if (Args.size() != Class.Params.size())
    fail("operand '" + Op.Name + "' gives " + Twine(Args.size()) +
         " arguments to '" + Class.Name + "', which takes " +
         Twine(Class.Params.size()));
  Compiler.Used = {};
  for (auto [I, Arg] : enumerate(Args))
    Op.Args[I] = Compiler.compileValue(Arg);
  if (Compiler.Used.HasQuery)
    fail("the arguments of operand '" + Op.Name + "' cannot use a query");
}

RuleInfo FormReader::readRule(const Record *Rule, ExprCompiler &Compiler) {
  RuleInfo Info{};
  StringRef Kind = Rule->getValueAsString("Kind");
  if (!is_contained(RuleKindNames, Kind))
    fail("there is no kind of rule '" + Kind + "'");
  Info.Kind = RuleInfo::RuleKind(find(RuleKindNames, Kind) - RuleKindNames);
  Compiler.Used = {};
  Info.When = Compiler.compileCondition(Rule->getValueAsString("When"));
  StringRef Text = Rule->getValueAsString("Condition");
  if (!Text.empty() || Info.Kind <= RuleInfo::Excludes)
    Info.Condition = Compiler.compileCondition(Text);
  if (Info.Kind == RuleInfo::SameInFunction &&
      M.Exprs[Info.Condition].Op != ExprNode::Slot)
    fail("SameInFunction takes the name of a slot");
  Info.Requirement = M.getRequirement(Def, Rule->getValueAsString("Needs"));
  Info.Message = Rule->getValueAsString("Message");
  std::vector<ExprId> Args;
  for (StringRef Arg : Rule->getValueAsListOfStrings("MessageArgs"))
    Args.push_back(Compiler.compileValue(Arg));
  Info.MessageArgs = M.save(Args);
  Info.Subject = Compiler.Used.FirstOperand.value_or(RuleInfo::NoSubject);
  return Info;
}

FormInfo FormReader::finish() {
  ExprCompiler Compiler(M, Def, Slots, Operands);
  for (OperandInfo &Op : Operands)
    declareOperand(Op, Compiler);
  for (StringRef Name : Def->getValueAsListOfStrings("Tied")) {
    auto It = find_if(Operands, [&](auto &Op) { return Op.Name == Name; });
    if (It == Operands.end() || !It->IsWritten)
      fail("Tied names '" + Name + "', which is no written operand");
    It->IsRead = true;
  }

  std::vector<const Record *> RuleDefs = Def->getValueAsListOfDefs("Rules");
  for (const Record *Common : M.getAll("CommonRule"))
    if (!is_contained(Common->getValueAsListOfStrings("Except"),
                      Def->getValueAsString("Mnemonic")))
      RuleDefs.push_back(Common->getValueAsDef("TheRule"));

  std::vector<RuleInfo> Rules;
  for (const Record *Rule : RuleDefs) {
    RuleInfo Info = readRule(Rule, Compiler);
    // Families share lists of rules, some of which can never apply here.
    const ExprNode &When = M.Exprs[Info.When];
    if (When.Op != ExprNode::Constant || M.Values[When.A])
      Rules.push_back(Info);
  }

  uint32_t Effects = 0;
  for (const Record *Effect : Def->getValueAsListOfDefs("Effects"))
    Effects |= 1U << (find(M.EffectDefs, Effect) - M.EffectDefs.begin());

  return {Def->getName(),
          Def->getValueAsString("Mnemonic"),
          Def->getValueAsString("Syntax"),
          Def->getValueAsString("Summary"),
          Def->getValueAsString("Family"),
          M.save(Slots),
          M.save(Operands),
          M.save(getVariants()),
          M.save(Rules),
          M.getRequirement(Def, Def->getValueAsString("Needs")),
          Effects};
}

void tblgen::readForms(Model &M) {
  M.FormDefs = M.getAll("Form");
  std::vector<FormReader> Readers;
  for (const Record *Def : M.FormDefs)
    Readers.emplace_back(M, Def).readSyntaxLine();
  for (FormReader &Reader : Readers)
    M.Forms.push_back(Reader.finish());
}
