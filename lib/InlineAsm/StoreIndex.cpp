//===- StoreIndex.cpp - The addresses that IR stores to -------------------===//
//
// Two addresses are the same if they have one base and one constant offset.
//
//===----------------------------------------------------------------------===//

#include "StoreIndex.h"
#include "LiveAsm.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/MemoryLocation.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using ptx::StoreIndex;

/// Bounds the chains of variables and of calls that are followed.
static constexpr unsigned MaxCopies = 8, MaxCalls = 3;

StoreIndex::Address StoreIndex::resolve(const Value *Pointer, uint64_t Offset,
                                        const DataLayout &DL) {
  for (unsigned I = 0; I != MaxCopies; ++I) {
    if (Pointer->getType()->isPointerTy()) {
      APInt Step(DL.getIndexTypeSizeInBits(Pointer->getType()), 0);
      Pointer = Pointer->stripAndAccumulateConstantOffsets(
          DL, Step, /*AllowNonInbounds=*/true);
      Offset += Step.getSExtValue();
    }
    const Value *Source = nullptr;
    if (const auto *Cast = dyn_cast<PtrToIntOperator>(Pointer))
      Source = Cast->getPointerOperand();
    else if (const auto *Load = dyn_cast<LoadInst>(Pointer))
      Source = ptx::getOnlyStoredValue(Load->getPointerOperand());
    if (!Source)
      break;
    Pointer = Source;
  }
  return {Pointer, Offset};
}

StoreIndex::FunctionStores::FunctionStores(const Function &F)
    : Dominators(const_cast<Function &>(F)) {
  for (const Instruction &I : instructions(F))
    if (isa<StoreInst, AtomicRMWInst, AtomicCmpXchgInst>(I))
      At[resolve(MemoryLocation::get(&I).Ptr, 0, F.getDataLayout())].push_back(
          &I);
}

StoreIndex::FunctionStores &StoreIndex::getStores(const Function &F) {
  return Functions.try_emplace(&F, F).first->second;
}

void StoreIndex::add(const Instruction &Store, const Value *Pointer,
                     int64_t Offset) {
  Address Place = resolve(Pointer, Offset, Store.getDataLayout());
  getStores(*Store.getFunction()).At[Place].push_back(&Store);
}

bool StoreIndex::isWrittenBefore(const Instruction &Load, const Value *Pointer,
                                 int64_t Offset, unsigned Depth) {
  const Function &F = *Load.getFunction();
  Address Place = resolve(Pointer, Offset, F.getDataLayout());
  const Value *Base = Place.first;
  if (isa<AllocaInst>(Base))
    return true;

  // A base that is computed may be another in each round of a loop.
  const FunctionStores &Stores = getStores(F);
  for (const Instruction *Store : Stores.At.lookup(Place))
    if (isa<Instruction>(Base)
            ? Stores.Dominators.dominates(Store, &Load)
            : isPotentiallyReachable(Store, &Load, nullptr, &Stores.Dominators))
      return true;

  const auto *Arg = dyn_cast<Argument>(Base);
  return Arg && Depth != MaxCalls && any_of(F.users(), [&](const User *U) {
           const auto *Call = dyn_cast<CallBase>(U);
           return Call && Call->getCalledFunction() == &F &&
                  isWrittenBefore(*Call, Call->getArgOperand(Arg->getArgNo()),
                                  Place.second, Depth + 1);
         });
}
