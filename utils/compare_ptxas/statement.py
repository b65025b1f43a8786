"""One statement to compare, in parts that a mutation can change."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from .module import Environment
from .records import NO_GROUP, Form
from .samples import Operand


class Placed(NamedTuple):
    """An operand and its place in the syntax line."""

    operand: Operand
    position: int
    group: Sequence[str] = NO_GROUP
    # The numbers with which the form's rules compare it.
    bounds: tuple[int, ...] = ()


class Statement(NamedTuple):
    form: Form
    env: Environment
    modifiers: tuple[str, ...]
    operands: tuple[Placed, ...]
    # The versions and targets that the records allow it, as bits for Generator.pairs.
    allowed: int
    guard: str = ""
    # How it was made: "base", or the name of a mutation.
    kind: str = "base"

    def text(self) -> str:
        positions = []
        for _, group in groupby(self.operands, lambda placed: placed.position):
            members = list(group)
            texts = [member.operand.text for member in members]
            opening, separator, closing = members[0].group
            joined = opening + separator.replace(",", ", ").join(texts) + closing
            positions.append(joined if len(texts) > 1 else texts[0])
        opcode = self.form.mnemonic + "".join(self.modifiers)
        return " ".join(filter(None, [self.guard, opcode, ", ".join(positions)])) + ";"
