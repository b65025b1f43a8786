// An outside file can derive from the classes of Deprecated.td, which have
// ptxas's accidents built in.

// RUN: %{tblgen} -gen-views | FileCheck %s

include "ptx/PTX.td"

// CHECK: /// `my.atom{.sem}{.scope}{.ss}.nand{.L2::cache_hint}.type [a], b{, cache_policy}`
def MY_ATOM : AtomicUpdate<"my.atom", ".relaxed", "",
                           (ops Addr<"ss", "opaque + sink">:$a), ".global",
                           ".nand", ".type", (slots ".b32":$type), Src<"type">,
                           []>;

// CHECK: /// `wgmma.mma_async.sync{.aligned}.shape.dtype.atype.btype{.layout} d, a_desc, b_desc, scale_d`
// CHECK-NEXT: class WGMMA_MMA_ASYNC_int4 :
def WGMMAint4 : WGMMATypes<"4-bit integer", 64, ".s32", Int4Types>;
defm int4 : DenseWGMMA<WGMMAint4>;

// CHECK: /// `my.tex{.uni}.geom.vec.dtype.ctype d{|p}, [a{, b}, c]{, e}{, f}`
def MY_TEX : Tex<"my.tex", TextureGeometries, ShiftedToOffset<"c">.Rules>;

// CHECK: /// `my.copy{.sem}{.scope}.global.shared::cta.bulk_group{.b128} [dstMem], [srcMem], size`
def MY_COPY : BulkCopy<"my.copy", ".global", ".shared::cta", ".bulk_group",
                       (slots), "", (ops), []>;

// CHECK: class MY_SETMAXNREG :
// CHECK: enum class Type : uint16_t { u32 = {{[0-9]+}}, s32 = {{[0-9]+}} };
def MY_SETMAXNREG : SetMaxRegisters<"keep", "Keeps">;
