// -check-extension passes what the compiled library can honour, and refuses the
// rest at the record's line.
//
// RUN: ptx-tblgen -I %td_dir %td_dir/ptx/PTX.td -gen-baseline -o %t.txt
// DEFINE: %{check} = ptx-tblgen -I %td_dir -check-extension -baseline=%t.txt
// RUN: %{check} %s 2>&1 | count 0
// RUN: %{check} %src_root/examples/vendor/Acme.td 2>&1 | count 0
// RUN: %{check} %src_root/test/Release/0.1.0/vendor.td 2>&1 | count 0
// RUN: not %{check} %s -DCLOSED 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not %{check} %s -DCHANGED 2>&1 | FileCheck %s --check-prefix=CHANGED
// RUN: not %{check} %src_root/examples/tiny-syntax/Tiny.td 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: error: this description has no ExtensionPoint; an extension must include "ptx/PTX.td"
//
// RUN: echo "Query 999=1" >> %t.txt
// RUN: not %{check} %s 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: the library was compiled with more records (Query 999)
//
// A vendor compiles only lib/ISA, so no other code may read an open table.
// RUN: grep -rlwE 'PTX_(GPU|GPU_LIMITS|RENAMED_GPU|SYSTEM_CALL|SPECIAL_REGISTER)|Gen(Facts|Matcher).inc' \
// RUN:   %src_root/lib %src_root/tools --include=*.h --include=*.cpp > %t.readers
// RUN: grep lib/ISA/ %t.readers
// RUN: not grep -v -e lib/ISA/ -e lib/Decuda/ %t.readers

#ifdef CHANGED
// This takes the place of the first of PTX.td's own anonymous records.
class Early;
def : Early;
// CHANGED: error: the library was compiled with another record here; include "ptx/PTX.td" first, and unchanged
#endif

include "ptx/PTX.td"

// New requirements in the first table must not renumber those of later ones.
def : Versions<"9.9">;
def sm_130 : Plain<130, "9.9">;
def sm_130a : ArchSpecific<130, "9.9">;
def : GPULimits<130, 2048, 32>;
def : RenamedGPU<sm_121a, sm_130a>;
def : SystemCall<"acme_yield">;
def : SpecialRegister<"acme", "U32", "9.9 sm_130">;
def Eager : Modifier<".eager">;
def Twelve : Constant<"twelve", 12>;
def : Addition<"BFE", [Warn<"true", "this is slow">]>;

#ifdef CLOSED
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: there is already a SpecialRegister whose Name is "%tid"
def : SpecialRegister<"tid", "U64">;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: there is already a GPULimits whose SM is 90
def : GPULimits<90, 1, 1>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: a Target must be of class 'GPU'
def Bare : Target<"bare", 1>;

// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'OperandClass': each needs C++ methods
def TileClass : OperandClass<[RegisterKind]> {
  let PredicateMethod = "isTile";
  let DiagnosticString = "a tile";
}
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'Query'
def : Query<"is_tile", "namesTile", "bool", "%0 is a tile">;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'Setting'
def Tiles : Setting<"tiles">;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'Effect': the library has their table compiled in
def Sparkles : Effect;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'Directive'
def DotTiles : Directive<".tiles", "OnKernel", "9.9">;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'HandleLimit'
def : HandleLimit<TexRef, 1>;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: an extension cannot add records of class 'ModifierRelation'
def : ModifierRelation<"Fits", ".u32", ".f32">;
// CHECK-DAG: :[[@LINE+1]]:{{.*}} error: no rule of the library has the Diagnostic 'slow-tile'
def SlowTile : Warn<"true", "this is slow"> { let Diagnostic = "slow-tile"; }
#endif
