//===- Deprecated.td - Classes kept for outside files ------*- tablegen -*-===//
//
// Released classes and values that no family uses. A description that includes
// PTX.td may derive from them, so they stay as they are. Their forms have
// ptxas's accidents built in. For a form of your own, follow the family's file.
//
//===----------------------------------------------------------------------===//

//===--- Types.td ---------------------------------------------------------===//

defvar IntOnly = IntLiteral.Value;
defvar AnyFloat = !or(SingleLiteral.Value, DoubleLiteral.Value);
defvar Int8 = " .b8 .u8 .s8";
defvar Int16 = " .b16 .u16 .s16";
defvar Int32 = " .b32 .u32 .s32 .f16x2";
defvar Int64 = " .b64 .u64 .s64";
defvar Any16 = Int16 # " .f16";
defvar Any32 = Int32 # " .f32";
defvar Any64 = Int64 # " .f64";
defvar IntOver32 = Int64 # " .b128";
defvar IntOver16 = !strconcat(Int32, IntOver32);
defvar IntOver8 = !strconcat(Int16, IntOver16);

//===--- Integer.td -------------------------------------------------------===//

defvar CarryInRules = [Requires<".cc", !strconcat("type in", CarryTypes)>,
                       NeedsWideCarry];

defvar CarryInSatRules = [SaturatesS32, Excludes<".sat", ".cc">];

//===--- Compare.td -------------------------------------------------------===//

/// A comparison, and its twin that combines the outcome with the predicate c.
multiclass Comparison<string name, string tests, string modifiers, dag types,
                      string results, dag operands, string summary> {
  let Summary = summary # "." in
  def "" : Form<name, ".CmpOp" # modifiers # " " # results # ", a, b"> {
    let Slots = !con((slots tests:$CmpOp), types);
    let Operands = operands;
  }

  let Summary = summary # ", combining the outcome with a predicate." in
  def _bool : Form<name, ".CmpOp.BoolOp" # modifiers # " " # results #
                         ", a, b, c"> {
    let Slots = !con((slots tests:$CmpOp, ".and .or .xor":$BoolOp), types);
    // With bfloat16, ptxas takes no constant for c.
    let Operands = !con(operands,
        (ops Src<".pred", ".bf16 | .bf16x2 ? exact : integer">:$c));
  }
}

multiclass SetValue<string tests, string ftz, string dtypes, string stypes,
                    string summary>
    : Comparison<"set", tests, ftz # ".dtype.stype",
                 (slots dtypes:$dtype, stypes:$stype), "d",
                 (ops Dst<"dtype">:$d, Src<"stype">:$a, Src<"stype">:$b),
                 summary>;

multiclass SetPredicate<string tests, string ftz, string types, string what>
    : Comparison<"setp", tests, ftz # ".type", (slots types:$type), "p",
                 (ops Dst<".pred", "sink">:$p, Src<"type">:$a, Src<"type">:$b),
                 "Compares two " # what # " into a predicate">;

multiclass SetPredicates<string tests, string ftz, string types, string what>
    : Comparison<"setp", tests, ftz # ".type", (slots types:$type), "p{|q}",
                 (ops Dst<".pred", "sink">:$p, Dst<".pred", "sink">:$q,
                      Src<"type">:$a, Src<"type">:$b),
                 "Compares two " # what # " into one or two predicates">;

//===--- Move.td ----------------------------------------------------------===//

defvar SpecialUnlessFloat = "type in .f32 .f64 ? 0 : special";

//===--- Convert.td -------------------------------------------------------===//

let Family = "Data movement and conversion" in {

/// Takes its source from \p sources. With a \p scale modifier, it has the last
/// operand scaleFactor where that is written.
class PairConvert<string modifiers, dag sources, string scale, list<Rule> rules>
    : Form<"cvt", modifiers # !if(!empty(scale), "", "{" # scale # "}") #
                  ".dtype.atype d, a" # !if(!eq(!size(sources), 2), ", b", "") #
                  !if(!empty(scale), "", "{, scaleFactor}")> {
  defvar scaleType = !if(!eq(scale, ".scaled::n1::ue8m0"),
                         ".ue8m0", ".ue8m0x2");
  // ptxas lets a fixed-point pair go to any 16-bit register.
  let Operands = !con((ops Dst<"dtype == .s2f6x2 ? .b16 : dtype">:$d), sources,
                      !if(!empty(scale), (ops),
                          (ops Src<scaleType, "exact">:$scaleFactor)));
  let Rules = rules # !if(!empty(scale), []<Rule>,
                          [Requires<scale, "scaleFactor">,
                           Requires<"scaleFactor", scale>]);
}

defvar TwoSources = (ops Src<"atype">:$a, Src<"atype">:$b);
defvar OneSource = (ops Src<"atype">:$a);

/// To the formats \p dtypes, from two .f32 values or from a 16-bit pair.
multiclass Narrowing<string what, string roundings, string modifiers,
                     string dtypes, string pairs, string scale,
                     list<Rule> rules> {
  let Summary = "Converts two single-precision numbers to " # what # "." in
  def _f32 : PairConvert<".rnd" # modifiers, TwoSources, scale, rules> {
    let Slots = (slots roundings:$rnd, dtypes:$dtype, ".f32":$atype);
  }

  let Summary = "Converts a 16-bit pair to " # what # "." in
  def _half : PairConvert<".rnd" # modifiers, OneSource, scale, rules> {
    let Slots = (slots roundings:$rnd, dtypes:$dtype, pairs:$atype);
  }
}

}

//===--- Memory.td --------------------------------------------------------===//

defvar AddressShapes = "indexed + (version < 12 ? unbraced : 0)";
def StoreAddress : Addr<"ss", AddressShapes>;

let Family = "Loads, stores and caches" in
class CacheLineForm<string name, string level>
    : Form<name, "{.ss}" # level # " [a], size"> {
  let Slots = (slots ".global":$ss);
  let Operands = (ops Addr<"ss", "opaque">:$a, Imm<>:$size);
  let Rules = [WarnIfOpaque<"a">, OneOf<"size", [128]>];
  let Needs = "7.4 sm_80";
}

//===--- Multimem.td ------------------------------------------------------===//

let Family = "Multimem" in {

/// \p orders are those that need a scope.
class MultimemForm<string name, string orders, string syntax, dag others,
                   list<Rule> rules, string weak = " .weak">
    : Form<"multimem." # name, "{.sem}{.scope}{.ss}" # syntax> {
  let Slots = !con((slots orders # weak:$sem, Scopes:$scope, ".global":$ss),
                   others);
  let Rules = Together<"sem in " # orders, "scope">.Rules # rules;
  let Needs = "8.1 sm_90";
}

class MultimemLoad<string modifiers, dag others, Operand d, list<Rule> rules>
    : MultimemForm<"ld_reduce", ".relaxed .acquire", modifiers # " d, [a]",
                   others, rules # [WarnIfOpaque<"a">]> {
  let Operands = (ops d:$d, Addr<"ss", "opaque + unified">:$a);
  let Effects = [Loads, Synchronizes];
}

class MultimemStore<string modifiers, dag others, Operand b, list<Rule> rules>
    : MultimemForm<"st", ".relaxed .release", modifiers # " [a], b", others,
                   rules> {
  let Operands = (ops Addr<"ss">:$a, b:$b);
  let Effects = [Stores, Synchronizes];
}

class MultimemReduction<string modifiers, dag others, Operand b,
                        list<Rule> rules>
    : MultimemForm<"red", ".relaxed .release", modifiers # " [a], b", others,
                   rules # [WarnIfOpaque<"a">], ""> {
  let Operands = (ops Addr<"ss", "indexed + opaque">:$a, b:$b);
  let Effects = [Loads, Stores, Synchronizes];
}

class MultimemAsync<string name, string op, string types>
    : Form<name, ".release.scope{.ss}" # op # ".type [a], b"> {
  let Slots = (slots ".gpu .sys":$scope, ".global":$ss, types:$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b);
  let Needs = "9.3 sm_100";
}

}

//===--- AsyncCopy.td -----------------------------------------------------===//

class CopyAddr<string ss> : Addr<ss, "opaque">;
defvar BulkMBarrier = (ops CopyAddr<".shared">:$mbar);

/// An instruction that moves size bytes from state space \p src to \p dst.
/// \p tail is the syntax of \p tailOperands.
class BulkTransfer<string name, string dst, string src, string modifiers,
                   string tail, dag tailOperands, list<Rule> rules>
    : Form<name, "{.sem}{.scope}" # dst # src # modifiers #
                 " [dstMem], [srcMem], size" # tail> {
  let Operands = !con((ops CopyAddr<dst>:$dstMem, CopyAddr<src>:$srcMem,
                           Word:$size), tailOperands);
  let Rules = rules # BulkSizeRules # [
    Requires<".relaxed", "scope">,
    Warn<"scope & !sem", "a scope has no effect without '.relaxed'">];
  let Effects = [Loads, Stores];
}

class BulkCopy<string name, string dst, string src, string modifiers,
               dag choices, string tail, dag tailOperands, list<Rule> rules>
    : BulkTransfer<name, dst, src, modifiers # "{.b128}", tail,
                   tailOperands, rules # [
        Requires<"sem == .relaxed", ".b128">,
        Excludes<"sem == .weak", "scope">,
        Excludes<"sem == .weak", ".b128">,
        Needs<"sem", "9.3 sm_90a sm_100f sm_110f">,
        Warn<".b128 & !sem", "'.b128' has no effect without '.relaxed'">]> {
  let Slots = !con((slots ".weak .relaxed":$sem, Scopes:$scope), choices);
}

class BulkReduction<string name, string dst, string modifiers, string types,
                    string tail, dag tailOperands, list<Rule> rules>
    : BulkTransfer<name, dst, ".shared::cta",
                   modifiers # ".type", tail, tailOperands, [
        Requires<"redOp in .and .or .xor", "type in .b32 .b64">,
        Requires<"type in .b32 .b64", "redOp in .and .or .xor">,
        Requires<"redOp in .inc .dec", "type == .u32">,
        Needs<"sem", "9.3">] # rules> {
  let Slots = (slots ".relaxed":$sem, Scopes:$scope, CopyReductions:$redOp,
                     types:$type);
}

class GlobalBulkReduction<string name, string modifiers = "", string tail = "",
                          dag tailOperands = (ops), list<Rule> rules = []>
    : BulkReduction<name, ".global",
                    ".bulk_group" # modifiers # ".redOp{.noftz}",
                    ".f16 .bf16 .b32 .u32 .s32 .b64 .u64 .s64 .f32 .f64", tail,
                    tailOperands, rules # [
        Requires<"type == .s64", "redOp in .min .max">,
        Requires<"type in .f32 .f64", "redOp == .add">,
        Requires<"redOp == .add & type in .f16 .bf16", ".noftz">,
        Requires<".noftz", "redOp == .add">,
        Requires<".noftz", "type in .f16 .bf16 .f32">,
        Needs<".noftz & type == .f32", "9.4">]>;

//===--- TensorCopy.td ----------------------------------------------------===//

/// A tensor map, what replaces some of its fields, and a place in the tensor.
defvar TensorSyntax = "[tensorMap{, gAddr{, sizes{, lowerStrides, "
                      "upperStrides}}}, tensorCoords]";

/// \p operands is the syntax of \p before, the tensor and \p after.
class TensorForm<string name, string modifiers, string modes, dag choices,
                 string operands, dag before, dag after, list<Rule> rules>
    : Form<name, ".dim" # modifiers # "{.override::global_address}"
                 "{.override_attribute} " # operands> {
  defvar FourRows = "load_mode in .tile::gather4 .tile::scatter4";
  let Slots = !con((slots ".1d .2d .3d .4d .5d":$dim), choices,
                   (slots modes:$load_mode,
                          ".override::global_dim .override::global_dim_stride"
                          :$override_attribute));
  let Operands = !con(before, (ops
      Operand<TensorMapClass>:$tensorMap, DoubleWord:$gAddr,
      SrcVec<".b8", "num(dim, 0)", "wider">:$sizes,
      SrcVec<".b32", "num(dim, 0) - 1">:$lowerStrides,
      Src<".b16">:$upperStrides,
      SrcVec<".s32", FourRows # " ? 5 : num(dim, 0)",
             "integer">:$tensorCoords), after);
  let Rules = [
    Requires<FourRows, "dim == .2d">,
    Requires<"load_mode in .im2col .im2col::w .im2col::w::128 .im2col_no_offs "
             ".im2col_no_offs::w", "dim in .3d .4d .5d">,
    Requires<"override_attribute", ".override::global_address">,
    Requires<"override_attribute & load_mode", "load_mode == .tile">,
    Requires<".override::global_dim", "dim == .1d">,
    Excludes<".override::global_dim_stride", "dim == .1d">] #
    Together<".override::global_address", "gAddr">.Rules #
    Together<"override_attribute", "sizes">.Rules #
    Together<".override::global_dim_stride", "lowerStrides">.Rules # rules # [
    Excludes<"sizes", "bits(type_of(sizes)) > 16",
             "%op must have 8-bit or 16-bit elements">,
    Needs<".override::global_address", CopyNeeds107>,
    Warn<"is_reg(tensorMap) & "
         "!(type_of(tensorMap) in .b32 .u32 .s32 .b64 .u64 .s64)",
         "%op is an address, and should be a 32-bit or 64-bit integer">];
}

class TensorLoad<string dst, string multicast, dag choices, string mask,
                 dag maskOperand, list<Rule> rules>
    : TensorForm<"cp.async.bulk.tensor",
                 dst # ".global{.load_mode}.mbarrier::complete_tx::bytes"
                 "{.report}" # multicast # "{.cta_group}{.L2::cache_hint}",
                 TensorLoadModes,
                 !con(CopyReport, choices,
                      (slots ".cta_group::1 .cta_group::2":$cta_group)),
                 !strconcat("[dstMem], ", TensorSyntax,
                            ", [mbar]{, im2colInfo}", mask, "{, cache_policy}"),
                 (ops TensorCopyAddr:$dstMem),
                 !con((ops TensorCopyAddr:$mbar), Im2colInfo, maskOperand,
                      CopyPolicy),
                 Im2colRules # CopyPolicyRules # rules #
                 [Needs<"cta_group", TensorNeeds100>,
                  Needs<"report", CopyNeeds107>] #
                 BareAddress<"dstMem">.Rules # BareAddress<"mbar">.Rules> {
  let Effects = [Loads, Stores];
}

class TensorStore<string name, string reduction = "", dag choices = (slots)>
    : TensorForm<name, ".global.shared::cta" # reduction #
                       "{.load_mode}.bulk_group{.L2::cache_hint}",
                 TensorStoreModes, choices,
                 TensorSyntax # ", [srcMem]{, cache_policy}", (ops),
                 !con((ops TensorCopyAddr:$srcMem), CopyPolicy),
                 CopyPolicyRules #
                 [Needs<"load_mode == .tile::scatter4", TensorNeeds100>,
                  Needs<"load_mode == .im2col_no_offs::w", CopyNeeds107>] #
                 BareAddress<"srcMem">.Rules> {
  let Effects = [Loads, Stores];
}

//===--- Tensormap.td -----------------------------------------------------===//

class TensormapReplace<string operands, string fields, dag values,
                       list<Rule> rules>
    : Form<"tensormap.replace", ".tile.field{.ss}.b1024.type " # operands> {
  let Slots = (slots fields:$field, ".global .shared::cta":$ss,
                     ".b32 .b64":$type);
  let Operands = !con((ops CopyAddr<"ss">:$addr), values);
  defvar Is64Bits = "field in .global_address .global_stride";
  let Rules = [Requires<Is64Bits, "type == .b64">,
               Requires<"type == .b64", Is64Bits>] # rules;
  let Needs = TensormapFamilies # " | 8.3 sm_90a";
  let Effects = [Loads, Stores];
}

//===--- Fabric.td --------------------------------------------------------===//

/// A transfer from the endpoint. \p tail is the syntax of \p tailOperands.
class FabricFetch<string name, string modifiers, string tail = "",
                  dag tailOperands = (ops), list<Rule> rules = []>
    : Form<name, ".async.shared::cta.mbarrier::complete_tx::bytes"
                 ".mbarrier::report::fabric.relaxed.sys" # modifiers #
                 " [dst], [leId, dataOff], size, [bar]" # tail> {
  let Operands = !con((ops Addr<".shared">:$dst), FabricHandle,
                      FabricCompletion, tailOperands);
  let Rules = rules # [MultipleOf<"size", 16>];
  let Effects = [Loads, Stores];
}

/// A transfer to the endpoint, which may count the bytes at counterOff.
class FabricSend<string name, string modifiers, string tail, dag tailOperands,
                 list<Rule> rules>
    : Form<name, ".async{.multimem}.shared::cta.mbarrier::complete_tx::16B"
                 ".mbarrier::report::fabric{.counted::bytes}.relaxed.sys" #
                 modifiers #
                 " [leId, dataOff{, counterOff}], [src], size, [bar]" # tail> {
  let Operands = !con(FabricHandle,
                      (ops DoubleWord:$counterOff, Addr<".shared">:$src),
                      FabricCompletion, tailOperands);
  let Rules = rules # Together<".counted::bytes", "counterOff">.Rules #
              [MultipleOf<"size", 16>];
  let Effects = [Loads, Stores];
}

//===--- Texture.td -------------------------------------------------------===//

/// \p mipmap is the syntax of \p mipmapOperands, which precede the offset e and
/// the depth f to compare with.
class TextureLookup<string name, string modifiers, string mipmap,
                    dag mipmapOperands, list<Rule> rules>
    : Form<name, "{.uni}" # modifiers # " d{|p}, [a{, b}, c]" # mipmap #
                 "{, e}{, f}"> {
  let Operands = !con(
      (ops DstVec<"dtype", "dtype == .f16x2 ? 2 : 4">:$d, Dst<".pred">:$p,
           Handle<".texref">:$a, Handle<".samplerref">:$b,
           Coordinates<"ctype", "0",
                       StraySampler # " ? 0 : array_index(geom)">:$c),
      mipmapOperands, (ops ShortSrc<".s32", "integer">:$e, Src<".f32">:$f));
  let Rules = rules # [
    Requires<"texmode_independent", "b",
             "'.target texmode_independent' needs a sampler after the texture">,
    Excludes<"b", "is_reg(c)",
             "after a sampler, the coordinates must be in braces">,
    MinLength<"c", "coordinates(geom)", NoStraySampler>,
    MinLength<"e", "axes(geom)", NoStraySampler>,
    Excludes<NoStraySampler # " & is_vector(e)", "geom in .cube .acube",
             "a cube map takes no offset">,
    // A lone .b32 scalar is the depth, even beside integer coordinates.
    Excludes<"e & !f & !is_vector(e)", "type_of(e) == .b32",
             "%op cannot be a depth to compare with here">,
    Requires<"f & (e | type_of(f) != .b32)", "ctype == .f32",
             "comparing with a depth needs .f32 coordinates">,
    Excludes<"f", "geom == .3d", "a 3D texture has no depth to compare with">,
    Needs<".uni", "3.2">,
    Needs<"p", "7.1 sm_60">,
    Needs<"is_reg(a)", "3.1 sm_20">,
    Needs<"texmode_independent & (is_reg(a) | is_reg(b))", "4.3 sm_30">,
    Needs<"is_vector(e)", "4.3 sm_30">,
    Needs<"f", "4.3 sm_30">,
    Warn<StraySampler, StraySamplerMessage>,
    WarnOfScalar<"c">];
  let Effects = [Loads];
}

defvar MipmapGeometries = ".1d .2d .3d .a1d .a2d .cube .acube .5d";
defvar TextureGeometries = MipmapGeometries # " .2dms .a2dms";

class Tex<string name, string geometries, list<Rule> rules, string mipmap = "",
          dag mipmapOperands = (ops)>
    : TextureLookup<name, ".geom.vec.dtype.ctype", mipmap, mipmapOperands, [
        Requires<"dtype == .f16x2", "vec == .v2">,
        Requires<"vec == .v2", "dtype == .f16x2">,
        Requires<"geom in .cube .acube", "ctype == .f32">,
        Requires<"geom in .2dms .a2dms", "ctype == .s32">,
        Needs<"geom in .a1d .a2d .5d", "2.3">,
        Needs<"geom == .cube", "3.0">,
        Needs<"geom == .acube", "3.0 sm_20">,
        Needs<"geom in .2dms .a2dms", "3.2 sm_30">,
        Needs<"dtype in .f16 .f16x2", "4.2 sm_53">,
        WarnOfTensorGeometry] # rules> {
  let Slots = (slots geometries:$geom, ".v2 .v4":$vec,
                     ".u32 .s32 .f16 .f16x2 .f32":$dtype, ".s32 .f32":$ctype);
}

//===--- Surface.td -------------------------------------------------------===//

defvar SurfaceRules = [
  MinLength<"b", "coordinates(geom)">,
  Needs<"geom in .3d .a1d .a2d .5d", "3.0 sm_20">,
  Needs<"geom == .4d", "4.3 sm_30">,
  Needs<"clamp != .trap", "2.0">,
  Needs<"is_reg(a)", "3.1 sm_20">,
  WarnOfTensorGeometry,
  WarnOfScalar<"b">];

/// A load or a store of operand \p data.
class SurfaceTransfer<string name, string operands, string cacheOperators,
                      string types, string data, list<Rule> rules>
    : Form<name, ".geom{.cop}{.vec}.type.clamp " # operands> {
  let Slots = (slots ".1d .2d .3d .a1d .a2d .4d .5d":$geom, cacheOperators:$cop,
                     ".v2 .v4":$vec, types:$type, SurfaceClamps:$clamp);
  defvar Length = "length(" # data # ")";
  let Rules = rules # SurfaceRules # [
    Excludes<".v4", "type == .b64">,
    Requires<"vec & is_vector(" # data # ")", Length # " == len(vec)",
             "%op must have as many elements as the opcode says">,
    Needs<"cop", "2.0 sm_20">,
    Warn<"(is_vector(" # data # ") ? " # Length # " : 1) != len(vec)",
         "%op does not have as many elements as the opcode says">];
}

class SurfaceStore<string name, string types, list<Rule> rules = []>
    : SurfaceTransfer<name, "[a, b], c", ".wb .cg .cs .wt", types, "c", rules> {
  let Operands = !con(SurfaceElement,
                      (ops ShortSrc<"type", "wider", "!vec">:$c));
  let Effects = [Stores];
}

class SurfaceReduction<string name, string types, list<Rule> rules>
    : Form<name, ".op.geom.type.clamp [a, b], c"> {
  let Slots = (slots ".add .min .max .and .or":$op, ".1d .2d .3d .4d":$geom,
                     types:$type, SurfaceClamps:$clamp);
  let Operands = !con(SurfaceElement, (ops Src<"type", "wider">:$c));
  let Rules = rules # SurfaceRules #
              [Needs<"op in .min .max & bits(type) == 64", "8.1 sm_50">];
  let Needs = "2.0 sm_20";
  let Effects = [Loads, Stores];
}

//===--- Barrier.td -------------------------------------------------------===//

let Family = "Barriers and fences", Effects = [Synchronizes] in {

defvar BarrierRules = [
  ValueRule<"a", "low_word(@) <= 15", "must be a barrier number, 0 to 15",
            "true">,
  MultipleOf<"b", 32>];

/// \p own are the modifiers that this spelling of the name takes, with their
/// slots and rules in \p ownSlots and \p ownRules.
multiclass CTABarriers<string name, string syncNeeds, string needs, string own,
                       dag ownSlots = (slots), list<Rule> ownRules = []> {
  let Rules = BarrierRules # ownRules, Needs = needs, Slots = ownSlots in {
    let Summary = "Waits until the CTA's threads, or b of them, reach a " #
                  "barrier.",
        Needs = syncNeeds in
    def _sync : Form<name, ".sync" # own # " a{, b}"> {
      let Operands = (ops Word:$a, Word:$b);
    }

    let Summary = "Marks arrival at a barrier of b threads, without waiting.",
        Rules = BarrierRules # ownRules #
                [ValueRule<"b", "@ != 0", "must not be 0", "true">] in
    def _ARRIVE : Form<name # ".arrive", own # " a, b"> {
      let Operands = (ops Word:$a, Word:$b);
    }

    let Summary = "Waits at a barrier and counts the threads whose predicate " #
                  "is true." in
    def _RED_popc : Form<name # ".red", ".popc" # own # ".u32 d, a{, b}, c"> {
      let Operands = (ops Dst<".u32">:$d, Word:$a, Word:$b, Src<".pred">:$c);
    }

    let Summary = "Waits at a barrier and combines the threads' predicates.",
        Slots = !con((slots ".and .or":$op), ownSlots) in
    def _RED_pred : Form<name # ".red", ".op" # own # ".pred p, a{, b}, c"> {
      let Operands = (ops Dst<".pred">:$p, Word:$a, Word:$b, Src<".pred">:$c);
    }
  }
}

}

//===--- Atomic.td --------------------------------------------------------===//

let Family = "Atomics", Effects = [Loads, Stores, Synchronizes] in {

defvar Spaces = SharedSpaces # " .global";
defvar Ops = " .and .or .xor .add .inc .dec .min .max";
defvar Types = " .b32 .b64 .u32 .u64 .s32 .s64 .f32 .f64";
defvar HalfTypes = " .f16 .f16x2 .bf16 .bf16x2";

defvar CommonRules = [GenericAddressing, WarnIfOpaque<"a">,
                      Needs<"sem", "5.1 sm_70">, Needs<"scope", "5.0 sm_60">,
                      Needs<"space(ss) == .shared", "sm_12">];

defvar WidthRules = [
  Needs<"type in .b64 .u64", "1.2 sm_12">,
  Needs<"type in .b64 .u64 & space(ss) == .shared", "2.0 sm_20">];

defvar CounterRule = Requires<"op in .inc .dec", "type == .u32">;

defvar ScalarRules = WidthRules # [
  CounterRule,
  Requires<"op in .and .or .xor", "type in .b32 .b64">,
  Requires<"op == .add", "type in .u32 .s32 .u64 .f32 .f64">,
  Requires<"op in .min .max", "type in .u32 .s32 .u64 .s64">,
  Needs<"op in .and .or .xor .min .max & type in .b64 .u64 .s64", "3.1 sm_32">,
  Needs<"type == .f32", "2.0 sm_20">, Needs<"type == .f64", "5.0 sm_60">];

defvar SingleNoFTZ = Needs<".noftz & type == .f32", "9.4 sm_90">;

defvar NoFTZRules = [
  SingleNoFTZ, Needs<"type == .f16x2", "6.2 sm_60">,
  Needs<"type == .f16", "6.3 sm_70">,
  Needs<"type in .bf16 .bf16x2", "7.8 sm_90">];

defvar VectorRules = [
  SingleNoFTZ, AccessLimit<128>, Requires<"type in" # HalfTypes, ".noftz">,
  Requires<"type == .f32", "op == .add">];

class AtomicForm<string name, string orders, string spaces, string syntax,
                 dag others>
    : Form<name, "{.sem}{.scope}{.ss}" # syntax> {
  let Slots = !con((slots orders:$sem, Scopes:$scope, spaces:$ss), others);
}

/// An operation on one value in memory and b. \p result names d and \p leading
/// declares it and the address.
class AtomicUpdate<string name, string orders, string result, dag leading,
                   string spaces, string op, string type, dag others,
                   Operand b, list<Rule> rules>
    : AtomicForm<name, orders, spaces,
                 op # "{.L2::cache_hint}" # type # " " # result #
                 "[a], b{, cache_policy}", others> {
  let Operands = !con(leading, (ops b:$b, DoubleWord:$cache_policy));
  let Rules = CacheHintRules # CommonRules # rules;
}

multiclass AtomicUpdates<string name, string orders, string needs,
                         string result, dag scalar, dag vector, string tail,
                         list<Rule> rules = []> {
  let Summary = "Combines a value into memory" # tail, Needs = needs in
  def "" : AtomicUpdate<name, orders, result, scalar, Spaces, ".op", ".type",
                        (slots Ops:$op, Types:$type), Src<"type">,
                        ScalarRules # rules>;

  let Summary = "Adds a float to memory, keeping subnormals" # tail in
  def _noftz : AtomicUpdate<name, orders, result, scalar, Spaces, ".add.noftz",
                            ".type", (slots HalfTypes # " .f32":$type),
                            Src<"type">, NoFTZRules # rules>;

  let Summary = "Combines each element of a vector into memory" # tail,
      Needs = "8.1 sm_90" in
  def _vector : AtomicUpdate<name, orders, result, vector, ".global",
                             ".op{.noftz}", ".vec.type",
                             (slots ".add .min .max":$op, MemoryVectors:$vec,
                                    HalfTypes # " .f32":$type),
                             SrcVec<"type", "len(vec)">, VectorRules # rules>;
}

}

//===--- MBarrier.td ------------------------------------------------------===//

let Family = "mbarrier", Effects = [Loads, Stores, Synchronizes] in {

/// Even by a generic address, only a .shared variable can be named.
defvar Object = Addr<".shared">;

defvar ObjectRule = Excludes<"true", "space_of(addr) == .sreg",
                             "%op cannot be based on a special register">;

/// An operation that takes a memory order and a scope, both or neither. The
/// modifiers \p first come before them.
class MBarrierForm<string name, string syntax, string orders, string spaces,
                   dag operands, list<Rule> rules, dag others = (slots),
                   string first = "", string scopes = ".cta .cluster">
    : Form<"mbarrier." # name, first # "{.sem}{.scope}{.ss}" # syntax> {
  let Slots = !con((slots orders:$sem, scopes:$scope, spaces:$ss), others);
  let Operands = operands;
  let Rules = Together<"sem", "scope">.Rules #
              [ObjectRule, Needs<"sem", "8.0">] # rules;
}

/// An operation on one mbarrier, and the same on that of several CTAs.
multiclass MBarrierSignal<string name, string syntax, string orders,
                          dag operands, list<Rule> rules, string needs,
                          string summary> {
  let Summary = summary # ".", Needs = needs in
  def "" : MBarrierForm<name, ".b64 " # syntax, orders, SharedSpaces, operands,
                        [Needs<"ss == .shared::cluster", "8.0">] # rules>;

  let Summary = summary # ", in each CTA of a mask.", Needs = "9.4 sm_107f" in
  def _multicast
      : MBarrierForm<name,
                     ".multicast::cluster::32b.b64 " # syntax # ", cta_mask",
                     orders, ".shared::cluster",
                     !con(operands, (ops Word:$cta_mask)), rules>;
}

defvar RelaxedNeeds = Needs<".relaxed", "8.6 sm_90">;

/// \p phase names the phase to test for, as \p operands declares it.
multiclass MBarrierWait<string name, string phase, dag operands,
                        string phaseTypes, list<Rule> rules, string needs,
                        string summary> {
  defvar Flags = (ops Dst<".pred">:$wait_complete,
                      Dst<".pred", "sink">:$report_predicate);

  let Summary = summary # ".", Needs = needs in
  def "" : MBarrierForm<name, ".b64 " #
                        "wait_complete{|report_predicate}, [addr], " # phase,
                        ".acquire .relaxed", SharedCTASpaces,
                        !con(Flags, (ops Object:$addr), operands),
                        rules # [RelaxedNeeds,
                                 Needs<"phase_type", "9.3 sm_90">,
                                 Excludes<"report_predicate",
                                          ".phase_type::conditional">],
                        (slots phaseTypes:$phase_type), "{.phase_type}">;

  let Summary = summary # ", and gives the value that was reported to it.",
      Needs = "9.3 sm_90" in
  def _report : MBarrierForm<name, ".b64 " #
                             "wait_complete|report_predicate, report_value, " #
                             "[addr], " # phase,
                             ".acquire .relaxed", SharedCTASpaces,
                             !con(Flags, (ops Dst<".b8">:$report_value,
                                              Object:$addr), operands),
                             rules, (slots), ".phase_type::primary">;
}

multiclass MBarrierWaits<string name, string hint, dag hintOperand,
                         string needs, string parityNeeds, string summary> {
  defm "" : MBarrierWait<name, "state" # hint,
                         !con((ops DoubleWord:$state), hintOperand),
                         ".phase_type::primary", [], needs,
                         summary # " the phase of a state">;

  defm _PARITY
      : MBarrierWait<name # ".parity", "phase_parity" # hint,
                     !con((ops Word:$phase_parity), hintOperand),
                     ".phase_type::primary .phase_type::conditional",
                     [OneOf<"phase_parity", [0, 1]>], parityNeeds,
                     summary # " the phase of a parity">;
}

}

//===--- Matrix.td --------------------------------------------------------===//

/// Integer and float registers cannot stand for each other in a fragment.
class FragmentOptions<string type> {
  string Value = "strict + ((" # type # ") == .s32 ? integer : 0)";
}

//===--- WMMA.td ----------------------------------------------------------===//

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

//===--- MMA.td -----------------------------------------------------------===//

defvar MMAKinds = ".kind::f8f6f4 .kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4";

/// What the dense and sparse forms with a .kind but no scaling share.
defvar MMAKindRules = [
  SameAccumulatorTypes,
  Requires<MMANarrow, ".kind::f8f6f4",
           "6-bit and 4-bit types without scaling need '.kind::f8f6f4'">,
  Needs<MMANarrow, MMANarrowTargets>,
  Needs<".kind::mxf4nvf4", "8.7">,
  Warn<"kind != .kind::f8f6f4", "this kind means nothing without .block_scale">
];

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

//===--- MatrixMove.td ----------------------------------------------------===//

/// A load or store of .num matrices. ptxas takes tcgen05's larger counts too.
class MatrixAccess<string name, string syntax, string shapes, dag types,
                   list<Rule> rules>
    : Form<name, ".sync.aligned.shape.num" # syntax> {
  let Slots = !con((slots shapes:$shape, MatrixCounts:$num,
                          SharedCTASpaces:$ss, Layouts:$layout), types);
  let Rules = rules # [
    IgnoredLayout,
    Uncompilable<"len(num) > 4", "at most 4 matrices can be moved at once">,
    Requires<"len(num) > 4", "length(r) in 1 2 4",
             "%op must have 1, 2 or 4 elements">
  ];
}

class LoadMatrix<string modifiers, string shapes, dag types,
                 list<Rule> rules = []>
    : MatrixAccess<"ldmatrix", modifiers # "{.layout} r, [p]", shapes, types,
                   rules> {
  let Operands = (ops DstFragment<".b32", MatrixRegisters>:$r,
                      Addr<"ss", "opaque">:$p);
  let Effects = [Loads, Synchronizes];
}

class StoreMatrix<string modifiers, string shape, string type>
    : MatrixAccess<"stmatrix", modifiers # "{.ss}.type{.layout} [p], r", shape,
                   (slots type:$type), []> {
  let Operands = (ops Addr<"ss", "opaque">:$p,
                      SrcFragment<".b32", MatrixRegisters>:$r);
  let Effects = [Stores, Synchronizes];
}

//===--- WGMMA.td ---------------------------------------------------------===//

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

//===--- TCGen05.td -------------------------------------------------------===//

class TMemAccess<string name, string modifiers, string operands, string shapes,
                 dag more = (slots), list<Rule> rules = []>
    : TCGen05Form<name, ".sync.aligned.shape.num" # modifiers # "{.layout} " #
                        operands> {
  let Slots = !con((slots shapes:$shape, MatrixCounts:$num, Layouts:$layout),
                   more);
  let Rules = rules # [
    IgnoredLayout,
    Requires<"num", TMemRegisters # " <= 128",
             "this shape and count would move more than 128 registers">
  ];
}

defvar LoadedRegisters = (ops DstFragment<".b32", TMemRegisters, "0">:$r);
defvar StoredRegisters = (ops SrcFragment<".b32", TMemRegisters>:$r);
defvar TAddr = (ops TMemData:$taddr);
defvar HalfSplitOffset = (ops Imm<>:$immHalfSplitoff);
defvar RedVal = (ops MatrixWord<written = true>:$redval);

let Effects = [Loads, Synchronizes] in {

  let Needs = "8.8 sm_101f sm_103f" in
  class TMemReduction<string operands, string shape>
      : TMemAccess<"ld.red", ".redOp{.abs}{.NaN}.type", operands, shape,
                   (slots ".min .max":$redOp, ".f32 .u32 .s32":$type),
                   [Excludes<"true", "has_predicate(redval)",
                             "%op must be a 32-bit register">,
                    Requires<"true", "len(num) > 1",
                             "a reduction needs a count of at least .x2">,
                    Requires<".abs", "type == .f32">,
                    Requires<".NaN", "type == .f32">]>;

  let Needs = "9.4 sm_107a" in
  class TMemCompression<string name, string nan, string operands, dag more>
      : TCGen05Form<name, ".spcompress.sync.aligned.shape.num.rowop.spfactor" #
                          "{.abs}" # nan # ".type.idxsize " # operands> {
    let Slots = (slots ".32x32b":$shape, ".x4 .x8 .x16 .x32 .x64 .x128":$num,
                       ".min .max":$rowop, ".sp::2:4":$spfactor, ".f32":$type,
                       ".b2":$idxsize);
    let Operands = !con(
        (ops DstFragment<".b32", "(len(num) + 31) / 32", "0">:$mdata,
             DstFragment<".b32", "len(num) / 2", "0">:$cdata),
        more, TAddr);
  }

}

//===--- TCGen05MMA.td ----------------------------------------------------===//

/// A part of a syntax line, with its slots, operands and rules.
class MMAPart<string modifiers, dag partSlots, string names, dag operands,
              list<Rule> rules = []> {
  string Modifiers = modifiers;
  dag Slots = partSlots;
  string Names = names;
  dag Operands = operands;
  list<Rule> Rules = rules;
}

def DensePart : MMAPart<"", (slots), "", (ops)>;

def SparsePart : MMAPart<".sp", (slots), "[sp_meta_tmem], ",
                         (ops TMem:$sp_meta_tmem)>;

def LookupPart : MMAPart<".decompress::lut::b", (slots),
                         "[b_decompress_metadata], ",
                         (ops TMem:$b_decompress_metadata),
                         [Needs<".decompress::lut::b", "9.4 sm_107f">]>;

class TCGen05Product<string name, MMAPart a, MMAPart meta, MMAPart rest>
    : TCGen05Form<name, meta.Modifiers # ".cta_group.kind" # rest.Modifiers #
                        a.Modifiers # " [d_tmem], " # a.Names # ", b_desc, " #
                        meta.Names # "idesc, " # rest.Names> {
  let Slots = rest.Slots;
  let Operands = !con((ops TMem:$d_tmem), a.Operands, (ops DoubleWord:$b_desc),
                      meta.Operands, (ops Word:$idesc), rest.Operands);
  let Rules = [OneCTAGroup] # meta.Rules # a.Rules # rest.Rules;
  let Effects = [Loads, Stores];
}

def ADescriptor : MMAPart<"", (slots), "a_desc", (ops DoubleWord:$a_desc)>;
def ATensor : MMAPart<"", (slots), "[a_tmem]", (ops TMem:$a_tmem)>;

def AShifted : MMAPart<"{.ashift}", (slots), "[a_tmem]", (ops TMem:$a_tmem), [
  Excludes<".ashift", ".collector::a::fill">,
  Excludes<".ashift", ".collector::a::use">
]>;

multiclass TCGen05Products<string name, string what, MMAPart meta, MMAPart rest,
                           MMAPart tensorA = ATensor> {
  let Summary = "Starts " # what # ", with A in shared memory." in
  def "" : TCGen05Product<name, ADescriptor, meta, rest>;
  let Summary = "Starts " # what # ", with A in tensor memory." in
  def _tmem : TCGen05Product<name, tensorA, meta, rest>;
}

defvar EnableInputD = (ops Src<".pred", "integer">:$enable_input_d);
defvar CollectorModifiers = "{.collector_a_usage}{.collector_b_usage}";

defvar CollectorSlots = (slots CTAGroups:$cta_group,
                               Collectors<["a"]>.Value:$collector_a_usage,
                               Collectors<["b"]>.Value:$collector_b_usage);

class UnscaledPart<bit masked, string kinds, string more, dag moreOperands,
                   list<Rule> rules>
    : MMAPart<CollectorModifiers, !con(CollectorSlots, (slots kinds:$kind)),
              !if(masked, "disable_output_lane, ", "") #
              "enable_input_d" # more,
              !con(!if(masked, (ops SrcFragment<".b32", "4 * len(cta_group)">
                                    :$disable_output_lane), (ops)),
                   EnableInputD, moreOperands),
              [CollectorBNeeds] # rules #
              !if(masked, [LanesInBraces], []<Rule>)>;

class PlainPart<bit masked, list<Rule> rules = []>
    : UnscaledPart<masked, UnscaledKinds, "{, scale_input_d}",
                   (ops Imm<>:$scale_input_d), IntegerKindRules # rules # [
  Excludes<"collector_b_usage", ".kind::i8">,
  Excludes<"scale_input_d", "kind in .kind::f8f6f4 .kind::ti16">,
  Needs<"scale_input_d & !.kind::i8", "8.6 sm_100a | 8.8 sm_100f">,
  Range<"scale_input_d", "0", "15", "!.kind::i8">,
  Warn<"scale_input_d & .kind::i8", "an integer product cannot scale D">
]>;

class LookupTablePart<bit masked>
    : UnscaledPart<masked, ".kind::f8f6f4", "", (ops), []>;

class ScaledPart<string kinds, string sizes, list<Rule> rules>
    : MMAPart<!strconcat(".block_scale{.scale_vectorsize}", CollectorModifiers),
              !con(CollectorSlots,
                   (slots kinds:$kind, sizes:$scale_vectorsize)),
              "[scale_a_tmem], [scale_b_tmem], enable_input_d",
              !con((ops TMem:$scale_a_tmem, TMem:$scale_b_tmem), EnableInputD),
              [CollectorBNeeds] # rules>;

class AnyScaledPart<list<Rule> rules = []>
    : ScaledPart<".kind::mxf8f6f4 .kind::mxf4 .kind::mxf4nvf4",
                 ".scale_vec::1X .scale_vec::2X .scale_vec::4X "
                 ".block16 .block32",
                 rules # [
  Requires<".kind::mxf4nvf4", "scale_vectorsize">,
  Requires<".scale_vec::1X", ".kind::mxf8f6f4">,
  Excludes<".scale_vec::2X", ".kind::mxf8f6f4">,
  Requires<".scale_vec::4X", ".kind::mxf4nvf4">,
  Requires<".block16", ".kind::mxf4nvf4">,
  Needs<".kind::mxf4nvf4", "8.7">,
  Needs<"scale_vectorsize in .block16 .block32", "8.8">,
  Needs<"scale_vectorsize in .scale_vec::1X .scale_vec::2X .scale_vec::4X",
        TCGen05ArchTargets>
]>;

def StationaryPart
    : MMAPart<"{.collector_usage}",
              (slots ".cta_group::1":$cta_group, UnscaledKinds:$kind,
                     Collectors<["b0", "b1", "b2", "b3"]>.Value
                     :$collector_usage),
              "enable_input_d{, zero_column_mask_desc}",
              !con(EnableInputD, (ops DoubleWord:$zero_column_mask_desc)),
              IntegerKindRules>;

//===--- Video.td ---------------------------------------------------------===//

/// The options of d and c. Those of a comparison have no type in the opcode.
defvar VideoResult = ".eq | .ne | .lt | .le | .gt | .ge ? integer : 0";

//===--- Misc.td ----------------------------------------------------------===//

let Family = "Miscellaneous" in
class SetMaxRegisters<string action, string verb, list<Rule> rules = []>
    : Form<"setmaxnreg." # action, ".sync.aligned.type count"> {
  let Summary = verb # " the number of registers that each thread owns.";
  let Needs = "8.0 sm_90a | 8.6 sm_100a sm_101a sm_120a | "
              "8.8 sm_100f sm_101f sm_120f";
  let Slots = (slots ".u32 .s32":$type);
  let Operands = (ops Imm<>:$count);
  let Rules = [Range<"count", "24", "256">, MultipleOf<"count", 8>] # rules;
  let Effects = [Synchronizes];
}
