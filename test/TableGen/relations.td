// ModifierRelation records add up, and add to a field of their name.

// RUN: %{tblgen} -gen-records | FileCheck %s

include "Toy.td"

class Hand<string spelling, string beats = ""> : Modifier<spelling> {
  string Beats = beats;
}
def Rock : Hand<".rock", ".scissors">; // 0x2
def Paper : Hand<".paper">;            // 0x4
def Scissors : Hand<".scissors">;      // 0x8
def Well : Hand<".well">;              // 0x10

def : ModifierRelation<"Beats", ".paper .well", ".rock">;
def : ModifierRelation<"Beats", ".well", ".scissors">;
def : ModifierRelation<"Covers", ".paper", ".rock .well">;

// CHECK:      HAND(Rock, 0x8, 0x0)
// CHECK-NEXT: HAND(Paper, 0x2, 0x12)
// CHECK-NEXT: HAND(Scissors, 0x0, 0x0)
// CHECK-NEXT: HAND(Well, 0xA, 0x0)
def : RecordTable<"Hand", "HAND", ["mods:Beats", "mods:Covers"]>;
