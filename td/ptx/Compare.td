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

/// A comparison, and its twin that combines the outcome with the predicate c.
/// \p input and \p result are the types of a and of the first result.
multiclass Comparison<string name, string tests, string modifiers, dag types,
                      string results, dag operands, string summary,
                      string input = "none", string result = "none"> {
  let Summary = summary # "." in
  def "" : Form<name, ".CmpOp" # modifiers # " " # results # ", a, b"> {
    let Slots = !con((slots tests:$CmpOp), types);
    let Operands = operands;
    let Facts = [Computes<"Compare", input, result, comparison = "CmpOp">];
  }

  let Summary = summary # ", combining the outcome with a predicate." in
  def _bool : Form<name, ".CmpOp.BoolOp" # modifiers # " " # results #
                         ", a, b, c"> {
    let Slots = !con((slots tests:$CmpOp, ".and .or .xor":$BoolOp), types);
    // With bfloat16, ptxas takes no constant for c.
    let Operands = !con(operands,
        (ops Src<".pred", ".bf16 | .bf16x2 ? exact : integer">:$c));
    let Facts = [Computes<"Compare", input, result, comparison = "CmpOp",
                          combine = "BoolOp">];
  }
}

multiclass SetValue<string tests, string ftz, string dtypes, string stypes,
                    string summary>
    : Comparison<"set", tests, ftz # ".dtype.stype",
                 (slots dtypes:$dtype, stypes:$stype), "d",
                 (ops Dst<"dtype">:$d, Src<"stype">:$a, Src<"stype">:$b),
                 summary, "stype", "dtype">;

multiclass SetPredicate<string tests, string ftz, string types, string what>
    : Comparison<"setp", tests, ftz # ".type", (slots types:$type), "p",
                 (ops Dst<".pred", "sink">:$p, Src<"type">:$a, Src<"type">:$b),
                 "Compares two " # what # " into a predicate",
                 "type", ".pred">;

multiclass SetPredicates<string tests, string ftz, string types, string what>
    : Comparison<"setp", tests, ftz # ".type", (slots types:$type), "p{|q}",
                 (ops Dst<".pred", "sink">:$p, Dst<".pred", "sink">:$q,
                      Src<"type">:$a, Src<"type">:$b),
                 "Compares two " # what # " into one or two predicates",
                 "type", ".pred">;

def KeepsOneResult : Excludes<"q", "is_sink(p) & is_sink(q)",
                              "only one of the two results can be '_'">;

let Family = "Comparison and selection" in {

let Rules = ComparisonRules<"stype", ".f32 .f64">.List #
            [Requires<".ftz", "stype == .f32">, WantsF64] in
defm SET : SetValue<AllComparisons, "{.ftz}", ".u32 .s32 .f32", ComparedTypes,
                    "Compares two values into a number">;

let Summary = "Compares packed integers, lane by lane.", Needs = SinceSM107 in
def SET_packed : BinaryForm<"set", ".CmpOp.type"> {
  let Slots = (slots IntComparisons:$CmpOp, PackedIntTypes:$type);
  let Rules = [Requires<!strconcat("CmpOp in", UnsignedOrderings),
                        "type in .u16x2 .u8x4">];
  let Facts = [Computes<"Compare", comparison = "CmpOp">];
}

let Rules = ComparisonRules<"type", ".f32 .f64">.List #
            [Requires<".ftz", "type == .f32">, KeepsOneResult, WantsF64] in
defm SETP : SetPredicates<AllComparisons, "{.ftz}", ComparedTypes, "values">;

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

let Family = "Half-precision comparison" in {

let Needs = "4.2 sm_53" in {
  let Rules = ComparisonRules<"stype", ".f16 .f32 .f64">.List #
              [Requires<".ftz", "stype in .f16 .f32">] in
  defm SET_to_f16 : SetValue<AllComparisons, "{.ftz}", ".f16",
                             ComparedTypes # " .f16",
                             "Compares two values into an .f16 number">;

  let Needs = "6.5 sm_53" in
  defm SET_f16 : SetValue<FloatComparisons, "{.ftz}", ".u16 .s16 .u32 .s32",
                          ".f16",
                          "Compares two .f16 numbers into an integer">;

  let Rules = [Needs<"dtype in .u32 .s32", "6.5">] in
  defm SET_f16x2 : SetValue<FloatComparisons, "{.ftz}", ".f16x2 .u32 .s32",
                            ".f16x2",
                            "Compares two half-precision pairs, lane by lane">;

  defm SETP_f16 : SetPredicate<FloatComparisons, "{.ftz}", ".f16",
                               "half-precision numbers">;

  let Rules = [KeepsOneResult] in
  defm SETP_f16x2 : SetPredicates<FloatComparisons, "{.ftz}", ".f16x2",
                                  "half-precision pairs">;
}

let Needs = "7.8 sm_90" in {
  let Rules = ComparisonRules<"stype", ".bf16 .f16 .f32 .f64">.List in
  defm SET_to_bf16 : SetValue<AllComparisons, "", ".bf16",
                              !strconcat(ComparedTypes, HalfScalars),
                              "Compares two values into a bfloat16 number">;

  defm SET_bf16 : SetValue<FloatComparisons, "", ".u16 .s16 .u32 .s32", ".bf16",
                           "Compares two bfloat16 numbers into an integer">;

  defm SET_bf16x2 : SetValue<FloatComparisons, "", ".bf16x2 .u32 .s32",
                             ".bf16x2",
                             "Compares two bfloat16 pairs, lane by lane">;

  defm SETP_bf16 : SetPredicate<FloatComparisons, "", ".bf16",
                                "bfloat16 numbers">;

  let Rules = [KeepsOneResult] in
  defm SETP_bf16x2 : SetPredicates<FloatComparisons, "", ".bf16x2",
                                   "bfloat16 pairs">;
}

} // Family
