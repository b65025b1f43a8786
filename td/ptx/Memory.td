//===- Memory.td - Loads, stores and cache control ---------*- tablegen -*-===//
//
// ld, ldu, st and their asynchronous and bulk kinds, and the instructions that
// only steer the caches.
//
//===----------------------------------------------------------------------===//

defvar ScalarMemoryTypes =
    !strconcat(" .b8 .u8 .s8", BitTypes, IntTypes, " .f32 .f64");
defvar MemoryTypes = ScalarMemoryTypes # " .b128";
defvar MemoryVectors = " .v2 .v4 .v8";
defvar L1Priorities = " .L1::evict_normal .L1::evict_unchanged" #
                      " .L1::evict_first .L1::evict_last .L1::no_allocate";
defvar L2Priorities = " .L2::evict_normal .L2::evict_first .L2::evict_last";
defvar L2PrefetchSizes = " .L2::64B .L2::128B .L2::256B";

defvar ConstBanks =
    !interleave(!foreach(N, !range(11), ".const[" # N # "]"), " ");

def : OrderClass<"eviction priority", L2Priorities # " .L2::evict_unchanged">;

def : Query<"is_input", "queryIsInput", "bool", "%0 is an input parameter">;
def : Query<"is_result", "queryIsResult", "bool", "%0 is a return parameter">;
def : Query<"is_call_param", "queryIsCallParameter", "bool",
            "%0 is an argument or result of a call">;
def : Query<"is_fraction", "queryIsFraction", "bool",
            "%0 is above 0 and at most 1">;

//===----------------------------------------------------------------------===//
// Rules that accesses share, here and in other families
//===----------------------------------------------------------------------===//

/// \p what is for global memory, named or reached by a generic address.
class GlobalOnly<string what> : Requires<what # " & ss", "ss == .global">;

/// The two are written together or not at all.
class Together<string x, string y> {
  list<Rule> Rules = [Requires<x, y>, Requires<y, x>];
}

defvar CacheHintRules = Together<".L2::cache_hint", "cache_policy">.Rules #
    [GlobalOnly<".L2::cache_hint">, Needs<".L2::cache_hint", "7.4 sm_80">];

defvar GenericAddressing = Needs<"!ss", "2.0 sm_20">;
defvar Needs128Bits = Needs<"type == .b128", "8.3 sm_70">;
defvar Needs128BitsAtSys = Needs<"type == .b128 & .sys", "8.4">;

defvar AccessBits = "len(vec) * bits(type)";
defvar Is256Bits = AccessBits # " == 256";

def L2EvictionRule : Requires<"l2_eviction", Is256Bits,
                              "an L2 eviction priority needs a 256-bit access">;

def EightWordsRule : Requires<"vec == .v8", "bits(type) == 32">;

class AccessLimit<int most>
    : Requires<"vec", AccessBits # " <= " # most,
               "a vector of %0 %1 values is longer than " # most # " bits"> {
  let MessageArgs = ["len(vec)", "type"];
  let Summary = "a vector cannot be wider than " # most # " bits";
}

/// What st.async and red.async share when they write global memory.
defvar AsyncGlobalRules = [Requires<".mmio", ".release">,
                           Requires<".mmio", "scope == .sys">,
                           Needs<".release", "8.7 sm_100">,
                           Needs<"ss == .global", "8.7 sm_100">];

//===----------------------------------------------------------------------===//
// What the forms of ld and st share
//===----------------------------------------------------------------------===//

class Loaded<string length = "len(vec)">
    : DstVec<"type", length, "wider, sink, unbraced">;

defvar AddressStyles = "indexed, unbraced if version < 12";

/// Only a plain load can be from [a].unified.
def LoadAddress
    : Addr<"ss", AddressStyles # ", unified if !ss | ss == .global">;
def DataAddress : Addr<"ss", AddressStyles>;

def Stored : SrcVec<"type", "len(vec)",
                    !strconcat("wider, sink if ", Is256Bits, ", unbraced if !(",
                               Is256Bits, ")")>;

/// The memory model treats it as relaxed at .sys, though it orders nothing.
class VolatileAccess<string mode, string data, Effect effect>
    : Accesses<mode, "a", VectorBytes, data = data, order = "Relaxed",
               scope = "System"> {
  let Implies = [effect];
}

class ReadOnlyLoad<string size>
    : Accesses<"Read", "a", size, window = "Global", data = "d",
               proxy = "ReadOnly">;

/// A logical endpoint of the fabric, and an offset in it.
defvar FabricHandle =
    (ops Reg<".u32", "integer">:$leId, Reg<".u64", "integer">:$dataOff);

defvar SteersCache = Causes<"CacheControl">;

class SizesInOrder<string condition>
    : Requires<"is_const(primary_size) & is_const(total_size)", condition,
               "the primary size is larger than the total size"> {
  let Summary = "if both sizes are constants, the primary size must be at most "
                "the total size";
}

let Family = "Loads, stores and caches" in {

defvar SizeRules = [
  GenericAddressing, Needs128Bits, AccessLimit<256>, EightWordsRule,
  Excludes<"vec", "type == .b128">,
  Requires<Is256Bits # " & ss", "ss == .global",
           "a 256-bit access must be to global memory">,
  Needs<Is256Bits, "8.8 sm_100">];

defvar AccessRules = SizeRules # [L2EvictionRule];

defvar L1EvictionRules = [GlobalOnly<"l1_eviction">,
                          Needs<"l1_eviction", "7.4 sm_70">];

defvar PrefetchSizeRules = [GlobalOnly<"prefetch_size">,
                            Needs<"prefetch_size", "7.4 sm_75">,
                            Needs<".L2::256B", "sm_80">];

defvar CacheOperatorRules = CacheHintRules # L1EvictionRules #
    [Excludes<"cop", "l1_eviction">, Needs<"cop", "2.0 sm_20">];

defvar WeakRules = AccessRules # CacheOperatorRules # [
  Needs<".weak", "5.1 sm_70">,
  Needs<"ss in .param::entry .param::func", "8.3">,
  Excludes<"space(ss) == .param", "guarded() & is_call_param(a)",
           "an access to an argument or result of a call cannot have a guard">,
  Requires<"ss == .param::func", "!in_kernel() | is_call_param(a)",
           "in a kernel, '.param::func' needs the name of an argument or " #
           "result of a call">];

defvar VolatileRules = SizeRules # [Needs<"ss == .local", "9.1">];

defvar OrderedRules = CacheHintRules # AccessRules # L1EvictionRules #
                      [Needs128BitsAtSys];

defvar MMIORules = [Needs128Bits, Needs128BitsAtSys,
                    Needs<"sem != .relaxed", "9.3 sm_75">];

//===----------------------------------------------------------------------===//
// Loads
//===----------------------------------------------------------------------===//

let Summary = "Loads a value or a vector from memory." in
def LD : Form<"ld", "{.weak}{.ss}{.cop}{.l1_eviction}{.l2_eviction}" #
                    "{.L2::cache_hint}{.prefetch_size}{.vec}.type " #
                    "d, [a]{, cache_policy}"> {
  let Slots = (slots SharedSpaces # " .const .global .local .param" #
                     " .param::entry .param::func":$ss,
                     ".ca .cg .cs .lu .cv":$cop,
                     L1Priorities:$l1_eviction, L2Priorities:$l2_eviction,
                     L2PrefetchSizes:$prefetch_size, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, LoadAddress:$a, DoubleWord:$cache_policy);
  let Rules = WeakRules # PrefetchSizeRules # [
    Excludes<"space(ss) == .param", "is_result(a)",
             "a function cannot read its return parameter">,
    Excludes<"ss == .param::entry", "is_call_param(a)",
             "'.param::entry' cannot name an argument or result of a call">];
  let Facts = [Accesses<"Read", "a", VectorBytes, data = "d">];
}

let Summary = "Loads from a numbered bank of constant memory.",
    Needs = "1.5" in
def LD_bank : Form<"ld", ".ss{.vec}.type d, [a]"> {
  let Slots = (slots ConstBanks:$ss, MemoryVectors:$vec,
                     ScalarMemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, Addr<".const", AddressStyles>:$a);
  let Rules = [AccessLimit<128>,
               Removed<"true", "2.2", "write '.const' without a bank">];
  let Facts = [Accesses<"Read", "a", VectorBytes, ss = ".const", data = "d">];
}

let Summary = "Loads from memory, and is never merged or removed.",
    Needs = "1.1" in
def LD_volatile
    : Form<"ld", ".volatile{.ss}{.prefetch_size}{.vec}.type d, [a]"> {
  let Slots = (slots SharedSpaces # " .global .local":$ss,
                     L2PrefetchSizes:$prefetch_size, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, DataAddress:$a);
  let Rules = VolatileRules # PrefetchSizeRules;
  let Facts = [VolatileAccess<"Read", "d", Loads>];
}

let Summary = "Loads from memory with a memory order at a scope.",
    Needs = "5.1 sm_70" in
def LD_ordered : Form<"ld", ".sem.scope{.ss}{.l1_eviction}{.l2_eviction}" #
                            "{.L2::cache_hint}{.prefetch_size}{.vec}.type " #
                            "d, [a]{, cache_policy}"> {
  let Slots = (slots ".relaxed .acquire":$sem, Scopes:$scope,
                     SharedSpaces # " .global":$ss, L1Priorities:$l1_eviction,
                     L2Priorities:$l2_eviction, L2PrefetchSizes:$prefetch_size,
                     MemoryVectors:$vec, MemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, DataAddress:$a, DoubleWord:$cache_policy);
  let Rules = OrderedRules # PrefetchSizeRules;
  let Facts = [Accesses<"Read", "a", VectorBytes, data = "d", order = "sem",
                        scope = "scope">];
}

let Summary = "Loads from a memory-mapped device.", Needs = "8.2 sm_70" in
def LD_mmio : Form<"ld", ".mmio.sem.sys{.ss}.type d, [a]"> {
  let Slots = (slots ".relaxed .acquire":$sem, ".global":$ss,
                     MemoryTypes:$type);
  let Operands = (ops Loaded<"1">:$d, DataAddress:$a);
  let Rules = MMIORules;
  let Facts = [Accesses<"Read", "a", ScalarBytes, window = "Global",
                        data = "d", order = "sem", scope = "System">];
}

let Summary = "Loads from global memory through the non-coherent cache.",
    Needs = "3.1 sm_32" in
def LD_nc : Form<"ld", ".ss{.cop}.nc{.l1_eviction}{.l2_eviction}" #
                       "{.L2::cache_hint}{.prefetch_size}{.vec}.type " #
                       "d, [a]{, cache_policy}"> {
  let Slots = (slots ".global":$ss, ".ca .cg .cs":$cop,
                     L1Priorities:$l1_eviction, L2Priorities:$l2_eviction,
                     L2PrefetchSizes:$prefetch_size, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, DataAddress:$a, DoubleWord:$cache_policy);
  let Rules = AccessRules # CacheOperatorRules # PrefetchSizeRules;
  let Facts = [ReadOnlyLoad<VectorBytes>];
}

let Summary = "Loads a value that does not change while the kernel runs.",
    Needs = "9.4 sm_90" in
def LD_readonly : Form<"ld", ".proxy::readonly{.ss}.type d, [a]"> {
  let Slots = (slots ".global":$ss, MemoryTypes:$type);
  let Operands = (ops Loaded<"1">:$d, DataAddress:$a);
  let Facts = [ReadOnlyLoad<ScalarBytes>];
}

let Summary = "Loads read-only data from one address for the whole warp.",
    Needs = "2.0 sm_20" in
def LDU : Form<"ldu", "{.ss}{.vec}.type d, [a]"> {
  let Slots = (slots ".global":$ss, ".v2 .v4":$vec, MemoryTypes:$type);
  let Operands = (ops Loaded<>:$d, DataAddress:$a);
  let Rules = [Needs128Bits, AccessLimit<128>];
  let Facts = [ReadOnlyLoad<VectorBytes>];
}

//===----------------------------------------------------------------------===//
// Stores
//===----------------------------------------------------------------------===//

let Summary = "Stores a value or a vector to memory." in
def ST : Form<"st", "{.weak}{.ss}{.cop}{.l1_eviction}{.l2_eviction}" #
                    "{.L2::cache_hint}{.vec}.type [a], b{, cache_policy}"> {
  let Slots = (slots SharedSpaces # " .global .local .param .param::func":$ss,
                     ".wb .cg .cs .wt":$cop, L1Priorities:$l1_eviction,
                     L2Priorities:$l2_eviction, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops DataAddress:$a, Stored:$b, DoubleWord:$cache_policy);
  let Rules = WeakRules # [
    Needs<"ss == .param", "2.0 sm_20">,
    Excludes<"space(ss) == .param", "is_input(a)",
             "an input parameter cannot be written">];
  let Facts = [Accesses<"Write", "a", VectorBytes, data = "b">];
}

let Summary = "Stores to memory, and is never merged or removed.",
    Needs = "1.1" in
def ST_volatile : Form<"st", ".volatile{.ss}{.vec}.type [a], b"> {
  let Slots = (slots SharedSpaces # " .global .local":$ss, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops DataAddress:$a, Stored:$b);
  let Rules = VolatileRules;
  let Facts = [VolatileAccess<"Write", "b", Stores>];
}

let Summary = "Stores to memory with a memory order at a scope.",
    Needs = "5.1 sm_70" in
def ST_ordered : Form<"st", ".sem.scope{.ss}{.l1_eviction}{.l2_eviction}" #
                            "{.L2::cache_hint}{.vec}.type " #
                            "[a], b{, cache_policy}"> {
  let Slots = (slots ".relaxed .release":$sem, Scopes:$scope,
                     SharedSpaces # " .global":$ss, L1Priorities:$l1_eviction,
                     L2Priorities:$l2_eviction, MemoryVectors:$vec,
                     MemoryTypes:$type);
  let Operands = (ops DataAddress:$a, Stored:$b, DoubleWord:$cache_policy);
  let Rules = OrderedRules;
  let Facts = [Accesses<"Write", "a", VectorBytes, data = "b", order = "sem",
                        scope = "scope">];
}

let Summary = "Stores to a memory-mapped device.", Needs = "8.2 sm_70" in
def ST_mmio : Form<"st", ".mmio.sem.sys{.ss}.type [a], b"> {
  let Slots = (slots ".relaxed .release":$sem, ".global":$ss,
                     MemoryTypes:$type);
  let Operands = (ops DataAddress:$a,
                      SrcVec<"type", "1", "wider, unbraced">:$b);
  let Rules = MMIORules;
  let Facts = [Accesses<"Write", "a", ScalarBytes, window = "Global",
                        data = "b", order = "sem", scope = "System">];
}

let Summary = "Starts a store to a cluster's shared memory, which signals an " #
              "mbarrier when it is done.",
    Needs = "8.1 sm_90" in
def ST_ASYNC : Form<"st.async", "{.weak}{.cluster}{.ss}" #
                                ".mbarrier::complete_tx::bytes{.vec}.type " #
                                "[a], b, [mbar]"> {
  let Slots = (slots ".shared::cluster":$ss, ".v2 .v4":$vec,
                     ".b32 .b64 .b128 .u32 .u64 .s32 .s64 .f32 .f64":$type);
  let Operands = (ops Addr<"ss">:$a, SrcVec<"type", "len(vec)", "unbraced">:$b,
                      Addr<"ss">:$mbar);
  let Rules = [Excludes<".weak", ".cluster">, AccessLimit<128>,
               Needs<"type == .b128", "9.2">];
  let Facts = [Accesses<"Write", "a", VectorBytes, window = "SharedCluster",
                        data = "b", async = "true">] #
              StartsAndSignals<"mbar", window = "SharedCluster">.Facts;
}

let Summary = "Starts a store to global memory with release order.",
    Needs = "8.1 sm_90" in
def ST_ASYNC_release
    : Form<"st.async", "{.mmio}.sem.scope{.ss}.type [a], b"> {
  let Slots = (slots ".release":$sem, ".gpu .sys":$scope, ".global":$ss,
                     ScalarMemoryTypes:$type);
  let Operands = (ops Addr<"ss">:$a, Src<"type">:$b);
  let Rules = AsyncGlobalRules;
  let Facts = [Accesses<"Write", "a", ScalarBytes, window = "Global",
                        data = "b", order = "sem else Weak", scope = "scope",
                        async = "true">,
               Async<"Start", "Unobserved">];
}

let Summary = "Fills a range of shared memory with zeros.",
    Needs = "8.6 sm_100" in
def ST_BULK : Form<"st.bulk", "{.weak}{.ss} [a], size, initval"> {
  let Slots = (slots ".shared::cta":$ss);
  let Operands = (ops Addr<"ss">:$a, Src<".u32", "wider, integer">:$size,
                      Imm<".u64">:$initval);
  let Rules = [MultipleOf<"size", 8>, Range<"size", "0", "16777216">,
               Excludes<"is_reg(size)", "bits(type_of(size)) == 128",
                        "%op must have 32 or 64 bits">,
               Needs<"is_reg(size) & bits(type_of(size)) == 32", "9.0">,
               OneOf<"initval", [0]>];
  let Facts = [AccessesRange<"Write", "a", "size", "0", window = "Shared">];
}

//===----------------------------------------------------------------------===//
// Cache control
//===----------------------------------------------------------------------===//

let Summary = "Brings a line into a cache.", Needs = "2.0 sm_20" in
def PREFETCH : Form<"prefetch", "{.ss}.level [a]"> {
  let Slots = (slots ".global .local":$ss, ".L1 .L2":$level);
  let Operands = (ops Addr<"ss">:$a);
  let Facts = [Accesses<"None", "a">, SteersCache];
}

let Summary = "Brings a line into L2 with an eviction priority.",
    Needs = "7.4 sm_80" in
def PREFETCH_priority : Form<"prefetch", ".ss.l2_eviction [a]"> {
  let Slots = (slots ".global":$ss,
                     ".L2::evict_last .L2::evict_normal":$l2_eviction);
  let Operands = (ops Addr<"ss">:$a);
  let Facts = [Accesses<"None", "a", window = "Global">, SteersCache];
}

let Summary = "Brings at least 32 bytes at a valid address into L1.",
    Needs = "9.4 sm_90" in
def PREFETCH_valid_addr : Form<"prefetch", "{.ss}.L1::32B.valid_addr [a]"> {
  let Slots = (slots ".global":$ss);
  let Operands = (ops Addr<"ss">:$a);
  let Facts = [Accesses<"None", "a", window = "Global">, SteersCache];
}

let Summary = "Brings a tensor map into the cache.", Needs = "8.0 sm_90" in
def PREFETCH_tensormap : Form<"prefetch", "{.ss}.tensormap [a]"> {
  let Slots = (slots ".const .param":$ss);
  let Operands = (ops Addr<"ss">:$a);
  let Rules = [Excludes<"ss == .param", "is_call_param(a)",
                        "an argument or result of a call has no address">];
  let Facts = [Accesses<"None", "a", proxy = "TensorMap">, SteersCache];
}

let Summary = "Brings a line into the uniform cache.", Needs = "2.0 sm_20" in
def PREFETCHU : Form<"prefetchu", ".L1 [a]"> {
  let Operands = (ops Addr<".global">:$a);
  let Facts = [Accesses<"None", "a", ss = "none">, SteersCache];
}

class L2LineOperation<string name, string level>
    : Form<name, "{.ss}" # level # " [a], size"> {
  let Slots = (slots ".global":$ss);
  let Operands = (ops Addr<"ss">:$a, Imm<>:$size);
  let Rules = [OneOf<"size", [128]>];
  let Needs = "7.4 sm_80";
}

let Summary = "Resets the eviction priority of a line in L2." in
def APPLYPRIORITY : L2LineOperation<"applypriority", ".L2::evict_normal"> {
  let Facts = [Accesses<"None", "a", "128", window = "Global">, SteersCache];
}

let Summary = "Drops a line from L2 without writing it back." in
def DISCARD : L2LineOperation<"discard", ".L2"> {
  let Facts = [Accesses<"Write", "a", "128", window = "Global">];
}

defvar PolicyPriorities =
    (slots L2Priorities # " .L2::evict_unchanged":$primary,
           ".L2::evict_first .L2::evict_unchanged":$secondary);

let Needs = "7.4 sm_80" in {

let Summary = "Makes a cache policy for a range of addresses." in
def CREATEPOLICY_RANGE
    : Form<"createpolicy.range",
           "{.ss}.primary{.secondary}.b64 " #
           "cache_policy, [a], primary_size, total_size"> {
  let Slots = !con((slots ".global":$ss), PolicyPriorities);
  let Operands = (ops Dst<".u64">:$cache_policy, Addr<"ss">:$a,
                      Word:$primary_size, Word:$total_size);
  let Rules = [SizesInOrder<"value(primary_size) <= value(total_size)">];
  let Facts = [Accesses<"None", "a", window = "Global">];
}

let Summary = "Makes a cache policy for a range within a fabric endpoint.",
    Needs = "9.4 sm_100" in
def CREATEPOLICY_RANGE_FABRIC
    : Form<"createpolicy.range.fabric",
           ".primary{.secondary}.b64 " #
           "cache_policy, [leId, dataOff], primary_size, total_size"> {
  let Slots = PolicyPriorities;
  let Operands = !con(FabricHandle, (ops Dst<".u64">:$cache_policy,
                                         Word:$primary_size, Word:$total_size));
  let Rules = [SizesInOrder<"value(primary_size) <= value(total_size)">];
  let Facts = [
    AccessesThrough<"None", "Direct", "dataOff", "Endpoint", "Fabric">];
}

let Summary = "Makes a cache policy for a fraction of all accesses." in
def CREATEPOLICY_FRACTIONAL
    : Form<"createpolicy.fractional",
           ".primary{.secondary}.b64 cache_policy{, fraction}"> {
  let Slots = PolicyPriorities;
  let Operands = (ops Dst<".u64">:$cache_policy, Src<".f32">:$fraction);
  let Rules = [Requires<"is_const(fraction)", "is_fraction(fraction)",
                        "%op must be above 0.0 and at most 1.0">];
}

let Summary = "Makes a cache policy from an access property of the CUDA API." in
def CREATEPOLICY_CVT
    : Form<"createpolicy.cvt", ".L2.b64 cache_policy, access_property"> {
  let Operands = (ops Dst<".u64">:$cache_policy, DoubleWord:$access_property);
}

} // Needs

} // Family
