"""Splits the text of an ISA test into statements, with no help from the product.

A comment of the form `// NAME: text` is a mark on the statement before it.
"""

import re
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""
      //.*
    | "[^"\n]*"
    | 0[xXbBfFdD][0-9a-fA-F]+U?
    | \d+(?:\.\d*)?(?:[eE][-+]?\d+)?U?
    | \.?[\w%$]+(?:::\w+)*
    | \S
    """,
    re.VERBOSE,
)

ENDS_WITH_ITS_LINE = (".version", ".target", ".address_size")


@dataclass
class Statement:
    start: int  # Offsets in the text.
    end: int
    first_line: int
    last_line: int
    tokens: list = field(default_factory=list)
    marks: dict = field(default_factory=dict)


def is_complete(statement, next_token, next_line):
    first, last = statement.tokens[0], statement.tokens[-1]
    if first in ENDS_WITH_ITS_LINE:
        return next_line > statement.last_line
    if ".entry" in statement.tokens or ".func" in statement.tokens:
        return last == ";" or next_token == "{"
    is_label = statement.tokens[1:] == [":"]
    return last == ";" or first in ("{", "}") or is_label


def split(text):
    statements = []
    for match in TOKEN.finditer(text):
        token = match.group()
        line = text.count("\n", 0, match.start()) + 1
        if token.startswith("//"):
            mark = re.fullmatch(r"// ([A-Z-]+):(.*)", token)
            if mark and statements:
                statements[-1].marks[mark.group(1)] = mark.group(2).strip()
            continue
        if not statements or is_complete(statements[-1], token, line):
            statements.append(Statement(match.start(), match.end(), line, line))
        statements[-1].tokens.append(token)
        statements[-1].end = match.end()
        statements[-1].last_line = line
    return statements
