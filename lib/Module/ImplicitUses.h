//===- ImplicitUses.h - Calls of undeclared functions -----------*- C++ -*-===//
//
// A permissive parse lets a call name a function that nothing declares. That
// name is in no scope, but a new declaration of it would still take the call.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_IMPLICITUSES_H
#define PTX_LIB_MODULE_IMPLICITUSES_H

#include "Sema/Scope.h"
#include "Tree.h"

namespace ptx {

class ImplicitUses {
public:
  struct Use {
    const Function *Callee;
    const Statement *User;
  };

  /// No edit is permissive, so none adds such a use.
  ImplicitUses(const Block &TopLevel, bool IsPermissive) {
    if (!IsPermissive)
      return;
    TopLevel.walk([&](const Statement &S) {
      forEachUse(S, [&](SymbolRef Ref) {
        const auto *F = llvm::dyn_cast<Function>(Ref.Sym);
        if (F && F->IsImplicit && !F->Definition)
          ByStem[SplitName(F->Name).getStem()].push_back({F, &S});
      });
    });
  }

  /// Those that still stand, and have one of the names of \p Sym.
  llvm::SmallVector<Use, 1> find(const Symbol &Sym) const {
    llvm::SmallVector<Use, 1> Found;
    if (auto It = ByStem.find(SplitName(Sym.Name).getStem());
        It != ByStem.end())
      for (Use U : It->second)
        if (!U.User->isErased() && !U.Callee->Definition &&
            SplitName(U.Callee->Name).names(Sym))
          Found.push_back(U);
    return Found;
  }

private:
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<Use, 1>> ByStem;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_IMPLICITUSES_H
