//===- Mixed.td - Arithmetic on several formats ------------*- tablegen -*-===//
//
// Floating-point instructions whose operands differ in format: the manual's
// mixed-precision ones, and those on four packed 8-bit or narrower numbers.
//
//===----------------------------------------------------------------------===//

defvar HalfScalars = " .f16 .bf16";
defvar HalfPairs = " .f16x2 .bf16x2";

class MixedBinary<string name, string modifiers, string d, string a, string c>
    : Form<name, modifiers # " d, a, c"> {
  let Operands = (ops Dst<d>:$d, Src<a>:$a, Src<c>:$c);
}

class MixedTernary<string modifiers, string d, string a, string b>
    : Form<"fma", modifiers # " d, a, b, c"> {
  let Operands = (ops Dst<d>:$d, Src<a>:$a, Src<b>:$b, Src<d>:$c);
}

/// An operation on two pairs that names the type of each operand.
class PairBinary<string name, string modifiers>
    : MixedBinary<name, modifiers # ".dtype.atype.ctype",
                  "dtype", "atype", "ctype"> {
  let Needs = SinceSM107;
}

let Family = "Mixed-precision arithmetic" in {

multiclass WideningBinary<string name, string verb> {
  let Summary = verb # " a 16-bit and a single-precision number.",
      Needs = "8.6 sm_100" in
  def _mixed : MixedBinary<name, "{.rnd}{.sat}.f32.atype",
                           ".f32", "atype", ".f32"> {
    let Slots = (slots FloatRounding:$rnd, HalfScalars:$atype);
  }

  let Summary = verb # " a 16-bit and a single-precision pair." in
  def _mixed_x2 : PairBinary<name, "{.rnd}"> {
    let Slots = (slots FloatRounding:$rnd, ".f32x2":$dtype, HalfPairs:$atype,
                       ".f32x2":$ctype);
  }
}
defm ADD : WideningBinary<"add", "Adds">;
defm SUB : WideningBinary<"sub", "Gives the difference of">;

class NarrowingBinary<string name, string verb>
    : PairBinary<name, ".rz{.ftz}"> {
  let Summary = verb # " single-precision pairs, giving a 16-bit pair.";
  let Slots = (slots HalfPairs:$dtype, ".f32x2":$atype, ".f32x2":$ctype);
  let Rules = [Requires<".f16x2", ".ftz">, Excludes<".ftz", ".bf16x2">];
}
def ADD_narrow_x2 : NarrowingBinary<"add", "Adds">;
def SUB_narrow_x2 : NarrowingBinary<"sub", "Subtracts">;
def MUL_narrow_x2 : NarrowingBinary<"mul", "Multiplies">;

let Summary = "Multiplies a half-precision pair and a bfloat16 pair." in
def MUL_mixed_x2 : PairBinary<"mul", ""> {
  let Slots = (slots HalfPairs:$dtype, HalfPairs:$atype, HalfPairs:$ctype);
  let Rules = [
    Requires<"true", "atype == dtype", "the first two types must be the same">,
    Requires<"true", "ctype != atype", "the last two types must differ">];
}

let Summary = "Adds a single-precision number to a product of 16-bit ones.",
    Needs = "8.6 sm_100" in
def FMA_mixed : MixedTernary<".rnd{.sat}.f32.abtype",
                             ".f32", "abtype", "abtype"> {
  let Slots = (slots FloatRounding:$rnd, HalfScalars:$abtype);
}

// The manual's syntax makes .rnd optional, but its notes say that there is no
// default, as for the scalar form.
let Summary = "Computes a*b+c on single-precision pairs, where a has 16 bits.",
    Needs = SinceSM107 in
def FMA_mixed_x2 : MixedTernary<".rnd.dtype.atype.btype.ctype",
                                "dtype", "atype", "btype"> {
  let Slots = (slots FloatRounding:$rnd, ".f32x2":$dtype, HalfPairs:$atype,
                     ".f32x2":$btype, ".f32x2":$ctype);
}

} // Family

defvar QuadResults = " .e5m2x4 .e4m3x4";
defvar QuadSources = QuadResults #
                     " .e3m2x4 .e2m3x4 .e2m1x4 .e2m1p4x4 .ue8m0x4";

let Family = "Alternate floating-point arithmetic",
    Needs = "9.4 sm_100a sm_103a" in {

class QuadSum<string name, string verb>
    : MixedBinary<name, "{.rn}{.satfinite}.cdtype.atype",
                  "cdtype", "atype", "cdtype"> {
  let Summary = verb # " small floating-point numbers, four at a time.";
  let Slots = (slots QuadResults:$cdtype, QuadSources:$atype);
}
def ADD_x4 : QuadSum<"add", "Adds">;
def SUB_x4 : QuadSum<"sub", "Subtracts">;

let Summary = "Multiplies small floating-point numbers, four at a time." in
def MUL_x4 : MixedBinary<"mul", "{.rn}{.satfinite}.dtype.atype.ctype",
                         "dtype", "atype", "ctype"> {
  let Slots = (slots QuadResults:$dtype, QuadSources:$atype,
                     QuadSources:$ctype);
}

let Summary = "Computes a*b+c on small numbers, four at a time." in
def FMA_x4 : MixedTernary<"{.rn}{.satfinite}.cdtype.atype.btype",
                          "cdtype", "atype", "btype"> {
  let Slots = (slots QuadResults:$cdtype, QuadSources:$atype,
                     QuadSources:$btype);
}

} // Family
