"""Prints a file with the fix-its of a JSON report applied: apply-fix-its.py FILE REPORT."""

import json
import pathlib
import sys

text = pathlib.Path(sys.argv[1]).read_text()
report = json.loads(pathlib.Path(sys.argv[2]).read_text())
fixes = [fix for diagnostic in report["diagnostics"] for fix in diagnostic["fixits"]]
for fix in sorted(fixes, key=lambda fix: -fix["range"]["start"]["offset"]):
    start, end = fix["range"]["start"]["offset"], fix["range"]["end"]["offset"]
    text = text[:start] + fix["text"] + text[end:]
print(text)
