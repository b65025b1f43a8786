// RUN: %{tblgen} -gen-enums | FileCheck %s --check-prefix=ENUMS
// RUN: %{tblgen} -gen-records | FileCheck %s --check-prefix=RECORDS

include "Toy.td"

class Color<string spelling> : Modifier<spelling>;
def Plain : Modifier<".plain">;
def : Modifier<".unnamed">;
def Red : Color<".red">;
def Blue : Color<".blue">;
def : ModifierEnum<"Color">;
def Old : Target<"old", 1>;
def New : Target<"new", 2>;
def Width : Setting<"width">;
def Loads : Effect;
def Stores : Effect;
def Waits : Effect;

// ENUMS:      namespace toy {
// ENUMS:      enum class Mod : uint16_t {
// ENUMS-NEXT:   None = 0,
// ENUMS-NEXT:   Plain = 1,
// ENUMS-NEXT:   Red = 3,
// ENUMS-NEXT:   Blue = 4,
// ENUMS-NEXT: };
// ENUMS:      enum class Color : uint8_t {
// ENUMS-NEXT:   None = 0,
// ENUMS-NEXT:   Red = 3,
// ENUMS-NEXT:   Blue = 4,
// ENUMS-NEXT: };
// ENUMS:      enum class Target : uint8_t {
// ENUMS-NEXT:   Old = 0,
// ENUMS-NEXT:   New = 1,
// ENUMS:      enum class Setting : uint8_t {
// ENUMS-NEXT:   Width = 0,
// ENUMS:      enum class Effect : uint32_t {
// ENUMS-NEXT:   None = 0,
// ENUMS-NEXT:   Loads = 1,
// ENUMS-NEXT:   Stores = 2,
// ENUMS-NEXT:   Waits = 4,

class Paint<string label, string colors, string needs> {
  string Label = label;
  string Colors = colors;
  string Needs = needs;
  string Finish = "Matt";
  int Coats = -2;
  bit IsWet = true;
  Color Base = Red;
}
def Violet : Paint<"a \"deep\" one", ".red .blue", "new">;
def : Paint<"", "", "">;
def : RecordTable<"Paint", "TOY_PAINT",
                  ["Label", "mods:Colors", "needs:Needs", "enum:Finish",
                   "Coats", "IsWet", "Base"]>;

// A form's requirement does not shift the numbers of those in tables.
let Needs = "old" in
def NOP : Form<"nop", "">;

// RECORDS:      #ifdef TOY_PAINT
// RECORDS-NEXT: TOY_PAINT(Violet, "a \"deep\" one", 0x18, 1, Matt, -2, true, Red)
// RECORDS-NEXT: TOY_PAINT(, "", 0x0, 0, Matt, -2, true, Red)
// RECORDS-NEXT: #undef TOY_PAINT
// RECORDS-NEXT: #endif
