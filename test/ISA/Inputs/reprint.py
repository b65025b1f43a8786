"""Usage: reprint.py INPUT REPRINT

Checks that each statement of REPRINT has the tokens of that statement of INPUT. Only these may
differ: white space and comments; the spelling of numbers; the order of modifiers, where it carries
no meaning; and whether a declaration of several names is split.

Where the printer is meant to write something else, the input says what, after the statement:

    mov.u32 %r, 2 + 3;
    // PRINTS: mov.u32 %r, 5;
"""

import re
import struct
import sys
from itertools import takewhile

from statements import split

END = ["the end"]

STATE_SPACES = (".reg", ".param", ".local", ".shared", ".global", ".const")

# Among the modifiers of one of these classes, the order says which operand each describes.
ORDERED = {
    "type": r"\.(pred|([bsuf]|bf|tf)\d{1,3}(x\d+)?(_p\d+)?|u?e\dm\d(x\d)?|s2f6x2)",
    "state space": r"\.(const|global|local|param|shared)(::\w+)?",
    "layout": r"\.(row|col)",
    "operation": r"\.(and|xor|popc)",
    "eviction priority": r"\.L2::evict_\w+",
}


def double(value):
    return "0d" + struct.pack(">d", value).hex()


def with_plain_numbers(tokens):
    """Integers become decimal, and decimal floats the bits of a double, with their sign."""
    if tokens[0] == ".version":
        return tokens
    result = []
    for token in tokens:
        if re.match(r"0[fFdD]", token):
            token = token.lower()
        elif re.fullmatch(r"0[0-7]+", token):
            token = str(int(token, 8))
        elif re.fullmatch(r"\d+|0[xXbB][0-9a-fA-F]+", token):
            token = str(int(token, 0))
        elif re.match(r"\d+[.eE]", token):
            token = double(float(result.pop() + token if result[-1] == "-" else token))
        result.append(token)
    return result


def with_sorted_modifiers(tokens):
    def key(word):
        return next((name for name, form in ORDERED.items() if re.fullmatch(form, word)), word)

    if tokens[0].startswith("."):
        return tokens
    start = next((i for i, token in enumerate(tokens) if token.startswith(".")), len(tokens))
    end = start + len(list(takewhile(lambda token: token.startswith("."), tokens[start:])))
    return tokens[:start] + sorted(tokens[start:end], key=key) + tokens[end:]


def one_name_each(tokens):
    """`.reg .b32 a, b;` becomes `.reg .b32 a;` and `.reg .b32 b;`."""
    if tokens[0] not in STATE_SPACES or "=" in tokens:
        return [tokens]
    name = next(i for i, token in enumerate(tokens) if re.match(r"[A-Za-z_%$]", token))
    declarators = " ".join(tokens[name:-1]).split(",")
    return [tokens[:name] + declarator.split() + [";"] for declarator in declarators]


def normalize(tokens):
    return with_sorted_modifiers(with_plain_numbers(tokens))


def compare(source, reprint):
    """Yields the line and the description of each fault."""
    expected = []
    for statement in split(source):
        tokens = statement.tokens
        if "PRINTS" in statement.marks:
            (stated,) = split(statement.marks["PRINTS"])
            if stated.tokens == tokens:
                yield statement.first_line, "the PRINTS mark only repeats the statement"
            tokens = stated.tokens
        expected += [(statement.first_line, part) for part in one_name_each(tokens)]

    printed = [statement.tokens for statement in split(reprint)]
    in_step = len(expected) == len(printed)
    expected.append((source.count("\n"), END))
    for (line, wanted), found in zip(expected, printed + [END]):
        if normalize(wanted) != normalize(found):
            yield line, f"expected `{' '.join(wanted)}`, got `{' '.join(found)}`"
            if not in_step:
                return


def main(source_path, reprint_path):
    with open(source_path) as source, open(reprint_path) as reprint:
        faults = compare(source.read(), reprint.read())
    sys.exit("\n".join(f"{source_path}:{line}: {fault}" for line, fault in faults) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
