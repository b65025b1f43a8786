// The kinds and severities that ptx-as cannot provoke, and the options of the
// engine as a library's caller sets them.
//
// RUN: ptx-test-kinds | FileCheck %s --check-prefix=CASE --match-full-lines

#include "ptx-c/PTX.h"
#include "ptx/Assembler.h"
#include "ptx/ISA.h"
#include "ptx/MCTarget.h"
#include "ptx/Module.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCParser/MCAsmParserExtension.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;

static void print(ArrayRef<StoredDiagnostic> Diagnostics) {
  for (const StoredDiagnostic &D : Diagnostics) {
    outs() << (D.Level == Severity::Error ? "error " : "warning ") << D.Kind;
    if (D.Span)
      outs() << ' ' << D.Span.Start.Line << ':' << D.Span.Start.Column << '-'
             << D.Span.End.Line << ':' << D.Span.End.Column;
    outs() << '\n';
  }
}

static std::string withHeader(const Twine &Text) {
  return (".version 9.0 .target sm_80\n" + Text).str();
}

static void testStrictBytes() {
  ParserOptions Options;
  Options.StrictBytes = true;
  print(
      parseModule("\xEF\xBB\xBF" + withHeader("") + '\0', Options).Diagnostics);
  // The mark takes no column.
  // CASE: error byte-order-mark 1:1-1:1
  // CASE-NEXT: error trailing-nul 2:1-2:2
}

static void testRelocatable() {
  ParserOptions Options;
  Options.Relocatable = true;
  print(parseModule(withHeader(".func (.reg .b32 a, .reg .b32 b) f() {}"),
                    Options)
            .Diagnostics);
  // CASE-NEXT: error not-relocatable 2:21-2:32
  std::string Spills =
      withHeader(".entry k() { .pragma \"enable_smem_spilling\"; }");
  print(parseModule(Spills, Options).Diagnostics);
  // CASE-NEXT: warning not-relocatable 2:23-2:43
  Options.GPU = ptx::Target(Tables.findTarget("sm_80") - Tables.Targets.data());
  print(parseModule(Spills, Options).Diagnostics);
  // CASE-NEXT: error not-relocatable 2:23-2:43
}

static void testCompileOptions() {
  ParserOptions Options;
  Options.WholeProgram = Options.GPUFromTarget = true;
  const StringRef Kernels[] = {"k", "missing"};
  Options.Compile.Kernels = Kernels;
  Options.Compile.WarnOfDoubles = Options.Compile.WarnOfLocalMemory = true;
  Options.Compile.MaxRegisters = 300;
  print(
      parseModule(
          withHeader(".entry k() { .local .b8 a; .reg .f64 x; neg.f64 x, x; }"),
          Options)
          .Diagnostics);
  // CASE-NEXT: warning double-precision-use 2:41-2:48
  // CASE-NEXT: warning ignored-option
  // CASE-NEXT: error unknown-kernel
  // CASE-NEXT: warning local-memory-use 2:8-2:9
  Options = {};
  Options.Compile.Debug = Options.Compile.Optimized = true;
  print(parseModule(withHeader(""), Options).Diagnostics);
  // CASE-NEXT: error optimized-debug-build
  Options = {};
  Options.Compile.ToolsPatch = true;
  print(parseModule(withHeader(".entry k() {}"), Options).Diagnostics);
  // CASE-NEXT: error not-a-tools-patch 2:8-2:9
}

static void testEdits() {
  DiagnosticOptions Reporting;
  cantFail(Reporting.applyWarningOption("error=ignored-modifier"));
  std::unique_ptr<ptx::Module> M =
      parseModule(withHeader(".entry k() { .reg .b32 r; }"), {}, Reporting)
          .TheModule;
  print(M->append(M->getTopLevel(), ".section .s {}").Diagnostics);
  // CASE-NEXT: error invalid-edit 1:1-1:15
  outs() << "[promoted] ";
  print(
      M->append(*M->findFunction("k"), "add.box_dim.u32 r, r, r;").Diagnostics);
  // CASE-NEXT: [promoted] error ignored-modifier 1:4-1:12
}

namespace {
struct Extension final : MCAsmParserExtension {
  void Initialize(MCAsmParser &Parser) override {
    MCAsmParserExtension::Initialize(Parser);
    Parser.addDirectiveHandler(
        ".doubt", {this, HandleDirective<Extension, &Extension::parseDoubt>});
    Parser.addDirectiveHandler(
        ".refuse", {this, HandleDirective<Extension, &Extension::parseRefuse>});
  }

  bool parseDoubt(StringRef, SMLoc Loc) { return Warning(Loc, "doubted"); }
  bool parseRefuse(StringRef, SMLoc Loc) { return Error(Loc, "refused"); }
};
} // namespace

static void testExtension() {
  std::string Text = withHeader(".doubt\n  .refuse;");
  Assembler As(MemoryBuffer::getMemBuffer(Text));
  SourceList Sources;
  Sources.add(Text);
  std::vector<StoredDiagnostic> Diagnostics;
  DiagnosticCollector Collector(Sources, Diagnostics);
  DiagnosticEngine Diags(Collector);
  MCContext &Ctx = As.getContext();
  std::unique_ptr<MCStreamer> Out(createNullStreamer(Ctx));
  std::unique_ptr<MCAsmParser> Parser = createAsmParser(
      As.getSourceMgr(), Ctx, *Out, *Ctx.getAsmInfo(), {}, &Diags);
  Extension E;
  E.Initialize(*Parser);
  Parser->Run(/*NoInitialTextSection=*/false);
  print(Diagnostics);
  // CASE-NEXT: warning extension 2:1-2:1
  // CASE-NEXT: error extension 3:3-3:3
}

static void testC() {
  ptx_result *Result = ptx_assemble("", 0, 0, "sm_1", 0);
  const ptx_diagnostic *D = ptx_result_diagnostic(Result, 0);
  outs() << (D->severity == PTX_SEVERITY_ERROR ? "error " : "warning ")
         << D->kind << " on line " << D->line << '\n';
  // CASE-NEXT: error invalid-argument on line 0
  ptx_result_free(Result);
}

/// A caller's own kind follows the options that are about all warnings.
static void testOwnKind() {
  for (StringRef Option : {"no-short-addresses", "error"}) {
    DiagnosticOptions Options;
    cantFail(Options.applyWarningOption(Option));
    SourceList Sources;
    std::vector<StoredDiagnostic> Diagnostics;
    DiagnosticCollector Collector(Sources, Diagnostics);
    DiagnosticEngine Diags(Collector, Options);
    Diags.warning("mine", {}, "a kind of my own");
    outs() << "[own] ";
    print(Diagnostics);
  }
  // CASE-NEXT: [own] warning mine
  // CASE-NEXT: [own] error mine
}

int main() {
  testStrictBytes();
  testRelocatable();
  testCompileOptions();
  testEdits();
  testExtension();
  testC();
  testOwnKind();
}
