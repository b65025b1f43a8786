// How rules, operands and examples are worded for any description, and the
// faults in the records of Entries.td.
//
// RUN: %{tblgen} -gen-docs | FileCheck %s

include "Toy.td"

def : Query<"value", "queryValue", "int", "%0">;
def : Query<"is_number", "queryIsNumber", "bool", "%0 is a number">;
def : Query<"has_gap", "queryHasGap", "bool", "%0 has a gap">;
def : Query<"wraps", "queryWraps", "bool", "%0 wraps">;
def : Query<"kind", "queryKind", "modifier", "the kind of %0">;
def : Lookup<"bytes", ".byte=1 .half=2 .word=4">;
def : LookupPhrase<"bytes", "the size of %0">;
def : OperandOption<"loose", 0>;
def Strict : Setting<"strict">;
def : FlagSetting<Strict, "the module is strict">;
def : Setting<"banks">;

def ListClass : OperandClass<[RegisterKind]> {
  let Params = ["length", "options"];
  let PredicateMethod = "isList";
  let DiagnosticString = "%0 registers";
}
def NumberClass : OperandClass<[NumberKind]> {
  let PredicateMethod = "isNumber";
  let DiagnosticString = "a number";
}
def : OperandDescription<[ListClass], "length=1", "one register">;
def : OperandRemark<[ListClass], "loose length>1", "may have gaps">;
def : OperandTruth<[NumberClass], "is_number">;
def : OperandSample<[ListClass], "", "(<.word $length>)">;
def : OperandSample<[NumberClass], "", "#", "is_number value=#">;
def : SampleRegisters<"w", ".word">;
def : SampleStyle<".half", " !">;

// CHECK-LABEL: #### COPY
// CHECK:      - `d`:
// CHECK-NEXT:   - one register, if .size is .byte
// CHECK-NEXT:   - 2 registers, if .size is .half
// CHECK-NEXT:   - 4 registers, if .size is .word
// CHECK-NEXT:   - may have gaps, if .fast is written and .size is .half
// CHECK:      - .fast requires .byte or .half.
// CHECK-NEXT: - If the module is strict, .fast must be left out.
// CHECK-NEXT: - Operand n must be a multiple of 3.
// CHECK-NEXT: - If .size is .byte, operand n must be from 2 to 8.
// CHECK-NEXT: - If .size is .half, operand n must be from 2 to 16.
// CHECK-NEXT: - If .size is .word, operand n must be from 2 to 32.
// CHECK-NEXT: - The size of the kind of operand d must not be 8.
// CHECK-NEXT: - If banks is not 0, operand n must not be more than banks.
// CHECK-NEXT: - The square of operand n must be small.
// CHECK-EMPTY:
// CHECK:      copy.half (w1, w2), 3 !
def COPY : Form<"copy", "{.fast}.size d, n"> {
  let Slots = (slots ".byte .half .word":$size);
  let Operands = (ops Operand<ListClass, ["bytes(size)", "loose if .fast"]>:$d,
                      Operand<NumberClass>:$n);
  let Rules = [
    Requires<".fast", "bytes(size) * 8 < 32">,
    // The rule before says as much.
    Excludes<".fast", ".word">,
    Excludes<"strict", ".fast">,
    Requires<"is_number(n)", "value(n) % 3 == 0">,
    Requires<"true", "value(n) >= 2 & value(n) <= 8 * bytes(size)">,
    Excludes<"true", "bytes(kind(d)) == 8">,
    Excludes<"banks", "value(n) > banks">,
    Described<Requires<"true", "value(n) * value(n) < 99">,
              "the square of %op must be small">];
}

// The combinations of these slots are too many to try, so the rule is read out.
// CHECK-LABEL: #### WIDE
// CHECK: - ((((the number in a + {{.*}} is less than 40.
// A query is denied by its own verb, if that is "is" or "has".
// CHECK-NEXT: - {{.*}} is at least 40 or operand n is not a number or operand n does not have a gap or it is not so that operand n wraps.
def WIDE : Form<"wide", ".a.b.c.d.e.f n"> {
  defvar Numbers = ".n1 .n2 .n3 .n4 .n5 .n6 .n7 .n8";
  let Slots = (slots Numbers:$a, Numbers:$b, Numbers:$c, Numbers:$d, Numbers:$e,
                     Numbers:$f);
  let Operands = (ops Operand<NumberClass>:$n);
  defvar IsSmall = "num(a, 0) + num(b, 0) + num(c, 0) + num(d, 0) + "
                   "num(e, 0) + num(f, 0) < 40";
  let Rules = [
    Requires<"true", IsSmall>,
    Excludes<"true", IsSmall # " & is_number(n) & has_gap(n) & wraps(n)">];
}

// RUN: %{refuses} -gen-docs -DPARAMETER 2>&1 | FileCheck %s -check-prefix=PARAMETER
#ifdef PARAMETER
// PARAMETER: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: operand class 'ListClass' has no parameter 'width'
def : OperandRemark<[ListClass], "", "is $width wide">;
#endif

// RUN: %{refuses} -gen-docs -DOPTION 2>&1 | FileCheck %s -check-prefix=OPTION
#ifdef OPTION
// OPTION: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no option 'tight'
def : OperandRemark<[ListClass], "tight", "has no gaps">;
#endif

// RUN: %{refuses} -gen-docs -DVALUE 2>&1 | FileCheck %s -check-prefix=VALUE
#ifdef VALUE
// VALUE: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: 'two' is no number or known modifier
def : OperandRemark<[ListClass], "length=two", "is a pair">;
#endif

// RUN: %{refuses} -gen-docs -DQUERY 2>&1 | FileCheck %s -check-prefix=QUERY
#ifdef QUERY
// QUERY: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no query 'is_list'
def : OperandSample<[ListClass], "", "()", "is_list">;
#endif

// RUN: %{refuses} -gen-docs -DLOOKUP 2>&1 | FileCheck %s -check-prefix=LOOKUP
#ifdef LOOKUP
// LOOKUP: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: there is no Lookup 'bits'
def : LookupPhrase<"bits", "the width of %0">;
#endif

// RUN: %{refuses} -gen-docs -DSTYLE 2>&1 | FileCheck %s -check-prefix=STYLE
#ifdef STYLE
// STYLE: entries.td:[[@LINE+1]]:{{[0-9]+}}: error: a description can have only one SampleStyle
def : SampleStyle<"", ";">;
#endif
