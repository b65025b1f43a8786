//===- Operands.td - Operand classes that families share ---*- tablegen -*-===//
//
// The classes, the short names by which forms use them, and the questions that
// rules can ask about an operand. The methods are in lib/Parser/Operands.
//
//===----------------------------------------------------------------------===//

def RegisterKind : OperandKind;
def ImmediateKind : OperandKind;
def SymbolKind : OperandKind;
def AddressKind : OperandKind;
def VectorKind : OperandKind;
def ListKind : OperandKind;
def SinkKind : OperandKind;
/// array[index]
def ArrayElementKind : OperandKind;

// Options, as in Dst<"type", "wider, sink">.

/// The register may be wider than the type.
def AllowWider : OperandOption<"wider", 0>;
/// `_` may stand for a scalar, an address or some of a vector's elements.
def AllowSink : OperandOption<"sink", 1>;
/// A special register may be read.
def AllowSpecial : OperandOption<"special", 2>;
/// The name of a variable or kernel stands for its address.
def AllowSymbol : OperandOption<"symbol", 3>;
/// A vector of one element needs no braces; an address needs no brackets.
def AllowUnbraced : OperandOption<"unbraced", 4>;
/// An address may be a bare number.
def AllowAbsolute : OperandOption<"absolute", 5>;
/// An address may be written array[index].
def AllowIndexed : OperandOption<"indexed", 6>;
/// An address may be followed by `.unified`.
def AllowUnified : OperandOption<"unified", 7>;
/// An address may name a texture, sampler or surface, whatever the state space.
def AllowOpaque : OperandOption<"opaque", 8>;
/// An address may name a variable of any state space.
def AllowAnySpace : OperandOption<"any_space", 9>;
/// One `_` may stand for a whole vector.
def AllowDiscard : OperandOption<"discard", 10>;
/// A count, mask or size, for which no .f16x2 register or function can stand.
def OnlyInteger : OperandOption<"integer", 11>;
/// A matrix fragment. Integer registers cannot stand for floats, nor integer
/// constants alone for bits, and a predicate passes for a 32-bit register.
def StrictElements : OperandOption<"strict", 12>;
/// Only the type itself or the .bN of its width fits, and no constant.
def OnlyExact : OperandOption<"exact", 20>;

def ValueOptions : OperandOptionSet<[
  AllowWider, AllowSink, AllowSpecial, AllowSymbol, AllowUnbraced, AllowDiscard,
  OnlyInteger, StrictElements, OnlyExact]>;
def AddressOptions : OperandOptionSet<[
  AllowSink, AllowUnbraced, AllowAbsolute, AllowIndexed, AllowUnified,
  AllowOpaque, AllowAnySpace]>;

def BoolArg : OperandArgType<"bool", "bool">;
def IntArg : OperandArgType<"int", "int64_t">;
def TypeArg : OperandArgType<"modifier", "ptx::Type">;
def SpaceArg : OperandArgType<"modifier", "ptx::StateSpace">;

def SinkIfAllowed : OperandKindsIf<"sink", [SinkKind]>;
def ElementIfSymbol : OperandKindsIf<"symbol", [ArrayElementKind]>;

//===----------------------------------------------------------------------===//
// Scalars
//===----------------------------------------------------------------------===//

def ValueArgs : OperandArgs<(ops TypeArg:$type, ValueOptions:$options)>;

def ValueClass
    : TypedOperandClass<ValueArgs, [RegisterKind, ImmediateKind, SymbolKind]> {
  let MoreKinds = [SinkIfAllowed, ElementIfSymbol];
  let PredicateMethod = "isValue";
  let DiagnosticString = "a %0 register or an immediate";
}
def RegisterClass : TypedOperandClass<ValueArgs, [RegisterKind]> {
  let MoreKinds = [SinkIfAllowed];
  let SuperClasses = ["ValueClass"];
  let PredicateMethod = "isRegister";
  let DiagnosticString = "a %0 register";
}
def ImmediateClass : TypedOperandClass<ValueArgs, [ImmediateKind]> {
  let SuperClasses = ["ValueClass"];
  let PredicateMethod = "isImmediate";
  let DiagnosticString = "a %0 immediate";
}

/// A register that is written.
class Dst<string type, string options = "">
    : Operand<RegisterClass, [type, options]> {
  let IsWritten = true;
}
/// A register, a constant or name+offset. A predicate may be negated.
class Src<string type, string options = "">
    : Operand<ValueClass, [type, options]>;
/// A source that must be a register.
class Reg<string type, string options = "">
    : Operand<RegisterClass, [type, options]>;
/// A source that must be a constant.
class Imm<string type = ".u32"> : Operand<ImmediateClass, [type, ""]>;

/// Sources whose type does not depend on the instruction's.
def Word : Src<".u32", "integer">;
def DoubleWord : Src<".u64", "integer">;

//===----------------------------------------------------------------------===//
// Vectors: elements in braces, or the name of a vector register
//===----------------------------------------------------------------------===//

def VectorArgs
    : OperandArgs<(ops TypeArg:$type, ValueOptions:$options, IntArg:$length)>;

let ExclusiveParams = ["length"], ExclusiveIf = "length != 0",
    ParserMethod = "parseVector" in {
  def SourceVectorClass : TypedOperandClass<VectorArgs, [VectorKind]> {
    let MoreKinds = [
      OperandKindsIf<"discard", [SinkKind]>,
      OperandKindsIf<"unbraced & length <= 1", ValueClass.Kinds>,
      OperandKindsIf<"unbraced & length <= 1 & symbol", [ArrayElementKind]>];
    let PredicateMethod = "isSourceVector";
    let DiagnosticString = "%{2:a %0 value|a vector of %2 %0 values}";
  }
  def ResultVectorClass : TypedOperandClass<VectorArgs, [VectorKind]> {
    let MoreKinds = [OperandKindsIf<"discard", [SinkKind]>,
                     OperandKindsIf<"unbraced & length <= 1", [RegisterKind]>];
    let SuperClasses = ["SourceVectorClass"];
    let PredicateMethod = "isResultVector";
    let DiagnosticString = "%{2:a %0 register|a vector of %2 %0 registers}";
  }
}

/// A \p length of 0 takes a vector of any length.
class DstVec<string type, string length, string options = "sink">
    : Operand<ResultVectorClass, [type, options, length]> {
  let IsWritten = true;
}
class SrcVec<string type, string length, string options = "">
    : Operand<SourceVectorClass, [type, options, length]>;

/// The length that a slot such as .v4 or .x8 gives: 1 if it is not written.
def : Function<"len", "x ? num(x, 0) : 1">;

//===----------------------------------------------------------------------===//
// Addresses and labels
//===----------------------------------------------------------------------===//

def AddressArgs : OperandArgs<(ops SpaceArg:$space, AddressOptions:$options)>;

def AddressClass : TypedOperandClass<AddressArgs, [AddressKind]> {
  let MoreKinds = [SinkIfAllowed,
                   OperandKindsIf<"indexed", [ArrayElementKind]>,
                   OperandKindsIf<"unbraced", [RegisterKind, SymbolKind]>];
  let PredicateMethod = "isAddress";
  let ParserMethod = "parseAddress";
  let DiagnosticString = "an address in brackets";
}

/// [base+offset] or array[index]. A variable that it names must be in the state
/// space \p ss; with none, it must be one that generic addressing reaches.
class Addr<string ss = "none", string options = "">
    : Operand<AddressClass, ["space(" # ss # ")", options]>;

def LabelClass : OperandClass<[SymbolKind]> {
  let PredicateMethod = "isLabelName";
  let ParserMethod = "parseLabel";
  let DiagnosticString = "a label";
}
def Label : Operand<LabelClass>;

def PairGroup : OperandGroup<"", "|", "", "parsePair">;
def TupleGroup : OperandGroup<"[", ",", "]", "parseTuple">;

//===----------------------------------------------------------------------===//
// Questions and rules about operands
//===----------------------------------------------------------------------===//

def : Query<"is_reg", "queryIsRegister", "bool", "%0 is a register">;
def : Query<"is_const", "queryIsConstant", "bool", "%0 is a constant">;
def : Query<"is_sink", "queryIsSink", "bool", "%0 is '_'">;
def : Query<"is_vector", "queryIsVector", "bool", "%0 is a vector">;
/// An integer constant, or the offset of an address.
def : Query<"value", "queryValue", "int", "%0">;
def : Query<"length", "queryLength", "int", "the length of %0">;
/// Of a register or variable, an address's base, or a vector's elements.
def : Query<"type_of", "queryType", "modifier", "the type of %0">;
/// Of the variable that an operand or address names; .reg for a register.
def : Query<"space_of", "querySpace", "modifier", "the state space of %0">;
let TakesOperand = false in {
  def : Query<"guarded", "queryGuarded", "bool", "the instruction has a guard">;
  /// Whether some kernel so far has a `.ptr .const` parameter.
  def : Query<"has_const_pointer", "queryHasConstPointer", "bool",
              "a kernel has a '.ptr .const' parameter">;
  /// 0 if the function has no such directive.
  def : Query<"maxnreg", "queryMaxRegisters", "int", "the kernel's '.maxnreg'">;
  def : Query<"in_kernel", "queryInKernel", "bool", "the function is a kernel">;
}

/// A rule about operand \p op that applies when it is a constant.
class ValueRule<string op, string condition, string message, string when>
    : Requires<"is_const(" # op # ") & (" # when # ")",
               !subst("@", "value(" # op # ")", condition), "%op " # message>;

class Range<string op, string low, string high, string when = "true">
    : ValueRule<op, "@ >= (" # low # ") & @ <= (" # high # ")",
                "must be in the range %0 to %1, but is %2", when> {
  let MessageArgs = [low, high, "value(" # op # ")"];
}

class OneOf<string op, list<int> values, string when = "true">
    : ValueRule<op, "@ in " # !interleave(values, " "),
                "must be " # !interleave(values, " or ") # ", but is %0",
                when> {
  let MessageArgs = ["value(" # op # ")"];
}

class MultipleOf<string op, int factor, string when = "true">
    : ValueRule<op, "@ % " # factor # " == 0",
                "must be a multiple of " # factor # ", but is %0", when> {
  let MessageArgs = ["value(" # op # ")"];
}
