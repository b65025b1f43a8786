"""An instruction's fix-its make it the statement that was meant, or there are none."""

# RUN: %python %s

import json
import subprocess
import sys
from typing import Any

HEAD = """.version 8.8
.target sm_90a
.address_size 64
.shared .b32 tile[8];
.func f(.reg .b32 %a, .reg .b32 %b) { ret; }
.entry k() {
.reg .pred %p; .reg .b32 %r<4>; .reg .u32 %u; .reg .f32 %f<4>; .reg .b64 %rd;
"""

# Each slip, and what its fix-its make of it; None if it must have none.
CASES = [
    ("ad.u32 %u, %u, 1;", "add.u32 %u, %u, 1;"),
    ("adds32 %u, %u, 1;", "add.s32 %u, %u, 1;"),
    ("brra end;", "bra end;"),
    ("cal f, (1, %u);", "call f, (1, %u);"),
    ("mad.l.u32 %u, %u, %u, %u;", "mad.lo.u32 %u, %u, %u, %u;"),
    ("mul.u32.lo %u, %u, %u;", "mul.lo.u32 %u, %u, %u;"),
    ("mul.u32 %rd, %u, %u;", "mul.wide.u32 %rd, %u, %u;"),
    ("mbarrier.inti.b64 [tile], 1;", "mbarrier.init.b64 [tile], 1;"),
    ("ld .sharde .u32 %u, [tile];", "ld .shared .u32 %u, [tile];"),
    ("ld.shared.shared.u32 %u, [tile];", "ld.shared.u32 %u, [tile];"),
    ("not.ftz.b32 %u, %u;", "not.b32 %u, %u;"),
    ("shl %rd, %rd, 1;", "shl.b64 %rd, %rd, 1;"),
    ("cp.async.ca.global.shared [tile], [%rd], 4;", "cp.async.ca.shared.global [tile], [%rd], 4;"),
    (
        "wmma.load.c.sync.row.m8n8k32.s32 {%r0, %r1}, [%rd];",
        "wmma.load.c.sync.aligned.row.m8n8k32.s32 {%r0, %r1}, [%rd];",
    ),
    ("ld.u32 %u, %rd+4;", "ld.u32 %u, [%rd+4];"),
    ("mov.b64 %rd, %r0, %r1;", "mov.b64 %rd, {%r0, %r1};"),
    ("neg.s32 %u, {%u};", "neg.s32 %u, %u;"),
    ("call f, %r0, %r1;", "call f, (%r0, %r1);"),
    ("add.f32 %f0, %f1, -2;", "add.f32 %f0, %f1, -2.0;"),
    ("st.v2.f32 [%rd], {1, 2};", "st.v2.f32 [%rd], {1.0, 2.0};"),
    # Habits from other languages.
    ("ld.u32 %u, (%rd);", "ld.u32 %u, [%rd];"),
    ("st.u32 (%rd+(2*2)), %u;", "st.u32 [%rd+(2*2)], %u;"),
    ("mov.b64 %rd, (%r0, %r1);", "mov.b64 %rd, {%r0, %r1};"),
    ("neg.s32 %u, (%u);", "neg.s32 %u, %u;"),
    ("add.u32 %u, #1, #-0x2;", "add.u32 %u, 1, -0x2;"),
    ("ld.u32 %u, [%rd+#4]; /* #3 */", "ld.u32 %u, [%rd+4]; /* #3 */"),
    ('neg.s32 %u, #1; .pragma "a#1";', 'neg.s32 %u, 1; .pragma "a#1";'),
    ("fma.rn.f32 %f0, %f1, 2.f, -1e-3F;", "fma.rn.f32 %f0, %f1, 2., -1e-3;"),
    ("add.u64 %rd, 0xFL, 1ull;", "add.u64 %rd, 0xF, 1U;"),
    ("@p bra end;", "@%p bra end;"),
    ("neg.s32 r1, %u;", "neg.s32 %r1, %u;"),
    ("!%p bra end;", "@!%p bra end;"),
    ("!@%p bra end;", "@!%p bra end;"),
    # Something else would still be wrong.
    ("ld.u32 %u, (%f0);", None),
    ("add.u32 %u, %u, 1.0f;", None),
    ("add.u32 %u, #1;", None),
    ("addd.u32 %u, %u;", None),
    ("addd.u32 %u, %u 1;", None),
    ("ld.globl.u32 %u, [tile];", None),
    ("ld.shared.shared %u, [tile];", None),
    ("not.ftz.b32 %rd, %u;", None),
    ("ld.u32 %u, %f0;", None),
    ("ld.global.u32 %u, tile;", None),
    ("add.f32 %f0, %u, 2;", None),
    ("add.f32x %rd, %rd, %rd;", None),
    ("add.rn.f32x3 %rd, %rd, %rd;", None),
    # It would be a guess.
    ("add.rn.rz.f32 %f0, %f1, %f2;", None),
    ("mul.u32 %u, %u, %u;", None),
    ("setp.l.s32 %p, %u, %u;", None),
]


def check(statement: str) -> list[dict[str, Any]]:
    result = subprocess.run(
        ["ptx-as", "-filetype=null", "-diagnostics-format=json"],
        input=HEAD + statement + "\nend: ret;\n}\n",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    return list(json.loads(result.stdout)["diagnostics"])


def mend(statement: str) -> str | None:
    [error] = check(statement)
    if not error["fixits"]:
        return None
    for fix in sorted(error["fixits"], key=lambda f: -int(f["range"]["start"]["column"])):
        start, end = (fix["range"][side]["column"] - 1 for side in ("start", "end"))
        statement = statement[:start] + fix["text"] + statement[end:]
    return statement


failed = False
for slip, meant in CASES:
    mended = mend(slip)
    if mended != meant or (meant and check(meant)):
        print(f"{slip!r} became {mended!r}, not a valid {meant!r}")
        failed = True
sys.exit(failed)
