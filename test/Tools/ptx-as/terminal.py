# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %{inputs}/bad.ptx %{sample}
"""Colour, progress and the final count appear on a terminal."""

import os
import pty
import subprocess
import sys
import unittest
from pathlib import Path

BAD, SAMPLE = sys.argv[1:]
RED_ERROR = b"31merror: "


class Terminal:
    """A run of ptx-as whose standard error is a terminal."""

    def __init__(self, *arguments, term="xterm"):
        self.reader, writer = pty.openpty()
        self.process = subprocess.Popen(["ptx-as", "-filetype=null", *arguments], stderr=writer,
                                        stdin=subprocess.PIPE, env={**os.environ, "TERM": term})
        os.close(writer)

    def read(self, until=None):
        text = b""
        try:
            while not until or until not in text:
                text += os.read(self.reader, 4096)
        except OSError:  # The program has closed its end.
            self.process.stdin.close()
            self.process.wait()
        return text


class OnATerminal(unittest.TestCase):
    def test_colour(self):
        self.assertIn(RED_ERROR, Terminal(BAD).read())
        self.assertNotIn(b"\x1b", Terminal(BAD, "--color=false").read())
        self.assertNotIn(b"\x1b", Terminal(BAD, term="dumb").read())

    def test_colour_in_a_pipe_only_if_asked(self):
        self.assertNotIn(b"\x1b", subprocess.run(["ptx-as", BAD], capture_output=True).stderr)
        forced = subprocess.run(["ptx-as", "--color", BAD], capture_output=True)
        self.assertIn(RED_ERROR, forced.stderr)

    def test_one_file_gets_no_count(self):
        self.assertEqual(Terminal(SAMPLE).read(), b"")

    def test_progress_and_count(self):
        # The run cannot end until its standard input does.
        run = Terminal("-j1", SAMPLE, BAD, "-")
        self.assertIn(b"\rchecked 2 of 3 files", run.read(until=b"2 of 3 files"))
        run.process.stdin.write(Path(SAMPLE).read_bytes())
        run.process.stdin.close()
        self.assertTrue(run.read().endswith(b"\r\x1b[Kchecked 3 files: 2 passed, 1 failed\r\n"))


unittest.main(argv=sys.argv[:1])
