//===- DebugIndex.h - What debug directives name ----------------*- C++ -*-===//
//
// Debug directives name files by number, positions by value and symbols by
// their text, so they are kept apart from the uses of symbols.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_DEBUGINDEX_H
#define PTX_LIB_MODULE_DEBUGINDEX_H

#include "Tree.h"
#include <map>
#include <set>

namespace ptx {

class DebugIndex {
public:
  explicit DebugIndex(const Block &TopLevel);

  /// Each is for one statement, while it is in the module.
  void add(const Statement &S) { update(S, /*IsAdded=*/true); }
  void remove(const Statement &S) { update(S, /*IsAdded=*/false); }

  struct InOrder {
    bool operator()(const Statement *A, const Statement *B) const {
      return precedes(A, B);
    }
  };
  /// The directives that provide something, and those that need it.
  struct Relation {
    std::set<const Statement *, InOrder> Providers, Users;
  };

  /// The .file, and what names its number.
  const Relation &getFile(uint32_t Index) { return Files[Index]; }
  /// Each .loc at the position, and each that is inlined there.
  const Relation &getPosition(DebugPosition P) { return Positions[getKey(P)]; }
  /// The section or its label, and the data and .loc that have the name.
  const Relation &getName(llvm::StringRef Name) const;
  /// The names in use that \p Sym, or a member of it, has.
  llvm::SmallVector<llvm::StringRef, 1> findUsedNames(const Symbol &Sym) const;

  /// Changes \p Old in the directives that have it. \p New must last.
  void rename(llvm::StringRef Old, llvm::StringRef New);

private:
  using PositionKey = std::tuple<uint32_t, uint32_t, uint32_t>;
  static PositionKey getKey(DebugPosition P) {
    return {P.File, P.Line, P.Column};
  }

  void update(const Statement &S, bool IsAdded);

  std::map<uint32_t, Relation> Files;
  std::map<PositionKey, Relation> Positions;
  /// Sorted, so that the members of a range are together.
  std::map<llvm::StringRef, Relation> Names;
  const Relation Nothing = {};
};

} // namespace ptx

#endif // PTX_LIB_MODULE_DEBUGINDEX_H
