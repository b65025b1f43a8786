# RUN: %python %s
"""What is offered. The expected lists are worked out from the manual."""

from client import HEADER, Server, apply_edits, same

BLACKWELL = ".version 8.8\n.target sm_100a\n"
DECLARATIONS = """\
.global .u32 table[4];
.shared .align 4 .b8 tile[512];
.global .texref image;
.func (.param .b32 r) helper(.param .b64 a, .param .b32 b);
.entry other() { .reg .u32 elsewhere; away: ret; }
.entry k(.param .u64 input) {
.reg .u32 %r<2>; .reg .u64 %rd<2>; .reg .f32 %f<2>; .reg .pred %p<2>;
.reg .f16x2 halves; .reg .v2 .f32 pair;
.param .b32 small; .param .b64 large;
{ .reg .u32 closed; }
"""
server = Server()


def offered_in(text):
    server.open(text)
    return [item["label"] for item in server.ask("completion", 0)["items"]]


def offered(statement, header=HEADER):
    return offered_in(f"{header}{DECLARATIONS}{statement}\n.reg .u32 later;\ndone: ret;\n}}\n")


def just(labels, expected):
    same(sorted(labels), sorted(expected.split()))


def has(labels, present, absent):
    same([word for word in present.split() if word not in labels], [])
    same([word for word in absent.split() if word in labels], [])


# Modifiers: no second state space, and none that the version or target lacks.
has(offered("ld.global.¦"), ".u32 .f64 .v2 .v4 .nc .ca .L2::128B .volatile",
    ".global .shared .param .f16 .pred .rn .b128 .v8 .mmio .cluster .L2::evict_last")
has(offered("ld.global.¦", BLACKWELL), ".b128 .v8 .mmio .cluster .L2::evict_last", ".shared")
has(offered("ld.global.¦", ".version 6.0\n.target sm_60\n"), ".nc .cg", ".L2::128B .relaxed")
# The rules count: a .v4 of 64 bits came with sm_100, and .nc is for global memory.
just(offered("ld.global.v4.¦"), ".b8 .u8 .s8 .b16 .u16 .s16 .b32 .u32 .s32 .f32")
just(offered("ld.global.v8.¦", BLACKWELL), ".b32 .u32 .s32 .f32")
has(offered("ld.shared.¦"), ".u32", ".nc .L2::64B .L1::evict_last")
just(offered("ld.shared::¦"), ".shared::cta")
just(offered("ld.shared::¦", BLACKWELL), ".shared::cta .shared::cluster")
just(offered("add.sat.s32.¦"), "")
just(offered("ld.bogus.¦"), "")
# Types fill their slots in order.
just(offered("mma.sync.aligned.m16n8k16.row.col.f32.¦"), ".f16 .bf16")
# The rest of a longer name.
just(offered("cp.¦"), ".async")
has(offered("cp.async.¦"), ".ca .cg .wait_all .commit_group", ".bulk")
# Only ptxas takes these.
has(offered("tex.¦"), ".1d .3d .cube", ".5d")
has(offered("add.¦"), ".s32 .rn .sat", ".finite .texref")
has(offered("mul.lo.¦"), ".s32", ".f32 .lo .hi")

# Opcodes, after a guard and a label too, and whatever broke the line before.
for before in ["", "@%p0 ", "@!%p1 ", "here: ", "add.u32 %r0, %r1;\n", "bogus %r0;\n",
               ".loc 1 2 3\n", "{ ", "/* x */ ", "neg.s32 %r0, 1\n", "ld.global.\n"]:
    just(offered(before + "ld¦"), "ld ldu ldmatrix")
just(offered("wgmma¦"), "")
has(offered("wgmma¦", ".version 8.0\n.target sm_90a\n"), "wgmma.mma_async wgmma.fence", "")
has(offered("¦"), "add ld .reg .shared .loc", ".entry .visible .version .maxntid .align .file")

# Operands: the names in scope whose types fit. An .f16x2 only passes for an integer.
just(offered("add.u32 ¦"), "%r0 %r1")
just(offered("add.u32 %r0, ¦"), "%r0 %r1")
just(offered("add.u64 %rd0,\n  %rd1, ¦;"), "%rd0 %rd1")
just(offered("add.f32 %f0, ¦, %f1;"), "%f0 %f1 pair.x pair.y")
just(offered("mul.wide.u32 ¦"), "%rd0 %rd1")
just(offered("mul.wide.u32 %rd0, ¦"), "%r0 %r1")
just(offered("setp.lt.f32 %p0|¦"), "%p0 %p1")
just(offered("@¦"), "%p0 %p1")
just(offered("bra ¦"), "done")
just(offered("bra ¦\nnext:"), "next done")
just(offered("ld.global.u32 %r0, [¦"), "%rd0 %rd1 table")
just(offered("ld.shared.u32 %r0, [¦];"), "%r0 %r1 %rd0 %rd1 tile")
just(offered("ld.global.u32 %r0, [%rd0+¦"), "")
just(offered("ld.global.u32 %r0, table[¦"), "%r0 %r1 %rd0 %rd1")
just(offered("ld.global.v2.f32 ¦"), "pair")
just(offered("ld.global.v2.f32 {%f0, ¦"), "%f0 %f1 pair.x pair.y")
just(offered("tex.1d.v4.f32.s32 {%f0, %f0, %f0, %f0}, [¦"), "%rd0 %rd1 image")
just(offered("tex.1d.v4.f32.s32 {%f0, %f0, %f0, %f0}, [image, {¦"), "%r0 %r1")
has(offered("call ¦"), "helper", "k other %f0 table")
just(offered("call (small), helper, (¦"), "%rd0 %rd1 pair large")
has(offered("call (¦), helper, (large, small);"), "small %r0", "large input %rd0")
just(offered("call helper, ¦"), "")
just(offered("shape: .callprototype _ (.param .b64 _);\ncall %rd0, (large), ¦"), "shape")
just(offered("{ .reg .f32 %r1; add.u32 %r0, ¦ }"), "%r0")
just(offered("add.u32 %r0, %r1, %r1, ¦"), "")
# With no valid opcode there is no type to go by.
has(offered("bogus ¦"), "%r0 %f0 table done", "closed later elsewhere away")

# Special registers, where they can be read.
has(offered("mov.u32 %r0, ¦"), "%tid.x %laneid %r1 tile", "%tid %clock64 %cluster_ctarank %f0")
has(offered("mov.u32 %r0, %c¦", BLACKWELL), "%cluster_ctarank %ctaid.z", "%tid.x")
just(offered("mov.u32 %r0, %tid.¦"), ".x .y .z")
just(offered("mov.u32 ¦"), "%r0 %r1")

# A large range is cut, and typing reaches all of it.
server.open(HEADER + ".entry k() { .reg .u32 %r<4000000000>; neg.s32 %r¦, %r399999999¦; }")
same([server.ask("completion", mark)["isIncomplete"] for mark in (0, 1)], [True, False])
same([item["label"] for item in server.ask("completion", 1)["items"]],
     ["%r399999999"] + [f"%r399999999{digit}" for digit in range(10)])

# Directives and their parts.
just(offered_in(".version 8.¦"), "8.0 8.1 8.2 8.3 8.4 8.5 8.6 8.7 8.8")
just(offered_in(".version 5.¦\n.target sm_60"), "5.0")
just(offered_in(".version 7.1\n.target sm_8¦"), "sm_80 sm_86")
just(offered_in(".version 7.1\n.target sm_80, ¦"), "texmode_unified texmode_independent debug")
just(offered_in(".version 7.1\n.target sm_80\n.address_size ¦"), "32 64")
for text in ["¦", ".¦"]:
    has(offered_in(text), ".version .entry", ".reg .loc .tex")
has(offered_in(HEADER + ".¦"), ".entry .func .global .file", ".version .target .loc .param")
just(offered_in(HEADER + ".visible .¦"), ".entry .func .global .const .shared")
just(offered_in(HEADER + ".entry k(.param .u32 a, ¦"), ".param")
just(offered_in(HEADER + ".func f(¦"), ".param .reg")
just(offered_in(HEADER + ".entry k(.param .u64 .ptr .¦"), ".global .const .shared .local .align")
just(offered_in(HEADER + ".entry k() .maxntid 32\n.¦\n{ ret; }"), ".maxnreg .minnctapersm .pragma")
has(offered(".reg .¦"), ".pred .b32 .f16x2 .v4", ".b128 .texref .bf16")
has(offered(".shared .¦"), ".align .b8", ".pred")
just(offered("list: .branchtargets ¦"), "done")
just(offered_in(HEADER + ".global .u32 a;\n.shared .u32 b;\n.global .u64 c = ¦"), "a")

# Nothing in comments and strings.
for text in ["// ld.¦", "/* ld.¦ */", "/* a */ /*\nld.¦", '.pragma "a.¦";', '.pragma "¦']:
    just(offered(text), "")

# With no header, all that some target has.
has(offered("ld.global.¦", ""), ".u32 .v8 .mmio", ".shared")
just(offered("add.u64 %rd0, ¦", ""), "%rd0 %rd1")
just(offered_in("ld.glo¦"), ".global")

# An item replaces the whole word, with its dot or percent sign.
for text, expected in [("ld.glo¦", "ld.global"), ("mov.u32 %r0, lanei¦", "mov.u32 %r0, %laneid")]:
    offered(text)
    [item] = server.ask("completion", 0)["items"]
    assert f"\n{expected}\n" in apply_edits(server.text, [item["textEdit"]])

server.finish()
