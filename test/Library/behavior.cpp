// What the C++ interface says that instructions do, beyond what the JSON shows
// to the tests under Behavior/.
//
// RUN: ptx-test-behavior | FileCheck %s --match-full-lines

#include "ptx/InstPrinter.h"
#include "ptx/MCTarget.h"
#include "ptx/Module.h"
#include "ptx/SpecialRegisters.h"
#include "ptx/Views.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/raw_ostream.h"

using namespace ptx;
using llvm::outs;
using llvm::StringRef;

static constexpr llvm::StringLiteral Header = R"(.version 8.8
.target sm_90a
.address_size 64
.extern .func die() .noreturn;
.extern .func fail() .noreturn;
.extern .func go();
.extern .func (.param .b32 y) twice(.param .b32 x, .reg .b32 n);
.global .u64 fatal[2] = {die, fail};
.func (.reg .b32 out) f() {
.reg .pred p;
.reg .b32 r<4>;
.reg .b64 d;
.reg .v4 .b32 v;
.local .u32 array[4];
.param .b32 a, b;
)";

template <typename Fn> static void forEachOf(StringRef Body, Fn Visit) {
  ParseResult Result = parseModule((Header + Body + "}").str());
  for (const StoredDiagnostic &D : Result.Diagnostics)
    outs() << D << '\n';
  if (Result.TheModule)
    Result.TheModule->getTopLevel().walk<Instruction>(
        [&](const Instruction &Inst) {
          Visit(Inst);
          outs() << '\n';
        });
}

static void show(llvm::ArrayRef<SymbolAccess> Accesses) {
  for (const SymbolAccess &Access : Accesses) {
    printSymbol(outs() << ' ', Access.Ref);
    if (Access.isPartial())
      outs() << '/' << unsigned(Access.Elements);
    outs() << (Access.IsConditional ? "?" : "");
  }
}

static void showDataflow() {
  constexpr llvm::StringLiteral Body = R"(
    mov.b32 v.x, v.w;
    @!p add.u32 r0, r1, r1;
    @p not.pred p, p;
    ld.local.u32 r0, array[r1+1];
    mov.u64 d, array;
    mov.u32 r0, %tid.y;
    vadd.u32.u32.u32 r0.b0, r1.h1, r2, r3;
    call (b), twice, (a, r2);
    wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {r0,r1}, d, d, 1, 1,1,0,0;
    wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {r0,r1}, d, d, 0, 1,1,0,0;
    wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {r0,r1}, d, d, p, 1,1,0,0;
    ret;
    exit;)";
  // CHECK:      uses v/8, defines v/1
  // CHECK-NEXT: uses p r1?, defines r0?
  // CHECK-NEXT: uses p, defines p?
  // CHECK-NEXT: uses r1, defines r0 fully
  // CHECK-NEXT: uses, defines d fully
  // CHECK-NEXT: uses %tid/2, defines r0 fully
  // CHECK-NEXT: uses r1 r2 r3, defines r0 fully
  // CHECK-NEXT: uses a r2, defines b fully
  // CHECK-NEXT: uses r0 r1 d, defines r0 r1 fully
  // CHECK-NEXT: uses d, defines r0 r1 fully
  // CHECK-NEXT: uses r0? r1? d p, defines r0 r1 fully
  // CHECK-NEXT: uses out, defines
  // CHECK-NEXT: uses, defines
  forEachOf(Body, [](const Instruction &Inst) {
    outs() << "uses";
    show(Inst.getUses());
    outs() << ", defines";
    show(Inst.getDefs());
    if (any_of(Inst.getDefs(), std::mem_fn(&SymbolAccess::isFull)))
      outs() << " fully";
  });
}

static void showFlow() {
  constexpr llvm::StringLiteral Body = R"(
    first: bra last;
    @p bra first;
    labels: .branchtargets first, last;
    brx.idx r0, labels;
    call die;
    @p call die;
    call go;
    some: .calltargets die, go;
    call d, some;
    call d, fatal;
    type: .callprototype _ () .noreturn;
    call d, type;
    last: ret;
    exit;
    trap;)";
  // CHECK-NEXT: bra last, stops
  // CHECK-NEXT: bra first
  // CHECK-NEXT: brx.idx first last, stops
  // CHECK-NEXT: call die, never returns, stops
  // CHECK-NEXT: call die, never returns
  // CHECK-NEXT: call go
  // CHECK-NEXT: call die go
  // CHECK-NEXT: call die fail, never returns, stops
  // CHECK-NEXT: call type, never returns, stops
  // CHECK-NEXT: ret, stops
  // CHECK-NEXT: exit, stops, ends the thread
  // CHECK-NEXT: trap, stops
  forEachOf(Body, [](const Instruction &Inst) {
    outs() << Inst.getMnemonic();
    for (SymbolRef Target : Inst.getTargets())
      printSymbol(outs() << ' ', Target);
    outs() << (Inst.isNoReturnCall() ? ", never returns" : "")
           << (Inst.canFallThrough() ? "" : ", stops")
           << (Inst.endsThread() ? ", ends the thread" : "");
  });
}

static void showFences() {
  // CHECK-NEXT: 1 1
  // CHECK-NEXT: 1 0
  // CHECK-NEXT: 0 0
  forEachOf("fence.proxy.async;"
            "fence.proxy.async::generic.release.sync_restrict::shared::cta"
            ".cluster; fence.sys;",
            [](const Instruction &Inst) {
              MemoryFence Fence = *Inst.getBehavior().Fence;
              outs() << Fence.orders(MemoryProxy::Generic, MemoryProxy::Async)
                     << ' '
                     << Fence.orders(MemoryProxy::Async, MemoryProxy::Generic);
            });
}

static void showDescriptions() {
  std::unique_ptr<llvm::MCInstrInfo> MII(registerTarget().createMCInstrInfo());
  // CHECK-NEXT: ADD_int 1
  // CHECK-NEXT: SETP 2 compare
  // CHECK-NEXT: LD 1 load
  // CHECK-NEXT: LD_volatile 1 load effects
  // CHECK-NEXT: BRA 0 branch terminator barrier
  // CHECK-NEXT: BRX_idx 0 branch indirect terminator barrier
  // CHECK-NEXT: CALL 1 call convergent
  // CHECK-NEXT: RET 0 return terminator barrier
  // CHECK-NEXT: TRAP 0 return trap terminator barrier effects
  // CHECK-NEXT: BAR_sync 0 convergent effects
  // CHECK-NEXT: SHFL_sync 2 convergent effects
  // CHECK-NEXT: MEMBAR 0 effects
  // CHECK-NEXT: NANOSLEEP 0 effects
  for (Opcode Op : {Opcode::ADD_int, Opcode::SETP, Opcode::LD,
                    Opcode::LD_volatile, Opcode::BRA, Opcode::BRX_idx,
                    Opcode::CALL, Opcode::RET, Opcode::TRAP, Opcode::BAR_sync,
                    Opcode::SHFL_sync, Opcode::MEMBAR, Opcode::NANOSLEEP}) {
    const llvm::MCInstrDesc &Desc = MII->get(unsigned(Op));
    outs() << MII->getName(unsigned(Op)) << ' ' << Desc.getNumDefs();
    const std::pair<bool, StringRef> Flags[] = {
        {Desc.isCompare(), "compare"},
        {Desc.mayLoad(), "load"},
        {Desc.isBranch(), "branch"},
        {Desc.isIndirectBranch(), "indirect"},
        {Desc.isCall(), "call"},
        {Desc.isReturn(), "return"},
        {Desc.isTrap(), "trap"},
        {Desc.isTerminator(), "terminator"},
        {Desc.isBarrier(), "barrier"},
        {Desc.isConvergent(), "convergent"},
        {Desc.hasUnmodeledSideEffects(), "effects"}};
    for (auto [Holds, Word] : Flags)
      if (Holds)
        outs() << ' ' << Word;
    outs() << '\n';
  }

  // NumDefs is of use only if the results lead the syntax line.
  // CHECK-NEXT: late results:
  outs() << "late results:";
  for (auto [Op, Form] : enumerate(Tables.Forms))
    if (any_of(Form.Operands.drop_front(MII->get(Op).getNumDefs()),
               std::mem_fn(&OperandInfo::IsWritten)))
      outs() << ' ' << Form.Name;
  outs() << '\n';
}

static void showSpecialRegisters() {
  // CHECK-NEXT: steady but by lane: %tid %laneid %lanemask_eq %lanemask_le %lanemask_lt %lanemask_ge %lanemask_gt
  outs() << "steady but by lane:";
  for (const SpecialRegisterInfo &Info : getSpecialRegisters())
    if (Info.differsBetweenLanes() && !Info.IsVolatile)
      outs() << ' ' << Info.Name;
  outs() << '\n';
}

int main() {
  showDataflow();
  showFlow();
  showFences();
  showDescriptions();
  showSpecialRegisters();
}
