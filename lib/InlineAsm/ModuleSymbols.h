//===- ModuleSymbols.h - An IR module's names in PTX ------------*- C++ -*-===//
//
// Declares, when they are first named, the variables, functions and parameters
// that the NVPTX back end will declare.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_MODULESYMBOLS_H
#define PTX_LIB_INLINEASM_MODULESYMBOLS_H

#include "Visibility.h"
#include "ptx/Decl.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"
#include <deque>

namespace llvm {
class Function;
class GlobalValue;
class GlobalVariable;
class Module;
class Type;
} // namespace llvm

namespace ptx {

class ModuleSymbols {
public:
  explicit ModuleSymbols(const llvm::Module &M);

  /// For what asm declares at module scope.
  void add(const Symbol &Sym) { Declared[Sym.Name] = &Sym; }

  /// What \p Name means in the body of \p Within, or null.
  const Symbol *lookup(llvm::StringRef Name, const llvm::Function &Within);
  /// Why a global of that name is not visible there; empty if there is none.
  std::string explainAbsence(llvm::StringRef Name,
                             const llvm::Function &Within);

  /// The parameter or result of \p F that has this name, or null.
  const Symbol *findParameter(llvm::StringRef Name, const llvm::Function &F);
  bool isDemotedTo(llvm::StringRef Name, const llvm::Function &F);
  bool isDefinedAtModuleScope(llvm::StringRef Name);

  const Function &get(const llvm::Function &F);

private:
  const Variable &declare(const llvm::GlobalVariable &GV, llvm::StringRef Name);
  Variable makeParameter(llvm::Type *Ty, Symbol::ParamRole Role) const;

  const llvm::Module &M;
  llvm::StringMap<const llvm::GlobalValue *> Globals;
  Visibility Places;
  /// By asm, and by the IR.
  llvm::StringMap<const Symbol *> Declared, VariablesByName;
  std::deque<Variable> Variables;
  llvm::DenseMap<const llvm::Function *, const Function *> FunctionsByIR;
  std::deque<Function> Functions;
  llvm::BumpPtrAllocator Arena;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_MODULESYMBOLS_H
