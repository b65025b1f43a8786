"""Makes one slip at a time in valid modules, and prints how well ptx-as reports it.

A slip deletes, repeats, swaps, inserts, replaces or misspells one token. Each is in a module drawn
at random, on a line drawn at random. Slips that leave the module valid are drawn again.
"""

from __future__ import annotations

import argparse
import json
import lzma
import os
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from .slips import LINE_KINDS, Line, Slip, make_slip, read_lines

BATCH_SIZE = 200
# Each is a diagnostic in the JSON format of ptx-as.
Errors = list[dict[str, Any]]


class Failure(Exception):
    """The measurement cannot be made."""


@dataclass
class Outcome:
    path: Path
    slip: Slip
    errors: Errors
    # None unless every error has a fix-it.
    is_mended: bool | None = None

    def is_single(self) -> bool:
        return len(self.errors) == 1

    def is_placed(self) -> bool:
        """Whether there is one error, and it or one of its notes starts on the slip's line."""
        first = self.errors[0]
        return self.is_single() and any(
            place["range"] and place["range"]["start"]["line"] in self.slip.places
            for place in [first, *first["notes"]])


def read_module(path: Path) -> bytes:
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


@lru_cache(maxsize=None)
def load(path: Path) -> tuple[bytes, list[Line]]:
    text = read_module(path)
    return text, read_lines(text)


def check(ptx_as: str, texts: Sequence[bytes]) -> list[Errors]:
    """The errors of each text."""
    if not texts:
        return []
    with tempfile.TemporaryDirectory() as folder:
        files = [os.path.join(folder, f"{index}.ptx") for index in range(len(texts))]
        for file, text in zip(files, texts):
            Path(file).write_bytes(text)
        done = subprocess.run([ptx_as, "-filetype=null", "-diagnostics-format=json", *files],
                              stderr=subprocess.PIPE, text=True)
    if done.returncode not in (0, 1):
        raise Failure(f"{ptx_as} ended with status {done.returncode}:\n{done.stderr[-2000:]}")
    errors = defaultdict(list)
    for diagnostic in json.loads(done.stderr)["diagnostics"]:
        if diagnostic["severity"] == "error":
            errors[diagnostic["file"]].append(diagnostic)
    return [errors[file] for file in files]


def apply_fixits(text: bytes, errors: Errors) -> bytes:
    edits = {(fixit["range"]["start"]["offset"], fixit["range"]["end"]["offset"], fixit["text"])
             for error in errors for fixit in error["fixits"]}
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement.encode() + text[end:]
    return text


def try_batch(args: argparse.Namespace, paths: Sequence[Path], rng: random.Random) -> list[Outcome]:
    slips = []
    for path in rng.choices(paths, k=BATCH_SIZE):
        lines = load(path)[1]
        wanted = [line for line in lines if line.kind == args.kind] if args.kind else lines
        if wanted:
            slips.append((path, make_slip(lines, rng.choice(wanted), rng)))
    verdicts = check(args.ptx_as, [slip.apply(load(path)[0]) for path, slip in slips])
    outcomes = [Outcome(*slip, errors) for slip, errors in zip(slips, verdicts) if errors]
    if not outcomes:
        raise Failure(f"none of {BATCH_SIZE} tries gave a slip that draws an error")

    offered = [each for each in outcomes if all(error["fixits"] for error in each.errors)]
    mended = [apply_fixits(each.slip.apply(load(each.path)[0]), each.errors) for each in offered]
    for outcome, errors in zip(offered, check(args.ptx_as, mended)):
        outcome.is_mended = not errors
    return outcomes


def select_valid(ptx_as: str, paths: Sequence[Path]) -> Iterator[Path]:
    for start in range(0, len(paths), BATCH_SIZE):
        batch = paths[start:start + BATCH_SIZE]
        verdicts = check(ptx_as, [read_module(path) for path in batch])
        yield from (path for path, errors in zip(batch, verdicts) if not errors)


def percentage(results: Sequence[bool]) -> str:
    return f"{100 * sum(results) / len(results):.1f}%" if results else "-"


def print_table(outcomes: Sequence[Outcome]) -> None:
    print("| Line | Slips | One error | And on the slip's line | With fix-its | Which mend it |")
    print("| --- | --- | --- | --- | --- | --- |")
    for kind in (*LINE_KINDS, "all"):
        row = [each for each in outcomes if kind in (each.slip.line.kind, "all")]
        fixes = [each.is_mended for each in row if each.is_mended is not None]
        print(f"| {kind} | {len(row)} | {percentage([each.is_single() for each in row])} "
              f"| {percentage([each.is_placed() for each in row])} "
              f"| {len(fixes)} | {percentage(fixes)} |")


def describe_fault(outcome: Outcome) -> str:
    if not outcome.is_single():
        return f"{len(outcome.errors)} errors"
    if outcome.is_mended is False:
        return "bad fix-it"
    return "" if outcome.is_placed() else "another line"


def print_miss(outcome: Outcome) -> None:
    slip = outcome.slip
    line = slip.apply(load(outcome.path)[0]).split(b"\n")[slip.line.number - 1]
    print(f"{outcome.path}:{slip.line.number}: {slip.kind}: {describe_fault(outcome)}")
    print(f"  {' '.join(line.decode(errors='replace').split())!a:.200}")
    for error in outcome.errors[:3]:
        number = error["range"]["start"]["line"] if error["range"] else 0
        print(f"    {number}: {error['message']:.200}")


def parse_arguments() -> argparse.Namespace:
    build = Path(os.environ.get("PTX_BUILD_DIR") or Path(__file__).resolve().parents[2] / "build")
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("modules", nargs="+", type=Path, metavar="FILE", help="a module, which may be in .xz")
    add("--seed", type=int, default=1, help="selects the slips (default: 1)")
    add("--count", type=int, default=2000, help="how many slips (default: 2000)")
    add("--kind", choices=LINE_KINDS, help="only in lines of this kind")
    add("--show", type=int, default=0, metavar="N", help="print N slips that were reported badly")
    add("--ptx-as", default=str(build / "bin" / "ptx-as"), metavar="FILE",
        help="the ptx-as to ask (default: the build folder's)")
    args = parser.parse_args()
    if args.count < 1 or args.show < 0:
        parser.error("--count must be at least 1, and --show at least 0")
    return args


def main() -> int:
    args = parse_arguments()
    rng = random.Random(args.seed)
    outcomes: list[Outcome] = []
    try:
        paths = list(select_valid(args.ptx_as, sorted(args.modules)))
        if not paths:
            raise Failure("none of the modules is valid")
        while len(outcomes) < args.count:
            outcomes += try_batch(args, paths, rng)
    except (Failure, OSError, lzma.LZMAError) as error:
        print(f"measure-slips: error: {error}", file=sys.stderr)
        return 1
    del outcomes[args.count:]
    for outcome in list(filter(describe_fault, outcomes))[:args.show]:
        print_miss(outcome)
    print(f"{len(paths)} of {len(args.modules)} modules are valid; seed {args.seed}.\n")
    print_table(outcomes)
    return 0
