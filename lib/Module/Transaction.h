//===- Transaction.h - One edit, which can be undone ------------*- C++ -*-===//
//
// An edit changes the module step by step, through the primitives here, which
// keep the indexes right and log how to undo each step. Between steps the
// module need not be valid. finish() checks what the steps touched, and on an
// error undoes them all.
//
// No rule of PTX is written again here: whatever an edit may have made wrong is
// printed and given to the parser. A function that returns bool returns true
// after it has reported an error.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_TRANSACTION_H
#define PTX_LIB_MODULE_TRANSACTION_H

#include "ModuleState.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/ADT/SetVector.h"

namespace ptx {

class Transaction {
public:
  explicit Transaction(Module::State &M)
      : M(M), Collector(M.Sources, Result.Diagnostics),
        Diags(Collector, M.Reporting) {}

  Module::State &M;
  EditResult Result;
  DiagnosticCollector Collector;
  DiagnosticEngine Diags;

  bool failed() const { return Diags.getNumErrors(); }
  DiagnosticBuilder refuse(llvm::SMRange Range, const llvm::Twine &Message) {
    return Diags.report(diag::InvalidEdit, Range, Message);
  }
  /// Checks that \p S is in the module.
  bool checkOwned(const Statement &S);
  /// Reports it if \p New, declared in \p Scope, has a name that is in use.
  bool checkNewName(const Block &Scope, const Symbol &New);
  /// The same, for the name of a function that is called but not declared.
  bool checkNotImplicit(const Block &Scope, const Symbol &New);
  bool reportClash(const Symbol &New, const Symbol &Other);

  /// A copy that lasts, and that diagnostics can point into.
  llvm::StringRef addSource(llvm::StringRef Text);
  /// Parses such a text as if it stood at \p At, and changes nothing.
  bool parse(InsertionPoint At, llvm::StringRef Source, Block &Into);
  /// Lets that text branch to labels that a later step adds.
  bool AwaitsLabels = false;

  // The primitives.

  /// Moves the statements of \p Parsed into the module.
  void link(Block &Parsed, InsertionPoint At);
  void unlink(const Statement &S);
  /// Has \p User, which is an instruction, a variable, a list of targets or an
  /// alias, use what \p Text does instead.
  bool rewrite(const Statement &User, llvm::StringRef Text);
  template <typename T> void assign(const T &Field, const T &Value) {
    T &Place = const_cast<T &>(Field);
    Undo.push_back([&Place, Old = Place] { Place = Old; });
    Place = Value;
  }
  /// Has finish() give all of the module to the parser.
  void recheckAll() { ChecksAll = true; }

  EditResult finish();

private:
  class Names;

  void index(const Statement &S);
  void unindex(const Statement &S);
  void touch(const Statement &S, bool IsAdded);
  /// Reads \p User again, since what it names has changed.
  bool refresh(const Statement &User);

  // In Commit.cpp, in the order of their use.
  void bindLabels();
  void bindImplicitUses(const Function &F);
  void checkEntity(Entity &E, bool HasLost);
  bool checkAgreement(llvm::ArrayRef<Entity::Declarer> Declarers);
  void checkAdded(const Statement &S);
  void checkErased(const Statement &S);
  void checkAll();
  DiagnosticBuilder reportUncompilable(diag::Kind Kind, llvm::SMRange Range,
                                       const llvm::Twine &Message);

  std::vector<llvm::unique_function<void()>> Undo;
  /// The declarations and directives that came and went.
  std::vector<const Statement *> Added, Erased;
  /// What an awaited label stands for until it is bound.
  static const Symbol Unbound;
  std::vector<const Statement *> Awaiting;
  bool ChecksAll = false;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_TRANSACTION_H
