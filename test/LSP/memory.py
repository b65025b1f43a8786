# A sanitizer holds freed memory back.
# UNSUPPORTED: sanitizers
# RUN: %python %s
"""A thousand edits, with requests and lint between them, leave the server's memory flat."""

import re
from pathlib import Path

from client import HEADER, Server, same

KERNEL = """\
.entry k#() {
.reg .b32 %r<4>;
.shared .b32 s;
again: add.u32 %r0, %r1, #;
st.shared.b32 [s], %r0;
}
"""
TEXT = HEADER + ".entry k() { .reg .b32 a; neg¦.s32 a, ¦1;\n¦\n}\n" + "".join(
    KERNEL.replace("#", str(i)) for i in range(40))
server = Server()
server.open(TEXT)


def allocated_kib():
    """Unlike the resident size, this does not depend on what the system pages out."""
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(r"VmData:\s*(\d+)", status)[1])


def edit(count):
    start = server.marks[2]
    for i in range(count):
        # Valid and broken lines take turns, and no two are the same.
        text = f".reg .b32 t{i}_{server.version};" if i % 2 else f"bogus{server.version} a;"
        server.change({"range": {"start": start, "end": {**start, "character": 99}}, "text": text})
        same(len(server.diagnostics()), 0 if i % 2 else 1)
        assert server.ask("hover", 0) and server.ask("completion", 1)["items"]
        if i % 50 >= 48:
            assert server.diagnostics()[-1]["source"] == "ptx-lint"


edit(100)
before = allocated_kib()
edit(1000)
growth = allocated_kib() - before
# Keeping just the text of each version would take five times as much.
assert growth < len(TEXT) * 200 / 1024, f"{before} KiB grew by {growth} KiB"
server.finish()
