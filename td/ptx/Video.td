//===- Video.td - Video instructions -----------------------*- tablegen -*-===//
//
// Integer arithmetic on bytes and half-words, which a selector after a
// register's name picks out. The operands' methods are in VideoOperands.cpp.
//
//===----------------------------------------------------------------------===//

/// The selectors that an operand may have. \p phrase lists them.
class Selectors<string name, int value, string phrase>
    : Constant<name, value> {
  string Phrase = "a 32-bit integer register" # phrase;
}

def NoSelector : Selectors<"no_selector", 0, "">;
def PartSelector
    : Selectors<"part_selector", 1, ", alone or with .b0 to .b3, .h0 or .h1">;
def HalfMask : Selectors<"half_mask", 2, ", alone or with .h0, .h1 or .h10">;
def HalfSelector
    : Selectors<"half_selector", 3, ", alone or with .h and two digits 0 to 3">;
def ByteMask
    : Selectors<"byte_mask", 4, ", alone or with .b and falling digits 3 to 0">;
def ByteSelector : Selectors<"byte_selector", 5,
                             ", alone or with .b and four digits 0 to 7">;

def VideoRegisterArgs
    : OperandArgs<(ops IntArg:$selectors, ValueOptions:$options)>;
def VideoValueArgs : OperandArgs<(ops IntArg:$selectors, ValueOptions:$options,
                                      BoolArg:$negatable)>;

foreach S = [NoSelector, PartSelector, HalfMask, HalfSelector, ByteMask,
             ByteSelector] in
def S # RegisterClass : TypedOperandClass<VideoRegisterArgs, [RegisterKind]> {
  let MoreKinds = [SinkIfAllowed];
  let PredicateMethod = "isVideoRegister";
  let DiagnosticString = S.Phrase;
}

foreach S = [NoSelector, PartSelector] in
def S # ValueClass : TypedOperandClass<VideoValueArgs, ValueClass.Kinds> {
  let MoreKinds = ValueClass.MoreKinds;
  let PredicateMethod = "isVideoValue";
  let DiagnosticString = "an immediate or " # S.Phrase;
}

class VideoSrc<Selectors s, string options = "", string negatable = "false">
    : Operand<!cast<OperandClass>(s # "ValueClass"),
              [s.Name, options, negatable]>;
class VideoReg<Selectors s, string options = "">
    : Operand<!cast<OperandClass>(s # "RegisterClass"), [s.Name, options]>;
class VideoDst<Selectors s, string options = ""> : VideoReg<s, options> {
  let IsWritten = true;
}

def : Query<"has_selector", "queryHasSelector", "bool", "%0 has a selector">;
def : Query<"has_minus", "queryHasMinus", "bool", "%0 is negated">;

/// The options of d and c. Those of a comparison have no type in the opcode.
defvar VideoResultOptions = "integer if .eq | .ne | .lt | .le | .gt | .ge";

defvar VideoTypes = ".u32 .s32";
defvar VideoOperands = (slots VideoTypes:$atype, VideoTypes:$btype);
defvar VideoResultAndOperands = !con((slots VideoTypes:$dtype), VideoOperands);
defvar VideoComparison =
    !con(VideoOperands, (slots ".eq .ne .lt .le .gt .ge":$cmp));

//===----------------------------------------------------------------------===//
// Scalar video instructions
//===----------------------------------------------------------------------===//

/// The result is combined with c by .op2, or merged into the part of c that the
/// selector of d names.
class ScalarVideo<string name, string modifiers, dag choices, string summary>
    : Form<name, modifiers # "{.op2} d, a, b{, c}"> {
  let Summary = summary;
  let Slots = !con(choices, (slots ".add .min .max":$op2));
  let Operands = (ops VideoDst<PartSelector, VideoResultOptions>:$d,
                      VideoSrc<PartSelector>:$a,
                      VideoSrc<PartSelector>:$b,
                      VideoSrc<NoSelector, VideoResultOptions>:$c);
  let Rules = [Requires<"op2", "c">,
               Requires<"has_selector(d)", "c">,
               Excludes<"has_selector(d)", "op2">];
}

class ScalarVideoArithmetic<string name, string verb>
    : ScalarVideo<name, ".dtype.atype.btype{.sat}", VideoResultAndOperands,
                  verb # " two bytes, half-words or words.">;

class ScalarVideoShift<string name, string direction>
    : ScalarVideo<name, ".dtype.atype.u32{.sat}.mode",
                  (slots VideoTypes:$dtype, VideoTypes:$atype,
                         ".clamp .wrap":$mode),
                  "Shifts a byte, half-word or word " # direction # ".">;

let Family = "Video", Needs = "2.0 sm_20" in {

def VADD : ScalarVideoArithmetic<"vadd", "Adds">;
def VSUB : ScalarVideoArithmetic<"vsub", "Subtracts">;
def VABSDIFF : ScalarVideoArithmetic<"vabsdiff", "Gives the distance between">;
def VMIN : ScalarVideoArithmetic<"vmin", "Gives the lesser of">;
def VMAX : ScalarVideoArithmetic<"vmax", "Gives the greater of">;

def VSHL : ScalarVideoShift<"vshl", "left">;
def VSHR : ScalarVideoShift<"vshr", "right">;

let Summary = "Multiplies two bytes, half-words or words and adds a word." in
def VMAD : Form<"vmad", ".dtype.atype.btype{.po}{.sat}{.scale} d, a, b, c"> {
  let Slots = !con(VideoResultAndOperands, (slots ".shr7 .shr15":$scale));
  let Operands = (ops VideoDst<NoSelector>:$d,
                      VideoSrc<PartSelector, negatable = "true">:$a,
                      VideoSrc<PartSelector, negatable = "true">:$b,
                      VideoSrc<NoSelector, negatable = "true">:$c);
  defvar NegatedProduct = "has_minus(a) != has_minus(b)";
  let Rules = [Excludes<"has_minus(c)", NegatedProduct,
                        "'vmad' can negate the product or the addend, "
                        "but not both">,
               Excludes<".po", "has_minus(c)">,
               Excludes<".po", NegatedProduct,
                        "'vmad.po' cannot negate the product">];
}

def VSET : ScalarVideo<"vset", ".atype.btype.cmp", VideoComparison,
                       "Compares two bytes, half-words or words.">;

} // Family

//===----------------------------------------------------------------------===//
// SIMD video instructions
//===----------------------------------------------------------------------===//

/// With .add the results are summed into c, and otherwise merged into it.
multiclass SIMDVideo<string name, string modifiers, dag choices, string verb> {
  foreach Lanes = [2, 4] in {
    defvar Mask = !if(!eq(Lanes, 2), HalfMask, ByteMask);
    defvar Selector = !if(!eq(Lanes, 2), HalfSelector, ByteSelector);
    def "" # Lanes : Form<name # Lanes, modifiers # "{.add} d, a, b, c"> {
      let Summary = verb # !if(!eq(Lanes, 2), " two pairs of half-words.",
                                              " four pairs of bytes.");
      let Slots = choices;
      let Operands = (ops VideoDst<Mask, VideoResultOptions>:$d,
                          VideoReg<Selector>:$a, VideoReg<Selector>:$b,
                          VideoReg<NoSelector, VideoResultOptions>:$c);
    }
  }
}

multiclass SIMDVideoArithmetic<string name, string verb> {
  let Rules = [Excludes<".sat", ".add">] in
  defm "" : SIMDVideo<name, ".dtype.atype.btype{.sat}", VideoResultAndOperands,
                      verb>;
}

let Family = "Video", Needs = "3.0 sm_30" in {

defm VADD : SIMDVideoArithmetic<"vadd", "Adds">;
defm VSUB : SIMDVideoArithmetic<"vsub", "Subtracts">;
defm VAVRG : SIMDVideoArithmetic<"vavrg", "Averages">;
defm VABSDIFF : SIMDVideoArithmetic<"vabsdiff", "Gives the distances within">;
defm VMIN : SIMDVideoArithmetic<"vmin", "Gives the lesser in each of">;
defm VMAX : SIMDVideoArithmetic<"vmax", "Gives the greater in each of">;
defm VSET : SIMDVideo<"vset", ".atype.btype.cmp", VideoComparison, "Compares">;

} // Family
