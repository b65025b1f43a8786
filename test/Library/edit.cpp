// Each edit of a module, and each way in which it is refused. A case starts
// from the sample, and shows the lines of the print that went (-) and came (+).
// A refusal must leave the print as it was, and any other result must parse.
//
// RUN: ptx-test-edit | FileCheck %s --match-full-lines --implicit-check-not=WRONG

#include "ptx/Module.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <map>
#include <unordered_map>

using namespace ptx;
using llvm::cast;
using llvm::outs;
using llvm::StringRef;

static constexpr llvm::StringLiteral Sample = R"(.version 8.0
.target sm_90, texmode_independent
.address_size 64
.file 1 "a.cu"
.global .u32 g;
.global .u32 h;
.global .u32 m<2>;
.global .u64 ptrs[2] = {g, m1};
.extern .func outside();
.func early(.reg .b32 e);
.func other(.reg .b32 o);
.func early(.reg .b32 in) { .loc 1 2 3
  ret; }
.alias other, early;
.func spare(.reg .b32 s) { ret; }
.func ping();
.func pong() { call ping; }
.func ping() { call pong; }
.entry k(.param .u64 p) {
  .reg .pred %p<2>;
  .reg .b32 %r<4>;
  .reg .b64 %rd;
  .reg .b32 unused;
  ld.param.u64 %rd, [p];
  .loc 1 5 7
  @!%p0 ld.global.v2.u32 {%r0, %r1}, [ %rd + 8 ];
  setp.lt.u32 %p0|%p1, %r1, /* , */ (3 + 4);
  { @%p1 bra DONE; }
  {
    .reg .b32 inner;
    .loc 1 9 1, function_name name, inlined_at 1 2 3
    add.u32 inner, %r1, 1;
  }
  st.global.u32 [g], %r1;
  callees: .calltargets early;
  jumps: .branchtargets DONE;
  call %rd, (%r0), callees;
  redux.sync.add.u32 %r2, %r2, -1;
DONE:
MARK:
  bar.sync 0;
}
.func late() { ret; }
.section .debug_str {
name:
  .b64 MARK-DONE
  .b64 h+4
  .b64 m1
}
)";

namespace {
/// A fresh module, and ways to find its parts by their text.
struct Fixture {
  std::unique_ptr<Module> Owner = parseModule(Sample).TheModule;
  Module &M = *Owner;
  const Block &Top = M.getTopLevel(), &K = *M.findFunction("k");

  const Statement &at(StringRef Start) const {
    const Statement *Found = nullptr;
    Top.walk([&](const Statement &S) {
      if (!Found && S.getText().starts_with(Start))
        Found = &S;
    });
    return *Found;
  }
  const Instruction &inst(StringRef Start) const {
    return cast<Instruction>(at(Start));
  }
  const FunctionDefinition &body(StringRef Name) const {
    return *M.findFunction(Name);
  }
  /// The first that is declared with that name.
  const Symbol &sym(StringRef Name) const {
    const Symbol *Found = nullptr;
    Top.walk<Declaration>([&](const Declaration &D) {
      if (!Found && D.getSymbol().Name == Name)
        Found = &D.getSymbol();
    });
    return *Found;
  }
  SymbolRef ref(StringRef Name, uint32_t Index = 0) const {
    return {&sym(Name), Index};
  }
  const Statement &decl(StringRef Name) const {
    return *M.getDeclaration(sym(Name));
  }
  std::string print() const {
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    M.print(OS);
    return Text;
  }
};
} // namespace

/// Prints the lines of \p Text that \p Other lacks.
static void showOnly(char Sign, StringRef Text, StringRef Other) {
  std::map<StringRef, int> Counts;
  for (StringRef Line : llvm::split(Other, '\n'))
    ++Counts[Line.trim()];
  for (StringRef Line : llvm::split(Text, '\n'))
    if (--Counts[Line.trim()] < 0 && !Line.trim(" \t{}").empty())
      outs() << ' ' << Sign << Line.trim();
}

static void showResult(StringRef Title, const EditResult &Result,
                       StringRef Before, StringRef After,
                       const ParserOptions &Options = {}) {
  outs() << Title << (Result ? ":" : ": refused");
  for (const StoredDiagnostic &D : Result.Diagnostics)
    outs() << ' ' << D.Kind;
  showOnly('-', Before, After);
  showOnly('+', After, Before);
  if (Result ? !parseModule(After, Options).TheModule : After != Before)
    outs() << " WRONG";
}

static void check(StringRef Title,
                  llvm::function_ref<EditResult(Fixture &)> Edit) {
  Fixture F;
  std::string Before = F.print();
  EditResult Result = Edit(F);
  showResult(Title, Result, Before, F.print());
  // What the module knows of its names must have come through as well.
  if (!Result &&
      (!F.M.rename(F.sym("early"), "x1") || !F.M.rename(F.ref("%r", 1), "x2") ||
       !F.M.rename(F.sym("DONE"), "x3") ||
       !F.M.append(F.K, "call x1, (x2); call spare, (x2); bra x3;") ||
       !parseModule(F.print()).TheModule))
    outs() << " WRONG AFTERWARDS";
  outs() << '\n';
}

#define CASE(Title, Edit) check(Title, [](Fixture &F) { return F.M.Edit; })

static void testOperands() {
  // CHECK-LABEL: Operands
  outs() << "Operands\n";
  // CHECK-NEXT: register: -add.u32 inner, %r1, 1; +add.u32 inner, %r1, %r3;
  CASE("register", setOperand(F.inst("add"), "b", "%r3"));
  // CHECK-NEXT: address: -st.global.u32 [g], %r1; +st.global.u32 [h+4], %r1;
  CASE("address", setOperand(F.inst("st"), 0U, "[h+4]"));
  // CHECK-NEXT: optional: -bar.sync 0; +bar.sync 0, 64;
  CASE("optional", setOperand(F.inst("bar"), "b", "64"));
  // CHECK-NEXT: left out: -setp.lt.u32 %p0|%p1, %r1, 7; +setp.lt.u32 %p0, %r1, 7;
  CASE("left out", setOperand(F.inst("setp"), "q", ""));
  // CHECK-NEXT: guard: -bar.sync 0; +@!%p1 bar.sync 0;
  CASE("guard", setGuard(F.inst("bar"), "!%p1"));
  // CHECK-NEXT: no guard: -@%p1 bra DONE; +bra DONE;
  CASE("no guard", setGuard(F.inst("@%p1"), ""));
  // CHECK-NEXT: wrong type: refused operand-type
  CASE("wrong type", setOperand(F.inst("add"), "b", "%rd"));
  // CHECK-NEXT: not visible: refused undeclared-name
  CASE("not visible", setOperand(F.inst("st"), 1, "inner"));
  // CHECK-NEXT: required: refused operand-count
  CASE("required", setOperand(F.inst("add"), "b", ""));
  // CHECK-NEXT: no such operand: refused invalid-edit
  CASE("no such operand", setOperand(F.inst("add"), "z", "1"));
  // CHECK-NEXT: two operands: refused invalid-edit
  CASE("two operands", setOperand(F.inst("bar"), "a", "0, 64"));
  // CHECK-NEXT: two statements: refused invalid-edit
  CASE("two statements", setOperand(F.inst("add"), "b", "1; ret"));
  // CHECK-NEXT: comment: refused invalid-edit
  CASE("comment", setOperand(F.inst("add"), "b", "1 //"));
  // CHECK-NEXT: wrong guard: refused guard-type
  CASE("wrong guard", setGuard(F.inst("bar"), "%rd"));
  // CHECK-NEXT: other module: refused invalid-edit
  CASE("other module", setOperand(Fixture().inst("add"), "b", "2"));
}

static void testUses() {
  // CHECK-LABEL: Uses
  outs() << "Uses\n";
  // CHECK-NEXT: member: -@!%p0 ld.global.v2.u32 {%r0, %r1}, [%rd+8]; -call %rd, (%r0), callees; +@!%p0 ld.global.v2.u32 {%r3, %r1}, [%rd+8]; +call %rd, (%r3), callees;
  CASE("member", replaceAllUses(F.ref("%r", 0), F.ref("%r", 3)));
  // CHECK-NEXT: variable: -.global .u64 ptrs[2] = {g, m1}; -st.global.u32 [g], %r1; +.global .u64 ptrs[2] = {h, m1}; +st.global.u32 [h], %r1;
  CASE("variable", replaceAllUses(F.ref("g"), F.ref("h")));
  // CHECK-NEXT: label: -@%p1 bra DONE; -jumps: .branchtargets DONE; +@%p1 bra MARK; +jumps: .branchtargets MARK;
  CASE("label", replaceAllUses(F.ref("DONE"), F.ref("MARK")));
  // CHECK-NEXT: text: -redux.sync.add.u32 %r2, %r2, -1; +redux.sync.add.u32 unused, unused, -1;
  CASE("text", replaceAllUses(F.ref("%r", 2), "unused"));
  // CHECK-NEXT: no operand: refused expected-token
  CASE("no operand", replaceAllUses(F.ref("g"), "ptrs+1+"));
  // CHECK-NEXT: written constant: refused operand-mismatch
  CASE("written constant", replaceAllUses(F.ref("%r", 2), "1"));
  // CHECK-NEXT: declared later: refused undeclared-name
  CASE("declared later", replaceAllUses(F.ref("early"), "spare"));
  // CHECK-NEXT: null: refused invalid-edit
  CASE("null", replaceAllUses(F.ref("g"), SymbolRef()));
}

static void testRenaming() {
  // CHECK-LABEL: Renaming
  outs() << "Renaming\n";
  // CHECK-NEXT: register: -.reg .b32 inner; -add.u32 inner, %r1, 1; +.reg .b32 %t; +add.u32 %t, %r1, 1;
  CASE("register", rename(F.sym("inner"), "%t"));
  // CHECK-NEXT: range: -.global .u32 m<2>; -.global .u64 ptrs[2] = {g, m1}; -.b64 m1 +.global .u32 n<2>; +.global .u64 ptrs[2] = {g, n1}; +.b64 n1
  CASE("range", rename(F.sym("m"), "n"));
  // CHECK-NEXT: member: -@!%p0 ld.global.v2.u32 {%r0, %r1}, [%rd+8]; -setp.lt.u32 %p0|%p1, %r1, 7; +.reg .pred q; +@!q ld.global.v2.u32 {%r0, %r1}, [%rd+8]; +setp.lt.u32 q|%p1, %r1, 7;
  CASE("member", rename(F.ref("%p", 0), "q"));
  // CHECK-NEXT: member in memory: -.global .u64 ptrs[2] = {g, m1}; -.b64 m1 +.global .u32 n; +.global .u64 ptrs[2] = {g, n}; +.b64 n
  CASE("member in memory", rename(F.ref("m", 1), "n"));
  // CHECK-NEXT: variable: -.global .u32 h; -.b64 h+4 +.global .u32 i; +.b64 i+4
  CASE("variable", rename(F.sym("h"), "i"));
  // CHECK-NEXT: parameter: -.param .u64 p) -ld.param.u64 %rd, [p]; +.param .u64 q) +ld.param.u64 %rd, [q];
  CASE("parameter", rename(F.body("k").getFunction().Inputs[0], "q"));
  // CHECK-NEXT: label: -@%p1 bra DONE; -jumps: .branchtargets DONE; -DONE: -.b64 MARK-DONE +@%p1 bra END; +jumps: .branchtargets END; +END: +.b64 MARK-END
  CASE("label", rename(F.at("DONE"), "END"));
  // CHECK-NEXT: list: -callees: .calltargets early; -call %rd, (%r0), callees; +c: .calltargets early; +call %rd, (%r0), c;
  CASE("list", rename(F.sym("callees"), "c"));
  // CHECK-NEXT: function: -.func early(.reg .b32 e); -.func early( -.alias other, early; -callees: .calltargets early; +.func f(.reg .b32 e); +.func f( +.alias other, f; +callees: .calltargets f;
  CASE("function", rename(F.body("early"), "f"));
  // CHECK-NEXT: section label: -.loc 1 9 1, function_name name, inlined_at 1 2 3 -name: +.loc 1 9 1, function_name n, inlined_at 1 2 3 +n:
  CASE("section label", rename(F.at("name"), "n"));
  // CHECK-NEXT: taken: refused redeclaration
  CASE("taken", rename(F.sym("%rd"), "unused"));
  // CHECK-NEXT: taken by a range: refused redeclaration
  CASE("taken by a range", rename(F.sym("%rd"), "%r3"));
  // CHECK-NEXT: stem taken: refused redeclaration
  CASE("stem taken", rename(F.sym("%p"), "%r"));
  // CHECK-NEXT: would hide: refused redeclaration
  CASE("would hide", rename(F.sym("inner"), "g"));
  // CHECK-NEXT: would be hidden: refused redeclaration
  CASE("would be hidden", rename(F.ref("%r", 1), "inner"));
  // CHECK-NEXT: would take a branch: refused redeclaration
  CASE("would take a branch", rename(F.sym("h"), "MARK"));
  // CHECK-NEXT: special: refused redeclaration
  CASE("special", rename(F.sym("%rd"), "%tid"));
  // CHECK-NEXT: in debug data: refused invalid-edit
  CASE("in debug data", rename(F.sym("h"), "name"));
  // CHECK-NEXT: label taken: refused redeclaration
  CASE("label taken", rename(F.at("name"), "g"));
  // CHECK-NEXT: no name: refused invalid-edit
  CASE("no name", rename(F.sym("%rd"), "a; ret"));
  // CHECK-NEXT: empty: refused invalid-edit
  CASE("empty", rename(F.sym("%rd"), ""));
  // CHECK-NEXT: reserved: refused reserved-name
  CASE("reserved", rename(F.sym("%rd"), "WARP_SZ"));
  // CHECK-NEXT: stem with a digit: refused invalid-edit
  CASE("stem with a digit", rename(F.sym("%r"), "%x1"));
  // CHECK-NEXT: past the range: refused invalid-edit
  CASE("past the range", rename(F.ref("%r", 4), "x"));
  // CHECK-NEXT: declares nothing: refused invalid-edit
  CASE("declares nothing", rename(F.at("add"), "x"));
}

static void testErasing() {
  // CHECK-LABEL: Erasing
  outs() << "Erasing\n";
  // CHECK-NEXT: register: -.reg .b32 unused;
  CASE("register", erase(F.decl("unused")));
  // CHECK-NEXT: block: -@%p1 bra DONE;
  CASE("block", erase(F.at("{ @")));
  // CHECK-NEXT: function: -.func spare( -.reg .b32 s) -ret;
  CASE("function", erase(F.body("spare")));
  // CHECK-NEXT: prototype: -.func early(.reg .b32 e);
  CASE("prototype", erase(F.decl("early")));
  // CHECK-NEXT: alias: -.func other(.reg .b32 o); -.alias other, early;
  CASE("alias", erase(F.at(".alias")));
  // CHECK-NEXT: loc: -.loc 1 5 7
  CASE("loc", erase(F.at(".loc 1 5")));
  // CHECK-NEXT: data: -.b64 h+4
  CASE("data", erase(F.at(".b64 h")));
  // CHECK-NEXT: cycle: -.func ping(); -.func pong() -call ping; -.func ping() -call pong;
  CASE("cycle", apply(EditBatch().erase(F.body("ping")).erase(F.body("pong"))));
  // CHECK-NEXT: new body: -call pong; +exit;
  CASE("new body", replace(F.body("ping"), ".func ping() { exit; }"));
  // CHECK-NEXT: new type: -.reg .b32 inner; +.reg .u32 inner;
  CASE("new type", replace(F.decl("inner"), ".reg .u32 inner;"));
  // CHECK-NEXT: wrong new type: refused operand-type
  CASE("wrong new type", replace(F.decl("inner"), ".reg .b64 inner;"));
  // CHECK-NEXT: used register: refused invalid-edit
  CASE("used register", erase(F.decl("%rd")));
  // CHECK-NEXT: used label: refused invalid-edit
  CASE("used label", erase(F.decl("DONE")));
  // CHECK-NEXT: called: refused invalid-edit
  CASE("called", erase(F.body("ping")));
  // CHECK-NEXT: needed prototype: refused undeclared-function
  CASE("needed prototype", erase(F.decl("ping")));
  // CHECK-NEXT: only in debug data: -MARK:
  CASE("only in debug data", erase(F.decl("MARK")));
  // CHECK-NEXT: inlined at: refused invalid-edit
  CASE("inlined at", erase(F.at(".loc 1 2")));
  // CHECK-NEXT: used file: refused invalid-edit
  CASE("used file", erase(F.at(".file")));
  // CHECK-NEXT: used section: refused invalid-edit
  CASE("used section", erase(F.at(".section")));
  // CHECK-NEXT: header: refused invalid-edit
  CASE("header", erase(F.at(".target")));
  // CHECK-NEXT: top level: refused invalid-edit
  CASE("top level", erase(F.Top));
}

static void testInserting() {
  // CHECK-LABEL: Inserting
  outs() << "Inserting\n";
  // CHECK-NEXT: declare: +.func late(); +.func first() +call late;
  CASE("declare", prepend(F.Top, ".func late(); .func first() { call late; }"));
  // CHECK-NEXT: declare and define: +.func f(); +call f; +.func f() +exit;
  CASE("declare and define", apply(EditBatch()
                                       .prepend(F.Top, ".func f();")
                                       .append(F.K, "call f;")
                                       .append(F.Top, ".func f() { exit; }")));
  // CHECK-NEXT: declare only: undefined-function +.func f();
  CASE("declare only", prepend(F.Top, ".func f();"));
  // CHECK-NEXT: other signature: refused conflicting-declaration
  CASE("other signature", prepend(F.Top, ".func late(.reg .b32 a);"));
  // CHECK-NEXT: declare too late: refused redeclaration
  CASE("declare too late", append(F.Top, ".func late();"));
  // CHECK-NEXT: define twice: refused redeclaration
  CASE("define twice", append(F.Top, ".func late() { ret; }"));
  // CHECK-NEXT: define extern: refused conflicting-linkage
  CASE("define extern", append(F.Top, ".func outside() { ret; }"));
  // CHECK-NEXT: file and loc: +.loc 2 1 1, function_name name, inlined_at 1 5 7 +.file 2 "b.cu"
  CASE(
      "file and loc",
      apply(EditBatch()
                .append(F.K, ".loc 2 1 1, function_name name, inlined_at 1 5 7")
                .append(F.Top, ".file 2 \"b.cu\"")));
  // CHECK-NEXT: no file: undeclared-file +.loc 2 1 1
  CASE("no file", append(F.K, ".loc 2 1 1"));
  // CHECK-NEXT: file twice: refused duplicate-file
  CASE("file twice", append(F.Top, ".file 1 \"b.cu\""));
  // CHECK-NEXT: inlined too early: refused unknown-inlined-position
  CASE("inlined too early",
       prepend(F.K, ".loc 1 1 1, function_name name, inlined_at 1 5 7"));
  // CHECK-NEXT: branch: +bra SKIP; +SKIP:
  CASE("branch", apply(EditBatch()
                           .insertBefore(F.at("add"), "bra SKIP;")
                           .insertAfter(F.at("st"), "SKIP:")));
  // CHECK-NEXT: label out of reach: refused undeclared-label
  CASE("label out of reach", apply(EditBatch()
                                       .insertBefore(F.at("st"), "bra SKIP;")
                                       .insertAfter(F.at("add"), "SKIP:")));
  // CHECK-NEXT: last step fails: refused unknown-instruction
  CASE("last step fails", apply(EditBatch()
                                    .erase(F.body("spare"))
                                    .prepend(F.K, ".reg .b32 x2;")
                                    .replace(F.at("add"), "ret;")
                                    .append(F.K, "nonsense;")));
}

static void testHeader() {
  // CHECK-LABEL: Header
  outs() << "Header\n";
  // CHECK-NEXT: version: -.version 8.0 +.version 8.5
  CASE("version", setVersion(85));
  // CHECK-NEXT: target: -.target sm_90, texmode_independent +.target sm_80, texmode_independent
  CASE("target", setTarget(Target::sm_80));
  // CHECK-NEXT: both: -.version 8.0 -.target sm_90, texmode_independent +.version 7.5 +.target sm_80, texmode_independent
  CASE("both", setVersionAndTarget(75, Target::sm_80));
  // CHECK-NEXT: no such version: refused invalid-version
  CASE("no such version", setVersion(79));
  // CHECK-NEXT: too old for the target: refused version-or-target
  CASE("too old for the target", setVersion(75));
  // CHECK-NEXT: too old for redux: refused version-or-target
  CASE("too old for redux", setTarget(Target::sm_75));
}

static void testSequences() {
  // CHECK-LABEL: Sequences
  outs() << "Sequences\n";
  // The old name is free, the new one is found, and a range can take the stem.
  // CHECK-NEXT: names: -.reg .b32 unused; +.reg .b64 t<9>; +.reg .b64 unused; +.reg .b32 u; +mov.u32 u, 0;
  check("names", [](Fixture &F) {
    (void)F.M.rename(F.sym("unused"), "t1");
    (void)F.M.rename(F.sym("t1"), "u");
    (void)F.M.append(F.K, "mov.u32 u, 0;");
    return F.M.prepend(F.K, ".reg .b64 t<9>, unused;");
  });
  // CHECK-NEXT: defined later: +.func f(); +call f; +.func f()
  check("defined later", [](Fixture &F) {
    (void)F.M.prepend(F.Top, ".func f();");
    const auto *Call = cast<Instruction>(F.M.append(F.K, "call f;").Added[0]);
    EditResult Result = F.M.append(F.Top, ".func f() {}");
    if (Call->getTargets()[0].Sym != &F.body("f").getFunction())
      outs() << "WRONG CALLEE";
    return Result;
  });
  // CHECK-NEXT: new target: -.target sm_90, texmode_independent +.target sm_90a, texmode_independent +wgmma.fence.sync.aligned;
  check("new target", [](Fixture &F) {
    (void)F.M.setTarget(Target::sm_90a);
    return F.M.append(F.K, "wgmma.fence.sync.aligned;");
  });

  // CHECK-NEXT: alias with a body: invalid-alias +.func other( +.reg .b32 o)
  check("alias with a body", [](Fixture &F) {
    return F.M.append(F.Top, ".func other(.reg .b32 o) {}");
  });
  // The initialiser can take it, and the store cannot.
  // CHECK-NEXT: halfway: refused address-base
  check("halfway",
        [](Fixture &F) { return F.M.replaceAllUses(F.ref("g"), "7"); });

  // A call must still fit its list, and a name must still mean its symbol.
  // CHECK-NEXT: list: 0, hidden: 0, ambiguous: 0, same object: add.u32 inner, %r1, 2;
  Fixture F;
  (void)F.M.erase(F.at(".alias"));
  outs() << "list: " << bool(F.M.replaceAllUses(F.ref("early"), "pong"));
  (void)F.M.append(F.K, "{ .reg .b32 %rd; mov.b32 %rd, unused; }");
  outs() << ", hidden: "
         << bool(F.M.replaceAllUses(F.ref("unused"), F.ref("%rd")));
  (void)F.M.append(F.body("late"), "MARK:");
  outs() << ", ambiguous: " << bool(F.M.rename(F.sym("MARK"), "X"));
  const Instruction &Add = F.inst("add");
  (void)F.M.setOperand(Add, "b", "2");
  (void)F.M.setOperand(Add, "b", "%rd");
  outs() << ", same object: " << Add.str() << '\n';

  // CHECK-NEXT: error at line 38
  outs() << "error at line "
         << F.M.setTarget(Target::sm_75).Diagnostics[0].Span.Start.Line << '\n';

  // Many insertions at one place keep their order, and get names of their own.
  // CHECK-NEXT: last name: g_2998_, in order: 1
  std::string Name;
  const Statement &Place = F.decl("h");
  for (unsigned I = 0; I != 2999; ++I) {
    Name = F.M.getUnusedName("g");
    (void)F.M.insertBefore(Place, ".global .u32 " + Name + ";");
  }
  outs() << "last name: " << Name << ", in order: "
         << llvm::all_of(F.Top,
                         [](const Statement &S) {
                           return !S.getNext() || S.comesBefore(*S.getNext());
                         })
         << '\n';
}

/// Like check, on a module of its own.
static void checkOn(StringRef Title, StringRef Text,
                    const ParserOptions &Options,
                    llvm::function_ref<EditResult(Fixture &)> Edit) {
  Fixture F{parseModule((".version 8.0\n.target sm_50\n" + Text).str(), Options)
                .TheModule};
  std::string Before = F.print();
  EditResult Result = Edit(F);
  showResult(Title, Result, Before, F.print(), Options);
  outs() << '\n';
}

#define CASE_ON(Title, Text, Edit)                                             \
  checkOn(Title, Text, Options, [](Fixture &F) { return F.M.Edit; })

static void testMeaning() {
  // CHECK-LABEL: Meaning
  outs() << "Meaning\n";
  ParserOptions Options;
  StringRef Hiding = ".entry k() { .reg .b32 r3, r5, x;"
                     "{ .reg .u32 r<4>; .reg .s32 x; add.u32 r0, r3, r5; } }";
  // CHECK-NEXT: new type of what hides: -.reg .s32 x; +.reg .f32 x;
  CASE_ON("new type of what hides", Hiding,
          replace(F.at(".reg .s32"), ".reg .f32 x;"));
  // CHECK-NEXT: same range: -.reg .u32 r<4>; +.reg .s32 r<4>;
  CASE_ON("same range", Hiding, replace(F.decl("r"), ".reg .s32 r<4>;"));
  // CHECK-NEXT: shorter range: refused invalid-edit
  CASE_ON("shorter range", Hiding, replace(F.decl("r"), ".reg .u32 r<2>;"));
  // CHECK-NEXT: longer range: refused redeclaration
  CASE_ON("longer range", Hiding, replace(F.decl("r"), ".reg .u32 r<6>;"));

  // CHECK-NEXT: unused stems: -.reg .b32 a<2>; -.reg .b32 b<2>; -.reg .b32 c<2>; +.reg .b32 t<2>; +.reg .b32 t_<2>; +.reg .b32 c_<2>;
  checkOn("unused stems", ".entry k() { .reg .b32 a<2>, b<2>, c<2>; }", Options,
          [](Fixture &F) {
            (void)F.M.rename(F.sym("a"), F.M.getUnusedName("t"));
            (void)F.M.rename(F.sym("b"), F.M.getUnusedName("t"));
            return F.M.rename(F.sym("c"), F.M.getUnusedName("c"));
          });

  StringRef Raised = ".entry k() { .reg .b32 r; ret;\n.target sm_90\nexit; }";
  // CHECK-NEXT: before the target: refused version-or-target
  CASE_ON("before the target", Raised,
          insertBefore(F.at("ret"), "redux.sync.add.u32 r, r, -1;"));
  // CHECK-NEXT: after the target: +redux.sync.add.u32 r, r, -1;
  CASE_ON("after the target", Raised,
          insertBefore(F.at("exit"), "redux.sync.add.u32 r, r, -1;"));
  // CHECK-NEXT: system call: refused invalid-edit
  CASE_ON("system call", ".func free(.param .b64 p); .entry k() {}",
          rename(F.sym("free"), "f"));

  Options.Permissive = true;
  StringRef Implicit = ".global .u32 g; .func h() {} .entry k() { call f1; }";
  // CHECK-NEXT: variable takes a call: refused redeclaration
  CASE_ON("variable takes a call", Implicit, rename(F.sym("g"), "f1"));
  // CHECK-NEXT: function takes a call: refused redeclaration
  CASE_ON("function takes a call", Implicit, rename(F.body("h"), "f1"));
  // CHECK-NEXT: range takes a call: refused redeclaration
  CASE_ON("range takes a call", Implicit, prepend(F.K, ".reg .b32 f<2>;"));
  // CHECK-NEXT: unused name: +.reg .b32 f1_;
  CASE_ON("unused name", Implicit,
          prepend(F.K, ".reg .b32 " + F.M.getUnusedName("f1") + ";"));
  // CHECK-NEXT: does not fit the call: refused argument-count
  CASE_ON("does not fit the call", Implicit,
          prepend(F.Top, ".extern .func f1(.reg .b32 a);"));
  // CHECK-NEXT: declared at last: -call f1; +.extern .func e(); +call e;
  checkOn("declared at last", Implicit, Options, [](Fixture &F) {
    return F.M.rename(*F.M.prepend(F.Top, ".extern .func f1();").Added[0], "e");
  });

  // CHECK-NEXT: found: 1 0 1 1 0
  Fixture F;
  const FunctionDefinition &Late = F.body("late");
  (void)F.M.append(F.Top, ".func late() {}");
  outs() << "found: " << (F.M.findFunction("late") == &Late);
  (void)F.M.rename(Late, "later");
  outs() << ' ' << bool(F.M.findFunction("late")) << ' '
         << (F.M.findFunction("later") == &Late);
  EditResult New = F.M.replace(Late, ".func later() {}");
  outs() << ' ' << (F.M.findFunction("later") == New.Added[0]);
  (void)F.M.erase(*New.Added[0]);
  outs() << ' ' << bool(F.M.findFunction("later")) << '\n';

  // What is erased can be printed.
  // CHECK-NEXT: st.global.u32 [g], %r1;
  // CHECK-NEXT: {
  // CHECK-NEXT: @%p1 bra DONE;
  // CHECK-NEXT: }
  for (const Statement *Old : {&F.at("st"), &F.at("{ @")}) {
    (void)F.M.erase(*Old);
    F.M.print(outs(), *Old);
  }
}

/// Equal operands share a node. So do those of two functions, if their
/// registers have the same numbers.
static void testSharedNodes() {
  // CHECK-LABEL: Shared nodes
  outs() << "Shared nodes\n";
  ParserOptions Options;
  StringRef Twins = R"(
.entry k() {
  .reg .pred %p<2>; .reg .b64 %a<2>; .reg .b32 v;
  @!%p1 ld.u32 v, [%a1+8];
  @!%p0 st.u32 [%a0+8], v;
  @!%p1 red.add.u32 [%a1+8], v;
}
.entry twin() {
  .reg .pred %q<2>; .reg .b64 %b<2>; .reg .b32 v;
  @!%q1 ld.u32 v, [%b1+8];
})";
  // CHECK-NEXT: address: -@!%p1 ld.u32 v, [%a1+8]; -@!%p1 red.add.u32 [%a1+8], v; +.reg .b64 x; +@!%p1 ld.u32 v, [x+8]; +@!%p1 red.add.u32 [x+8], v;
  CASE_ON("address", Twins, rename(F.ref("%a", 1), "x"));
  // CHECK-NEXT: guard: -@!%p1 ld.u32 v, [%a1+8]; -@!%p1 red.add.u32 [%a1+8], v; +.reg .pred x; +@!x ld.u32 v, [%a1+8]; +@!x red.add.u32 [%a1+8], v;
  CASE_ON("guard", Twins, rename(F.ref("%p", 1), "x"));
  // CHECK-NEXT: later function: -@!%q1 ld.u32 v, [%b1+8]; +.reg .b64 x; +@!%q1 ld.u32 v, [x+8];
  CASE_ON("later function", Twins, rename(F.ref("%b", 1), "x"));

  // CHECK-NEXT: erased: -@!%p1 ld.u32 v, [%a1+8]; -@!%p1 red.add.u32 [%a1+8], v; +.reg .b64 x; +@!%p1 ld.u32 v, [x+8];
  checkOn("erased", Twins, Options, [](Fixture &F) {
    const Instruction &Red = F.inst("@!%p1 red");
    std::string Before = Red.str();
    (void)F.M.erase(Red);
    EditResult Result = F.M.rename(F.ref("%a", 1), "x");
    if (Red.str() != Before)
      outs() << "WRONG ";
    return Result;
  });
  // CHECK-NEXT: edited before: -@!%q1 ld.u32 v, [%b1+8]; +.reg .b64 x; +ld.u32 v, [x+8];
  checkOn("edited before", Twins, Options, [](Fixture &F) {
    (void)F.M.setGuard(F.inst("@!%q1"), "");
    return F.M.rename(F.ref("%b", 1), "x");
  });
}

static void testWalking() {
  // CHECK-LABEL: Walking
  outs() << "Walking\n";
  Fixture F;
  // The next two statements, a later block, and then the function itself.
  // CHECK-NEXT: visited: ld bra st
  const Statement &Setp = F.at("setp"), &Inner = *F.at("add").getParent();
  outs() << "visited:";
  F.K.walk<Instruction>([&](const Instruction &Inst) {
    outs() << ' ' << Inst.getMnemonic();
    if (Inst.getText().starts_with("ld.param"))
      (void)F.M.apply(EditBatch()
                          .erase(*Inst.getNext())
                          .erase(F.at("@!%p0"))
                          .erase(Setp)
                          .erase(Inst)
                          .erase(Inner));
    else if (Inst.mayStore())
      (void)F.M.erase(F.K);
  });

  // CHECK-NEXT: erased: 1 1 1 0, still there: k redux.sync.add.u32 %r2, %r2, -1;
  const Instruction *Redux = nullptr;
  F.K.walk<Instruction>([&](const Instruction &Inst) {
    if (Inst.getMnemonic().starts_with("redux"))
      Redux = &Inst;
  });
  outs() << "\nerased: " << Setp.isErased() << ' ' << F.K.isErased() << ' '
         << Redux->isErased() << ' ' << F.body("late").isErased()
         << ", still there: "
         << Redux->getEnclosingFunction()->getFunction().Name << ' '
         << Redux->str() << '\n';
  // CHECK-NEXT: edits of it: 0 0 0 1
  outs() << "edits of it: " << bool(F.M.append(F.K, "ret;")) << ' '
         << bool(F.M.setGuard(*Redux, "")) << ' '
         << bool(F.M.rename(Redux->getReads()[0], "x")) << ' '
         << bool(F.M.erase(F.K)) << '\n';
}

static void testWording() {
  // CHECK-LABEL: Wording
  outs() << "Wording\n";
  auto Show = [](const EditResult &Result) {
    for (const StoredDiagnostic &D : Result.Diagnostics)
      outs() << D.Message << '\n';
  };
  Fixture F, Other;
  // CHECK-NEXT: the place of the edit is not in this module
  Show(F.M.insertBefore(Other.at("st"), "ret;"));
  // CHECK-NEXT: the top level can only be prepended or appended to
  Show(F.M.insertAfter(F.Top, ".global .u32 x;"));
  // CHECK-NEXT: the reference to a symbol is null
  Show(F.M.replaceAllUses(F.ref("g"), SymbolRef()));
  // CHECK-NEXT: this 'h' has no declaration in the module
  Show(F.M.replaceAllUses(F.ref("g"), Other.ref("h")));
  // CHECK-NEXT: an edit cannot add '.alias'; of directives, it can add only declarations, '.pragma', '.loc' and '.file'
  Show(F.M.append(F.Top, ".func again(.reg .b32 a); .alias again, spare;"));
  // CHECK-NEXT: an edit cannot add '.section'; {{.*}}
  Show(F.M.append(F.Top, ".section .debug_info { .b8 1 }"));

  const Instruction &Add = F.inst("add");
  (void)F.M.erase(*Add.getParent());
  // CHECK-COUNT-2: the place of the edit has been erased
  Show(F.M.insertBefore(Add, "ret;"));
  Show(F.M.setGuard(Add, "%p0"));
  // CHECK-NEXT: this 'inner' has no declaration in the module
  Show(F.M.replaceAllUses(Add.getWrites().front(), "%r0"));
}

static void testReading() {
  // CHECK-LABEL: Reading
  outs() << "Reading\n";
  Fixture F;
  auto Show = [](llvm::SMRange R) {
    const char *Start = R.Start.getPointer();
    if (R.isValid())
      outs() << " <" << StringRef(Start, R.End.getPointer() - Start) << '>';
  };
  // CHECK-NEXT: nowhere <%rd> <[p]>
  // CHECK-NEXT: a.cu:5:7 <!%p0> <{%r0, %r1}> <[ %rd + 8 ]>
  // CHECK-NEXT: a.cu:5:7 <%p0> <%p1> <%r1> <(3 + 4)>
  // CHECK-NEXT: a.cu:5:7 <%p1> <DONE>
  // CHECK-NEXT: a.cu:9:1 <inner> <%r1> <1>
  // CHECK-NEXT: a.cu:9:1 <[g]> <%r1>
  // CHECK-NEXT: a.cu:9:1 <%rd> <(%r0)> <callees>
  // CHECK-NEXT: a.cu:9:1 <%r2> <%r2> <-1>
  // CHECK-NEXT: a.cu:9:1 <0>
  llvm::DenseMap<SymbolRef, unsigned> Dense;
  std::map<SymbolRef, unsigned> Sorted;
  std::unordered_map<SymbolRef, unsigned> Hashed;
  F.K.walk<Instruction>([&](const Instruction &Inst) {
    std::optional<SourceOrigin> Origin = F.M.getSourcePosition(Inst);
    outs() << (Origin ? Origin->str() : "nowhere");
    Show(F.M.getGuardRange(Inst));
    for (unsigned I = 0; I != Inst.getNumOperands(); ++I)
      Show(F.M.getOperandRange(Inst, I));
    outs() << '\n';
    for (SymbolRef Ref : Inst.getReads()) {
      ++Dense[Ref];
      ++Sorted[Ref];
      ++Hashed[Ref];
    }
  });
  // CHECK-NEXT: %r1 is read 3 3 3 times, and has 4 users; %r has 6
  SymbolRef R1 = F.ref("%r", 1);
  outs() << "%r1 is read " << Dense[R1] << ' ' << Sorted[R1] << ' '
         << Hashed[R1] << " times, and has " << F.M.getUsers(R1).size()
         << " users; %r has " << F.M.getUsers(*R1.Sym).size() << '\n';

  // A bank is no operand.
  // CHECK-NEXT: bank: <r> <[r]>
  std::unique_ptr<Module> Old =
      parseModule(".version 2.1\n.target sm_20\n"
                  ".entry k { .reg .b32 r; ld.const[2].u32 r, [r]; }")
          .TheModule;
  outs() << "bank:";
  Old->getTopLevel().walk<Instruction>([&](const Instruction &Inst) {
    for (unsigned I = 0; I != Inst.getNumOperands(); ++I)
      Show(Old->getOperandRange(Inst, I));
  });
  outs() << '\n';

  // CHECK-NEXT: after an edit: b.cu:1:2
  (void)F.M.insertBefore(F.at("st"), ".loc 2 1 2");
  (void)F.M.append(F.Top, ".file 2 \"b.cu\"");
  outs() << "after an edit: " << F.M.getSourcePosition(F.at("bar"))->str()
         << '\n';
}

int main() {
  testOperands();
  testUses();
  testRenaming();
  testErasing();
  testInserting();
  testHeader();
  testSequences();
  testMeaning();
  testSharedNodes();
  testWalking();
  testWording();
  testReading();
}
