//===- SpecialRegisters.td - Predefined registers ----------*- tablegen -*-===//
//
// The read-only registers of the .sreg state space.
//
//===----------------------------------------------------------------------===//

class SpecialRegister<string name, string type, string needs = ""> {
  string Name = "%" # name;
  /// The name of a Type record.
  string ElementType = type;
  string Needs = needs;
  int VectorLength = 0;
  /// If not 0, it can also be read at this width, which it once had, and at
  /// those in between.
  int MinBits = 0;
  /// A directive that the function must have to read it.
  string Directive = "";
}

def : RecordTable<"SpecialRegister", "PTX_SPECIAL_REGISTER",
                  ["Name", "enum:ElementType", "needs:Needs", "VectorLength",
                   "MinBits", "Directive"]>;
def : DocTable<"Special registers", "SpecialRegister",
               ["Register=Name", "Type=modifier:ElementType",
                "Vector length=VectorLength",
                "Also readable at fewer bits, down to=MinBits",
                "Needs=needs:Needs", "The function needs=Directive"]>;

// The place of a thread in the grid.
let VectorLength = 4, MinBits = 16 in
foreach Name = ["tid", "ntid", "ctaid", "nctaid"] in
def : SpecialRegister<Name, "U32">;
let MinBits = 16 in
def : SpecialRegister<"gridid", "U64">;
foreach Name = ["laneid", "warpid", "smid"] in
def : SpecialRegister<Name, "U32", "1.3">;
foreach Name = ["nwarpid", "nsmid"] in
def : SpecialRegister<Name, "U32", "2.0 sm_20">;
foreach Relation = ["eq", "le", "lt", "ge", "gt"] in
def : SpecialRegister<"lanemask_" # Relation, "U32", "2.0 sm_20">;

// Clusters.
let Needs = "7.8 sm_90" in {
  def : SpecialRegister<"is_explicit_cluster", "Pred">;
  let VectorLength = 4 in
  foreach Name = ["clusterid", "nclusterid", "cluster_ctaid",
                  "cluster_nctaid"] in
  def : SpecialRegister<Name, "U32">;
  foreach Name = ["cluster_ctarank", "cluster_nctarank"] in
  def : SpecialRegister<Name, "U32">;
}

// Clocks and counters.
def : SpecialRegister<"clock", "U32">;
def : SpecialRegister<"clock_hi", "U32", "5.0 sm_20">;
def : SpecialRegister<"clock64", "U64", "2.0 sm_20">;
def : SpecialRegister<"globaltimer", "U64", "3.1 sm_30">;
foreach Half = ["lo", "hi"] in
def : SpecialRegister<"globaltimer_" # Half, "U32", "3.1 sm_30">;
foreach N = 0...7 in {
  def : SpecialRegister<"pm" # N, "U32", !if(!lt(N, 4), "1.3", "3.0 sm_20")>;
  def : SpecialRegister<"pm" # N # "_64", "U64", "4.0 sm_50">;
}

// What the driver sets up.
foreach N = 0...31 in
def : SpecialRegister<"envreg" # N, "B32">;
def : SpecialRegister<"current_graph_exec", "U64", "8.0 sm_50">;
foreach Name = ["total_smem_size", "dynamic_smem_size"] in
def : SpecialRegister<Name, "U32", "4.1 sm_20">;
def : SpecialRegister<"aggr_smem_size", "U32", "8.1 sm_90">;
foreach Part = ["begin", "end", "cap", "0", "1"] in
def : SpecialRegister<"reserved_smem_offset_" # Part, "B32", "7.6 sm_80">;
let Needs = "9.4 sm_80", Directive = ".minperctamemory" in {
  def : SpecialRegister<"perctamemoryoffset", "U64">;
  def : SpecialRegister<"perctamemorysize", "U32">;
}
