//===- Surface.td - Surface instructions -------------------*- tablegen -*-===//
//
// Loads, stores, reductions and queries on surfaces. Their operand classes are
// in Texture.td.
//
//===----------------------------------------------------------------------===//

defvar SurfaceDataTypes = ".b8 .b16 .b32 .b64";
defvar SurfaceClamps = ".trap .clamp .zero";
defvar SurfaceElement =
    (ops Handle<".surfref">:$a, Coordinates<".s32", "integer">:$b);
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

let Family = "Surface" in {

let Summary = "Loads unformatted data from a surface.", Needs = "1.5" in
def SULD_b : SurfaceTransfer<"suld.b", "d, [a, b]", ".ca .cg .cs .cv",
                             SurfaceDataTypes, "d",
                             [Requires<"vec", "is_vector(d)">]> {
  let Operands = !con((ops ShortDst<"type", "wider", "!vec">:$d),
                      SurfaceElement);
  let Effects = [Loads];
}

let Summary = "Stores unformatted data in a surface.", Needs = "1.5" in
def SUST_b : SurfaceStore<"sust.b", SurfaceDataTypes>;

let Summary = "Converts a sample to a surface's format and stores it.",
    Needs = "2.0 sm_20" in
def SUST_p : SurfaceStore<"sust.p", ".b32",
                          [Needs<"geom in .a1d .a2d .5d", "4.1 sm_30">]>;

let Summary = "Combines a value with the one at a byte offset in a surface." in
def SURED_b : SurfaceReduction<"sured.b", ".u32 .u64 .s32 .b32 .s64", [
  Requires<"op == .add", "type in .u32 .u64 .s32">,
  Requires<"op in .min .max", "type in .u32 .u64 .s32 .s64">,
  Requires<"op in .and .or", "type == .b32">]>;

let Summary = "Combines a value with a sample of a surface." in
def SURED_p : SurfaceReduction<"sured.p", ".b32 .b64",
                               [Requires<"type == .b64", "op in .min .max">]>;

let Summary = "Reads an attribute of a surface.", Needs = "1.5" in
def SUQ : Form<"suq", ".query.b32 d, [a]"> {
  let Slots = (slots ImageQueries:$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".surfref">:$a);
  let Rules = ImageQueryRules # [Needs<"space_of(a) == .reg", "3.1 sm_20">];
}

} // Family
