"""-filetype=json gives what docs/json.md says, and a module reprints as the parser does.

RUN: %python %s %S/Inputs/everything.ptx
RUN: ptx-as %S/Inputs/everything.ptx -o %t.direct
RUN: ptx-as %S/Inputs/everything.ptx -build-module | diff - %t.direct
RUN: ptx-as %S/Inputs/everything.ptx -build-module -filetype=null | count 0
RUN: not ptx-as %S/../Tools/Inputs/bad.ptx -build-module -filetype=null 2> /dev/null
RUN: not ptx-as %S/../Tools/Inputs/bad.ptx -filetype=json 2> /dev/null | count 0
"""

import json
import subprocess
import sys


def convert(source):
    output = subprocess.check_output(["ptx-as", "-filetype=json"], input=source)
    return json.loads(output.decode("utf-8"))


def objects(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


with open(sys.argv[1], "rb") as file:
    source = file.read()
module = convert(source)


def at(text):
    """The object whose range starts with this text, without that range."""
    offset = source.index(text)
    (found,) = [o for o in objects(module) if "range" in o and span(o).start == offset]
    return {key: value for key, value in found.items() if key != "range"}


def span(item):
    return slice(item["range"]["start"]["offset"], item["range"]["end"]["offset"])


def has(item, **members):
    assert {key: item.get(key) for key in members} == members, item


def integer(value):
    return {"kind": "integer", "value": value}


has(module, version=1, syntax="ptx", isa="8.3", target="sm_90")
for item in objects(module):
    if "offset" in item and "column" in item and "file" not in item:
        lines = source[: item["offset"]].split(b"\n")
        has(item, line=len(lines), column=len(lines[-1]) + 1)

has(at(b".version"), kind="version", value="8.3")
has(at(b".target"), kind="target", words=["sm_90", "texmode_independent"])
has(at(b".address_size"), kind="address-size", value=64)
has(at(b".file"), kind="file", index=1, name="a.cu", timestamp=17, size=99)
has(at(b".pragma"), kind="pragma", strings=["hello"])

grid = at(b".visible .global")
has(grid, kind="variable", name="grid", space=".global", type=".u64", dimensions=[2, 2], align=8)
has(grid, linkage=".visible", managed=True)
has(grid, initializer=[[integer(1), integer(-2)], [integer(2**64 - 1)]])
address = {"kind": "symbol", "name": "grid", "id": grid["id"]}
has(at(b".global .u64"), initializer={**address, "offset": 8, "generic": True})
has(at(b".global .u8"), initializer=[{**address, "byte": 1}], dimensions=[1])
infinity, number = at(b".const")["initializer"]
assert infinity == {"kind": "f32", "bits": "7F800000", "value": None}
assert number == {"kind": "f64", "bits": "3FF8000000000000", "value": 1.5}
has(at(b".global .samplerref")["initializer"][0], kind="word", field="filter_mode", value="nearest")

has(at(b".extern"), kind="function", kernel=False, linkage=".extern", statements=None)
has(at(b".extern")["results"][0], name="r", space=".param")
early = {"name": "early", "id": at(b".func early();")["id"]}
has(at(b".func early() {"), **early)
has(at(b".alias"), kind="alias", aliasee=early)
has(at(b"call early")["operands"][0], kind="symbol", **early)

kernel = module["statements"][-2]
assert source[span(kernel)].startswith(b".visible .entry") and source[span(kernel)].endswith(b"}")
has(kernel["inputs"][0], pointer={"space": ".global", "align": 16})
has(kernel["directives"][0], name=".maxntid", arguments=[32, 2])
has(at(b".reg .v2"), vector=2)
has(at(b".reg .b32"), name="%r", count=4)


def register(index):
    return dict(kind="register", name=f"%r{index}", id=at(b".reg .b32")["id"], index=index,
                type=".b32")


load = at(b"@!q")
has(load, kind="instruction", form="LD", mnemonic="ld", opcode="ld.shared.v2.b32")
has(load, effects=["Loads"])
has(load["modifiers"][0], slot="ss", value=".shared::cta")
has(load["guard"], kind="not")
has(load["guard"]["parts"][0], name="q", id=at(b".reg .pred")["id"])
result, place = load["operands"]
has(result, operand="d", access="write", kind="vector")
has(result, parts=[register(1), {"kind": "sink", "parts": []}])
has(place, operand="a", access="read", kind="address")
has(place, parts=[{"kind": "offset", "parts": [register(2), integer(-4)]}])
has(at(b"add.f32")["operands"][0], kind="select", selector="x")
has(at(b"mov.u32")["operands"][1], kind="register", name="%laneid", id=None)

label = {"name": "L", "id": at(b"L:")["id"]}
has(at(b"L:"), kind="label")
has(at(b"{ bra"), kind="block")
has(at(b"{ bra")["statements"][0]["operands"][0], **label)
has(at(b"jumps:"), kind="branchtargets", targets=[label])
has(at(b"callees:"), kind="calltargets", targets=[early])
has(at(b"shape:"), kind="callprototype", results=[])

has(at(b".loc 1 9"), kind="loc", file=1, line=9, column=1)
has(at(b".loc 1 9"), inlined={"function": "name", "offset": 2, "file": 1, "line": 5, "column": 7})
has(at(b".section"), kind="section", name=".debug_str")
has(at(b"name:"), kind="section-label", name="name")
has(at(b".b8 1"), kind="data", bits=8, values=[1, 2])
has(at(b".b32 name"), kind="data", bits=32, label="name", offset=4)

# Whatever bytes the text has, the JSON is valid.
odd = convert(
    b'.version 9.4\n.target sm_100\n.file 1 "\x01\t\\ "\n'
    b'.nv_intermediate_source_section { .code_block { .ir_name: "TileIR" .sourceFileName: 1\n'
    b'.source_begin "\n\xc3\xa9 \xff .source_end } }\n'
)
has(odd["statements"][-2], name="\x01\t\\ ")
has(odd["statements"][-1]["blocks"][0], name="TileIR", file=1, text=' "\n\xe9 \ufffd ')
