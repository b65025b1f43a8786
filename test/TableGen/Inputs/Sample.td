// A little of everything, for the outputs that describe a whole instruction set.

include "Toy.td"

def : Versions<"1.0 2.0">;
def g1 : Target<"g1", 1>;
def g2 : Target<"g2", 2>;
let MetBy = "exact" in
def g2a : Target<"g2a", 2>;

def Size : OrderClass<"size">;
let Order = Size in
def Long : Modifier<".long">;
def : ModifierNeeds<".long", "2.0">;
def : Constant<"loose", 1>;
def : Query<"value", "queryValue", "int", "%0">;
def Pair : OperandGroup<"", "|", "", "parsePair">;

def SizedClass : OperandClass<[RegisterKind]> {
  let Params = ["size", "options"];
  let PredicateMethod = "isSized";
  let DiagnosticString = "a %0 register";
}

let Family = "Sums, large and small" in
def ADD : Form<"add", "{.sat}.size d{|p}, a"> {
  let Summary = "Adds a*2 to \"d\".";
  let Needs = "g2";
  let Slots = (slots ".short .long":$size);
  let Operands = (ops Out:$d, Out:$p, Operand<SizedClass, ["size", "loose"]>:$a);
  let Tied = ["d"];
  let Rules = [Excludes<".sat", "value(a) > 7">, Needs<"p", "2.0 g2a">];
}
def NOP : Form<"nop", "">;
let Family = "Sums, large and small" in
def ADD_one : Form<"add", ".one">;

class Counter<string name, int length, string needs> {
  string Name = name;
  int Length = length;
  string Size = "Long";
  string Needs = needs;
}
def Clock : Counter<"%clock", 0, "">;
def : Counter<"%place", 4, "g2">;
def : RecordTable<"Counter", "TOY_COUNTER", ["needs:Needs"]>;
def : DocTable<"Counters", "Counter",
               ["Counter=Name", "Size=modifier:Size", "Length=Length",
                "Needs=needs:Needs"]>;
