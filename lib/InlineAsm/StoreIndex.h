//===- StoreIndex.h - The addresses that IR stores to -----------*- C++ -*-===//
//
// Shows that a load in asm depends on a store in IR. It works on unoptimised
// IR, since optimisation merges the loads or deletes the store: it sees through
// local variables that are assigned once, and follows an argument to the calls.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_STOREINDEX_H
#define PTX_LIB_INLINEASM_STOREINDEX_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Dominators.h"
#include <map>

namespace ptx {

class StoreIndex {
public:
  /// Adds a store that the IR does not show, since it is in asm.
  void add(const llvm::Instruction &Store, const llvm::Value *Pointer,
           int64_t Offset);

  /// Whether the memory \p Offset bytes after \p Pointer is a local variable,
  /// or is stored to on the way to \p Load. False if that cannot be shown.
  bool isWrittenBefore(const llvm::Instruction &Load,
                       const llvm::Value *Pointer, int64_t Offset,
                       unsigned Depth = 0);

private:
  /// A base and an offset, which wraps.
  using Address = std::pair<const llvm::Value *, uint64_t>;
  struct FunctionStores {
    explicit FunctionStores(const llvm::Function &F);

    llvm::DominatorTree Dominators;
    llvm::DenseMap<Address, llvm::SmallVector<const llvm::Instruction *, 1>> At;
  };

  FunctionStores &getStores(const llvm::Function &F);
  static Address resolve(const llvm::Value *Pointer, uint64_t Offset,
                         const llvm::DataLayout &DL);

  std::map<const llvm::Function *, FunctionStores> Functions;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_STOREINDEX_H
