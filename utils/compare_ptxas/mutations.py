"""Near misses: statements one change away from one that the records allow.

A change may well leave the statement valid. Nothing here predicts a verdict.
"""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .generator import Generator
from .module import HANDLES, VARIABLES, VECTOR_REGISTERS, Environment
from .records import Failure, Form
from .samples import FLOAT_LITERALS, SELECTORS, SINK, Operand, integer, sequence
from .statement import Placed, Statement

T = TypeVar("T")

MISSES_PER_BASE = 5
# How many rounds over the forms may find nothing new before the statements count as used up.
IDLE_ROUNDS = 20

EDGES = [3, 5, 12, 24, *(2**n + d for n in (0, 1, 3, 4, 5, 6, 7, 8, 10, 16, 32) for d in (-1, 0))]
LITERALS = [
    *(text for spellings in FLOAT_LITERALS.values() for text in spellings),
    *"-1 -1.5 2.0 0.0 0x10 1U (1+3) !0 WARP_SZ 0xffffffffffffffff".split(),
]
SYMBOLS = [
    *(name + suffix for name in VARIABLES.values() for suffix in ("", "+4", "[1]")),
    *HANDLES.values(),
    *"kernel kernel_input takes_none takes_one gives_one label labels callees".split(),
    *"like_takes_none like_takes_and_gives undeclared".split(),
]
# Each stops ptxas with a syntax error, and so costs a run: they are drawn less often.
RARE_ADDRESSES = ["[#-4]", "[4+#]", "[]", "[#+%b32_0]", "[[#]]"]
ADDRESSES = ["[#]", "[#+4]", "[#+-4]", "[#+1]", "[#+0x80000000]", "#", "#[1]", "[#].unified"]
GUARDS = ["@%pred_0", "@!%pred_0", "@%pred_0", "@%b32_0", "@%b16_0"]


def replace(items: Sequence[T], index: int, *new: T) -> tuple[T, ...]:
    return (*items[:index], *new, *items[index + 1:])


class Mutator:
    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        self.records = generator.records
        self.rng = generator.rng
        self.vocabulary = sorted(self.records.modifiers)
        by_name: dict[str, set[str]] = defaultdict(set)
        # For each modifier, the others of each slot that has it, so the closest are most frequent.
        self.alike: dict[str, list[str]] = defaultdict(list)
        for form in self.records.forms:
            for slot in form.slots:
                by_name[form.mnemonic.split(".")[0]].update(slot.choices)
                for choice in slot.choices:
                    self.alike[choice] += [word for word in slot.choices if word != choice]
        # The modifiers of the names that have one first word.
        self.by_name = {name: sorted(words) for name, words in by_name.items()}
        self.edges = functools.cache(self.find_edges)
        self.sampler = generator.sampler(generator.pairs[0])

    def mutate(self, base: Statement) -> Statement | None:
        self.sampler = self.generator.sampler(base.env)
        kind = self.rng.choices(list(MUTATIONS), [weight for weight, _ in MUTATIONS.values()])[0]
        changed = MUTATIONS[kind][1](self, base)
        return changed and changed._replace(kind=kind)

    # Modifiers.

    def related_modifier(self, base: Statement) -> str:
        return self.rng.choice(self.by_name.get(base.form.mnemonic.split(".")[0], self.vocabulary))

    def insert_modifier(self, base: Statement, word: str) -> Statement:
        words = list(base.modifiers)
        words.insert(self.rng.randint(0, len(words)), word)
        return base._replace(modifiers=tuple(words))

    def edit_modifier(
        self, base: Statement, edit: Callable[[str], Sequence[str]]
    ) -> Statement | None:
        if not base.modifiers:
            return None
        index = self.rng.randrange(len(base.modifiers))
        return base._replace(modifiers=replace(base.modifiers, index, *edit(base.modifiers[index])))

    def swap_modifier(self, base: Statement) -> Statement | None:
        def other(word: str) -> list[str]:
            if self.alike[word] and self.sampler.chance(0.75):
                return [self.rng.choice(self.alike[word])]
            return [self.related_modifier(base)]

        return self.edit_modifier(base, other)

    def new_choice(self, base: Statement) -> Statement | None:
        slots = base.form.slots
        for index in self.rng.sample(range(len(slots)), len(slots)):
            choices = slots[index].choices
            if others := [w for w in self.alike[self.rng.choice(choices)] if w not in choices]:
                return self.generator.expand_with(base.form, index, self.rng.choice(others))
        return None

    def reorder(self, base: Statement) -> Statement:
        words = list(base.modifiers)
        if words:
            moved = words.pop(self.rng.randrange(len(words)))
            words.insert(self.rng.randint(0, len(words)), moved)
        return base._replace(modifiers=tuple(words))

    # Operands.

    def edit_operand(
        self, base: Statement, edit: Callable[[Placed], Operand | None]
    ) -> Statement | None:
        """Changes the first operand, in a random order, to which the edit applies."""
        for index in self.rng.sample(range(len(base.operands)), len(base.operands)):
            if new := edit(base.operands[index]):
                placed = base.operands[index]._replace(operand=new)
                return base._replace(operands=replace(base.operands, index, placed))
        return None

    def edit_scalar(self, base: Statement, edit: Callable[[Placed], Operand]) -> Statement | None:
        """Changes a whole operand, or one element of a vector."""

        def apply(placed: Placed) -> Operand | None:
            elements = placed.operand.elements
            if not elements or self.sampler.chance(0.1):
                is_skipped = placed.operand.text.startswith("[") and self.sampler.chance(0.9)
                return None if is_skipped else edit(placed)
            index = self.rng.randrange(len(elements))
            new = edit(placed._replace(operand=elements[index]))
            return self.rebuild(placed.operand, replace(elements, index, new))

        return self.edit_operand(base, apply)

    @staticmethod
    def rebuild(old: Operand, elements: Sequence[Operand]) -> Operand:
        return sequence(elements, old.text[0] + old.text[-1])

    def any_register(self) -> Operand:
        return self.sampler.register_of(self.rng.choice(self.sampler.declared))

    def retype(self, placed: Placed) -> Operand:
        """All the registers of an operand get one other type."""
        old, type_name = placed.operand, self.rng.choice(self.sampler.declared)
        if old.elements:
            return self.rebuild(old, [self.sampler.register_of(type_name) for _ in old.elements])
        return self.sampler.register_of(type_name).respell("[#]" if old.text[0] == "[" else "#")

    def mix_elements(self, placed: Placed) -> Operand | None:
        """Up to two elements get other types, mostly of the same width."""
        elements = placed.operand.elements
        if not elements:
            return None
        types = self.records.types
        bits = types.get(placed.operand.facts["type_of"], {}).get("Bits")
        choices = [name for name in self.sampler.declared if types[name]["Bits"] == bits]
        if not choices or self.sampler.chance(0.2):
            choices = list(self.sampler.declared)
        for _ in range(self.rng.randint(1, 2)):
            new = self.sampler.register_of(self.rng.choice(choices))
            elements = replace(elements, self.rng.randrange(len(elements)), new)
        return self.rebuild(placed.operand, elements)

    def resize(self, placed: Placed) -> Operand | None:
        old = placed.operand
        if self.sampler.chance(0.15):
            name = self.rng.choice(VECTOR_REGISTERS)[0]
            return Operand(name + self.rng.choice(["", "", ".x", ".w"]))
        if not old.elements:
            is_wrapped = old.facts.get("is_reg") and self.sampler.chance(0.3)
            return sequence([old] * self.rng.choice([1, 1, 2, 4])) if is_wrapped else None
        count = len(old.elements)
        length = self.rng.choice([0, 1, count - 1, count + 1, count // 2, 2 * count])
        return self.rebuild(old, (old.elements * 2)[:length]) if length else old.elements[0]

    def edge_value(self, placed: Placed) -> Operand:
        if placed.bounds and self.sampler.chance(0.6):
            return integer(self.rng.choice(placed.bounds) + self.rng.choice([-1, 0, 1]))
        return integer(self.rng.choice(EDGES))

    def any_address(self, placed: Placed) -> Operand | None:
        if not placed.operand.text.startswith("[") and self.sampler.chance(0.95):
            return None
        names = [*VARIABLES.values(), "kernel_input"]
        base = self.rng.choice(
            [
                self.any_register().text,
                self.rng.choice(names),
                self.rng.choice(names),
                self.rng.choice(["256", "%clock", "%v2b64.x", "kernel", "label", "texture"]),
            ]
        )
        shapes = RARE_ADDRESSES if self.sampler.chance(0.02) else ADDRESSES[:1] * 4 + ADDRESSES
        return Operand(base).respell(self.rng.choice(shapes))

    def decorate(self, base: Statement, templates: Sequence[str]) -> Statement | None:
        changed = self.edit_scalar(base, lambda p: p.operand.respell(self.rng.choice(templates)))
        return self.ration(base, changed, lambda placed: not placed.operand.facts.get("is_reg"))

    def sink(self, base: Statement) -> Statement | None:
        changed = self.edit_scalar(base, lambda _: SINK)
        return self.ration(base, changed, lambda p: p.position > 0 and p.operand == SINK)

    def ration(
        self, base: Statement, changed: Statement | None, is_costly: Callable[[Placed], bool]
    ) -> Statement | None:
        """Drops most changes that are likely syntax errors, each of which costs a run of ptxas."""
        new = [p for p in changed.operands if p not in base.operands] if changed else []
        is_dropped = any(is_costly(p) and not p.operand.elements for p in new)
        return None if is_dropped and self.sampler.chance(0.75) else changed

    def substitute(self, base: Statement, texts: Sequence[str]) -> Statement | None:
        return self.edit_scalar(base, lambda _: Operand(self.rng.choice(texts)))

    def drop_operand(self, base: Statement) -> Statement | None:
        if not base.operands:
            return None
        last = len(base.operands) - 1
        index = self.rng.choice([last, self.rng.randint(0, last)])
        return base._replace(operands=replace(base.operands, index))

    def add_operand(self, base: Statement) -> Statement:
        choices = [self.any_register(), self.sampler.register_of(".b32"), integer(0)]
        operand = self.rng.choice(choices + [placed.operand for placed in base.operands[-1:]])
        last = len(base.operands)
        index = self.rng.choice([last, self.rng.randint(0, last)])
        operands = list(base.operands)
        operands.insert(index, Placed(operand, position=-1))
        return base._replace(operands=tuple(operands))

    def pair(self, base: Statement) -> Statement | None:
        if not base.operands or base.operands[0].operand.text.startswith("["):
            return None
        second = self.rng.choice(["%pred_0", "%pred_0", "%b32_0", "_"])
        first = base.operands[0]
        paired = first._replace(operand=first.operand.respell(f"#|{second}"))
        return base._replace(operands=replace(base.operands, 0, paired))

    # Versions and targets.

    def find_edges(self, allowed: int) -> list[Environment]:
        """Pairs on both sides of each gate, and the oldest and newest that are allowed."""
        inside = set(self.generator.pairs_in(allowed))
        levels = self.records.levels
        by_target: dict[str, list[Environment]] = defaultdict(list)
        for env in self.generator.pairs:
            by_target[env.target].append(env)
        edges = [min(inside, key=lambda env: (env.version, levels[env.target], env.target))]
        seen = set()
        for row in by_target.values():
            for old, new in zip(row, row[1:]):
                # The first target that shows a gate can stand for the others.
                gate = new.version, new.target.lstrip("sm_0123456789")
                if (old in inside) != (new in inside) and gate not in seen:
                    seen.add(gate)
                    edges += [old, new]
        newest = [row[-1] for row in by_target.values()]
        for old, new in zip(newest, newest[1:]):
            if (old in inside) != (new in inside):
                edges += [old, new]
        return edges

    def move(self, base: Statement, env: Environment) -> Statement:
        keeps_option = base.env.option in env.options(self.records)
        return base._replace(env=env._replace(option=base.env.option if keeps_option else ""))

    def any_target(self, base: Statement) -> Statement:
        return self.move(base, self.rng.choice(self.generator.newest_in(self.generator.masks[0])))

    def any_version(self, base: Statement) -> Statement:
        """With the oldest target that the records allow, which has the most versions."""
        target = self.generator.pairs_in(base.allowed)[0].target
        return self.move(
            base, self.rng.choice([env for env in self.generator.pairs if env.target == target])
        )

    def any_option(self, base: Statement) -> Statement:
        option = self.rng.choice(["", *base.env.options(self.records)])
        return base._replace(env=base.env._replace(option=option))


ALL_SELECTORS = ["#" + s for group in SELECTORS.values() for s in group if s] + ["#.x", "#.b4"]

# How often each is drawn, and how it is made.
MUTATIONS: dict[str, tuple[float, Callable[[Mutator, Statement], Statement | None]]] = {
    "add-modifier": (8, lambda m, s: m.insert_modifier(s, m.related_modifier(s))),
    "stray-modifier": (6, lambda m, s: m.insert_modifier(s, m.rng.choice(m.vocabulary))),
    "drop-modifier": (6, lambda m, s: m.edit_modifier(s, lambda _: [])),
    "swap-modifier": (8, Mutator.swap_modifier),
    "new-choice": (16, Mutator.new_choice),
    "repeat-modifier": (3, lambda m, s: m.edit_modifier(s, lambda word: [word, word])),
    "reorder": (4, Mutator.reorder),
    "combination": (12, lambda m, s: m.generator.expand(s.form, follow_rules=False)),
    "register": (12, lambda m, s: m.edit_operand(s, m.retype)),
    "literal": (5, lambda m, s: m.substitute(s, LITERALS)),
    "range": (6, lambda m, s: m.edit_scalar(s, m.edge_value)),
    "sink": (2, Mutator.sink),
    "negate": (2, lambda m, s: m.decorate(s, ["!#", "!#", "-#"])),
    "offset": (1, lambda m, s: m.decorate(s, ["#+4"])),
    "selector": (1, lambda m, s: m.decorate(s, ALL_SELECTORS)),
    "special": (2, lambda m, s: m.edit_scalar(s, lambda _: m.sampler.special_register())),
    "symbol": (4, lambda m, s: m.substitute(s, SYMBOLS)),
    "address": (8, lambda m, s: m.edit_operand(s, m.any_address)),
    "vector": (5, lambda m, s: m.edit_operand(s, m.resize)),
    "mixed-vector": (4, lambda m, s: m.edit_operand(s, m.mix_elements)),
    "drop-operand": (2, Mutator.drop_operand),
    "add-operand": (2, Mutator.add_operand),
    "pair": (1, Mutator.pair),
    "guard": (1, lambda m, s: s._replace(guard=m.rng.choice(GUARDS))),
    "gate": (12, lambda m, s: m.move(s, m.rng.choice(m.edges(s.allowed)))),
    "target": (4, Mutator.any_target),
    "version": (3, Mutator.any_version),
    "option": (1, Mutator.any_option),
}


def generate(generator: Generator, forms: Sequence[Form], count: int) -> Iterator[Statement]:
    """Up to `count` different statements. The forms take turns, and each must be expandable."""
    if not forms:
        raise Failure("no form is left to compare")
    mutator = Mutator(generator)
    seen: set[tuple[Environment, str]] = set()
    idle_rounds = 0
    while idle_rounds < IDLE_ROUNDS:
        idle_rounds += 1
        for form in generator.rng.sample(forms, len(forms)):
            base = generator.expand(form)
            if not base:
                continue
            for statement in [base, *(mutator.mutate(base) for _ in range(MISSES_PER_BASE))]:
                if not statement or (key := (statement.env, statement.text())) in seen:
                    continue
                if len(seen) == count:
                    return
                seen.add(key)
                idle_rounds = 0
                yield statement
