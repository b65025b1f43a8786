//===- PathWitness.cpp - Numbers that take a path -------------------------===//
//
// Translates a definition when a condition needs it, once for each time that
// the path passes it.
//
//===----------------------------------------------------------------------===//

#include "PathWitness.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;
using ptx::analysis::Value;

/// Past these, a value is hidden.
constexpr unsigned MaxDepth = 192, MaxWork = 1 << 14;

PathWitness::PathWitness(const Dominance &Dom, const Definitions &Defs,
                         const Values &Facts, ThreadTrace &Trace,
                         Dominance::BlockList Blocks, const ThreadSet &Threads)
    : Dom(Dom), Defs(Defs), Facts(Facts), Trace(Trace), Blocks(Blocks),
      Threads(Threads), Conditions(Threads) {
  for (auto [Time, B] : enumerate(Blocks))
    Entries[B].push_back(Time);
}

unsigned PathWitness::getEntry(const BasicBlock &B, unsigned Time) const {
  auto It = Entries.find(&B);
  if (It == Entries.end() || It->second.front() > Time)
    return 0;
  return *std::prev(upper_bound(It->second, Time));
}

/// What the ways on from \p From give. It is void if no blocks are left.
std::optional<Formula::Id> PathWitness::choose(Ways &W,
                                               const BasicBlock &From) {
  ArrayRef<BasicBlock *> Next = From.successors();
  if (Next.empty())
    return W.Elsewhere;
  std::optional<bool> Holds = From.getGuardTowards(*Next[0]);
  if (!W.BlocksLeft || Next.size() > (Holds ? 2 : 1)) {
    W.BlocksLeft = 0;
    return std::nullopt;
  }
  --W.BlocksLeft;
  ++Work;
  SaveAndRestore Deeper(Depth, Depth + 1);
  auto Follow = [&](const BasicBlock &B) -> std::optional<Id> {
    if (B.getNumber() <= From.getNumber() || B.getNumber() > W.To.getNumber())
      return W.Elsewhere;
    return &B == &W.To ? W.GetOnArrival(From) : choose(W, B);
  };
  std::optional<Id> First = Follow(*Next[0]);
  std::optional<Id> Second = Next.size() == 2 ? Follow(*Next[1]) : std::nullopt;
  if (!First || !Second || First == Second)
    return First ? First : Second;
  if (Holds == false)
    std::swap(First, Second);
  return Conditions.getChoice(getGuard(*From.getBranch(), W.When), *First,
                              *Second);
}

Formula::Id PathWitness::getGuard(const Step &S, Moment When) {
  return get(Defs.readGuard(S), When);
}

/// Leaves out the offset of an address.
Formula::Id PathWitness::get(const Source &From, Moment When) {
  if (From.isConstant())
    return Conditions.getNumber(From.Offset);
  if (From.Def) {
    Id Plain = get(*From.Def, When);
    return From.IsInverted ? Conditions.getInverse(Plain) : Plain;
  }
  if (From.IsUnknown || (From.Special && From.Special->IsVolatile))
    return Conditions.getOpaque({}, Facts.get(From));
  if (ThreadValues V = Trace.get(From, *Blocks.front());
      (Threads & ~V.getPlain()).none())
    return Conditions.getInThread(V);
  return Conditions.getInput(
      {uintptr_t(From.Var), uintptr_t(From.Special), From.Element},
      Facts.get(From));
}

Formula::Id PathWitness::get(const Definition &Def, Moment When) {
  When.Time = getEntry(*Def.Block, When.Time);
  if (When.FirstOf && !Dom.isInLoop(*Def.Block, *When.FirstOf))
    When.FirstOf = nullptr;
  std::tuple Key(&Def, When.Time, When.FirstOf);
  if (auto It = Known.find(Key); It != Known.end()) {
    NumOfPath += It->second.IsOfPath;
    return It->second.Result;
  }
  if (Depth >= MaxDepth || ++Work > MaxWork)
    return Conditions.getHidden();
  SaveAndRestore Deeper(Depth, Depth + 1);
  size_t Before = NumOfPath;
  Id Result = translate(Def, When);
  Known[Key] = {Result, NumOfPath != Before};
  return Result;
}

Formula::Id PathWitness::getFree(const Definition &Def, Moment When) {
  // A counter may count down past 0.
  return Conditions.getInput(
      {uintptr_t(&Def), When.Time, uintptr_t(When.FirstOf)}, Facts.get(Def),
      /*MayBeNegative=*/Def.Kind == Definition::Merged);
}

Formula::Id PathWitness::translate(const Definition &Def, Moment When) {
  if (const ThreadValues &V = Trace.get(Def, *Def.Block);
      (Threads & ~V.getPlain()).none())
    return Conditions.getInThread(V);
  if (Def.Kind == Definition::Merged)
    return translateMerge(Def, When);
  if (!Def.By)
    return getFree(Def, When);
  Id Written = translateWrite(Def, When);
  if (!Def.Previous)
    return Written;
  Id Guard = getGuard(*Def.By, When);
  return Conditions.getChoice(Guard, Written, get(*Def.Previous, When));
}

Formula::Id PathWitness::translateMerge(const Definition &Def, Moment When) {
  const BasicBlock &B = *Def.Block, &Above = *Dom.getDominator(B);
  if (When.Time) {
    const BasicBlock &From = *Blocks[When.Time - 1];
    if (From.getNumber() >= B.getNumber())
      return getFree(Def, When);
    ++NumOfPath;
    // The branches that chose this way in now matter.
    for (unsigned Time : seq(getEntry(Above, When.Time - 1), When.Time)) {
      requireBranch(Time);
      ++Work;
    }
    return get(Defs.getIncoming(Def, From), {When.Time - 1});
  }
  if (B.isReentered() && &B != When.FirstOf)
    return getFree(Def, When);
  auto GetIncoming = [&](const BasicBlock &From) {
    return get(Defs.getIncoming(Def, From), When);
  };
  Ways W{B, When, GetIncoming, std::nullopt};
  std::optional<Id> Chosen = choose(W, Above);
  return Chosen && W.BlocksLeft ? *Chosen : getFree(Def, When);
}

Formula::Id PathWitness::translateWrite(const Definition &Def, Moment When) {
  const Step &S = *Def.By;
  if (S.Does->Flow.isCall())
    return Conditions.getHidden();
  if (!S.Does->Accesses.empty())
    return translateLoad(Def, When);
  std::optional<Operation> Op = Defs.getOperation(Def);
  if (!Op || S.Does->ReadsCarry)
    return translateOpaque(Def, When);
  // All lanes may well have the same.
  if (Op->is(ValueOperation::ShuffleIndex) && !Op->Result)
    return get(Op->Inputs[0], When);
  SmallVector<Id, 3> Operands;
  for (const Source &From : Op->Inputs)
    Operands.push_back(get(From, When));
  if (S.Does->Together || any_of(Op->Inputs, [](const Source &From) {
        return From.Def && From.Offset;
      }))
    return Conditions.getOpaque(Operands, Facts.get(Def));
  if (Op->is(ValueOperation::Move) && Op->Inputs[0].Def)
    return Operands[0];
  if (Op->is(ValueOperation::Not) && Def.getBits() == 1)
    return Conditions.getInverse(Operands[0]);
  return Conditions.getComputed(*Op, Operands, Facts.get(Def));
}

/// Compilers repeat a comparison of floats, which then has the same result.
Formula::Id PathWitness::translateOpaque(const Definition &Def, Moment When) {
  const Step &S = *Def.By;
  SmallVector<Id, 3> Operands;
  Definitions::List Uses = Defs.getUses(S);
  for (const Definition *Use : Uses)
    Operands.push_back(get(*Use, When));
  auto GetUnique = [&] {
    return Conditions.getOpaque(Operands, Facts.get(Def));
  };
  if (!S.Does->Computes || S.Does->Together || S.Does->ReadsCarry)
    return GetUnique();
  Formula::Name How{uintptr_t(S.Does)};
  for (auto [I, Info] : enumerate(S.Inst->getForm().Operands)) {
    OperandRef Operand = S.getOperand(I);
    if (!Operand)
      continue;
    if (Info.IsWritten) {
      if (!Operand.getSymbol())
        return GetUnique();
      How.push_back(isSame(Operand.getSymbol(), Def.Register));
    } else if (std::optional<Literal> Constant = Operand.getLiteral()) {
      How.append({I, uint64_t(Constant->Kind), Constant->Bits});
    } else if (Source From = Defs.read(S, Operand);
               From.Def && Operand.getSymbol()) {
      How.append({I, uint64_t(llvm::find(Uses, From.Def) - Uses.begin())});
    } else {
      return GetUnique();
    }
  }
  return Conditions.getOpaque(Operands, Facts.get(Def), How);
}

/// Plain loads from one address are taken to agree. The stack and the results
/// of calls hold what the thread has computed, from who knows what.
Formula::Id PathWitness::translateLoad(const Definition &Def, Moment When) {
  const Step &S = *Def.By;
  const MemoryAccess &Access = S.Does->Accesses.front();
  if (Access.writes() || Access.IsVolatile ||
      Access.Order >= MemoryOrder::Relaxed ||
      Access.MBarrier != MBarrierOperation::None)
    return getFree(Def, When);
  Source From = Defs.read(S, Access.Address);
  Value Address = Facts.get(From);
  const Variable *Base = Address.Address.Base;
  if (is_contained({Access.Space, Address.Address.Space}, MemorySpace::Local) ||
      (Base && Base->Space == StateSpace::Param &&
       Base->Role == Symbol::ParamRole::None))
    return Conditions.getHidden();

  Definitions::List Results = Defs.getResults(S);
  uint64_t Size = Access.Size / Results.size();
  uint64_t Place = Size * (llvm::find(Results, &Def) - Results.begin());
  Value Range = Facts.get(Def);
  if (Size && Size * 8 < Range.getWidth())
    Range.Most = std::min<int64_t>(Range.Most, maxIntN(Size * 8));
  if (Base && Address.Least == Address.Most)
    return Conditions.getInput({uintptr_t(Base), Address.Least + Place}, Range);
  return Conditions.getInput({get(From, When), From.Offset + Place}, Range);
}

/// Whether the end's block is reached only through \p To, and the path did not
/// come back to \p From, its dominator, after \p Time.
bool PathWitness::isOnEveryWayToEnd(const BasicBlock &From,
                                    const BasicBlock &To, unsigned Time) const {
  return Dom.dominates(To, *Blocks.back()) &&
         getEntry(From, getLastTime()) == Time;
}

void PathWitness::requireGuard(const Step &S, bool Holds, Moment When,
                               unsigned Groups) {
  if (!S.Inst->getGuard())
    return;
  // The path's threads stand for what the trace knows. That it was tested
  // still matters to a hidden value.
  if (!When.FirstOf && Trace.knowsGuard(S)) {
    Conditions.require(
        Conditions.getInput({uintptr_t(&S)}, Value::getConstant(1, 1)), true,
        Groups);
    return;
  }
  size_t Before = NumOfPath;
  Id Guard = getGuard(S, When);
  Conditions.require(Guard, Holds,
                     NumOfPath == Before ? Groups : Groups & ~ToEnd);
}

void PathWitness::requireStart(const Step &Start) {
  constexpr unsigned MaxDominators = 256;
  requireGuard(Start, true, {}, ToStart);
  const BasicBlock *B = Start.Parent, *Above = Dom.getDominator(*B);
  for (unsigned I = 0; Above && I != MaxDominators;
       ++I, B = std::exchange(Above, Dom.getDominator(*Above))) {
    ++Work;
    if (!Above->getBranch() || Dom.getPostDominator(*Above) == B)
      continue;
    unsigned Groups = ToStart | (isOnEveryWayToEnd(*Above, *B, 0) ? ToEnd : 0U);
    if (!Dom.isOnlyWayIn(*Above, *B)) {
      auto GetTrue = [&](const BasicBlock &) {
        return Conditions.getNumber(1);
      };
      Ways W{*B, {}, GetTrue, Conditions.getNumber(0)};
      if (std::optional<Id> Arrives = choose(W, *Above);
          Arrives && W.BlocksLeft)
        Conditions.require(*Arrives, true, Groups);
      continue;
    }
    std::optional<bool> Holds = Above->getGuardTowards(*B);
    if (!Holds)
      continue;
    requireGuard(*Above->getBranch(), *Holds, {}, Groups);
    // A test that keeps a thread in a loop did so the first time too.
    if (const BasicBlock *Header = Dom.getLoopHeader(*Above);
        Header &&
        any_of(Above->successors(),
               [&](const BasicBlock *To) {
                 return To != B && !Dom.isInLoop(*To, *Header);
               }) &&
        Dom.isInLoop(*B, *Header))
      requireGuard(*Above->getBranch(), *Holds, {0, Header}, Groups);
  }
}

bool PathWitness::find(size_t &Budget) {
  // The list grows meanwhile.
  for (size_t I = 0; I != Branches.size(); ++I) {
    unsigned Time = Branches[I];
    const BasicBlock &From = *Blocks[Time], &To = *Blocks[Time + 1];
    if (std::optional<bool> Holds = From.getGuardTowards(To))
      requireGuard(
          *From.getBranch(), *Holds, {Time},
          isOnEveryWayToEnd(From, To, Time) && Dom.isOnlyWayIn(From, To) ? ToEnd
                                                                         : 0U);
  }
  return Conditions.solve(Budget);
}
