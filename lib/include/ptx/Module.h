//===- Module.h - A whole module, to read and edit --------------*- C++ -*-===//
//
// One call turns text into a tree of statements that is valid PTX, and each
// edit keeps it so. docs/library.md and docs/editing.md have examples.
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

/// Edits that Module::apply makes in order, as one. Each is checked as the
/// method of Module with its name is, but what can be missing waits for the
/// end: a branch can name a label that a later edit adds, and an erased
/// declaration can have users that a later edit erases.
class EditBatch {
public:
  enum class Action : uint8_t {
    InsertBefore,
    InsertAfter,
    Prepend,
    Append,
    Replace,
    Erase,
  };
  struct Step {
    Action What;
    const Statement *Place;
    std::string Text;
  };

  EditBatch &insertBefore(const Statement &Place, llvm::StringRef Text) {
    return add(Action::InsertBefore, Place, Text);
  }
  EditBatch &insertAfter(const Statement &Place, llvm::StringRef Text) {
    return add(Action::InsertAfter, Place, Text);
  }
  EditBatch &prepend(const Block &Scope, llvm::StringRef Text) {
    return add(Action::Prepend, Scope, Text);
  }
  EditBatch &append(const Block &Scope, llvm::StringRef Text) {
    return add(Action::Append, Scope, Text);
  }
  EditBatch &replace(const Statement &Old, llvm::StringRef Text) {
    return add(Action::Replace, Old, Text);
  }
  EditBatch &erase(const Statement &Old) { return add(Action::Erase, Old, ""); }

  llvm::ArrayRef<Step> getSteps() const { return Steps; }

private:
  EditBatch &add(Action What, const Statement &Place, llvm::StringRef Text) {
    Steps.push_back({What, &Place, Text.str()});
    return *this;
  }

  llvm::SmallVector<Step, 1> Steps;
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

  /// Where an operand or the guard, less its `@`, stands in the text of \p
  /// Inst. Invalid if it was left out.
  llvm::SMRange getOperandRange(const Instruction &Inst, unsigned Index) const;
  llvm::SMRange getGuardRange(const Instruction &Inst) const;

  /// The last `.loc` before \p Item in its function, or null.
  const LocDirective *getLoc(const Statement &Item) const;
  /// The file, line and column which that `.loc` gives, if it gives a line and
  /// a `.file` names its file. For inlined code, this is the innermost place.
  std::optional<SourceOrigin> getSourcePosition(const Statement &Item) const;

  /// The statement that declares \p Sym; for a parameter, that of its function
  /// or prototype. Null if it was erased, or is not declared in this module.
  const Statement *getDeclaration(const Symbol &Sym) const;
  /// The statements that name \p Ref, once each and in order: instructions,
  /// variables with an initialiser, lists of targets and `.alias`. Debug data
  /// is no use, and a special register has none.
  std::vector<const Statement *> getUsers(SymbolRef Ref) const;
  /// The same, but for a range, those of all its members.
  std::vector<const Statement *> getUsers(const Symbol &Sym) const;

  /// \name Editing with text
  /// \p Text holds any number of instructions, declarations, labels, pragmas,
  /// `.loc` and `.file` directives, whole blocks and whole functions. It is
  /// checked as if it stood at that place, and never permissively. A name that
  /// it declares outside its own braces must be new to the block and to those
  /// around it, so that no other statement changes its meaning. But a function
  /// can be declared before its definition, and defined after its declaration.
  /// @{
  EditResult insertBefore(const Statement &Place, llvm::StringRef Text);
  EditResult insertAfter(const Statement &Place, llvm::StringRef Text);
  /// At the start of \p Scope, which at the top level is after the header. This
  /// is the way to add a register to a function or a variable to the module.
  EditResult prepend(const Block &Scope, llvm::StringRef Text);
  EditResult append(const Block &Scope, llvm::StringRef Text);
  EditResult replace(const Instruction &Old, llvm::StringRef Text);
  /// If \p Text declares a name of \p Old again, its uses are checked against
  /// the new declaration, and then mean that.
  EditResult replace(const Statement &Old, llvm::StringRef Text);
  /// Makes all the edits of \p Batch, or none.
  EditResult apply(const EditBatch &Batch);
  /// @}

  /// \name Erasing
  /// \p Old can still be read afterwards. Erasing it again does nothing.
  /// @{
  /// This cannot fail.
  void erase(const Instruction &Old);
  /// Refused for the header, and if the rest of the module needs \p Old. The
  /// definition of a function takes its prototypes with it.
  EditResult erase(const Statement &Old);
  /// @}

  /// \name Changing operands
  /// The instruction stays the same object, though its form can change. Its
  /// text is then that of the edit.
  /// @{
  /// \p Text is one operand, or empty to leave an optional one out.
  EditResult setOperand(const Instruction &Inst, unsigned Index,
                        llvm::StringRef Text);
  EditResult setOperand(const Instruction &Inst, llvm::StringRef Name,
                        llvm::StringRef Text);
  /// \p Text is `%p`, `!%p`, or empty for no guard.
  EditResult setGuard(const Instruction &Inst, llvm::StringRef Text);
  /// Has each of getUsers(Old) name \p New instead, whether it reads or writes.
  /// \p New must be visible to them all. \p Old stays declared.
  EditResult replaceAllUses(SymbolRef Old, SymbolRef New);
  /// The same with a constant, or with whatever a name means at each use.
  EditResult replaceAllUses(SymbolRef Old, llvm::StringRef Text);
  /// @}

  /// \name Renaming
  /// Changes a name in all its declarations and uses, debug data included.
  /// \p Name must be new to the block and to those around it, and no inner
  /// declaration may hide it from a use.
  /// @{
  /// A range gets a new stem.
  EditResult rename(const Symbol &Sym, llvm::StringRef Name);
  /// The same, except that a member of a range leaves it, for a declaration of
  /// its own. EditResult::Added has that.
  EditResult rename(SymbolRef Ref, llvm::StringRef Name);
  /// What \p Item declares, which can also be the label of a section.
  EditResult rename(const Statement &Item, llvm::StringRef Name);

  /// A name that nothing in the module has: \p Stem, or else the first free one
  /// of `Stem_`, `Stem_1_`, `Stem_2_` and so on. It takes constant time, once
  /// the first call has read the module. Names that were erased may stay taken.
  std::string getUnusedName(llvm::StringRef Stem) const;
  /// @}

  /// \name The header
  /// Each of these checks the whole module again. \p Version is
  /// 10 * major + minor. The options of a `.target` are kept.
  /// @{
  EditResult setVersion(unsigned Version);
  EditResult setTarget(Target To);
  EditResult setVersionAndTarget(unsigned Version, Target To);
  /// @}

  /// As PTX text.
  void print(llvm::raw_ostream &OS) const;
  /// One statement as it is now, with all that is in it.
  void print(llvm::raw_ostream &OS, const Statement &Item) const;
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
