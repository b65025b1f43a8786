# REQUIRES: lz4
# RUN: rm -rf %t && mkdir %t && cd %t && env PYTHONPATH=%S/Inputs %python -B %s
"""Binaries as input: what comes out of them, what messages call it, and what is refused."""

import json
import os
import subprocess
from pathlib import Path
from urllib.parse import unquote

from binaries import (A, B, C, CUBIN, FIRST, JOINED, LZ4, REST, SAMPLES, ZSTD, archive, elf, entry,
                      fatbin, module)


def run(*command, status=0, **options):
    result = subprocess.run(command, capture_output=True, **options)
    assert result.returncode == status, (command, result)
    return result


def diagnostics(*command):
    report = json.loads(run(*command, "-diagnostics-format=json", status=1).stderr)
    return [(d["file"], d["kind"], d["message"]) for d in report["diagnostics"]]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def expected(stem):
    return {f"{stem}.1.sm_80.ptx": A, f"{stem}.2.sm_90a.ptx": B, f"{stem}.3.sm_100f.ptx": C}


for name, data in SAMPLES.items():
    Path(name).write_bytes(data)
    assert not run("ptx-as", "-filetype=null", name).stderr
    assert not run("ptx-lint", name).stderr
    run("ptx-as", f"-extract=out/{name}", name)
    assert contents(f"out/{name}") == expected(Path(name).stem), name
run("ptx-as", "-extract=piped", input=JOINED)
assert contents("piped") == expected("_stdin_")

# A name stays in the folder, and a link there is replaced and not followed.
Path("-a b\n.fatbin").write_bytes(JOINED)
Path("outside").write_text("kept")
os.mkdir("links")
os.symlink("../outside", "links/_-a_b_.1.sm_80.ptx")
run("ptx-as", "-extract=links", "./-a b\n.fatbin")
assert contents("links") == expected("_-a_b_") and Path("outside").read_text() == "kept"
assert {d[1] for d in diagnostics("ptx-as", "-extract=outside", "bsd.a")} == {"unwritable-output"}

# Messages name the module, and come in order however many threads there are.
BAD = module("k", body="frobnicate;\n")
Path("bad.ptx").write_bytes(BAD)
Path("bad.a").write_bytes(archive(("k.o/", fatbin(*[entry(A), entry(BAD, flags=ZSTD)] * 50))))
Path("one.fatbin").write_bytes(fatbin(entry(BAD, flags=LZ4)))
INPUTS = ["bad.a", "bad.ptx", "gnu.a", "one.fatbin"]
NAMES = [*(f"bad.a(k.o/bad.{n}.sm_80.ptx)" for n in range(2, 101, 2)), "bad.ptx",
         "one.fatbin(one.1.sm_80.ptx)"]
for tool in (["ptx-as", "-filetype=null"], ["ptx-lint"]):
    for threads in ("-j1", "-j8"):
        assert [d[0] for d in diagnostics(*tool, threads, *INPUTS)] == NAMES
    log = json.loads(run(*tool, "-diagnostics-format=sarif", *INPUTS, status=1).stderr)
    assert [unquote(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])
            for result in log["runs"][0]["results"]] == NAMES
    text = run(*tool, "one.fatbin", status=1, text=True).stderr.splitlines()
    assert text[0].startswith(NAMES[-1] + ":5:1: error:") and text[1] == "frobnicate;", text

RACY = module("k", body=".reg .b32 %r;\n.shared .b32 s;\nld.shared.b32 %r, [s+64];\n")
Path("racy.o").write_bytes(elf((".nv_fatbin", fatbin(entry(A), entry(RACY)))))
assert [d[:2] for d in diagnostics("ptx-lint", "racy.o")] == [
    ("racy.o(racy.2.sm_80.ptx)", "bounds-variable")]

# An output takes one module from each input.
assert run("ptx-as", input=FIRST).stdout == run("ptx-as", input=A).stdout
assert "holds 3 PTX modules" in diagnostics("ptx-as", "gnu.a")[0][2]
Path("first.fatbin").write_bytes(FIRST)
Path("b.ptx").write_bytes(B)
run("ptx-as", "-filetype=fatbin", "first.fatbin", "b.ptx", "-o", "two.fatbin")
run("ptx-as", "-extract=two", "two.fatbin")
assert contents("two") == {"two.1.sm_80.ptx": run("ptx-as", input=A).stdout,
                           "two.2.sm_90a.ptx": run("ptx-as", input=B).stdout}
[found] = diagnostics("ptx-as", "-filetype=fatbin", "bad.ptx", "b.ptx", "-o", "none")
assert found[0] == "bad.ptx"
for options in (["b.ptx"], ["gnu.a", "bsd.a"], ["gnu.a", "-o", "x"], ["gnu.a", "-mcpu=sm_90"]):
    assert [d[1] for d in diagnostics("ptx-as", "-extract=none", *options)] == ["command-line"]

for data, kind, words in [
    (elf((".rodata", FIRST)), "no-ptx", "holds no PTX in .nv_fatbin or __nv_relfatbin"),
    (archive(), "no-ptx", "holds no PTX"),
    (fatbin(CUBIN), "no-ptx", "holds no PTX"),
    *[(data, "invalid-container", words) for data, words in [
        (FIRST[:10], "fatbin at byte 0 is truncated within its header"),
        (FIRST[:-1], f"it claims {len(FIRST) - 16} bytes, and {len(FIRST) - 17} follow"),
        (FIRST + b"more", f"the data at byte {len(FIRST)} should be a fatbin"),
        (fatbin(entry(A), version=2), "unknown version 2"),
        (fatbin(entry(A, stated_header=0, payload=0)), "claims a header of 0 bytes"),
        (fatbin(entry(A, payload=2**64 - 80)), "entry at byte 16 is truncated"),
        (fatbin(entry(A, flags=LZ4, packed=9999)), "claims 9999 compressed bytes"),
        (fatbin(entry(A, packed=8)), "compressed in an unknown way"),
        (fatbin(entry(A, flags=LZ4 | ZSTD)), "compressed in an unknown way"),
        (fatbin(entry(A, flags=ZSTD, plain=2**31 + 1)), "the limit is 2147483648"),
        (fatbin(*[entry(A, flags=ZSTD, plain=2**31)] * 2), "the limit for a binary of this size"),
        (fatbin(entry(A, flags=ZSTD, plain=999)), f"999 bytes of text, and has {len(A) + 1}"),
        (fatbin(entry(A, flags=LZ4, plain=999)), f"999 bytes of text, and has {len(A) + 1}"),
        (fatbin(entry(A, flags=ZSTD, plain=9)), "zstd frame is damaged or too long"),
        (fatbin(entry(A, flags=LZ4, plain=9)), "LZ4 block is damaged or too long"),
        (elf((".nv_fatbin", REST))[:-1], "ELF file is truncated or damaged"),
        (elf((".nv_fatbin", REST), copies=4), "sections of fatbins overlap"),
        (archive(("k.o/", FIRST))[:30], "member at byte 8 is truncated within its header"),
        (archive(("k.o/", FIRST))[:-2], "member at byte 8 is truncated: it claims"),
        (archive(("k.o/", FIRST[:-8])), "in the member 'k.o', the fatbin at byte 68"),
        (archive(("/7", FIRST)), "a name that is not in the archive"),
        (archive(("k.bc/", b"BC\xc0\xde")), "neither an ELF file nor a fatbin"),
        (archive(("k.o/", FIRST), ("l.o/", b"\0" + elf()[1:])), "'l.o', it is neither an ELF"),
        (archive(("k.o/", FIRST), ("bad.ptx/", BAD)), "unpack the member"),
        (archive(("/", b"\xff" * 8), ("k.o/", FIRST)), "damaged index of symbols"),
        (fatbin(entry(A), entry(BAD, kind=256)), "of the unknown kind 256"),
        (b"!<thin>\n", "thin archive"),
    ]],
]:
    Path("broken").write_bytes(data)
    for command in (["ptx-as", "-filetype=null"], ["ptx-as", "-extract=none"], ["ptx-lint"]):
        [found] = diagnostics(*command, "broken")
        assert found[1] == kind and words in found[2], (found, words)
assert not Path("none").exists()

# A damaged payload costs only its own module.
Path("part").write_bytes(fatbin(entry(B, flags=LZ4, plain=9), entry(A)))
assert [d[0] for d in diagnostics("ptx-as", "-extract=parts", "part")] == ["part(part.1.sm_80.ptx)"]
assert contents("parts") == {"part.2.sm_80.ptx": A}

# Relocatable PTX is PTX, and the other known kinds are not.
Path("kinds").write_bytes(fatbin(*[entry(BAD, kind=1 << bit) for bit in range(1, 8)]))
assert [d[0] for d in diagnostics("ptx-lint", "kinds")] == ["kinds(kinds.1.sm_80.ptx)"]

# Each form of index shows that an archive has lost its last member.
Path("a.ptx").write_bytes(A)
for stem in "ab":
    run("ptx-as", "-filetype=obj", f"{stem}.ptx", "-o", f"{stem}.o")
for form in ("gnu", "bsd", "darwin"):
    for threshold in ("0", "1000000"):  # The size from which offsets have 64 bits.
        whole = Path(f"{form}{threshold}.a")
        run("llvm-ar", "rcs", f"--format={form}", whole, "a.o", "b.o",
            env={**os.environ, "SYM64_THRESHOLD": threshold})
        run("ptx-as", "-filetype=null", whole)
        data = whole.read_bytes()
        last_header = data.rindex(b"`\n", 0, data.index(Path("b.o").read_bytes())) - 58
        Path("cut.a").write_bytes(data[:last_header])
        [found] = diagnostics("ptx-lint", "cut.a")
        assert f"its index has a member at byte {last_header}," in found[2], (whole, found)
