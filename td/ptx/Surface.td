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
defvar SurfaceAccessRules = [
  MinLength<"b", "coordinates(geom)">, EnoughCoordinates<"b">,
  Needs<"geom in .3d .a1d .a2d", "3.0 sm_20">,
  Needs<"clamp != .trap", "2.0">,
  Needs<"is_reg(a)", "3.1 sm_20">];

class SurfaceAccess<string mode, string data = "", string order = "Weak">
    : AccessesThrough<mode, "Handle", "a", "Surface", "Surface", data = data,
                      order = order>;

/// A load or a store.
class SurfaceMove<string name, string syntax> : Form<name, syntax> {
  let CommonSlots = (slots ".1d .2d .3d .a1d .a2d":$geom,
                           ".wb .cg .cs .wt":$cop, ".v2 .v4":$vec,
                           SurfaceDataTypes:$type, SurfaceClamps:$clamp);
  let CommonOperands = !con(SurfaceElement, (ops
      SrcVec<"type", "len(vec)", "wider, unbraced">:$c,
      DstVec<"type", "len(vec)", "wider, unbraced, sink">:$d));
  let Rules = SurfaceAccessRules # [Excludes<".v4", "type == .b64">,
                                    Needs<"cop", "2.0 sm_20">];
}

class SuredForm<string name, string types, list<Rule> rules>
    : Form<name, ".op.geom.type.clamp [a, b], c"> {
  let Slots = (slots ".add .min .max .and .or":$op, ".1d .2d .3d":$geom,
                     types:$type, SurfaceClamps:$clamp);
  let Operands = !con(SurfaceElement, (ops Src<"type", "wider">:$c));
  let Rules = rules # SurfaceAccessRules #
              [Needs<"op in .min .max & bits(type) == 64", "8.1 sm_50">];
  let Needs = "2.0 sm_20";
  let Facts = [SurfaceAccess<"ReadWrite", "c", "Relaxed">];
}

let Family = "Surface" in {

let Summary = "Loads unformatted data from a surface.", Needs = "1.5" in
def SULD_b : SurfaceMove<"suld.b", ".geom{.cop}{.vec}.type.clamp d, [a, b]"> {
  let Slots = (slots ".ca .cg .cs .cv":$cop);
  let Facts = [SurfaceAccess<"Read", "d">];
}

let Summary = "Stores unformatted data in a surface.", Needs = "1.5" in
def SUST_b : SurfaceMove<"sust.b", ".geom{.cop}{.vec}.type.clamp [a, b], c"> {
  let Facts = [SurfaceAccess<"Write", "c">];
}

let Summary = "Converts a sample to a surface's format and stores it.",
    Needs = "2.0 sm_20" in
def SUST_p : SurfaceMove<"sust.p", ".geom{.vec}.type.clamp [a, b], c"> {
  let Slots = (slots ".1d .2d .3d":$geom, ".b32":$type);
  let Facts = [SurfaceAccess<"Write", "c">];
}

let Summary = "Combines a value with the one at a byte offset in a surface." in
def SURED_b : SuredForm<"sured.b", ".u32 .u64 .s32 .b32 .s64", [
  Requires<"op == .add", "type in .u32 .u64 .s32">,
  Requires<"op in .min .max", "type in .u32 .u64 .s32 .s64">,
  Requires<"op in .and .or", "type == .b32">]>;

let Summary = "Combines a value with a sample of a surface." in
def SURED_p : SuredForm<"sured.p", ".b32 .b64",
                        [Requires<"type == .b64", "op in .min .max">]>;

let Summary = "Reads an attribute of a surface.", Needs = "1.5" in
def SUQ : Form<"suq", ".query.b32 d, [a]"> {
  let Slots = (slots ImageQueries:$query);
  let Operands = (ops Dst<".b32">:$d, HandleAddr<".surfref">:$a);
  let Rules = ImageQueryRules # [Needs<"space_of(a) == .reg", "3.1 sm_20">];
  let Facts = [SurfaceAccess<"None">];
}

} // Family
