//===- Control.td - Control flow ---------------------------*- tablegen -*-===//
//
// Branches, calls and returns. The operand classes' methods are in
// lib/Sema/Operands/CallOperands.cpp.
//
//===----------------------------------------------------------------------===//

def BranchTargetsClass : OperandClass<[SymbolKind]> {
  let PredicateMethod = "isBranchTargets";
  let DiagnosticString = "the label of a .branchtargets list";
}
def BranchTargets : Operand<BranchTargetsClass>;

// The operand that says what is called also checks the statement's lists
// against the signature.
let ParserMethod = "parseCallOperand" in {
  def CallListClass : OperandClass<[ListKind]> {
    let PredicateMethod = "isCallList";
    let DiagnosticString = "a list in parentheses";
  }
  def CalleeClass : OperandClass<[SymbolKind]> {
    let PredicateMethod = "isCallee";
    let DiagnosticString = "a .func";
  }
  def FunctionPointerClass : OperandClass<[RegisterKind]> {
    let PredicateMethod = "isFunctionPointer";
    let DiagnosticString = "a 32-bit or 64-bit integer register";
  }
  def CallTargetsClass : OperandClass<[SymbolKind]> {
    let PredicateMethod = "isCallTargets";
    let DiagnosticString =
        "a .callprototype, a .calltargets list or an array of functions";
  }
}
let IsWritten = true in
def CallResults : Operand<CallListClass>;
def CallArguments : Operand<CallListClass>;
def Callee : Operand<CalleeClass>;
def FunctionPointer : Operand<FunctionPointerClass>;
def CallTargets : Operand<CallTargetsClass>;

def : Query<"has_constant", "queryHasConstant", "bool", "%0 has a constant">;
def : Query<"has_integer", "queryHasInteger", "bool",
            "%0 has an integer constant">;

def CalleeAccess : AccessesThrough<"ReadWrite", "None", "", "None", "None"> {
  // Calls is the effect that says so.
  let Implies = [];
}

let Family = "Control flow" in {

let Summary = "Goes on at a label." in
def BRA : Form<"bra", "{.uni} tgt"> {
  let Operands = (ops Label:$tgt);
  let Facts = [Transfers<"Branch", "tgt">];
}

let Summary = "Goes on at the label that an index picks from a list.",
    Needs = "6.0 sm_30" in
def BRX_idx : Form<"brx.idx", "{.uni} index, tlist"> {
  let Operands = (ops Src<".u32">:$index, BranchTargets:$tlist);
  let Rules = [Described<
      Requires<"is_reg(index)", "type_of(index) != .f16x2",
               "%op must be an integer, but is a .f16x2 register">,
      "%op cannot be a .f16x2 register">];
  let Facts = [Transfers<"IndirectBranch", "tlist", "index">];
}

let Summary = "Calls a function by name." in
def CALL : Form<"call", "{.uni} {(results), }func{, (arguments)}"> {
  let Operands = (ops CallResults:$results, Callee:$func,
                      CallArguments:$arguments);
  let Facts = [Transfers<"Call", "func">, CalleeAccess];
}

let Summary = "Calls the function whose address is in a register.",
    Needs = "2.1 sm_20" in
def CALL_indirect
    : Form<"call", "{.uni} {(results), }fptr{, (arguments)}, flist"> {
  let Operands = (ops CallResults:$results, FunctionPointer:$fptr,
                      CallArguments:$arguments, CallTargets:$flist);
  let Facts = [Transfers<"IndirectCall", "flist", "fptr">, CalleeAccess];
}

let Summary = "Returns to the caller, or ends the thread in a kernel.",
    Facts = [Transfers<"Return">] in
def RET : Form<"ret", "{.uni}">;

let Summary = "Ends the thread.", Facts = [Transfers<"Exit">] in
def EXIT : Form<"exit", "">;

} // Family
