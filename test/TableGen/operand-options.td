// Options are sets, however they are spelt, and arguments have types.

// RUN: %{tblgen} -gen-json | %python %S/Inputs/options.py | FileCheck %s

include "PTXOperands.td"

class Probe<Operand a> : Form<NAME, "{.sat} a"> {
  let Operands = (ops a:$a);
}

// Each line has the options without .sat and with it. wider is 1, and sink 2.
// CHECK:      probe_none 0 0
def probe_none : Probe<Src<".u32">>;
// CHECK-NEXT: probe_list 3 3
def probe_list : Probe<Src<".u32", "wider, sink">>;
// CHECK-NEXT: probe_if 1 3
def probe_if : Probe<Src<".u32", "sink if .sat, wider">>;
// CHECK-NEXT: probe_sum 3 3
def probe_sum : Probe<Src<".u32", "wider + sink">>;
// CHECK-NEXT: probe_select 2 1
def probe_select : Probe<Src<".u32", "(.sat ? wider : 0) + (.sat ? 0 : sink)">>;
// CHECK-NEXT: probe_twice 1 1
def probe_twice : Probe<Src<".u32", "wider + wider">>;
// CHECK-NEXT: probe_overlap 1 1
def probe_overlap : Probe<Src<".u32", "wider, wider if .sat">>;
// CHECK-NEXT: probe_product 0 2
def probe_product : Probe<Src<".u32", "sink * (.sat ? 1 : 0)">>;

// RUN: %{tblgen} -gen-json -DFOREIGN -o /dev/null 2>&1 | FileCheck %s -check-prefix=FOREIGN
#ifdef FOREIGN
// FOREIGN: operand-options.td:[[@LINE+1]]:5: warning: 'absolute' is not among the ValueOptions of operand 'a'
def foreign : Probe<Src<".u32", "absolute">>;
#endif

// RUN: %{refuses} -gen-json -DPLACE 2>&1 | FileCheck %s -check-prefix=PLACE
#ifdef PLACE
// PLACE: operand-options.td:[[@LINE+1]]:5: error: the length of operand 'a' must be of the kind int, but is "wider"
def place : Probe<SrcVec<".u32", "wider">>;
#endif

// RUN: %{refuses} -gen-json -DKIND 2>&1 | FileCheck %s -check-prefix=KIND
#ifdef KIND
// KIND: operand-options.td:[[@LINE+1]]:5: error: the type of operand 'a' must be of the kind modifier, but is "32"
def kind : Probe<Src<"32">>;
#endif
