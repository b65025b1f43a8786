# RUN: %py3 %s
"""Walking a module."""

import copy
import json
import pickle
import subprocess
import unittest

import ptx_as
from common import HEADER, SUM, first, kernel, names


class Reading(unittest.TestCase):
    def setUp(self):
        self.module = ptx_as.parse(SUM)
        self.sum = self.module.functions["sum"]

    def test_module(self):
        self.assertEqual((self.module.version, self.module.target), ((8, 0), "sm_80"))
        self.assertEqual(repr(self.module), "<ptx_as.Module for sm_80, version 8.0>")
        self.assertEqual(str(self.module), subprocess.check_output(["ptx-as", SUM], text=True))
        self.assertEqual(json.loads(self.module.to_json()),
                         json.loads(subprocess.check_output(["ptx-as", "-filetype=json", SUM])))
        self.assertEqual(len(self.module.instructions), 17)

    def test_functions(self):
        functions = self.module.functions
        self.assertEqual(list(functions), ["twice", "unused", "sum"])
        self.assertEqual([f.is_kernel for f in functions.values()], [False, False, True])
        self.assertNotIn("tile", functions)
        self.assertNotIn(1, functions)
        self.assertNotIn("\ud800", functions)
        self.assertEqual(names(self.sum.parameters), ["data", "n"])
        self.assertEqual(names(functions["twice"].results), ["out"])

    def test_variables(self):
        tile, total = self.module.variables.values()
        self.assertEqual((tile.kind, tile.space, tile.type, tile.size, tile.alignment),
                         ("variable", ".shared", ".b8", 512, 16))
        self.assertEqual((tile.linkage, total.linkage), (None, ".visible"))
        self.assertEqual(total.users, [first(self.sum, "atom")])
        self.assertEqual(str(tile.declaration), ".shared .align 16 .b8 tile[512];")

    def test_variables_follow_edits(self):
        variables = self.module.variables
        variables["tile"].rename("scratch")
        self.assertEqual(list(variables), ["scratch", "total"])
        self.assertNotIn("tile", variables)
        with self.assertRaises(TypeError):
            del variables["total"]

    def test_repeated_declaration(self):
        module = ptx_as.parse(
            HEADER + ".extern .global .u32 v;\n" * 2 + ".func f() { red.add.u32 [v], 1; }")
        [used] = module.instructions[0].operands[0].symbols
        self.assertEqual((module.variables["v"], *module.variables.values()), (used, used))

    def test_special_register(self):
        module = ptx_as.parse(
            kernel("mov.u32 %r1, %tid.x; mov.u32 %r2, %ntid.x; mov.u32 %r3, %tid.y;"))
        x, _, y = module.instructions
        [tid] = x.reads
        self.assertEqual(tid.users, [x, y])
        self.assertRaisesRegex(ValueError, "special register", tid.replace_all_uses, "%ctaid")

    def test_copy(self):
        module = ptx_as.parse(kernel("ret;") + '.file 1 "folder" "a.cu"', name="k.ptx",
                              permissive=True)
        for other in copy.copy(module), copy.deepcopy(module), pickle.loads(pickle.dumps(module)):
            self.assertEqual(str(other), str(module))
            self.assertEqual(other.instructions[0].span.file, "k.ptx")
            other.instructions[0].erase()
            self.assertEqual(len(module.instructions), 1)

    def test_tree(self):
        module = ptx_as.parse(kernel("{ L: ret; }") + ".section .debug_str { S: .b8 0 }")
        self.assertEqual([type(s).__name__ for s in module.top_level.walk()[3:]],
                         ["Function", "Declaration", "Block", "Declaration", "Instruction",
                          "Section", "Directive", "Directive"])
        self.assertEqual(
            [s.name for s in module.top_level.walk() if isinstance(s, ptx_as.Directive)],
            [".version", ".target", ".address_size", None, ".b8"])
        k = module.functions["k"]
        registers, block = k
        self.assertEqual((registers.symbol.name, registers.symbol.range_size), ("%r", 4))
        self.assertEqual(str(block), "{\nL:\n\tret;\n}")
        self.assertIn(str(k), str(module))
        ret = block.statements[1]
        self.assertEqual((ret.parent, ret.function, ret.module), (block, k, module))
        self.assertIsNone(module.top_level.parent)
        self.assertEqual(module.top_level.statements[-1].name, ".debug_str")
        self.assertEqual([repr(s) for s in (k, block, ret)],
                         ["<ptx_as.Function k>", "<ptx_as.Block>", "<ptx_as.Instruction 'ret;'>"])

    def test_instruction(self):
        store = first(self.sum, "st")
        self.assertEqual(str(store), "st.shared::cta.u32 [tile], %r2;")
        self.assertEqual(store.opcode, "st.shared::cta.u32")
        self.assertEqual(store.modifiers, (".shared::cta", ".u32"))
        self.assertTrue(store.has_modifier(".shared"))
        self.assertFalse(store.has_modifier(".global"))
        self.assertEqual((store.line, store.span.column, str(store.origin)), (40, 3, "sum.cu:14:3"))
        self.assertIsNone(self.module.instructions[0].origin)
        self.assertTrue(store.has_side_effects)
        add = first(self.sum, "add")
        self.assertEqual((add.form, add.has_side_effects), ("ADD_int", False))
        self.assertEqual((names(add.writes), names(add.reads)), (["%r2"], ["%r3", "%r5"]))

    def test_control(self):
        branch, call, ret = (first(self.sum, m) for m in ("bra", "call", "ret"))
        self.assertEqual([(i.is_branch, i.is_call, i.is_return) for i in (branch, call, ret)],
                         [(True, False, False), (False, True, False), (False, False, True)])
        self.assertEqual((branch.guard.kind, names(branch.guard.symbols)), ("not", ["%p"]))
        self.assertIsNone(call.guard)
        self.assertEqual(str(branch.targets[0].declaration), "LOOP:")
        self.assertEqual(call.targets, (self.module.functions["twice"].symbol,))

    def test_operands(self):
        load = self.sum.instructions[5]
        vector, address = load.operands
        self.assertEqual((vector.name, vector.kind, str(vector)), ("d", "vector", "{%r5, %r4}"))
        self.assertEqual([part.symbol.name for part in vector.parts], ["%r5", "%r4"])
        [offset] = address.parts
        self.assertEqual([(p.kind, p.value) for p in offset.parts],
                         [("symbol", None), ("constant", -16)])
        self.assertEqual([str(load.operand(key)) for key in ("a", 1, -1)], [str(address)] * 3)
        self.assertRaises(IndexError, load.operand, 2)
        self.assertRaises(KeyError, load.operand, "z")
        [access] = load.memory_accesses
        self.assertEqual((access.space, access.reads, access.writes, access.size),
                         ("Global", True, False, 8))
        self.assertEqual(access.address.name, "a")

        tid = first(self.sum, "mov").operands[1]
        self.assertEqual((tid.selector, tid.symbols[0].kind), ("x", "special_register"))
        self.assertIsNone(tid.symbols[0].declaration)

    def test_equal_operands(self):
        module = ptx_as.parse(kernel("""add.u32 %r1, %r1, 1; add.u32 %r2, %r1, 2;
            { .reg .b32 %r1; mov.u32 %r1, 1; }"""))
        one, two, inner = (i.operands for i in module.instructions)
        self.assertEqual([a == b for a, b in zip(one, two)], [False, True, False])
        self.assertEqual((one[0], one[2]), (one[1], inner[1]))
        for other in inner[0], None, "%r1":
            self.assertNotEqual(one[0], other)
        self.assertRaises(TypeError, hash, one[0])
        store = first(self.sum, "st")
        self.assertEqual(len({*store.memory_accesses, *store.memory_accesses}), 1)

    def test_constants(self):
        module = ptx_as.parse(kernel(""".reg .b64 %d;
            mov.f32 %r1, 0f3FC00000; mov.f64 %d, -0.25; mov.u64 %d, 0xffffffff;"""))
        self.assertEqual([i.operands[1].value for i in module.instructions],
                         [1.5, -0.25, 2**32 - 1])

    def test_identity(self):
        self.assertEqual(len({*self.sum.instructions, *self.sum.instructions}), 14)
        self.assertNotEqual(self.sum, ptx_as.parse(self.module).functions["sum"])
        for other in None, 1, "sum", self.sum.symbol:
            self.assertNotEqual(self.sum, other)
        written = {symbol for i in self.sum.instructions for symbol in i.writes}
        self.assertEqual(sorted(names(written)), "%p %r0 %r1 %r2 %r3 %r4 %r5 %rd".split())

        module = ptx_as.parse(HEADER + ".func f();\n.func g() { call f; }\n.func f() { ret; }")
        self.assertEqual(first(module, "call").targets, (module.functions["f"].symbol,))

    def test_graph(self):
        graph = self.sum.control_flow_graph()
        entry, start, loop, end, exit = graph
        self.assertEqual((graph.entry, graph.exit), (entry, exit))
        self.assertEqual((graph[2], next(reversed(graph))), (loop, exit))
        self.assertEqual([len(block.instructions) for block in graph], [0, 4, 6, 4, 0])
        self.assertCountEqual(loop.successors, [loop, end])
        self.assertCountEqual(loop.predecessors, [start, loop])
        self.assertEqual([block.dominator for block in graph], [None, entry, start, loop, end])
        self.assertEqual(start.post_dominator, loop)
        self.assertEqual([block.loop_header for block in graph], [None, None, loop, None, None])


unittest.main()
