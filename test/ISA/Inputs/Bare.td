// Two forms that PTX has, each lacking something.

include "Syntax.td"

def Bare : InstructionSet<"bare">;

let Family = "Control flow" in
def RET : Form<"ret", "">;
let Summary = "Stops the kernel with an error." in
def TRAP : Form<"trap", "">;
