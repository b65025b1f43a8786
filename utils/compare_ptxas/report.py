"""Counts verdicts, and prints the disagreements and the agreement."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from .assemblers import Verdict
from .statement import Statement


class Case(NamedTuple):
    statement: Statement
    ours: Verdict
    theirs: Verdict

    def cause(self) -> str:
        """Much the same for cases that have one cause."""
        message = self.theirs.message or self.ours.message
        return re.sub(r"'[^']*'|\d+", "", message) + self.statement.kind

    def show(self) -> None:
        print(f"  {self.statement.text()}  // {self.statement.kind}; {self.statement.env}")
        for name, verdict in (("ptx-as:", self.ours), ("ptxas: ", self.theirs)):
            trouble = f"({verdict.trouble}) " if verdict.trouble else ""
            print(f"    {name} {trouble}{verdict.message or 'accepted'}")


def varied(cases: Sequence[Case]) -> list[Case]:
    """One of each cause first, starting with the most frequent."""
    by_cause = defaultdict(list)
    for case in cases:
        by_cause[case.cause()].append(case)
    rows = zip_longest(*sorted(by_cause.values(), key=len, reverse=True))
    return [case for row in rows for case in row if case]


class Report:
    def __init__(self) -> None:
        # By whether ptxas accepts.
        self.total: Counter[bool] = Counter()
        self.agreed: Counter[bool] = Counter()
        self.per_form: Counter[str] = Counter()
        self.disagreements: dict[str, list[Case]] = defaultdict(list)
        self.set_apart: dict[str, list[Case]] = defaultdict(list)

    def add(self, case: Case) -> None:
        if case.theirs.trouble and not case.ours.trouble:
            self.set_apart[case.theirs.trouble].append(case)
            return
        is_valid = not case.theirs.message
        self.total[is_valid] += 1
        self.per_form[case.statement.form.name] += 1
        if is_valid == (not case.ours.message) and not case.ours.trouble:
            self.agreed[is_valid] += 1
        else:
            self.disagreements[case.statement.form.name].append(case)

    def share(self, is_valid: bool) -> str:
        """Rounded down, so that 100.00% means all."""
        agreed, total = self.agreed[is_valid], self.total[is_valid]
        percent = f" ({10000 * agreed // total / 100:.2f}%)" if total else ""
        return f"{agreed} of {total}{percent}"

    def show(self, examples: int) -> None:
        for name, cases in sorted(self.disagreements.items(), key=lambda item: -len(item[1])):
            print(f"{name}: {len(cases)} of {self.per_form[name]} disagree")
            for case in varied(cases)[:examples]:
                case.show()
        for trouble, cases in self.set_apart.items():
            print(f"not counted: {len(cases)} where ptxas {trouble}")
            for case in varied(cases)[:examples]:
                case.show()
        kinds = Counter(c.statement.kind for cases in self.disagreements.values() for c in cases)
        if kinds:
            print("disagreements by kind:", ", ".join(f"{k} {n}" for k, n in kinds.most_common()))
        print(f"ptx-as accepts {self.share(True)} that ptxas accepts")
        print(f"ptx-as rejects {self.share(False)} that ptxas rejects")
