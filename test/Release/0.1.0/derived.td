// A form that derives from a family's class of release 0.1.0 may replace any of
// its fields. So such a class can have no fact or accident that names a slot or
// an operand.
//
// RUN: ptx-tblgen -I %td_dir %s -gen-json | %python %S/Inputs/vendor-forms.py > %t.json
// RUN: %subset %S/Inputs/derived.json %t.json

include "ptx/PTX.td"

let Family = "Vendor" in {

let Syntax = ".mode [p], n", Slots = (slots ".fast .slow":$mode),
    Operands = (ops Addr<>:$p, Imm<>:$n), Rules = []<Rule> in {
  def VENDOR_line : CacheLineForm<"vendor.line", ".L2">;
  def VENDOR_dot : DotProduct<"vendor.dot", "">;
  def VENDOR_mma : MMAForm<"">;
  def VENDOR_registers : SetMaxRegisters<"keep", "Keeps">;
  def VENDOR_sured : SurfaceReduction<"vendor.sured", ".b32", []>;
  def VENDOR_replace : TensormapReplace<"", ".rank", (ops), []>;
}

def VENDOR_barrier : ClusterBarrier<"peek", ".acquire">;
def VENDOR_fence : RestrictedFence<"vendor.fence", "">;

}
