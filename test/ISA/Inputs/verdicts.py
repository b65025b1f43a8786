"""Usage: verdicts.py PTXAS FILE

Checks that ptxas refuses exactly those statements of FILE for which ptx-as gives an error. A
difference that docs/differences.md lists is marked after its statement, with the reason:

    // PTXAS-ACCEPTS: reason
    // PTXAS-REFUSES: reason
    // LATER-PTXAS-DIFFERS: how the releases after 13.2 differ from it

A mark that is not true is a fault too.
"""

import json
import re
import subprocess
import sys

from statements import split


class Module:
    """The statements of a file. Sets of them are sets of indices."""

    def __init__(self, text):
        self.text = text
        self.statements = split(text)

    def on_lines(self, lines):
        return {
            index
            for index, statement in enumerate(self.statements)
            if any(statement.first_line <= line <= statement.last_line for line in lines)
        }

    def without(self, indices):
        """The text with those statements blanked, so that the others keep their lines."""
        text = self.text
        for index in indices:
            start, end = self.statements[index].start, self.statements[index].end
            text = text[:start] + re.sub(".", " ", text[start:end]) + text[end:]
        return text


def run(command, text):
    return subprocess.run(command, input=text, capture_output=True, text=True)


def refused_by_ptx_as(module):
    command = ["ptx-as", "-filetype=null", "-error-limit=0", "-w", "-diagnostics-format=json"]
    errors = json.loads(run(command, module.text).stderr)["diagnostics"]
    return module.on_lines([error["range"]["start"]["line"] for error in errors])


def refused_by_ptxas(ptxas, module, suspects):
    """ptxas stops at some errors, so what it blames is taken out until it accepts the rest."""
    architecture = re.search(r"^\.target sm_(\w+)", module.text, re.MULTILINE).group(1)
    if int(architecture.rstrip("af")) < 75:
        architecture = "75"  # The oldest that ptxas has. It checks against `.target` all the same.
    command = [ptxas, f"-arch=compute_{architecture}", "-"]
    # This allows `.extern` functions, but not before PTX 3.1.
    if float(re.search(r"^\.version (\S+)", module.text, re.MULTILINE).group(1)) >= 3.1:
        command.append("-c")

    def check(left_out):
        return run(command, module.without(left_out))

    refused = set()
    while (result := check(refused)).returncode != 0:
        lines = re.findall(r", line (\d+); (?:error|fatal)", result.stderr)
        blamed = module.on_lines([int(line) for line in lines]) - refused
        # A crash names no line. Then each statement that ptx-as refuses is tried alone.
        if not blamed and check(refused | suspects).returncode == 0:
            blamed = {i for i in suspects - refused if check(refused | suspects - {i}).returncode}
        if not blamed:
            sys.exit(f"ptxas fails, and blames no statement:\n{result.stderr}")
        refused |= blamed
    return refused


def is_later_release(ptxas):
    return "9.3" in run([ptxas, "--list-version"], "").stdout.split()


def compare(ptxas, module):
    """Yields the line and the description of each fault."""
    ours = refused_by_ptx_as(module)
    theirs = refused_by_ptxas(ptxas, module, ours)
    if is_later_release(ptxas):
        theirs ^= {i for i, s in enumerate(module.statements) if s.marks.get("LATER-PTXAS-DIFFERS")}
    for index, statement in enumerate(module.statements):
        for mark, differs, difference in [
            ("PTXAS-ACCEPTS", index in ours - theirs, "only ptx-as refuses this"),
            ("PTXAS-REFUSES", index in theirs - ours, "only ptxas refuses this"),
        ]:
            if differs and not statement.marks.get(mark):
                yield statement.first_line, f"{difference}, and no {mark} mark gives a reason"
            elif not differs and mark in statement.marks:
                yield statement.first_line, f"the {mark} mark is stale"


def main(ptxas, path):
    with open(path) as file:
        faults = compare(ptxas, Module(file.read()))
    sys.exit("\n".join(f"{path}:{line}: {fault}" for line, fault in faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
