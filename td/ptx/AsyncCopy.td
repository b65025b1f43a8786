//===- AsyncCopy.td - Asynchronous copies ------------------*- tablegen -*-===//
//
// Copies and reductions that run in the background, of a few bytes or in bulk.
//
//===----------------------------------------------------------------------===//

defvar CopyPolicy = (ops DoubleWord:$cache_policy);
defvar CopyPolicyRules = Together<".L2::cache_hint", "cache_policy">.Rules;

defvar CopyFamily = "Asynchronous copy";
defvar CopyNeeds107 = "9.4 sm_107f";

//===----------------------------------------------------------------------===//
// Small copies
//===----------------------------------------------------------------------===//

class SmallCopyAccess<string mode, string address, string size, string ss,
                      string partial = "false">
    : AccessesRange<mode, address, size, "0", ss, async = "true",
                    partial = partial> {
  let AlignmentOperand = "cp_size";
}

/// With this, the later arrival leaves the pending count as it was.
def MakesUpForArrival : UsesMBarrier<"ExpectArrival", "ReadWrite", "addr",
                                     order = "Relaxed", scope = "CTA"> {
  let When = "!.noinc";
}

let Family = CopyFamily, Needs = "7.0 sm_80" in {

let Summary = "Starts to copy up to 16 bytes from global to shared memory." in
def CP_ASYNC
    : Form<"cp.async", ".cop.ss.global{.L2::cache_hint}{.prefetch_size} [dst], "
                       "[src], cp_size{, src_size}{, ignore_src}"
                       "{, cache_policy}"> {
  let Slots = (slots ".ca .cg":$cop, SharedCTASpaces:$ss,
                     L2PrefetchSizes:$prefetch_size);
  let Operands = !con((ops Addr<"ss">:$dst, Addr<".global">:$src,
                           Imm<>:$cp_size, Word:$src_size,
                           Src<".pred">:$ignore_src), CopyPolicy);
  let Rules = CopyPolicyRules # [
    OneOf<"cp_size", [4, 8, 16], "cop == .ca">,
    OneOf<"cp_size", [16], "cop == .cg">,
    Range<"src_size", "0", "value(cp_size)">,
    Excludes<"ignore_src", "src_size">,
    Requires<"ignore_src", "is_reg(ignore_src)">,
    Needs<".L2::cache_hint", "7.4">,
    Needs<"prefetch_size", "7.4">,
    Needs<"ignore_src", "7.5">];
  let Facts = [SmallCopyAccess<"Write", "dst", "cp_size", "ss">,
               SmallCopyAccess<"Read", "src", "src_size else cp_size",
                               ".global", partial = "ignore_src">,
               Async<"Start", "Copy">];
}

let Summary = "Makes a group of the small copies that are not yet in one.",
    Facts = [Async<"Commit", "Copy">] in
def CP_ASYNC_COMMIT_GROUP : Form<"cp.async.commit_group", "">;

let Summary = "Waits until at most n groups of small copies are pending." in
def CP_ASYNC_WAIT_GROUP : Form<"cp.async.wait_group", " n"> {
  let Operands = (ops Imm<>:$n);
  let Facts = [Async<"WaitGroups", "Copy", pending = "n">];
}

let Summary = "Waits for all of the thread's small copies.",
    Facts = [Async<"Commit", "Copy">, Async<"WaitGroups", "Copy">] in
def CP_ASYNC_WAIT_ALL : Form<"cp.async.wait_all", "">;

let Summary = "Arrives at an mbarrier once the thread's small copies finish." in
def CP_ASYNC_MBARRIER_ARRIVE
    : Form<"cp.async.mbarrier.arrive", "{.noinc}{.ss}.b64 [addr]"> {
  let Slots = (slots SharedCTASpaces:$ss);
  let Operands = (ops Addr<"ss">:$addr);
  let Facts = [MakesUpForArrival,
               SignalsMBarrier<"addr", operation = "Arrive",
                               order = "Relaxed", scope = "CTA">,
               Async<"Signal", "Copy", mbarrier = "addr">];
  let Effects = [Loads];
}

} // Family

//===----------------------------------------------------------------------===//
// Bulk copies
//===----------------------------------------------------------------------===//

defvar BulkSizeRules =
    [Range<"size", "0", "1048560">, MultipleOf<"size", 16>];

defvar CopyReport = (slots !interleave(!foreach(
    Kind, ["disabled", "validity::per_16bytes::80000000",
           "validity::per_16bytes::8000", "validity::per_16bytes::80",
           "validity::per_16bytes::8", "validity::per_element::ff"],
    ".mbarrier::report::" # Kind), " "):$report);

defvar CopyMulticast = (slots ".multicast::cluster .multicast::cluster::16b "
                              ".multicast::cluster::32b":$multicast);
defvar CopyMask =
    (ops Src<"multicast == .multicast::cluster::32b ? .u32 : .u16",
             "integer">:$ctaMask);
defvar CopyMulticastRules = Together<"multicast", "ctaMask">.Rules # [
  Needs<"multicast == .multicast::cluster::16b", "9.4">,
  Needs<"multicast == .multicast::cluster::32b", CopyNeeds107>];

defvar CopyByteMask = (ops Src<".u16", "integer">:$byteMask);
defvar CopyByteMaskRules = Together<".cp_mask", "byteMask">.Rules #
                           [Needs<".cp_mask", "8.6 sm_100">];

class BulkAccess<string mode, string address, string ss, string order = "Weak",
                 string scope = "None", string partial = "false">
    : AccessesRange<mode, address, "size", "16", ss, order = order,
                    scope = scope, proxy = "Async", async = "true",
                    partial = partial>;

/// A transfer to \p dst is done when its group is, or else signals mbar.
class BulkCompletion<string dst> {
  list<Fact> Facts = !if(!eq(dst, ".global"), [Async<"Start", "Bulk">],
                         StartsAndSignals<"mbar", dst>.Facts);
}

defvar CopyReductions = ".and .or .xor .add .inc .dec .min .max";

/// Moves size bytes from the state space \p src to \p dst.
class BulkMove<string name, string dst, string src, string syntax>
    : Form<name, syntax> {
  let CommonOperands = !con(
      (ops Addr<dst>:$dstMem, Addr<src>:$srcMem, Word:$size,
           Word:$ignoreBytesLeft, Word:$ignoreBytesRight,
           Addr<".shared">:$mbar),
      CopyMask, CopyPolicy, CopyByteMask);
}

defvar BulkMoveRules = CopyPolicyRules # BulkSizeRules #
                       Together<".relaxed", "scope">.Rules;

defvar BulkCopyRules =
    Together<".ignore_oob", "ignoreBytesLeft">.Rules # CopyMulticastRules #
    CopyByteMaskRules # BulkMoveRules # Together<".relaxed", ".b128">.Rules # [
  Requires<"report & .ignore_oob", "report == .mbarrier::report::disabled">,
  Range<"ignoreBytesLeft", "0", "15">, Range<"ignoreBytesRight", "0", "15">,
  Needs<".ignore_oob", "9.2">, Needs<"report", CopyNeeds107>,
  Needs<"sem", "9.3 sm_90a sm_100f sm_110f">];

class BulkCopyForm<string name, string dst, string src, string syntax>
    : BulkMove<name, dst, src, syntax> {
  let CommonSlots = !con((slots ".weak .relaxed":$sem, Scopes:$scope),
                         CopyReport, CopyMulticast);
  let Rules = BulkCopyRules;
  let Facts = [BulkAccess<"Write", "dstMem", dst, "sem else Weak",
                          "scope if sem", partial = ".cp_mask">,
               BulkAccess<"Read", "srcMem", src, "sem else Weak",
                          "scope if sem", partial = ".ignore_oob">] #
              BulkCompletion<dst>.Facts;
}

defvar BulkReductionRules = [
  Requires<"redOp in .and .or .xor", "type in .b32 .b64">,
  Requires<"type in .b32 .b64", "redOp in .and .or .xor">,
  Requires<"redOp in .inc .dec", "type == .u32">,
  Needs<"sem", "9.3">] # BulkMoveRules;

defvar GlobalReductionRules = BulkReductionRules # [
  Requires<"type == .s64", "redOp in .min .max">,
  Requires<"type in .f32 .f64", "redOp == .add">,
  Requires<"redOp == .add & type in .f16 .bf16", ".noftz">,
  Requires<".noftz", "redOp == .add">,
  Requires<".noftz", "type in .f16 .bf16 .f32">,
  Needs<".noftz & type == .f32", "9.4">];

class BulkReductionForm<string name, string dst, string syntax>
    : BulkMove<name, dst, ".shared::cta", syntax> {
  let CommonSlots = (slots ".relaxed":$sem, Scopes:$scope,
      CopyReductions:$redOp,
      ".f16 .bf16 .b32 .u32 .s32 .b64 .u64 .s64 .f32 .f64":$type);
  let Facts = [BulkAccess<"ReadWrite", "dstMem", dst, "Relaxed",
                          "scope if sem else System">,
               BulkAccess<"Read", "srcMem", ".shared::cta">] #
              BulkCompletion<dst>.Facts;
}

defvar PrefetchHintRules = CopyPolicyRules # [
  Excludes<".L2::evict_last", ".L2::cache_hint">,
  Needs<".L2::evict_last", CopyNeeds107>];

def WithinCluster : Requires<".relaxed", "scope in .cta .cluster">;

let Family = CopyFamily in {

let Summary = "Starts a bulk copy from global memory to the block's own.",
    Needs = "8.6 sm_90" in
def CP_ASYNC_BULK_to_cta
    : BulkCopyForm<"cp.async.bulk", ".shared::cta", ".global",
        "{.sem}{.scope}.shared::cta.global.mbarrier::complete_tx::bytes"
        "{.report}{.L2::cache_hint}{.ignore_oob}{.b128} [dstMem], [srcMem], "
        "size{, ignoreBytesLeft, ignoreBytesRight}, [mbar]{, cache_policy}">;

let Needs = "8.0 sm_90" in {
  let Summary = "Starts a bulk copy from global memory to a cluster's." in
  def CP_ASYNC_BULK_to_cluster
      : BulkCopyForm<"cp.async.bulk", ".shared::cluster", ".global",
          "{.sem}{.scope}.shared::cluster.global.mbarrier::complete_tx::bytes"
          "{.report}{.multicast}{.L2::cache_hint}{.b128} "
          "[dstMem], [srcMem], size, [mbar]{, ctaMask}{, cache_policy}">;

  let Summary = "Starts a bulk copy to another block of the cluster.",
      Rules = BulkCopyRules # [WithinCluster] in
  def CP_ASYNC_BULK_to_peer
      : BulkCopyForm<"cp.async.bulk", ".shared::cluster", ".shared::cta",
          "{.sem}{.scope}.shared::cluster.shared::cta"
          ".mbarrier::complete_tx::bytes{.b128} "
          "[dstMem], [srcMem], size, [mbar]">;

  let Summary = "Starts a bulk copy from shared to global memory." in
  def CP_ASYNC_BULK_to_global
      : BulkCopyForm<"cp.async.bulk", ".global", ".shared::cta",
          "{.sem}{.scope}.global.shared::cta.bulk_group{.L2::cache_hint}"
          "{.cp_mask}{.b128} "
          "[dstMem], [srcMem], size{, cache_policy}{, byteMask}">;

  let Summary = "Starts a bulk reduction into another block of the cluster.",
      Slots = (slots ".b32 .u32 .s32 .u64":$type),
      Rules = BulkReductionRules #
              [Requires<"type == .u64", "redOp == .add">, WithinCluster] in
  def CP_REDUCE_ASYNC_BULK_to_peer
      : BulkReductionForm<"cp.reduce.async.bulk", ".shared::cluster",
          "{.sem}{.scope}.shared::cluster.shared::cta"
          ".mbarrier::complete_tx::bytes.redOp.type "
          "[dstMem], [srcMem], size, [mbar]">;

  let Summary = "Starts a bulk reduction from shared into global memory.",
      Rules = GlobalReductionRules in
  def CP_REDUCE_ASYNC_BULK_to_global
      : BulkReductionForm<"cp.reduce.async.bulk", ".global",
          "{.sem}{.scope}.global.shared::cta.bulk_group{.L2::cache_hint}"
          ".redOp{.noftz}.type [dstMem], [srcMem], size{, cache_policy}">;
}

let Summary = "Asks for a range of global memory to be brought into L2.",
    Needs = "8.0 sm_90" in
def CP_ASYNC_BULK_PREFETCH
    : Form<"cp.async.bulk.prefetch",
           ".L2.global{.L2::cache_hint}{.L2::evict_last} "
           "[srcMem], size{, cache_policy}"> {
  let Operands = !con((ops Addr<".global">:$srcMem, Word:$size),
                      CopyPolicy);
  let Rules = PrefetchHintRules # BulkSizeRules;
  let Facts = [BulkAccess<"None", "srcMem", ".global">, SteersCache];
  let Effects = [Loads];
}

let Summary = "Starts to reset the eviction priority of a range of memory.",
    Needs = CopyNeeds107 in
def APPLYPRIORITY_ASYNC_BULK
    : Form<"applypriority.async.bulk",
           "{.ss}.bulk_group.L2::evict_normal [a], size"> {
  let Slots = (slots ".global":$ss);
  let Operands = (ops Addr<"ss">:$a, Word:$size);
  let Rules = [MultipleOf<"size", 16>];
  let Facts = [AccessesRange<"None", "a", "size", "128", window = "Global",
                             async = "true">,
               SteersCache, Async<"Start", "Bulk">];
  let Effects = [Loads];
}

let Needs = "9.1 sm_90" in {
  let Summary = "Starts a bulk copy to every GPU behind a multimem address." in
  def MULTIMEM_CP_ASYNC_BULK
      : BulkCopyForm<"multimem.cp.async.bulk", ".global", ".shared::cta",
          "{.sem}{.scope}.global.shared::cta.bulk_group{.cp_mask}{.b128} "
          "[dstMem], [srcMem], size{, byteMask}">;

  let Summary = "Starts a bulk reduction at a multimem address.",
      Rules = GlobalReductionRules in
  def MULTIMEM_CP_REDUCE_ASYNC_BULK
      : BulkReductionForm<"multimem.cp.reduce.async.bulk", ".global",
          "{.sem}{.scope}.global.shared::cta.bulk_group.redOp{.noftz}.type "
          "[dstMem], [srcMem], size">;
}

let Needs = "8.0 sm_90" in {
  let Summary = "Makes a group of the bulk copies that are not yet in one.",
      Facts = [Async<"Commit", "Bulk">] in
  def CP_ASYNC_BULK_COMMIT_GROUP : Form<"cp.async.bulk.commit_group", "">;

  let Summary = "Waits until at most n groups of bulk copies are pending." in
  def CP_ASYNC_BULK_WAIT_GROUP : Form<"cp.async.bulk.wait_group", "{.read} n"> {
    let Operands = (ops Imm<>:$n);
    let Facts = [
      Async<"WaitGroups", "Bulk", pending = "n", readsOnly = ".read">];
  }
}

} // Family
