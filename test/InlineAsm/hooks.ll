; The plugin runs in each tool and pipeline, and reports a mistake once however
; many of its hooks fire.

; DEFINE: %{once} = 2>&1 | FileCheck %s --implicit-check-not='<inline asm' --implicit-check-not=remark:
; DEFINE: %{opt} = not opt -load-pass-plugin=%plugin -disable-output %s

; RUN: not llc -load-pass-plugin=%plugin -mcpu=sm_90 %s -o /dev/null %{once}
; RUN: not llc -load-pass-plugin=%plugin -mcpu=sm_90 -O0 %s -o /dev/null %{once}
; RUN: %{opt} -passes='default<O0>' %{once}
; RUN: %{opt} -passes='lto<O0>' %{once}
; RUN: %{opt} -passes='lto<O2>' %{once}
; RUN: %{opt} -passes='thinlto<O2>' %{once}

; DEFINE: %{link} = not llvm-lto2 run --load-pass-plugin=%plugin -filetype=asm -mcpu=sm_90 \
; DEFINE:   -r %t.bc,f,px -o %t.ptx %t.bc
; RUN: opt %s -o %t.bc
; RUN: %{link} %{once}
; RUN: %if clang %{ clang-nvlink-wrapper -arch sm_90 -mllvm -load-pass-plugin=%plugin \
; RUN:   --lto-emit-asm %t.bc -o %t.ptx %{once} %}
; RUN: opt -module-summary %s -o %t.bc
; RUN: %{link} %{once}

; A warning lets the pipeline go on to its other hooks. What was reported leaves
; no trace in the module.
; DEFINE: %{both} = lto-pre-link<O2>,lto<O2>
; RUN: sed 's/barr 0;/.reg .b32 %%r9;/' %s > %t.ll
; RUN: opt -load-pass-plugin=%plugin -passes='ptx-inline-asm-check,%{both}' -S %t.ll -o %t.out.ll 2>&1 \
; RUN:   | grep 'warning: .*may clash' | count 1
; RUN: opt -passes='%{both}' -S %t.ll | diff - %t.out.ll

target datalayout = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"

define void @f() #0 {
  ; CHECK: <inline asm in f>:1:1: {{(error: )?}}unknown instruction 'barr'
  call void asm sideeffect "barr 0;", ""()
  ret void
}

attributes #0 = { "target-cpu"="sm_90" }
