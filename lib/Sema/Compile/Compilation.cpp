//===- Compilation.cpp - The rules over a whole module --------------------===//
//
// Chooses what is compiled, and runs the checks on it.
//
//===----------------------------------------------------------------------===//

#include "Compilation.h"
#include "Sema/FunctionSema.h"
#include "ptx/OtherInputs.h"
#include "llvm/ADT/DenseSet.h"
#include <map>

using namespace llvm;
using namespace ptx;

Compilation::Compilation(const SemaContext &S, const ModuleUsage &Usage,
                         const CallGraph &Graph, bool IsRelocatable,
                         DiagnosticEngine &Diags)
    : S(S), Options(S.Options.Compile), Usage(Usage), Graph(Graph),
      IsRelocatable(IsRelocatable),
      IsPerFunction(IsRelocatable || S.isDebugBuild() || Options.ToolsPatch),
      IsExtensible(Options.Extensible && !IsRelocatable &&
                   !S.WithoutABI.isValid()),
      Diags(Diags), Limits(S.GPU ? getLimits(*S.GPU) : std::nullopt),
      Reached(Usage.Functions.size()) {
  for (const Variable *Var : Usage.Variables)
    if (Var->Space == StateSpace::Shared && Var->isUnsized())
      SharedRounding = std::max(
          {SharedRounding, Var->getAlignment(), gpu::DynamicSharedAlignment});
  for (const FunctionUsage *F : Graph.findIndirectReach())
    if (DemandSpan Span = F->Demands.lookup(DemandKind::CTAGroup))
      IndirectCTAGroups.try_emplace(Span.First.Amount, Span.First.Range);
}

bool Compilation::isInEarlierInput(const Variable &Var) const {
  return Options.Inputs &&
         Options.Inputs->DefinedEarlier.contains(Var.Name.begin());
}

std::vector<const FunctionUsage *> Compilation::chooseKernels() {
  std::vector<const FunctionUsage *> Kernels;
  DenseSet<StringRef> Wanted(from_range, Options.Kernels), Found;
  // Where the names choose nothing, ptxas asks only that it has seen them.
  if (const OtherInputs *Inputs = Options.Inputs)
    Found = IsPerFunction ? Inputs->DeclaredNames : Inputs->DefinedKernels;
  for (const FunctionUsage &F : Usage.Functions) {
    if (F.Definition->IsKernel || IsPerFunction)
      Found.insert(F.Definition->Name);
    if (F.Definition->IsKernel && (Wanted.empty() || IsPerFunction ||
                                   Wanted.contains(F.Definition->Name)))
      Kernels.push_back(&F);
  }
  for (StringRef Name : Options.Kernels)
    if (!Found.contains(Name) && !Usage.HasGaps)
      Diags.report(diag::UnknownKernel, {},
                   "the module defines no kernel " + quote(Name));
  return Kernels;
}

void Compilation::checkKernel(const FunctionUsage &F) {
  std::vector<CallGraph::Step> Found = Graph.findReach(F);
  for (const CallGraph::Step &Step : Found)
    Reached[Step.To - Usage.Functions.data()] = true;
  Launch Kernel(*F.Definition, Options, Limits, Diags);
  checkRegisters(Found, DemandKind::Registers, &Kernel);

  // What another module could call must fit the kernel's budget, but is not
  // compiled for it.
  if (IsRelocatable)
    Found = Graph.findReach(F, /*OnlyPrivate=*/true);
  Reach Steps = Found;
  if (!Kernel.isBudgetFromThreadsAlone())
    checkRegisters(Steps, DemandKind::PreferredRegisters, &Kernel);
  if (IsPerFunction)
    for (const CallGraph::Step &Step : Steps)
      checkRegisterChanges(Steps, Step, &Kernel);
  else
    checkRegisterChanges(Steps, Steps, &Kernel);
  checkStack(IsRelocatable ? Steps.take_front() : Steps);
  if (IsRelocatable)
    return;
  checkShared(getLinked(Steps));
  if (!IsPerFunction)
    checkHandles(Steps);
  if (!linksAtLoadTime())
    checkCTAGroups(Steps);
  checkWithoutABI(Steps);
}

void Compilation::checkAlone(const FunctionUsage &F) {
  CallGraph::Step Alone{&F, 0, {}, true};
  for (DemandKind Kind :
       {DemandKind::Registers, DemandKind::PreferredRegisters})
    checkRegisters(Alone, Kind, /*Kernel=*/nullptr);
  checkRegisterChanges(Alone, Alone, /*Kernel=*/nullptr);
  if (IsRelocatable)
    checkStack(Alone);
  else if (linksAtLoadTime() || !isReached(F))
    checkSharedAlone(F);
}

void Compilation::check() {
  checkConstants();
  checkExternVariables();
  checkFunctionUses();
  checkConstantConversions();
  if (Options.ToolsPatch)
    checkToolsPatch();
  std::vector<const FunctionUsage *> Kernels = chooseKernels();
  for (const FunctionUsage *Kernel : Kernels)
    checkKernel(*Kernel);
  if (IsPerFunction && !IsRelocatable && !linksAtLoadTime())
    checkUnreachedCTAGroups(Kernels);
  if (IsPerFunction)
    for (const FunctionUsage &F : Usage.Functions)
      if (!F.Definition->IsKernel)
        checkAlone(F);
}

void Compilation::measure(ModuleResources &Result) const {
  Result = {S.GPU,
            getLayoutSize(layOutConstants()),
            FunctionSema::getMaxParameterBytes(S.Env),
            {}};
  for (const FunctionUsage &F : Usage.Functions) {
    if (!F.Definition->IsKernel)
      continue;
    std::vector<CallGraph::Step> Steps = Graph.findReach(F);
    SharedMemory Shared = layOutShared(getLinked(Steps));
    Result.Kernels.push_back(
        {F.Definition->Name.str(), Shared.Size, Shared.DynamicUse.isValid(),
         getLocalBytes(Steps), F.ParameterBytes,
         Launch(*F.Definition, Options, Limits, Diags).getBounds()});
  }
}

namespace {
/// What one Compilation reports, before the user's options apply.
class Findings final : DiagnosticConsumer {
public:
  Findings(const SemaContext &S, const ModuleUsage &Usage,
           const CallGraph &Graph, bool IsRelocatable)
      : Run(S, Usage, Graph, IsRelocatable, Diags) {}

  bool has(const Diagnostic &D) const { return Keys.contains(getKey(D)); }

  DiagnosticEngine Diags{*this};
  Compilation Run;
  std::vector<Diagnostic> List;

private:
  using Key = std::pair<StringRef, const char *>;
  static Key getKey(const Diagnostic &D) {
    return {D.Kind, D.Range.Start.getPointer()};
  }

  /// Several kernels can reach one statement. It is reported for the first.
  void handleDiagnostic(const Diagnostic &D) override {
    if (Keys.insert(getKey(D)).second || !D.Range.isValid())
      List.push_back(D);
  }

  DenseSet<Key> Keys;
};
} // namespace

/// Adds what was put off until it was known whether its function is compiled.
static void addDeferred(const SemaContext &S, const FunctionUsage &F,
                        bool IsCompiled, std::vector<Diagnostic> &List) {
  if (!IsCompiled && S.Options.WholeProgram)
    return;
  for (const Diagnostic &D : F.IfCompiled) {
    // With no calling convention, anything can be passed.
    if (D.is(diag::NarrowParameter) && S.WithoutABI.isValid())
      continue;
    List.push_back(D);
    if (!IsCompiled)
      List.back().Level = Severity::Warning;
  }
}

/// Whether ptxas reads its own library of routines after the module.
static bool readsLibrary(ArrayRef<FunctionUsage> Functions) {
  return any_of(Functions, [](auto &F) { return F.Definition->IsKernel; }) &&
         any_of(Functions, [](auto &F) {
           return bool(F.Demands.lookup(DemandKind::Routine));
         });
}

void ptx::predictCompilation(SemaContext &S, const ModuleUsage &Usage) {
  CallGraph Graph(Usage);
  if (S.Options.Resources)
    Findings(S, Usage, Graph, /*IsRelocatable=*/false)
        .Run.measure(*S.Options.Resources);
  // ptxas looks at the last `.version` that it has read.
  if (S.Options.Relocatable && !S.has(Feature::RelocatableCode) &&
      !Usage.HasGaps && !readsLibrary(Usage.Functions))
    S.require(Feature::RelocatableCode, S.VersionNumber);
  if (!S.GPU)
    return;

  Findings Found(S, Usage, Graph, S.Options.Relocatable);
  Found.Run.check();
  if (!S.Options.Relocatable && !S.Options.WholeProgram &&
      !Found.List.empty()) {
    Findings IfRelocatable(S, Usage, Graph, /*IsRelocatable=*/true);
    IfRelocatable.Run.check();
    erase_if(Found.List,
             [&](const Diagnostic &D) { return !IfRelocatable.has(D); });
  }
  for (const FunctionUsage &F : Usage.Functions)
    addDeferred(S, F, Found.Run.isCompiled(F), Found.List);

  std::multimap<const char *, Diagnostic *> InOrder;
  for (Diagnostic &D : Found.List)
    InOrder.emplace(D.Range.Start.getPointer(), &D);
  for (auto [Position, D] : InOrder)
    S.Diags.report(std::move(*D));
}
