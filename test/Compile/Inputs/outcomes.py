"""Usage: outcomes.py FILE [PTXAS]

Runs the cases of FILE through ptx-verify, or if PTXAS is given through that, as the oracle.

    CASE: reject -arch=sm_80
    CASE: clean -arch=sm_80 -c
    .entry k() { .shared .b8 s[49153]; }
    //> 4:8: error: 'k' has 49153 bytes

Each CASE line has an outcome and ptxas's options. The outcome is clean (no output), warn (status 0
with output) or reject (status 255). The module follows, with a header for the architecture unless
it has its own. Its first line is then line 4. The lines with //> are all the diagnostics and notes
of its first case, in order, each as a part of its line. In a module, <<8 x#>> is x0 to x7, and a
line NEXT starts a further input.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

path = sys.argv[1]
tool = sys.argv[2] if len(sys.argv) > 2 else "ptx-verify"
DIAGNOSTIC = r"^(?:k\d*\.(?:ptx|cu).*|ptx-verify): (?:error|warning|note): .*"


def expand(match):
    return ", ".join(match[2].replace("#", str(i)) for i in range(int(match[1])))


def complete(module, options):
    if ".version" not in module:
        level = re.search(r"-arch=\w+?_(\w+)", options)[1]
        module = f".version 9.0\n.target sm_{level}\n.address_size 64\n" + module
    return re.sub(r"<<(\d+) (.*?)>>", expand, module).replace(";,", ";")


def run(modules, options):
    command = [tool, *options.split(), "-o", "/dev/null"]
    with tempfile.TemporaryDirectory() as folder:
        for index, module in enumerate(modules.split("NEXT\n")):
            command.append(f"k{index or ''}.ptx")
            Path(folder, command[-1]).write_text(complete(module, options))
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    outcome = {0: "warn" if result.stderr else "clean", 255: "reject"}.get(result.returncode)
    return outcome, result.stderr


groups = re.findall(r"((?:^CASE: .*\n)+)((?:(?!CASE: ).+\n)*)", Path(path).read_text(), re.M)
assert groups, "there are no cases"
faults = 0
for cases, module in groups:
    expected = re.findall(r"^//> (.*)", module, re.M)
    for index, (wanted, options) in enumerate(re.findall(r"CASE: (\w+) (.*)", cases)):
        outcome, output = run(module, options)
        lines = re.findall(DIAGNOSTIC, output, re.M)
        agrees = len(lines) == len(expected) and all(map(str.__contains__, lines, expected))
        if outcome != wanted or (tool == "ptx-verify" and index == 0 and not agrees):
            print(f"{tool} {options}: {outcome}, expected {wanted}\n{module}\n{output}")
            faults += 1
sys.exit(faults != 0)
