// Requirements become a lowest version and a mask of targets.
// RUN: %{tblgen} -gen-matcher | FileCheck %s

include "Toy.td"

def : Versions<"2.0 1.0 3.1">;

let MetBy = "exact" in
class Arch<string name, int level> : Target<name, level>;
let MetBy = "family" in
class Fam<string name, int level> : Target<name, level>;

def g1 : Target<"g1", 1>;        // 0x01
def g2 : Target<"g2", 2>;        // 0x02
let Family = "x" in {
  def g2f : Fam<"g2f", 2>;       // 0x04
  def g2a : Arch<"g2a", 2>;      // 0x08
  def g3f : Fam<"g3f", 3>;       // 0x10
}
let Family = "y" in
def g4a : Arch<"g4a", 4>;        // 0x20
let SameAs = "g4a" in
def g5a : Arch<"g5a", 5>;        // 0x40

let Needs = "2.0 g2" in
def PLAIN : Form<"plain", "">;
let Needs = "g2a g4a" in
def ARCH : Form<"arch", "">;
let Needs = "2.0 g2a | 3.1 g2f" in
def FAMILY : Form<"family", "">;
let Rules = [Needs<".new", "3.1">, Removed<"true", "3.1 g3f">] in
def RULES : Form<"rules", "{.new}{.wide}">;
def : ModifierNeeds<".wide", "2.0">;

// CHECK:      RuleInfo [[RULES:Array[0-9]+]][] = {
// CHECK-NEXT:   {RuleInfo::RuleKind(2), 255, {{[0-9]+}}, 0, 5, "", {}, "", "", false, false},
// CHECK-NEXT:   {RuleInfo::RuleKind(3), 255, {{[0-9]+}}, 0, 6, "", {}, "", "", false, false},};

// CHECK:      FormInfo
// CHECK-NEXT:   {"PLAIN", {{.*}}, {}, 2, 0,
// CHECK-NEXT:   {"ARCH", {{.*}}, {}, 3, 0,
// CHECK-NEXT:   {"FAMILY", {{.*}}, {}, 4, 0,
// CHECK-NEXT:   {"RULES", {{.*}}, [[RULES]], 0, 0,

// CHECK:        {".wide", 0, false, false, 1, 0, 1, 0},
// CHECK:      unsigned {{.*}} = {10,20,31,};

// A plain target is met by all of its level or higher, an `f` target by the
// later ones of its family, and an `a` target by itself and its other name.
// CHECK:      TargetInfo
// CHECK-NEXT:   {"g1", 1, 0x7F},
// CHECK-NEXT:   {"g2", 2, 0x7E},
// CHECK-NEXT:   {"g2f", 2, 0x1C},
// CHECK-NEXT:   {"g2a", 2, 0x8},
// CHECK-NEXT:   {"g3f", 3, 0x10},
// CHECK-NEXT:   {"g4a", 4, 0x60},
// CHECK-NEXT:   {"g5a", 5, 0x40},};

// CHECK:      Alternative [[ALWAYS:Array[0-9]+]][] = {
// CHECK-NEXT:   {0, 0xFFFFFFFFFFFFFFFF},};
// CHECK-NEXT: Alternative [[VERSION:Array[0-9]+]][] = {
// CHECK-NEXT:   {20, 0xFFFFFFFFFFFFFFFF},};
// CHECK-NEXT: Alternative [[PLAIN:Array[0-9]+]][] = {
// CHECK-NEXT:   {20, 0x7E},};
// CHECK-NEXT: Alternative [[ARCH:Array[0-9]+]][] = {
// CHECK-NEXT:   {0, 0x68},};
// CHECK-NEXT: Alternative [[FAMILY:Array[0-9]+]][] = {
// CHECK-NEXT:   {20, 0x8},
// CHECK-NEXT:   {31, 0x1C},};
// CHECK:      RequirementInfo Array
// CHECK-NEXT:   {"", [[ALWAYS]]},
// CHECK-NEXT:   {"2.0", [[VERSION]]},
// CHECK-NEXT:   {"2.0 g2", [[PLAIN]]},
// CHECK-NEXT:   {"g2a g4a", [[ARCH]]},
// CHECK-NEXT:   {"2.0 g2a | 3.1 g2f", [[FAMILY]]},
// CHECK-NEXT:   {"3.1",
// CHECK-NEXT:   {"3.1 g3f",
