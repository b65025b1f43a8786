//===- Decuda.td - The syntax of decuda listings -----------*- tablegen -*-===//
//
// decuda disassembles G80 machine code into a listing that looks like PTX. This
// is the file that ptx-tblgen reads.
//
//===----------------------------------------------------------------------===//

include "Syntax.td"

def Decuda : InstructionSet<"ptx::decuda"> {
  let ParserClass = "InstructionParser";
}

include "decuda/Operands.td"
include "decuda/Instructions.td"
