"""The module around the statements: its header, and the names that it declares."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from .records import Records

REGISTERS_PER_TYPE = 264
# Name, element type and length.
VECTOR_REGISTERS = [
    (f"%v{length}{element[1:]}", element, length)
    for element in (".b16", ".b32", ".u32", ".f32", ".b64")
    for length in (2, 4)
    if (element, length) != (".b64", 4)
]
VARIABLES = {
    ".global": "in_global",
    ".const": "in_const",
    ".shared": "in_shared",
    ".local": "in_local",
    ".param": "argument",
}
HANDLES = {".texref": "texture", ".surfref": "surface", ".samplerref": "sampler"}

# Each line follows the lowest version and target level that allow it.
DECLARATIONS = [
    (10, 10, ".global .align 16 .b8 in_global[256];"),
    (10, 10, ".const .align 16 .b8 in_const[256];"),
    (10, 10, ".shared .align 16 .b8 in_shared[256];"),
    (15, 10, ".global .texref texture;"),
    (15, 10, ".global .surfref surface;"),
    (10, 10, ".func takes_none { ret; }"),
    (10, 10, ".func takes_one(.reg .b32 a) { ret; }"),
    (10, 10, ".func (.reg .b32 r) gives_one { ret; }"),
    (10, 10, ".func (.reg .b32 r) takes_and_gives(.reg .b32 a) { ret; }"),
    (10, 10, ".entry kernel"),
    (14, 10, "(.param .align 16 .b8 kernel_input[64])"),
    (10, 10, "{"),
    (10, 10, ".local .align 16 .b8 in_local[256];"),
    (20, 20, ".param .align 16 .b8 argument[64];"),
    (21, 20, "like_takes_none: .callprototype _ ();"),
    (21, 20, "like_takes_one: .callprototype _ (.reg .b32 _);"),
    (21, 20, "like_gives_one: .callprototype (.reg .b32 _) _ ();"),
    (21, 20, "like_takes_and_gives: .callprototype (.reg .b32 _) _ (.reg .b32 _);"),
    (21, 20, "callees: .calltargets takes_and_gives;"),
    (10, 10, "label:"),
    (60, 30, "labels: .branchtargets label;"),
]
FIRST_WITH_ADDRESS_SIZE = 23


class Environment(NamedTuple):
    version: int
    target: str
    # The one setting, if any, that is not as usual.
    option: str = ""

    def __str__(self) -> str:
        return " ".join(self.header())

    def address_size(self) -> int:
        return 32 if self.option == "address_size" or self.version < FIRST_WITH_ADDRESS_SIZE else 64

    def header(self) -> list[str]:
        option = f", {self.option}" if self.option not in ("", "address_size") else ""
        lines = [f".version {self.version / 10}", f".target {self.target}{option}"]
        if self.version >= FIRST_WITH_ADDRESS_SIZE:
            lines.append(f".address_size {self.address_size()}")
        return lines

    def options(self, records: Records) -> list[str]:
        """Those that this version and target allow."""
        allowed = {
            "address_size": self.version >= FIRST_WITH_ADDRESS_SIZE,
            "texmode_independent": self.version >= 15,
            "map_f64_to_f32": records.levels[self.target] < 13,
        }
        return [option for option in allowed if allowed[option]]

    def settings(self, records: Records) -> dict[str, int]:
        """The values of the Setting records."""
        return {
            self.option: 1,
            "version": self.version,
            "sm": records.levels[self.target],
            "address_size": self.address_size(),
        }


def register_types(records: Records, env: Environment) -> list[str]:
    return [
        name
        for name, row in records.types.items()
        if row["Declarable"]
        and row["Kind"] != "Opaque"
        and records.meets(row["DeclarationNeeds"], env.version, env.target)
    ]


def register_prefix(type_name: str) -> str:
    return f"%{type_name[1:]}_"


class Module:
    """A kernel with one statement to a line."""

    def __init__(self, records: Records, env: Environment) -> None:
        self.env = env
        level = records.levels[env.target]
        lines = env.header()
        if env.option == "texmode_independent":
            lines.append(".global .samplerref sampler;")
        lines += [text for v, sm, text in DECLARATIONS if env.version >= v and level >= sm]
        for name in register_types(records, env):
            lines.append(f".reg {name} {register_prefix(name)}<{REGISTERS_PER_TYPE}>;")
        lines += [f".reg .v{n} {element} {name};" for name, element, n in VECTOR_REGISTERS]
        self.head = lines
        self.first_line = len(lines) + 1

    def text(self, statements: Iterable[str]) -> str:
        return "\n".join([*self.head, *statements, "exit;", "}", ""])
