"""Error recovery guesses from the layout, and no guess may refuse valid text."""

# RUN: %python %s

import itertools
import re
import subprocess
import sys

HEADER = ".version 8.5\n.target sm_90\n.address_size 64\n"
# Each can follow any other at module scope. '#' becomes a number.
PARTS = [
    ".extern .func f#();",
    ".func g#(.reg .b32 a)",
    ".func add#() { ret; }",
    ".entry k#() { .extern .func h#(); { call h#; } ret; }",
    ".entry e#() { .global .u32 v#; .const .u32 c#[1] = {1}; }",
    ".entry p#() .pragma \"nounroll\"; { { } }",
    ".shared .b32 s#;",
    ".align 4 .global .u32 t#[2][2] = { {1, 2}, {3, 4} };",
    ".global .u32 u#[1][1] = { { } };",
    ".pragma \"nounroll\";",
    ".section .debug_loc { }",
    ".section .debug_str { L#: .b8 1 }",
]
TOKEN = re.compile(r'"[^"]*"|[.%]?\w+|\S')
LAYOUTS = [
    lambda parts: "\n".join(parts),
    lambda parts: " ".join(parts),
    lambda parts: "\n".join(TOKEN.findall(" ".join(parts))),
    lambda parts: re.sub(r"(?<!\w) |(?<!\d) (?!\w)", "", " ".join(parts)),
    lambda parts: re.sub(r"[{;] ?", lambda mark: mark[0] + "\n", " ".join(parts)),
]

for layout in LAYOUTS:
    # One module has every run of three parts.
    runs = itertools.chain(*itertools.product(PARTS, repeat=3))
    parts = [part.replace("#", str(number)) for number, part in enumerate(runs)]
    text = HEADER + layout(parts) + "\n.entry\nadd.maxntid 1 { ret; }"
    done = subprocess.run(["ptx-as", "-filetype=null", "-w", "-error-limit=1"], input=text,
                          text=True)
    if done.returncode:
        sys.exit(1)
