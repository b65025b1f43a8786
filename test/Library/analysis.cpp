// The analyses, against answers that were worked out by hand, and on random
// functions against an interpreter and against the definition of reaching.
//
// RUN: ptx-test-analysis | FileCheck %s --match-full-lines

#include "ptx/Analysis/CallGraph.h"
#include "ptx/Analysis/FunctionAnalyses.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/raw_ostream.h"
#include <random>
#include <set>

using namespace llvm;
using namespace ptx;
using namespace ptx::analysis;

static std::unique_ptr<ptx::Module> parse(const Twine &Text) {
  ParseResult Result = parseModule(
      (".version 8.0\n.target sm_90\n.address_size 64\n" + Text).str());
  if (!Result.TheModule)
    report_fatal_error(Twine(Result.Diagnostics.front().Message) + "\n" + Text);
  return std::move(Result.TheModule);
}

static const Step &findStep(FunctionAnalyses &A, StringRef Start) {
  return *find_if(A.getGraph().steps(), [&](const Step &S) {
    return S.Inst->getText().starts_with(Start);
  });
}

static const Definition &getResult(FunctionAnalyses &A, StringRef Start) {
  return *A.getDefinitions().getResults(findStep(A, Start)).front();
}

static void testByHand() {
  std::unique_ptr<ptx::Module> M = parse(R"(
    .shared .align 16 .b8 tile[512];
    .func inner() { bar.sync 0; }
    .func (.reg .b64 r) one() { mov.b64 r, 1; ret; }
    .func outer() { call inner; }
    .entry k(.param .u32 n) .reqntid 64 {
      .reg .b32 t, w, a, i, m, v; .reg .b64 d; .reg .pred p, q;
      mov.u32 t, %tid.x;
      shr.u32 w, t, 5;
      mov.u32 a, tile;
      mad.lo.u32 a, t, 8, a;
      ld.param.u32 m, [n];
      mov.u32 i, 0;
    LOOP:
      setp.lt.u32 p, t, 40;
      @!p bra SKIP;
      ld.shared.b64 d, [a+8];
      st.shared.b64 [a+256], d;
    SKIP:
      add.u32 i, i, 1;
      setp.lt.u32 q, i, m;
      @q bra LOOP;
      call outer;
      ret;
      trap;
    })");
  const FunctionDefinition &Kernel = *M->findFunction("k");
  FunctionAnalyses A(Kernel);
  const Step &Load = findStep(A, "ld.shared"), &Add = findStep(A, "add"),
             &Test = findStep(A, "setp.lt.u32 p"), &Call = findStep(A, "call");
  const Dominance &Dom = A.getDominance();

  // The entry, five with steps, and the exit. The trap cannot be reached.
  // CHECK: 7 blocks, 15 steps
  outs() << A.getGraph().blocks().size() << " blocks, "
         << A.getGraph().steps().size() << " steps\n";
  // CHECK-NEXT: dominance: 1 1 1 1 0
  outs() << "dominance: " << (Dom.getDominator(*Add.Parent) == Test.Parent)
         << ' ' << (Dom.getPostDominator(*Test.Parent) == Add.Parent) << ' '
         << (Dom.getControllers(*Load.Parent) == ArrayRef(Test.Parent)) << ' '
         << (Dom.getLoopHeader(*Load.Parent) == Test.Parent) << ' '
         << Dom.isInCycle(*Call.Parent) << '\n';

  // t, a, m and i go round the loop, and d takes two words.
  // CHECK-NEXT: pressure: 6 words, 1 predicates; 4 live in the loop
  RegisterPressure Peak = A.getLiveness().getPeak();
  outs() << "pressure: " << Peak.Words << " words, " << Peak.Predicates
         << " predicates; " << A.getLiveness().getLiveIn(*Test.Parent).size()
         << " live in the loop\n";

  // CHECK-NEXT: a result takes 2 words at its return
  FunctionAnalyses One(*M->findFunction("one"));
  outs() << "a result takes "
         << One.getLiveness().getPressure(findStep(One, "ret")).Words
         << " words at its return\n";

  // CHECK-NEXT: tile + 8 to 512, 3 low zeros
  Value Address = A.getValue(Load, Load.Does->Accesses[0].Address);
  outs() << Address.Address.Base->Name << " + " << Address.Least << " to "
         << Address.Most << ", " << Address.Bits.countMinTrailingZeros()
         << " low zeros\n";

  // CHECK-NEXT: 40 threads load, 64 add
  outs() << A.getTrace().getExecuting(Load).count() << " threads load, "
         << A.getTrace().getExecuting(Add).count() << " add\n";

  // CHECK-NEXT: variation: 2 1 0 0
  outs() << "variation:";
  for (StringRef Start : {"mov.u32 t", "shr", "ld.param", "add"})
    outs() << ' ' << int(A.getUniformity().get(getResult(A, Start)));
  outs() << '\n';

  // The load takes bytes 8 to 327, and the store 256 to 575.
  // CHECK-NEXT: overlap: 1
  const Step &Store = findStep(A, "st.shared");
  outs() << "overlap: "
         << A.getFootprints().overlap({&Load, &Load.Does->Accesses[0]},
                                      {&Store, &Store.Does->Accesses[0]},
                                      /*SpansIterations=*/false)
         << '\n';

  // CHECK-NEXT: calls outer: 1 0
  analysis::CallGraph Calls(*M);
  outs() << "calls " << Calls.getCallees(Kernel).front()->getFunction().Name
         << ": "
         << Calls.mayExecute(*Call.Inst,
                             [](const Behavior &B) { return bool(B.Barrier); })
         << ' '
         << Calls.mayExecute(*Call.Inst,
                             [](const Behavior &B) { return !B.Async.empty(); })
         << '\n';
}

namespace {
struct Arithmetic {
  StringLiteral Opcode;
  uint32_t (*Apply)(uint32_t, uint32_t);
};

/// A line of a random function. It is a branch if it has no operation.
struct Line {
  const Arithmetic *Op = nullptr;
  unsigned Result = 0, Left = 0, Target = 0;
  /// A register, unless there is a constant.
  unsigned Right = 0;
  std::optional<uint32_t> Constant;
  /// It is executed if Tested < Bound, as signed numbers.
  std::optional<unsigned> Tested;
  int32_t Bound = 0;
};
} // namespace

constexpr unsigned NumRegisters = 4, NumLines = 14, NumThreads = 64;

static const Arithmetic Operations[] = {
    {"add.u32", [](uint32_t A, uint32_t B) { return A + B; }},
    {"sub.s32", [](uint32_t A, uint32_t B) { return A - B; }},
    {"mul.lo.s32", [](uint32_t A, uint32_t B) { return A * B; }},
    {"mul.hi.u32",
     [](uint32_t A, uint32_t B) { return uint32_t(uint64_t(A) * B >> 32); }},
    {"and.b32", [](uint32_t A, uint32_t B) { return A & B; }},
    {"or.b32", [](uint32_t A, uint32_t B) { return A | B; }},
    {"xor.b32", [](uint32_t A, uint32_t B) { return A ^ B; }},
    {"shl.b32", [](uint32_t A, uint32_t B) { return B < 32 ? A << B : 0; }},
    {"shr.u32", [](uint32_t A, uint32_t B) { return B < 32 ? A >> B : 0; }},
    {"shr.s32",
     [](uint32_t A, uint32_t B) {
       return uint32_t(int32_t(A) >> std::min(B, 31U));
     }},
    {"min.u32", [](uint32_t A, uint32_t B) { return std::min(A, B); }},
    {"max.s32",
     [](uint32_t A, uint32_t B) { return int32_t(A) < int32_t(B) ? B : A; }},
};

static std::vector<Line> makeLines(std::mt19937 &Random) {
  const uint32_t Constants[] = {0, 1, 2, 3, 5, 16, 31, 48, 1U << 31, ~0U, ~15U};
  std::vector<Line> Lines(NumLines);
  for (Line &L : Lines) {
    if (Random() % 4)
      L.Op = &Operations[Random() % std::size(Operations)];
    for (unsigned *Register : {&L.Result, &L.Left, &L.Right})
      *Register = Random() % NumRegisters;
    L.Target = Random() % (NumLines + 1);
    if (Random() % 3)
      L.Constant = Constants[Random() % std::size(Constants)];
    if (Random() % 6 < (L.Op ? 1U : 5U))
      L.Tested = Random() % NumRegisters;
    L.Bound = Random() % NumThreads;
  }
  return Lines;
}

/// Each line gives two instructions, after the five of the prologue.
static std::string print(ArrayRef<Line> Lines) {
  std::string Text = ".entry k(.param .u32 n) .reqntid 64 {\n"
                     ".reg .b32 r<4>; .reg .pred p;\n"
                     "mov.u32 r0, %tid.x; mov.u32 r1, %laneid; mov.u32 r2, 8;\n"
                     "ld.param.u32 r3, [n]; mov.pred p, 0;\n";
  for (auto [I, L] : enumerate(Lines)) {
    Text += formatv("L{0}: setp.lt.s32 p, r{1}, {2}; {3}", I,
                    L.Tested.value_or(0), L.Bound, L.Tested ? "@p " : "");
    Text +=
        !L.Op
            ? formatv("bra L{0};\n", L.Target).str()
            : formatv("{0} r{1}, r{2}, {3};\n", L.Op->Opcode, L.Result, L.Left,
                      L.Constant ? utostr(*L.Constant) : "r" + utostr(L.Right))
                  .str();
  }
  return Text + "L" + utostr(NumLines) + ": ret; }";
}

/// Whether all that the analyses say of \p Def allows \p Number in \p Thread.
static bool allows(FunctionAnalyses &A, const Definition &Def, unsigned Thread,
                   uint32_t Number, unsigned &NumKnown) {
  const Value &V = A.getValues().get(Def);
  const ThreadValues &Traced = A.getTrace().get(Def, *Def.Block);
  bool IsKnown = Traced.getPlain()[Thread];
  NumKnown += IsKnown;
  return V.Least <= int32_t(Number) && int32_t(Number) <= V.Most &&
         !(V.Bits.Zero.getZExtValue() & Number) &&
         !(V.Bits.One.getZExtValue() & ~Number) &&
         (!IsKnown || Traced[Thread] == Number);
}

/// Runs one thread for a while. False if it does what the analyses rule out.
static bool run(FunctionAnalyses &A, ArrayRef<Line> Lines,
                ArrayRef<const Step *> Steps, unsigned Thread,
                uint32_t Parameter, unsigned &NumKnown) {
  const Definitions &Defs = A.getDefinitions();
  uint32_t R[] = {Thread, Thread % 32, 8, Parameter};
  const Step *Writer[] = {Steps[0], Steps[1], Steps[2], Steps[3]};
  for (unsigned At = 0, Fuel = 60; At != NumLines && Fuel; --Fuel) {
    const Line &L = Lines[At];
    const Step *S = Steps[6 + 2 * At++];
    if (!S)
      return false;
    if (L.Tested && int32_t(R[*L.Tested]) >= L.Bound)
      continue;
    if (!A.getTrace().getExecuting(*S)[Thread] || !A.getPaths().canExecute(*S))
      return false;
    if (!L.Op) {
      At = L.Target;
      continue;
    }
    const Definition &Read = *Defs.read(*S, OperandIndex(1)).Def;
    if (!is_contained(Definitions::getWrites(Read),
                      Defs.getResults(*Writer[L.Left]).front()) ||
        !allows(A, Read, Thread, R[L.Left], NumKnown))
      return false;
    R[L.Result] = L.Op->Apply(R[L.Left], L.Constant.value_or(R[L.Right]));
    Writer[L.Result] = S;
    if (!allows(A, *Defs.getResults(*S).front(), Thread, R[L.Result], NumKnown))
      return false;
  }
  return true;
}

/// The writes of \p Use's register from which a path with no other full write
/// leads to \p S.
static std::set<const Step *>
findReaching(const Definitions &Defs, const Step &S, const Definition &Use) {
  std::set<const Step *> Found;
  std::set<const BasicBlock *> Seen;
  std::vector<std::pair<const BasicBlock *, size_t>> Pending = {
      {S.Parent, &S - S.Parent->steps().begin()}};
  while (!Pending.empty()) {
    auto [B, End] = Pending.back();
    Pending.pop_back();
    bool IsKilled = false;
    for (const Step &Before : reverse(B->steps().take_front(End)))
      for (const Definition *Def : Defs.getResults(Before))
        if (!IsKilled && isSame(Def->Register, Use.Register)) {
          Found.insert(&Before);
          IsKilled = !Before.Inst->getGuard();
        }
    for (const BasicBlock *From : B->predecessors())
      if (!IsKilled && Seen.insert(From).second)
        Pending.push_back({From, From->steps().size()});
  }
  return Found;
}

static bool hasExactWrites(FunctionAnalyses &A) {
  const Definitions &Defs = A.getDefinitions();
  for (const Step &S : A.getGraph().steps())
    for (const Definition *Use : Defs.getUses(S)) {
      std::set<const Step *> Writes;
      for (const Definition *Def : Definitions::getWrites(*Use))
        Writes.insert(Def->By);
      if (Writes != findReaching(Defs, S, *Use))
        return false;
    }
  return true;
}

// Branches go anywhere, so there is irreducible and unreachable code.
// CHECK-NEXT: 0 random functions disagree; many values were known: 1
static void testRandomFunctions(unsigned Count) {
  std::mt19937 Random(1);
  unsigned NumWrong = 0, NumKnown = 0;
  for (unsigned I = 0; I != Count; ++I) {
    std::vector<Line> Lines = makeLines(Random);
    std::unique_ptr<ptx::Module> M = parse(print(Lines));
    FunctionAnalyses A(*M->findFunction("k"));
    std::vector<const Step *> Steps;
    M->findFunction("k")->walk<Instruction>([&](const Instruction &Inst) {
      Steps.push_back(A.getGraph().findStep(Inst));
    });
    if (hasExactWrites(A) && all_of(seq(4), [&](int) {
          unsigned Thread = Random() % NumThreads;
          uint32_t Bits = Random();
          return run(A, Lines, Steps, Thread, Bits >> Random() % 32, NumKnown);
        }))
      continue;
    if (!NumWrong++)
      errs() << print(Lines) << '\n';
  }
  outs() << NumWrong << " random functions disagree; many values were known: "
         << (NumKnown > 10 * Count) << '\n';
}

int main(int Argc, char **Argv) {
  unsigned Count = 300;
  if (Argc > 1 && !to_integer(Argv[1], Count))
    return 1;
  testByHand();
  testRandomFunctions(Count);
}
