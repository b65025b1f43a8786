//===- AsmOperand.cpp - What a constraint becomes -------------------------===//
//
// Predicts the choices of LLVM's instruction selector, which a pass cannot ask:
// it has no TargetLowering. test/InlineAsm/oracle.py compares them with llc's.
//
//===----------------------------------------------------------------------===//

#include "AsmOperand.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/NVPTXAddrSpace.h"

using namespace llvm;
using ptx::AsmOperand;

std::string AsmOperand::getSpelling() const {
  return join(Constraint.Codes, "");
}

std::optional<unsigned> AsmOperand::getTiedOutput() const {
  for (StringRef Code : Constraint.Codes)
    if (unsigned N; !Code.getAsInteger(10, N))
      return N;
  return std::nullopt;
}

bool AsmOperand::needsSetup() const {
  if (Kind == Memory && !Constraint.isIndirect)
    return true;
  return RegisterType != Type::None &&
         isa_and_nonnull<llvm::Constant>(Argument);
}

/// LLVM declares its registers as bits, even those of "f" and "d". "X" becomes
/// "r" or "f", whatever the size of the value.
static ptx::Type getRegisterType(StringRef Code) {
  return StringSwitch<ptx::Type>(Code)
      .Case("b", ptx::Type::Pred)
      .Cases({"c", "h"}, ptx::Type::B16)
      .Cases({"r", "f", "X"}, ptx::Type::B32)
      .Cases({"l", "N", "d"}, ptx::Type::B64)
      .Case("q", ptx::Type::B128)
      .Default(ptx::Type::None);
}

namespace {
/// A number, or the address of a global plus a number.
struct Immediate {
  const GlobalValue *Global = nullptr;
  /// Unsigned, so that it wraps.
  uint64_t Offset = 0;
};
} // namespace

static std::optional<Immediate> evaluate(const Value *V, const DataLayout &DL) {
  // Even an i1 is sign-extended.
  if (const auto *Int = dyn_cast<ConstantInt>(V)) {
    if (std::optional<int64_t> N = Int->getValue().trySExtValue())
      return Immediate{nullptr, uint64_t(*N)};
    return std::nullopt;
  }
  if (isa<ConstantPointerNull>(V))
    return Immediate();
  if (const auto *Global = dyn_cast<GlobalValue>(V)) {
    // Such a variable moves to .global, and its address is computed.
    if (isa<GlobalVariable>(Global) &&
        Global->getAddressSpace() == NVPTXAS::ADDRESS_SPACE_GENERIC)
      return std::nullopt;
    return Immediate{Global, 0};
  }

  const auto *Op = dyn_cast<ConstantExpr>(V);
  if (!Op)
    return std::nullopt;
  APInt Step(64, 0);
  switch (Op->getOpcode()) {
  case Instruction::IntToPtr:
  case Instruction::PtrToInt:
    if (DL.getTypeSizeInBits(V->getType()) !=
        DL.getTypeSizeInBits(Op->getOperand(0)->getType()))
      return std::nullopt;
    break;
  case Instruction::GetElementPtr:
    Step = APInt(DL.getIndexTypeSizeInBits(V->getType()), 0);
    if (!cast<GEPOperator>(Op)->accumulateConstantOffset(DL, Step))
      return std::nullopt;
    break;
  case Instruction::Add:
  case Instruction::Sub: {
    const auto *Int = dyn_cast<ConstantInt>(Op->getOperand(1));
    if (!Int || Int->getBitWidth() != 64)
      return std::nullopt;
    Step = Op->getOpcode() == Instruction::Add ? Int->getValue()
                                               : -Int->getValue();
    break;
  }
  default:
    return std::nullopt;
  }
  std::optional<Immediate> Base = evaluate(Op->getOperand(0), DL);
  if (Base)
    Base->Offset += Step.getSExtValue();
  return Base;
}

/// How much an alternative gains if it offers \p Code for \p Argument. Negative
/// if that rules it out.
static int getWeight(StringRef Code, const Value *Argument) {
  enum { Unfit = -1, Neutral, InRegister, InMemory, AsConstant };
  if (!Argument)
    return Neutral;
  if (Code == "i" || Code == "n")
    return isa<ConstantInt>(Argument) ? AsConstant : Unfit;
  if (Code == "s")
    return isa<GlobalValue>(Argument) ? AsConstant : Unfit;
  if (Code == "E" || Code == "F")
    return isa<ConstantFP>(Argument) ? AsConstant : Unfit;
  if (Code == "r" || Code == "g")
    return Argument->getType()->isIntegerTy() ? InRegister : Unfit;
  return is_contained({"m", "o", "V", "<", ">"}, Code) ? InMemory : Neutral;
}

/// Negative if any operand rules the alternative out.
static int getWeight(ArrayRef<AsmOperand> Operands, unsigned Alternative) {
  int Sum = 0;
  for (const AsmOperand &Op : Operands) {
    const auto &Alternatives = Op.Constraint.multipleAlternatives;
    int Best = -1;
    for (StringRef Code : Alternative < Alternatives.size()
                              ? Alternatives[Alternative].Codes
                              : Op.Constraint.Codes)
      Best = std::max(Best, getWeight(Code, Op.Argument));
    if (Best < 0)
      return Best;
    Sum += Best;
  }
  return Sum;
}

/// Takes the first of the heaviest alternatives.
static void selectAlternative(MutableArrayRef<AsmOperand> Operands) {
  size_t Count = 0;
  for (const AsmOperand &Op : Operands)
    Count = std::max(Count, Op.Constraint.multipleAlternatives.size());
  unsigned Best = 0;
  for (unsigned I = 1; I < Count; ++I)
    if (getWeight(Operands, I) > getWeight(Operands, Best))
      Best = I;
  for (AsmOperand &Op : Operands)
    Op.Constraint.selectAlternative(Best);
}

static bool takes(StringRef Code, const Value *Argument, const Immediate &Imm) {
  if (Code == "X")
    return isa<ConstantInt, Function>(Argument);
  return Code == "i" || Code == (Imm.Global ? "s" : "n");
}

/// Of several codes, a constant wins over memory, and memory over a register.
static void place(AsmOperand &Op, ArrayRef<AsmOperand> Earlier,
                  const DataLayout &DL) {
  const InlineAsm::ConstraintInfo &Info = Op.Constraint;
  if (Info.Type == InlineAsm::isLabel) {
    Op.Kind = AsmOperand::Label;
    return;
  }
  std::optional<Immediate> Imm =
      Op.Argument ? evaluate(Op.Argument, DL) : std::nullopt;
  if (Imm && !Info.isIndirect && any_of(Info.Codes, [&](StringRef Code) {
        return takes(Code, Op.Argument, *Imm);
      })) {
    Op.Kind = AsmOperand::Constant;
    Op.Global = Imm->Global;
    Op.Offset = int64_t(Imm->Offset);
    return;
  }

  if (Op.Argument && is_contained(Info.Codes, "m") &&
      (Info.Codes.size() == 1 || !Info.hasMatchingInput())) {
    Op.Kind = AsmOperand::Memory;
    if (Info.isIndirect && Imm && Imm->Global) {
      Op.Global = Imm->Global;
      Op.Offset = int64_t(Imm->Offset);
      return;
    }
    // A value that is passed directly is stored on the stack.
    unsigned Bits = Info.isIndirect
                        ? DL.getPointerTypeSizeInBits(Op.Argument->getType())
                        : DL.getPointerSizeInBits();
    Op.RegisterType = Bits == 64 ? ptx::Type::B64 : ptx::Type::B32;
    return;
  }

  for (StringRef Code : Info.Codes) {
    unsigned Tied;
    bool IsTied = !Code.getAsInteger(10, Tied) && Tied < Earlier.size();
    if (IsTied && Earlier[Tied].Kind != AsmOperand::Register)
      return;
    Op.RegisterType =
        IsTied ? Earlier[Tied].RegisterType : getRegisterType(Code);
    if (Op.RegisterType != ptx::Type::None) {
      Op.Kind = AsmOperand::Register;
      return;
    }
  }
}

std::vector<AsmOperand> ptx::readOperands(const CallBase &Call) {
  std::vector<AsmOperand> Operands;
  unsigned NextArgument = 0;
  for (InlineAsm::ConstraintInfo &Info :
       cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints()) {
    if (Info.Type == InlineAsm::isClobber)
      continue;
    AsmOperand &Op = Operands.emplace_back();
    if (Info.hasArg())
      Op.Argument = Call.getArgOperand(NextArgument++);
    Op.Constraint = std::move(Info);
  }
  selectAlternative(Operands);
  for (auto [I, Op] : enumerate(Operands))
    place(Op, ArrayRef(Operands).take_front(I), Call.getDataLayout());
  return Operands;
}
