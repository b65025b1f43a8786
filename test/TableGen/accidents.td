// An Accident changes the form that is matched, and the tables keep the manual's
// form beside it.

// RUN: %{tblgen} -gen-matcher | FileCheck %s

include "Toy.td"

def InOrder : Requires<".sat", "type == .s32">;

class Copy<string name> : Form<name, ".sync{.sat}.type d, a"> {
  let Slots = (slots ".u32 .s32":$type);
  let Operands = (ops Out:$d, Reg:$a);
  let Rules = [InOrder];
}
def PLAIN : Form<"plain", ".sync">;
def COPY_one : Copy<"one">;
def COPY_two : Copy<"two">;
def STRAY : Form<"stray", ".sync">, AccidentalForm;

def : SyntaxAccident<"Copy", ".sync", "{.sync}">;
def : Accident<"COPY_t*"> {
  let To = "{.layout}";
  let Slots = (slots ".b32":$type, ".row .col":$layout);
  let Waived = [InOrder];
}
def : SyntaxAccident<"COPY_two", "d, a", "d, a{, b}"> {
  let Operands = (ops Any:$b);
}

// A class reaches the forms that come later, and a pattern does not.
def COPY_three : Copy<"three">;

// The last number of a slot counts its accidental choices.
// CHECK:      {"type", Array{{[0-9]+}}, false, 1},
// CHECK-NEXT: {"layout", Array{{[0-9]+}}, true, 2},};

// CHECK:      constexpr FormInfo [[FORMS:Array[0-9]+]][] = {
// CHECK-NEXT: {"PLAIN", "plain", ".sync",
// CHECK-NEXT: {"COPY_one", "one", "{.sync}{.sat}.type d, a", "", "", {{(Array[0-9]+, )+}}0,
// CHECK-NEXT: {"COPY_two", "two", "{.sync}{.sat}.type{.layout} d, a{, b}", "", "", {{(Array[0-9]+, )+}}{}, 0,
// CHECK-NEXT: {"STRAY", "stray", ".sync", {{.*}}, 65535
// CHECK-NEXT: {"COPY_three", "three", "{.sync}{.sat}.type d, a",

// CHECK:      constexpr FormInfo [[MANUAL:Array[0-9]+]][] = {
// CHECK-NEXT: {"COPY_one", "one", ".sync{.sat}.type d, a",
// CHECK-NEXT: {"COPY_two", "two", ".sync{.sat}.type d, a", "", "", {{(Array[0-9]+, )+}}0,
// CHECK-NEXT: {"COPY_three", "three", ".sync{.sat}.type d, a", {{.*}}};

// CHECK: /*Forms=*/[[FORMS]],
// CHECK: /*ManualForms=*/[[MANUAL]],
