"""The plugin says of a module what ptxas says of the PTX that llc makes of it.

Each case records that verdict. It is confirmed where there is a ptxas.

RUN: %python %s %plugin %if ptxas %{ %ptxas %}
"""

import subprocess
import sys

PLUGIN = "-load-pass-plugin=" + sys.argv[1]
# ptxas has no counterpart of these.
QUIET = "-ptx-asm-warnings=no-asm-output-read,no-asm-unscoped-label"
PTXAS = sys.argv[2:]
LLC = ["llc", "-mcpu=sm_90", "-mattr=+ptx83", "-o", "-"]
MODULE = """target triple = "nvptx64-nvidia-cuda"
@g = addrspace(1) global [4 x i32] zeroinitializer
{before}
define void @f(i32 %x, i64 %l, float %s, ptr %p) "target-cpu"="sm_90" "target-features"="+ptx83" {{
  {body}
  ret void
}}
{after}
"""
failures = []


def run(command, text):
    return subprocess.run(command, input=text, text=True, capture_output=True)


def check(severity, words, assembles, body, before="", after=""):
    """`assembles` is None if llc itself refuses the module."""
    module = MODULE.format(before=before, body=body, after=after)
    said = run(["opt", PLUGIN, QUIET, "-passes=ptx-inline-asm-check", "-disable-output"], module)
    severities = [s for s in ("error", "warning", "remark") if s + ": " in said.stderr]
    if (severities != ([severity] if severity else []) or words not in said.stderr
            or said.returncode != (severity == "error")):
        failures.append(f"expected {severity} {words!r}, but got:\n{said.stderr}\n{module}")

    ptx = run(LLC, module)
    if (ptx.returncode != 0) != (assembles is None):
        failures.append(f"llc exits with {ptx.returncode}:\n{ptx.stderr}\n{module}")
    elif PTXAS and assembles is not None:
        verdict = run(PTXAS + ["-c", "-arch=compute_90", "-"], ptx.stdout)
        if (verdict.returncode == 0) != assembles:
            failures.append(f"ptxas disagrees:\n{verdict.stderr}\n{ptx.stdout}")


def valid(*parts, **named):
    check(None, "", True, *parts, **named)


def invalid(words, *parts, **named):
    check("error", words, False, *parts, **named)


def refused(words, *parts, **named):
    check("remark", words, None, *parts, **named)


def asm(text, constraints="", arguments="", result="void"):
    return f'call {result} asm sideeffect "{text}", "{constraints}"({arguments})\n'


def g_plus(offset):
    return f"getelementptr (i8, ptr addrspace(1) @g, i64 {offset})"


# One instruction for each thing that an operand can become.
TAKES_32_BITS = "nanosleep.u32 $0;"
TAKES_64_BITS = "{ .reg .b64 t; add.s64 t, t, $0; }"
TAKES_CONSTANT = "cp.async.wait_group $0;"
TAKES_MEMORY = "st.b32 $0, 0;"

# "X" takes a constant integer, and puts anything else in 32 bits.
valid(asm(TAKES_32_BITS, "X", "i32 %x"))
valid(asm(TAKES_32_BITS, "X", "float 1.0"))
valid(asm(TAKES_CONSTANT, "X", "i32 1"))
invalid("'%0' is .b32", asm(TAKES_64_BITS, "X", "i64 %l"))
invalid("unknown instruction", asm("nanoslep.u32 $0;", "X", "i32 %x"))

# Of several letters, a constant wins over memory, and memory over a register.
valid(asm(TAKES_CONSTANT, "rmn", "i32 1"))
valid(asm(TAKES_MEMORY, "rmn", "i32 %x"))
valid(asm(TAKES_64_BITS, "nlr", "i64 %l"))
valid(asm(TAKES_MEMORY, "=*rm", "ptr elementtype(i32) %p"))
invalid("'[%0]'", asm(TAKES_32_BITS, "rm", "i32 %x"))
invalid("'%0'", asm(TAKES_CONSTANT, "rn", "i32 %x"))
invalid("'%0'", asm(TAKES_CONSTANT, "nf", "float 1.0"))

# An alternative is chosen for all operands at once.
valid(asm(TAKES_CONSTANT, "r|n", "i32 1"))
valid(asm(TAKES_32_BITS, "n|r", "i32 %x"))
valid(asm(TAKES_32_BITS, "l|r", "i32 %x"))
valid(asm(TAKES_MEMORY, "r|m", "i32 %x"))
valid(asm(TAKES_64_BITS, "=r|l,r|n", "i32 1", "i64"))
valid(asm("add.s32 $0, $1, $2;", "=r|r,0|0,r|n", "i32 %x, i32 1", "i32"))
invalid("'%0'", asm(TAKES_CONSTANT, "n|r,n|r", "i32 1, i32 %x"))
invalid("unknown instruction", asm("nanoslep.u32 $0;", "r|n", "i32 %x"))

# A global in memory keeps its name, and so its state space.
valid(asm("st.global.b32 $0, 0;", "*m", "ptr addrspace(1) elementtype(i32) " + g_plus(-4)))
invalid("'[g]'", asm("st.shared.b32 $0, 0;", "*m", "ptr addrspace(1) elementtype(i32) @g"))

# Constants are signed, and an offset is printed with its own sign alone.
valid(asm("bar.sync $0;", "n", "i1 false"))
valid(asm("bar.sync $0;", "n", "ptr null"))
valid(asm("bar.sync $0;", "i", "ptr inttoptr (i64 8 to ptr)"))
valid(asm("st.global.b32 [$0], 0;", "i", "ptr addrspace(1) " + g_plus(4)))
valid(asm("st.global.b32 [$0], 0;", "s",
          "i64 add (i64 ptrtoint (ptr addrspace(1) @g to i64), i64 4)"))
invalid("bar.sync -1;", asm("bar.sync $0;", "n", "i1 true"))
invalid("bar.sync -1;", asm("bar.sync $0;", "n", "i4 15"))
invalid("without the '+'", asm("st.global.b32 [$0], 0;", "i", "ptr addrspace(1) " + g_plus(-4)))

# Modifiers, escapes and dialects.
valid(asm("bar.sync ${0:n};", "n", "i32 -3"))
valid(asm("bar.sync ${0:s};", "n", "i32 30"))
valid(asm("bar.sync ${0:c}; ${:comment} no PTX", "n", "i32 3"))
valid(asm("nanosleep.u32 ${0:r};", "r", "i32 %x"))
valid(asm("$(bar.sync 0;$|no PTX $0$)", "r", "i32 %x"))
valid(asm("{ .reg .pred a, b; setp.eq.s32 a$|b, 0, 0; $)"))
valid(asm("${:private}L${:uid}: bra L${:uid};") * 2)
invalid("bar.sync -3;", asm("bar.sync ${0:n};", "n", "i32 3"))
invalid("unknown instruction", asm("$(barr 0;$|bar.sync 0;$)"))
invalid(".intel_syntax", 'call void asm sideeffect inteldialect "bar.sync 0;", ""()')

# Labels of asm goto.
GOTO = 'callbr void asm sideeffect "{}", "r,!i"(i32 %x) to label %a [label %b]\na: br label %b\nb:'
valid(GOTO.format("{ .reg .pred q; setp.eq.s32 q, $0, 0; @q bra ${1:l}; }"))
invalid("unknown instruction", GOTO.format("branch ${1:l};"))
invalid("'%0'", GOTO.format("bra $0;"))
invalid("'%1'", GOTO.format("add.s32 $0, $0, ${1:l};"))

# A '%' and a number in the template are no operand.
valid(asm("{ .reg .b64 %0; cvt.u64.u32 %0, $0; }", "r", "i32 %x"))
invalid("is written '$0'", asm("nanosleep.u32 %0;", "r", "i32 %x"))
invalid("undeclared name '%0'", asm("add.s32 $0, %0, 1;", "=r", "", "i32"))

# A statement can go on in the next, unless LLVM prints something between them.
START = asm("add.u32 $0,", "r", "i32 %x")
valid(START + asm("$0, 1;", "r", "i32 %x"))
valid(asm("add.s64 $0,", "l", "i64 %l") + asm("$0, $1", "l,n", "i64 %l, i32 1") + asm(";"))
valid(asm("/*") + asm("no PTX") + asm("*/"))
invalid("""(%0 has the constraint "l")""", START + asm("$0, 1;", "l", "i64 %l"))
invalid("expected", START + "store volatile i32 %x, ptr %p\n" + asm("$0, 1;", "r", "i32 %x"))
invalid("expected", START + asm("$0, 1;", "r", "i32 7"))
invalid("';'", asm("bar.sync 0") + asm("bar.sync 0;"))

# Variables that LLVM declares in one function, or not at all.
SHARED = "@v = internal addrspace(3) global i32 undef\n"
STORE = "store volatile i32 1, ptr addrspace(3) @v\n"
OTHER = "define void @other() {" + STORE + "ret void }"
NAME_V = asm("st.shared.u32 [v], 1;")
valid(NAME_V, SHARED)
valid(NAME_V + STORE, SHARED)
valid(NAME_V + STORE, SHARED + OTHER)
valid(NAME_V, SHARED.replace("internal", "") + OTHER)
valid(asm("st.shared.u32 [$0], 1;", "i", "ptr addrspace(3) @v"), SHARED + OTHER)
invalid("inside 'other'", NAME_V, SHARED + OTHER)
invalid("inside 'other'", NAME_V, SHARED, OTHER)
invalid("private", NAME_V, SHARED.replace("internal", "private"))

# Functions that have no prototype yet.
CALL = asm("call h;")
DEFINE = "define void @h() { ret void }\n"
CALLER = "define void @caller() { call void @h()\n ret void }\n"
valid(CALL, DEFINE)
valid(CALL, CALLER, DEFINE)
valid(CALL + "call void @h()", after=DEFINE)
valid(CALL, "@pointer = addrspace(1) global ptr @h", DEFINE)
valid(CALL, after="declare void @h()\n" + CALLER)
valid(CALL, after=CALLER + DEFINE)
valid(asm("call $0;", "i", "ptr @h"), after=DEFINE)
valid(CALL, 'module asm ".extern .func h();"')
valid(CALL, "define void @first() {" + asm(".extern .func h();") + "ret void }")
invalid("defined later", CALL, after=DEFINE)
invalid("defined later", CALL, after=DEFINE + CALLER)
invalid("defined later", asm("mov.u64 $0, h;", "=l", "", "i64"), after=DEFINE)
invalid("defined later", CALL,
        '@llvm.used = appending global [1 x ptr] [ptr @h], section "llvm.metadata"', DEFINE)
invalid("no prototype", CALL, "declare void @h()")

# Names that LLVM declares too.
USE = "store volatile i32 %x, ptr %p\n"
valid(asm("{ .reg .b32 %r1; }") + USE)
valid(asm(".reg .b32 %r, %rx1;") + USE)
valid(asm("%r1:") + USE)
valid(asm(".reg .b32 g;"))
invalid("registers", asm(".reg .b32 %r1;") + USE)
invalid("registers", asm(".reg .pred %rd<9>;") + USE)
invalid("registers", asm(".reg .b16 %rs1; mov.b16 $0, 1;", "=h", "", "i16"))
invalid("registers", asm(".reg .b32 %r3; add.s32 $0, $1, $2;", "=r,r,f", "i32 %x, float %s", "i32"))
invalid("the operand", asm(".reg .b32 $0;", "r", "i32 %x"))
invalid("a parameter", asm(".reg .b32 f_param_0;"))
invalid("a shared variable", asm(".reg .b32 v;") + STORE, SHARED)
invalid("also defined", "", 'module asm ".global .b32 g;"')
check("warning", "may clash", True, asm(".reg .b32 %r9;") + USE)
check("warning", "may clash", False, asm(".reg .b32 %r2;")
      + "%y = mul i32 %x, %x\n store i32 %y, ptr %p")
check("warning", "stack pointer", False, asm(".reg .b64 %SP;", "m", "i32 %x"))

# What cannot be checked.
refused("constraint 'n'", asm("bar.sync $0;", "n", "i32 %x"))
refused("constraint 'F'", asm("bar.sync $0;", "F", "float 1.0"))
refused("constraint 'g'", asm("bar.sync $0;", "g", "i32 %x"))
refused("modifier 'x'", asm("bar.sync ${0:x};", "r", "i32 %x"))
refused("no operand '1'", asm("bar.sync $1;", "r,~{memory}", "i32 %x"))
refused("refers to no operand", asm("bra $L;"))
refused("constraint 'n'", asm(".reg .b32 t; mov.b32 t, $0;", "n", "i32 %x") + asm("mov.b32 t, t;"))

sys.exit("\n".join(failures) or None)
