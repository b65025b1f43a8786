//===- Outline.h - Where a module declares its names ------------*- C++ -*-===//
//
// What a rough reading of the whole input finds, ahead of the parser. It lets a
// diagnostic point at a declaration that comes too late or is out of scope, and
// name the .file of a .loc.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_SEMA_OUTLINE_H
#define PTX_LIB_SEMA_OUTLINE_H

#include "ptx/Decl.h"
#include "ptx/Symbol.h"

namespace ptx {

class Outline {
public:
  /// As much of a declaration as an operand needs. The members that Symbol has
  /// too mean the same.
  struct Entry {
    llvm::StringRef Name;
    /// The start of the outermost braces around it; null at module scope.
    const char *Body = nullptr;
    Symbol::SymbolKind Kind = Symbol::SymbolKind::Variable;
    StateSpace Space = StateSpace::None;
    Type ElementType = Type::None;
    uint8_t VectorLength = 0;
    bool IsArray = false;
    bool IsRange = false;
    bool IsKernel = false;
  };

  // Add all in the order of the input, and then call finish.
  void addBody(const char *Brace) { Bodies.push_back(Brace); }
  void add(const Entry &E) { (E.Body ? Local : Global).push_back(E); }
  void addFile(const FileDirective &File) {
    Files.try_emplace(File.Index, File);
  }
  void finish();

  /// The first declaration of \p Name at module scope, or null.
  const Entry *findAtModuleScope(llvm::StringRef Name) const;
  /// The declaration or label \p Name in the function that \p Use is in: the
  /// last before \p Use, or else the first after. Null if there is none.
  const Entry *findInFunction(llvm::StringRef Name, const char *Use) const;
  /// The first .file with that index, or null.
  const FileDirective *findFile(uint32_t Index) const {
    auto It = Files.find(Index);
    return It == Files.end() ? nullptr : &It->second;
  }

private:
  /// Sorted by name, then by position.
  std::vector<Entry> Global, Local;
  std::vector<const char *> Bodies;
  llvm::DenseMap<uint64_t, FileDirective> Files;
};

} // namespace ptx

#endif // PTX_LIB_SEMA_OUTLINE_H
