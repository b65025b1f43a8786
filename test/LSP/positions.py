# RUN: %python %s
"""UTF-16 columns, each kind of line end, and edits that keep the text in step."""

import random

from client import HEADER, Server, same, to_position

server = Server()
for newline in ["\n", "\r\n", "\r"]:
    for start in ["", "\ufeff"]:
        text = start + HEADER + ".entry k() {\n/* é€😀 */ .reg .b32 ¦a;\n/*😀😀*/ neg.s32 ¦a, b;\n}"
        errors = [d for d in server.open(text.replace("\n", newline)) if d["severity"] == 1]
        # Each emoji is two units.
        same(server.marks, [{"line": 4, "character": 21}, {"line": 5, "character": 17}])
        same([d["range"] for d in errors], [{"start": {"line": 5, "character": 20},
                                             "end": {"line": 5, "character": 21}}])
        same(server.ask("definition", 1)[0]["range"]["start"], server.marks[0])

# A column past the end of its line is that end, before the CR.
server.open(HEADER + ".global .u32 a\r\n;")
same(server.covered(server.ask("hover", position={"line": 3, "character": 99})["range"]), "a")
server.change({"range": {"start": {"line": 3, "character": 13},
                         "end": {"line": 3, "character": 2**53 - 1}}, "text": "b"})
same([symbol["name"] for symbol in server.ask("documentSymbol")], ["b"])

# Random edits of a comment. The name after it shows where the server has its lines and columns.
rng = random.Random(1)
BEFORE, AFTER = HEADER + "/*", "*/ .global .u32 ¦name;"
comment = ""
server.open(BEFORE + AFTER)


def pick(text, least):
    """An offset in the comment that is not between a CR and its LF."""
    return rng.choice([at for at in range(least, len(text) + 1) if text[at - 1:at + 1] != "\r\n"])


for _ in range(300):
    changes = []
    for _ in range(rng.randint(1, 3)):
        text = BEFORE + comment
        begin = pick(text, len(BEFORE))
        end = rng.choice([begin, pick(text, begin)])
        new = "".join(rng.choices(["a", "é", "😀", "\n", "\r", "\r\n"], k=rng.randint(0, 6)))
        changes.append({"range": {"start": to_position(text, begin), "end": to_position(text, end)},
                        "text": new})
        comment = (text[:begin] + new + text[end:])[len(BEFORE):]
    server.change(*changes)
    same(server.diagnostics(), [])
    text = BEFORE + comment + AFTER
    same(server.ask("documentSymbol")[0]["selectionRange"]["start"],
         to_position(text, text.index("¦")))

# Some editors end a range on the line after the last.
server.open(".version 8.0\nbogus")
server.change({"range": {"start": {"line": 1, "character": 0}, "end": {"line": 2, "character": 0}},
               "text": ".target sm_80\n"})
same(server.diagnostics(), [])
server.finish()
