"""Configures the lit suite. Run it through the build folder: lit build/test."""

import os
import re
import shlex
import shutil
import subprocess
import sys

import lit.formats

# lit defines this name before it runs the file.
config = globals()["config"]

OLDEST_PTXAS = (13, 2)

config.name = "PTX"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ptx", ".td", ".test", ".ll", ".cu", ".c", ".cpp", ".decuda", ".py"]
config.excludes = ["Inputs", "lit.cfg.py"]
config.test_source_root = os.path.join(config.src_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test")


def find_ptxas():
    """The ptxas that $PTXAS or the PATH names, if it is recent enough."""
    ptxas = shutil.which(os.environ.get("PTXAS") or "ptxas")
    if not ptxas:
        return None
    banner = subprocess.run([ptxas, "--version"], capture_output=True, text=True).stdout
    release = re.search(r"Cuda compilation tools, release (\d+)\.(\d+)", banner)
    if not release or tuple(map(int, release.groups())) < OLDEST_PTXAS:
        return None
    return os.path.abspath(ptxas)


def find_nvcc():
    """The nvcc on the PATH, if it has CUDA's headers. The one beside $PTXAS often has not."""
    nvcc = shutil.which("nvcc")
    command = [nvcc, "-x", "cu", "-M", os.devnull]
    return nvcc if nvcc and subprocess.run(command, capture_output=True).returncode == 0 else None


def has_gpu():
    """Whether the driver lists a GPU."""
    smi = shutil.which("nvidia-smi")
    return smi and subprocess.run([smi, "-L"], capture_output=True).stdout.startswith(b"GPU ")


nvcc = find_nvcc()
if nvcc:
    config.available_features.add("nvcc")
if config.have_lz4 == "ON":
    config.available_features.add("lz4")
if has_gpu():
    config.available_features.add("gpu")

ptxas = config.ptxas = find_ptxas()
folders = [os.path.join(config.build_root, "bin"), config.llvm_tools_dir]
if ptxas:
    config.available_features.add("ptxas")
    folders.append(os.path.dirname(ptxas))
path = os.pathsep.join(folders + [config.environment["PATH"]])
config.environment["PATH"] = path

for feature, program in [
    ("clang", "clang"),
    ("cuobjdump", "cuobjdump"),
    ("fatbinary", "fatbinary"),
    ("lld", "ld.lld"),
    ("nvlink", "nvlink"),
    ("nvptx-as", "nvptx-none-as"),
    ("qemu-aarch64", "qemu-aarch64"),
]:
    if shutil.which(program, path=path):
        config.available_features.add(feature)

if {config.sanitize.upper(), config.sanitize_threads.upper()} & {"ON", "1", "TRUE", "YES"}:
    config.available_features.add("sanitizers")

for name, value in [
    ("%td_dir", os.path.join(config.src_root, "td")),
    ("%src_root", config.src_root),
    ("%build_root", config.build_root),
    ("%python", sys.executable),
    ("%nvcc", nvcc or "nvcc"),
    ("%ptxas", ptxas or "ptxas"),
]:
    config.substitutions.append((name, shlex.quote(value)))
