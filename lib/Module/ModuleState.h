//===- ModuleState.h - What a module owns -----------------------*- C++ -*-===//
//
// The inside of a Module, and the streamer that fills it.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_MODULESTATE_H
#define PTX_LIB_MODULE_MODULESTATE_H

#include "NameIndex.h"
#include "ptx/Assembler.h"
#include "ptx/Module.h"
#include "llvm/Support/Allocator.h"

namespace ptx {

struct Module::State {
  explicit State(std::unique_ptr<llvm::MemoryBuffer> Buffer);

  llvm::StringRef Text;
  /// Has the text, and the MCContext in which the parser made the symbols and
  /// the compound operands.
  Assembler As;
  /// What edits keep of the options of the parse.
  std::optional<Target> GPU;
  DiagnosticOptions Reporting;
  SourceList Sources;

  /// The texts of edits.
  llvm::BumpPtrAllocator Texts;
  /// The statements.
  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 1 << 16> Arena;
  /// These alone have a destructor.
  llvm::SpecificBumpPtrAllocator<FunctionDefinition> Functions;
  Block TopLevel;
  NameIndex Names;
};

/// All that changes the tree of statements. The module hands out const
/// references to its statements, and takes them back here.
class ModuleBuilder {
public:
  /// A streamer that appends to \p Into what is parsed from \p Text.
  /// \p Registers is the table of the function that it is part of, if any.
  static std::unique_ptr<llvm::MCStreamer>
  createStreamer(Module::State &M, Block &Into, llvm::StringRef Text,
                 const RegisterTable *Registers);

  /// Moves the statements of \p From to before \p Next in \p To, or to its end
  /// if that is null.
  static void splice(Block &From, const Block &To, const Statement *Next);
  static void remove(const Statement &S);

  static RegisterTable &getRegisters(const FunctionDefinition &F) {
    return const_cast<FunctionDefinition &>(F).Registers;
  }

private:
  class Collector;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_MODULESTATE_H
