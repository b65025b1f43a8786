//===- RuleMiss.cpp - Why a statement breaks a rule -----------------------===//
//
// A rule with no message of its own is explained by what in the statement makes
// it apply, and by the single changes that would satisfy it. Where some mends
// help the statement, only their words are offered.
//
//===----------------------------------------------------------------------===//

#include "Mend.h"
#include "ptx/Matcher/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;

namespace {
/// The parts of a statement that give an expression its value.
struct Causes {
  /// Modifiers and operands that are written.
  std::vector<std::string> With;
  /// Modifiers that are not.
  SmallVector<ModifierId> Without;
  /// Anything else, as clauses.
  std::vector<std::string> Facts;
  /// The first cause that has a place in the source.
  StringRef At;

  bool isOnlyWritten() const {
    return !With.empty() && Without.empty() && Facts.empty();
  }
};

class RuleExplainer {
public:
  RuleExplainer(const Miss &M, const Binding &B)
      : M(M), ISA(M.ISA), B(B), Form(*B.Form) {}

  Causes getCauses(ExprId E) const;
  /// "'.sat' with '.ftz' in 'add'", or the opcode if there are no causes.
  std::string describe(const Causes &C) const;
  StringRef findModifier(ModifierId Id) const;
  std::string getMessage(const RuleInfo &Rule) const;
  StringRef getPlace(const RuleInfo &Rule) const;
  Diagnostic explainUnmet(const RuleInfo &Rule, ArrayRef<Mend> Best) const;

private:
  bool holds(ExprId E) const { return B.evaluate(ISA, E).value_or(0); }
  std::optional<unsigned> findOperand(unsigned Index) const;
  void collect(ExprId E, Causes &C) const;
  std::vector<std::string> getRemedies(const RuleInfo &Rule,
                                       ArrayRef<Mend> Best) const;

  const Miss &M;
  const InstrSet &ISA;
  const Binding &B;
  const FormInfo &Form;
};
} // namespace

StringRef RuleExplainer::findModifier(ModifierId Id) const {
  return M.Words.Modifiers[find(M.Ids, Id) - M.Ids.begin()].Text;
}

/// Where the form's operand \p Index is among those of the statement.
std::optional<unsigned> RuleExplainer::findOperand(unsigned Index) const {
  uint32_t Present = B.Present.value_or(0);
  if (!B.Statement || Index == RuleInfo::NoSubject || !(Present >> Index & 1))
    return std::nullopt;
  return popcount(Present & maskTrailingOnes<uint32_t>(Index));
}

void RuleExplainer::collect(ExprId E, Causes &C) const {
  const ExprNode &N = ISA.Exprs[E];
  bool Value = holds(E);
  if (N.Op == ExprNode::Not)
    return collect(N.A, C);
  if (N.Op == ExprNode::And || N.Op == ExprNode::Or) {
    // Either both sides are needed for this value, or one is enough.
    if (Value == (N.Op == ExprNode::And)) {
      collect(N.A, C);
      return collect(N.B, C);
    }
    return collect(holds(N.A) == Value ? N.A : N.B, C);
  }
  if (N.Op == ExprNode::Select && N.Kind == ValueKind::Bool) {
    collect(N.A, C);
    return collect(holds(N.A) ? N.B : N.C, C);
  }

  auto AddWritten = [&](const std::string &Text, StringRef At) {
    if (!is_contained(C.With, Text))
      C.With.push_back(Text);
    if (C.At.empty())
      C.At = At;
  };
  if (N.Op == ExprNode::Present && Value) {
    std::optional<unsigned> I = findOperand(N.A);
    return AddWritten("the operand " + Form.Operands[N.A].Name.str(),
                      I ? M.Statement->getOperand(*I).Text : "");
  }

  bool IsFact = false;
  visitLeaves(ISA, E, [&](const ExprNode &Leaf) {
    IsFact |= Leaf.Op > ExprNode::Slot;
    if (Leaf.Op == ExprNode::Query && ISA.Queries[Leaf.A].TakesOperand)
      if (std::optional<unsigned> I = findOperand(Leaf.B); I && C.At.empty())
        C.At = M.Statement->getOperand(*I).Text;
  });
  if (IsFact)
    return C.Facts.push_back(describeCondition(ISA, Form, E, !Value));

  visitLeaves(ISA, E, [&](const ExprNode &Leaf) {
    if (Leaf.Op != ExprNode::Slot)
      return;
    if (ModifierId Id = B.Slots[Leaf.A])
      return AddWritten(listModifiers(ISA, Id), findModifier(Id));
    // The slot is empty, which matters for the choices that would change E.
    Binding Changed = B;
    for (ModifierId Id : Form.Slots[Leaf.A].getManualChoices()) {
      Changed.Slots[Leaf.A] = Id;
      if (bool(Changed.evaluate(ISA, E).value_or(0)) != Value &&
          !is_contained(C.Without, Id))
        C.Without.push_back(Id);
    }
  });
}

Causes RuleExplainer::getCauses(ExprId E) const {
  Causes C;
  collect(E, C);
  return C;
}

std::string RuleExplainer::describe(const Causes &C) const {
  std::string Text = quote(M.Words.Name);
  if (!C.With.empty())
    Text += " with " + joinWords(C.With, "and");
  if (!C.Without.empty())
    Text += (C.With.empty() ? " without " : " and without ") +
            listModifiers(ISA, C.Without);
  if (!C.Facts.empty())
    Text += ", where " + joinWords(C.Facts, "and") + ",";
  return Text;
}

std::string RuleExplainer::getMessage(const RuleInfo &Rule) const {
  std::vector<std::string> Args;
  for (ExprId Arg : Rule.MessageArgs)
    Args.push_back(formatValue(ISA, ISA.Exprs[Arg].Kind,
                               B.evaluate(ISA, Arg).value_or(0)));
  std::string Subject = quote(M.Text);
  if (std::optional<unsigned> I = findOperand(Rule.Subject))
    Subject = nameOperand(M, *I);
  else if (Rule.Subject != RuleInfo::NoSubject)
    Subject =
        "operand " + Form.Operands[Rule.Subject].Name.str() + " of " + Subject;
  return substitute(Rule.Message, Args, Subject);
}

StringRef RuleExplainer::getPlace(const RuleInfo &Rule) const {
  if (std::optional<unsigned> I = findOperand(Rule.Subject))
    return M.Statement->getOperand(*I).Text;
  for (ExprId E : {Rule.When, Rule.Condition})
    if (StringRef At = getCauses(E).At; !At.empty())
      return At;
  return M.Text;
}

/// The changes to one slot, and the operands to add, that satisfy the
/// condition. Unless \p Best is empty, only the changes that are among them.
std::vector<std::string> RuleExplainer::getRemedies(const RuleInfo &Rule,
                                                    ArrayRef<Mend> Best) const {
  auto Satisfies = [&](const Binding &Changed) {
    std::optional<int64_t> Value = Changed.evaluate(ISA, Rule.Condition);
    return Value && bool(*Value) == (Rule.Kind == RuleInfo::Requires);
  };
  std::vector<std::string> Remedies;
  uint32_t SeenSlots = 0;
  visitLeaves(ISA, Rule.Condition, [&](const ExprNode &Leaf) {
    Binding Changed = B;
    if (Leaf.Op == ExprNode::Present) {
      Changed.Present = B.Present.value_or(0) | 1U << Leaf.A;
      Changed.Statement = nullptr;
      if (Satisfies(Changed))
        Remedies.push_back("the operand " + Form.Operands[Leaf.A].Name.str());
    }
    if (Leaf.Op != ExprNode::Slot || SeenSlots >> Leaf.A & 1)
      return;
    SeenSlots |= 1U << Leaf.A;
    SmallVector<ModifierId> Choices;
    for (ModifierId Id : Form.Slots[Leaf.A].getManualChoices()) {
      Changed.Slots[Leaf.A] = Id;
      auto IsThis = [&](const Mend &C) {
        return C.New == ISA.Modifiers[Id].Spelling &&
               C.Old == ISA.Modifiers[B.Slots[Leaf.A]].Spelling;
      };
      if (Satisfies(Changed) && (Best.empty() || any_of(Best, IsThis)))
        Choices.push_back(Id);
    }
    if (Choices.empty())
      return;
    Remedies.push_back(listModifiers(ISA, Choices));
    if (ModifierId Id = B.Slots[Leaf.A])
      Remedies.back() += " in place of " + listModifiers(ISA, Id);
  });
  return Remedies;
}

Diagnostic RuleExplainer::explainUnmet(const RuleInfo &Rule,
                                       ArrayRef<Mend> Best) const {
  Causes When = getCauses(Rule.When), Found = getCauses(Rule.Condition);
  // A word that is at fault is not also what it is at odds with.
  auto IsFound = [&](const std::string &W) {
    return is_contained(Found.With, W);
  };
  if (!all_of(When.With, IsFound))
    erase_if(When.With, IsFound);
  std::string Message = describe(When);
  std::vector<std::string> Remedies;
  bool LeadsAway = false;
  if (Rule.Kind == RuleInfo::Requires || !Found.isOnlyWritten()) {
    Remedies = getRemedies(Rule, Best);
    LeadsAway = Remedies.empty() && !getRemedies(Rule, {}).empty();
  }

  if (!Remedies.empty()) {
    Message += " requires " + join(Remedies, ", or ");
  } else if (LeadsAway && Found.With.empty()) {
    Message += " is not possible here";
  } else if (!Found.isOnlyWritten() && !LeadsAway) {
    Message +=
        " requires that " + describeCondition(ISA, Form, Rule.Condition,
                                              Rule.Kind == RuleInfo::Excludes);
  } else if (When.isOnlyWritten()) {
    Message = joinWords(When.With, "with") + " cannot be combined with " +
              joinWords(Found.With, "and") + " in " + quote(M.Words.Name);
  } else {
    Message += " cannot take " + joinWords(Found.With, "with");
  }
  Diagnostic D = Rule.Subject == RuleInfo::NoSubject
                     ? makeError(diag::ModifierRule, getPlace(Rule), Message)
                     : makeError(diag::OperandRule, getPlace(Rule), Message);
  if (Best.empty())
    return D;

  bool IsInSpelling = M.Candidates.empty();
  if (!Remedies.empty()) {
    // The other way out of a rule is to change what makes it apply.
    Mends Others = select(Best, [&](const Mend &C) {
      return is_contained(When.With, quote(C.Old)) &&
             !is_contained(Found.With, quote(C.Old));
    });
    noteMends(M, Others, D);
    if (Others.empty() && !Best.front().removes())
      addFixIt(M, Best, D);
  } else if (LeadsAway ||
             (IsInSpelling && Best.front().Result == Outcome::Passes)) {
    D.Message += "; " + describeMends(M, Best);
    StringRef Old = Best.front().Old;
    if (IsInSpelling && !Old.empty() &&
        all_of(Best, [&](const Mend &C) { return C.changes(Old); }))
      D.Range = rangeOf(Old);
    addFixIt(M, Best, D);
  } else {
    noteMends(M, Best, D);
  }
  return D;
}

Diagnostic ptx::explainRule(const Miss &M, const Binding &B,
                            const RuleInfo &Rule) {
  RuleExplainer Explainer(M, B);
  Mends Best;
  if (Rule.isError())
    Best = selectLikeliest(findMends(
        M, M.Candidates.empty() ? Outcome::NeedsBoth : Outcome::Passes));
  if (Rule.isError() && Rule.Message.empty())
    return Explainer.explainUnmet(Rule, Best);
  StringRef At = Explainer.getPlace(Rule);
  std::string Message = Explainer.getMessage(Rule);
  if (Rule.Kind == RuleInfo::Warn)
    return makeError(diag::DoubtfulInstruction, At, Message);
  if (Rule.Kind == RuleInfo::Uncompilable)
    return makeError(diag::UncompilableInstruction, At, Message);
  if (Rule.Subject != RuleInfo::NoSubject)
    return makeError(diag::OperandRule, At, Message);
  Diagnostic D = makeError(diag::ModifierRule, At, Message);
  noteMends(M, Best, D);
  if (M.Candidates.empty())
    addFixIt(M, Best, D);
  return D;
}

using Alternatives = SmallVector<RequirementInfo::Alternative, 4>;

/// The ways of meeting both, less those that another makes needless.
static Alternatives intersect(const Alternatives &Left,
                              const RequirementInfo &Right) {
  Alternatives Both;
  for (RequirementInfo::Alternative L : Left)
    for (RequirementInfo::Alternative R : Right.Alternatives)
      Both.push_back({std::max(L.Version, R.Version), L.Targets & R.Targets});
  sort(Both, [](auto A, auto B) { return A.Version < B.Version; });

  Alternatives Result;
  uint64_t Covered = 0;
  for (RequirementInfo::Alternative A : Both) {
    if (!(A.Targets & ~Covered))
      continue;
    if (Result.empty() || Result.back().Version != A.Version)
      Result.push_back({A.Version, 0});
    Result.back().Targets |= A.Targets & ~Covered;
    Covered |= A.Targets;
  }
  return Result;
}

Diagnostic ptx::explainGates(const Miss &M, const Binding &B) {
  RuleExplainer Explainer(M, B);
  // The message gives what all the gates need together, so that following it
  // does not lead to the next error.
  SmallVector<ActiveGate, 4> Gates = getGates(M.ISA, B);
  Alternatives Together = {{0, UINT64_MAX}};
  SmallVector<const ActiveGate *, 2> Closed;
  for (const ActiveGate &G : Gates) {
    if (!G.isRemoval())
      Together = intersect(Together, *G.Needs);
    if (!G.isOpen(M.Env))
      Closed.push_back(&G);
  }

  auto *Removal =
      find_if(Closed, [](const ActiveGate *G) { return G->isRemoval(); });
  const ActiveGate &G = Removal != Closed.end() ? **Removal : *Closed.front();
  // The opcode may be right here with other operands.
  std::string What =
      quote(M.Text) + (M.Candidates.empty() ? "" : " with these operands");
  StringRef At = M.Text;
  if (G.isRemoval() || Closed.size() == 1) {
    Causes C;
    if (G.Rule)
      C = Explainer.getCauses(G.Rule->When);
    if (G.Modifier)
      C = {{listModifiers(M.ISA, G.Modifier)},
           {},
           {},
           Explainer.findModifier(G.Modifier)};
    if (!C.With.empty() || !C.Without.empty() || !C.Facts.empty())
      What = Explainer.describe(C);
    if (!C.At.empty())
      At = C.At;
  }

  if (G.isRemoval())
    return makeError(diag::RemovedFeature, At,
                     What + " is not supported from " +
                         describeRequirement(M.ISA, *G.Needs) +
                         (G.Rule->Message.empty()
                              ? ""
                              : "; " + Explainer.getMessage(*G.Rule)));
  if (Together.empty())
    return makeError(diag::VersionOrTarget, At,
                     "no target has all the features of " + quote(M.Text));
  return makeError(diag::VersionOrTarget, At,
                   What + " " +
                       explainRequirement(M.ISA, {"", Together}, M.Env));
}
