//===- Tree.h - Questions about the tree of statements ----------*- C++ -*-===//
//
// What the indexes and the edits all ask: what a statement declares and names,
// and which of two comes first.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_TREE_H
#define PTX_LIB_MODULE_TREE_H

#include "ptx/Instruction.h"

namespace ptx {

/// Between two statements of a block.
struct InsertionPoint {
  const Block *Scope;
  /// Null for the end of the block.
  const Statement *Next;

  static InsertionPoint before(const Statement &S) {
    return {S.getParent(), &S};
  }
  static InsertionPoint after(const Statement &S) {
    return {S.getParent(), S.getNext()};
  }
};

/// Null unless \p S is a directive of the class T.
template <typename T> const T *getDirective(const Statement *S) {
  const auto *D = llvm::dyn_cast_if_present<DirectiveStatement>(S);
  return D ? D->getIf<T>() : nullptr;
}

/// Visits \p S and all that it holds, in order.
template <typename Fn> void forEachWithin(const Statement &S, Fn &&Visit) {
  Visit(S);
  if (const auto *Scope = llvm::dyn_cast<Block>(&S))
    Scope->walk(Visit);
}

/// The name that \p S declares in its parent, or null.
const Symbol *getDeclaredSymbol(const Statement &S);

/// Visits each symbol that \p S itself uses, as it holds it: without following
/// Symbol::Definition.
void forEachUse(const Statement &S, llvm::function_ref<void(SymbolRef)> Visit);

/// The name of a symbol, or of a member of a range.
std::string getName(SymbolRef Ref);

const Block &getOutermost(const Block &Scope);
/// Whether \p S is \p Scope or stands in it, at any depth.
bool isWithin(const Statement &S, const Block &Scope);

/// Whether \p A starts before \p B does. They must be in one tree.
bool precedes(const Statement *A, const Statement *B);
bool precedes(const Statement *A, InsertionPoint B);

/// The first statement after .version, .target and .address_size, or null.
const Statement *skipHeader(const Block &TopLevel);

} // namespace ptx

#endif // PTX_LIB_MODULE_TREE_H
