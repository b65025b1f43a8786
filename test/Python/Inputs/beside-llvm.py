"""Usage: beside-llvm.py LIBRARY before|after"""

import ctypes
import importlib
import sys

from common import SUM

if sys.argv[2] == "after":
    importlib.import_module("ptx_as")
llvm = ctypes.CDLL(sys.argv[1], mode=ctypes.RTLD_GLOBAL)
llvm.LLVMInitializeNVPTXTargetInfo()
ptx_as = importlib.import_module("ptx_as")

assert list(ptx_as.parse(SUM).functions) == ["twice", "unused", "sum"]
# Our target went into our own registry.
assert llvm.LLVMGetTargetFromName(b"nvptx64") and not llvm.LLVMGetTargetFromName(b"ptx")
