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

defvar WGMMAOperands = (ops
    DstFragment<"accumulator(dtype)",
                FragmentLength<SizeC, "dtype", "128">.Value, "">:$d,
    DoubleWord:$a_desc, DoubleWord:$b_desc, MatrixWord<>:$sp_meta,
    Imm<>:$sp_sel, PredSrc:$scale_d,
    Imm<".s32">:$imm_scale_a, Imm<".s32">:$imm_scale_b,
    Imm<".s32">:$imm_trans_a, Imm<".s32">:$imm_trans_b);

defvar WGMMARules = [
  OneOf<"scale_d", [0, 1]>,
  OneOf<"imm_scale_a", [-1, 1]>, OneOf<"imm_scale_b", [-1, 1]>,
  OneOf<"imm_trans_a", [0, 1]>, OneOf<"imm_trans_b", [0, 1]>];

/// Reads the matrix in shared memory that a descriptor describes.
class ReadsMatrix<string descriptor>
    : AccessesThrough<"Read", "MatrixDescriptor", descriptor, "Shared", "Async",
                      async = "true">;

def StartsWarpgroupProduct : Async<"Start", "Warpgroup"> {
  let Held = "d a";
  let Accumulator = "d";
  let Shape = "shape";
}

defvar WholeWarpgroup = Converges<"Warpgroup">;

class WarpgroupProduct<string syntax> : Form<"wgmma.mma_async", syntax> {
  let Tied = ["d"];
  let Needs = "8.0 sm_90a";
  let Facts = [ReadsMatrix<"a_desc">, ReadsMatrix<"b_desc">,
               ReadsOnlyIf<"d", "scale_d">, WholeWarpgroup,
               StartsWarpgroupProduct];
}

class FloatWGMMA<int k, string syntax> : WarpgroupProduct<syntax> {
  let Slots = (slots WGMMAShapes<k, integer = false>.Value:$shape);
  let CommonOperands = !con(WGMMAOperands, (ops SrcFragment<".f16x2", "4">:$a));
}

class IntegerWGMMA<int k, string syntax> : WarpgroupProduct<syntax> {
  let Slots = (slots WGMMAShapes<k, integer = true>.Value:$shape);
  let CommonOperands = !con(WGMMAOperands, (ops SrcFragment<".b32", "4">:$a));
}

let Family = "Warpgroup-level matrix" in {

let CommonSlots = (slots ".f16 .f32":$dtype, ".f16":$atype, ".f16":$btype),
    Rules = WGMMARules # [OneOf<"sp_sel", [0, 1]>] in {
  let Summary = "Starts a warpgroup's product of .f16 matrices, with A in "
                "shared memory." in
  def WGMMA_MMA_ASYNC_f16 : FloatWGMMA<16,
      ".sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .f16 matrices, with A in "
                "registers." in
  def WGMMA_MMA_ASYNC_f16_reg : FloatWGMMA<16,
      ".sync.aligned.shape.dtype.atype.btype d, a, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .f16 matrices, with a "
                "sparse A in shared memory.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_f16 : FloatWGMMA<32,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .f16 matrices, with a "
                "sparse A in registers.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_f16_reg : FloatWGMMA<32,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_b">;
}

let CommonSlots = (slots ".f32":$dtype, ".bf16":$atype, ".bf16":$btype),
    Rules = WGMMARules # [OneOf<"sp_sel", [0, 1]>] in {
  let Summary = "Starts a warpgroup's product of .bf16 matrices, with A in "
                "shared memory." in
  def WGMMA_MMA_ASYNC_bf16 : FloatWGMMA<16,
      ".sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .bf16 matrices, with A in "
                "registers." in
  def WGMMA_MMA_ASYNC_bf16_reg : FloatWGMMA<16,
      ".sync.aligned.shape.dtype.atype.btype d, a, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .bf16 matrices, with a "
                "sparse A in shared memory.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_bf16 : FloatWGMMA<32,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_a, imm_trans_b">;

  let Summary = "Starts a warpgroup's product of .bf16 matrices, with a "
                "sparse A in registers.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_bf16_reg : FloatWGMMA<32,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b, imm_trans_b">;
}

let CommonSlots = (slots ".f32":$dtype, ".tf32":$atype, ".tf32":$btype),
    Rules = WGMMARules # [OneOf<"sp_sel", [0, 1]>] in {
  let Summary = "Starts a warpgroup's product of .tf32 matrices, with A in "
                "shared memory." in
  def WGMMA_MMA_ASYNC_tf32 : FloatWGMMA<8,
      ".sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of .tf32 matrices, with A in "
                "registers." in
  def WGMMA_MMA_ASYNC_tf32_reg : FloatWGMMA<8,
      ".sync.aligned.shape.dtype.atype.btype d, a, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of .tf32 matrices, with a "
                "sparse A in shared memory.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_tf32 : FloatWGMMA<16,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of .tf32 matrices, with a "
                "sparse A in registers.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_tf32_reg : FloatWGMMA<16,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b">;
}

let CommonSlots = (slots ".f16 .f32":$dtype, F8Types:$atype, F8Types:$btype),
    Rules = WGMMARules # [OneOf<"sp_sel", [0]>] in {
  let Summary = "Starts a warpgroup's product of 8-bit float matrices, with "
                "A in shared memory." in
  def WGMMA_MMA_ASYNC_f8 : FloatWGMMA<32,
      ".sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of 8-bit float matrices, with "
                "A in registers." in
  def WGMMA_MMA_ASYNC_f8_reg : FloatWGMMA<32,
      ".sync.aligned.shape.dtype.atype.btype d, a, b_desc, scale_d, "
      "imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of 8-bit float matrices, with "
                "a sparse A in shared memory.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_f8 : FloatWGMMA<64,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a_desc, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b">;

  let Summary = "Starts a warpgroup's product of 8-bit float matrices, with "
                "a sparse A in registers.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_f8_reg : FloatWGMMA<64,
      ".sp.sync.aligned.shape.dtype.atype.btype d, a, b_desc, sp_meta, "
      "sp_sel, scale_d, imm_scale_a, imm_scale_b">;
}

let CommonSlots = (slots ".s32":$dtype, Int8Types:$atype, Int8Types:$btype),
    Rules = WGMMARules # [OneOf<"sp_sel", [0]>, Needs<".s8 & .u8", "8.4">] in {
  let Summary = "Starts a warpgroup's product of 8-bit integer matrices, "
                "with A in shared memory." in
  def WGMMA_MMA_ASYNC_int8 : IntegerWGMMA<32,
      ".sync.aligned.shape{.satfinite}.dtype.atype.btype d, a_desc, b_desc, "
      "scale_d">;

  let Summary = "Starts a warpgroup's product of 8-bit integer matrices, "
                "with A in registers." in
  def WGMMA_MMA_ASYNC_int8_reg : IntegerWGMMA<32,
      ".sync.aligned.shape{.satfinite}.dtype.atype.btype d, a, b_desc, "
      "scale_d">;

  let Summary = "Starts a warpgroup's product of 8-bit integer matrices, "
                "with a sparse A in shared memory.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_int8 : IntegerWGMMA<64,
      ".sp.sync.aligned.shape{.satfinite}.dtype.atype.btype d, a_desc, "
      "b_desc, sp_meta, sp_sel, scale_d">;

  let Summary = "Starts a warpgroup's product of 8-bit integer matrices, "
                "with a sparse A in registers.",
      Needs = "8.2 sm_90a" in
  def WGMMA_MMA_ASYNC_sp_int8_reg : IntegerWGMMA<64,
      ".sp.sync.aligned.shape{.satfinite}.dtype.atype.btype d, a, b_desc, "
      "sp_meta, sp_sel, scale_d">;
}

let CommonSlots = (slots ".s32":$dtype, ".b1":$atype, ".b1":$btype),
    Rules = WGMMARules in {
  let Summary = "Starts a warpgroup's product of bit matrices, with A in "
                "shared memory." in
  def WGMMA_MMA_ASYNC_b1 : IntegerWGMMA<256,
      ".sync.aligned.shape.dtype.atype.btype.and.popc d, a_desc, b_desc, "
      "scale_d">;

  let Summary = "Starts a warpgroup's product of bit matrices, with A in "
                "registers." in
  def WGMMA_MMA_ASYNC_b1_reg : IntegerWGMMA<256,
      ".sync.aligned.shape.dtype.atype.btype.and.popc d, a, b_desc, scale_d">;
}

let Needs = "8.0 sm_90a" in {
  let Summary = "Orders earlier uses of registers before later warpgroup "
                "products.",
      Facts = [Async<"FenceRegisters", "Warpgroup">, WholeWarpgroup] in
  def WGMMA_FENCE : Form<"wgmma.fence", ".sync.aligned">;

  let Summary = "Closes a group of the warpgroup products started so far.",
      Facts = [Async<"Commit", "Warpgroup">, WholeWarpgroup] in
  def WGMMA_COMMIT_GROUP : Form<"wgmma.commit_group", ".sync.aligned">;

  let Summary = "Waits until at most N groups of warpgroup products are "
                "pending." in
  def WGMMA_WAIT_GROUP : Form<"wgmma.wait_group", ".sync.aligned N"> {
    let Operands = (ops Imm<>:$N);
    let Rules = [Requires<"true", "value(N) >= 0", "%op must not be negative">];
    let Facts = [Async<"WaitGroups", "Warpgroup", pending = "N">,
                 WholeWarpgroup];
  }
}

} // Family
