//===- Features.td - PTX apart from its instructions -------*- tablegen -*-===//
//
// The words and features of the language, with the versions and targets that
// allow each. C++ reads them through ptx/Directives.h.
//
//===----------------------------------------------------------------------===//

/// Something that only some versions and targets have.
class Gated<string text, string needs, string removed, string remedy> {
  /// The word itself, or what a diagnostic calls it.
  string Text = text;
  string Needs = needs;
  /// If this requirement is met, it is gone; Remedy says what to do instead.
  string Removed = removed;
  string Remedy = remedy;
}
defvar GateFields = ["Text", "needs:Needs", "needs:Removed", "Remedy"];

include "ptx/Directives.td"

//===----------------------------------------------------------------------===//
// Other features
//===----------------------------------------------------------------------===//

class Feature<string text, string needs, string removed = "",
              string remedy = ""> : Gated<text, needs, removed, remedy>;
def : RecordTable<"Feature", "PTX_FEATURE", GateFields>;

def RelocatableCode : Feature<"relocatable code", "3.1">;

def ManagedAttribute : Feature<"'.managed'", "4.0 sm_30">;
def UnifiedAttribute : Feature<"'.unified'", "8.0 sm_90">;
def ConstantBank : Feature<"a constant bank", "1.5", "2.2">;
def ModuleScopeLocal : Feature<"'.reg' or '.local' at module scope", "", "3.0",
                               "declare it in a function">;

def InitialAddress : Feature<"an address in an initialiser", "2.1">;
def InitialFunction : Feature<"a function in an initialiser", "2.1 sm_20">;
def InitialKernel : Feature<"a kernel in an initialiser", "3.1 sm_35">;
def InitialGeneric : Feature<"'generic()'", "3.1">;
def MaskedAddress : Feature<"a mask on an address", "7.1">;
def MaskedNumber : Feature<"a mask on a number", "7.2">;

def KernelDeclaration : Feature<"a kernel with no body", "3.0">;
def KernelParameterList : Feature<"a kernel's parameter list", "1.4">;
def KernelParameterInBody
    : Feature<"a kernel's parameter in its body", "", "1.4",
              "move it to the parameter list">;
/// Before this, a .param variable in a body is a parameter of the kernel.
def ArgumentVariable : Feature<"a '.param' variable in a '.func'", "2.0">;
def FunctionParameter
    : Feature<"a '.param' parameter of a '.func'", "2.0 sm_20">;
def UnsizedParameter : Feature<"an unsized array parameter", "6.0 sm_30">;
def PointerParameter : Feature<"'.ptr'", "2.2">;
def OpaquePointerParameter : Feature<"'.ptr' to an opaque type", "4.3">;
/// NVIDIA's compiler writes it, though the manual lacks it.
def HiddenParameter : Feature<"'.hidden'", "8.8">;

def DwarfLine : Feature<"'@@DWARF'", "", "2.0", "use '.section'">;
def FileTimestamp : Feature<"a timestamp in '.file'", "3.2">;
def InlinedLocation : Feature<"'inlined_at'", "7.0">;
def SectionOffset : Feature<"an offset in a section", "3.2">;
def SectionLabel : Feature<"a label in a section", "7.0">;
def SectionDifference : Feature<"a difference of labels", "7.5">;
def SectionNegative : Feature<"a negative number in a section", "7.5">;

/// A word of .target that is no architecture.
class TargetOption<string text, string needs = "", string removed = "",
                   string remedy = ""> : Gated<text, needs, removed, remedy>;
def : RecordTable<"TargetOption", "PTX_TARGET_OPTION", GateFields>;

def UnifiedTextures : TargetOption<"texmode_unified">;
def IndependentTextures : TargetOption<"texmode_independent", "1.5">;
def DebugInformation : TargetOption<"debug", "3.0">;
def DemoteDoubles : TargetOption<"map_f64_to_f32", "", "sm_13", "remove it">;

/// A kernel's parameters may take this many bytes. The smallest comes first.
class ParameterLimit<int bytes, string needs> {
  int Bytes = bytes;
  string Needs = needs;
}
def : RecordTable<"ParameterLimit", "PTX_PARAMETER_LIMIT",
                  ["Bytes", "needs:Needs"]>;

def : ParameterLimit<256, "">;
def : ParameterLimit<4352, "1.5">;
def : ParameterLimit<32764, "8.1 sm_70">;

//===----------------------------------------------------------------------===//
// Pragmas and languages
//===----------------------------------------------------------------------===//

/// A pragma. Its string starts with \p name, and it stands in a body. Other
/// strings pass the checks, and are reported once a GPU is named.
class Pragma<string name, string needs> {
  string Name = name;
  string Needs = needs;
  /// Before this is met, the name is unknown.
  string KnownFrom = "";
  bit KernelOnly = false;
  /// It cannot be compiled to relocatable code or in a debug build.
  bit WholeProgram = false;
  /// Its kernel can use no shared memory whose size is given at launch.
  bit StaticSharedOnly = false;
  /// Its string is the name alone, and it can stand wherever .pragma can.
  bit IsPlain = false;
  /// None, Count (a positive number) or Mask.
  string Argument = "None";
}
def : RecordTable<"Pragma", "PTX_PRAGMA",
                  ["Name", "needs:Needs", "needs:KnownFrom", "KernelOnly",
                   "WholeProgram", "enum:Argument", "StaticSharedOnly",
                   "IsPlain"]>;

let IsPlain = true in
def : Pragma<"nounroll", "">;

let Argument = "Mask" in
def : Pragma<"used_bytes_mask", "8.3 sm_50">;
let Argument = "Count" in
def : Pragma<"frequency", "9.0">;
let KernelOnly = true in {
  let WholeProgram = true, StaticSharedOnly = true in
  def : Pragma<"enable_smem_spilling", "8.7 sm_75">;
  let KnownFrom = "9.3" in
  def : Pragma<"mma_throughput", "9.3">;
}

/// What .language may name. Codes between these are reserved, and allowed.
class SourceLanguage<int code_, string name> {
  int Code = code_;
  string Name = name;
}
def : RecordTable<"SourceLanguage", "PTX_LANGUAGE", ["Code", "Name"]>;

def : SourceLanguage<0, "unknown">;
def : SourceLanguage<3, "ptx">;
def : SourceLanguage<4, "nvvm">;
def : SourceLanguage<5, "cuda c++">;
def : SourceLanguage<6, "cuda c++ tile">;
def : SourceLanguage<7, "tile ir">;
def : SourceLanguage<8, "python-cutile">;
def : SourceLanguage<9, "fortran">;
def : SourceLanguage<10, "optix">;

//===----------------------------------------------------------------------===//
// Initialisers of the opaque types
//===----------------------------------------------------------------------===//

class OpaqueField<string name, string types, string needs = ""> {
  string Name = name;
  string Types = types;
  string Needs = needs;
}
def : RecordTable<"OpaqueField", "PTX_OPAQUE_FIELD",
                  ["Name", "mods:Types", "needs:Needs"]>;

foreach Name = ["width", "height", "depth", "array_size"] in
def : OpaqueField<Name, ".texref .surfref">;
foreach Name = ["channel_data_type", "channel_order"] in
def : OpaqueField<Name, ".texref .surfref", "2.1">;
foreach Name = ["normalized_coords", "num_mipmap_levels", "num_samples"] in
def : OpaqueField<Name, ".texref">;
foreach Name = ["filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"] in
def : OpaqueField<Name, ".texref .samplerref">;
def : OpaqueField<"force_unnormalized_coords", ".samplerref", "2.2">;
def : OpaqueField<"memory_layout", ".surfref">;

/// A word that can be the value of a field.
class OpaqueValue<string name> {
  string Name = name;
}
def : RecordTable<"OpaqueValue", "PTX_OPAQUE_VALUE", ["Name"]>;

foreach Name = ["nearest", "linear", "wrap", "mirror", "clamp_ogl",
                "clamp_to_edge", "clamp_to_border"] in
def : OpaqueValue<Name>;
