//===- Multimem.td - Accesses to multimem addresses --------*- tablegen -*-===//
//
// A multimem address stands for one location on each of several GPUs. The bulk
// copies to such addresses are with the other asynchronous copies.
//
//===----------------------------------------------------------------------===//

class InBraces<string op>
    : Excludes<"vec", "is_reg(" # op # ")",
               "%op must be written as elements in braces">;

/// The access of a form whose syntax line has \p modifiers.
class MultimemAccess<string mode, string modifiers, string data,
                     string order = "sem else Weak", string scope = "scope",
                     string async = "false">
    : Accesses<mode, "a",
               !if(!match(modifiers, "vec"), VectorBytes, ScalarBytes),
               window = "Global", data = data, order = order, scope = scope,
               async = async>;

let Family = "Multimem" in {

defvar WordTypes = " .b32 .b64 .u32 .u64 .s32 .s64";
defvar HalfTypes = " .f16 .f16x2 .bf16 .bf16x2";
defvar FloatTypes = HalfTypes # " .f32 .f64";
defvar FP8Types = " .e5m2 .e5m2x2 .e5m2x4 .e4m3 .e4m3x2 .e4m3x4";
defvar IntegerOps = " .min .max .add .and .or .xor";
defvar FloatOps = " .min .max .add";

defvar IntegerOpRules = [
  Requires<"op in .and .or .xor", "type in .b32 .b64">,
  Requires<"op == .add", "type in .u32 .s32 .u64">,
  Requires<"op in .min .max", "type in .u32 .s32 .u64 .s64">];

defvar FloatRules = [
  Requires<"type in .f16 .bf16", "vec">, Excludes<"vec", "type == .f64">,
  AccessLimit<128>];

defvar FloatOpRules = FloatRules #
    [Requires<"op in .min .max", "type in" # HalfTypes>];

defvar FP8Rules = [
  Requires<"type in .e5m2 .e4m3", "vec in .v4 .v8">,
  Requires<"type in .e5m2x2 .e4m3x2", "vec">, AccessLimit<128>];

defvar FP8Needs = "8.6 sm_100a sm_101a sm_120a sm_121a | 8.8 sm_100f sm_101f";

/// Any register of the right width holds 8-bit floats.
defvar FP8Bits = "bits(type) == 8 ? .b8 : bits(type) == 16 ? .b16 : .b32";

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
  let Facts = [MultimemAccess<"Read", modifiers, "d">];
}

let Summary = "Combines the integers at all the locations of an address." in
def MULTIMEM_LD_REDUCE_int
    : MultimemLoad<".op.type", (slots IntegerOps:$op, WordTypes:$type),
                   Dst<"type">, IntegerOpRules>;

let Summary = "Combines the floats at all the locations of an address." in
def MULTIMEM_LD_REDUCE_float
    : MultimemLoad<".op{.acc::f32}{.vec}.type",
                   (slots FloatOps:$op, MemoryVectors:$vec, FloatTypes:$type),
                   DstVec<"type", "len(vec)", "sink + unbraced">,
                   FloatOpRules # [
                     Requires<".acc::f32", "op == .add">,
                     Requires<".acc::f32", "type in" # HalfTypes>,
                     Needs<".acc::f32", "8.2">, InBraces<"d">]>;

let Summary = "Combines the 8-bit floats at all the locations of an address.",
    Needs = FP8Needs in
def MULTIMEM_LD_REDUCE_fp8
    : MultimemLoad<".op{.acc::f16}{.vec}.type",
                   (slots FloatOps:$op, MemoryVectors:$vec, FP8Types:$type),
                   DstVec<FP8Bits, "len(vec)", "sink + unbraced">,
                   FP8Rules # [Requires<".acc::f16", "op == .add">,
                               InBraces<"d">]>;

class MultimemStore<string modifiers, dag others, Operand b, list<Rule> rules>
    : MultimemForm<"st", ".relaxed .release", modifiers # " [a], b", others,
                   rules> {
  let Operands = (ops Addr<"ss">:$a, b:$b);
  let Facts = [MultimemAccess<"Write", modifiers, "b">];
}

let Summary = "Stores an integer to all the locations of an address." in
def MULTIMEM_ST_int
    : MultimemStore<".type", (slots WordTypes:$type), Src<"type">, []>;

let Summary = "Stores floats to all the locations of an address." in
def MULTIMEM_ST_float
    : MultimemStore<"{.vec}.type", (slots MemoryVectors:$vec, FloatTypes:$type),
                    SrcVec<"type", "len(vec)", "unbraced">,
                    FloatRules # [InBraces<"b">]>;

let Summary = "Stores 8-bit floats to all the locations of an address.",
    Needs = FP8Needs in
def MULTIMEM_ST_fp8
    : MultimemStore<"{.vec}.type", (slots MemoryVectors:$vec, FP8Types:$type),
                    SrcVec<FP8Bits, "len(vec)", "unbraced">,
                    FP8Rules # [InBraces<"b">]>;

class MultimemReduction<string modifiers, dag others, Operand b,
                        list<Rule> rules>
    : MultimemForm<"red", ".relaxed .release", modifiers # " [a], b", others,
                   rules # [WarnIfOpaque<"a">], ""> {
  let Operands = (ops Addr<"ss", "indexed + opaque">:$a, b:$b);
  let Facts = [MultimemAccess<"ReadWrite", modifiers, "b",
                              "sem else Relaxed", "scope else System">];
}

let Summary = "Combines an integer into all the locations of an address." in
def MULTIMEM_RED_int
    : MultimemReduction<".op.type", (slots IntegerOps:$op, WordTypes:$type),
                        Src<"type">, IntegerOpRules>;

let Summary = "Adds a float to all the locations of an address." in
def MULTIMEM_RED_float
    : MultimemReduction<".add.type", (slots ".f16x2 .bf16x2 .f32 .f64":$type),
                        Src<"type">, []>;

let Summary = "Combines a vector into all the locations of an address." in
def MULTIMEM_RED_vector
    : MultimemReduction<".op.vec.type",
                        (slots FloatOps:$op, MemoryVectors:$vec,
                               FloatTypes:$type),
                        SrcVec<"type", "len(vec)">,
                        FloatOpRules # [InBraces<"b">]>;

class MultimemAsync<string name, string op, string types>
    : Form<name, ".release.scope{.ss}" # op # ".type [a], b"> {
  let Slots = (slots ".gpu .sys":$scope, ".global":$ss, types:$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b);
  let Needs = "9.3 sm_100";
  let Facts = [MultimemAccess<!if(!empty(op), "Write", "ReadWrite"),
                              op, "b", "Release", async = "true">,
               Async<"Start", "Unobserved">];
}

let Summary = "Starts a store to all the locations of an address." in
def MULTIMEM_ST_ASYNC
    : MultimemAsync<"multimem.st.async", "", ScalarMemoryTypes>;

let Summary = "Starts an addition to all the locations of an address." in
def MULTIMEM_RED_ASYNC
    : MultimemAsync<"multimem.red.async", ".add", ".u32 .s32 .u64">;

} // Family
