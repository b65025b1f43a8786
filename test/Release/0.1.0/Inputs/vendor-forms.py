"""Cuts ptx-tblgen's JSON down to the vendor's forms, with requirements as text."""

import json
import sys

document = json.load(sys.stdin)
forms = [form for form in document["forms"] if form["family"] == "Vendor"]
for form in forms:
    form["needs"] = document["requirements"][form["needs"]]["text"]
    for rule in form["rules"]:
        if "requirement" in rule:
            rule["requirement"] = document["requirements"][rule["requirement"]]["text"]
json.dump(forms, sys.stdout, separators=(",", ":"))
print()
