//===- Directives.td - The directives of PTX ---------------*- tablegen -*-===//
//
// Each directive, with the places, versions and targets that allow it.
// Features.td includes this file.
//
//===----------------------------------------------------------------------===//

/// \p places is a set of Directives.h's Place.
class Directive<string text, string places, string needs = "",
                string removed = "", string remedy = "">
    : Gated<text, needs, removed, remedy> {
  string Places = places;
  /// Those that the manual has, which can be fewer.
  string ManualPlaces = places;

  // For the reference. In Syntax, braces mark what is optional, and quoted ones
  // stand for themselves. Where is ManualPlaces in words.
  string Syntax = text;
  string Summary = "";
  string Where = !cond(
      !eq(ManualPlaces, "InHeader"): "in the module's header",
      !eq(ManualPlaces, "InHeader | InBody"): "in the module's header, or in a body",
      !eq(ManualPlaces, "AtModule"): "at module scope",
      !eq(ManualPlaces, "InBody"): "in a function's body",
      !eq(ManualPlaces, "AtModule | InBody"): "at module scope, or in a body",
      !eq(ManualPlaces, "AtModule | InBody | OnKernel"):
          "at module scope, in a body, or after a kernel's parameters",
      !eq(ManualPlaces, "AfterLabel"): "after a label, in a function's body",
      !eq(ManualPlaces, "OnKernel"): "after a kernel's parameters",
      !eq(ManualPlaces, "OnKernel | OnFunction"):
          "after the parameters of a kernel or a function",
      !eq(ManualPlaces, "OnFunction | OnPrototype"):
          "after the parameters of a .func or a .callprototype",
      true: "");

  // Of a directive that follows a function's parameters:
  /// It takes from one to this many numbers, or none.
  int MaxNumbers = 0;
  bit AllowsZero = true;
  bit MayRepeat = true;
  /// Directives that the function must not have, and must have.
  string Excludes = "";
  string Requires = "";
}

def : RecordTable<"Directive", "PTX_DIRECTIVE",
                  GateFields # ["enum:Places", "MaxNumbers", "AllowsZero",
                                "MayRepeat", "Excludes", "Requires", "Syntax",
                                "Summary", "Where", "enum:ManualPlaces"]>;
def : DocTable<"Directives", "Directive",
               ["Syntax=Syntax", "Meaning=Summary", "Stands=Where",
                "Needs=needs:Needs", "Not supported from=needs:Removed",
                "Requires=Requires", "Cannot be combined with=Excludes"]>;

defvar AnyScope = "AtModule | InBody";

// The most frequent come first.
def DotLoc : Directive<".loc", "InBody"> {
  let Syntax = ".loc file line column{, function_name label, inlined_at "
               "file line column}";
  let Summary = "Gives the source position of the instructions that follow.";
}
def DotParam : Directive<".param", AnyScope> {
  let Syntax =
      ".param {.align n} .type {.ptr {.space} {.align n}} name{[length]}";
  let Summary = "Declares a parameter, or an argument or result of a call.";
}
def DotReg : Directive<".reg", AnyScope> {
  let Syntax = ".reg {.vec} .type name{<count>}, ...;";
  let Summary = "Declares registers; name<count> is name0, name1 and so on.";
}

def DotVersion : Directive<".version", "InHeader"> {
  let Syntax = ".version major.minor";
  let Summary = "Opens a module, and names the version of PTX that it is in.";
}
def DotTarget : Directive<".target", "InHeader | InBody"> {
  let Syntax = ".target sm_NN{, option, ...}";
  let Summary = "Names the architecture whose features the module may use.";
}
def DotAddressSize : Directive<".address_size", "InHeader", "2.3"> {
  let Syntax = ".address_size bits";
  let Summary = "Says whether the module's addresses have 32 or 64 bits.";
}

def DotGlobal : Directive<".global", AnyScope> {
  let Syntax =
      ".global {.align n} {.vec} .type name{[length]}{ = initialiser};";
  let Summary = "Declares a variable that all threads can read and write.";
}
def DotConst : Directive<".const", AnyScope> {
  let Syntax = ".const {.align n} {.vec} .type name{[length]}{ = initialiser};";
  let Summary = "Declares a variable that all threads can read and none write.";
}
def DotShared : Directive<".shared", AnyScope> {
  let Syntax = ".shared {.align n} {.vec} .type name{[length]};";
  let Summary = "Declares a variable of which each CTA has its own copy.";
}
def DotLocal : Directive<".local", AnyScope> {
  let Syntax = ".local {.align n} {.vec} .type name{[length]};";
  let Summary = "Declares a variable of which each thread has its own copy.";
}
def DotTex : Directive<".tex", AnyScope, "", "1.5", "use '.global .texref'"> {
  let Syntax = ".tex .u32 name;";
  let Summary = "Declares a texture, in the syntax of the first PTX versions.";
}
def DotAlign : Directive<".align", AnyScope> {
  let Syntax = ".align n";
  let Summary = "Puts a variable at an address that is a multiple of n bytes.";
}
def DotAttribute : Directive<".attribute", AnyScope, "4.0"> {
  let Syntax = ".attribute(.managed) or .attribute(.unified(uuid1, uuid2))";
  let Summary = "Gives a symbol one address on the host and on the devices.";
}

def DotExtern : Directive<".extern", AnyScope> {
  let Syntax = ".extern declaration";
  let Summary = "Declares a variable or function that another module defines.";
}
def DotVisible : Directive<".visible", AnyScope> {
  let Syntax = ".visible declaration";
  let Summary = "Lets other modules use a variable or function.";
  let ManualPlaces = "AtModule";
}
def DotWeak : Directive<".weak", AnyScope, "3.1"> {
  let Syntax = ".weak declaration";
  let Summary = "Makes a symbol visible, but lets another definition win.";
  let ManualPlaces = "AtModule";
}
def DotCommon : Directive<".common", "AtModule", "5.0"> {
  let Syntax = ".common .global declaration";
  let Summary = "Merges a variable with its namesakes; the largest is kept.";
}

def DotEntry : Directive<".entry", AnyScope> {
  let Syntax = ".entry name{(parameters)} {directives} body";
  let Summary = "Defines a kernel, a function that is launched as a grid.";
  let ManualPlaces = "AtModule";
}
def DotFunc : Directive<".func", AnyScope> {
  let Syntax = ".func {(results)} name{(parameters)} {directives} body";
  let Summary = "Defines a function, or with ';' for its body, declares it.";
  let ManualPlaces = "AtModule";
}
def DotAlias : Directive<".alias", AnyScope, "6.3 sm_30"> {
  let Syntax = ".alias name, function;";
  let Summary = "Makes a declared function a second name of a defined one.";
  let ManualPlaces = "AtModule";
}
def DotPragma : Directive<".pragma", AnyScope # " | OnKernel", "2.0"> {
  let Syntax = ".pragma \"text\", ...;";
  let Summary = "Passes hints, such as \"nounroll\", to the compiler.";
}

def DotBranchTargets : Directive<".branchtargets", "AfterLabel", "6.0 sm_30"> {
  let Syntax = "label: .branchtargets target, ...;";
  let Summary = "Lists the labels from which brx.idx picks.";
}
def DotCallTargets : Directive<".calltargets", "AfterLabel", "2.1 sm_20"> {
  let Syntax = "label: .calltargets function, ...;";
  let Summary = "Lists the functions that an indirect call can reach.";
}
def DotCallPrototype : Directive<".callprototype", "AfterLabel", "2.1 sm_20"> {
  let Syntax =
      "label: .callprototype {(results)} _ {(parameters)} {directives};";
  let Summary = "Gives the signature of what an indirect call reaches.";
}

// Only -permissive takes it in a body.
def DotFile : Directive<".file", AnyScope> {
  let Syntax = ".file index \"path\"{, timestamp, size}";
  let Summary = "Numbers a source file, for .loc to refer to.";
  let ManualPlaces = "AtModule";
}
def DotSection : Directive<".section", "AtModule", "2.0"> {
  let Syntax = ".section name '{' data '}'";
  let Summary = "Holds a section of DWARF, as labels and lines of .b8 to .b64.";
}
def DotLocIntermediate : Directive<".loc_intermediate", "InBody", "9.4"> {
  let Syntax = ".loc_intermediate file line column";
  let Summary = "Follows a .loc with the position in an intermediate language.";
}
def DotIntermediateSource
    : Directive<".nv_intermediate_source_section", "AtModule", "9.4"> {
  let Syntax = ".nv_intermediate_source_section '{' code blocks '}'";
  let Summary = "Holds the intermediate code that the module was made from.";
}

let MaxNumbers = 1, AllowsZero = false in {
  def DotMaxNReg : Directive<".maxnreg", "OnKernel", "1.3"> {
    let Syntax = ".maxnreg n";
    let Summary = "Limits the registers that each thread is given.";
  }
  def DotMinNCTAPerSM : Directive<".minnctapersm", "OnKernel", "2.0"> {
    let Syntax = ".minnctapersm n";
    let Summary = "Asks for code of which n CTAs fit on a multiprocessor.";
  }
}
let MaxNumbers = 3, AllowsZero = false in {
  let Excludes = ".reqntid" in
  def DotMaxNTid : Directive<".maxntid", "OnKernel", "1.3"> {
    let Syntax = ".maxntid nx{, ny{, nz}}";
    let Summary = "Limits the threads of a CTA to the product of the numbers.";
  }
  def DotReqNTid : Directive<".reqntid", "OnKernel", "2.1"> {
    let Syntax = ".reqntid nx{, ny{, nz}}";
    let Summary =
        "Fixes the shape of the CTAs with which a kernel is launched.";
  }
}
let MaxNumbers = 1 in {
  def DotMaxNCTAPerSM : Directive<".maxnctapersm", "OnKernel", "1.3", "2.1",
                                  "use '.minnctapersm'"> {
    let Syntax = ".maxnctapersm n";
    let Summary = "Is the first name of .minnctapersm.";
  }
  let Excludes = ".reqnctapercluster" in
  def DotMaxClusterRank
      : Directive<".maxclusterrank", "OnKernel", "7.8 sm_90"> {
    let Syntax = ".maxclusterrank n";
    let Summary = "Limits the CTAs of a cluster.";
  }
  def DotMinPerCTAMemory
      : Directive<".minperctamemory", "OnKernel", "9.4 sm_80"> {
    let Syntax = ".minperctamemory bytes";
    let Summary = "Asks for global memory that each CTA has to itself.";
  }
}
let MaxNumbers = 3 in
def DotReqNCTAPerCluster
    : Directive<".reqnctapercluster", "OnKernel", "7.8 sm_90"> {
  let Syntax = ".reqnctapercluster nx{, ny{, nz}}";
  let Summary = "Fixes the shape of a cluster, in CTAs.";
}
def DotExplicitCluster
    : Directive<".explicitcluster", "OnKernel", "7.8 sm_90"> {
  let Summary = "Requires that the launch gives the shape of a cluster.";
}
let Requires = ".reqntid .reqnctapercluster" in
def DotBlocksAreClusters
    : Directive<".blocksareclusters", "OnKernel", "9.0 sm_90"> {
  let Summary = "Makes the size of the launch's grid count clusters, not CTAs.";
}
def DotLanguage : Directive<".language", "OnKernel | OnFunction", "9.3"> {
  let Syntax = ".language name, ...";
  let Summary = "Names the languages that the function was compiled from.";
}

let MayRepeat = false in {
  defvar OnCallable = "OnFunction | OnPrototype";
  def DotNoReturn : Directive<".noreturn", OnCallable, "6.4 sm_30"> {
    let Summary = "Promises that the function never returns.";
  }
  let MaxNumbers = 1 in {
    def DotABIPreserve : Directive<".abi_preserve", OnCallable, "9.0 sm_80"> {
      let Syntax = ".abi_preserve n";
      let Summary = "Says how many data registers a call leaves unchanged.";
    }
    def DotABIPreserveControl
        : Directive<".abi_preserve_control", OnCallable, "9.0 sm_80"> {
      let Syntax = ".abi_preserve_control n";
      let Summary = "Says how many control registers a call leaves unchanged.";
    }
  }
}
