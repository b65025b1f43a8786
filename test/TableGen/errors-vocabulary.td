// Faults in modifiers, names and operand classes.

include "Toy.td"

let PredicateMethod = "isIt", DiagnosticString = "it" in
class Class : OperandClass<[RegisterKind]>;

// RUN: %{refuses} -gen-matcher -DSETS 2>&1 | FileCheck %s -check-prefix=SETS
#ifdef SETS
// SETS: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have only one InstructionSet record
def Second : InstructionSet<"second">;
#endif

// RUN: %{refuses} -gen-matcher -DDOT 2>&1 | FileCheck %s -check-prefix=DOT
#ifdef DOT
// DOT: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: 'sat' is not a modifier, which is a dot and a word
def : Repeatable<"sat">;
#endif

// RUN: %{refuses} -gen-matcher -DDOTS 2>&1 | FileCheck %s -check-prefix=DOTS
#ifdef DOTS
// DOTS: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.a.b' is not a modifier, which is a dot and a word
def AB : Modifier<".a.b">;
#endif

// RUN: %{refuses} -gen-matcher -DPASTE 2>&1 | FileCheck %s -check-prefix=PASTE
#ifdef PASTE
defvar More = " .b";
// PASTE: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.aMore' ends in the name of a variable; join lists with !strconcat
def : Ignorable<".a" # More>;
#endif

// RUN: %{refuses} -gen-matcher -DLISTED 2>&1 | FileCheck %s -check-prefix=LISTED
#ifdef LISTED
// LISTED: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.a' is listed twice
def : Ignorable<".a .b .a">;
#endif

// RUN: %{refuses} -gen-matcher -DDEFINED 2>&1 | FileCheck %s -check-prefix=DEFINED
#ifdef DEFINED
def A : Modifier<".a">;
// DEFINED: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: modifier '.a' is defined twice
def B : Modifier<".a">;
#endif

// RUN: %{refuses} -gen-matcher -DORDER 2>&1 | FileCheck %s -check-prefix=ORDER
#ifdef ORDER
def : OrderClass<"size", ".a">;
// ORDER: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.a' is already in an order class
def : OrderClass<"place", ".a">;
#endif

// RUN: %{refuses} -gen-matcher -DNEEDS 2>&1 | FileCheck %s -check-prefix=NEEDS
#ifdef NEEDS
def : ModifierNeeds<".a", "1.0">;
// NEEDS: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.a' already has a requirement
def : ModifierNeeds<".a", "2.0">;
#endif

// RUN: %{refuses} -gen-matcher -DALIAS 2>&1 | FileCheck %s -check-prefix=ALIAS
#ifdef ALIAS
def : Alias<".a", ".b">;
// ALIAS: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: '.b' is already part of an alias
def : Alias<".b", ".c">;
#endif

// RUN: %{refuses} -gen-matcher -DMIXED 2>&1 | FileCheck %s -check-prefix=MIXED
#ifdef MIXED
// MIXED: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: 'f' mixes numbers and modifiers
def : Lookup<"f", ".a=1 .b=.c">;
#endif

// RUN: %{refuses} -gen-matcher -DENTRIES 2>&1 | FileCheck %s -check-prefix=ENTRIES
#ifdef ENTRIES
def : Lookup<"f", ".a=1">;
// ENTRIES: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: 'f' has two entries for .a
def : Lookup<"f", ".a=2">;
#endif

// RUN: %{refuses} -gen-matcher -DNAME 2>&1 | FileCheck %s -check-prefix=NAME
#ifdef NAME
def : Constant<"f", 1>;
// NAME: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: the name 'f' is already in use
def : Function<"f", "x">;
#endif

// RUN: %{refuses} -gen-matcher -DRESULT 2>&1 | FileCheck %s -check-prefix=RESULT
#ifdef RESULT
// RESULT: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: Result must be 'bool', 'int' or 'modifier'
def : Query<"q", "query", "float", "">;
#endif

// RUN: %{refuses} -gen-matcher -DPREDICATE 2>&1 | FileCheck %s -check-prefix=PREDICATE
#ifdef PREDICATE
// PREDICATE: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: operand class 'C' has no PredicateMethod
def C : OperandClass<[RegisterKind]> { let DiagnosticString = "it"; }
#endif

// RUN: %{refuses} -gen-matcher -DDIAGNOSTIC 2>&1 | FileCheck %s -check-prefix=DIAGNOSTIC
#ifdef DIAGNOSTIC
// DIAGNOSTIC: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: operand class 'C' has no DiagnosticString
def C : OperandClass<[RegisterKind]> { let PredicateMethod = "isIt"; }
#endif

// RUN: %{refuses} -gen-matcher -DKIND 2>&1 | FileCheck %s -check-prefix=KIND
#ifdef KIND
// KIND: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: operand class 'C' has no kind
def C : Class { let Kinds = []; }
#endif

// RUN: %{refuses} -gen-matcher -DEXCLUSIVE 2>&1 | FileCheck %s -check-prefix=EXCLUSIVE
#ifdef EXCLUSIVE
// EXCLUSIVE: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: 'length' is not among the Params
def C : Class { let ExclusiveParams = ["length"]; }
#endif

// RUN: %{refuses} -gen-matcher -DSUPER 2>&1 | FileCheck %s -check-prefix=SUPER
#ifdef SUPER
// SUPER: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no operand class 'Any'
def C : Class { let SuperClasses = ["Any"]; }
#endif

// RUN: %{refuses} -gen-matcher -DCYCLE 2>&1 | FileCheck %s -check-prefix=CYCLE
#ifdef CYCLE
// CYCLE: errors-vocabulary.td:[[@LINE+1]]:{{[0-9]+}}: error: operand class 'C' is its own super-class
def C : Class { let SuperClasses = ["D"]; }
def D : Class { let SuperClasses = ["AnyClass", "C"]; }
#endif
