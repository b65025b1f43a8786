# RUN: %python %s
"""Completion never leads astray: from each opcode, taking offered modifiers until there are no
more gives a spelling that the parser takes. Its verdict comes from the matcher, which shares no
search with completion."""

import random

from client import Server

rng = random.Random(1)
server = Server()


def offered(header, text):
    server.open(f"{header}.entry k() {{\n{text}¦\n}}")
    return [item["label"] for item in server.ask("completion", 0)["items"]]


for header in [".version 6.0\n.target sm_60\n", ".version 9.0\n.target sm_100a\n"]:
    opcodes = [word for word in offered(header, "") if not word.startswith(".")]
    assert len(opcodes) > 100
    spellings = []
    for spelling in opcodes:
        while choices := offered(header, spelling + "."):
            spelling += rng.choice(choices)
        spellings.append(spelling)
    # With no operands, all that can be wrong with a valid spelling is their number.
    for diagnostic in server.open(header + ".entry k() {\n" + ";\n".join(spellings) + ";\n}"):
        spelling = spellings[diagnostic["range"]["start"]["line"] - 3]
        assert diagnostic["code"] == "operand-count", (header, spelling, diagnostic["message"])
server.finish()
