// Forms that can match one statement with no order between them.

include "Toy.td"

let PredicateMethod = "isIt", DiagnosticString = "it" in
class Class : OperandClass<[RegisterKind]>;
def : Query<"value", "queryValue", "int", "%0">;

class Binary<string modifiers, Operand a, Operand b>
    : Form<"x", modifiers # " a, b"> {
  let Operands = (ops a:$a, b:$b);
}

// RUN: %{refuses} -gen-matcher -DEQUAL 2>&1 | FileCheck %s -check-prefix=EQUAL
#ifdef EQUAL
def A : Binary<".p{.q}", Any, Any>;
// EQUAL: errors-ambiguity.td:[[@LINE+2]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x.p.q' with 2 operands, and no sub-class orders them
// EQUAL: errors-ambiguity.td:[[@LINE-2]]:5: note: the other form is here
def B : Binary<".q.p", Any, Any>;
#endif

// RUN: %{refuses} -gen-matcher -DCROSSED 2>&1 | FileCheck %s -check-prefix=CROSSED
#ifdef CROSSED
def A : Binary<"", Reg, Any>;
// CROSSED: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with 2 operands
def B : Binary<"", Any, Reg>;
#endif

// RUN: %{refuses} -gen-matcher -DUNRELATED 2>&1 | FileCheck %s -check-prefix=UNRELATED
#ifdef UNRELATED
def C : Class;
def A : Binary<"", Reg, Any>;
// UNRELATED: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with 2 operands
def B : Binary<"", Operand<C>, Any>;
#endif

// RUN: %{refuses} -gen-matcher -DOPTIONAL 2>&1 | FileCheck %s -check-prefix=OPTIONAL
#ifdef OPTIONAL
def A : Form<"x", "">;
// OPTIONAL: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with 0 operands
def B : Form<"x", "{a}"> { let Operands = (ops Any:$a); }
#endif

// RUN: %{refuses} -gen-matcher -DQUERY 2>&1 | FileCheck %s -check-prefix=QUERY
#ifdef QUERY
let Rules = [Requires<"true", "value(a) == 1">], Needs = "2.0" in
def A : Binary<"", Any, Any>;
// QUERY: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with 2 operands
def B : Binary<"", Any, Any>;
#endif

// RUN: %{refuses} -gen-matcher -DPARAMS 2>&1 | FileCheck %s -check-prefix=PARAMS
#ifdef PARAMS
def C : Class { let Params = ["length"]; let ExclusiveParams = Params; }
def D : Class { let Params = ["width"]; let ExclusiveParams = Params; }
def A : Binary<"", Operand<C, ["1"]>, Any>;
// PARAMS: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with 2 operands
def B : Binary<"", Operand<D, ["2"]>, Any>;
#endif

// RUN: %{refuses} -gen-matcher -DVARIANTS 2>&1 | FileCheck %s -check-prefix=VARIANTS
#ifdef VARIANTS
class Either<Operand a, Operand b, Operand c> : Form<"x", "{a}{, b, c}"> {
  let Operands = (ops a:$a, b:$b, c:$c);
  let Rules = [Requires<"true", "a != b">];
}
def A : Either<Reg, Any, Any>;
// VARIANTS: errors-ambiguity.td:[[@LINE+1]]:{{[0-9]+}}: error: 'B' and 'A' both match 'x' with {{[12]}} operands
def B : Either<Any, Reg, Reg>;
#endif

// RUN: %{refuses} -gen-matcher -DCIRCLE 2>&1 | FileCheck %s -check-prefix=CIRCLE
#ifdef CIRCLE
// Each pair shares one number of operands: A comes before B with one, B before
// C with two, and C before A with three.
class Counted<string counts, Operand one, Operand two, Operand three>
    : Form<"x", "{a}{, b, c}{, d, e, f}"> {
  let Operands = (ops one:$a, two:$b, two:$c, three:$d, three:$e, three:$f);
  let Rules = [Requires<"true", "a + b + d == 1 & a + 2 * b + 3 * d in " # counts>];
}
// CIRCLE: errors-ambiguity.td:[[@LINE+1]]:5: error: sub-classes order the forms of this name in a circle
def A : Counted<"1 3", Reg, Any, Any>;
def B : Counted<"1 2", Any, Reg, Any>;
def C : Counted<"2 3", Any, Any, Reg>;
#endif
