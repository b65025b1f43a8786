// lintModule on a module that has been edited: findings come in the order of
// the statements, and each text has its own NOLINT comments.
//
// RUN: ptx-test-lint | FileCheck %s --implicit-check-not=source

#include "ptx/Lint.h"
#include "ptx/Module.h"
#include "llvm/Support/raw_ostream.h"

using namespace ptx;
using llvm::outs;

namespace {
struct Printer : DiagnosticConsumer {
  explicit Printer(const Module &M) : M(M) {}

  void handleDiagnostic(const Diagnostic &D) override {
    SourceSpan Span = M.locate(D.Range);
    outs() << D.Kind << " in source " << Span.Source << ", line "
           << Span.Start.Line << '\n';
  }

  const Module &M;
};
} // namespace

int main() {
  ParseResult Result = parseModule(R"(.version 8.0
    .target sm_80
    .address_size 64
    .entry k() {
      .shared .align 16 .b8 tile[64];
      st.shared.u32 [tile+64], 1;
    })");
  Module &M = *Result.TheModule;
  const Block &Body = *M.findFunction("k");
  const Statement &Store = *std::prev(Body.end());
  if (!M.append(Body, "st.shared.u32 [tile+68], 1; // NOLINT\n"
                      "st.shared.u32 [tile+72], 1;") ||
      !M.insertBefore(Store, "st.shared.u32 [tile+2], 1;"))
    return 1;

  // A list that fails changes nothing.
  LintOptions Options;
  outs() << toString(Options.Checks.applyGlobs("-*,zz")) << '\n';
  // CHECK: 'zz' matches no check

  Printer Consumer(M);
  DiagnosticEngine Diags(Consumer);
  lintModule(M, Diags, Options);
  // CHECK-NEXT: alignment-address in source 2, line 1
  // CHECK-NEXT: bounds-variable in source 0, line 6
  // CHECK-NEXT: bounds-variable in source 1, line 2
  return 0;
}
