// An accident that does not fit its forms is reported at its own line.

include "Toy.td"

def A : Form<"a", ".sync.type d"> {
  let Slots = (slots ".u32":$type);
  let Operands = (ops Out:$d);
}

// RUN: %{refuses} -gen-matcher -DFORM 2>&1 | FileCheck %s -check-prefix=FORM
#ifdef FORM
// FORM: errors-accidents.td:[[@LINE+1]]:1: error: 'B*' names no form
def : Accident<"A B*">;
#endif

// RUN: %{refuses} -gen-matcher -DFROM 2>&1 | FileCheck %s -check-prefix=FROM
#ifdef FROM
// FROM: errors-accidents.td:[[@LINE+1]]:1: error: the syntax line of 'A' must have '.aligned' exactly once
def : SyntaxAccident<"A", ".aligned", "{.aligned}">;
#endif

// RUN: %{refuses} -gen-matcher -DSLOT 2>&1 | FileCheck %s -check-prefix=SLOT
#ifdef SLOT
// SLOT: errors-accidents.td:[[@LINE+1]]:1: error: slot 'layout' is declared but not named in the syntax line
def : Accident<"A"> { let Slots = (slots ".row":$layout); }
#endif

// RUN: %{refuses} -gen-matcher -DCHOICE 2>&1 | FileCheck %s -check-prefix=CHOICE
#ifdef CHOICE
// CHOICE: errors-accidents.td:[[@LINE+1]]:1: error: '.u32' is listed twice
def : Accident<"A"> { let Slots = (slots ".u32":$type); }
#endif

// RUN: %{refuses} -gen-matcher -DWAIVED 2>&1 | FileCheck %s -check-prefix=WAIVED
#ifdef WAIVED
// WAIVED: errors-accidents.td:[[@LINE+1]]:1: error: 'A' lacks the waived rule about ".sync"
def : Accident<"A"> { let Waived = [Requires<".sync", ".u32">]; }
#endif

// RUN: %{refuses} -gen-matcher -DRULE 2>&1 | FileCheck %s -check-prefix=RULE
#ifdef RULE
// RULE: errors-accidents.td:[[@LINE+1]]:1: error: 'e' is no slot, operand, setting or constant
def : Accident<"A"> { let Rules = [Requires<".sync", "e">]; }
#endif

// RUN: %{refuses} -gen-matcher -DOPERAND 2>&1 | FileCheck %s -check-prefix=OPERAND
#ifdef OPERAND
// OPERAND: errors-accidents.td:[[@LINE+1]]:1: error: 'A' has no operand 'e'
def : Accident<"A"> { let Options = (ops "sink":$e); }
#endif

// RUN: %{refuses} -gen-matcher -DOPTIONS 2>&1 | FileCheck %s -check-prefix=OPTIONS
#ifdef OPTIONS
// OPTIONS: errors-accidents.td:[[@LINE+1]]:1: error: operand 'd' of 'A' takes no options
def : Accident<"A"> { let Options = (ops "sink":$d); }
#endif
