//===- Float.td - Floating-point arithmetic ----------------*- tablegen -*-===//
//
// Instructions on .f32, .f32x2 and .f64.
//
//===----------------------------------------------------------------------===//

defvar RoundingSlot = (slots FloatRounding:$rnd);

/// Before \p version, \p modifier had a default.
class ImpliedBefore<string version, string modifier, string remedy>
    : Removed<"!" # modifier, version, remedy>;

def DirectedF64 : Needs<"rnd in .rm .rp", "sm_13">;
def NearestF64 : Needs<"rnd in .rz .rm .rp", "sm_20">;

defvar XorSignRules = [Requires<".xorsign", ".abs">,
                       Requires<".abs", ".xorsign">,
                       Needs<".xorsign", "7.2 sm_86">];

let Family = "Floating-point arithmetic" in {

let Needs = "2.0 sm_20" in {
  let Summary = "Tests whether a number is of a given class." in
  def TESTP : Form<"testp", ".op.type p, a"> {
    let Slots = (slots
        ".finite .infinite .number .notanumber .normal .subnormal":$op,
        ".f32 .f64":$type);
    let Operands = (ops Dst<".pred">:$p, Src<"type">:$a);
  }

  let Summary = "Gives b with the sign of a." in
  def COPYSIGN : BinaryForm<"copysign", ".type"> {
    let Slots = (slots ".f32 .f64":$type);
  }
}

multiclass FloatBinary<string name, string verb> {
  let Slots = RoundingSlot in {
    let Summary = verb # " single-precision numbers.",
        Rules = [Needs<"rnd in .rm .rp", "sm_20">] in
    def _f32 : BinaryForm<name, "{.rnd}{.ftz}{.sat}.f32", ".f32">;

    let Summary = verb # " pairs of single-precision numbers." in
    def _f32x2 : BinaryForm<name, "{.rnd}{.ftz}.f32x2", ".f32x2">;

    let Summary = verb # " double-precision numbers.",
        Rules = [DirectedF64, WantsF64] in
    def _f64 : BinaryForm<name, "{.rnd}.f64", ".f64">;
  }
}
defm ADD : FloatBinary<"add", "Adds">;
defm SUB : FloatBinary<"sub", "Subtracts">;
defm MUL : FloatBinary<"mul", "Multiplies">;

let Slots = RoundingSlot in {
  let Summary = "Computes a*b+c in single precision, rounding once.",
      Needs = "2.0 sm_20" in
  def FMA_f32 : TernaryForm<"fma", ".rnd{.ftz}{.sat}.f32", ".f32">;

  let Summary = "Computes a*b+c on single-precision pairs, rounding once." in
  def FMA_f32x2 : TernaryForm<"fma", ".rnd{.ftz}.f32x2", ".f32x2">;

  let Summary = "Computes a*b+c in double precision, rounding once.",
      Needs = "1.4", Rules = [DirectedF64, WantsF64] in
  def FMA_f64 : TernaryForm<"fma", ".rnd.f64", ".f64">;

  let Summary = "Computes a*b+c in single precision." in
  def MAD_f32 : TernaryForm<"mad", "{.rnd}{.ftz}{.sat}.f32", ".f32"> {
    let Rules = [Needs<"rnd", "sm_20">,
                 ImpliedBefore<"3.2 sm_20", "rnd", "write a rounding">];
  }

  let Summary = "Computes a*b+c in double precision." in
  def MAD_f64 : TernaryForm<"mad", "{.rnd}.f64", ".f64"> {
    let Rules = [ImpliedBefore<"1.4", "rnd", "write a rounding">,
                 DirectedF64, WantsF64];
  }
}

defvar RoundedF32Rules = [
  ImpliedBefore<"1.4", "rnd", "write a rounding, or '.approx'">,
  Needs<"rnd", "sm_20">];
defvar RoundedF64Rules = [ImpliedBefore<"1.4", "rnd", "write a rounding">,
                          NearestF64, WantsF64];

let Summary = "Divides quickly and approximately." in
def DIV_approx : BinaryForm<"div", ".approx{.ftz}.f32", ".f32">;

let Summary = "Divides approximately, over the whole range.", Needs = "1.4" in
def DIV_full : BinaryForm<"div.full", "{.ftz}.f32", ".f32">;

let Slots = RoundingSlot in {
  let Summary = "Divides single-precision numbers.", Rules = RoundedF32Rules in
  def DIV_f32 : BinaryForm<"div", "{.rnd}{.ftz}.f32", ".f32">;

  let Summary = "Divides double-precision numbers.", Rules = RoundedF64Rules in
  def DIV_f64 : BinaryForm<"div", "{.rnd}.f64", ".f64">;
}

multiclass FloatSign<string name, string action> {
  let Summary = action # " a single-precision number." in
  def _f32 : UnaryForm<name, "{.ftz}.f32", ".f32">;

  let Summary = action # " a double-precision number.", Rules = [WantsF64] in
  def _f64 : UnaryForm<name, ".f64", ".f64">;
}
defm ABS : FloatSign<"abs", "Gives the magnitude of">;
defm NEG : FloatSign<"neg", "Negates">;

multiclass FloatExtreme<string name, string ofTwo, string ofThree> {
  let Summary = "Gives the " # ofTwo # " of two single-precision numbers.",
      Rules = !listconcat([Needs<".NaN", "7.0 sm_80">], XorSignRules) in
  def _f32 : BinaryForm<name, "{.ftz}{.NaN}{.xorsign}{.abs}.f32", ".f32">;

  let Summary = "Gives the " # ofThree # " of three single-precision numbers.",
      Needs = "8.8 sm_100" in
  def _f32_three : TernaryForm<name, "{.ftz}{.NaN}{.abs}.f32", ".f32">;

  let Summary = "Gives the " # ofTwo # " of two double-precision numbers.",
      Rules = [WantsF64] in
  def _f64 : BinaryForm<name, ".f64", ".f64">;
}
defm MIN : FloatExtreme<"min", "lesser", "least">;
defm MAX : FloatExtreme<"max", "greater", "greatest">;

multiclass ApproxOrRounded<string name, string result> {
  let Summary = "Approximates a single-precision " # result # "." in
  def _approx : UnaryForm<name, ".approx{.ftz}.f32", ".f32">;

  let Summary = "Gives a single-precision " # result # ".",
      Slots = RoundingSlot, Rules = RoundedF32Rules in
  def _f32 : UnaryForm<name, "{.rnd}{.ftz}.f32", ".f32">;
}
defm RCP : ApproxOrRounded<"rcp", "reciprocal">;
defm SQRT : ApproxOrRounded<"sqrt", "square root">;

let Slots = RoundingSlot in {
  // Unlike the manual, ptxas wants the rounding in every version.
  let Summary = "Gives a double-precision reciprocal.", Needs = "1.4",
      Rules = [NearestF64, WantsF64] in
  def RCP_f64 : UnaryForm<"rcp", ".rnd.f64", ".f64">;

  let Summary = "Gives a double-precision square root.",
      Rules = RoundedF64Rules in
  def SQRT_f64 : UnaryForm<"sqrt", "{.rnd}.f64", ".f64">;
}

let Summary = "Roughly approximates a double-precision reciprocal.",
    Needs = "2.1 sm_20" in
def RCP_approx_f64 : UnaryForm<"rcp", ".approx.ftz.f64", ".f64">;

defvar ImpliedApprox = ImpliedBefore<"1.4", ".approx", "write it">;

class Approximation<string name, string result>
    : UnaryForm<name, "{.approx}{.ftz}.f32", ".f32"> {
  let Summary = "Approximates a single-precision " # result # ".";
  let Rules = [ImpliedApprox];
}
def RSQRT_f32 : Approximation<"rsqrt", "reciprocal square root">;
def SIN : Approximation<"sin", "sine">;
def COS : Approximation<"cos", "cosine">;
def LG2 : Approximation<"lg2", "base-2 logarithm">;
def EX2_f32 : Approximation<"ex2", "power of 2">;

let Summary = "Approximates a double-precision reciprocal square root." in
def RSQRT_f64 : UnaryForm<"rsqrt", "{.approx}{.ftz}.f64", ".f64"> {
  let Rules = [ImpliedApprox, Needs<".ftz", "4.0 sm_20">, WantsF64];
}

let Summary = "Approximates a single-precision hyperbolic tangent.",
    Needs = "7.0 sm_75" in
def TANH_f32 : UnaryForm<"tanh", ".approx.f32", ".f32">;

} // Family
