"""Compares ptx-as with ptxas on statements and near misses made from the records.

Exits with 0 if they agree on all, 1 if they do not, and 2 if they could not be compared.
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .assemblers import PtxAs, Ptxas
from .generator import Generator, check_samples
from .module import Environment, Module
from .mutations import generate
from .records import Failure, Form, Records
from .report import Case, Report
from .statement import Statement

# Each syntax error or crash makes ptxas read its batch again, and each batch costs a start.
BATCH_SIZE = 400


def version(text: str) -> int:
    major, minor = text.split(".")
    return 10 * int(major) + int(minor)


def parse_arguments() -> argparse.Namespace:
    build = os.environ.get("PTX_BUILD_DIR") or Path(__file__).resolve().parents[2] / "build"
    ptxas = os.environ.get("PTXAS") or "ptxas"
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--ptxas", default=ptxas, help="the ptxas to ask (default: $PTXAS, or the PATH's)")
    add("--seed", type=int, default=1, help="selects the statements (default: 1)")
    add("--count", type=int, default=20000, help="how many statements (default: 20000)")
    add("--family", action="append", default=[], help="only families whose title contains this")
    add("--name", action="append", default=[], help="only this record, or name and those under it")
    add("--since", type=version, default=0, metavar="X.Y", help="only what needs this ISA or later")
    add("--show", type=int, default=3, metavar="N", help="examples for each form (default: 3)")
    add("--list", action="store_true", help="print the statements, and run neither assembler")
    add("--build", type=Path, default=build, metavar="DIR", help="the build folder")
    add("--records", type=Path, metavar="FILE", help="output of ptx-tblgen -gen-json")
    add("--ptx-as", metavar="FILE", help="the ptx-as to ask (default: the build folder's)")
    args = parser.parse_args()
    if args.count < 1 or args.show < 0:
        parser.error("--count must be at least 1, and --show at least 0")
    return args


def select_forms(records: Records, families: Sequence[str], names: Sequence[str]) -> list[Form]:
    def in_family(form: Form, family: str) -> bool:
        return family.lower() in form.family.lower()

    def has_name(form: Form, name: str) -> bool:
        return name == form.name or f"{form.mnemonic}.".startswith(f"{name}.")

    for family in families:
        if not any(in_family(form, family) for form in records.forms):
            titles = "; ".join(sorted({form.family for form in records.forms}))
            raise Failure(f"no family's title contains '{family}'; the titles are: {titles}")
    for name in names:
        if not any(has_name(form, name) for form in records.forms):
            raise Failure(f"no form has the name '{name}'")
    return [
        form
        for form in records.forms
        if (not families or any(in_family(form, family) for family in families))
        and (not names or any(has_name(form, name) for name in names))
    ]


def make_statements(
    generator: Generator, forms: Sequence[Form], count: int
) -> Iterator[Statement]:
    if generator.too_old:
        forms = [form for form in forms if generator.has_recent_part(form)]
    usable = [form for form in forms if generator.masks[form.needs] and generator.expand(form)]
    unlimited = Generator(generator.records, seed=0)
    barren = [form.name for form in forms if form not in usable and not unlimited.expand(form)]
    if newer := len(forms) - len(usable) - len(barren):
        print(f"left out: {newer} forms that are newer than this ptxas")
    if barren:
        print("left out: no statement meets the rules of", ", ".join(barren))
    return generate(generator, usable, count)


def make_batches(records: Records, statements: Iterable[Statement]) -> Iterator[list[Statement]]:
    exclusive = {word for form in records.forms for word in form.exclusive}
    groups: dict[tuple[Environment, frozenset[str]], list[Statement]] = defaultdict(list)
    for statement in statements:
        key = statement.env, frozenset(exclusive.intersection(statement.modifiers))
        groups[key].append(statement)
        if len(groups[key]) == BATCH_SIZE:
            yield groups.pop(key)
    yield from groups.values()


def compare(args: argparse.Namespace, records: Records, forms: Sequence[Form], file: Path) -> int:
    ptx_as = PtxAs(args.ptx_as or str(args.build / "bin" / "ptx-as"), file)
    ptxas = Ptxas(args.ptxas, file, records)
    generator = Generator(records, args.seed, ptxas.newest, list(ptxas.machines), args.since)
    report = Report()
    for batch in make_batches(records, make_statements(generator, forms, args.count)):
        module = Module(records, batch[0].env)
        texts = [statement.text() for statement in batch]
        for case in map(Case, batch, ptx_as.judge(module, texts), ptxas.judge(module, texts)):
            report.add(case)
    report.show(args.show)
    return 1 if report.disagreements else 0


def run(args: argparse.Namespace) -> int:
    path = args.records or args.build / "records.json"
    try:
        records = Records(path)
    except (OSError, ValueError, KeyError) as error:
        raise Failure(f"cannot read the records in {path} ({error}); build ptx-as first") from None
    forms = select_forms(records, args.family, args.name)
    if args.since and args.since not in records.versions:
        raise Failure("--since names no version of PTX")
    check_samples(forms)
    if not args.list:
        with tempfile.TemporaryDirectory() as folder:
            return compare(args, records, forms, Path(folder) / "statements.ptx")
    generator = Generator(records, args.seed, since=args.since)
    for statement in make_statements(generator, forms, args.count):
        print(f"{statement.text()}  // {statement.form.name}; {statement.kind}; {statement.env}")
    return 0


def main() -> int:
    try:
        return run(parse_arguments())
    except Failure as failure:
        print(f"compare-ptxas: error: {failure}", file=sys.stderr)
        return 2
