"""The records, as `ptx-tblgen -gen-json` writes them, with expressions ready to evaluate."""

from __future__ import annotations

import json
import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

# A truth value, an integer or a modifier's spelling, which is empty for none.
Value = Any
# Part of the JSON document.
Node = Any

NO_GROUP = ("", ",", "")


class Failure(Exception):
    """The comparison cannot go on, for a reason that the user can mend."""


@dataclass
class Binding:
    """All that an expression can read."""

    slots: list[str]
    present: tuple[int, ...] = ()
    settings: Mapping[str, int] = field(default_factory=dict)
    # The answers to queries, by operand. Those that take no operand are under None.
    facts: dict[int | None, Mapping[str, Value]] = field(default_factory=dict)


Expression = Callable[[Binding], Value]


def divide(a: int, b: int) -> int:
    """As C++ does, and 0 for a divisor of 0."""
    return b and abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)


OPERATORS: dict[str, Callable[[Value, Value], Value]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "%": lambda a, b: b and a - b * divide(a, b),
    "&": lambda a, b: bool(a and b),
    "|": lambda a, b: bool(a or b),
    "in": lambda a, choices: a in choices,
    "num": lambda word, n: int((re.findall(r"\d+", word)[n:] or [0])[0]),
}


def parts(node: Node) -> list[Node]:
    """The expressions from which an expression is made."""
    if not isinstance(node, list) or node[0] in ("slot", "present", "setting", "query"):
        return []
    return node[1:2] if node[0] in ("in", "num", "lookup") else node[1:]


def find(node: Node, kind: str) -> Iterator[Node]:
    """The nodes of one kind within an expression."""
    if isinstance(node, list) and node[0] == kind:
        yield node
    for part in parts(node):
        yield from find(part, kind)


class Slot(NamedTuple):
    choices: list[str]
    optional: bool


class Parameter(NamedTuple):
    """An operand as a form declares it."""

    name: str
    class_name: str
    args: dict[str, Expression]
    position: int
    # What opens, separates and closes the operands of its position.
    group: Sequence[str]


class Rule(NamedTuple):
    kind: str
    when: Expression
    condition: Expression
    requirement: int
    # What it reads. The last slot and the last operand that it queries are -1 if there is none.
    last_slot: int
    last_operand: int
    reads_variant: bool
    settings: frozenset[str]


class Form:
    def __init__(self, records: Records, node: Node) -> None:
        self.name: str = node["name"]
        self.mnemonic: str = node["mnemonic"]
        self.family: str = node["family"]
        self.needs: int = node["needs"]
        self.slots = [Slot(slot["choices"], slot["optional"]) for slot in node["slots"]]
        self.variants: list[tuple[int, ...]] = [tuple(v) for v in node["variants"]]
        self.parameters = [
            Parameter(
                operand["name"],
                operand["class"],
                {name: records.compile(arg) for name, arg in operand["args"].items()},
                operand["position"],
                operand.get("group", NO_GROUP),
            )
            for operand in node["operands"]
        ]
        self.rules: list[Rule] = []
        # Modifiers of which a function can have only one.
        self.exclusive: set[str] = set()
        # The numbers with which rules compare each operand.
        self.bounds: list[list[Expression]] = [[] for _ in self.parameters]
        for rule in node["rules"]:
            if rule["kind"] == "SameInFunction":
                self.exclusive.update(self.slots[rule["condition"][1]].choices)
            elif "condition" in rule or "requirement" in rule:
                self.add_rule(records, rule)
        self.settings = frozenset(name for rule in self.rules for name in rule.settings)

    def add_rule(self, records: Records, rule: Node) -> None:
        condition = rule.get("condition", True)
        both = ["&", rule["when"], condition]
        queries = list(find(both, "query"))
        self.rules.append(
            Rule(
                rule["kind"],
                records.compile(rule["when"]),
                records.compile(condition),
                rule.get("requirement", 0),
                max((slot[1] for slot in find(both, "slot")), default=-1),
                max((query[2] for query in queries if query[2:]), default=-1),
                bool(queries) or any(find(both, "present")),
                frozenset(setting[1] for setting in find(both, "setting")),
            )
        )
        for kind in ("==", "!=", "<", "<=", ">", ">=", "%", "in"):
            for _, left, right in find(both, kind):
                if left in queries and left[2:] and records.queries[left[1]] == "int":
                    self.bounds[left[2]] += map(records.compile, right if kind == "in" else [right])


class Records:
    def __init__(self, path: Path) -> None:
        root = json.loads(path.read_text())
        self.versions: list[int] = root["versions"]
        self.levels: dict[str, int] = {t["name"]: t["level"] for t in root["targets"]}
        self.requirements: list[list[tuple[int, frozenset[str]]]] = [
            [(way["version"], frozenset(way["targets"])) for way in requirement["alternatives"]]
            for requirement in root["requirements"]
        ]
        self.modifiers: dict[str, Node] = root["modifiers"]
        self.constants: dict[str, int] = root["constants"]
        self.lookups: dict[str, Node] = root["lookups"]
        self.queries: dict[str, str] = root["queries"]
        tables = root["tables"]
        self.types: dict[str, Node] = {row["Spelling"]: row for row in tables["Type"]}
        self.first_versions: dict[str, int] = {
            row["Name"]: self.requirements[row["Since"]][0][0] for row in tables["GPU"]
        }
        self.special_registers: list[Node] = tables.get("SpecialRegister", [])
        self.forms = [Form(self, node) for node in root["forms"]]

    def meets(self, requirement: int, version: int, target: str) -> bool:
        ways = self.requirements[requirement]
        return any(version >= lowest and target in targets for lowest, targets in ways)

    def compile(self, node: Node) -> Expression:
        if not isinstance(node, list):
            return lambda _: node
        kind, first, *rest = node
        if kind == "slot":
            return lambda bound: bound.slots[first]
        if kind == "present":
            return lambda bound: first in bound.present
        if kind == "setting":
            return lambda bound: bound.settings.get(first, 0)
        if kind == "query":
            operand = rest[0] if rest else None
            nothing = "" if self.queries[first] == "modifier" else 0
            return lambda bound: bound.facts.get(operand, {}).get(first, nothing)

        a = self.compile(first)
        if kind == "!":
            return lambda bound: not a(bound)
        if kind == "lookup":
            table = self.lookups[rest[0]]
            return lambda bound: table["entries"].get(a(bound), table["default"])
        if kind == "?":
            then, otherwise = map(self.compile, rest)
            return lambda bound: then(bound) if a(bound) else otherwise(bound)
        apply = OPERATORS[kind]
        if kind == "in":
            return lambda bound: apply(a(bound), rest[0])
        b = self.compile(rest[0])
        return lambda bound: apply(a(bound), b(bound))
