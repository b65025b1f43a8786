// A syntax that has nothing to do with PTX, made of the record classes of
// release 0.1.0. ../syntax.cpp is its parser.

include "Syntax.td"

def Stack : InstructionSet<"stack"> {
  let ParserClass = "Parser";
}

def : Versions<"1.0 2.0">;
def small : Target<"small", 1>;
def large : Target<"large", 2>;
def Depth : Setting<"depth">;
def Grows : Effect;

def WidthOrder : OrderClass<"width">;
class Width<string spelling, int size> : Modifier<spelling> {
  let Order = WidthOrder;
  int Size = size;
}
def Byte : Width<".w8", 1>;
def Half : Width<".w16", 2>;
def : ModifierEnum<"Width">;
def : RecordTable<"Width", "STACK_WIDTH", ["Spelling", "Size"]>;
def : Alias<".byte", ".w8">;
def : Ignorable<".quietly">;

def AllowZero : Constant<"zero", 1>;
def AllowOdd : Constant<"odd", 2>;
def : Lookup<"size", ".w8=8 .byte=8 .w16=16">;
def : Query<"value", "queryValue", "int", "%0">;

def NumberKind : OperandKind;
def NameKind : OperandKind;
def ListKind : OperandKind;

def AnyClass : OperandClass<[NumberKind, NameKind]> {
  let PredicateMethod = "isAny";
  let DiagnosticString = "a number or a name";
}
def NumberClass : OperandClass<[NumberKind]> {
  let SuperClasses = ["AnyClass"];
  let Params = ["bits", "options"];
  let PredicateMethod = "isNumber";
  let DiagnosticString = "a number of %0 bits";
}
def ListClass : OperandClass<[ListKind]> {
  let Params = ["length"];
  let ExclusiveParams = ["length"];
  let PredicateMethod = "isList";
  let ParserMethod = "parseList";
  let RenderMethod = "renderList";
  let DiagnosticString = "%{0:one slot|%0 slots}";
}

class Number<string options = "0">
    : Operand<NumberClass, ["size(width)", options]>;

let Slots = (slots ".w8 .byte .w16":$width), Effects = [Grows] in {
  def PUSH_number : Form<"push", "{.twice}.width a"> {
    let Operands = (ops Number<"zero + odd">:$a);
    let Rules = [Needs<".twice", "2.0 large">,
                 Requires<".twice", "value(a) < depth">];
  }
  def PUSH_any : Form<"push", "{.twice}.width a"> {
    let Operands = (ops Operand<AnyClass>:$a);
    let Rules = [Excludes<".twice", "true">];
  }
  def SKIP : Form<"skip", ".width a{, b}"> {
    let Operands = (ops Number<>:$a, Number<"odd">:$b);
    let Rules = [Warn<"b & value(b) == value(a)", "the two are equal">];
  }
}

foreach Length = [1, 2] in
def POP_#Length : Form<"pop", " d"> {
  let Operands = (ops Operand<ListClass, [!cast<string>(Length)]>:$d);
}
