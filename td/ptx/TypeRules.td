//===- TypeRules.td - Which types stand for which ----------*- tablegen -*-===//
//
// In each record, an operand of one of the first types can be a register of one
// of the second. Accidents.td has what only ptxas allows.
//
//===----------------------------------------------------------------------===//

defvar BitRegisters = " .b8 .b16 .b32 .b64 .b128";
defvar IntegerRegisters = " .u8 .u16 .u32 .u64 .s8 .s16 .s32 .s64";
defvar FloatRegisters = " .f16 .f32 .f64";
defvar NumberRegisters =
    !strconcat(BitRegisters, IntegerRegisters, FloatRegisters, " .f16x2");

/// In any instruction. A Format fits the bit type of its width.
class Fits<string operands, string registers>
    : ModifierRelation<"Fits", operands, registers>;

def : Fits<".pred",       ".pred">;
def : Fits<".b8 .u8 .s8", ".b8 .u8 .s8">;
def : Fits<".b16",        ".b16 .u16 .s16 .f16">;
def : Fits<".u16 .s16",   ".b16 .u16 .s16">;
def : Fits<".f16",        ".b16 .f16">;
def : Fits<".b32",        ".b32 .u32 .s32 .f32 .f16x2">;
def : Fits<".u32 .s32",   ".b32 .u32 .s32">;
def : Fits<".f32",        ".b32 .f32">;
def : Fits<".f16x2",      ".b32 .f16x2">;
def : Fits<".b64",        ".b64 .u64 .s64 .f64">;
def : Fits<".u64 .s64",   ".b64 .u64 .s64">;
def : Fits<".f64",        ".b64 .f64">;
def : Fits<".b128",       ".b128">;

/// Further, under the option `wider`. A float never widens into another float.
class FitsWider<string operands, string registers>
    : ModifierRelation<"FitsWider", operands, registers>;

def : FitsWider<".b8 .u8 .s8", ".b16 .u16 .s16">;
def : FitsWider<".b8 .u8 .s8 .b16 .u16 .s16", ".b32 .u32 .s32">;
def : FitsWider<".b8 .u8 .s8 .b16 .u16 .s16 .b32 .u32 .s32", ".b64 .u64 .s64">;
def : FitsWider<".b8", ".f16">;
def : FitsWider<".b8 .b16", ".f32 .f16x2">;
def : FitsWider<".b8 .b16 .b32", ".f64">;
def : FitsWider<".f16", ".b32">;
def : FitsWider<".f16 .f16x2 .f32", ".b64">;
def : FitsWider<!subst(" .b128", "", NumberRegisters), ".b128">;

//===----------------------------------------------------------------------===//
// Vectors and calls. Here a constant has the type .s64, .f32 or .f64.
//===----------------------------------------------------------------------===//

/// Elements of a vector can follow each other, if their registers have one
/// BitType.
class Precedes<string first, string second>
    : ModifierRelation<"Precedes", first, second>;

def : Precedes<BitRegisters, NumberRegisters>;
def : Precedes<NumberRegisters, BitRegisters>;
def : Precedes<IntegerRegisters, IntegerRegisters>;
def : Precedes<FloatRegisters, FloatRegisters>;

/// A parameter takes an argument of another type, if they have one size. A
/// vector counts as bits.
class TakesArgument<string parameters, string arguments>
    : ModifierRelation<"TakesArgument", parameters, arguments>;

def : TakesArgument<BitRegisters # " .f16x2", NumberRegisters>;
def : TakesArgument<NumberRegisters, BitRegisters # " .f16x2">;
def : TakesArgument<IntegerRegisters, IntegerRegisters>;
def : TakesArgument<FloatRegisters, FloatRegisters>;
def : TakesArgument<".pred", ".pred">;
def : TakesArgument<".texref .samplerref .surfref",
                    ".texref .samplerref .surfref">;

class TakesConstant<string parameters, string constants>
    : ModifierRelation<"TakesConstant", parameters, constants>;

def : TakesConstant<BitRegisters, ".s64 .f32 .f64">;
def : TakesConstant<IntegerRegisters, ".s64">;
def : TakesConstant<FloatRegisters, ".f32 .f64">;

def : RecordTable<"Type", "PTX_TYPE_RULES", [
  "mods:BitType", "mods:Precedes", "mods:TakesArgument", "mods:TakesConstant"]>;

//===----------------------------------------------------------------------===//
// Registers whose type the instruction does not name
//===----------------------------------------------------------------------===//

class RegisterRole<string types> {
  string Types = types;
}

/// The r of [r+4].
def AddressBase
    : RegisterRole<!strconcat(".b8 .b16 .b32 .b64", IntegerRegisters)>;
/// The r of array[r], where that stands for an address.
def ArrayIndex : RegisterRole<!strconcat(BitRegisters, IntegerRegisters)>;
/// What an indirect call goes through.
def CodeAddress : RegisterRole<".b32 .u32 .s32 .b64 .u64 .s64">;
/// What the option `integer` rules out, and `vmad` cannot negate.
def PackedFloats : RegisterRole<".f16x2">;

def : RecordTable<"RegisterRole", "PTX_REGISTER_ROLE", ["mods:Types"]>;
