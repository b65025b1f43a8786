# RUN: %python %s
"""Published diagnostics, lint, and the code actions that mend them."""

from client import HEADER, Server, apply_edits, same

ERROR, WARNING = 1, 2
server = Server()


def summary(diagnostics):
    return [(d["code"], d["severity"], d["source"], *place)
            for d, place in zip(diagnostics, server.places(diagnostics))]


def line(number):
    start = {"line": number - 1, "character": 0}
    return {"start": start, "end": start}


def actions(number, **context):
    return server.ask("codeAction", range=line(number), context={"diagnostics": [], **context})


found = server.open(HEADER + """\
.file 1 "k.cu"
.entry k() {
.reg .b32 %r<2>;
.reg .b64 wide;
.loc 1 20 5
add.u32 %r0, wide, 1;
ld.sharde.u32 %r0, [%r1];
}""")
same(summary(found), [("operand-type", ERROR, "ptx-as", 9, "wide"),
                      ("unknown-modifier", ERROR, "ptx-as", 10, ".sharde")])
# Notes lead to the declaration, and to the source that the .loc names.
same([(note["location"]["uri"], note["location"]["range"]["start"], note["message"])
      for note in found[0]["relatedInformation"]],
     [(server.uri, {"line": 6, "character": 10}, "'wide' is declared here"),
      ("file:///project/k.cu", {"line": 19, "character": 4}, "this code comes from here")])

same(actions(9), [])
same(actions(10, only=["refactor"]), [])
[fix] = actions(10, only=["quickfix"])
same((fix["title"], fix["kind"], fix["diagnostics"]),
     ("Change '.sharde' to '.shared'", "quickfix", found[1:]))
edits = fix["edit"]["changes"][server.uri]
assert "ld.shared.u32" in apply_edits(server.text, edits)
server.change({"range": edits[0]["range"], "text": edits[0]["newText"]})
same([d["code"] for d in server.diagnostics()], ["operand-type"])

server.notify("textDocument/didClose", {"textDocument": {"uri": server.uri}})
same(server.wait_for("textDocument/publishDiagnostics", lambda p: "version" not in p),
     {"uri": server.uri, "diagnostics": []})

# With no header the rest is still checked, but not against a version or target.
same([(d["code"], d["range"]["start"]["line"]) for d in server.open(
    ".entry k() {\nwgmma.fence.sync.aligned;\nneg.s32 nothing, 1;\n}")],
     [("missing-header", 0), ("undeclared-name", 2)])
same([d["code"] for d in server.open("")], ["empty-file"])
same(len(server.open(HEADER + ".entry k() {\n" + "bogus;\n" * 1500 + "}")), 1000)

# Lint follows the parser's diagnostics.
FAULTY = ".entry faulty() {\n.reg .b32 unset;\n\nst.shared.b32 [unset], 1;\n%s}\n"
BROKEN = ".func broken() {\n.reg .b32 a;\nadd.u32 a, a;\n}\n"
same(server.open(HEADER + FAULTY % ""), [])
[finding] = summary(server.diagnostics())
same(finding[:4], ("undefined-register", WARNING, "ptx-lint", 7))
# Errors elsewhere do not take a finding away, nor does the lack of a header.
for before, kind in [(HEADER + BROKEN, "operand-count"), (HEADER + ".glo\n", "unknown-directive"),
                     ("", "missing-header")]:
    same([d["code"] for d in server.open(before + FAULTY % "")], [kind])
    same(summary(server.diagnostics())[1], (*finding[:3], before.count("\n") + 4, finding[4]))
server.finish()


def last_codes(text, *options):
    """Shutting down waits for the lint."""
    quiet = Server(*options)
    last = quiet.open(text)
    quiet.finish()
    for message in quiet.notifications:
        last = message["params"]["diagnostics"]
    return [d["code"] for d in last]


same(last_codes(HEADER + FAULTY % ""), ["undefined-register"])
same(last_codes(HEADER + FAULTY % "", "-checks=-undefined-*"), [])
# What a broken callee does is not known.
same(last_codes(HEADER + BROKEN + FAULTY % "call broken;"), ["operand-count"])
LABEL = HEADER + "outside:\n"
same([d["severity"] for d in Server().open(LABEL) + Server("-permissive").open(LABEL)],
     [ERROR, WARNING])

# The findings of an old version never come after a newer one's diagnostics.
server = Server()
server.open(HEADER + FAULTY % "")
server.change({"text": HEADER})
server.finish()
same([m["params"] for m in server.notifications][-1],
     {"uri": server.uri, "version": 2, "diagnostics": []})
