//===- Barrier.td - Barriers, fences and launch control ----*- tablegen -*-===//
//
// Instructions that make threads wait for each other or order their accesses,
// apart from those on mbarrier objects.
//
//===----------------------------------------------------------------------===//

/// The instructions named bar are always aligned. Warps may meet at different
/// statements, so it is only each warp that must be at one.
class CTABarrierFacts<string name, string order, string waits> {
  list<Fact> Facts = [
    MeetsAtBarrier<"CTA", waits = waits, id = "a", count = "b">,
    Converges<"Warp", !if(!match(name, "^barrier"), ".aligned", "true"),
              uniform = "d p">,
    Fences<order, "CTA">];
}

class ProxyFence<string proxy, string space = "None">
    : Fences<"None", "None", to = proxy, space = space, twoWay = "true">;

let Family = "Barriers and fences" in {

//===----------------------------------------------------------------------===//
// Barriers
//===----------------------------------------------------------------------===//

defvar BarrierRules = [Range<"a", "0", "15">, MultipleOf<"b", 32>];

class CTABarrier<string name, string syntax> : Form<name, syntax> {
  let CommonSlots = (slots ".and .or":$op);
  let CommonOperands = (ops Dst<".u32">:$d, Dst<".pred">:$p, Word:$a, Word:$b,
                            Src<".pred">:$c);
  let Rules = BarrierRules;
  let Facts = CTABarrierFacts<name, "AcquireRelease", waits = "true">.Facts;
}

class BarrierSync<string name, string syntax> : CTABarrier<name, syntax> {
  let Summary = "Waits until the CTA's threads, or b of them, reach a barrier.";
}

class BarrierArrive<string name, string syntax> : CTABarrier<name, syntax> {
  let Summary = "Marks arrival at a barrier of b threads, without waiting.";
  let Rules = BarrierRules #
              [ValueRule<"b", "@ != 0", "must not be 0", "true">];
  let Facts = CTABarrierFacts<name, "Release", waits = "false">.Facts;
}

class BarrierCount<string name, string syntax> : CTABarrier<name, syntax> {
  let Summary = "Waits at a barrier and counts the threads whose predicate is "
                "true.";
}

class BarrierVote<string name, string syntax> : CTABarrier<name, syntax> {
  let Summary = "Waits at a barrier and combines the threads' predicates.";
}

def BAR_sync : BarrierSync<"bar", ".sync a{, b}">;

let Needs = "2.0 sm_20" in {
  def BAR_ARRIVE : BarrierArrive<"bar.arrive", " a, b">;
  def BAR_RED_popc : BarrierCount<"bar.red", ".popc.u32 d, a{, b}, c">;
  def BAR_RED_pred : BarrierVote<"bar.red", ".op.pred p, a{, b}, c">;
}

let Needs = "7.8 sm_20" in {
  def BAR_CTA_sync : BarrierSync<"bar.cta", ".sync a{, b}">;
  def BAR_CTA_ARRIVE : BarrierArrive<"bar.cta.arrive", " a, b">;
  def BAR_CTA_RED_popc : BarrierCount<"bar.cta.red", ".popc.u32 d, a{, b}, c">;
  def BAR_CTA_RED_pred : BarrierVote<"bar.cta.red", ".op.pred p, a{, b}, c">;
}

multiclass AlignableBarriers<string name> {
  def _sync : BarrierSync<name, ".sync{.aligned} a{, b}">;
  def _ARRIVE : BarrierArrive<name # ".arrive", "{.aligned} a, b">;
  def _RED_popc
      : BarrierCount<name # ".red", ".popc{.aligned}.u32 d, a{, b}, c">;
  def _RED_pred : BarrierVote<name # ".red", ".op{.aligned}.pred p, a{, b}, c">;
}

let Needs = "5.1 sm_30" in
defm BARRIER : AlignableBarriers<"barrier">;
let Needs = "7.8 sm_30" in
defm BARRIER_CTA : AlignableBarriers<"barrier.cta">;

let Summary = "Waits until the named threads of the warp get here.",
    Needs = "5.1 sm_30" in
def BAR_WARP : Form<"bar.warp", ".sync membermask"> {
  let Operands = (ops Word:$membermask);
  let Facts = [MeetsAtBarrier<"Mask">,
               ConvergesByMask<>,
               Fences<"AcquireRelease", "Mask">];
}

class ClusterBarrier<string action, string orders>
    : Form<"barrier.cluster." # action, "{.sem}{.aligned}"> {
  let Slots = (slots orders:$sem);
  let Rules = [Needs<"sem", "8.0">];
  let Needs = "7.8 sm_90";
  let Effects = [Synchronizes];
}

let Summary = "Marks arrival at the cluster's barrier, without waiting." in
def BARRIER_CLUSTER_ARRIVE : ClusterBarrier<"arrive", ".release .relaxed"> {
  let Facts = [MeetsAtBarrier<"Cluster", waits = "false">,
               Converges<"Warp", ".aligned">,
               Fences<"Release", "Cluster", when = "!.relaxed">];
}

let Summary = "Waits until all the cluster's threads have arrived." in
def BARRIER_CLUSTER_WAIT : ClusterBarrier<"wait", ".acquire"> {
  let Facts = [MeetsAtBarrier<"Cluster", arrives = "false">,
               Converges<"Warp", ".aligned">,
               Fences<"Acquire", "Cluster">];
}

//===----------------------------------------------------------------------===//
// Fences
//===----------------------------------------------------------------------===//

defvar Restrictions = ".sync_restrict::shared::cta" #
                      " .sync_restrict::shared::cluster";
defvar RestrictionRules = [
  Requires<".acquire", "sync_restrict == .sync_restrict::shared::cluster">,
  Requires<".release", "sync_restrict == .sync_restrict::shared::cta">];

let Summary = "Orders the thread's accesses as seen at a level.",
    Needs = "1.4" in
def MEMBAR : Form<"membar", ".level"> {
  let Slots = (slots ".cta .gl .sys":$level);
  let Rules = [Needs<".sys", "2.0 sm_20">];
  let Facts = [Fences<"Sequential", "level">];
}

let Summary = "Orders accesses through two addresses of one location.",
    Facts = [ProxyFence<"Alias">] in {
  let Needs = "7.5 sm_60" in
  def MEMBAR_PROXY : Form<"membar.proxy", ".alias">;
  let Needs = "7.5 sm_70" in
  def FENCE_PROXY_alias : Form<"fence.proxy", ".alias">;
}

let Summary = "Releases or acquires accesses through two addresses of one "
              "location.",
    Needs = "9.4 sm_90" in
def FENCE_PROXY_alias_ordered : Form<"fence.proxy", ".alias.sem.sys"> {
  let Slots = (slots ".acquire .release":$sem);
  let Facts = [Fences<"sem", "System", to = "Alias", twoWay = "true">];
}

let Summary = "Orders the thread's accesses as seen at a scope.",
    Needs = "5.1 sm_70" in
def FENCE : Form<"fence", "{.sem}.scope"> {
  let Slots = (slots ".sc .acq_rel .acquire .release":$sem, Scopes:$scope);
  let Rules = [Needs<"sem in .acquire .release", "8.6 sm_90">];
  let Facts = [Fences<"sem else AcquireRelease", "scope">];
}

class RestrictedFence<string name, string proxies>
    : Form<name, proxies # ".sem.sync_restrict.cluster"> {
  let Slots = (slots ".acquire .release":$sem, Restrictions:$sync_restrict);
  let Rules = RestrictionRules;
  let Needs = "8.6 sm_90";
  let Effects = [Synchronizes];
}

let Summary = "Orders only the accesses to shared memory.",
    Facts = [Fences<"sem", "Cluster", space = "sync_restrict">] in
def FENCE_sync_restrict : RestrictedFence<"fence", "">;

let Summary = "Orders only earlier mbarrier.init operations.",
    Needs = "8.0 sm_90",
    Facts = [Fences<"Release", "Cluster", space = "Shared">] in
def FENCE_mbarrier_init : Form<"fence", ".mbarrier_init.release.cluster">;

let Summary = "Orders accesses between the generic and the async proxy.",
    Needs = "8.0 sm_90" in
def FENCE_PROXY_async : Form<"fence.proxy", ".async{.ss}"> {
  let Slots = (slots ".global .shared::cta .shared::cluster":$ss);
  let Facts = [ProxyFence<"Async", "ss">];
}

let Summary = "Orders accesses to shared memory from the generic to the " #
              "async proxy.",
    Facts = [Fences<"sem", "Cluster", to = "Async", space = "sync_restrict">] in
def FENCE_PROXY_sync_restrict
    : RestrictedFence<"fence.proxy", ".async::generic">;

let Summary = "Orders only reads of shared memory from the generic to the " #
              "async proxy.",
    Needs = "9.4 sm_90",
    Facts = [Fences<"Release", "Cluster", to = "Async",
                    space = "SharedCluster">] in
def FENCE_PROXY_sync_restrict_read : Form<"fence.proxy",
    ".async::generic.release.sync_restrict::shared::cluster::read.cluster">;

let Needs = "8.3 sm_90", Slots = (slots Scopes:$scope) in {
  let Summary = "Releases earlier writes to tensor maps.",
      Facts = [Fences<"Release", "scope", to = "TensorMap">] in
  def FENCE_PROXY_tensormap_release
      : Form<"fence.proxy", ".tensormap::generic.release.scope">;

  let Summary = "Acquires the writes to one tensor map." in
  def FENCE_PROXY_tensormap_acquire
      : Form<"fence.proxy", ".tensormap::generic.acquire.scope [addr], size"> {
    let Operands = (ops Addr<>:$addr, Imm<>:$size);
    let Rules = [OneOf<"size", [128]>];
    let Facts = [Fences<"Acquire", "scope", to = "TensorMap">,
                 Accesses<"None", "addr", "128", align = "0", ss = "none",
                          window = "Global", proxy = "TensorMap">];
  }
}

let Summary = "Orders accesses to, from or within the fabric proxy.",
    Needs = "9.3 sm_100" in
def FENCE_PROXY_fabric : Form<"fence.proxy", ".proxies.alias.sem.sys"> {
  let Slots = (slots ".generic::fabric .fabric::generic" #
                     " .fabric::fabric":$proxies, ".acquire .release":$sem);
  let Facts = [Fences<"sem", "System",
                      from = "Generic if .fabric::generic else Fabric",
                      to = "Generic if .generic::fabric else Fabric">];
}

//===----------------------------------------------------------------------===//
// Launch control
//===----------------------------------------------------------------------===//

let Summary = "Lets dependent grids start, or waits for those that this one " #
              "depends on.",
    Needs = "7.8 sm_90" in
def GRIDDEPCONTROL : Form<"griddepcontrol", ".action"> {
  let Slots = (slots ".launch_dependents .wait":$action);
  let Facts = [Causes<"action">];
  let Effects = [Synchronizes];
}

let Needs = "8.6 sm_100" in {

let Summary = "Asks to cancel the launch of a cluster that has not started." in
def CLUSTERLAUNCHCONTROL_TRY_CANCEL_ASYNC
    : Form<"clusterlaunchcontrol.try_cancel.async",
           "{.ss}.mbarrier::complete_tx::bytes{.multicast::cluster::all}" #
           ".b128 [addr], [mbar]"> {
  let Slots = (slots ".shared::cta":$ss);
  let Operands = (ops Addr<"ss">:$addr, Addr<"ss">:$mbar);
  let Rules = [Needs<".multicast::cluster::all",
                     "sm_100a sm_101a sm_120a | 8.8 sm_100f sm_101f sm_120f">];
  let Facts = [Causes<"CancelLaunch">,
               Accesses<"Write", "addr", "16", window = "Shared",
                        proxy = "Async", async = "true">] #
              StartsAndSignals<"mbar">.Facts;
}

class QueryCancel<string modifiers, Operand d>
    : Form<"clusterlaunchcontrol.query_cancel",
           modifiers # ".b128 d, response"> {
  let Operands = (ops d:$d, Src<".b128">:$response);
}

let Summary = "Tells whether a request to cancel succeeded." in
def CLUSTERLAUNCHCONTROL_QUERY_CANCEL_is_canceled
    : QueryCancel<".is_canceled.pred", Dst<".pred">>;

let Summary = "Gives the coordinates of a cancelled cluster's first CTA." in
def CLUSTERLAUNCHCONTROL_QUERY_CANCEL_ctaid
    : QueryCancel<".get_first_ctaid.v4.b32", DstVec<".b32", "4">>;

let Summary = "Gives one coordinate of a cancelled cluster's first CTA.",
    Slots = (slots ".get_first_ctaid::x .get_first_ctaid::y" #
                   " .get_first_ctaid::z":$dimension) in
def CLUSTERLAUNCHCONTROL_QUERY_CANCEL_dimension
    : QueryCancel<".dimension.b32", Dst<".b32">>;

} // Needs

} // Family
