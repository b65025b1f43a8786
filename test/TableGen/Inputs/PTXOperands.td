// PTX's types and operand classes, without its instructions.

include "Syntax.td"

def Bare : InstructionSet<"bare">;

include "ptx/Targets.td"
include "ptx/Types.td"
include "ptx/Operands.td"
