r"""Runs a file of cases, each of which must draw one diagnostic from ptx-as and no other.

    CASE: error undeclared-function in body
    CASE: warning undeclared-function in body with -permissive
    call `f`;

A CASE line gives the severity, the kind, one of the SURROUNDINGS below and any options. The
input follows. Backquotes mark the range; without them the diagnostic must have no place. In the
input, \xFF is a byte and \300*"(" is 300 parentheses.

Each case is run again with the options that name its kind, which must move a warning and must
leave an error alone.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

HEADER = ".version 9.0\n.target sm_90a\n.address_size 64\n"
KERNEL = """.global .b32 g;
.global .b32 array[4];
.global .texref tex;
.func unary(.reg .b32 a) {}
.entry k() {
.reg .pred %p;
.reg .b16 %h;
.reg .b32 %r;
.reg .f32 %f;
.reg .b64 %d;
"""
# What stands before and after the input, and the options that this needs.
SURROUNDINGS = {
    "file": ("", "", []),
    "module": (HEADER, "\n", []),
    "body": (HEADER + KERNEL, "\n}\n", []),
    "listing": (".entry k\n{\n", "\n}\n", ["-syntax=decuda"]),
}
CASE = re.compile(r"CASE: (error|warning) (\S+) in (\w+)(?: with (.+))?")


def read_cases(path):
    """Yields each CASE line with its number and its input."""
    text = Path(path).read_text()
    for block in re.finditer(r"^((?:CASE:.*\n)+)((?:(?!CASE:).*\n)*)", text, re.M):
        first = text.count("\n", 0, block.start()) + 1
        for number, line in enumerate(block[1].splitlines(), first):
            yield number, line, block[2].strip("\n")


def expand(text):
    """Gives the bytes that the text stands for, and the marked offsets or None."""
    text = re.sub(r'\\(\d+)\*"(.*?)"', lambda m: m[2] * int(m[1]), text)
    text = re.sub(r"\\x(\w\w)", lambda m: chr(int(m[1], 16)), text).encode("latin-1")
    if b"`" not in text:
        return text, None
    before, marked, after = text.split(b"`")
    return before + marked + after, (len(before), len(before + marked))


def assemble(source, options):
    """Gives the exit status, and the severity, kind and offsets of each diagnostic."""
    command = ["ptx-as", "-diagnostics-format=json", *options]
    run = subprocess.run(command, input=source, capture_output=True)
    found = [
        (d["severity"], d["kind"], (r := d["range"]) and (r["start"]["offset"], r["end"]["offset"]))
        for d in json.loads(run.stderr)["diagnostics"]
    ]
    return (run.returncode, found), run.stderr.decode()


def check(line, text):
    """Gives what went wrong, or None."""
    severity, kind, where, options = CASE.fullmatch(line).groups("")
    before, after, needed = SURROUNDINGS[where]
    source, place = expand(before + text + after)
    error, warning = (1, [("error", kind, place)]), (0, [("warning", kind, place)])
    refusal = (1, [("error", "command-line", None)])
    if severity == "warning":
        runs = [([], [warning]), ([f"-Wno-{kind}"], [(0, [])]), ([f"-Werror={kind}"], [error])]
    else:
        runs = [([], [error]), (["-w", f"-Wno-error={kind}", f"-Wno-{kind}"], [error, refusal])]
    for more, allowed in runs:
        result, printed = assemble(source, needed + options.split() + more)
        if result not in allowed:
            return f"{' '.join(more)}\n  expected {allowed[0]}\n  but got  {result}\n{printed}"
    return None


if __name__ == "__main__":
    cases = list(read_cases(sys.argv[1]))
    assert cases, "the file has no cases"
    failures = [
        f"{sys.argv[1]}:{number}: {line} {problem}"
        for number, line, text in cases
        if (problem := check(line, text))
    ]
    sys.exit("\n".join(failures) or None)
