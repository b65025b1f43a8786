//===- LinkageSema.h - Declarations of one name -----------------*- C++ -*-===//
//
// Makes variables and functions visible, and checks each against the earlier
// declarations of its name. Also checks an alias against what it stands for.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_LINKAGESEMA_H
#define PTX_LIB_SEMA_LINKAGESEMA_H

#include "NameResolver.h"
#include "llvm/ADT/MapVector.h"

namespace ptx {

class LinkageSema {
public:
  LinkageSema(SemaContext &S, NameResolver &Names) : S(S), Names(Names) {}

  void declareVariable(Variable &Var);
  void declareFunction(Function &F);

  /// What one of the two names of an `.alias` means. Null after an error.
  const Function *resolveAliasName(llvm::StringRef Name);
  bool addAlias(const Function &Alias, const Function &Aliasee,
                llvm::SMRange Range);

  /// Call at the end of the module.
  void checkFunctionsAreDefined();

private:
  bool checkNotPredefined(llvm::StringRef Name);
  void redeclareVariable(const Variable &Var, Symbol &Previous);
  void checkRedeclaration(const Function &F, const Function &First);
  bool checkSameSignature(const Function &F, const Function &Other,
                          llvm::SMRange Range);

  SemaContext &S;
  NameResolver &Names;
  /// The first declarations of the functions that need a body.
  std::vector<const Function *> AwaitedFunctions;
  struct AliasInfo {
    const Function *Aliasee;
    llvm::SMRange Range;
  };
  llvm::MapVector<const Function *, AliasInfo> Aliases;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_LINKAGESEMA_H
