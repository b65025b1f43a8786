//===- VisibleNames.cpp - The names in scope at a position ----------------===//
//
// A label is visible in all of its block, and any other name from its
// declaration on.
//
//===----------------------------------------------------------------------===//

#include "VisibleNames.h"

using namespace llvm;

namespace ptx::editor {

VisibleNames::VisibleNames(const Index &Source, const char *Position) {
  ArrayRef<Index::Block> Blocks = Source.getBlocks();
  unsigned Number = Source.findBlock(Position);
  Enclosing = Blocks[Number].Enclosing;
  for (;; Number = Blocks[Number].Parent) {
    Scope &Names = Scopes.emplace_back();
    for (const Symbol *Sym : Blocks[Number].Symbols) {
      if (Sym->Name.end() >= Position && Sym->Kind != Symbol::SymbolKind::Label)
        continue;
      Names.add(*Sym);
      Symbols.push_back(Sym);
    }
    if (!Number)
      break;
  }
}

SymbolRef VisibleNames::lookup(StringRef Name) {
  SplitName Split(Name);
  for (const Scope &Names : Scopes)
    if (SymbolRef Ref = Names.find(Split))
      return Ref;
  return {};
}

} // namespace ptx::editor
