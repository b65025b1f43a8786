"""The lit format of test/ISA, which makes two tests of a .ptx file.

NAME.ptx runs the file's RUN lines. NAME.ptx/ptxas compares its verdicts with those of ptxas, and is
a test of its own so that lit counts it as skipped where ptxas is missing or too old for the file.
"""

import os
import re
import subprocess
import sys

import lit.formats
import lit.Test

VERDICTS = os.path.join(os.path.dirname(__file__), "verdicts.py")


class ISAFormat(lit.formats.ShTest):
    def __init__(self, ptxas):
        super().__init__()
        self.ptxas = ptxas
        self.versions = []
        if ptxas:
            self.versions = subprocess.check_output([ptxas, "--list-version"], text=True).split()

    def getTestsForPath(self, suite, path, lit_config, config):
        for test in super().getTestsForPath(suite, path, lit_config, config):
            yield test
            if path[-1].endswith(".ptx"):
                yield lit.Test.Test(suite, path + ("ptxas",), config)

    def execute(self, test, lit_config):
        if test.path_in_suite[-1] != "ptxas":
            return super().execute(test, lit_config)

        path = os.path.dirname(test.getSourcePath())
        with open(path) as file:
            version = re.search(r"^\.version (\S+)", file.read(), re.MULTILINE).group(1)
        if version not in self.versions:
            return lit.Test.UNSUPPORTED, f"Needs a ptxas that knows PTX ISA {version}"
        result = subprocess.run(
            [sys.executable, "-B", VERDICTS, self.ptxas, path],
            env=test.config.environment,
            capture_output=True,
            text=True,
        )
        return lit.Test.FAIL if result.returncode else lit.Test.PASS, result.stderr
