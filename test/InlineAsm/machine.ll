; Before code generation the target machine is known. It sets the .target and
; .version of the output, whatever a function's attributes say.

; DEFINE: %{llc} = llc -load-pass-plugin=%plugin %s -o /dev/null

; RUN: %{llc} -mcpu=sm_90 2>&1 | count 0
; RUN: not %{llc} -mcpu=sm_80 -mattr=+ptx83 2>&1 | FileCheck %s
; CHECK: <inline asm in f>:1:1: error: {{.*}}requires sm_90 or higher, but the .target is sm_80 (the target machine sets

; The defaults are llc's.
; RUN: llc %s -o %t.ptx
; RUN: not %{llc} 2>> %t.ptx
; RUN: FileCheck %s --check-prefix=DEFAULT < %t.ptx
; DEFAULT: .version [[VERSION:[0-9.]+]]
; DEFAULT: .target [[GPU:sm_[0-9]+]]
; DEFAULT: error: {{.*}}.version [[VERSION]]{{.*}}[[GPU]]

; RUN: sed 's/"barrier.cluster.wait;"/".reg .pred q; elect.sync _|q, -1;"/' %s > %t.ll
; RUN: llc -load-pass-plugin=%plugin -mcpu=sm_90 -mattr=+ptx80 %t.ll -o /dev/null 2>&1 | count 0
; RUN: not llc -load-pass-plugin=%plugin -mcpu=sm_90 %t.ll -o /dev/null 2>&1 \
; RUN:   | FileCheck %s --check-prefix=OLD
; OLD: error: {{.*}}requires .version 8.0 or later, but the module has .version 7.8

target triple = "nvptx64-nvidia-cuda"

define void @f() "target-cpu"="sm_90" {
  call void asm sideeffect "barrier.cluster.wait;", ""()
  ret void
}
