//===- Compare.td - Comparison and selection ---------------*- tablegen -*-===//
//
// set and setp, in every precision, and selp and slct.
//
//===----------------------------------------------------------------------===//

defvar Orderings = " .lt .le .gt .ge";
defvar UnsignedOrderings = " .lo .ls .hi .hs";
defvar UnorderedTests = " .equ .neu .ltu .leu .gtu .geu .num .nan";
defvar IntComparisons = !strconcat(".eq .ne", Orderings, UnsignedOrderings);
defvar FloatComparisons = !strconcat(".eq .ne", Orderings, UnorderedTests);
defvar AllComparisons = !strconcat(IntComparisons, UnorderedTests);
defvar BooleanOperations = ".and .or .xor";
defvar ComparedTypes = !strconcat(BitTypes, IntTypes) # " .f32 .f64";

/// Which comparisons suit which type in the slot \p type.
class ComparisonRules<string type, string floats> {
  list<Rule> List = [
    Excludes<!strconcat("CmpOp in", Orderings),
             !strconcat(type, " in", BitTypes)>,
    Requires<!strconcat("CmpOp in", UnsignedOrderings),
             !strconcat(type, " in", UnsignedTypes)>,
    Requires<!strconcat("CmpOp in", UnorderedTests), type # " in " # floats>];
}

/// A form that has .BoolOp combines the outcome with the predicate c. With
/// bfloat16, ptxas takes no constant for that.
def CombinedPredicate
    : Src<".pred", "exact if .bf16 | .bf16x2, integer if !(.bf16 | .bf16x2)">;

class SetForm<string syntax> : Form<"set", syntax> {
  let CommonOperands = (ops Dst<"dtype">:$d, Src<"stype">:$a, Src<"stype">:$b,
                            CombinedPredicate:$c);
  let Facts = [Computes<"Compare", "stype", "dtype", comparison = "CmpOp",
                        combine = "BoolOp">];
}

class SetpForm<string syntax> : Form<"setp", syntax> {
  let CommonOperands = (ops Dst<".pred", "sink">:$p, Dst<".pred", "sink">:$q,
                            Src<"type">:$a, Src<"type">:$b,
                            CombinedPredicate:$c);
  let Facts = [Computes<"Compare", "type", ".pred", comparison = "CmpOp",
                        combine = "BoolOp">];
}

def KeepsOneResult : Excludes<"q", "is_sink(p) & is_sink(q)",
                              "only one of the two results can be '_'">;

let Family = "Comparison and selection" in {

let CommonSlots = (slots AllComparisons:$CmpOp, BooleanOperations:$BoolOp),
    Slots = (slots ".u32 .s32 .f32":$dtype, ComparedTypes:$stype),
    Rules = ComparisonRules<"stype", ".f32 .f64">.List #
            [Requires<".ftz", "stype == .f32">, WantsF64] in {
  let Summary = "Compares two values into a number." in
  def SET : SetForm<".CmpOp{.ftz}.dtype.stype d, a, b">;

  let Summary = "Compares two values into a number, combining the outcome "
                "with a predicate." in
  def SET_bool : SetForm<".CmpOp.BoolOp{.ftz}.dtype.stype d, a, b, c">;
}

let Summary = "Compares packed integers, lane by lane.", Needs = SinceSM107 in
def SET_packed : BinaryForm<"set", ".CmpOp.type"> {
  let Slots = (slots IntComparisons:$CmpOp, PackedIntTypes:$type);
  let Rules = [Requires<!strconcat("CmpOp in", UnsignedOrderings),
                        "type in .u16x2 .u8x4">];
  let Facts = [Computes<"Compare", comparison = "CmpOp">];
}

let CommonSlots = (slots AllComparisons:$CmpOp, BooleanOperations:$BoolOp),
    Slots = (slots ComparedTypes:$type),
    Rules = ComparisonRules<"type", ".f32 .f64">.List #
            [Requires<".ftz", "type == .f32">, KeepsOneResult, WantsF64] in {
  let Summary = "Compares two values into one or two predicates." in
  def SETP : SetpForm<".CmpOp{.ftz}.type p{|q}, a, b">;

  let Summary = "Compares two values into one or two predicates, combining "
                "the outcome with a predicate." in
  def SETP_bool : SetpForm<".CmpOp.BoolOp{.ftz}.type p{|q}, a, b, c">;
}

let Summary = "Gives a if the predicate c holds, and otherwise b." in
def SELP : Form<"selp", ".type d, a, b, c"> {
  let Slots = (slots ComparedTypes:$type);
  let Operands = (ops Dst<"type">:$d, Src<"type">:$a, Src<"type">:$b,
                      PredSrc:$c);
  let Rules = [WantsF64];
  let Facts = [Computes<"Select">];
}

let Summary = "Gives a if c is not negative, and otherwise b." in
def SLCT : Form<"slct", "{.ftz}.dtype.ctype d, a, b, c"> {
  let Slots = (slots ComparedTypes:$dtype, ".s32 .f32":$ctype);
  let Operands = (ops Dst<"dtype">:$d, Src<"dtype">:$a, Src<"dtype">:$b,
                      Src<"ctype">:$c);
  let Rules = [Requires<".ftz", "ctype == .f32">, WantsF64];
  let Facts = [Computes<"SelectBySign", "dtype", when = "ctype == .s32">];
}

} // Family

let Family = "Half-precision comparison",
    CommonSlots = (slots FloatComparisons:$CmpOp,
                         BooleanOperations:$BoolOp) in {

let Slots = (slots ".f16":$dtype, ComparedTypes # " .f16":$stype),
    Rules = ComparisonRules<"stype", ".f16 .f32 .f64">.List #
            [Requires<".ftz", "stype in .f16 .f32">],
    Needs = "4.2 sm_53" in {
  let Summary = "Compares two values into an .f16 number." in
  def SET_to_f16 : SetForm<".CmpOp{.ftz}.dtype.stype d, a, b">;

  let Summary = "Compares two values into an .f16 number, combining the "
                "outcome with a predicate." in
  def SET_to_f16_bool : SetForm<".CmpOp.BoolOp{.ftz}.dtype.stype d, a, b, c">;
}

let Slots = (slots ".u16 .s16 .u32 .s32":$dtype, ".f16":$stype),
    Needs = "6.5 sm_53" in {
  let Summary = "Compares two .f16 numbers into an integer." in
  def SET_f16 : SetForm<".CmpOp{.ftz}.dtype.stype d, a, b">;

  let Summary = "Compares two .f16 numbers into an integer, combining the "
                "outcome with a predicate." in
  def SET_f16_bool : SetForm<".CmpOp.BoolOp{.ftz}.dtype.stype d, a, b, c">;
}

let Slots = (slots ".f16x2 .u32 .s32":$dtype, ".f16x2":$stype),
    Rules = [Needs<"dtype in .u32 .s32", "6.5">],
    Needs = "4.2 sm_53" in {
  let Summary = "Compares two half-precision pairs, lane by lane." in
  def SET_f16x2 : SetForm<".CmpOp{.ftz}.dtype.stype d, a, b">;

  let Summary = "Compares two half-precision pairs, lane by lane, combining "
                "the outcome with a predicate." in
  def SET_f16x2_bool : SetForm<".CmpOp.BoolOp{.ftz}.dtype.stype d, a, b, c">;
}

let Slots = (slots ".f16":$type),
    Needs = "4.2 sm_53" in {
  let Summary = "Compares two half-precision numbers into a predicate." in
  def SETP_f16 : SetpForm<".CmpOp{.ftz}.type p, a, b">;

  let Summary = "Compares two half-precision numbers into a predicate, "
                "combining the outcome with a predicate." in
  def SETP_f16_bool : SetpForm<".CmpOp.BoolOp{.ftz}.type p, a, b, c">;
}

let Slots = (slots ".f16x2":$type),
    Rules = [KeepsOneResult],
    Needs = "4.2 sm_53" in {
  let Summary = "Compares two half-precision pairs into one or two "
                "predicates." in
  def SETP_f16x2 : SetpForm<".CmpOp{.ftz}.type p|q, a, b">;

  let Summary = "Compares two half-precision pairs into one or two "
                "predicates, combining the outcome with a predicate." in
  def SETP_f16x2_bool : SetpForm<".CmpOp.BoolOp{.ftz}.type p|q, a, b, c">;
}

let Slots = (slots ".bf16":$dtype, ComparedTypes # " .f16":$stype),
    Rules = ComparisonRules<"stype", ".bf16 .f16 .f32 .f64">.List,
    Needs = "7.8 sm_90" in {
  let Summary = "Compares two values into a bfloat16 number." in
  def SET_to_bf16 : SetForm<".CmpOp.dtype.stype d, a, b">;

  let Summary = "Compares two values into a bfloat16 number, combining the "
                "outcome with a predicate." in
  def SET_to_bf16_bool : SetForm<".CmpOp.BoolOp.dtype.stype d, a, b, c">;
}

let Slots = (slots ".u16 .s16 .u32 .s32":$dtype, ".bf16":$stype),
    Needs = "7.8 sm_90" in {
  let Summary = "Compares two bfloat16 numbers into an integer." in
  def SET_bf16 : SetForm<".CmpOp.dtype.stype d, a, b">;

  let Summary = "Compares two bfloat16 numbers into an integer, combining "
                "the outcome with a predicate." in
  def SET_bf16_bool : SetForm<".CmpOp.BoolOp.dtype.stype d, a, b, c">;
}

let Slots = (slots ".bf16x2 .u32 .s32":$dtype, ".bf16x2":$stype),
    Needs = "7.8 sm_90" in {
  let Summary = "Compares two bfloat16 pairs, lane by lane." in
  def SET_bf16x2 : SetForm<".CmpOp.dtype.stype d, a, b">;

  let Summary = "Compares two bfloat16 pairs, lane by lane, combining the "
                "outcome with a predicate." in
  def SET_bf16x2_bool : SetForm<".CmpOp.BoolOp.dtype.stype d, a, b, c">;
}

let Slots = (slots ".bf16":$type),
    Needs = "7.8 sm_90" in {
  let Summary = "Compares two bfloat16 numbers into a predicate." in
  def SETP_bf16 : SetpForm<".CmpOp.type p, a, b">;

  let Summary = "Compares two bfloat16 numbers into a predicate, combining "
                "the outcome with a predicate." in
  def SETP_bf16_bool : SetpForm<".CmpOp.BoolOp.type p, a, b, c">;
}

let Slots = (slots ".bf16x2":$type),
    Rules = [KeepsOneResult],
    Needs = "7.8 sm_90" in {
  let Summary = "Compares two bfloat16 pairs into one or two predicates." in
  def SETP_bf16x2 : SetpForm<".CmpOp.type p|q, a, b">;

  let Summary = "Compares two bfloat16 pairs into one or two predicates, "
                "combining the outcome with a predicate." in
  def SETP_bf16x2_bool : SetpForm<".CmpOp.BoolOp.type p|q, a, b, c">;
}

} // Family
