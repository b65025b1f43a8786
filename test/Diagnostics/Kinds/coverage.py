"""Each kind has a case in this folder for each severity that its record allows, and no other."""

# RUN: ptx-tblgen -gen-diagnostics -I %td_dir %td_dir/Diagnostics.td -o %t
# RUN: %python %s %t

import re
import sys
from pathlib import Path

KIND = re.compile(r'PTX_DIAGNOSTIC\(\w+, "(.*?)", (\w+), "(.*?)", .*, (\w+), \w+\)$', re.M)
CASE = re.compile(r"^[ /]*CASE(?:-NEXT)?: (error|warning) ([a-z-]+)", re.M)

allowed = {
    (severity, kind)
    for kind, usual, exception, is_lint_check in KIND.findall(Path(sys.argv[1]).read_text())
    for severity in (("error", "warning") if exception else (usual.lower(),))
    if not kind.startswith("asm-")  # These need LLVM IR; test/InlineAsm has them.
    if kind != "unformatted"  # Only ptx-format reports it; test/Format has it.
    if is_lint_check == "false"  # Their cases are the examples of docs/lint-checks.md.
}
tests = [path for path in Path(__file__).parent.iterdir() if path.is_file()]
tested = {case for path in tests for case in CASE.findall(path.read_text())}

assert allowed, "the pattern finds no kinds"
assert not allowed - tested, f"these have no case: {sorted(allowed - tested)}"
assert not tested - allowed, f"the records do not allow these: {sorted(tested - allowed)}"
