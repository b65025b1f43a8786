"""The memory for a name that ends in a number does not grow with that number."""

# RUN: %python %s %t.ptx

import os
import subprocess
import sys
from pathlib import Path


def peak_memory(number):
    """Of a module in which each name is the only one with its stem."""
    with Path(sys.argv[1]).open("w") as file:
        file.write(".version 8.5\n.target sm_90\n")
        file.writelines(f".global .b32 g{i}_{number};\n" for i in range(100_000))
    process = subprocess.Popen(["ptx-as", "-filetype=null", sys.argv[1]])
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss


least = peak_memory(0)
for number in 7, 31, 1000, 2**31 - 1:
    assert peak_memory(number) < 1.2 * least, number
