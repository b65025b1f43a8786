//===- Convert.td - Conversions ----------------------------*- tablegen -*-===//
//
// cvt between every pair of types, and cvt.pack.
//
//===----------------------------------------------------------------------===//

defvar IntRounding = " .rni .rzi .rmi .rpi";
defvar AllIntTypes = " .u8 .u16 .u32 .u64 .s8 .s16 .s32 .s64";
defvar AllFloatTypes = " .bf16 .f16 .f32 .f64";
defvar F8Pairs = " .e4m3x2 .e5m2x2";
defvar F6F4Pairs = " .e2m3x2 .e3m2x2 .e2m1x2";
defvar SmallPairs = !strconcat(F8Pairs, F6F4Pairs);

// The targets of the small formats.
defvar F8Needs = "7.8 sm_90 | 8.1 sm_89";
defvar MicroscalingFamilies = " sm_100f sm_101f sm_120f";
defvar MicroscalingNeeds = !strconcat("8.6 sm_100a sm_101a sm_120a | 8.8",
                           MicroscalingFamilies);
defvar StochasticNeeds = "8.7 sm_100a sm_103a sm_107a";

def : ModifierNeeds<".pzo .scaled::n1::ue8m0 .ue5m3x2", SinceSM107>;
def : ModifierNeeds<".s2f6x2", "9.1 sm_100a sm_101a sm_103a sm_107a sm_110a "
                               "sm_120a sm_121a">;

def : Function<"is_signed", "x in .s8 .s16 .s32 .s64">;

/// One value. Its registers may be wider than the types, unless one is .bf16.
class ScalarConvert<string modifiers>
    : Form<"cvt", modifiers # ".dtype.atype d, a"> {
  defvar options = "wider if !.bf16";
  let Operands = (ops Dst<"dtype", options>:$d, Src<"atype", options>:$a);
}

class RoundsOnlyIf<string condition>
    : Requires<!strconcat("rnd in", FloatRounding), condition,
               "this conversion is exact, so it takes no rounding modifier"> {
  let Summary = "a conversion that is exact takes no rounding modifier";
}

defvar FloatConvertRules = [
  Requires<".ftz", ".f32">, Excludes<".sat", ".bf16">,
  Needs<".ftz & (bits(dtype) == 64 | bits(atype) == 8)", "1.5">,
  Needs<".bf16 & !.f32", "7.8 sm_90">, WantsF64];

let Family = "Data movement and conversion" in {

//===----------------------------------------------------------------------===//
// Single values
//===----------------------------------------------------------------------===//

let Summary = "Converts an integer to another size or signedness." in
def CVT_int : Form<"cvt", "{.sat}.dtype.atype d, a"> {
  let Slots = (slots AllIntTypes:$dtype, AllIntTypes:$atype);
  let Operands = (ops Dst<"dtype", "wider">:$d,
                      Src<"atype", "wider, special">:$a);
  let Rules = [
    Excludes<".sat", "dtype == atype | bits(dtype) > bits(atype) & "
                     "(is_signed(dtype) | !is_signed(atype))",
             "'.sat' is not allowed where every source value fits the result">];
  let Facts = [Computes<"Convert", "atype", "dtype">];
}

let Summary = "Rounds a floating-point number to an integer type.",
    Rules = FloatConvertRules in
def CVT_to_int : ScalarConvert<".irnd{.ftz}{.sat}"> {
  let Slots = (slots IntRounding:$irnd, AllIntTypes:$dtype,
                     AllFloatTypes:$atype);
}

let Summary = "Converts an integer to floating point.",
    Rules = FloatConvertRules in
def CVT_from_int : ScalarConvert<".frnd{.ftz}{.sat}"> {
  let Slots = (slots FloatRounding:$frnd, AllFloatTypes:$dtype,
                     AllIntTypes:$atype);
}

let Summary = "Changes a number's precision, or rounds it to a whole one." in
def CVT_float : ScalarConvert<"{.rnd}{.ftz}{.sat}"> {
  let Slots = (slots !strconcat(FloatRounding, IntRounding):$rnd,
                     AllFloatTypes:$dtype, AllFloatTypes:$atype);
  defvar narrows = "bits(dtype) < bits(atype)";
  let Rules = FloatConvertRules # [
    Requires<narrows, !strconcat("rnd in", FloatRounding),
             "a conversion to a narrower type requires a rounding modifier: "
             "'.rn', '.rz', '.rm' or '.rp'">,
    Requires<!strconcat("rnd in", IntRounding), "dtype == atype",
             "rounding to a whole number requires two equal types">,
    RoundsOnlyIf<narrows>,
    Needs<"dtype == .bf16", "7.0 sm_80">,
    Needs<"atype == .bf16", "7.1 sm_80">,
    Needs<".ftz & atype == .bf16", "7.8 sm_90">];
}

defvar NeedsSatFinite = Needs<".satfinite", "8.1 sm_70">;

let Summary = "Converts a single-precision number to 16 bits, with clamping." in
def CVT_clamp : ScalarConvert<".frnd2{.relu}{.satfinite}{.pzo}"> {
  let Slots = (slots ".rn .rz":$frnd2, HalfScalars:$dtype, ".f32":$atype);
  let Rules = [Requires<"true", ".relu | .satfinite | .pzo">,
               Needs<".relu | .bf16", "7.0 sm_80">, NeedsSatFinite];
}

let Summary = "Converts a single-precision number to .tf32.",
    Needs = "7.0 sm_80" in
def CVT_tf32 : Form<"cvt", ".rnd{.satfinite}{.relu}{.pzo}.tf32.f32 d, a"> {
  let Slots = (slots ".rna .rn .rz":$rnd);
  let Operands = (ops Dst<".tf32">:$d, Src<".f32">:$a);
  let Rules = [Excludes<".relu", ".rna">, Excludes<".pzo", ".rna">,
               Needs<"rnd in .rn .rz", "7.8 sm_90">, NeedsSatFinite,
               Needs<".satfinite & rnd in .rn .rz", "8.6 sm_100">];
}

//===----------------------------------------------------------------------===//
// Two single-precision numbers to a 16-bit pair
//===----------------------------------------------------------------------===//

defvar WiderIfF16 = "wider if .f16x2";
defvar HalfPairOperands = (ops Dst<"dtype", WiderIfF16>:$d,
                               Src<".f32", WiderIfF16>:$a,
                               Src<".f32", WiderIfF16>:$b);
defvar RandomBits = (ops Src<".b32", "exact">:$rbits);

let Summary = "Converts two single-precision numbers to a 16-bit pair.",
    Needs = "7.0 sm_80" in
def CVT_half_x2 : Form<"cvt",
                       ".frnd2{.relu}{.satfinite}{.pzo}.dtype.f32 d, a, b"> {
  let Slots = (slots ".rn .rz":$frnd2, HalfPairs:$dtype);
  let Operands = HalfPairOperands;
  let Rules = [NeedsSatFinite];
}

let Needs = StochasticNeeds in {
  let Summary = "Rounds two numbers stochastically to a 16-bit pair." in
  def CVT_rs_x2 : Form<"cvt",
      ".rs{.relu}{.satfinite}.dtype.f32 d, a, b, rbits"> {
    let Slots = (slots HalfPairs:$dtype);
    let Operands = !con(HalfPairOperands, RandomBits);
  }

  let Summary = "Rounds four numbers stochastically to a small format." in
  def CVT_rs_x4 : Form<"cvt", ".rs{.relu}.satfinite.dtype.f32 d, a, rbits"> {
    let Slots = (slots ".e4m3x4 .e5m2x4 .e2m3x4 .e3m2x4 .e2m1x4":$dtype);
    let Operands = !con((ops Dst<"dtype">:$d,
                             SrcVec<".f32", "4", "strict">:$a), RandomBits);
    let Rules = [Excludes<"true", "is_reg(a)",
                          "the four sources must be written in braces">];
  }
}

//===----------------------------------------------------------------------===//
// Pairs of 8-bit and narrower numbers
//===----------------------------------------------------------------------===//

defvar OneScale = ".scaled::n1::ue8m0";
defvar TwoScales = ".scaled::n2::ue8m0";

/// The operand scaleFactor goes with the modifier \p scale.
class SmallConvert<string syntax, string scale = OneScale,
                   list<Rule> rules = []>
    : Form<"cvt", syntax> {
  let CommonOperands = (ops Dst<"dtype">:$d, Src<"atype">:$a, Src<"atype">:$b,
      Src<!if(!eq(scale, OneScale), ".ue8m0", ".ue8m0x2"),
          "exact">:$scaleFactor);
  let Rules = rules # [Requires<scale, "scaleFactor">,
                       Requires<"scaleFactor", scale>];
}

defvar FromSingles = (slots ".f32":$atype);
defvar NarrowingRules = [
  Needs<!strconcat("dtype in", F8Pairs), F8Needs>,
  Needs<!strconcat("dtype in", F6F4Pairs), MicroscalingNeeds>,
  Needs<!strconcat(".bf16x2 | .f16x2 & dtype in", F6F4Pairs),
        !strconcat("9.1", MicroscalingFamilies)>,
  Needs<".rz", SinceSM107>];

let CommonSlots = (slots ".rn .rz":$rnd, SmallPairs:$dtype,
                         HalfPairs:$atype) in {
  let Summary = "Converts two single-precision numbers to a pair of 8-, 6- or "
                "4-bit numbers.", Slots = FromSingles in
  def CVT_small_f32 : SmallConvert<
      ".rnd.satfinite{.relu}{.pzo}{.scaled::n1::ue8m0}.dtype.atype "
      "d, a, b{, scaleFactor}", rules = NarrowingRules>;

  let Summary = "Converts a 16-bit pair to a pair of 8-, 6- or 4-bit "
                "numbers." in
  def CVT_small_half : SmallConvert<
      ".rnd.satfinite{.relu}{.pzo}{.scaled::n1::ue8m0}.dtype.atype "
      "d, a{, scaleFactor}", rules = NarrowingRules>;
}

let CommonSlots = (slots ".rz .rp":$rnd, ".ue8m0x2":$dtype, ".bf16x2":$atype),
    Needs = MicroscalingNeeds in {
  let Summary = "Converts two single-precision numbers to a pair of powers of "
                "2.", Slots = FromSingles in
  def CVT_ue8m0_f32 : SmallConvert<".rnd{.satfinite}.dtype.atype d, a, b">;

  let Summary = "Converts a 16-bit pair to a pair of powers of 2." in
  def CVT_ue8m0_half : SmallConvert<".rnd{.satfinite}.dtype.atype d, a">;
}

// The syntax in the 9.4 manual has .rz too, but names no version for it.
let CommonSlots = (slots ".rn .rz":$rnd, ".s2f6x2":$dtype,
                         ".bf16x2":$atype) in {
  let Summary = "Converts two single-precision numbers to a fixed-point pair.",
      Slots = FromSingles in
  def CVT_s2f6_f32 : SmallConvert<
      ".rnd.satfinite{.relu}{.scaled::n2::ue8m0}.dtype.atype "
      "d, a, b{, scaleFactor}", TwoScales, [Needs<".rz", "9.4">]>;

  let Summary = "Converts a 16-bit pair to a fixed-point pair." in
  def CVT_s2f6_half : SmallConvert<
      ".rnd.satfinite{.relu}{.scaled::n2::ue8m0}.dtype.atype "
      "d, a{, scaleFactor}", TwoScales, [Needs<".rz", "9.4">]>;
}

let CommonSlots = (slots ".rn .rz .rp":$rnd, ".ue5m3x2":$dtype,
                         HalfPairs:$atype) in {
  let Summary = "Converts two single-precision numbers to a pair of unsigned "
                "8-bit numbers.", Slots = FromSingles in
  def CVT_ue5m3_f32 : SmallConvert<
      ".rnd{.satfinite}{.scaled::n1::ue8m0}.dtype.atype d, a, b{, scaleFactor}",
      rules = [Excludes<".rp", OneScale>]>;

  let Summary = "Converts a 16-bit pair to a pair of unsigned 8-bit "
                "numbers." in
  def CVT_ue5m3_half : SmallConvert<
      ".rnd{.satfinite}{.scaled::n1::ue8m0}.dtype.atype d, a{, scaleFactor}",
      rules = [Excludes<".rp", OneScale>]>;
}

defvar SmallSource = (ops Src<"atype", "exact">:$a);
defvar NoReluForUnsigned = Excludes<".relu", ".ue5m3x2">;

let Operands = SmallSource in {

let Summary = "Converts a pair of small numbers to half precision." in
def CVT_f16x2_small : SmallConvert<".rn{.relu}.dtype.atype d, a", rules = [
    Needs<!strconcat("atype in", F8Pairs), F8Needs>,
    Needs<!strconcat("atype in", F6F4Pairs), MicroscalingNeeds>,
    NoReluForUnsigned]> {
  let Slots = (slots ".f16x2":$dtype,
                     !strconcat(SmallPairs, " .ue5m3x2"):$atype);
}

let Summary = "Converts a pair of small numbers to bfloat16." in
def CVT_bf16x2_small : SmallConvert<
    ".rn{.relu}{.satfinite}{.scaled::n2::ue8m0}.dtype.atype "
    "d, a{, scaleFactor}", TwoScales,
    [Needs<!strconcat("atype in", SmallPairs),
           !strconcat("9.2", MicroscalingFamilies)>, NoReluForUnsigned]> {
  let Slots = (slots ".bf16x2":$dtype,
                     !strconcat(SmallPairs, " .s2f6x2 .ue5m3x2"):$atype);
}

let Summary = "Converts a pair of powers of 2 to bfloat16.",
    Needs = MicroscalingNeeds in
def CVT_bf16x2_ue8m0 : SmallConvert<".rn.dtype.atype d, a"> {
  let Slots = (slots ".bf16x2":$dtype, ".ue8m0x2":$atype);
}

} // Operands

//===----------------------------------------------------------------------===//
// Packed integers
//===----------------------------------------------------------------------===//

defvar PackOperands = (ops Dst<".u32", "wider">:$d, Src<".s32", "wider">:$a,
                           Src<".s32", "wider">:$b);

let Needs = "6.5 sm_72" in {
  let Summary = "Clamps two integers to 16 bits and packs them." in
  def CVT_pack : Form<"cvt.pack", ".sat.convertType.s32 d, a, b"> {
    let Slots = (slots ".u16 .s16":$convertType);
    let Operands = PackOperands;
  }

  let Summary = "Clamps two integers to a few bits and shifts them into c." in
  def CVT_pack_into : Form<"cvt.pack", ".sat.convertType.s32.b32 d, a, b, c"> {
    let Slots = (slots ".u2 .s2 .u4 .s4 .u8 .s8":$convertType);
    let Operands = !con(PackOperands, (ops Src<".b32", "wider">:$c));
    let Rules = [Needs<"convertType in .u2 .s2 .u4 .s4", "sm_75">];
  }
}

} // Family
