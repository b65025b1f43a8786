// Each mistake is reported once, at its own line.
//
// REQUIRES: clang
// RUN: not %cuda --cuda-gpu-arch=sm_80 -O0 %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:
// RUN: not %cuda --cuda-gpu-arch=sm_80 -O2 %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=error:
//
// The host's assembly is none of our business.
// RUN: echo 'void f() { asm("no ptx"); }' | clang -x c -S -emit-llvm -o - - \
// RUN:   -fpass-plugin=%plugin | grep 'no ptx'

#define DEVICE extern "C" __attribute__((device))
__attribute__((shared, used)) int tile[4];

DEVICE int type(long X) {
  int R;
  // CHECK: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: operand 2 of 'add.u32' must be {{.*}}, but '%1' is .b64{{.*}} (%1 has the constraint "l")
  asm volatile("add.u32 %0, %1, 2;" : "=r"(R) : "l"(X));
  // CHECK: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: operand 1 of 'bar.sync' must be {{.*}}0 to 15
  asm volatile("bar.sync %0;" ::"n"(16));
  // CHECK: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}requires sm_90 or higher, but the .target is sm_80
  asm volatile("barrier.cluster.wait;");
  // CHECK: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'[tile]' names a .shared array
  asm volatile("ld.global.u32 %0, [tile];" : "=r"(R));
  return R;
}

// clang-format off
DEVICE int lines(int X) {
  // CHECK: invalid.cu:[[#@LINE+4]]:{{[0-9]+}}: error: unknown instruction 'addd'
  // CHECK: invalid.cu:[[#@LINE+5]]:{{[0-9]+}}: error: {{.*}}'u'
  asm volatile("{\n\t"
               ".reg .b32 t;\n\t" // A comment of some length between the lines.
               "addd.s32 t, %0, 1;\n\t"
               "mov.b32 t, t;\n\t"
               "mov.b32 %0, u; }" : "+r"(X));
  // CHECK: invalid.cu:[[#@LINE+2]]:{{[0-9]+}}: error: unknown instruction 'subb'
  asm volatile("\tadd.s32 %0, %0, 1;\n"
               "\tsubb.s32 %0, %0, 1;\n"
               "\tadd.s32 %0, %0, 1;\n" : "+r"(X));
  // CHECK: invalid.cu:[[#@LINE+2]]:{{[0-9]+}}: error: unknown instruction 'mull'
  asm volatile("add.s32 %0, %0, 1;\n"
               "mull.lo.s32 %0, %0, 1;\n" : "+r"(X));
  // CHECK: invalid.cu:[[#@LINE+3]]:{{[0-9]+}}: error: unknown instruction 'xorr'
  asm volatile(R"(
    add.s32 %0, %0, 1;
    xorr.b32 %0, %0, 1;
    add.s32 %0, %0, 1;
  )" : "+r"(X));
  return X;
}
// clang-format on

static __attribute__((device, always_inline)) void helper() {
  // CHECK: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: 'membar' needs
  asm volatile("membar;");
}
DEVICE void copies() {
  helper();
  helper();
}

DEVICE void unfinished() {
  // CHECK-DAG: invalid.cu:[[#@LINE+2]]:{{[0-9]+}}: error: this '{' is not closed
  // CHECK-DAG: invalid.cu:[[#@LINE+1]]:{{[0-9]+}}: error: {{.*}}'nowhere'
  asm volatile("{ bra nowhere;");
}
