//===- ModuleState.h - What a module owns -----------------------*- C++ -*-===//
//
// The inside of a Module, and the streamer that fills it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_MODULESTATE_H
#define PTX_LIB_MODULE_MODULESTATE_H

#include "DebugIndex.h"
#include "ImplicitUses.h"
#include "NameIndex.h"
#include "UnusedNames.h"
#include "UseIndex.h"
#include "ptx/Assembler.h"
#include "ptx/Module.h"
#include "llvm/ADT/FunctionExtras.h"
#include "llvm/Support/Allocator.h"
#include <mutex>

namespace ptx {

struct Module::State {
  explicit State(std::unique_ptr<llvm::MemoryBuffer> Buffer);

  llvm::StringRef Text;
  /// Has the text, and the MCContext in which the parser made the symbols and
  /// the compound operands.
  Assembler As;
  /// What edits keep of the options of the parse.
  ParserOptions Options;
  DiagnosticOptions Reporting;
  SourceList Sources;
  /// As it is at the end of the module.
  Environment Env;
  /// A body has a .target, so Env need not hold before that.
  bool HasInnerTarget = false;

  /// The texts of edits.
  llvm::BumpPtrAllocator Texts;
  /// The statements.
  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 1 << 16> Arena;
  /// These alone have a destructor.
  llvm::SpecificBumpPtrAllocator<FunctionDefinition> Functions;
  Block TopLevel;

  // All that follows is worked out when it is first needed.

  UseIndex &getUses() { return Uses ? *Uses : Uses.emplace(TopLevel); }
  DebugIndex &getDebug() { return Debug ? *Debug : Debug.emplace(TopLevel); }
  const ImplicitUses &getImplicit() {
    return Implicit ? *Implicit
                    : Implicit.emplace(TopLevel, Options.Permissive);
  }
  /// Keeps Bodies right, for a statement that is new or has a new name.
  void noteBody(const Statement &S) {
    if (const auto *F = llvm::dyn_cast<FunctionDefinition>(&S); F && Bodies)
      (*Bodies)[F->getFunction().Name].push_back(F);
  }

  /// For the module's const methods.
  std::mutex Lock;
  NameIndex Names;
  std::optional<UseIndex> Uses;
  std::optional<DebugIndex> Debug;
  std::optional<UnusedNames> Unused;
  /// Under each name that they have had, erased or not.
  std::optional<llvm::DenseMap<llvm::StringRef,
                               llvm::TinyPtrVector<const FunctionDefinition *>>>
      Bodies;
  std::optional<ImplicitUses> Implicit;
  /// The .loc in force at some statements.
  llvm::DenseMap<const Statement *, const LocDirective *> LocMarks;
  /// That of each .file, by its index.
  std::optional<llvm::DenseMap<uint64_t, std::string>> Paths;
};

/// Calls \p Before, if it is set, ahead of \p S and each statement within it.
void emitStatement(
    const Statement &S, TargetStreamer &Out,
    llvm::function_ref<void(const Statement &)> Before = nullptr);
/// \p S must not be a block.
std::string printStatement(Module::State &M, const Statement &S);

/// All that changes the tree of statements. The module hands out const
/// references to its statements, and takes them back here.
class ModuleBuilder {
public:
  /// A streamer that appends to \p Into what is parsed from \p Text.
  /// \p Registers is the table of the function that it is part of, if any.
  static std::unique_ptr<llvm::MCStreamer>
  createStreamer(Module::State &M, Block &Into, llvm::StringRef Text,
                 const RegisterTable *Registers);

  /// \p S must be in no block. It is no longer erased afterwards.
  static void link(const Statement &S, InsertionPoint At);
  static void unlink(const Statement &S);
  static void setRange(const Statement &S, llvm::SMRange Range);

  /// Gives \p Inst the form, operands and text of \p New. Returns what undoes
  /// that.
  static llvm::unique_function<void()> forward(const Instruction &Inst,
                                               const Instruction &New);
  /// Puts what \p Map gives for each part of an operand or guard that has no
  /// parts itself. Instructions share their nodes, so new ones are made.
  static void
  mapLeaves(const Instruction &Inst, llvm::MCContext &Ctx,
            llvm::function_ref<llvm::MCOperand(llvm::MCOperand)> Map);

  static RegisterTable &getRegisters(const FunctionDefinition &F) {
    return const_cast<FunctionDefinition &>(F).Registers;
  }

private:
  class Collector;

  static void setErased(const Statement &Root, bool IsErased);
  static void number(Statement &S, Block &Parent);
};

} // namespace ptx

#endif // PTX_LIB_MODULE_MODULESTATE_H
