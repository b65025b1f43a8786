#!/usr/bin/env python3
"""Counts each kernel's memory accesses by the source line that they were compiled from.

Takes PTX or a binary, compiled with -lineinfo. The counts are of instructions, not of executions,
so those that stand in a loop are told apart.
"""

import argparse
import collections
import sys
from pathlib import Path

import ptx_as

VERBS = {(True, False): "load", (False, True): "store", (True, True): "update"}


def report(kernel: ptx_as.Function) -> None:
    counts: collections.Counter[tuple[str, int, str]] = collections.Counter()
    for block in kernel.control_flow_graph():
        for instruction in block.instructions:
            if instruction.is_call:
                continue
            place = instruction.origin or ptx_as.Origin("(no source)", 0, 0)
            for access in instruction.memory_accesses:
                verb = VERBS.get((access.reads, access.writes))
                if not verb or access.space == "Param":
                    continue
                what = f"{(access.space or 'generic').lower()} {verb}"
                what += f" of {access.size} bytes" if access.size else ""
                what += ", in a loop" if block.loop_header else ""
                counts[place.file, place.line, what] += 1

    print(f"{kernel.name}:")
    for (file, line, what), count in sorted(counts.items()):
        print(f"  {file}:{line}: {count} x {what}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a .ptx file, or a binary that holds PTX")
    path = parser.parse_args().file
    try:
        if path.suffix == ".ptx":
            modules = [ptx_as.parse(path)]
        else:
            modules = [ptx_as.parse(m.text, name=m.name) for m in ptx_as.extract(path)]
    except (OSError, ptx_as.Error) as error:
        sys.exit(str(error))
    if not modules:
        sys.exit(f"{path} holds no PTX")
    for module in modules:
        for function in module.functions.values():
            if function.is_kernel:
                report(function)


if __name__ == "__main__":
    main()
