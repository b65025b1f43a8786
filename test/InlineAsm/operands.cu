// Outputs and inputs against the text. A statement with no CHECK is correct.
//
// REQUIRES: clang
// RUN: %cuda --cuda-gpu-arch=sm_90a -O0 %s 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %cuda --cuda-gpu-arch=sm_90a -O2 %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=warning: --check-prefixes=CHECK,OPT

// clang-format off
#define DEVICE extern "C" __attribute__((device))
#define TEST_P "{ .reg .pred p, q; setp.ne.u32 p, %1, 0;"

DEVICE void reads(int &A, int &B, int X, long &P) {
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'ld.u64' reads %0 before it is written, but "=l" passes no value in; write "+l" [asm-output-read]
  asm volatile("ld.u64 %0, [%0];" : "=l"(P));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'mov.b64' reads %1 {{.*}} [asm-output-read]
  asm volatile("mov.b32 %2, 1; mov.b64 %0, {%2, %1}; mov.b32 %1, 0;" : "=l"(P), "=r"(A), "=r"(B));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'add.u32' reads %0 {{.*}} [asm-output-read]
  asm volatile(TEST_P "@p mov.u32 %0, 1; add.u32 %0, %0, 1; }" : "=r"(A) : "r"(X));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'add.u32' reads %0 {{.*}} [asm-output-read]
  asm volatile(TEST_P "L: add.u32 %0, %0, 1; setp.lt.u32 p, %0, %1; @p bra L; }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "@p mov.u32 %0, 1; @p add.u32 %0, %0, 1; @!p mov.u32 %0, 0; }" : "=r"(A) : "r"(X));
  asm volatile("{ bra B; A: add.u32 %0, %0, 1; bra C; B: mov.u32 %0, 1; bra A; C: }" : "=r"(A));
  asm volatile("add.u32 %0, %0, %1;" : "=r"(A) : "0"(X));
  asm volatile("sub.cc.u32 %1, %1, 1; subc.u32 %0, %0, %0;" : "=r"(A), "+r"(B));
  asm volatile("xor.b32 %0, %0, %0;" : "=r"(A));
}

#define WGMMA "wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {%0, %1}, %2, %2, "
DEVICE void accumulators(int &A, int &B, long D) {
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'wgmma{{.*}}' reads %1 {{.*}} [asm-output-read]
  asm volatile(WGMMA "1, 1, 1, 0, 0;" : "+r"(A), "=r"(B) : "l"(D));
  asm volatile(WGMMA "0, 1, 1, 0, 0;" : "=r"(A), "=r"(B) : "l"(D));
  asm volatile("{ .reg .pred p; setp.ne.u32 p, 0, 0;" WGMMA "p, 1, 1, 0, 0; }" : "=r"(A), "=r"(B) : "l"(D));
}

DEVICE void writes(int &A, int &B, int X) {
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: no instruction writes the output %1, {{.*}} [asm-output-unwritten]
  asm volatile("mov.u32 %0, 1; mov.u32 %0, 2;" : "=r"(A), "=r"(B));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: the write of %0 can be skipped, {{.*}} [asm-output-conditional]
  asm volatile(TEST_P "@p bra END; mov.u32 %0, 1; END: }" : "=r"(A) : "r"(X));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: the write of %0 {{.*}} [asm-output-conditional]
  asm volatile(TEST_P "L: setp.eq.u32 q, %1, 1; @q bra L; @p mov.u32 %0, 1; }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "@p bra ELSE; mov.u32 %0, 1; bra END; ELSE: mov.u32 %0, 2; END: }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "not.pred q, p; @p mov.u32 %0, 1; @q mov.u32 %0, 2; }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "@p mov.u32 %0, 1; not.pred p, p; @p mov.u32 %0, 2; }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "@!p trap; @p mov.u32 %0, 1; }" : "=r"(A) : "r"(X));
  asm volatile(TEST_P "@p mov.u32 %0, 1; }" : "=r"(A) : "n"(1));
  asm volatile(TEST_P "@p mov.u32 %0, 1; }" : "=r"(A) : "r"(1));
  asm volatile(TEST_P "@p mov.u32 %0, 1; }" : "+r"(A) : "r"(X));
  asm volatile(TEST_P "@p mov.u32 %0, 1; selp.u32 %1, 1, 0, p; }" : "=r"(A), "+r"(B));
  asm volatile("" : "=r"(A));
}

DEVICE void inputs(int &A, int X, int Y, int *P) {
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'ld.v2.u32' writes the input %1, {{.*}} [asm-input-written]
  asm volatile("ld.v2.u32 {%0, %1}, [%2];" : "=r"(A) : "r"(Y), "l"(P));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'mov.u32' writes the input %1, {{.*}} [asm-input-written]
  asm volatile(TEST_P "{ @p mov.u32 %1, 1; } }" : "+r"(A) : "r"(X));
  asm volatile("add.u32 %1, %1, 1;" : "=r"(A) : "0"(X));
  asm volatile("st.u32 [%0], %1; atom.add.u32 _, [%0], %1;" :: "l"(P), "r"(X));
}

DEVICE void sharing(int *Out, int X) {
  int A = X, B = X, C = X, D = X, E = X;
  // OPT: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'sub.u32' reads %1 after %0 is written, {{.*}} same value; write "+&r" [asm-early-clobber]
  asm("shl.b32 %0, %0, 2; sub.u32 %0, %0, %1;" : "+r"(A) : "r"(X));
  asm("shl.b32 %0, %0, 2; sub.u32 %0, %0, %1;" : "+&r"(B) : "r"(X));
  asm("shl.b32 %0, %1, 2; sub.u32 %0, %0, %1;" : "=r"(C) : "r"(X));
  asm("mov.b32 %0, %1; add.u32 %0, %0, %1;" : "+r"(D) : "r"(X));
  asm(TEST_P "@p add.u32 %0, %0, 1; @!p add.u32 %0, %1, 2; }" : "+r"(E) : "r"(X));
  Out[0] = A, Out[1] = B, Out[2] = C, Out[3] = D, Out[4] = E;
}
