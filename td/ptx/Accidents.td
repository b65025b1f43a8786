//===- Accidents.td - What only ptxas takes ----------------*- tablegen -*-===//
//
// The families describe the manual. These records add what ptxas accepts beyond
// it, with the limits that ptxas sets to that and a warning where it is
// nonsense. They are in the order of the families. Where ptxas is stricter than
// the manual, the family says so itself, since no reference should offer what
// cannot be assembled.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Types: an operand of one of the first can be a register of one of the second
//===----------------------------------------------------------------------===//

// An .f16x2 register passes for a 32-bit integer. Hints do not offer it.
def : Fits<".u32 .s32 .u16x2 .s16x2 .u8x4 .s8x4", ".f16x2">;
def : FitsWider<".u8 .s8 .u16 .s16", ".f16x2">;
def : ModifierRelation<"FitsByAccident",
    ".u8 .s8 .u16 .s16 .u32 .s32 .u16x2 .s16x2 .u8x4 .s8x4", ".f16x2">;

/// register+offset passes for a source. It has the register's kind of type, but
/// no width of its own.
class FitsWithOffset<string operands, string registers>
    : ModifierRelation<"FitsWithOffset", operands, registers>;

foreach T = !instances<Type>() in
  if !ne(T.Kind, "Predicate") then
    def : FitsWithOffset<T.Spelling, BitRegisters>;
def : FitsWithOffset<BitRegisters, NumberRegisters>;
def : FitsWithOffset<IntegerRegisters, IntegerRegisters>;
def : FitsWithOffset<FloatRegisters, FloatRegisters>;

// A vector of integers passes for one of floats, unless it is `strict`.
def : ModifierRelation<"FitsAsElements", ".f16", ".u16 .s16">;
def : ModifierRelation<"FitsAsElements", ".f32", ".u32 .s32">;
def : ModifierRelation<"FitsAsElements", ".f64", ".u64 .s64">;

// No constant is an .f16, but an integer can start a vector of them.
def : ModifierRelation<"CanStartWith", ".f16", ".s64">;

// In a vector or a matrix, a predicate passes for 32 bits.
def : ModifierRelation<"BitType", ".pred", ".b32">;
def : ModifierRelation<"FitsInFragment", ".b32", ".pred">;
def : Precedes<".pred", BitRegisters>;
def : Precedes<BitRegisters, ".pred">;

def : RecordTable<"Type", "PTX_TYPE_ACCIDENTS", [
  "mods:FitsByAccident", "mods:FitsWithOffset", "mods:FitsAsElements",
  "mods:CanStartWith", "mods:FitsInFragment"]>;

//===----------------------------------------------------------------------===//
// Addresses that name a texture, sampler or surface
//===----------------------------------------------------------------------===//

def : Accident<"AtomicOperation"> {
  let Options = (ops "opaque":$a);
  let Rules = [WarnIfOpaque<"a">];
}

def : Accident<"CLUSTERLAUNCHCONTROL_TRY_CANCEL_ASYNC"> {
  let Options = (ops "opaque":$addr, "opaque":$mbar);
  let Rules = [WarnIfOpaque<"addr">, WarnIfOpaque<"mbar">];
}

def : Accident<"MatrixLoad MatrixStore"> { let Options = (ops "opaque":$p); }

//===----------------------------------------------------------------------===//
// Textures and surfaces
//===----------------------------------------------------------------------===//

def : SyntaxAccident<"TexForm", ".geom", "{.uni}.geom">;
def : SyntaxAccident<"TLD4", ".comp", "{.uni}.comp">;
def : Accident<"TexelLookup"> { let Rules = [Needs<".uni", "3.2">]; }

// The tensor copies' .4d is read as a one-dimensional buffer, and their .5d as
// .a1d.
def : Lookup<"coordinates", ".4d=1 .5d=2">;
def : Lookup<"axes", ".5d=1">;
def : Lookup<"array_index", ".5d=1">;

def WarnOfTensorGeometry
    : Warn<"geom in .4d .5d", "'%0' is no geometry of a texture or surface"> {
  let MessageArgs = ["geom"];
}

def : Accident<"TexForm"> {
  let Slots = (slots ".5d":$geom);
  let Rules = [Needs<".5d", "2.3">, WarnOfTensorGeometry];
}

def : Accident<"SurfaceMove SurfaceReduction"> {
  let Slots = (slots ".4d":$geom);
  let Rules = [Needs<".4d", "4.3 sm_30">, WarnOfTensorGeometry];
}

def : Accident<"SurfaceMove"> {
  let Slots = (slots ".5d":$geom);
  let Rules = [Needs<".5d", "3.0 sm_20">];
}

// One coordinate does for any geometry.
class WarnOfScalar<string op>
    : Warn<"!is_vector(" # op # ") & coordinates(geom) > 1",
           "%op is a single coordinate, but '%0' needs %1"> {
  let MessageArgs = ["geom", "coordinates(geom)"];
}

class ScalarCoordinate<string forms, string op> : Accident<forms> {
  let Waived = [EnoughCoordinates<op>];
  let Rules = [WarnOfScalar<op>];
}
def : ScalarCoordinate<"TexelLookup TEX_unbracketed", "c">;
def : ScalarCoordinate<"SurfaceMove SurfaceReduction", "b">;

// And a vector does for a level of detail.
def WarnOfVectorLevel
    : Warn<"is_vector(lod)",
           "%op is a level of detail, and should be a scalar">;

let Rules = [WarnOfVectorLevel] in {
  def : Accident<"TEX_level"> { let Operands = (ops ShortSrc<"ctype">:$lod); }
  def : Accident<"TXQ_level"> {
    let Operands = (ops ShortSrc<".s32", "integer">:$lod);
  }
}

def : Accident<"TEX_grad"> {
  let Waived = [Requires<"geom in .cube .acube",
                         "length(dPdx) == 4 & length(dPdy) == 4">];
  let Rules = [Requires<"geom in .cube .acube",
                        "length(dPdx) in 1 2 4 & length(dPdy) in 1 2 4",
                        "a cube map's gradients must have 4 elements">];
}

// Unified mode has no samplers. Given one all the same, ptxas checks it as the
// coordinates, and each operand after it as the next one.
defvar StraySampler = "(b & !texmode_independent)";
defvar NoStraySampler = "(!b | texmode_independent)";
defvar StraySamplerMessage = "a sampler needs '.target texmode_independent'";

def : Accident<"TexelLookup"> {
  let Operands = (ops Coordinates<"ctype",
      index = StraySampler # " ? 0 : array_index(geom)">:$c);
  let Waived = [Requires<"b", "texmode_independent">,
                MinLength<"c", "coordinates(geom)">,
                MinLength<"e", "axes(geom)">,
                Excludes<"is_vector(e)", "geom in .cube .acube">];
  let Rules = [MinLength<"c", "coordinates(geom)", NoStraySampler>,
               MinLength<"e", "axes(geom)", NoStraySampler>,
               Excludes<NoStraySampler # " & is_vector(e)",
                        "geom in .cube .acube", "a cube map takes no offset">,
               Warn<StraySampler, StraySamplerMessage>];
}

/// The rules for \p op, which a stray sampler has moved to the offset's place.
class ShiftedToOffset<string op> {
  list<Rule> Rules = [
    Excludes<StraySampler, "geom in .cube .acube", StraySamplerMessage>,
    MinLength<op, "axes(geom)", StraySampler>,
    Needs<StraySampler, "4.3 sm_30">];
}

def : Accident<"TEX TEX_base TLD4"> { let Rules = ShiftedToOffset<"c">.Rules; }

def : Accident<"TEX_level"> {
  defvar LevelAsDepth =
      StraySampler # " & !e & (ctype == .f32 | type_of(lod) == .b32)";
  let Rules = [
    Excludes<LevelAsDepth, "geom == .3d", StraySamplerMessage>,
    Excludes<StraySampler # " & is_vector(lod)", "geom in .cube .acube",
             StraySamplerMessage>,
    MinLength<"lod", "axes(geom)", StraySampler>,
    Needs<LevelAsDepth, "4.3 sm_30">];
}

def : Accident<"TEX_grad"> {
  let Rules = ShiftedToOffset<"dPdy">.Rules #
      [Requires<StraySampler, "length(c) == axes(geom)", StraySamplerMessage>];
}

def : Accident<"TXQ_texture"> {
  let Slots = (slots ".memory_layout":$query);
  let Rules = [Warn<"query == .memory_layout",
                    "only a surface has a '.memory_layout'">];
}

// Without .vec, the data of a surface can be a vector of the parts of a value.
// With it, a store takes a scalar.
class SurfaceDataLength<string op> {
  defvar IsVector = "is_vector(" # op # ")";
  defvar Length = "length(" # op # ")";
  list<Rule> Rules = [
    Requires<"vec & " # IsVector, Length # " == len(vec)",
             "%op must have as many elements as the opcode says">,
    Warn<"(" # IsVector # " ? " # Length # " : 1) != len(vec)",
         "%op does not have as many elements as the opcode says">];
}

def : Accident<"SULD_b"> {
  let Operands = (ops ShortDst<"type", "wider", packed = "!vec">:$d);
  let Rules = [Requires<"vec", "is_vector(d)">] # SurfaceDataLength<"d">.Rules;
}

def : Accident<"SUST_b SUST_p"> {
  let Operands = (ops ShortSrc<"type", "wider", packed = "!vec">:$c);
  let Rules = SurfaceDataLength<"c">.Rules;
}

def : SyntaxAccident<"SUST_p", ".geom", ".geom{.cop}"> {
  let Slots = (slots ".a1d .a2d":$geom);
  let Rules = [Needs<"geom in .a1d .a2d .5d", "4.1 sm_30">];
}

//===----------------------------------------------------------------------===//
// Barriers and atomics
//===----------------------------------------------------------------------===//

let Slots = (slots ".any":$ignored),
    Rules = [Needs<"ignored", "5.1 sm_30">,
             Warn<"ignored", "'bar' has no use for a vote mode">] in {
  def : Accident<"BAR_sync BAR_ARRIVE"> { let To = "{.ignored}"; }
  def : SyntaxAccident<"BAR_RED_popc", ".popc", ".popc{.ignored}">;
  def : SyntaxAccident<"BAR_RED_pred", ".op", ".op{.ignored}">;
}

// A barrier's number wraps around at 32 bits.
def : Accident<"CTABarrier"> {
  let Waived = [Range<"a", "0", "15">];
  let Rules = [ValueRule<"a", "low_word(@) <= 15",
                         "must be a barrier number, 0 to 15", "true">];
}

def : Accident<"FENCE_PROXY_tensormap_acquire"> {
  let Options = (ops "any_space, opaque, absolute":$addr);
  let Rules = [WarnIfOpaque<"addr">];
}

def : Accident<"AtomForm"> {
  let Options = (ops "unified if !ss | ss == .global":$a);
}

def : Accident<"RedForm"> {
  let Options = (ops "sink":$a);
  let Rules = [Uncompilable<"is_sink(a)", "'_' is no address">];
}

def : SyntaxAccident<"RED_ASYNC", ", [mbar]", "{, [mbar]}"> {
  let Slots = (slots ".s64":$type);
  let Rules = [MissingMBarrier];
}

def : Accident<"RED_ASYNC_release"> {
  let Slots = (slots ".relaxed":$sem, ".and .or .xor .inc .dec .min .max":$op,
                     ".b32":$type);
  let Operands = (ops Src<"type == .b32 ? .u32 : type">:$b);
  let Rules = AsyncReductionRules #
      [Warn<"!.release", "'red.async' has neither '.release' nor an mbarrier">];
}

// A wait could have a second result before the manual gave it a meaning.
def : Accident<"PlainWait"> {
  let Waived = [Needs<"report_predicate", "9.3 sm_90">];
}

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

def IgnoredLayout : Warn<"layout", "'%0' has no effect on this instruction"> {
  let MessageArgs = ["layout"];
}

def : Accident<"MatrixLoad MatrixStore MOVMATRIX WarpgroupProduct TCGEN05_CP "
               "TCGEN05_LD TCGEN05_LD_split TCGEN05_LD_RED "
               "TCGEN05_LD_RED_split TCGEN05_ST TCGEN05_ST_split"> {
  let To = "{.layout}";
  let Slots = (slots Layouts:$layout);
  let Rules = [IgnoredLayout];
}

/// A predicate passes for a 32-bit register in these operands.
class NoPredicates<list<string> operands>
    : Warn<!interleave(!foreach(Op, operands, "has_predicate(" # Op # ")"),
                       " | "),
           "a predicate register cannot hold part of a matrix">;

class PredicateAsWord<string forms, list<string> operands> : Accident<forms> {
  let Rules = [NoPredicates<operands>];
}
def : PredicateAsWord<"BlockScaledMMA", ["scale_a_data", "scale_b_data"]>;
def : PredicateAsWord<"MMA_sp_*", ["e"]>;
def : PredicateAsWord<"MOVMATRIX", ["d", "a"]>;
def : PredicateAsWord<"WGMMA_MMA_ASYNC_sp_*", ["sp_meta"]>;

// But not in these.
def : Accident<"MMA_f16_m8n8k4"> {
  let Rules = [
    Excludes<"true", "has_predicate(a) | has_predicate(b) | has_predicate(c)",
             "a predicate register cannot hold part of a matrix">];
}
def : Accident<"TCGEN05_LD_RED TCGEN05_LD_RED_split"> {
  let Rules = [Excludes<"true", "has_predicate(redval)",
                        "%op must be a 32-bit register">];
}

def : Accident<"WMMA_LOAD_C_subbyte WMMA_STORE_D_subbyte"> {
  let Slots = (slots ".f32":$type);
  let Rules = [
    Warn<".f32", "the accumulators of this shape are .s32, not .f32">];
}

// The kinds of the block-scaled products, without the scaling.
def : Accident<"MMA_f8f6f4 MMA_sp_f8f6f4"> {
  let Slots = (slots ".kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4":$kind);
  let Rules = [
    Requires<MMANarrow, ".kind::f8f6f4",
             "6-bit and 4-bit types without scaling need '.kind::f8f6f4'">,
    Needs<".kind::mxf4nvf4", "8.7">,
    Needs<".sp::ordered_metadata & kind in .kind::mxf4 .kind::mxf4nvf4",
          "sm_100a sm_101a sm_103a sm_110a sm_120a sm_121a">,
    Warn<"kind != .kind::f8f6f4",
         "this kind means nothing without .block_scale">];
}

def : Accident<"MMA_f8f6f4"> {
  let Slots = (slots ".m16n8k16":$shape);
  let Rules = [Excludes<".m16n8k16", MMANarrow,
                        "6-bit and 4-bit types need the shape '.m16n8k32'">,
               Needs<".m16n8k16", "8.7">];
}

// The sparse products of wider floats take 32-bit registers of any type.
def : Accident<"MMA_sp_f16"> {
  let Operands =
      MMAOperands<MMAPacking<anyAccumulator = true>, SparseSizeA>.Value;
  let Waived = [SparsitySelector<"64 / k(shape)">];
  let Rules = [SparsitySelector<"(.f32 ? 4 : 64 / k(shape))">];
}

def : Accident<"MMA_sp_bf16 MMA_sp_tf32"> {
  let Operands = MMAOperands<MMAPacking<input = ".b32", anyAccumulator = true>,
                             SparseSizeA>.Value;
}

def : Accident<"MMA_sp_f8"> {
  let Slots = (slots ".f16":$dtype, ".f16":$ctype);
  let Rules = [SameAccumulatorTypes, Requires<".f16", OrderedMetadata>,
               Needs<".f16", MMANarrowTargets>];
}

// The larger counts of tcgen05, with which the length of r is not fixed (0).
defvar MatrixRegisters = !strconcat("len(num) > 4 ? 0 : ", RegistersOfMatrices);

let Slots = (slots ".x8 .x16 .x32 .x64 .x128":$num),
    Rules = [Uncompilable<"len(num) > 4",
                          "at most 4 matrices can be moved at once">,
             Requires<"len(num) > 4", "length(r) in 1 2 4",
                      "%op must have 1, 2 or 4 elements">] in {
  def : Accident<"MatrixLoad"> {
    let Operands = (ops DstFragment<".b32", MatrixRegisters>:$r);
  }
  def : Accident<"MatrixStore"> {
    let Operands = (ops SrcFragment<".b32", MatrixRegisters>:$r);
  }
}

def : SyntaxAccident<"WGMMA_*", ".aligned", "{.aligned}">;

// An integer product takes a scale for D, of any value, and ignores it.
def : Accident<"TCGEN05_MMA TCGEN05_MMA_tmem TCGEN05_MMA_masked* "
               "TCGEN05_MMA_sp TCGEN05_MMA_sp_tmem"> {
  let Waived = [Excludes<"scale_input_d", ".kind::i8">,
                Needs<"scale_input_d", "8.6 sm_100a | 8.8 sm_100f">,
                Range<"scale_input_d", "0", "15">];
  let Rules = [
    Needs<"scale_input_d & !.kind::i8", "8.6 sm_100a | 8.8 sm_100f">,
    Range<"scale_input_d", "0", "15", "!.kind::i8">,
    Warn<"scale_input_d & .kind::i8", "an integer product cannot scale D">];
}

//===----------------------------------------------------------------------===//
// Miscellaneous
//===----------------------------------------------------------------------===//

def : Accident<"NANOSLEEP"> { let Needs = "6.2 sm_70"; }

def : Accident<"SetMaxRegisters"> { let Slots = (slots ".s32":$type); }
