// How expressions are parsed, shown by their JSON.
// RUN: %{tblgen} -gen-json | FileCheck %s

include "Toy.td"

def : Constant<"dozen", 12>;
def : Setting<"width">;
def : Lookup<"bits", ".short=16">;
def : Lookup<"bits", ".long=32">;
def : Function<"second", "num(x, 1)">;
def : Function<"area", "second(x) * num(x, 0)">;
def : Query<"value", "queryValue", "int", "%0">;
let TakesOperand = false in
def : Query<"nested", "queryNested", "bool", "it is nested">;

def OTHER : Form<"other", ".elsewhere">;

class Is<string condition> : Requires<"true", condition>;

def TEST : Form<"test", ".to.from{.m2n4} a{, b}"> {
  let Slots = (slots ".short .long":$to, ".short .tiny":$from);
  let Operands = (ops Any:$a, Any:$b);
  let Rules = [
    // CHECK: "condition":["<",["-",["+",1,["*",2,3]],["%",["/",-4,16],12]],["setting","width"]],
    Is<"1 + 2 * 3 - -4 / 0x10 % dozen < width">,
    // CHECK-SAME: "condition":["|",["present",1],["&",["!",["slot",0]],["query","nested"]]],
    Is<"b | !to & nested()">,
    // CHECK-SAME: "condition":["&",["|",["present",0],["present",1]],["slot",1]],
    Is<"(a | b) & from">,
    // CHECK-SAME: "condition":["!",["in",["slot",1],["",".tiny"]]],
    Is<"!from in none .tiny">,
    // CHECK-SAME: "condition":["in",["query","value",1],[-1,8]],
    Is<"value(b) in -1 8">,
    // CHECK-SAME: "condition":["!=",["?",["present",1],1,["?",["slot",0],2,3]],0],
    Is<"(b ? 1 : to ? 2 : 3) != 0">,
    // CHECK-SAME: "condition":[">=",["lookup",["slot",0],"bits"],["*",["num",".m2n4",1],["num",".m2n4",0]]],
    Is<"bits(to) >= area(.m2n4)">,

    // As a condition, a modifier is sought in each slot that can hold it.
    // CHECK-SAME: "condition":["|",["==",["slot",0],".short"],["==",["slot",1],".short"]],
    Is<".short">,
    // CHECK-SAME: "condition":["present",1],
    Is<".elsewhere | b & true">,

    // A rule that can never apply is dropped.
    // CHECK-NOT: 99
    Requires<".elsewhere", "99">
  ];
}
// CHECK: "lookups":{"bits":{"default":0,"entries":{".long":32,".short":16}}}
