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

class WMMAAccess<string name, string operands, string layouts, string shapes,
                 string types, list<Rule> rules>
    : WMMAForm<name, ".sync{.aligned}.layout.shape{.ss}.type " # operands #
                     "{, stride}", rules> {
  let Slots = (slots layouts:$layout, shapes:$shape,
                     !strconcat(".global", SharedCTASpaces):$ss, types:$type);
}

class WMMALoad<string matrix, string length, string layouts, string shapes,
               string types, list<Rule> rules>
    : WMMAAccess<"load." # matrix, "r, [p]", layouts, shapes, types, rules> {
  let Operands = (ops DstFragment<"wmma_memory(type)", length>:$r,
                      Addr<"ss">:$p, Word:$stride);
  let Effects = [Loads, Synchronizes];
  let Summary = "Loads a warp's fragments of matrix " # !toupper(matrix) # ".";
}

multiclass WMMAInputs<string shapes, string types, list<Rule> rules = [],
                      string alayouts = Layouts, string blayouts = Layouts> {
  def WMMA_LOAD_A_#NAME : WMMALoad<"a", WMMAInputLength<SizeA, "type">.Value,
                                   alayouts, shapes, types, rules>;
  def WMMA_LOAD_B_#NAME : WMMALoad<"b", WMMAInputLength<SizeB, "type">.Value,
                                   blayouts, shapes, types, rules>;
}

multiclass WMMAAccumulators<string shapes, string types,
                            list<Rule> rules = []> {
  defvar Length = FragmentLength<SizeC, "type">.Value;
  def WMMA_LOAD_C_#NAME : WMMALoad<"c", Length, Layouts, shapes, types, rules>;
  def WMMA_STORE_D_#NAME
      : WMMAAccess<"store.d", "[p], r", Layouts, shapes, types, rules> {
    let Operands = (ops Addr<"ss">:$p,
                        SrcFragment<"wmma_memory(type)", Length>:$r,
                        Word:$stride);
    let Effects = [Stores, Synchronizes];
    let Summary = "Stores a warp's fragments of matrix D.";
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
  defm int4 : WMMAInputs<".m8n8k32", Int4Types, [], ".row", ".col">;
  defm b1 : WMMAInputs<".m8n8k128", ".b1", [], ".row", ".col">;
  defm subbyte : WMMAAccumulators<".m8n8k32 .m8n8k128", ".s32 .f32",
      [Warn<".f32", "the accumulators of this shape are .s32, not .f32">]>;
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

/// \p input is the type of the registers of A and B, and \p atype that of their
/// elements, or empty if the opcode does not name it (.f16).
class WMMAProduct<string modifiers, string input, list<Rule> rules = [],
                  string atype = "atype">
    : WMMAForm<"mma", ".sync{.aligned}.alayout.blayout.shape" # modifiers #
                      " d, a, b, c", rules> {
  let Operands = (ops
      DstFragment<"accumulator(dtype)",
                  FragmentLength<SizeC, "dtype">.Value>:$d,
      SrcFragment<input, !if(!empty(atype), "8",
                             FragmentLength<SizeA, atype>.Value)>:$a,
      SrcFragment<input, !if(!empty(atype), "8",
                             FragmentLength<SizeB, atype>.Value)>:$b,
      SrcFragment<"accumulator(ctype)",
                  FragmentLength<SizeC, "ctype">.Value>:$c);
  let Effects = [Synchronizes];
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
def WMMA_MMA_f16
    : WMMAProduct<".dtype.ctype{.satfinite}", ".f16x2",
                  [Removed<".satfinite", "6.5">], ""> {
  let Slots = (slots Layouts:$alayout, Layouts:$blayout, WMMAShapes:$shape,
                     ".f16 .f32":$dtype, ".f16 .f32":$ctype);
}

let Summary = "Multiplies 8-bit integer matrices across a warp and adds a "
              "third.", Needs = "6.3 sm_72" in
def WMMA_MMA_int8 : WMMAProduct<".dtype.atype.btype.ctype{.satfinite}", ".s32",
                                [SameInputTypes]> {
  let Slots = WMMASlots<WMMAShapes, ".s32", Int8Types>.Value;
}

let Summary = "Multiplies .bf16 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_bf16 : WMMAProduct<".dtype.atype.btype.ctype", ".bf16x2"> {
  let Slots = WMMASlots<WMMAShapes, ".f32", ".bf16">.Value;
}

let Summary = "Multiplies .tf32 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_tf32 : WMMAProduct<".dtype.atype.btype.ctype", ".tf32"> {
  let Slots = WMMASlots<".m16n16k8", ".f32", ".tf32">.Value;
}

let Summary = "Multiplies .f64 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def WMMA_MMA_f64 : WMMAProduct<"{.rnd}.dtype.atype.btype.ctype", ".f64"> {
  let Slots = !con(WMMASlots<".m8n8k4", ".f64", ".f64">.Value,
                   (slots FloatRounding:$rnd));
}

let Summary = "Multiplies 4-bit integer matrices across a warp and adds a "
              "third.", Needs = "6.3 sm_75" in
def WMMA_MMA_int4 : WMMAProduct<".dtype.atype.btype.ctype{.satfinite}", ".s32",
                                [SameInputTypes]> {
  let Slots = WMMASlots<".m8n8k32", ".s32", Int4Types, ".row", ".col">.Value;
}

let Summary = "Combines bit matrices across a warp and adds the counts of set "
              "bits to a third.", Needs = "6.3 sm_75" in
def WMMA_MMA_b1 : WMMAProduct<".dtype.atype.btype.ctype.op.popc", ".s32",
                              [Needs<".and", "7.1 sm_80">]> {
  let Slots = !con((slots ".xor .and":$op),
                   WMMASlots<".m8n8k128", ".s32", ".b1", ".row", ".col">.Value);
}
