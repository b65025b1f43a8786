"""Usage: subset.py STORED CURRENT [MEMBER...]

Checks that one JSON document says all that a stored one does. An object may have gained members,
and a list of words may have gained words. The values of the MEMBERs, such as wording, may differ.
"""

import json
import sys


def is_words(value):
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def compare(stored, current, free, path):
    """Yields each difference."""
    if type(stored) is not type(current):
        yield f"{path} was {json.dumps(stored)}, and is {json.dumps(current)}"
    elif isinstance(stored, dict):
        for member in stored:
            if member not in current:
                yield f"{path}.{member} is gone"
            elif member not in free:
                yield from compare(stored[member], current[member], free, f"{path}.{member}")
    elif is_words(stored) and is_words(current):
        remaining = iter(current)
        if not all(word in remaining for word in stored):
            yield f"{path} was {stored}, and is {current}"
    elif isinstance(stored, list):
        if len(stored) != len(current):
            yield f"{path} had {len(stored)} items, and has {len(current)}"
        for index, pair in enumerate(zip(stored, current)):
            yield from compare(*pair, free, f"{path}[{index}]")
    elif stored != current:
        yield f"{path} was {json.dumps(stored)}, and is {json.dumps(current)}"


def main(stored_path, current_path, *free):
    with open(stored_path) as stored, open(current_path) as current:
        sys.exit("\n".join(compare(json.load(stored), json.load(current), free, "")) or None)


if __name__ == "__main__":
    main(*sys.argv[1:])
