//===- Visibility.h - Where LLVM declares a global --------------*- C++ -*-===//
//
// The back end declares what the IR needs, and cannot see the names in inline
// PTX. So a global of the module may be undeclared where a statement names it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_VISIBILITY_H
#define PTX_LIB_INLINEASM_VISIBILITY_H

#include "llvm/ADT/DenseMap.h"
#include <string>

namespace llvm {
class Function;
class GlobalValue;
class Module;
} // namespace llvm

namespace ptx {

class Visibility {
public:
  explicit Visibility(const llvm::Module &M);

  /// Why \p GV is not declared in the body of \p Within; empty if it is.
  std::string explainAbsence(const llvm::GlobalValue &GV,
                             const llvm::Function &Within);

  /// The function in whose body \p GV is declared, or null. LLVM *demotes* a
  /// shared variable that is local to the module and that one function uses.
  const llvm::Function *getOwner(const llvm::GlobalValue &GV);

private:
  /// The users of a global, seen through constant expressions.
  struct Users {
    /// The first and last function that use it, in the module's order.
    const llvm::Function *First = nullptr, *Last = nullptr;
    /// Whether an initialiser other than that of llvm.used has it.
    bool InInitializer = false;
  };
  Users getUsers(const llvm::GlobalValue &GV);
  bool precedes(const llvm::Function *A, const llvm::Function *B) const {
    return Positions.lookup(A) < Positions.lookup(B);
  }

  llvm::DenseMap<const llvm::Function *, unsigned> Positions;
  llvm::DenseMap<const llvm::GlobalValue *, Users> KnownUsers;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_VISIBILITY_H
