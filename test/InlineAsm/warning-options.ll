; -ptx-asm-warnings chooses among the warnings, in each tool.

; DEFINE: %{llc} = llc -load-pass-plugin=%plugin -mcpu=sm_90 %s -o /dev/null
; DEFINE: %{opt} = opt -load-pass-plugin=%plugin -O2 -disable-output %s
; DEFINE: %{check} = FileCheck %s --implicit-check-not=warning: --check-prefixes

; RUN: %{llc} 2>&1 | %{check}=READ,EFFECT
; RUN: %{opt} 2>&1 | %{check}=READ,EFFECT
; RUN: %{llc} -ptx-asm-warnings=no-asm-output-read 2>&1 | %{check}=EFFECT
; RUN: %{opt} -ptx-asm-warnings=no-all,asm-output-read 2>&1 | %{check}=READ
; RUN: not %{llc} -ptx-asm-warnings=no-all,error=asm-output-read 2>&1 | %{check}=ERROR
; RUN: not %{llc} -ptx-asm-warnings=no-asm-cary 2>&1 | %{check}=TYPO

; READ: warning: {{.*}} [asm-output-read]
; EFFECT: warning: {{.*}} [asm-missing-volatile]
; ERROR: error: {{.*}} [asm-output-read]
; TYPO: unknown kind of diagnostic 'asm-cary' {{.*}}did you mean 'asm-carry'?

target triple = "nvptx64-nvidia-cuda"

define void @f(ptr %p) "target-cpu"="sm_90" {
  %unused = call i32 asm "atom.add.u32 $0, [$1], $0;", "=r,l"(ptr %p) nounwind willreturn memory(none)
  ret void
}
