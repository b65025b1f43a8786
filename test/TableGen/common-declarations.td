// A form takes the common slots and operands that its line names, unless it has
// its own. Rules about the others are dropped.

// RUN: %{tblgen} -gen-json | %python -c "import json, sys; [print(f['name'], [s['choices'] for s in f['slots']], [(o['name'], o['class']) for o in f['operands']], len(f['rules'])) for f in json.load(sys.stdin)['forms']]" | FileCheck %s

include "Toy.td"

def : Query<"value", "queryValue", "int", "%0">;

let CommonSlots = (slots ".u32 .s32":$type, ".rn .rz":$rnd),
    CommonOperands = (ops Out:$d, Any:$a, Any:$b),
    Rules = [Requires<"rnd in .rz", "type == .s32">,
             Requires<"value(b) > 1", "type == .u32">] in {
  // CHECK: ALL {{\[\[}}'.rn', '.rz'], ['.u32', '.s32']] [('d', 'RegClass'), ('a', 'AnyClass'), ('b', 'AnyClass')] 2
  def ALL : Form<"all", ".rnd.type d, a, b">;

  // CHECK-NEXT: SOME {{\[\[}}'.u32']] [('a', 'RegClass')] 0
  def SOME : Form<"some", ".type a"> {
    let Slots = (slots ".u32":$type);
    let Operands = (ops Reg:$a);
  }
}
