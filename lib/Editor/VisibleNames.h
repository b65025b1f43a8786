//===- VisibleNames.h - The names in scope at a position --------*- C++ -*-===//
//
// The scopes that the parser had open there, made again from the index.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_EDITOR_VISIBLENAMES_H
#define PTX_LIB_EDITOR_VISIBLENAMES_H

#include "Sema/Scope.h"
#include "ptx/Editor/Index.h"
#include "ptx/Fragment.h"

namespace ptx::editor {

class VisibleNames final : public OuterNames {
public:
  VisibleNames(const Index &Source, const char *Position);

  SymbolRef lookup(llvm::StringRef Name) override;

  /// Those of the innermost block first. An inner one can hide an outer one.
  llvm::ArrayRef<const Symbol *> getSymbols() const { return Symbols; }
  /// Null at module scope.
  const Function *getFunction() const { return Enclosing; }

private:
  const Function *Enclosing;
  std::vector<Scope> Scopes;
  std::vector<const Symbol *> Symbols;
};

} // namespace ptx::editor

#endif // PTX_LIB_EDITOR_VISIBLENAMES_H
