// Effects, carries and labels against what the compiler may do to a statement.
// One with no CHECK is correct, and each warning comes once.
//
// REQUIRES: clang
// RUN: %cuda --cuda-gpu-arch=sm_90 -O2 %s 2>&1 | sort -t: -k2n \
// RUN:   | FileCheck %s --implicit-check-not=warning:
// RUN: not %cuda --cuda-gpu-arch=sm_90 -O2 -DTWICE %s 2>&1 | FileCheck %s --check-prefix=TWICE

// clang-format off
#define KERNEL extern "C" __attribute__((global)) void
#define INLINE static __attribute__((device, always_inline))

// The results are unused, so optimisation deletes the faulty statements.
KERNEL effects(int *P, int S) {
  int R;
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'atom.exch.b32' writes memory, {{.*}}; write 'asm volatile' and clobber "memory" [asm-missing-volatile]
  asm("atom.exch.b32 %0, [%1], 1;" : "=r"(R) : "l"(P));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'ld.relaxed.gpu.u32' reads what other threads write,
  asm("ld.relaxed.gpu.u32 %0, [%1];" : "=r"(R) : "l"(P));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'ld.volatile.u32' reads what other threads write,
  asm("ld.volatile.u32 %0, [%1];" : "=r"(R) : "l"(P));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'bar.red.popc.u32' is a barrier,
  asm("{ .reg .pred p; setp.ne.u32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }" : "=r"(R) : "r"(S));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'membar.gl' orders accesses to memory,
  asm("membar.gl; mov.u32 %0, 0;" : "=r"(R));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'cp.async.wait_all' takes part in asynchronous work,
  asm("cp.async.wait_all; mov.u32 %0, 0;" : "=r"(R));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'trap' aborts the kernel,
  asm("{ .reg .pred p; setp.eq.u32 p, %0, 0; @p trap; }" : "+r"(S));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'mov.u32' reads %clock, which changes, {{.*}}; write 'asm volatile' [asm-missing-volatile]
  asm("mov.u32 %0, %%clock;" : "=r"(R));
  asm("atom.exch.b32 %0, [%1], 1;" : "=r"(R) : "l"(P) : "memory");
  asm("atom.exch.b32 %0, %1, 1;" : "=r"(R), "+m"(*P));
  asm("red.add.u32 [%0], 1;" :: "l"(P));
  asm("mov.u32 %0, %%smid;" : "=r"(R));
  asm("shfl.sync.idx.b32 %0, %1, 0, 31, -1;" : "=r"(R) : "r"(S));
  asm("{ .local .b32 t; st.local.b32 [t], %1; ld.local.b32 %0, [t]; }" : "=r"(R) : "r"(S));
  asm("prefetch.L2 [%1+128]; ld.global.nc.u32 %0, [%1];" : "=r"(R) : "l"(P));
}

INLINE int loadNext(const int *P) {
  int R;
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'ld.u32' reads memory that the kernel writes, {{.*}} [asm-stale-load]
  asm("ld.u32 %0, [%1+4];" : "=r"(R) : "l"(P));
  return R;
}
KERNEL stale(int *P, int *Q, int *Out, int S) {
  P[1] = loadNext(P) + 1;
  Out[0] = loadNext(P);
  int Local = S;
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [asm-stale-load]
  asm("ld.u32 %0, [%1];" : "=r"(Out[1]) : "l"(&Local));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [asm-stale-load]
  asm("ld.shared.u32 %0, [%1];" : "=r"(Out[2]) : "r"(S));
  asm volatile("st.u32 [%0], 1;" :: "l"(Q) : "memory");
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: {{.*}} [asm-stale-load]
  asm("ld.u32 %0, [%1];" : "=r"(Out[3]) : "l"(Q));
  asm("ld.u32 %0, [%1+4];" : "=r"(Out[4]) : "l"(Q));
  asm("ld.u32 %0, [%1];" : "=r"(Out[5]) : "l"(Q), "m"(*Q));
}
KERNEL inPlace(int *P, int N) {
  for (int I = 0, R; I != N; ++I) {
    asm("ld.u32 %0, [%1];" : "=r"(R) : "l"(P + I));
    P[I] = R + 1;
  }
}

INLINE void addLoosely(int &A) { asm("add.cc.u32 %0, %0, 1;" : "+r"(A)); }
INLINE void add(int &A) { asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(A)); }
INLINE void addCarry(int &A) { asm volatile("addc.u32 %0, %0, 0;" : "+r"(A)); }
KERNEL carries(int *P, int A, int N) {
  add(P[0]);
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'addc.u32' needs a carry from an earlier statement, {{.*}} [asm-carry]
  asm("addc.u32 %0, %0, 0;" : "+r"(P[1]));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: note: the carry is set here
  asm("sub.cc.u32 %0, %0, 1;" : "+r"(A));
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'subc.u32' needs a carry
  asm volatile("subc.u32 %0, 0, 0;" : "=r"(P[2]));
  add(P[3]);
  for (int I = 4; I < N; ++I)
    asm volatile("addc.cc.u32 %0, %0, 0;" : "+r"(P[I]));
  addCarry(P[N]);
  asm("add.cc.u32 %0, %0, 1; addc.cc.u32 %1, %1, 0;" : "+r"(P[0]), "+r"(P[1]));
}
KERNEL deletedAfterInlining(int *P, int A) {
  addLoosely(A);
  // CHECK: :[[#@LINE+1]]:{{[0-9]+}}: warning: 'madc.lo.u32' needs a carry
  asm volatile("madc.lo.u32 %0, %0, 2, 0;" : "+r"(*P));
}

INLINE void spin() {
  // CHECK: :[[#@LINE+2]]:{{[0-9]+}}: warning: the label '$L' is defined twice if {{.*}} [asm-unscoped-label]
  // TWICE: :[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'$L'{{.*}} (each copy of the statement declares it; enclose
  asm volatile("$L: bra $L;" :);
  asm volatile("{ M: bra M; } N%=: bra N%=;" :);
}
__attribute__((device, noinline)) void apart() { asm volatile("O: bra O;"); }
KERNEL labels() {
  asm volatile("P: bra P;");
  spin();
#ifdef TWICE
  spin();
#endif
}
