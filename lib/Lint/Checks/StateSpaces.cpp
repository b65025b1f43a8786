//===- StateSpaces.cpp - Addresses of the wrong space ---------------------===//
//
// Holds what is known of an address against what an access or a conversion
// takes it for.
//
//===----------------------------------------------------------------------===//

#include "Check.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

static MemorySpace getWindow(MemorySpace Space) {
  return Space == MemorySpace::SharedCluster ? MemorySpace::Shared : Space;
}

/// \p Space is None if any will do.
static bool fits(const Provenance &Has, MemorySpace Space, bool IsGeneric) {
  MemorySpace Own = getWindow(Has.Space), Wanted = getWindow(Space);
  // A global address is its own generic one.
  if (Has.IsGeneric != IsGeneric && Own != MemorySpace::Global &&
      !(Own == MemorySpace::Param && Has.IsGeneric &&
        Wanted == MemorySpace::Global))
    return false;
  if (Wanted == MemorySpace::None || Own == Wanted)
    return true;
  if (Own != MemorySpace::Param)
    return false;
  // The generic window of a kernel's parameters lies in the global one, and a
  // function's parameter is copied to the stack if its address is taken.
  return Has.IsGeneric ? Wanted == MemorySpace::Global
                       : Wanted == MemorySpace::Local && Has.Base &&
                             Has.Base->Role != Symbol::ParamRole::KernelInput;
}

static std::string describe(MemorySpace Space, bool IsGeneric) {
  if (Space == MemorySpace::None)
    return "a generic address";
  return (IsGeneric ? "a generic address of " : "an address in ") +
         getTerm(Space).Phrase.str();
}

static void noteOrigin(DiagnosticBuilder &D, const Provenance &Has) {
  addNote(D, Has.Origin, "the address comes from here");
  if (Has.Base)
    D.note(rangeOf(Has.Base->Name),
           quote(Has.Base->Name) + " is declared here");
}

static void checkFit(CheckContext &C, const Step &S, const Provenance &Has,
                     MemorySpace Space, bool IsGeneric) {
  if (!Has.isAddress() || fits(Has, Space, IsGeneric) ||
      !C.getPaths().canExecute(S) || !C.claim(diag::SpaceMismatch, S))
    return;
  StringRef Advice =
      Space != MemorySpace::None && getWindow(Space) != getWindow(Has.Space)
          ? "use an instruction of that state space"
      : IsGeneric        ? "convert it with 'cvta' first"
      : S.Does->Computes ? "it needs no more converting"
                         : "convert it with 'cvta.to' first";
  DiagnosticBuilder D = C.report(
      diag::SpaceMismatch, S,
      getName(S) + " takes " + describe(Space, IsGeneric) + ", but gets " +
          describe(Has.Space, Has.IsGeneric) + "; " + Advice);
  noteOrigin(D, Has);
}

static void checkAccess(CheckContext &C, const Step &S,
                        const MemoryAccess &Access) {
  bool IsGeneric = Access.Addressing == AddressingMode::Generic;
  Source From = C.getDefinitions().read(S, Access.Address);
  Provenance Has = C.getValues().get(From).Address;
  // ptxas converts the address of a variable that is named in the brackets.
  // Where only shared memory will do it takes the low half, as Triton expects.
  bool IsCut = IsGeneric && getWindow(Access.Space) == MemorySpace::Shared &&
               getWindow(Has.Space) == MemorySpace::Shared;
  if (!From.Var && !IsCut)
    checkFit(C, S, Has, Access.Space, IsGeneric);

  bool IsKernelInput =
      Has.Base && Has.Base->Role == Symbol::ParamRole::KernelInput;
  if (!IsGeneric || !Access.writes() ||
      (Has.Space != MemorySpace::Const && !IsKernelInput) ||
      !C.getPaths().canExecute(S) || !C.claim(diag::SpaceReadOnly, S))
    return;
  DiagnosticBuilder D = C.report(
      diag::SpaceReadOnly, S,
      getName(S) + " writes to " +
          (IsKernelInput ? "a kernel's parameter" : "constant memory") +
          ", which a kernel can only read; write to a copy");
  noteOrigin(D, Has);
}

static void checkConversion(CheckContext &C, const Step &S) {
  const Computation &How = *S.Does->Computes;
  bool FromGeneric = How.Operation == ValueOperation::FromGeneric;
  if (!FromGeneric && How.Operation != ValueOperation::ToGeneric)
    return;
  const Definitions &Defs = C.getDefinitions();
  for (const Definition *Result : Defs.getResults(S)) {
    std::optional<Operation> Op = Defs.getOperation(*Result);
    if (Op && !(FromGeneric && Op->Inputs[0].Var))
      checkFit(C, S, C.getValues().get(Op->Inputs[0]).Address, How.Space,
               FromGeneric);
  }
}

void lint::checkStateSpaces(CheckContext &C) {
  for (const Step &S : C.steps()) {
    if (S.Does->Computes)
      checkConversion(C, S);
    for (const MemoryAccess &Access : S.Does->Accesses)
      if (Access.Mode != AccessMode::None &&
          Access.Space != MemorySpace::Tensor &&
          (Access.Addressing == AddressingMode::Direct ||
           Access.Addressing == AddressingMode::Generic))
        checkAccess(C, S, Access);
  }
}
