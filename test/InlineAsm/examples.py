"""Each warning has an example in the docs, which draws just that warning until it is corrected."""

# REQUIRES: clang
# RUN: %python %s %src_root %cuda --cuda-gpu-arch=sm_80 -O2

import re
import subprocess
import sys
from pathlib import Path

root, clang = Path(sys.argv[1]), sys.argv[2:]
PRELUDE = "#define __global__ __attribute__((global))\n#define __device__ __attribute__((device))\n"


def compile_without(sign, diff, option=None):
    """The diagnostics, each as its severity and kind, for the lines that lack the sign."""
    source = PRELUDE + "\n".join(line[1:] for line in diff.splitlines() if line[0] != sign)
    options = ["-mllvm", f"-ptx-asm-warnings={option}"] if option else []
    run = subprocess.run([*clang, *options, "-"], input=source, text=True, capture_output=True)
    found = re.findall(r": (warning|error): (?:.* \[(asm-[a-z-]+)\])?", run.stderr)
    assert run.returncode == 0 or found, run.stderr
    return found


docs = (root / "docs" / "inline-asm.md").read_text()
examples = re.findall(r"^### `(asm-[a-z-]+)`\n(.*?)```diff\n(.*?)```", docs, re.M | re.S)
kinds = re.findall(r'Warning<"(asm-.*?)"', (root / "td" / "Diagnostics.td").read_text())
assert kinds and kinds == [kind for kind, _, _ in examples], kinds

for kind, text, diff in examples:
    is_opt_in = "Off unless asked for" in text
    on, off = (kind, None) if is_opt_in else (None, f"no-{kind}")
    for sign, option, expected in [
        ("+", on, [("warning", kind)]),
        ("+", off, []),
        ("-", "all", []),
    ]:
        found = compile_without(sign, diff, option)
        assert found == expected, f"{kind} without '{sign}' under {option}: {found}"
