//===- Accidents.td - What only ptxas takes ----------------*- tablegen -*-===//
//
// The families describe the manual. These records add what ptxas accepts beyond
// it, with the limits that ptxas sets to that and a warning where it is
// nonsense. They are in the order of the families. Where ptxas is stricter than
// the manual, the family says so itself, since no reference should offer what
// cannot be assembled.
//
// Two accidents concern the shape of every source operand, and so are part of
// the predicate isValue: a function passes for a constant, and variable+offset
// for an integer.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Any instruction
//===----------------------------------------------------------------------===//

// It has most of what the manual dates to 6.0.
def : AccidentalVersions<"5.1">;

def : Repeatable<".sat .satfinite .relu .NaN .cc .approx .sync .uni">;
def : Repeatable<".shiftamt">;

// These can stand on nearly any instruction, and are ignored there.
def : Ignorable<".finite .infinite .number .notanumber .normal .subnormal">;
def : Ignorable<".global_address .rank .box_dim .global_dim .global_stride">;
def : Ignorable<".element_stride .elemtype .interleave_layout .swizzle_mode">;
def : Ignorable<".swizzle_atomicity .fill_mode .acc::f16 .acc::f32">;
def : Ignorable<".b8x16 .b6x16_p32 .b4x16_p64">;
// And these on the instructions that can take a float format.
def : Ignorable<".texref .samplerref .surfref", [{
  abs add atom cos cp.reduce.async.bulk cvt cvt.pack ex2
  fabric.try_pullred.async fabric.try_red.async fma lg2 max min mul
  multimem.cp.reduce.async.bulk multimem.ld_reduce multimem.red multimem.st neg
  rcp red rsqrt set setp sin sqrt sub tanh wgmma.mma_async wmma.mma
}]>;

// d|_ discards a second result that the instruction does not have.
def : IgnorableMember<PairGroup, "_">;

/// The low 32 bits of a constant, which are all that some checks look at.
def : Function<"low_word", "(x % 0x100000000 + 0x100000000) % 0x100000000">;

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
def : ModifierRelation<"CountsAs", ".pred", ".b32">;
def : ModifierRelation<"FitsInFragment", ".b32", ".pred">;
def : Precedes<".pred", BitRegisters>;
def : Precedes<BitRegisters, ".pred">;

def : RecordTable<"Type", "PTX_TYPE_ACCIDENTS", [
  "mods:FitsByAccident", "mods:FitsWithOffset", "mods:FitsAsElements",
  "mods:CanStartWith", "mods:CountsAs", "mods:FitsInFragment"]>;

//===----------------------------------------------------------------------===//
// Addresses that name a texture, sampler or surface
//===----------------------------------------------------------------------===//

/// For an address with the option `opaque`.
class WarnIfOpaque<string op>
    : Warn<"type_of(" # op # ") in .texref .samplerref .surfref",
           "a texture, sampler or surface cannot be accessed as memory">;

def : Accident<"PREFETCH PREFETCH_priority PREFETCHU L2LineOperation "
               "MultimemLdReduce MultimemRed AtomicOperation"> {
  let Options = (ops "opaque":$a);
  let Rules = [WarnIfOpaque<"a">];
}

def : Accident<"CLUSTERLAUNCHCONTROL_TRY_CANCEL_ASYNC"> {
  let Options = (ops "opaque":$addr, "opaque":$mbar);
  let Rules = [WarnIfOpaque<"addr">, WarnIfOpaque<"mbar">];
}

/// These get no warning.
class OpaqueAddress<string forms, list<string> operands> : Accident<forms> {
  let Options = !dag(ops, !listsplat("opaque", !size(operands)), operands);
}
def : OpaqueAddress<"CP_ASYNC TENSORMAP_CP_FENCEPROXY", ["dst", "src"]>;
def : OpaqueAddress<"BulkMove", ["dstMem", "srcMem", "mbar"]>;
def : OpaqueAddress<"CP_ASYNC_BULK_PREFETCH", ["srcMem"]>;
def : OpaqueAddress<"APPLYPRIORITY_ASYNC_BULK", ["a"]>;
def : OpaqueAddress<"TensormapUpdate", ["addr"]>;
def : OpaqueAddress<"MatrixLoad MatrixStore", ["p"]>;

def : Accident<"CP_ASYNC_MBARRIER_ARRIVE"> {
  let Options = (ops "opaque if ss":$addr);
}

//===----------------------------------------------------------------------===//
// Arithmetic, comparison and conversion
//===----------------------------------------------------------------------===//

// Lanes of 16 bits, on any target.
def : Accident<"SUB_packed NEG_packed"> {
  let Slots = (slots Packed16Types:$type);
}
def : Accident<"SUB_packed"> {
  let Rules = [Requires<".sat", !strconcat("type in", Packed8Types)>];
}

def : SyntaxAccident<"CLMAD_*", ".u64", ".type"> {
  let Slots = (slots ".u64 .s64":$type);
}

// Without .cc, the later links of a carry chain take 16 bits and .sat.
def : Accident<"ADDC* SUBC* MADC_*"> {
  let Slots = (slots ".u16 .s16":$type);
  let Rules = [Requires<".cc", !strconcat("type in", CarryTypes)>];
}
def : SyntaxAccident<"ADDC* SUBC* MADC_hi*", ".type", "{.sat}.type"> {
  let Rules = [SaturatesS32, Excludes<".sat", ".cc">];
}

def : SyntaxAccident<"TESTP", ".op", "{.op}"> {
  let Rules = [Warn<"!op", "'testp' should name the class to test for">];
}

def : SyntaxAccident<"RCP_f64", ".rnd", ".rnd{.ftz}">;

def : Accident<"FMA_bf16"> { let Slots = (slots ".rz .rm .rp":$rnd); }

def : Accident<"SET_to_*"> { let Slots = (slots UnsignedOrderings:$CmpOp); }
def : Accident<"SET_to_bf16*"> { let Slots = (slots ".bf16":$stype); }
def : SyntaxAccident<"SETP_f16x2* SETP_bf16x2*", "p|q", "p{|q}">;

def : Accident<"MAPA GETCTARANK"> { let Slots = (slots ".s32 .s64":$type); }

// A conversion of .bf16 can round where it has no need to.
def : Accident<"CVT_float"> {
  let Waived = [RoundsOnlyIf<"bits(dtype) < bits(atype)">];
  let Rules = [
    RoundsOnlyIf<"bits(dtype) < bits(atype) | .bf16 & dtype != atype">];
}

// A fixed-point pair can go to any 16-bit register.
def : Accident<"CVT_s2f6_*"> { let Operands = (ops Dst<".b16">:$d); }

//===----------------------------------------------------------------------===//
// Loads, stores and copies
//===----------------------------------------------------------------------===//

def : Accident<"LD_volatile LD_ordered LD_mmio LD_nc LD_readonly LDU"> {
  let Operands = (ops LoadAddress:$a);
}

def : SyntaxAccident<"LD_volatile ST_volatile", "{.ss}",
                     "{.ss}{.l2_eviction}"> {
  let Slots = (slots L2Priorities:$l2_eviction);
  let Rules = [L2EvictionRule];
}

// A vector of eight can have narrower elements, on any target.
def : Accident<"LD LD_volatile LD_ordered LD_nc ST ST_volatile ST_ordered"> {
  let Waived = [EightWordsRule];
}

def : Accident<"LD_mmio ST_mmio"> {
  let Waived = [Needs<"sem != .relaxed", "9.3 sm_75">];
  let Rules = [Needs<"sem != .relaxed", "9.3">];
}

defvar MissingMBarrier =
    Warn<"!mbar", "there is no mbarrier operand to signal completion on">;

def : SyntaxAccident<"ST_ASYNC", ", [mbar]", "{, [mbar]}"> {
  let Slots = (slots SharedCTASpaces:$ss, ".b8 .u8 .s8 .b16 .u16 .s16":$type);
  let Rules = [Requires<".cluster & ss", "ss == .shared::cluster">,
               Excludes<"type in .b8 .u8 .s8 .b16 .u16 .s16", "mbar">,
               Requires<"vec", "mbar">, Requires<"type == .b128", "mbar">,
               MissingMBarrier];
}

def : SyntaxAccident<"ST_ASYNC_release", ".sem.scope", "{.sem}{.scope}"> {
  let Slots = (slots ".weak":$sem, SharedCTASpaces:$ss);
  let Rules = [
    Requires<".release", "scope">, Excludes<".weak", "scope">,
    GlobalOnly<"scope">,
    Warn<"!.release", "'st.async' has neither '.release' nor an mbarrier">];
}

def : SyntaxAccident<"PREFETCH_priority", ".ss", "{.ss}">;

// The sizes wrap around at 32 bits.
def : Accident<"CREATEPOLICY_RANGE"> {
  let Waived = [SizesInOrder<"value(primary_size) <= value(total_size)">];
  let Rules = [SizesInOrder<
      "low_word(value(primary_size)) <= low_word(value(total_size))">];
}

def : Accident<"MultimemLdReduce"> { let Options = (ops "unified":$a); }
def : Accident<"MultimemRed"> { let Options = (ops "indexed":$a); }

// The code into which ptxas expands it converts the value without rounding.
def : Accident<"MULTIMEM_ST_ASYNC"> {
  let Options = (ops "wider if type != .f32 & type != .f64":$b);
  let Rules = [
    Excludes<"is_reg(b) & bits(type_of(b)) > bits(type)",
             "type_of(b) in .f16 .f16x2 .f32 .f64 .b128",
             "%op is wider than the type, and must then be an integer">,
    Uncompilable<"version < 94 & type == .f32 & is_const(b)",
                 "ptxas 13.3 needs %op in a register">];
}

def : Accident<"MULTIMEM_RED_vector"> {
  let Slots = (slots ".min .max":$op);
  let Rules = [
    Requires<"op in .min .max", "type in .f16 .f16x2 .bf16 .bf16x2">];
}

// What belongs to .relaxed can be written without it, a scope up to 9.2 only.
def : Accident<"BulkMove"> {
  let Waived = [Requires<"scope", ".relaxed">];
  let Rules = [
    Requires<"scope & version >= 93", ".relaxed">,
    Warn<"scope & !sem", "a scope has no effect without '.relaxed'">];
}
def : Accident<"BulkCopyForm"> {
  let Waived = [Requires<".b128", ".relaxed">,
                Needs<"sem", "9.3 sm_90a sm_100f sm_110f">];
  let Rules = [
    Needs<"sem", "9.3">,
    Excludes<"sem == .weak", "scope">, Excludes<"sem == .weak", ".b128">,
    Warn<".b128 & !sem", "'.b128' has no effect without '.relaxed'">];
}

def : Accident<"CP_ASYNC_BULK_to_cluster"> {
  let Rules = [Needs<".relaxed", "9.3 sm_90a sm_100f sm_101f sm_110f">];
}

/// An address can be in a 16-bit register, but for an mbarrier that is the
/// fourth and last operand of a copy.
def BulkMBarrierWidth
    : Excludes<"space_of(mbar) == .reg & !.ignore_oob & !.L2::cache_hint & "
               "!.multicast::cluster",
               "bits(type_of(mbar)) == 16",
               "%op must be in a 32-bit or 64-bit register">;

def : Accident<"BulkCopyForm"> { let Rules = [BulkMBarrierWidth]; }

/// Beside a tensor, an address needs no brackets.
def TensorCopyAddr : Addr<".shared", "opaque, indexed, unbraced">;

class BareAddress<string op> {
  defvar IsBare = "!is_address(" # op # ")";
  list<Rule> Rules = [Excludes<IsBare, "space_of(" # op # ") == .sreg",
                               "%op cannot be a special register">,
                      Warn<IsBare, "%op should be in brackets">];
}

def : Accident<"TensorToShared"> {
  let Operands = (ops TensorCopyAddr:$dstMem, TensorCopyAddr:$mbar);
  let Rules = BareAddress<"dstMem">.Rules # BareAddress<"mbar">.Rules;
}
def : Accident<"SharedToTensor"> {
  let Operands = (ops TensorCopyAddr:$srcMem);
  let Rules = BareAddress<"srcMem">.Rules;
}

def : Accident<"TensorOperation"> {
  let Rules = [
    Warn<"is_reg(tensorMap) & "
         "!(type_of(tensorMap) in .b32 .u32 .s32 .b64 .u64 .s64)",
         "%op is an address, and should be a 32-bit or 64-bit integer">];
}

//===----------------------------------------------------------------------===//
// The fabric
//===----------------------------------------------------------------------===//

def : SyntaxAccident<"FabricTransfer", ".relaxed.sys", "{.relaxed}{.sys}"> {
  let Waived = [MultipleOf<"size", 16>, Needs<".L2::cache_hint", "9.4">];
  let Rules = [Requires<".relaxed", ".sys">,
               Warn<"is_const(size) & value(size) % 16 != 0",
                    "%op should be a multiple of 16">];
}

def : Accident<"FABRIC_TRY_PULLRED"> {
  let Operands = (ops Word:$membermask);
  let Options = (ops "unbraced, indexed":$dst);
  let Waived = [Needs<NarrowPullReduction,
                      "9.3 sm_100f sm_110f sm_120a sm_121a">];
  let Rules = BareAddress<"dst">.Rules # [
    Needs<NarrowPullReduction, "9.3 sm_100f sm_101f sm_110f sm_120f">,
    Warn<"!is_const(membermask)", "%op should be the constant 0xffffffff">];
}

/// The code into which ptxas expands these adds to the address, and so needs it
/// in a register, with or without brackets.
class FabricAddress<string forms, string op> : Accident<forms> {
  let Options = !dag(ops, ["unbraced"], [op]);
  let Rules = BareAddress<op>.Rules # [
    Uncompilable<"version < 94 & space_of(" # op # ") == .shared",
                 "ptxas 13.3 needs %op in a register">];
}
def : FabricAddress<"FABRIC_TRY_GET", "dst">;
def : FabricAddress<"FABRIC_TRY_PUT FABRIC_TRY_RED", "src">;
def : FabricAddress<"FABRIC_TRY_GET FABRIC_TRY_PUT FABRIC_TRY_RED", "bar">;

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

def : Accident<"SurfaceMove SuredForm"> {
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
def : ScalarCoordinate<"SurfaceMove SuredForm", "b">;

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
    Excludes<StraySampler # " & !is_vector(lod)", "e & !f",
             StraySamplerMessage>,
    MinLength<"lod", "axes(geom)", StraySampler>,
    Needs<LevelAsDepth, "4.3 sm_30">];
}

def : Accident<"TEX_grad"> {
  let Rules = ShiftedToOffset<"dPdy">.Rules # [
    Requires<StraySampler, "length(c) == axes(geom)", StraySamplerMessage>,
    // The code into which ptxas expands these is not valid.
    Excludes<StraySampler, "geom == .3d | f", StraySamplerMessage>];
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
// Calls
//===----------------------------------------------------------------------===//

defvar ConstantResultMessage =
    "a constant cannot receive a result; write '_' to discard it";

// The results are checked like the arguments. An integer crashes the compiler.
def : Accident<"CALL CALL_indirect"> {
  let Rules = [
    Uncompilable<"has_integer(results)", ConstantResultMessage>,
    Warn<"has_constant(results) & !has_integer(results)",
         ConstantResultMessage>];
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
  let Waived = [Needs<"report_predicate", "9.3 sm_90">,
                Requires<"report_predicate", ".phase_type::primary">];
  let Rules = [
    Requires<"report_predicate & !is_sink(report_predicate) & version >= 93",
             ".phase_type::primary",
             "a second result needs '.phase_type::primary'">];
}

let IsWritten = true in
def UncheckedReport : Operand<ValueClass, [".b8", "integer"]>;

// The reported value is checked like a source, and the parity not at all.
def : SyntaxAccident<"ReportingWait", "|report_predicate",
                     "{|report_predicate}"> {
  let Operands = (ops UncheckedReport:$report_value);
  let Waived = [OneOf<"phase_parity", [0, 1]>];
  let Rules = [
    Uncompilable<"is_const(report_value) | value(report_value) != 0",
                 "%op is a result, and must be a plain register">];
}

def : Accident<"MBARRIER_INIT"> {
  let Waived = [Range<"count", "1", "layout == .layout::v1 ? 511 : 1048575">];
  let Rules = [Range<"count", "1", "1048575">,
               Warn<".layout::v1 & is_const(count) & value(count) > 511",
                    "an mbarrier with '.layout::v1' counts up to 511">];
}

// Its address is checked like that of a load.
def : Accident<"MBARRIER_CHECK_LAYOUT"> {
  let To = "{.scope}";
  let Slots = (slots Scopes:$scope);
  let Operands = (ops Addr<"ss", "opaque">:$addr);
  let Waived = [Excludes<"true", "space_of(addr) == .sreg",
                         "%op cannot be based on a special register">];
  let Rules = [Warn<"scope", "a scope has no effect on this instruction">,
               Warn<"space_of(addr) in .global .local .sreg",
                    "%op is not in shared memory, as an mbarrier must be">];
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

def : Accident<"SetRegisterLimit"> { let Slots = (slots ".s32":$type); }
