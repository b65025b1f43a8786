// A statement that cannot be checked draws one remark, which clang shows on
// request.
//
// REQUIRES: clang
// RUN: not %cuda --cuda-gpu-arch=sm_80 -Rpass-analysis=ptx %s 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark:

extern "C" __attribute__((device)) void wait(int X) {
  // CHECK: remarks.cu:[[#@LINE+1]]:3: remark: inline asm 'bar.sync $0;' in 'wait' is not checked: cannot tell what the constraint 'n' makes of the value of operand 0
  asm volatile("bar.sync %0;" ::"n"(X));
}
