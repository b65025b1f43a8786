//===- MBarrier.td - Barriers in shared memory -------------*- tablegen -*-===//
//
// The operations on mbarrier objects. cp.async.mbarrier.arrive is with the
// asynchronous copies.
//
//===----------------------------------------------------------------------===//

let Family = "mbarrier", Effects = [Loads, Stores, Synchronizes] in {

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
}

let Summary = "Ends the life of an mbarrier.", Needs = "7.0 sm_80" in
def MBARRIER_INVAL : Form<"mbarrier.inval", "{.ss}.b64 [addr]"> {
  let Slots = (slots SharedCTASpaces:$ss);
  let Operands = (ops Object:$addr);
  let Rules = [ObjectRule];
}

let Summary = "Tells whether an mbarrier has a layout.", Needs = "9.3 sm_90",
    Effects = [Loads] in
def MBARRIER_CHECK_LAYOUT
    : Form<"mbarrier.check_layout", ".layout{.ss}.b64 p, [addr]"> {
  let Slots = (slots Layouts:$layout, SharedCTASpaces:$ss);
  let Operands = (ops Dst<".pred">:$p, Object:$addr);
  let Rules = [ObjectRule];
}

let Summary = "Gives the count of pending arrivals that a state records.",
    Needs = "7.0 sm_80", Effects = []<Effect> in
def MBARRIER_PENDING_COUNT
    : Form<"mbarrier.pending_count", "{.layout}.b64 count, state"> {
  let Slots = (slots ".layout::v0":$layout);
  let Operands = (ops Dst<".u32", "integer">:$count, DoubleWord:$state);
  let Rules = [LayoutNeeds];
}

/// An operation that takes a memory order and a scope, both or neither. The
/// modifiers \p first come before them.
class MBarrierForm<string name, string syntax, string orders, string spaces,
                   dag operands, list<Rule> rules, dag others = (slots),
                   string first = "", string scopes = ".cta .cluster">
    : Form<"mbarrier." # name, first # "{.sem}{.scope}{.ss}" # syntax> {
  let Slots = !con((slots orders:$sem, scopes:$scope, spaces:$ss), others);
  let Operands = operands;
  let Rules = Together<"sem", "scope">.Rules #
              [ObjectRule, Needs<"sem", "8.0">] # rules;
}

/// An operation on one mbarrier, and the same on that of several CTAs.
multiclass MBarrierSignal<string name, string syntax, string orders,
                          dag operands, list<Rule> rules, string needs,
                          string summary> {
  let Summary = summary # ".", Needs = needs in
  def "" : MBarrierForm<name, ".b64 " # syntax, orders, SharedSpaces, operands,
                        [Needs<"ss == .shared::cluster", "8.0">] # rules>;

  let Summary = summary # ", in each CTA of a mask.", Needs = "9.4 sm_107f" in
  def _multicast
      : MBarrierForm<name,
                     ".multicast::cluster::32b.b64 " # syntax # ", cta_mask",
                     orders, ".shared::cluster",
                     !con(operands, (ops Word:$cta_mask)), rules>;
}

//===----------------------------------------------------------------------===//
// Transactions and arrivals
//===----------------------------------------------------------------------===//

defvar Transactions = (ops Object:$addr, Word:$tx_count);

defm MBARRIER_EXPECT_TX
    : MBarrierSignal<"expect_tx", "[addr], tx_count", ".relaxed", Transactions,
                     [], "8.0 sm_90", "Adds to the expected transactions">;

defm MBARRIER_COMPLETE_TX
    : MBarrierSignal<"complete_tx", "[addr], tx_count", ".relaxed",
                     Transactions, [], "8.0 sm_90",
                     "Marks transactions as complete">;

defvar RelaxedNeeds = Needs<".relaxed", "8.6 sm_90">;
defvar State = (ops Dst<".u64", "sink">:$state);
defvar Arrivals = !con(State, (ops Object:$addr, Word:$count));
defvar PositiveCount = ValueRule<"count", "@ > 0", "must be positive", "true">;
defvar RemoteRules = [
  RelaxedNeeds,
  Requires<"ss == .shared::cluster | .multicast::cluster::32b",
           "is_sink(state)",
           "the result must be '_' for an mbarrier in '.shared::cluster'">];

multiclass MBarrierArrivals<string name, string summary, list<Rule> rules> {
  defm "" : MBarrierSignal<name, "state, [addr]{, count}", ".release .relaxed",
                           Arrivals,
                           RemoteRules # rules #
                           [PositiveCount, Needs<"count", "7.8 sm_90">],
                           "7.0 sm_80", summary>;

  defm _EXPECT_TX
      : MBarrierSignal<name # ".expect_tx", "state, [addr], tx_count",
                       ".release .relaxed", !con(State, Transactions),
                       RemoteRules, "8.0 sm_90",
                       summary # ", first adding to the expected transactions">;

  let Summary = summary # ", without completing the phase.",
      Needs = "7.0 sm_80" in
  def _noComplete
      : MBarrierForm<name, ".b64 state, [addr], count", ".release",
                     SharedCTASpaces, Arrivals, [PositiveCount] # rules,
                     (slots), ".noComplete", ".cta">;
}

defm MBARRIER_ARRIVE : MBarrierArrivals<"arrive", "Arrives at an mbarrier",
                                        [Needs<"is_sink(state)", "7.1">]>;
defm MBARRIER_ARRIVE_DROP
    : MBarrierArrivals<"arrive_drop",
                       "Arrives at an mbarrier for the last time", []>;

//===----------------------------------------------------------------------===//
// Waiting
//===----------------------------------------------------------------------===//

/// \p phase names the phase to test for, as \p operands declares it.
multiclass MBarrierWait<string name, string phase, dag operands,
                        string phaseTypes, list<Rule> rules, string needs,
                        string summary> {
  defvar Flags = (ops Dst<".pred">:$wait_complete,
                      Dst<".pred", "sink">:$report_predicate);

  let Summary = summary # ".", Needs = needs in
  def "" : MBarrierForm<name, ".b64 " #
                        "wait_complete{|report_predicate}, [addr], " # phase,
                        ".acquire .relaxed", SharedCTASpaces,
                        !con(Flags, (ops Object:$addr), operands),
                        rules # [RelaxedNeeds,
                                 Needs<"phase_type", "9.3 sm_90">,
                                 Excludes<"report_predicate",
                                          ".phase_type::conditional">],
                        (slots phaseTypes:$phase_type), "{.phase_type}">;

  let Summary = summary # ", and gives the value that was reported to it.",
      Needs = "9.3 sm_90" in
  def _report : MBarrierForm<name, ".b64 " #
                             "wait_complete|report_predicate, report_value, " #
                             "[addr], " # phase,
                             ".acquire .relaxed", SharedCTASpaces,
                             !con(Flags, (ops Dst<".b8">:$report_value,
                                              Object:$addr), operands),
                             rules, (slots), ".phase_type::primary">;
}

multiclass MBarrierWaits<string name, string hint, dag hintOperand,
                         string needs, string parityNeeds, string summary> {
  defm "" : MBarrierWait<name, "state" # hint,
                         !con((ops DoubleWord:$state), hintOperand),
                         ".phase_type::primary", [], needs,
                         summary # " the phase of a state">;

  defm _PARITY
      : MBarrierWait<name # ".parity", "phase_parity" # hint,
                     !con((ops Word:$phase_parity), hintOperand),
                     ".phase_type::primary .phase_type::conditional",
                     [OneOf<"phase_parity", [0, 1]>], parityNeeds,
                     summary # " the phase of a parity">;
}

let Effects = [Loads, Synchronizes] in {
  defm MBARRIER_TEST_WAIT
      : MBarrierWaits<"test_wait", "", (ops), "7.0 sm_80", "7.1 sm_80",
                      "Tells whether an mbarrier has completed">;
  defm MBARRIER_TRY_WAIT
      : MBarrierWaits<"try_wait", "{, time_hint}", (ops Word:$time_hint),
                      "7.8 sm_90", "7.8 sm_90",
                      "Waits a limited time for an mbarrier to complete">;
}

} // Family
