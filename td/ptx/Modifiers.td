//===- Modifiers.td - Modifiers that families share --------*- tablegen -*-===//
//
// Properties of modifiers that hold for every instruction, and the lists of
// choices that several families use.
//
//===----------------------------------------------------------------------===//

def : OrderClass<"layout", ".row .col">;
def : OrderClass<"format", ".b8x16 .b6x16_p32 .b4x16_p64">;

def : Alias<".shared", ".shared::cta">;

def : CommonRule<Needs<".shared::cta", "7.8">, ["cp.async"]>;
def : ModifierNeeds<".shared::cluster .cluster", "7.8 sm_90">;

// The numbers in a shape such as .m16n8k32.
def : Function<"m", "num(x, 0)">;
def : Function<"n", "num(x, 1)">;
def : Function<"k", "num(x, 2)">;

// Each list starts with a space, so that lists can be joined. Use !strconcat:
// to the right of a #, TableGen takes the name of a global for literal text.
defvar BitTypes = " .b16 .b32 .b64";
defvar UnsignedTypes = " .u16 .u32 .u64";
defvar SignedTypes = " .s16 .s32 .s64";
defvar IntTypes = !strconcat(UnsignedTypes, SignedTypes);
defvar FloatRounding = " .rn .rz .rm .rp";
defvar Scopes = " .cta .cluster .gpu .sys";
defvar SharedCTASpaces = " .shared .shared::cta";
defvar SharedSpaces = SharedCTASpaces # " .shared::cluster";

def Loads : Effect;
def Stores : Effect;
def Branches : Effect;
def Calls : Effect;
/// Leaves the function or ends the thread.
def Returns : Effect;
/// Waits for, or exchanges values with, other threads, or orders memory.
def Synchronizes : Effect;
def ReadsCarry : Effect;
def WritesCarry : Effect;

def : RecordTable<"Effect", "PTX_EFFECT", []>;

// The facts that imply these effects.
include "ptx/Behavior.td"
