// The reference never names a version that the manual lacks.
//
// RUN: %{tblgen} -gen-docs | FileCheck %s
// RUN: %{refuses} -gen-docs -DUNKNOWN 2>&1 | FileCheck %s -check-prefix=UNKNOWN

include "Syntax.td"

def Mini : InstructionSet<"mini">;
def g1 : Target<"g1", 1>;
def : Versions<"1.0 1.5 2.0 2.5 3.0">;
def : AccidentalVersions<"1.5 2.5">;

// CHECK: Needs .version 2.0.
// CHECK: .sat needs .version 3.0.
def A : Form<"a", "{.sat}"> {
  let Needs = "1.5";
  let Rules = [Needs<".sat", "2.5">];
}

#ifdef UNKNOWN
// UNKNOWN: :[[@LINE+1]]:1: error: there is no version 1.6
def : AccidentalVersions<"1.6">;
#endif
