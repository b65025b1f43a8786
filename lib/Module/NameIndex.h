//===- NameIndex.h - Names by block, for edits ------------------*- C++ -*-===//
//
// Says what a name means at a place in a module. A block is indexed when an
// edit first needs it, so a module that is only read pays nothing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_NAMEINDEX_H
#define PTX_LIB_MODULE_NAMEINDEX_H

#include "Sema/Scope.h"
#include "Tree.h"
#include "llvm/ADT/DenseSet.h"

namespace ptx {

class NameIndex {
public:
  /// What \p Name means, given the declarations before \p At.
  SymbolRef lookup(InsertionPoint At, llvm::StringRef Name);

  /// The innermost label of that name in \p Scope or around it, or null.
  const Symbol *findLabel(const Block &Scope, llvm::StringRef Name);

  /// A symbol that has one of the names of \p New, anywhere in \p Scope itself,
  /// or null.
  const Symbol *findOverlap(const Block &Scope, const Symbol &New);
  /// The same, in \p Scope or around it.
  const Symbol *findClash(const Block &Scope, const Symbol &New);

  /// A label at any depth within \p Scope that has one of those names, or null.
  /// A branch that comes before it would take \p New for its target.
  const Symbol *findInnerLabel(const Block &Scope, const Symbol &New);

  /// \p Sym is declared by \p Where, which is in the module, or is a parameter
  /// of that. Adding a symbol twice does no harm.
  void add(const Symbol &Sym, const Statement &Where);
  /// Forgets the name, along with any other declarations of it in that block.
  void remove(const Symbol &Sym, const Statement &Where);

private:
  struct Table {
    ptx::Scope Names;
    /// The first statement that declares the name of each symbol.
    llvm::DenseMap<const Symbol *, const Statement *> Places;
    /// The stems of the names that were removed; see Scope::remove.
    llvm::DenseSet<llvm::StringRef> StaleStems;

    void add(const Symbol &Sym, const Statement &Where);
    bool isStaleFor(const Symbol &Sym) const {
      return Sym.IsRange && StaleStems.contains(Sym.Name);
    }
  };

  const Table &getTable(const Block &Scope);
  void addLabel(const Statement &S);

  llvm::DenseMap<const Block *, Table> Blocks;
  /// Those of the whole module, from the first time they are needed, under both
  /// their name and its stem, and both their function and null. Some may since
  /// have been erased or renamed.
  std::optional<llvm::DenseMap<std::pair<const Block *, llvm::StringRef>,
                               llvm::SmallVector<const Statement *, 1>>>
      Labels;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_NAMEINDEX_H
