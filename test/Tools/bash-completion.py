"""Bash completes each program's options and their values.

RUN: %python %s %src_root/utils/bash/ptx.bash
"""

import subprocess
import sys

SCRIPT = """
source "$1"
COMP_LINE=$2 COMP_POINT=${#2} COMP_WORDBREAKS=$' \\t\\n"\\'><=;|&(:'
complete -p "${2%% *}" > /dev/null && _ptx_complete "${2%% *}" && echo "${COMPREPLY[*]}"
"""

for line, wanted in [
    ("ptx-as -filet", "-filetype="),
    ("ptx-as --filet", "--filetype="),
    ("ptx-as -show-re", "-show-requirements -show-resources"),
    ("ptx-as -Werr", "-Werror"),
    ("ptx-as -o", "-o"),
    ("ptx-as -filetype=", "asm json fatbin obj null"),
    ("ptx-as k.ptx --diagnostics-format=s", "sarif"),
    ("ptx-as -filetype n", "null"),
    ("ptx-as -mcpu=sm_90", "sm_90 sm_90a"),
    ("ptx-lint -list", "-list-checks"),
    ("ptx-lint -checks=fence-proxy-c", "fence-proxy-copy"),
    ("ptx-lint -checks=async-*,-fence-proxy-c", "async-*,-fence-proxy-copy"),
    ("ptx-format -col", "-color -column-limit="),
    ("ptx-lsp -perm", "-permissive"),
    ("ptx-verify --gpu", "--gpu-name"),
    ("ptx-verify -ar", "-arch -arch-ls"),
    ("ptx-verify -arch sm_90", "sm_90 sm_90a"),
    # These are left to bash, which offers files.
    ("ptx-as k", ""),
    ("ptx-as -o k", ""),
    ("ptx-as -permissive ", ""),
    ("ptx-as -filetype=null ", ""),
]:
    command = ["bash", "-c", SCRIPT, "bash", sys.argv[1], line]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert sorted(run.stdout.split()) == sorted(wanted.split()), (line, run.stdout)
    assert not run.stderr, run.stderr
