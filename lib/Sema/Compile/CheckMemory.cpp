//===- CheckMemory.cpp - Whether a module's data fits ---------------------===//
//
// Constant and shared memory, textures and the stack.
//
//===----------------------------------------------------------------------===//

#include "Compilation.h"
#include "ptx/Storage.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;
using namespace ptx;

static bool isDeclaredBefore(const Allocation &A, const Allocation &B) {
  return A.isBefore(B);
}

std::vector<Allocation> Compilation::layOutConstants() const {
  std::vector<Allocation> Items = Usage.OtherConstants;
  // A whole program takes an .extern for a definition, unless it has one.
  DenseSet<StringRef> Defined;
  auto Add = [&](bool IsExtern) {
    for (const Variable *Var : Usage.Variables)
      if (Var->Space == StateSpace::Const && !Var->IsRange &&
          (Var->Link == Linkage::Extern) == IsExtern &&
          !isInEarlierInput(*Var) && Defined.insert(Var->Name).second)
        Items.emplace_back(*Var);
  };
  Add(/*IsExtern=*/false);
  // With -ewp they take room only in a bank that the module fills anyway, and
  // in a debug build none.
  if (!IsRelocatable && !(IsExtensible && (IsPerFunction || Items.empty())))
    Add(/*IsExtern=*/true);
  sort(Items, [&](const Allocation &A, const Allocation &B) {
    bool AIsInternal = A.Link == Linkage::Internal,
         BIsInternal = B.Link == Linkage::Internal;
    if (IsPerFunction)
      return std::pair(B.Alignment, A.Size) < std::pair(A.Alignment, B.Size);
    return AIsInternal != BIsInternal ? BIsInternal : A.isBefore(B);
  });
  return Items;
}

void Compilation::checkConstants() {
  std::vector<Allocation> Items = layOutConstants();
  uint64_t Size = getLayoutSize(Items);
  if (Size <= storage::MaxConstantBytes)
    return;

  // Blame the same variable however the module is linked: the one at which the
  // sizes alone pass the limit, or else the last.
  sort(Items, isDeclaredBefore);
  const Allocation *Blamed = &Items.back();
  uint64_t Sum = 0;
  for (const Allocation &Item : Items)
    if (Item.Link != Linkage::Extern && Sum <= storage::MaxConstantBytes) {
      Sum = SaturatingAdd(Sum, Item.Size);
      Blamed = &Item;
    }
  DiagnosticBuilder D = Diags.report(
      Severity::Error, diag::TooMuchConstantData, rangeOf(Blamed->Name),
      "with " + quote(Blamed->Name) + " the module has " + Twine(Size) +
          " bytes of '.const' data, but the limit is " +
          Twine(storage::MaxConstantBytes) + "; move " +
          Twine(Size - storage::MaxConstantBytes) + " to '.global'");
  noteLargest(D, Items);
}

SharedMemory Compilation::layOutShared(Reach Steps) const {
  enum Group { Linked, Internal, OfCallee, Unused, NumGroups };
  std::vector<Allocation> Groups[NumGroups];
  SharedMemory Result;
  uint64_t Largest = 0;
  DenseSet<std::pair<const Symbol *, uint32_t>> Seen;
  for (auto [I, Step] : enumerate(Steps)) {
    auto Add = [&, I = I](Group G, const Allocation &Item) {
      Groups[G].push_back(Item);
      if (Item.Size > std::exchange(Largest, std::max(Largest, Item.Size)))
        Result.LargestStep = I;
    };
    for (const Allocation &Item : Step.To->Shared)
      // A function that is compiled on its own drops what it does not use.
      if (!I || !IsPerFunction || Item.IsUsed)
        Add(!Item.IsUsed ? Unused : I ? OfCallee : Linked, Item);
    for (const SymbolUse &Use : Step.To->Variables) {
      const auto *Var = dyn_cast<Variable>(&Use.Ref.Sym->getDefinition());
      if (!Var || Var->Space != StateSpace::Shared ||
          !Seen.insert({Var, Use.Ref.Index}).second)
        continue;
      if (!Var->isUnsized()) {
        Add(Var->Link == Linkage::Internal ? Internal : Linked,
            Allocation::ofMember(*Var));
      } else if (!Result.DynamicUse.isValid()) {
        Result.DynamicUse = Use.Range;
        Result.DynamicStep = I;
      }
    }
  }
  for (std::vector<Allocation> &Items : Groups) {
    sort(Items, isDeclaredBefore);
    append_range(Result.Items, Items);
  }
  Result.Size = getLayoutSize(Result.Items);
  if (Result.Size < UINT64_MAX - SharedRounding)
    Result.Size = alignTo(Result.Size, SharedRounding);
  return Result;
}

/// The `a` variant of \p GPU, if that has room for \p Size bytes.
static const TargetInfo *findRoomierTarget(Target GPU, uint64_t Size) {
  StringRef Plain = Tables.Targets[unsigned(GPU)].Name.rtrim('f');
  const TargetInfo *Variant = Tables.findTarget(Plain.str() + "a");
  std::optional<GPULimits> Limits =
      Variant ? getLimits(Target(Variant - Tables.Targets.data()))
              : std::nullopt;
  return Limits && Size <= Limits->StaticShared ? Variant : nullptr;
}

DiagnosticBuilder Compilation::reportTooMuchShared(StringRef Name,
                                                   uint64_t Size,
                                                   const Twine &Remedy) {
  return Diags.report(diag::TooMuchSharedData, rangeOf(Name),
                      quote(Name) + " has " + Twine(Size) +
                          " bytes of static '.shared' data, but the limit on " +
                          Tables.Targets[unsigned(*S.GPU)].Name + " is " +
                          Twine(Limits->StaticShared) + Remedy);
}

void Compilation::checkShared(Reach Steps) {
  const FunctionUsage &Kernel = *Steps.front().To;
  SharedMemory Shared = layOutShared(Steps);
  if (Shared.DynamicUse.isValid() && Kernel.StaticSharedPragma.isValid()) {
    DiagnosticBuilder D =
        Diags.report(diag::InvalidPragma, Kernel.StaticSharedPragma,
                     "this pragma cannot be used with shared memory whose size "
                     "is given at launch");
    CallGraph::noteChain(D, Steps, Shared.DynamicStep);
    D.note(Shared.DynamicUse, "such memory is named here");
  }
  if (!Limits || Shared.Size <= Limits->StaticShared)
    return;

  std::string Remedy = "; give " +
                       std::to_string(Shared.Size - Limits->StaticShared) +
                       " at launch, in an unsized '.extern .shared' array";
  if (const TargetInfo *Roomier = findRoomierTarget(*S.GPU, Shared.Size))
    Remedy += ", or compile for " + Roomier->Name.str();
  DiagnosticBuilder D =
      reportTooMuchShared(Kernel.Definition->Name, Shared.Size, Remedy);
  noteLargest(D, Shared.Items);
  CallGraph::noteChain(D, Steps, Shared.LargestStep);
}

/// What is part of no kernel's memory is laid out one variable at a time.
void Compilation::checkSharedAlone(const FunctionUsage &F) {
  auto Check = [&](const Allocation &Item) {
    if (Limits && Item.Size > Limits->StaticShared)
      reportTooMuchShared(Item.Name, Item.Size);
  };
  for (const Allocation &Item : F.Shared)
    if (Item.IsUsed)
      Check(Item);
  for (const SymbolUse &Use : F.Variables)
    if (const auto *Var = dyn_cast<Variable>(&Use.Ref.Sym->getDefinition());
        Var && Var->Space == StateSpace::Shared)
      Check(Allocation::ofMember(*Var));
}

void Compilation::checkHandles(Reach Steps) {
  MapVector<Type, size_t> Counts;
  for (Type T : Steps.front().To->ParameterHandles)
    ++Counts[T];
  DenseSet<std::pair<const Symbol *, uint32_t>> Seen;
  for (const CallGraph::Step &Step : Steps)
    for (const SymbolUse &Use : Step.To->Variables)
      if (getHandleLimit(Use.Ref.Sym->ElementType) &&
          Seen.insert({Use.Ref.Sym, Use.Ref.Index}).second)
        ++Counts[Use.Ref.Sym->ElementType];
  StringRef Name = Steps.front().To->Definition->Name;
  for (auto [T, Count] : Counts)
    if (Count > getHandleLimit(T))
      Diags.report(diag::TooManyHandles, rangeOf(Name),
                   quote(Name) + " names " + Twine(Count) + " '" +
                       getSpelling(T) + "' variables, but the limit is " +
                       Twine(getHandleLimit(T)));
}

uint64_t Compilation::getLocalBytes(Reach Steps) {
  uint64_t Bytes = 0;
  for (const CallGraph::Step &Step : Steps)
    Bytes = SaturatingAdd(Bytes, Step.To->LocalBytes);
  return Bytes;
}

void Compilation::checkStack(Reach Steps) {
  StringRef Name = Steps.front().To->Definition->Name;
  if (uint64_t Bytes = Options.WarnOfLocalMemory ? getLocalBytes(Steps) : 0)
    Diags.report(diag::LocalMemoryUse, rangeOf(Name),
                 quote(Name) + " has " + Twine(Bytes) +
                     " bytes of '.local' data");

  // Otherwise ptxas settles for a guess, and says nothing.
  if (IsRelocatable || !(S.isDebugBuild() || IsExtensible))
    return;
  for (auto [I, Step] : enumerate(Steps)) {
    DemandSpan Grows = Step.To->Demands.lookup(DemandKind::StackMemory);
    if (!Grows && !Graph.isRecursive(*Step.To))
      continue;
    DiagnosticBuilder D = Diags.report(
        diag::UnknownStackSize, rangeOf(Name),
        "the size of the stack of " + quote(Name) + " cannot be worked out");
    CallGraph::noteChain(D, Steps, I);
    StringRef Cause = Step.To->Definition->Name;
    if (Grows)
      D.note(Grows.First.Range, "the stack grows here");
    else
      D.note(rangeOf(Cause), quote(Cause) + " is recursive");
    return;
  }
}
