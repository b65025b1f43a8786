//===- Types.td - PTX types and state spaces ---------------*- tablegen -*-===//
//
// Each type says which registers and literals can stand for a value of it.
//
//===----------------------------------------------------------------------===//

def TypeOrder : OrderClass<"type">;
def SpaceOrder : OrderClass<"state space">;

// The kinds of literal.
def IntLiteral : Constant<"int_literal", 1>;       // 1
def SingleLiteral : Constant<"single_literal", 2>; // 0f3F800000
def DoubleLiteral : Constant<"double_literal", 4>; // 1.0, 0d3FF0000000000000
defvar IntOnly = IntLiteral.Value;
defvar AnyFloat = !or(SingleLiteral.Value, DoubleLiteral.Value);

/// \p kind is Bits, Unsigned, Signed, Float, Predicate or Opaque.
class Type<string spelling, int width, string kind, string fits, int literals,
           string wider = "">
    : Modifier<spelling>, Lookup<"bits", spelling # "=" # width> {
  let Order = TypeOrder;
  int Bits = width;
  string Kind = kind;
  /// The types of register that fit an operand of this type.
  string Fits = fits;
  /// Those that fit as well where an operand may be wider than its type.
  string FitsWider = wider;
  int Literals = literals;
  /// Whether a variable can have this type, and what declaring one needs.
  bit Declarable = false;
  string DeclarationNeeds = "";
}

defvar Int8 = " .b8 .u8 .s8";
defvar Int16 = " .b16 .u16 .s16";
defvar Int32 = " .b32 .u32 .s32 .f16x2";
defvar Int64 = " .b64 .u64 .s64";
defvar Any16 = Int16 # " .f16";
defvar Any32 = Int32 # " .f32";
defvar Any64 = Int64 # " .f64";
defvar IntOver32 = Int64 # " .b128";
defvar IntOver16 = !strconcat(Int32, IntOver32);
defvar IntOver8 = !strconcat(Int16, IntOver16);

// The declarable types come first, so that a set of them fits a small mask.
let Declarable = true in {
  def Pred : Type<".pred", 1, "Predicate", ".pred", IntOnly>;
  def B8 : Type<".b8", 8, "Bits", Int8, IntOnly,
                !strconcat(Any16, Any32, Any64, " .b128")>;
  def B16 : Type<".b16", 16, "Bits", Any16, IntOnly,
                 !strconcat(Any32, Any64, " .b128")>;
  def B32 : Type<".b32", 32, "Bits", Any32, !or(IntOnly, SingleLiteral.Value),
                 Any64 # " .b128">;
  def B64 : Type<".b64", 64, "Bits", Any64, !or(IntOnly, DoubleLiteral.Value),
                 ".b128">;
  let DeclarationNeeds = "8.3 sm_70" in
  def B128 : Type<".b128", 128, "Bits", ".b128", IntOnly>;
  def U8 : Type<".u8", 8, "Unsigned", Int8, IntOnly, IntOver8>;
  def U16 : Type<".u16", 16, "Unsigned", Int16, IntOnly, IntOver16>;
  def U32 : Type<".u32", 32, "Unsigned", Int32, IntOnly, IntOver32>;
  def U64 : Type<".u64", 64, "Unsigned", Int64, IntOnly, ".b128">;
  def S8 : Type<".s8", 8, "Signed", Int8, IntOnly, IntOver8>;
  def S16 : Type<".s16", 16, "Signed", Int16, IntOnly, IntOver16>;
  def S32 : Type<".s32", 32, "Signed", Int32, IntOnly, IntOver32>;
  def S64 : Type<".s64", 64, "Signed", Int64, IntOnly, ".b128">;
  def F16 : Type<".f16", 16, "Float", ".f16 .b16", 0, ".b32 .b64 .b128">;
  let DeclarationNeeds = "4.2 sm_53" in
  def F16x2 : Type<".f16x2", 32, "Float", ".f16x2 .b32", 0, ".b64 .b128">;
  def F32 : Type<".f32", 32, "Float", ".f32 .b32", AnyFloat, ".b64 .b128">;
  def F64 : Type<".f64", 64, "Float", ".f64 .b64", AnyFloat, ".b128">;

  // In an opcode the opaque types are not ordered among the others.
  let Order = ?, DeclarationNeeds = "1.5" in {
    def TexRef : Type<".texref", 64, "Opaque", "", 0>;
    def SamplerRef : Type<".samplerref", 64, "Opaque", "", 0>;
    def SurfRef : Type<".surfref", 64, "Opaque", "", 0>;
  }
}

/// A type that only instructions name. Its values live in .bN registers.
class Format<string spelling, int width, string kind = "Float">
    : Type<spelling, width, kind, !if(!lt(width, 8), "", ".b" # width), 0>;

let Fits = ".b32 .f16x2" in {
  def U16x2 : Format<".u16x2", 32, "Unsigned">;
  def S16x2 : Format<".s16x2", 32, "Signed">;
  def U8x4 : Format<".u8x4", 32, "Unsigned">;
  def S8x4 : Format<".s8x4", 32, "Signed">;
}
def BF16 : Format<".bf16", 16>;
def BF16x2 : Format<".bf16x2", 32>;
def TF32 : Format<".tf32", 32>;
def F32x2 : Format<".f32x2", 64>;
def E4M3 : Format<".e4m3", 8>;
def E5M2 : Format<".e5m2", 8>;
def E2M3 : Format<".e2m3", 6>;
def E3M2 : Format<".e3m2", 6>;
def E2M1 : Format<".e2m1", 4>;
def UE8M0 : Format<".ue8m0", 8>;
def UE4M3 : Format<".ue4m3", 8>;
def E4M3x2 : Format<".e4m3x2", 16>;
def E5M2x2 : Format<".e5m2x2", 16>;
def E2M3x2 : Format<".e2m3x2", 16>;
def E3M2x2 : Format<".e3m2x2", 16>;
def E2M1x2 : Format<".e2m1x2", 8>;
def UE8M0x2 : Format<".ue8m0x2", 16>;
def UE5M3x2 : Format<".ue5m3x2", 16>;
def S2F6x2 : Format<".s2f6x2", 16>;
def E4M3x4 : Format<".e4m3x4", 32>;
def E5M2x4 : Format<".e5m2x4", 32>;
def E2M3x4 : Format<".e2m3x4", 32>;
def E3M2x4 : Format<".e3m2x4", 32>;
def E2M1x4 : Format<".e2m1x4", 16>;
def E2M1P4x4 : Format<".e2m1p4x4", 32>;
def UE8M0x4 : Format<".ue8m0x4", 32>;
def B1 : Format<".b1", 1, "Bits">;
def U2 : Format<".u2", 2, "Unsigned">;
def S2 : Format<".s2", 2, "Signed">;
def U4 : Format<".u4", 4, "Unsigned">;
def S4 : Format<".s4", 4, "Signed">;
let Order = ? in
def B1024 : Type<".b1024", 1024, "Bits", "", 0>;

def : ModifierEnum<"Type">;
def : RecordTable<"Type", "PTX_TYPE",
                  ["Bits", "enum:Kind", "mods:Fits", "mods:FitsWider",
                   "Literals", "Declarable", "needs:DeclarationNeeds"]>;

def : Lookup<"wide", ".u16=.u32 .s16=.s32 .u32=.u64 .s32=.s64">;

/// A state space in which variables can be declared. \p parts are the other
/// modifiers by which an instruction can name all or part of it.
class StateSpace<string spelling, list<string> parts = []>
    : Modifier<spelling>,
      Lookup<"space", !interleave(!foreach(P, [spelling] # parts,
                                           P # "=" # spelling), " ")> {
  let Order = SpaceOrder;
}

def RegSpace : StateSpace<".reg">;
def SRegSpace : StateSpace<".sreg">;
def ConstSpace : StateSpace<".const">;
def GlobalSpace : StateSpace<".global">;
def LocalSpace : StateSpace<".local">;
def ParamSpace : StateSpace<".param", [".param::entry", ".param::func"]>;
def SharedSpace : StateSpace<".shared", [".shared::cta", ".shared::cluster"]>;
def TexSpace : StateSpace<".tex">;

let Order = SpaceOrder in {
  def ParamEntry : Modifier<".param::entry">;
  def ParamFunc : Modifier<".param::func">;
  def SharedCTA : Modifier<".shared::cta">;
  def SharedCluster : Modifier<".shared::cluster">;
}
