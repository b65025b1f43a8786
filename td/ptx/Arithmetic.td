//===- Arithmetic.td - What computing instructions share ---*- tablegen -*-===//
//
// The usual operand lists, and the rules that recur in the arithmetic, logic,
// comparison and conversion families.
//
//===----------------------------------------------------------------------===//

// In these, every operand has the one type.

class UnaryForm<string name, string modifiers, string type = "type">
    : Form<name, modifiers # " d, a"> {
  let Operands = (ops Dst<type>:$d, Src<type>:$a);
}

class BinaryForm<string name, string modifiers, string type = "type">
    : Form<name, modifiers # " d, a, b"> {
  let Operands = (ops Dst<type>:$d, Src<type>:$a, Src<type>:$b);
}

class TernaryForm<string name, string modifiers, string type = "type">
    : Form<name, modifiers # " d, a, b, c"> {
  let Operands = (ops Dst<type>:$d, Src<type>:$a, Src<type>:$b, Src<type>:$c);
}

/// A result that is a 32-bit integer, whatever the instruction's type.
def WordDst : Dst<".u32", "integer">;
/// A predicate that steers the instruction, whatever its type.
def PredSrc : Src<".pred", "integer">;

def : ModifierNeeds<".ftz .approx", "1.4">;
def : ModifierNeeds<".f32x2", "8.6 sm_100">;
def : ModifierNeeds<".u8x4 .s8x4", "9.2 sm_107f sm_120f">;

/// An error in the manual, which ptxas does not enforce.
def WantsF64 : Warn<".f64 & sm < 13 & map_f64_to_f32 == 0",
                    "'.f64' should have sm_13 or higher, or map_f64_to_f32"> {
  let Summary = ".f64 needs sm_13 or higher, unless the .target has "
                "map_f64_to_f32";
}

/// The family-specific features that ISA 9.4 adds.
defvar SinceSM107 = "9.4 sm_107f";
