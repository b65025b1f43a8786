//===- Atomic.td - Atomic operations -----------------------*- tablegen -*-===//
//
// atom, which returns the old value, and red and red.async, which do not.
//
//===----------------------------------------------------------------------===//

let Family = "Atomics", Effects = [Loads, Stores, Synchronizes] in {

defvar Spaces = SharedSpaces # " .global";
defvar Ops = " .and .or .xor .add .inc .dec .min .max";
defvar Types = " .b32 .b64 .u32 .u64 .s32 .s64 .f32 .f64";
defvar HalfTypes = " .f16 .f16x2 .bf16 .bf16x2";
defvar AtomOrders = ".relaxed .acquire .release .acq_rel";
defvar AtomAddress =
    Addr<"ss", "opaque + (!ss | ss == .global ? unified : 0)">;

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

defvar Rules128 = [Needs<"type == .b128", "8.3 sm_90">, Needs128BitsAtSys];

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

defvar ScalarResult = (ops Dst<"type", "sink">:$d, AtomAddress:$a);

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

defm ATOM : AtomicUpdates<"atom", AtomOrders, "sm_11", "d, ", ScalarResult,
                          (ops DstVec<"type", "len(vec)", "sink + discard">:$d,
                               AtomAddress:$a),
                          ", and returns what was there.">;

let Summary = "Replaces a value in memory, and returns what was there.",
    Needs = "sm_11" in
def ATOM_exch : AtomicUpdate<"atom", AtomOrders, "d, ", ScalarResult, Spaces,
                             ".exch", ".type", (slots ".b32 .b64 .b128":$type),
                             Src<"type">, WidthRules # Rules128>;

let Summary = "Replaces a value in memory with c if it equals b, and returns " #
              "what was there.",
    Needs = "sm_11" in
def ATOM_cas : AtomicForm<"atom", AtomOrders, Spaces, ".cas.type d, [a], b, c",
                          (slots BitTypes # " .b128":$type)> {
  let Operands = !con(ScalarResult, (ops Src<"type">:$b, Src<"type">:$c));
  let Rules = CommonRules # WidthRules # Rules128 #
              [Needs<"type == .b16", "6.3 sm_70">];
}

defvar RedAddress = (ops Addr<"ss", "opaque + sink">:$a);
defm RED : AtomicUpdates<"red", ".relaxed .release", "1.2 sm_11", "",
                         RedAddress, RedAddress, ".",
                         [Uncompilable<"is_sink(a)", "'_' is no address">]>;

defvar AsyncTypes = ".b32 .u32 .s32 .u64 .s64";
defvar AsyncRules = [CounterRule,
                     Requires<"op in .and .or .xor", "type == .b32">,
                     Requires<"op == .add", "type in .u32 .s32 .u64 .s64">,
                     Requires<"op in .min .max", "type in .u32 .s32">];

let Summary = "Starts to combine a value into a cluster's shared memory, and " #
              "signals an mbarrier when it is done.",
    Needs = "8.1 sm_90" in
def RED_ASYNC : Form<"red.async", ".relaxed.cluster{.ss}" #
                                  ".mbarrier::complete_tx::bytes.op.type " #
                                  "[a], b{, [mbar]}"> {
  let Slots = (slots ".shared::cluster":$ss, Ops:$op, AsyncTypes:$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b, Addr<"ss">:$mbar);
  let Rules = AsyncRules # [MissingMBarrier];
}

let Summary = "Starts to combine a value into global memory.",
    Needs = "8.1 sm_90" in
def RED_ASYNC_release
    : Form<"red.async", "{.mmio}.sem.scope{.ss}.op.type [a], b"> {
  let Slots = (slots ".release .relaxed":$sem, ".gpu .sys":$scope,
                     ".global":$ss, Ops:$op, AsyncTypes:$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type == .b32 ? .u32 : type">:$b);
  let Rules = AsyncGlobalRules # AsyncRules #
      [Warn<"!.release", "'red.async' has neither '.release' nor an mbarrier">];
}

} // Family
