"""Prints a module of the given shape and size: large.py SHAPE N."""

import sys

shape, n = sys.argv[1], int(sys.argv[2])


def kernel(body):
    return ".entry k() {\n" + body + "\n}"


SHAPES = {
    "blocks": lambda: kernel("{" * (n - 1) + "}" * (n - 1)),
    "parentheses": lambda: f".global .u32 a =\n{'(' * n}1{')' * n};",
    "negations": lambda: f".global .u32 a =\n{'-' * n}1;",
    "conditionals": lambda: f".global .u32 a =\n{'0?0:' * n}1;",
    "sum": lambda: f".global .u32 a =\n{'1+' * n}1;",
    "dimensions": lambda: f".global .u8 a\n{'[1]' * n} = {'{' * n}1{'}' * n};",
    "name": lambda: f".global .u32\n{'a' * n};",
    "dotted-name": lambda: f".global .u32\na{'.x%a' * n};",
    "label-range": lambda: kernel(f"list: .branchtargets L<{n}>;"),
    "label-stem": lambda: kernel(f"list: .branchtargets {'L' * n}<1000000>;"),
    "registers": lambda: kernel(f".reg .b32 %r<{n}>;\nmov.b32 %r{n - 1}, %r0;"),
    "array": lambda: f".global .u8 a[{n}] = {{1}};",
    "initializer": lambda: f".global .u8 a[] = {{{'1,' * (n - 1)}1}};",
    "labels": lambda: kernel("".join(f"bra L{n - 1 - i};\nL{i}:\n" for i in range(n))),
    "siblings": lambda: kernel("{ .reg .b32 r; bra L; L: }\n" * n),
    "errors": lambda: kernel(".reg .b32 name;" + "".join(f"mov.b32 n{i}e, 0;" for i in range(n))),
}

print(".version 8.0\n.target sm_80\n" + SHAPES[shape]())
