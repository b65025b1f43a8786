//===- UseIndex.h - The declarations and uses of each name ------*- C++ -*-===//
//
// An *entity* is one thing that a module declares. It can have several
// declarations, as a function with a prototype does, and more Symbols still,
// since a branch to a later label can have one of its own.
//
// Nothing is ever taken out. A query skips what has been erased or changed, so
// an edit that is undone need not be undone here.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_USEINDEX_H
#define PTX_LIB_MODULE_USEINDEX_H

#include "Tree.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/TinyPtrVector.h"
#include <deque>

namespace ptx {

struct Entity {
  /// A symbol, and the statement that declares it or has it as a parameter.
  struct Declarer {
    const Symbol *Sym;
    const Statement *Where;
  };

  /// Those that are not erased, in order.
  llvm::SmallVector<Declarer, 2> getDeclarers() const;

  /// The block in which it has its name. Null for a prototype's parameter.
  const Block *Scope = nullptr;
  llvm::SmallVector<Declarer, 1> Declarers;
  llvm::TinyPtrVector<const Symbol *> Symbols;
  /// By the member of a range, or else under 0.
  llvm::SmallMapVector<uint32_t, llvm::TinyPtrVector<const Statement *>, 1>
      Users;
};

/// Whether \p D is a prototype that is not `.extern`.
bool needsBody(Entity::Declarer D);

class UseIndex {
public:
  explicit UseIndex(const Block &TopLevel);

  /// Each of these is for one statement, without those within it. A name that a
  /// block has had before, for the same kind of thing, is the same entity.
  void addDeclarations(const Statement &S);
  void addUses(const Statement &S);

  /// Null for a special register, and for all that the module never declared.
  Entity *find(const Symbol &Sym) const;
  /// The statement that declares \p Sym itself, or else the definition that it
  /// stands for. Null if there is none, or it was erased.
  const Statement *getDeclaration(const Symbol &Sym) const;
  /// Those of one member, or of all, in order.
  std::vector<const Statement *>
  getUsers(const Entity &E, std::optional<uint32_t> Member = {}) const;

  /// The entities that have \p Name and are not erased, in any block, apart
  /// from registers.
  llvm::SmallVector<Entity *, 2> findAddressable(llvm::StringRef Name) const;

  /// Gives the name to all the symbols of \p E.
  void rename(Entity &E, llvm::StringRef Name);

private:
  using Key = std::tuple<const Block *, llvm::StringRef, unsigned>;
  static Key getKey(const Block *Scope, const Symbol &Sym) {
    return {Scope, Sym.Name, unsigned(Sym.Kind) << 1 | Sym.IsRange};
  }

  void declare(Entity &E, const Symbol &Sym, const Statement &Where);

  const Block &TopLevel;
  std::deque<Entity> Entities;
  llvm::DenseMap<const Symbol *, Entity *> BySymbol;
  llvm::DenseMap<Key, Entity *> ByScope;
  llvm::DenseMap<llvm::StringRef, llvm::TinyPtrVector<Entity *>> ByName;
};

/// Visits the symbol that \p S declares, and the parameters of that.
void forEachDeclared(const Statement &S,
                     llvm::function_ref<void(const Symbol &)> Visit);

} // namespace ptx

#endif // PTX_LIB_MODULE_USEINDEX_H
