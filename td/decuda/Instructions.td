//===- Instructions.td - Instructions of decuda listings ---*- tablegen -*-===//
//
// decuda prints whichever flag bits an instruction has set, so most modifiers
// may stand on any instruction that computes a value.
//
//===----------------------------------------------------------------------===//

defvar Types = ".s8 .s16 .s32 .s64 .u8 .u16 .u32 .u64 .b8 .b16 .b32 .b64 .b128"
               # " .f16 .f32 .f64";
def : OrderClass<"type", Types>;

def Branches : Effect;
def Calls : Effect;
def Returns : Effect;
def Synchronizes : Effect;

/// .half marks the short encoding, .end the kernel's last instruction, and .join
/// the place where diverged threads meet again.
class Instruction<string name, string modifiers, dag slots_, string operands,
                  string summary>
    : Form<name, "{.half}{.flow}" # modifiers #
                 !if(!empty(operands), "", " " # operands)> {
  let Slots = !con((slots ".end .join":$flow), slots_);
  let Summary = summary;
}

defvar TypeSyntax = "{.type}{.atype}{.btype}{.ctype}";
defvar TypeSlots = (slots Types:$type, Types:$atype, Types:$btype, Types:$ctype);

/// \p sources continues the syntax line after the destination.
class Operation<string name, string sources, string summary,
                string modifier = "{.part}", dag slot = (slots ".lo .hi":$part)>
    : Instruction<name,
                  !strconcat("{.neg}", modifier, "{.rnd}{.sat}{.abs}", TypeSyntax),
                  !con(slot, TypeSlots,
                       (slots ".rn .rz .rm .rp .rni .rzi .rmi .rpi":$rnd)),
                  "{p|}d" # sources, summary> {
  defvar Names = !filter(N, ["a", "b", "c"], !ne(!find(sources, N), -1));
  let Operands = !con((ops Flags:$p, Dst:$d),
                      !dag(ops, !listsplat(Src, !size(Names)), Names));
}

class Unary<string name, string summary> : Operation<name, ", a", summary>;
class Binary<string name, string summary> : Operation<name, ", a, b", summary>;
class Ternary<string name, string summary>
    : Operation<name, ", a, b, c", summary>;

let Family = "Arithmetic" in {
  def ADD : Binary<"add", "Adds.">;
  def ADDC : Binary<"addc", "Adds, with the carry.">;
  def SUB : Binary<"sub", "Subtracts b from a.">;
  def SUBR : Binary<"subr", "Subtracts a from b.">;
  def MUL : Binary<"mul", "Multiplies.">;
  def MUL24 : Binary<"mul24", "Multiplies 24-bit integers.">;
  def MAD : Ternary<"mad", "Multiplies and adds.">;
  def MAD24 : Ternary<"mad24", "Multiplies 24-bit integers and adds.">;
  def MAD24C1 : Ternary<"mad24c1", "A variant encoding of mad24.">;
  let Tied = ["d"] in
  def MAC : Binary<"mac", "Adds a product to the destination.">;
  def SAD : Ternary<"sad", "Adds an absolute difference.">;
  def MIN : Binary<"min", "Takes the lesser value.">;
  def MAX : Binary<"max", "Takes the greater value.">;
  def DELTA : Operation<"delta", ", a{, b}", "Takes a difference.">;
  def INC : Operation<"inc", ", a{, b}", "Increments, wrapping at a bound.">;
}

let Family = "Logic and shift" in {
  def AND : Binary<"and", "Takes the bitwise and.">;
  def ANDN : Binary<"andn", "Takes the and, with b inverted.">;
  def NANDN : Binary<"nandn", "Takes the and, with both sources inverted.">;
  def OR : Binary<"or", "Takes the bitwise or.">;
  def ORN : Binary<"orn", "Takes the or, with b inverted.">;
  def NORN : Binary<"norn", "Takes the or, with both sources inverted.">;
  def XOR : Binary<"xor", "Takes the bitwise exclusive or.">;
  def NXOR : Binary<"nxor", "Takes the exclusive or, with a inverted.">;
  def NOT : Unary<"not", "Inverts each bit.">;
  def SHL : Binary<"shl", "Shifts left.">;
  def SHR : Binary<"shr", "Shifts right.">;
}

let Family = "Transcendental" in {
  def RCP : Unary<"rcp", "Takes the reciprocal.">;
  def RSQRT : Unary<"rsqrt", "Takes the reciprocal of the square root.">;
  def LG2 : Unary<"lg2", "Takes the logarithm to base 2.">;
  def EX2 : Unary<"ex2", "Raises 2 to a power.">;
  def SIN : Unary<"sin", "Takes the sine.">;
  def COS : Unary<"cos", "Takes the cosine.">;
  def PRE_ex2 : Unary<"pre.ex2", "Prepares an argument for ex2.">;
  def PRE_sin : Unary<"pre.sin", "Prepares an argument for sin or cos.">;
}

let Family = "Data" in {
  def MOV : Unary<"mov", "Copies, loads or stores.">;
  def MOVSH : Binary<"movsh", "Copies a shifted value to an offset register.">;
  def CVT : Unary<"cvt", "Converts between types.">;
  def SET : Operation<"set", ", a, b", "Compares.", ".cond",
                      (slots Conditions:$cond)>;
  def SLCT : Ternary<"slct", "Selects a or b by the sign of c.">;
  def EXCH : Operation<"exch", ", a{, b}", "Exchanges a value atomically.">;
  def CAS : Operation<"cas", ", a, b{, c}", "Compares and swaps atomically.">;

  def TEX : Instruction<"tex", !strconcat(".geom", TypeSyntax),
                        !con((slots ".1d .2d .3d":$geom), TypeSlots),
                        "d, t, a", "Reads a texture."> {
    let Operands = (ops DstVec:$d, Tex:$t, SrcVec:$a);
  }
}

class Control<string name, string summary, list<Effect> effects = [],
              string operands = "">
    : Instruction<name, "", (slots), operands, summary> {
  let Effects = effects;
}

let Family = "Control" in {
  let Operands = (ops Label:$target) in {
    def BRA : Control<"bra.label", "Branches.", [Branches], "target">;
    def CALL : Control<"call.label", "Calls a subroutine.", [Calls], "target">;
    def JOIN : Control<"join.label", "Says where threads meet again.", [],
                       "target">;
    def BREAKADDR : Control<"breakaddr.label", "Says where break goes.", [],
                            "target">;
  }
  def BREAK : Control<"break", "Leaves a loop.", [Branches]>;
  def RETURN : Control<"return", "Returns, or ends the thread.", [Returns]>;
  def NOP : Control<"nop", "Does nothing but what .end or .join says.">;

  def BAR_sync : Instruction<"bar.sync", "{.type}", (slots Types:$type), "a",
                             "Waits at a barrier."> {
    let Operands = (ops Src:$a);
    let Effects = [Synchronizes];
  }
}

// What decuda prints for encodings that it does not know.
let Family = "Not decoded" in {
  foreach Code = ["13", "d0", "e5", "e6"] in
    def OP_ # Code : Operation<"op." # Code, ", a, b, c", "Not decoded."> {
      let Syntax = !strconcat("{.half}{.flow}{.neg}{.part}{.rnd}{.sat}{.abs}",
                              TypeSyntax, " {{p|}d{, a{, b{, c}}}}");
    }
  foreach Code = 0...255 in
    def SET_ # Code : Binary<"set?" # Code # "?",
                             "Compares, by a condition that is not decoded.">;
  def MAD24C : Ternary<"mad24c??", "A variant of mad24 that is not decoded.">;
}
