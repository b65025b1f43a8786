"""What every instruction's facts must satisfy, judged by its text.

ISA/coverage.test sees to it that these files hold every form.

RUN: %python %s %build_root/records.json %S/../ISA/*-valid.ptx
"""

import json
import subprocess
import sys

SPACES = {
    ".global": "Global",
    ".const": "Const",
    ".local": "Local",
    ".param": "Param",
    ".shared::cta": "Shared",
    ".shared::cluster": "SharedCluster",
}
ORDERS = {
    ".relaxed": "Relaxed",
    ".acquire": "Acquire",
    ".release": "Release",
    ".acq_rel": "AcquireRelease",
    ".sc": "Sequential",
}
COMPUTING_FAMILIES = ("Integer arithmetic", "Extended-precision arithmetic", "Logic and shifts")


def instructions(block):
    for statement in block.get("statements", []):
        if statement["kind"] == "instruction":
            yield statement
        yield from instructions(statement)


def check(instruction, family):
    """Yields each rule, and whether it holds."""
    does = instruction["behavior"]
    words = instruction["mnemonic"].split(".")
    modifiers = {modifier["value"] for modifier in instruction["modifiers"]}
    operands = {operand["operand"]: operand for operand in instruction["operands"]}
    effects = instruction["effects"]
    accesses = does.get("accesses", [])
    steps = does.get("async", [])
    together = does.get("together", {})
    fence = does.get("fence", {})
    addressed = {access.get("address") for access in accesses}
    barriers = {access["address"] for access in accesses if "mbarrier" in access}

    for name, operand in operands.items():
        if operand["kind"] in ("address", "suffix"):
            yield "an address has an access", name in addressed
    for access in accesses:
        mode, alignment = access.get("mode", ""), access.get("alignment", 0)
        yield "an alignment is a power of two", alignment & (alignment - 1) == 0
        if "address" in access and "mbarrier" not in access:
            yield "what reads has the effect Loads", "Read" not in mode or "Loads" in effects
        if "address" in access:
            yield "what writes has the effect Stores", "Write" not in mode or "Stores" in effects
        if access.get("space") != "Surface":
            yield "only a weak access has no scope", ("scope" in access) != (
                access["order"] == "Weak"
            )
        if "mbarrier" in access:
            yield "an mbarrier is 8 aligned bytes", (access["size"], alignment) == (8, 8)
        if "async" in access and "other" not in does:
            yield "an asynchronous access belongs to a step", steps
        if {".volatile", ".mmio"} & modifiers:
            yield "a volatile access says so", "volatile" in access
    if accesses:
        spaces = {access.get("space") for access in accesses}
        for word in modifiers & SPACES.keys():
            yield "a state space is that of an access", SPACES[word] in spaces

    orders = {fact.get("order") for fact in [*accesses, fence]}
    for word in modifiers & ORDERS.keys():
        if "barrier" not in does:
            yield "a memory order is that of an access or a fence", ORDERS[word] in orders
    if fence or together or "barrier" in does or barriers:
        is_inspection = accesses and accesses[0].get("mbarrier") == "Inspect"
        yield "it has the effect Synchronizes", "Synchronizes" in effects or is_inspection

    if ".sync" in modifiers:
        yield "threads execute a .sync together", together
    if ".aligned" in modifiers:
        yield "an .aligned is aligned", "aligned" in together
    if "membermask" in operands:
        yield "a member mask is known", together.get("mask") == "membermask"
    if any("async" in word for word in words) and "prefetch" not in words:
        yield "an asynchronous instruction has a step", steps
    if any("fence" in word or word == "membar" for word in words):
        yield "a fence orders something", fence or steps
    for step in steps:
        if "mbarrier" in step:
            yield "a signal is an access to the mbarrier", step["mbarrier"] in barriers

    has_result = any(operand["access"] != "read" for operand in operands.values())
    yield "what has no result has a side effect", has_result or "side-effects" in does
    yield "the effects agree on control flow", ("flow" in does) == any(
        effect in effects for effect in ("Branches", "Calls", "Returns")
    )
    if family in COMPUTING_FAMILIES:
        yield "integer arithmetic names its operation", "computes" in does
    yield "nothing is assumed", does.get("other", {}).get("effect") != "Unknown"


with open(sys.argv[1]) as file:
    families = {form["name"]: form["family"] for form in json.load(file)["forms"]}

faults = set()
seen = set()
started, awaited = set(), set()
for path in sys.argv[2:]:
    module = json.loads(subprocess.check_output(["ptx-as", "-w", "-filetype=json", path]))
    for instruction in instructions(module):
        seen.add(instruction["form"])
        for rule, holds in check(instruction, families[instruction["form"]]):
            if not holds:
                faults.add(f"{instruction['opcode']}: it is untrue that {rule}")
        for step in instruction["behavior"].get("async", []):
            if step["action"] == "Start" and "mbarrier" not in step:
                started.add(step["work"])
            if step["action"] in ("WaitGroups", "WaitAll", "Signal"):
                awaited.add(step["work"])

faults.update(f"no statement has the form {form}" for form in families.keys() - seen)
faults.update(f"nothing waits for {work}" for work in started - awaited - {"Unobserved"})
sys.exit("\n".join(sorted(faults)) or None)
