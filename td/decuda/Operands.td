//===- Operands.td - Operands of decuda listings -----------*- tablegen -*-===//
//
// Registers, memory and the operand classes. The methods that these name are in
// lib/Decuda/InstructionParser.cpp.
//
//===----------------------------------------------------------------------===//

/// Registers that are written as a prefix and a number. Each file is also an
/// option, so that an operand can list those that it takes.
class RegisterFile<string name, int bit_, string prefix, string noun>
    : OperandOption<name, bit_> {
  string Prefix = prefix;
  string Noun = noun;
  /// Whether .lo and .hi name the halves of a register.
  bit HasHalves = false;
}

let HasHalves = true in {
  def General : RegisterFile<"general", 0, "$r", "a register">;
  def Output : RegisterFile<"output", 1, "$o", "an output register">;
}
def Offset : RegisterFile<"offset", 2, "$ofs", "an offset register">;
def Predicate : RegisterFile<"predicate", 3, "$p", "a predicate register">;
def Texture : RegisterFile<"texture", 4, "$tex", "a texture">;

def : RecordTable<"RegisterFile", "DECUDA_REGISTER_FILE",
                  ["Value", "Prefix", "Noun", "HasHalves"]>;

class SpecialRegister<string spelling> {
  string Spelling = spelling;
}
foreach Name = ["ntid.x", "ntid.y", "ntid.z", "ctaid.x", "ctaid.y", "nctaid.x",
                "nctaid.y", "gridflags", "physid", "clock", "pm0", "pm1", "pm2",
                "pm3"] in
  def : SpecialRegister<"%" # Name>;

def : RecordTable<"SpecialRegister", "DECUDA_SPECIAL_REGISTER", ["Spelling"]>;

/// Written prefix[address].
class MemorySpace<string prefix> {
  string Prefix = prefix;
  /// Whether the number of a bank follows the prefix.
  bit HasBanks = false;
  bit IsWritable = true;
}

def Local : MemorySpace<"l">;
def Shared : MemorySpace<"s">;
def Global : MemorySpace<"g">;
let HasBanks = true, IsWritable = false in
def Const : MemorySpace<"c">;

def : RecordTable<"MemorySpace", "DECUDA_MEMORY_SPACE",
                  ["Prefix", "HasBanks", "IsWritable"]>;

/// What `set` can compare, and a guard can test.
class Condition<string spelling> : Modifier<spelling>;

defvar ConditionNames = [".eq", ".ne", ".lt", ".le", ".gt", ".ge", ".lo", ".ls",
                         ".hi", ".hs", ".equ", ".neu", ".ltu", ".leu", ".gtu",
                         ".geu", ".num", ".nan", ".sf", ".nsf", ".cf"];
defvar Conditions = !interleave(ConditionNames, " ");
foreach Name = ConditionNames in
  def : Condition<Name>;

def : RecordTable<"Condition", "DECUDA_CONDITION", ["Spelling"]>;

def RegisterKind : OperandKind;
def MemoryKind : OperandKind;
def NumberKind : OperandKind;
def VectorKind : OperandKind;
def LabelKind : OperandKind;

def FileSet : OperandOptionSet<[General, Output, Offset, Predicate, Texture]>;
def CountArg : OperandArgType<"int", "size_t">;
def ValueArgs : OperandArgs<(ops FileSet:$files)>;
def VectorArgs : OperandArgs<(ops FileSet:$files, CountArg:$longest)>;

let ParserMethod = "parseRegisterOrMemory" in {
  def SourceClass
      : TypedOperandClass<ValueArgs, [RegisterKind, MemoryKind, NumberKind]> {
    let PredicateMethod = "isSource";
    let DiagnosticString = "a register, a memory operand or a number";
  }
  def DestinationClass
      : TypedOperandClass<ValueArgs, [RegisterKind, MemoryKind]> {
    let SuperClasses = ["SourceClass"];
    let PredicateMethod = "isDestination";
    let DiagnosticString = "a register or writable memory, without '-'";
  }
  let SuperClasses = ["DestinationClass"], PredicateMethod = "isRegister" in {
    def PredicateClass : TypedOperandClass<ValueArgs, [RegisterKind]> {
      let DiagnosticString = "a predicate register such as '$p0'";
    }
    def TextureClass : TypedOperandClass<ValueArgs, [RegisterKind]> {
      let DiagnosticString = "a texture such as '$tex0'";
    }
  }
}

def VectorClass : TypedOperandClass<VectorArgs, [VectorKind]> {
  let PredicateMethod = "isVector";
  let ParserMethod = "parseVector";
  let DiagnosticString = "a vector of 1 to %1 '$r' registers or '_'";
}

def LabelClass : OperandClass<[LabelKind]> {
  let PredicateMethod = "isLabel";
  let DiagnosticString = "a label";
}

def PairGroup : OperandGroup<"", "|", "", "parsePair">;

defvar ValueFiles = "general, output, offset, predicate";

def Src : Operand<SourceClass, [ValueFiles]>;
def SrcVec : Operand<VectorClass, ["general", "4"]>;
def Tex : Operand<TextureClass, ["texture"]>;
def Label : Operand<LabelClass>;
let IsWritten = true in {
  def Dst : Operand<DestinationClass, [ValueFiles]>;
  def DstVec : Operand<VectorClass, ["general", "4"]>;
  /// The predicate in `$p0|$r1`, which takes the flags of the result.
  def Flags : Operand<PredicateClass, ["predicate"]>;
}
