// The owned module: reading, views, edits, fragments and threads.
//
// RUN: ptx-test-module | FileCheck %s

#include "ptx/Module.h"
#include "ptx/Fragment.h"
#include "ptx/InstPrinter.h"
#include "ptx/Views.h"
#include "llvm/Support/raw_ostream.h"
#include <thread>

using namespace ptx;
using llvm::cast;
using llvm::outs;
using llvm::raw_ostream;
using llvm::StringRef;

static constexpr llvm::StringLiteral Sample = R"(.version 8.0
.target sm_90a
.address_size 64
.global .u32 table[4];
.func (.reg .b32 out) twice(.reg .b32 in) { add.u32 out, in, in; ret; }
.entry k(.param .u64 p) {
  .reg .pred %p<2>;
  .reg .b32 %r<4>;
  .reg .b64 %rd;
  ld.param.u64 %rd, [p];
  @!%p0 ld.shared::cluster.v2.u32 {%r0, _}, [%rd+8];
  setp.lt.u32 %p0|%p1, %r0, /* ; */ 7;
  @%p1 bra DONE;
  {
    .reg .b32 %r1;
    sub.cc.u32 %r1, %r2, 1;
    st.global.u32 [table], %r1;
  }
  .reg .b32 late;
  call (%r1), twice, (%r0);
DONE:
  mov.u32 %r3, %tid.x;
}
.global .u32 last;
)";

static raw_ostream &operator<<(raw_ostream &OS, SourceSpan S) {
  return OS << S.Source << '@' << S.Start.Line << ':' << S.Start.Column << '-'
            << S.End.Line << ':' << S.End.Column;
}

static void show(const std::vector<StoredDiagnostic> &Diagnostics) {
  for (const StoredDiagnostic &D : Diagnostics) {
    outs() << ' ' << D.Kind << ' ' << D.Span;
    for (const StoredDiagnostic::Item &Note : D.Notes)
      outs() << " note " << Note.Span;
    for (const StoredDiagnostic::Item &Fix : D.FixIts)
      outs() << " fix " << Fix.Text;
  }
  outs() << '\n';
}

static const Instruction &find(const Module &M, StringRef Spelling) {
  const Instruction *Found = nullptr;
  M.getTopLevel().walk<Instruction>([&](const Instruction &Inst) {
    if (!Found && Inst.getSpelling() == Spelling)
      Found = &Inst;
  });
  return *Found;
}

static std::string print(const Module &M) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  M.print(OS);
  return Text;
}

static void testDiagnostics() {
  // The text is gone by the time that they are read.
  // CHECK-LABEL: rejected: undeclared-name 0@16:21-16:24 note 0@8:13-8:15{{$}}
  // CHECK-NEXT: 16:21: error: undeclared name '%r9'
  ParseResult Result =
      parseModule(Sample.str().replace(Sample.find("%r2, 1"), 3, "%r9"));
  outs() << (Result.TheModule ? "accepted:" : "rejected:");
  show(Result.Diagnostics);
  outs() << Result.Diagnostics.front() << '\n';
}

static void testReading(const Module &M) {
  // CHECK-LABEL: function twice 0@5:1-5:72
  // CHECK-NEXT: function k 0@6:1-23:2
  // CHECK-NEXT: variable table 16
  // CHECK-NEXT: variable last 4
  // CHECK-NEXT: block 0@14:3-18:4 in k
  for (const FunctionDefinition *F : M.getFunctions())
    outs() << "function " << F->getFunction().Name << ' '
           << M.locate(F->getRange()) << '\n';
  for (const Variable *Var : M.getVariables())
    outs() << "variable " << Var->Name << ' ' << Var->getSize() << '\n';
  const FunctionDefinition &Kernel = *M.findFunction("k");
  Kernel.walk<Block>([&](const Block &B) {
    outs() << "block " << M.locate(B.getRange()) << " in "
           << B.getEnclosingFunction()->getFunction().Name << '\n';
  });

  // CHECK-NEXT: 0@10:3-10:25 ld.param.u64 loads .param reads writes %rd{{$}}
  // CHECK-NEXT: 0@11:3-11:53 ld.shared::cluster.v2.u32 loads .shared reads %p0 %rd writes %r0{{$}}
  // CHECK-NEXT: 0@12:3-12:39 setp.lt.u32 reads %r0 writes %p0 %p1{{$}}
  // CHECK-NEXT: 0@13:3-13:17 bra branches reads %p1 writes{{$}}
  // CHECK-NEXT: 0@16:5-16:28 sub.cc.u32 reads %r2 writes %r1{{$}}
  // CHECK-NEXT: 0@17:5-17:32 st.global.u32 stores .global reads %r1 writes{{$}}
  // CHECK-NEXT: 0@20:3-20:28 call calls reads %r0 writes %r1{{$}}
  // CHECK-NEXT: 0@22:3-22:23 mov.u32 reads %tid writes %r3{{$}}
  Kernel.walk<Instruction>([&](const Instruction &I) {
    outs() << M.locate(I.getRange()) << ' ' << I.getSpelling()
           << (I.mayLoad() ? " loads" : "") << (I.mayStore() ? " stores" : "")
           << (I.isBranch() ? " branches" : "") << (I.isCall() ? " calls" : "")
           << ' ' << getSpelling(I.getStateSpace()) << " reads";
    for (SymbolRef Ref : I.getReads())
      printSymbol(outs() << ' ', Ref);
    outs() << " writes";
    for (SymbolRef Ref : I.getWrites())
      printSymbol(outs() << ' ', Ref);
    outs() << '\n';
  });

  // Each name leads to its own declaration.
  // CHECK-NEXT: %r1: 0@15:15-15:18[0]
  // CHECK-NEXT: (%r1): 0@8:13-8:15[1]
  // CHECK-NEXT: DONE: 0@21:1-21:5[0]
  // CHECK-NEXT: [table]: 0@4:14-4:19[0]
  // CHECK-NEXT: twice: 0@5:23-5:28[0]
  for (OperandRef Op :
       {find(M, "sub.cc.u32").getOperand("d"), find(M, "call").getOperand(0U),
        find(M, "bra").getOperand("tgt"),
        find(M, "st.global.u32").getOperand("a"),
        find(M, "call").getOperand("func")})
    Op.forEachSymbol([&](SymbolRef Ref) {
      outs() << Op.str() << ": " << M.locate(rangeOf(Ref.Sym->Name)) << '['
             << Ref.Index << "]\n";
    });

  // CHECK-NEXT: selector x of %tid; 1 0 0
  OperandRef Tid = find(M, "mov.u32").getOperand("a");
  const Instruction &Store = find(M, "st.global.u32");
  outs() << "selector " << Tid.getSelector() << " of "
         << Tid.getParts().back().str() << "; " << Store.hasModifier(".global")
         << ' ' << Store.hasModifier(".nonsense") << ' '
         << bool(Store.getOperand("nonsense")) << '\n';
}

static void testViews(const Module &M) {
  // CHECK-LABEL: sub.cc: u32=1 d=%r1 a=%r2 b=1 opcode=1 as bra=0
  const Instruction &Inst = find(M, "sub.cc.u32");
  view::SUB_cc Sub = *Inst.getAs<view::SUB_cc>();
  outs() << "sub.cc: u32=" << (Sub.type() == view::SUB_cc::Type::u32)
         << " d=" << Sub.d().str() << " a=" << Sub.a().str()
         << " b=" << Sub.b().getLiteral()->Bits
         << " opcode=" << (Opcode(Inst.getOpcode()) == Opcode::SUB_cc)
         << " as bra=" << Inst.getAs<view::BRA>().has_value() << '\n';

  // CHECK-NEXT: ld: cluster=1 no cop=1 weak=0 policy=0
  view::LD Load = *find(M, "ld.shared::cluster.v2.u32").getAs<view::LD>();
  outs() << "ld: cluster=" << (Load.ss() == view::LD::Ss::shared_cluster)
         << " no cop=" << (Load.cop() == view::LD::Cop::None)
         << " weak=" << Load.weak() << " policy=" << bool(Load.cache_policy())
         << '\n';
}

static void report(StringRef Title, const EditResult &Result) {
  outs() << Title << (Result ? ": added " : ": refused, added ")
         << Result.Added.size();
  show(Result.Diagnostics);
}

static void testBadEdits(Module &M) {
  std::string Before = print(M);
  const Instruction &Load = find(M, "ld.param.u64"),
                    &Sub = find(M, "sub.cc.u32");
  const Block &Top = M.getTopLevel(), &Kernel = *M.findFunction("k");

  // CHECK-LABEL: wrong type: refused, added 0 {{[a-z-]+}} 1@2:14-2:17 note 0@9:13-9:16
  report("wrong type",
         M.replace(Load, "mov.u32 %r0, 0;\nadd.u32 %r0, %rd, 1;"));
  // CHECK-NEXT: too early: refused, added 0 undeclared-name 2@1:9-1:13
  report("too early", M.insertBefore(Sub, "mov.u32 late, 0;"));
  // CHECK-NEXT: too early, module: refused, added 0 undeclared-name
  report("too early, module", M.append(Kernel, "st.global.u32 [last], 0;"));
  // CHECK-NEXT: other function: refused, added 0 undeclared-name
  report("other function", M.insertBefore(Load, "mov.u32 in, 0;"));
  // CHECK-NEXT: past the range: refused, added 0 undeclared-name
  report("past the range", M.insertBefore(Load, "mov.u32 %r4, 0;"));
  // CHECK-NEXT: no label: refused, added 0 undeclared-label
  report("no label", M.insertBefore(Load, "bra NOWHERE;"));
  // CHECK-NEXT: target: refused, added 0 {{[a-z-]+}} 7@1:1-
  report("target", M.insertBefore(Load, "tcgen05.fence::before_thread_sync;"));
  // CHECK-NEXT: signature: refused
  report("signature", M.insertBefore(Load, "call (%r1), twice, (%r0, %r0);"));
  // CHECK-NEXT: open: refused, added 0 unclosed-brace
  report("open", M.insertBefore(Load, "{ ret;"));
  // CHECK-NEXT: close: refused, added 0 unmatched-brace
  report("close", M.insertBefore(Sub, "ret; }"));
  // CHECK-NEXT: nested function: refused, added 0 misplaced-directive 11@1:1-1:7{{$}}
  report("nested function", M.insertBefore(Load, ".entry other() { ret; }"));

  // No new name may change what an old one means.
  // CHECK-NEXT: later name: refused, added 0 redeclaration 12@1:11-1:15 note 0@19:13-19:17
  report("later name", M.prepend(Kernel, ".reg .b64 late;"));
  // CHECK-NEXT: member: refused, added 0 redeclaration
  report("member", M.insertBefore(Sub, ".reg .b64 %r2;"));
  // CHECK-NEXT: range: refused, added 0 redeclaration
  report("range", M.insertBefore(Sub, ".reg .b64 %p<9>;"));
  // CHECK-NEXT: parameter: refused, added 0 redeclaration
  report("parameter", M.insertBefore(Sub, "p:"));
  // CHECK-NEXT: special: refused, added 0 {{[a-z-]+}}
  report("special", M.prepend(Kernel, ".reg .b64 %tid;"));
  // CHECK-NEXT: inner label: refused, added 0 redeclaration 17@1:14-1:18 note 0@21:1-21:5
  report("inner label", M.prepend(Top, ".global .u32 DONE;"));

  // CHECK-NEXT: header: refused, added 0 invalid-edit
  report("header", M.insertAfter(*Top.begin(), ".global .u32 x;"));
  // CHECK-NEXT: directive: refused, added 0 invalid-edit
  report("directive", M.insertBefore(Load, ".target sm_80"));
  // CHECK-NEXT: module scope: refused
  report("module scope", M.append(Top, "ret;"));
  // CHECK-NEXT: other module: refused, added 0 invalid-edit
  report("other module",
         parseModule(Sample).TheModule->insertBefore(Load, "ret;"));

  // CHECK-NEXT: unchanged: 1
  outs() << "unchanged: " << (print(M) == Before) << '\n';
}

static void testEdits(Module &M) {
  const Instruction &Sub = find(M, "sub.cc.u32"),
                    &Store = find(M, "st.global.u32");
  const Block &Top = M.getTopLevel(), &Kernel = *M.findFunction("k");

  // CHECK-LABEL: unused: late_ %r3_ %r4 %clock_ in_ WARP_SZ_ inlined_at_ __ %_
  outs() << "unused:";
  for (StringRef Stem : {"late", "%r3", "%r4", "%clock", "in", "WARP_SZ",
                         "inlined_at", "_", "%"})
    outs() << ' ' << M.getUnusedName(Stem);
  outs() << '\n';

  // CHECK-NEXT: variable: added 1{{$}}
  // CHECK-NEXT: function: added 1{{$}}
  // CHECK-NEXT: registers: added 2{{$}}
  // CHECK-NEXT: before: added 3{{$}}
  // CHECK-NEXT: after: added 1{{$}}
  // CHECK-NEXT: replace: added 1{{$}}
  // CHECK-NEXT: recursion: added 1{{$}}
  report("variable", M.prepend(Top, ".global .u64 count;"));
  report(
      "function",
      M.insertBefore(Kernel, ".func f() { .reg .b64 x; mov.u64 x, count; }"));
  report("registers", M.prepend(Kernel, ".reg .b64 %t<2>, %u;"));
  report("before",
         M.insertBefore(Sub, "mov.u64 %t1, %clock64; AGAIN: @%p0 bra DONE;"));
  report("after",
         M.insertAfter(Sub,
                       "{ .reg .b64 %r1; ld.param.u64 %r1, [p]; bra AGAIN; }"));
  EditResult Replaced =
      M.replace(Store, "st.global.v2.u32 [count], {%r1, %r3};");
  report("replace", Replaced);
  report("recursion",
         M.prepend(*M.findFunction("twice"), "call (out), twice, (in);"));

  // The new operand is the inner %r1. The old instruction is nowhere.
  // CHECK-NEXT: %r1 is 0@15:15-15:18
  // CHECK-NEXT: erased: refused, added 0 invalid-edit
  SymbolRef Inner = cast<Instruction>(Replaced.Added[0])->getReads().front();
  outs() << "%r1 is " << M.locate(rangeOf(Inner.Sym->Name)) << '\n';
  report("erased", M.insertBefore(Store, "ret;"));
  M.erase(Store);

  // CHECK-NEXT: new inner label: refused, added 0 redeclaration
  report("new inner label", M.prepend(Kernel, "AGAIN:"));

  // Statements that one edit added keep their order for the next.
  // CHECK-NEXT: between: refused, added 0 undeclared-name
  report("between", M.insertAfter(*Kernel.begin(), "mov.u64 %u, %t0;"));

  Top.walk<Instruction>([&](const Instruction &Inst) {
    if (Inst.getMnemonic() == "setp")
      M.erase(Inst);
    else if (Inst.isCall() && Inst.getEnclosingFunction() == &Kernel)
      (void)M.insertAfter(Inst, "call f;");
  });

  // CHECK:      .address_size 64
  // CHECK-NEXT: .global .u64 count;
  // CHECK:      call (out), twice, (in);
  // CHECK-NEXT: add.u32 out, in, in;
  // CHECK:      .func f()
  // CHECK:      mov.u64 x, count;
  // CHECK:      .reg .b64 %t<2>;
  // CHECK-NEXT: .reg .b64 %u;
  // CHECK-NEXT: .reg .pred %p<2>;
  // CHECK:      @!%p0 ld.shared::cluster.v2.u32 {%r0, _}, [%rd+8];
  // CHECK-NEXT: @%p1 bra DONE;
  // CHECK:      mov.u64 %t1, %clock64;
  // CHECK-NEXT: AGAIN:
  // CHECK-NEXT: @%p0 bra DONE;
  // CHECK-NEXT: sub.cc.u32 %r1, %r2, 1;
  // CHECK:      ld.param.u64 %r1, [p];
  // CHECK:      st.global.v2.u32 [count], {%r1, %r3};
  // CHECK-NEXT: }
  // CHECK:      call (%r1), twice, (%r0);
  // CHECK-NEXT: call f;
  // CHECK-NEXT: DONE:
  // CHECK-NEXT: mov.u32 %r3, %tid.x;
  // CHECK:      reparsed: 1
  std::string Text = print(M);
  ParseResult Again = parseModule(Text);
  outs() << Text
         << "reparsed: " << (Again.TheModule && print(*Again.TheModule) == Text)
         << '\n';

  // CHECK-NEXT: "range":{"edit":
  M.printJSON(outs());
}

static void checkFragments(StringRef Title, FragmentPlace Place,
                           std::initializer_list<StringRef> Texts) {
  SourceList Sources;
  std::vector<StoredDiagnostic> Diagnostics;
  DiagnosticCollector Collector(Sources, Diagnostics);
  DiagnosticEngine Diags(Collector);
  FragmentParser Parser(Place, Diags);
  outs() << Title << ": ";
  for (StringRef Text : Texts) {
    Sources.add(Text);
    outs() << Parser.parse(Text);
  }
  outs() << Parser.finish();
  show(Diagnostics);
}

static void testFragments() {
  Function Kernel;
  Kernel.Kind = Symbol::SymbolKind::Function;
  Kernel.IsKernel = true;
  FragmentPlace Body{makeEnvironment(70, Target::sm_80), &Kernel};

  // CHECK-LABEL: lasting: 0000{{$}}
  checkFragments(
      "lasting", Body,
      {"{ .reg .b32 t; bra L;", "redux.sync.add.u32 t, t, -1;", "L: }"});
  // CHECK-NEXT: ended: 0010 undeclared-name 2@1:9-1:10{{$}}
  checkFragments("ended", Body, {"{ .reg .b32 t;", "}", "mov.b32 t, 0;"});
  // CHECK-NEXT: unfinished: 001 unclosed-brace 0@1:1-1:2 undeclared-label 0@1:7-1:8{{$}}
  checkFragments("unfinished", Body, {"{ bra M;", "ret;"});
  // CHECK-NEXT: old target: 10 {{[a-z-]+}} 0@1:14-
  checkFragments("old target", {makeEnvironment(70, Target::sm_75), &Kernel},
                 {".reg .b32 t; redux.sync.add.u32 t, t, -1;"});
  // CHECK-NEXT: module scope: 0000{{$}}
  checkFragments(
      "module scope", {Body.Env},
      {".global .u32 g;", ".entry k() {", "st.global.u32 [g], 1; }"});
}

static void testThreads() {
  // Each parses and edits its own module, and all read one more.
  std::unique_ptr<Module> Shared = parseModule(Sample).TheModule;
  std::vector<std::string> Texts(4);
  std::vector<std::thread> Threads;
  for (std::string &Text : Texts)
    Threads.emplace_back([&Shared, &Text] {
      llvm::raw_string_ostream OS(Text);
      for (unsigned I = 0; I != 50; ++I) {
        std::unique_ptr<Module> M = parseModule(Sample).TheModule;
        OS << bool(M->append(*M->findFunction("k"), "add.u32 late, %r1, 1;"));
        M->print(OS);
        Shared->printJSON(OS);
      }
    });
  for (std::thread &Thread : Threads)
    Thread.join();
  // CHECK-LABEL: threads: 1 50
  outs() << "threads: " << llvm::all_equal(Texts) << ' '
         << StringRef(Texts[0]).count("add.u32 late") << '\n';
}

int main() {
  testDiagnostics();
  ParseResult Result = parseModule(Sample);
  show(Result.Diagnostics);
  testReading(*Result.TheModule);
  testViews(*Result.TheModule);
  testBadEdits(*Result.TheModule);
  testEdits(*Result.TheModule);
  testFragments();
  testThreads();
}
