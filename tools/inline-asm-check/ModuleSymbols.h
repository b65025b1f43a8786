//===- ModuleSymbols.h - An IR module's names in PTX ------------*- C++ -*-===//
//
// Declares, when they are first named, the variables, functions and parameters
// that the NVPTX back end will declare.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_INLINE_ASM_CHECK_MODULESYMBOLS_H
#define PTX_TOOLS_INLINE_ASM_CHECK_MODULESYMBOLS_H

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

  /// For what module-level asm declares.
  void add(const Symbol &Sym) { Declared[Sym.Name] = &Sym; }

  /// \p Within is the function whose parameters are visible, or null.
  const Symbol *lookup(llvm::StringRef Name, const llvm::Function *Within);

  const Function &get(const llvm::Function &F);

private:
  const Variable &declare(const llvm::GlobalVariable &GV, llvm::StringRef Name);
  Variable makeParameter(llvm::Type *Ty, Symbol::ParamRole Role) const;

  const llvm::Module &M;
  llvm::StringMap<const llvm::GlobalValue *> Globals;
  llvm::StringMap<const Symbol *> Declared;
  std::deque<Variable> Variables;
  llvm::DenseMap<const llvm::Function *, const Function *> FunctionsByIR;
  std::deque<Function> Functions;
  llvm::BumpPtrAllocator Arena;
};

} // namespace ptx

#endif // PTX_TOOLS_INLINE_ASM_CHECK_MODULESYMBOLS_H
