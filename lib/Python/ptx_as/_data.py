"""Plain values and exceptions. The C++ part makes them, and passes their fields in order."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Iterable, Literal, NamedTuple

if TYPE_CHECKING:
    from ._native import Operand


class Options(NamedTuple):
    """How a text is parsed."""

    name: str
    gpu: str | None = None
    permissive: bool = False
    whole_program: bool = False
    relocatable: bool = False
    warnings: tuple[str, ...] = ()
    error_limit: int = 0


@dataclass(frozen=True)
class Span:
    """A range of PTX text, without its end.

    Lines and columns count from 1. Columns and the offsets `start` and `end` are in bytes of
    UTF-8. `file` is the name that the text was given, or "<edit N>" for that of an edit.
    """

    file: str
    line: int
    column: int
    end_line: int
    end_column: int
    start: int
    end: int


@dataclass(frozen=True, order=True)
class Origin:
    """A place in the source from which the PTX was compiled. The column is 0 if unknown."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f":{self.column}" if self.column else "")


@dataclass(frozen=True)
class Note:
    """More about a diagnostic. One that leads to the original source has an `origin`."""

    message: str
    span: Span | None
    origin: Origin | None


@dataclass(frozen=True)
class FixIt:
    """Text that should replace a span, which is empty for an insertion."""

    span: Span
    text: str


@dataclass(frozen=True)
class _Printed:
    """A value whose str() is what the programs print for it."""

    def __str__(self) -> str:
        return str(getattr(self, "_text"))


@dataclass(frozen=True)
class Diagnostic(_Printed):
    """An error or a warning. str() renders it as ptx-as does, with the source line.

    `kind` is a stable name such as "undeclared-name", but the words of `message` can change.
    `span` is None if the problem is with the text as a whole.
    """

    severity: Literal["error", "warning"]
    kind: str
    message: str
    span: Span | None
    notes: tuple[Note, ...]
    fixits: tuple[FixIt, ...]
    _text: str = field(repr=False)

    @property
    def line(self) -> int | None:
        """The line on which its span starts."""
        return self.span.line if self.span else None

    @property
    def column(self) -> int | None:
        """The column in which its span starts."""
        return self.span.column if self.span else None


class Error(ValueError):
    """The PTX is invalid, or an edit would make it so. `diagnostics` says why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        errors = [d for d in self.diagnostics if d.severity == "error"]
        shown, rest = errors[:20], errors[20:]
        return "\n".join([str(d) for d in shown] + ([f"and {len(rest)} more"] if rest else []))


class ErasedError(ReferenceError):
    """A part of a module was used after it was erased or replaced."""


@dataclass(frozen=True)
class MemoryAccess:
    """One of the accesses that an instruction makes.

    `space` is "Global", "Shared", "SharedCluster", "Local", "Const", "Param", "Tensor",
    "Texture", "Surface" or "Endpoint", or None if it can be any. `size` is in bytes for each
    thread (columns, for tensor memory), or None if it is not known.
    """

    space: str | None
    reads: bool
    writes: bool
    size: int | None
    address: Operand | None = field(hash=False)
    is_volatile: bool
    is_async: bool


@dataclass(frozen=True)
class Requirements(_Printed):
    """What a module needs. str() names the statements that force it.

    `targets` has each target that allows the module, with its lowest version as (major, minor).
    """

    targets: dict[str, tuple[int, int]]
    _text: str = field(repr=False)

    @property
    def version(self) -> tuple[int, int]:
        """The lowest version for any target."""
        return min(self.targets.values())


@dataclass(frozen=True)
class KernelResources:
    """What a kernel and the functions that it reaches use. Spills are not counted."""

    name: str
    shared_bytes: int
    uses_dynamic_shared: bool
    local_bytes: int
    parameter_bytes: int
    max_threads: int | None
    min_blocks: int | None
    register_budget: int | None


@dataclass(frozen=True)
class Resources(_Printed):
    """What a module's kernels use. str() is the report of `ptx-as -show-resources`."""

    kernels: dict[str, KernelResources]
    constant_bytes: int
    max_parameter_bytes: int
    _text: str = field(repr=False)


@dataclass(frozen=True)
class OperandEntry:
    """What the reference says of an operand. `use` is "read", "written" or both."""

    name: str
    use: str
    cases: tuple[str, ...]
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Entry(_Printed):
    """One syntax line of the reference. `form` is None unless it is an instruction's."""

    form: str | None
    syntax: str
    summary: str
    slots: dict[str, str]
    operands: tuple[OperandEntry, ...]
    rules: tuple[str, ...]
    requirements: tuple[str, ...]
    behavior: tuple[str, ...]
    example: str | None
    _text: str = field(repr=False)


@dataclass(frozen=True)
class Explanation(_Printed):
    """What a name stands for. `note` tells of the forms that the GPU lacks."""

    entries: tuple[Entry, ...]
    note: str | None
    _text: str = field(repr=False)


@dataclass(frozen=True)
class EmbeddedModule:
    """A PTX module of a binary.

    `name` is a file name that no other module of the binary has, `target` is what the container
    states, and `member` is the member of an archive that holds the module.
    """

    name: str
    target: str
    member: str | None
    text: str = field(repr=False)
