# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %{inputs} %{sample}
"""-diagnostics-format=json prints one valid document, whatever happens."""

import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

INPUTS, SAMPLE = sys.argv[1:]
BAD = os.path.join(INPUTS, "bad.ptx")
WARNING = os.path.join(INPUTS, "warning.ptx")


def report(status, *arguments):
    command = ["ptx-as", "-filetype=null", "-diagnostics-format=json", *arguments]
    result = subprocess.run(command, capture_output=True)
    assert result.returncode == status, result
    return json.loads(result.stderr.decode("utf-8"))


def text_of(entry):
    source = Path(BAD).read_bytes()
    return source[entry["range"]["start"]["offset"]:entry["range"]["end"]["offset"]]


class JSONDiagnostics(unittest.TestCase):
    def test_no_diagnostics(self):
        self.assertEqual(report(0, SAMPLE), {"version": 1, "diagnostics": [], "truncated": []})

    def test_every_member(self):
        offset = Path(BAD).read_bytes().index(b"12abc")
        self.assertEqual(report(1, BAD)["diagnostics"][2], {
            "file": BAD,
            "severity": "error",
            "kind": "invalid-number",
            "message": "'12abc' is not a number; the only suffix is 'U', on an integer, "
                       "and no name starts with a digit",
            "range": {"start": {"line": 10, "column": 16, "offset": offset},
                      "end": {"line": 10, "column": 21, "offset": offset + 5}},
            "notes": [],
            "fixits": [],
        })

    def test_notes_and_fixits(self):
        operand, modifier, _ = report(1, BAD)["diagnostics"]
        [note] = operand["notes"]
        self.assertEqual((text_of(note), note["range"]["start"]["line"]), (b"%wide", 7))
        self.assertIn("declared", note["message"])
        [fixit] = modifier["fixits"]
        self.assertEqual((text_of(fixit), fixit["text"]), (b".sharde", ".shared"))

    def test_severity(self):
        self.assertEqual(report(0, WARNING)["diagnostics"][0]["severity"], "warning")
        self.assertEqual(report(1, WARNING, "-Werror")["diagnostics"][0]["severity"], "error")

    def test_many_files_and_the_error_limit(self):
        document = report(1, "-error-limit=2", BAD, SAMPLE, "missing.ptx", WARNING)
        self.assertEqual([d["file"] for d in document["diagnostics"]],
                         [BAD, BAD, "missing.ptx", WARNING])
        self.assertEqual(document["truncated"], [BAD])
        unreadable = document["diagnostics"][2]
        self.assertEqual((unreadable["kind"], unreadable["range"]), ("unreadable-input", None))

    def test_any_bytes(self):
        name = os.fsdecode(b'"\\\n\xff.ptx')
        Path(name).write_bytes(Path(SAMPLE).read_bytes() + bytes(range(1, 256)))
        diagnostics = report(1, name)["diagnostics"]
        self.assertEqual({d["file"] for d in diagnostics}, {'"\\\n\ufffd.ptx'})

    def test_bad_option_value(self):
        [diagnostic] = report(1, "-mcpu=volta", SAMPLE)["diagnostics"]
        self.assertEqual(diagnostic["kind"], "command-line")


unittest.main(argv=sys.argv[:1])
