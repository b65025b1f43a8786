// Faults in syntax lines, and in the declarations that go with them.

include "Toy.td"

class X<string syntax, dag operands = (ops), dag choices = (slots)>
    : Form<"x", syntax> {
  let Operands = operands;
  let Slots = choices;
}
defvar AB = (ops Any:$a, Any:$b);
def : Query<"value", "queryValue", "int", "%0">;
def SizedClass : OperandClass<[RegisterKind]> {
  let Params = ["size"];
  let PredicateMethod = "isSized";
  let DiagnosticString = "a register";
}

// RUN: %{refuses} -gen-matcher -DUNDECLARED 2>&1 | FileCheck %s -check-prefix=UNDECLARED
#ifdef UNDECLARED
// UNDECLARED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'c' is named but not declared
def F : X<"a, b, c", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DUNNAMED 2>&1 | FileCheck %s -check-prefix=UNNAMED
#ifdef UNNAMED
// UNNAMED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'b' is declared but not named in the syntax line
def F : X<"a", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DUNUSED 2>&1 | FileCheck %s -check-prefix=UNUSED
#ifdef UNUSED
// UNUSED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: slot 's' is declared but not named in the syntax line
def F : X<"", (ops), (slots ".a":$s)>;
#endif

// RUN: %{refuses} -gen-matcher -DNAMED 2>&1 | FileCheck %s -check-prefix=NAMED
#ifdef NAMED
// NAMED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'a' is named twice in the syntax line
def F : X<"a, b, a", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DDECLARED 2>&1 | FileCheck %s -check-prefix=DECLARED
#ifdef DECLARED
// DECLARED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'a' is declared twice
def F : X<"a", (ops Any:$a, Reg:$a)>;
#endif

// RUN: %{refuses} -gen-matcher -DNAMELESS 2>&1 | FileCheck %s -check-prefix=NAMELESS
#ifdef NAMELESS
// NAMELESS: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: each slot in Slots needs a $name
def F : X<".a", (ops), (slots ".a")>;
#endif

// RUN: %{refuses} -gen-matcher -DBOTH 2>&1 | FileCheck %s -check-prefix=BOTH
#ifdef BOTH
// BOTH: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: 'a' is both a slot and an operand
def F : X<".a a, b", AB, (slots ".x":$a)>;
#endif

// RUN: %{refuses} -gen-matcher -DBRACE 2>&1 | FileCheck %s -check-prefix=BRACE
#ifdef BRACE
// BRACE: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: expected '}' after '.a' in the syntax line
def F : X<"{.a.b}">;
#endif

// RUN: %{refuses} -gen-matcher -DCHOICES 2>&1 | FileCheck %s -check-prefix=CHOICES
#ifdef CHOICES
// CHOICES: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: slot 's' must be a string of modifiers
def F : X<".s", (ops), (slots Any:$s)>;
#endif

// RUN: %{refuses} -gen-matcher -DGROUP 2>&1 | FileCheck %s -check-prefix=GROUP
#ifdef GROUP
// GROUP: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: no OperandGroup opens with '['
def F : X<"[a, b]", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DSEPARATOR 2>&1 | FileCheck %s -check-prefix=SEPARATOR
#ifdef SEPARATOR
// SEPARATOR: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: unexpected '|' in the syntax line
def F : X<"a|b", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DCOMMA 2>&1 | FileCheck %s -check-prefix=COMMA
#ifdef COMMA
// COMMA: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: expected ',' before 'b' in the syntax line
def F : X<"a{b}", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DUNCLOSED 2>&1 | FileCheck %s -check-prefix=UNCLOSED
#ifdef UNCLOSED
// UNCLOSED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: the syntax line has an unclosed bracket
def F : X<"a{, b", AB>;
#endif

// RUN: %{refuses} -gen-matcher -DRECORD 2>&1 | FileCheck %s -check-prefix=RECORD
#ifdef RECORD
// RECORD: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'a' must be declared by an Operand record
def F : X<"a", (ops AnyClass:$a)>;
#endif

// RUN: %{refuses} -gen-matcher -DARGUMENTS 2>&1 | FileCheck %s -check-prefix=ARGUMENTS
#ifdef ARGUMENTS
// ARGUMENTS: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: operand 'a' gives 0 arguments to 'SizedClass', which takes 1
def F : X<"a", (ops Operand<SizedClass>:$a)>;
#endif

// RUN: %{refuses} -gen-matcher -DQUERY 2>&1 | FileCheck %s -check-prefix=QUERY
#ifdef QUERY
// QUERY: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: the arguments of operand 'a' cannot use a query
def F : X<"a", (ops Operand<SizedClass, ["value(a)"]>:$a)>;
#endif

// RUN: %{refuses} -gen-matcher -DTIED 2>&1 | FileCheck %s -check-prefix=TIED
#ifdef TIED
// TIED: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: Tied names 'a', which is no written operand
def F : X<"a, b", AB> { let Tied = ["a"]; }
#endif

// RUN: %{refuses} -gen-matcher -DKIND 2>&1 | FileCheck %s -check-prefix=KIND
#ifdef KIND
// KIND: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no kind of rule 'Prefers'
def F : X<""> { let Rules = [Rule<"Prefers", "true">]; }
#endif

// RUN: %{refuses} -gen-matcher -DSLOT 2>&1 | FileCheck %s -check-prefix=SLOT
#ifdef SLOT
// SLOT: errors-forms.td:[[@LINE+1]]:{{[0-9]+}}: error: SameInFunction takes the name of a slot
def F : X<"a, b", AB> { let Rules = [SameInFunction<"a">]; }
#endif
