//===- NameResolver.h - What a name means -----------------------*- C++ -*-===//
//
// A name that no scope declares is a special register, or is used too early, or
// is a mistake.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_NAMERESOLVER_H
#define PTX_LIB_SEMA_NAMERESOLVER_H

#include "SemaContext.h"

namespace ptx {

class NameResolver {
public:
  explicit NameResolver(SemaContext &S) : S(S) {}

  /// What the name of an operand means. Null after an error.
  SymbolRef resolve(llvm::StringRef Name) {
    SymbolRef Ref = S.Symbols.lookup(Name);
    return S.Symbols.noteUse(Name, Ref ? Ref : resolveUndeclared(Name));
  }

  /// The same for the name of a function that is called.
  SymbolRef resolveCallee(llvm::StringRef Name) {
    return S.Symbols.noteUse(Name, findCallee(Name));
  }

  /// Reports that no such label is visible. \p Written is the text that names
  /// it, which may be a range of labels.
  void reportUndeclaredLabel(llvm::StringRef Name, llvm::StringRef Written) {
    reportUndeclared(Sought::Label, Name, Written);
  }

  /// Tells the operands that named \p Sym too early of their declaration.
  void completeEarlyUses(const Symbol &Sym) {
    if (Symbol *Early = EarlyUses.lookup(Sym.Name))
      Early->Definition = &Sym;
  }

private:
  enum class Sought { Name, Function, Label };

  SymbolRef findCallee(llvm::StringRef Name);
  SymbolRef resolveUndeclared(llvm::StringRef Name);
  SymbolRef resolveSpecialRegister(llvm::StringRef Name, bool &Exists);
  SymbolRef resolveEarlyUse(llvm::StringRef Name);
  /// Says why there is no such name, if that can be found out.
  void reportUndeclared(Sought What, llvm::StringRef Name,
                        llvm::StringRef Written);
  std::string suggestName(llvm::StringRef Name, bool WantsLabel);

  SemaContext &S;
  /// The special registers that were named, by their place in the table.
  std::vector<const Symbol *> SpecialRegisters;
  /// Stand-ins for what was named before it was declared.
  llvm::DenseMap<llvm::StringRef, Symbol *> EarlyUses;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_NAMERESOLVER_H
