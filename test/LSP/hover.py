# RUN: %python %s
"""Hovers and signature help."""

from client import HEADER, Server, same

DECLARATIONS = """\
.extern .shared .align 16 .b8 dynamic[];
.const .v2 .f32 points[3][4];
.func (.param .b32 r) _Z5twicefi(.param .b32 x, .param .b32 n);
.entry k(.param .u64 input) {
.reg .b32 %r<8>; .reg .b64 %rd<2>; .reg .pred %p<2>; .param .b32 a;
"""
server = Server()


def load(statement, header=HEADER):
    server.open(f"{header}{DECLARATIONS}{statement}\ndone: ret;\n}}\n")


def hover(statement, subject, *phrases, never=(), header=HEADER):
    load(statement, header)
    result = server.ask("hover", 0)
    same(result["contents"]["kind"], "markdown")
    same(server.covered(result["range"]), subject)
    text = result["contents"]["value"]
    for phrase in phrases:
        assert phrase in text, f"no {phrase!r} in:\n{text}"
    for phrase in never:
        assert phrase not in text, f"{phrase!r} in:\n{text}"


for header in [HEADER, ""]:
    hover("mul.wi¦de.s32 %rd0, %r0, 4;", "mul.wide.s32", "mul.wide.s32 d, a, b", "whole product",
          "`d` (written): a .s64 register", "`a, b`: a .s32 register or an immediate",
          header=header)
# The requirements, also of what this target lacks.
hover("¦elect.sync %r0|%p0, -1;", "elect.sync", "Needs .version 8.0 with sm_90 or higher.")
hover("@%p0 mma¦.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%r0},",
      "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "a vector of 4 .f32 registers")
# Operands tell these forms apart.
hover("mov.b64¦ {%r0, %r1}, %rd0;", "mov.b64", "Unpacks", never=["Packs"])
hover("mov.b64¦ %rd0, {%r0, %r1};", "mov.b64", "Packs", never=["Unpacks"])
hover(".reg .bad x; mov.b64¦ %rd0, x;", "mov.b64", "Packs", "Unpacks")
# An opcode that is not whole, or is misspelt, shows the lines that it is near.
hover("l¦d.volatile.globl", "ld.volatile.globl", "ld.volatile{.ss}", never=["ld.mmio"])

hover("mov.b32 %r¦3, 0;", "%r3", ".reg .b32 %r<8>", "`.reg`: 4 bytes", "`%r0` to `%r7`")
hover("bogus poi¦nts;", "points", ".const .v2 .f32 points[3][4]", "96 bytes, aligned to 8")
hover("mov.b32 %r0, ¦dynamic;", "dynamic", "`.shared`: of unknown size, aligned to 16")
hover("ld.param.u64 %rd0, [input¦];", "input", "A kernel's parameter", "8 bytes")
hover("call (a), _Z5¦twicefi, (a, a);", "_Z5twicefi", "twice(float, int)",
      ".func (.param .b32 r) _Z5twicefi(.param .b32 x, .param .b32 n)")
hover("bra do¦ne;", "done", "A label.")
hover("mov.b32 %r0, %t¦id.x;", "%tid", ".sreg .v4 .u32 %tid")
hover("mov.b32 %r0, %tid.¦x;", ".x", ".sreg .v4 .u32 %tid")
hover("mov.b32 %r0, %cluster¦id.x;", "%clusterid", "sm_90")
hover(".lo¦cal .b32 x;", ".local", "each thread has its own copy")

for literal, value in [("0f3F800000", "`1.0`"), ("0f3DCCCCCD", "`0.1`"), ("0fFF800000", "`-inf`"),
                       ("0f7FC00000", "`nan`"), ("0f00000001", "`1e-45`"),
                       ("0d400921FB54442D18", "`3.141592653589793`"),
                       ("1.5e3", "`1500.0` = `0d4097700000000000`"), ("0x1F", "`31` = `0x1F`"),
                       ("017", "`15`"), ("0xFFFFFFFE", "`-2` as an .s32"), ("WARP_SZ", "`32`")]:
    hover(f"mov.b32 %r0, {literal[:2]}¦{literal[2:]};", literal, value)

for text in ["// ad¦d.u32", "bog¦us %r0;", "mov.b32 %r0, unkn¦own;", "ret;  ¦  ret;",
             "bra no¦where;"]:
    load(text)
    same(server.ask("hover", 0), None)


def signature(statement):
    """The likeliest line, with the active operand in angle brackets, and what is said of that."""
    load(statement)
    result = server.ask("signatureHelp", 0)
    if not result:
        return None
    chosen = result["signatures"][result["activeSignature"]]
    line = chosen["label"]
    if result["activeParameter"] == len(chosen["parameters"]):
        return line, None
    operand = chosen["parameters"][result["activeParameter"]]
    begin, end = operand["label"]
    return f"{line[:begin]}<{line[begin:end]}>{line[end:]}", operand["documentation"]


same(signature("shl.b64 ¦"), ("shl.b64 <d>, a, b", "a .b64 register (written)"))
same(signature("shl.b64 %rd0, %rd1,\n ¦"),
     ("shl.b64 d, a, <b>", "a .u32 register or an immediate (read)"))
same(signature("shl.b64 %rd0, %rd1, 1, ¦"), ("shl.b64 d, a, b", None))
same(signature("setp.eq.u32 %p0|¦")[0], "setp.eq.u32 p{|<q>}, a, b")
same(signature("setp.eq.u32 %p0|%p1, ¦")[0], "setp.eq.u32 p{|q}, <a>, b")
same(signature("ld.global.v2.u32 {%r0, ¦")[0], "ld.global.v2.u32 <d>, [a]")
same(signature("ld.global.v2.u32 {%r0, %r1}, [¦")[0], "ld.global.v2.u32 d, [<a>]")
same(signature("shl ¦")[0], "shl.type <d>, a, b")
same(signature("call (a), _Z5twicefi, (a, ¦")[0],
     ".func (.param .b32 r) _Z5twicefi(.param .b32 x, <.param .b32 n>)")
same(signature("call (¦), _Z5twicefi, (a, a);")[0],
     ".func (<.param .b32 r>) _Z5twicefi(.param .b32 x, .param .b32 n)")
# The parentheses tell which lists a call has.
same(signature("call (¦")[0], "call {(<results>), }func{, (arguments)}")
same(signature("call (a), ¦")[0], "call {(results), }<func>{, (arguments)}")
same(signature("call _Z5twicefi, ¦")[0], "call {(results), }func{, (<arguments>)}")
same(signature("call %rd0, (a), ¦")[0], "call {(results), }fptr{, (arguments)}, <flist>")
same(signature("shl.b64 %rd0, (1 + 2), ¦")[0], "shl.b64 d, a, <b>")
same(signature("ret; ¦"), None)
same(signature(".reg .b32 ¦"), None)
server.finish()

# A client that cannot take offsets gets the names.
server = Server(abilities={})
load("shl.b64 ¦")
[only] = server.ask("signatureHelp", 0)["signatures"]
same([operand["label"] for operand in only["parameters"]], ["d", "a", "b"])
server.finish()
