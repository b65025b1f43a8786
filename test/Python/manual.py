# RUN: %py3 %s %src_root/docs/python.md | FileCheck %s
"""Runs the examples of the manual, one after another."""

import re
import sys
from pathlib import Path

from common import SUM

MORE = ".func leaf() { ret; } .func caller() { call leaf; } .visible .func exported() { ret; }"
scope = {"text": SUM.read_text().replace(" sum(", " k(") + MORE}
for code in re.findall(r"```python\n(.*?)```", Path(sys.argv[1]).read_text(), re.DOTALL):
    exec(code, scope)
print(scope["module"])

# CHECK:      .func unused
# CHECK:      membar.gl;
# CHECK-NEXT: st.shared
# CHECK:      {{^}}2 2{{$}}
# CHECK-NOT:  unused
# CHECK:      @%skip bra SKIP;
# CHECK-NEXT: st.shared
# CHECK-NEXT: SKIP:
# CHECK-NOT:  leaf
# CHECK:      .visible .func exported
