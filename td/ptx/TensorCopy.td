//===- TensorCopy.td - Asynchronous tensor copies ----------*- tablegen -*-===//
//
// Bulk copies, reductions and prefetches of the part of a tensor that a tensor
// map and coordinates give. They share operands and rules with AsyncCopy.td.
//
//===----------------------------------------------------------------------===//

def TensorMapClass : OperandClass<[RegisterKind, SymbolKind]> {
  let PredicateMethod = "isTensorMap";
  let DiagnosticString = "a register or a .global variable";
}

def : Query<"is_address", "queryIsAddress", "bool", "%0 is an address">;

defvar TensorNeeds100 =
    "8.6 sm_100a sm_101a | 8.8 sm_100f sm_101f sm_110f";

defvar TensorLoadModes =
    ".tile .tile::gather4 .im2col .im2col::w .im2col::w::128";
defvar TensorStoreModes =
    ".tile .tile::scatter4 .im2col_no_offs .im2col_no_offs::w";

defvar ReadsTensorMap =
    Accesses<"Read", "tensorMap", "128", align = "64", ss = "none",
             proxy = "TensorMap", async = "true">;

/// Reads the tensor map, and accesses the part of the tensor that it leads to.
class TensorAccesses<string mode, string order = "Weak",
                     string scope = "None"> {
  list<Fact> Facts = [
    ReadsTensorMap,
    Accesses<"None", "gAddr", align = "16", ss = ".global", proxy = "Async">,
    AccessesThrough<mode, "TensorMap", "tensorMap", "Global", "Async",
                    async = "true", order = order, scope = scope>];
}

/// The tensor map gives its size. Its alignment, like the map's, is that of the
/// CUDA documentation.
class TileAccess<string mode, string address, string ss>
    : Accesses<mode, address, align = "128", ss = ss, proxy = "Async",
               async = "true">;

defvar Im2colInfo = (ops SrcVec<".u16",
    "load_mode == .im2col ? num(dim, 0) - 2 : 2">:$im2colInfo);
defvar Im2colRules = Together<
    "load_mode in .im2col .im2col::w .im2col::w::128", "im2colInfo">.Rules;
def TensorLoadModeNeeds
    : Needs<"load_mode in .tile::gather4 .im2col::w .im2col::w::128",
            TensorNeeds100>;

defvar TensorShape = (slots ".1d .2d .3d .4d .5d":$dim,
    ".override::global_dim .override::global_dim_stride":$override_attribute);

/// A tensor map, and what can replace its sizes and strides.
defvar TensorMapOperands = (ops Operand<TensorMapClass>:$tensorMap,
    SrcVec<".b8", "num(dim, 0)", "wider">:$sizes,
    SrcVec<".b32", "num(dim, 0) - 1">:$lowerStrides, Src<".b16">:$upperStrides);

defvar OverrideRules = [
    Requires<".override::global_dim", "dim == .1d">,
    Excludes<".override::global_dim_stride", "dim == .1d">] #
    Together<"override_attribute", "sizes">.Rules #
    Together<".override::global_dim_stride", "lowerStrides">.Rules #
    [Excludes<"sizes", "bits(type_of(sizes)) > 16",
              "%op must have 8-bit or 16-bit elements">];

/// In the brackets are a tensor map, what replaces some of its fields, and a
/// place in the tensor.
class TensorOperation<string name, string syntax, list<Rule> rules = []>
    : Form<name, syntax> {
  defvar FourRows = "load_mode in .tile::gather4 .tile::scatter4";
  let CommonSlots = !con(CopyReport, CopyMulticast, TensorShape, (slots
      TensorLoadModes:$load_mode, ".cta_group::1 .cta_group::2":$cta_group,
      CopyReductions:$redOp));
  let CommonOperands = !con(TensorMapOperands, Im2colInfo, CopyMask, CopyPolicy,
      (ops DoubleWord:$gAddr,
      SrcVec<".s32", FourRows # " ? 5 : num(dim, 0)", "integer">:$tensorCoords,
      Addr<".shared">:$dstMem, Addr<".shared">:$srcMem, Addr<".shared">:$mbar));
  let Rules = [
    Requires<FourRows, "dim == .2d">,
    Requires<"load_mode in .im2col .im2col::w .im2col::w::128 .im2col_no_offs "
             ".im2col_no_offs::w", "dim in .3d .4d .5d">,
    Requires<"override_attribute", ".override::global_address">,
    Requires<"override_attribute & load_mode", "load_mode == .tile">] #
    Together<".override::global_address", "gAddr">.Rules # OverrideRules #
    rules # [Needs<".override::global_address", CopyNeeds107>];
}

/// A copy to the state space \p dst.
class TensorToShared<string dst, string syntax, list<Rule> rules>
    : TensorOperation<"cp.async.bulk.tensor", syntax,
        Im2colRules # CopyPolicyRules # rules #
        [Needs<"cta_group", TensorNeeds100>, Needs<"report", CopyNeeds107>]> {
  let Facts = [TileAccess<"Write", "dstMem", dst>] #
              TensorAccesses<"Read">.Facts #
              StartsAndSignals<"mbar", dst>.Facts;
}

class SharedToTensor<string name, string syntax, TensorAccesses accesses>
    : TensorOperation<name, syntax, CopyPolicyRules # [
        Needs<"load_mode == .tile::scatter4", TensorNeeds100>,
        Needs<"load_mode == .im2col_no_offs::w", CopyNeeds107>]> {
  let Slots = (slots TensorStoreModes:$load_mode);
  let Facts = accesses.Facts # [TileAccess<"Read", "srcMem", ".shared::cta">,
                                Async<"Start", "Bulk">];
  // Its completion is a proxy fence.
  let Effects = [Synchronizes];
}

let Family = CopyFamily, Needs = "8.0 sm_90" in {

let Summary = "Starts to copy part of a tensor to the block's shared memory.",
    Needs = "8.6 sm_90" in
def CP_ASYNC_BULK_TENSOR_to_cta : TensorToShared<".shared::cta",
    ".dim.shared::cta.global{.load_mode}.mbarrier::complete_tx::bytes"
    "{.report}{.cta_group}{.L2::cache_hint}"
    "{.override::global_address}{.override_attribute} [dstMem], "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords], [mbar]{, im2colInfo}{, cache_policy}",
    [Needs<"load_mode in .tile::gather4 .im2col::w", "sm_100">,
     Needs<"load_mode == .im2col::w::128", TensorNeeds100>]>;

let Summary = "Starts to copy part of a tensor to a cluster's memory." in
def CP_ASYNC_BULK_TENSOR_to_cluster : TensorToShared<".shared::cluster",
    ".dim.shared::cluster.global{.load_mode}.mbarrier::complete_tx::bytes"
    "{.report}{.multicast}{.cta_group}{.L2::cache_hint}"
    "{.override::global_address}{.override_attribute} [dstMem], "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords], [mbar]{, im2colInfo}{, ctaMask}{, cache_policy}",
    CopyMulticastRules # [Requires<"multicast & override_attribute",
                                   "multicast == .multicast::cluster::32b">,
                          TensorLoadModeNeeds]>;

let Summary = "Starts to copy from shared memory to part of a tensor." in
def CP_ASYNC_BULK_TENSOR_to_global : SharedToTensor<"cp.async.bulk.tensor",
    ".dim.global.shared::cta{.load_mode}.bulk_group{.L2::cache_hint}"
    "{.override::global_address}{.override_attribute} "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords], [srcMem]{, cache_policy}",
    TensorAccesses<"Write">>;

let Summary = "Starts to reduce from shared memory into part of a tensor." in
def CP_REDUCE_ASYNC_BULK_TENSOR : SharedToTensor<"cp.reduce.async.bulk.tensor",
    ".dim.global.shared::cta.redOp{.load_mode}.bulk_group{.L2::cache_hint}"
    "{.override::global_address}{.override_attribute} "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords], [srcMem]{, cache_policy}",
    TensorAccesses<"ReadWrite", "Relaxed", "GPU">>;

let Summary = "Asks for part of a tensor to be brought into L2.",
    Facts = TensorAccesses<"None">.Facts # [SteersCache] in
def CP_ASYNC_BULK_PREFETCH_TENSOR : TensorOperation<
    "cp.async.bulk.prefetch.tensor",
    ".dim.L2.global{.load_mode}{.L2::cache_hint}{.L2::evict_last}"
    "{.override::global_address}{.override_attribute} "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords]{, im2colInfo}{, cache_policy}",
    Im2colRules # PrefetchHintRules # [TensorLoadModeNeeds]>;

let Summary = "Starts to reset the eviction priority of part of a tensor.",
    Needs = CopyNeeds107,
    Facts = TensorAccesses<"None">.Facts #
            [SteersCache, Async<"Start", "Bulk">] in
def APPLYPRIORITY_ASYNC_BULK_TENSOR : TensorOperation<
    "applypriority.async.bulk.tensor",
    ".dim{.global}.bulk_group{.load_mode}.L2::evict_normal"
    "{.override::global_address}{.override_attribute} "
    "[tensorMap{, gAddr{, sizes{, lowerStrides, upperStrides}}}, "
    "tensorCoords]{, im2colInfo}", Im2colRules>;

} // Family
