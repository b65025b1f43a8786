// Slots, and the properties of modifiers.
// RUN: %{tblgen} -gen-matcher | FileCheck %s

include "Toy.td"

def Size : OrderClass<"size", ".long">;
let Order = Size in
def Short : Modifier<".short">;
def : Repeatable<".again">;
def : Ignorable<".noise">;
def : Alias<".here", ".here::now">;

def Quiet : Effect;
def Loud : Effect;

let Slots = (slots ".short .long":$size, ".here .here::now":$place),
    Summary = "Says \"what??\".", Family = "Noises", Effects = [Loud] in
def SAY : Form<"say.so", ".size{.place}.again{.twice}">;
def ASK : Form<"ask", "">;

// CHECK:      namespace toy {
// CHECK:      ModifierId [[SIZE:Array[0-9]+]][] = {1,2,};
// CHECK-NEXT: ModifierId [[PLACE:Array[0-9]+]][] = {5,6,};
// CHECK-NEXT: ModifierId [[AGAIN:Array[0-9]+]][] = {3,};
// CHECK-NEXT: ModifierId [[TWICE:Array[0-9]+]][] = {7,};
// CHECK-NEXT: SlotInfo [[SLOTS:Array[0-9]+]][] = {
// CHECK-NEXT:   {"size", [[SIZE]], false, 0},
// CHECK-NEXT:   {"place", [[PLACE]], true, 0},
// CHECK-NEXT:   {"", [[AGAIN]], false, 0},
// CHECK-NEXT:   {"", [[TWICE]], true, 0},};

// Forms keep their order, and equal arrays are shared.
// CHECK-NEXT: uint32_t [[VARIANTS:Array[0-9]+]][] = {0,};
// CHECK-NEXT: FormInfo [[FORMS:Array[0-9]+]][] = {
// CHECK-NEXT:   {"SAY", "say.so", ".size{.place}.again{.twice}", "Says \"what\?\?\".",
// CHECK-SAME:    "Noises", [[SLOTS]], {}, [[VARIANTS]], {}, 0, 2,
// CHECK-NEXT:   {"ASK", "ask", "", "", "", {}, {}, [[VARIANTS]], {}, 0, 0,

// Names are sorted.
// CHECK:      MnemonicInfo
// CHECK-NEXT:   {"ask",
// CHECK-NEXT:   {"say.so",

// Spelling, order class, repeatable, ignorable, meaning, alias, requirement.
// CHECK:      ModifierInfo
// CHECK-NEXT:   {"", 0, false, false, 0, 0, 0, 0},
// CHECK-NEXT:   {".short", 1, false, false, 1, 0, 0, 0},
// CHECK-NEXT:   {".long", 1, false, false, 2, 0, 0, 0},
// CHECK-NEXT:   {".again", 0, true, false, 3, 0, 0, 0},
// CHECK-NEXT:   {".noise", 0, false, true, 4, 0, 0, 0},
// CHECK-NEXT:   {".here", 0, false, false, 6, 0, 0, 0},
// CHECK-NEXT:   {".here::now", 0, false, false, 6, 5, 0, 0},
// CHECK-NEXT:   {".twice", 0, false, false, 7, 0, 0, 0},};
// CHECK-NEXT: ModifierId [[SORTED:Array[0-9]+]][] = {3,5,6,2,4,1,7,};
// CHECK-NEXT: llvm::StringRef
// CHECK-NEXT:   "",
// CHECK-NEXT:   "size",};

// CHECK:      constexpr InstrSet All = {
// CHECK-NEXT:   /*Forms=*/[[FORMS]],
// CHECK:        /*ModifiersBySpelling=*/[[SORTED]],
// CHECK:      const ::ptx::InstrSet Tables = matcher_tables::All;
