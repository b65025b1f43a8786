//===- Definitions.cpp - Reading operands as definitions ------------------===//
//
// The one place where the analyses take an operand apart.
//
//===----------------------------------------------------------------------===//

#include "ptx/Analysis/Definitions.h"
#include "ptx/SpecialRegisters.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

unsigned Definition::getBits() const {
  if (!Register)
    return 1;
  const TypeInfo &Info = getInfo(Register.Sym->ElementType);
  if (Info.Kind == TypeKind::Predicate)
    return 1;
  return Register.Sym->VectorLength || Info.Bits > 64 ? 0 : Info.Bits;
}

std::string Definition::getName() const {
  if (!Register)
    return "";
  return Register.Sym->Name.str() +
         (Register.Sym->IsRange ? utostr(Register.Index) : "");
}

const Definition &Definitions::getIncoming(const Definition &Merge,
                                           const BasicBlock &From) const {
  ArrayRef Starts(Merge.IncomingFrom, Merge.Incoming.size());
  const unsigned *Next = upper_bound(Starts, Dom.getSpan(From).first);
  return *Merge.Incoming[Next - Starts.begin() - 1];
}

static Source getUnknown() {
  Source Result;
  Result.IsUnknown = true;
  return Result;
}

static Source readSymbol(SymbolRef Ref, Definitions::List Uses) {
  Source Result;
  if (Ref.Sym->isRegister()) {
    const auto *It = find_if(Uses, [&](const Definition *Use) {
      return isSame(Use->Register, Ref);
    });
    Result.Def = It == Uses.end() ? nullptr : *It;
  } else if (isa<SpecialRegister>(Ref.Sym)) {
    Result.Special = findSpecialRegister(Ref.Sym->Name);
  } else if (!Ref.Sym->IsRange) {
    Result.Var = dyn_cast<Variable>(Ref.Sym);
  }
  Result.IsUnknown = Result.isConstant();
  return Result;
}

Source Definitions::read(const Step &S, OperandRef Op) const {
  if (std::optional<Literal> Constant = Op.getLiteral()) {
    Source Result;
    Result.Offset = Constant->Bits;
    // Which bits a float stands for depends on the instruction's type.
    Result.IsUnknown = Constant->Kind != Literal::Integer;
    return Result;
  }
  if (SymbolRef Ref = Op.getSymbol())
    return readSymbol(Ref, getUses(S));
  SmallVector<OperandRef, 4> Parts = Op.getParts();
  if (Parts.empty())
    return getUnknown();

  Source Result = read(S, Parts.front());
  switch (*Op.getNode()) {
  case Node::Address:
  case Node::Suffix:
    return Result;
  case Node::Not:
    Result.IsInverted = !Result.isConstant();
    Result.Offset = Result.isConstant() && !Result.Offset;
    return Result;
  case Node::Offset:
    if (Source Added = read(S, Parts.back()); Added.isConstant()) {
      Result.Offset += Added.Offset;
      return Result;
    }
    return getUnknown();
  case Node::Select:
    if (!Result.Special || !Result.Special->VectorLength)
      return getUnknown();
    Result.Element = StringRef("xyzwrgba").find(Op.getSelector()) % 4;
    return Result;
  default:
    return getUnknown();
  }
}

Source Definitions::readGuard(const Step &S) const {
  if (OperandRef Guard = S.Inst->getGuard())
    return read(S, Guard);
  Source Always;
  Always.Offset = 1;
  return Always;
}

static bool isIntegral(Type T) {
  return getInfo(T).Kind != TypeKind::Float && getInfo(T).Bits <= 64;
}

static bool isTracked(const Computation &How) {
  if (How.Operation == ValueOperation::Move ||
      How.Operation == ValueOperation::Select)
    return true;
  return How.Parts == 1 && isIntegral(How.InputType) &&
         isIntegral(How.ResultType) && !How.Saturates && !How.ClampsAtZero;
}

/// Sets the place of \p Register among the results of \p S.
static bool findResult(const Step &S, SymbolRef Register, Operation &Op) {
  for (auto [I, Info] : enumerate(S.Inst->getForm().Operands)) {
    if (!Info.IsWritten)
      continue;
    OperandRef Written = S.getOperand(I);
    if (Op.is(ValueOperation::Unpack)) {
      SmallVector<OperandRef, 4> Parts = Written.getParts();
      Op.NumParts = Parts.size();
      for (; Op.Result != Op.NumParts; ++Op.Result)
        if (isSame(Parts[Op.Result].getSymbol(), Register))
          return true;
      return false;
    }
    if (isSame(Written.getSymbol(), Register))
      return true;
    ++Op.Result;
  }
  return false;
}

std::optional<Operation>
Definitions::getOperation(const Definition &Def) const {
  const Step *S = Def.By;
  if (!S || !S->Does->Computes || !Def.Register || !Def.getBits() ||
      !isTracked(*S->Does->Computes))
    return std::nullopt;
  Operation Op;
  Op.How = &*S->Does->Computes;
  if (!findResult(*S, Def.Register, Op))
    return std::nullopt;
  for (auto [I, Info] : enumerate(S->Inst->getForm().Operands)) {
    OperandRef Input = S->getOperand(I);
    if (!Info.IsRead || !Input)
      continue;
    if (!Op.is(ValueOperation::Pack)) {
      Op.Inputs.push_back(read(*S, Input));
      continue;
    }
    if (Input.getNode() != Node::Vector)
      return std::nullopt;
    for (OperandRef Part : Input.getParts())
      Op.Inputs.push_back(read(*S, Part));
    Op.NumParts = Op.Inputs.size();
  }
  return Op;
}

SmallVector<const Definition *> Definitions::getWrites(const Definition &Def) {
  SmallSetVector<const Definition *, 8> Seen;
  Seen.insert(&Def);
  SmallVector<const Definition *> Writes;
  for (size_t I = 0; I != Seen.size(); ++I) {
    const Definition *Next = Seen[I];
    if (Next->Kind != Definition::Merged)
      Writes.push_back(Next);
    if (Next->Previous)
      Seen.insert(Next->Previous);
    Seen.insert_range(Next->Incoming);
  }
  return Writes;
}
