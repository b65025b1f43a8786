//===- Uniformity.cpp - Which threads agree -------------------------------===//
//
// Variation starts at special registers, loads and the results of collective
// instructions, and spreads through operands and through control dependence.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Uniformity.h"
#include "ptx/Analysis/Solver.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

static Variation ofScope(ThreadScope SameIn) {
  return SameIn >= ThreadScope::CTA     ? Variation::None
         : SameIn > ThreadScope::Thread ? Variation::Warp
                                        : Variation::Lane;
}

/// Of the registers in \p Op that have no definitions.
static Variation ofUntracked(const Step &S, OperandRef Op,
                             const Definitions &Defs) {
  Variation Result = Variation::None;
  Op.forEachSymbol([&](SymbolRef Ref) {
    if (!isa<SpecialRegister>(Ref.Sym))
      return;
    const SpecialRegisterInfo *Info = findSpecialRegister(Ref.Sym->Name);
    Result = std::max(Result, Info && !Info->IsVolatile ? ofScope(Info->SameIn)
                                                        : Variation::Lane);
  });
  if (Op.isRegister() && Op.getSymbol().Sym->isRegister() &&
      !Defs.read(S, Op).Def)
    return Variation::Lane;
  return Result;
}

static Variation ofMemory(const Step &S, const MemoryAccess &Access,
                          const Definitions &Defs) {
  if (Access.writes())
    return Variation::Lane;
  switch (Access.Space) {
  case MemorySpace::Const:
    return Variation::None;
  case MemorySpace::Param: {
    const Variable *Var = Defs.read(S, Access.Address).Var;
    bool IsKernels = Var ? Var->Role == Symbol::ParamRole::KernelInput
                         : S.Parent->getParent()->getFunction().IsKernel;
    return IsKernels ? Variation::None : Variation::Lane;
  }
  case MemorySpace::Global:
  case MemorySpace::Shared:
  case MemorySpace::SharedCluster:
    // Warps read at different times.
    return Variation::Warp;
  default:
    return Variation::Lane;
  }
}

Variation Uniformity::get(const Source &From) const {
  if (From.Def)
    return get(*From.Def);
  if (From.Special && !From.Special->IsVolatile)
    return ofScope(From.Special->SameIn);
  return From.Special || From.IsUnknown ? Variation::Lane : Variation::None;
}

Variation Uniformity::getCondition(const Step &S) const {
  const ControlFlow &Flow = S.Does->Flow;
  Variation Result = get(Defs.readGuard(S));
  if (Flow.Kind == FlowKind::IndirectBranch)
    Result = std::max(Result, get(Defs.read(S, Flow.Selector)));
  return Flow.IsUniform ? std::min(Result, Variation::Warp) : Result;
}

static bool isSharedResult(const Definition &Def) {
  const Step &S = *Def.By;
  return any_of(seq(S.Inst->getNumOperands()), [&](unsigned I) {
    return S.Does->Together->UniformResults >> I & 1 &&
           isSame(S.getOperand(I).getSymbol(), Def.Register);
  });
}

Variation Uniformity::computeResult(const Definition &Def) const {
  const Step &S = *Def.By;
  if (S.Does->Together) {
    if (isSharedResult(Def))
      return ofScope(S.Does->Barrier ? S.Does->Barrier->Threads
                                     : S.Does->Together->Threads);
    std::optional<Operation> Op = Defs.getOperation(Def);
    if (!Op || !Op->is(ValueOperation::ShuffleIndex))
      return Variation::Lane;
    // All lanes get one lane's value, unless the warp is cut into segments.
    bool IsBroadcast = get(Op->Inputs[1]) != Variation::Lane &&
                       Op->Inputs[2].Offset <= WarpSize;
    return std::min(get(Op->Inputs[0]),
                    IsBroadcast ? Variation::Warp : Variation::Lane);
  }
  if (S.Does->Other || S.Does->Flow.isCall())
    return Variation::Lane;

  Variation Result = Variation::None;
  for (const Definition *Use : Defs.getUses(S))
    Result = std::max(Result, get(*Use));
  for (auto [I, Info] : enumerate(S.Inst->getForm().Operands))
    if (Info.IsRead)
      Result = std::max(Result, ofUntracked(S, S.getOperand(I), Defs));
  for (const MemoryAccess &Access : S.Does->Accesses)
    Result = std::max(Result, ofMemory(S, Access, Defs));
  return Result;
}

bool Uniformity::isSameInWarps(const Definition &Def) const {
  // Only these drop the bits that tell lanes apart.
  const std::optional<Computation> &How = Def.By->Does->Computes;
  if (!How || !is_contained({ValueOperation::ShiftRight, ValueOperation::Divide,
                             ValueOperation::And, ValueOperation::ExtractBits,
                             ValueOperation::Compare},
                            How->Operation))
    return false;
  const ThreadValues &V = Trace.get(Def, *Def.Block);
  const BlockShape &Shape = Trace.getShape();
  return V.getPlain() == Shape.getAll() &&
         all_of(seq<unsigned>(V.Numbers.size()), [&](unsigned Thread) {
           return V[Thread] == V[alignDown(Thread, WarpSize)];
         });
}

Variation Uniformity::compute(const Definition &Def) const {
  Variation Result = get(Def);
  switch (Def.Kind) {
  case Definition::Initial:
    // A register that was never written can be taken to hold anything.
    return Def.Register &&
                   Def.Register.Sym->Role == Symbol::ParamRole::FunctionInput
               ? Variation::Lane
               : Variation::None;
  case Definition::Merged:
    for (const Definition *In : Def.Incoming)
      Result = std::max(Result, get(*In));
    return std::max(Result, OfWaysIn[Def.Block->getNumber()]);
  case Definition::Unknown:
    return Variation::Lane;
  case Definition::Written:
    break;
  }
  Result = std::max(Result, computeResult(Def));
  if (Def.Previous)
    Result =
        std::max({Result, get(*Def.Previous), get(Defs.readGuard(*Def.By))});
  return Result == Variation::Lane && isSameInWarps(Def) ? Variation::Warp
                                                         : Result;
}

void Uniformity::raiseControl(const BasicBlock &Branch, Solver &Solve) {
  Variation Level = getCondition(*Branch.getBranch());
  SmallVector<const BasicBlock *> Pending(Dom.getControlled(Branch));
  while (!Pending.empty()) {
    const BasicBlock &B = *Pending.pop_back_val();
    if (getControl(B) >= Level)
      continue;
    OfControl[B.getNumber()] = Level;
    append_range(Pending, Dom.getControlled(B));
    for (const BasicBlock *Join : B.successors()) {
      if (OfWaysIn[Join->getNumber()] >= Level)
        continue;
      OfWaysIn[Join->getNumber()] = Level;
      for (const Definition *Merge : Defs.getMerges(*Join))
        Solve.revisit(*Merge);
    }
  }
}

bool Uniformity::isUnknownSplit(const Step &S) const {
  return getCondition(S) == Variation::Lane &&
         (S.Does->Flow.Kind == FlowKind::IndirectBranch ||
          !Trace.knowsGuard(S));
}

Uniformity::Uniformity(const ControlFlowGraph &Graph, const Dominance &Dom,
                       const Definitions &Defs, ThreadTrace &Trace)
    : Dom(Dom), Defs(Defs), Trace(Trace), OfValue(Defs.all().size()),
      OfControl(Graph.blocks().size()), OfWaysIn(OfControl),
      UnknownSplits(Graph.blocks().size()) {
  Solver Solve(Defs);
  DenseMap<const Definition *, SmallVector<const BasicBlock *, 1>> Decides;
  for (const BasicBlock *B : Graph.blocks())
    if (const Step *Branch = B->getBranch()) {
      raiseControl(*B, Solve);
      for (const Definition *Use : Defs.getUses(*Branch))
        Decides[Use].push_back(B);
    }
  Solve.run([&](const Definition &Def) {
    Variation Now = compute(Def);
    if (Now == std::exchange(OfValue[Def.Number], Now))
      return false;
    for (const BasicBlock *B : Decides.lookup(&Def))
      raiseControl(*B, Solve);
    return true;
  });

  for (const BasicBlock *Split : Graph.blocks()) {
    if (!Split->getBranch() || !isUnknownSplit(*Split->getBranch()))
      continue;
    SmallVector<const BasicBlock *> Pending(Dom.getControlled(*Split));
    while (!Pending.empty()) {
      const BasicBlock &B = *Pending.pop_back_val();
      if (UnknownSplits[B.getNumber()])
        continue;
      UnknownSplits[B.getNumber()] = Split->getBranch();
      append_range(Pending, Dom.getControlled(B));
    }
  }
}

const Step *Uniformity::findUnknownSplit(const Step &S) const {
  return isUnknownSplit(S) ? &S : UnknownSplits[S.Parent->getNumber()];
}

const Step *Uniformity::findCause(const Definition &Def) const {
  if (get(Def) == Variation::None)
    return nullptr;
  constexpr size_t MaxVisited = 256;
  SmallSetVector<const Definition *, 8> Seen;
  Seen.insert(&Def);
  for (size_t I = 0; I != Seen.size() && I != MaxVisited; ++I) {
    const Definition &Next = *Seen[I];
    bool Inherits = false;
    for (const Definition *In :
         Next.By ? Defs.getUses(*Next.By) : Next.Incoming)
      if (get(*In) >= get(Def)) {
        Inherits = true;
        Seen.insert(In);
      }
    if (Next.By && (!Inherits || Next.By->Does->Together))
      return Next.By;
  }
  return nullptr;
}
