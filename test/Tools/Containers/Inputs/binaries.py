"""Builds binaries byte by byte. As a program, it writes the fuzzer's seeds into a folder."""

import struct
import sys
from pathlib import Path

LZ4, ZSTD = 0x2000, 0x8000
PADDING = 40


def module(name, target="80", body=""):
    """Its last line is a run of one byte, which the compressors below shorten."""
    return (f".version 8.8\n.target sm_{target}\n.address_size 64\n"
            f".visible .entry {name}() {{\n{body}ret;\n}}\n{'/' * PADDING}\n").encode()


def lz4(data):
    """Literals, a match that repeats the last of them, and five more literals."""
    head, match = data[:1 - PADDING - 2], PADDING - 4
    more = len(head) - 15
    return (b"\xff" + b"\xff" * (more // 255) + bytes([more % 255]) + head
            + struct.pack("<HB", 1, match - 19) + b"\x50" + data[-5:])


def zstd(data):
    """A frame with a raw block, a run, and another raw block."""
    def block(kind, size, last=0):
        return struct.pack("<I", size << 3 | kind << 1 | last)[:3]
    head = data[:-PADDING - 2]
    return (struct.pack("<IBI", 0xFD2FB528, 0xA0, len(data)) + block(0, len(head)) + head
            + block(1, PADDING) + b"/" + block(0, 2, last=1) + data[-2:])


def entry(text, sm=80, flags=0, kind=1, header=80, **claims):
    data = text + b"\0"
    packed = {LZ4: lz4, ZSTD: zstd}.get(flags & (LZ4 | ZSTD), bytes)(data)
    payload = packed + bytes(-len(packed) % 8)
    is_packed = packed != data
    sizes = {"stated_header": header, "payload": len(payload), "packed": is_packed * len(packed),
             "plain": is_packed * len(data), **claims}
    return struct.pack("<HHIQIIHHIQQQQ", kind, 0x101, sizes["stated_header"], sizes["payload"],
                       sizes["packed"], 0, 8, 8, sm, 0, 0x11 | flags, 0,
                       sizes["plain"]).ljust(header, b"\0") + payload


def fatbin(*entries, version=1):
    body = b"".join(entries)
    return struct.pack("<IHHQ", 0xBA55ED50, version, 16, len(body)) + body


def elf(*sections, bits=64, order="<", copies=1):
    """Each section is a name and its bytes. With copies, several headers describe each."""
    word = "Q" if bits == 64 else "I"
    head = struct.Struct(f"{order}4s3B9xHHI3{word}I6H")
    row = struct.Struct(f"{order}II4{word}II2{word}")
    names = b"\0" + b"".join(name.encode() + b"\0" for name, _ in sections)
    rows, body = [bytes(row.size), row.pack(0, 3, 0, 0, head.size, len(names), 0, 0, 1, 0)], names
    for name, data in sections:
        rows += copies * [row.pack(names.index(name.encode() + b"\0"), 1, 2, 0,
                                   head.size + len(body), len(data), 0, 0, 1, 0)]
        body += data
    body += bytes(-(head.size + len(body)) % 8)
    return head.pack(b"\x7fELF", bits // 32, 1 + (order == ">"), 1, 1, 62, 1, 0, 0,
                     head.size + len(body), 0, head.size, 0, 0, row.size, len(rows), 1
                     ) + body + b"".join(rows)


def archive(*members):
    """Each member is the name in its header, and its bytes."""
    return b"!<arch>\n" + b"".join(
        f"{name:16}{0:<12}{0:<6}{0:<6}{644:<8}{len(data):<10}`\n".encode() + data
        + b"\n" * (len(data) % 2) for name, data in members)


A, B, C = module("a"), module("b", "90a"), module("c", "100f")
CUBIN = entry(b"\x7fELF machine code", kind=2, header=64)
FIRST = fatbin(CUBIN, entry(A, header=64))
REST = fatbin(entry(B, 90, 0x100000 | LZ4, header=120), CUBIN, entry(C, 100, 0x200000 | ZSTD))
JOINED = FIRST + bytes(24) + REST

# Each holds the modules A, B and C, in that order.
SAMPLES = {
    "joined.fatbin": JOINED,
    "linked.so": elf(("__nv_relfatbin", REST), (".nv_fatbin.x", b"other"), (".nv_fatbin", FIRST)),
    **{f"elf{bits}{name}.o": elf((".nv_fatbin", JOINED), bits=bits, order=order)
       for bits in (32, 64) for name, order in (("le", "<"), ("be", ">"))},
    "gnu.a": archive(("/", struct.pack(">II", 1, 8) + b"f\0"),
                     ("//", b"../../a-rather-long-name.o/\n"),
                     ("notes.txt/", b"notes"), ("/0", elf((".nv_fatbin", FIRST))),
                     ("host.o/", elf()), ("/0", REST)),
    "bsd.a": archive(("__.SYMDEF", bytes(8)), ("#1/8", b"k.o\0\0\0\0\0" + JOINED)),
}

if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for file_name, content in SAMPLES.items():
        Path(sys.argv[1], file_name).write_bytes(content)
