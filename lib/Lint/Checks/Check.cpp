//===- Check.cpp - What a check works with --------------------------------===//
//
// Questions and wording that several checks share.
//
//===----------------------------------------------------------------------===//

#include "Check.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::lint;

bool CheckContext::mayDoAnywhere(BehaviorTest Test) const {
  return any_of(steps(), [&](const Step &S) { return mayDo(S, Test); });
}

void lint::addNote(DiagnosticBuilder &D, const Step *S, const Twine &Message) {
  if (S)
    D.note(S->Inst->getRange(), Message);
}

std::string lint::getName(const Step &S) {
  return quote(S.Inst->getMnemonic());
}

std::string lint::findName(BehaviorTest Test) {
  for (const FormInfo &Form : Tables.Forms)
    if (Test(getBehavior(Form)))
      return quote(Form.Mnemonic);
  return "";
}

std::string lint::describeLanes(const ThreadSet &Threads,
                                const BlockShape &Shape) {
  unsigned Warp = findFirst(Threads) / WarpSize;
  uint32_t Lanes =
      (Threads >> Warp * WarpSize & getFirstThreads(WarpSize)).to_ulong();
  unsigned First = countr_zero(Lanes), Count = popcount(Lanes);
  std::string Text =
      Count == 1 ? "lane " + utostr(First)
      : isShiftedMask_32(Lanes)
          ? "lanes " + utostr(First) + " to " + utostr(First + Count - 1)
          : "the lanes 0x" + utohexstr(Lanes, /*LowerCase=*/true, 8);
  return Shape.Basis == BlockShape::Unknown ? Text
                                            : Text + " of warp " + utostr(Warp);
}

const AsyncStep *lint::findAsync(const Behavior &Does, AsyncAction Action,
                                 AsyncKind Kind) {
  for (const AsyncStep &A : Does.Async)
    if (A.Action == Action && (Kind == AsyncKind::None || A.Kind == Kind))
      return &A;
  return nullptr;
}

bool lint::causes(const Behavior &Does, SideEffectKind Kind) {
  return Does.Other && Does.Other->Kind == Kind;
}

bool lint::synchronizes(const Behavior &Does) {
  return Does.Barrier || any_of(Does.Accesses, [](const MemoryAccess &A) {
           return !A.IsAsync && (A.ordersMemory() || A.IsVolatile ||
                                 A.MBarrier == MBarrierOperation::Test);
         });
}

bool lint::isRegisterCopy(const Step &S) {
  if (!S.Does->Computes || S.Does->Computes->Operation != ValueOperation::Move)
    return false;
  return all_of(seq(S.Inst->getNumOperands()),
                [&](unsigned I) { return S.getOperand(I).isRegister(); });
}

SmallVector<SymbolRef> lint::getRegisters(const Step &S, OperandSet Operands) {
  SmallVector<SymbolRef> Registers;
  for (unsigned I : seq(S.Inst->getNumOperands()))
    // A scalar in such a place is a descriptor, which is read at once.
    if (OperandRef Op = S.getOperand(I);
        Operands >> I & 1 && Op.getNode() == Node::Vector)
      Op.forEachSymbol([&](SymbolRef Ref) { Registers.push_back(Ref); });
  return Registers;
}
