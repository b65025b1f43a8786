//===- Multimem.td - Accesses to multimem addresses --------*- tablegen -*-===//
//
// A multimem address stands for one location on each of several GPUs. The bulk
// copies to such addresses are with the other asynchronous copies.
//
//===----------------------------------------------------------------------===//

class InBraces<string op>
    : Excludes<"vec", "is_reg(" # op # ")",
               "%op must be written as elements in braces">;

class MultimemAccess<string mode, string data, string order = "sem else Weak",
                     string scope = "scope", string async = "false">
    : Accesses<mode, "a", VectorBytes, window = "Global", data = data,
               order = order, scope = scope, async = async>;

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

/// \p orders need a scope, and \p otherOrders take none.
class MultimemOperation<string name, string syntax, list<Rule> rules,
                        string orders, string otherOrders = "">
    : Form<name, syntax> {
  let CommonSlots = (slots orders # otherOrders:$sem, Scopes:$scope,
                           ".global":$ss, MemoryVectors:$vec);
  let CommonOperands = (ops Dst<"type">:$d, Addr<"ss">:$a, Src<"type">:$b);
  let Rules = Together<"sem in " # orders, "scope">.Rules # rules;
  let Needs = "8.1 sm_90";
}

class MultimemLdReduce<string syntax, list<Rule> rules>
    : MultimemOperation<"multimem.ld_reduce", syntax, rules,
                        ".relaxed .acquire", " .weak"> {
  let Facts = [MultimemAccess<"Read", "d">];
}

let Summary = "Combines the integers at all the locations of an address." in
def MULTIMEM_LD_REDUCE_int
    : MultimemLdReduce<"{.sem}{.scope}{.ss}.op.type d, [a]", IntegerOpRules> {
  let Slots = (slots IntegerOps:$op, WordTypes:$type);
}

let Summary = "Combines the floats at all the locations of an address." in
def MULTIMEM_LD_REDUCE_float : MultimemLdReduce<
    "{.sem}{.scope}{.ss}.op{.acc::f32}{.vec}.type d, [a]",
    FloatOpRules # [Requires<".acc::f32", "op == .add">,
                    Requires<".acc::f32", "type in" # HalfTypes>,
                    Needs<".acc::f32", "8.2">, InBraces<"d">]> {
  let Slots = (slots FloatOps:$op, FloatTypes:$type);
  let Operands = (ops DstVec<"type", "len(vec)", "sink, unbraced">:$d);
}

let Summary = "Combines the 8-bit floats at all the locations of an address.",
    Needs = FP8Needs in
def MULTIMEM_LD_REDUCE_fp8 : MultimemLdReduce<
    "{.sem}{.scope}{.ss}.op{.acc::f16}{.vec}.type d, [a]",
    FP8Rules # [Requires<".acc::f16", "op == .add">, InBraces<"d">]> {
  let Slots = (slots FloatOps:$op, FP8Types:$type);
  let Operands = (ops DstVec<FP8Bits, "len(vec)", "sink, unbraced">:$d);
}

class MultimemSt<string syntax, list<Rule> rules = []>
    : MultimemOperation<"multimem.st", syntax, rules, ".relaxed .release",
                        " .weak"> {
  let Facts = [MultimemAccess<"Write", "b">];
}

let Summary = "Stores an integer to all the locations of an address." in
def MULTIMEM_ST_int : MultimemSt<"{.sem}{.scope}{.ss}.type [a], b"> {
  let Slots = (slots WordTypes:$type);
}

let Summary = "Stores floats to all the locations of an address." in
def MULTIMEM_ST_float : MultimemSt<"{.sem}{.scope}{.ss}{.vec}.type [a], b",
                                   FloatRules # [InBraces<"b">]> {
  let Slots = (slots FloatTypes:$type);
  let Operands = (ops SrcVec<"type", "len(vec)", "unbraced">:$b);
}

let Summary = "Stores 8-bit floats to all the locations of an address.",
    Needs = FP8Needs in
def MULTIMEM_ST_fp8 : MultimemSt<"{.sem}{.scope}{.ss}{.vec}.type [a], b",
                                 FP8Rules # [InBraces<"b">]> {
  let Slots = (slots FP8Types:$type);
  let Operands = (ops SrcVec<FP8Bits, "len(vec)", "unbraced">:$b);
}

class MultimemRed<string syntax, list<Rule> rules = []>
    : MultimemOperation<"multimem.red", syntax, rules, ".relaxed .release"> {
  let Facts = [MultimemAccess<"ReadWrite", "b", "sem else Relaxed",
                              "scope else System">];
}

let Summary = "Combines an integer into all the locations of an address." in
def MULTIMEM_RED_int
    : MultimemRed<"{.sem}{.scope}{.ss}.op.type [a], b", IntegerOpRules> {
  let Slots = (slots IntegerOps:$op, WordTypes:$type);
}

let Summary = "Adds a float to all the locations of an address." in
def MULTIMEM_RED_float : MultimemRed<"{.sem}{.scope}{.ss}.add.type [a], b"> {
  let Slots = (slots ".f16x2 .bf16x2 .f32 .f64":$type);
}

let Summary = "Combines a vector into all the locations of an address." in
def MULTIMEM_RED_vector : MultimemRed<"{.sem}{.scope}{.ss}.op.vec.type [a], b",
                                      FloatRules # [InBraces<"b">]> {
  let Slots = (slots ".add":$op, FloatTypes:$type);
  let Operands = (ops SrcVec<"type", "len(vec)">:$b);
}

let CommonSlots = (slots ".gpu .sys":$scope, ".global":$ss, MemoryVectors:$vec),
    Operands = (ops Addr<"ss">:$a, Src<"type">:$b), Needs = "9.3 sm_100" in {

let Summary = "Starts a store to all the locations of an address." in
def MULTIMEM_ST_ASYNC
    : Form<"multimem.st.async", ".release.scope{.ss}.type [a], b"> {
  let Slots = (slots ScalarMemoryTypes:$type);
  let Facts = [MultimemAccess<"Write", "b", "Release", async = "true">,
               Async<"Start", "Unobserved">];
}

let Summary = "Starts an addition to all the locations of an address." in
def MULTIMEM_RED_ASYNC
    : Form<"multimem.red.async", ".release.scope{.ss}.add.type [a], b"> {
  let Slots = (slots ".u32 .s32 .u64":$type);
  let Facts = [MultimemAccess<"ReadWrite", "b", "Release", async = "true">,
               Async<"Start", "Unobserved">];
}

} // CommonSlots

} // Family
