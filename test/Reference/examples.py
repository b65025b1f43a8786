# Every form in the reference has an example, which ptx-as takes without a warning as that very
# form. So does ptxas, where it is present and knows the version.
#
# RUN: ptx-tblgen -gen-docs -I %td_dir %td_dir/ptx/PTX.td -o %t.md
# RUN: %python %s %t.md %t.ptx %if ptxas %{ %ptxas %}

import json
import re
import subprocess
import sys

# An example goes with the first of these that has it.
HEADERS = [
    ("9.2", "sm_90a"),
    ("9.2", "sm_100a"),
    ("9.2", "sm_103a"),
    ("9.2", "sm_120a"),
    ("6.3", "sm_60"),
    ("2.1", "sm_20"),
    ("1.1", "sm_10"),
    ("9.3", "sm_100a"),
    ("9.4", "sm_100a"),
    ("9.4", "sm_107a"),
]
# Each line follows the versions that allow it.
PRELUDE = [
    ("2.3", "9.9", ".address_size 64"),
    ("1.0", "9.9", ".global .b32 variable;"),
    ("1.0", "1.4", ".tex .u32 image;"),
    ("1.0", "9.9", ".func function { ret; }"),
    ("1.0", "9.9", ".entry kernel {"),
    ("1.0", "9.9", ".reg .pred %p<9>; .reg .b8 %rb<9>; .reg .b16 %rs<9>; .reg .b32 %r<99>;"),
    ("1.0", "9.9", ".reg .b64 %rd<99>; .reg .f32 %f<99>; .reg .f64 %fd<99>;"),
    ("8.3", "9.9", ".reg .b128 %rq<9>;"),
    ("2.1", "9.9", "prototype: .callprototype _ ();"),
    ("6.0", "9.9", "labels: .branchtargets label;"),
    ("1.0", "9.9", "label:"),
]
reference, path, *ptxas = sys.argv[1:]


def read_examples():
    examples = {}
    for entry in open(reference).read().split("\n#### ")[1:]:
        form = entry.split("\n")[0].replace("\\", "")
        example = re.search(r"\*\*Example\*\*\n\n```\n(.+)\n```", entry)
        assert example, f"{form} has no example"
        examples[form] = example[1]
    return examples


def write_module(version, target, statements):
    """Returns the number of the first statement's line."""
    lines = [f".version {version}", f".target {target}"]
    lines += [line for first, last, line in PRELUDE if first <= version <= last]
    with open(path, "w") as module:
        print(*lines, *statements, "}", sep="\n", file=module)
    return len(lines) + 1


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


def find_forms(node):
    if isinstance(node, dict):
        return [node["form"]] if "form" in node else find_forms(list(node.values()))
    return [form for child in node for form in find_forms(child)] if isinstance(node, list) else []


# A deprecated form has no example without this warning.
PTX_AS = ["ptx-as", "-Wno-deprecated-instruction"]
left = read_examples()
assert len(left) > 400, len(left)
known = run(*ptxas, "--list-version").stdout.split() if ptxas else []
assert not ptxas or HEADERS[0][0] in known, known
for version, target in HEADERS:
    first = write_module(version, target, left.values())
    errors = run(*PTX_AS, "-filetype=null", "-error-limit=0", path).stderr
    bad = {int(line) for line in re.findall(r":(\d+):\d+: (?:error|warning)", errors)}
    forms = [form for line, form in enumerate(left, first) if line not in bad]

    write_module(version, target, [left.pop(form) for form in forms])
    ours = run(*PTX_AS, "-Werror", "-filetype=json", path)
    assert ours.returncode == 0, ours.stderr
    # The first instruction is that of the prelude's function.
    matched = find_forms(json.loads(ours.stdout))[1:]
    assert matched == forms, [pair for pair in zip(forms, matched) if pair[0] != pair[1]]

    if version in known:
        arch = target.replace("sm", "compute") if target.endswith("a") else "compute_75"
        theirs = run(*ptxas, f"-arch={arch}", "-o", path + ".o", path)
        assert theirs.returncode == 0, f"{version} {target}: {theirs.stderr}"
        print(f"ptxas took {len(forms)} examples with .version {version} and {target}")

assert not left, f"no header suits these: {left}\n{errors}"
