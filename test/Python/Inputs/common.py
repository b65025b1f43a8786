"""What the tests of the package share."""

from pathlib import Path

SUM = Path(__file__).with_name("sum.ptx")
HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"


def kernel(body):
    """A module whose body starts on line 7."""
    return HEADER + ".visible .entry k()\n{\n.reg .b32 %r<4>;\n" + body + "\n}\n"


def first(scope, mnemonic):
    return next(i for i in scope.instructions if i.mnemonic == mnemonic)


def names(symbols):
    return [symbol.name for symbol in symbols]
