//===- Liveness.cpp - Live registers --------------------------------------===//
//
// Walks back from the reads of each definition to its block.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Liveness.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

static bool takesRoom(const Definition &Def) {
  if (!Def.Register)
    return false;
  Symbol::ParamRole Role = Def.Register.Sym->Role;
  return Def.Kind != Definition::Initial ||
         Role == Symbol::ParamRole::FunctionInput;
}

/// What \p S reads, and what it may leave as it was.
static SmallVector<const Definition *> getNeeded(const Step &S,
                                                 const Definitions &Defs) {
  SmallVector<const Definition *> Needed(Defs.getUses(S));
  for (const Definition *Result : Defs.getResults(S))
    if (Result->Previous)
      Needed.push_back(Result->Previous);
  return Needed;
}

void Liveness::addRange(const Definition &Def, Uses AtStart, Uses AtEnd) {
  auto Add = [&](SmallVectorImpl<const Definition *> &List) {
    bool IsNew = List.empty() || List.back() != &Def;
    if (IsNew)
      List.push_back(&Def);
    return IsNew;
  };
  SmallVector<const BasicBlock *> Ends(AtEnd);
  auto AddAtStart = [&](const BasicBlock &B) {
    if (&B != Def.Block && Add(In[B.getNumber()]))
      append_range(Ends, B.predecessors());
    else if (&B == Def.Block && !Def.By)
      Add(In[B.getNumber()]);
  };
  for (const BasicBlock *B : AtStart)
    AddAtStart(*B);
  while (!Ends.empty())
    if (const BasicBlock *B = Ends.pop_back_val(); Add(Out[B->getNumber()]))
      AddAtStart(*B);
}

void Liveness::measure(const BasicBlock &B, const Definitions &Defs) {
  DenseSet<const Definition *> Live;
  RegisterPressure Now;
  auto Count = [&](const Definition &Def, int Sign) {
    const Symbol &Sym = *Def.Register.Sym;
    if (Def.getBits() == 1)
      Now.Predicates += Sign;
    else
      Now.Words +=
          Sign * divideCeil(getInfo(Sym.ElementType).Bits *
                                std::max<unsigned>(Sym.VectorLength, 1),
                            32);
  };
  auto AddAll = [&](Definitions::List List) {
    for (const Definition *Def : List)
      if (takesRoom(*Def) && Live.insert(Def).second)
        Count(*Def, 1);
  };
  AddAll(getLiveOut(B));
  for (const Step &S : reverse(B.steps())) {
    for (const Definition *Result : Defs.getResults(S))
      if (Live.erase(Result))
        Count(*Result, -1);
    AddAll(getNeeded(S, Defs));
    Before[S.Number] = Now;
  }
}

Liveness::Liveness(const ControlFlowGraph &Graph, const Definitions &Defs)
    : In(Graph.blocks().size()), Out(In), Before(Graph.steps().size()) {
  std::vector<SmallVector<const BasicBlock *, 1>> AtStart(Defs.all().size()),
      AtEnd(AtStart);
  for (const Step &S : Graph.steps())
    for (const Definition *Def : getNeeded(S, Defs))
      AtStart[Def->Number].push_back(S.Parent);
  for (const Definition *Def : Defs.all())
    if (Def->Kind == Definition::Merged)
      for (const BasicBlock *From : Def->Block->predecessors())
        AtEnd[Defs.getIncoming(*Def, *From).Number].push_back(From);
  for (const Definition *Def : Defs.all())
    if (takesRoom(*Def))
      addRange(*Def, AtStart[Def->Number], AtEnd[Def->Number]);
  for (const BasicBlock *B : Graph.blocks())
    measure(*B, Defs);
}

RegisterPressure Liveness::getPeak() const {
  RegisterPressure Peak;
  for (RegisterPressure P : Before)
    Peak = {std::max(Peak.Words, P.Words),
            std::max(Peak.Predicates, P.Predicates)};
  return Peak;
}
