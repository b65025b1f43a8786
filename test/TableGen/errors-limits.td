// More than the tables can hold. The record that goes past the limit is blamed.

include "Toy.td"

let PredicateMethod = "isIt", DiagnosticString = "it" in
class Class : OperandClass<[RegisterKind]>;

class Repeated<string text, int count> {
  string Text = !interleave(!listsplat(text, count), "");
}

// RUN: %{refuses} -gen-matcher -DTARGETS 2>&1 | FileCheck %s -check-prefix=TARGETS
#ifdef TARGETS
foreach I = 1...64 in
def : Target<"g" # I, I>;
// TARGETS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 64 Target records
def Last : Target<"last", 0>;
#endif

// RUN: %{refuses} -gen-matcher -DEFFECTS 2>&1 | FileCheck %s -check-prefix=EFFECTS
#ifdef EFFECTS
foreach I = 1...32 in
def : Effect;
// EFFECTS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 32 Effect records
def Last : Effect;
#endif

// RUN: %{refuses} -gen-matcher -DSETTINGS 2>&1 | FileCheck %s -check-prefix=SETTINGS
#ifdef SETTINGS
foreach I = 1...8 in
def : Setting<"s" # I>;
// SETTINGS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 8 Setting records
def Last : Setting<"last">;
#endif

// RUN: %{refuses} -gen-matcher -DORDERS 2>&1 | FileCheck %s -check-prefix=ORDERS
#ifdef ORDERS
foreach I = 1...255 in
def : OrderClass<"">;
// ORDERS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 255 OrderClass records
def Last : OrderClass<"">;
#endif

// RUN: %{refuses} -gen-matcher -DGROUPS 2>&1 | FileCheck %s -check-prefix=GROUPS
#ifdef GROUPS
foreach I = 1...127 in
def : OperandGroup<"", "|", "", "">;
// GROUPS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 127 OperandGroup records
def Last : OperandGroup<"", "|", "", "">;
#endif

// RUN: %{refuses} -gen-matcher -DCLASSES 2>&1 | FileCheck %s -check-prefix=CLASSES
#ifdef CLASSES
foreach I = 1...253 in
def : Class;
// CLASSES: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 255 OperandClass records
def Last : Class;
#endif

// RUN: %{refuses} -gen-matcher -DPARSERS 2>&1 | FileCheck %s -check-prefix=PARSERS
#ifdef PARSERS
foreach I = 1...16 in
def : Class { let ParserMethod = "parse" # I; }
// PARSERS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have at most 16 custom parsers
def Last : Class { let ParserMethod = "parseLast"; }
#endif

// RUN: %{refuses} -gen-matcher -DPARAMS 2>&1 | FileCheck %s -check-prefix=PARAMS
#ifdef PARAMS
// PARAMS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: an operand class can have at most 4 parameters
def C : Class { let Params = ["a", "b", "c", "d", "e"]; }
#endif

// RUN: %{refuses} -gen-matcher -DSLOTS 2>&1 | FileCheck %s -check-prefix=SLOTS
#ifdef SLOTS
// SLOTS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a form can have at most 32 slots
def F : Form<"x", Repeated<".a", 33>.Text>;
#endif

// RUN: %{refuses} -gen-matcher -DOPERANDS 2>&1 | FileCheck %s -check-prefix=OPERANDS
#ifdef OPERANDS
// OPERANDS: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a form can have at most 32 operands
def F : Form<"x", Repeated<"a, ", 33>.Text>;
#endif

// RUN: %{refuses} -gen-matcher -DBRACES 2>&1 | FileCheck %s -check-prefix=BRACES
#ifdef BRACES
// BRACES: errors-limits.td:[[@LINE+1]]:{{[0-9]+}}: error: a form can have at most 10 pairs of braces among its operands
def F : Form<"x", Repeated<"{a, }", 11>.Text>;
#endif

// These two are limits of the whole, so its InstructionSet is blamed.
// RUN: %{refuses} -gen-matcher -DVALUES 2>&1 | FileCheck %s -check-prefix=VALUES
// VALUES: Toy.td:{{.*}} error: a description can have at most 65535 constants in expressions
#ifdef VALUES
def F : Form<"x", ""> {
  let Rules = [Requires<"true", "1 in " # Repeated<"1 ", 65535>.Text>];
}
#endif

// RUN: %{refuses} -gen-matcher -DNODES 2>&1 | FileCheck %s -check-prefix=NODES
// NODES: Toy.td:{{.*}} error: a description can have at most 65535 nodes of expressions
#ifdef NODES
def F : Form<"x", ""> {
  let Rules = [Requires<"true", Repeated<"1+", 65535>.Text # "1">];
}
#endif
