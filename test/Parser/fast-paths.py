"""Text at the edge of each shortcut gets the verdict and the reprint of the ordinary path."""

# RUN: rm -rf %t && mkdir %t && %python %s %t
# RUN: ptx-mutate -mutants=5 %t/*.ptx

import json
import subprocess
import sys
from pathlib import Path

HEADER = ".version 8.5\n.target sm_90\n.address_size 64\n"
# A shortcut knows only what it has met, and does not read near the end of the file.
BODY = """.entry k()
{
.reg .b32 %r<9>;
.reg .b64 %rd<9>;
.reg .pred %p<3>;
.reg .b32 n1;
.reg .b32 n3;
.reg .b32 n4000;
.reg .v2 .b32 %v<2>;
setp.eq.s32 %p1, %r1, n1;
mov.b64 %rd1, %v1;
add.s32 %r1, %r1, %r1;
#
ret;
}
"""
END = "//" + "-" * 40 + "\n"

# The text, and part of its reprint or else the kind of its first diagnostic.
IN_BODY = [
    ("add.s32 %r8, %r0, -2147483648;", "%r8, %r0, -2147483648;"),
    ("add.s32 %r1, %r01, -0;", "%r1, %r1, 0;"),
    ("add.s32 %r1, %r1, -010;", "%r1, %r1, -8;"),
    ("add.s32 %r1, %r1, --1;", "%r1, %r1, 1;"),
    ("add.s32 %r1, %r1, -1-1;", "%r1, %r1, -2;"),
    ("add.s32 %r1, %r1, -;", "expected-token"),
    ("add.s32 %r9, %r1, 1;", "undeclared-name"),
    ("add.s32 n3, n1, n4000;", "n3, n1, n4000;"),
    ("add.s32 n2, n1, 1;", "undeclared-name"),
    ("add.s32 n01, n1, 1;", "undeclared-name"),
    (".reg .b32 n3;", "redeclaration"),
    (".reg .b32 m9, m8, m7; add.s32 m7, m8, m9;", "m7, m8, m9;"),
    (".reg .b32 m9, m7, m7;", "redeclaration"),
    (".reg .b32 m1, m50, m30, m40, m60, m50;", "redeclaration"),
    (".reg .b32 m1, m50, m30, m40; add.s32 m50, m40, m50;", "m50, m40, m50;"),
    (".reg .b32 n<2>;", "redeclaration"),
    ("{ .reg .f64 n1; add.s32 n3, n1, 1; }", "operand-type"),
    ("{ .reg .f64 n1; add.f64 n1, n1, n1; } add.s32 n3, n1, 1;", "n3, n1, 1;"),
    ("{ .reg .b32 n2; add.s32 n2, n1, 1; } add.s32 n2, n1, 1;", "undeclared-name"),
    ("{ .reg .b32 %r<2>; add.s32 %r1, %r8, 1; }", "%r1, %r8, 1;"),
    ("ld.u32 %r1, [%rd1+-4];", "[%rd1+-4];"),
    ("ld.u32 %r1, [%rd1-4];", "negative-offset"),
    ("ld.u32 %r1, [%rd1+];", "expected-token"),
    ("ld.v2.u32 {%r1,n3}, [%rd1];", "{%r1, n3}, [%rd1];"),
    ("ld.v2.u32 {%r1, _}, [%rd1];", "{%r1, _}, [%rd1];"),
    ("st.v2.u32 [%rd1], {%r1, %v1.y};", "{%r1, %v1.y};"),
    ("mov.b64 {%r1, %r2}, %rd1; mov.b64 %rd1, {%r3, 4};", "{%r3, 4};"),
    ("ld.v2.u32 {%r1, %p1}, [%rd1];", "predicate-element"),
    ("ld.v2.u32 {%r1, %r9}, [%rd1];", "undeclared-name"),
    ("ld.v2.u32 {%r1,}, [%rd1];", "expected-token"),
    ("ld.v2.u32 {%r1, %r2, [%rd1];", "expected-token"),
    ("add.s32 %r1|%r1" + ", %r1" * 31 + ";", "operand-count"),
    ("add.s32 %r1|%r1" + ", %r1" * 31 + " ;", "operand-count"),
    ("add.s32 %r1|%r1" + ", [%rd1]" * 30 + ", %r1" + "|%r1" * 300 + ";", "operand-count"),
    ("bar.sync 15;\nbar.sync 15;\nbar.sync 16;", "operand-rule"),
    (".reg .b32\n.b32 a;", "expected-token"),
    (".local .align 8 .b8 a;\n.local .b8 b;", "\t.local .b8 b;"),
    (".local .v2 .b32 a;\n.local .v2 .b32 b;", ".local .v2 .b32 b;"),
    (".local.v2 .b32 a;\n.local.v2 .b32 b;", ".local .v2 .b32 b;"),
    (".reg .pred a[2];", "invalid-array"),
]
AT_MODULE = [
    (".global .u8 a[3] = {1, 2, 3};", "{1, 2, 3};"),
    (".global .u8 a[2] = {1, 2, 3};", "initializer-shape"),
    (".global .u8 a[2] = {1, 2,};", "expected-token"),
    (".global .u32 a[2][2] = {{1, 2}, {3, 4, 5}};", "initializer-shape"),
    (".global .u32 a[] = {1, 010, 2U, -3, 4+4, 4294967296, 5};", "a[7] = {1, 8, 2U, -3, 8,"),
    (".global .u8 a[] = {" + "7, " * 600 + "7};", "a[601]"),
    (".global .u8 a[513] = {" + "7, " * 513 + "7};", "initializer-shape"),
    (".global .v2 .u8 a = {1, 2, 3};", "initializer-shape"),
    (".global .f32 a[] = {1, 2, 3};", "initializer-type"),
    (".global .u32 a;\n.visible .global .u32 b;", ".visible .global .u32 b;"),
    (".section .debug_info {\n.b8 256\n.b8 0\n.func f() { }", "number-out-of-range"),
]

failures = 0
cases = [(BODY.replace("#", text), expected) for text, expected in IN_BODY] + AT_MODULE
for number, (text, expected) in enumerate(cases):
    path = Path(sys.argv[1], f"{number}.ptx")
    path.write_text(HEADER + text + "\n" + END)
    result = subprocess.run(["ptx-as", "-diagnostics-format=json", str(path)],
                            capture_output=True, text=True)
    diagnostics = json.loads(result.stderr)["diagnostics"]
    outcome = diagnostics[0]["kind"] if diagnostics else result.stdout
    if expected not in outcome:
        failures += 1
        print(f"{path}: expected {expected!r}, but got {outcome!r}")
sys.exit(failures != 0)
