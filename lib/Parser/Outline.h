//===- Outline.h - Where a module declares its names ------------*- C++ -*-===//
//
// A rough reading of the whole buffer, ahead of the parser. It lets a
// diagnostic point at a declaration that comes too late or is out of scope, and
// name the .file of a .loc.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_PARSER_OUTLINE_H
#define PTX_LIB_PARSER_OUTLINE_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace ptx {

class Lexer;

class Outline {
public:
  struct Entry {
    /// In the buffer. For a range, the prefix.
    llvm::StringRef Name;
    /// The start of the statement.
    const char *Statement;
    /// The start of the outermost braces around it; null at module scope.
    const char *Body;
  };

  explicit Outline(llvm::StringRef Buffer);

  /// The first declaration of \p Name at module scope, or null.
  const Entry *findAtModuleScope(llvm::StringRef Name) const;
  /// The declaration or label \p Name in the function that \p Use is in: the
  /// last before \p Use, or else the first after. Null if there is none.
  const Entry *findInFunction(llvm::StringRef Name, const char *Use) const;
  /// Empty if no .file has that index.
  llvm::StringRef getFileName(uint32_t Index) const {
    return Files.lookup(Index);
  }

private:
  void readDeclaration(Lexer &Lex, const char *Body);
  void readFile(Lexer &Lex);

  /// Sorted by name, then by position.
  std::vector<Entry> Global, Local;
  std::vector<const char *> Bodies;
  llvm::DenseMap<uint64_t, llvm::StringRef> Files;
};

} // namespace ptx

#endif // PTX_LIB_PARSER_OUTLINE_H
