// Correct asm draws no diagnostic.
//
// REQUIRES: clang
// RUN: %cuda --cuda-gpu-arch=sm_80 -O0 %s 2>&1 | count 0
// RUN: %cuda --cuda-gpu-arch=sm_80 -O2 %s 2>&1 | count 0

#define DEVICE extern "C" __attribute__((device))

__attribute__((device, used)) int counter;
__attribute__((constant, used)) int table[4] = {1, 2, 3, 4};
DEVICE __attribute__((used, noinline)) int twice(int X) { return 2 * X; }

DEVICE int constraints(short H, int R, long L, float F, double D, int *P) {
  asm volatile("add.s16 %0, %0, %1;" : "+h"(H) : "n"(-3));
  asm volatile("mad.wide.s32 %0, %1, %1, %0;" : "+l"(L) : "r"(R));
  asm volatile("cvt.rn.f32.f64 %0, %1;" : "=f"(F) : "d"(D));
  asm volatile("ld.u32 %0, [%1+%2];" : "=r"(R) : "l"(P), "n"(8));
  asm volatile("mov.u32 %[out], %%laneid;" : [out] "=r"(R));
  return R;
}

DEVICE int acrossStatements(int X, bool Again) {
  asm volatile("{ .reg .pred p; .reg .b32 t;");
  asm volatile("setp.eq.s32 p, %0, 0; @p bra $skip;" ::"r"(X));
  if (Again)
    asm volatile("mov.b32 t, %0;" ::"r"(X));
  asm volatile("$skip: selp.b32 %0, t, 1, p; }" : "=r"(X));
  for (int I = 0; I != 2; ++I)
    asm volatile("wait%=: bra wait%=;" :);
  return X;
}

DEVICE int symbols(int X) {
  asm volatile("ld.global.u32 %0, [counter];" : "=r"(X));
  asm volatile("ld.const.u32 %0, [table+4];" : "=r"(X));
  asm volatile("ld.param.u32 %0, [symbols_param_0];" : "=r"(X));
  asm volatile("call (%0), twice, (%0);" : "+r"(X));
  return X;
}

DEVICE void forAnotherGPU() {
  if (__nvvm_reflect("__CUDA_ARCH") >= 900)
    asm volatile("barrier.cluster.wait;");
  else
    asm volatile("bar.sync 0;");
}
