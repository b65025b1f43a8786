//===- WGMMA.td - Warpgroup-level matrix products ----------*- tablegen -*-===//
//
// D = A * B + D, computed asynchronously by four warps. B is in shared memory,
// named by a descriptor. So is A, except in the forms that end in _reg.
//
//===----------------------------------------------------------------------===//

/// The shapes .m64nNkK. Past 32, integer types have every second N only.
class WGMMAShapes<int k, bit integer> {
  defvar Widths = !filter(N, !range(8, 257, 8),
                          !or(!not(integer), !le(N, 32), !eq(!and(N, 8), 0)));
  string Value = !interleave(!foreach(N, Widths, ".m64n" # N # "k" # k), " ");
}

/// What the forms for one class of element types share.
class WGMMATypes<string what, int k, string dtypes, string inputs> {
  string What = what;
  /// K of the dense forms. The sparse ones have twice that.
  int K = k;
  string DTypes = dtypes;
  string Inputs = inputs;
  bit Integer = !eq(dtypes, ".s32");
  bit Transposable = !eq(k, 16);
  string Modifiers = ".dtype.atype.btype";
  list<Rule> Rules = [];
}

class WGMMAProduct<WGMMATypes t, bit sparse, bit inRegisters>
    : Form<"wgmma.mma_async", ""> {
  defvar Scales = !if(t.Integer, []<string>, ["imm_scale_a", "imm_scale_b"]);
  defvar Transposes = !cond(!not(t.Transposable): []<string>,
                            inRegisters: ["imm_trans_b"],
                            true: ["imm_trans_a", "imm_trans_b"]);
  defvar Flags = Scales # Transposes;
  let Operands = !con(
      (ops DstFragment<"accumulator(dtype)",
                       FragmentLength<SizeC, "dtype", "128">.Value, "0">:$d),
      !if(inRegisters,
          (ops SrcFragment<!if(t.Integer, ".b32", ".f16x2"), "4">:$a),
          (ops DoubleWord:$a_desc)),
      (ops DoubleWord:$b_desc),
      !if(sparse, (ops MatrixWord<>:$sp_meta, Imm<>:$sp_sel), (ops)),
      (ops Src<".pred", "integer">:$scale_d),
      !dag(ops, !listsplat(Imm<".s32">, !size(Flags)), Flags));
  let Syntax = !if(sparse, ".sp", "") # ".sync{.aligned}.shape" # t.Modifiers #
               "{.layout} d, " # !if(inRegisters, "a", "a_desc") #
               ", b_desc, " # !if(sparse, "sp_meta, sp_sel, ", "") #
               !interleave(["scale_d"] # Flags, ", ");
  let Slots = (slots
      WGMMAShapes<!if(sparse, !mul(t.K, 2), t.K), t.Integer>.Value:$shape,
      t.DTypes:$dtype, t.Inputs:$atype, t.Inputs:$btype, Layouts:$layout);
  let Tied = ["d"];
  let Rules = !listconcat(
      t.Rules, [IgnoredLayout, OneOf<"scale_d", [0, 1]>],
      !if(sparse, [NoPredicates<["sp_meta"]>], []<Rule>),
      !if(sparse, [OneOf<"sp_sel", !if(!lt(t.K, 32), [0, 1], [0])>], []<Rule>),
      !foreach(Op, Scales, OneOf<Op, [-1, 1]>),
      !foreach(Op, Transposes, OneOf<Op, [0, 1]>));
  let Needs = !if(sparse, "8.2", "8.0") # " sm_90a";
  let Effects = [Loads, Synchronizes];
  let Summary = "Starts a warpgroup's product of " # t.What #
                " matrices, with " # !if(sparse, "a sparse ", "") # "A in " #
                !if(inRegisters, "registers.", "shared memory.");
}

multiclass DenseWGMMA<WGMMATypes t> {
  def WGMMA_MMA_ASYNC_#NAME : WGMMAProduct<t, false, false>;
  def WGMMA_MMA_ASYNC_#NAME#_reg : WGMMAProduct<t, false, true>;
}

multiclass SparseWGMMA<WGMMATypes t> {
  def WGMMA_MMA_ASYNC_sp_#NAME : WGMMAProduct<t, true, false>;
  def WGMMA_MMA_ASYNC_sp_#NAME#_reg : WGMMAProduct<t, true, true>;
}

def WGMMAf16 : WGMMATypes<".f16", 16, ".f16 .f32", ".f16">;
def WGMMAbf16 : WGMMATypes<".bf16", 16, ".f32", ".bf16">;
def WGMMAtf32 : WGMMATypes<".tf32", 8, ".f32", ".tf32">;
def WGMMAf8 : WGMMATypes<"8-bit float", 32, ".f16 .f32", F8Types>;
def WGMMAint8 : WGMMATypes<"8-bit integer", 32, ".s32", Int8Types> {
  let Modifiers = "{.satfinite}.dtype.atype.btype";
  let Rules = [Needs<".s8 & .u8", "8.4">];
}
def WGMMAb1 : WGMMATypes<"bit", 256, ".s32", ".b1"> {
  let Modifiers = ".dtype.atype.btype.and.popc";
}

let Family = "Warpgroup-level matrix" in {

defm f16 : DenseWGMMA<WGMMAf16>, SparseWGMMA<WGMMAf16>;
defm bf16 : DenseWGMMA<WGMMAbf16>, SparseWGMMA<WGMMAbf16>;
defm tf32 : DenseWGMMA<WGMMAtf32>, SparseWGMMA<WGMMAtf32>;
defm f8 : DenseWGMMA<WGMMAf8>, SparseWGMMA<WGMMAf8>;
defm int8 : DenseWGMMA<WGMMAint8>, SparseWGMMA<WGMMAint8>;
defm b1 : DenseWGMMA<WGMMAb1>;

let Needs = "8.0 sm_90a", Effects = [Synchronizes] in {
  let Summary = "Orders earlier uses of registers before later warpgroup "
                "products." in
  def WGMMA_FENCE : Form<"wgmma.fence", ".sync{.aligned}">;

  let Summary = "Closes a group of the warpgroup products started so far." in
  def WGMMA_COMMIT_GROUP : Form<"wgmma.commit_group", ".sync{.aligned}">;

  let Summary = "Waits until at most N groups of warpgroup products are "
                "pending." in
  def WGMMA_WAIT_GROUP : Form<"wgmma.wait_group", ".sync{.aligned} N"> {
    let Operands = (ops Imm<>:$N);
    let Rules = [Requires<"true", "value(N) >= 0", "%op must not be negative">];
  }
}

} // Family
