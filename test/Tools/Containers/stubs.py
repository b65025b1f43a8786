# RUN: rm -rf %t && mkdir %t && cd %t && %python %s %S/Inputs native
# RUN: %if clang && lld && qemu-aarch64 %{ %python %s %S/Inputs aarch64 %}
"""An object registers its symbols, and its stubs take arguments as the C compiler passes them."""

import random
import re
import signal
import subprocess
import sys
from pathlib import Path

INPUTS, HOST = sys.argv[1:]
if HOST == "native":
    TRIPLE, COMPILER, EMULATOR = [], ["cc"], []
else:
    TRIPLE, EMULATOR = ["-host-triple=aarch64-linux-gnu"], ["qemu-aarch64"]
    COMPILER = ["clang", "--target=aarch64-linux-gnu", "-ffreestanding", "-nostdlib", "-static",
                "-fuse-ld=lld"]


def run(module, declarations, statements):
    """Links the module's object with a C program and runs that."""
    Path("k.ptx").write_text(module)
    subprocess.run(["ptx-as", "-filetype=obj", *TRIPLE, "k.ptx", "-o", "k.o"], check=True)
    module_id = re.search(rb"__fatbinwrap(\w+)", Path("k.o").read_bytes())[1].decode()
    Path("main.c").write_text(
        f'#include "runtime.h"\n{declarations}\nint main(void) {{\n{statements}\nreturn 0;\n}}\n')
    subprocess.run([*COMPILER, "-w", "-I", INPUTS, f'-DMODULE_ID="{module_id}"',
                    "-DREGISTER_MODULE=__cudaRegisterLinkedBinary" + module_id, "main.c", "k.o"],
                   check=True)
    return subprocess.run([*EMULATOR, "./a.out"], stderr=subprocess.PIPE, text=True)


result = run(Path(INPUTS, "symbols.ptx").read_text(), """
    extern char huge, constant, managed, weak_variable, common_variable;
    void visible_kernel(void), weak_kernel(void);""", """
    EXPECT(NumRegistered == 7);
    EXPECT_REGISTERED(huge, 1UL << 33, 0, 0);
    EXPECT_REGISTERED(constant, 12, 1, 0);
    EXPECT_REGISTERED(managed, 4, 0, 1);
    EXPECT_REGISTERED(weak_variable, 4, 0, 0);
    EXPECT_REGISTERED(common_variable, 4, 0, 0);
    EXPECT_REGISTERED(visible_kernel, 0, 0, 0);
    EXPECT_REGISTERED(weak_kernel, 0, 0, 0);""")
assert result.returncode == 0, result

HEADER = ".version 8.3\n.target sm_80\n.address_size 64\n"
INTEGERS = [(".u8 {}", "char"), (".s16 {}", "short"), (".b32 {}", "int"), (".u64 {}", "long"),
            (".u64 .ptr .align 4 {}", "int *")]
FLOATS = [(".f32 {}", "float"), (".f64 {}", "double")]
STRUCTURES = [(f".align {align} .b8 {{}}[{size}]", f"struct S{size}")
              for align, size in [(1, 33), (4, 36), (16, 48), (64, 128)]]
declarations = """
    struct S33 { char M[33]; };
    struct S36 { float M[9]; };
    struct S48 { _Alignas(16) double M[6]; };
    struct S128 { _Alignas(64) int M[32]; };
    static void fill(void *Value, size_t Size) {
      static unsigned State;
      for (size_t I = 0; I != Size; ++I)
        ((char *)Value)[I] = (State = State * 1103515245 + 12345) >> 26; // No NaN.
    }
"""
generator = random.Random(0)
signatures = [generator.choices(INTEGERS + 3 * FLOATS + STRUCTURES, k=n) for n in range(40)]
signatures.append(INTEGERS[:1] * 300)
module, statements = HEADER, ""
for number, signature in enumerate(signatures):
    name, values = f"k{number}", [f"V{i}" for i in range(len(signature))]
    parameters = [".param " + ptx.format(value) for (ptx, _), value in zip(signature, values)]
    module += f".visible .entry {name}({', '.join(parameters)}) {{ ret; }}\n"
    declarations += f"void {name}({', '.join(c for _, c in signature) or 'void'});\n"
    statements += "{\n" + "".join(f"static {c} {value}; fill(&{value}, sizeof {value});\n"
                                  for (_, c), value in zip(signature, values))
    statements += f"""
        static const void *const V[] = {{{''.join(f'&{value}, ' for value in values)}0}};
        static const size_t S[] = {{{''.join(f'sizeof {value}, ' for value in values)}0}};
        Kernel = {name}, Values = V, Sizes = S;
        EXPECT_REGISTERED({name}, 0, 0, 0);
        {name}({', '.join(values)});
    }}\n"""
result = run(module, declarations, statements + f"EXPECT(NumLaunches == {len(signatures)});")
assert result.returncode == 0, result

if HOST == "native":
    for parameter in [".align 4 .b8 p[8]", ".f16 p", ".b128 p"]:
        result = run(f"{HEADER}.visible .entry k(.param {parameter}) {{ ret; }}", "void k(void);",
                     "EXPECT_REGISTERED(k, 0, 0, 0); k();")
        assert result.returncode == -signal.SIGABRT, result
        assert result.stderr.startswith("cannot launch 'k' with <<<...>>>"), result
