//===- InlineAsmCheck.h - Checking the inline PTX of IR ---------*- C++ -*-===//
//
// Reports what ptxas would say of the inline assembly of an LLVM module, before
// any PTX is generated, and warns where a statement's constraints misdescribe
// its text. Link PTX::InlineAsm; docs/inline-asm.md has an example.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_INLINEASMCHECK_H
#define PTX_INLINEASMCHECK_H

#include "ptx/Diagnostic.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace ptx {

struct InlineAsmCheckOptions {
  /// The machine that will generate the code, which sets the `.target` and
  /// `.version`. If null, each function's attributes are taken to say the same.
  const llvm::TargetMachine *Machine = nullptr;
  /// Which warnings are dropped, and which become errors.
  DiagnosticOptions Diagnostics;
  /// Leaves out what an earlier check with this option reported of the same
  /// module, for a pipeline that checks at several points.
  bool SkipRepeats = false;
  /// Gives only the warnings about constraints. This is for a check before
  /// optimisation, which deletes and merges the statements that they concern.
  bool ConstraintsOnly = false;
};

/// Checks the inline assembly of \p M, unless that is not for NVPTX. Call it
/// after optimisation, when the operands of "n" have become constants.
///
/// Errors, warnings and notes go to the module's LLVMContext as
/// DiagnosticInfoSrcMgr. A statement that cannot be checked draws a remark. A
/// context without a diagnostic handler ends the process at the first error.
///
/// Returns true if there was an error, even one that is not reported again.
bool checkInlineAsm(const llvm::Module &M,
                    const InlineAsmCheckOptions &Options = {});

/// checkInlineAsm as a pass. It changes nothing.
class InlineAsmCheckPass : public llvm::PassInfoMixin<InlineAsmCheckPass> {
public:
  explicit InlineAsmCheckPass(const InlineAsmCheckOptions &Options = {})
      : Options(Options) {}

  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &);

  /// So that it runs without optimisation too.
  static bool isRequired() { return true; }

private:
  InlineAsmCheckOptions Options;
};

} // namespace ptx

#endif // PTX_INLINEASMCHECK_H
