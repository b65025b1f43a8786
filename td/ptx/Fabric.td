//===- Fabric.td - Fabric instructions ---------------------*- tablegen -*-===//
//
// Asynchronous transfers between shared memory and a logical endpoint, which a
// handle [leId, dataOff] names. An mbarrier learns how each one ended.
//
//===----------------------------------------------------------------------===//

defvar FabricHandle = (ops Word:$leId, DoubleWord:$dataOff);
defvar FabricCompletion = (ops Word:$size, Addr<".shared">:$bar);

/// dataOff is an address within the endpoint leId.
class EndpointAccess<string mode, string offset = "dataOff", string size = "0",
                     string align = "16">
    : AccessesThrough<mode, "Direct", offset, "Endpoint", "Fabric", "true",
                      size, order = "Relaxed", scope = "System"> {
  let SizeOperand = !if(!eq(size, "0"), "size", "");
  let Alignment = align;
  let IsPartial = ".cp_mask";
}

defvar FabricFetchFacts =
    [BulkAccess<"Write", "dst", ".shared::cta">, EndpointAccess<"Read">] #
    StartsAndSignals<"bar", ".shared::cta", kind = "FabricFetch",
                     scope = "CTA">.Facts;

class FabricTransfer<string name, string syntax, list<Rule> rules = []>
    : Form<name, syntax> {
  let CommonOperands = !con(FabricHandle, FabricCompletion, CopyByteMask, (ops
      DoubleWord:$counterOff, Addr<".shared">:$dst, Addr<".shared">:$src,
      Imm<>:$membermask));
  let Rules = rules # Together<".counted::bytes", "counterOff">.Rules #
              [MultipleOf<"size", 16>];
}

/// A transfer to the endpoint may count the bytes at counterOff.
class SendsToEndpoint<string mode> {
  list<Fact> Facts =
      [EndpointAccess<mode>,
       EndpointAccess<"ReadWrite", "counterOff", "8", "256">,
       BulkAccess<"Read", "src", ".shared::cta">] #
      StartsAndSignals<"bar", ".shared::cta", kind = "FabricSend",
                       scope = "CTA">.Facts;
}

defvar FabricReductions = ".and .xor .or .min .max .add";
defvar FabricTypes = ".b32 .b64 .u32 .s32 .u64 .s64 .f16 .bf16 .f32";
defvar FabricReductionRules = [
  Requires<"redOp in .and .xor .or", "type in .b32 .b64">,
  Requires<"type in .b32 .b64", "redOp in .and .xor .or">,
  Requires<"type in .s32 .s64", "redOp in .min .max">,
  Requires<"type in .f32 .f64", "redOp == .add">];

let Family = "Fabric", Needs = "9.3 sm_100" in {

let Summary = "Starts a copy from an endpoint to shared memory." in
def FABRIC_TRY_GET : FabricTransfer<"fabric.try_get",
    ".async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric"
    ".relaxed.sys.b128 [dst], [leId, dataOff], size, [bar]"> {
  let Facts = FabricFetchFacts;
}

let Summary = "Starts a copy from shared memory to an endpoint." in
def FABRIC_TRY_PUT : FabricTransfer<"fabric.try_put",
    ".async{.multimem}.shared::cta.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}.relaxed.sys{.cp_mask}.b128 "
    "[leId, dataOff{, counterOff}], [src], size, [bar]{, byteMask}",
    [Excludes<".cp_mask", ".counted::bytes">] # CopyByteMaskRules> {
  let Facts = SendsToEndpoint<"Write">.Facts;
}

let Summary = "Starts a reduction from shared memory into an endpoint." in
def FABRIC_TRY_RED : FabricTransfer<"fabric.try_red",
    ".async{.multimem}.shared::cta.mbarrier::complete_tx::16B"
    ".mbarrier::report::fabric{.counted::bytes}.relaxed.sys.redOp.type "
    "[leId, dataOff{, counterOff}], [src], size, [bar]", FabricReductionRules> {
  let Slots = (slots FabricReductions:$redOp,
                     !strconcat(FabricTypes, " .f64"):$type);
  let Facts = SendsToEndpoint<"ReadWrite">.Facts;
}

let Summary = "Starts to reduce the copies behind a multicast endpoint into "
              "shared memory." in
def FABRIC_TRY_PULLRED : FabricTransfer<"fabric.try_pullred",
    ".async.shared::cta.mbarrier::complete_tx::bytes.mbarrier::report::fabric"
    ".relaxed.sys.multimem.redOp{.acc}.type.sync "
    "[dst], [leId, dataOff], size, [bar], membermask", FabricReductionRules # [
  Requires<"acc", "redOp == .add">,
  Requires<"acc == .acc::f16", "type in .e4m3 .e5m2">,
  Requires<"acc == .acc::f32", "type in .f16 .bf16">,
  Requires<"redOp == .add & type in .e4m3 .e5m2", "acc == .acc::f16">,
  Requires<"true", "value(membermask) in 0xffffffff -1",
           "%op must be 0xffffffff">,
  Needs<"acc | type in .e4m3 .e5m2", "9.3 sm_100f sm_110f sm_120a sm_121a">]> {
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
