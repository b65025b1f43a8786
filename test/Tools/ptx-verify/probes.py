# RUN: %python %s
"""ptx-verify answers what LLVM's lit, Triton, XLA and CUDA.jl ask of ptxas."""

import re
import subprocess


def ask(*arguments, status=0):
    result = subprocess.run(["ptx-verify", *arguments], stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    assert result.returncode == status, result
    return result.stdout


banner = ask("--version")
assert re.findall(r"release (\d+\.\d+)", banner) == ["13.2"], banner
assert re.findall(r"\bV(\d+)\.(\d+)\.(\d+)\b", banner) == [("13", "2", "51")], banner
assert "release 13.2, V13.2.51" in banner, banner
assert "not NVIDIA's ptxas" in banner, banner

versions = ask("--list-version").splitlines()
assert all(re.fullmatch(r"\d+\.\d", version) for version in versions), versions
assert {"1.0", "7.8", "9.4"} <= set(versions), versions

# XLA wants the latest version between the only two quotes.
_, latest, _ = ask("--input-as-string", ".version 99.99", status=255).split("'")
assert latest == versions[-1], latest

section = ask("--help").partition("--gpu-name")[2].partition("--")[0]
assert {"30", "80", "90a", "121f"} <= set(re.findall(r"'sm_(\w+)'", section)), section

numbers = list(map(int, ask("--list-arch").split()))
assert numbers == sorted(set(numbers)) and 90 in numbers, numbers

assert "is not defined for option 'machine'" in ask("-m 32", status=255)
