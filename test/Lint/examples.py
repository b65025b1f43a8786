"""Each check has an example in the docs, which draws just that warning until it is corrected."""

# RUN: %python %s %src_root %t %if ptxas %{ %ptxas %}

import re
import subprocess
import sys
from pathlib import Path

root, scratch, ptxas = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]
docs = (root / "docs" / "lint-checks.md").read_text()
kernel = re.search(r"```ptx\n(.*?)```", docs, re.S)[1]
# Too long for the page: each copy is followed past all the later ones.
COPY = "cp.async.ca.shared.global [tile], [%data], 16;\n"
GENERATED = {"analysis-incomplete": f"-{COPY}" * 3000 + f" {COPY} cp.async.wait_all;"}


def write_without(sign, diff):
    """Writes the kernel with the lines that lack the sign, and has ptxas accept it."""
    body = "\n".join(line[1:] for line in diff.splitlines() if line[0] != sign)
    target = "100a" if "tcgen05" in body else "90a"
    path = Path(scratch + ".ptx")
    path.write_text(kernel.replace("90a", target).replace("// The example goes here.", body))
    if ptxas:
        subprocess.run([*ptxas, "-c", f"-arch=compute_{target}", path], check=True)
    return path


def lint(path, *options):
    """The kinds of the diagnostics."""
    command = ["ptx-lint", "-parser-warnings", *options, path]
    run = subprocess.run(command, text=True, capture_output=True)
    found = re.findall(r": (?:warning|error): .* \[([a-z-]+)\]$", run.stderr, re.M)
    assert run.returncode == bool(found), run.stderr
    return found


records = (root / "td" / "LintChecks.td").read_text()
checks = re.findall(r'^def : (\w+)<"(.*?)"', records, re.M)
sections = re.findall(r"^### `(.*?)`\n\n(.*?)(?=^#|\Z)", docs, re.M | re.S)
assert checks and [kind for _, kind in checks] == [kind for kind, _ in sections], checks

for (record, kind), (_, text) in zip(checks, sections):
    is_opt_in = record == "OptInCheck"
    assert is_opt_in == text.startswith("Opt-in."), f"{kind} is a {record}"
    shown = re.search(r"```diff\n(.*?)```", text, re.S)
    diff = shown[1] if shown else GENERATED.get(kind)
    assert diff, f"{kind} has no example"

    faulty = write_without("+", diff)
    for options, expected in [
        (["-checks=*"], [kind]),
        ([f"-checks={kind}" if is_opt_in else f"-checks=-*,{kind}"], [kind]),
        ([f"-checks=*,-{kind}"], []),
        ([], [] if is_opt_in else [kind]),
    ]:
        found = lint(faulty, *options)
        assert found == expected, f"{kind}, faulty, under {options}: {found}"
    found = lint(write_without("-", diff), "-checks=*")
    assert not found, f"{kind}, corrected: {found}"
