//===- CheckDemands.cpp - What instructions ask of a kernel ---------------===//
//
// The records say what each instruction demands. This holds the demands of all
// that a kernel reaches against its budget, and against one another.
//
//===----------------------------------------------------------------------===//

#include "Compilation.h"

using namespace llvm;
using namespace ptx;

namespace {
/// The statement with the largest demand of one kind.
struct Peak : DemandSpan::Statement {
  /// Whose function it is in.
  unsigned Step = 0;

  Peak(Reach Steps, DemandKind Kind) {
    for (auto [I, S] : enumerate(Steps))
      if (DemandSpan Span = S.To->Demands.lookup(Kind);
          Span && (!*this || Span.Most.Amount > Amount)) {
        Amount = Span.Most.Amount;
        Range = Span.Most.Range;
        Step = I;
      }
  }
  explicit operator bool() const { return Range.isValid(); }
};
} // namespace

/// \p Kernel is null for a function that is compiled on its own.
unsigned Compilation::getBudget(const Launch *Kernel) const {
  if (Kernel)
    return Kernel->getBounds().RegisterBudget;
  const std::optional<uint64_t> &Option =
      IsRelocatable && Options.MaxFunctionRegisters
          ? Options.MaxFunctionRegisters
          : Options.MaxRegisters;
  return Launch::clampRegisters(Option.value_or(gpu::MaxRegisters), Limits);
}

void Compilation::checkRegisters(Reach Steps, DemandKind Kind,
                                 const Launch *Kernel) {
  unsigned Budget = getBudget(Kernel);
  Peak Most(Steps, Kind);
  if (Most.Amount <= Budget)
    return;
  DiagnosticBuilder D = Diags.report(
      diag::TooFewRegisters, Most.Range,
      "this instruction needs " + Twine(Most.Amount) +
          " registers, but the budget of " +
          quote(Steps.front().To->Definition->Name) + " is " + Twine(Budget));
  if (Kernel)
    Kernel->noteBudget(D, Most.Amount);
  CallGraph::noteChain(D, Steps, Most.Step);
}

/// Why the compiler drops the instructions that change the number of registers.
/// Empty if it keeps them.
StringRef Compilation::whyCountIsFixed(Reach Steps,
                                       const Launch *Kernel) const {
  if (IsRelocatable)
    return "the code is relocatable";
  if (S.isDebugBuild())
    return "this is a debug build";
  if (Options.ToolsPatch)
    return "this is a patch for a tool";
  for (const CallGraph::Step &Step : Steps) {
    if (Step.To->IndirectCall.isValid())
      return "the kernel reaches an indirect call";
    if (Graph.isRecursive(*Step.To))
      return "the kernel reaches recursion";
    if (Graph.isAddressTaken(*Step.To))
      return "the kernel reaches a function whose address is taken";
    if (IsExtensible && any_of(Step.To->Calls, [](const SymbolUse &Call) {
          const auto &Callee = cast<Function>(Call.Ref.Sym->getDefinition());
          return Callee.Link == Linkage::Extern && !isSystemCall(Callee.Name);
        }))
      return "the kernel reaches a call to an external function";
  }
  return Kernel->isCountKnown() ? ""
                                : "the kernel's number of registers is not "
                                  "known; give it '.maxnreg', or "
                                  "'.minnctapersm' with '.maxntid'";
}

/// \p Unit is the part of \p Steps that is compiled together.
void Compilation::checkRegisterChanges(Reach Steps, Reach Unit,
                                       const Launch *Kernel) {
  Peak Raise(Unit, DemandKind::RaisedRegisters),
      Lower(Unit, DemandKind::LoweredRegisters);
  if (!Raise && !Lower)
    return;
  unsigned FirstStep = Unit.begin() - Steps.begin();
  auto Cap = [](uint64_t Count) {
    return std::min<uint64_t>(Count, gpu::MaxRegisters);
  };
  uint64_t Most = Raise ? Cap(Raise.Amount) : getBudget(Kernel);
  if (Cap(Lower.Amount) > Most && !Usage.HasGaps) {
    DiagnosticBuilder D = Diags.report(
        diag::RegisterCountAbovePeak, Lower.Range,
        "the number of registers cannot be lowered to " + Twine(Lower.Amount) +
            ", since " + quote(Unit.front().To->Definition->Name) +
            " never has more than " + Twine(Most));
    if (Raise)
      D.note(Raise.Range, "it is raised the furthest here");
    else if (Kernel)
      Kernel->noteBudget(D, Cap(Lower.Amount));
    CallGraph::noteChain(D, Steps, FirstStep + Lower.Step);
    return;
  }

  StringRef Reason = whyCountIsFixed(Steps, Kernel);
  if (Reason.empty())
    return;
  const Peak &Any = Raise ? Raise : Lower;
  DiagnosticBuilder D = Diags.report(
      diag::IgnoredRegisterCount, Any.Range,
      "changes to the number of registers are ignored, since " + Reason);
  CallGraph::noteChain(D, Steps, FirstStep + Any.Step);
}

/// The matcher reports two sizes within one function.
void Compilation::checkCTAGroups(Reach Steps) {
  DemandSpan::Statement First;
  for (auto [I, Step] : enumerate(Steps)) {
    DemandSpan Span = Step.To->Demands.lookup(DemandKind::CTAGroup);
    if (Span && !First.Range.isValid())
      First = Span.First;
    if (!Span || Span.First.Amount == First.Amount)
      continue;
    DiagnosticBuilder D = Diags.report(
        Severity::Error, diag::MixedInFunction, Span.First.Range,
        quote(Steps.front().To->Definition->Name) +
            " and the functions that it reaches cannot use groups of both " +
            Twine(First.Amount) + " and " + Twine(Span.First.Amount) + " CTAs");
    D.note(First.Range, "the other size is used here");
    CallGraph::noteChain(D, Steps, I);
    return;
  }
  // These count even for a kernel that makes no indirect call.
  for (auto [Size, Range] : IndirectCTAGroups)
    if (First.Range.isValid() && Size != First.Amount)
      Diags
          .report(Severity::Error, diag::MixedInFunction, First.Range,
                  quote(Steps.front().To->Definition->Name) +
                      " and the functions whose address is taken cannot use "
                      "groups of both " +
                      Twine(First.Amount) + " and " + Twine(Size) + " CTAs")
          .note(Range, "the other size is used here");
}

/// A debug build counts the functions that no kernel reaches as part of each.
void Compilation::checkUnreachedCTAGroups(
    ArrayRef<const FunctionUsage *> Kernels) {
  auto GetFirst = [](const FunctionUsage &F) {
    return F.Demands.lookup(DemandKind::CTAGroup).First;
  };
  SmallVector<DemandSpan::Statement> Uses;
  for (const FunctionUsage &F : Usage.Functions)
    if (isReached(F) && GetFirst(F).Range.isValid())
      Uses.push_back(GetFirst(F));
  for (const FunctionUsage &F : Usage.Functions) {
    DemandSpan::Statement Here = GetFirst(F);
    if (Kernels.empty() || isReached(F) || !Here.Range.isValid())
      continue;
    const auto *Other =
        find_if(Uses, [&](auto &Use) { return Use.Amount != Here.Amount; });
    if (Other == Uses.end()) {
      Uses.assign(1, Here);
      continue;
    }
    Diags
        .report(Severity::Error, diag::MixedInFunction, Here.Range,
                "no kernel reaches " + quote(F.Definition->Name) +
                    ", so a debug build makes it part of each, and none can "
                    "use groups of both " +
                    Twine(Other->Amount) + " and " + Twine(Here.Amount) +
                    " CTAs")
        .note(Other->Range, "the other size is used here");
    return;
  }
}

/// The matcher reports the conversions that follow the parameter.
void Compilation::checkConstantConversions() {
  for (const FunctionUsage &F : Usage.Functions)
    if (DemandSpan Span = F.Demands.lookup(DemandKind::ConstantWindow);
        Span && S.ConstPointer.isValid() &&
        Span.First.Range.Start.getPointer() < S.ConstPointer.Start.getPointer())
      Diags
          .report(Severity::Error, diag::UncompilableInstruction,
                  Span.First.Range,
                  "a module in which a kernel has a '.ptr .const' parameter "
                  "cannot convert '.const' addresses")
          .note(S.ConstPointer, "the parameter is here");
}
