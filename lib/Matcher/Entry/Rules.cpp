//===- Rules.cpp - Rules and requirements in sentences --------------------===//
//
// A rule is worded from the cases that break it, one sentence for each. The
// part of a case that the rule's When names is the premise, and the rest is
// what must not be so. A rule's own words go before all that.
//
//===----------------------------------------------------------------------===//

#include "Inputs.h"
#include "Phrases.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

using Sentences = std::vector<std::string>;

/// For a table that is too large, the whole of \p E as one test.
static Cases findCases(const Selection &S, ExprId E,
                       ArrayRef<RuleInfo> Assumed) {
  CaseTable Table(S, E, {}, Assumed);
  if (Table.isTooLarge())
    return {{Constraint{{Factor::Test, E}, {1}, {0}}}};
  return Table.cover([&](size_t Row) { return Table.holds(Row, E); });
}

/// \p Text, which is a rule's Message or Summary, with its arguments in words.
/// It follows \p Premise.
static std::string fillIn(const Selection &S, const RuleInfo &Rule,
                          StringRef Text, const Cases &Premise = {}) {
  Phraser Words(S);
  std::vector<std::string> Args;
  for (ExprId Arg : Rule.MessageArgs)
    Args.push_back(Words.describeQuantity(Arg));
  std::string Subject = "the instruction";
  if (Rule.Subject != RuleInfo::NoSubject)
    Subject = "operand " + S.Form->Operands[Rule.Subject].Name.str();
  if (Premise.size() == 1)
    Subject = Words.refer(Subject, Premise.front());
  return substitute(Text, Args, Subject);
}

static std::string addPremise(const Selection &S, const Cases &When,
                              const std::string &Text) {
  return holdsAlways(When) ? Text
                           : "if " + Phraser(S).state(When) + ", " + Text;
}

/// Says \p Predicate of what each of the cases names.
static Sentences predicate(const Selection &S, const Cases &When,
                           const std::string &Predicate) {
  if (holdsAlways(When))
    return {"the instruction " + Predicate};
  Sentences Result;
  Cases Unnamed;
  for (const Case &C : When) {
    if (std::optional<std::string> Name = Phraser(S).name(C))
      Result.push_back(*Name + " " + Predicate);
    else
      Unnamed.push_back(C);
  }
  if (!Unnamed.empty())
    Result.push_back(addPremise(S, Unnamed, "the instruction " + Predicate));
  return Result;
}

static std::string wordNeeds(const Selection &S, const RequirementInfo &R) {
  if (S.Where.IsOneMachine && !S.Where.anyMeets(R))
    return "needs another GPU";
  Platforms Meeting = S.Where.IsOneMachine ? S.Where : Platforms(*S.ISA);
  Meeting.require(R);
  return "needs " + describePlatforms(*S.ISA, Meeting);
}

/// Says that \p Wrong must not be so together with \p Premise.
static std::string forbid(Phraser &Words, const RuleInfo &Rule, Case Premise,
                          Case Wrong) {
  if (Wrong.empty()) {
    Wrong.push_back(Premise.back());
    Premise.pop_back();
  }
  Case Ways;
  for (const Constraint &C : Wrong)
    Ways.push_back(C.negated());
  if (Premise.empty())
    return Words.demand(Ways);

  std::optional<std::string> Subject = Words.name(Premise);
  if (Subject && Wrong.size() == 1) {
    std::optional<std::string> Right = Words.name(Ways);
    std::optional<std::string> Refused = Words.name(Wrong);
    if (Refused && Rule.Kind == RuleInfo::Excludes)
      return *Subject + " cannot be combined with " + *Refused;
    if (Right)
      return *Subject + " requires " + *Right;
  }
  return "if " + Words.state(Premise) + ", " + Words.demand(Ways, Premise);
}

/// Adds the parts of the test \p E that the modifiers and settings decide, such
/// as the ends of a range.
static void findBounds(const InstrSet &ISA, ExprId E,
                       std::vector<ExprId> &Bounds) {
  const ExprNode &N = ISA.Exprs[E];
  if (!Inputs(ISA, E).IsOpaque) {
    if (N.Kind == ValueKind::Int)
      Bounds.push_back(E);
  } else if (N.Op >= ExprNode::And) {
    findBounds(ISA, N.A, Bounds);
    findBounds(ISA, N.B, Bounds);
  }
}

static bool isBroken(const CaseTable &Table, size_t Row, const RuleInfo &Rule) {
  return Table.holds(Row, Rule.When) &&
         Table.holds(Row, Rule.Condition) == (Rule.Kind == RuleInfo::Excludes);
}

/// A sentence for each case that breaks \p Rule; none if some part of it has no
/// words. Each sentence is true by itself, so it assumes no other rule.
static Sentences deriveSentences(const Selection &S, const RuleInfo &Rule) {
  CaseTable Table(S, {Rule.When, Rule.Condition}, {}, {});
  CaseTable Premises(S, Rule.When, {}, {});
  std::vector<ExprId> Bounds;
  for (Factor F : Table.getFactors())
    if (F.Kind == Factor::Test)
      findBounds(*S.ISA, F.Index, Bounds);
  auto GetBounds = [&](size_t Row) {
    return map_to_vector(Bounds,
                         [&](ExprId E) { return Table.evaluate(Row, E); });
  };

  // One row for each set of bounds.
  SmallVector<size_t> Samples;
  for (size_t Row = 0; Row != Table.size(); ++Row)
    if (isBroken(Table, Row, Rule) && none_of(Samples, [&](size_t Old) {
          return GetBounds(Old) == GetBounds(Row);
        }))
      Samples.push_back(Row);

  Sentences Result;
  for (size_t Sample : Samples) {
    Phraser Words(S, &Table, Sample);
    for (const Case &Bad : Table.cover([&](size_t Row) {
           return isBroken(Table, Row, Rule) &&
                  GetBounds(Row) == GetBounds(Sample);
         })) {
      Case Premise, Wrong;
      for (const Constraint &C : Bad) {
        bool IsPremise = is_contained(Premises.getFactors(), C) ||
                         (Samples.size() > 1 && C.Kind != Factor::Test);
        (IsPremise ? Premise : Wrong).push_back(C);
      }
      if (!Bad.empty())
        Result.push_back(forbid(Words, Rule, Premise, Wrong));
    }
    if (Words.hasFailed())
      return {};
  }
  return Result;
}

/// For a Requires or an Excludes.
static Sentences wordCondition(const Selection &S, const RuleInfo &Rule,
                               ArrayRef<RuleInfo> Assumed) {
  CaseTable Table(S, {Rule.When, Rule.Condition}, {}, Assumed);
  if (!Table.isTooLarge() && none_of(seq(Table.size()), [&](size_t Row) {
        return isBroken(Table, Row, Rule);
      }))
    return {};
  if (!Rule.Summary.empty())
    return {fillIn(S, Rule, Rule.Summary)};
  // A message with arguments is about one statement, and not about the rule.
  if (Rule.Message.empty() || !Rule.MessageArgs.empty())
    if (Sentences Derived = deriveSentences(S, Rule); !Derived.empty())
      return Derived;

  Cases When = findCases(S, Rule.When, {});
  if (Rule.Message.empty())
    return {addPremise(S, When,
                       describeCondition(*S.ISA, *S.Form, Rule.Condition,
                                         Rule.Kind == RuleInfo::Excludes))};
  // Only a message about an operand leaves its premise unsaid. That the operand
  // is written goes without saying.
  if (!Rule.Message.contains("%op"))
    return {fillIn(S, Rule, Rule.Message)};
  for (Case &C : When)
    erase(C, Factor{Factor::Operand, Rule.Subject});
  return {addPremise(S, When, fillIn(S, Rule, Rule.Message, When))};
}

static Sentences wordRemoval(const Selection &S, const RuleInfo &Rule,
                             const Cases &When) {
  std::string Since =
      describeRequirement(*S.ISA, S.ISA->Requirements[Rule.Requirement]);
  if (When.size() == 1 && When.front().size() == 1)
    return {"from " + Since + ", " +
            Phraser(S).demand({When.front().front().negated()})};
  return predicate(
      S, When,
      "is not supported from " + Since +
          (Rule.Message.empty() ? "" : "; " + fillIn(S, Rule, Rule.Message)));
}

static std::string wordWarning(const Selection &S, const RuleInfo &Rule,
                               const Cases &When) {
  StringRef Outcome =
      Rule.Kind == RuleInfo::Warn ? "gets a warning: " : "cannot be compiled: ";
  return addPremise(S, When,
                    "the instruction " + Outcome.str() +
                        fillIn(S, Rule, Rule.Message));
}

Sentences entry::wordRule(const Selection &S, const RuleInfo &Rule,
                          ArrayRef<RuleInfo> Assumed) {
  if (Rule.Kind <= RuleInfo::Excludes)
    return wordCondition(S, Rule, Assumed);
  const RequirementInfo &R = S.ISA->Requirements[Rule.Requirement];
  Cases When = findCases(S, Rule.When, Assumed);
  if (When.empty() || (Rule.Kind == RuleInfo::Needs && S.Where.allMeet(R)))
    return {};
  // A removal that always applies has already been taken from the platforms.
  if (Rule.Kind == RuleInfo::Removed && !holdsAlways(When) &&
      !S.Where.anyMeets(R))
    return {};
  if (!Rule.Summary.empty())
    return {fillIn(S, Rule, Rule.Summary)};

  switch (Rule.Kind) {
  case RuleInfo::Needs:
    return predicate(S, When, wordNeeds(S, R));
  case RuleInfo::Removed:
    return wordRemoval(S, Rule, When);
  case RuleInfo::SameInFunction:
    return {"all the instructions of a function must agree on ." +
            S.Form->Slots[S.ISA->Exprs[Rule.Condition].A].Name.str()};
  default:
    return {wordWarning(S, Rule, When)};
  }
}

/// One sentence for two rules that each require the other's premise.
static std::optional<std::string> wordPair(const Selection &S,
                                           const RuleInfo &Rule) {
  Cases When = findCases(S, Rule.When, {});
  Cases Then = findCases(S, Rule.Condition, {});
  auto IsSimple = [](const Cases &List) {
    return List.size() == 1 && List.front().size() == 1;
  };
  if (!IsSimple(When) || !IsSimple(Then))
    return std::nullopt;
  Phraser Words(S);
  std::optional<std::string> First = Words.name(When.front());
  std::optional<std::string> Second = Words.name(Then.front());
  // "a or b and c must be written together" could be read in two ways.
  auto IsOneThing = [](const Cases &List) {
    const Constraint &C = List.front().front();
    return C.Allowed.size() == 1 || C.Refused == std::vector<int64_t>{0};
  };
  if (First && Second && IsOneThing(When) && IsOneThing(Then))
    return *First + " and " + *Second + " must be written together";
  return Words.demand(Then.front()) + " if, and only if, " + Words.state(When);
}

static bool areConverses(const RuleInfo &A, const RuleInfo &B) {
  return A.When == B.Condition && A.Condition == B.When &&
         all_of(ArrayRef({&A, &B}), [](const RuleInfo *Rule) {
           return Rule->Kind == RuleInfo::Requires && Rule->Message.empty() &&
                  Rule->Summary.empty();
         });
}

static void addSentences(std::vector<std::string> &List, Sentences Texts) {
  for (std::string &Text : Texts) {
    Text.front() = toUpper(Text.front());
    Text += '.';
    if (!is_contained(List, Text))
      List.push_back(Text);
  }
}

static void addModifierNeeds(const Selection &S, ReferenceEntry &Entry) {
  const InstrSet &ISA = *S.ISA;
  MapVector<RequirementId, std::vector<std::string>> Modifiers;
  for (ArrayRef<ModifierId> Ids : S.Choices) {
    for (ModifierId Id : Ids) {
      const ModifierInfo &Info = ISA.Modifiers[Id];
      if (!S.Where.allMeet(ISA.Requirements[Info.Needs]) &&
          !is_contained(Modifiers[Info.Needs], Info.Spelling))
        Modifiers[Info.Needs].push_back(Info.Spelling.str());
    }
  }
  for (const auto &[Needs, Names] : Modifiers)
    addSentences(Entry.Requirements, {joinWords(Names) + " " +
                                      wordNeeds(S, ISA.Requirements[Needs])});
}

std::string ptx::wordPlatforms(const InstrSet &ISA, const Platforms &Where) {
  std::string Needs = describePlatforms(ISA, Where);
  return Needs.empty() ? "Any version and target." : "Needs " + Needs + ".";
}

void entry::addRules(const Selection &S, ReferenceEntry &Entry) {
  // Some descriptions know nothing of versions or targets.
  if (S.ISA->Requirements.size() > 1)
    Entry.Requirements.push_back(wordPlatforms(*S.ISA, S.Where));
  addModifierNeeds(S, Entry);

  ArrayRef<RuleInfo> Rules = S.Form->Rules;
  std::vector<const RuleInfo *> Paired;
  for (const RuleInfo &Rule : Rules) {
    if (is_contained(Paired, &Rule))
      continue;
    // Of two errors that imply each other, the first must stay.
    ArrayRef<RuleInfo> Earlier(Rules.begin(), &Rule);
    Sentences Texts =
        wordRule(S, Rule, Rule.Kind <= RuleInfo::Excludes ? Earlier : Rules);
    const RuleInfo *Converse = find_if(Rules, [&](const RuleInfo &Other) {
      return &Other > &Rule && areConverses(Rule, Other);
    });
    if (!Texts.empty() && Converse != Rules.end()) {
      if (std::optional<std::string> Both = wordPair(S, Rule)) {
        Texts = {*Both};
        Paired.push_back(Converse);
      }
    }
    bool IsGate =
        Rule.Kind == RuleInfo::Needs || Rule.Kind == RuleInfo::Removed;
    addSentences(IsGate ? Entry.Requirements : Entry.Rules, Texts);
  }
}
