"""Reads -gen-json, and prints the options of each form's only operand, first
with its only slot empty and then with .sat in it."""

import json
import operator
import sys

BINARY = {
    "+": operator.add,
    "*": operator.mul,
    "==": operator.eq,
    "&": operator.and_,
    "|": operator.or_,
}


def evaluate(node, slot):
    if not isinstance(node, list):
        return node
    if node[0] == "slot":
        return slot
    args = [evaluate(arg, slot) for arg in node[1:]]
    if node[0] == "?":
        return args[1] if args[0] else args[2]
    return not args[0] if node[0] == "!" else BINARY[node[0]](*args)


for form in json.load(sys.stdin)["forms"]:
    options = form["operands"][0]["args"]["options"]
    print(form["name"], evaluate(options, ""), evaluate(options, ".sat"))
