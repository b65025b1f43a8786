// What an operand can be follows from its options, so they decide whether two
// forms are ambiguous.

include "PTXOperands.td"

class Unary<Operand a> : Form<"x", "{.vec} a"> {
  let Slots = (slots ".v2 .v4":$vec);
  let Operands = (ops a:$a);
}

// RUN: %{refuses} -gen-matcher -DUNBRACED 2>&1 | FileCheck %s -check-prefix=UNBRACED
#ifdef UNBRACED
def A : Unary<Src<".u32">>;
// UNBRACED: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<SrcVec<".u32", "len(vec)", "unbraced">>;
#endif

// RUN: %{refuses} -gen-matcher -DRESULT 2>&1 | FileCheck %s -check-prefix=RESULT
#ifdef RESULT
def A : Unary<Dst<".u32">>;
// RESULT: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x.v4' with 1 operands
def B : Unary<DstVec<".u32", "1", "unbraced if .v4">>;
#endif

// RUN: %{refuses} -gen-matcher -DANY_LENGTH 2>&1 | FileCheck %s -check-prefix=ANY_LENGTH
#ifdef ANY_LENGTH
def A : Unary<SrcVec<".u32", "2">>;
// ANY_LENGTH: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<SrcVec<".u32", "0">>;
#endif

// RUN: %{refuses} -gen-matcher -DDISCARD 2>&1 | FileCheck %s -check-prefix=DISCARD
#ifdef DISCARD
def A : Unary<DstVec<".u32", "2", "discard">>;
// DISCARD: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<DstVec<".u32", "4", "discard">>;
#endif

// RUN: %{refuses} -gen-matcher -DSINK 2>&1 | FileCheck %s -check-prefix=SINK
#ifdef SINK
def A : Unary<Dst<".u32", "sink">>;
// SINK: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<Addr<"none", "sink">>;
#endif

// RUN: %{refuses} -gen-matcher -DADDRESS 2>&1 | FileCheck %s -check-prefix=ADDRESS
#ifdef ADDRESS
def A : Unary<Reg<".u64">>;
// ADDRESS: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<Addr<"none", "unbraced if version < 12">>;
#endif

// RUN: %{refuses} -gen-matcher -DELEMENT 2>&1 | FileCheck %s -check-prefix=ELEMENT
#ifdef ELEMENT
def A : Unary<Src<".u64", "symbol">>;
// ELEMENT: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<Addr<"none", "indexed">>;
#endif

// Without those options, or where they have no effect, the forms are apart.
// RUN: %{tblgen} -gen-matcher -DAPART -o /dev/null
#ifdef APART
def : Unary<Dst<".u32", "sink">>;
def : Unary<Addr<"none", "indexed">>;
def : Unary<SrcVec<".u32", "1">>;
def : Unary<SrcVec<".u32", "2", "unbraced">>;
def : Unary<SrcVec<".u32", "4 * len(vec)", "unbraced">>;
#endif

// A variable's name can have an index, but no brackets around it.
// RUN: %{tblgen} -gen-matcher -DNAME -o /dev/null
#ifdef NAME
def : Unary<Src<".u64", "symbol">>;
def : Unary<Addr<>>;
#endif

// An option counts only in the versions that have both forms.
// RUN: %{tblgen} -gen-matcher -DVERSION -o /dev/null
// RUN: %{refuses} -gen-matcher -DVERSION -DEARLY 2>&1 | FileCheck %s -check-prefix=EARLY
#ifdef VERSION
def : VersionSetting<Version>;
def A : Unary<Addr<"none", "unbraced if version < 12">>;
// EARLY: :[[@LINE+1]]:5: error: 'B' and 'A' both match 'x' with 1 operands
def B : Unary<Reg<".u64">> {
#ifdef EARLY
  let Needs = "1.1 sm_11 | 2.0";
#else
  let Needs = "1.2";
#endif
}
#endif
