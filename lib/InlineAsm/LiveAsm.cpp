//===- LiveAsm.cpp - The asm statements that reach ptxas ------------------===//
//
// Walks the blocks, and folds the conditions that depend only on constants and
// on the architecture.
//
//===----------------------------------------------------------------------===//

#include "LiveAsm.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static Constant *foldReflect(const CallBase &Call, unsigned SM) {
  const Function *Callee = Call.getCalledFunction();
  StringRef Query;
  if (!SM || !Callee || Call.arg_size() != 1 ||
      !Call.getType()->isIntegerTy() ||
      !is_contained(
          {"__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect"},
          Callee->getName()) ||
      !getConstantStringInfo(Call.getArgOperand(0), Query) ||
      Query != "__CUDA_ARCH")
    return nullptr;
  return ConstantInt::get(Call.getType(), uint64_t(SM) * 10);
}

const Value *ptx::getOnlyStoredValue(const Value *Address) {
  const Value *Stored = nullptr;
  if (!isa<AllocaInst>(Address))
    return nullptr;
  for (const User *U : Address->users()) {
    const auto *Store = dyn_cast<StoreInst>(U);
    if (Store && !Stored && Store->getPointerOperand() == Address)
      Stored = Store->getValueOperand();
    else if (!isa<LoadInst, LifetimeIntrinsic>(U))
      return nullptr;
  }
  return Stored;
}

static Constant *fold(const Value *V, unsigned SM, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 8;
  if (const auto *C = dyn_cast<Constant>(V))
    return const_cast<Constant *>(C);
  const auto *I = dyn_cast<Instruction>(V);
  if (!I || Depth == MaxDepth)
    return nullptr;
  if (const auto *Call = dyn_cast<CallBase>(I))
    return foldReflect(*Call, SM);
  if (const auto *Load = dyn_cast<LoadInst>(I)) {
    const Value *Stored = ptx::getOnlyStoredValue(Load->getPointerOperand());
    bool IsUsable = Stored && Stored->getType() == Load->getType();
    return IsUsable ? fold(Stored, SM, Depth + 1) : nullptr;
  }
  if (!isa<CmpInst, BinaryOperator, CastInst, SelectInst>(I))
    return nullptr;
  SmallVector<Constant *, 3> Operands;
  for (const Value *Operand : I->operands())
    if (!Operands.emplace_back(fold(Operand, SM, Depth + 1)))
      return nullptr;
  return ConstantFoldInstOperands(I, Operands, I->getDataLayout());
}

/// The one block to which \p Terminator can go, or null.
static const BasicBlock *getOnlySuccessor(const Instruction *Terminator,
                                          unsigned SM) {
  auto FoldToInt = [&](const Value *V) {
    return dyn_cast_or_null<ConstantInt>(fold(V, SM));
  };
  if (const auto *Br = dyn_cast<BranchInst>(Terminator);
      Br && Br->isConditional())
    if (const ConstantInt *C = FoldToInt(Br->getCondition()))
      return Br->getSuccessor(C->isZero());
  if (const auto *Switch = dyn_cast<SwitchInst>(Terminator))
    if (const ConstantInt *C = FoldToInt(Switch->getCondition()))
      return Switch->findCaseValue(C)->getCaseSuccessor();
  return nullptr;
}

std::vector<const CallBase *> ptx::findLiveAsm(const Function &F, unsigned SM) {
  SmallPtrSet<const BasicBlock *, 32> Live = {&F.getEntryBlock()};
  SmallVector<const BasicBlock *> Work = {&F.getEntryBlock()};
  while (!Work.empty()) {
    const BasicBlock *Block = Work.pop_back_val();
    const BasicBlock *Only = getOnlySuccessor(Block->getTerminator(), SM);
    for (const BasicBlock *Next : successors(Block))
      if ((!Only || Next == Only) && Live.insert(Next).second)
        Work.push_back(Next);
  }

  // The function's own order is nearest to the source, but need not put a block
  // after those that lead to it. So a block waits for its forward predecessors.
  DenseMap<const BasicBlock *, unsigned> Rank;
  for (const BasicBlock *Block :
       ReversePostOrderTraversal<const Function *>(&F))
    Rank.try_emplace(Block, Rank.size());
  std::vector<const CallBase *> Calls;
  for (const BasicBlock &Next : F) {
    for (Work = {&Next}; !Work.empty();) {
      const BasicBlock *Block = Work.back();
      auto Earlier = find_if(predecessors(Block), [&](const BasicBlock *P) {
        return Live.contains(P) && Rank.lookup(P) < Rank.lookup(Block);
      });
      if (Live.contains(Block) && Earlier != pred_end(Block)) {
        Work.push_back(*Earlier);
        continue;
      }
      Work.pop_back();
      if (Live.erase(Block))
        for (const Instruction &I : *Block)
          if (const auto *Call = dyn_cast<CallBase>(&I);
              Call && Call->isInlineAsm())
            Calls.push_back(Call);
    }
  }
  return Calls;
}
