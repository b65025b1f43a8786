"""The analyses and the checks know an instruction only by the facts of its record."""

# RUN: %python %s %src_root

import re
import sys
from pathlib import Path

lib = Path(sys.argv[1]) / "lib"
# What tells one instruction from another, and what compares text.
IDENTITY = re.compile(
    r"Mnemonic|Opcode|Modifier|getSpelling|"
    r"getForm\(\)(?!\.Operands|\.Effects)|\bisa::|\.inc\"|StringSwitch"
    r"|(?:Inst->|Inst\.)getText|\b(?:getName|findName)\([^()]*\)\s*(?:[=!]=|\.)"
    r"|[=!]=\s*(?:getName|findName)\(|[=!]=\s*\"|\"\s*[=!]=|(?:_with|contains|find)\(\""
)
ALLOWED = [
    # For a message.
    r"return quote\([\w.>-]*Mnemonic(?:\(\))?\);",
    # The key of a cache of facts.
    r"\{Inst\.getOpcode\(\), (Written, )?Inst\.getModifiers\(\)\}|ArrayRef<ModifierId>",
    # An element of a special register.
    r'Selector == "[xr]"',
    # The search for NOLINT comments.
    r'!= "NOLINTNEXTLINE"|find\("\.source_end"',
]


def find_faults(source):
    code = re.sub("|".join([r"//.*", *ALLOWED]), "", source)
    return [line.strip() for line in code.splitlines() if IDENTITY.search(line)]


for fault in [
    'if (S.Inst->getMnemonic() == "bar")',
    "switch (Inst.getOpcode()) {",
    "return Inst.hasModifier(Aligned);",
    "if (getName(S) == Wanted)",
    'return Name.starts_with("cp.async");',
]:
    assert find_faults(fault), fault

for folder in ["Analysis", "Lint", "include/ptx/Analysis"]:
    paths = [path for path in (lib / folder).rglob("*") if path.suffix in (".cpp", ".h")]
    assert paths, folder
    for path in paths:
        faults = find_faults(path.read_text())
        assert not faults, f"{path}: {faults}"
