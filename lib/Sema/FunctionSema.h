//===- FunctionSema.h - The rules of functions ------------------*- C++ -*-===//
//
// The parameters and directives of kernels, functions and call prototypes, and
// what the calling convention can pass.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_FUNCTIONSEMA_H
#define PTX_LIB_SEMA_FUNCTIONSEMA_H

#include "Compile/Layout.h"
#include "ParsedDecl.h"
#include "SemaContext.h"

namespace ptx {

class NameResolver;
class VariableSema;

class FunctionSema {
public:
  FunctionSema(SemaContext &S, VariableSema &Variables, NameResolver &Names)
      : S(S), Variables(Variables), Names(Names) {}

  Function &create(bool IsKernel, Written<Linkage> Link);
  /// \p Keyword is the `.attribute`.
  void setAttribute(Function &F, llvm::SMRange Keyword, Written<UnifiedId> Id);
  /// Call at the parenthesis before the results.
  void checkHasResults(const Function &F, llvm::SMRange Paren);

  /// The rules that hold for prototypes too.
  bool checkParameter(const Variable &Var, const Callable &C, bool IsLast);
  void setResults(Callable &C, llvm::ArrayRef<Variable> Results);
  void setInputs(Callable &C, llvm::ArrayRef<Variable> Inputs);

  /// Call at the word of the directive that follows \p Earlier.
  bool checkDirective(Directive D, llvm::StringRef Word,
                      llvm::ArrayRef<FunctionDirective> Earlier);
  /// Checks the last of \p Arguments.
  bool checkArgument(Directive D,
                     llvm::ArrayRef<FunctionDirective::Argument> Arguments,
                     llvm::SMRange Range);
  void setDirectives(Callable &C, llvm::ArrayRef<FunctionDirective> Directives);

  /// Call if no brace follows the directives.
  bool checkDirectivesNeedNoBody(const Function &F);
  /// Call for a function with no body. \p Keyword is `.entry` or `.func`.
  void checkDeclarationOnly(const Function &F, llvm::SMRange Keyword);
  /// Call in the body's scope.
  void declareParameters(const Function &F);
  void addKernelParameter(const Variable &Var);
  /// Call at the end of a body.
  void checkKernelParameterBytes();

  /// Checks that the calling convention can make a call to \p C, which has no
  /// body, at \p Call.
  static void checkCallable(SemaContext &S, const Callable &C,
                            llvm::SMRange Call);
  static uint64_t getMaxParameterBytes(const Environment &Env);

  /// Of the parts of \p C.
  static Lifetime getLifetime(const Callable &C) {
    return llvm::isa<Function>(C) ? Lifetime::Module : Lifetime::Function;
  }

private:
  bool checkLanguage(const FunctionDirective::Argument &Arg,
                     llvm::SMRange Range);

  static void checkPassable(SemaContext &S, const Variable &Var,
                            llvm::SMRange Range);
  void checkPreserved(const Callable &C);

  SemaContext &S;
  VariableSema &Variables;
  NameResolver &Names;
  llvm::SmallVector<Allocation, 16> KernelParameters;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_FUNCTIONSEMA_H
