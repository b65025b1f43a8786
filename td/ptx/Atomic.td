//===- Atomic.td - Atomic operations -----------------------*- tablegen -*-===//
//
// atom, which returns the old value, and red and red.async, which do not.
//
//===----------------------------------------------------------------------===//

defvar AsyncReductionRules = [
  Requires<"op in .inc .dec", "type == .u32">,
  Requires<"op in .and .or .xor", "type == .b32">,
  Requires<"op == .add", "type in .u32 .s32 .u64 .s64">,
  Requires<"op in .min .max", "type in .u32 .s32">];

/// Of a comparison and swap, c is the value that is stored.
class AtomicAccess<string size, string window = "None">
    : Accesses<"ReadWrite", "a", size, window = window, data = "c else b",
               order = "sem else Relaxed", scope = "scope else GPU">;

let Family = "Atomics" in {

defvar Spaces = SharedSpaces # " .global";
defvar Ops = " .and .or .xor .add .inc .dec .min .max";
defvar Types = " .b32 .b64 .u32 .u64 .s32 .s64 .f32 .f64";
defvar HalfTypes = " .f16 .f16x2 .bf16 .bf16x2";

defvar CommonRules = [GenericAddressing, Needs<"sem", "5.1 sm_70">,
                      Needs<"scope", "5.0 sm_60">,
                      Needs<"space(ss) == .shared", "sm_12">];

defvar WidthRules = [
  Needs<"type in .b64 .u64", "1.2 sm_12">,
  Needs<"type in .b64 .u64 & space(ss) == .shared", "2.0 sm_20">];

defvar ScalarRules = WidthRules # [
  Requires<"op in .inc .dec", "type == .u32">,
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

class AtomicOperation<string name, string syntax, list<Rule> rules>
    : Form<name, syntax> {
  let CommonOperands = (ops Dst<"type", "sink">:$d, Addr<"ss">:$a,
                            Src<"type">:$b, Src<"type">:$c,
                            DoubleWord:$cache_policy);
  let Rules = CacheHintRules # CommonRules # rules;
  let Facts = [AtomicAccess<ScalarBytes>];
}

class AtomForm<string syntax, list<Rule> rules>
    : AtomicOperation<"atom", syntax, rules> {
  let CommonSlots = (slots ".relaxed .acquire .release .acq_rel":$sem,
                           Scopes:$scope, Spaces:$ss);
}

class RedForm<string syntax, list<Rule> rules>
    : AtomicOperation<"red", syntax, rules> {
  let CommonSlots = (slots ".relaxed .release":$sem, Scopes:$scope, Spaces:$ss);
}

defvar ScalarSlots = (slots Ops:$op, Types:$type);
defvar NoFTZSlots = (slots HalfTypes # " .f32":$type);
defvar VectorSlots = (slots ".global":$ss, ".add .min .max":$op,
                            MemoryVectors:$vec, HalfTypes # " .f32":$type);

let Summary = "Combines a value into memory, and returns what was there.",
    Needs = "sm_11", Slots = ScalarSlots in
def ATOM : AtomForm<
    "{.sem}{.scope}{.ss}.op{.L2::cache_hint}.type "
    "d, [a], b{, cache_policy}", ScalarRules>;

let Summary = "Adds a float to memory, keeping subnormals, and returns what "
              "was there.",
    Slots = NoFTZSlots in
def ATOM_noftz : AtomForm<
    "{.sem}{.scope}{.ss}.add.noftz{.L2::cache_hint}.type "
    "d, [a], b{, cache_policy}", NoFTZRules>;

let Summary = "Combines each element of a vector into memory, and returns what "
              "was there.",
    Needs = "8.1 sm_90", Slots = VectorSlots in
def ATOM_vector : AtomForm<
    "{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.vec.type "
    "d, [a], b{, cache_policy}", VectorRules> {
  let Operands = (ops DstVec<"type", "len(vec)", "sink, discard">:$d,
                      SrcVec<"type", "len(vec)">:$b);
  let Facts = [AtomicAccess<VectorBytes, "Global">];
}

let Summary = "Replaces a value in memory, and returns what was there.",
    Needs = "sm_11", Slots = (slots ".b32 .b64 .b128":$type) in
def ATOM_exch : AtomForm<
    "{.sem}{.scope}{.ss}.exch{.L2::cache_hint}.type "
    "d, [a], b{, cache_policy}", WidthRules # Rules128>;

let Summary = "Replaces a value in memory with c if it equals b, and returns "
              "what was there.",
    Needs = "sm_11", Slots = (slots BitTypes # " .b128":$type) in
def ATOM_cas : AtomForm<
    "{.sem}{.scope}{.ss}.cas.type d, [a], b, c",
    WidthRules # Rules128 # [Needs<"type == .b16", "6.3 sm_70">]>;

let Summary = "Combines a value into memory.", Needs = "1.2 sm_11",
    Slots = ScalarSlots in
def RED : RedForm<
    "{.sem}{.scope}{.ss}.op{.L2::cache_hint}.type "
    "[a], b{, cache_policy}", ScalarRules>;

let Summary = "Adds a float to memory, keeping subnormals.",
    Slots = NoFTZSlots in
def RED_noftz : RedForm<
    "{.sem}{.scope}{.ss}.add.noftz{.L2::cache_hint}.type "
    "[a], b{, cache_policy}", NoFTZRules>;

let Summary = "Combines each element of a vector into memory.",
    Needs = "8.1 sm_90", Slots = VectorSlots in
def RED_vector : RedForm<
    "{.sem}{.scope}{.ss}.op{.noftz}{.L2::cache_hint}.vec.type "
    "[a], b{, cache_policy}", VectorRules> {
  let Operands = (ops SrcVec<"type", "len(vec)">:$b);
  let Facts = [AtomicAccess<VectorBytes, "Global">];
}

let Summary = "Starts to combine a value into a cluster's shared memory, and "
              "signals an mbarrier when it is done.",
    Needs = "8.1 sm_90" in
def RED_ASYNC : Form<"red.async", ".relaxed.cluster{.ss}"
                                  ".mbarrier::complete_tx::bytes.op.type "
                                  "[a], b, [mbar]"> {
  let Slots = (slots ".shared::cluster":$ss, Ops:$op,
                     ".b32 .u32 .s32 .u64":$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b, Addr<"ss">:$mbar);
  let Rules = AsyncReductionRules;
  let Facts = [Accesses<"ReadWrite", "a", ScalarBytes, window = "SharedCluster",
                        data = "b", order = "Relaxed", scope = "Cluster",
                        async = "true">] #
              StartsAndSignals<"mbar", window = "SharedCluster">.Facts;
}

let Summary = "Starts to combine a value into global memory.",
    Needs = "8.1 sm_90" in
def RED_ASYNC_release
    : Form<"red.async", "{.mmio}.sem.scope{.ss}.op.type [a], b"> {
  let Slots = (slots ".release":$sem, ".gpu .sys":$scope, ".global":$ss,
                     ".add":$op, ".u32 .s32 .u64 .s64":$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b);
  let Rules = AsyncGlobalRules;
  let Facts = [Accesses<"ReadWrite", "a", ScalarBytes, window = "Global",
                        data = "b", order = "sem", scope = "scope",
                        async = "true">,
               Async<"Start", "Unobserved">];
}

} // Family
