; opt and llc show by default that a statement is not checked.

; RUN: opt -load-pass-plugin=%plugin -passes=ptx-inline-asm-check -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefixes=CHECK,NO-GPU --implicit-check-not=remark:
; RUN: not llc -load-pass-plugin=%plugin -mcpu=sm_90a -mattr=+ptx83 %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=remark:

target triple = "nvptx64-nvidia-cuda"

; NO-GPU: remark: module-level asm is not checked: it depends on the GPU
module asm ".func g() { wgmma.fence.sync.aligned; }"

; CHECK: remark: {{.*}}inline asm 'bar.sync $0;' in 'variable' is not checked: cannot tell
define void @variable(i32 %x) {
  call void asm sideeffect "bar.sync $0;", "n"(i32 %x)
  ret void
}

; NO-GPU: remark: {{.*}} in 'no_attributes' is not checked: it depends on the GPU, which is not known
define void @no_attributes() {
  call void asm sideeffect "wgmma.fence.sync.aligned;", ""()
  ret void
}
