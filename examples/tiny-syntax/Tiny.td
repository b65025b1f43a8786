//===- Tiny.td - A syntax of two instructions --------------*- tablegen -*-===//
//
// The least that an outside project needs to describe a syntax of its own.
//
//===----------------------------------------------------------------------===//

include "Syntax.td"

def Tiny : InstructionSet<"tiny"> {
  let ParserClass = "Parser";
}

def NumberKind : OperandKind;

def NumberClass : OperandClass<[NumberKind]> {
  let Params = ["bits"];
  let PredicateMethod = "isNumber";
  let DiagnosticString = "a number of at most %0 bits";
}

def PUSH : Form<"push", "{.twice}.size value"> {
  let Slots = (slots ".w8 .w16":$size);
  let Operands = (ops Operand<NumberClass, ["num(size, 0)"]>:$value);
  let Rules = [Requires<".twice", "size == .w8">];
}

def DROP : Form<"drop", "{.all}">;
