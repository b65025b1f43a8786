// REQUIRES: clang

// DEFINE: %{compile} = clang -x cuda --cuda-device-only --cuda-gpu-arch=sm_80 \
// DEFINE:   --cuda-feature=+ptx87 -nocudainc -nocudalib -Wno-unknown-cuda-version -O2 -c %s \
// DEFINE:   -o %t.cubin --ptxas-path=%build_root/bin/ptx-verify

// RUN: not %{compile} -DTYPE='"f64"' 2>&1 | FileCheck %s --check-prefix=BAD
// BAD: .s:{{[0-9]+}}:{{[0-9]+}}: error: {{.*}}'add.f64'
// BAD: ptxas command failed with exit code 255

// RUN: not %{compile} -DTYPE='"u32"' 2>&1 | FileCheck %s --check-prefix=UNSET
// UNSET: error: the PTX is valid, but ptx-verify makes no machine code

// RUN: %if ptxas %{ env PTX_VERIFY_PTXAS=%ptxas %{compile} -DTYPE='"u32"' -g %}
// RUN: %if ptxas %{ llvm-readelf -s %t.cubin | grep 'FUNC .* twice' %}

extern "C" __attribute__((global)) void twice(int *P) {
  asm("add." TYPE " %0, %0, %0;" : "+r"(*P));
}
