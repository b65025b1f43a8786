"""Usage: formats.py NAME [options]

Checks that ptx-format makes NAME.out of NAME.in and leaves NAME.out alone, with either line end.
"""

import difflib
import subprocess
import sys
from pathlib import Path

name, *options = sys.argv[1:]
before, after = (Path(name + suffix).read_bytes() for suffix in (".in", ".out"))
assert before != after, "the input is formatted already"

for newline in (b"\n", b"\r\n"):
    expected = after.replace(b"\n", newline)
    for text in (before.replace(b"\n", newline), expected):
        printed = subprocess.check_output(["ptx-format", *options], input=text)
        if printed != expected:
            lines = (t.decode().splitlines(keepends=True) for t in (expected, printed))
            sys.exit("".join(difflib.unified_diff(*lines, "expected", "printed")))
