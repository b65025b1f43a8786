# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""Many registers that differ on many paths cost in step with their text."""

import os
import re
import subprocess
import unittest
from pathlib import Path


def each(numbers, text):
    return "".join(text.replace("#", str(i)) for i in numbers)


def kernel(n, body):
    """All of n registers are set before the body, and used after it."""
    return (".version 8.0\n.target sm_80\n.address_size 64\n"
            ".entry k(.param .u32 n) .reqntid 32 {\n"
            f".shared .align 4 .b8 s[64]; .reg .b32 %n, %t, %r<{n}>; .reg .pred %p;\n"
            "ld.param.u32 %n, [n]; mov.u32 %t, %tid.x;\n"
            + each(range(n), "mov.u32 %r#, 0;\n") + body
            + each(range(n), "st.shared.u32 [s], %r#;\n") + "st.shared.u32 [s+2], 0;\n}\n")


def branches(n, label, tested="%n"):
    return each(range(n), f"add.u32 %r#, %r#, 1; setp.eq.u32 %p, {tested}, #; @%p bra {label};\n")


# The body of each, and what is reported.
SHAPES = {
    "one join": (lambda n: branches(n, "END") + "END:\n", "alignment-address"),
    "one loop": (lambda n: "TOP:\n" + branches(n, "TOP", "%r#"), "alignment-address"),
    "nested joins": (
        lambda n: branches(n, "L#") + each(reversed(range(n)), "L#: add.u32 %t, %t, 1;\n"),
        "analysis-incomplete"),
}


def lint(text):
    """The kinds that are reported, and the resources that were used."""
    Path("in.ptx").write_text(text)
    with open("errors", "w") as errors:
        child = subprocess.Popen(["ptx-lint", "-j1", "-checks=analysis-incomplete", "in.ptx"],
                                 stderr=errors)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return re.findall(r"(?:warning|error): .*\[(.*)\]", Path("errors").read_text()), usage


class Scaling(unittest.TestCase):
    def test_time_and_memory(self):
        # Eight times the text costs 64 times as much if the cost is quadratic.
        for name, (body, kind) in SHAPES.items():
            with self.subTest(shape=name):
                _, small = lint(kernel(600, body(600)))
                kinds, large = lint(kernel(4800, body(4800)))
                self.assertEqual(kinds, [kind])
                self.assertLess(large.ru_utime, 24 * small.ru_utime + 0.2)
                self.assertLess(large.ru_maxrss, 8 * small.ru_maxrss)

    def test_a_shallow_nest_is_checked(self):
        body, _ = SHAPES["nested joins"]
        self.assertEqual(lint(kernel(100, body(100)))[0], ["alignment-address"])

    def test_a_fault_is_found_after_many_paths_without_a_witness(self):
        copy = "cp.async.ca.shared.global [s], [%g], 4;"
        read = "ld.shared.u32 %t, [s];"
        count_tiles = ("mov.u32 %r0, %n;" + "add.s32 %r0, %r0, 1;" * 63
                       + "div.s32 %r0, %r0, 64;\n")
        correct = (f"setp.gt.s32 %p, %n, 0; @%p {copy} setp.gt.s32 %p, %r0, 0; @!%p bra L#;"
                   f"cp.async.wait_all; L#: {read} cp.async.wait_all;\n")
        body = (".reg .b64 %g; cvt.u64.u32 %g, %n;" + count_tiles + each(range(100), correct)
                + copy + read)
        self.assertCountEqual(
            lint(kernel(1, body))[0],
            ["async-unawaited-memory", "alignment-address", "analysis-incomplete"])


if __name__ == "__main__":
    unittest.main()
