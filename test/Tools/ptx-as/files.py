# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %{inputs}/bad.ptx %{sample}
"""Output is all or nothing, and a file that cannot be used gets one error."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BAD, SAMPLE = sys.argv[1:]
TOP = os.getcwd()


def ptx_as(*arguments, stdout=subprocess.PIPE, **options):
    return subprocess.run(["ptx-as", *arguments], stdout=stdout, stderr=subprocess.PIPE,
                          text=True, **options)


REPRINT = ptx_as(SAMPLE, check=True).stdout


class Files(unittest.TestCase):
    def setUp(self):
        os.chdir(tempfile.mkdtemp(dir=TOP))
        self.old = Path("old.ptx")
        self.old.write_text("old")

    def expect_error(self, result, message):
        self.assertEqual((result.returncode, result.stderr), (1, message + "\n"))
        self.expect_untouched()

    def expect_untouched(self):
        self.assertEqual((os.listdir(), self.old.read_text()), (["old.ptx"], "old"))

    def test_an_error_writes_nothing(self):
        for output in ["old.ptx", "new.ptx", "-"]:
            for filetype in ["asm", "fatbin", "obj"]:
                result = ptx_as(BAD, "-o", output, "-filetype=" + filetype)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.expect_untouched()

    def test_null_writes_nothing(self):
        ptx_as(SAMPLE, "-filetype=null", "-o", "old.ptx", check=True)
        self.expect_untouched()

    def test_link_and_mode_are_kept(self):
        self.old.chmod(0o600)
        os.symlink("old.ptx", "link")
        ptx_as(SAMPLE, "-o", "link", check=True)
        self.assertEqual(os.readlink("link"), "old.ptx")
        self.assertEqual((self.old.read_text(), self.old.stat().st_mode & 0o777), (REPRINT, 0o600))

    def test_mode_is_kept_whatever_the_umask(self):
        self.old.chmod(0o4775)
        for output, mode in [("old.ptx", 0o775), ("new.ptx", 0o640)]:
            ptx_as(SAMPLE, "-o", output, check=True, umask=0o027)
            self.assertEqual(os.stat(output).st_mode & 0o7777, mode)

    def test_hard_link_keeps_the_old_content(self):
        os.link("old.ptx", "other")
        ptx_as(SAMPLE, "-o", "old.ptx", check=True)
        self.assertEqual((self.old.read_text(), Path("other").read_text()), (REPRINT, "old"))

    def test_dangling_link_is_replaced(self):
        os.symlink("absent", "link")
        ptx_as(SAMPLE, "-o", "link", check=True)
        self.assertEqual((os.path.islink("link"), os.path.exists("absent")), (False, False))

    @unittest.skipIf(os.geteuid() != 0, "only root can give a file away")
    def test_owner_and_group(self):
        def replace(**identity):
            os.chown(output, 1234, 5678)
            output.chmod(0o666)
            result = subprocess.run([program, "-o", output], input=REPRINT, text=True,
                                    capture_output=True, **identity)
            return result.returncode, output.stat().st_uid, output.stat().st_gid

        # Other users may not be able to reach the build folder.
        with tempfile.TemporaryDirectory(dir="/tmp") as folder:
            program, output = shutil.copy(shutil.which("ptx-as"), folder), Path(folder, "out.ptx")
            output.touch()
            os.chmod(folder, 0o777)
            self.assertEqual(replace(), (0, 1234, 5678))
            self.assertEqual(replace(user=42, group=43, extra_groups=[5678]), (0, 42, 5678))
            self.assertEqual(replace(user=42, group=43, extra_groups=[]), (0, 42, 43))
            os.chmod(folder, 0o755)
            self.assertEqual(replace(user=42, group=43, extra_groups=[]), (1, 1234, 5678))

    def test_output_may_be_the_input(self):
        self.old.write_text(Path(SAMPLE).read_text() + "\n" * 100000)
        ptx_as("old.ptx", "-o", "old.ptx", check=True)
        self.assertEqual(self.old.read_text(), REPRINT)

    def test_odd_names(self):
        output = Path("100% é") / ("x" * 255)
        output.parent.mkdir()
        ptx_as(SAMPLE, "-o", output, check=True)
        self.assertEqual(list(output.parent.iterdir()), [output])
        self.assertEqual(output.read_text(), REPRINT)

    def test_pipe_is_written_not_replaced(self):
        os.mkfifo("pipe")
        with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
            ptx_as(SAMPLE, "-o", "pipe", check=True)
            self.assertEqual(reader.read(), REPRINT)

    def test_unreadable_input(self):
        self.expect_error(ptx_as("no.ptx", "-o", "old.ptx"),
                          "no.ptx: error: cannot read the input: no such file or directory")
        self.expect_error(ptx_as("."), ".: error: cannot read the input: is a directory")

    def test_unwritable_output(self):
        for output, cause in [(".", "is a directory"), ("no/a.ptx", "no such file or directory")]:
            self.expect_error(ptx_as(SAMPLE, "-o", output),
                              f"{SAMPLE}: error: cannot write to '{output}': {cause}")

    @unittest.skipIf(os.geteuid() == 0, "root may write to any file")
    def test_read_only_output(self):
        self.old.chmod(0o444)
        self.expect_error(ptx_as(SAMPLE, "-o", "old.ptx"),
                          f"{SAMPLE}: error: cannot write to 'old.ptx': permission denied")

    def test_full_device(self):
        with open("/dev/full", "w") as full:
            self.expect_error(
                ptx_as(SAMPLE, stdout=full),
                f"{SAMPLE}: error: cannot write to standard output: no space left on device")

    def test_write_that_fails_halfway(self):
        def limit_file_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        self.expect_error(ptx_as(SAMPLE, "-o", "old.ptx", preexec_fn=limit_file_size),
                          f"{SAMPLE}: error: cannot write to 'old.ptx': file too large")


unittest.main(argv=sys.argv[:1])
