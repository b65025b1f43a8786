//===- Half.td - Half-precision arithmetic -----------------*- tablegen -*-===//
//
// Instructions on .f16, .bf16 and their pairs.
//
//===----------------------------------------------------------------------===//

defvar F16Types = " .f16 .f16x2";
defvar BF16Types = " .bf16 .bf16x2";
defvar F16Slot = (slots F16Types:$type);
defvar BF16Slot = (slots BF16Types:$type);

let Family = "Half-precision arithmetic" in {

multiclass HalfBinary<string name, string verb> {
  let Summary = verb # " half-precision numbers.", Needs = "4.2 sm_53",
      Slots = F16Slot in
  def _f16 : BinaryForm<name, "{.rn}{.ftz}{.sat}.type">;

  let Summary = verb # " bfloat16 numbers.", Needs = "7.8 sm_90",
      Slots = BF16Slot in
  def _bf16 : BinaryForm<name, "{.rn}.type">;
}
defm ADD : HalfBinary<"add", "Adds">;
defm SUB : HalfBinary<"sub", "Subtracts">;
defm MUL : HalfBinary<"mul", "Multiplies">;

defvar NeedsOutOfBounds = Needs<".oob", "8.1 sm_90">;

let Summary = "Computes a*b+c in half precision, rounding once.",
    Needs = "4.2 sm_53", Slots = F16Slot in
def FMA_f16 : TernaryForm<"fma", ".rn{.ftz}{.sat}{.oob}{.relu}.type"> {
  let Rules = [Excludes<".relu", ".sat">, Excludes<".oob", ".ftz">,
               Needs<".relu", "7.0 sm_80">, NeedsOutOfBounds];
}

let Summary = "Computes a*b+c on bfloat16 numbers, rounding once.",
    Needs = "7.0 sm_80" in
def FMA_bf16 : TernaryForm<"fma", ".rnd{.oob}{.relu}.type"> {
  let Slots = (slots ".rn":$rnd, BF16Types:$type);
  let Rules = [NeedsOutOfBounds];
}

multiclass HalfSign<string name, string action, string since> {
  let Summary = action # " half-precision numbers.", Needs = since # " sm_53",
      Slots = F16Slot in
  def _f16 : UnaryForm<name, "{.ftz}.type">;

  let Summary = action # " bfloat16 numbers.", Needs = "7.0 sm_80",
      Slots = BF16Slot in
  def _bf16 : UnaryForm<name, ".type">;
}
defm NEG : HalfSign<"neg", "Negates", "5.1">;
defm ABS : HalfSign<"abs", "Gives the magnitude of", "6.5">;

multiclass HalfExtreme<string name, string which> {
  let Needs = "7.0 sm_80", Rules = XorSignRules in {
    let Summary = "Gives the " # which # " of two half-precision numbers.",
        Slots = F16Slot in
    def _f16 : BinaryForm<name, "{.ftz}{.NaN}{.xorsign}{.abs}.type">;

    let Summary = "Gives the " # which # " of two bfloat16 numbers.",
        Slots = BF16Slot in
    def _bf16 : BinaryForm<name, "{.NaN}{.xorsign}{.abs}.type">;
  }
}
defm MIN : HalfExtreme<"min", "lesser">;
defm MAX : HalfExtreme<"max", "greater">;

let Needs = "7.0 sm_75", Slots = F16Slot in {
  let Summary = "Approximates a half-precision hyperbolic tangent." in
  def TANH_f16 : UnaryForm<"tanh", ".approx.type">;

  let Summary = "Approximates a half-precision power of 2." in
  def EX2_f16 : UnaryForm<"ex2", ".approx.type">;
}

let Needs = "7.8 sm_90", Slots = BF16Slot in {
  let Summary = "Approximates a bfloat16 hyperbolic tangent." in
  def TANH_bf16 : UnaryForm<"tanh", ".approx.type">;

  let Summary = "Approximates a bfloat16 power of 2." in
  def EX2_bf16 : UnaryForm<"ex2", ".approx.ftz.type">;
}

} // Family
