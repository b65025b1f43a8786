// The check of inline PTX, linked into a program that compiles many modules in
// one context.
//
// RUN: ptx-test-inline-asm | FileCheck %s --match-full-lines

#include "ptx/InlineAsmCheck.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

static void printDiagnostic(const DiagnosticInfo *Info, void *) {
  outs() << ' ' << LLVMContext::getDiagnosticMessagePrefix(Info->getSeverity());
  if (const auto *Source = dyn_cast<DiagnosticInfoSrcMgr>(Info))
    outs() << '@' << Source->getSMDiag().getColumnNo();
}

static std::unique_ptr<Module> makeModule(LLVMContext &Context, StringRef Text,
                                          StringRef Triple = "nvptx64") {
  SMDiagnostic Problem;
  return parseAssemblyString(("target triple = \"" + Triple +
                              "\" define void @f() { call void asm \"" + Text +
                              "\", \"\"() ret void }")
                                 .str(),
                             Problem, Context);
}

static void check(StringRef Title, const Module &M,
                  const ptx::InlineAsmCheckOptions &Options = {}) {
  outs() << Title << ':';
  bool Failed = ptx::checkInlineAsm(M, Options);
  outs() << (Failed ? " fails\n" : " passes\n");
}

int main() {
  LLVMContext Context;
  Context.setDiagnosticHandlerCallBack(printDiagnostic);

  // CHECK: valid: passes
  // CHECK-NEXT: host: passes
  // CHECK-NEXT: unchecked: remark passes
  check("valid", *makeModule(Context, "bar.sync 0;"));
  check("host", *makeModule(Context, "nop", "x86_64"));
  check("unchecked", *makeModule(Context, "bar.sync $0;"));

  // CHECK-NEXT: first: error@9 fails
  // CHECK-NEXT: again: error@9 fails
  std::unique_ptr<Module> M = makeModule(Context, "bar.sync 16;");
  check("first", *M);
  check("again", *M);

  // CHECK-NEXT: once: error@9 fails
  // CHECK-NEXT: skipped: fails
  // CHECK-NEXT: next module: error@9 fails
  ptx::InlineAsmCheckOptions Once;
  Once.SkipRepeats = true;
  check("once", *M, Once);
  check("skipped", *M, Once);
  M.reset();
  M = makeModule(Context, "bar.sync 16;");
  check("next module", *M, Once);

  // Recovery reads the bad number again.
  // CHECK-NEXT: found twice: error@{{[0-9]+}} fails
  check("found twice", *makeModule(Context, ".loc 1 2\n09"));

  // CHECK-NEXT: doubtful: warning@10 passes
  // CHECK-NEXT: strict: error@10 fails
  std::unique_ptr<Module> Doubtful = makeModule(Context, ".reg .b32 %r9;");
  ptx::InlineAsmCheckOptions Strict;
  Strict.Diagnostics.WarningsAsErrors = true;
  check("doubtful", *Doubtful);
  check("strict", *Doubtful, Strict);

  // CHECK-NEXT: pass: error@9 preserves
  ModuleAnalysisManager Analyses;
  Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  ModulePassManager Passes;
  Passes.addPass(ptx::InlineAsmCheckPass());
  outs() << "pass:";
  bool Preserves = Passes.run(*M, Analyses).areAllPreserved();
  outs() << (Preserves ? " preserves\n" : " changes\n");
}
