//===- CallGraph.cpp - Which functions a kernel reaches -------------------===//
//
// A search outwards from each kernel, and LLVM's strongly connected components
// for recursion.
//
//===----------------------------------------------------------------------===//

#include "CallGraph.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace ptx;

template <> struct llvm::GraphTraits<const CallGraph::Node *> {
  using NodeRef = const CallGraph::Node *;
  using ChildIteratorType = std::vector<NodeRef>::const_iterator;

  static NodeRef getEntryNode(NodeRef Root) { return Root; }
  // NOLINTBEGIN(readability-identifier-naming)
  static ChildIteratorType child_begin(NodeRef N) { return N->Callees.begin(); }
  static ChildIteratorType child_end(NodeRef N) { return N->Callees.end(); }
  // NOLINTEND(readability-identifier-naming)
};

CallGraph::CallGraph(const ModuleUsage &Usage) : Usage(Usage) {
  for (const FunctionUsage &F : Usage.Functions)
    Bodies[F.Definition] = &F;

  auto Take = [&](ArrayRef<SymbolUse> Addresses) {
    for (const SymbolUse &Use : Addresses)
      if (const FunctionUsage *F = findBody(*Use.Ref.Sym);
          F && !F->Definition->IsKernel)
        AddressTaken.insert(F);
  };
  Take(Usage.InitialAddresses);
  for (const FunctionUsage &F : Usage.Functions)
    Take(F.Addresses);
  findCycles();
  findIndirectUses();
}

const FunctionUsage *CallGraph::findBody(const Symbol &Sym) const {
  const Symbol *Aliasee = Usage.Aliases.lookup(&Sym);
  return Bodies.lookup(&(Aliasee ? *Aliasee : Sym).getDefinition());
}

void CallGraph::findCycles() {
  Nodes.resize(Usage.Functions.size() + 2);
  Node &Indirect = Nodes.end()[-2], &Root = Nodes.back();
  for (const FunctionUsage *F : AddressTaken)
    Indirect.Callees.push_back(&Nodes[indexOf(*F)]);
  for (auto [F, N] : zip_first(Usage.Functions, Nodes)) {
    Root.Callees.push_back(&N);
    for (const SymbolUse &Call : F.Calls)
      if (const FunctionUsage *Callee = findBody(*Call.Ref.Sym))
        N.Callees.push_back(&Nodes[indexOf(*Callee)]);
    if (F.IndirectCall.isValid())
      N.Callees.push_back(&Indirect);
  }
  for (auto It = scc_begin<const Node *>(&Root); !It.isAtEnd(); ++It)
    if (It.hasCycle())
      for (const Node *N : *It)
        Nodes[N - Nodes.data()].IsInCycle = true;
}

/// ptxas goes through each table once: first from those with linkage, and then
/// from each use, with the functions in the order of their first declarations.
/// If that use takes the address, the functions that are found count for its
/// body and for no later one. Otherwise they count only for the bodies that
/// name the very table that holds them.
void CallGraph::findIndirectUses() {
  DenseSet<TableId> Seen, Claimed;
  auto Visit = [&](TableId First, bool Claims) {
    bool HasClaimed = false;
    for (SmallVector<TableId> Pending = {First}; !Pending.empty();) {
      TableId Id = Pending.pop_back_val();
      if (!Seen.insert(Id).second)
        continue;
      const FunctionTable &Table = Usage.Tables.at(Id);
      if (Claims && Table.HoldsFunction)
        HasClaimed |= Claimed.insert(Id).second;
      append_range(Pending, Table.Inner);
    }
    return HasClaimed;
  };
  auto Holds = [&](TableId Id) {
    auto It = Usage.Tables.find(Id);
    return It != Usage.Tables.end() && It->second.HoldsFunction &&
           !Claimed.contains(Id);
  };
  for (const auto &[Id, Table] : Usage.Tables)
    if (Table.HasLinkage)
      Visit(Id, /*Claims=*/false);

  std::vector<std::pair<const char *, const FunctionUsage *>> InOrder;
  for (const FunctionUsage &F : Usage.Functions)
    InOrder.emplace_back(
        Usage.Prototypes.lookup_or(F.Definition, F.Definition)->Name.begin(),
        &F);
  sort(InOrder);

  IndirectUses.resize(InOrder.size());
  for (const FunctionUsage &F :
       make_pointee_range(make_second_range(InOrder))) {
    SMRange &Found = IndirectUses[indexOf(F)] = F.IndirectCall;
    auto Add = [&](SMRange Range) { Found = Found.isValid() ? Found : Range; };
    for (const SymbolUse &Use : F.Addresses)
      if (!Use.Ref.Sym->IsKernel)
        Add(Use.Range);
    for (const TableUse &Use : F.TableUses)
      if (Visit(Use.Table, Use.TakesAddress) || Holds(Use.Table))
        Add(Use.Range);
    for (const SymbolUse &Use : F.ExternVariables)
      if (Holds(getTableId(Use.Ref.Sym->getDefinition())))
        Add(Use.Range);
  }
}

std::vector<CallGraph::Step> CallGraph::findReach(const FunctionUsage &Kernel,
                                                  bool OnlyPrivate) const {
  std::vector<Step> Steps = {{&Kernel, 0, {}, true}};
  SmallPtrSet<const FunctionUsage *, 16> Seen = {&Kernel};
  bool HasAddressTaken = OnlyPrivate;
  auto IsPrivate = [&](const FunctionUsage *F) {
    return F->Definition->Link == Linkage::Internal && !isAddressTaken(*F);
  };
  for (unsigned I = 0; I != Steps.size(); ++I) {
    const FunctionUsage &F = *Steps[I].To;
    auto Visit = [&](const FunctionUsage *Next, SMRange Range, bool IsDirect) {
      if (Next && (!OnlyPrivate || IsPrivate(Next)) && Seen.insert(Next).second)
        Steps.push_back({Next, I, Range, IsDirect});
    };
    for (const SymbolUse &Call : F.Calls)
      Visit(findBody(*Call.Ref.Sym), Call.Range, /*IsDirect=*/true);
    if (SMRange Range = IndirectUses[indexOf(F)];
        Range.isValid() && !std::exchange(HasAddressTaken, true))
      for (const FunctionUsage *Next : AddressTaken)
        Visit(Next, Range, /*IsDirect=*/false);
  }
  return Steps;
}

std::vector<const FunctionUsage *> CallGraph::findIndirectReach() const {
  std::vector<const FunctionUsage *> Reached;
  const Node *Indirect = &Nodes[Usage.Functions.size()];
  for (const Node *N : depth_first(Indirect))
    if (N != Indirect)
      Reached.push_back(&Usage.Functions[N - Nodes.data()]);
  return Reached;
}

void CallGraph::noteChain(DiagnosticBuilder &D, ArrayRef<Step> Steps,
                          unsigned Last) {
  constexpr size_t MaxNotes = 8;
  SmallVector<const Step *, 8> Chain;
  for (; Last; Last = Steps[Last].From)
    Chain.push_back(&Steps[Last]);
  // Of a long chain, the start and the very end tell the most.
  size_t Skipped = Chain.size() - std::min(Chain.size(), MaxNotes);
  for (auto [I, S] : enumerate(reverse(Chain))) {
    if (I >= MaxNotes - 1 && I + 1 != Chain.size())
      continue;
    std::string Caller = quote(Steps[S->From].To->Definition->Name);
    std::string Callee = quote(S->To->Definition->Name);
    std::string Gap = Skipped && I + 1 == Chain.size()
                          ? std::to_string(Skipped) + " calls on, "
                          : "";
    D.note(S->Range, S->IsDirect
                         ? Gap + Caller + " calls " + Callee + " here"
                         : Gap + Caller + " can reach " + Callee +
                               " from here, since its address is taken");
  }
}
