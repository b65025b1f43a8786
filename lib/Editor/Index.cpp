//===- Index.cpp - A text as an editor sees it ----------------------------===//
//
// The look-ups. IndexBuilder.cpp fills the lists.
//
//===----------------------------------------------------------------------===//

#include "ptx/Editor/Index.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ptx::editor {

/// The last of \p List whose text starts at or before \p Position, or null.
template <typename T>
static const T *findLast(const std::vector<T> &List, const char *Position) {
  auto Next = partition_point(
      List, [&](const T &Item) { return Item.Text.begin() <= Position; });
  return Next == List.begin() ? nullptr : &Next[-1];
}

const Index::Statement *Index::findStatement(const char *Position) const {
  return findLast(Statements, Position);
}

unsigned Index::findBlock(const char *Position) const {
  auto Next = partition_point(
      Statements, [&](const Statement &S) { return S.Text.end() <= Position; });
  return Next == Statements.begin() ? 0 : Next[-1].Block;
}

const Index::Definition *Index::findDefinition(const char *Position) const {
  const Definition *D = findLast(Definitions, Position);
  return D && Position <= D->Text.end() ? D : nullptr;
}

const Occurrence *Index::findOccurrence(const char *Position) const {
  auto Next = partition_point(
      Occurrences, [&](const Occurrence &O) { return O.Begin <= Position; });
  if (Next == Occurrences.begin())
    return nullptr;
  const Occurrence &O = Next[-1];
  return O.Sym && Position <= O.getText().end() ? &O : nullptr;
}

const Symbol &Index::getEntity(const Symbol &Sym) const {
  return FirstDeclarations.lookup_or(&Sym, &Sym)->getDefinition();
}

std::vector<const Occurrence *>
Index::findReferences(const Occurrence &Name) const {
  const Symbol &Entity = getEntity(*Name.Sym);
  std::vector<const Occurrence *> Found;
  for (const Occurrence &O : Occurrences)
    if (O.Sym && &getEntity(*O.Sym) == &Entity &&
        (Name.IsDeclaration || O.IsDeclaration || O.Member == Name.Member))
      Found.push_back(&O);
  return Found;
}

} // namespace ptx::editor
