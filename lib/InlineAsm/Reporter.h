//===- Reporter.h - Diagnostics for LLVM and clang --------------*- C++ -*-===//
//
// Hands diagnostics to the LLVMContext, each at its asm statement and only
// once.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_INLINEASM_REPORTER_H
#define PTX_LIB_INLINEASM_REPORTER_H

#include "AsmText.h"
#include "ptx/Diagnostic.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/SourceMgr.h"

namespace llvm {
class MDString;
class Module;
} // namespace llvm

namespace ptx {

class Reporter {
public:
  /// See InlineAsmCheckOptions for \p SkipRepeats.
  Reporter(const llvm::Module &M, const AsmText &Text, bool SkipRepeats)
      : M(M), Text(Text), SkipRepeats(SkipRepeats) {}

  /// \p D is put at the start of \p Fallback if it is in no passage.
  void report(const Diagnostic &D, const AsmStatement &Fallback);

  /// Remarks that \p S, or a part of it, is not checked.
  void reportUnchecked(const AsmStatement &S, const llvm::Twine &Reason);

  /// Call once, after the last report.
  void finish();

private:
  bool isRepeat(AsmText::Place Where, llvm::StringRef Message);
  void print(AsmText::Place Where, llvm::SMRange Range,
             llvm::SourceMgr::DiagKind Kind, llvm::StringRef Message);

  const llvm::Module &M;
  const AsmText &Text;
  bool SkipRepeats;
  /// Each describes a message and its place.
  llvm::SetVector<llvm::MDString *> Reported;
};

} // namespace ptx

#endif // PTX_LIB_INLINEASM_REPORTER_H
