//===- Formula.cpp - Conditions on unknown numbers ------------------------===//
//
// A local search: it changes one input of a requirement that is not met, and
// mostly keeps the change unless that leaves more of them unmet.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Arithmetic.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::Value;

/// Of the numbers that are tried, without the sign.
constexpr unsigned MaxBits = 20;
/// Past this, the search gives up.
constexpr size_t MaxCost = 1 << 20;

Formula::Formula(const ThreadSet &Candidates) {
  for (unsigned I : seq<unsigned>(Candidates.size()))
    if (Candidates[I])
      Threads.push_back(I);
  Expression &E = All.emplace_back();
  E.Is = Kind::Input;
  E.Most = Threads.size() - 1;
}

/// Expressions of one kind, name and operands are one.
Formula::Id Formula::add(Expression E, std::optional<Name> N) {
  if (N) {
    N->push_back(uint64_t(E.Is));
    append_range(*N, E.Operands);
    auto [It, IsNew] = ByName.try_emplace(std::move(*N), All.size());
    if (!IsNew)
      return It->second;
  }
  All.push_back(std::move(E));
  return All.size() - 1;
}

Formula::Id Formula::getNumber(uint64_t Number) {
  Expression E;
  E.Now = Number;
  return add(std::move(E), Name{Number});
}

Formula::Id Formula::getInThread(const ThreadValues &Numbers) {
  Expression E;
  E.Is = Kind::InThread;
  E.Operands = {Thread};
  for (unsigned I : Threads)
    E.ByThread.push_back(Numbers[I]);
  if (all_equal(E.ByThread))
    return getNumber(E.ByThread.front());
  Name N(E.ByThread.begin(), E.ByThread.end());
  return add(std::move(E), std::move(N));
}

Formula::Expression Formula::makeInput(Kind Is, const Value &Range,
                                       bool MayBeNegative) {
  Expression E;
  E.Is = Is;
  E.Bits = Range.getWidth();
  E.Zeros = Range.Bits.Zero.getZExtValue();
  E.Ones = Range.Bits.One.getZExtValue();
  E.Most = E.Bits == 1 ? 1 : maxIntN(std::min(E.Bits, MaxBits + 1));
  E.Least = MayBeNegative && E.Bits != 1 ? -E.Most : 0;
  if (E.Bits != 1 && !Range.Address.Base) {
    E.Least = std::clamp(E.Least, Range.Least, Range.Most);
    E.Most = std::clamp(E.Most, Range.Least, Range.Most);
  }
  E.Now = cut(std::clamp<int64_t>(0, E.Least, E.Most) | E.Ones, E.Bits);
  return E;
}

Formula::Id Formula::getInput(Name N, const Value &Range, bool MayBeNegative) {
  return add(makeInput(Kind::Input, Range, MayBeNegative), std::move(N));
}

Formula::Id Formula::getHidden() {
  Expression E;
  E.Is = Kind::Hidden;
  return add(std::move(E), std::nullopt);
}

Formula::Id Formula::getOpaque(ArrayRef<Id> Operands, const Value &Range) {
  Expression E = makeInput(Kind::Opaque, Range, /*MayBeNegative=*/false);
  E.Operands.assign(Operands);
  return add(std::move(E), std::nullopt);
}

Formula::Id Formula::getComputed(const Operation &Op, ArrayRef<Id> Operands,
                                 const Value &Range) {
  if (!evaluate(Op, SmallVector<uint64_t>(Operands.size(), 1), 64))
    return getOpaque(Operands, Range);
  Expression E;
  E.Is = Kind::Computed;
  E.Operands.assign(Operands);
  E.Bits = Range.getWidth();
  E.Op = Op;
  // Instructions of one spelling share their facts.
  return add(std::move(E),
             Name{uintptr_t(Op.How), Op.Result, Range.getWidth()});
}

Formula::Id Formula::getChoice(Id Condition, Id IfTrue, Id IfFalse) {
  if (IfTrue == IfFalse)
    return IfTrue;
  Expression E;
  E.Is = Kind::Choice;
  E.Operands = {Condition, IfTrue, IfFalse};
  return add(std::move(E), Name());
}

Formula::Id Formula::getInverse(Id Condition) {
  Expression E;
  E.Is = Kind::Inverse;
  E.Operands = {Condition};
  return add(std::move(E), Name());
}

void Formula::require(Id Condition, bool Holds) {
  for (; All[Condition].Is == Kind::Inverse; Holds = !Holds)
    Condition = All[Condition].Operands.front();
  Required.insert({Condition, Holds});
}

Formula::Goal Formula::makeGoal(Id Condition, bool Holds) {
  SmallSetVector<Id, 16> Parts;
  Parts.insert(Condition);
  for (size_t I = 0; I != Parts.size(); ++I)
    Parts.insert_range(All[Parts[I]].Operands);
  Cost += Parts.size();
  Goal G{Condition, Holds, {Parts.begin(), Parts.end()}, {}};
  copy_if(G.Parts, std::back_inserter(G.Inputs),
          [&](Id Part) { return All[Part].isInput(); });
  return G;
}

/// An opaque number is as free as an input, if nothing else is made of what it
/// is made of.
bool Formula::hasUnknownRelation(ArrayRef<Goal> Goals) const {
  constexpr Id Unused = ~0U, Direct = ~1U, Several = ~2U;
  // The nearest opaque number through which each expression is used.
  std::vector<Id> Through(All.size(), Unused);
  for (const Goal &G : Goals)
    Through[G.Condition] = Direct;
  for (Id I : reverse(seq<Id>(All.size()))) {
    if (Through[I] == Several && All[I].isInput())
      return true;
    if (Through[I] == Unused)
      continue;
    Id User = All[I].Is == Kind::Opaque ? I : Through[I];
    for (Id Operand : All[I].Operands)
      Through[Operand] =
          is_contained({Unused, User}, Through[Operand]) ? User : Several;
  }
  return false;
}

uint64_t Formula::compute(const Expression &E) const {
  SmallVector<uint64_t, 4> In;
  for (Id Operand : E.Operands)
    In.push_back(All[Operand].Now);
  switch (E.Is) {
  case Kind::InThread:
    return E.ByThread[In[0]];
  case Kind::Computed:
    return evaluate(*E.Op, In, E.Bits).value_or(0);
  case Kind::Choice:
    return In[0] ? In[1] : In[2];
  case Kind::Inverse:
    return !In[0];
  default:
    return E.Now;
  }
}

uint64_t Formula::propose(Id Input, const Goal &Unmet) {
  auto GetSigned = [&](Id I) -> uint64_t {
    return SignExtend64(All[I].Now, All[I].Bits);
  };
  const Expression &E = All[Input];
  // What the input is compared or combined with is a good place to start.
  bool MustBeUser = Random() % 2;
  SmallVector<Id> Parts;
  for (Id Part : Unmet.Parts)
    if (Part == Unmet.Condition || !MustBeUser ||
        is_contained(All[Part].Operands, Input))
      Parts.push_back(Part);
  ArrayRef<Id> Operands = All[Parts[Random() % Parts.size()]].Operands;
  uint64_t Number = Random() % 2 ? 0 : Random() % 2 ? 1 : -1;
  switch (Random() % 4) {
  case 0:
    if (!Operands.empty())
      Number += GetSigned(Operands[Random() % Operands.size()]);
    break;
  case 1:
    // This may bring the two sides of a comparison together.
    if (Operands.size() > 1)
      Number += GetSigned(Operands[0]) - GetSigned(Operands[1]);
    Number = GetSigned(Input) + (Random() % 2 ? Number : -Number);
    break;
  case 2:
    Number += 1ULL << Random() % MaxBits;
    break;
  default:
    Number = Random();
    Number = cut(Number, Random() % MaxBits);
  }
  if (int64_t(Number) < E.Least || int64_t(Number) > E.Most)
    Number = std::clamp<int64_t>(Random() % 2, E.Least, E.Most);
  return cut((Number & ~E.Zeros) | E.Ones, E.Bits);
}

bool Formula::search(ArrayRef<Goal> Goals) {
  constexpr unsigned TriesPerGoal = 256, MaxTries = 4096, OneWorseIn = 32;
  BitVector IsUsed(All.size());
  for (const Goal &G : Goals)
    for (Id Part : G.Parts)
      IsUsed.set(Part);
  SmallVector<const Goal *> Unmet;
  auto Set = [&](Id Input, uint64_t Number) {
    All[Input].Now = Number;
    for (int I = Input; I >= 0; I = IsUsed.find_next(I), ++Cost)
      All[I].Now = compute(All[I]);
    Unmet.clear();
    for (const Goal &G : Goals)
      if (bool(All[G.Condition].Now) != G.Holds)
        Unmet.push_back(&G);
  };
  Set(Thread, 0);
  for (size_t Left = std::min<size_t>(TriesPerGoal * Goals.size(), MaxTries);
       Left && !Unmet.empty() && Cost < MaxCost; --Left) {
    size_t Before = Unmet.size();
    const Goal &G = *Unmet[Random() % Before];
    if (G.Inputs.empty())
      return false;
    Id Input = G.Inputs[Random() % G.Inputs.size()];
    uint64_t Old = All[Input].Now;
    Set(Input, propose(Input, G));
    if (Unmet.size() > Before && Random() % OneWorseIn)
      Set(Input, Old);
  }
  return Unmet.empty();
}

bool Formula::solve() {
  SmallVector<Goal, 0> Goals;
  std::vector<unsigned> NumGoals(All.size());
  for (auto [Condition, Holds] : Required)
    for (Id Input : Goals.emplace_back(makeGoal(Condition, Holds)).Inputs) {
      if (Cost >= MaxCost ||
          (All[Input].Is == Kind::Hidden && Required.size() > 1))
        return false;
      ++NumGoals[Input];
    }
  erase_if(Goals, [&](const Goal &G) {
    return !G.Inputs.empty() &&
           all_of(G.Inputs, [&](Id Input) { return NumGoals[Input] == 1; });
  });
  return !hasUnknownRelation(Goals) && search(Goals);
}
