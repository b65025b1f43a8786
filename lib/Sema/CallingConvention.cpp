//===- CallingConvention.cpp - What can be passed, and how much -----------===//
//
// The part of FunctionSema that holds parameters and the ABI directives against
// what the calling convention can do.
//
//===----------------------------------------------------------------------===//

#include "Compile/UsageRecorder.h"
#include "FunctionSema.h"
#include "ptx/GPULimits.h"
#include "ptx/Storage.h"

using namespace llvm;
using namespace ptx;

void FunctionSema::checkPassable(SemaContext &S, const Variable &Var,
                                 SMRange Range) {
  if (Var.IsArray || Var.VectorLength ||
      !contains(storage::TooNarrowToPass, Var.ElementType))
    return;
  // The first GPUs had no calling convention, and so no such limit.
  Environment Env =
      S.GPU ? Environment{Tables.Versions.back(), unsigned(*S.GPU)} : S.Env;
  if (!Tables.Requirements[getGate(Feature::FunctionParameter).Needs].isMetBy(
          Env) ||
      S.WithoutABI.isValid())
    return;
  DiagnosticBuilder D =
      S.uncompilableIfUsed(diag::NarrowParameter, Range,
                           "a function cannot take or return a '" +
                               getSpelling(Var.ElementType) + "'; use '.b32'");
  if (Range.Start != Var.Range.Start)
    D.note(Var.Range, "it is declared here");
}

static unsigned getMaxPreserved(const SemaContext &S) {
  return S.Options.Relocatable ? gpu::MaxPreservedIfRelocatable
                               : gpu::MaxPreserved;
}

static std::string describeTooMany(const FunctionDirective &D, unsigned Most) {
  return (quote(D.Name) + " can be at most " + Twine(Most) + ", but is " +
          Twine(D.Arguments.front().Value))
      .str();
}

void FunctionSema::checkCallable(SemaContext &S, const Callable &C,
                                 SMRange Call) {
  if (!S.GPU)
    return;
  for (const Variable &Var : concat<const Variable>(C.Results, C.Inputs))
    checkPassable(S, Var, Call);
  const FunctionDirective *D =
      isa<Function>(C) ? nullptr : C.findDirective(".abi_preserve");
  if (D && D->Arguments.front().Value > getMaxPreserved(S))
    S.uncompilableIfUsed(diag::ConflictingAbi, D->Range,
                         describeTooMany(*D, getMaxPreserved(S)));
}

void FunctionSema::checkPreserved(const Callable &C) {
  const FunctionDirective *D = C.findDirective(".abi_preserve_control");
  if (D && D->Arguments.front().Value > gpu::MaxPreservedControl)
    S.report(diag::InvalidDirectiveValue, D->Range,
             describeTooMany(*D, gpu::MaxPreservedControl));
  // A prototype matters only where it is called.
  D = S.GPU && isa<Function>(C) ? C.findDirective(".abi_preserve") : nullptr;
  if (D && D->Arguments.front().Value > getMaxPreserved(S))
    S.report(diag::InvalidDirectiveValue, D->Range,
             describeTooMany(*D, getMaxPreserved(S)));
  else if (D && D->Arguments.front().Value < gpu::MinPreserved)
    S.report(diag::ReturnAddressNotPreserved, D->Range,
             "'.abi_preserve' should be at least " + Twine(gpu::MinPreserved) +
                 ", for the return address");
}

void FunctionSema::addKernelParameter(const Variable &Var) {
  ArrayRef<StringRef> Wanted = S.Options.Compile.Kernels;
  if (Var.PointeeSpace == StateSpace::Const && !S.ConstPointer.isValid() &&
      (Wanted.empty() || S.compilesEachFunction() ||
       is_contained(Wanted, S.CurrentFunction->Name)))
    S.ConstPointer = Var.Range;
  if (getInfo(Var.ElementType).Kind != TypeKind::Opaque)
    KernelParameters.push_back(Allocation::ofMember(Var));
}

static constexpr std::pair<uint64_t, RequirementId> ParameterLimits[] = {
#define PTX_PARAMETER_LIMIT(Record, ...) {__VA_ARGS__},
#include "ptx/GenRecords.inc"
};

uint64_t FunctionSema::getMaxParameterBytes(const Environment &Env) {
  uint64_t Most = 0;
  for (auto [Bytes, Needs] : ParameterLimits)
    if (Tables.Requirements[Needs].isMetBy(Env))
      Most = Bytes;
  return Most;
}

void FunctionSema::checkKernelParameterBytes() {
  uint64_t Size = getLayoutSize(KernelParameters);
  if (S.Usage)
    S.Usage->current().ParameterBytes = Size;
  StringRef Name = S.CurrentFunction->Name;
  for (auto [Bytes, Needs] : ParameterLimits) {
    if (Size > Bytes)
      continue;
    S.require(Needs, rangeOf(Name),
              "a kernel with " + Twine(Size) + " bytes of parameters");
    return;
  }
  DiagnosticBuilder D =
      S.report(diag::TooManyParameterBytes, rangeOf(Name),
               "the parameters of " + quote(Name) + " take " + Twine(Size) +
                   " bytes, but the limit is " +
                   Twine(std::end(ParameterLimits)[-1].first) +
                   "; pass a pointer in place of the largest");
  noteLargest(D, KernelParameters);
}
