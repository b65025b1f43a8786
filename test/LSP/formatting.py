# RUN: %python %s
"""The edits give what ptx-format prints."""

import subprocess

from client import HEADER, Server, apply_edits, same, split_lines

TEXT = HEADER + """\
.entry k() { // größer 😀
.reg .b32   %r<4>;
      add.u32 %r0,%r1,1;   /* é */  bogus   %r0 ;
mov.b32 %r1,2;
}"""
OPTIONS = {"tabSize": 8, "insertSpaces": False}


def formatted(text, *options):
    return subprocess.run(["ptx-format", *options], input=text.encode(), check=True,
                          stdout=subprocess.PIPE).stdout.decode()


for options in [(), ("-indent-width=2", "-column-limit=20")]:
    server = Server(*options)
    for text in [TEXT, TEXT.replace("\n", "\r\n"), TEXT[len(HEADER):]]:
        expected = formatted(text, *options)
        assert expected != text
        server.open(text)
        same(apply_edits(text, server.ask("formatting", options=OPTIONS)), expected)
        server.open(expected)
        same(server.ask("formatting", options=OPTIONS), [])
    server.finish()

# A range changes its own lines, whole, and no others.
server = Server()
server.open(TEXT.replace("mov.b32 %r1", "mov¦.b32 %r¦1"))
edits = server.ask("rangeFormatting", options=OPTIONS,
                   range={"start": server.marks[0], "end": server.marks[1]})
expected = split_lines(TEXT)
[expected[-2]] = [line for line in split_lines(formatted(TEXT)) if "mov.b32" in line]
same(apply_edits(TEXT, edits), "".join(expected))
server.finish()
