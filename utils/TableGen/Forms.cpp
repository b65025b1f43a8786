//===- Forms.cpp - Form records -------------------------------------------===//
//
// Reads each form's syntax line, and joins it with the declarations of its
// slots, operands and rules. A form that has accidents is read twice: as the
// manual has it, and as it is matched.
//
//===----------------------------------------------------------------------===//

#include "ExprCompiler.h"
#include "FormSource.h"
#include "Model.h"
#include "Operands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::tblgen;

namespace {
class FormReader {
public:
  FormReader(Model &M, FormSource Source)
      : M(M), Def(Source.Def), Rest(Source.Syntax), Source(std::move(Source)) {}

  void readSyntaxLine();
  /// Expressions can name any form's modifiers, so this comes after all lines.
  FormInfo finish();

  /// Filled by finish.
  std::vector<OperandModel> OperandModels;

private:
  [[noreturn]] void fail(const Twine &Message) const {
    PrintFatalError(Source.SyntaxOrigin, Message);
  }
  template <typename Map, typename T>
  void checkDeclarations(const Map &Declared, StringRef Noun,
                         const std::vector<T> &Named) const;

  void readSlot();
  void readOperands();
  void readBracket(char Open, unsigned FirstOperand);
  void readSeparator(char Separator);
  std::vector<uint32_t> getVariants() const;
  void declareOperand(OperandInfo &Op);
  RuleInfo readRule(const Record *Origin, const Record *Rule);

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
  FormSource Source;
  std::vector<SlotInfo> Slots;
  std::vector<OperandInfo> Operands;
  std::vector<Option> Options = {{0, 0}};
  uint8_t Position = 0;
  /// The group that the next operand continues.
  uint8_t Group = 0;
};
} // namespace

template <typename Map, typename T>
void FormReader::checkDeclarations(const Map &Declared, StringRef Noun,
                                   const std::vector<T> &Named) const {
  for (const auto &Entry : Declared) {
    StringRef Name = Entry.first;
    auto Uses = count_if(Named, [&](const T &X) { return X.Name == Name; });
    if (Uses > 1 || (!Uses && !Entry.second.IsCommon))
      PrintFatalError(Entry.second.Origin,
                      Noun + " '" + Name + "' is " +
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
  checkDeclarations(Source.Slots, "slot", Slots);
  checkDeclarations(Source.Operands, "operand", Operands);
  for (const OperandInfo &Op : Operands)
    if (Source.Slots.contains(Op.Name))
      fail("'" + Op.Name + "' is both a slot and an operand");
}

void FormReader::readSlot() {
  bool IsOptional = Rest.consume_front("{");
  StringRef Word = Rest.take_front(Rest.find_first_of(".{} ", 1));
  Rest = Rest.drop_front(Word.size());
  if (IsOptional && !Rest.consume_front("}"))
    fail("expected '}' after '" + Word + "' in the syntax line");

  SlotInfo Slot{"", {}, IsOptional};
  if (auto *It = Source.Slots.find(Word.drop_front());
      It != Source.Slots.end()) {
    Slot.Name = It->first;
    Slot.Choices =
        M.save(M.getModifiers(It->second.Origin, It->second.Choices));
  } else {
    Slot.Choices = M.save(M.getModifiers(Source.SyntaxOrigin, Word));
  }
  Slots.push_back(Slot);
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

void FormReader::declareOperand(OperandInfo &Op) {
  auto *It = Source.Operands.find(Op.Name);
  if (It == Source.Operands.end())
    fail("operand '" + Op.Name + "' is named but not declared");
  ExprCompiler Compiler(M, It->second.Origin, Source, Slots, Operands);
  OperandModels.push_back(readOperand(M, Compiler, It->second, Op));
}

RuleInfo FormReader::readRule(const Record *Origin, const Record *Rule) {
  ExprCompiler Compiler(M, Origin, Source, Slots, Operands);
  RuleInfo Info{};
  StringRef Kind = Rule->getValueAsString("Kind");
  if (!is_contained(RuleKindNames, Kind))
    PrintFatalError(Origin, "there is no kind of rule '" + Kind + "'");
  Info.Kind = RuleInfo::RuleKind(find(RuleKindNames, Kind) - RuleKindNames);
  Info.When = Compiler.compileCondition(Rule->getValueAsString("When"));
  StringRef Text = Rule->getValueAsString("Condition");
  if (!Text.empty() || Info.Kind <= RuleInfo::Excludes)
    Info.Condition = Compiler.compileCondition(Text);
  if (Info.Kind == RuleInfo::SameInFunction &&
      M.Exprs[Info.Condition].Op != ExprNode::Slot)
    PrintFatalError(Origin, "SameInFunction takes the name of a slot");
  Info.Requirement = M.getRequirement(Origin, Rule->getValueAsString("Needs"));
  Info.Message = Rule->getValueAsString("Message");
  std::vector<ExprId> Args;
  for (StringRef Arg : Rule->getValueAsListOfStrings("MessageArgs"))
    Args.push_back(Compiler.compileValue(Arg));
  Info.MessageArgs = M.save(Args);
  Info.Summary = Rule->getValueAsString("Summary");
  Info.DiagnosticKind = Rule->getValueAsString("Diagnostic");
  Info.OnlyWhenCompiling = Rule->getValueAsBit("OnlyWhenCompiling");
  Info.EvenIfUnused = Rule->getValueAsBit("EvenIfUnused");
  Info.Subject = Compiler.Used.FirstOperand.value_or(RuleInfo::NoSubject);
  return Info;
}

FormInfo FormReader::finish() {
  for (OperandInfo &Op : Operands)
    declareOperand(Op);
  for (StringRef Name : Def->getValueAsListOfStrings("Tied")) {
    auto It = find_if(Operands, [&](auto &Op) { return Op.Name == Name; });
    if (It == Operands.end() || !It->IsWritten)
      fail("Tied names '" + Name + "', which is no written operand");
    It->IsRead = true;
  }

  for (const Record *Common : M.getAll("CommonRule"))
    if (!is_contained(Common->getValueAsListOfStrings("Except"),
                      Def->getValueAsString("Mnemonic")))
      Source.Rules.push_back({Def, Common->getValueAsDef("TheRule")});

  std::vector<RuleInfo> Rules;
  for (auto [Origin, Rule] : Source.Rules) {
    RuleInfo Info = readRule(Origin, Rule);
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
          Source.Syntax,
          Def->getValueAsString("Summary"),
          Def->getValueAsString("Family"),
          M.save(Slots),
          M.save(Operands),
          M.save(getVariants()),
          M.save(Rules),
          M.getRequirement(Source.NeedsOrigin,
                           Source.NeedsOrigin->getValueAsString("Needs")),
          Effects};
}

/// Counts, in each slot of \p Form, the choices that \p Manual lacks.
static void markAccidentalChoices(Model &M, FormInfo &Form,
                                  ArrayRef<SlotInfo> Manual) {
  std::vector<SlotInfo> Slots = Form.Slots;
  for (SlotInfo &Slot : Slots) {
    const SlotInfo *Same = find_if(Manual, [&](const SlotInfo &S) {
      return S.Name == Slot.Name && S.Choices.front() == Slot.Choices.front();
    });
    Slot.NumAccidental =
        Slot.Choices.size() - (Same == Manual.end() ? 0 : Same->Choices.size());
  }
  Form.Slots = M.save(Slots);
}

void tblgen::readForms(Model &M) {
  M.FormDefs = M.getAll("Form");
  DenseMap<const Record *, RecordList> Accidents =
      findAmendments(M, "Accident");
  M.Additions = findAmendments(M, "Addition");
  std::vector<FormReader> Readers;
  std::vector<std::optional<FormReader>> ManualReaders(M.FormDefs.size());
  for (auto [Def, ManualReader] : zip(M.FormDefs, ManualReaders)) {
    FormSource Source(Def);
    for (const Record *Addition : M.Additions.lookup(Def))
      Source.addRules(Addition);
    if (Accidents.contains(Def))
      ManualReader.emplace(M, Source).readSyntaxLine();
    for (const Record *Accident : Accidents.lookup(Def))
      Source.apply(M, Accident);
    Readers.emplace_back(M, std::move(Source)).readSyntaxLine();
  }

  for (auto [Def, Reader, ManualReader] :
       zip(M.FormDefs, Readers, ManualReaders)) {
    FormInfo Form = Reader.finish();
    if (Def->isSubClassOf("AccidentalForm")) {
      Form.Manual = FormInfo::NotInManual;
      markAccidentalChoices(M, Form, {});
    } else if (ManualReader) {
      M.ManualForms.push_back(ManualReader->finish());
      Form.Manual = M.ManualForms.size();
      markAccidentalChoices(M, Form, M.ManualForms.back().Slots);
    }
    M.Forms.push_back(Form);
    M.OperandModels.push_back(std::move(Reader.OperandModels));
  }
}
