"""Text for operands. SAMPLES says how to make one that fits each operand class."""

from __future__ import annotations

import random
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .module import HANDLES, REGISTERS_PER_TYPE, VARIABLES, VECTOR_REGISTERS, register_prefix
from .records import Failure, Records, Value

HINT = "see SAMPLES in utils/compare_ptxas/samples.py"

# Spellings of each kind of literal, by the name of its Constant.
FLOAT_LITERALS = {
    "single_literal": ["0f3F000000", "0F3F800000"],
    "double_literal": ["0.5", "0d3FE0000000000000", "1e0"],
}
USUAL_INTEGERS = [0, 1, 2, 4, 16, 32, 128]
# By the name of the Constant.
SELECTORS = {
    "no_selector": [""],
    "part_selector": ["", "", ".b0", ".b3", ".h0", ".h1"],
    "half_mask": ["", ".h0", ".h1", ".h10"],
    "half_selector": ["", ".h00", ".h21", ".h32"],
    "byte_mask": ["", ".b0", ".b31", ".b320", ".b3210"],
    "byte_selector": ["", ".b0000", ".b3210", ".b7531"],
}


class Operand(NamedTuple):
    text: str
    # The answers to the Query records. Any other query gives 0.
    facts: Mapping[str, Value] = {}
    # Of a vector in braces or a list in parentheses.
    elements: tuple[Operand, ...] = ()

    def respell(self, template: str, **facts: Value) -> Operand:
        """Puts the text in place of the template's #."""
        return Operand(template.replace("#", self.text), {**self.facts, **facts})


SINK = Operand("_", {"is_sink": True})


def integer(value: int) -> Operand:
    facts = {"is_const": True, "value": value, "length": 1, "is_fraction": value == 1}
    return Operand(str(value), facts)


def floating(text: str) -> Operand:
    return Operand(text, {"is_const": True, "length": 1, "is_fraction": True})


def variable(space: str) -> Operand:
    facts = {"type_of": ".b8", "space_of": space, "length": 1}
    return Operand(VARIABLES[space], {**facts, "is_call_param": space == ".param"})


def sequence(elements: Sequence[Operand], brackets: str = "{}") -> Operand:
    typed = [element.facts["type_of"] for element in elements if "type_of" in element.facts]
    numbers = [element.facts.get("value", 0) for element in elements[:2]]
    facts = {"is_vector": brackets == "{}", "length": len(elements), "type_of": [*typed, ""][0]}
    facts.update(zip(("byte_id", "thread_id"), numbers))
    text = brackets[0] + ", ".join(element.text for element in elements) + brackets[1]
    return Operand(text, facts, tuple(elements))


class Sampler:
    """Makes operands for one statement."""

    def __init__(self, records: Records, rng: random.Random, declared: Sequence[str]) -> None:
        self.records = records
        self.rng = rng
        # The types of which the module has registers.
        self.declared = declared
        self.registers_used = 0
        self.has_sampler = False
        # The names of the operands that the statement has.
        self.written: set[str] = set()
        # The arguments of the operand's class, and the numbers that rules compare it with.
        self.args: dict[str, Value] = {}
        self.bounds: list[int] = []

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def allows(self, option: str) -> bool:
        return bool(self.args.get("options", 0) & self.records.constants[option])

    def register_of(self, type_name: str) -> Operand:
        self.registers_used += 1
        name = f"{register_prefix(type_name)}{self.registers_used % REGISTERS_PER_TYPE}"
        facts = {"is_reg": True, "type_of": type_name, "space_of": ".reg", "length": 1}
        return Operand(name, facts)

    def fitting_type(self, wanted: str) -> str:
        """A type of register that can hold a value of the type, mostly the plainest."""
        row = self.records.types.get(wanted, {"Fits": "", "FitsWider": ""})
        fits: list[str] = row["Fits"].split()
        if self.allows("wider"):
            fits += row["FitsWider"].split()
        fits = [name for name in fits if name in self.declared] or [".b32"]
        if self.chance(0.3):
            return self.rng.choice(fits)
        return wanted if wanted in fits else fits[0]

    def register(self, wanted: str) -> Operand:
        return self.register_of(self.fitting_type(wanted))

    def result(self, wanted: str) -> Operand:
        return SINK if self.allows("sink") and self.chance(0.1) else self.register(wanted)

    def literal(self, wanted: str) -> Operand:
        """A register if the type has no literals."""
        allowed = self.records.types.get(wanted, {}).get("Literals", 0)
        kinds = [k for k in ("int_literal", *FLOAT_LITERALS) if allowed & self.records.constants[k]]
        if not kinds:
            return self.register(wanted)
        kind = kinds[0] if self.chance(0.7) else self.rng.choice(kinds)
        if kind in FLOAT_LITERALS:
            return floating(self.rng.choice(FLOAT_LITERALS[kind]))
        use_bounds = self.bounds and self.chance(0.7)
        return integer(self.rng.choice(self.bounds if use_bounds else USUAL_INTEGERS))

    def special_register(self, wanted: str = "") -> Operand:
        """One that fits the type, if there is one."""
        fits = self.records.types.get(wanted, {}).get("Fits", "").split()
        rows = self.records.special_registers
        fitting = [row for row in rows if "." + row["ElementType"].lower() in fits] or rows
        if not fitting:
            return self.register(wanted)
        row = self.rng.choice(fitting)
        facts = {"is_reg": True, "type_of": "." + row["ElementType"].lower(), "space_of": ".sreg"}
        return Operand(row["Name"] + (".y" if row["VectorLength"] else ""), facts)

    def symbol(self) -> Operand:
        if self.chance(0.2):
            return Operand("takes_one", {"names_function": True})
        spaces = [space for space in VARIABLES if space != ".param"]
        return variable(self.rng.choice(spaces)).respell(self.rng.choice(["#", "#", "#+4", "#[1]"]))

    def value(self, wanted: str) -> Operand:
        if self.chance(0.5 if self.bounds else 0.15):
            return self.literal(wanted)
        if self.allows("special") and self.chance(0.3):
            return self.special_register(wanted)
        if self.allows("symbol") and wanted in (".u32", ".u64", ".b64") and self.chance(0.3):
            return self.symbol()
        return self.register(wanted)

    def vector(self, wanted: str, length: int, is_result: bool) -> Operand:
        # A near miss's modifiers can give any length.
        length = max(0, min(length, REGISTERS_PER_TYPE))
        if length == 1 and self.allows("unbraced") and self.chance(0.8):
            return self.register(wanted) if is_result else self.value(wanted)
        element = self.fitting_type(wanted)
        for name, *shape in VECTOR_REGISTERS:
            if shape == [element, length] and self.chance(0.02):
                facts = {"is_vector": True, "length": length}
                return self.register_of(element).respell(name, **facts)
        elements = [self.register_of(element) for _ in range(length)]
        if length > 1 and self.allows("sink") and self.chance(0.1):
            elements[self.rng.randrange(length)] = SINK
        if length and not is_result and self.chance(0.5 if self.bounds else 0.1):
            for index in range(length) if self.bounds else [self.rng.randrange(length)]:
                elements[index] = self.literal(wanted)
        return sequence(elements)

    def short_vector(self, is_result: bool) -> Operand:
        length = self.rng.choice([0, 1, 2, 4, 4])
        if not length:
            return self.register(self.args["type"])
        return self.vector(self.args["type"], length, is_result)

    def coordinates(self) -> Operand:
        vector = self.short_vector(False)
        elements = list(vector.elements)
        if not 0 < self.args["index"] <= len(elements):
            return vector
        elements[self.args["index"] - 1] = self.register(".u32")
        return sequence(elements)

    def parts(self) -> Operand:
        bits = self.records.types.get(self.args["whole"], {}).get("Bits", 32)
        count = self.rng.choice([2, 4] if bits > 16 else [2])
        element = self.fitting_type(f".b{bits // count}")
        return sequence([self.register_of(element) for _ in range(count)])

    def pointer(self, wanted: str, space: str) -> Operand:
        return variable(space) if space in VARIABLES and self.chance(0.3) else self.register(wanted)

    def address(self, base: Operand) -> Operand:
        offset = self.rng.choice([0, 0, 16, -32])
        template = f"[#+{offset}]" if offset else "[#]"
        return base.respell(template, is_reg=False, is_address=True, value=offset)

    def memory_address(self) -> Operand:
        space = self.args["space"]
        if space == ".param" and self.chance(0.5):
            facts = {"is_call_param": False, "is_input": True}
            return self.address(variable(space).respell("kernel_input", **facts))
        if space == ".param" or self.chance(0.25):
            return self.address(variable(space if space in VARIABLES else ".global"))
        types = [".b32", ".b64"] if space == ".shared" else [".b64", ".u64"]
        return self.address(self.register_of(self.rng.choice(types)))

    def handle(self) -> Operand:
        kind = self.args["type"]
        is_declared = self.has_sampler if kind == ".samplerref" else kind in HANDLES
        if not is_declared or self.chance(0.5):
            return self.register_of(".u64")
        facts = {"type_of": kind, "space_of": ".global", "names_handle": True}
        return Operand(HANDLES[kind], facts)

    def callee(self) -> str:
        """The function whose signature fits the lists that the call has."""
        if "results" in self.written:
            return "takes_and_gives" if "arguments" in self.written else "gives_one"
        return "takes_one" if "arguments" in self.written else "takes_none"

    def call_targets(self) -> Operand:
        is_listed = self.callee() == "takes_and_gives" and self.chance(0.5)
        return Operand("callees" if is_listed else f"like_{self.callee()}")

    def video(self, operand: Operand) -> Operand:
        if not operand.facts.get("is_reg"):
            return operand
        kind = next(k for k in SELECTORS if self.records.constants[k] == self.args["selectors"])
        selector = self.rng.choice(SELECTORS[kind])
        minus = "-" if self.args.get("negatable") and self.chance(0.3) else ""
        return operand.respell(
            f"{minus}#{selector}", has_selector=bool(selector), has_minus=bool(minus)
        )


class Arguments(dict[str, Value]):
    """Those of an operand's class, by the names of its Params."""

    def __missing__(self, name: str) -> Value:
        raise Failure(f"sample text needs the argument '{name}', not in {sorted(self)}; {HINT}")


def video_classes(kind: str) -> list[str]:
    """There is one for each set of selectors, such as ByteMaskRegisterClass."""
    return [f"{name.title().replace('_', '')}{kind}Class" for name in SELECTORS]


SAMPLES: dict[str, Callable[[Sampler], Operand]] = {
    "ValueClass": lambda s: s.value(s.args["type"]),
    "RegisterClass": lambda s: s.result(s.args["type"]),
    "ImmediateClass": lambda s: s.literal(s.args["type"]),
    "SourceVectorClass": lambda s: s.vector(s.args["type"], s.args["length"], False),
    "ResultVectorClass": lambda s: s.vector(s.args["type"], s.args["length"], True),
    "AddressClass": Sampler.memory_address,
    "LabelClass": lambda s: Operand("label"),
    "BranchTargetsClass": lambda s: Operand("labels"),
    "CallListClass": lambda s: sequence([s.register(".b32")], "()"),
    "CalleeClass": lambda s: Operand(s.callee()),
    "FunctionPointerClass": lambda s: s.register(".u64"),
    "CallTargetsClass": Sampler.call_targets,
    "DataClass": lambda s: s.value(s.args["type"]),
    "SymbolClass": Sampler.symbol,
    "SourcePartsClass": Sampler.parts,
    "ResultPartsClass": Sampler.parts,
    "PointerClass": lambda s: s.pointer(s.args["type"], s.args["space"]),
    "TensorMapClass": lambda s: s.pointer(".u64", ".global"),
    "HandleClass": Sampler.handle,
    "HandleAddressClass": lambda s: s.handle().respell("[#]", is_reg=False),
    "CoordinatesClass": Sampler.coordinates,
    "ShortSourceClass": lambda s: s.short_vector(False),
    "ShortResultClass": lambda s: s.short_vector(True),
    **dict.fromkeys(video_classes("Value"), lambda s: s.video(s.value(".u32"))),
    **dict.fromkeys(video_classes("Register"), lambda s: s.video(s.register(".u32"))),
    "MatrixWordClass": lambda s: s.register(".b32"),
    "TensorAddressClass": lambda s: s.address(
        s.register_of(".b32") if s.allows("exact") else s.register(".u32")
    ),
}
