"""A layer cannot include a header of one that is not below it.

RUN: %python %s %src_root %build_root
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

source, build = map(Path, sys.argv[1:])
commands = json.loads((build / "compile_commands.json").read_text())


def can_include(layer, header):
    """Tries it with the compiler and the include path of the layer's first file."""
    entry = next(e for e in commands if f"/PTXLayer{layer}.dir/" in e["command"])
    words = shlex.split(entry["command"])
    paths = [w for w in words if w.startswith("-I")]
    probe = f'#if !__has_include("{header}")\n#error\n#endif\n'
    command = [words[0], *paths, "-nostdinc", "-E", "-x", "c++", "-"]
    return subprocess.run(command, input=probe, text=True, capture_output=True).returncode == 0


for layer, below, not_below in [
    ("Support", "ptx/Diagnostic.h", "ptx/Matcher/Matcher.h"),
    ("Matcher", "ptx/Diagnostic.h", "ptx/ISA.h"),
    ("Matcher", "Support/JSONText.h", "ptx/GenRecords.inc"),
    ("ISA", "ptx/GenRecords.inc", "ptx/Symbol.h"),
    ("IR", "ptx/ISA.h", "ptx/Lexer.h"),
    ("Lexer", "ptx/Diagnostic.h", "ptx/Directives.h"),
    ("Sema", "ptx/Decl.h", "ptx/Lexer.h"),
    ("Sema", "Sema/Scope.h", "Parser/TokenReader.h"),
    ("MC", "ptx/Decl.h", "ptx/AsmParser.h"),
    ("Parser", "Sema/Sema.h", "ptx/Module.h"),
    ("InlineAsm", "ptx/Fragment.h", "ptx/Module.h"),
    ("Container", "ptx/ISA.h", "ptx/Decuda.h"),
    ("Decuda", "ptx/Lexer.h", "ptx/ISA.h"),
]:
    assert can_include(layer, below), f"{layer} cannot include {below}"
    assert not can_include(layer, not_below), f"{layer} can include {not_below}"

# A relative path would get round the include path.
for path in (source / "lib").rglob("*"):
    if path.suffix in (".h", ".cpp"):
        assert '#include "../' not in path.read_text(), f"{path} includes a relative path"
