//===- Module.h - A whole module, to read and edit --------------*- C++ -*-===//
//
// One call turns text into a tree of statements that is valid PTX, and each
// edit keeps it so. docs/library.md has examples.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_MODULE_H
#define PTX_MODULE_H

#include "ptx/AsmParser.h"
#include "ptx/Instruction.h"
#include "ptx/StoredDiagnostic.h"

namespace llvm {
class MemoryBuffer;
} // namespace llvm

namespace ptx {

class Module;
class TargetStreamer;

struct ParseResult {
  /// Null if there was an error.
  std::unique_ptr<Module> TheModule;
  std::vector<StoredDiagnostic> Diagnostics;
};

/// Parses a copy of \p Text.
ParseResult parseModule(llvm::StringRef Text, const ParserOptions &Options = {},
                        const DiagnosticOptions &Reporting = {});

/// Parses \p Buffer, which must be followed by a NUL, and keeps it. Returns
/// null if there was an error.
std::unique_ptr<Module> parseModule(std::unique_ptr<llvm::MemoryBuffer> Buffer,
                                    DiagnosticEngine &Diags,
                                    const ParserOptions &Options = {});

struct [[nodiscard]] EditResult {
  /// If false, the module is as it was.
  bool Succeeded = false;
  /// The new statements, less those within their blocks.
  llvm::SmallVector<const Statement *, 2> Added;
  std::vector<StoredDiagnostic> Diagnostics;

  explicit operator bool() const { return Succeeded; }
};

/// Owns its text, statements and symbols, which all last as long as it does.
/// Threads may call its const methods at once.
class Module {
public:
  Module(const Module &) = delete;
  Module &operator=(const Module &) = delete;
  ~Module();

  /// Its version, target and settings.
  const Environment &getEnvironment() const;

  const Block &getTopLevel() const;
  /// The functions and kernels that have a body, in order.
  std::vector<const FunctionDefinition *> getFunctions() const;
  /// Null if no function of that name has a body.
  const FunctionDefinition *findFunction(llvm::StringRef Name) const;
  /// Those of module scope, in order.
  std::vector<const Variable *> getVariables() const;

  /// The lines and columns of a statement's or a declaration's range.
  SourceSpan locate(llvm::SMRange Range) const;
  /// The text that a SourceSpan::Source stands for. A NUL follows it.
  llvm::StringRef getSourceText(unsigned Source) const;

  /// \name Editing
  /// \p Text holds any number of instructions, declarations, labels, pragmas
  /// and whole blocks. It is checked as if it stood at that place, and never
  /// permissively. A name that it declares outside its own braces must be new
  /// to the block and to those around it, so that no other statement changes
  /// its meaning.
  /// @{
  EditResult insertBefore(const Statement &Place, llvm::StringRef Text);
  EditResult insertAfter(const Statement &Place, llvm::StringRef Text);
  /// At the start of \p Scope, which at the top level is after the header. This
  /// is the way to add a register to a function or a variable to the module.
  EditResult prepend(const Block &Scope, llvm::StringRef Text);
  EditResult append(const Block &Scope, llvm::StringRef Text);
  EditResult replace(const Instruction &Old, llvm::StringRef Text);
  /// \p Old can still be read afterwards. Erasing it again does nothing.
  void erase(const Instruction &Old);

  /// \p Stem, with underscores added until nothing in the module has that name.
  std::string getUnusedName(llvm::StringRef Stem) const;
  /// @}

  /// As PTX text.
  void print(llvm::raw_ostream &OS) const;
  /// As docs/json.md describes.
  void printJSON(llvm::raw_ostream &OS) const;
  /// Makes the calls that parsing the module's text would make.
  void emit(TargetStreamer &Out) const;

  struct State;
  /// For parseModule.
  explicit Module(std::unique_ptr<State> S);

private:
  std::unique_ptr<State> S;
};

} // namespace ptx

#endif // PTX_MODULE_H
