//===- CheckLinking.cpp - What other modules must provide -----------------===//
//
// A whole program has no other module, and a module with no calling convention
// can call only what can be inlined.
//
//===----------------------------------------------------------------------===//

#include "Compilation.h"
#include "ptx/OtherInputs.h"
#include "llvm/ADT/DenseSet.h"

using namespace llvm;
using namespace ptx;

void Compilation::checkExternVariables() {
  if (IsRelocatable)
    return;
  DenseMap<StringRef, const Variable *> Definitions;
  for (const Variable *Var : Usage.Variables)
    if (Var->Link != Linkage::Extern)
      Definitions.try_emplace(Var->Name, Var);

  DenseSet<StringRef> Seen;
  for (const Variable *Var : Usage.Variables) {
    if (!Seen.insert(Var->Name).second || Var->Link != Linkage::Extern ||
        isInEarlierInput(*Var))
      continue;
    const Variable *Later = Definitions.lookup(Var->Name);
    bool IsShared = Var->Space == StateSpace::Shared;
    bool IsInLaterInput =
        Options.Inputs &&
        Options.Inputs->DefinedLater.contains(Var->Name.begin());
    if (Var->isUnsized() && !Later && !IsInLaterInput) {
      if (!IsShared)
        Diags.report(
            diag::UnresolvedExtern, rangeOf(Var->Name),
            quote(Var->Name) +
                " is '.extern' and has no length, but a whole program has no "
                "other module; define it, or compile relocatable code");
    } else if (IsShared || !IsExtensible) {
      DiagnosticBuilder D =
          Diags.report(diag::IgnoredExtern, rangeOf(Var->Name),
                       "a whole program has no other module, so '.extern' is "
                       "ignored and this defines " +
                           quote(Var->Name));
      if (Later)
        D.note(rangeOf(Later->Name), "put this definition first");
    }
  }
}

bool Compilation::reportNeedsABI(SMRange Range, const Twine &What) {
  return Diags
      .report(diag::NeedsAbi, Range,
              What +
                  " needs the calling convention, which this module turns off")
      .note(S.WithoutABI, "it is turned off here");
}

void Compilation::checkFunctionUse(const SymbolUse &Use, bool IsCall) {
  const auto &F = cast<Function>(*Use.Ref.Sym);
  bool IsSystemCall = isSystemCall(F.Name);
  // LinkageSema reports a function that is neither defined nor external.
  if (F.IsInvalid || Graph.findBody(F) ||
      (F.Link != Linkage::Extern && !IsSystemCall))
    return;
  auto Reject = [&](const Twine &Problem) {
    Diags.report(diag::UnresolvedExtern, Use.Range, quote(F.Name) + Problem)
        .note(rangeOf(F.Name), quote(F.Name) + " is declared here");
  };
  if (IsSystemCall && !IsCall)
    return Reject(" is a system call, which has no address");
  if (IsRelocatable)
    return;
  if (!IsSystemCall && !(IsExtensible && (IsCall || F.IsKernel)))
    return Reject(" is '.extern', but a whole program has no other module; "
                  "define it, or compile relocatable code");
  if (S.WithoutABI.isValid())
    reportNeedsABI(Use.Range, "a call to an external function");
}

void Compilation::checkFunctionUses() {
  // One error for each function is enough.
  DenseSet<std::pair<const Symbol *, unsigned>> Seen;
  auto Check = [&](ArrayRef<SymbolUse> Uses, bool IsCall) {
    for (const SymbolUse &Use : Uses)
      if (Seen.insert({Use.Ref.Sym, IsCall}).second)
        checkFunctionUse(Use, IsCall);
  };
  Check(Usage.InitialAddresses, /*IsCall=*/false);
  if (S.WithoutABI.isValid() && !Usage.InitialAddresses.empty())
    reportNeedsABI(Usage.InitialAddresses.front().Range,
                   "the address of a function");
  for (const FunctionUsage &F : Usage.Functions) {
    Check(F.Calls, /*IsCall=*/true);
    Check(F.Addresses, /*IsCall=*/false);
    if (S.WithoutABI.isValid() && F.IndirectCall.isValid())
      reportNeedsABI(F.IndirectCall, "an indirect call");
  }
}

void Compilation::checkToolsPatch() {
  auto Reject = [&](SMRange Range, StringRef What) {
    Diags.report(diag::NotAToolsPatch, Range,
                 "with '-astoolspatch', a module cannot " + What);
  };
  auto Check = [&](ArrayRef<SymbolUse> Addresses) {
    if (!Addresses.empty())
      Reject(Addresses.front().Range, "take the address of a function");
  };
  Check(Usage.InitialAddresses);
  for (const FunctionUsage &F : Usage.Functions) {
    Check(F.Addresses);
    if (F.IndirectCall.isValid())
      Reject(F.IndirectCall, "call indirectly");
  }
}

void Compilation::checkWithoutABI(Reach Steps) {
  if (!S.WithoutABI.isValid())
    return;
  for (const CallGraph::Step &Step : Steps) {
    StringRef Name = Step.To->Definition->Name;
    if (Graph.isRecursive(*Step.To))
      reportNeedsABI(rangeOf(Name), "the recursion of " + quote(Name));
    for (const SymbolUse &Use : Step.To->Addresses)
      reportNeedsABI(Use.Range, "the address of a function");
  }
}
