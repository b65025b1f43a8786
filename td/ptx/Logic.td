//===- Logic.td - Logic and shifts -------------------------*- tablegen -*-===//
//
// Bitwise operations on registers and predicates, and shifts.
//
//===----------------------------------------------------------------------===//

let Family = "Logic and shifts" in {

let Slots = (slots !strconcat(".pred", BitTypes):$type) in {
  let Summary = "Gives the bits that are set in both a and b.",
      Facts = [Computes<"And">] in
  def AND : BinaryForm<"and", ".type">;

  let Summary = "Gives the bits that are set in a or b.",
      Facts = [Computes<"Or">] in
  def OR : BinaryForm<"or", ".type">;

  let Summary = "Gives the bits in which a and b differ.",
      Facts = [Computes<"Xor">] in
  def XOR : BinaryForm<"xor", ".type">;

  let Summary = "Inverts every bit.", Facts = [Computes<"Not">] in
  def NOT : UnaryForm<"not", ".type">;
}

let Summary = "Gives 1 for zero, and 0 for anything else.",
    Facts = [Computes<"IsZero">] in
def CNOT : UnaryForm<"cnot", ".type"> {
  let Slots = (slots BitTypes:$type);
}

defvar Lop3Inputs = (ops Src<".b32">:$a, Src<".b32">:$b, Src<".b32">:$c,
                         Imm<>:$immLut);

let Summary = "Applies a truth table to the bits of three values.",
    Needs = "4.3 sm_50", Facts = [Computes<"TruthTable", ".b32">] in
def LOP3 : Form<"lop3", ".b32 d, a, b, c, immLut"> {
  let Operands = !con((ops Dst<".b32", "sink">:$d), Lop3Inputs);
}

let Summary = "Applies a truth table, and combines a test for nonzero with q.",
    Needs = "8.2 sm_70",
    Facts = [Computes<"TruthTable", ".b32", combine = "BoolOp">] in
def LOP3_bool : Form<"lop3", ".BoolOp.b32 d|p, a, b, c, immLut, q"> {
  let Slots = (slots ".or .and":$BoolOp);
  let Operands = !con((ops Dst<".b32", "sink">:$d, Dst<".pred">:$p), Lop3Inputs,
                      (ops PredSrc:$q));
}

class FunnelShift<string name, string summary>
    : Form<name, ".mode.b32 d, a, b, c"> {
  let Summary = summary;
  let Needs = "3.1 sm_32";
  let Slots = (slots ".clamp .wrap":$mode);
  let Operands = (ops Dst<".b32">:$d, Src<".b32">:$a, Src<".b32">:$b,
                      Word:$c);
}
let Facts = [Computes<"FunnelShiftLeft", ".b32">] in
def SHF_l : FunnelShift<"shf.l", "Shifts b:a left and gives the high word.">;
let Facts = [Computes<"FunnelShiftRight", ".b32">] in
def SHF_r : FunnelShift<"shf.r", "Shifts b:a right and gives the low word.">;

class Shift<string name, string types> : Form<name, ".type d, a, b"> {
  let Slots = (slots types:$type);
  let Operands = (ops Dst<"type">:$d, Src<"type">:$a, Word:$b);
}

let Summary = "Shifts left.", Facts = [Computes<"ShiftLeft">] in
def SHL : Shift<"shl", BitTypes>;

let Summary = "Shifts right, keeping the sign of a signed type.",
    Facts = [Computes<"ShiftRight">] in
def SHR : Shift<"shr", !strconcat(BitTypes, IntTypes)>;

} // Family
