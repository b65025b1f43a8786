"""The man pages lose no word of their docs, and name every option of --help.

REQUIRES: groff
RUN: %python %s %src_root/docs %build_root/man/man1
"""

import re
import subprocess
import sys
from pathlib import Path

docs, pages = map(Path, sys.argv[1:])


def words_of(text):
    return re.findall(r"[a-z0-9]+", text.lower())


def options_of(program):
    """The names of each option, of which the page must have one."""
    text = subprocess.run([program, "--help"], capture_output=True, text=True).stdout
    if program == "ptx-verify":
        # Its page leaves out those that are only passed on, and abridges one family.
        effective = text.split("These concern machine code alone")[0]
        pairs = re.findall(r"^--([\w-]+).* \(-([\w-]+)\)$", effective, re.M)
        return [pair for pair in pairs if not pair[0].startswith("suppress-")]
    names = re.findall(r"^  --?([\w-]+)", text, re.M)
    return [(name,) for name in names if name not in ("help", "help-list", "version", "W")]


for program in ["ptx-as", "ptx-format", "ptx-lint", "ptx-lsp", "ptx-verify"]:
    groff = ["groff", "-k", "-man", "-ww", "-Tutf8", "-P-cbou", "-rLL=400n"]
    run = subprocess.run([*groff, pages / f"{program}.1"], capture_output=True, encoding="utf-8")
    assert run.returncode == 0 and not run.stderr, run.stderr
    page = run.stdout
    assert re.search(rf"^NAME\n +{program} - \w", page, re.M), page
    assert "`" not in page and "](" not in page, f"{program}.1 has Markdown in it"

    # Without the targets of links, the languages of code and the tables' headings.
    source = (docs / f"{program}.md").read_text(encoding="utf-8")
    source = re.sub(r"\]\([^)]*\)|```\w*|.*\n\| ---.*", " ", source)
    printed = iter(words_of(page))
    wanted = words_of(source)
    for at, word in enumerate(wanted):
        assert word in printed, f"{program}.1 loses the end of {wanted[max(at - 5, 0):at + 1]}"

    options = options_of(program)
    assert len(options) >= 5, options
    for names in options:
        pattern = rf"(?<![\w-])--?({'|'.join(names)})(?![\w-])"
        assert re.search(pattern, page), f"docs/{program}.md does not name -{names[0]}"
