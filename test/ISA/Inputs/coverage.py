"""Usage: coverage.py RECORDS.json FILE...

Names each form that no statement of the files matches, or that lacks a Summary or a Family.
"""

import json
import re
import subprocess
import sys

with open(sys.argv[1]) as file:
    forms = json.load(file)["forms"]

matched = set()
for path in sys.argv[2:]:
    command = ["ptx-as", "-w", "-show-inst", path]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    matched.update(re.findall(r"<MCInst #\d+ (\w+)", output))

faults = []
for form in forms:
    for field in ("summary", "family"):
        if not form[field]:
            faults.append(f"{form['name']} has no {field.title()}")
    if form["name"] not in matched:
        faults.append(f"{form['name']} is matched by no test: {form['mnemonic']} {form['syntax']}")
sys.exit("\n".join(faults) or None)
