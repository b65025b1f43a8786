"""Asks ptx-as and ptxas for their verdicts on many statements at once."""

from __future__ import annotations

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .module import Environment, Module
from .records import Failure, Records

TIMEOUT_SECONDS = 60
PTXAS_MESSAGE = re.compile(r"^ptxas (.+?), line (\d+); (error|fatal) *: *(.*)$", re.MULTILINE)
PTX_AS_MESSAGE = re.compile(r"^(.+?):(\d+):\d+: error: (.*)$", re.MULTILINE)
NAMED_INSTRUCTION = re.compile(r"[Ii]nstruction '([a-z]\w*)")
# ptxas expands no instruction in a module that has this.
EARLY_ERROR = "exit.u32;"

CRASH = "crashes"
EXPANSION = "fails within its own expansion of the instruction"
SURROUNDINGS = "refuses the module around the statement"


class Verdict(NamedTuple):
    # The first error. Empty if the statement is accepted.
    message: str = ""
    # Why there is no verdict, if there is none.
    trouble: str = ""


class Run(NamedTuple):
    """What one process said of some statements."""

    errors: dict[int, str]
    # How many of them it read.
    read: int
    # Something went wrong that no statement's line accounts for.
    fault: Verdict | None = None


def execute(command: Sequence[str | Path]) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=TIMEOUT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return subprocess.CompletedProcess(command, -1, "", "no end in time")
    except OSError as error:
        raise Failure(f"cannot run {command[0]}: {error.strerror}") from None


class Assembler:
    # Whether an error can hide others, so that only a clean run shows what is accepted.
    hides_errors = False

    def __init__(self, program: str, file: Path) -> None:
        self.program = program
        self.file = file

    def run(self, module: Module, statements: Sequence[str]) -> Run:
        raise NotImplementedError

    def judge(self, module: Module, statements: Sequence[str]) -> list[Verdict]:
        verdicts = [Verdict()] * len(statements)
        work = [list(range(len(statements)))]
        while work:
            batch = work.pop()
            if not batch:
                continue
            errors, read, fault = self.run(module, [statements[i] for i in batch])
            for index, message in errors.items():
                verdicts[batch[index]] = Verdict(message)
            rest = [i for index, i in enumerate(batch) if index not in errors]
            # A statement that ptxas rejects has its verdict, but no crash of ptx-as may be missed.
            suspects = rest if self.hides_errors else batch
            if fault and (len(batch) == 1 or fault.trouble == SURROUNDINGS):
                for i in suspects:
                    verdicts[i] = fault
            elif fault:
                work += [suspects[: len(suspects) // 2], suspects[len(suspects) // 2:]]
            elif errors and self.hides_errors:
                # What was not read goes first, so that a next syntax error is met at once.
                read -= len(errors)
                work.append(rest[read:] + rest[:read])
        return verdicts

    @staticmethod
    def collect(
        module: Module, count: int, found: Sequence[tuple[str, str]], status: int, output: str
    ) -> Run:
        """Assigns the messages, which come with their line numbers, to statements."""
        errors: dict[int, str] = {}
        fault = None
        for line, message in found:
            index = int(line) - module.first_line
            if index < 0:
                return Run({}, count, Verdict(message, SURROUNDINGS))
            if index < count:
                errors.setdefault(index, message)
            else:
                fault = Verdict(message)
        if status not in (0, 1, 255) or bool(status) != bool(found):
            last_words = output.strip().partition("\n")[0]
            fault = Verdict(last_words or f"exit status {status}", CRASH)
        return Run(errors, count, fault)


class PtxAs(Assembler):
    def run(self, module: Module, statements: Sequence[str]) -> Run:
        self.file.write_text(module.text(statements))
        done = execute([self.program, "-filetype=null", "-error-limit=0", "-w", self.file])
        found = [(line, message) for _, line, message in PTX_AS_MESSAGE.findall(done.stderr)]
        return self.collect(module, len(statements), found, done.returncode, done.stderr)


class Ptxas(Assembler):
    hides_errors = True

    def __init__(self, program: str, file: Path, records: Records) -> None:
        """Finds out which versions and targets this ptxas has."""
        super().__init__(program, file)
        offered = dict.fromkeys(re.findall(r"'compute_(\w+)'", execute([program, "--help"]).stdout))
        known = [target for target in records.levels if target[3:] in offered]
        if not known:
            raise Failure(f"{program} is not ptxas: its --help lists no compute_XX architecture")

        def accepts(version: int, target: str, machine: str) -> bool:
            header = "\n".join(Environment(version, target).header())
            return self.invoke(header + "\n", machine).returncode == 0

        self.newest = next(
            (v for v in reversed(records.versions) if accepts(v, known[0], known[0])), 0
        )
        if not self.newest:
            raise Failure(f"{program} accepts no version of PTX")
        # For each target, an architecture for which ptxas checks it.
        self.machines: dict[str, str] = {}
        for target, level in records.levels.items():
            if records.first_versions[target] > self.newest:
                continue
            later = [machine for machine in known if records.levels[machine] >= level]
            for machine in [target] if target in known else later:
                if target[-1].isdigit() or accepts(self.newest, target, machine):
                    self.machines[target] = machine
                    break

    def invoke(self, text: str, machine: str) -> subprocess.CompletedProcess[str]:
        self.file.write_text(text)
        output = self.file.with_suffix(".o")
        return execute([self.program, f"-arch=compute_{machine[3:]}", "-o", output, self.file])

    def run(self, module: Module, statements: Sequence[str]) -> Run:
        done = self.invoke(module.text(statements), self.machines[module.env.target])
        messages = PTXAS_MESSAGE.findall(done.stderr)
        ours = [m for m in messages if m[0] == str(self.file)]
        found = [(line, message) for _, line, _, message in ours]
        run = self.collect(module, len(statements), found, done.returncode, done.stderr)
        for file, line, severity, message in messages:
            if file != str(self.file):
                return run._replace(fault=Verdict(message, EXPANSION))
            if severity == "fatal":
                run = run._replace(read=int(line) - module.first_line + 1)
        return run

    def judge(self, module: Module, statements: Sequence[str]) -> list[Verdict]:
        """An error about another instruction is from an expansion if an earlier error hides it."""
        verdicts = super().judge(module, statements)
        suspects = [
            index
            for index, (message, trouble) in enumerate(verdicts)
            if not trouble and names_another_instruction(statements[index], message)
        ]
        if suspects:
            run = self.run(module, [EARLY_ERROR, *(statements[index] for index in suspects)])
            for number, index in enumerate(suspects, 1):
                if number not in run.errors and number < run.read and not run.fault:
                    verdicts[index] = verdicts[index]._replace(trouble=EXPANSION)
        return verdicts


def names_another_instruction(statement: str, message: str) -> bool:
    named = NAMED_INSTRUCTION.search(message)
    return bool(named and not re.match(rf"(@\S+ )?{named[1]}\b", statement))
