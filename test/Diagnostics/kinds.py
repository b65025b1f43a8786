"""The kinds of diagnostic are public, so docs/diagnostics.md must list just those in use."""

# RUN: %python %s %src_root

import re
import sys
from pathlib import Path

REPORTERS = r"error|warning|makeError|refused|uncompilable|Reject|[Rr]eport\w*"
USE = re.compile(rf'(?:\b(?:{REPORTERS})\(\s*|\bKind = |Severity::Error,\s*)"([a-z-]+)"[,;]')

root = Path(sys.argv[1])
sources = [path for folder in ("lib", "tools") for path in (root / folder).rglob("*.cpp")]
used = {kind for path in sources for kind in USE.findall(path.read_text())}
table = (root / "docs/diagnostics.md").read_text().partition("## Kinds")[2]
listed = set(re.findall(r"`([a-z][a-z-]+)`", table))

assert len(used) > 100, "the pattern no longer finds the calls"
assert not used - listed, f"not in the docs: {sorted(used - listed)}"
assert not listed - used, f"in the docs but never reported: {sorted(listed - used)}"
