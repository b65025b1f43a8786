//===- Texture.td - Texture instructions -------------------*- tablegen -*-===//
//
// Texture lookups and queries, and the operand classes that they share with the
// surface instructions. The operands' methods are in TextureOperands.cpp.
//
//===----------------------------------------------------------------------===//

let Params = ["type"] in {
  def HandleClass : OperandClass<[RegisterKind, SymbolKind]> {
    let PredicateMethod = "isHandle";
    let DiagnosticString = "a %0 variable or a .u64 register";
  }
  def HandleAddressClass : OperandClass<[AddressKind]> {
    let PredicateMethod = "isHandleAddress";
    let ParserMethod = "parseAddress";
    let DiagnosticString = "a %0 variable or a .u64 register, in brackets";
  }
}

/// A variable of an opaque type, or a register that holds its handle.
class Handle<string type> : Operand<HandleClass, [type]>;
/// The same, alone in brackets.
class HandleAddr<string type> : Operand<HandleAddressClass, [type]>;

// A short vector has 1, 2 or 4 elements, or is a scalar. Rules say how many
// elements are needed: any after those are padding.
let ParserMethod = "parseVector" in {
  def CoordinatesClass : OperandClass<[RegisterKind, VectorKind]> {
    let Params = ["type", "options", "index"];
    let PredicateMethod = "isCoordinates";
    let DiagnosticString = "a vector of 1, 2 or 4 %0 coordinates";
  }
  let Params = ["type", "options", "packed"] in {
    def ShortSourceClass
        : OperandClass<[RegisterKind, ImmediateKind, SymbolKind, VectorKind]> {
      let PredicateMethod = "isShortSource";
      let DiagnosticString = "a %0 value, or a vector of 1, 2 or 4";
    }
    def ShortResultClass : OperandClass<[RegisterKind, VectorKind]> {
      let PredicateMethod = "isShortResult";
      let DiagnosticString = "a %0 register, or a vector of 1, 2 or 4";
    }
  }
}

/// Element \p index, counted from 1, is an integer whatever the type.
class Coordinates<string type, string options = "0", string index = "0">
    : Operand<CoordinatesClass, [type, options, index]>;
/// Where \p packed holds, a vector's elements may make up one value together.
class ShortSrc<string type, string options = "0", string packed = "false">
    : Operand<ShortSourceClass, [type, options, packed]>;
class ShortDst<string type, string options, string packed>
    : Operand<ShortResultClass, [type, options, packed]> {
  let IsWritten = true;
}

// ptxas reads the tensor copies' .4d as a one-dimensional buffer, and their .5d
// as .a1d.
def WarnOfTensorGeometry
    : Warn<"geom in .4d .5d", "'%0' is no geometry of a texture or surface"> {
  let MessageArgs = ["geom"];
}

/// The number of coordinates, with the array index and the padding.
def : Lookup<"coordinates", ".1d=1 .2d=2 .3d=4 .a1d=2 .a2d=4 .cube=4 .acube=4 "
                            ".2dms=4 .a2dms=4 .4d=1 .5d=2">;
/// The length of an offset or a gradient. Cube maps take no offset.
def : Lookup<"axes", ".1d=1 .2d=2 .3d=4 .a1d=1 .a2d=2 .2dms=2 .a2dms=2 .5d=1">;
/// Which coordinate ptxas takes for the array index.
def : Lookup<"array_index", ".a1d=1 .a2d=1 .acube=1 .a2dms=2 .5d=1">;

/// If \p op is a vector, it has at least \p least elements.
class MinLength<string op, string least, string when = "true">
    : Requires<"is_vector(" # op # ") & (" # when # ")",
               "length(" # op # ") >= " # least,
               "%op must have at least %0 elements for '%1'"> {
  let MessageArgs = [least, "geom"];
}

class WarnOfScalar<string op>
    : Warn<"!is_vector(" # op # ") & coordinates(geom) > 1",
           "%op is a single coordinate, but '%0' needs %1"> {
  let MessageArgs = ["geom", "coordinates(geom)"];
}

def WarnOfVectorLevel
    : Warn<"is_vector(lod)",
           "%op is a level of detail, and should be a scalar">;

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

// Unified mode has no samplers. Given one all the same, ptxas checks it as the
// coordinates, and each operand after it as the next one.
defvar StraySampler = "(b & !texmode_independent)";
defvar NoStraySampler = "(!b | texmode_independent)";
defvar StraySamplerMessage = "a sampler needs '.target texmode_independent'";

/// The rules for \p op, which a stray sampler has moved to the offset's place.
class ShiftedToOffset<string op> {
  list<Rule> Rules = [
    Excludes<StraySampler, "geom in .cube .acube", StraySamplerMessage>,
    MinLength<op, "axes(geom)", StraySampler>,
    Needs<StraySampler, "4.3 sm_30">];
}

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

let Family = "Texture" in {

let Summary = "Looks up a texel." in
def TEX : Tex<"tex", TextureGeometries, ShiftedToOffset<"c">.Rules>;

let Summary = "Looks up a texel, in the syntax of the first PTX versions." in
def TEX_unbracketed : Form<"tex", ".geom.v4.dtype.ctype d, a, c"> {
  let Slots = (slots ".1d .2d .3d":$geom, ".u32 .s32 .f32":$dtype,
                     ".s32 .f32":$ctype);
  let Operands = (ops DstVec<"dtype", "4">:$d, Handle<".texref">:$a,
                      Coordinates<"ctype">:$c);
  let Rules = [Removed<"true", "1.2",
                       "put the texture and its coordinates in brackets">,
               Needs<"is_reg(a)", "3.1 sm_20">,
               MinLength<"c", "coordinates(geom)">, WarnOfScalar<"c">];
  let Effects = [Loads];
}

let Needs = "3.1 sm_20" in {
  let Summary = "Looks up a texel in the base level of a mipmap." in
  def TEX_base : Tex<"tex.base", TextureGeometries, ShiftedToOffset<"c">.Rules>;

  defvar LevelAsDepth =
      StraySampler # " & !e & (ctype == .f32 | type_of(lod) == .b32)";
  let Summary = "Looks up a texel in a given level of a mipmap." in
  def TEX_level : Tex<"tex.level", MipmapGeometries, [
      Excludes<LevelAsDepth, "geom == .3d", StraySamplerMessage>,
      Excludes<StraySampler # " & is_vector(lod)", "geom in .cube .acube",
               StraySamplerMessage>,
      MinLength<"lod", "axes(geom)", StraySampler>,
      Needs<LevelAsDepth, "4.3 sm_30">,
      WarnOfVectorLevel], ", lod", (ops ShortSrc<"ctype">:$lod)>;

  // For a cube map ptxas takes any length, which a length of 0 allows.
  defvar Gradient = SrcVec<".f32", "axes(geom)", "strict">;
  let Summary = "Looks up a texel in the mipmap level that gradients give." in
  def TEX_grad : Tex<"tex.grad", MipmapGeometries,
      ShiftedToOffset<"dPdy">.Rules # [
      Requires<StraySampler, "length(c) == axes(geom)", StraySamplerMessage>,
      Requires<"geom in .cube .acube",
               "length(dPdx) in 1 2 4 & length(dPdy) in 1 2 4",
               "a cube map's gradients must have 4 elements">,
      Needs<"geom in .cube .acube", "4.3">],
      ", dPdx, dPdy", (ops Gradient:$dPdx, Gradient:$dPdy)>;
}

let Summary = "Gathers one component of the four texels around a point.",
    Needs = "2.2 sm_20" in
def TLD4 : TextureLookup<"tld4", ".comp.geom.v4.dtype.ctype", "", (ops),
                         ShiftedToOffset<"c">.Rules #
                         [Needs<"geom != .2d", "4.3 sm_30">]> {
  let Slots = (slots ".r .g .b .a":$comp, ".2d .a2d .cube .acube":$geom,
                     ".u32 .s32 .f32":$dtype, ".f32":$ctype);
}

} // Family

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

defvar ExtentQueries = " .width .height .depth";
/// What both textures and surfaces can be asked.
defvar ImageQueries = ExtentQueries # " .channel_data_type .channel_order "
                                      ".array_size .memory_layout";
defvar ImageQueryRules = [
  Needs<"query in .channel_data_type .channel_order", "2.1">,
  Needs<"query == .array_size", "4.1">,
  Needs<"query == .memory_layout", "4.2">];

def IndirectTextureQuery
    : Needs<"space_of(a) == .reg & !texmode_independent", "3.1 sm_20">;

let Family = "Texture" in {

let Summary = "Reads an attribute of a texture.", Needs = "1.5" in
def TXQ_texture : Form<"txq", ".query.b32 d, [a]"> {
  let Slots = (slots !strconcat(ImageQueries, " .normalized_coords "
                                ".num_mipmap_levels .num_samples"):$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".texref">:$a);
  let Rules = ImageQueryRules # [
    Needs<"query == .num_mipmap_levels", "4.1 sm_20">,
    Needs<"query == .num_samples", "4.1 sm_30">,
    IndirectTextureQuery,
    Warn<"query == .memory_layout", "only a surface has a '.memory_layout'">];
}

let Summary = "Reads the extent of one level of a mipmap.",
    Needs = "4.3 sm_30" in
def TXQ_level : Form<"txq.level", ".query.b32 d, [a], lod"> {
  let Slots = (slots ExtentQueries:$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".texref">:$a,
                      ShortSrc<".s32", "integer">:$lod);
  let Rules = [WarnOfVectorLevel];
}

let Summary = "Reads an attribute of a sampler, or of a texture's own sampler.",
    Needs = "1.5" in
def TXQ_sampler : Form<"txq", ".query.b32 d, [a]"> {
  let Slots = (slots ".force_unnormalized_coords .filter_mode .addr_mode_0 "
                     ".addr_mode_1 .addr_mode_2":$query);
  let Operands = (ops Dst<".b32">:$d,
      HandleAddr<"texmode_independent | query == .force_unnormalized_coords "
                 "? .samplerref : .texref">:$a);
  let Rules = [Needs<"query == .force_unnormalized_coords", "2.2">,
               IndirectTextureQuery];
}

let Summary = "Tests whether a handle is that of a given opaque type.",
    Needs = "4.0 sm_30" in
def ISTYPEP : Form<"istypep", ".type p, a"> {
  let Slots = (slots ".texref .samplerref .surfref":$type);
  let Operands = (ops Dst<".pred">:$p, DoubleWord:$a);
}

} // Family
