//===- VariableSema.h - The rules of variables ------------------*- C++ -*-===//
//
// Makes variables and parameters from what the parser has read, and holds them
// against td/ptx/Storage.td.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_VARIABLESEMA_H
#define PTX_LIB_SEMA_VARIABLESEMA_H

#include "ParsedDecl.h"
#include "SemaContext.h"

namespace ptx {

class FunctionSema;
class LinkageSema;

class VariableSema {
public:
  VariableSema(SemaContext &S, LinkageSema &Linkages, FunctionSema &Functions)
      : S(S), Linkages(Linkages), Functions(Functions) {}

  bool checkLinkage(Linkage Link, llvm::SMRange Range);

  // These fill their part of \p Var. After an error that leaves the rest
  // of the declaration worth reading, they only mark it invalid.
  bool applyHidden(llvm::SMRange Word, const Callable &Owner, Variable &Var);
  bool applySpecifiers(const DeclSpec &Spec, Variable &Var);
  bool applyPointer(const PointerSpec &Spec, const Callable &Owner,
                    Variable &Var);
  bool applyDeclarator(const Declarator &D, Variable &Var, Lifetime L);

  /// Makes the variable of one declarator, which is no parameter. \p Common has
  /// the specifiers. Null after an error.
  Variable *create(const Variable &Common, const Declarator &D);
  /// Makes it visible, once it has its initialiser.
  void declare(Variable &Var);

  /// Stands for a name in a declaration that has an error, so that its uses
  /// draw no more.
  static Variable makeInvalid(const Declarator &D);
  void declareInvalid(const Declarator &D);

  /// The rules on what a state space can hold. They do not apply to the
  /// parameters of a prototype, which take no storage.
  bool checkStorage(const Variable &Var);

private:
  bool applyAlignment(Written<uint32_t> Value, uint32_t &Alignment);
  bool applyBank(Written<uint64_t> Bank, Variable &Var);
  bool reportUndeclarableType(const DeclSpec &Spec);
  bool checkType(const Variable &Var, llvm::SMRange Range);
  bool checkPlacement(Variable &Var, bool HasInitializer);
  [[gnu::cold]] bool reject(diag::Kind Kind, const Variable &Var,
                            const llvm::Twine &Problem);

  SemaContext &S;
  LinkageSema &Linkages;
  FunctionSema &Functions;
  uint64_t ConstantBytes = 0;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_VARIABLESEMA_H
