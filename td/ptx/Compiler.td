//===- Compiler.td - What ptxas says of valid code ---------*- tablegen -*-===//
//
// The warnings that ptxas gives, what it refuses only when it makes code, and
// what an instruction demands of its kernel. None of this is in the manual's
// syntax, so it is added to the forms from here.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Warnings
//===----------------------------------------------------------------------===//

class DeprecatedIf<string when, string message> : Warn<when, message> {
  let Diagnostic = "deprecated-instruction";
}

def WithoutSync : DeprecatedIf<"true",
    "without '.sync', which threads take part is not defined from sm_70 on; "
    "write '.sync' and add a member mask">;
def : Addition<"SHFL VOTE", [WithoutSync]>;
def : Addition<"VOTE_ballot",
               [DeprecatedIf<"version < 60 | version > 61", WithoutSync.Message>]>;

def : Addition<"WMMA_MMA_f16", [
  DeprecatedIf<".satfinite",
               "'.satfinite' can give wrong results for floats from sm_70 on, "
               "and .version 6.5 drops it">]>;

def : Addition<"MAD_f32", [
  DeprecatedIf<"!rnd & version == 31 & sm >= 20",
               "'mad.f32' needs a rounding from .version 3.2 on">]>;

def SlowMulticast : Warn<"multicast",
    "multicast may be much slower on later GPUs; use it with an 'a' or 'f' "
    "target that is built for it, such as sm_90a or sm_100f"> {
  let Needs = "sm_90a sm_100f sm_101f";
  let Diagnostic = "slow-multicast";
  let Summary = "multicast gets a warning, except with the target sm_90a and "
                "the a and f targets of the families of sm_100 and sm_110";
}
def : Addition<"CP_ASYNC_BULK_to_cluster CP_ASYNC_BULK_TENSOR_to_cluster",
               [SlowMulticast]>;

def UnorderedMetadata : Warn<".sp",
    "'.sp' may be much slower on later GPUs; if the metadata's indices are "
    "sorted, write '.sp::ordered_metadata'"> {
  let Diagnostic = "slow-sparse-product";
}
def : Addition<"MMA_sp_*", [UnorderedMetadata]>;

let IsOfNames = true in
def : Query<"names_scalar", "queryNamesScalar", "bool",
            "%0 names a scalar variable">;

def WideAccess
    : Warn<"names_scalar(a) & bits(type) > bits(type_of(a))",
           "this access of %0 goes past the end of a %1 variable"> {
  let MessageArgs = ["type", "type_of(a)"];
  let Diagnostic = "wide-access";
  let Summary = "an access that is wider than the scalar variable that it "
                "names gets a warning";
}
def : Addition<"LD LD_* ST ST_volatile ST_ordered ST_mmio MULTIMEM_ST_int "
               "MULTIMEM_ST_float MULTIMEM_ST_fp8", [WideAccess]>;

def : StandsBefore<".v2 .v4 .v8", TypeOrder>;

//===----------------------------------------------------------------------===//
// Addresses that are too short
//===----------------------------------------------------------------------===//

def : Query<"base_bits", "queryBaseBits", "int",
            "the width of the register on which %0 is based">;
def : Query<"has_offset", "queryHasOffset", "bool", "%0 has an offset">;

/// Where \p when holds, a global or generic address has \p width bits. \p what
/// says where in words.
class ShortAddress<string when, string width, string what> {
  defvar Has = "address_size == 64 & " # when # " & " # width # " == ";
  list<Rule> Rules = [
    WhenCompiling<Uncompilable<Has # "32",
        "a global or generic address needs 64 bits, but %op has 32">,
        "short-addresses", what # " cannot be compiled with 32 bits">,
    WhenCompiling<Warn<Has # "16",
        "a global or generic address needs 64 bits, but %op has 16">,
        "truncated-address", what # " with 16 bits gets a warning">];
}

class ShortBase<string op, string when = "(!ss | ss == .global)">
    : ShortAddress<when, "base_bits(" # op # ")",
                   "a global or generic address in a register">;

def : Addition<"LD LD_* LDU ST ST_volatile ST_ordered ST_mmio ATOM* RED "
               "RED_noftz RED_vector MULTIMEM_LD_REDUCE_* MULTIMEM_ST_int "
               "MULTIMEM_ST_float MULTIMEM_ST_fp8 MULTIMEM_RED_int "
               "MULTIMEM_RED_float MULTIMEM_RED_vector PREFETCH "
               "PREFETCH_priority APPLYPRIORITY DISCARD", ShortBase<"a">.Rules>;
def : Addition<"PREFETCHU", ShortBase<"a", "true">.Rules>;
def : Addition<"MBARRIER_INIT MBARRIER_INVAL MBARRIER_*_TX MBARRIER_ARRIVE* "
               "MBARRIER_*_WAIT*", ShortBase<"addr", "!ss">.Rules>;

def : Addition<"MOV_address", ShortAddress<
    "space_of(a) == .global & !has_offset(a) & !names_handle(a)", "bits(type)",
    "the address of a .global variable">.Rules>;

def : Addition<"CVTA CVTA_to", [
  WhenCompiling<Uncompilable<"address_size == 64 & size == .u32",
                             "a generic address needs 64 bits; write '.u64'">,
                "short-addresses", ".u32 cannot be compiled">]>;

//===----------------------------------------------------------------------===//
// Demands. The numbers of registers were measured with ptxas 13.2.
//===----------------------------------------------------------------------===//

class AddDemand<string forms, Demands demand> : Addition<forms, []> {
  let Facts = [demand];
}

def : AddDemand<"WarpgroupProduct", Demands<"Registers",
    FragmentLength<SizeC, "dtype", "128">.Value
        # " + 26 + (a ? 4 : 0) + (.sp ? 1 : 0)">>;
def : AddDemand<"TCGEN05_LD TCGEN05_LD_split TCGEN05_ST TCGEN05_ST_split",
                Demands<"Registers", TMemRegisters # " + 18">>;
def : AddDemand<"TCGEN05_LD_RED TCGEN05_LD_RED_split",
                Demands<"Registers", TMemRegisters # " + 19">>;
def : AddDemand<"MMA_f64",
                Demands<"PreferredRegisters", "64", when = "m(shape) == 16">>;

def : AddDemand<"SETMAXNREG_inc", Demands<"RaisedRegisters", operand = "count">>;
def : AddDemand<"SETMAXNREG_dec", Demands<"LoweredRegisters", operand = "count">>;

def : AddDemand<"TCGen05Form", Demands<"CTAGroup", ".cta_group::2 ? 2 : 1",
                                       when = ".cta_group::1 | .cta_group::2">>;
def : AddDemand<"CVTA CVTA_to", Demands<"ConstantWindow", when = ".const">>;
def : AddDemand<"ALLOCA", Demands<"StackMemory">>;

def : AddDemand<"DIV_int REM", Demands<"Routine", when = "bits(type) != 32">>;
def : AddDemand<"DIV_f32 RCP_f32 SQRT_f32", Demands<"Routine", when = "rnd">>;
def : AddDemand<"DIV_f64 RCP_f64 SQRT_f64", Demands<"Routine">>;
def : AddDemand<"RSQRT_f64", Demands<"Routine", when = "!.ftz">>;
