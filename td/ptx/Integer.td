//===- Integer.td - Integer arithmetic ---------------------*- tablegen -*-===//
//
// The manual's integer and extended-precision arithmetic instructions.
//
//===----------------------------------------------------------------------===//

defvar Packed16Types = " .u16x2 .s16x2";
defvar Packed8Types = " .u8x4 .s8x4";
defvar PackedIntTypes = !strconcat(Packed16Types, Packed8Types);
defvar WordTypes = " .u32 .s32";
defvar CarryTypes = WordTypes # " .u64 .s64";

def SaturatesS32 : Requires<".sat", "type == .s32">;
def NeedsPacked16 : Needs<!strconcat("type in", Packed16Types), "8.0 sm_90">;

let Family = "Integer arithmetic" in {

let Summary = "Adds two integers.", Facts = [Computes<"Add">] in
def ADD_int : BinaryForm<"add", "{.sat}.type"> {
  let Slots = (slots IntTypes:$type);
  let Rules = [Requires<".sat", "type in .u32 .s32">,
               Needs<".sat & .u32", "9.2 sm_107f sm_120f">];
}

let Summary = "Adds packed integers, lane by lane.",
    Facts = [Computes<"Add">] in
def ADD_packed : BinaryForm<"add", "{.sat}.type"> {
  let Slots = (slots PackedIntTypes:$type);
  let Rules = [NeedsPacked16, Needs<".sat", "9.2 sm_107f sm_120f">];
}

let Summary = "Subtracts one integer from another.",
    Facts = [Computes<"Subtract">] in
def SUB_int : BinaryForm<"sub", "{.sat}.type"> {
  let Slots = (slots IntTypes:$type);
  let Rules = [SaturatesS32];
}

let Summary = "Subtracts packed integers, lane by lane.",
    Facts = [Computes<"Subtract">] in
def SUB_packed : BinaryForm<"sub", "{.sat}.type"> {
  let Slots = (slots Packed8Types:$type);
}

foreach mode = ["lo", "hi"] in {
  defvar half = !if(!eq(mode, "lo"), "low", "high");
  defvar Half = !if(!eq(mode, "lo"), "Low", "High");
  defvar sat = !if(!eq(mode, "hi"), "{.sat}", "");
  defvar satRules = !if(!eq(mode, "hi"), [SaturatesS32], []<Rule>);

  let Slots = (slots IntTypes:$type) in {
    let Summary = "Gives the " # half # " half of a product.",
        Facts = [Computes<"Multiply" # Half>] in
    def MUL_#mode : BinaryForm<"mul." # mode, ".type">;

    let Summary = "Adds c to the " # half # " half of a product.",
        Rules = satRules, Facts = [Computes<"MultiplyAdd" # Half>] in
    def MAD_#mode : TernaryForm<"mad." # mode, sat # ".type">;
  }

  let Slots = (slots WordTypes:$type) in {
    defvar part = "the " # half # " 32 bits of a product of 24-bit integers.";
    let Summary = "Gives " # part, Facts = [Computes<"Multiply24" # Half>] in
    def MUL24_#mode : BinaryForm<"mul24." # mode, ".type">;

    let Summary = "Adds c to " # part, Rules = satRules,
        Facts = [Computes<"MultiplyAdd24" # Half>] in
    def MAD24_#mode : TernaryForm<"mad24." # mode, sat # ".type">;
  }

  let Summary = "Adds c to the " # half # " half of a carryless product.",
      Needs = "9.3 sm_80",
      Facts = [Computes<"CarrylessMultiplyAdd" # Half, ".u64">] in
  def CLMAD_#mode : Form<"clmad." # mode, ".u64 d, a, b, c"> {
    let Operands = (ops Dst<".u64">:$d, DoubleWord:$a, DoubleWord:$b,
                        DoubleWord:$c);
  }
}

let Slots = (slots ".u16 .u32 .s16 .s32":$type) in {
  let Summary = "Gives a whole product, twice as wide as its factors.",
      Facts = [Computes<"MultiplyWide", result = "wide(type)">] in
  def MUL_wide : Form<"mul.wide", ".type d, a, b"> {
    let Operands = (ops Dst<"wide(type)">:$d, Src<"type">:$a, Src<"type">:$b);
  }

  let Summary = "Adds c to a whole product, twice as wide as its factors.",
      Facts = [Computes<"MultiplyAddWide", result = "wide(type)">] in
  def MAD_wide : Form<"mad.wide", ".type d, a, b, c"> {
    let Operands = (ops Dst<"wide(type)">:$d, Src<"type">:$a, Src<"type">:$b,
                        Src<"wide(type)">:$c);
  }
}

let Slots = (slots IntTypes:$type) in {
  let Summary = "Adds c to the absolute difference of a and b.",
      Facts = [Computes<"AbsoluteDifferenceAdd">] in
  def SAD : TernaryForm<"sad", ".type">;

  let Summary = "Divides one integer by another.",
      Facts = [Computes<"Divide">] in
  def DIV_int : BinaryForm<"div", ".type">;

  let Summary = "Gives the remainder of a division.",
      Facts = [Computes<"Remainder">] in
  def REM : BinaryForm<"rem", ".type">;
}

let Slots = (slots SignedTypes:$type) in {
  let Summary = "Gives the magnitude of an integer.",
      Facts = [Computes<"Absolute">] in
  def ABS_int : UnaryForm<"abs", ".type">;

  let Summary = "Negates an integer.", Facts = [Computes<"Negate">] in
  def NEG_int : UnaryForm<"neg", ".type">;
}

let Summary = "Negates packed integers, lane by lane.",
    Facts = [Computes<"Negate">] in
def NEG_packed : UnaryForm<"neg", ".type"> {
  let Slots = (slots ".s8x4":$type);
}

multiclass IntegerExtreme<string name, string which> {
  let Summary = "Gives the " # which # " of two integers." in
  def _int : BinaryForm<name, "{.relu}.type"> {
    let Slots = (slots IntTypes:$type);
    let Rules = [Requires<".relu", "type == .s32">,
                 Needs<".relu", "8.0 sm_90">];
  }

  let Summary = "Gives the " # which # " of two integers, lane by lane." in
  def _packed : BinaryForm<name, "{.relu}.type"> {
    let Slots = (slots PackedIntTypes:$type);
    let Rules = [Requires<".relu", "type in .s16x2 .s8x4">, NeedsPacked16];
  }
}
let Facts = [Computes<"Minimum">] in
defm MIN : IntegerExtreme<"min", "lesser">;
let Facts = [Computes<"Maximum">] in
defm MAX : IntegerExtreme<"max", "greater">;

class BitCount<string name, string modifiers, string types>
    : Form<name, modifiers # " d, a"> {
  let Slots = (slots types:$type);
  let Operands = (ops WordDst:$d, Src<"type">:$a);
}

let Needs = "2.0 sm_20" in {
  let Summary = "Counts the bits that are set.",
      Facts = [Computes<"CountOnes", result = ".u32">] in
  def POPC : BitCount<"popc", ".type", ".b32 .b64">;

  let Summary = "Counts leading zeros.",
      Facts = [Computes<"CountLeadingZeros", result = ".u32">] in
  def CLZ : BitCount<"clz", ".type", ".b32 .b64">;

  let Summary = "Finds the highest bit that is not a sign bit.",
      Facts = [Computes<"FindHighBitShift if .shiftamt else FindHighBit",
                        result = ".u32">] in
  def BFIND : BitCount<"bfind", "{.shiftamt}.type", CarryTypes>;

  let Summary = "Reverses the order of bits.",
      Facts = [Computes<"ReverseBits">] in
  def BREV : UnaryForm<"brev", ".type"> {
    let Slots = (slots ".b32 .b64":$type);
  }

  let Summary = "Extracts a field of bits.",
      Facts = [Computes<"ExtractBits">] in
  def BFE : Form<"bfe", ".type d, a, b, c"> {
    let Slots = (slots ".u32 .u64 .s32 .s64":$type);
    let Operands = (ops Dst<"type">:$d, Src<"type">:$a, Word:$b, Word:$c);
    let Rules = [Range<"b", "0", "255">, Range<"c", "0", "255">];
  }

  let Summary = "Inserts a field of bits from a into b.",
      Facts = [Computes<"InsertBits">] in
  def BFI : Form<"bfi", ".type f, a, b, c, d"> {
    let Slots = (slots ".b32 .b64":$type);
    let Operands = (ops Dst<"type">:$f, Src<"type">:$a, Src<"type">:$b,
                        Word:$c, Word:$d);
    let Rules = [Range<"c", "0", "255">, Range<"d", "0", "255">];
  }
}

let Summary = "Finds the n-th set bit, counting from a given position.",
    Needs = "5.1 sm_30", Facts = [Computes<"FindNthBit", ".b32">] in
def FNS : Form<"fns", ".b32 d, mask, base, offset"> {
  let Operands = (ops Dst<".b32">:$d, Src<".b32">:$mask, Src<".b32">:$base,
                      Src<".b32">:$offset);
}

let Needs = "7.6 sm_70" in {
  let Summary = "Sign-extends or zero-extends the low b bits of a.",
      Facts = [Computes<"ExtendBits">] in
  def SZEXT : Form<"szext", ".mode.type d, a, b"> {
    let Slots = (slots ".clamp .wrap":$mode, WordTypes:$type);
    let Operands = (ops Dst<"type">:$d, Src<"type">:$a, Word:$b);
  }

  let Summary = "Makes a mask of b bits that starts at bit a.",
      Facts = [Computes<"MakeMask", ".b32">] in
  def BMSK : Form<"bmsk", ".mode.b32 d, a, b"> {
    let Slots = (slots ".clamp .wrap":$mode);
    let Operands = (ops WordDst:$d, Word:$a, Word:$b);
  }
}

class DotProduct<string name, string factors>
    : Form<name, ".atype.btype d, a, b, c"> {
  let Summary = "Adds c to the dot product of " # factors # ".";
  let Needs = "5.0 sm_61";
  let Slots = (slots WordTypes:$atype, WordTypes:$btype);
  let Operands = (ops WordDst:$d, Src<"atype">:$a, Src<"btype">:$b,
                      Word:$c);
}
let Facts = [Computes<"DotProductAdd", "atype",
                      "atype == .u32 ? btype : .s32">] in {
  def DP4A : DotProduct<"dp4a", "the bytes of a and b">;
  def DP2A_lo : DotProduct<"dp2a.lo", "the halves of a and the low bytes of b">;
  def DP2A_hi
      : DotProduct<"dp2a.hi", "the halves of a and the high bytes of b">;
}

} // Family

def NeedsWideCarry : Needs<".cc & bits(type) == 64", "4.3 sm_20">;

let Family = "Extended-precision arithmetic" in {

// The first link of a chain.
let Slots = (slots CarryTypes:$type), Rules = [NeedsWideCarry],
    Effects = [WritesCarry] in {
  let Summary = "Adds two integers and sets the carry.", Needs = "1.2",
      Facts = [Computes<"Add">] in
  def ADD_cc : BinaryForm<"add", ".cc.type">;

  let Summary = "Subtracts an integer and sets the borrow.", Needs = "1.3",
      Facts = [Computes<"Subtract">] in
  def SUB_cc : BinaryForm<"sub", ".cc.type">;

  let Needs = "3.0 sm_20" in {
    let Summary = "Adds c to the low half of a product and sets the carry.",
        Facts = [Computes<"MultiplyAddLow">] in
    def MAD_lo_cc : TernaryForm<"mad.lo", ".cc.type">;

    let Summary = "Adds c to the high half of a product and sets the carry.",
        Facts = [Computes<"MultiplyAddHigh">] in
    def MAD_hi_cc : TernaryForm<"mad.hi", ".cc.type">;
  }
}

// The later links, which write the carry only with .cc.
foreach CC = ["", ".cc"] in {
  defvar Suffix = !subst(".", "_", CC);
  let Slots = (slots CarryTypes:$type), Rules = [NeedsWideCarry],
      Effects = !if(!empty(CC), [ReadsCarry], [ReadsCarry, WritesCarry]) in {
    let Summary = "Adds two integers and the carry.", Needs = "1.2",
        Facts = [Computes<"AddWithCarry">] in
    def ADDC # Suffix : BinaryForm<"addc", CC # ".type">;

    let Summary = "Subtracts an integer and the borrow.", Needs = "1.3",
        Facts = [Computes<"SubtractWithBorrow">] in
    def SUBC # Suffix : BinaryForm<"subc", CC # ".type">;

    let Needs = "3.0 sm_20" in {
      let Summary = "Adds c and the carry to the low half of a product.",
          Facts = [Computes<"MultiplyAddLowWithCarry">] in
      def MADC_lo # Suffix : TernaryForm<"madc.lo", CC # ".type">;

      let Summary = "Adds c and the carry to the high half of a product.",
          Facts = [Computes<"MultiplyAddHighWithCarry">] in
      def MADC_hi # Suffix : TernaryForm<"madc.hi", CC # ".type">;
    }
  }
}

} // Family
