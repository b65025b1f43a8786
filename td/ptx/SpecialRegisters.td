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

  /// The widest ThreadScope whose threads all read the same value.
  string SameIn = "Grid";
  /// Whether two reads by one thread can differ.
  bit IsVolatile = false;
  /// A RegisterMeaning.
  string Meaning = "None";
  /// The least value, and the greatest of the scalar or .x, of .y and of .z. A
  /// greatest of 0 is no bound.
  int Least = 0;
  int MaxX = 0;
  int MaxY = 0;
  int MaxZ = 0;

  // For the reference.
  string Summary = "";
  string Syntax = ".sreg " # !if(VectorLength, ".v" # VectorLength # " ", "") #
                  !cast<Type>(type).Spelling # " " # Name;
}

def : RecordTable<"SpecialRegister", "PTX_SPECIAL_REGISTER",
                  ["Name", "enum:ElementType", "needs:Needs", "VectorLength",
                   "MinBits", "Directive", "Syntax", "Summary", "enum:SameIn",
                   "IsVolatile", "enum:Meaning", "Least", "MaxX", "MaxY",
                   "MaxZ"]>;
def : DocTable<"Special registers", "SpecialRegister",
               ["Register=Syntax", "Holds=Summary",
                "Also readable at fewer bits, down to=MinBits",
                "Needs=needs:Needs", "The function needs=Directive"]>;

// The place of a thread in the grid.
let VectorLength = 4, MinBits = 16 in {
  let Summary = "The thread's place in its CTA, as .x, .y and .z.",
      SameIn = "Thread", Meaning = "ThreadIndex",
      MaxX = 1023, MaxY = 1023, MaxZ = 63 in
  def : SpecialRegister<"tid", "U32">;
  let Summary = "The CTA's size in threads, as .x, .y and .z.",
      Meaning = "ThreadCount", Least = 1,
      MaxX = 1024, MaxY = 1024, MaxZ = 64 in
  def : SpecialRegister<"ntid", "U32">;
  let Summary = "The CTA's place in the grid, as .x, .y and .z.",
      SameIn = "CTA", Meaning = "CTAIndex",
      MaxX = 0x7ffffffe, MaxY = 65534, MaxZ = 65534 in
  def : SpecialRegister<"ctaid", "U32">;
  let Summary = "The grid's size in CTAs, as .x, .y and .z.",
      Meaning = "CTACount", Least = 1,
      MaxX = 0x7fffffff, MaxY = 65535, MaxZ = 65535 in
  def : SpecialRegister<"nctaid", "U32">;
}
let Summary = "A number that tells this launch from the context's others.",
    MinBits = 16 in
def : SpecialRegister<"gridid", "U64">;
let Summary = "The thread's place in its warp.",
    SameIn = "Thread", Meaning = "LaneIndex", MaxX = 31 in
def : SpecialRegister<"laneid", "U32", "1.3">;
let Summary = "The number of the thread's warp, which can change.",
    SameIn = "Warp", IsVolatile = true in
def : SpecialRegister<"warpid", "U32", "1.3">;
let Summary = "The number of the thread's multiprocessor, which can change.",
    SameIn = "CTA", IsVolatile = true in
def : SpecialRegister<"smid", "U32", "1.3">;
let Summary = "A bound that every %warpid is below." in
def : SpecialRegister<"nwarpid", "U32", "2.0 sm_20">;
let Summary = "A bound that every %smid is below." in
def : SpecialRegister<"nsmid", "U32", "2.0 sm_20">;
foreach Relation = [["eq", "equal to", "Equal"],
                    ["le", "at most", "LessOrEqual"], ["lt", "below", "Less"],
                    ["ge", "at least", "GreaterOrEqual"],
                    ["gt", "above", "Greater"]] in
let Summary = "A bit for each lane whose number is " # Relation[1] #
              " the thread's.",
    SameIn = "Thread", Meaning = "Lanes" # Relation[2] in
def : SpecialRegister<"lanemask_" # Relation[0], "U32", "2.0 sm_20">;

// Clusters.
let Needs = "7.8 sm_90" in {
  let Summary = "Whether the launch gave the shape of a cluster." in
  def : SpecialRegister<"is_explicit_cluster", "Pred">;
  let VectorLength = 4 in {
    let Summary = "The cluster's place in the grid, as .x, .y and .z.",
        SameIn = "Cluster" in
    def : SpecialRegister<"clusterid", "U32">;
    let Summary = "The grid's size in clusters, as .x, .y and .z.", Least = 1 in
    def : SpecialRegister<"nclusterid", "U32">;
    let Summary = "The CTA's place in its cluster, as .x, .y and .z.",
        SameIn = "CTA" in
    def : SpecialRegister<"cluster_ctaid", "U32">;
    let Summary = "The cluster's size in CTAs, as .x, .y and .z.", Least = 1 in
    def : SpecialRegister<"cluster_nctaid", "U32">;
  }
  let Summary = "The CTA's place in its cluster, as one number.",
      SameIn = "CTA" in
  def : SpecialRegister<"cluster_ctarank", "U32">;
  let Summary = "The number of CTAs in the cluster.", Least = 1 in
  def : SpecialRegister<"cluster_nctarank", "U32">;
}

// Clocks and counters.
let SameIn = "Thread", IsVolatile = true in {

let Summary = "The low half of the count of cycles." in
def : SpecialRegister<"clock", "U32">;
let Summary = "The high half of the count of cycles." in
def : SpecialRegister<"clock_hi", "U32", "5.0 sm_20">;
let Summary = "The count of cycles." in
def : SpecialRegister<"clock64", "U64", "2.0 sm_20">;
let Summary = "The time in nanoseconds, by a clock that the device shares." in
def : SpecialRegister<"globaltimer", "U64", "3.1 sm_30">;
foreach Half = [["lo", "low"], ["hi", "high"]] in
let Summary = "The " # Half[1] # " half of %globaltimer." in
def : SpecialRegister<"globaltimer_" # Half[0], "U32", "3.1 sm_30">;
foreach N = 0...7 in {
  let Summary = "Performance counter " # N # "." in
  def : SpecialRegister<"pm" # N, "U32", !if(!lt(N, 4), "1.3", "3.0 sm_20")>;
  let Summary = "Performance counter " # N # ", in 64 bits." in
  def : SpecialRegister<"pm" # N # "_64", "U64", "4.0 sm_50">;
}

} // IsVolatile

// What the driver sets up.
foreach N = 0...31 in
let Summary = "A value that the driver sets before a launch.", SameIn = "CTA" in
def : SpecialRegister<"envreg" # N, "B32">;
let Summary = "The device graph that the kernel is part of, or 0." in
def : SpecialRegister<"current_graph_exec", "U64", "8.0 sm_50">;
let Summary = "The bytes of the CTA's static and dynamic shared memory." in
def : SpecialRegister<"total_smem_size", "U32", "4.1 sm_20">;
let Summary = "The bytes of shared memory that the launch asked for." in
def : SpecialRegister<"dynamic_smem_size", "U32", "4.1 sm_20">;
let Summary = "The bytes of the CTA's shared memory, with the reserved part." in
def : SpecialRegister<"aggr_smem_size", "U32", "8.1 sm_90">;
foreach Part = [["begin", "The start of"], ["end", "The end of"],
                ["cap", "The size of"], ["0", "An offset into"],
                ["1", "An offset into"]] in
let Summary = Part[1] # " the shared memory that system software reserves." in
def : SpecialRegister<"reserved_smem_offset_" # Part[0], "B32", "7.6 sm_80">;
let Needs = "9.4 sm_80", Directive = ".minperctamemory", SameIn = "CTA" in {
  let Summary = "Where the CTA's own global memory starts." in
  def : SpecialRegister<"perctamemoryoffset", "U64">;
  let Summary = "The bytes of the CTA's own global memory, which can be 0." in
  def : SpecialRegister<"perctamemorysize", "U32">;
}
