// Forms of one name that may stand together, and the order in which the matcher
// tries them.
// RUN: %{tblgen} -gen-matcher | FileCheck %s

include "Toy.td"

def Pair : OperandGroup<"", "|", "", "parsePair">;
def : OrderClass<"size", ".short .long">;
let PredicateMethod = "isIt", DiagnosticString = "it" in {
  def NumberClass : OperandClass<[NumberKind]>;
  let SuperClasses = ["RegClass"] in
  def LowRegClass : OperandClass<[RegisterKind]>;
  let Params = ["length"], ExclusiveParams = ["length"] in
  def ListClass : OperandClass<[RegisterKind]>;
  let Params = ["options", "length"], ExclusiveParams = ["length"] in
  def OtherListClass : OperandClass<[RegisterKind]>;
}

class Unary<string name, string modifiers, Operand a = Any>
    : Form<name, modifiers # " a"> {
  let Operands = (ops a:$a);
}

// Sub-classes come first, however remote.
// CHECK: uint16_t {{.*}} = {2,1,0,};
def A_any : Unary<"a", "">;
def A_reg : Unary<"a", "", Reg>;
def A_low : Unary<"a", "", Operand<LowRegClass>>;

// The rest cannot match one statement, and keep the order of their records.

// A modifier that one must have, and the order of two.
// CHECK-NEXT: uint16_t {{.*}} = {3,4,5,};
def B_plain : Unary<"b", "{.short}">;
def B_widen : Unary<"b", ".long.short", Reg>;
def B_narrow : Unary<"b", ".short.long", Reg>;

// A rule on the modifiers.
// CHECK-NEXT: uint16_t {{.*}} = {6,7,};
let Rules = [Excludes<".x", ".y">] in
def C_either : Unary<"c", "{.x}{.y}">;
def C_both : Unary<"c", ".x.y">;

// The operands' kinds, number and grouping.
// CHECK-NEXT: uint16_t {{.*}} = {8,9,10,11,};
def D_reg : Unary<"d", "", Reg>;
def D_number : Unary<"d", "", Operand<NumberClass>>;
let Operands = (ops Any:$a, Any:$b) in {
  def D_two : Form<"d", "a, b">;
  def D_pair : Form<"d", "a|b">;
}

// An exclusive argument, wherever each class has it.
// CHECK-NEXT: uint16_t {{.*}} = {12,13,14,};
def E_one : Unary<"e", "", Operand<ListClass, ["1"]>>;
def E_two : Unary<"e", "", Operand<ListClass, ["2"]>>;
def E_three : Unary<"e", "", Operand<OtherListClass, ["1", "3"]>>;

// A rule on an optional operand.
// CHECK-NEXT: uint16_t {{.*}} = {15,16,};
let Operands = (ops Any:$a, Any:$b), Rules = [Requires<".x", "b">] in
def F_long : Form<"f", "{.x} a{, b}">;
def F_short : Unary<"f", ".x">;
