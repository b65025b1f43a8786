//===- DefinitionBuilder.cpp - Putting registers in SSA form --------------===//
//
// Most reads see a write of their own block, or a register's only write. For
// the rest, one register at a time, merges can stand on the iterated dominance
// frontier of its writes, and a read sees the nearest write or merge that
// dominates it. A merge is made only when a read finds it, so no liveness is
// needed to keep them few.
//
// A write reaches whole stretches of a walk of the dominator tree. A merge has
// one entry for all its predecessors in a stretch, so it costs no more than the
// register's writes and merges, however many ways lead to its block.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Definitions.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;
using ptx::analysis::BasicBlock;

/// The marks and entries of merges that all registers of a function may have.
constexpr size_t FixedMarks = 1 << 16, MarksPerStep = 32;

namespace ptx::analysis {
struct RegisterState {
  SymbolRef Ref;
  /// The last in each block that has one.
  SmallVector<Definition *, 1> Writes;
  /// The reads that come before any write in their block: places in
  /// Definitions::Uses, and the writes whose Previous is wanted.
  SmallVector<std::pair<unsigned, const BasicBlock *>, 1> OpenUses;
  SmallVector<Definition *, 0> OpenWrites;
};

/// A block in which one register is written or merged.
struct Mark {
  const BasicBlock *Block = nullptr;
  Definition *Write = nullptr, *Merge = nullptr;
  bool IsOnFrontier = false;
};

class DefinitionBuilder {
public:
  DefinitionBuilder(Definitions &Out, const ControlFlowGraph &Graph,
                    const Dominance &Dom)
      : Out(Out), Graph(Graph), Dom(Dom) {}
  void run();

private:
  RegisterState *findRegister(SymbolRef Ref);
  Definition &create(Definition::DefinitionKind Kind, SymbolRef Ref,
                     const BasicBlock &B);
  void addUse(RegisterState &R, const Step &S);
  void addWrite(RegisterState &R, const Step &S, bool IsFull);
  void addStep(const Step &S);

  Mark &mark(const BasicBlock &B);
  void placeMarks();
  void makeTimeline();
  const Definition *getMerge(Mark &M);
  const Definition *getUnknown(const BasicBlock &B);
  size_t findStretch(unsigned Time) const;
  const Definition *getInStretch(size_t Stretch);
  const Definition *getAtStart(const BasicBlock &B);
  void fill(Definition &Merge);
  void resolve(RegisterState &R);
  void numberAndLink();

  Definitions &Out;
  const ControlFlowGraph &Graph;
  const Dominance &Dom;
  DenseSet<const Symbol *> Declared;
  std::deque<RegisterState> Registers;
  DenseMap<std::pair<const Symbol *, uint32_t>, RegisterState *> ByName;
  /// By the number of a block with merges: the times of its predecessors.
  std::vector<SmallVector<unsigned, 2>> WaysIn;
  size_t Spent = 0;

  // Of the register that is being resolved.
  RegisterState *Current = nullptr;
  Definition *Initial = nullptr;
  /// By the number of the block.
  std::vector<Mark> Marks;
  std::vector<Mark *> Marked;
  /// The innermost mark, from each time in a walk of the dominator tree.
  std::vector<std::pair<unsigned, Mark *>> Timeline;
  SmallVector<Definition *> Unfilled;
};
} // namespace ptx::analysis

RegisterState *DefinitionBuilder::findRegister(SymbolRef Ref) {
  auto [It, IsNew] = ByName.try_emplace({Ref.Sym, Ref.Index});
  if (IsNew && (!Ref || (Ref.Sym->isRegister() &&
                         (Declared.contains(Ref.Sym) ||
                          Ref.Sym->Role != Symbol::ParamRole::None)))) {
    It->second = &Registers.emplace_back();
    It->second->Ref = Ref;
  }
  return It->second;
}

Definition &DefinitionBuilder::create(Definition::DefinitionKind Kind,
                                      SymbolRef Ref, const BasicBlock &B) {
  Definition &Def = Out.Storage.emplace_back();
  Def.Kind = Kind;
  Def.Register = Ref;
  Def.Block = &B;
  return Def;
}

static Definition *getWriteIn(const RegisterState &R, const BasicBlock *B) {
  return !R.Writes.empty() && R.Writes.back()->Block == B ? R.Writes.back()
                                                          : nullptr;
}

void DefinitionBuilder::addUse(RegisterState &R, const Step &S) {
  Definition *Local = getWriteIn(R, S.Parent);
  if (!Local)
    R.OpenUses.push_back({Out.Uses.size(), S.Parent});
  Out.Uses.push_back(Local);
}

void DefinitionBuilder::addWrite(RegisterState &R, const Step &S, bool IsFull) {
  Definition &Def = create(Definition::Written, R.Ref, *S.Parent);
  Def.By = &S;
  Out.Results.push_back(&Def);
  Definition *Local = getWriteIn(R, S.Parent);
  if (Local)
    R.Writes.pop_back();
  R.Writes.push_back(&Def);
  if (IsFull)
    return;
  Def.Previous = Local;
  if (!Local)
    R.OpenWrites.push_back(&Def);
}

void DefinitionBuilder::addStep(const Step &S) {
  for (const SymbolAccess &Use : S.Inst->getUses(*S.Does))
    if (RegisterState *R = findRegister(Use.Ref))
      addUse(*R, S);
  if (S.Does->ReadsCarry)
    addUse(*findRegister({}), S);
  for (const SymbolAccess &Def : S.Inst->getDefs())
    if (RegisterState *R = findRegister(Def.Ref))
      addWrite(*R, S, Def.isFull());
  if (S.Does->WritesCarry || S.Does->clobbersCarry())
    addWrite(*findRegister({}), S, !S.Inst->getGuard());
  Out.FirstUse.push_back(Out.Uses.size());
  Out.FirstResult.push_back(Out.Results.size());
}

Mark &DefinitionBuilder::mark(const BasicBlock &B) {
  Mark &M = Marks[B.getNumber()];
  if (!std::exchange(M.Block, &B))
    Marked.push_back(&M);
  return M;
}

void DefinitionBuilder::placeMarks() {
  for (Definition *Write : Current->Writes)
    mark(*Write->Block).Write = Write;
  // The list grows meanwhile.
  for (size_t I = 0; I != Marked.size(); ++I)
    for (const BasicBlock *B : Dom.getFrontier(*Marked[I]->Block))
      mark(*B).IsOnFrontier = true;
  Spent += Marked.size();
}

void DefinitionBuilder::makeTimeline() {
  sort(Marked, [&](const Mark *A, const Mark *B) {
    return Dom.getSpan(*A->Block) < Dom.getSpan(*B->Block);
  });
  Timeline.assign(1, {0, nullptr});
  SmallVector<Mark *> Open = {nullptr};
  auto CloseUntil = [&](unsigned Time) {
    while (Open.back() && Dom.getSpan(*Open.back()->Block).second < Time) {
      unsigned End = Dom.getSpan(*Open.pop_back_val()->Block).second;
      Timeline.push_back({End, Open.back()});
    }
  };
  for (Mark *M : Marked) {
    unsigned Start = Dom.getSpan(*M->Block).first;
    CloseUntil(Start);
    Open.push_back(M);
    Timeline.push_back({Start, M});
  }
  CloseUntil(~0U);
}

const Definition *DefinitionBuilder::getMerge(Mark &M) {
  if (!M.Merge) {
    M.Merge = &create(Definition::Merged, Current->Ref, *M.Block);
    Out.Merges[M.Block->getNumber()].push_back(M.Merge);
    Unfilled.push_back(M.Merge);
  }
  return M.Merge;
}

const Definition *DefinitionBuilder::getUnknown(const BasicBlock &B) {
  Out.IsComplete = false;
  Mark &M = mark(B);
  if (!M.Merge) {
    M.Merge = &create(Definition::Unknown, Current->Ref, B);
    Out.Merges[B.getNumber()].push_back(M.Merge);
  }
  return M.Merge;
}

/// The place in the timeline that covers \p Time.
size_t DefinitionBuilder::findStretch(unsigned Time) const {
  auto Later = partition_point(
      Timeline, [&](const auto &Change) { return Change.first <= Time; });
  return Later - Timeline.begin() - 1;
}

/// What the register holds at the end of the blocks of a stretch.
const Definition *DefinitionBuilder::getInStretch(size_t Stretch) {
  if (Mark *M = Timeline[Stretch].second)
    return M->Write ? M->Write : getMerge(*M);
  if (!Initial) {
    Initial = &create(Definition::Initial, Current->Ref, Graph.front());
    Out.All.push_back(Initial);
  }
  return Initial;
}

const Definition *DefinitionBuilder::getAtStart(const BasicBlock &B) {
  if (Current->Writes.size() == 1) {
    const Definition *Only = Current->Writes.front();
    if (Only->Block != &B && Dom.dominates(*Only->Block, B))
      return Only;
  }
  if (Timeline.empty()) {
    if (Spent > FixedMarks + MarksPerStep * Graph.steps().size())
      return getUnknown(B);
    placeMarks();
    makeTimeline();
  }
  Mark &M = Marks[B.getNumber()];
  if (M.IsOnFrontier)
    return getMerge(M);
  return getInStretch(findStretch(Dom.getSpan(*Dom.getDominator(B)).first));
}

void DefinitionBuilder::fill(Definition &Merge) {
  SmallVectorImpl<unsigned> &Times = WaysIn[Merge.Block->getNumber()];
  if (Times.empty()) {
    for (const BasicBlock *From : Merge.Block->predecessors())
      Times.push_back(Dom.getSpan(*From).first);
    sort(Times);
  }
  SmallVector<const Definition *> Incoming;
  SmallVector<unsigned> Starts;
  for (const unsigned *Time = Times.begin(); Time != Times.end();) {
    size_t Stretch = findStretch(*Time);
    Incoming.push_back(getInStretch(Stretch));
    Starts.push_back(*Time);
    if (++Stretch == Timeline.size())
      break;
    Time = lower_bound(Times, Timeline[Stretch].first);
  }
  Spent += Incoming.size();
  Merge.Incoming = ArrayRef(Incoming).copy(Out.IncomingStorage);
  Merge.IncomingFrom = ArrayRef(Starts).copy(Out.IncomingStorage).data();
}

void DefinitionBuilder::resolve(RegisterState &R) {
  Current = &R;
  for (auto [Place, B] : R.OpenUses)
    Out.Uses[Place] = getAtStart(*B);
  for (Definition *Write : R.OpenWrites)
    Write->Previous = getAtStart(*Write->Block);
  while (!Unfilled.empty())
    fill(*Unfilled.pop_back_val());
  for (Mark *M : Marked)
    *M = {};
  Marked.clear();
  Timeline.clear();
  Initial = nullptr;
}

void DefinitionBuilder::numberAndLink() {
  // The builder owns them all.
  auto Edit = [](const Definition *Def) -> Definition & {
    return const_cast<Definition &>(*Def);
  };
  for (const BasicBlock *B : Graph.blocks()) {
    for (const Definition *Merge : Out.getMerges(*B)) {
      Out.All.push_back(Merge);
      for (const Definition *In : Merge->Incoming)
        Edit(In).Users.push_back(Merge);
    }
    for (const Step &S : B->steps()) {
      Definitions::List Results = Out.getResults(S);
      if (Results.empty())
        continue;
      append_range(Out.All, Results);
      for (const Definition *Use : Out.getUses(S))
        Edit(Use).Users.push_back(Results.front());
      for (const Definition *Result : Results)
        if (Result->Previous)
          Edit(Result->Previous).Users.push_back(Results.front());
    }
  }
  for (auto [Number, Def] : enumerate(Out.All))
    Edit(Def).Number = Number;
}

void DefinitionBuilder::run() {
  Graph.getDefinition().walk<Declaration>(
      [&](const Declaration &D) { Declared.insert(&D.getSymbol()); });
  Out.FirstUse = Out.FirstResult = {0};
  Out.Merges.resize(Graph.blocks().size());
  Marks.resize(Graph.blocks().size());
  WaysIn.resize(Graph.blocks().size());
  for (const Step &S : Graph.steps())
    addStep(S);
  for (RegisterState &R : Registers)
    resolve(R);
  numberAndLink();
}

Definitions::Definitions(const ControlFlowGraph &Graph, const Dominance &Dom)
    : Dom(Dom) {
  DefinitionBuilder(*this, Graph, Dom).run();
}
