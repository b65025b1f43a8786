"""Holds the TableGen examples of a page against the records."""

import json
import re
import subprocess
import sys
from pathlib import Path

page, td, scratch = map(Path, sys.argv[1:])
first, *others = re.findall(r"```tablegen\n(.*?)```", page.read_text(), re.S)

renamed = first.replace('BFE : Form<"bfe"', 'COPY : Form<"copy"')
scratch.write_text('include "ptx/PTX.td"\n' + renamed)
output = subprocess.check_output(["ptx-tblgen", "-gen-json", "-I", td, scratch])
forms = {form.pop("name"): form for form in json.loads(output)["forms"]}
copy = dict(forms["COPY"], mnemonic="bfe", family=forms["BFE"]["family"])
assert copy == forms["BFE"], f"the example gives\n{copy}\nbut bfe is\n{forms['BFE']}"


def squeeze(text):
    return re.sub(r"\s", "", text)


records = squeeze("".join(path.read_text() for path in td.glob("ptx/*.td")))
for example in others:
    if example.startswith("def"):
        assert squeeze(example) in records, f"no record reads\n{example}"
