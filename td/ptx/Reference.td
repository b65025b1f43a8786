//===- Reference.td - How the reference speaks of operands -*- tablegen -*-===//
//
// The words and the samples from which -explain and the reference are made,
// beside the forms themselves. Each operand class needs a sample here.
//
//===----------------------------------------------------------------------===//

def : VersionSetting<Version>;
def : LevelSetting<SM>;
def : FlagSetting<TexModeIndependent, "the .target has texmode_independent">;
def : FlagSetting<MapF64ToF32, "the .target has map_f64_to_f32">;
def : FlagSetting<Permissive, "-permissive is given">;

def : LookupPhrase<"bits", "the number of bits in %0">;

def : OperandTruth<[ImmediateClass], "is_const">;

//===----------------------------------------------------------------------===//
// Descriptions and remarks
//===----------------------------------------------------------------------===//

defvar ScalarClasses = [ValueClass, RegisterClass, DataClass];
defvar VectorClasses = [SourceVectorClass, ResultVectorClass];
defvar ShortClasses = [ShortSourceClass, ShortResultClass];

def : OperandDescription<[ValueClass], "exact", "a $type register">;
def : OperandDescription<[ImmediateClass], "", "an integer constant">;
def : OperandDescription<[AddressClass], "", "an address">;
def : OperandDescription<[HandleAddressClass], "",
                         "a $type variable or a .u64 register">;
def : OperandDescription<[CalleeClass], "", "the name of a .func">;
def : OperandDescription<[CallListClass], "",
                         "a list that fits the function's signature">;

// No literal has one of these types, and no register most of them.
foreach T = !instances<Type>() in {
  defvar IsIt = "type=" # T.Spelling;
  if !and(!eq(T.Literals, 0), !ne(T.BitType, ""), !ne(T.Kind, "Opaque")) then {
    def : OperandDescription<[ValueClass], IsIt, "a $type register">;
    if !not(T.Declarable) then
    def : OperandRemark<!listconcat(ScalarClasses, VectorClasses), IsIt,
                        "is declared as " # T.BitType>;
  }
}

foreach Vector = [[SourceVectorClass], [ResultVectorClass]] in {
  defvar Noun = !if(!eq(Vector[0], SourceVectorClass), "value", "register");
  def : OperandDescription<Vector, "length=1 unbraced", "a $type " # Noun>;
  def : OperandDescription<Vector, "length=1",
                           "a vector of one $type " # Noun>;
  def : OperandDescription<Vector, "length=0",
                           "a vector of $type " # Noun # "s">;
}

def : OperandRemark<!listconcat(ScalarClasses, VectorClasses, ShortClasses),
                    "wider", "may be wider than its type">;
def : OperandRemark<[RegisterClass], "sink", "may be '_'">;
def : OperandRemark<[ResultVectorClass], "discard", "may be '_'">;
def : OperandRemark<VectorClasses, "sink length>1",
                    "may have '_' for some of its elements">;
def : OperandRemark<[ResultPartsClass], "sink",
                    "may have '_' for some of its elements">;
def : OperandRemark<ScalarClasses, "special", "may be a special register">;
def : OperandRemark<[SourceVectorClass, SourcePartsClass], "special",
                    "may have special registers for elements">;
def : OperandRemark<[ValueClass], "symbol", "may be the name of a variable">;
def : OperandRemark<[ValueClass], "type=.pred", "may be negated with '!'">;
def : OperandRemark<[PartSelectorValueClass, NoSelectorValueClass],
                    "negatable=1", "may be negated with '-'">;
def : OperandRemark<[AddressClass], "indexed", "may be written array[index]">;
def : OperandRemark<[AddressClass], "unified", "may be followed by .unified">;

//===----------------------------------------------------------------------===//
// Examples
//
// Registers have the names that NVIDIA's compiler gives them.
//===----------------------------------------------------------------------===//

def : SampleStyle<".sync .aligned .global .shared::cta .shared .shared::cluster "
                  ".u32 .f32 .b32 .s32 .row .col .2d", ";">;

class SampleRegistersOfWidth<string prefix, int width>
    : SampleRegisters<prefix, !interleave(!foreach(
          T, !filter(T, !instances<Type>(), !eq(T.Bits, width)), T.Spelling),
          " ")>;

def : SampleRegisters<"%p", ".pred">;
def : SampleRegisters<"%f", ".f32">;
def : SampleRegisters<"%fd", ".f64">;
def : SampleRegistersOfWidth<"%rb", 8>;
def : SampleRegistersOfWidth<"%rs", 16>;
def : SampleRegistersOfWidth<"%rd", 64>;
def : SampleRegistersOfWidth<"%rq", 128>;
def : SampleRegisters<"%r">;

class RegisterSample<list<OperandClass> classes, string type, string when = "">
    : OperandSample<classes, when, "<" # type # ">",
                    "is_reg space_of=.reg length=1 type_of=" # type>;
class VectorSample<list<OperandClass> classes, string type, string length,
                   string when = "">
    : OperandSample<classes, when, "{<" # type # " " # length # ">}",
                    "is_vector length=" # length # " type_of=" # type>;
class AddressSample<list<OperandClass> classes, string type>
    : OperandSample<classes, "", "[<" # type # ">]",
                    "is_address space_of=.reg type_of=" # type>;

def : RegisterSample<ScalarClasses # [PointerClass], "$type">;
def : OperandSample<[RegisterClass], "sink", "_", "is_sink">;
def : OperandSample<[ImmediateClass], "", "#", "is_const value=#">;
def : OperandSample<[SymbolClass], "", "variable", "space_of=.global">;

def : RegisterSample<VectorClasses, "$type", "length=1 unbraced">;
def : VectorSample<VectorClasses, "$type", "4", "length=0">;
def : VectorSample<VectorClasses, "$type", "$length">;
foreach Whole = [16, 32, 64, 128] in
def : VectorSample<[SourcePartsClass, ResultPartsClass], ".b" # !div(Whole, 2),
                   "2", "whole=.b" # Whole>;

def : OperandSample<[AddressClass], "space=.param", "[parameter]",
                    "is_address space_of=.param is_call_param">;
def : AddressSample<[AddressClass, HandleAddressClass], ".u64">;
def : AddressSample<[TensorAddressClass], ".b32">;
def : RegisterSample<[TensorMapClass, FunctionPointerClass, HandleClass],
                     ".u64">;
def : OperandSample<[HandleClass], "", "image", "type_of=$type">;
def : OperandSample<[HandleAddressClass], "", "[image]", "type_of=$type">;

// An array's index is an integer among floats, and .b32 can hold either.
def : RegisterSample<ShortClasses, "$type">;
foreach Length = ["1", "2", "4"] in {
  def : VectorSample<ShortClasses, "$type", Length>;
  def : VectorSample<[CoordinatesClass], "$type", Length, "index=0">;
  def : VectorSample<[CoordinatesClass], ".b32", Length>;
}

def : RegisterSample<[MatrixWordClass, NoSelectorRegisterClass,
                      PartSelectorRegisterClass, HalfMaskRegisterClass,
                      HalfSelectorRegisterClass, ByteMaskRegisterClass,
                      ByteSelectorRegisterClass, NoSelectorValueClass,
                      PartSelectorValueClass], ".b32">;

def : OperandSample<[LabelClass], "", "label">;
def : OperandSample<[BranchTargetsClass], "", "labels">;
def : OperandSample<[CalleeClass], "", "function">;
def : OperandSample<[CallTargetsClass], "", "prototype">;
def : OperandSample<[CallListClass], "", "(<.b32>)">;
