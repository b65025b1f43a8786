"""Checks an editor's colours: colours.py RECORDS.json COMMAND...

The command colours sample.ptx, and writes colours.json: for each line, the group of each
character. It must agree with colours.txt, and colour every mnemonic of the records.
"""

import difflib
import itertools
import json
import re
import subprocess
import sys
from pathlib import Path

expected = Path(__file__).with_name("colours.txt").read_text("utf-8").split("---\n")[1].splitlines()
forms = json.loads(Path(sys.argv[1]).read_text())["forms"]
mnemonics = sorted({form["mnemonic"] for form in forms})
assert len(mnemonics) > 100
expected += [f"«Instruction {mnemonic}» a;" for mnemonic in mnemonics]


def merge(line):
    """An editor does not tell two runs of one group apart."""
    count = 1
    while count:
        line, count = re.subn(r"«(\w+) ([^»]*)»«\1 ", r"«\1 \2", line)
    return line


def mark(line, groups):
    runs = itertools.groupby(zip(line, groups, strict=True), key=lambda pair: pair[1])
    texts = ((group, "".join(character for character, _ in run)) for group, run in runs)
    return "".join(f"«{group} {text}»" if group else text for group, text in texts)


lines = [re.sub(r"«\w+ |»", "", line) for line in expected]
Path("sample.ptx").write_text("\n".join(lines) + "\n")
Path("colours.json").unlink(missing_ok=True)
subprocess.run(sys.argv[2:], stdin=subprocess.DEVNULL, check=True, timeout=300)
found = json.loads(Path("colours.json").read_text())
actual = [mark(*pair) for pair in zip(lines, found, strict=True)]
sys.exit("\n".join(difflib.unified_diff(list(map(merge, expected)), actual, lineterm="")) or 0)
