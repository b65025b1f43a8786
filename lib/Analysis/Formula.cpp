//===- Formula.cpp - Conditions on unknown numbers ------------------------===//
//
// A local search: it changes one input of a requirement that is not met, and
// mostly keeps the change unless that leaves more of them unmet.
//
//===----------------------------------------------------------------------===//

#include "Formula.h"
#include "Arithmetic.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::Value;

/// Of the numbers that are tried, without the sign.
constexpr unsigned MaxBits = 20;
/// Past this, a formula is too large, or its search gives up.
constexpr size_t MaxCost = 1 << 19;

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
  Cost += Threads.size() / WarpSize;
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

Formula::Id Formula::getOpaque(ArrayRef<Id> Operands, const Value &Range,
                               std::optional<Name> How, unsigned Depth) {
  ++Cost;
  // So the test that picks an operand has no unknown relation to the result.
  const Id *Picked =
      find_if(Operands, [&](Id I) { return All[I].Is == Kind::Choice; });
  if (How && Depth && Picked != Operands.end()) {
    SmallVector<Id, 3> Parts = All[*Picked].Operands, Arm(Operands);
    for (Id &Part : drop_begin(Parts)) {
      replace_copy(Operands, Arm.begin(), *Picked, Part);
      Part = getOpaque(Arm, Range, How, Depth - 1);
    }
    return getChoice(Parts[0], Parts[1], Parts[2]);
  }
  Expression E = makeInput(Kind::Opaque, Range, /*MayBeNegative=*/false);
  E.Operands.assign(Operands);
  return add(std::move(E), std::move(How));
}

Formula::Id Formula::getComputed(const Operation &Op, ArrayRef<Id> Operands,
                                 const Value &Range) {
  // Instructions of one spelling share their facts.
  Name How{uintptr_t(Op.How), Op.Result, Range.getWidth()};
  if (!evaluate(Op, SmallVector<uint64_t>(Operands.size(), 1), 64))
    return getOpaque(Operands, Range, How);
  Expression E;
  E.Is = Kind::Computed;
  E.Operands.assign(Operands);
  E.Bits = Range.getWidth();
  E.Op = Op;
  return add(std::move(E), How);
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

void Formula::require(Id Condition, bool Holds, unsigned Groups) {
  for (; All[Condition].Is == Kind::Inverse; Holds = !Holds)
    Condition = All[Condition].Operands.front();
  Required[{Condition, Holds}] |= Groups;
}

Formula::Goal Formula::makeGoal(Id Condition, bool Holds, unsigned Groups) {
  SmallSetVector<Id, 16> Parts;
  Parts.insert(Condition);
  for (size_t I = 0; I != Parts.size(); ++I)
    Parts.insert_range(All[Parts[I]].Operands);
  Cost += Parts.size();
  Goal G{Condition, Holds, Groups, {Parts.begin(), Parts.end()}, {}};
  copy_if(G.Parts, std::back_inserter(G.Inputs),
          [&](Id Part) { return All[Part].isInput(); });
  return G;
}

void Formula::dropIndependent(SmallVectorImpl<Goal> &Goals) const {
  IntEqClasses Related(All.size());
  bool HasHidden = false;
  for (const Goal &G : Goals)
    for (Id Input : G.Inputs) {
      Related.join(G.Condition, Input);
      HasHidden |= All[Input].Is == Kind::Hidden;
    }
  if (HasHidden)
    for (const Goal &G : Goals)
      Related.join(G.Condition, Thread);
  Related.compress();
  SmallVector<unsigned> Count(Related.getNumClasses()),
      Groups(Related.getNumClasses(), ~0U);
  for (const Goal &G : Goals) {
    ++Count[Related[G.Condition]];
    Groups[Related[G.Condition]] &= G.Groups;
  }
  erase_if(Goals, [&](const Goal &G) {
    unsigned Class = Related[G.Condition];
    return !G.Inputs.empty() && (Count[Class] == 1 || Groups[Class]);
  });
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
    if (Through[I] == Unused)
      continue;
    if (All[I].Is == Kind::Hidden ||
        (Through[I] == Several && All[I].isInput()))
      return true;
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

bool Formula::search(ArrayRef<Goal> Goals, size_t &Budget) {
  constexpr unsigned TriesPerGoal = 256, MaxTries = 4096, OneWorseIn = 32;
  BitVector IsUsed(All.size());
  for (const Goal &G : Goals)
    for (Id Part : G.Parts)
      IsUsed.set(Part);
  SmallVector<const Goal *> Unmet;
  size_t Spent = 0;
  auto Set = [&](Id Input, uint64_t Number) {
    All[Input].Now = Number;
    for (int I = Input; I >= 0; I = IsUsed.find_next(I), ++Spent)
      All[I].Now = compute(All[I]);
    Unmet.clear();
    for (const Goal &G : Goals)
      if (bool(All[G.Condition].Now) != G.Holds)
        Unmet.push_back(&G);
  };
  Set(Thread, 0);
  if (any_of(Unmet, [](const Goal *G) { return G->Inputs.empty(); }))
    return false;
  for (size_t Left = std::min<size_t>(TriesPerGoal * Goals.size(), MaxTries);
       Left && !Unmet.empty() && Spent < std::min(Budget, MaxCost); --Left) {
    size_t Before = Unmet.size();
    const Goal &G = *Unmet[Random() % Before];
    Id Input = G.Inputs[Random() % G.Inputs.size()];
    uint64_t Old = All[Input].Now;
    Set(Input, propose(Input, G));
    if (Unmet.size() > Before && Random() % OneWorseIn)
      Set(Input, Old);
  }
  Budget -= std::min(Budget, Spent);
  return Unmet.empty();
}

bool Formula::solve(size_t &Budget) {
  SmallVector<Goal, 0> Goals;
  for (auto [What, Groups] : Required) {
    if (Cost >= MaxCost)
      return false;
    Goals.push_back(makeGoal(What.first, What.second, Groups));
  }
  dropIndependent(Goals);
  return !hasUnknownRelation(Goals) && search(Goals, Budget);
}
