//===- Control.td - Control flow ---------------------------*- tablegen -*-===//
//
// Branches, calls and returns. The operand classes' methods are in
// lib/Parser/Operands/CallOperands.cpp.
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

let Family = "Control flow" in {

let Summary = "Goes on at a label.", Effects = [Branches] in
def BRA : Form<"bra", "{.uni} tgt"> {
  let Operands = (ops Label:$tgt);
}

let Summary = "Goes on at the label that an index picks from a list.",
    Needs = "6.0 sm_30", Effects = [Branches] in
def BRX_idx : Form<"brx.idx", "{.uni} index, tlist"> {
  let Operands = (ops Src<".u32">:$index, BranchTargets:$tlist);
  let Rules = [Requires<"is_reg(index)", "type_of(index) != .f16x2",
                        "%op must be an integer, but is a .f16x2 register">];
}

let Summary = "Calls a function by name.", Effects = [Calls] in
def CALL : Form<"call", "{.uni} {(results), }func{, (arguments)}"> {
  let Operands = (ops CallResults:$results, Callee:$func,
                      CallArguments:$arguments);
}

let Summary = "Calls the function whose address is in a register.",
    Needs = "2.1 sm_20", Effects = [Calls] in
def CALL_indirect
    : Form<"call", "{.uni} {(results), }fptr{, (arguments)}, flist"> {
  let Operands = (ops CallResults:$results, FunctionPointer:$fptr,
                      CallArguments:$arguments, CallTargets:$flist);
}

let Summary = "Returns to the caller, or ends the thread in a kernel.",
    Effects = [Returns] in
def RET : Form<"ret", "{.uni}">;

let Summary = "Ends the thread.", Effects = [Returns] in
def EXIT : Form<"exit", "">;

} // Family
