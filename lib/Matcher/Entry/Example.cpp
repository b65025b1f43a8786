//===- Example.cpp - A valid statement of a form --------------------------===//
//
// Searches for modifiers that break no rule, and then for operands among the
// samples of their classes. A sample says how it answers the queries, so that
// the rules can judge it without a parser.
//
//===----------------------------------------------------------------------===//

#include "Inputs.h"
#include "Phrases.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

namespace {
/// Finds operands for one opcode and variant.
class ExampleWriter final : QueryAnswerer {
public:
  explicit ExampleWriter(const Selection &S);
  ExampleWriter(const ExampleWriter &) = delete;

  /// Empty if there are no operands that fit.
  std::string write();

private:
  /// With the arguments of its class filled in.
  struct Sample {
    std::string Text, Answers;
  };

  int64_t answerQuery(unsigned Query, unsigned Operand) const override;
  std::vector<Sample> getSamples(const OperandInfo &Op) const;
  bool meetsRules() const;
  bool chooseOperands();
  std::string nameRegisters(StringRef Text);

  const Selection &S;
  const InstrSet &ISA;
  Environment Env;
  Binding B;
  SmallVector<WrittenOperand, 8> Written;
  /// For the first few of Written.
  std::vector<Sample> Chosen;
  /// By prefix, how many registers have been named.
  StringMap<unsigned> NumRegisters;
};
} // namespace

ExampleWriter::ExampleWriter(const Selection &S)
    : S(S), ISA(*S.ISA), B(S.getBinding()),
      Written(getWrittenOperands(*S.Form, S.Variants.front())) {
  for (auto [I, Setting] : enumerate(ISA.SettingInfos))
    if (Setting.Kind == SettingInfo::Version ||
        Setting.Kind == SettingInfo::Level)
      Env.Settings[I] = getSettingValues(S, I).back();
  B.Env = &Env;
  B.Present = S.Variants.front();
  B.Statement = this;
}

int64_t ExampleWriter::answerQuery(unsigned Query, unsigned Operand) const {
  if (!ISA.Queries[Query].TakesOperand)
    return 0;
  for (StringRef Answer : split(Chosen[Operand].Answers, ' ')) {
    auto [Name, Text] = Answer.split('=');
    if (Name != ISA.Queries[Query].Name)
      continue;
    int64_t Number = 1;
    return Text.empty() || to_integer(Text, Number) ? Number
                                                    : ISA.findModifier(Text);
  }
  return 0;
}

/// The numbers worth trying: the simplest, and those that the rules name.
static SetVector<int64_t> getNumbers(const InstrSet &ISA,
                                     const FormInfo &Form) {
  SetVector<int64_t> Numbers;
  Numbers.insert_range(ArrayRef<int64_t>({0, 1}));
  for (const RuleInfo &Rule : Form.Rules) {
    const ExprNode &N = ISA.Exprs[Rule.Condition];
    if (N.Op == ExprNode::In && ISA.Exprs[N.A].Kind == ValueKind::Int)
      Numbers.insert_range(ISA.Values.slice(N.B, N.C));
    visitLeaves(ISA, Rule.Condition, [&](const ExprNode &Leaf) {
      if (Leaf.Op == ExprNode::Constant && Leaf.Kind == ValueKind::Int)
        Numbers.insert(ISA.Values[Leaf.A]);
    });
  }
  return Numbers;
}

std::vector<ExampleWriter::Sample>
ExampleWriter::getSamples(const OperandInfo &Op) const {
  std::vector<int64_t> Values;
  std::vector<std::string> Words;
  for (ExprId E : Op.Args) {
    Values.push_back(B.evaluate(ISA, E).value_or(0));
    Words.push_back(formatValue(ISA, ISA.Exprs[E].Kind, Values.back()));
  }
  std::vector<Sample> Samples;
  for (const OperandTextInfo &Info : ISA.OperandTexts) {
    if (Info.Kind != OperandTextInfo::Sample || !applies(Info, Op, Values))
      continue;
    Sample Filled{substitute(Info.Text, Words),
                  substitute(Info.Answers, Words)};
    if (!Info.Text.contains('#')) {
      Samples.push_back(Filled);
      continue;
    }
    for (int64_t Number : getNumbers(ISA, *S.Form))
      Samples.push_back({join(split(Filled.Text, '#'), itostr(Number)),
                         join(split(Filled.Answers, '#'), itostr(Number))});
  }
  return Samples;
}

/// Tries the rules that name no operand that is still to be chosen.
bool ExampleWriter::meetsRules() const {
  uint32_t Open = 0;
  for (WrittenOperand W : drop_begin(Written, Chosen.size()))
    Open |= 1U << W.Index;
  return none_of(S.Form->Rules, [&](const RuleInfo &Rule) {
    return !(Inputs(ISA, Rule).Operands & Open) && S.refuses(Rule, B);
  });
}

bool ExampleWriter::chooseOperands() {
  if (!meetsRules())
    return false;
  if (Chosen.size() == Written.size())
    return true;
  const OperandInfo &Op = S.Form->Operands[Written[Chosen.size()].Index];
  // Only what a rule asks about can make a later operand fail.
  bool Matters = any_of(S.Form->Rules, [&](const RuleInfo &Rule) {
    return Inputs(ISA, Rule).Operands >> Written[Chosen.size()].Index & 1;
  });
  for (const Sample &Next : getSamples(Op)) {
    Chosen.push_back(Next);
    if (chooseOperands())
      return true;
    Chosen.pop_back();
    if (!Matters)
      break;
  }
  return false;
}

StringRef ptx::getSamplePrefix(const InstrSet &ISA, ModifierId Type) {
  for (const SampleRegisterInfo &Info : ISA.SampleRegisters)
    if (Info.Types.empty() || is_contained(Info.Types, Type))
      return Info.Prefix;
  return "r";
}

/// Replaces each <.type> or <.type count> by registers that are not yet in use.
std::string ExampleWriter::nameRegisters(StringRef Text) {
  std::string Result;
  while (Text.contains("<.")) {
    auto [Before, Rest] = Text.split('<');
    auto [Inside, After] = Rest.split('>');
    auto [Type, Digits] = Inside.split(' ');
    StringRef Prefix = getSamplePrefix(ISA, ISA.findModifier(Type));
    unsigned Count = 1;
    to_integer(Digits, Count);

    Result += Before;
    for (ListSeparator Comma; Count; --Count)
      Result +=
          (StringRef(Comma) + Prefix + Twine(++NumRegisters[Prefix])).str();
    Text = After;
  }
  return Result + Text.str();
}

std::string ExampleWriter::write() {
  if (!chooseOperands())
    return "";
  std::string Text = S.Form->Mnemonic.str();
  for (ArrayRef<ModifierId> Ids : S.Choices)
    Text += ISA.Modifiers[Ids.front()].Spelling;
  for (auto [I, W] : enumerate(Written)) {
    const OperandGroupInfo &Group = ISA.Groups[getGroup(W.Join)];
    if (continuesGroup(W.Join))
      Text += Group.Separator == "," ? ", " : Group.Separator;
    else
      Text += (I ? ", " : " ") + Group.Open.str();
    Text += nameRegisters(Chosen[I].Text);
    if (I + 1 == Written.size() || !continuesGroup(Written[I + 1].Join))
      Text += Group.Close;
  }
  return Text + ISA.StatementEnd.str();
}

/// Puts first what makes a typical statement: a modifier that the records
/// prefer, or else none. One that is in the opcode already comes last.
static void arrange(Selection &S, unsigned Slot) {
  ArrayRef<ModifierId> Preferred = S.ISA->SampleModifiers;
  auto GetRank = [&](ModifierId Id) {
    bool IsRepeated = Id && is_contained(S.Choices, std::vector{Id});
    return std::tuple(IsRepeated, find(Preferred, Id), Id != 0,
                      find(S.Form->Slots[Slot].Choices, Id));
  };
  sort(S.Choices[Slot],
       [&](ModifierId A, ModifierId B) { return GetRank(A) < GetRank(B); });
}

std::string entry::makeExample(const Selection &S) {
  std::string Example;
  for (bool IsModel : {true, false}) {
    // A model statement is in the latest version, and draws no warning.
    Selection Wanted = S;
    Wanted.HeedsWarnings = IsModel;
    if (IsModel)
      Wanted.Where.keepNewest();
    // Other modifiers rarely help where no operands fit.
    unsigned TriesLeft = 32;
    Wanted.search(arrange, [&](const Selection &One) {
      Example = ExampleWriter(One).write();
      return !Example.empty() || !--TriesLeft;
    });
    if (!Example.empty())
      break;
  }
  return Example;
}
