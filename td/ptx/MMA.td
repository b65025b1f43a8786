//===- MMA.td - Warp-level matrix products: mma ------------*- tablegen -*-===//
//
// D = A * B + C across a warp, with A dense or sparse and with or without block
// scaling.
//
//===----------------------------------------------------------------------===//

defvar MMANarrowTargets = "8.7 sm_120a | 8.8 sm_120f";
defvar MMAFloats = ".f16 .f32";

/// The registers that hold A or B, by the type of its elements.
def : Lookup<"mma_typed_input", ".f16=.f16x2 .bf16=.bf16x2 .tf32=.tf32">;
def : Lookup<"mma_typed_input", ".f64=.b64">;
def : Function<"mma_input", "mma_typed_input(x) ? mma_typed_input(x) : .b32">;

/// How the operands of a product are laid out in registers. With
/// \p anyAccumulator, any 32-bit register can hold an .f32 element of C or D.
class MMAPacking<string element = "atype", string input = "mma_input(atype)",
                 string threads = "32", bit anyAccumulator = false,
                 string options = ""> {
  /// A type as wide as the room that an element of A or B takes.
  string Element = element;
  /// The type of the registers of A and B.
  string Input = input;
  string InputOptions = options;
  /// How many threads share each matrix.
  string Threads = threads;
  string D = !if(anyAccumulator, "dtype == .f16 ? .f16x2 : .b32",
                 "accumulator(dtype)");
  string C = !if(anyAccumulator, D, "accumulator(ctype)");
}

class MMAOperands<MMAPacking p, string sizeA> {
  dag Value = (ops
      DstFragment<p.D, FragmentLength<SizeC, "dtype", p.Threads>.Value>:$d,
      SrcFragment<p.Input, FragmentLength<sizeA, p.Element, p.Threads>.Value,
                  p.InputOptions>:$a,
      SrcFragment<p.Input, FragmentLength<SizeB, p.Element, p.Threads>.Value,
                  p.InputOptions>:$b,
      SrcFragment<p.C, FragmentLength<SizeC, "ctype", p.Threads>.Value>:$c);
}

class MMASlots<string shapes, string accumulators, string inputs> {
  dag Value = (slots shapes:$shape, accumulators:$dtype, inputs:$atype,
                     inputs:$btype, accumulators:$ctype);
}

def SameAccumulatorTypes : Requires<"true", "dtype == ctype",
                                    "matrices C and D must have the same type">;

defvar MMANarrow = "bits(atype) < 8 | bits(btype) < 8";

class MMAForm<string syntax> : Form<"mma", syntax> {
  let Family = "Warp-level matrix";
  let Facts = [Converges<"Warp">];
}

//===----------------------------------------------------------------------===//
// Dense
//===----------------------------------------------------------------------===//

let Operands = MMAOperands<MMAPacking<>, SizeA>.Value in {

let Summary = "Computes four 8x8 products of .f16 matrices across a warp.",
    Needs = "6.4 sm_70" in
def MMA_f16_m8n8k4 : MMAForm<
    ".sync.aligned.shape.alayout.blayout.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = !con(MMASlots<".m8n8k4", MMAFloats, ".f16">.Value,
                   (slots Layouts:$alayout, Layouts:$blayout));
  let Operands = MMAOperands<MMAPacking<threads = "8">, SizeA>.Value;
  let Rules = [Requires<"ctype == .f32", "dtype == .f32",
                        "matrix D must be .f32 if matrix C is">];
}

let Summary = "Multiplies .f16 matrices across a warp and adds a third.",
    Needs = "6.5 sm_75" in
def MMA_f16 : MMAForm<
    ".sync.aligned.shape.row.col.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = MMASlots<".m16n8k8 .m16n8k16", MMAFloats, ".f16">.Value;
  let Rules = [SameAccumulatorTypes, Needs<".m16n8k16", "7.0 sm_80">];
}

let Summary = "Multiplies .bf16 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_bf16 : MMAForm<
    ".sync.aligned.shape.row.col.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = MMASlots<".m16n8k8 .m16n8k16", ".f32", ".bf16">.Value;
}

let Summary = "Multiplies .tf32 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_tf32 : MMAForm<
    ".sync.aligned.shape.row.col.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = MMASlots<".m16n8k4 .m16n8k8", ".f32", ".tf32">.Value;
}

let Summary = "Multiplies 8-bit float matrices across a warp and adds a third.",
    Needs = "8.4 sm_89" in
def MMA_f8 : MMAForm<
    ".sync.aligned.shape.row.col.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = MMASlots<".m16n8k16 .m16n8k32", MMAFloats, F8Types>.Value;
  let Rules = [SameAccumulatorTypes, Needs<".m16n8k16", "8.7">,
               Needs<".f16", "8.7">];
}

let Summary = "Multiplies matrices of 8-, 6- or 4-bit floats, one to a byte, "
              "across a warp and adds a third.", Needs = MatrixFormatTargets in
def MMA_f8f6f4 : MMAForm<
    ".sync.aligned.shape.row.col.kind.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = !con(MMASlots<".m16n8k32", MMAFloats, F8F6F4Types>.Value,
                   (slots ".kind::f8f6f4":$kind));
  let Operands = MMAOperands<MMAPacking<".b8">, SizeA>.Value;
  let Rules = [SameAccumulatorTypes, Needs<MMANarrow, MMANarrowTargets>,
               Needs<".f16", "8.7">];
}

let Summary = "Multiplies .f64 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_f64 : MMAForm<
    ".sync.aligned.shape.row.col{.rnd}.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = !con(
      MMASlots<".m8n8k4 .m16n8k4 .m16n8k8 .m16n8k16", ".f64", ".f64">.Value,
      (slots FloatRounding:$rnd));
  let Rules = [Needs<"shape != .m8n8k4", "7.8 sm_90">];
}

let Needs = "6.5 sm_75", Rules = [Needs<"m(shape) == 16", "7.0 sm_80">] in {
  let Summary = "Multiplies 8-bit integer matrices across a warp and adds a "
                "third.",
      Slots = MMASlots<".m8n8k16 .m16n8k16 .m16n8k32", ".s32",
                       Int8Types>.Value in
  def MMA_int8 : MMAForm<".sync.aligned.shape.row.col{.satfinite}"
                         ".dtype.atype.btype.ctype d, a, b, c">;

  let Summary = "Multiplies 4-bit integer matrices across a warp and adds a "
                "third.",
      Slots = MMASlots<".m8n8k32 .m16n8k32 .m16n8k64", ".s32",
                       Int4Types>.Value in
  def MMA_int4 : MMAForm<".sync.aligned.shape.row.col{.satfinite}"
                         ".dtype.atype.btype.ctype d, a, b, c">;
}

let Summary = "Combines bit matrices across a warp and adds the counts of set "
              "bits to a third.", Needs = "7.0 sm_75" in
def MMA_b1 : MMAForm<
    ".sync.aligned.shape.row.col.op.popc.dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = !con(
      MMASlots<".m8n8k128 .m16n8k128 .m16n8k256", ".s32", ".b1">.Value,
      (slots ".xor .and":$op));
  let Rules = [Needs<"m(shape) == 16", "sm_80">, Needs<".and", "7.1 sm_80">];
}

} // Operands

//===----------------------------------------------------------------------===//
// Sparse: A holds half of its elements, and the metadata e says which
//===----------------------------------------------------------------------===//

defvar OrderedMetadata = ".sp::ordered_metadata";
defvar SparseSizeA = SizeA # " / 2";
defvar SparseOperands = (ops MatrixWord<>:$e, Imm<>:$f);

/// Operand f picks which of \p groups of threads supplies the metadata.
class SparsitySelector<string groups> : Range<"f", "0", groups # " - 1">;

def OrderedMetadataNeeds : Needs<OrderedMetadata, "8.5">;

let CommonSlots = (slots ".sp .sp::ordered_metadata":$spvariant),
    CommonOperands = SparseOperands,
    Operands = MMAOperands<MMAPacking<>, SparseSizeA>.Value,
    Needs = "7.1 sm_80" in {

let Summary = "Multiplies a sparse and a dense .f16 matrix across a warp and "
              "adds a third." in
def MMA_sp_f16 : MMAForm<".spvariant.sync.aligned.shape.row.col"
                         ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k16 .m16n8k32", MMAFloats, ".f16">.Value;
  let Rules = [SameAccumulatorTypes, OrderedMetadataNeeds,
               SparsitySelector<"64 / k(shape)">];
}

let Summary = "Multiplies a sparse and a dense .bf16 matrix across a warp and "
              "adds a third." in
def MMA_sp_bf16 : MMAForm<".spvariant.sync.aligned.shape.row.col"
                          ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k16 .m16n8k32", ".f32", ".bf16">.Value;
  let Rules = [OrderedMetadataNeeds, SparsitySelector<"64 / k(shape)">];
}

let Summary = "Multiplies a sparse and a dense .tf32 matrix across a warp and "
              "adds a third." in
def MMA_sp_tf32 : MMAForm<".spvariant.sync.aligned.shape.row.col"
                          ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k8 .m16n8k16", ".f32", ".tf32">.Value;
  let Rules = [OrderedMetadataNeeds, SparsitySelector<"32 / k(shape)">];
}

let Summary = "Multiplies a sparse and a dense 8-bit integer matrix across a "
              "warp and adds a third." in
def MMA_sp_int8 : MMAForm<".spvariant.sync.aligned.shape.row.col{.satfinite}"
                          ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k32 .m16n8k64", ".s32", Int8Types>.Value;
  let Rules = [OrderedMetadataNeeds, SparsitySelector<"64 / k(shape)">];
}

let Summary = "Multiplies a sparse and a dense 4-bit integer matrix across a "
              "warp and adds a third." in
def MMA_sp_int4 : MMAForm<".spvariant.sync.aligned.shape.row.col{.satfinite}"
                          ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k64 .m16n8k128", ".s32", Int4Types>.Value;
  let Rules = [OrderedMetadataNeeds, SparsitySelector<"128 / k(shape)">];
}

let Summary = "Multiplies a sparse and a dense 8-bit float matrix across a "
              "warp and adds a third.", Needs = "8.4 sm_89" in
def MMA_sp_f8 : MMAForm<".spvariant.sync.aligned.shape.row.col"
                        ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = MMASlots<".m16n8k64", ".f32", F8Types>.Value;
  let Rules = [OrderedMetadataNeeds, SparsitySelector<"1">];
}

let Summary = "Multiplies a sparse and a dense matrix of 8-, 6- or 4-bit "
              "floats across a warp and adds a third.",
    Needs = MatrixFormatTargets in
def MMA_sp_f8f6f4 : MMAForm<".spvariant.sync.aligned.shape.row.col.kind"
                            ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = !con(MMASlots<".m16n8k64", MMAFloats, F8F6F4Types>.Value,
                   (slots OrderedMetadata:$spvariant, ".kind::f8f6f4":$kind));
  let Operands = MMAOperands<MMAPacking<".b8">, SparseSizeA>.Value;
  let Rules = [SameAccumulatorTypes, Needs<MMANarrow, MMANarrowTargets>,
               Needs<".f16", MMANarrowTargets>, OrderedMetadataNeeds,
               SparsitySelector<"1">];
}

} // CommonSlots

//===----------------------------------------------------------------------===//
// Block-scaled: each selector is a pair {byte-id, thread-id}
//===----------------------------------------------------------------------===//

def IdPair : SrcVec<".u16", "2">;
def : Query<"byte_id", "queryFirstElement", "int", "the byte-id of %0">;
def : Query<"thread_id", "querySecondElement", "int", "the thread-id of %0">;

/// A scale takes \p bytes of its register, and \p threads can supply it.
class SelectorRules<string op, string bytes, int threads> {
  defvar Byte = "byte_id(" # op # ")";
  defvar Thread = "thread_id(" # op # ")";
  list<Rule> Value = [
    Requires<"true", Byte # " >= 0 & " # Byte # " < 4",
             "the byte-id in %op must be in the range 0 to 3">,
    Requires<"true", Byte # " % (" # bytes # ") == 0",
             "the byte-id in %op must be a multiple of the scale's size">,
    Requires<"true", Thread # " >= 0 & " # Thread # " < " # threads,
             "the thread-id in %op must be in the range 0 to " #
             !sub(threads, 1)>
  ];
}

/// A product whose scales take \p bytes each.
class BlockScaledMMA<string bytes, string syntax> : MMAForm<syntax> {
  let CommonOperands = !con(SparseOperands, (ops
      MatrixWord<>:$scale_a_data, IdPair:$selector_a,
      MatrixWord<>:$scale_b_data, IdPair:$selector_b));
  let Rules = [Requires<".kind::mxf4nvf4", "scale_vec_size">,
               Requires<".ue4m3", ".scale_vec::4X">,
               Needs<".scale_vec::4X & .ue8m0", "9.1">, OneOf<"f", [0]>] #
              SelectorRules<"selector_a", bytes, 2>.Value #
              SelectorRules<"selector_b", bytes, 4>.Value;
  let Needs = MMANarrowTargets;
}

/// Each element of A and B takes the room of the type \p element.
class DenseScaledMMA<string bytes, string element = "atype">
    : BlockScaledMMA<bytes,
        ".sync.aligned.shape.row.col.kind.block_scale{.scale_vec_size}"
        ".dtype.atype.btype.ctype.stype d, a, b, c, "
        "scale_a_data, selector_a, scale_b_data, selector_b"> {
  let Operands =
      MMAOperands<MMAPacking<element, options = "exact">, SizeA>.Value;
}

class SparseScaledMMA<string bytes, string element = "atype">
    : BlockScaledMMA<bytes,
        ".spvariant.sync.aligned.shape.row.col.kind.block_scale"
        "{.scale_vec_size}.dtype.atype.btype.ctype.stype d, a, b, c, e, f, "
        "scale_a_data, selector_a, scale_b_data, selector_b"> {
  let Operands =
      MMAOperands<MMAPacking<element, options = "exact">, SparseSizeA>.Value;
}

let CommonSlots = (slots OrderedMetadata:$spvariant, ".kind::mxf8f6f4":$kind,
                         ".scale_vec::1X":$scale_vec_size, ".ue8m0":$stype) in {
  let Summary = "Multiplies block-scaled matrices of 8-, 6- or 4-bit floats "
                "across a warp and adds a third.",
      Slots = MMASlots<".m16n8k32", ".f32", F8F6F4Types>.Value in
  def MMA_mxf8f6f4 : DenseScaledMMA<bytes = "1", element = ".b8">;

  let Summary = "Multiplies a sparse and a dense block-scaled matrix of 8-, 6- "
                "or 4-bit floats across a warp and adds a third.",
      Slots = MMASlots<".m16n8k64", ".f32", F8F6F4Types>.Value in
  def MMA_sp_mxf8f6f4 : SparseScaledMMA<bytes = "1", element = ".b8">;
}

/// The dense and the sparse product of 4-bit floats, for one .kind.
multiclass ScaledF4MMAs<string bytes> {
  let Summary = "Multiplies block-scaled matrices of 4-bit floats across a "
                "warp and adds a third.",
      Slots = MMASlots<".m16n8k64", ".f32", ".e2m1">.Value in
  def MMA_#NAME : DenseScaledMMA<bytes>;

  let Summary = "Multiplies a sparse and a dense block-scaled matrix of 4-bit "
                "floats across a warp and adds a third.",
      Slots = MMASlots<".m16n8k128", ".f32", ".e2m1">.Value,
      Needs = "8.7 sm_120a sm_121a" in
  def MMA_sp_#NAME : SparseScaledMMA<bytes>;
}

let CommonSlots = (slots OrderedMetadata:$spvariant, ".kind::mxf4":$kind,
                         ".scale_vec::2X":$scale_vec_size, ".ue8m0":$stype) in
defm mxf4 : ScaledF4MMAs<bytes = "2">;

let CommonSlots = (slots OrderedMetadata:$spvariant, ".kind::mxf4nvf4":$kind,
                         ".scale_vec::2X .scale_vec::4X":$scale_vec_size,
                         ".ue8m0 .ue4m3":$stype) in
defm mxf4nvf4 : ScaledF4MMAs<bytes = "len(scale_vec_size)">;
