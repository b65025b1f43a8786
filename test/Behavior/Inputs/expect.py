"""Usage: expect.py FILE

Compares what ptx-as says each instruction of FILE does with the `//>` lines after it. There is
one line for each fact of docs/json.md: its name, then its members in any order. A member is
written key=value, or as its key if it is true, or as its value if the key is in BARE. Members
in USUAL are left out. `side-effects` and `clobbers-carry` share a line that starts with `has`.

Lines for `demands`, `effects`, `defines`, `returns` and `special` are compared only where they are
written.
"""

import json
import subprocess
import sys

BARE = {
    "accesses": "address mode space order scope",
    "async": "action work",
    "barrier": "threads",
    "computes": "operation input",
    "demands": "demand",
    "fence": "order scope",
    "flow": "transfer",
    "other": "effect",
    "together": "threads",
}
USUAL = {
    "accesses": {"addressing": "Direct", "proxy": "Generic", "order": "Weak"},
    "fence": {"from": "Generic", "to": "Generic"},
}
OPTIONAL = ("demands", "effects", "defines", "returns", "special")


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


def describe(name, fact):
    usual = dict(USUAL.get(name, {}))
    if name == "computes":
        usual["result"] = fact.get("input")
    yield from (f"no-{key}" for key, value in usual.items() if value and key not in fact)
    for key, value in fact.items():
        text = ",".join(map(str, value)) if isinstance(value, list) else value
        if key in BARE.get(name, "").split() and usual.get(key) != value:
            yield text
        elif usual.get(key) != value:
            yield key if value is True else f"{key}={text}"


def describe_symbol(symbol):
    elements = "".join("xyzw"[index] for index in symbol.get("elements", []))
    return symbol["name"] + (elements and "." + elements) + "?" * symbol.get("guarded", False)


def lines_of(instruction):
    behavior = instruction["behavior"]
    for name, facts in behavior.items():
        for fact in [] if facts is True else facts if isinstance(facts, list) else [facts]:
            yield ["access" if name == "accesses" else name, *describe(name, fact)]
    if True in behavior.values():
        yield ["has", *(name for name, value in behavior.items() if value is True)]
    yield ["effects", *instruction["effects"]]
    for name in ("defines", "returns"):
        yield [name, *map(describe_symbol, instruction.get(name, []))]
    for item in objects(instruction["operands"]):
        if "special" in item:
            yield ["special", *describe("special", item["special"])]


def normalize(lines):
    return [[line[0], *sorted(line[1:])] for line in lines]


path = sys.argv[1]
with open(path) as file:
    source = file.read().split("\n")
module = json.loads(subprocess.check_output(["ptx-as", "-w", "-filetype=json", path]))

faults = []
unused = sum(line.lstrip().startswith("//>") for line in source)
for instruction in objects(module):
    if instruction.get("kind") != "instruction":
        continue
    end = instruction["range"]["end"]["line"]
    expected = []
    while source[end + len(expected)].lstrip().startswith("//>"):
        expected.append(source[end + len(expected)].split()[1:])
    unused -= len(expected)
    asked = [line[0] for line in expected]
    actual = [line for line in lines_of(instruction) if line[0] not in OPTIONAL or line[0] in asked]
    if normalize(actual) != normalize(expected):
        faults.append(f"{path}:{end}: {instruction['opcode']} gives")
        faults += ["//> " + " ".join(line) for line in actual]
if unused:
    faults.append(f"{path}: {unused} lines of expectations follow no instruction")
sys.exit("\n".join(faults) or None)
