"""Usage: names.py SOURCE BUILD [LIST]

Prints the public names of a checkout and its finished build. Given the LIST that it printed for a
release, names instead what that has and they lack.

A line is `CATEGORY OWNER...: NAME...`, and says that each of the owners has each of the names.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path


def output_of(*command):
    return subprocess.check_output(command, text=True)


def find_all(pattern, text):
    return re.findall(pattern, text, re.MULTILINE | re.DOTALL)


def text_of(paths):
    return "".join(path.read_text() for path in paths)


def forms(source, build):
    """A view has a method for each slot and operand, and an enum of each slot's choices."""
    views = (build / "include/ptx/GenViews.inc").read_text()
    for form, body in find_all(r"^class (\w+) : (.*?)^};", views):
        operands = find_all(r"(\w+)\(\) const { return getOperand\((\d+)\)", body)
        yield "operands", form, [f"{index}={name}" for name, index in operands]
        yield "slots", form, find_all(r"(\w+)\(\) const {[^}]*getSlot", body)
        for enum, choices in find_all(r"enum class (\w+) .*?{(.*?)}", body):
            yield "choices", f"{form}.{enum}", find_all(r"(\w+) =", choices)


def generated_code(source, build):
    folder = build / "include/ptx"
    for enum, body in find_all(r"^enum class (\w+) (.*?)^};", text_of([folder / "GenEnums.inc"])):
        yield "enum", enum, find_all(r"(\w+) =", body)
    records = text_of([folder / "GenRecords.inc"])
    yield "macros", "GenRecords.inc", find_all(r"^#ifdef (\w+)", records)


def records_as_json(source, build):
    document = json.loads((build / "records.json").read_text())
    yield "members", "records.json", document
    for form in document["forms"]:
        yield "members", "records.json/forms", form
        for part in ("operands", "rules", "slots"):
            for item in form[part]:
                yield "members", f"records.json/forms/{part}", item


def record_classes(source, build):
    """`<2>` says that a class can be given two arguments."""
    printed = output_of("llvm-tblgen", "-I", source / "td", source / "td/ptx/PTX.td")
    for name, header, body in find_all(r"^class (\w+)([^\n]*)\n(.*?)^}", printed):
        arguments = find_all(rf"(?:<|, )(\S+) {name}:(\w+) = (\?)?", header)
        required = sum(1 for _, _, has_no_default in arguments if has_no_default)
        yield "class", name, (
            [f"{index}={kind}/{label}" for index, (kind, label, _) in enumerate(arguments)]
            + [f"<{count}>" for count in range(required, len(arguments) + 1)]
        )
        yield "fields", name, find_all(r"^  \S+ (\w+) = ", body)


def shared_records(source, build):
    """PTX.td includes what all families build on in a paragraph of its own, before them."""
    texts = [re.search(r'(include "ptx/.*\n)+', text_of([source / "td/ptx/PTX.td"])).group()]
    texts += [text_of([path]) for path in source.glob("td/ptx/Deprecated.td")]
    while texts:
        text = texts.pop()
        texts += [text_of([source / "td" / name]) for name in find_all(r'^include "(.*?)"', text)]
        yield "records", "td/ptx", find_all(r"^ *(?:def|defvar) (\w+)\s+[:=]", text)


def diagnostics(source, build):
    """Another test keeps this page equal to the code."""
    kinds = (source / "docs/diagnostics.md").read_text().partition("## Kinds")[2]
    yield "kinds", "diagnostics", find_all(r"`([a-z][a-z-]+)`", kinds)


def options(source, build):
    for program, flag in [("ptx-as", "--help-hidden"), ("ptx-tblgen", "--help")]:
        option = ""
        for word in find_all(r"^ +(=[\w-]+|-[\w-]+)", output_of(build / "bin" / program, flag)):
            option = option if word.startswith("=") else "-" + word.lstrip("-")
            yield "options", program, [option + word if word.startswith("=") else option]

    # Its --help leaves out the options that it only passes on.
    text = text_of((source / "tools/ptx-verify").glob("*.cpp"))
    for long, short in find_all(r'^ +{"([\w-]+)",\s+"([\w-]+)"', text):
        yield "options", "ptx-verify", ["--" + long, "-" + short]
    yield "variables", "ptx-verify", find_all(r'"(PTX_\w+)"', text)

    text = text_of((source / "tools/inline-asm-check").glob("*.cpp"))
    yield "passes", "PTXInlineAsmCheck", find_all(r'"(ptx-[a-z-]+)"', text)


def libraries(source, build):
    for folder in (source / "lib/include", build / "include"):
        headers = [path for path in folder.rglob("*") if path.suffix in (".h", ".inc")]
        yield "headers", "include", [str(path.relative_to(folder)) for path in headers]
    symbols = output_of("llvm-nm", "-D", "--defined-only", build / "lib/libPTXC.so")
    yield "functions", "libPTXC", find_all(r" T (\w+)", symbols)
    header = text_of([source / "lib/include/ptx-c/PTX.h"])
    yield "constants", "libPTXC", find_all(r"(PTX_\w+)(?:,| =| })", header)


def cmake(source, build):
    exports = text_of(build.glob("CMakeFiles/Export/*/PTXTargets.cmake"))
    yield "targets", "CMake", find_all(r"^add_\w+\((PTX::\S+)", exports)
    cache = text_of([build / "CMakeCache.txt"])
    yield "variables", "CMake", find_all(r"^(PTX_\w+):(?:BOOL|INTERNAL)=", cache)


READERS = [
    options, diagnostics, libraries, cmake, generated_code, records_as_json, shared_records,
    record_classes, forms,
]


def collect(source, build):
    """The names of each category and owner."""
    table = defaultdict(set)
    for read in READERS:
        for category, owner, names in read(source, build):
            table[category, owner].update(names)
    return table


def print_list(table):
    owners = defaultdict(list)
    for (category, owner), names in table.items():
        owners[category, tuple(sorted(names))].append(owner)
    for (category, names), group in sorted(owners.items(), key=lambda item: item[0][0]):
        print(category, " ".join(group) + ":", *names)


def find_missing(table, lines):
    for line in lines:
        head, _, names = line.partition(":")
        category, *owners = head.split()
        for owner in owners:
            if (category, owner) not in table:
                yield f"{category} {owner} is gone"
            elif missing := sorted(set(names.split()) - table[category, owner]):
                yield f"{category} {owner} lacks {' '.join(missing)}"


def main(source, build, released=None):
    table = collect(Path(source), Path(build))
    if released:
        sys.exit("\n".join(find_missing(table, Path(released).read_text().splitlines())) or None)
    print_list(table)


if __name__ == "__main__":
    main(*sys.argv[1:])
