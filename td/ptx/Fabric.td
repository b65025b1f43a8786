//===- Fabric.td - Fabric instructions ---------------------*- tablegen -*-===//
//
// Asynchronous transfers between shared memory and a logical endpoint, which a
// handle [leId, dataOff] names. An mbarrier learns how each one ended.
//
//===----------------------------------------------------------------------===//

defvar FabricCompletion = (ops Word:$size, Addr<".shared">:$bar);
defvar FabricOperands = !con(FabricHandle, FabricCompletion, CopyPolicy, (ops
    Reg<".u64", "integer">:$counterOff, Addr<".shared">:$dst,
    Addr<".shared">:$src));
defvar FabricRules = CopyPolicyRules # [MultipleOf<"size", 16>] #
                     Together<".counted::bytes", "counterOff">.Rules;

/// dataOff is an address within the endpoint leId.
class EndpointAccess<string mode, string offset = "dataOff", string size = "0",
                     string align = "16">
    : AccessesThrough<mode, "Direct", offset, "Endpoint", "Fabric", "true",
                      size, order = "Relaxed", scope = "System"> {
  let Alignment = align;
}

class EndpointRange<string mode> : EndpointAccess<mode> {
  let SizeOperand = "size";
  let IsPartial = ".cp_mask";
}

class FabricWork<string kind>
    : StartsAndSignals<"bar", ".shared::cta", kind = kind, scope = "CTA">;

/// A transfer to the endpoint may count the bytes at counterOff.
defvar FabricSendFacts = [EndpointAccess<"ReadWrite", "counterOff", "8", "256">,
                          BulkAccess<"Read", "src", ".shared::cta">] #
                         FabricWork<"FabricSend">.Facts;

defvar FabricReductions = ".and .xor .or .min .max .add";
defvar FabricTypes = ".b32 .b64 .u32 .s32 .u64 .s64 .f16 .bf16 .f32";
defvar FabricReductionRules = [
  Requires<"redOp in .and .xor .or", "type in .b32 .b64">,
  Requires<"type in .b32 .b64", "redOp in .and .xor .or">,
  Requires<"type in .s32 .s64", "redOp in .min .max">,
  Requires<"type in .f32 .f64", "redOp == .add">];

//===----------------------------------------------------------------------===//
// Ranges of bytes
//===----------------------------------------------------------------------===//

defvar FabricFetchFacts =
    [BulkAccess<"Write", "dst", ".shared::cta">, EndpointRange<"Read">] #
    FabricWork<"FabricFetch">.Facts;

defvar NarrowPullReduction = "acc | type in .e4m3 .e5m2";

class FabricTransfer<string name, string syntax, list<Rule> rules = []>
    : Form<name, syntax> {
  let CommonOperands = !con(FabricOperands, CopyByteMask,
                            (ops Imm<>:$membermask));
  let Rules = rules # FabricRules # [Needs<".L2::cache_hint", "9.4">];
}

let Family = "Fabric", Needs = "9.3 sm_100" in {

let Summary = "Starts a copy from an endpoint to shared memory." in
def FABRIC_TRY_GET : FabricTransfer<"fabric.try_get.async",
    ".shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric"
    "{.L2::cache_hint}.relaxed.sys.b128 "
    "[dst], [leId, dataOff], size, [bar]{, cache_policy}"> {
  let Facts = FabricFetchFacts;
}

let Summary = "Starts a copy from shared memory to an endpoint." in
def FABRIC_TRY_PUT : FabricTransfer<"fabric.try_put.async",
    "{.multimem}.shared::cta.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}.relaxed.sys"
    "{.cp_mask}.b128 [leId, dataOff{, counterOff}], [src], size, [bar]"
    "{, byteMask}{, cache_policy}",
    [Excludes<".cp_mask", ".counted::bytes">] # CopyByteMaskRules> {
  let Facts = [EndpointRange<"Write">] # FabricSendFacts;
}

let Summary = "Starts a reduction from shared memory into an endpoint." in
def FABRIC_TRY_RED : FabricTransfer<"fabric.try_red.async",
    "{.multimem}.shared::cta.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}.relaxed.sys"
    ".redOp.type [leId, dataOff{, counterOff}], [src], size, [bar]"
    "{, cache_policy}", FabricReductionRules> {
  let Slots = (slots FabricReductions:$redOp,
                     !strconcat(FabricTypes, " .f64"):$type);
  let Facts = [EndpointRange<"ReadWrite">] # FabricSendFacts;
}

let Summary = "Starts to reduce the copies behind a multicast endpoint into "
              "shared memory." in
def FABRIC_TRY_PULLRED : FabricTransfer<"fabric.try_pullred.async",
    ".shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric"
    ".relaxed.sys.multimem.redOp{.acc}.type.sync "
    "[dst], [leId, dataOff], size, [bar], membermask", FabricReductionRules # [
  Requires<"acc", "redOp == .add">,
  Requires<"acc == .acc::f16", "type in .e4m3 .e5m2">,
  Requires<"acc == .acc::f32", "type in .f16 .bf16">,
  Requires<"redOp == .add & type in .e4m3 .e5m2", "acc == .acc::f16">,
  ValueRule<"membermask", "@ == 0xffffffff", "must be 0xffffffff", "true">,
  Needs<NarrowPullReduction, "9.3 sm_100f sm_110f sm_120a sm_121a">]> {
  let Slots = (slots FabricReductions:$redOp, ".acc::f16 .acc::f32":$acc,
                     !strconcat(FabricTypes, " .e4m3 .e5m2"):$type);
  let Facts = FabricFetchFacts # [ConvergesByMask<>];
}

let Summary = "Submits the fabric operations that the thread has started." in
def FABRIC_SUBMIT : Form<"fabric.submit", "{.op_restrict::fetching}"> {
  let Facts = [Async<"Commit", "FabricFetch">,
               Async<"Commit", "FabricSend", when = "!.op_restrict::fetching">];
}

let Summary = "Waits until submitted operations have read shared memory." in
def FABRIC_WAIT : Form<"fabric.wait", ".sync_restrict::reads"> {
  let Facts = [Async<"WaitGroups", "FabricSend", readsOnly = "true">];
}

} // Family

//===----------------------------------------------------------------------===//
// Single values
//===----------------------------------------------------------------------===//

/// The value has the same place in these 16 bytes as in those of the endpoint.
class AtomicStaging<string mode, string address, string size = "16">
    : Accesses<mode, address, size, ss = ".shared::cta", proxy = "Async",
               async = "true">;

let Summary = "Starts an atomic operation on a value in an endpoint, with its "
              "input and the old value in shared memory.",
    Family = "Fabric", Needs = "9.4 sm_100" in
def FABRIC_TRY_ATOM : Form<"fabric.try_atom.async",
    ".shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric"
    "{.L2::cache_hint}.relaxed.sys.redOp.type "
    "[leId, dataOff], [dst], [src], [bar]{, cache_policy}"> {
  let Slots = (slots !strconcat(FabricReductions, " .exch .cas"):$redOp,
      ".b32 .b64 .b128 .u32 .u64 .f16x2 .bf16x2 .f32 .f64":$type);
  let CommonOperands = FabricOperands;
  let Rules = CopyPolicyRules # [
    Requires<"redOp in .and .xor .or", "type in .b32 .b64">,
    Requires<"redOp in .exch .cas", "type in .b32 .b64 .b128">,
    Requires<"redOp in .min .max", "type in .u32 .u64 .f16x2 .bf16x2">,
    Requires<"redOp == .add", "type in .u32 .u64 .f16x2 .bf16x2 .f32 .f64">];
  let Facts = [EndpointAccess<"ReadWrite", "dataOff", ScalarBytes, ScalarBytes>,
               AtomicStaging<"Write", "dst">,
               AtomicStaging<"Read", "src", ".cas ? 32 : 16">] #
              FabricWork<"FabricSend">.Facts;
}

//===----------------------------------------------------------------------===//
// Parts of tensors
//
// The manual's syntax lines spell .tile and .L2::cache_hint as .tiled and
// .l2::cache_hint, and give the reduction a .type that they do not define.
// These forms follow its examples.
//===----------------------------------------------------------------------===//

/// The handle replaces the address in the tensor map, which gives the extent.
class FabricTensorTransfer<string name, string syntax, string mode,
                           list<Fact> facts> : Form<name, syntax> {
  let CommonSlots = !con(TensorShape, (slots FabricReductions:$redOp));
  let CommonOperands = !con(FabricOperands, TensorMapOperands, (ops
      SrcVec<".s32", "num(dim, 0)", "integer">:$tensorCoords));
  let Rules = OverrideRules # FabricRules;
  let Facts = [ReadsTensorMap, EndpointAccess<mode>] # facts;
}

let Family = "Fabric", Needs = CopyNeeds107 in {

let Summary = "Starts to copy part of a tensor in an endpoint to shared "
              "memory." in
def FABRIC_TRY_GET_TENSOR : FabricTensorTransfer<"fabric.try_get.async.tensor",
    ".dim.shared::cta{.tile}.mbarrier::complete_tx::bytes"
    ".mbarrier::report::fabric{.L2::cache_hint}.override::global_address"
    "{.override_attribute}.relaxed.sys.b128 [dst], "
    "[tensorMap, leId, dataOff{, sizes{, lowerStrides, upperStrides}}, "
    "tensorCoords], [bar]{, cache_policy}", "Read",
    [Accesses<"Write", "dst", align = "16", ss = ".shared::cta",
              proxy = "Async", async = "true">] #
    FabricWork<"FabricFetch">.Facts>;

let Summary = "Starts to copy from shared memory to part of a tensor in an "
              "endpoint." in
def FABRIC_TRY_PUT_TENSOR : FabricTensorTransfer<"fabric.try_put.async.tensor",
    "{.multimem}.dim.shared::cta{.tile}.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}"
    ".override::global_address{.override_attribute}.relaxed.sys.b128 "
    "[tensorMap, leId, dataOff{, counterOff}"
    "{, sizes{, lowerStrides, upperStrides}}, tensorCoords], [src], size, [bar]"
    "{, cache_policy}", "Write", FabricSendFacts>;

let Summary = "Starts to reduce from shared memory into part of a tensor in an "
              "endpoint." in
def FABRIC_TRY_RED_TENSOR : FabricTensorTransfer<"fabric.try_red.async.tensor",
    "{.multimem}.dim.shared::cta{.tile}.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}{.L2::cache_hint}"
    ".override::global_address{.override_attribute}.relaxed.sys.redOp "
    "[tensorMap, leId, dataOff{, counterOff}"
    "{, sizes{, lowerStrides, upperStrides}}, tensorCoords], [src], size, [bar]"
    "{, cache_policy}", "ReadWrite", FabricSendFacts>;

} // Family
