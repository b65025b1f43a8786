//===- MMA.td - Warp-level matrix products: mma ------------*- tablegen -*-===//
//
// D = A * B + C across a warp, with A dense or sparse and with or without block
// scaling.
//
//===----------------------------------------------------------------------===//

defvar MMANarrowTargets = "8.7 sm_120a | 8.8 sm_120f";
defvar MMAFloats = ".f16 .f32";
defvar MMAKinds = ".kind::f8f6f4 .kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4";

/// The registers that hold A or B, by the type of its elements.
def : Lookup<"mma_typed_input", ".f16=.f16x2 .bf16=.bf16x2 .tf32=.tf32">;
def : Lookup<"mma_typed_input", ".f64=.b64">;
def : Function<"mma_input", "mma_typed_input(x) ? mma_typed_input(x) : .b32">;

/// How the operands of a product are laid out in registers. With
/// \p anyAccumulator, any 32-bit register can hold an .f32 element of C or D.
class MMAPacking<string element = "atype", string input = "mma_input(atype)",
                 string threads = "32", bit anyAccumulator = false,
                 string options = "0"> {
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
/// What the dense and sparse forms with a .kind but no scaling share.
defvar MMAKindRules = [
  SameAccumulatorTypes,
  Requires<MMANarrow, ".kind::f8f6f4",
           "6-bit and 4-bit types without scaling need '.kind::f8f6f4'">,
  Needs<MMANarrow, MMANarrowTargets>,
  Needs<".kind::mxf4nvf4", "8.7">,
  Warn<"kind != .kind::f8f6f4", "this kind means nothing without .block_scale">
];

class MMAForm<string syntax> : Form<"mma", syntax> {
  let Family = "Warp-level matrix";
  let Effects = [Synchronizes];
}

//===----------------------------------------------------------------------===//
// Dense
//===----------------------------------------------------------------------===//

/// \p modifiers come between the layouts and the types, and \p more has
/// their slots.
class DenseMMA<string modifiers, string shapes, string accumulators,
               string inputs, dag more = (slots),
               MMAPacking packing = MMAPacking<>>
    : MMAForm<".sync.aligned.shape.row.col" # modifiers #
              ".dtype.atype.btype.ctype d, a, b, c"> {
  let Slots = !con(MMASlots<shapes, accumulators, inputs>.Value, more);
  let Operands = MMAOperands<packing, SizeA>.Value;
}

let Summary = "Computes four 8x8 products of .f16 matrices across a warp.",
    Needs = "6.4 sm_70" in
def MMA_f16_m8n8k4
    : MMAForm<".sync.aligned.shape.alayout.blayout.dtype.atype.btype.ctype"
              " d, a, b, c"> {
  let Slots = !con(MMASlots<".m8n8k4", MMAFloats, ".f16">.Value,
                   (slots Layouts:$alayout, Layouts:$blayout));
  let Operands = MMAOperands<MMAPacking<threads = "8">, SizeA>.Value;
  let Rules = [
    Requires<"ctype == .f32", "dtype == .f32",
             "matrix D must be .f32 if matrix C is">,
    Excludes<"true", "has_predicate(a) | has_predicate(b) | has_predicate(c)",
             "a predicate register cannot hold part of a matrix">
  ];
}

let Summary = "Multiplies .f16 matrices across a warp and adds a third.",
    Needs = "6.5 sm_75" in
def MMA_f16 : DenseMMA<"", ".m16n8k8 .m16n8k16", MMAFloats, ".f16"> {
  let Rules = [SameAccumulatorTypes, Needs<".m16n8k16", "7.0 sm_80">];
}

let Summary = "Multiplies .bf16 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_bf16 : DenseMMA<"", ".m16n8k8 .m16n8k16", ".f32", ".bf16">;

let Summary = "Multiplies .tf32 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_tf32 : DenseMMA<"", ".m16n8k4 .m16n8k8", ".f32", ".tf32">;

let Summary = "Multiplies 8-bit float matrices across a warp and adds a third.",
    Needs = "8.4 sm_89" in
def MMA_f8 : DenseMMA<"", ".m16n8k16 .m16n8k32", MMAFloats, F8Types> {
  let Rules = [SameAccumulatorTypes, Needs<".m16n8k16", "8.7">,
               Needs<".f16", "8.7">];
}

let Summary = "Multiplies matrices of 8-, 6- or 4-bit floats, one to a byte, "
              "across a warp and adds a third.", Needs = MatrixFormatTargets in
def MMA_f8f6f4
    : DenseMMA<".kind", ".m16n8k16 .m16n8k32", MMAFloats,
               F8F6F4Types, (slots MMAKinds:$kind), MMAPacking<".b8">> {
  let Rules = MMAKindRules # [
    Excludes<".m16n8k16", MMANarrow,
             "6-bit and 4-bit types need the shape '.m16n8k32'">,
    Needs<".m16n8k16", "8.7">,
    Needs<".f16", "8.7">
  ];
}

let Summary = "Multiplies .f64 matrices across a warp and adds a third.",
    Needs = "7.0 sm_80" in
def MMA_f64 : DenseMMA<"{.rnd}", ".m8n8k4 .m16n8k4 .m16n8k8 .m16n8k16",
                       ".f64", ".f64", (slots FloatRounding:$rnd)> {
  let Rules = [Needs<"shape != .m8n8k4", "7.8 sm_90">];
}

let Needs = "6.5 sm_75", Rules = [Needs<"m(shape) == 16", "7.0 sm_80">] in {
  let Summary = "Multiplies 8-bit integer matrices across a warp and adds a "
                "third." in
  def MMA_int8 : DenseMMA<"{.satfinite}",
                          ".m8n8k16 .m16n8k16 .m16n8k32", ".s32", Int8Types>;

  let Summary = "Multiplies 4-bit integer matrices across a warp and adds a "
                "third." in
  def MMA_int4 : DenseMMA<"{.satfinite}",
                          ".m8n8k32 .m16n8k32 .m16n8k64", ".s32", Int4Types>;
}

let Summary = "Combines bit matrices across a warp and adds the counts of set "
              "bits to a third.", Needs = "7.0 sm_75" in
def MMA_b1 : DenseMMA<".op.popc", ".m8n8k128 .m16n8k128 .m16n8k256",
                      ".s32", ".b1", (slots ".xor .and":$op)> {
  let Rules = [Needs<"m(shape) == 16", "sm_80">, Needs<".and", "7.1 sm_80">];
}

//===----------------------------------------------------------------------===//
// Sparse: A holds half of its elements, and the metadata e says which
//===----------------------------------------------------------------------===//

defvar OrderedMetadata = ".sp::ordered_metadata";
defvar SparseSizeA = SizeA # " / 2";
defvar SparseOperands = (ops MatrixWord<>:$e, Imm<>:$f);

/// \p selectors is how many groups of threads can supply the metadata.
class SparseMMA<string modifiers, string shapes, string accumulators,
                string inputs, string selectors, list<Rule> rules = [],
                MMAPacking packing = MMAPacking<>,
                dag more = (slots ".sp .sp::ordered_metadata":$spvariant)>
    : MMAForm<".spvariant.sync.aligned.shape.row.col" # modifiers #
              ".dtype.atype.btype.ctype d, a, b, c, e, f"> {
  let Slots = !con(MMASlots<shapes, accumulators, inputs>.Value, more);
  let Operands = !con(MMAOperands<packing, SparseSizeA>.Value, SparseOperands);
  let Rules = rules # [Needs<OrderedMetadata, "8.5">, NoPredicates<["e"]>,
                       Range<"f", "0", selectors # " - 1">];
}

let Needs = "7.1 sm_80" in {
  let Summary = "Multiplies a sparse and a dense .f16 matrix across a warp and "
                "adds a third." in
  def MMA_sp_f16
      : SparseMMA<"", ".m16n8k16 .m16n8k32", MMAFloats, ".f16",
                  "(.f32 ? 4 : 64 / k(shape))",
                  [SameAccumulatorTypes], MMAPacking<anyAccumulator = true>>;

  defvar AnyRegisters = MMAPacking<input = ".b32", anyAccumulator = true>;

  let Summary = "Multiplies a sparse and a dense .bf16 matrix across a warp "
                "and adds a third." in
  def MMA_sp_bf16 : SparseMMA<"", ".m16n8k16 .m16n8k32", ".f32", ".bf16",
                              "64 / k(shape)", [], AnyRegisters>;

  let Summary = "Multiplies a sparse and a dense .tf32 matrix across a warp "
                "and adds a third." in
  def MMA_sp_tf32 : SparseMMA<"", ".m16n8k8 .m16n8k16", ".f32", ".tf32",
                              "32 / k(shape)", [], AnyRegisters>;

  let Summary = "Multiplies a sparse and a dense 8-bit integer matrix across a "
                "warp and adds a third." in
  def MMA_sp_int8 : SparseMMA<"{.satfinite}", ".m16n8k32 .m16n8k64",
                              ".s32", Int8Types, "64 / k(shape)">;

  let Summary = "Multiplies a sparse and a dense 4-bit integer matrix across a "
                "warp and adds a third." in
  def MMA_sp_int4 : SparseMMA<"{.satfinite}", ".m16n8k64 .m16n8k128",
                              ".s32", Int4Types, "128 / k(shape)">;
}

let Summary = "Multiplies a sparse and a dense 8-bit float matrix across a "
              "warp and adds a third.", Needs = "8.4 sm_89" in
def MMA_sp_f8 : SparseMMA<"", ".m16n8k64", MMAFloats, F8Types, "1", [
  SameAccumulatorTypes,
  Requires<".f16", OrderedMetadata>,
  Needs<".f16", MMANarrowTargets>
]>;

let Summary = "Multiplies a sparse and a dense matrix of 8-, 6- or 4-bit "
              "floats across a warp and adds a third.",
    Needs = MatrixFormatTargets in
def MMA_sp_f8f6f4
    : SparseMMA<".kind", ".m16n8k64", MMAFloats, F8F6F4Types, "1",
                MMAKindRules # [
                  Needs<".f16", MMANarrowTargets>,
                  Needs<"kind in .kind::mxf4 .kind::mxf4nvf4",
                        "sm_100a sm_101a sm_103a sm_110a sm_120a sm_121a">
                ],
                MMAPacking<".b8">,
                (slots OrderedMetadata:$spvariant, MMAKinds:$kind)>;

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

class ScaledMMA<bit sparse, int k, string kind, string inputs, string sizes,
                string stypes, string bytes, string element, list<Rule> rules>
    : MMAForm<!if(sparse, ".spvariant", "") #
              ".sync.aligned.shape.row.col.kind.block_scale" #
              "{.scale_vec_size}.dtype.atype.btype.ctype.stype d, a, b, c, " #
              !if(sparse, "e, f, ", "") #
              "scale_a_data, selector_a, scale_b_data, selector_b"> {
  let Slots = !con(MMASlots<".m16n8k" # k, ".f32", inputs>.Value,
                   (slots kind:$kind, sizes:$scale_vec_size, stypes:$stype),
                   !if(sparse, (slots OrderedMetadata:$spvariant), (slots)));
  let Operands = !con(MMAOperands<MMAPacking<element, options = "exact">,
                                  !if(sparse, SparseSizeA, SizeA)>.Value,
                      !if(sparse, SparseOperands, (ops)),
                      (ops MatrixWord<>:$scale_a_data, IdPair:$selector_a,
                           MatrixWord<>:$scale_b_data, IdPair:$selector_b));
  let Rules = rules # [NoPredicates<["scale_a_data", "scale_b_data"]>] #
              !if(sparse, [NoPredicates<["e"]>, OneOf<"f", [0]>], []<Rule>) #
              SelectorRules<"selector_a", bytes, 2>.Value #
              SelectorRules<"selector_b", bytes, 4>.Value;
}

multiclass ScaledMMAs<string what, int k, string inputs, string sizes,
                      string stypes, string bytes, string element,
                      string sparseNeeds, list<Rule> rules = []> {
  defvar Kind = ".kind::" # NAME;
  let Summary = "Multiplies block-scaled matrices of " # what #
                " across a warp and adds a third.", Needs = MMANarrowTargets in
  def MMA_#NAME
      : ScaledMMA<false, k, Kind, inputs, sizes, stypes, bytes, element, rules>;

  let Summary = "Multiplies a sparse and a dense block-scaled matrix of " #
                what # " across a warp and adds a third.",
      Needs = sparseNeeds in
  def MMA_sp_#NAME : ScaledMMA<true, !mul(k, 2), Kind, inputs, sizes, stypes,
                               bytes, element, rules>;
}

defm mxf8f6f4 : ScaledMMAs<"8-, 6- or 4-bit floats", 32, F8F6F4Types,
                           ".scale_vec::1X", ".ue8m0", "1", ".b8",
                           MMANarrowTargets>;
defm mxf4 : ScaledMMAs<"4-bit floats", 64, ".e2m1", ".scale_vec::2X", ".ue8m0",
                       "2", "atype", "8.7 sm_120a sm_121a">;
defm mxf4nvf4 : ScaledMMAs<"4-bit floats", 64, ".e2m1",
                           ".scale_vec::2X .scale_vec::4X", ".ue8m0 .ue4m3",
                           "len(scale_vec_size)", "atype",
                           "8.7 sm_120a sm_121a", [
  Requires<".kind::mxf4nvf4", "scale_vec_size">,
  Requires<".ue4m3", ".scale_vec::4X">,
  Needs<".scale_vec::4X & .ue8m0", "9.1">
]>;
