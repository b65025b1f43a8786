//===- NameIndex.h - Names by block, for edits ------------------*- C++ -*-===//
//
// Says what a name means at a place in a module. A block is indexed when an
// edit first needs it, so a module that is only read pays nothing.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_NAMEINDEX_H
#define PTX_LIB_MODULE_NAMEINDEX_H

#include "Sema/Scope.h"
#include "ptx/Statement.h"
#include "llvm/ADT/MapVector.h"

namespace ptx {

/// Between two statements of a block.
struct InsertionPoint {
  const Block *Scope;
  /// Null for the end of the block.
  const Statement *Next;
};

/// The name that \p S declares in its parent, or null.
const Symbol *getDeclaredSymbol(const Statement &S);

const Block &getOutermost(const Block &Scope);

class NameIndex {
public:
  /// What \p Name means, given the declarations before \p At.
  SymbolRef lookup(InsertionPoint At, llvm::StringRef Name);

  /// The innermost label of that name in \p Scope or around it, or null.
  const Symbol *findLabel(const Block &Scope, llvm::StringRef Name);

  /// A symbol that has one of the names of \p New, anywhere in \p Scope itself
  /// or around it, or null.
  const Symbol *findClash(const Block &Scope, const Symbol &New);

  /// A label at any depth within \p Scope that has one of those names, or null.
  /// A branch that comes before it would take \p New for its target.
  const Symbol *findInnerLabel(const Block &Scope, const Symbol &New);

  /// Call for each statement that joins a block.
  void add(const Statement &S);

private:
  struct Table {
    ptx::Scope Names;
    /// The statement of the block that declares each symbol, or holds its
    /// declaration. A parameter has none.
    llvm::DenseMap<const Symbol *, const Statement *> Places;

    void add(const Symbol &Sym, const Statement *Where);
    /// \p Where is at the top level, and is or holds \p S.
    void addFunctionsWithin(const Statement &S, const Statement &Where);
  };

  const Table &getTable(const Block &Scope);

  void addLabels(const Statement &S);

  llvm::DenseMap<const Block *, Table> Blocks;
  /// Those of the whole module, by name, from the first time they are needed.
  std::optional<
      llvm::MapVector<llvm::StringRef, llvm::SmallVector<const Statement *, 1>>>
      Labels;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_NAMEINDEX_H
