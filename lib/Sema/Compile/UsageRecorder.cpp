//===- UsageRecorder.cpp - Keeping what each function uses ----------------===//
//
// This sees every instruction, so it turns plain registers and forms with no
// demands away at once.
//
//===----------------------------------------------------------------------===//

#include "UsageRecorder.h"
#include "Sema/FunctionSema.h"
#include "ptx/GPULimits.h"

using namespace llvm;
using namespace ptx;

void UsageRecorder::startFunction(const Function &F) {
  Usage.Functions.emplace_back().Definition = &F;
}

void UsageRecorder::finishFunction() {
  InnerShared.clear();
  Named.clear();
}

void UsageRecorder::addVariable(const Variable &Var) {
  if (Var.IsInvalid)
    return;
  if (!S.inBody()) {
    Usage.Variables.push_back(&Var);
  } else if (Var.Space == StateSpace::Shared) {
    InnerShared[&Var] = current().Shared.size();
    // ptxas gives a range the room of one member, beside those that are named.
    current().Shared.push_back(Allocation::ofMember(Var));
  } else if (Var.Space == StateSpace::Const && !Var.IsRange) {
    Usage.OtherConstants.emplace_back(Var);
  } else if (Var.Space == StateSpace::Local) {
    current().LocalBytes =
        SaturatingAdd(current().LocalBytes, Allocation(Var).Size);
  }
}

void UsageRecorder::addIfConstantMember(SymbolRef Ref) {
  const auto *Var = dyn_cast<Variable>(Ref.Sym);
  if (Var && Var->IsRange && Var->Space == StateSpace::Const &&
      Var->Link != Linkage::Extern &&
      ConstantMembers.insert({Var->Name.begin(), Ref.Index}).second)
    Usage.OtherConstants.push_back(Allocation::ofMember(*Var));
}

void UsageRecorder::addInitialAddress(const Variable &Var, SymbolUse Target) {
  const Symbol *Sym = Target.Ref.Sym;
  addIfConstantMember(Target.Ref);
  bool IsFunction = isa<Function>(Sym);
  if (IsFunction)
    Usage.InitialAddresses.push_back(Target);
  if (IsFunction ? Sym->IsKernel : !Usage.Tables.contains(getTableId(*Sym)))
    return;
  FunctionTable &Table = Usage.Tables[getTableId(Var)];
  Table.HasLinkage = Var.Link != Linkage::Internal;
  if (IsFunction)
    Table.HoldsFunction = true;
  else
    Table.Inner.push_back(getTableId(*Sym));
}

static bool takesAddress(const FormInfo &Form) {
  std::optional<Computation> Computes = getBehavior(Form).Computes;
  return Computes && Computes->Operation == ValueOperation::AddressOf;
}

void UsageRecorder::addIfTable(const Operand &Op, const FormInfo &Form) {
  const auto *Var = dyn_cast<Variable>(&Op.Ref.Sym->getDefinition());
  bool IsExtern = Var && Var->Link == Linkage::Extern;
  if (!Var || !(IsExtern || Usage.Tables.contains(getTableId(*Var))) ||
      !Named.insert({Var, 0}).second)
    return;
  if (IsExtern)
    current().ExternVariables.push_back({Op.Ref, rangeOf(Op.Text)});
  else
    current().TableUses.push_back(
        {getTableId(*Var), takesAddress(Form), rangeOf(Op.Text)});
}

void UsageRecorder::addSymbol(const Operand &Op, const FormInfo &Form,
                              bool IsCallee) {
  const Symbol *Sym = Op.Ref.Sym;
  auto AddOnce = [&](std::vector<SymbolUse> &Uses, uint32_t Key) {
    if (Named.insert({Sym, Key}).second)
      Uses.push_back({Op.Ref, rangeOf(Op.Text)});
  };
  if (isa<Function>(Sym))
    return AddOnce(IsCallee ? current().Calls : current().Addresses, IsCallee);

  addIfConstantMember(Op.Ref);
  bool IsHandle = getHandleLimit(Sym->ElementType);
  if (auto It = InnerShared.find(Sym); It != InnerShared.end()) {
    std::vector<Allocation> &Shared = current().Shared;
    if (!Sym->IsRange)
      Shared[It->second].IsUsed = true;
    else if (Named.insert({Sym, Op.Ref.Index}).second)
      Shared.emplace_back(Allocation::ofMember(*cast<Variable>(Sym))).IsUsed =
          true;
  } else if (IsHandle && Sym->Role != Symbol::ParamRole::None) {
    if (Named.insert({Sym, Op.Ref.Index}).second)
      current().ParameterHandles.push_back(Sym->ElementType);
  } else if (IsHandle || Sym->Space == StateSpace::Shared) {
    AddOnce(current().Variables, Op.Ref.Index);
  } else {
    addIfTable(Op, Form);
  }
}

void UsageRecorder::addCall(const ParsedInstruction &Inst,
                            const FormInfo &Form) {
  for (const Operand &Op : Inst.Operands) {
    if (Op.is(Operand::Register) && !current().IndirectCall.isValid())
      current().IndirectCall = rangeOf(Op.Text);
    if (!Op.is(Operand::Name))
      continue;
    addSymbol(Op, Form, /*IsCallee=*/true);
    // A function with a body is checked there.
    const auto *F = dyn_cast<Function>(Op.Ref.Sym);
    if (F ? F->Link == Linkage::Extern : isa<Callable>(Op.Ref.Sym))
      FunctionSema::checkCallable(S, *cast<Callable>(Op.Ref.Sym),
                                  rangeOf(Op.Text));
  }
}

bool UsageRecorder::mayDemand(const FormInfo &Form) {
  std::optional<bool> &Known = FormMayDemand[Tables.getOpcode(Form)];
  if (!Known)
    Known = !getBehavior(Form).Demands.empty();
  return *Known;
}

void UsageRecorder::addDemands(const ParsedInstruction &Inst,
                               const Candidate &C) {
  auto [It, IsNew] = CandidateDemands.try_emplace(&C);
  if (IsNew)
    append_range(It->second, getBehavior(getBinding(C, S.Env)).Demands);
  for (const Demand &D : It->second) {
    DemandSpan::Statement Here{D.Amount, rangeOf(Inst.OpcodePieces.front())};
    for (auto [Spec, Op] : zip_equal(C.Operands, Inst.Operands))
      if (Spec.Index == D.AmountOperand)
        Here = {Op.Value.Bits, rangeOf(Op.Text)};
    current().Demands[D.Kind].add(Here);
  }
}

void UsageRecorder::addInstruction(const ParsedInstruction &Inst,
                                   const Candidate &C) {
  if (C.Form->Effects & uint32_t(Effect::Calls))
    return addCall(Inst, *C.Form);
  for (const Operand &Op : Inst.Operands)
    if (!Op.Key && Op.Ref && !Op.Ref.Sym->isAnyRegister())
      addSymbol(Op, *C.Form, /*IsCallee=*/false);
  if (mayDemand(*C.Form))
    addDemands(Inst, C);
}
