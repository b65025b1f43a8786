//===- MBarrier.td - Barriers in shared memory -------------*- tablegen -*-===//
//
// The operations on mbarrier objects. cp.async.mbarrier.arrive is with the
// asynchronous copies.
//
//===----------------------------------------------------------------------===//

class UpdatesMBarrier<string operation, string count, string order = "Relaxed",
                      string window = "SharedCluster">
    : UsesMBarrier<operation, "ReadWrite", "addr", count, order,
                   "scope else CTA", window = window>;

let Family = "mbarrier" in {

/// Even by a generic address, only a .shared variable can be named.
defvar Object = Addr<".shared">;
defvar ObjectRule = Excludes<"true", "space_of(addr) == .sreg",
                             "%op cannot be based on a special register">;
defvar Layouts = ".layout::v0 .layout::v1";
defvar LayoutNeeds = Needs<"layout", "9.3 sm_90">;

let Summary = "Sets up an mbarrier that expects count arrivals.",
    Needs = "7.0 sm_80" in
def MBARRIER_INIT : Form<"mbarrier.init", "{.layout}{.ss}.b64 [addr], count"> {
  let Slots = (slots Layouts:$layout, SharedCTASpaces:$ss);
  let Operands = (ops Object:$addr, Word:$count);
  let Rules = [ObjectRule, LayoutNeeds,
               Range<"count", "1", "layout == .layout::v1 ? 511 : 1048575">];
  let Facts = [UsesMBarrier<"Initialize", "Write", "addr", "count">];
  let Effects = [Loads, Synchronizes];
}

let Summary = "Ends the life of an mbarrier.", Needs = "7.0 sm_80" in
def MBARRIER_INVAL : Form<"mbarrier.inval", "{.ss}.b64 [addr]"> {
  let Slots = (slots SharedCTASpaces:$ss);
  let Operands = (ops Object:$addr);
  let Rules = [ObjectRule];
  let Facts = [UsesMBarrier<"Invalidate", "Write", "addr">];
  let Effects = [Loads, Synchronizes];
}

let Summary = "Tells whether an mbarrier has a layout.", Needs = "9.3 sm_90" in
def MBARRIER_CHECK_LAYOUT
    : Form<"mbarrier.check_layout", ".layout{.ss}.b64 p, [addr]"> {
  let Slots = (slots Layouts:$layout, SharedCTASpaces:$ss);
  let Operands = (ops Dst<".pred">:$p, Object:$addr);
  let Rules = [ObjectRule];
  let Facts = [UsesMBarrier<"Inspect", "Read", "addr", "p">];
}

let Summary = "Gives the count of pending arrivals that a state records.",
    Needs = "7.0 sm_80" in
def MBARRIER_PENDING_COUNT
    : Form<"mbarrier.pending_count", "{.layout}.b64 count, state"> {
  let Slots = (slots ".layout::v0":$layout);
  let Operands = (ops Dst<".u32", "integer">:$count, DoubleWord:$state);
  let Rules = [LayoutNeeds];
}

/// An operation that takes a memory order and a scope, both or neither.
class OrderedMBarrier<string name, string syntax, list<Rule> rules = []>
    : Form<"mbarrier." # name, syntax> {
  let Rules = Together<"sem", "scope">.Rules #
              [ObjectRule, Needs<"sem", "8.0">] # rules;
}

//===----------------------------------------------------------------------===//
// Transactions and arrivals. The _multicast forms reach several CTAs.
//===----------------------------------------------------------------------===//

defvar SignalOperands = (ops Dst<".u64", "sink">:$state, Object:$addr,
                             Word:$count, Word:$tx_count, Word:$cta_mask);
defvar ClusterSpace = (slots ".shared::cluster":$ss);
defvar ClusterNeeds = Needs<"ss == .shared::cluster", "8.0">;

multiclass MBarrierTransactions<string name, string summary> {
  let CommonSlots = (slots ".relaxed":$sem, ".cta .cluster":$scope,
                           SharedSpaces:$ss),
      CommonOperands = SignalOperands in {
    let Summary = summary # ".", Needs = "8.0 sm_90" in
    def "" : OrderedMBarrier<name, "{.sem}{.scope}{.ss}.b64 [addr], tx_count",
                             [ClusterNeeds]>;

    let Summary = summary # ", in each CTA of a mask.", Needs = "9.4 sm_107f",
        Slots = ClusterSpace in
    def _multicast : OrderedMBarrier<name,
        "{.sem}{.scope}{.ss}.multicast::cluster::32b.b64 "
        "[addr], tx_count, cta_mask">;
  }
}

let Facts = [UpdatesMBarrier<"Expect", "tx_count">] in
defm MBARRIER_EXPECT_TX
    : MBarrierTransactions<"expect_tx", "Adds to the expected transactions">;
let Facts = [UpdatesMBarrier<"Complete", "tx_count">] in
defm MBARRIER_COMPLETE_TX
    : MBarrierTransactions<"complete_tx", "Marks transactions as complete">;

defvar RelaxedNeeds = Needs<".relaxed", "8.6 sm_90">;
defvar PositiveCount = ValueRule<"count", "@ > 0", "must be positive", "true">;
defvar RemoteRules = [
  RelaxedNeeds,
  Requires<"ss == .shared::cluster | .multicast::cluster::32b",
           "is_sink(state)",
           "the result must be '_' for an mbarrier in '.shared::cluster'">];

multiclass MBarrierArrivals<string name, string summary, list<Rule> rules> {
  defvar CountRules = RemoteRules # rules #
                      [PositiveCount, Needs<"count", "7.8 sm_90">];
  defvar Expecting = summary # ", first adding to the expected transactions";
  defvar Operation = !if(!match(name, "drop"), "ArriveAndDrop", "Arrive");
  defvar Arrival = UpdatesMBarrier<Operation, "count", "sem else Release">;
  defvar Expectation = UpdatesMBarrier<"Expect", "tx_count">;

  let CommonSlots = (slots ".release .relaxed":$sem, ".cta .cluster":$scope,
                           SharedSpaces:$ss),
      CommonOperands = SignalOperands, Facts = [Arrival] in {
    let Summary = summary # ".", Needs = "7.0 sm_80" in
    def "" : OrderedMBarrier<name,
        "{.sem}{.scope}{.ss}.b64 state, [addr]{, count}",
        [ClusterNeeds] # CountRules>;

    let Summary = summary # ", in each CTA of a mask.", Needs = "9.4 sm_107f",
        Slots = ClusterSpace in
    def _multicast : OrderedMBarrier<name,
        "{.sem}{.scope}{.ss}.multicast::cluster::32b.b64 "
        "state, [addr]{, count}, cta_mask", CountRules>;

    let Summary = Expecting # ".", Needs = "8.0 sm_90",
        Facts = [Expectation, Arrival] in
    def _EXPECT_TX : OrderedMBarrier<name # ".expect_tx",
        "{.sem}{.scope}{.ss}.b64 state, [addr], tx_count",
        [ClusterNeeds] # RemoteRules>;

    let Summary = Expecting # ", in each CTA of a mask.", Needs = "9.4 sm_107f",
        Slots = ClusterSpace, Facts = [Expectation, Arrival] in
    def _EXPECT_TX_multicast : OrderedMBarrier<name # ".expect_tx",
        "{.sem}{.scope}{.ss}.multicast::cluster::32b.b64 "
        "state, [addr], tx_count, cta_mask", RemoteRules>;

    let Summary = summary # ", without completing the phase.",
        Needs = "7.0 sm_80",
        Slots = (slots ".release":$sem, ".cta":$scope, SharedCTASpaces:$ss),
        Facts = [UpdatesMBarrier<Operation, "count", "Release", "Shared">] in
    def _noComplete : OrderedMBarrier<name,
        ".noComplete{.sem}{.scope}{.ss}.b64 state, [addr], count",
        [PositiveCount] # rules>;
  }
}

defm MBARRIER_ARRIVE : MBarrierArrivals<"arrive", "Arrives at an mbarrier",
                                        [Needs<"is_sink(state)", "7.1">]>;
defm MBARRIER_ARRIVE_DROP
    : MBarrierArrivals<"arrive_drop",
                       "Arrives at an mbarrier for the last time", []>;

//===----------------------------------------------------------------------===//
// Waiting
//===----------------------------------------------------------------------===//

class PhaseWait<string name, string syntax, list<Rule> rules>
    : OrderedMBarrier<name, syntax, [OneOf<"phase_parity", [0, 1]>] # rules> {
  let CommonSlots = (slots ".phase_type::primary":$phase_type,
                           ".acquire .relaxed":$sem, ".cta .cluster":$scope,
                           SharedCTASpaces:$ss);
  let CommonOperands = (ops Dst<".pred">:$wait_complete,
                            Dst<".pred", "sink">:$report_predicate,
                            Dst<".b8">:$report_value, Object:$addr,
                            DoubleWord:$state, Word:$phase_parity,
                            Word:$time_hint);
  let Facts = [UsesMBarrier<"Test", "Read", "addr", "wait_complete",
                            "sem else Acquire", "scope else CTA">];
}

class PlainWait<string name, string syntax>
    : PhaseWait<name, syntax, [
        RelaxedNeeds, Needs<"phase_type", "9.3 sm_90">,
        Needs<"report_predicate", "9.3 sm_90">,
        Requires<"report_predicate", ".phase_type::primary">]>;

class ReportingWait<string name, string syntax> : PhaseWait<name, syntax, []> {
  let Needs = "9.3 sm_90";
}

defvar ParityPhaseTypes =
    (slots ".phase_type::primary .phase_type::conditional":$phase_type);

let Summary = "Tells whether an mbarrier has completed the phase of a "
              "state.",
    Needs = "7.0 sm_80" in
def MBARRIER_TEST_WAIT : PlainWait<"test_wait",
    "{.phase_type}{.sem}{.scope}{.ss}.b64 "
    "wait_complete{|report_predicate}, [addr], state">;

let Summary = "Tells whether an mbarrier has completed the phase of a "
              "state, and gives the value that was reported to it." in
def MBARRIER_TEST_WAIT_report : ReportingWait<"test_wait",
    ".phase_type::primary{.sem}{.scope}{.ss}.b64 "
    "wait_complete|report_predicate, report_value, [addr], state">;

let Summary = "Tells whether an mbarrier has completed the phase of a "
              "parity.",
    Needs = "7.1 sm_80", Slots = ParityPhaseTypes in
def MBARRIER_TEST_WAIT_PARITY : PlainWait<"test_wait.parity",
    "{.phase_type}{.sem}{.scope}{.ss}.b64 "
    "wait_complete{|report_predicate}, [addr], phase_parity">;

let Summary = "Tells whether an mbarrier has completed the phase of a "
              "parity, and gives the value that was reported to it." in
def MBARRIER_TEST_WAIT_PARITY_report : ReportingWait<"test_wait.parity",
    ".phase_type::primary{.sem}{.scope}{.ss}.b64 "
    "wait_complete|report_predicate, report_value, [addr], phase_parity">;

let Summary = "Waits a limited time for an mbarrier to complete the phase "
              "of a state.",
    Needs = "7.8 sm_90" in
def MBARRIER_TRY_WAIT : PlainWait<"try_wait",
    "{.phase_type}{.sem}{.scope}{.ss}.b64 "
    "wait_complete{|report_predicate}, [addr], state{, time_hint}">;

let Summary = "Waits a limited time for an mbarrier to complete the phase "
              "of a state, and gives the value that was reported to it." in
def MBARRIER_TRY_WAIT_report : ReportingWait<"try_wait",
    ".phase_type::primary{.sem}{.scope}{.ss}.b64 "
    "wait_complete|report_predicate, report_value, [addr], state"
    "{, time_hint}">;

let Summary = "Waits a limited time for an mbarrier to complete the phase "
              "of a parity.",
    Needs = "7.8 sm_90", Slots = ParityPhaseTypes in
def MBARRIER_TRY_WAIT_PARITY : PlainWait<"try_wait.parity",
    "{.phase_type}{.sem}{.scope}{.ss}.b64 "
    "wait_complete{|report_predicate}, [addr], phase_parity{, time_hint}">;

let Summary = "Waits a limited time for an mbarrier to complete the phase "
              "of a parity, and gives the value that was reported to it." in
def MBARRIER_TRY_WAIT_PARITY_report : ReportingWait<"try_wait.parity",
    ".phase_type::primary{.sem}{.scope}{.ss}.b64 "
    "wait_complete|report_predicate, report_value, [addr], phase_parity"
    "{, time_hint}">;

} // Family
