# RUN: %python %s
"""A fatbin has the layout that docs/containers.md gives."""

import struct
import subprocess


def assemble(text, filetype):
    return subprocess.check_output(["ptx-as", "-filetype=" + filetype], input=text.encode())


for target, sm, flags in [("80", 80, 0x11), ("90a", 90, 0x100011), ("100f", 100, 0x200011)]:
    # Every length modulo 8, including the one whose NUL needs 8 more bytes.
    for length in range(1, 9):
        module = f".version 8.8\n.target sm_{target}\n.entry {'k' * length}() {{ ret; }}\n"
        text = assemble(module, "asm")
        payload = text + bytes(8 - len(text) % 8)
        fatbin = assemble(module, "fatbin")
        assert struct.unpack_from("<IHHQ", fatbin) == (0xBA55ED50, 1, 16, 80 + len(payload))
        assert struct.unpack_from("<HHIQIIHHIQQQQIIQ", fatbin, 16) == (
            1, 0x101, 80, len(payload), 0, 64, 8, 8, sm, 0, flags, 0, 0, 72, 0, 0)
        assert fatbin[96:] == payload
