//===- Index.h - A text as an editor sees it --------------------*- C++ -*-===//
//
// One parse of a text that may have errors, or no header yet: its diagnostics,
// its statements and blocks, and what each name in it means. An edit makes a
// new index, since a parse is too quick to be worth resuming.
//
// Here and in the other headers of this folder, a position is a pointer into
// the text, and a StringRef that is a part of the text stands for its range.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EDITOR_INDEX_H
#define PTX_EDITOR_INDEX_H

#include "ptx/Assembler.h"
#include "ptx/Decl.h"
#include "ptx/Diagnostic.h"

namespace ptx::editor {

/// A name where it stands.
struct Occurrence {
  const char *Begin;
  /// Null if there is no such name. Index::getEntity tells whether two symbols
  /// are the same thing.
  const Symbol *Sym;
  /// Of a use of a range.
  uint32_t Member;
  uint32_t Length : 31;
  uint32_t IsDeclaration : 1;

  llvm::StringRef getText() const { return {Begin, Length}; }
};

/// Does not change once it is made, so threads may share it.
class Index {
public:
  /// The module, which is number 0, a function's body, or a block in one.
  struct Block {
    unsigned Parent = 0;
    /// Null for the module.
    const Function *Enclosing = nullptr;
    /// Less the declarations that repeat or clash with an earlier one.
    std::vector<const Symbol *> Symbols;
  };
  /// As SourceListener::finishedStatement has it, and those of the header.
  struct Statement {
    llvm::StringRef Text;
    /// The block that is open after it.
    unsigned Block;
  };
  struct Definition {
    const Function *Header;
    /// From the header to the '}', or to where that is missing.
    llvm::StringRef Text;
  };
  struct Section {
    llvm::StringRef Name, Text;
  };

  /// Later diagnostics are only counted.
  static constexpr size_t MaxDiagnostics = 1000;

  /// \p Text must be followed by a NUL, and outlive the index.
  Index(llvm::StringRef Text, bool Permissive);

  /// Less any byte order mark.
  llvm::StringRef getText() const { return Text; }
  bool isPermissive() const { return Permissive; }
  llvm::ArrayRef<Diagnostic> getDiagnostics() const { return Diagnostics; }
  unsigned getNumErrors() const { return NumErrors; }

  /// Has the newest version and target in place of those that are not written.
  const Environment &getEnvironment() const { return Env; }
  bool hasHeader() const { return Parse->getVersion() && hasTarget(); }
  bool hasTarget() const { return Parse->getTarget().has_value(); }

  // These lists are in the order of the text.
  llvm::ArrayRef<Statement> getStatements() const { return Statements; }
  llvm::ArrayRef<Block> getBlocks() const { return Blocks; }
  llvm::ArrayRef<Definition> getDefinitions() const { return Definitions; }
  llvm::ArrayRef<Section> getSections() const { return Sections; }
  llvm::ArrayRef<FileDirective> getFiles() const { return Files; }
  llvm::ArrayRef<Occurrence> getOccurrences() const { return Occurrences; }

  /// The last that starts at or before \p Position, or null.
  const Statement *findStatement(const char *Position) const;
  /// The number of the innermost block around \p Position.
  unsigned findBlock(const char *Position) const;
  /// The function whose header or body has \p Position, or null.
  const Definition *findDefinition(const char *Position) const;
  /// The name that has \p Position or ends there, if it means something.
  const Occurrence *findOccurrence(const char *Position) const;

  /// One symbol for all the declarations of a thing: its definition, if any.
  const Symbol &getEntity(const Symbol &Sym) const;
  /// The declarations and uses of what \p Name means. For a member of a range,
  /// the other members' uses are left out.
  std::vector<const Occurrence *> findReferences(const Occurrence &Name) const;

private:
  class Builder;

  llvm::StringRef Text;
  bool Permissive;
  /// Owns the symbols.
  std::unique_ptr<Assembler> Parse;
  Environment Env;
  std::vector<Diagnostic> Diagnostics;
  unsigned NumErrors = 0;
  std::vector<Statement> Statements;
  std::vector<Block> Blocks;
  std::vector<Definition> Definitions;
  std::vector<Section> Sections;
  std::vector<FileDirective> Files;
  std::vector<Occurrence> Occurrences;
  /// From a later declaration of a function or variable to the first.
  llvm::DenseMap<const Symbol *, const Symbol *> FirstDeclarations;
};

/// The text that \p Range covers.
inline llvm::StringRef textOf(llvm::SMRange Range) {
  const char *Begin = Range.Start.getPointer();
  return {Begin, size_t(Range.End.getPointer() - Begin)};
}

} // namespace ptx::editor

#endif // PTX_EDITOR_INDEX_H
