# REQUIRES: ptxas
# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %ptxas %{sample}
"""ptx-verify knows the options of the real ptxas, and gets a cubin from it."""

import os
import re
import subprocess
import sys
from pathlib import Path

PTXAS, SAMPLE = sys.argv[1:]


def output_of(*command):
    return subprocess.check_output(command, text=True)


def options_of(program):
    return set(re.findall(r"^(--\S+) .*\((-\S+)\) *$", output_of(program, "--help"), re.MULTILINE))


# A later release may add options; those of the release that we follow must all be there.
if "release 13.2" in output_of(PTXAS, "--version"):
    theirs = options_of(PTXAS)
    assert len(theirs) > 50 and theirs == options_of("ptx-verify"), theirs

subprocess.run([PTXAS, "-arch=sm_80", SAMPLE, "-o", "k.cubin"], check=True)
os.rename("k.cubin", "direct.cubin")
subprocess.run(["ptx-verify", "-arch=sm_80", SAMPLE, "-o", "k.cubin"], check=True,
               env={**os.environ, "PTX_VERIFY_PTXAS": PTXAS})
assert Path("k.cubin").read_bytes() == Path("direct.cubin").read_bytes()

os.environ["PTX_VERIFY_PTXAS"] = PTXAS
for question in ["--version", "--list-version", "--list-arch", "--help"]:
    assert output_of("ptx-verify", question) == output_of(PTXAS, question), question

latest = output_of(PTXAS, "--list-version").split()[-1]
subprocess.run(["ptx-verify", "-ias", f".version {latest} .target sm_80"], check=True)
result = subprocess.run(["ptx-verify", "-ias", ".version 50.0 .target sm_80"],
                        capture_output=True, text=True)
assert result.returncode == 255 and f"takes at most {latest}" in result.stderr, result
