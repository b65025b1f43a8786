# REQUIRES: fatbinary
# RUN: %python %s %{sample} %t
"""A fatbin is what NVIDIA's tool makes of the reprint, but for the indentation that it strips."""

import re
import subprocess
import sys
from pathlib import Path

sample, scratch = Path(sys.argv[1]).read_bytes(), sys.argv[2]


def assemble(text, filetype):
    return subprocess.check_output(["ptx-as", "-filetype=" + filetype], input=text)


def both_fatbins(text, target):
    Path(scratch + ".ptx").write_bytes(assemble(text, "asm"))
    image = f"--image3=kind=ptx,sm={target},file={scratch}.ptx"
    subprocess.check_call(["fatbinary", "--compress=false", "--64", "--create", scratch, image])
    return assemble(text, "fatbin"), Path(scratch).read_bytes()


def header_without_sizes(fatbin):
    return fatbin[:8] + fatbin[16:24] + fatbin[32:96]


def text_of(fatbin):
    return fatbin[96:].rstrip(b"\0")


for target in ["80", "90a", "100f"]:
    flat = f".version 8.8\n.target sm_{target}\n.global .u32 counter;\n".encode()
    ours, theirs = both_fatbins(flat, target)
    assert ours == theirs

ours, theirs = both_fatbins(sample, "80")
assert header_without_sizes(ours) == header_without_sizes(theirs)
assert re.sub(rb"(?m)^\t+", b"", text_of(ours)) == text_of(theirs) != text_of(ours)
