//===- Misc.td - Stack and miscellaneous instructions ------*- tablegen -*-===//
//
// Dynamic stack allocation, and the instructions that belong to no family.
//
//===----------------------------------------------------------------------===//

let Family = "Stack manipulation", Needs = "7.3 sm_52",
    Slots = (slots ".u32 .u64":$type) in {

let Summary = "Reads the stack pointer.", Effects = [Loads] in
def STACKSAVE : Form<"stacksave", ".type d"> {
  let Operands = (ops Dst<"type">:$d);
  let Facts = [Causes<"SaveStack", object = "d">];
}

let Summary = "Sets the stack pointer to a saved value.", Effects = [Stores] in
def STACKRESTORE : Form<"stackrestore", ".type a"> {
  let Operands = (ops Reg<"type">:$a);
  let Facts = [Causes<"RestoreStack", object = "a">];
}

let Summary = "Allocates local memory on the stack.",
    Effects = [Loads, Stores] in
def ALLOCA : Form<"alloca", ".type ptr, size{, immAlign}"> {
  let Operands = (ops Dst<"type">:$ptr, Src<"type">:$size, Imm<>:$immAlign);
  let Rules = [
    Range<"immAlign", "1", "0x800000">,
    ValueRule<"immAlign", "@ > 0 & 0x40000000 % @ == 0",
              "must be a power of two", "true">];
  let Facts = [Causes<"AllocateStack", amount = "size", object = "ptr">];
}

} // Family

let Family = "Miscellaneous" in {

let Summary = "Stops at a breakpoint.", Needs = "sm_11",
    Facts = [Causes<"Breakpoint">] in
def BRKPT : Form<"brkpt", "">;

let Summary = "Suspends the thread for about t nanoseconds.",
    Needs = "6.3 sm_70" in
def NANOSLEEP : Form<"nanosleep", ".u32 t"> {
  let Operands = (ops Word:$t);
  let Facts = [Causes<"Sleep", amount = "t">];
}

let Operands = (ops Imm<>:$a), Facts = [Causes<"PerformanceEvent">] in {
  let Summary = "Triggers one performance-monitor event.", Needs = "1.4",
      Rules = [Range<"a", "0", "15">] in
  def PMEVENT : Form<"pmevent", " a">;

  let Summary = "Triggers the performance-monitor events of a mask.",
      Needs = "3.0 sm_20", Rules = [Range<"a", "0", "0xffff">] in
  def PMEVENT_mask : Form<"pmevent.mask", " a">;
}

let Summary = "Aborts the kernel.", Facts = [Transfers<"Trap">] in
def TRAP : Form<"trap", "">;

class SetRegisterLimit<string action, string verb, list<Rule> rules = []>
    : Form<"setmaxnreg." # action, ".sync.aligned.type count"> {
  let Summary = verb # " the number of registers that each thread owns.";
  let Needs = "8.0 sm_90a | 8.6 sm_100a sm_101a sm_120a | "
              "8.8 sm_100f sm_101f sm_120f";
  let Slots = (slots ".u32":$type);
  let Operands = (ops Imm<>:$count);
  let Rules = [Range<"count", "24", "256">, MultipleOf<"count", 8>] # rules;
  let Facts = [Causes<"SetRegisterCount", amount = "count">,
               Converges<"Warpgroup">];
}
def SETMAXNREG_inc : SetRegisterLimit<"inc", "Raises">;
def SETMAXNREG_dec : SetRegisterLimit<"dec", "Lowers">;

} // Family
