"""Checks, reads and edits PTX, NVIDIA's virtual GPU ISA, without CUDA.

    for d in ptx_as.check(text, gpu="sm_90a"):
        print(d.kind, d.line, d.message)

    module = ptx_as.parse(text)
    for i in module.functions["k"].instructions:
        if i.mnemonic == "st":
            i.insert_before("membar.gl;")
    print(module)
"""

from . import _native
from ._data import (Diagnostic, EmbeddedModule, Entry, ErasedError, Error, Explanation, FixIt,
                    KernelResources, MemoryAccess, Note, OperandEntry, Origin, Requirements,
                    Resources, Span)
from ._native import (Block, Declaration, Directive, Function, Instruction, Module, Operand,
                      Section, Statement, Symbol)
from ._tools import check, explain, extract, format, lint, parse, requirements, resources
from ._views import BasicBlock, Batch, ControlFlowGraph

__version__: str = _native.VERSION

__all__ = [
    "check", "parse", "lint", "format", "requirements", "resources", "explain", "extract",
    "Module", "Statement", "Instruction", "Declaration", "Directive", "Block", "Function",
    "Section", "Operand", "Symbol", "MemoryAccess", "Batch", "ControlFlowGraph", "BasicBlock",
    "Error", "ErasedError", "Diagnostic", "Note", "FixIt", "Span", "Origin",
    "Requirements", "Resources", "KernelResources", "Explanation", "Entry", "OperandEntry",
    "EmbeddedModule",
]

# So that tracebacks have the public names.
Error.__module__ = ErasedError.__module__ = __name__
