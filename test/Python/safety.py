# RUN: %py3 %s
"""No use of the package crashes: each of these works, or raises."""

import concurrent.futures
import copy
import gc
import inspect
import pickle
import random
import subprocess
import sys
import threading
import time
import unittest

import ptx_as
from common import HEADER, SUM, first, kernel

CLASSES = [c for c in vars(ptx_as._native).values() if isinstance(c, type)]
LARGE = kernel("add.u32 %r1, %r2, 1;\n" * 200_000)


def get_members(item, kind):
    return [name for name, member in inspect.getmembers(type(item), kind) if name[0] != "_"]


def get_properties(item):
    return get_members(item, lambda member: isinstance(member, property))


def get_parts(module):
    """Objects of every class."""
    statements = module.top_level.walk()
    operands = [op for i in module.instructions for op in i.operands]
    symbols = [s.symbol for s in statements if hasattr(s, "symbol")]
    symbols += [s for op in operands for s in op.symbols]
    return [module, module.top_level, *statements, *operands, *symbols]


def run_alone(code):
    return subprocess.run([sys.executable, "-c", "import ptx_as, common\n" + code],
                          capture_output=True, text=True)


class Lifetimes(unittest.TestCase):
    def test_parts_keep_the_module(self):
        for index, part in enumerate(get_parts(ptx_as.parse(SUM))):
            alone = get_parts(ptx_as.parse(SUM.read_text()))[index]
            # This one would take the memory of a module that was freed.
            ptx_as.parse(kernel("trap;"))
            self.assertEqual(str(alone), str(part))

    def test_erased(self):
        module = ptx_as.parse(SUM)
        function = module.functions["sum"]
        store = first(function, "st")
        operands = store.operands
        parts = [function, function.symbol, *function.parameters, *function.walk(),
                 *operands, *store.reads]
        function.erase()
        for part in parts:
            self.assertIn("erased", repr(part))
            self.assertRaises(ptx_as.ErasedError, str, part)
            for name in set(get_properties(part)) - {"module", "is_erased"}:
                self.assertRaises(ptx_as.ErasedError, getattr, part, name)
        self.assertTrue(store.is_erased)
        self.assertEqual([sum(a == b for b in parts) for a in operands], [1, 1])
        self.assertIn(store, {part for part in parts if part not in operands})
        self.assertRaises(ptx_as.ErasedError, store.erase)
        self.assertRaises(ptx_as.ErasedError, store.insert_after, "trap;")
        self.assertRaises(ptx_as.ErasedError, function.control_flow_graph)
        self.assertRaises(ptx_as.ErasedError, parts[1].rename, "other")

    def test_graph_and_iterator_outlive_edits(self):
        function = ptx_as.parse(SUM).functions["sum"]
        graph, statements = function.control_flow_graph(), iter(function)
        count = len(function.statements)
        for block in graph:
            for instruction in block.instructions:
                instruction.replace("trap;")
        self.assertEqual((len(graph), len(list(statements))), (5, count))
        self.assertTrue(all(i.is_erased for block in graph for i in block.instructions))
        self.assertEqual(len(function.control_flow_graph()), 3)

    def test_finaliser_edits_during_a_call(self):
        module = ptx_as.parse(kernel("add.u32 %r1, %r1, 1;" * 300))
        function = module.functions["k"]
        victims = function.instructions

        def erase_one(phase, info):
            if victims:
                victims.pop().erase()

        threshold = gc.get_threshold()
        gc.callbacks.append(erase_one)
        gc.set_threshold(1)
        try:
            while victims:
                function.control_flow_graph()
                ptx_as.lint(module)
        finally:
            gc.set_threshold(*threshold)
            gc.callbacks.remove(erase_one)
        self.assertEqual(function.instructions, [])


class Misuse(unittest.TestCase):
    def test_no_object_without_a_value(self):
        for cls in *CLASSES, ptx_as.Module.__base__:
            self.assertRaises(TypeError, cls)
            for base in cls.__mro__:
                self.assertRaises(TypeError, base.__new__, cls)
            self.assertRaises(TypeError, type, "Derived", (cls,), {})
        store = first(ptx_as.parse(SUM), "st")
        self.assertRaises(TypeError, setattr, store, "__class__", ptx_as.Module)
        self.assertRaises(TypeError, copy.copy, store)
        self.assertRaises(TypeError, pickle.dumps, store)

    def test_wrong_self(self):
        module = ptx_as.parse(SUM)
        for cls in CLASSES:
            for name, member in vars(cls).items():
                if isinstance(member, property):
                    for wrong in None, 1, module.functions:
                        self.assertRaises(TypeError, member.fget, wrong)

    def test_wrong_arguments(self):
        for function in (ptx_as.check, ptx_as.parse, ptx_as.lint, ptx_as.format, ptx_as.explain,
                         ptx_as.requirements, ptx_as.resources, ptx_as.extract):
            for wrong in None, 1, ["ret;"]:
                self.assertRaises(TypeError, function, wrong)
        for wrong in {"gpu": 90}, {"name": 1}, {"warnings": [1]}, {"error_limit": 1.5}:
            self.assertRaises(TypeError, ptx_as.check, "", **wrong)
        self.assertRaises(ValueError, ptx_as.check, "", error_limit=-1)

    def test_random_calls(self):
        """Whatever is called on whatever, old objects included, the module stays valid."""
        texts = ["", "trap;", "{ .reg .b32 t; L: bra L; }", "%r1", "%p", "x", "d", "a", "}", "\0",
                 ".func f() { ret; }", ".reg .b32 %r<6>;", ".loc 1 2 3", "\udcff", "[tile]", 0, -1,
                 2**70, None]
        rng, edits = random.Random(1), 0
        for _ in range(10):
            module = ptx_as.parse(SUM.read_text() + ".section .debug_str { S: .b8 0 }")
            parts, before = get_parts(module), str(module)
            for _ in range(400):
                part = rng.choice(parts)
                name = rng.choice(get_members(part, callable) * 3 + get_properties(part))
                try:
                    result = getattr(part, name)
                    if callable(result):
                        count = 2 if name == "set_operand" else rng.choice([0, 1, 1, 1])
                        result = result(*[rng.choice(rng.choice([texts, texts, parts]))
                                          for _ in range(count)])
                except (TypeError, LookupError, ValueError, ptx_as.ErasedError):
                    continue
                if isinstance(result, (list, tuple)):
                    parts += [item for item in result if type(item) in CLASSES]
                after = str(module)
                if after != before:
                    edits, before = edits + 1, after
                    ptx_as.parse(after)
            ptx_as.lint(module, checks="*")
            self.assertTrue(all(s.span and s.line for s in module.top_level.walk()))
        self.assertGreater(edits, 40)

    def test_bytes_that_are_not_utf8(self):
        data = HEADER.encode() + b'.file 1 "caf\xe9"\n'
        text = data.decode(errors="surrogateescape")
        self.assertEqual(ptx_as.format(data), text)
        self.assertEqual(ptx_as.format(text), text)
        [d] = ptx_as.check(HEADER.encode() + b"\xff")
        self.assertIn("<FF>", str(d))
        self.assertRaises(UnicodeEncodeError, ptx_as.check, "\ud800")

    @unittest.skipUnless(sys.platform == "linux", "reads /proc")
    def test_out_of_memory(self):
        result = run_alone("""
import resource
text = common.kernel("add.u32 %r1, %r2, 1;" * 1_000_000)
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + len(text) + 8_000_000, -1))
try:
    ptx_as.parse(text)
except MemoryError:
    resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
    print(ptx_as.check(common.SUM))""")
        self.assertEqual((result.returncode, result.stdout), (0, "[]\n"), result.stderr)


class Threads(unittest.TestCase):
    def test_gil_is_released(self):
        # With this interval, the main thread runs only where the other gives way.
        interval = sys.getswitchinterval()
        self.addCleanup(sys.setswitchinterval, interval)
        sys.setswitchinterval(1000)
        for function in ptx_as.parse, ptx_as.check, ptx_as.format:
            done = []
            thread = threading.Thread(target=lambda: done.append(function(LARGE)))
            thread.start()
            self.assertEqual(done, [])
            thread.join()
            self.assertEqual(len(done), 1)

    def test_shared_module(self):
        module = ptx_as.parse(SUM)
        store, before = first(module, "st"), str(module)

        def edit():
            for _ in range(200):
                [block] = store.insert_before("{ .reg .b32 t; mov.b32 t, 1; }")
                time.sleep(0)
                block.erase()

        def read():
            for _ in range(30):
                self.assertEqual(ptx_as.check(module), [])
                ptx_as.lint(module)
                module.to_json()
                store.function.control_flow_graph()

        with concurrent.futures.ThreadPoolExecutor(4) as pool:
            for future in [pool.submit(work) for work in (edit, read, edit, read)]:
                future.result()
        self.assertEqual(str(module), before)

    def test_exit_during_a_parse(self):
        result = run_alone("""
import threading, time
def work():
    while True:
        ptx_as.parse(common.HEADER)
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)
keeps_the_interpreter_ending = Slow()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)""")
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_deep_nesting_on_a_small_stack(self):
        deep = kernel("{" * 1023 + f"mov.u32 %r1, {'(' * 250}1{')' * 250};" + "}" * 1023)

        def work():
            module = ptx_as.parse(deep)
            [move] = module.instructions
            self.assertEqual(ptx_as.check(module), [])
            self.assertIn("mov.u32 %r1, 1;", str(move.function))
            self.assertIn('"mov"', module.to_json())
            self.assertEqual(ptx_as.lint(module), [])
            self.assertEqual(ptx_as.format(deep).count("{"), 1024)
            self.assertEqual(len(move.function.control_flow_graph()), 3)
            self.assertEqual(move.writes[0].rename("%x").users, [move])
            self.assertIsNone(move.origin)
            self.assertEqual(module.unused_name("%x"), "%x_")
            module.retarget(target="sm_90")
            # Nor can edits build what is too deep to parse.
            self.assertRaises(ptx_as.Error, move.insert_before, "{}")
            move.function.erase()
            self.assertEqual(len(ptx_as.check(kernel("{" * 100_000))), 1)

        self.addCleanup(threading.stack_size, threading.stack_size(32 * 1024))
        with concurrent.futures.ThreadPoolExecutor(1) as pool:
            pool.submit(work).result()


unittest.main()
