"""Expands a form into a statement that the records allow.

A random depth-first search fills the slots, then chooses the operands to write, the version and
target, and the operands' text. Each rule is tested at the first step where all that it reads is
known. Requirements narrow a set of version and target pairs, which is kept as bits of an integer.
"""

from __future__ import annotations

import functools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from .module import Environment, register_types
from .records import Binding, Failure, Form, Records, Rule, Slot
from .samples import HINT, SAMPLES, Arguments, Sampler
from .statement import Placed, Statement

# A search that has gone astray is better started afresh.
STEPS_PER_SEARCH = 400
SEARCHES = 25
TRIES_PER_OPERAND = 6


class Generator:
    def __init__(
        self,
        records: Records,
        seed: int,
        newest: int = 0,
        targets: Sequence[str] = (),
        since: int = 0,
    ) -> None:
        """Keeps to the versions up to `newest`, and to the targets, where those are given.

        No statement is one that a version before `since` allows.
        """
        self.records = records
        self.rng = random.Random(seed)
        self.pairs = [
            Environment(version, target)
            for version in records.versions
            for target in targets or records.levels
            if records.first_versions[target] <= version <= (newest or version)
        ]
        self.masks = [
            sum(1 << i for i, env in enumerate(self.pairs) if records.meets(n, *env[:2]))
            for n in range(len(records.requirements))
        ]
        self.too_old = sum(1 << i for i, env in enumerate(self.pairs) if env.version < since)
        self.pairs_in = functools.cache(self.list_pairs)
        self.newest_in = functools.cache(self.list_newest)
        self.rules_by_step = functools.cache(self.schedule_rules)
        self.register_types = functools.cache(functools.partial(register_types, records))

    def has_recent_part(self, form: Form) -> bool:
        """Whether the form, a rule or a choice has a requirement that no version too old meets."""
        needs = [form.needs, *(rule.requirement for rule in form.rules if rule.kind == "Needs")]
        needs += [self.records.modifiers[word]["needs"] for s in form.slots for word in s.choices]
        return any(self.masks[n] and not self.masks[n] & self.too_old for n in needs)

    def list_pairs(self, mask: int) -> list[Environment]:
        return [env for i, env in enumerate(self.pairs) if mask >> i & 1]

    def list_newest(self, mask: int) -> list[Environment]:
        """Each target with its newest version. Few pairs make few runs of ptxas."""
        return list({env.target: env for env in self.pairs_in(mask)}.values())

    @staticmethod
    def schedule_rules(form: Form) -> dict[int, list[Rule]]:
        variant_step = len(form.slots)
        steps = defaultdict(list)
        for rule in form.rules:
            if rule.last_operand >= 0:
                steps[variant_step + 2 + rule.last_operand].append(rule)
            elif rule.settings:
                steps[variant_step + 1].append(rule)
            else:
                steps[variant_step if rule.reads_variant else max(rule.last_slot, 0)].append(rule)
        return steps

    def sampler(self, env: Environment) -> Sampler:
        sampler = Sampler(self.records, self.rng, self.register_types(env))
        sampler.has_sampler = env.option == "texmode_independent"
        return sampler

    def expand(self, form: Form, follow_rules: bool = True) -> Statement | None:
        """None if no statement is found. Without rules, any choices go together."""
        for _ in range(SEARCHES):
            if statement := Search(self, form, follow_rules).step(0, self.masks[form.needs]):
                return statement
        return None

    def expand_with(self, form: Form, slot: int, word: str) -> Statement | None:
        """As if the word were the slot's only choice, so that the operands suit it."""
        search = Search(self, form, follow_rules=True)
        search.slots[slot] = Slot([word], optional=False)
        return search.step(0, self.masks[form.needs])


def check_samples(forms: Sequence[Form]) -> None:
    missing = {p.class_name for form in forms for p in form.parameters} - set(SAMPLES)
    if missing:
        raise Failure(f"no sample text for the operand class {', '.join(sorted(missing))}; {HINT}")


class Search:
    def __init__(self, generator: Generator, form: Form, follow_rules: bool) -> None:
        self.generator = generator
        self.rng = generator.rng
        self.form = form
        self.slots = list(form.slots)
        self.follow_rules = follow_rules
        self.rules = generator.rules_by_step(form)
        self.steps_left = STEPS_PER_SEARCH
        self.bound = Binding([""] * len(form.slots))
        self.env = generator.pairs[0]
        self.sampler = generator.sampler(self.env)
        self.operands: dict[int, Placed] = {}

    def step(self, number: int, mask: int) -> Statement | None:
        variant_step = len(self.form.slots)
        if number < variant_step:
            choices = self.fill_slot(number, mask)
        elif number == variant_step:
            choices = self.choose_variant(mask)
        elif number == variant_step + 1:
            choices = self.choose_environment(mask)
        elif number - variant_step - 2 < len(self.form.parameters):
            choices = self.write_operand(number - variant_step - 2, mask)
        else:
            return self.finish(mask)

        for narrowed in choices:
            self.steps_left -= 1
            if self.steps_left < 0:
                return None
            narrowed = self.apply_rules(number, narrowed)
            if narrowed and (statement := self.step(number + 1, narrowed)):
                return statement
        return None

    def apply_rules(self, step: int, mask: int) -> int:
        """The pairs that are left, which is none if a rule is broken."""
        for rule in self.rules.get(step, ()):
            if not rule.when(self.bound):
                continue
            if rule.kind == "Needs":
                mask &= self.generator.masks[rule.requirement]
            elif rule.kind == "Removed":
                mask &= ~self.generator.masks[rule.requirement]
            elif self.follow_rules and bool(rule.condition(self.bound)) == (
                rule.kind == "Excludes"
            ):
                return 0
        return mask

    def fill_slot(self, index: int, mask: int) -> Iterator[int]:
        slot = self.slots[index]
        choices = self.rng.sample(slot.choices, len(slot.choices))
        if slot.optional:
            choices.insert(self.rng.choice([0, len(choices)]), "")
        modifiers = self.generator.records.modifiers
        for choice in choices:
            self.bound.slots[index] = choice
            yield mask & self.generator.masks[modifiers[choice]["needs"] if choice else 0]

    def choose_variant(self, mask: int) -> Iterator[int]:
        self.bound.facts = {None: {"in_kernel": True}}
        for self.bound.present in self.rng.sample(self.form.variants, len(self.form.variants)):
            yield mask

    def choose_environment(self, mask: int) -> Iterator[int]:
        records = self.generator.records
        for _ in range(3):
            env = self.rng.choice(self.generator.newest_in(mask))
            options = [name for name in env.options(records) if name in self.form.settings]
            self.env = env._replace(option=self.rng.choice(["", *options]))
            self.bound.settings = self.env.settings(records)
            self.sampler = self.generator.sampler(self.env)
            self.sampler.written = {self.form.parameters[i].name for i in self.bound.present}
            yield mask

    def write_operand(self, index: int, mask: int) -> Iterator[int]:
        if index not in self.bound.present:
            yield mask
            return
        parameter = self.form.parameters[index]
        args = Arguments({name: arg(self.bound) for name, arg in parameter.args.items()})
        bounds = [int(bound(self.bound)) for bound in self.form.bounds[index]]
        # Another text is worth trying only where a rule can refuse this one.
        is_tested = any(rule.last_operand == index for rule in self.form.rules)
        for _ in range(TRIES_PER_OPERAND if is_tested else 1):
            self.sampler.args, self.sampler.bounds = args, bounds
            operand = SAMPLES[parameter.class_name](self.sampler)
            self.bound.facts[index] = operand.facts
            self.operands[index] = Placed(
                operand, parameter.position, parameter.group, tuple(bounds)
            )
            yield mask

    def finish(self, mask: int) -> Statement | None:
        # A rule about operands may have narrowed the pairs since one was chosen.
        if self.env._replace(option="") not in self.generator.newest_in(mask):
            return None
        if mask & self.generator.too_old:
            return None
        operands = tuple(self.operands[index] for index in self.bound.present)
        modifiers = tuple(filter(None, self.bound.slots))
        return Statement(self.form, self.env, modifiers, operands, mask)
