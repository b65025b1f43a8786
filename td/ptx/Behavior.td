//===- Behavior.td - What an instruction can do ------------*- tablegen -*-===//
//
// The kinds of fact that a form lists in Facts. Each fills a struct of
// ptx/Behavior.h, which explains the fields. Capitalised words in the strings
// are the terms of Terms.td.
//
//===----------------------------------------------------------------------===//

include "ptx/Terms.td"

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

class Transfers<string kind, string targets = "", string selector = ""> : Fact {
  string Kind = kind;
  string Targets = targets;
  string Selector = selector;
  string IsUniform = ".uni";
  let Implies = !cond(!match(kind, "Branch"): [Branches],
                      !match(kind, "Call"): [Calls], true: [Returns]);
}
let IsUnique = true in
def : FactTable<"Transfers", "ControlFlow", [
  "FlowKind:Kind", "operand:Targets", "operand:Selector", "bool:IsUniform"]>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

defvar ScalarBytes = "bits(type) / 8";
defvar VectorBytes = "len(vec) * bits(type) / 8";

/// An access at \p address, which is in the state space \p ss. Where that is
/// none, the address is generic and must lie in \p window.
class Accesses<string mode, string address, string size = "0",
               string align = size, string ss = "ss", string window = "None",
               string data = "", string order = "Weak", string scope = "None",
               string proxy = "Generic", string async = "false"> : Fact {
  let Subject = address;
  string Mode = mode;
  string Addressing = "Direct if (" # ss # ") != none else Generic";
  string Space = ss # " else " # window;
  string Size = size;
  string SizeOperand = "";
  string Alignment = align;
  string AlignmentOperand = "";
  string Lanes = "0";
  string Data = data;
  string Proxy = proxy;
  string Order = order;
  string Scope = scope;
  string MBarrier = "None";
  string IsVolatile = ".volatile | .mmio";
  string IsPartial = "false";
  string IsAsync = async;
  let Implies = !listconcat(
      !if(!match(mode, "Read"), [Loads], []<Effect>),
      !if(!match(mode, "Write"), [Stores], []<Effect>),
      !if(!eq(order, "Weak"), []<Effect>, [Synchronizes]));
}
def : FactTable<"Accesses", "MemoryAccess", [
  "operand:Address=Subject", "AccessMode:Mode", "AddressingMode:Addressing",
  "MemorySpace:Space", "int:Size", "operand:SizeOperand", "int:Alignment",
  "operand:AlignmentOperand", "int:Lanes", "operand:Data", "MemoryProxy:Proxy",
  "MemoryOrder:Order", "ThreadScope:Scope", "MBarrierOperation:MBarrier",
  "bool:IsVolatile", "bool:IsPartial", "bool:IsAsync"]>;

/// An access to \p space, where \p operand is no address but leads to one.
class AccessesThrough<string mode, string addressing, string operand,
                      string space, string proxy, string async = "false",
                      string size = "0", string data = "",
                      string order = "Weak", string scope = "None">
    : Accesses<mode, operand, size, align = "0", data = data, order = order,
               scope = scope, proxy = proxy, async = async> {
  let Addressing = addressing;
  let Space = space;
}

/// An access to as many bytes as the operand \p size says, or fewer where
/// \p partial holds.
class AccessesRange<string mode, string address, string size, string align,
                    string ss = "ss", string window = "None",
                    string order = "Weak", string scope = "None",
                    string proxy = "Generic", string async = "false",
                    string partial = "false">
    : Accesses<mode, address, "0", align, ss, window, order = order,
               scope = scope, proxy = proxy, async = async> {
  let SizeOperand = size;
  let IsPartial = partial;
}

/// \p data is the count, or the predicate that a test gives.
class UsesMBarrier<string operation, string mode, string address,
                   string data = "", string order = "Weak",
                   string scope = "None", string ss = "ss",
                   string window = "Shared">
    : Accesses<mode, address, "8", ss = ss, window = window, data = data,
               order = order, scope = scope> {
  let MBarrier = operation;
}

/// What asynchronous work does to an mbarrier when it is done.
class SignalsMBarrier<string address, string ss = "ss",
                      string window = "Shared", string operation = "Complete",
                      string order = "Release", string scope = "Cluster">
    : UsesMBarrier<operation, "ReadWrite", address, "", order, scope, ss,
                   window> {
  let IsAsync = "true";
  let Implies = [Stores, Synchronizes];
}

/// Orders accesses through the proxy \p from before those through \p to.
class Fences<string order, string scope, string from = "Generic",
             string to = "Generic", string space = "None",
             string twoWay = "false", string when = "true"> : Fact {
  let When = when;
  string Order = order;
  string Scope = scope;
  string From = from;
  string To = to;
  string Space = space;
  string IsTwoWay = twoWay;
  string IsForMBarrierInit = ".mbarrier_init";
  string IsForReads = ".sync_restrict::shared::cluster::read";
  let Implies = [Synchronizes];
}
let IsUnique = true in
def : FactTable<"Fences", "MemoryFence", [
  "MemoryOrder:Order", "ThreadScope:Scope", "MemoryProxy:From",
  "MemoryProxy:To", "MemorySpace:Space", "bool:IsTwoWay",
  "bool:IsForMBarrierInit", "bool:IsForReads"]>;

//===----------------------------------------------------------------------===//
// Threads
//===----------------------------------------------------------------------===//

/// \p threads execute it together, and all get the same results in \p uniform.
class Converges<string threads, string aligned = "true", string mask = "",
                string uniform = ""> : Fact {
  string Threads = threads;
  string IsAligned = aligned;
  string Mask = mask;
  string UniformResults = uniform;
  let Implies = [Synchronizes];
}
let IsUnique = true in
def : FactTable<"Converges", "Convergence", [
  "ThreadScope:Threads", "bool:IsAligned", "operand:Mask",
  "operands:UniformResults"]>;

class ConvergesByMask<string uniform = "">
    : Converges<"Mask", "false", "membermask", uniform>;

class MeetsAtBarrier<string threads, string arrives = "true",
                     string waits = "true", string id = "", string count = "">
    : Fact {
  string Threads = threads;
  string Arrives = arrives;
  string Waits = waits;
  string Id = id;
  string Count = count;
  let Implies = [Synchronizes];
}
let IsUnique = true in
def : FactTable<"MeetsAtBarrier", "ThreadBarrier", [
  "ThreadScope:Threads", "bool:Arrives", "bool:Waits", "operand:Id",
  "operand:Count"]>;

//===----------------------------------------------------------------------===//
// Asynchronous work
//===----------------------------------------------------------------------===//

class Async<string action, string kind, string pending = "",
            string mbarrier = "", string readsOnly = "false",
            string when = "true"> : Fact {
  let When = when;
  string Action = action;
  string Kind = kind;
  string Pending = pending;
  string MBarrier = mbarrier;
  string AwaitsReadsOnly = readsOnly;
  string Held = "";
  string Accumulator = "";
  string Shape = "none";
  let Implies = !if(!eq(action, "Start"), []<Effect>, [Synchronizes]);
}
def : FactTable<"Async", "AsyncStep", [
  "AsyncAction:Action", "AsyncKind:Kind", "operand:Pending", "operand:MBarrier",
  "bool:AwaitsReadsOnly", "operands:Held", "operand:Accumulator",
  "modifier:Shape"]>;

/// Starts work that signals the mbarrier \p address, in the state space \p ss.
class StartsAndSignals<string address, string ss = "ss",
                       string window = "Shared", string kind = "MBarrier",
                       string scope = "Cluster"> {
  defvar work = kind # " if " # address # " else Unobserved";
  list<Fact> Facts = [SignalsMBarrier<address, ss, window, scope = scope>,
                      Async<"Start", work, mbarrier = address>];
}

//===----------------------------------------------------------------------===//
// Other state
//===----------------------------------------------------------------------===//

class Causes<string kind, string amount = "", string object = ""> : Fact {
  string Kind = kind;
  string Amount = amount;
  string Object = object;
}
let IsUnique = true in
def : FactTable<"Causes", "SideEffect", [
  "SideEffectKind:Kind", "operand:Amount", "operand:Object"]>;

/// The amount is \p amount, or else the constant that \p operand is.
class Demands<string kind, string amount = "0", string operand = "",
              string when = "true"> : Fact {
  let When = when;
  string Kind = kind;
  string Amount = amount;
  string AmountOperand = operand;
}
def : FactTable<"Demands", "Demand", [
  "DemandKind:Kind", "int:Amount", "operand:AmountOperand"]>;

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

/// The operands that are written get \p operation of those that are read.
class Computes<string operation, string type = "type", string result = type,
               string space = "None", string comparison = "None",
               string combine = "None", string when = "true"> : Fact {
  let When = when;
  string Operation = operation;
  string InputType = type;
  string ResultType = result;
  // The second number in .u16x2.
  string Parts = "num(" # type # ", 1) ? num(" # type # ", 1) : 1";
  string Space = space;
  string Comparison = comparison;
  string Combine = combine;
  string Saturates = ".sat";
  string ClampsAtZero = ".relu";
  string WrapsCount = ".wrap";
}
let IsUnique = true in
def : FactTable<"Computes", "Computation", [
  "ValueOperation:Operation", "modifier:InputType", "modifier:ResultType",
  "int:Parts", "MemorySpace:Space", "ValueComparison:Comparison",
  "ValueOperation:Combine", "bool:Saturates", "bool:ClampsAtZero",
  "bool:WrapsCount"]>;

/// The old value of \p operand matters only if the operand \p condition holds.
class ReadsOnlyIf<string operand, string condition> : Fact {
  string Operand = operand;
  string Condition = condition;
}
let IsUnique = true in
def : FactTable<"ReadsOnlyIf", "ConditionalRead",
                ["operand:Operand", "operand:Condition"]>;
