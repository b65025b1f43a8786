//===- WMMA.td - Warp-level matrix operations: wmma --------*- tablegen -*-===//
//
// Loads, stores and products of matrices whose fragments have no stated layout.
//
//===----------------------------------------------------------------------===//

defvar WMMAShapes = ".m16n16k16 .m8n32k16 .m32n8k16";

/// A fragment of A or B of type .f16 has eight registers in every shape.
class WMMAInputLength<string elements, string type> {
  string Value =
      type # " == .f16 ? 8 : " # FragmentLength<elements, type>.Value;
}

class WMMAForm<string name, string syntax, list<Rule> rules>
    : Form<"wmma." # name, syntax> {
  let Family = "Warp-level matrix";
  let Rules = [
    Needs<".aligned", "6.3">,
    Removed<"!.aligned", "6.3", "add '.aligned'">,
    Needs<"m(shape) != n(shape)", "6.1">
  ] # rules;
}

//===----------------------------------------------------------------------===//
// Loads and stores
//===----------------------------------------------------------------------===//

/// The registers that an element type is loaded into and stored from.
def : Lookup<"wmma_memory", ".f16=.f16x2 .bf16=.bf16x2 .tf32=.tf32 .f32=.f32">;
def : Lookup<"wmma_memory", ".f64=.b64 .s32=.s32 .s8=.s32 .u8=.s32">;
def : Lookup<"wmma_memory", ".s4=.b32 .u4=.b32 .b1=.b32">;

/// The address is aligned like a fragment of \p length registers. How much
/// memory the matrix spans depends on the stride.
class FragmentAccess<string mode, string length>
    : Accesses<mode, "p", align = "(" # length # ") * (.f64 ? 8 : 4)",
               data = "r">;

class WMMATransfer<string name, string syntax, list<Rule> rules>
    : WMMAForm<name, syntax, rules> {
  let CommonSlots = (slots !strconcat(".global", SharedCTASpaces):$ss);
  let CommonOperands = (ops Addr<"ss">:$p, Word:$stride);
}

class WMMAFragmentLoad<string matrix, string length, list<Rule> rules>
    : WMMATransfer<"load." # matrix,
                   ".sync{.aligned}.layout.shape{.ss}.type r, [p]{, stride}",
                   rules> {
  let Operands = (ops DstFragment<"wmma_memory(type)", length>:$r);
  let Summary = "Loads a warp's fragments of matrix " # !toupper(matrix) # ".";
  let Facts = [FragmentAccess<"Read", length>, Converges<"Warp">];
}

multiclass WMMAInputs<string shapes, string types, list<Rule> rules = [],
                      string alayouts = Layouts, string blayouts = Layouts> {
  let Slots = (slots alayouts:$layout, shapes:$shape, types:$type) in
  def WMMA_LOAD_A_#NAME
      : WMMAFragmentLoad<"a", WMMAInputLength<SizeA, "type">.Value, rules>;

  let Slots = (slots blayouts:$layout, shapes:$shape, types:$type) in
  def WMMA_LOAD_B_#NAME
      : WMMAFragmentLoad<"b", WMMAInputLength<SizeB, "type">.Value, rules>;
}

multiclass WMMAAccumulators<string shapes, string types,
                            list<Rule> rules = []> {
  defvar Length = FragmentLength<SizeC, "type">.Value;
  let Slots = (slots Layouts:$layout, shapes:$shape, types:$type) in {
    def WMMA_LOAD_C_#NAME : WMMAFragmentLoad<"c", Length, rules>;

    def WMMA_STORE_D_#NAME : WMMATransfer<"store.d",
        ".sync{.aligned}.layout.shape{.ss}.type [p], r{, stride}", rules> {
      let Operands = (ops SrcFragment<"wmma_memory(type)", Length>:$r);
      let Summary = "Stores a warp's fragments of matrix D.";
      let Facts = [FragmentAccess<"Write", Length>, Converges<"Warp">];
    }
  }
}

// The manual says 6.0, but ptxas takes wmma in every version that has sm_70.
let Needs = "5.1 sm_70" in {
  defm f16 : WMMAInputs<WMMAShapes, ".f16">;
  defm float : WMMAAccumulators<WMMAShapes, ".f16 .f32">;
}

let Needs = "6.3 sm_72" in {
  defm int8 : WMMAInputs<WMMAShapes, Int8Types>;
  defm s32 : WMMAAccumulators<WMMAShapes, ".s32">;
}

let Needs = "6.3 sm_75" in {
  defm int4 : WMMAInputs<".m8n8k32", Int4Types,
                         alayouts = ".row", blayouts = ".col">;
  defm b1 : WMMAInputs<".m8n8k128", ".b1",
                       alayouts = ".row", blayouts = ".col">;
  defm subbyte : WMMAAccumulators<".m8n8k32 .m8n8k128", ".s32">;
}

let Needs = "7.0 sm_80" in {
  defm bf16 : WMMAInputs<WMMAShapes, ".bf16">;
  defm tf32 : WMMAInputs<".m16n16k8", ".tf32">,
              WMMAAccumulators<".m16n16k8", ".f32">;
  defm f64 : WMMAInputs<".m8n8k4", ".f64">, WMMAAccumulators<".m8n8k4", ".f64">;
}

//===----------------------------------------------------------------------===//
// Products
//===----------------------------------------------------------------------===//

class WMMAMultiply<string syntax, list<Rule> rules = []>
    : WMMAForm<"mma", syntax, rules> {
  let CommonOperands = (ops
      DstFragment<"accumulator(dtype)",
                  FragmentLength<SizeC, "dtype">.Value>:$d,
      SrcFragment<"accumulator(ctype)",
                  FragmentLength<SizeC, "ctype">.Value>:$c);
  let Facts = [Converges<"Warp">];
}

/// A and B, in registers of the type \p registers.
class WMMAFactors<string registers> {
  dag Value = (ops
      SrcFragment<registers, FragmentLength<SizeA, "atype">.Value>:$a,
      SrcFragment<registers, FragmentLength<SizeB, "atype">.Value>:$b);
}

class WMMASlots<string shapes, string accumulators, string inputs,
                string alayouts = Layouts, string blayouts = Layouts> {
  dag Value = (slots alayouts:$alayout, blayouts:$blayout, shapes:$shape,
                     accumulators:$dtype, inputs:$atype, inputs:$btype,
                     accumulators:$ctype);
}

def SameInputTypes : Requires<"true", "atype == btype",
                              "matrices A and B must have the same type">;

let Summary = "Multiplies .f16 matrices across a warp and adds a third.",
    Needs = "5.1 sm_70" in
def WMMA_MMA_f16 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.ctype{.satfinite} d, a, b, c",
    [Removed<".satfinite", "6.5">]> {
  let Slots = (slots Layouts:$alayout, Layouts:$blayout, WMMAShapes:$shape,
                     ".f16 .f32":$dtype, ".f16 .f32":$ctype);
  let Operands = (ops SrcFragment<".f16x2", "8">:$a,
                      SrcFragment<".f16x2", "8">:$b);
}

let Summary = "Multiplies 8-bit integer matrices across a warp and adds a "
              "third.", Needs = "6.3 sm_72" in
def WMMA_MMA_int8 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype"
    "{.satfinite} d, a, b, c", [SameInputTypes]> {
  let Slots = WMMASlots<WMMAShapes, ".s32", Int8Types>.Value;
  let Operands = WMMAFactors<".s32">.Value;
}

let Summary = "Multiplies .bf16 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_bf16 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype "
    "d, a, b, c"> {
  let Slots = WMMASlots<WMMAShapes, ".f32", ".bf16">.Value;
  let Operands = WMMAFactors<".bf16x2">.Value;
}

let Summary = "Multiplies .tf32 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_tf32 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype "
    "d, a, b, c"> {
  let Slots = WMMASlots<".m16n16k8", ".f32", ".tf32">.Value;
  let Operands = WMMAFactors<".tf32">.Value;
}

let Summary = "Multiplies .f64 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_f64 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape{.rnd}.dtype.atype.btype.ctype "
    "d, a, b, c"> {
  let Slots = !con(WMMASlots<".m8n8k4", ".f64", ".f64">.Value,
                   (slots FloatRounding:$rnd));
  let Operands = WMMAFactors<".f64">.Value;
}

let Summary = "Multiplies 4-bit integer matrices across a warp and adds a "
              "third.", Needs = "6.3 sm_75" in
def WMMA_MMA_int4 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype"
    "{.satfinite} d, a, b, c", [SameInputTypes]> {
  let Slots = WMMASlots<".m8n8k32", ".s32", Int4Types, ".row", ".col">.Value;
  let Operands = WMMAFactors<".s32">.Value;
}

let Summary = "Combines bit matrices across a warp and adds the counts of set "
              "bits to a third.", Needs = "6.3 sm_75" in
def WMMA_MMA_b1 : WMMAMultiply<
    ".sync{.aligned}.alayout.blayout.shape.dtype.atype.btype.ctype.op.popc "
    "d, a, b, c", [Needs<".and", "7.1 sm_80">]> {
  let Slots = !con((slots ".xor .and":$op),
                   WMMASlots<".m8n8k128", ".s32", ".b1", ".row", ".col">.Value);
  let Operands = WMMAFactors<".s32">.Value;
}
