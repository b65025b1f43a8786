"""One slip gives one error, at the slip, and its fix-its give a valid module."""

# RUN: %python %s

import json
import subprocess
import sys

MODULE = """\
.version 8.0
.target sm_90
.address_size 64
.file 1 "k.cu"
.extern .func (.param .b32 status) report(
  .param .b64 message
);
.global .u32 table[2][2] = {
  {1, 2},
  {3, 4}
};
.visible .entry kernel(
  .param .u64 input,
  .param .u32 count
)
.maxntid 128
.minnctapersm 1
{
  .reg .pred %p;
  .reg .b32 %r<4>, total;
  .reg .b64 %rd<2>;
  .loc 1 7 3
  ld.param.u64 %rd0, [input];
  ld.param.u64 %rd1, [input];
  ld.param.u32 total, [count];
  ld.global.v2.b32
    {%r0, %r1}, [%rd0];
  setp.eq.u32 %p, total, 0;
  @%p bra finish;
  {
    .param .b64 argument;
    .param .b32 result;
    st.param.b64 [argument], %rd1;
    call (result),
      report,
      (argument);
    ld.param.b32 %r2, [result];
  } // of the call
  add.u32 %r3, %r2, total;
  @%p bra finish;
  st.global.u32 [table], %r3;
finish:
  ret;
} // of the kernel
.global .texref image;
.func last() {
  .reg .b64 %a;
  mov.u64 %a, image;
  mov.u64 %a, table;
  ret;
}
.section .debug_info {
start:
  .b8 1
  .b32 start
} // of the section
"""

MENDS = True
# What is replaced, by what, a part of the error, and whether it has fix-its.
CASES = [
    # Instructions.
    ("ld.global.v2", "ld.globl.v2", "unknown modifier '.globl'", MENDS),
    ("%r3, %r2, total", "%r3; %r2, total", "takes 3 operands", False),
    ("%r3, %r2, total", "%r3 %r2, total", "expected ',' or ';'", MENDS),
    ("%r3, %r2, total", "%r3, } %r2, total", "expected an operand, but found '}'", MENDS),
    ("%r2, total;", "%r2, total,", "before the next statement", MENDS),
    ("%p, total, 0;", "%p, total, 0", "expected ';'", MENDS),
    ("[count];", "[count;]", "expected ']'", False),
    ("total, [count]", "total- [count]", "expected ',' or ';'", MENDS),
    ("add.u32 %r3, %r2, total", "sin.u32 %r3, %r2", "the type '.u32'; expected '.f32'", False),
    ("[count]", "[count-4]", "an offset is always added", MENDS),
    ("%r2, total;", "%r2 -1;", "expected ',' or ';'", MENDS),
    ("  ret;\n} // of", "  exi\n  ret;\n} // of", "unknown instruction 'exi'", False),
    ("bra finish;\n  st", "bra\n  st", "expected a label before the next statement", False),
    ("call (result),", "call (result);", "", False),
    ("ld.param.u32 total", ".param.u32 total", "expected a name", False),
    ("  ret;\n} // of", "  ;ret\n} // of", "belongs after the instruction", MENDS),
    ("add.u32 %r3, %r2, total", "add.u32 %r3, %r2, totla", "did you mean 'total'", MENDS),
    ("%r2, total;", "%r2, total,;", "expected an operand", MENDS),
    ("%r2, total;", "%r2, total:", "expected ',' or ';'", MENDS),
    ("{%r0, %r1}", "{%r0, %r1,}", "expected an element of the vector", MENDS),
    ("{%r0, %r1}", "{%r0,}", "expected an element of the vector", False),
    ("(argument);", "(argument,);", "expected an element of the list", MENDS),
    ("@%p bra", "!%p bra", "a guard starts with '@'", MENDS),
    ("  ret;\n} // of", "  } ;\n} // of", "would end the body too early", False),
    ("@%p bra", "@p bra", "did you mean '%p'", MENDS),
    ("[count]", "(count)", "an address takes brackets", MENDS),
    ("%r2, total;", "%r2, #2;", "a number takes no '#'", MENDS),
    ("%r2, total;", "#1 /* one */, total;", "a number takes no '#'", MENDS),
    ("%r2, total;", "#1 total;", "a number takes no '#'", False),
    (".maxntid 128", ".maxntid #128", "a number takes no '#'", MENDS),
    (".loc 1 7", ".loc 1 #7", "a number takes no '#'", MENDS),
    (".b8 1", ".b8 #1", "a number takes no '#'", MENDS),
    ("  .loc 1 7 3", '#7 "a,b.cu', "a line marker takes", False),
    ("  .loc 1 7 3", "#7 a,b.cu", "a line marker takes", False),
    ("  .b8 1", "#7 k.cu", "a line marker takes", False),
    (".minnctapersm 1", '#7 "k.cu', "a line marker takes", False),
    ("  .loc 1 7 3", "#7", "a line marker takes", False),
    ("  .loc 1 7 3", "#7 /src/k.cu", "a line marker takes", False),
    ("[result];\n  }", "[result+#0]; }", "a number takes no '#'", MENDS),
    ("[result];\n  }", '"[result]; }', "has no closing", False),
    ("%rd0, [input];", '"%rd0, [input]; {\n  }', "has no closing", False),
    ("@%p bra", "%p bra", "a guard starts with '@'", MENDS),
    ("ld.global.v2", "ld.shared:cta.v2", "expected '::' within a modifier", MENDS),
    ("ld.global.v2", "ld.shared.cta.v2", "is written '.shared::cta'", MENDS),
    # Declarations.
    ("{3, 4}", "{3ull, #4}", "is not a number", MENDS),
    ("{1, 2},", "{#1, #2},", "a number takes no '#'", MENDS),
    ("%a;\n  mov.u64 %a, image", "%a,;\n  exit", "expected a name", False),
    ("%r<4>, total", "%r<4>, totall", "is the declaration of 'totall' misspelt", MENDS),
    ("%r<4>, total", "%rr<4>, total", "is the declaration of '%rr' misspelt", MENDS),
    ("%r<4>, total", "%r<2>, total", "the range declares '%r0' to '%r1'", MENDS),
    ("%r<4>, total", "<4>, total", "expected a name", False),
    ("%r<4>, total", "%r<4>; total", "unknown instruction 'total'", False),
    ("%r<4>, total", "%r<4>, %p", "already declared", False),
    ("%r<4>, total", "%r<4, total", "expected '>'", MENDS),
    (".reg .b64 %rd", "reg .b64 %rd", "a directive starts with '.'", MENDS),
    (".reg .b64 %rd", ".rge .b64 %rd", "did you mean '.reg'", MENDS),
    ("u32 table[2][2]", "u32 tabel[2][2]", "is the declaration of 'tabel' misspelt", MENDS),
    ("[2][2] = {", "[2][2] {", "expected", False),
    ("{1, 2},", "{1, 2}", "expected ',' or '}'", MENDS),
    ("{1, 2},", "{1; 2},", "expected ',' or '}'", MENDS),
    # Headers.
    ("kernel(", "kernel", "expected '(' before the parameters", MENDS),
    ("kernel(", "(", "expected the name of the function", False),
    ("kernel(", "kernel;(", "but a body follows", MENDS),
    (".entry kernel", ".entyr kernel", "did you mean '.entry'", MENDS),
    (".entry kernel", "kernel", "expected a state space", False),
    (".entry kernel", ".entry .entry kernel", "expected the name of the function", MENDS),
    (".visible .entry", ".visibel .entry", "did you mean '.visible'", MENDS),
    (".u64 input,", ".u64 input", "expected ',' or ')'", MENDS),
    (".u64 input,", ".u64 input;", "expected ',' or ')'", MENDS),
    (".u64 input,", ".u64 input)", "", False),
    (")\n.maxntid 128\n.minnctapersm 1", "}", "expected ',' or ')'", MENDS),
    (".u64 input,", ".u64 { input,", "expected the name of the parameter", MENDS),
    (".u64 input,", ".u64 ,", "expected the name of the parameter", False),
    (".u64 input,", ".u64 .ptr, .global input,", "expected the name of the parameter", False),
    (".minnctapersm 1", "31 .minnctapersm 1", "but found '31'", MENDS),
    ("status) report(", "status) reprot(", "did you mean 'reprot'", MENDS),
    (".b64 message", ".b64 ; message", "expected the name of the parameter", MENDS),
    (".func last() {", ".func last()", "expected '{' to start the body of 'last'", MENDS),
    (".func last() {", ".func last();", "but a body follows", MENDS),
    # Braces and labels.
    ("finish:", "finish", "expected ':' after the label", MENDS),
    ("finish:", ":", "but found ':'", False),
    ("finish:", "finnish:", "is the declaration of 'finnish' misspelt", MENDS),
    ("} // of the call", "} }", "this '}' has no '{'", False),
    ("} // of the call", "7", "but found '7'", False),
    ("  {\n    .param", "  { {\n    .param", "expected '}' to end 'kernel'", False),
    ("  {\n    .param", "  ]\n    .param", "but found ']'", False),
    ("  @%p bra finish;\n  {", "  } @%p bra finish;\n  {", "this '}' has no '{'", False),
    ("} // of the kernel", "", "but the module goes on here", MENDS),
    # Debug information.
    (".loc 1 7 3", ".loc 1 } 3", "expected a line number", False),
    ("  ld.param.u64 %rd0", "+ ld.param.u64 %rd0", "expected an instruction", MENDS),
    (".debug_info {", ".debug_info", "expected '{'", False),
    (".section", ".sectoin", "did you mean '.section'", MENDS),
    ("  .b8 1", "  .b8 } 1", "expected a number", False),
    ("  .b8 1", "  .b8", "expected a number or a label", False),
]


def check(text, *options):
    done = subprocess.run(["ptx-as", "-filetype=null", "-diagnostics-format=json", *options],
                          input=text, stderr=subprocess.PIPE, text=True)
    return [d for d in json.loads(done.stderr)["diagnostics"] if d["severity"] == "error"]


def apply(text, fixits):
    for fixit in sorted(fixits, key=lambda fixit: -fixit["range"]["start"]["offset"]):
        start, end = (fixit["range"][side]["offset"] for side in ("start", "end"))
        text = text[:start] + fixit["text"] + text[end:]
    return text


def find_fault(old, new, words, mends):
    text = MODULE.replace(old, new, 1)
    line = MODULE[:MODULE.index(old)].count("\n") + 1
    errors = check(text)
    if len(errors) != 1 or words not in errors[0]["message"]:
        return [error["message"] for error in errors] or "no error"
    error = errors[0]
    lines = {place["range"]["start"]["line"] for place in [error, *error["notes"]]
             if place["range"]}
    if not lines & ({line} if new else {line - 1, line + 1}):
        return f"the slip is on line {line}, not on {lines}"
    if bool(error["fixits"]) != mends:
        return f"fix-its: {error['fixits']}"
    return mends and check(apply(text, error["fixits"]))


assert not check(MODULE)
faults = [f"{case[0]!r} -> {case[1]!r}: {fault}" for case in CASES if (fault := find_fault(*case))]

# Slips that have nothing to do with one another are all reported.
text = MODULE
for old, new in [(".u64 input,", ".u64 input"), ("%r<4>, total", "%r<4>, totall"),
                 ("ld.global.v2", "ld.globl.v2"), ("%r3, %r2,", "%r3 %r2,"), ("finish:", "finish"),
                 (".func last() {", ".func last()"), ("%a, table", "%a, tabel")]:
    text = text.replace(old, new, 1)
kinds = [error["kind"] for error in check(text)]
if kinds != ["expected-token", "undeclared-name", "unknown-modifier", "expected-token",
             "expected-token", "expected-token", "undeclared-name"]:
    faults.append(f"seven slips: {kinds}")

# What ends one statement with an error and starts the next is reported once.
for old, new in [(".loc 1 7 3", ".loc 1 7\n09"), ('"k.cu"', "\n`"), ("size 64", "size\n#if X"),
                 ("sm_90", "sm_90,\n09"), (".b8 1", ".b8\n09"),
                 (".section", ".func f()\n.version 8.0\n.section")]:
    if len(errors := check(MODULE.replace(old, new, 1))) != 1:
        faults.append(f"{new!r}: {errors}")

# The repeat takes nothing from the limit on errors.
text = MODULE.replace('"k.cu"', "\n09").replace(".b32 start", ".b32 ?")
if len(check(text, "-error-limit=2")) != 2:
    faults.append(f"a repeat and the limit: {check(text, '-error-limit=2')}")

# A fix-it does not turn a guard into its opposite.
text = MODULE.replace("@%p", "@~%p", 1)
if apply(text, check(text)[0]["fixits"]) != text.replace("@~", "@!"):
    faults.append(f"a negated guard: {check(text)}")

# A repeated line hides no other error, and a register of another type is no misspelling.
text = MODULE.replace(".reg .pred %p;", ".reg .pred %p; .reg .pred %p;").replace("[count]", "[zz]")
if [error["kind"] for error in check(text)] != ["redeclaration", "undeclared-name"]:
    faults.append(f"a repeated line: {check(text)}")
text = MODULE.replace(".reg .pred %p;", ".reg .pred %p, %q<4>;").replace("%r<4>, ", "")
errors = [(error["message"], error["fixits"]) for error in check(text)]
if errors != [("undeclared name '%r0'", [])]:
    faults.append(f"a forgotten range: {check(text)}")
sys.exit("\n".join(faults) or None)
