# RUN: %python %s
"""Renaming, and the reasons for refusing to."""

from client import HEADER, Server, apply_edits, refusal, same

REQUEST_FAILED = -32803
server = Server()


def renamed(text, name, header=HEADER):
    server.open(header + text)
    edits = server.ask("rename", 0, newName=name)["changes"][server.uri]
    return apply_edits(server.text, edits)[len(header):]


def refused(text, name):
    server.open(HEADER + text)
    code, reason = refusal(server.ask, "rename", 0, newName=name)
    same(code, REQUEST_FAILED)
    return reason


def body(text):
    return ".entry k() {\n" + text + "\n}"


for header in [HEADER, ""]:
    same(renamed(body(".reg .b32 a; neg.s32 a¦, a; { .reg .b32 a; neg.s32 a, a; } bogus a; // a"),
                 "%count", header),
         body(".reg .b32 %count; neg.s32 %count, %count; { .reg .b32 a; neg.s32 a, a; } "
              "bogus %count; // a"))
same(renamed(body(".reg .b32 ¦%r<12>, %rd<2>; add.s32 %r0, %r11, %rd1;"), "x"),
     body(".reg .b32 x<12>, %rd<2>; add.s32 x0, x11, %rd1;"))
same(renamed(".func f();\n.entry k() { call ¦f; }\n.func f() { ret; }\n.section .a { .b64 f }",
             "g"),
     ".func g();\n.entry k() { call g; }\n.func g() { ret; }\n.section .a { .b64 g }")
same(renamed(".global .b32 ¦v<4>;\n.section .a { .b64 v1\n.b64 v4 }", "w"),
     ".global .b32 w<4>;\n.section .a { .b64 w1\n.b64 v4 }")
# Hiding a name is harmless where it is not used, and a name past a range is free.
same(renamed(body(".reg .b32 a; { .reg .b32 ¦b; neg.s32 b, b; }"), "a"),
     body(".reg .b32 a; { .reg .b32 a; neg.s32 a, a; }"))
same(renamed(body(".reg .b32 %r<4>, ¦b;"), "%r4"), body(".reg .b32 %r<4>, %r4;"))
# A rename may mend an error.
same(renamed(body(".reg .b32 ¦cuont; neg.s32 count, 1;"), "count"),
     body(".reg .b32 count; neg.s32 count, 1;"))
same(renamed(body(".reg .b32 a, ¦a; neg.s32 a, 1;"), "b"), body(".reg .b32 a, b; neg.s32 a, 1;"))

CLASH = "the new name would be an error on line 5: '%s' is already declared in this scope"
same(refused(body(".reg .b32 a, ¦b;"), "a"), CLASH % "a")
same(refused(body(".reg .b32 %r<4>, ¦b;"), "%r3"), CLASH % "%r3")
same(refused(body(".reg .b32 x2, ¦%r<4>;"), "x"), CLASH % "x")
same(refused(body("¦A: B: ret;"), "B"), CLASH % "B")
# Two things would become one, with no error.
for text in [".extern .func ¦f();\n.extern .func g();", ".func g();\n.func ¦f() { ret; }",
             ".extern .global .b32 ¦f;\n.visible .global .b32 g;"]:
    same(refused(text, "g"), "the declarations on line 4 and line 5 would both be of 'g'")
# The uses after an error that ends the parse would be missed.
same(refused(body(".reg .b32 ¦a;\n" + "{" * 2000 + "\nneg.s32 a, a;"), "b"),
     "an error keeps the text from being read past line 6")
# One of its own uses would be captured, or it would capture another's.
same(refused(body(".reg .b32 ¦a;\n{ .reg .b32 b;\nneg.s32 b, a; }"), "b"),
     "'b' on line 7 would mean the declaration on line 6")
same(refused(body(".reg .b32 a;\n{ .reg .b32 ¦b;\nneg.s32 b, a; }"), "a"),
     "'a' on line 7 would mean the declaration on line 6")
same(refused(body(".reg .b32 ¦a;\nmov.b32 a, %laneid;"), "%laneid"),
     "'%laneid' on line 6 would mean the declaration on line 5")

same(refused(body(".reg .b32 %r<8>;\nneg.s32 %r¦3, 1;"), "x"),
     "renaming '%r3' would split the range '%r<8>' on line 5; rename all of it there")
same(refused(body("t: .branchtargets L<2>;\nL0: ¦L1: ret;"), "M"),
     "renaming 'L1' would split the range 'L<2>' on line 5")
assert refused(body(".reg .b32 ¦%r<8>; neg.s32 %r3, 1;"), "x1").startswith("the new name would")
for name in ["", "a b", "1a", "a.b", "%", "_", "é", "a;", " a"]:
    assert refused(body(".reg .b32 ¦a;"), name).endswith(" is not a name in PTX")
assert refused(body(".reg .b32 ¦a;"), "WARP_SZ").startswith("the new name would be an error")
same(refused(body(".reg .b32 a; mov.b32 a, ¦%laneid;"), "x"), "'%laneid' is a special register")
same(refused(body("bra ¦L;"), "x"), "'L' is not declared")
same(refused(body("re¦t;"), "x"), "there is no declared name here")

server.open(HEADER + body(".reg .b32 %¦r<8>; neg.s32 %r¦3, 1;"))
prepared = server.ask("prepareRename", 0)
same((server.covered(prepared["range"]), prepared["placeholder"]), ("%r", "%r"))
assert "would split the range" in refusal(server.ask, "prepareRename", 1)[1]
server.finish()
