//===- Invariants.cpp - Values fixed in a thread --------------------------===//
//
// Numbers the values on demand, since only conditions are asked about.
//
//===----------------------------------------------------------------------===//

#include "Invariants.h"
#include "ptx/SpecialRegisters.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

/// The place that \p S loads from, if it is in a kernel's parameter.
static std::optional<Source> getParameter(const Step &S,
                                          const Definitions &Defs) {
  if (S.Does->Accesses.size() != 1 || Defs.getResults(S).size() != 1)
    return std::nullopt;
  Source From = Defs.read(S, S.Does->Accesses[0].Address);
  if (!From.Var || From.Var->Role != Symbol::ParamRole::KernelInput)
    return std::nullopt;
  return From;
}

bool Invariants::describe(const Definition &Def, unsigned Depth, Recipe &R) {
  const Step *S = Def.By;
  if (!S || Def.Previous || S->Does->Together)
    return false;
  R = {Def.getBits()};
  auto Add = [&](const Source &From) {
    const Definition *Leader = From.Def ? find(*From.Def, Depth - 1) : nullptr;
    R.append({uintptr_t(Leader), uintptr_t(From.Var), uintptr_t(From.Special),
              From.Element, From.IsInverted, From.Offset});
    return !From.IsUnknown && (!From.Def || Leader) &&
           !(From.Special && From.Special->IsVolatile);
  };
  if (std::optional<Source> Parameter = getParameter(*S, Defs))
    return S->Does->Accesses[0].Size * 8 == Def.getBits() && Add(*Parameter);
  std::optional<Operation> Op = Defs.getOperation(Def);
  if (!Op || S->Does->ReadsCarry)
    return false;
  const Computation &How = *Op->How;
  R.append({Op->Result, uint64_t(How.Operation), uint64_t(How.InputType),
            uint64_t(How.ResultType), uint64_t(How.Space),
            uint64_t(How.Comparison), uint64_t(How.Combine), How.WrapsCount});
  return all_of(Op->Inputs, Add);
}

const Definition *Invariants::find(const Definition &Def, unsigned Depth) {
  if (auto It = Leaders.find(&Def); It != Leaders.end())
    return It->second;
  if (!Depth)
    return nullptr;
  Recipe R;
  const Definition *Leader =
      describe(Def, Depth, R)
          ? ByRecipe.try_emplace(std::move(R), &Def).first->second
          : nullptr;
  return Leaders[&Def] = Leader;
}
