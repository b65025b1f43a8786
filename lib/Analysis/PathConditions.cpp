//===- PathConditions.cpp - What holds along one path ---------------------===//
//
// Comparisons with constants cut the numbers into intervals, so they can all
// hold only if they do at one of the constants or next to one.
//
//===----------------------------------------------------------------------===//

#include "PathConditions.h"
#include "Arithmetic.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

void PathConditions::rewind(size_t Time) {
  for (; Log.size() > Time; Log.pop_back())
    if (const auto *C = std::get_if<Constraint>(&Log.back())) {
      Latest[C->About] = C->Earlier;
    } else {
      const Entry &Old = std::get<Entry>(Log.back());
      Entries[Old.Block->getNumber()] = Old;
    }
}

void PathConditions::enter(const BasicBlock &From, unsigned Successor) {
  const BasicBlock &To = *From.successors()[Successor];
  Entry &E = Entries[To.getNumber()];
  E.Block = &To;
  Log.emplace_back(E);
  E.Time = Log.size();
  E.From = From.getNumber() < To.getNumber() ? &From : nullptr;
}

Source PathConditions::resolve(Source From) const {
  constexpr unsigned MaxCopies = 16;
  for (unsigned I = 0; I != MaxCopies && From.Def && !From.Offset; ++I) {
    const Definition &Def = *From.Def;
    if (Def.Kind == Definition::Merged) {
      const BasicBlock *Before = Entries[Def.Block->getNumber()].From;
      if (!Before)
        break;
      From.Def = &Defs.getIncoming(Def, *Before);
      continue;
    }
    std::optional<Operation> Op = Defs.getOperation(Def);
    if (!Op || Def.Previous || !Op->Inputs.size() || !Op->Inputs[0].Def)
      break;
    bool Inverts = Op->is(ValueOperation::Not) && Def.getBits() == 1;
    if (!Inverts && !Op->is(ValueOperation::Move))
      break;
    Inverts ^= From.IsInverted;
    From = Op->Inputs[0];
    From.IsInverted ^= Inverts;
  }
  return From;
}

std::optional<uint64_t> PathConditions::getConstant(const Source &Written,
                                                    unsigned Depth) const {
  Source From = resolve(Written);
  if (From.isConstant())
    return From.Offset;
  if (!From.Def || From.Offset)
    return std::nullopt;
  std::optional<uint64_t> Result = Facts.get(*From.Def).getConstant();
  if (!Result && Depth && !From.Def->Previous) {
    std::optional<Operation> Op = Defs.getOperation(*From.Def);
    if (!Op)
      return std::nullopt;
    SmallVector<uint64_t, 3> Inputs;
    for (const Source &Input : Op->Inputs) {
      std::optional<uint64_t> Number = getConstant(Input, Depth - 1);
      if (!Number)
        return std::nullopt;
      Inputs.push_back(*Number);
    }
    Result = evaluate(*Op, Inputs, From.Def->getBits());
  }
  return Result && From.IsInverted ? !*Result : Result;
}

static bool isPlainComparison(const std::optional<Operation> &Op) {
  return Op && Op->is(ValueOperation::Compare) &&
         Op->How->Combine == ValueOperation::None;
}

PathConditions::Atom PathConditions::simplify(const Source &Predicate) const {
  Atom A{resolve(Predicate), false, std::nullopt};
  A.IsInverted = std::exchange(A.Predicate.IsInverted, false);
  if (A.Predicate.Def && !A.Predicate.Def->Previous)
    A.Op = Defs.getOperation(*A.Predicate.Def);
  if (!isPlainComparison(A.Op))
    return A;

  // A predicate leaves inline assembly as a number, which is then compared.
  auto GetOperation = [&](const Source &Written) {
    Source From = resolve(Written);
    return From.Def && !From.Def->Previous ? Defs.getOperation(*From.Def)
                                           : std::nullopt;
  };
  std::optional<Operation> Select = GetOperation(A.Op->Inputs[0]);
  // A bool is masked to its byte first.
  uint64_t Mask = ~0ULL;
  if (Select && Select->is(ValueOperation::And) &&
      Select->Inputs[1].isConstant()) {
    Mask = Select->Inputs[1].Offset;
    Select = GetOperation(Select->Inputs[0]);
  }
  if (!Select || !Select->is(ValueOperation::Select))
    return A;
  std::optional<uint64_t> With = getConstant(A.Op->Inputs[1], 0),
                          IfTrue = getConstant(Select->Inputs[0], 0),
                          IfFalse = getConstant(Select->Inputs[1], 0);
  if (!With || !IfTrue || !IfFalse)
    return A;
  bool Holds = *evaluate(*A.Op, {*IfTrue & Mask, *With}, 1);
  if (Holds == *evaluate(*A.Op, {*IfFalse & Mask, *With}, 1))
    return A;
  Atom Inner{resolve(Select->Inputs[2]), false, std::nullopt};
  Inner.IsInverted =
      std::exchange(Inner.Predicate.IsInverted, false) ^ A.IsInverted ^ !Holds;
  if (Inner.Predicate.Def && !Inner.Predicate.Def->Previous)
    Inner.Op = Defs.getOperation(*Inner.Predicate.Def);
  return Inner;
}

static ValueComparison mirror(ValueComparison How) {
  switch (How) {
  case ValueComparison::Less:
    return ValueComparison::Greater;
  case ValueComparison::LessOrEqual:
    return ValueComparison::GreaterOrEqual;
  case ValueComparison::Greater:
    return ValueComparison::Less;
  case ValueComparison::GreaterOrEqual:
    return ValueComparison::LessOrEqual;
  default:
    return How;
  }
}

/// An unrolled loop tests its count less one, and the count's low bits.
PathConditions::Term PathConditions::toTerm(const Definition &Def,
                                            unsigned Bits, bool MayMask) const {
  constexpr unsigned MaxOperations = 4, MaxMask = 15;
  Term T{&Def};
  for (unsigned I = 0; I != MaxOperations && !T.Def->Previous; ++I) {
    std::optional<Operation> Op = Defs.getOperation(*T.Def);
    if (!Op || Op->Inputs.size() != 2 || !Op->Inputs[1].isConstant() ||
        getResultBits(*Op) != Bits)
      break;
    Source Inner = resolve(Op->Inputs[0]);
    uint64_t Constant = Op->Inputs[1].Offset;
    if (!Inner.Def || Inner.Offset)
      break;
    if (Op->is(ValueOperation::Add))
      T.Added += Constant;
    else if (Op->is(ValueOperation::Subtract))
      T.Added -= Constant;
    else if (Op->is(ValueOperation::And) && MayMask && !I &&
             Constant <= MaxMask)
      T.Mask = Constant;
    else
      break;
    T.Def = Inner.Def;
  }
  T.Def = &Fixed.getLeader(*T.Def);
  T.Added = SignExtend64(T.Added, Bits);
  return T;
}

/// The constraint that holds if the predicate of \p A is true.
PathConditions::Constraint PathConditions::toConstraint(const Atom &A) const {
  auto Itself = [&]() -> Constraint {
    return {{&Fixed.getLeader(*A.Predicate.Def), nullptr},
            ValueComparison::NotEqual,
            Type::Pred,
            0};
  };
  if (!isPlainComparison(A.Op))
    return Itself();
  Source Left = resolve(A.Op->Inputs[0]), Right = resolve(A.Op->Inputs[1]);
  ValueComparison How = A.Op->How->Comparison;
  Type As = A.Op->How->InputType;
  if (!getConstant(Right, 1) && getConstant(Left, 1)) {
    std::swap(Left, Right);
    How = mirror(How);
  }
  if (!Left.Def || Left.Offset)
    return Itself();
  bool Holds = !A.Op->Result;
  std::optional<uint64_t> Constant = getConstant(Right, 1);
  Term L = toTerm(*Left.Def, getBits(As), /*MayMask=*/bool(Constant));
  if (Constant)
    return {{L.Def, nullptr}, How, As, *Constant, Holds, L.Added, L.Mask};
  if (!Right.Def || Right.Offset)
    return Itself();
  Term R = toTerm(*Right.Def, getBits(As), /*MayMask=*/false);
  if (R.Def->Number < L.Def->Number) {
    std::swap(L, R);
    How = mirror(How);
  }
  return {{L.Def, R.Def}, How, Type::S64, R.Added - L.Added, Holds};
}

bool PathConditions::Constraint::admits(uint64_t Number) const {
  return compare(How, isSigned(As), extend((Number + Added) & Mask, As),
                 extend(Constant, As)) == Holds;
}

bool PathConditions::isPossible(Constraint New) const {
  constexpr size_t MaxConstraints = 8;
  // A definition has a new value once the path enters its block again.
  size_t Since = 0;
  for (const Definition *Def : {New.About.first, New.About.second})
    if (Def && !Fixed.contains(*Def))
      Since = std::max(Since, Entries[Def->Block->getNumber()].Time);
  SmallVector<const Constraint *, MaxConstraints> All = {&New};
  for (size_t Time = Latest.lookup(New.About);
       Time > Since && All.size() != MaxConstraints; Time = All.back()->Earlier)
    All.push_back(&std::get<Constraint>(Log[Time - 1]));

  auto HoldsAt = [&](uint64_t Number) {
    return all_of(All, [&](const Constraint *C) { return C->admits(Number); });
  };
  // What a mask leaves repeats, so one period on either side is enough.
  uint64_t Reach = 1;
  for (const Constraint *C : All)
    if (~C->Mask)
      Reach = std::max(Reach, NextPowerOf2(C->Mask));
  auto HoldsNear = [&](uint64_t Number) {
    return any_of(seq_inclusive<uint64_t>(0, 2 * Reach),
                  [&](uint64_t I) { return HoldsAt(Number - Reach + I); });
  };
  return any_of(All, [&](const Constraint *C) {
    return HoldsNear(C->Constant - C->Added) || HoldsNear(-C->Added) ||
           HoldsNear((1ULL << (getBits(C->As) - 1)) - C->Added);
  });
}

/// The value of an input that settles `and` or `or`. None for anything else.
static std::optional<bool> getDecisive(const std::optional<Operation> &Op) {
  if (!Op || !(Op->is(ValueOperation::And) || Op->is(ValueOperation::Or)))
    return std::nullopt;
  return Op->is(ValueOperation::Or);
}

std::optional<bool>
PathConditions::testInThreads(const Definition &Predicate) const {
  auto [It, IsNew] = KnownIn.try_emplace(&Predicate);
  if (IsNew) {
    const ThreadValues &V = Trace.get(Predicate, *Predicate.Block);
    if (ThreadSet Plain = V.getPlain(); Plain.any())
      for (unsigned Thread : seq(Trace.getShape().getCount()))
        It->second[V[Thread] != 0][Thread] = Plain[Thread];
  }
  for (bool Holds : {false, true})
    if ((Threads & ~It->second[Holds]).none())
      return Holds;
  return std::nullopt;
}

std::optional<bool> PathConditions::test(const Source &Predicate,
                                         unsigned Depth) const {
  if (std::optional<uint64_t> Constant = getConstant(Predicate, Depth))
    return *Constant != 0;
  Atom A = simplify(Predicate);
  if (!A.Predicate.Def)
    return std::nullopt;
  // A search has held its threads against the whole condition already.
  if (Depth != MaxDepth)
    if (std::optional<bool> Holds = testInThreads(*A.Predicate.Def))
      return *Holds != A.IsInverted;
  Constraint C = toConstraint(A);
  for (bool Holds : {true, false}) {
    if (!isPossible(C))
      return Holds == A.IsInverted;
    C.Holds = !C.Holds;
  }
  std::optional<bool> Decisive = getDecisive(A.Op);
  if (!Decisive || !Depth)
    return std::nullopt;
  std::optional<bool> Left = test(A.Op->Inputs[0], Depth - 1),
                      Right = test(A.Op->Inputs[1], Depth - 1);
  if (Left == Decisive || Right == Decisive)
    return *Decisive != A.IsInverted;
  if (Left && Right)
    return *Decisive == A.IsInverted;
  return std::nullopt;
}

void PathConditions::assume(const Source &Predicate, bool Holds,
                            unsigned Depth) {
  Atom A = simplify(Predicate);
  if (!A.Predicate.Def)
    return;
  Holds ^= A.IsInverted;
  Constraint C = toConstraint(A);
  C.Holds = C.Holds == Holds;
  C.Earlier = std::exchange(Latest[C.About], Log.size() + 1);
  Log.emplace_back(C);

  std::optional<bool> Decisive = getDecisive(A.Op);
  if (!Decisive || !Depth)
    return;
  for (unsigned I : {0, 1})
    if (Holds != *Decisive || test(A.Op->Inputs[1 - I], 0) == !*Decisive)
      assume(A.Op->Inputs[I], Holds, Depth - 1);
}
