"""Makes one slip in a module: a change to one token, such as a typist or an edit leaves."""

from __future__ import annotations

import random
import re
import string
from bisect import bisect_left
from dataclasses import dataclass

LINE_KINDS = ("instruction", "declaration", "function header", "brace or label", "other directive")
SLIP_KINDS = ("delete", "repeat", "swap", "insert", "replace", "misspell")

# A tokeniser of our own, so that the measurement does not depend on the code that it measures.
TOKEN = re.compile(rb"""
    (?P<comment> //[^\n]* | /\*.*?\*/ | ^[ \t]*\#[^\n]* )
  | "(?:[^"\\\n]|\\.)*"
  | \d+\.\d+(?:[eE][-+]?\d+)?
  | [.%]?[\w$]+(?:::\w+)*
  | \S
""", re.VERBOSE | re.DOTALL | re.MULTILINE)
PUNCTUATION = [bytes([c]) for c in b",;:(){}[]<>+-@!=|"]
FUNCTION_WORDS = {b".func", b".entry"}
DECLARATION_WORDS = set(b".reg .param .local .shared .global .const .tex .extern .visible .weak "
                        b".common .callprototype .calltargets .branchtargets".split())


@dataclass(frozen=True)
class Token:
    start: int
    end: int
    text: bytes


@dataclass
class Line:
    number: int
    tokens: list[Token]
    kind: str = ""


@dataclass(frozen=True)
class Slip:
    kind: str
    line: Line
    start: int
    end: int
    replacement: bytes
    # Its line's number, or if that is left blank and cannot be pointed at, those of its neighbours.
    places: tuple[int, ...]

    def apply(self, text: bytes) -> bytes:
        return text[:self.start] + self.replacement + text[self.end:]


def read_lines(text: bytes) -> list[Line]:
    """The lines that have a token, each with its kind."""
    lines: list[Line] = []
    number, counted = 1, 0
    for match in TOKEN.finditer(text):
        if match["comment"]:
            continue
        number += text.count(b"\n", counted, match.start())
        counted = match.start()
        if not lines or lines[-1].number != number:
            lines.append(Line(number, []))
        lines[-1].tokens.append(Token(match.start(), match.end(), match[0]))

    unfinished = ""
    for line in lines:
        words = [token.text for token in line.tokens]
        line.kind = classify(words, unfinished)
        if line.kind == "function header":
            goes_on = b"{" not in words and b";" not in words
        else:
            goes_on = line.kind in ("instruction", "declaration") and b";" not in words
        unfinished = line.kind if goes_on else ""
    return lines


def classify(words: list[bytes], unfinished: str) -> str:
    """The kind of a line. `unfinished` is that of a statement which goes on into it, if any."""
    if unfinished and not (unfinished == "function header" and words[0] == b"{"):
        return unfinished
    rest = words[2:] if words[1:2] == [b":"] else words
    rest = [word for word in rest if word not in (b"{", b"}")]
    if not rest:
        return "brace or label"
    if FUNCTION_WORDS.intersection(rest):
        return "function header"
    if rest[0] in DECLARATION_WORDS:
        return "declaration"
    return "other directive" if rest[0][:1] == b"." or rest[:2] == [b"@", b"@"] else "instruction"


def misspell(word: bytes, rng: random.Random) -> bytes:
    """Drops, doubles, changes or transposes a character, but not a leading dot or percent sign."""
    at = rng.randrange(word[:1] in b".%" and len(word) > 1, len(word))
    letter = rng.choice(string.ascii_lowercase).encode()
    return rng.choice([word[:at] + word[at + 1:],
                       word[:at + 1] + word[at:],
                       word[:at] + letter + word[at + 1:],
                       word[:at] + word[at + 1:at + 2] + word[at:at + 1] + word[at + 2:]])


def make_slip(lines: list[Line], line: Line, rng: random.Random) -> Slip:
    """A slip in `line`. It may leave the text as it was, or valid in another way."""
    index = rng.randrange(len(line.tokens))
    token = line.tokens[index]
    # Half of the foreign tokens are punctuation, and half come from the module.
    other = rng.choice([rng.choice(PUNCTUATION), rng.choice(rng.choice(lines).tokens).text])
    kind = rng.choice(SLIP_KINDS)
    end = token.end
    if kind == "delete":
        new = b" "
    elif kind == "repeat":
        new = token.text + b" " + token.text
    elif kind == "swap":
        following = line.tokens[min(index + 1, len(line.tokens) - 1)]
        new = token.text if following is token else b" %s %s " % (following.text, token.text)
        end = following.end
    elif kind == "insert":
        new = rng.choice([b" %s %s" % (other, token.text), b"%s %s " % (token.text, other)])
    elif kind == "replace":
        new = b" %s " % other
    else:
        new = misspell(token.text, rng)
    places = [line]
    if len(line.tokens) == 1 and not new.strip():
        at = bisect_left([each.number for each in lines], line.number)
        places = lines[max(at - 1, 0):at + 2]
    return Slip(kind, line, token.start, end, new, tuple(each.number for each in places))
