# RUN: %py3 %s
"""The package's functions, against values worked out by hand and against the programs."""

import inspect
import pickle
import subprocess
import tempfile
import unittest
from pathlib import Path

import ptx_as
from common import HEADER, SUM, kernel

MISSPELT = kernel("ld.sharde.u32 %r1, [%r2];")
UNSET = kernel("st.shared.u32 [%r1], %r2;")


def run(*command, text=""):
    result = subprocess.run(command, input=text, capture_output=True, text=True)
    return result.stdout + result.stderr


class Check(unittest.TestCase):
    def test_valid(self):
        self.assertEqual(ptx_as.check(SUM.read_text(), gpu="sm_90a"), [])

    def test_diagnostic(self):
        [d] = ptx_as.check(MISSPELT, name="k.ptx")
        self.assertEqual((d.severity, d.kind), ("error", "unknown-modifier"))
        self.assertEqual((d.line, d.column), (7, 3))
        self.assertEqual(MISSPELT[d.span.start:d.span.end], ".sharde")
        self.assertEqual(d.span.file, "k.ptx")
        [fix] = d.fixits
        self.assertEqual(
            ptx_as.check(MISSPELT[:fix.span.start] + fix.text + MISSPELT[fix.span.end:]), [])

    def test_rendered_as_by_ptx_as(self):
        text = kernel('.loc 1 4 2\nadd.u64 %r1, %r2, 1;\nmov.u32 %x, 1;') + '.file 1 "a.cu"\n'
        found = ptx_as.check(text, name="<stdin>")
        self.assertEqual(len(found), 2)
        self.assertEqual("".join(f"{d}\n" for d in found), run("ptx-as", "-", text=text))
        self.assertEqual(found[0].notes[-1].origin, ptx_as.Origin("a.cu", 4, 2))

    def test_sources(self):
        text = MISSPELT.encode()
        for source in text, bytearray(text), memoryview(text):
            self.assertEqual(ptx_as.check(source), ptx_as.check(MISSPELT))
        self.assertEqual(ptx_as.parse(SUM).instructions[0].span.file, str(SUM))
        self.assertRaises(FileNotFoundError, ptx_as.check, SUM.with_name("absent"))

    def test_gpu(self):
        self.assertEqual([d.severity for d in ptx_as.check(SUM, gpu="sm_75")], ["error"])
        with self.assertRaisesRegex(ValueError, "unknown GPU 'sm90'"):
            ptx_as.check(SUM, gpu="sm90")

    def test_linking(self):
        text = HEADER + ".extern .func f();\n.entry k() { call f; }"
        self.assertEqual(ptx_as.check(text, relocatable=True), [])
        self.assertEqual(len(ptx_as.check(text, whole_program=True)), 1)
        self.assertRaises(ValueError, ptx_as.check, text, whole_program=True, relocatable=True)

    def test_warnings(self):
        text = "\ufeff" + HEADER
        [d] = ptx_as.check(text)
        self.assertEqual(d.severity, "warning")
        self.assertEqual(ptx_as.parse(text).warnings, [d])
        self.assertEqual(ptx_as.check(text, warnings=[f"no-{d.kind}"]), [])
        self.assertRaises(ptx_as.Error, ptx_as.parse, text, warnings="error")
        self.assertRaises(ValueError, ptx_as.check, text, warnings="no-such-kind")

    def test_permissive(self):
        text = HEADER + '.file 1 "folder" "a.cu"\n'
        self.assertEqual([d.severity for d in ptx_as.check(text)], ["error"])
        self.assertEqual([d.severity for d in ptx_as.check(text, permissive=True)], ["warning"])

    def test_error(self):
        text = kernel("".join(f"mov.u32 %x{n}_, 0;\n" for n in range(25)))
        self.assertEqual(len(ptx_as.check(text, error_limit=3)), 3)
        with self.assertRaises(ptx_as.Error) as caught:
            ptx_as.parse(text)
        error = caught.exception
        self.assertEqual(error.diagnostics, ptx_as.check(text))
        self.assertTrue(str(error).startswith(str(error.diagnostics[0])))
        self.assertTrue(str(error).endswith("\nand 5 more"))
        # As on its way out of a pool of processes.
        self.assertEqual(pickle.loads(pickle.dumps(error)).diagnostics, error.diagnostics)


class Others(unittest.TestCase):
    def test_lint(self):
        found = ptx_as.lint(UNSET, name="<stdin>")
        self.assertEqual({d.line for d in found}, {7})
        kind = found[0].kind
        self.assertEqual("".join(f"{d}\n" for d in found),
                         run("ptx-lint", "-", text=UNSET))
        self.assertEqual(ptx_as.lint(UNSET, checks=[f"-{kind}"]), [])
        self.assertRaises(ValueError, ptx_as.lint, UNSET, checks="-*")
        self.assertRaises(ValueError, ptx_as.lint, UNSET, checks="nothing-*")
        self.assertRaises(ptx_as.Error, ptx_as.lint, MISSPELT)

    def test_lint_of_an_edit(self):
        module = ptx_as.parse(kernel("ret;"))
        module.instructions[0].insert_before("st.shared.u32 [%r1], 0;")
        [d] = ptx_as.lint(module)
        self.assertEqual((d.span.file, d.line), ("<edit 1>", 1))
        self.assertIn("\nst.shared.u32 [%r1], 0;\n", str(d))

    def test_format(self):
        self.assertEqual(ptx_as.format("{ mov.u32   %a,%b ; }", indent_width=2),
                         run("ptx-format", "-indent-width=2", "-", text="{ mov.u32   %a,%b ; }"))
        self.assertIn("\n  mov.u32 %a, %b;\n",
                      ptx_as.format("{\nmov.u32   %a,%b ;\n}", indent_width=2))
        self.assertRaises(ValueError, ptx_as.format, SUM.read_text().encode("utf-16"))
        self.assertRaises(ValueError, ptx_as.format, "", indent_width=17)

    def test_requirements(self):
        text = kernel("barrier.cluster.arrive;")
        needs = ptx_as.requirements(text, name="<stdin>")
        self.assertEqual(needs.version, (7, 8))
        self.assertEqual(needs.targets["sm_90a"], (8, 0))
        self.assertNotIn("sm_80", needs.targets)
        self.assertEqual(f"{needs}\n", run("ptx-as", "-show-requirements", "-", text=text))
        with self.assertRaises(ptx_as.Error) as caught:
            ptx_as.requirements(kernel("barrier.cluster.arrive;\nshfl.up.b32 %r1, %r2, 1, 0;"))
        self.assertEqual(len(caught.exception.diagnostics[-1].notes), 2)

    def test_resources(self):
        found = ptx_as.resources(SUM, gpu="sm_80")
        self.assertEqual(found.kernels, {"sum": ptx_as.KernelResources(
            name="sum", shared_bytes=512, uses_dynamic_shared=False, local_bytes=0,
            parameter_bytes=12, max_threads=128, min_blocks=None, register_budget=255)})
        self.assertEqual(f"{found}\n", run("ptx-as", "-show-resources", "-mcpu=sm_80", str(SUM)))

    def test_explain(self):
        found = ptx_as.explain("ld.global.v4.f32")
        operand = found.entries[0].operands[0]
        self.assertEqual((operand.name, operand.use, operand.cases),
                         ("d", "written", ("a vector of 4 .f32 registers",)))
        self.assertEqual(f"{found}\n", run("ptx-as", "-explain=ld.global.v4.f32"))
        self.assertIsNone(ptx_as.explain(".maxntid").entries[0].form)
        self.assertRaisesRegex(ValueError, "sm_90a", ptx_as.explain, "wgmma.fence", gpu="sm_80")

    def test_extract(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sum.o")
            self.assertEqual(run("ptx-as", "-filetype=obj", str(SUM), "-o", str(path)), "")
            [module] = ptx_as.extract(path)
            self.assertEqual(ptx_as.extract(str(path)), [module])
            self.assertEqual((module.name, module.target, module.member),
                             ("sum.1.sm_80.ptx", "sm_80", None))
            self.assertEqual(module.text, str(ptx_as.parse(SUM)))
            data = path.read_bytes()
        self.assertEqual(ptx_as.extract(data, name="sum.o"), [module])
        for damaged in data[:len(data) // 2], b"", SUM.read_bytes():
            with self.assertRaises(ptx_as.Error) as caught:
                ptx_as.extract(damaged)
            self.assertEqual(caught.exception.diagnostics[0].kind, "invalid-container")

    def test_version(self):
        self.assertIn(f" {ptx_as.__version__}", run("ptx-as", "--version"))

    def test_all_is_documented(self):
        for name in ptx_as.__all__:
            item = getattr(ptx_as, name)
            self.assertTrue(item.__doc__, name)
            for key, member in vars(item).items():
                if key[0] != "_" and (isinstance(member, property) or inspect.isroutine(member)):
                    self.assertTrue(member.__doc__, f"{name}.{key}")


unittest.main()
