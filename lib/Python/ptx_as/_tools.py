"""What the programs do, as functions. Each lets other threads run while it works."""

from __future__ import annotations

import copyreg
import operator
import os
from typing import Iterable, Union

from . import _native
from ._data import Diagnostic, EmbeddedModule, Explanation, Options, Requirements, Resources
from ._native import Module

Source = Union[str, bytes, bytearray, memoryview, "os.PathLike[str]", Module]


def _read(source: Source, name: str | None) -> tuple[str | bytes, str]:
    """The text, in an object that cannot change, and its name for messages."""
    default = "<string>"
    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            source, default = file.read(), os.fsdecode(source)
    elif isinstance(source, (bytearray, memoryview)):
        source = bytes(source)
    elif isinstance(source, Module):
        source = str(source)
    elif not isinstance(source, (str, bytes)):
        raise TypeError(f"expected a str, bytes, a path or a Module, not {type(source).__name__}")
    return source, default if name is None else _check_str("name", name)


def _check_str(name: str, value: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a str, not {type(value).__name__}")
    return value


def _check_count(name: str, value: int) -> int:
    count = operator.index(value)
    if not 0 <= count < 2**32:
        raise ValueError(f"{name} must be from 0 to {2**32 - 1}, not {count}")
    return count


def _words(words: str | Iterable[str]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words)


def _prepare(source: Source, name: str | None, gpu: str | None, permissive: bool,
             whole_program: bool, relocatable: bool, warnings: str | Iterable[str],
             error_limit: int) -> tuple[str | bytes, Options]:
    if whole_program and relocatable:
        raise ValueError("a module cannot be both the whole program and relocatable")
    text, name = _read(source, name)
    return text, Options(name, gpu, bool(permissive), bool(whole_program), bool(relocatable),
                         _words(warnings), _check_count("error_limit", error_limit))


def check(source: Source, *, name: str | None = None, gpu: str | None = None,
          permissive: bool = False, whole_program: bool = False, relocatable: bool = False,
          warnings: str | Iterable[str] = (), error_limit: int = 0) -> list[Diagnostic]:
    """Returns the errors and warnings of a module, which is an empty list if all is well.

    Args:
        source: The text, a `pathlib.Path` or a `Module`. A str is never taken for a path. A
            module is printed, so the places are those in `str(module)`.
        name: What messages call it.
        gpu: A GPU for which it must be able to compile, such as "sm_90a".
        permissive: Only warn of what real compilers write and ptxas refuses.
        whole_program: It must compile alone, for the `gpu` or else for its own target.
        relocatable: Likewise, but to be linked with other modules, as with `ptxas -c`.
        warnings: What follows -W in options of ptx-as: "error", "no-KIND", "error=KIND".
        error_limit: Stop after this many errors; 0 for no limit.
    """
    return _native.check(*_prepare(source, name, gpu, permissive, whole_program, relocatable,
                                   warnings, error_limit))


def parse(source: Source, *, name: str | None = None, gpu: str | None = None,
          permissive: bool = False, whole_program: bool = False, relocatable: bool = False,
          warnings: str | Iterable[str] = (), error_limit: int = 0) -> Module:
    """Returns a module to walk and edit, or raises `Error`. The arguments are those of `check`."""
    return _native.parse(*_prepare(source, name, gpu, permissive, whole_program, relocatable,
                                   warnings, error_limit))


def _restore(text: str, options: Options) -> Module:
    """Pickles name this function, since they cannot name one of pybind11's."""
    return _native.parse(text, options)


copyreg.pickle(Module, lambda module: (_restore, (str(module), module._options)))


def lint(source: Source, *, checks: str | Iterable[str] = (), name: str | None = None,
         permissive: bool = False) -> list[Diagnostic]:
    """Returns the likely bugs that ptx-lint finds. Raises `Error` if the PTX is invalid.

    `checks` has globs that add to the default checks, or after "-" remove some: "-*,async-*".
    `name` and `permissive` are those of `check`, and do not concern a `Module`.
    """
    if not isinstance(source, Module):
        source = parse(source, name=name, permissive=permissive)
    return _native.lint(source, ",".join(_words(checks)))


def format(source: Source, *, indent_width: int = 4, column_limit: int = 100) -> str:
    """Lays out text as ptx-format does. Only white space changes, and the text can be invalid.

    A `column_limit` of 0 wraps nothing. Raises ValueError if the input is not text.
    """
    return _native.format(_read(source, None)[0], _check_count("indent_width", indent_width),
                          _check_count("column_limit", column_limit))


def requirements(source: Source, *, name: str | None = None,
                 permissive: bool = False) -> Requirements:
    """Finds the versions and targets that allow a module's content, whatever its header says.

    Raises `Error` if none does, or if the module is otherwise invalid.
    """
    text, name = _read(source, name)
    return _native.requirements(text, Options(name, permissive=permissive))


def resources(source: Source, *, name: str | None = None, gpu: str | None = None,
              permissive: bool = False) -> Resources:
    """Measures each kernel's memory, and with a `gpu` its register budget. Can raise `Error`."""
    text, name = _read(source, name)
    return _native.resources(text, Options(name, gpu, permissive))


def explain(name: str, *, gpu: str | None = None) -> Explanation:
    """Looks up an instruction ("ld", "ld.global.v4.f32"), a directive or a special register.

    With a `gpu`, gives only what that has. Raises ValueError if there is no such thing.
    """
    return _native.explain(_check_str("name", name), gpu)


def extract(binary: bytes | bytearray | memoryview | str | os.PathLike[str], *,
            name: str | None = None) -> list[EmbeddedModule]:
    """Returns the PTX modules of a fatbin, an ELF file or an archive, given as bytes or a path.

    The list is empty if it has only machine code. Raises `Error` if it is damaged or no binary.
    """
    if isinstance(binary, (str, os.PathLike)):
        with open(binary, "rb") as file:
            data, default = file.read(), os.fsdecode(binary)
    elif isinstance(binary, (bytes, bytearray, memoryview)):
        data, default = bytes(binary), "binary"
    else:
        raise TypeError(f"expected bytes or a path, not {type(binary).__name__}")
    return _native.extract(data, default if name is None else _check_str("name", name))
