// -check-extension passes what the compiled library can honour, and refuses the
// rest at the record's line.
//
// RUN: ptx-tblgen -I %td_dir %td_dir/ptx/PTX.td -gen-baseline -o %t.txt
// DEFINE: %{check} = ptx-tblgen -I %td_dir -check-extension -baseline=%t.txt
// RUN: %{check} %s 2>&1 | count 0
// RUN: %{check} %src_root/examples/vendor/Acme.td 2>&1 | count 0
// RUN: %{check} %src_root/test/Release/0.1.0/vendor.td 2>&1 | count 0
// RUN: not %{check} %s -DCLOSED 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: not %{check} %s -DLOST 2>&1 | FileCheck %s --check-prefix=LOST --implicit-check-not=error:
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
let Name = "orion" in
def Orion : Plain<140, "9.9">;
let Name = "orionf" in
def OrionFamily : FamilySpecific<140, "9.9", "orion">;
let SameIn = "Warp", Meaning = "LaneIndex", Directive = ".reqntid" in
def : SpecialRegister<"acme_lane", "U32">;
def LD_EAGER : Form<"ld.eager", "">;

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

#ifdef LOST
// These would build, and then be of no use or be taken for something else.
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: the name of a plain target cannot end in 'a' or 'f'
def Vega : Plain<150, "9.9"> { let Name = "vega"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: the name of a target of this kind must end in 'a', but is 'orion_x'
def OrionX : ArchSpecific<140, "9.9"> { let Name = "orion_x"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: a family's target must be named after the plain one with its number: 'sm_130f'
def Wolf : FamilySpecific<130, "9.9", "13x"> { let Name = "wolf"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: 'debug' already has a meaning in '.target'
def Debug : Plain<151, "9.9"> { let Name = "debug"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: 'compute_152' already has a meaning in '.target'
def Virtual : Plain<152, "9.9"> { let Name = "compute_152"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: a target's name must be a letter and then
def Dashed : Plain<153, "9.9"> { let Name = "acme-1"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: there is no target with the number 131
def : GPULimits<131, 2048, 32>;

// LOST-DAG: :[[@LINE+1]]:{{.*}} error: a special register's name must be {{.*}} but is '%%twice'
def : SpecialRegister<"%twice", "U32">;
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: SameIn is 'Block', but must be one of Thread, {{.*}}CTA
def : SpecialRegister<"same", "U32"> { let SameIn = "Block"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: Meaning is 'Lane', but must be one of {{.*}}LaneIndex
def : SpecialRegister<"meant", "U32"> { let Meaning = "Lane"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: '.reqntd' is not a directive of a kernel
def : SpecialRegister<"gated", "U32"> { let Directive = ".reqntd"; }
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: VectorLength must be 0, 2 or 4
def : SpecialRegister<"triple", "U32"> { let VectorLength = 3; }

// LOST-DAG: :[[@LINE+1]]:{{.*}} error: an instruction's name must be words with dots between them
def DASHED : Form<"acme-sum", "">;
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: the name 'ld.volatile' hides 'ld' with '.volatile'; give this form the name 'ld'
def HIDER : Form<"ld.volatile", ".eager">;
// LOST-DAG: :[[@LINE+1]]:{{.*}} error: the name 'cvt.pack' hides 'cvt' with '.pack'; give this form the name 'cvt.pack'
def HIDDEN : Form<"cvt", ".pack.eager">;
#endif
