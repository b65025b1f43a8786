// What the converter and the printer know of operands. The columns are name,
// class, position, group, read and written. A variant has a bit for each operand.
// RUN: %{tblgen} -gen-matcher | FileCheck %s

include "Toy.td"

def Pair : OperandGroup<"", "|", "", "parsePair">;
def Tuple : OperandGroup<"[", ",", "]", "parseTuple">;

let Operands = (ops Any:$a, Out:$d), Tied = ["d"] in
def TIED : Form<"tied", "d, a">;
// CHECK:      OperandInfo
// CHECK-NEXT:   {"d", 1, 0, 0, true, true,
// CHECK-NEXT:   {"a", 0, 1, 0, true, false,
// CHECK-NEXT: uint32_t {{.*}} = {3,};

let Operands = (ops Out:$r, Any:$a, Any:$b, Any:$c, Any:$e) in {
  def NESTED : Form<"nested", "{r, }a{, b, c{, e}}">;
  // CHECK-NEXT: OperandInfo
  // CHECK-NEXT:   {"r", 1, 0, 0, false, true,
  // CHECK-NEXT:   {"a", 0, 1, 0, true, false,
  // CHECK-NEXT:   {"b", 0, 2, 0,
  // CHECK-NEXT:   {"c", 0, 3, 0,
  // CHECK-NEXT:   {"e", 0, 4, 0,
  // CHECK-NEXT: uint32_t {{.*}} = {2,3,14,15,30,31,};

  def GROUPS : Form<"groups", "r{|a}, [b{, c}], [e]">;
  // CHECK-NEXT: OperandInfo
  // CHECK-NEXT:   {"r", 1, 0, 1,
  // CHECK-NEXT:   {"a", 0, 0, 1,
  // CHECK-NEXT:   {"b", 0, 1, 2,
  // CHECK-NEXT:   {"c", 0, 1, 2,
  // CHECK-NEXT:   {"e", 0, 2, 0,
  // CHECK-NEXT: uint32_t {{.*}} = {21,23,29,31,};
}

// The printer's punctuation, and the bit of each group's parser.
// CHECK:      OperandGroupInfo
// CHECK-NEXT:   {"", "", "", 0, ""},
// CHECK-NEXT:   {"", "|", "", 1, ""},
// CHECK-NEXT:   {"[", ",", "]", 2, ""},};
