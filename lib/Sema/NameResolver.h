//===- NameResolver.h - What a name means -----------------------*- C++ -*-===//
//
// A name that no scope declares is a special register, or is used too early, or
// is a mistake.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_NAMERESOLVER_H
#define PTX_LIB_SEMA_NAMERESOLVER_H

#include "UndeclaredNames.h"

namespace ptx {

class NameResolver {
public:
  explicit NameResolver(SemaContext &S) : Undeclared(S), S(S) {}

  UndeclaredNames Undeclared;

  /// What the name of an operand means. Null after an error.
  SymbolRef resolve(llvm::StringRef Name) {
    SymbolRef Ref = S.Symbols.lookup(Name);
    return S.Symbols.noteUse(Name, Ref ? Ref : resolveUndeclared(Name));
  }

  /// The second half of that, for a name that no scope has.
  SymbolRef resolveUndeclared(llvm::StringRef Name);

  /// Like resolve, for the name of a function that is called.
  SymbolRef resolveCallee(llvm::StringRef Name) {
    return S.Symbols.noteUse(Name, findCallee(Name));
  }

  /// Reports that no such label is visible. \p Written is the text that names
  /// it, which may be a range of labels.
  void reportUndeclaredLabel(llvm::StringRef Name, llvm::StringRef Written) {
    Undeclared.report(Sought::Label, Name, Written);
  }
  /// Reports that \p New clashes with \p Previous.
  void reportRedeclaration(const Symbol &New, const Symbol &Previous);

  /// Tells the operands that named \p Sym too early of their declaration.
  void completeEarlyUses(const Symbol &Sym) {
    if (Symbol *Early = EarlyUses.lookup(Sym.Name))
      Early->Definition = &Sym;
  }

private:
  using Sought = UndeclaredNames::Sought;

  SymbolRef findCallee(llvm::StringRef Name);
  SymbolRef resolveSpecialRegister(llvm::StringRef Name, bool &Exists);
  SymbolRef resolveEarlyUse(llvm::StringRef Name);

  SemaContext &S;
  /// The special registers that were named, by their place in the table.
  std::vector<const Symbol *> SpecialRegisters;
  /// Stand-ins for what was named before it was declared.
  llvm::DenseMap<llvm::StringRef, Symbol *> EarlyUses;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_NAMERESOLVER_H
