// The arguments of typed classes, as C++. A checker class takes them as structs;
// a single parser class takes the OperandSpec.

// RUN: %{tblgen} -gen-operand-methods | FileCheck %s

include "Syntax.td"

def Toy : InstructionSet<"toy"> {
  let CheckerClass = "Checker";
  let RendererClass = "Renderer";
}

def Loud : OperandOption<"very_loud", 3>;
def Tone : OperandOptionSet<[Loud]>;
def Count : OperandArgType<"int", "unsigned">;
def NoteArgs : OperandArgs<(ops Count:$beat_count, Tone:$options)>;

def NoteKind : OperandKind;
let PredicateMethod = "isNote", DiagnosticString = "a note" in
def NoteClass : TypedOperandClass<NoteArgs, [NoteKind]>;

// CHECK-LABEL: #ifdef GET_OPERAND_ARGS
// CHECK:      class Tone {
// CHECK:        bool hasVeryLoud() const { return Bits & 8; }
// CHECK-NEXT:   Tone withVeryLoud() const { return Tone(Bits | 8); }
// CHECK:      struct NoteArgs {
// CHECK-NEXT:   unsigned BeatCount = {};
// CHECK-NEXT:   Tone Options = {};
// CHECK:        return {static_cast<unsigned>(Spec.Args[0]), static_cast<Tone>(Spec.Args[1])};

// CHECK-LABEL: #ifdef GET_OPERAND_METHOD_DECLS
// CHECK:       isNote(const Operand &, const ::ptx::OperandSpec &) const;
// CHECK:       return isNote(Op, Spec);

// CHECK-LABEL: #ifdef GET_CHECKER_DECLS
// CHECK:       isNote(const Operand &, const NoteArgs &) const;
// CHECK:       return isNote(Op, NoteArgs::get(Spec));

// RUN: %{refuses} -gen-operand-methods -DSHARED 2>&1 | FileCheck %s -check-prefix=SHARED
#ifdef SHARED
def RestArgs : OperandArgs<(ops Count:$beat_count)>;
let PredicateMethod = "isNote", DiagnosticString = "a rest" in
// SHARED: :[[@LINE+1]]:5: error: classes that share a predicate must have the same arguments
def RestClass : TypedOperandClass<RestArgs, [NoteKind]>;
#endif
