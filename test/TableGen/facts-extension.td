// A file that adds forms to PTX need not state facts, unless it asks to be held
// to that. Its forms get the facts that their effects allow.
//
// RUN: %{tblgen} -gen-facts | FileCheck %s
// RUN: %{refuses} -gen-facts -DSTRICT 2>&1 | FileCheck %s -check-prefix=STRICT

include "ptx/PTX.td"

let Operands = (ops Addr<>:$a) in {
  // STRICT: facts-extension.td:[[@LINE+1]]:{{[0-9]+}}: error: no fact says what the form does with operand 'a'
  def MY_TOUCH : Form<"my.touch", " [a]">;
  let Effects = [Loads, Stores] in
  def MY_SWAP : Form<"my.swap", " [a]">;
  let Effects = [Loads] in
  def MY_PEEK : Form<"my.peek", " [a]">;
  let Effects = [Loads], Facts = [AssumedAccess<"Read", "a">] in
  def MY_STATED : Form<"my.stated", " [a]">;
}
let Effects = [Returns] in
def MY_LEAVE : Form<"my.leave", "">;
def MY_NOP : Form<"my.nop", "">;

// Equal facts have equal rows.
// CHECK:      [[UPDATE:{[0-9, ]+}]], // MY_TOUCH
// CHECK-NEXT: // MY_SWAP
// CHECK-NEXT: [[UPDATE]], // MY_SWAP
// CHECK-NEXT: [[READ:{[0-9, ]+}]], // MY_PEEK
// CHECK-NEXT: [[READ]], // MY_STATED
// CHECK-NEXT: // MY_LEAVE
// CHECK-NOT:  MY_NOP

#ifdef STRICT
def : AccessesRequired;
#endif
