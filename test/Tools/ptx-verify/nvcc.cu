// REQUIRES: nvcc

// The two commands of docs/ptx-verify.md.
// DEFINE: %{flags} = --ptxas-prefix=ptx-verify -lineinfo
// RUN: not %nvcc %{flags} -arch=sm_80 -c %s -o %t.o -DTYPE=f64 2>&1 | FileCheck %s
// RUN: not env NVCC_APPEND_FLAGS='%{flags}' %nvcc -arch=compute_90 -c %s -o %t.o -DTYPE=f64 2>&1 \
// RUN:   | FileCheck %s

// Valid code compiles to what it would have, and ptx-verify may be anywhere.
// RUN: rm -rf %t && mkdir -p '%t/my tools' && ln -s %build_root/bin/ptx-verify '%t/my tools'
// RUN: %nvcc -arch=sm_80 -cubin %s -o %t/direct.cubin -DTYPE=u32
// RUN: %nvcc --ptxas-prefix="'%t/my tools/ptx-verify'" -arch=sm_80 -cubin %s -o %t/checked.cubin -DTYPE=u32
// RUN: cmp %t/direct.cubin %t/checked.cubin

#define QUOTE(Word) #Word
#define TEXT(Macro) QUOTE(Macro)

__device__ int twice(int X) {
  // CHECK: .ptx:{{[0-9]+}}:{{[0-9]+}}: error: {{.*}}'add.f64'
  // CHECK: nvcc.cu:[[#@LINE + 1]]:3
  asm("add." TEXT(TYPE) " %0, %0, %0;" : "+r"(X));
  return X;
}

__global__ void kernel(int *P) { *P = twice(*P); }
