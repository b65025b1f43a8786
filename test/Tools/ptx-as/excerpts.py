# RUN: %python %s
"""The caret stays under its token whatever the source line holds."""

import subprocess
import unittest


def report(source, *options):
    result = subprocess.run(["ptx-as", "-as-lex", *options], input=source, capture_output=True)
    assert (result.returncode, result.stdout) == (1, b""), result
    return result.stderr.decode().splitlines()


class Excerpts(unittest.TestCase):
    def expect(self, source, place, text, caret):
        lines = report(source)
        self.assertTrue(lines[0].startswith(f"<stdin>:{place}: error: "), lines[0])
        self.assertEqual(lines[1:], [text, caret])

    def test_tabs(self):
        self.expect(b"\tmov\t1x", "1:6", " " * 8 + "mov     1x", " " * 16 + "^~")

    def test_narrow_and_wide_characters(self):
        self.expect("/*é漢*/ 1x".encode(), "1:11", "/*é漢*/ 1x", " " * 8 + "^~")

    def test_bytes_that_are_not_text(self):
        self.expect(b"/*\xff\x1b\xe6*/ 1x", "1:9", "/*<FF><1B><E6>*/ 1x", " " * 17 + "^~")

    def test_crlf(self):
        self.expect(b"a\r\n 1x\r\nb\r\n", "2:2", " 1x", " ^~")

    def test_middle_of_a_long_line(self):
        self.expect(b"a " * 500 + b"1x" + b" b" * 500, "1:1001",
                    "..." + "a " * 20 + "1x" + " b" * 29 + "...", " " * 43 + "^~")

    def test_ends_of_a_long_line(self):
        self.expect(b"1x" + b" b" * 500, "1:1", "1x" + " b" * 29 + "...", "^~")
        self.expect(b"a " * 500 + b"1x", "1:1001", "..." + "a " * 20 + "1x", " " * 43 + "^~")

    def test_clipping_keeps_characters_whole(self):
        comment = ("/*" + "漢" * 100 + "*/").encode()
        self.expect(comment + b"1x" + comment, "1:305",
                    "..." + "漢" * 13 + "*/1x/*" + "漢" * 18 + "...", " " * 31 + "^~")

    def test_range_longer_than_the_excerpt(self):
        self.expect(b"1" + b"x" * 999, "1:1", "1" + "x" * 59 + "...", "^" + "~" * 59)

    def test_output_is_linear_in_the_errors_of_one_line(self):
        lines = report(b"1x " * 20000, "-error-limit=0")
        self.assertEqual(len(lines), 3 * 20000)
        self.assertLess(max(map(len, lines)), 150)


unittest.main()
