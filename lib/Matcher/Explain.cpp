//===- Explain.cpp - The tables in words ----------------------------------===//
//
// Conditions read as clauses: "type is .f16 or .f32 and .ftz is not written".
//
//===----------------------------------------------------------------------===//

#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <optional>

using namespace llvm;
using namespace ptx;

std::string ptx::joinWords(ArrayRef<std::string> Words, StringRef Conjunction) {
  if (Words.size() < 2)
    return Words.empty() ? "" : Words.front();
  return join(Words.drop_back(), ", ") + " " + Conjunction.str() + " " +
         Words.back();
}

std::string ptx::substitute(StringRef Text, ArrayRef<std::string> Args,
                            StringRef Subject) {
  std::string Result;
  while (!Text.empty()) {
    if (Text.consume_front("%op")) {
      Result += Subject;
    } else if (Text.size() > 2 && Text.starts_with("%{") &&
               size_t(Text[2] - '0') < Args.size()) {
      auto [Choices, Rest] = Text.drop_front(4).split('}');
      auto [One, Other] = Choices.split('|');
      Result +=
          substitute(Args[Text[2] - '0'] == "1" ? One : Other, Args, Subject);
      Text = Rest;
    } else if (Text.size() > 1 && Text[0] == '%' &&
               size_t(Text[1] - '0') < Args.size()) {
      Result += Args[Text[1] - '0'];
      Text = Text.drop_front(2);
    } else {
      StringRef Plain = Text.take_front(Text.find('%', 1));
      Result += Plain;
      Text = Text.drop_front(Plain.size());
    }
  }
  return Result;
}

//===----------------------------------------------------------------------===//
// Requirements
//===----------------------------------------------------------------------===//

std::string ptx::formatVersion(unsigned Version) {
  return utostr(Version / 10) + "." + utostr(Version % 10);
}

std::string ptx::describeTargets(const InstrSet &ISA, uint64_t Targets) {
  // Name the lowest target from which all are in the set, and the others
  // singly.
  uint64_t All = maskTrailingOnes<uint64_t>(ISA.Targets.size());
  const TargetInfo *Lowest = nullptr;
  for (const TargetInfo &T : ISA.Targets) {
    bool IsOpenEnded = all_of(enumerate(ISA.Targets), [&](const auto &Other) {
      return (Other.value().Level >= T.Level) == (T.MetBy >> Other.index() & 1);
    });
    if (IsOpenEnded && !(T.MetBy & ~Targets) &&
        (!Lowest || T.Level < Lowest->Level))
      Lowest = &T;
  }
  uint64_t Singly = Targets & All & ~(Lowest ? Lowest->MetBy : 0);
  std::vector<std::string> Names;
  for (auto [I, T] : enumerate(ISA.Targets))
    if (Singly >> I & 1)
      Names.push_back(T.Name.str());
  if (Lowest)
    Names.push_back(Lowest->Name.str() + " or higher");
  return joinWords(Names);
}

std::string ptx::describeRequirement(const InstrSet &ISA,
                                     const RequirementInfo &R) {
  std::vector<std::string> Ways;
  for (const RequirementInfo::Alternative &A : R.Alternatives) {
    std::string Way = A.Version ? ".version " + formatVersion(A.Version) : "";
    if (A.Targets != UINT64_MAX)
      Way += (A.Version ? " with " : "") + describeTargets(ISA, A.Targets);
    Ways.push_back(Way);
  }
  return join(Ways, "; or ");
}

std::string ptx::explainRequirement(const InstrSet &ISA,
                                    const RequirementInfo &R,
                                    const Environment &Env) {
  std::optional<unsigned> VersionForTarget;
  uint64_t TargetsForVersion = 0;
  for (const RequirementInfo::Alternative &A : R.Alternatives) {
    if (A.Targets >> Env.Target & 1)
      VersionForTarget = std::min(A.Version, VersionForTarget.value_or(~0U));
    if (A.Version <= Env.Version)
      TargetsForVersion |= A.Targets;
  }
  std::string Version = ".version " + formatVersion(Env.Version);
  if (VersionForTarget)
    return "requires .version " + formatVersion(*VersionForTarget) +
           " or later, but the module has " + Version;
  std::string Target = ISA.Targets[Env.Target].Name.str();
  if (TargetsForVersion)
    return "requires " + describeTargets(ISA, TargetsForVersion) +
           ", but the .target is " + Target;
  return "requires " + describeRequirement(ISA, R) + ", but the module has " +
         Version + " and .target " + Target;
}

//===----------------------------------------------------------------------===//
// Expressions
//===----------------------------------------------------------------------===//

std::string ptx::formatValue(const InstrSet &ISA, ValueKind Kind,
                             int64_t Value) {
  if (Kind != ValueKind::Modifier)
    return itostr(Value);
  return Value ? ISA.Modifiers[Value].Spelling.str() : "none";
}

static std::string describeSlot(const InstrSet &ISA, const SlotInfo &Slot) {
  return (Slot.Name.empty() ? ISA.Modifiers[Slot.Choices.front()].Spelling
                            : Slot.Name)
      .str();
}

std::string ptx::nameQueryOperand(const InstrSet &ISA, const FormInfo &Form,
                                  const ExprNode &N, StringRef Text) {
  if (!ISA.Queries[N.A].TakesOperand)
    return Text.str();
  return substitute(Text, "operand " + Form.Operands[N.B].Name.str());
}

std::string ptx::describeValue(const InstrSet &ISA, const FormInfo &Form,
                               ExprId E) {
  const ExprNode &N = ISA.Exprs[E];
  auto Part = [&](ExprId Sub) {
    std::string Text = describeValue(ISA, Form, Sub);
    return ISA.Exprs[Sub].Op >= ExprNode::In ? "(" + Text + ")" : Text;
  };
  if (N.Kind == ValueKind::Bool)
    return describeCondition(ISA, Form, E);
  switch (N.Op) {
  case ExprNode::Constant:
    return formatValue(ISA, N.Kind, ISA.Values[N.A]);
  case ExprNode::Slot:
    return describeSlot(ISA, Form.Slots[N.A]);
  case ExprNode::Setting:
    return ISA.Settings[N.A].str();
  case ExprNode::Query:
    return nameQueryOperand(ISA, Form, N, ISA.Queries[N.A].Phrase);
  case ExprNode::Number: {
    static constexpr StringLiteral Ordinals[] = {"", "second ", "third "};
    return "the " + (N.B < 3 ? Ordinals[N.B].str() : utostr(N.B + 1) + "th ") +
           "number in " + Part(N.A);
  }
  case ExprNode::Lookup:
    return ISA.Lookups[N.B].Name.str() + "(" + describeValue(ISA, Form, N.A) +
           ")";
  case ExprNode::Select:
    return Part(N.B) + " if " + describeCondition(ISA, Form, N.A) + ", else " +
           describeValue(ISA, Form, N.C);
  default:
    return Part(N.A) + " " + "+-*/%"[N.Op - ExprNode::Add] + " " + Part(N.B);
  }
}

std::string ptx::describeCondition(const InstrSet &ISA, const FormInfo &Form,
                                   ExprId E, bool Negate) {
  const ExprNode &N = ISA.Exprs[E];
  auto Value = [&](ExprId Sub) { return describeValue(ISA, Form, Sub); };
  std::string Is = Negate ? " is not " : " is ";
  switch (N.Op) {
  case ExprNode::Constant:
    return bool(ISA.Values[N.A]) != Negate ? "always" : "never";
  case ExprNode::Slot:
    return Value(E) + Is + "written";
  case ExprNode::Present:
    return "operand " + Form.Operands[N.A].Name.str() + Is + "written";
  case ExprNode::Setting:
    return Value(E) + Is + "set";
  case ExprNode::Not:
    return describeCondition(ISA, Form, N.A, !Negate);
  case ExprNode::And:
  case ExprNode::Or: {
    auto Side = [&](ExprId Sub) {
      ExprNode::Operator Op = ISA.Exprs[Sub].Op;
      std::string Text = describeCondition(ISA, Form, Sub, Negate);
      bool IsOther = Op != N.Op && (Op == ExprNode::And || Op == ExprNode::Or);
      return IsOther ? "(" + Text + ")" : Text;
    };
    return Side(N.A) + ((N.Op == ExprNode::And) != Negate ? " and " : " or ") +
           Side(N.B);
  }
  case ExprNode::In: {
    std::vector<std::string> Words;
    for (int64_t V : ISA.Values.slice(N.B, N.C))
      Words.push_back(formatValue(ISA, ISA.Exprs[N.A].Kind, V));
    return Value(N.A) + Is + joinWords(Words);
  }
  case ExprNode::Eq:
  case ExprNode::Ne: {
    Is = (N.Op == ExprNode::Ne) != Negate ? " is not " : " is ";
    std::string Left = Value(N.A), Right = Value(N.B);
    return Left + Is + (Left == Right ? "written" : Right);
  }
  case ExprNode::Lt:
  case ExprNode::Le:
  case ExprNode::Gt:
  case ExprNode::Ge: {
    static constexpr StringLiteral Words[] = {
        " is less than ", " is at most ", " is more than ", " is at least "};
    unsigned I = N.Op - ExprNode::Lt;
    return Value(N.A) + Words[Negate ? 3 - I : I].str() + Value(N.B);
  }
  default:
    break;
  }

  if (N.Kind != ValueKind::Bool)
    return Value(E) + (Negate ? " is " : " is not ") +
           formatValue(ISA, N.Kind, 0);
  if (N.Op == ExprNode::Select)
    return "(" + describeCondition(ISA, Form, N.B, Negate) + " if " +
           describeCondition(ISA, Form, N.A) + ", else " +
           describeCondition(ISA, Form, N.C, Negate) + ")";
  const QueryInfo &Query = ISA.Queries[N.A];
  auto Fill = [&](StringRef Text) {
    return nameQueryOperand(ISA, Form, N, Text);
  };
  if (!Negate)
    return Fill(Query.Phrase);
  if (Query.Clause.Subject.empty())
    return "it is not so that " + Fill(Query.Phrase);
  return Fill(Query.Clause.Subject) +
         (Query.Clause.UsesHave ? " does not have " : Is) +
         Fill(Query.Clause.Complement);
}

//===----------------------------------------------------------------------===//
// Forms
//===----------------------------------------------------------------------===//

std::string ptx::getSyntaxLine(const FormInfo &Form) {
  bool Joins = Form.Syntax.empty() || !Form.Slots.empty() ||
               Form.Syntax.starts_with(" ");
  return (Form.Mnemonic + (Joins ? "" : " ") + Form.Syntax).str();
}
