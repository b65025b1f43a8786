# RUN: rm -rf %t && mkdir %t && cd %t && %python %s
"""Many uses of a long list of targets, and ranges of labels, cost in step with their text."""

import os
import re
import subprocess
import sys
import unittest
from pathlib import Path

HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"
REGISTERS = ".reg .b64 p; .reg .b32 i; mov.b64 p, 0; mov.b32 i, 0;\n"


def each(n, text, separator=""):
    return separator.join(text.replace("#", str(i)) for i in range(n))


def kernel(body):
    return ".entry k() {\n" + REGISTERS + body + "\nret;\n}\n"


def functions(n, header="f#()"):
    return each(n, ".func " + header + " { trap; }\n")


def targets(n):
    return f"T: .calltargets {each(n, 'f#', ',')};\n"


def table(n):
    return f".global .u64 T[] = {{{each(n, 'f#', ',')}}};\n"


SHAPES = {
    "list": lambda n: functions(n) + kernel(targets(n) + "call p, T;\n" * n),
    "sizes": lambda n: (functions(n, "(.param .b8 r[1#]) f#()")
                        + kernel(targets(n) + "call (_), p, T;\n" * n)),
    "table": lambda n: functions(n) + table(n) + kernel("call p, T;\n" * n),
    "noreturn": lambda n: (functions(n, "f#() .noreturn") + table(n)
                           + each(n, ".func g#() {" + REGISTERS + "call p, T; }\n")),
    "branches": lambda n: kernel(f"T: .branchtargets L<{n}>;\n" + each(n, "L#: brx.idx i, T;\n")),
}
COMMANDS = [["ptx-as", "-mcpu=sm_80", "-whole-program", "-filetype=json"], ["ptx-lint", "-j1"]]


def measure(command, text):
    """The exit status, the seconds of CPU time, and the errors."""
    Path("in.ptx").write_text(HEADER + text)
    with open("errors", "w") as errors:
        child = subprocess.Popen([*command, "in.ptx"], stdout=subprocess.DEVNULL, stderr=errors)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    return child.returncode, usage.ru_utime + usage.ru_stime, Path("errors").read_text()


class TargetLists(unittest.TestCase):
    def test_time(self):
        # Eight times the text takes 64 times as long if the time is quadratic.
        for name, shape in SHAPES.items():
            for command in COMMANDS:
                with self.subTest(shape=name, command=command):
                    _, small, _ = measure(command, shape(500))
                    status, large, errors = measure(command, shape(4000))
                    self.assertEqual(status, 0, errors[:1000])
                    self.assertLess(large, 24 * small + 0.1)

    def test_the_first_function_that_does_not_fit_is_named(self):
        fitting = ["(.param .b32 a)", "(.param .u32 a)", "(.param .b32 a)", "(.reg .s32 a)"]
        for odd in ["()", "(.param .b64 a)", "(.param .f32 a)", "(.param .align 8 .u32 a)",
                    "(.param .u32 a[1])", "(.param .b32 a, .param .b32 b)"]:
            signatures = fitting + [odd, "(.param .b16 a)"]
            text = "".join(f".func f{i}{s};\n" for i, s in enumerate(signatures))
            text += kernel(".param .u32 x;" + targets(6) + "call p, (x), T;")
            self.assertRegex(measure(["ptx-as"], text)[2], "error: [^\n]*'f4'", odd)

    def test_lint_follows_branches_that_share_a_dispatcher(self):
        # Only the last branch leads from the copy to the read.
        text = kernel(".shared .b32 s; T: .branchtargets L<1000>; ld.b32 i, [p];\n"
                      + each(998, "L#: brx.idx i, T;\n")
                      + "L998: cp.async.ca.shared.global [s], [p], 4; brx.idx i, T;\n"
                      + "L999: ld.shared.b32 i, [s]; cp.async.wait_all;")
        self.assertIn("[async-unawaited-memory]", measure(["ptx-lint"], text)[2])

    def test_lint_does_not_guess_which_threads_pass_a_dispatcher(self):
        # Only the last branch is taken by all threads, and it may send just a few to the store.
        def findings(n, copies=1):
            text = kernel(
                ".shared .b32 s[4]; .reg .b32 t, x; .reg .pred q; mov.b32 t, %tid.x;\n"
                f"T: .branchtargets {each(copies, f'L<{n}>', ',')}, Store, End;\n"
                "ld.b32 x, [p]; setp.eq.u32 q, t, 0; @!q bra Last;\n"
                + each(n, "L#: brx.idx i, T;\n") + "Last: brx.idx x, T;\n"
                "Store: mov.b32 x, s; mad.lo.u32 x, t, 4, x; st.shared.b32 [x], t; End:")
            checks = "-checks=-*,bounds-variable,analysis-incomplete"
            errors = measure(["ptx-lint", checks], text.replace("k()", "k() .reqntid 32"))[2]
            return re.findall(r"(?:warning|error): .*\[(.*)\]", errors)

        self.assertEqual(findings(10), [])
        self.assertEqual(findings(10, copies=1000), [])
        self.assertEqual(findings(300), ["analysis-incomplete"])

    def test_memory_of_ranges(self):
        # Made one by one, the names of either module would take over 200 MB.
        stem = "a" * 200
        limit = ["sh", "-c", 'ulimit -d 65536 && exec "$@"', "sh"]
        if subprocess.run([*limit, "ptx-as", "--version"], capture_output=True).returncode:
            limit = []  # ASan cannot run so.
        command = [*limit, "ptx-as", "-filetype=null"]
        _, _, errors = measure(command, kernel(
            f"T: .branchtargets {stem}<1000000>; U: .branchtargets b<2>; V: .branchtargets c<3>;"
            "b0: c0: c1: c2:"))
        self.assertRegex(errors, f"(?s)^[^\n]*error: [^\n]*'{stem[:100]}.*error: [^\n]*'b1'")
        self.assertEqual(errors.count("error:"), 2)
        # Nor are they made to try out the fix-it for the colon.
        _, _, errors = measure(command, kernel(f"T .branchtargets {stem}<1000000>;"))
        self.assertRegex(errors, "^[^\n]*error: expected ':' after the label 'T'")
        status, _, errors = measure(command, kernel(
            each(1000, f"T#: .branchtargets {stem}<1000>;\n") + each(1000, stem + "#:")))
        self.assertEqual((status, errors), (0, ""))


unittest.main(argv=sys.argv[:1])
