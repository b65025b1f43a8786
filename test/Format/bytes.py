"""Line ends, marks and bytes that a text file of tests cannot hold, and input of awkward size."""

# RUN: %python %s

import subprocess

BOM = b"\xef\xbb\xbf"
CASES = [
    (b"", b""),
    (b" \n\t\n", b""),
    (b"ret;", b"ret;\n"),
    (b"ret; \t\nexit; // end \t\n\n\n", b"ret;\nexit;  // end\n"),
    (b"ret; exit;\r\ntrap;", b"ret;\r\nexit;\r\ntrap;\r\n"),
    (b"ret;\nexit; \r\ntrap; ret;\n", b"ret;\nexit;\r\ntrap;\nret;\n"),
    (b"{ret;\r\r\rexit;}", b"{\r    ret;\r\r    exit;\r}\r"),
    (BOM + b"  ret;", BOM + b"ret;\n"),
    (b" " + BOM + b"ret;\n", b" " + BOM + b"ret;\n"),
    (b" ret;\n\0\0", b"ret;\n\0\0"),
    (b"ret;// \xe9\xff\n", b"ret;  // \xe9\xff\n"),
    ("a /* \xe9 */; // b\nc /* d */; // e\n".encode(),
     "a /* \xe9 */;  // b\nc /* d */;  // e\n".encode()),
    (b"  \x0b\x01 \xc3\xa9,a;", b"\x0b\x01 \xc3\xa9,a;\n"),
    (b".version\f8.0\n", b".version\f8.0\n"),
    (b"t/**/[4]\n/]", b"t /**/ [4]\n       /]\n"),
    (b"g#8;.r", b"g #8;.r\n"),
    (b" ret; /* open,\n\n\n  exit; ", b"ret; /* open,\n\n\n  exit; "),
    (b' .file 1 "open ', b'.file 1 "open\n'),
]


def run(text):
    return subprocess.run(["ptx-format"], input=text, capture_output=True)


for text, expected in CASES:
    for source in (text, expected):
        result = run(source)
        assert (result.returncode, result.stdout) == (0, expected), (source, result)

WIDE = ["ret;".encode(encoding) for encoding in ("utf-16", "utf-16le", "utf-16be")]
for text in (b"\x7fELF\2\1\1\0\0 x", *WIDE):
    result = run(text)
    assert (result.returncode, result.stdout) == (1, b"") and b"UTF-16" in result.stderr, result

# Neither the stack nor the output grows with the depth.
COUNT = 20_000
for text in (b"{" * COUNT, b".global .b8 a = " + b"{1," * COUNT + b"1" + b"}" * COUNT + b";",
             b"a " + b"(// b\n" * COUNT, b"a" * COUNT + b" b;// c\n" + b"a;// c\n" * COUNT):
    printed = run(text).stdout
    assert b"".join(printed.split()) == b"".join(text.split()), text[:40]
    assert len(printed) < 150 * COUNT, (text[:40], len(printed))
