// Faults in expressions.

include "Toy.td"

def : Query<"value", "queryValue", "int", "%0">;
def : Lookup<"bits", ".short=16">;

class With<string condition> : Form<"x", ".size a"> {
  let Slots = (slots ".short .long":$size);
  let Operands = (ops Any:$a);
  let Rules = [Requires<"true", condition>];
}

// RUN: %{refuses} -gen-matcher -DPAREN 2>&1 | FileCheck %s -check-prefix=PAREN
#ifdef PAREN
// PAREN: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected ')' before "", in "(a"
def F : With<"(a">;
#endif

// RUN: %{refuses} -gen-matcher -DCOLON 2>&1 | FileCheck %s -check-prefix=COLON
#ifdef COLON
// COLON: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected ':' before "2"
def F : With<"a ? 1 2">;
#endif

// RUN: %{refuses} -gen-matcher -DTRAILING 2>&1 | FileCheck %s -check-prefix=TRAILING
#ifdef TRAILING
// TRAILING: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: unexpected "= 1", in "a = 1"
def F : With<"a = 1">;
#endif

// RUN: %{refuses} -gen-matcher -DVALUE 2>&1 | FileCheck %s -check-prefix=VALUE
#ifdef VALUE
// VALUE: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected a value before "& a"
def F : With<"a && a">;
#endif

// RUN: %{refuses} -gen-matcher -DBLANK 2>&1 | FileCheck %s -check-prefix=BLANK
#ifdef BLANK
// BLANK: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected a value before "", in ""
def F : With<"">;
#endif

// RUN: %{refuses} -gen-matcher -DMODIFIER 2>&1 | FileCheck %s -check-prefix=MODIFIER
#ifdef MODIFIER
// MODIFIER: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: no form has the modifier '.shrot'
def F : With<".shrot">;
#endif

// RUN: %{refuses} -gen-matcher -DMIXED 2>&1 | FileCheck %s -check-prefix=MIXED
#ifdef MIXED
// MIXED: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: a modifier and a number are mixed
def F : With<"size == 1">;
#endif

// RUN: %{refuses} -gen-matcher -DBRANCHES 2>&1 | FileCheck %s -check-prefix=BRANCHES
#ifdef BRANCHES
// BRANCHES: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: a modifier and a number are mixed
def F : With<"a ? size : 1">;
#endif

// RUN: %{refuses} -gen-matcher -DSUM 2>&1 | FileCheck %s -check-prefix=SUM
#ifdef SUM
// SUM: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: a modifier is used as a number
def F : With<"size + 1">;
#endif

// RUN: %{refuses} -gen-matcher -DLESS 2>&1 | FileCheck %s -check-prefix=LESS
#ifdef LESS
// LESS: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: a modifier is used as a number
def F : With<"size < .long">;
#endif

// RUN: %{refuses} -gen-matcher -DMODIFIERS 2>&1 | FileCheck %s -check-prefix=MODIFIERS
#ifdef MODIFIERS
// MODIFIERS: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected modifiers after 'in'
def F : With<"size in 1">;
#endif

// RUN: %{refuses} -gen-matcher -DNUMBERS 2>&1 | FileCheck %s -check-prefix=NUMBERS
#ifdef NUMBERS
// NUMBERS: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: expected numbers after 'in'
def F : With<"value(a) in .long">;
#endif

// RUN: %{refuses} -gen-matcher -DNAME 2>&1 | FileCheck %s -check-prefix=NAME
#ifdef NAME
// NAME: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: 'b' is no slot, operand, setting or constant
def F : With<"b">;
#endif

// RUN: %{refuses} -gen-matcher -DOPERAND 2>&1 | FileCheck %s -check-prefix=OPERAND
#ifdef OPERAND
// OPERAND: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: 'size' is no operand
def F : With<"value(size)">;
#endif

// RUN: %{refuses} -gen-matcher -DRECURSION 2>&1 | FileCheck %s -check-prefix=RECURSION
#ifdef RECURSION
def : Function<"f", "1 + f(x)">;
// RECURSION: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: function 'f' calls itself
def F : With<"f(1)">;
#endif

// RUN: %{refuses} -gen-matcher -DFUNCTION 2>&1 | FileCheck %s -check-prefix=FUNCTION
#ifdef FUNCTION
// FUNCTION: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no function 'bytes'
def F : With<"bytes(size)">;
#endif

// RUN: %{refuses} -gen-matcher -DARGUMENT 2>&1 | FileCheck %s -check-prefix=ARGUMENT
#ifdef ARGUMENT
// ARGUMENT: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: 'bits' takes a modifier
def F : With<"bits(1)">;
#endif

// RUN: %{refuses} -gen-matcher -DINDEX 2>&1 | FileCheck %s -check-prefix=INDEX
#ifdef INDEX
// INDEX: errors-expressions.td:[[@LINE+1]]:{{[0-9]+}}: error: the second argument of 'num' must be a number from 0 to 255
def F : With<"num(size, -1)">;
#endif
