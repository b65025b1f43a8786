# RUN: rm -rf %t && mkdir %t && cd %t
# RUN: %python %s %{sample} %if sanitizers %{ sanitized %}
"""What stops a program from outside is named as the cause, fails the run and leaves no file."""

import os
import resource
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SAMPLE = sys.argv[1]
SANITIZED = "sanitized" in sys.argv[2:]
TOP = os.getcwd()
# Its warnings fill a pipe many times over.
NOISY = (".version 8.0 .target sm_80 .entry k() { .reg .b32 r; .reg .pred p;\n"
         + "testp.f32 p, r;\n" * 5000 + "}\n// The end.\n")

# The command, and its status after an error.
PROGRAMS = [(["ptx-as", "-o", "old.ptx"], 1),
            (["ptx-lint", "-parser-warnings"], 1),
            (["ptx-verify", "-arch=compute_90"], 255)]
INTERRUPTIONS = [signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGPIPE,
                 signal.SIGALRM, signal.SIGUSR2, signal.SIGXCPU]

resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
for inherited in INTERRUPTIONS:
    # Python must outlive a child that leaves its input unread, and resets SIGPIPE for each child.
    if inherited != signal.SIGPIPE and signal.getsignal(inherited) == signal.SIG_IGN:
        signal.signal(inherited, signal.SIG_DFL)


def run(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options):
    return subprocess.run(command, stdout=stdout, stderr=stderr, text=True, timeout=120, **options)


class AbruptEnds(unittest.TestCase):
    def setUp(self):
        os.chdir(tempfile.mkdtemp(dir=TOP))
        self.input, self.old = Path("in.ptx"), Path("old.ptx")
        self.input.touch()
        self.old.write_text("old")

    def disturb(self, command, action, **options):
        """Calls action while the program is stuck halfway, waiting for its warnings to be read."""
        self.input.write_text(NOISY)
        with subprocess.Popen([*command, self.input], stderr=subprocess.PIPE, text=True,
                              **options) as child:
            child.stderr.read(1)
            if "-o" in command:
                self.assertEqual(len(os.listdir()), 3, "there should be a temporary file")
            action(child)
            errors = child.stderr.read()
        return subprocess.CompletedProcess(command, child.returncode, None, errors)

    def expect(self, result, status, last_words=""):
        self.assertEqual(result.returncode, status, result.stderr[-2000:])
        self.assertTrue(result.stderr.endswith(last_words), result.stderr[-2000:])
        self.assertNotRegex(result.stderr, "is a bug|Stack dump|LLVM ERROR")
        self.assertEqual(sorted(os.listdir()), ["in.ptx", "old.ptx"])
        self.assertEqual(self.old.read_text(), "old")

    def test_a_signal_ends_the_run(self):
        words = {signal.SIGQUIT: "error: stopped by SIGQUIT\n",
                 signal.SIGXCPU: "error: stopped by SIGXCPU, at the limit on CPU time\n"}
        for command, _ in PROGRAMS:
            for number in INTERRUPTIONS:
                with self.subTest(command=command, signal=number):
                    result = self.disturb(command, lambda child: child.send_signal(number))
                    self.expect(result, -number, words.get(number, ""))

    def test_an_ignored_signal_stays_ignored(self):
        numbers = INTERRUPTIONS + [signal.SIGUSR1]
        for command, _ in PROGRAMS:
            self.old.write_text("old")
            calm = self.disturb(command, lambda child: None)
            output = self.old.read_text()
            self.old.write_text("old")
            result = self.disturb(
                command, lambda child: [child.send_signal(number) for number in numbers],
                preexec_fn=lambda: [signal.signal(number, signal.SIG_IGN) for number in numbers])
            self.assertEqual((result.returncode, result.stderr, self.old.read_text()),
                             (calm.returncode, calm.stderr, output))

    def test_a_crash_is_still_our_bug(self):
        result = self.disturb(PROGRAMS[0][0], lambda child: child.send_signal(signal.SIGABRT))
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("This is a bug", result.stderr)
        self.assertEqual(len(os.listdir()), 2)

    def test_input_that_shrinks(self):
        # The second cut is within the last page, so no signal tells of it.
        for command, failure in PROGRAMS:
            for size in [0, len(NOISY) - 3]:
                with self.subTest(command=command, size=size):
                    result = self.disturb(command, lambda _: os.truncate(self.input, size))
                    self.expect(result, failure)
                    self.assertEqual(result.stderr.count(
                        "in.ptx: error: cannot read the input: it shrank while it was being read"),
                        1)

    def test_input_that_grows(self):
        def append(_):
            with open(self.input, "a") as file:
                file.write("more")

        for command, failure in PROGRAMS:
            result = self.disturb(command, append)
            self.expect(result, failure)
            self.assertIn("cannot read the input: it changed while", result.stderr)

    def test_input_that_is_replaced_by_a_rename(self):
        def replace(_):
            Path("new").write_text("other")
            os.replace("new", self.input)

        self.assertEqual(self.disturb(PROGRAMS[0][0], replace).returncode, 0)
        self.assertIn(".entry", self.old.read_text())

    @unittest.skipIf(SANITIZED, "ASan cannot run in a limited address space")
    def test_out_of_memory(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (24 << 20, 24 << 20))

        labels = "".join(f"L{i}:" for i in range(1000000))
        self.input.write_text(".version 8.0 .target sm_80 .entry k() {" + labels + "}")
        for command, failure in PROGRAMS:
            self.expect(run([*command, self.input], preexec_fn=limit), failure,
                        f"{command[0]}: error: out of memory\n")

    @unittest.skipIf(SANITIZED, "ASan cannot run in a limited address space")
    def test_no_room_for_a_thread(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (6 << 20, 6 << 20))
            resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20))

        result = run(["ptx-as", "-filetype=null", SAMPLE, SAMPLE], preexec_fn=limit)
        self.expect(result, 1)
        self.assertRegex(result.stderr, "^ptx-as: error: .*thread")

    def test_full_standard_output(self):
        with open("/dev/full", "w") as full:
            for (program, *_), failure in PROGRAMS:
                for option in ["--help", "--version"]:
                    self.expect(run([program, option], stdout=full), failure,
                                f"{program}: error: cannot write to standard output: "
                                "no space left on device\n")

    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.expect(run(["ptx-as", SAMPLE], stdout=writer), -signal.SIGPIPE)
        self.expect(run(["ptx-as", "--help"], stdout=writer,
                        preexec_fn=lambda: signal.signal(signal.SIGPIPE, signal.SIG_IGN)),
                    1, "error: cannot write to standard output: broken pipe\n")
        os.close(writer)

    def test_full_standard_error(self):
        with open("/dev/full", "w") as full:
            self.assertEqual(run(["ptx-as", "--bogus"], stderr=full).returncode, 1)

    def test_a_signal_while_ptxas_runs(self):
        ptxas = Path(tempfile.mkdtemp(dir=TOP), "ptxas")
        # The first kills its parent during the probe, the second during the real run.
        for script in ["kill $PPID", 'test "$1" = --input-as-string || kill $PPID']:
            ptxas.write_text(f"#!/bin/sh\n{script}\n")
            ptxas.chmod(0o755)
            self.expect(run(["ptx-verify", ptxas, "-arch=sm_90", "-"],
                            input=Path(SAMPLE).read_text(),
                            env={**os.environ, "TMPDIR": os.getcwd()}), -signal.SIGTERM)


unittest.main(argv=sys.argv[:1])
