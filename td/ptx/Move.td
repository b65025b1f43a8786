//===- Move.td - Moves between registers -------------------*- tablegen -*-===//
//
// mov, the instructions that rearrange bytes or sparse vectors, and those that
// convert or examine an address without following it.
//
//===----------------------------------------------------------------------===//

/// With SymbolClass, this divides up ValueClass.
def DataClass : TypedOperandClass<ValueArgs, [RegisterKind, ImmediateKind]> {
  let MoreKinds = [SinkIfAllowed];
  let PredicateMethod = "isData";
  let DiagnosticString = "a %0 register or an immediate";
}
def SymbolClass : TypedOperandClass<ValueArgs, [SymbolKind]> {
  let MoreKinds = [ElementIfSymbol];
  let PredicateMethod = "isSymbolAddress";
  let DiagnosticString = "a variable or a function";
}

/// One, two or four equal parts of a value of the type "whole".
def PartsArgs : OperandArgs<(ops TypeArg:$whole, ValueOptions:$options)>;

def SourcePartsClass : TypedOperandClass<PartsArgs, [VectorKind]> {
  let PredicateMethod = "isSourceParts";
  let DiagnosticString = "a vector of values, together as wide as %0";
}
def ResultPartsClass : TypedOperandClass<PartsArgs, [VectorKind]> {
  let PredicateMethod = "isResultParts";
  let DiagnosticString = "a vector of registers, together as wide as %0";
}

defvar SpecialForIntegers = "special if !(type in .f32 .f64)";
def SrcData : Operand<DataClass, ["type", SpecialForIntegers]>;
def SrcSymbol : Operand<SymbolClass, ["type", "symbol"]>;
def SrcParts : Operand<SourcePartsClass, ["type", "special"]>;
let IsWritten = true in
def DstParts : Operand<ResultPartsClass, ["type", "sink"]>;

def PointerArgs
    : OperandArgs<(ops TypeArg:$type, ValueOptions:$options, SpaceArg:$space)>;

def PointerClass : TypedOperandClass<PointerArgs, ValueClass.Kinds> {
  let MoreKinds = ValueClass.MoreKinds;
  let PredicateMethod = "isPointer";
  let DiagnosticString = "a %0 register, an immediate or a %2 variable";
}

/// An address as a value. A variable that it names must be in \p space.
class Pointer<string type, string space>
    : Operand<PointerClass, [type, "symbol", space]>;

def : Query<"names_function", "queryNamesFunction", "bool", "%0 is a function">;
def : Query<"names_kernel", "queryNamesKernel", "bool", "%0 is a kernel">;
def : Query<"names_handle", "queryNamesHandle", "bool",
            "%0 is a texture, sampler or surface">;

class HasAnAddress<string when>
    : Excludes<when, "is_call_param(a)",
               "an argument or result of a call has no address">;

/// The number of 32-bit registers that hold x bits.
def : Function<"registers_for", "(x + 31) / 32">;

defvar MovedTypes = !strconcat(BitTypes, IntTypes) # " .f32 .f64";
def NeedsB128 : Needs<".b128", "8.3 sm_70">;

let Family = "Data movement and conversion" in {

let Summary = "Copies a register, a special register or a constant." in
def MOV : Form<"mov", ".type d, a"> {
  let Slots = (slots !strconcat(".pred", MovedTypes, " .b128"):$type);
  let Operands = (ops Dst<"type">:$d, SrcData:$a);
  let Rules = [NeedsB128, WantsF64];
  let Facts = [Computes<"Move">];
}

let Summary = "Takes the address of a function, or a variable in its space." in
def MOV_address : Form<"mov", ".type d, a"> {
  let Slots = (slots !strconcat(BitTypes, IntTypes):$type);
  let Operands = (ops Dst<"type">:$d, SrcSymbol:$a);
  let Rules = [Needs<"names_function(a)", "2.1">,
               Needs<"names_kernel(a)", "3.1 sm_35">,
               Needs<"names_handle(a)", "3.1 sm_20">,
               Needs<"type_of(a) == .samplerref", "4.3 sm_30">,
               Requires<"names_handle(a)", "type == .u64">,
               Needs<"is_result(a)", "5.1 sm_30">, HasAnAddress<"true">];
  let Facts = [Computes<"AddressOf">];
}

let Slots = (slots !strconcat(BitTypes, " .b128"):$type),
    Rules = [NeedsB128] in {
  let Summary = "Packs the elements of a vector into one register." in
  def MOV_pack : Form<"mov", ".type d, a"> {
    let Operands = (ops Dst<"type">:$d, SrcParts:$a);
    let Facts = [Computes<"Pack">];
  }

  let Summary = "Unpacks a value into the elements of a vector." in
  def MOV_unpack : Form<"mov", ".type d, a"> {
    let Operands = (ops DstParts:$d, Src<"type", "special, symbol">:$a);
    let Rules = [NeedsB128,
                 Excludes<"true", "names_handle(a)",
                          "a texture, sampler or surface cannot be unpacked">];
    let Facts = [Computes<"Unpack">];
  }
}

let Summary = "Copies a vector." in
def MOV_vec : Form<"mov", ".vec.type d, a"> {
  let Slots = (slots ".v2 .v4":$vec, MovedTypes:$type);
  let Operands = (ops DstVec<"type", "len(vec)">:$d,
                      SrcVec<"type", "len(vec)", SpecialForIntegers>:$a);
  let Rules = [Excludes<".v4", "bits(type) == 64",
                        "a vector cannot be wider than 128 bits">];
  let Facts = [Computes<"Move">];
}

let Summary = "Picks four of the eight bytes of a and b.",
    Needs = "2.0 sm_20" in
def PRMT : TernaryForm<"prmt", ".b32{.mode}", ".b32"> {
  let Slots = (slots ".f4e .b4e .rc8 .ecl .ecr .rc16":$mode);
  let Facts = [
    Computes<"PermuteBytesByMode if mode else PermuteBytes", ".b32">];
}

// The state spaces that have a window in the generic address space.
defvar WindowSpaces = !strconcat(".const .global .local", SharedSpaces) #
                      " .param .param::entry";
defvar WindowRules = [Needs<".const", "3.1">,
                      Needs<"space(ss) == .param", "7.7 sm_70">,
                      Needs<".param::entry", "8.3">];

let Needs = "2.0 sm_20", Rules = WindowRules in {
  let Summary = "Tests whether a generic address lies in a state space." in
  def ISSPACEP : Form<"isspacep", ".ss p, a"> {
    let Slots = (slots WindowSpaces:$ss);
    let Operands = (ops Dst<".pred">:$p, Src<".u32", "integer, wider">:$a);
    let Rules = WindowRules # [
      Excludes<"is_reg(a)", "type_of(a) == .b128",
               "an address has 32 or 64 bits">];
    let Facts = [Computes<"IsInSpace", "none", ".pred", space = "ss">];
  }

  defvar NoConstPointer = Described<
      Uncompilable<".const & has_const_pointer()",
                   "a module in which a kernel has a '.ptr .const' parameter "
                   "cannot convert '.const' addresses", evenIfUnused = true>,
      ".const cannot be used once a kernel of the module has a '.ptr .const' "
      "parameter">;

  let Slots = (slots WindowSpaces:$ss, ".u32 .u64":$size) in {
    let Summary = "Converts an address in a state space to a generic one." in
    def CVTA : Form<"cvta", ".ss.size p, a"> {
      let Operands = (ops Dst<"size">:$p, Pointer<"size", "space(ss)">:$a);
      let Rules = WindowRules # [HasAnAddress<"space(ss) == .param">,
                                 NoConstPointer];
      let Facts = [Computes<"ToGeneric", "size", space = "ss">];
    }

    let Summary = "Converts a generic address to one in a state space." in
    def CVTA_to : Form<"cvta.to", ".ss.size p, a"> {
      let Operands = (ops Dst<"size">:$p, Src<"size">:$a);
      let Rules = WindowRules # [NoConstPointer];
      let Facts = [Computes<"FromGeneric", "size", space = "ss">];
    }
  }
}

let Needs = "7.8 sm_90", Slots = (slots ".u32 .u64":$type) in {
  let Summary = "Gives the address of the same shared memory in CTA b." in
  def MAPA : Form<"mapa", "{.shared::cluster}.type d, a, b"> {
    let Operands = (ops Dst<"type">:$d, Pointer<"type", ".shared">:$a,
                        Word:$b);
    let Facts = [
      Computes<"MapToCTA", space = "SharedCluster if .shared::cluster">];
  }

  let Summary = "Gives the rank of the CTA that owns a shared address." in
  def GETCTARANK : Form<"getctarank", "{.shared::cluster}.type d, a"> {
    let Operands = (ops WordDst:$d, Pointer<"type", ".shared">:$a);
    let Facts = [Computes<"OwningCTA", result = ".u32",
                          space = "SharedCluster if .shared::cluster">];
  }
}

class SparseForm<string name, string factors, string operands>
    : Form<name, ".elemsize.idxsize.spfactor.repeat " # operands> {
  let Needs = "9.4 sm_107a";
  let Slots = (slots ".b8 .b16":$elemsize, ".b2 .b4":$idxsize,
                     factors:$spfactor,
                     ".x1 .x2 .x4 .x8 .x16 .x32 .x64":$repeat);
}

let Summary = "Keeps two of every four elements, and records which." in
def SPCOMPRESS : SparseForm<"spcompress", ".sp::2:4",
                            "mdata, cdata, data, spdesc"> {
  defvar metadata = "registers_for(32 * len(repeat) * num(idxsize, 0) / "
                    "bits(elemsize))";
  let Operands = (ops DstVec<".b32", metadata, "">:$mdata,
                      DstVec<".b32", "len(repeat)", "">:$cdata,
                      SrcVec<".b32", "2 * len(repeat)">:$data,
                      Reg<".b32">:$spdesc);
}

let Summary = "Spreads the elements of a sparse vector over a dense one." in
def SPDECOMPRESS : SparseForm<"spdecompress",
    ".sp::1:2 .sp::1:4 .sp::1:8 .sp::1:16 .sp::2:4 .sp::2:8 .sp::2:16 "
    ".sp::4:8 .sp::4:16", "data, mdata, cdata"> {
  defvar kept = "num(spfactor, 0) * len(repeat)";
  defvar denseBits = "num(spfactor, 1) * len(repeat) * bits(elemsize)";
  defvar dense = "registers_for(" # denseBits # ")";
  defvar metadata = "registers_for(" # kept # " * num(idxsize, 0))";
  defvar sparse = "registers_for(" # kept # " * bits(elemsize))";
  let Operands = (ops DstVec<".b32", dense, "">:$data,
                      SrcVec<".b32", metadata>:$mdata,
                      SrcVec<".b32", sparse>:$cdata);
  let Rules = [
    Requires<".b16", "num(spfactor, 0) <= 2",
             "the kept elements of a group must fit in one register">,
    Requires<".b2", "num(spfactor, 1) <= 4",
             "'.b2' cannot index a group of more than 4 elements">,
    Requires<"true", denseBits # " >= 32 & " # denseBits # " <= 4096",
             "the dense vector must fill from 1 to 128 registers">,
    Requires<"true", dense # " + " # metadata # " + " # sparse # " <= 253",
             "the three vectors cannot have more than 253 registers in all">];
}

} // Family
