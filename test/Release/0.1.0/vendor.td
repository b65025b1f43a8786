// A vendor's additions to PTX, made of the record classes of release 0.1.0.
//
// RUN: ptx-tblgen -I %td_dir %s -gen-matcher -o %t.inc
// RUN: FileCheck %s --check-prefix=TABLES < %t.inc
// RUN: ptx-tblgen -I %td_dir %s -gen-views | FileCheck %s --check-prefix=VIEWS
// RUN: ptx-tblgen -I %td_dir %s -gen-records | FileCheck %s --check-prefix=RECORDS
// RUN: ptx-tblgen -I %td_dir %s -gen-json | %python %S/Inputs/vendor-forms.py > %t.json
// RUN: %subset %S/Inputs/vendor.json %t.json

include "ptx/PTX.td"

def : Repeatable<".eager">;
def : ModifierNeeds<".lazy", "8.0 sm_90">;
def : Lookup<"lanes", ".quad=4 .oct=8">;
def : Function<"twice", "2 * x">;
def : Constant<"vendor_limit", 12>;

let Family = "Vendor", Needs = "7.0 sm_80" in {

let Summary = "Loads a value.", Effects = [Loads] in
def VENDOR_LD : Form<"vendor.ld", "{.ss}{.lazy}.type d, [a]{, hint}"> {
  let Slots = (slots !strconcat(" .global", SharedSpaces):$ss, IntTypes:$type);
  let Operands = (ops Dst<"type", "wider + sink">:$d, Addr<"ss", "indexed">:$a,
                      Imm<>:$hint);
  let Rules = [GlobalOnly<".lazy">, Range<"hint", "0", "vendor_limit">,
               Needs<"!ss", "8.0">];
}

let Summary = "Stores values.", Effects = [Stores, Synchronizes] in
def VENDOR_ST : Form<"vendor.st", "{.vec}.type [a], b"> {
  let Slots = (slots ".v2 .v4":$vec, BitTypes:$type);
  let Operands = (ops Addr<>:$a, SrcVec<"type", "len(vec)", "unbraced">:$b);
  let Rules = [Excludes<".v4", ".b64">,
               Warn<"is_const(b)", "a constant is stored">];
}

let Summary = "Accumulates over some lanes.", Effects = [ReadsCarry] in
def VENDOR_ACC : Form<"vendor.acc", "{.eager}.group d{|p}, a, b, mask"> {
  let Slots = (slots ".quad .oct":$group);
  let Operands = (ops DstVec<".f32", "twice(lanes(group))">:$d, Dst<".pred">:$p,
                      Reg<".f32", "exact">:$a,
                      Src<".u32", "group == .oct ? special : 0">:$b, Word:$mask);
  let Tied = ["d"];
  let Rules = [OneOf<"b", [1, 2]>, MultipleOf<"mask", 4>,
               Requires<".eager", "group == .quad">, SameInFunction<"group">,
               Removed<".oct", "9.0 sm_100">,
               Uncompilable<"!in_kernel()", "only a kernel can accumulate">];
}

let Summary = "Averages two numbers." in
def VENDOR_AVG : BinaryForm<"vendor.avg", "{.rnd}.type"> {
  let Slots = (slots FloatRounding:$rnd, ".f32 .f64":$type);
}

let Summary = "Branches if the warp is idle.", Effects = [Branches] in
def VENDOR_BRA : Form<"vendor.bra", " target"> {
  let Operands = (ops Label:$target);
}

} // Family

// TABLES: "VENDOR_LD", "vendor.ld"

// VIEWS-LABEL: class VENDOR_LD :
// VIEWS-DAG:   hint() const
// VIEWS-DAG:   enum class Ss {{.*}} shared_cluster =
// VIEWS-DAG:   bool lazy() const
// VIEWS-LABEL: class VENDOR_ST :

def : SpecialRegister<"vendor_id", "U32", "7.0 sm_80">;
let VectorLength = 4, MinBits = 16 in
def VendorPlace : SpecialRegister<"vendor_place", "U32">;
// RECORDS: PTX_SPECIAL_REGISTER({{.*}}, "%vendor_id", U32, {{[0-9]+}}, 0, 0, ""
// RECORDS: PTX_SPECIAL_REGISTER(VendorPlace, "%vendor_place", U32, 0, 4, 16, ""
