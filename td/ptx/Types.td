//===- Types.td - PTX types and state spaces ---------------*- tablegen -*-===//
//
// Each type says which literals can stand for a value of it. TypeRules.td says
// which registers can.
//
//===----------------------------------------------------------------------===//

def TypeOrder : OrderClass<"type">;
def SpaceOrder : OrderClass<"state space">;

// The kinds of literal.
def IntLiteral : Constant<"int_literal", 1>;       // 1
def SingleLiteral : Constant<"single_literal", 2>; // 0f3F800000
def DoubleLiteral : Constant<"double_literal", 4>; // 1.0, 0d3FF0000000000000

/// \p kind is Bits, Unsigned, Signed, Float, Predicate or Opaque.
class Type<string spelling, int width, string kind, string fits, int literals,
           string wider = "">
    : Modifier<spelling>, Lookup<"bits", spelling # "=" # width> {
  let Order = TypeOrder;
  int Bits = width;
  string Kind = kind;
  /// These add to the records of the same names in TypeRules.td.
  string Fits = fits;
  string FitsWider = wider;
  /// The bit type of the same width, if there is one.
  string BitType = !if(!or(!lt(width, 8), !gt(width, 128)), "", ".b" # width);
  int Literals = literals;
  /// Whether a variable can have this type, and what declaring one needs.
  bit Declarable = false;
  string DeclarationNeeds = "";
}

/// A type that variables can have, and the kinds of literal that fit it.
class VariableType<string spelling, int width, string kind,
                   list<Constant> literals = []>
    : Type<spelling, width, kind, "",
           !foldl(0, literals, Set, Literal, !or(Set, Literal.Value))> {
  let Declarable = true;
}

// These come first, so that a set of them fits a small mask.
def Pred : VariableType<".pred", 1, "Predicate", [IntLiteral]>;
def B8 : VariableType<".b8", 8, "Bits", [IntLiteral]>;
def B16 : VariableType<".b16", 16, "Bits", [IntLiteral]>;
def B32 : VariableType<".b32", 32, "Bits", [IntLiteral, SingleLiteral]>;
def B64 : VariableType<".b64", 64, "Bits", [IntLiteral, DoubleLiteral]>;
let DeclarationNeeds = "8.3 sm_70" in
def B128 : VariableType<".b128", 128, "Bits", [IntLiteral]>;
def U8 : VariableType<".u8", 8, "Unsigned", [IntLiteral]>;
def U16 : VariableType<".u16", 16, "Unsigned", [IntLiteral]>;
def U32 : VariableType<".u32", 32, "Unsigned", [IntLiteral]>;
def U64 : VariableType<".u64", 64, "Unsigned", [IntLiteral]>;
def S8 : VariableType<".s8", 8, "Signed", [IntLiteral]>;
def S16 : VariableType<".s16", 16, "Signed", [IntLiteral]>;
def S32 : VariableType<".s32", 32, "Signed", [IntLiteral]>;
def S64 : VariableType<".s64", 64, "Signed", [IntLiteral]>;
def F16 : VariableType<".f16", 16, "Float">;
let DeclarationNeeds = "4.2 sm_53" in
def F16x2 : VariableType<".f16x2", 32, "Float">;
def F32 : VariableType<".f32", 32, "Float", [SingleLiteral, DoubleLiteral]>;
def F64 : VariableType<".f64", 64, "Float", [SingleLiteral, DoubleLiteral]>;

// In an opcode the opaque types are not ordered among the others.
let Order = ?, DeclarationNeeds = "1.5" in {
  def TexRef : VariableType<".texref", 64, "Opaque">;
  def SamplerRef : VariableType<".samplerref", 64, "Opaque">;
  def SurfRef : VariableType<".surfref", 64, "Opaque">;
}

/// A type that only instructions name. Its values live in .bN registers.
class Format<string spelling, int width, string kind = "Float">
    : Type<spelling, width, kind, "", 0> {
  let Fits = BitType;
}

def U16x2 : Format<".u16x2", 32, "Unsigned">;
def S16x2 : Format<".s16x2", 32, "Signed">;
def U8x4 : Format<".u8x4", 32, "Unsigned">;
def S8x4 : Format<".s8x4", 32, "Signed">;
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

include "ptx/TypeRules.td"
