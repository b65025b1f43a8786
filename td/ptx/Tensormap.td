//===- Tensormap.td - Editing tensor maps ------------------*- tablegen -*-===//
//
// The instructions that change and publish the descriptors of tensor copies.
//
//===----------------------------------------------------------------------===//

defvar TensormapFamilies = "sm_100f sm_101f sm_110f sm_120f";

class TensormapUpdate<string operands, string fields, dag values,
                      list<Rule> rules>
    : Form<"tensormap.replace", ".tile.field{.ss}.b1024.type " # operands> {
  let Slots = (slots fields:$field, ".global .shared::cta":$ss,
                     ".b32 .b64":$type);
  let Operands = !con((ops Addr<"ss">:$addr), values);
  defvar Is64Bits = "field in .global_address .global_stride";
  let Rules = [Requires<Is64Bits, "type == .b64">,
               Requires<"type == .b64", Is64Bits>] # rules;
  let Needs = TensormapFamilies # " | 8.3 sm_90a";
  let Facts = [Accesses<"ReadWrite", "addr", "128", align = "64",
                        data = "new_val">];
}

/// The highest code of each field that holds one.
def : Lookup<"last_code", ".elemtype=15 .interleave_layout=2 .swizzle_mode=4 "
                          ".swizzle_atomicity=3 .fill_mode=1">;

let Family = "Tensor maps" in {

let Summary = "Sets the address or the rank in a tensor map." in
def TENSORMAP_REPLACE_value
    : TensormapUpdate<"[addr], new_val", ".global_address .rank",
                      (ops Src<"type">:$new_val), []>;

let Summary = "Sets a size or a stride of one dimension in a tensor map." in
def TENSORMAP_REPLACE_dimension
    : TensormapUpdate<"[addr], ord, new_val",
                      ".box_dim .global_dim .global_stride .element_stride",
                      (ops Imm<>:$ord,
                           Src<"type == .b32 ? .u32 : type">:$new_val),
                      [Range<"ord", "0", "4">]>;

let Summary = "Sets the element type or a mode in a tensor map." in
def TENSORMAP_REPLACE_code
    : TensormapUpdate<"[addr], new_val",
                      ".elemtype .interleave_layout .swizzle_mode "
                      ".swizzle_atomicity .fill_mode",
                      (ops Imm<>:$new_val), [
  Range<"new_val", "0", "last_code(field)">,
  Needs<"field == .swizzle_atomicity", TensormapFamilies>,
  Needs<"field == .elemtype & value(new_val) >= 13",
        !strconcat("8.7 ", TensormapFamilies)>,
  Needs<"field == .swizzle_mode & value(new_val) == 4",
        "8.8 sm_103a sm_107a">]>;

let Summary = "Copies a tensor map to global memory and releases it for use.",
    Needs = "8.3 sm_90" in
def TENSORMAP_CP_FENCEPROXY
    : Form<"tensormap.cp_fenceproxy",
           ".global.shared::cta.tensormap::generic.release.scope.sync.aligned "
           "[dst], [src], size"> {
  let Slots = (slots Scopes:$scope);
  let Operands = (ops Addr<".global">:$dst, Addr<".shared">:$src,
                      Imm<>:$size);
  let Rules = [OneOf<"size", [128]>];
  let Facts = [
    Accesses<"Write", "dst", "128", align = "64", ss = ".global">,
    Accesses<"Read", "src", "128", align = "64", ss = ".shared::cta">,
    Fences<"Release", "scope", to = "TensorMap">,
    Converges<"Warp">];
}

} // Family
