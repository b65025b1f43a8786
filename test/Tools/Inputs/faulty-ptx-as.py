#!/usr/bin/env python3
"""Runs ptx-as with three faults, for utils/compare-ptxas to find."""

import os
import sys
from pathlib import Path

file = Path(sys.argv[-1])
text = file.read_text()
if "ret.uni;" in text:
    os.abort()
file.write_text(text.replace("\npopc", "\n// popc").replace("clz.b64", "clz.b128"))
os.execvp("ptx-as", ["ptx-as", *sys.argv[1:]])
