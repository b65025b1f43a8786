// The least that a description needs, and two operand classes.

include "Syntax.td"

def Toy : InstructionSet<"toy">;

def RegisterKind : OperandKind;
def NumberKind : OperandKind;

def AnyClass : OperandClass<[RegisterKind, NumberKind]> {
  let PredicateMethod = "isAny";
  let DiagnosticString = "a register or a number";
}
def RegClass : OperandClass<[RegisterKind]> {
  let SuperClasses = ["AnyClass"];
  let PredicateMethod = "isReg";
  let DiagnosticString = "a register";
}

def Any : Operand<AnyClass>;
def Reg : Operand<RegClass>;
let IsWritten = true in
def Out : Operand<RegClass>;
