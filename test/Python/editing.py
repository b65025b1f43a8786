# RUN: %py3 %s
"""Each edit changes what it says, and one that is refused changes nothing."""

import contextlib
import unittest

import ptx_as
from common import SUM, first


class Editing(unittest.TestCase):
    def setUp(self):
        self.module = ptx_as.parse(SUM, name="sum.ptx")
        self.before = str(self.module)
        self.sum = self.module.functions["sum"]
        self.store = first(self.sum, "st")

    def assert_changed(self, *pairs):
        expected = self.before
        for old, new in pairs:
            self.assertIn(old, expected)
            expected = expected.replace(old, new)
        self.assertEqual(str(self.module), expected)
        self.assertEqual(ptx_as.check(self.module), [])

    @contextlib.contextmanager
    def assert_refused(self, error=ptx_as.Error):
        before = str(self.module)
        with self.assertRaises(error) as caught:
            yield caught
        self.assertEqual(str(self.module), before)

    def test_insert(self):
        for i in self.module.functions["sum"].instructions:
            if i.mnemonic == "st":
                i.insert_before("membar.gl;")
        added = self.store.insert_after("bar.sync 0; bar.sync 1;")
        self.assertEqual([str(s) for s in added], ["bar.sync 0;", "bar.sync 1;"])
        self.assert_changed((str(self.store),
                             f"membar.gl;\n\t{self.store}\n\tbar.sync 0;\n\tbar.sync 1;"))

    def test_declare(self):
        name = self.module.unused_name("total")
        self.module.top_level.prepend(f".global .u32 {name};")
        self.module.functions["unused"].append(f"red.add.u32 [{name}], 1;")
        self.assert_changed((".shared .align", ".global .u32 total_;\n.shared .align"),
                            ("unused()\n{\n\tret;\n",
                             "unused()\n{\n\tret;\n\tred.add.u32 [total_], 1;\n"))

    def test_replace_and_erase(self):
        old, unused = str(self.store), self.module.functions["unused"]
        gone = f"\n{unused}\n"
        self.store.replace("trap;")
        for function in self.module.functions.values():
            if not function.is_kernel and not function.symbol.users:
                function.erase()
        self.assert_changed((old, "trap;"), (gone, ""))
        with self.assert_refused():
            self.module.functions["twice"].erase()

    def test_uses_follow_a_replaced_declaration(self):
        call = first(self.sum, "call")
        for size in 256, 128:
            [tile] = self.module.variables["tile"].declaration.replace(f".shared .b8 tile[{size}];")
            [twice] = self.module.functions["twice"].replace(
                ".func (.reg .u32 out) twice(.reg .u32 in) { mov.u32 out, 0; }")
            self.assertEqual(self.store.operands[0].symbols, (tile.symbol,))
            self.assertEqual((tile.symbol.size, call.targets), (size, (twice.symbol,)))

    def test_error_shows_both_texts(self):
        with self.assert_refused() as caught:
            self.store.insert_before("\nadd.u32 %r1, %rd, 1;")
        self.assertRegex(str(caught.exception),
                         r"^<edit 1>:2:14: error: .*\nadd.u32 %r1, %rd, 1;\n {13}\^~~\n"
                         r"sum.ptx:23:13: note: .*\n  .reg .b64 %rd;\n")

    def test_warnings(self):
        self.module.top_level.append(".func f(.reg .pred p) { ret; }")
        self.assertEqual([d.span.file for d in self.module.warnings], ["<edit 1>"])

    def test_operands(self):
        old = str(self.store)
        self.store.set_operand("a", "[tile+4]")
        self.store.set_operand(1, "7")
        self.store.set_guard("!%p")
        self.assert_changed((old, "@!%p st.shared::cta.u32 [tile+4], 7;"))
        with self.assert_refused():
            self.store.set_operand(1, "%p")

    def test_rename(self):
        symbol = self.module.variables["tile"]
        self.assertEqual(symbol.rename("scratch"), symbol)
        self.module.functions["twice"].symbol.rename("double")
        self.sum.statements[1].symbol.rename("%v")
        self.assert_changed(("tile", "scratch"), ("twice", "double"), ("%r<", "%v<"),
                            *[(f"%r{n}", f"%v{n}") for n in range(6)])
        self.assertIn("double", self.module.functions)
        with self.assert_refused():
            symbol.rename("total")

    def test_rename_member(self):
        new = self.store.operands[1].symbol.rename("%sum")
        self.assertEqual(str(new.declaration), ".reg .b32 %sum;")
        self.assertEqual(self.store.operands[1].symbol, new)
        self.assertNotIn("%r2", str(self.module))

    def test_rename_member_leaves_equal_operands(self):
        body = "{ .reg .pred %p<2>; .reg .b64 %a<2>; @!%p1 st.u32 [%a1+8], 0; }"
        module = ptx_as.parse(f".version 8.0 .target sm_90 .entry a() {body} .entry b() {body}")
        store, twin = module.instructions
        guard, address = store.guard, store.operands[0]
        guard.symbols[0].rename("p")
        address.symbols[0].rename("x")
        self.assertEqual(str(store), "@!p st.u32 [x+8], 0;")
        self.assertEqual(str(twin), "@!%p1 st.u32 [%a1+8], 0;")
        self.assertEqual((str(guard), str(address)), ("!%p1", "[%a1+8]"))

    def test_replace_all_uses(self):
        _, r3, r5 = (op.symbol for op in first(self.sum, "add").operands)
        r5.replace_all_uses(r3)
        r3.replace_all_uses("%r1")
        self.assert_changed(("%r5", "%r1"), ("%r3", "%r1"))
        with self.assert_refused():
            self.store.operands[1].symbol.replace_all_uses("1")
        with self.assert_refused(ValueError):
            r3.replace_all_uses(self.sum.statements[1].symbol)
        with self.assert_refused(ValueError):
            r3.replace_all_uses(first(ptx_as.parse(SUM), "st").reads[0])

    def test_retarget(self):
        self.module.retarget(target="sm_90a")
        self.module.retarget(version=(8, 4))
        self.assert_changed(("8.0", "8.4"), ("sm_80", "sm_90a"))
        self.assertEqual((self.module.version, self.module.target), ((8, 4), "sm_90a"))
        with self.assert_refused():
            self.module.retarget(version=(7, 0))
        with self.assert_refused(ValueError):
            self.module.retarget(version="8.0")

    def test_batch(self):
        with self.module.batch() as batch:
            batch.insert_before(self.store, "@%p bra SKIP;")
            batch.insert_after(self.store, "SKIP:")
        self.assertEqual([str(s) for s in batch.added], ["@%p bra SKIP;", "SKIP:"])
        self.assert_changed((str(self.store), f"@%p bra SKIP;\n\t{self.store}\nSKIP:"))
        self.assertRaises(RuntimeError, batch.erase, self.store)

    def test_batch_is_all_or_nothing(self):
        with self.assert_refused(), self.module.batch() as batch:
            batch.erase(self.store)
            batch.append(self.sum, "bra NOWHERE;")
        with self.assert_refused(KeyError), self.module.batch() as batch:
            batch.replace(self.store, "trap;")
            raise KeyError
        with self.assert_refused(ValueError), self.module.batch() as batch:
            batch.prepend(ptx_as.parse(SUM).functions["sum"], "trap;")
        self.assertFalse(self.store.is_erased)
        with self.module.batch() as batch:
            self.assertRaises(TypeError, batch.replace, self.store, None)


unittest.main()
