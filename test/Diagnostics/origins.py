# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""The place in the original source is data in JSON and SARIF, and its cost is bounded."""

import json
import subprocess
import unittest

HEADER = ".version 8.0\n.target sm_90\n.address_size 64\n"
FOOTER = '}\n.file 1 "/my src/k.cu"\n.section .debug_str { f: .b8 0 }\n'
INLINED = HEADER + """.shared .align 4 .b8 tile[4];
.entry k() {
.loc 1 15 3
.loc 1 8 5, function_name f, inlined_at 1 15 3
#line 100 "gen.py"
%s;
""" + FOOTER
# What each program objects to.
STATEMENTS = {"ptx-as": "oops", "ptx-lint": "st.shared.u32 [tile+4], 1"}


def report(program, text, *options):
    result = subprocess.run([program, "-", *options], input=text, capture_output=True, text=True,
                            timeout=120)
    assert result.returncode == 1, result
    return result.stderr


def physical(uri, **region):
    return {"artifactLocation": {"uri": uri}, "region": region}


class Origins(unittest.TestCase):
    def test_json(self):
        for program, statement in STATEMENTS.items():
            text = report(program, INLINED % statement, "-diagnostics-format=json")
            [diagnostic] = json.loads(text)["diagnostics"]
            *others, marker, loc, call = diagnostic["notes"]
            self.assertFalse([note for note in others if "origin" in note])
            self.assertEqual(marker, {
                "message": "this line comes from gen.py:100", "range": None,
                "origin": {"kind": "line-marker", "file": "gen.py", "line": 100, "column": 0}})
            self.assertEqual(loc, {
                "message": "this code comes from /my src/k.cu:8:5", "range": None,
                "origin": {"kind": "loc", "file": "/my src/k.cu", "line": 8, "column": 5}})
            self.assertEqual(call, {
                "message": "this code is inlined at /my src/k.cu:15:3", "range": None,
                "origin": {"kind": "inlined-at", "file": "/my src/k.cu", "line": 15, "column": 3}})

    def test_sarif(self):
        for program, statement in STATEMENTS.items():
            text = report(program, INLINED % statement, "-diagnostics-format=sarif")
            [result] = json.loads(text)["runs"][0]["results"]
            places = [place["physicalLocation"] for place in result["relatedLocations"]]
            self.assertEqual(places[-3:], [
                physical("gen.py", startLine=100),
                physical("file:///my%20src/k.cu", startLine=8, startColumn=5),
                physical("file:///my%20src/k.cu", startLine=15, startColumn=3)])

    def test_long_chain(self):
        for calls, is_cut in [(100, False), (101, True), (5000, True)]:
            chain = "".join(f".loc 1 {n + 1} 1, function_name f, inlined_at 1 {n} 1\n"
                            for n in range(1, calls + 1))
            text = report("ptx-as", f"{HEADER}.entry k() {{\n.loc 1 1 1\n{chain}oops;{FOOTER}")
            self.assertEqual(text.count("inlined here"), 100)
            self.assertEqual("not listed" in text, is_cut)

    def test_long_name(self):
        name = "x" * 5000
        text = report("ptx-as", HEADER + f'.file 1 "{name}"\n#line 1 "{name}"\n'
                      ".entry k() { .loc 1 2 3\noops; }")
        self.assertNotIn("xxx", text)
        self.assertIn("<file 1>:2:3", text)

    def test_many_errors(self):
        """A search of the text for each error would take minutes."""
        count = 30000
        body = "".join(f'#line {n} "g"\n.loc 1 {n} 1\nret 1;\n' for n in range(1, count + 1))
        text = report("ptx-as", HEADER + ".entry k() {\n" + body + FOOTER, "-error-limit=0")
        self.assertEqual(text.count("this line comes from here"), count)
        self.assertIn(f"\ng:{count + 1}: note:", text)
        self.assertIn(f"\n/my src/k.cu:{count}:1: note:", text)


unittest.main()
