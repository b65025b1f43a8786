; RUN: not opt -load-pass-plugin=%plugin -passes=ptx-inline-asm-check \
; RUN:   -disable-output %s 2>&1 | FileCheck %s --implicit-check-not=error:
; RUN: not opt -load-pass-plugin=%plugin -O2 -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target triple = "nvptx64-nvidia-cuda"

module asm ".global .b32 from_module_asm;"

; With no attributes the target is not known, so it draws no error.
define void @unknown_target() {
  call void asm sideeffect "wgmma.fence.sync.aligned;", ""()
  call void asm sideeffect "st.global.b32 [from_module_asm], 1;", ""()
  ret void
}

; CHECK: error: k.cu:7: <inline asm>:1:1: 'elect.sync' requires .version 8.0 or later, but the module has .version 7.8
define void @old_version() #0 !dbg !3 {
  %1 = call i1 asm sideeffect "elect.sync _|$0, -1;", "=b"(), !dbg !4
  ret void
}

attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx78" }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "k.cu", directory: "")
!3 = distinct !DISubprogram(name: "old_version", file: !2, type: !DISubroutineType(types: !{}), unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, scope: !3)
