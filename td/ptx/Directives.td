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
                                "MayRepeat", "Excludes", "Requires"]>;

defvar AnyScope = "AtModule | InBody";

// The most frequent come first.
def DotLoc : Directive<".loc", "InBody">;
def DotParam : Directive<".param", AnyScope>;
def DotReg : Directive<".reg", AnyScope>;

def DotVersion : Directive<".version", "InHeader">;
def DotTarget : Directive<".target", "InHeader | InBody">;
def DotAddressSize : Directive<".address_size", "InHeader", "2.3">;

def DotGlobal : Directive<".global", AnyScope>;
def DotConst : Directive<".const", AnyScope>;
def DotShared : Directive<".shared", AnyScope>;
def DotLocal : Directive<".local", AnyScope>;
def DotTex : Directive<".tex", AnyScope, "", "1.5", "use '.global .texref'">;
def DotAlign : Directive<".align", AnyScope>;
def DotAttribute : Directive<".attribute", AnyScope, "4.0">;

def DotExtern : Directive<".extern", AnyScope>;
def DotVisible : Directive<".visible", AnyScope>;
def DotWeak : Directive<".weak", AnyScope, "3.1">;
def DotCommon : Directive<".common", "AtModule", "5.0">;

def DotEntry : Directive<".entry", AnyScope>;
def DotFunc : Directive<".func", AnyScope>;
def DotAlias : Directive<".alias", AnyScope, "6.3 sm_30">;
def DotPragma : Directive<".pragma", AnyScope # " | OnKernel", "2.0">;

def DotBranchTargets : Directive<".branchtargets", "AfterLabel", "6.0 sm_30">;
def DotCallTargets : Directive<".calltargets", "AfterLabel", "2.1 sm_20">;
def DotCallPrototype : Directive<".callprototype", "AfterLabel", "2.1 sm_20">;

// Only -permissive takes it in a body.
def DotFile : Directive<".file", AnyScope>;
def DotSection : Directive<".section", "AtModule", "2.0">;
def DotLocIntermediate : Directive<".loc_intermediate", "InBody", "9.4">;
def DotIntermediateSource
    : Directive<".nv_intermediate_source_section", "AtModule", "9.4">;

let MaxNumbers = 1, AllowsZero = false in {
  def DotMaxNReg : Directive<".maxnreg", "OnKernel", "1.3">;
  def DotMinNCTAPerSM : Directive<".minnctapersm", "OnKernel", "2.0">;
}
let MaxNumbers = 3, AllowsZero = false in {
  let Excludes = ".reqntid" in
  def DotMaxNTid : Directive<".maxntid", "OnKernel", "1.3">;
  def DotReqNTid : Directive<".reqntid", "OnKernel", "2.1">;
}
let MaxNumbers = 1 in {
  def DotMaxNCTAPerSM : Directive<".maxnctapersm", "OnKernel", "1.3", "2.1",
                                  "use '.minnctapersm'">;
  let Excludes = ".reqnctapercluster" in
  def DotMaxClusterRank : Directive<".maxclusterrank", "OnKernel", "7.8 sm_90">;
  def DotMinPerCTAMemory
      : Directive<".minperctamemory", "OnKernel", "9.4 sm_80">;
}
let MaxNumbers = 3 in
def DotReqNCTAPerCluster
    : Directive<".reqnctapercluster", "OnKernel", "7.8 sm_90">;
def DotExplicitCluster : Directive<".explicitcluster", "OnKernel", "7.8 sm_90">;
let Requires = ".reqntid .reqnctapercluster" in
def DotBlocksAreClusters
    : Directive<".blocksareclusters", "OnKernel", "9.0 sm_90">;
def DotLanguage : Directive<".language", "OnKernel | OnFunction", "9.3">;

let MayRepeat = false in {
  defvar OnCallable = "OnFunction | OnPrototype";
  def DotNoReturn : Directive<".noreturn", OnCallable, "6.4 sm_30">;
  let MaxNumbers = 1 in {
    def DotABIPreserve : Directive<".abi_preserve", OnCallable, "9.0 sm_80">;
    def DotABIPreserveControl
        : Directive<".abi_preserve_control", OnCallable, "9.0 sm_80">;
  }
}
