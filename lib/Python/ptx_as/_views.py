"""The classes over a module that need no C++ of their own."""

from __future__ import annotations

import functools
from typing import (TYPE_CHECKING, Callable, ItemsView, Iterable, Iterator, Mapping, TypeVar,
                    ValuesView)

from ._native import Block, Instruction, Module, Statement

_Part = TypeVar("_Part")

if TYPE_CHECKING:
    # A block's instructions, and the numbers of the blocks in BasicBlock's other fields.
    _Row = tuple[tuple[Instruction, ...], tuple[int, ...], tuple[int, ...],
                 int | None, int | None, int | None]


class ByName(Mapping[str, _Part]):
    """A module's functions or variables. It follows edits, but a loop that has begun doesn't."""

    def __init__(self, module: Module, list_all: Callable[[Module], dict[str, _Part]],
                 find: Callable[[Module, str], _Part | None]) -> None:
        self._copy = functools.partial(list_all, module)
        self._find = functools.partial(find, module)

    def __getitem__(self, name: str) -> _Part:
        part = self._find(name) if isinstance(name, str) and name.isascii() else None
        if part is None:
            raise KeyError(name)
        return part

    def __iter__(self) -> Iterator[str]:
        return iter(self._copy())

    def __len__(self) -> int:
        return len(self._copy())

    def values(self) -> ValuesView[_Part]:
        return self._copy().values()

    def items(self) -> ItemsView[str, _Part]:
        return self._copy().items()

    def __repr__(self) -> str:
        return repr(self._copy())


class Batch:
    """Edits that are made as one when the `with` block ends, or not at all if it raises.

    Only the result must be valid, so a branch can name a label that a later edit adds.
    Afterwards, `added` has the new statements.
    """

    def __init__(self, module: Module) -> None:
        self._module = module
        self._steps: list[tuple[str, Statement, str]] | None = None
        self.added: list[Statement] = []

    def __enter__(self) -> Batch:
        if self._steps is not None:
            raise RuntimeError("the batch is open already")
        self._steps, self.added = [], []
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        steps, self._steps = self._steps, None
        if kind is None and steps is not None:
            self.added = self._module._apply(steps)

    def _add(self, action: str, place: Statement, kind: type[Statement], text: str) -> None:
        if self._steps is None:
            raise RuntimeError("a batch takes edits only within its `with` block")
        if not isinstance(place, kind):
            raise TypeError(f"expected a {kind.__name__}, not {type(place).__name__}")
        if not isinstance(text, (str, bytes)):
            raise TypeError(f"expected a str, not {type(text).__name__}")
        self._steps.append((action, place, text))

    def insert_before(self, place: Statement, text: str) -> None:
        """As Statement.insert_before."""
        self._add("insert_before", place, Statement, text)

    def insert_after(self, place: Statement, text: str) -> None:
        """As Statement.insert_after."""
        self._add("insert_after", place, Statement, text)

    def prepend(self, block: Block, text: str) -> None:
        """As Block.prepend."""
        self._add("prepend", block, Block, text)

    def append(self, block: Block, text: str) -> None:
        """As Block.append."""
        self._add("append", block, Block, text)

    def replace(self, old: Statement, text: str) -> None:
        """As Statement.replace."""
        self._add("replace", old, Statement, text)

    def erase(self, old: Statement) -> None:
        """As Statement.erase."""
        self._add("erase", old, Statement, "")


class BasicBlock:
    """Instructions that run one after another.

    `dominator` and `post_dominator` are the nearest ones, and `loop_header` is that of the
    innermost loop around the block. Each is None if there is none.
    """

    def __init__(self, number: int, instructions: tuple[Instruction, ...]) -> None:
        self.number = number
        self.instructions = instructions
        self.successors: tuple[BasicBlock, ...] = ()
        self.predecessors: tuple[BasicBlock, ...] = ()
        self.dominator: BasicBlock | None = None
        self.post_dominator: BasicBlock | None = None
        self.loop_header: BasicBlock | None = None

    def __repr__(self) -> str:
        return f"<ptx_as.BasicBlock {self.number}>"


class ControlFlowGraph:
    """The blocks that a function's entry could reach when the graph was made.

    `blocks` is in reverse post-order. Its first is `entry`, and its last is `exit`, where each
    return leads. Those two have no instructions. The graph can be indexed and reversed too.
    """

    def __init__(self, rows: Iterable[_Row]) -> None:
        table = list(rows)
        self.blocks = tuple(BasicBlock(number, row[0]) for number, row in enumerate(table))
        self.entry, self.exit = self.blocks[0], self.blocks[-1]
        for block, row in zip(self.blocks, table):
            block.successors = tuple(self.blocks[n] for n in row[1])
            block.predecessors = tuple(self.blocks[n] for n in row[2])
            block.dominator, block.post_dominator, block.loop_header = (
                None if n is None else self.blocks[n] for n in row[3:])

    def __iter__(self) -> Iterator[BasicBlock]:
        return iter(self.blocks)

    def __getitem__(self, number: int) -> BasicBlock:
        return self.blocks[number]

    def __len__(self) -> int:
        return len(self.blocks)

    def __repr__(self) -> str:
        return f"<ptx_as.ControlFlowGraph of {len(self)} blocks>"
