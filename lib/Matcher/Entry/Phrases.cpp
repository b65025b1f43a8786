//===- Phrases.cpp - Modifiers and cases in words -------------------------===//
//
// A constraint becomes a clause with "is" or "has" for its verb, which can then
// be stated, demanded or denied.
//
//===----------------------------------------------------------------------===//

#include "Phrases.h"
#include "Inputs.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

//===----------------------------------------------------------------------===//
// Lists of modifiers
//===----------------------------------------------------------------------===//

/// A shorter list is easier to read in full.
constexpr size_t MinSeriesLength = 6;

int64_t Series::getNumber(StringRef Spelling) const {
  int64_t Number = 0;
  Spelling.drop_front(Offset).take_while(isDigit).getAsInteger(10, Number);
  return Number;
}

static std::optional<Series> findSeries(const InstrSet &ISA,
                                        ArrayRef<ModifierId> Ids, char Letter) {
  Ids = Ids.drop_while([](ModifierId Id) { return !Id; });
  if (Ids.size() < MinSeriesLength)
    return std::nullopt;
  StringRef First = ISA.Modifiers[Ids[0]].Spelling;
  const char *Split = mismatch(First, ISA.Modifiers[Ids[1]].Spelling).first;
  StringRef Prefix =
      First.take_front(Split - First.begin()).rtrim("0123456789");
  StringRef Suffix = First.drop_front(Prefix.size()).drop_while(isDigit);
  for (ModifierId Id : Ids) {
    StringRef Rest = ISA.Modifiers[Id].Spelling;
    if (!Rest.consume_front(Prefix) || !Rest.consume_back(Suffix) ||
        Rest.empty() || !all_of(Rest, isDigit))
      return std::nullopt;
  }
  return Series{(Prefix + Twine(Letter) + Suffix).str(), Letter, Prefix.size()};
}

std::optional<Series> entry::findSeries(const Selection &S, unsigned Slot) {
  constexpr StringLiteral Letters = "NMKLJI";
  size_t Before =
      count_if(ArrayRef(S.Choices).take_front(Slot), [&](auto &Ids) {
        return ::findSeries(*S.ISA, Ids, 0).has_value();
      });
  if (Before >= Letters.size())
    return std::nullopt;
  return ::findSeries(*S.ISA, S.Choices[Slot], Letters[Before]);
}

/// "8, 16, ..., 256" or "1, 2, 4, ..., 128", where the end is that regular.
static std::string listNumbers(ArrayRef<int64_t> Numbers) {
  auto CountRun = [&](auto Follows) {
    size_t Start = Numbers.size() - 1;
    while (Start && Follows(Numbers[Start - 1], Numbers[Start]))
      --Start;
    return Numbers.size() - Start;
  };
  int64_t Step = Numbers.back() - Numbers.end()[-2];
  size_t Steps = CountRun([&](int64_t A, int64_t B) { return A + Step == B; });
  size_t Doublings = CountRun([](int64_t A, int64_t B) { return 2 * A == B; });
  // Two numbers show a step, and three a doubling.
  size_t Omitted = Steps > 4 ? Steps - 3 : Doublings > 5 ? Doublings - 4 : 0;

  std::vector<std::string> Words;
  for (int64_t Number : Numbers)
    Words.push_back(itostr(Number));
  if (!Omitted)
    return joinWords(Words);
  return join(ArrayRef(Words).drop_back(Omitted + 1), ", ") + ", ..., " +
         Words.back();
}

std::string entry::listChoices(const Selection &S, unsigned Slot,
                               ArrayRef<int64_t> Ids) {
  std::vector<std::string> Words;
  for (int64_t Id : Ids)
    if (Id)
      Words.push_back(S.ISA->Modifiers[Id].Spelling.str());
  std::optional<Series> Run = findSeries(S, Slot);
  if (!Run || Words.size() < MinSeriesLength)
    return joinWords(Words);
  std::vector<int64_t> Numbers;
  for (StringRef Word : Words)
    Numbers.push_back(Run->getNumber(Word));
  return Run->Pattern + " with " + Run->Letter + " = " + listNumbers(Numbers);
}

std::string entry::nameSlot(const Selection &S, unsigned Slot) {
  ArrayRef<ModifierId> Ids = S.Choices[Slot];
  if (Ids.size() - count(Ids, 0) == 1)
    return S.ISA->Modifiers[Ids.back()].Spelling.str();
  return "." + S.Form->Slots[Slot].Name.str();
}

std::string entry::describePlatforms(const InstrSet &ISA,
                                     const Platforms &Where) {
  return describeRequirement(ISA, {"", Where.getAlternatives()});
}

//===----------------------------------------------------------------------===//
// Clauses
//===----------------------------------------------------------------------===//

std::string Phraser::Clause::conjugate(bool IsDemand) const {
  static constexpr StringLiteral Verbs[2][2][2] = {
      {{" is ", " is not "}, {" must be ", " must not be "}},
      {{" has ", " does not have "}, {" must have ", " must not have "}}};
  return Verbs[UsesHave][IsDemand][IsNegated].str() + Complement;
}

Phraser::Clause Phraser::getRecordedClause(const ClauseInfo &Info) {
  if (Info.Subject.empty())
    return {"it", "so that " + Info.Complement.str()};
  return {Info.Subject.str(), Info.Complement.str(), false, Info.UsesHave};
}

Phraser::Clause Phraser::getSlotClause(const Constraint &C) const {
  std::string Name = nameSlot(S, C.Index);
  bool MayBeLeftOut = is_contained(C.Allowed, 0);
  if (MayBeLeftOut && C.Allowed.size() == 1)
    return {Name, "left out"};
  bool MustBeWritten = is_contained(C.Refused, 0);
  if (MustBeWritten && C.Refused.size() == 1)
    return {Name, "written"};
  // What is allowed is plainer, unless it is much the longer list.
  if (2 * (C.Refused.size() - MustBeWritten) < C.Allowed.size()) {
    std::string Others = listChoices(S, C.Index, C.Refused);
    return MustBeWritten ? Clause{Name, "written, but not as " + Others}
                         : Clause{Name, Others, true};
  }
  std::string List = listChoices(S, C.Index, C.Allowed);
  if (MayBeLeftOut)
    List += C.Allowed.size() > 2 ? ", or left out" : " or left out";
  return {Name, List};
}

Phraser::Clause Phraser::getSettingClause(const Constraint &C) const {
  const SettingInfo &Setting = ISA.SettingInfos[C.Index];
  if (Setting.Kind == SettingInfo::Level) {
    bool IsNegated = C.Refused.size() < C.Allowed.size();
    uint64_t Targets = 0;
    for (auto [I, Target] : enumerate(ISA.Targets))
      if (is_contained(IsNegated ? C.Refused : C.Allowed, Target.Level))
        Targets |= uint64_t(1) << I;
    return {"the .target", describeTargets(ISA, Targets), IsNegated};
  }
  if (C.Allowed.back() < C.Refused.front())
    return {"the .version", "before " + formatVersion(C.Refused.front())};
  if (C.Refused.back() < C.Allowed.front())
    return {"the .version", formatVersion(C.Allowed.front()) + " or later"};
  std::vector<std::string> Versions;
  for (int64_t Version : C.Allowed)
    Versions.push_back(formatVersion(Version));
  return {"the .version", joinWords(Versions)};
}

std::string Phraser::describeQuantity(ExprId E) {
  const ExprNode &N = ISA.Exprs[E];
  if (N.Op == ExprNode::Slot)
    return nameSlot(S, N.A);
  if (N.Op == ExprNode::Query)
    return describeValue(ISA, *S.Form, E);
  if (std::optional<int64_t> Value = S.getBinding().evaluate(ISA, E))
    return formatValue(ISA, N.Kind, *Value);
  if (Table && !Inputs(ISA, E).IsOpaque)
    return formatValue(ISA, N.Kind, Table->evaluate(Row, E).value_or(0));
  if (N.Op == ExprNode::Lookup && !ISA.Lookups[N.B].Phrase.empty())
    return substitute(ISA.Lookups[N.B].Phrase, describeQuantity(N.A));
  HasFailed |= N.Op != ExprNode::Setting;
  return describeValue(ISA, *S.Form, E);
}

Phraser::Clause Phraser::getTestClause(ExprId E) {
  const ExprNode &N = ISA.Exprs[E];
  if (N.Kind != ValueKind::Bool)
    return {describeQuantity(E), formatValue(ISA, N.Kind, 0), true};
  if (N.Op == ExprNode::Query) {
    Clause Result = getRecordedClause(ISA.Queries[N.A].Clause);
    for (std::string *Part : {&Result.Subject, &Result.Complement})
      *Part = nameQueryOperand(ISA, *S.Form, N, *Part);
    return Result;
  }
  const ExprNode &Left = ISA.Exprs[N.A];
  if (isRangeTest(ISA, N)) {
    std::string Low = describeQuantity(Left.B);
    std::string High = describeQuantity(ISA.Exprs[N.B].B);
    return {describeQuantity(Left.A),
            Low == High ? Low : "from " + Low + " to " + High};
  }
  if (N.Op == ExprNode::In) {
    std::vector<std::string> Words;
    for (int64_t Value : ISA.Values.slice(N.B, N.C))
      Words.push_back(formatValue(ISA, Left.Kind, Value));
    return {describeQuantity(N.A), joinWords(Words)};
  }

  if (N.Op < ExprNode::Eq || Left.Kind == ValueKind::Bool) {
    HasFailed = true;
    return {"it", "so that " + describeCondition(ISA, *S.Form, E)};
  }
  const ExprNode &Right = ISA.Exprs[N.B];
  bool IsNegated = N.Op == ExprNode::Ne;
  if (N.Op <= ExprNode::Ne && Left.Op == ExprNode::Rem &&
      Right.Op == ExprNode::Constant && !ISA.Values[Right.A])
    return {describeQuantity(Left.A),
            "a multiple of " + describeQuantity(Left.B), IsNegated};
  static constexpr StringLiteral Relations[] = {
      "", "", "less than ", "at most ", "more than ", "at least "};
  StringRef Relation = Relations[N.Op - ExprNode::Eq];
  if (Right.Op == ExprNode::Slot && S.Choices[Right.A].size() > 1)
    Relation = "the same as ";
  return {describeQuantity(N.A), Relation.str() + describeQuantity(N.B),
          IsNegated};
}

Phraser::Clause Phraser::getClause(const Constraint &C) {
  bool Holds = C.Allowed.front();
  Clause Result;
  switch (C.Kind) {
  case Factor::Slot:
    return getSlotClause(C);
  case Factor::Operand:
    return {"operand " + S.Form->Operands[C.Index].Name.str(),
            Holds ? "written" : "left out"};
  case Factor::Setting:
    if (ISA.SettingInfos[C.Index].Kind != SettingInfo::Flag)
      return getSettingClause(C);
    Result = getRecordedClause(ISA.SettingInfos[C.Index].Clause);
    break;
  case Factor::Test:
    Result = getTestClause(C.Index);
    break;
  }
  Result.IsNegated ^= !Holds;
  return Result;
}

/// Modifiers first, as in a statement.
static Case sortByPlace(Case C) {
  sort(C, [](const Constraint &A, const Constraint &B) {
    return std::pair(A.Kind, A.Index) < std::pair(B.Kind, B.Index);
  });
  return C;
}

std::string Phraser::refer(const std::string &Subject, const Case &Premise) {
  bool IsRepeated = !Premise.empty() &&
                    getClause(sortByPlace(Premise).back()).Subject == Subject;
  return IsRepeated ? "it" : Subject;
}

std::string Phraser::state(const Case &C) {
  std::string Text, Subject;
  for (const Constraint &Part : sortByPlace(C)) {
    Clause Next = getClause(Part);
    if (!Text.empty())
      Text += Next.Subject == Subject ? " and" : " and ";
    if (Next.Subject != Subject)
      Text += Subject = Next.Subject;
    Text += Next.conjugate(/*IsDemand=*/false);
  }
  return Text;
}

std::string Phraser::state(const Cases &List) {
  std::vector<std::string> Texts;
  for (const Case &C : List)
    Texts.push_back(state(C));
  return join(Texts, ", or if ");
}

std::string Phraser::demand(const Case &Ways, const Case &Premise) {
  std::vector<Clause> Clauses;
  std::vector<std::string> Subjects, Texts;
  for (const Constraint &Way : Ways) {
    Clause &Next = Clauses.emplace_back(getClause(Way));
    Subjects.push_back(refer(Next.Subject, Premise));
    Texts.push_back(Next.conjugate(/*IsDemand=*/true));
  }
  if (all_equal(Texts) && !Clauses.front().IsNegated)
    return joinWords(Subjects) + Texts.front();
  for (auto [Subject, Text] : zip_equal(Subjects, Texts))
    Text.insert(0, Subject);
  return join(Texts, ", or ");
}

std::optional<std::string> Phraser::name(const Constraint &C) const {
  if (C.Kind > Factor::Operand || is_contained(C.Allowed, 0))
    return std::nullopt;
  if (C.Kind == Factor::Operand)
    return "operand " + S.Form->Operands[C.Index].Name.str();
  if (C.Refused == std::vector<int64_t>{0})
    return nameSlot(S, C.Index);
  constexpr size_t MaxNamed = 5;
  if (C.Allowed.size() > MaxNamed)
    return std::nullopt;
  // A bare modifier must leave no doubt of its slot.
  for (auto [I, Ids] : enumerate(S.Choices))
    if (I != C.Index &&
        any_of(Ids, [&](ModifierId Id) { return is_contained(C.Allowed, Id); }))
      return std::nullopt;
  return listChoices(S, C.Index, C.Allowed);
}

std::optional<std::string> Phraser::name(const Case &C) const {
  std::vector<std::string> Names;
  for (const Constraint &Part : C) {
    std::optional<std::string> Name = name(Part);
    if (!Name)
      return std::nullopt;
    Names.push_back(*Name);
  }
  if (Names.empty() || Names.size() > 2)
    return std::nullopt;
  return join(Names, " with ");
}
