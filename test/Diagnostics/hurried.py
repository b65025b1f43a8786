"""After very many errors the matcher takes short cuts, and must still name each cause."""

# RUN: %python %s | not ptx-as -filetype=null -error-limit=0 2>&1 | tail -n 40 | FileCheck %s

print(".version 8.0\n.target sm_80\n.entry k() {\n.reg .b32 %r; .reg .b64 %d;")
print("no.ne;" * 1000)
print("add.s32 %r, %d, 1;")
# CHECK: :6:13: error: operand 2 of 'add.s32' must be {{.*}}, but '%d' is .b64
print("add.s32 %r;")
# CHECK: :7:1: error: 'add.s32' takes 3 operands (d, a, b), but has 1
print("bfe.u32 %r, %r, 999, 1;")
# CHECK: :8:17: error: operand 3 of 'bfe.u32' must be in the range 0 to 255, but is 999
print("ld.sharde.u32 %r, [%d];")
# CHECK: :9:3: error: unknown modifier '.sharde' for 'ld'{{$}}
print("popc .u32 %r, %r;\n  popc .u32 %r, %r;")
# CHECK: :10:6: error: 'popc' does not take the type '.u32'
# CHECK: :11:8: error: 'popc' does not take the type '.u32'
print("}")
