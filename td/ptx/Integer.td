//===- Integer.td - Integer arithmetic ---------------------*- tablegen -*-===//
//
// The manual's integer and extended-precision arithmetic instructions.
//
//===----------------------------------------------------------------------===//

let Family = "Integer arithmetic" in {

let Summary = "Adds two integers." in
def ADD_int : Form<"add", "{.sat}.type d, a, b"> {
  let Slots = (slots IntTypes:$type);
  let Operands = (ops Dst<"type">:$d, Src<"type">:$a, Src<"type">:$b);
  let Rules = [Requires<".sat", "type == .s32">];
}

let Summary = "Extracts a field of bits.", Needs = "2.0 sm_20" in
def BFE : Form<"bfe", ".type d, a, b, c"> {
  let Slots = (slots ".u32 .u64 .s32 .s64":$type);
  let Operands = (ops Dst<"type">:$d, Src<"type">:$a,
                      Src<".u32">:$b, Src<".u32">:$c);
  let Rules = [Range<"b", "0", "255">, Range<"c", "0", "255">];
}

} // Family
