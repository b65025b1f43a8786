# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %{inputs} %{sample}
"""-diagnostics-format=sarif prints one log, whose places are those of the input."""

import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

INPUTS, SAMPLE = sys.argv[1:]
HEADER = b".version 8.0\n.target sm_80\n.address_size 64\n"
for fixture in ("bad.ptx", "warning.ptx"):
    shutil.copy(os.path.join(INPUTS, fixture), fixture)


def run_of(status, *arguments):
    command = ["ptx-as", "-filetype=null", "-diagnostics-format=sarif", *arguments]
    result = subprocess.run(command, capture_output=True, input=b"bogus")
    assert result.returncode == status, result
    log = json.loads(result.stderr.decode("utf-8"))
    assert log["version"] == "2.1.0"
    [run] = log["runs"]
    return run


def region(line, start, end):
    return {"startLine": line, "startColumn": start, "endLine": line, "endColumn": end}


def place(entry):
    [location] = entry["locations"]
    return location["physicalLocation"]


def uris(entries):
    return [place(entry)["artifactLocation"]["uri"] for entry in entries]


class SARIF(unittest.TestCase):
    def test_no_diagnostics(self):
        run = run_of(0, SAMPLE)
        self.assertEqual((run["results"], run["tool"]["driver"]["name"]), ([], "ptx-as"))
        self.assertTrue(run["invocations"][0]["executionSuccessful"])

    def test_result_note_and_fix(self):
        operand, modifier, _ = run_of(1, "bad.ptx")["results"]
        file = {"uri": "bad.ptx"}
        self.assertEqual((operand["ruleId"], operand["level"]), ("operand-type", "error"))
        self.assertEqual(place(operand), {"artifactLocation": file, "region": region(8, 16, 21)})
        self.assertEqual(operand["relatedLocations"], [{
            "id": 0,
            "message": {"text": "'%wide' is declared here"},
            "physicalLocation": {"artifactLocation": file, "region": region(7, 13, 18)},
        }])
        self.assertEqual(modifier["fixes"], [{"artifactChanges": [{
            "artifactLocation": file,
            "replacements": [{"deletedRegion": region(9, 5, 12),
                              "insertedContent": {"text": ".shared"}}],
        }]}])

    def test_rules(self):
        run = run_of(1, "bad.ptx", "warning.ptx", "bad.ptx")
        rules = run["tool"]["driver"]["rules"]
        self.assertEqual([result["ruleIndex"] for result in run["results"]], [0, 1, 2, 3, 0, 1, 2])
        self.assertEqual(run["results"][3]["level"], "warning")
        self.assertEqual((len(rules), rules[1]), (4, {
            "id": "unknown-modifier",
            "shortDescription": {"text": "No instruction has this modifier."},
            "defaultConfiguration": {"level": "error", "enabled": True},
            "properties": {"tags": ["Opcodes"]},
        }))

    def test_columns_are_code_points(self):
        comments = ["/*ab*/".encode(), "/*\u00e9\U0001f600*/".encode(), b"/*\xff\xe2*/"]
        for number, comment in enumerate(comments):
            text = HEADER + "// \u00e9\n".encode() + comment + b" .bogus;"
            Path(f"{number}.ptx").write_bytes(text)
        run = run_of(1, "0.ptx", "1.ptx", "2.ptx")
        self.assertEqual(run["columnKind"], "unicodeCodePoints")
        self.assertEqual([place(r)["region"] for r in run["results"]], [region(5, 8, 14)] * 3)

    def test_uris(self):
        names = ["a b:#%.ptx", os.fsdecode(b"\xff.ptx"), "/absent/k?.ptx", "-"]
        self.assertEqual(uris(run_of(1, "-error-limit=1", *names)["results"]), [
            "a%20b%3A%23%25.ptx", "%FF.ptx", "file:///absent/k%3F.ptx", "%3Cstdin%3E"])

    def test_braces_are_doubled(self):
        Path("brace.ptx").write_bytes(HEADER + b"}")
        self.assertIn("'}}'", run_of(1, "brace.ptx")["results"][0]["message"]["text"])

    def test_error_limit(self):
        [invocation] = run_of(1, "-error-limit=2", "bad.ptx", SAMPLE)["invocations"]
        self.assertEqual(uris(invocation["toolExecutionNotifications"]), ["bad.ptx"])
        self.assertTrue(invocation["executionSuccessful"])

    def test_failed_runs(self):
        unreadable, misused = run_of(1, "missing.ptx"), run_of(1, "-mcpu=volta", SAMPLE)
        self.assertNotIn("region", place(unreadable["results"][0]))
        self.assertNotIn("locations", misused["results"][0])
        for run in unreadable, misused:
            self.assertFalse(run["invocations"][0]["executionSuccessful"])


unittest.main(argv=sys.argv[:1])
