# RUN: %python %s
"""Document symbols, folding and links."""

from client import HEADER, Server, same

FUNCTION, VARIABLE, KEY, NAMESPACE = 12, 13, 20, 3
TEXT = HEADER + """\
// Two lines
// of comment.
.global .u32 table[] = {1,
  2};
.extern .func log();
.func _Z5twicef();
.entry k(
  .param .u64 input
)
{
  .reg .b32 %r<2>; // not
  // a run
  .shared .b8 tile[64];
  {
    bogus;
  again:
  }
}
.section .debug_str {
  .b8 0
}
.func _Z5twicef() {
  ret;
"""


def outline(symbols):
    return [(s["name"], s["kind"], s["range"]["start"]["line"] + 1, s["range"]["end"]["line"] + 1,
             server.covered(s["selectionRange"]), outline(s.get("children", []))) for s in symbols]


server = Server()
server.open(TEXT)
same(outline(server.ask("documentSymbol")), [
    ("table", VARIABLE, 6, 7, "table", []),
    ("log", FUNCTION, 8, 8, "log", []),
    ("k", FUNCTION, 10, 21, "k", [("input", VARIABLE, 11, 11, "input", []),
                                  ("tile", VARIABLE, 16, 16, "tile", []),
                                  ("again", KEY, 19, 19, "again", [])]),
    (".debug_str", NAMESPACE, 22, 24, ".debug_str", []),
    ("twice(float)", FUNCTION, 25, 26, "_Z5twicef", [])])

# A closing bracket on a line of its own stays in view.
same([(f["startLine"] + 1, f["endLine"] + 1, f.get("kind")) for f in server.ask("foldingRange")],
     [(4, 5, "comment"), (6, 7, None), (10, 11, None), (13, 20, None), (17, 19, None),
      (22, 23, None), (25, 26, None)])

LOCS = HEADER + """\
.file 1 "../src/my kernel#1.cu"
.entry k() {
.loc 1 1¦0 3
.loc 2 7 0, function_name f, inlined_at 1 10 3
.loc 9 1 1
bogus;
}
.file 2 "/usr/include/a.h"
"""
server.open(LOCS, "file:///project/build/k.ptx")
SOURCE = "file:///project/src/my%20kernel%231.cu"
same([(server.covered(link["range"]), link["target"]) for link in server.ask("documentLink")],
     [("../src/my kernel#1.cu", SOURCE), (".loc 1 10 3", SOURCE + "#L10,3"),
      (".loc 2 7 0", "file:///usr/include/a.h#L7"), ("inlined_at 1 10 3", SOURCE + "#L10,3"),
      ("/usr/include/a.h", "file:///usr/include/a.h")])
[place] = server.ask("definition", 0)
same((place["uri"], place["range"]["start"]), (SOURCE, {"line": 9, "character": 2}))
# A buffer that was never saved has no folder.
server.open(LOCS, "untitled:Untitled-1")
same([link["target"] for link in server.ask("documentLink")],
     ["file:///usr/include/a.h#L7", "file:///usr/include/a.h"])
server.finish()

# A flat list for a client that knows no other.
server = Server(abilities={})
server.open(TEXT)
same([(s["containerName"], s["name"]) for s in server.ask("documentSymbol")][2:5],
     [("", "k"), ("k", "input"), ("k", "tile")])
server.finish()
