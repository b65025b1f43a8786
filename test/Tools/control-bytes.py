# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""No program lets a control byte of the user's text reach the terminal."""

import json
import os
import pty
import subprocess
import unittest
from pathlib import Path

# ESC, BEL, DEL, the one-character CSI, a right-to-left override, and no UTF-8 at all.
NAME = "é\x1b[1m\a\x7f\x9b\u202e".encode() + b"\xff"
SHOWN = "é<1B>[1m<07><7F><C2><9B><E2><80><AE><FF>".encode()
HEADER = b".version 8.0\n.target sm_90\n.address_size 64\n"
VALID = HEADER + b'.file 1 "a\x1b[1m"\n.entry k() { ret; }\n'
PROGRAMS = ["ptx-as", "ptx-lint", "ptx-verify"]


def write(name, text):
    Path(os.fsdecode(name)).write_bytes(text)
    return name


def on_terminal(*command):
    reader, writer = pty.openpty()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=writer, stderr=writer,
                               env={**os.environ, "TERM": "dumb"})
    os.close(writer)
    text = b""
    try:
        while chunk := os.read(reader, 4096):
            text += chunk
    except OSError:  # The program has closed its end.
        pass
    os.close(reader)
    process.wait()
    return text


class ControlBytes(unittest.TestCase):
    def expect(self, shown, *command):
        text = on_terminal(*command)
        self.assertIn(shown, text, command)
        self.assertTrue("".join(text.decode().split()).isprintable(), (command, text))

    def test_name_of_input(self):
        bad = write(NAME + b".bad", HEADER + b".entry k() {oops;}")
        for program in PROGRAMS:
            self.expect(SHOWN + b".bad:4:13: error:", program, bad)
            self.expect(SHOWN + b".missing", program, NAME + b".missing")
        self.expect(SHOWN + b".bad:4:", "ptx-format", "--dry-run", bad)

    def test_name_of_output_or_list(self):
        self.expect(SHOWN + b"/out", "ptx-as", write("valid", VALID), "-o", NAME + b"/out")
        self.expect(SHOWN, "ptx-as", b"@" + NAME + b".missing")

    def test_name_in_a_report(self):
        path = write(NAME, HEADER + b".entry k() { fence.proxy.alias; }")
        self.expect(SHOWN + b":4:", "ptx-as", "-show-requirements", path)

    def test_name_that_looks_like_an_option(self):
        for program in ["ptx-as", "ptx-lint", "ptx-format"]:
            self.expect(SHOWN, program, b"-" + NAME)
            self.expect(SHOWN, program, b"-j=" + NAME)
        self.expect(b"error:", "ptx-verify", b"-" + NAME)
        self.expect(SHOWN, "ptx-lsp", b"-" + NAME)

    def test_options_still_apply(self):
        path = write(NAME + b".warns", b".version 8.0\n.target sm_80\n.address_size 32\n")
        self.expect(b"error:", "ptx-as", "-Wno-all", "-Werror=short-addresses", path)
        self.assertEqual(on_terminal("ptx-as", "-Wno-all", "-o", NAME + b".out", path), b"")
        self.assertIn(b".target", Path(os.fsdecode(NAME + b".out")).read_bytes())

    def test_origins(self):
        path = write("origins", HEADER + b'.entry k() {\n.loc 1 2 3\n#line 9 "' + NAME
                     + b'"\noops; }\n.file 1 "a\x1b\\033"')
        for program in PROGRAMS:
            self.expect(SHOWN + b":9: note:", program, path)
            self.expect(b"a<1B><1B>:2:3: note:", program, path)

    def test_json_keeps_its_meaning(self):
        name = NAME + "\U000e0001".encode()
        path = write(name, HEADER + b'#line 9 "' + name + b'"\noops;')
        for program in ["ptx-as", "ptx-lint"]:
            for form in ["json", "sarif"]:
                command = [program, "-diagnostics-format=" + form, path]
                self.expect(b"\\u007f\\u009b\\u202e" if form == "json" else b"%7F", *command)
                self.assertEqual(json.loads(on_terminal(*command)),
                                 json.loads(subprocess.run(command, capture_output=True).stderr))

    def test_product(self):
        path = write("valid", VALID)
        for program in ["ptx-as", "ptx-format"]:
            self.expect(b'.file 1 "a<1B>[1m"\r\n', program, path)
            self.assertIn(b'"a\x1b[1m"', subprocess.check_output([program, path]))


unittest.main()
