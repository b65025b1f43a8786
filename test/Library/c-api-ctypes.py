"""The C interface from Python, and what its shared library exports and needs.

Python cannot load a library that was built with ASan.
UNSUPPORTED: sanitizers
RUN: %python %s %build_root/lib/libPTXC.so %src_root/examples/saxpy.ptx
RUN: llvm-nm -D --defined-only -j %build_root/lib/libPTXC.so | FileCheck %s --check-prefix=NAMES
RUN: llvm-nm -D --defined-only -j %build_root/lib/libPTXC.so | not grep -v ^ptx_
RUN: llvm-readelf -d %build_root/lib/libPTXC.so | FileCheck %s --check-prefix=NEEDS
NAMES: ptx_assemble
NEEDS-NOT: libLLVM
NEEDS: NEEDED{{.*}}libc.so
NEEDS-NOT: libLLVM
"""

import ctypes
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint, c_void_p

TEXT, JSON = 1, 2


class Diagnostic(ctypes.Structure):
    _fields_ = [("severity", c_int), ("kind", c_char_p), ("message", c_char_p)] + [
        (name, c_size_t) for name in ("line", "column", "end_line", "end_column")
    ]


ptx = ctypes.CDLL(sys.argv[1])
for name, result, arguments in [
    ("ptx_assemble", c_void_p, [c_char_p, c_size_t, c_uint, c_char_p, c_uint]),
    ("ptx_result_output", c_char_p, [c_void_p, c_void_p]),
    ("ptx_result_num_diagnostics", c_size_t, [c_void_p]),
    ("ptx_result_diagnostic", POINTER(Diagnostic), [c_void_p, c_size_t]),
    ("ptx_result_free", None, [c_void_p]),
]:
    getattr(ptx, name).restype = result
    getattr(ptx, name).argtypes = arguments


def assemble(text, flags):
    result = ptx.ptx_assemble(text, len(text), flags, None, 0)
    count = ptx.ptx_result_num_diagnostics(result)
    found = [ptx.ptx_result_diagnostic(result, i).contents for i in range(count)]
    answer = ptx.ptx_result_output(result, None), [(d.kind, d.line, d.column) for d in found]
    ptx.ptx_result_free(result)
    return answer


with open(sys.argv[2], "rb") as file:
    sample = file.read()

reprint = subprocess.check_output(["ptx-as", sys.argv[2]])
assert assemble(sample, TEXT) == (reprint, [])
assert json.loads(assemble(sample, JSON)[0])["statements"][-1]["name"] == "saxpy"

# ctypes releases the interpreter's lock, so these run at once.
with ThreadPoolExecutor(4) as pool:
    texts = [b"\n" * n + sample.replace(b"bra END", b"bra NOWHERE") for n in range(40)]
    for n, answer in enumerate(pool.map(assemble, texts, [TEXT] * len(texts))):
        error, note = (b"undeclared-label", 21 + n, 14), (b"undeclared-label", 36 + n, 1)
        assert answer == (None, [error, note]), answer
