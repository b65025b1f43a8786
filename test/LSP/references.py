# RUN: %python %s
"""Definitions, declarations, references and highlights."""

from client import HEADER, Server, same

server = Server()


def check(text):
    """The marks are on all the declarations and uses of one thing."""
    for header in [HEADER, "", ".version 8.\n.target sm_80\n", ".version 8.0\n.target sm_8\n"]:
        server.open(header + text)
        for mark in range(len(server.marks)):
            found = server.ask("references", mark, context={"includeDeclaration": True})
            same([place["range"]["start"] for place in found], server.marks)
            same([place["range"] for place in server.ask("documentHighlight", mark)],
                 [place["range"] for place in found])


def definition(mark):
    return server.places(server.ask("definition", mark))


# Scopes: an inner declaration hides an outer one, from where it stands.
check(".entry k() { .reg .b32 ¦t; { neg.s32 ¦t, ¦t; .reg .b32 t; neg.s32 t, t; } neg.s32 ¦t, 1; }"
      ".entry j() { .reg .b32 t; neg.s32 t, t; }")
check(".entry k() { { bra ¦L; ¦L: bra ¦L; } { bra L; L: ret; } }")
check(".entry k() { { bra ¦L; } { bra ¦L; } bra ¦L; ¦L: ret; }")
check(".entry k(.param .u64 ¦p) { .reg .b64 a; ld.param.u64 a, [¦p+0]; }")
check(".global .u32 ¦g;\n.global .u64 p[] = {¦g, generic(¦g)};")
check(".func ¦f();\n.func ¦f() { ret; }\n.func h();\n.alias h, ¦f;\n"
      ".entry k() { call ¦f; t: .calltargets ¦f; }")
# Statements with errors, before and after the error.
check(".entry k() { .reg .b32 ¦a; .reg .pred p;\nbogus.u32 ¦a, ¦a;\nadd.u32 nothing, ¦a, ¦a;\n"
      "@nothing add.u32 ¦a, 1, 1;\nadd.u32 ¦a ¦a, [¦a;\n.reg .bad x;\nadd.u32 x, ¦a, ¦a;\nneg ¦a")
check(".entry k() { bra.bogus ¦L;\n@nothing bra ¦L;\n¦L: ret; }")
check(".entry k() { .reg .b32 ¦neg; neg.bogus ¦neg, 1; }")
# Debug information names labels, variables and its own labels.
check(".entry k() { ¦start: ret; }\n.section .debug_info { .b64 ¦start\n.b32 ¦start+4 }")
check('.file 1 "a.cu"\n.entry k() {\n.loc 1 1 1\n.loc 1 2 2, function_name ¦name, inlined_at 1 1 1'
      "\nret; }\n.section .debug_str { ¦name: .b8 0 }")

# A range: a member has its own uses, and the declaration has them all.
server.open(HEADER + """.entry k() {
.reg .b32 ¦%r<12>;
add.s32 %r¦1, %r11, %r1;
{ .reg .b32 %r1; neg.s32 %r1¦, %r2; }
mov.b32 %r¦12, %t¦id.x;
mov.b32 %r2, %tid.y;
}""")
same(server.places(server.ask("references", 0, context={"includeDeclaration": False})),
     [(6, "%r1"), (6, "%r11"), (6, "%r1"), (7, "%r2"), (9, "%r2")])
same(server.places(server.ask("references", 1, context={"includeDeclaration": True})),
     [(5, "%r"), (6, "%r1"), (6, "%r1")])
same([definition(mark) for mark in range(5)], [[(5, "%r")], [(5, "%r")], [(7, "%r1")], [], []])

# A function's definition is the declaration that has the body.
server.open(HEADER + ".func f();\n.entry k() { call ¦f; ¦ }\n.func f() { ret; }")
same(definition(0), [(6, "f")])
same(server.places(server.ask("declaration", 0)), [(4, "f"), (6, "f")])
same(server.ask("definition", 0)[0]["uri"], server.uri)
same(definition(1), [])
server.finish()
