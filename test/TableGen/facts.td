// What -gen-facts emits, and the faults that it finds in facts.
//
// RUN: %{tblgen} -gen-enums | FileCheck %s -check-prefix=ENUMS
// RUN: %{tblgen} -gen-facts | FileCheck %s
// RUN: %{tblgen} -gen-matcher | FileCheck %s -check-prefix=EFFECTS

include "Toy.td"

def Quiet : Effect;
def Loud : Effect;
def : Query<"value", "queryValue", "int", "%0">;

def Pitch : TermSet<[Term<"Low", "a hum", ".low">, Term<"High", "a whistle", ".high">]>;
// ENUMS:      enum class Pitch : uint8_t {
// ENUMS-NEXT:   None,
// ENUMS-NEXT:   Low,
// ENUMS-NEXT:   High,
// CHECK:      PitchTerms[] = {
// CHECK-NEXT:   {"", ""},
// CHECK-NEXT:   {"Low", "a hum"},
// CHECK-NEXT:   {"High", "a whistle"},

class Sounds<string operand, string pitch = "Low", string beats = "1"> : Fact {
  let Subject = operand;
  string Tone = pitch;
  string Beats = beats;
  let Implies = [Loud];
}
let IsUnique = true in
def : FactTable<"Sounds", "Sound", ["operand:Source=Subject", "Pitch:Tone", "int:Beats"]>;

class Play<string name, list<Fact> facts> : Form<name, "{.pitch}{.odd} a"> {
  let Slots = (slots ".low .high":$pitch, ".even .odd":$odd);
  let Operands = (ops Any:$a);
  let Facts = facts;
}

def NOP : Form<"nop", "">;
let Effects = [Quiet] in
def PLAY : Play<"play", [Sounds<"a", "pitch else Low">]>;
// A fact adds its effect to those that the form lists.
// EFFECTS: {"PLAY", {{.*}}, 0, 3{{[,}]}}

// CHECK:      Facts[] = {
// CHECK-NEXT:   {0, {{[0-9]+}}, 0}, // PLAY
// CHECK-NEXT:   {0, {{[0-9]+}}, 3}, // LATE
// CHECK:      FirstFact[] = {
// CHECK-NEXT:   0,
// CHECK-NEXT:   0,
// CHECK-NEXT:   1,
// CHECK-NEXT:   2};
// CHECK:      case 0: {
// CHECK-NEXT:   Sound Fact;
// CHECK-NEXT:   Set(Fact.Source, Field[0]);
// CHECK-NEXT:   Set(Fact.Tone, Field[1]);
// CHECK-NEXT:   Set(Fact.Beats, Field[2]);
// CHECK-NEXT:   return Add(Fact);

// RUN: %{refuses} -gen-facts -DMISSING 2>&1 | FileCheck %s -check-prefix=MISSING
#ifdef MISSING
// MISSING: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: no fact says what the form does with operand 'a'
def F : Play<"f", []>;
#endif

// RUN: %{refuses} -gen-facts -DOPERAND 2>&1 | FileCheck %s -check-prefix=OPERAND
#ifdef OPERAND
// OPERAND: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: a fact names 'b', which is no operand
def F : Play<"f", [Sounds<"b">]>;
#endif

// RUN: %{refuses} -gen-facts -DTERM 2>&1 | FileCheck %s -check-prefix=TERM
#ifdef TERM
// TERM: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: 'Flat' is no term of Pitch
def F : Play<"f", [Sounds<"a", "High if .odd else Flat">]>;
#endif

// RUN: %{refuses} -gen-facts -DMEANING 2>&1 | FileCheck %s -check-prefix=MEANING
#ifdef MEANING
// MEANING: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: '.even' means no term of Pitch
def F : Play<"f", [Sounds<"a", "odd">]>;
#endif

// RUN: %{refuses} -gen-facts -DKIND 2>&1 | FileCheck %s -check-prefix=KIND
#ifdef KIND
// KIND: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: "pitch" must give a number
def F : Play<"f", [Sounds<"a", beats = "pitch">]>;
#endif

// RUN: %{refuses} -gen-facts -DQUERY 2>&1 | FileCheck %s -check-prefix=QUERY
#ifdef QUERY
// QUERY: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: a fact cannot use a query or a setting, in "1 + value(a)"
def F : Play<"f", [Sounds<"a", beats = "1 + value(a)">]>;
#endif

// RUN: %{refuses} -gen-facts -DTWICE 2>&1 | FileCheck %s -check-prefix=TWICE
#ifdef TWICE
// TWICE: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: a form can have only one fact of class 'Sounds'
def F : Play<"f", [Sounds<"a">, Sounds<"a", "High">]>;
#endif

// RUN: %{refuses} -gen-facts -DTABLELESS 2>&1 | FileCheck %s -check-prefix=TABLELESS
#ifdef TABLELESS
// TABLELESS: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: a fact is of no class that has a FactTable
def F : Play<"f", [Fact<>]>;
#endif

// RUN: %{refuses} -gen-facts -DCLASS 2>&1 | FileCheck %s -check-prefix=CLASS
#ifdef CLASS
// CLASS: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: 'Play' is no subclass of Fact
def : FactTable<"Play", "X", []>;
#endif

// RUN: %{refuses} -gen-facts -DFIELDKIND 2>&1 | FileCheck %s -check-prefix=FIELDKIND
#ifdef FIELDKIND
// FIELDKIND: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: 'float' is no kind of field or TermSet
def : FactTable<"Sounds", "X", ["float:Beats"]>;
#endif

// RUN: %{refuses} -gen-facts -DFIELD 2>&1 | FileCheck %s -check-prefix=FIELD
#ifdef FIELD
// FIELD: facts.td:[[@LINE+1]]:{{[0-9]+}}: error: 'Sounds' has no field 'Bars'
def : FactTable<"Sounds", "X", ["int:Bars"]>;
#endif

def : FactsRequired<[AnyClass]> {
  let AssumedOfOperand = [Sounds<"", "High">];
}

// It gets the assumed fact, but not that fact's effect.
def LATE : Play<"late", []>;
// EFFECTS: {"LATE", {{.*}}, 0, 0{{[,}]}}
