//===- Texture.td - Texture instructions -------------------*- tablegen -*-===//
//
// Texture lookups and queries, and the operand classes that they share with the
// surface instructions. The operands' methods are in TextureOperands.cpp.
//
//===----------------------------------------------------------------------===//

def HandleArgs : OperandArgs<(ops TypeArg:$type)>;

def HandleClass : TypedOperandClass<HandleArgs, [RegisterKind, SymbolKind]> {
  let PredicateMethod = "isHandle";
  let DiagnosticString = "a %0 variable or a .u64 register";
}
def HandleAddressClass : TypedOperandClass<HandleArgs, [AddressKind]> {
  let PredicateMethod = "isHandleAddress";
  let ParserMethod = "parseAddress";
  let DiagnosticString = "a %0 variable or a .u64 register, in brackets";
}

/// A variable of an opaque type, or a register that holds its handle.
class Handle<string type> : Operand<HandleClass, [type]>;
/// The same, alone in brackets.
class HandleAddr<string type> : Operand<HandleAddressClass, [type]>;

def CoordinatesArgs
    : OperandArgs<(ops TypeArg:$type, ValueOptions:$options, IntArg:$index)>;
def ShortArgs
    : OperandArgs<(ops TypeArg:$type, ValueOptions:$options, BoolArg:$packed)>;

// A short vector has 1, 2 or 4 elements, or is a scalar. Rules say how many
// elements are needed: any after those are padding.
let ParserMethod = "parseVector", MoreKinds = [SinkIfAllowed] in {
  def CoordinatesClass
      : TypedOperandClass<CoordinatesArgs, [RegisterKind, VectorKind]> {
    let PredicateMethod = "isCoordinates";
    let DiagnosticString = "a vector of 1, 2 or 4 %0 coordinates";
  }
  def ShortSourceClass
      : TypedOperandClass<ShortArgs, ValueClass.Kinds # [VectorKind]> {
    let MoreKinds = ValueClass.MoreKinds;
    let PredicateMethod = "isShortSource";
    let DiagnosticString = "a %0 value, or a vector of 1, 2 or 4";
  }
  def ShortResultClass
      : TypedOperandClass<ShortArgs, [RegisterKind, VectorKind]> {
    let PredicateMethod = "isShortResult";
    let DiagnosticString = "a %0 register, or a vector of 1, 2 or 4";
  }
}

/// Element \p index, counted from 1, is an integer whatever the type.
class Coordinates<string type, string options = "", string index = "0">
    : Operand<CoordinatesClass, [type, options, index]>;
/// Where \p packed holds, a vector's elements may make up one value together.
class ShortSrc<string type, string options = "", string packed = "false">
    : Operand<ShortSourceClass, [type, options, packed]>;
class ShortDst<string type, string options, string packed>
    : Operand<ShortResultClass, [type, options, packed]> {
  let IsWritten = true;
}

/// The number of coordinates, with the array index and the padding.
def : Lookup<"coordinates", ".1d=1 .2d=2 .3d=4 .a1d=2 .a2d=4 .cube=4 .acube=4 "
                            ".2dms=4 .a2dms=4">;
/// The length of an offset or a gradient. Cube maps take no offset.
def : Lookup<"axes", ".1d=1 .2d=2 .3d=4 .a1d=1 .a2d=2 .2dms=2 .a2dms=2">;
/// Which coordinate ptxas takes for the array index.
def : Lookup<"array_index", ".a1d=1 .a2d=1 .acube=1 .a2dms=2">;

/// If \p op is a vector, it has at least \p least elements.
class MinLength<string op, string least, string when = "true">
    : Requires<"is_vector(" # op # ") & (" # when # ") & " # least # " > 1",
               "length(" # op # ") >= " # least,
               "%op must have at least %0 elements for '%1'"> {
  let MessageArgs = [least, "geom"];
}

def FourCoordinates
    : Requires<"version < 12 & is_vector(c)", "length(c) == 4",
               "before .version 1.2, a vector of coordinates must have 4 "
               "elements">;

class EnoughCoordinates<string op>
    : Requires<"coordinates(geom) > 1", "is_vector(" # op # ")">;

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

class TextureAccess<string mode, string handle = "a", string data = "">
    : AccessesThrough<mode, "Handle", handle, "Texture", "Texture",
                      data = data>;

/// Reads texture a, through sampler b, at the coordinates c plus the offset e,
/// and compares what it finds with the depth f.
class TexelLookup<string name, string syntax, list<Rule> rules>
    : Form<name, syntax> {
  // Cube maps have no axes, so their gradients can have any length.
  defvar Gradient = SrcVec<".f32", "axes(geom)", "strict">;
  let CommonOperands = (ops
      DstVec<"dtype", "dtype == .f16x2 ? 2 : 4">:$d, Dst<".pred">:$p,
      Handle<".texref">:$a, Handle<".samplerref">:$b,
      Coordinates<"ctype", index = "array_index(geom)">:$c, Src<"ctype">:$lod,
      Gradient:$dPdx, Gradient:$dPdy, ShortSrc<".s32", "integer">:$e,
      Src<".f32">:$f);
  let Rules = rules # [
    Requires<"texmode_independent", "b",
             "'.target texmode_independent' needs a sampler after the texture">,
    Requires<"b", "texmode_independent">,
    Excludes<"b", "is_reg(c)",
             "after a sampler, the coordinates must be in braces">,
    MinLength<"c", "coordinates(geom)">, EnoughCoordinates<"c">,
    FourCoordinates, MinLength<"e", "axes(geom)">,
    Excludes<"is_vector(e)", "geom in .cube .acube">,
    // A lone .b32 scalar is the depth, even beside integer coordinates.
    Described<Excludes<"e & !f & !is_vector(e)", "type_of(e) == .b32",
                       "%op cannot be a depth to compare with here">,
              "a .b32 scalar that is the last operand is the depth f, and not "
              "the offset e">,
    Requires<"f & (e | type_of(f) != .b32)", "ctype == .f32",
             "comparing with a depth needs .f32 coordinates">,
    Excludes<"f", "geom == .3d", "a 3D texture has no depth to compare with">,
    Needs<"p", "7.1 sm_60">,
    Needs<"is_reg(a)", "3.1 sm_20">,
    Needs<"texmode_independent & (is_reg(a) | is_reg(b))", "4.3 sm_30">,
    Needs<"is_vector(e)", "4.3 sm_30">,
    Needs<"f", "4.3 sm_30">];
  let Facts = [TextureAccess<"Read", data = "d">, TextureAccess<"None", "b">];
}

class TexForm<string name, string syntax, list<Rule> rules = []>
    : TexelLookup<name, syntax, [
        Requires<"dtype == .f16x2", "vec == .v2">,
        Requires<"vec == .v2", "dtype == .f16x2">,
        Requires<"geom in .cube .acube", "ctype == .f32">,
        Requires<"geom in .2dms .a2dms", "ctype == .s32">,
        Needs<"geom in .a1d .a2d", "2.3">,
        Needs<"geom == .cube", "3.0">,
        Needs<"geom == .acube", "3.0 sm_20">,
        Needs<"geom in .2dms .a2dms", "3.2 sm_30">,
        Needs<"dtype in .f16 .f16x2", "4.2 sm_53">] # rules> {
  let CommonSlots = (slots
      ".1d .2d .3d .a1d .a2d .cube .acube .2dms .a2dms":$geom, ".v2 .v4":$vec,
      ".u32 .s32 .f16 .f16x2 .f32":$dtype, ".s32 .f32":$ctype);
}

let Family = "Texture" in {

let Summary = "Looks up a texel." in
def TEX : TexForm<"tex", ".geom.vec.dtype.ctype d{|p}, [a{, b}, c]{, e}{, f}">;

let Summary = "Looks up a texel, in the syntax of the first PTX versions." in
def TEX_unbracketed : Form<"tex", ".geom.v4.dtype.ctype d, a, c"> {
  let Slots = (slots ".1d .2d .3d":$geom, ".u32 .s32 .f32":$dtype,
                     ".s32 .f32":$ctype);
  let Operands = (ops DstVec<"dtype", "4">:$d, Handle<".texref">:$a,
                      Coordinates<"ctype">:$c);
  let Rules = [Removed<"true", "1.2",
                       "put the texture and its coordinates in brackets">,
               Needs<"is_reg(a)", "3.1 sm_20">,
               FourCoordinates, EnoughCoordinates<"c">];
  let Facts = [TextureAccess<"Read", data = "d">];
}

let Summary = "Looks up a texel in the base level of a mipmap.",
    Needs = "3.1 sm_20" in
def TEX_base : TexForm<"tex.base",
    ".geom.vec.dtype.ctype d{|p}, [a{, b}, c]{, e}{, f}">;

let Needs = "3.1 sm_20",
    Slots = (slots ".1d .2d .3d .a1d .a2d .cube .acube":$geom) in {
  let Summary = "Looks up a texel in a given level of a mipmap." in
  def TEX_level : TexForm<"tex.level",
      ".geom.vec.dtype.ctype d{|p}, [a{, b}, c], lod{, e}{, f}">;

  let Summary = "Looks up a texel in the mipmap level that gradients give." in
  def TEX_grad : TexForm<"tex.grad",
      ".geom.vec.dtype.ctype d{|p}, [a{, b}, c], dPdx, dPdy{, e}{, f}",
      [Requires<"geom in .cube .acube",
                "length(dPdx) == 4 & length(dPdy) == 4">,
       Needs<"geom in .cube .acube", "4.3">]>;
}

let Summary = "Gathers one component of the four texels around a point.",
    Needs = "2.2 sm_20" in
def TLD4 : TexelLookup<"tld4",
    ".comp.geom.v4.dtype.ctype d{|p}, [a{, b}, c]{, e}{, f}",
    [Needs<"geom != .2d", "4.3 sm_30">]> {
  let Slots = (slots ".r .g .b .a":$comp, ".2d .a2d .cube .acube":$geom,
                     ".u32 .s32 .f32":$dtype, ".f32":$ctype);
}

} // Family

//===----------------------------------------------------------------------===//
// Queries
//===----------------------------------------------------------------------===//

defvar ExtentQueries = " .width .height .depth";
/// What a surface can be asked.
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
  let Slots = (slots ExtentQueries # " .channel_data_type .channel_order "
                     ".array_size .normalized_coords .num_mipmap_levels "
                     ".num_samples":$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".texref">:$a);
  let Rules = ImageQueryRules # [
    Needs<"query == .num_mipmap_levels", "4.1 sm_20">,
    Needs<"query == .num_samples", "4.1 sm_30">,
    IndirectTextureQuery];
  let Facts = [TextureAccess<"None">];
}

let Summary = "Reads the extent of one level of a mipmap.",
    Needs = "4.3 sm_30" in
def TXQ_level : Form<"txq.level", ".query.b32 d, [a], lod"> {
  let Slots = (slots ExtentQueries:$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".texref">:$a,
                      Src<".s32", "integer">:$lod);
  let Facts = [TextureAccess<"None">];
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
  let Facts = [TextureAccess<"None">];
}

let Summary = "Tests whether a handle is that of a given opaque type.",
    Needs = "4.0 sm_30" in
def ISTYPEP : Form<"istypep", ".type p, a"> {
  let Slots = (slots ".texref .samplerref .surfref":$type);
  let Operands = (ops Dst<".pred">:$p, DoubleWord:$a);
}

} // Family
