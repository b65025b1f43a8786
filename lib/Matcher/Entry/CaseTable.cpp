//===- CaseTable.cpp - Expressions as lists of cases ----------------------===//
//
// Cases are found as a logic minimiser finds its cubes: a row that is not yet
// covered is widened for as long as it takes in no row that must stay out. The
// combinations that have no row cannot be written, so a case may include them.
//
//===----------------------------------------------------------------------===//

#include "CaseTable.h"
#include "Inputs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallBitVector.h"
#include <set>

using namespace llvm;
using namespace ptx;
using namespace ptx::entry;

std::vector<int64_t> entry::getSettingValues(const Selection &S,
                                             unsigned Setting) {
  SettingInfo::SettingKind Kind = S.ISA->SettingInfos[Setting].Kind;
  if (Kind != SettingInfo::Version && Kind != SettingInfo::Level)
    return {0, 1};
  std::set<int64_t> Values;
  for (Platforms::Row Row : S.Where.getRows())
    for (auto [I, Target] : enumerate(S.ISA->Targets))
      if (Row.Targets >> I & 1)
        Values.insert(Kind == SettingInfo::Level ? Target.Level : Row.Version);
  if (Values.empty())
    return {0};
  return {Values.begin(), Values.end()};
}

bool entry::isRangeTest(const InstrSet &ISA, const ExprNode &N) {
  if (N.Op != ExprNode::And)
    return false;
  const ExprNode &Low = ISA.Exprs[N.A], &High = ISA.Exprs[N.B];
  return Low.Op == ExprNode::Ge && High.Op == ExprNode::Le && Low.A == High.A;
}

static bool isLogical(const ExprNode &N) {
  return N.Op >= ExprNode::Not && N.Op <= ExprNode::Select;
}

bool CaseTable::isTest(ExprId E) const {
  const ExprNode &N = ISA.Exprs[E];
  if (isLogical(N) && !isRangeTest(ISA, N))
    return false;
  // That two slots are alike is said more briefly than listed.
  if ((N.Op == ExprNode::Eq || N.Op == ExprNode::Ne) &&
      ISA.Exprs[N.A].Op == ExprNode::Slot &&
      ISA.Exprs[N.B].Op == ExprNode::Slot)
    return true;
  return Inputs(ISA, E).IsOpaque;
}

void CaseTable::addFactor(Factor F, std::vector<int64_t> Domain) {
  if (is_contained(Factors, F))
    return;
  Factors.push_back(F);
  Domains.push_back(std::move(Domain));
}

void CaseTable::addLeaves(ExprId E) {
  visitLeaves(ISA, E, [&](const ExprNode &Leaf) {
    if (Leaf.Op == ExprNode::Slot)
      addFactor({Factor::Slot, Leaf.A},
                {S.Choices[Leaf.A].begin(), S.Choices[Leaf.A].end()});
    if (Leaf.Op == ExprNode::Present)
      addFactor({Factor::Operand, Leaf.A}, {0, 1});
    if (Leaf.Op == ExprNode::Query && ISA.Queries[Leaf.A].TakesOperand)
      addFactor({Factor::Operand, Leaf.B}, {0, 1});
    if (Leaf.Op == ExprNode::Setting &&
        ISA.SettingInfos[Leaf.A].Kind != SettingInfo::Number)
      addFactor({Factor::Setting, Leaf.A}, getSettingValues(S, Leaf.A));
  });
}

void CaseTable::addCondition(ExprId E) {
  const ExprNode &N = ISA.Exprs[E];
  if (isTest(E)) {
    addLeaves(E);
    return addFactor({Factor::Test, E}, {0, 1});
  }
  if (!isLogical(N))
    return addLeaves(E);
  addCondition(N.A);
  if (N.Op != ExprNode::Not)
    addCondition(N.B);
  if (N.Op == ExprNode::Select)
    addCondition(N.C);
}

CaseTable::CaseTable(const Selection &S, ArrayRef<ExprId> Conditions,
                     ArrayRef<ExprId> Values, ArrayRef<RuleInfo> Assumed)
    : S(S), ISA(*S.ISA) {
  for (ExprId E : Conditions)
    addCondition(E);
  for (ExprId E : Values)
    addLeaves(E);

  Inputs Tested(ISA, Conditions), Valued(ISA, Values);
  std::vector<const RuleInfo *> Relevant;
  for (const RuleInfo &Rule : Assumed) {
    Inputs In(ISA, Rule);
    if (Rule.Kind <= RuleInfo::Excludes &&
        (In.Slots & (Tested.Slots | Valued.Slots) ||
         In.Operands & Tested.Operands))
      Relevant.push_back(&Rule);
  }

  SmallVector<unsigned, 8> Counts;
  for (const std::vector<int64_t> &Domain : Domains)
    Counts.push_back(Domain.size());
  IsTooLarge = !forEachCombination(Counts, [&](ArrayRef<unsigned> Row) {
    if (isPossible(Row, Relevant))
      Rows.emplace_back(Row);
  });
}

/// Operands that are no factors count as left out.
Binding CaseTable::bind(ArrayRef<unsigned> Row, Environment &Env) const {
  Binding B = S.getBinding();
  B.Env = &Env;
  uint32_t Present = 0;
  for (auto [F, Domain, Digit] : zip_equal(Factors, Domains, Row)) {
    if (F.Kind == Factor::Slot) {
      B.Slots[F.Index] = Domain[Digit];
      B.UnknownSlots &= ~(1U << F.Index);
    }
    if (F.Kind == Factor::Operand)
      Present |= uint32_t(Domain[Digit]) << F.Index;
    if (F.Kind == Factor::Setting)
      Env.Settings[F.Index] = Domain[Digit];
  }
  B.Present = Present;
  return B;
}

/// Whether the class of an operand settles the query \p N.
static bool isKnownFact(const InstrSet &ISA, const Binding &B,
                        const ExprNode &N) {
  if (N.Op != ExprNode::Query || !ISA.Queries[N.A].TakesOperand)
    return false;
  return any_of(ISA.OperandTexts, [&](const OperandTextInfo &Text) {
    return Text.Kind == OperandTextInfo::Truth &&
           Text.Class == B.Form->Operands[N.B].Class &&
           Text.Text == ISA.Queries[N.A].Name;
  });
}

bool CaseTable::isPossible(ArrayRef<unsigned> Row,
                           ArrayRef<const RuleInfo *> Assumed) const {
  Environment Env;
  Binding B = bind(Row, Env);
  // Only some of the settings are factors.
  B.Env = nullptr;
  uint32_t Named = 0, Present = B.Present.value_or(0);
  for (auto [F, Digit] : zip_equal(Factors, Row)) {
    if (F.Kind == Factor::Operand)
      Named |= 1U << F.Index;
    if (F.Kind != Factor::Test)
      continue;
    std::optional<int64_t> Known = B.evaluate(ISA, F.Index);
    if (!Known && isKnownFact(ISA, B, ISA.Exprs[F.Index]))
      Known = 1;
    if (Known && bool(*Known) != bool(Digit))
      return false;
  }
  return any_of(S.Variants, [&](uint32_t Variant) {
    B.Present = Variant;
    return (Variant & Named) == Present &&
           none_of(Assumed, [&](auto *Rule) { return S.refuses(*Rule, B); });
  });
}

std::optional<int64_t> CaseTable::evaluate(size_t Row, ExprId E) const {
  if (auto It = find(Factors, Factor{Factor::Test, E}); It != Factors.end())
    return getValue(Row, It - Factors.begin());
  const ExprNode &N = ISA.Exprs[E];
  switch (N.Op) {
  case ExprNode::Not:
    return !holds(Row, N.A);
  case ExprNode::And:
    return holds(Row, N.A) && holds(Row, N.B);
  case ExprNode::Or:
    return holds(Row, N.A) || holds(Row, N.B);
  case ExprNode::Select:
    return evaluate(Row, holds(Row, N.A) ? N.B : N.C);
  default:
    Environment Env;
    return bind(Rows[Row], Env).evaluate(ISA, E);
  }
}

namespace {
/// For each factor, the values that it may have.
struct Cube {
  SmallVector<SmallBitVector, 8> Sides;

  bool contains(ArrayRef<unsigned> Row) const {
    for (size_t I = 0; I != Row.size(); ++I)
      if (!Sides[I].test(Row[I]))
        return false;
    return true;
  }
};

using RowList = std::vector<ArrayRef<unsigned>>;
} // namespace

static void widen(Cube &C, const RowList &In, const RowList &Out) {
  auto IsInside = [&](ArrayRef<unsigned> Row) { return C.contains(Row); };
  // To drop a factor altogether shortens the words the most.
  for (SmallBitVector &Side : C.Sides) {
    SmallBitVector Before = Side;
    Side.set();
    if (any_of(Out, IsInside))
      Side = Before;
  }
  for (auto [I, Side] : enumerate(reverse(C.Sides))) {
    if (Side.all())
      continue;
    size_t Column = C.Sides.size() - 1 - I;
    SmallBitVector Kept(Side.size());
    Side.set();
    for (ArrayRef<unsigned> Row : make_filter_range(In, IsInside))
      Kept.set(Row[Column]);
    for (ArrayRef<unsigned> Row : make_filter_range(Out, IsInside))
      Kept.reset(Row[Column]);
    Side = Kept;
  }
}

Cases CaseTable::cover(function_ref<bool(size_t)> Holds) const {
  RowList In, Out;
  for (auto [I, Row] : enumerate(Rows))
    (Holds(I) ? In : Out).push_back(Row);

  std::vector<Cube> Cubes;
  auto CountCovering = [&](ArrayRef<unsigned> Row) {
    return count_if(Cubes, [&](const Cube &C) { return C.contains(Row); });
  };
  for (ArrayRef<unsigned> Row : In) {
    if (CountCovering(Row))
      continue;
    Cube &C = Cubes.emplace_back();
    for (auto [Domain, Digit] : zip_equal(Domains, Row))
      C.Sides.emplace_back(Domain.size()).set(Digit);
    widen(C, In, Out);
  }
  for (size_t I = Cubes.size(); I--;)
    if (none_of(In, [&](ArrayRef<unsigned> Row) {
          return Cubes[I].contains(Row) && CountCovering(Row) == 1;
        }))
      Cubes.erase(Cubes.begin() + I);

  Cases Result;
  for (const Cube &C : Cubes) {
    Case &Constraints = Result.emplace_back();
    for (auto [F, Domain, Side] : zip_equal(Factors, Domains, C.Sides)) {
      if (Side.all())
        continue;
      Constraint &Added = Constraints.emplace_back(Constraint{F, {}, {}});
      for (auto [I, Value] : enumerate(Domain))
        (Side.test(I) ? Added.Allowed : Added.Refused).push_back(Value);
    }
  }
  return Result;
}
