//===- TCGen05.td - Tensor memory --------------------------*- tablegen -*-===//
//
// Allocating tensor memory, moving data to and from it, and waiting for that.
// The products are in TCGen05MMA.td.
//
//===----------------------------------------------------------------------===//

defvar TCGen05Targets = "8.6 sm_100a sm_101a | 8.8 sm_100f sm_101f";
defvar TCGen05ArchTargets = "8.6 sm_100a sm_101a sm_103a sm_107a sm_110a";
defvar CTAGroups = ".cta_group::1 .cta_group::2";

def TensorAddressClass : TypedOperandClass<ValueArgs, [AddressKind]> {
  let PredicateMethod = "isTensorAddress";
  let ParserMethod = "parseAddress";
  let DiagnosticString =
      "a tensor memory address in brackets, based on a %0 register";
}

/// [register+offset] in tensor memory. The products take .b32 registers only.
def TMemData : Operand<TensorAddressClass, [".u32", ""]>;
def TMem : Operand<TensorAddressClass, [".b32", "exact"]>;

class TensorMemoryAccess<string mode, string address, string data = "",
                         string columns = "0">
    : AccessesThrough<mode, "Direct", address, "Tensor", "None", async = "true",
                      size = columns, data = data>;

def OneCTAGroup : SameInFunction<"cta_group">;

class TCGen05Form<string name, string syntax>
    : Form<"tcgen05." # name, syntax> {
  let Family = "Tensor memory";
  let Needs = TCGen05Targets;
}

/// An instruction that works for one CTA or for a pair.
class CTAGroupForm<string name, string syntax, dag more = (slots),
                   list<Rule> rules = []>
    : TCGen05Form<name, syntax> {
  let Slots = !con((slots CTAGroups:$cta_group), more);
  let Rules = [OneCTAGroup] # rules;
}

//===----------------------------------------------------------------------===//
// Allocation
//===----------------------------------------------------------------------===//

defvar ColumnRules = [
  Needs<".exclusive", "9.4">,
  OneOf<"nCols", [32, 64, 128, 256, 512], "!.exclusive">,
  MultipleOf<"nCols", 32, ".exclusive">,
  Range<"nCols", "32", "sm == 107 ? 576 : 512", ".exclusive">
];

defvar AllocatingWarps = Converges<"WarpPair if .cta_group::2 else Warp">;

let Summary = "Allocates columns of tensor memory and stores their address in "
              "shared memory." in
def TCGEN05_ALLOC
    : CTAGroupForm<"alloc",
                   "{.exclusive}.cta_group.sync.aligned{.ss}.b32 [dst], nCols",
                   (slots ".shared::cta":$ss), ColumnRules> {
  let Operands = (ops Addr<"ss">:$dst, Word:$nCols);
  let Facts = [Causes<"AllocateTensorMemory", "nCols", "dst">, AllocatingWarps,
               Accesses<"Write", "dst", "4", window = "Shared">];
}

let Summary = "Frees columns of tensor memory." in
def TCGEN05_DEALLOC
    : CTAGroupForm<"dealloc",
                   "{.exclusive}.cta_group.sync.aligned.b32 taddr, nCols",
                   (slots), ColumnRules> {
  let Operands = (ops Word:$taddr, Word:$nCols);
  let Facts = [Causes<"FreeTensorMemory", "nCols", "taddr">, AllocatingWarps];
}

let Summary = "Gives up the CTA's right to allocate tensor memory.",
    Facts = [Causes<"RelinquishTensorMemory">, AllocatingWarps] in
def TCGEN05_RELINQUISH_ALLOC_PERMIT
    : CTAGroupForm<"relinquish_alloc_permit", ".cta_group.sync.aligned">;

//===----------------------------------------------------------------------===//
// Loads and stores. The forms that end in _split make two accesses.
//===----------------------------------------------------------------------===//

defvar WholeShapes = ".16x64b .16x128b .16x256b .32x32b";
defvar SplitShape = ".16x32bx2";
/// A warp's registers hold 1024 bits each.
defvar TMemRegisters =
    "len(num) * (.16x32bx2 ? 1 : num(shape, 0) * num(shape, 1) / 1024)";

/// A column holds 32 bits, or 16 where two are packed into a register. The two
/// halves of a split access are apart, so it has no one size.
defvar TMemColumns = ".16x32bx2 ? 0 : len(num) * num(shape, 1) / "
                     "(.pack::16b | .unpack::16b ? 16 : 32)";

def TMemRegisterLimit
    : Requires<"num", TMemRegisters # " <= 128",
               "this shape and count would move more than 128 registers"> {
  let Summary = "the shape and the count must give at most 128 registers";
}

class TMemTransfer<string name, string syntax> : TCGen05Form<name, syntax> {
  let CommonSlots = (slots MatrixCounts:$num, ".pack::16b":$pack,
                           ".unpack::16b":$unpack, ".min .max":$redOp,
                           ".f32 .u32 .s32":$type);
  let CommonOperands = (ops TMemData:$taddr, Imm<>:$immHalfSplitoff,
                            MatrixWord<written = true>:$redval);
  let Rules = [TMemRegisterLimit];
}

defvar TMemLoadFacts = [Converges<"Warp">, Async<"Start", "TensorLoad">];

let Operands = (ops DstFragment<".b32", TMemRegisters, "">:$r),
    Facts = [TensorMemoryAccess<"Read", "taddr", "r", TMemColumns>] #
            TMemLoadFacts in {
  let Summary = "Starts loading registers from tensor memory.",
      Slots = (slots WholeShapes:$shape) in
  def TCGEN05_LD
      : TMemTransfer<"ld", ".sync.aligned.shape.num{.pack}.b32 r, [taddr]">;

  let Summary = "Starts loading registers from two places in tensor memory.",
      Slots = (slots SplitShape:$shape) in
  def TCGEN05_LD_split : TMemTransfer<"ld",
      ".sync.aligned.shape.num{.pack}.b32 r, [taddr], immHalfSplitoff">;

  let Needs = "8.8 sm_101f sm_103f",
      Rules = [Requires<"true", "len(num) > 1",
                        "a reduction needs a count of at least .x2">,
               Requires<".abs", "type == .f32">,
               Requires<".NaN", "type == .f32">, TMemRegisterLimit] in {
    let Summary = "Starts loading registers from tensor memory, with their "
                  "minimum or maximum.",
        Slots = (slots ".32x32b":$shape) in
    def TCGEN05_LD_RED : TMemTransfer<"ld.red",
        ".sync.aligned.shape.num.redOp{.abs}{.NaN}.type r, redval, [taddr]">;

    let Summary = "Starts loading registers from two places in tensor memory, "
                  "with their minimum or maximum.",
        Slots = (slots SplitShape:$shape) in
    def TCGEN05_LD_RED_split : TMemTransfer<"ld.red",
        ".sync.aligned.shape.num.redOp{.abs}{.NaN}.type r, redval, [taddr], "
        "immHalfSplitoff">;
  }
}

let Needs = "9.4 sm_107a",
    Slots = (slots ".32x32b":$shape, ".x4 .x8 .x16 .x32 .x64 .x128":$num,
                   ".min .max":$rowop, ".sp::2:4":$spfactor, ".f32":$type,
                   ".b2":$idxsize),
    Operands = (ops DstFragment<".b32", "(len(num) + 31) / 32", "">:$mdata,
                    DstFragment<".b32", "len(num) / 2", "">:$cdata),
    Rules = []<Rule>,
    Facts = [TensorMemoryAccess<"Read", "taddr", "cdata", TMemColumns>] #
            TMemLoadFacts in {
  let Summary = "Starts loading two of every four values from tensor memory, "
                "with their indices." in
  def TCGEN05_LD_spcompress : TMemTransfer<"ld",
      ".spcompress.sync.aligned.shape.num.rowop.spfactor{.abs}.type.idxsize "
      "mdata, cdata, [taddr]">;

  let Summary = "Starts loading two of every four values from tensor memory, "
                "with their indices and the minimum or maximum." in
  def TCGEN05_LD_RED_spcompress : TMemTransfer<"ld.red",
      ".spcompress.sync.aligned.shape.num.rowop.spfactor{.abs}{.NaN}.type"
      ".idxsize mdata, cdata, redval, [taddr]">;
}

let Operands = (ops SrcFragment<".b32", TMemRegisters>:$r),
    Facts = [TensorMemoryAccess<"Write", "taddr", "r", TMemColumns>,
             Converges<"Warp">, Async<"Start", "TensorStore">] in {
  let Summary = "Starts storing registers to tensor memory.",
      Slots = (slots WholeShapes:$shape) in
  def TCGEN05_ST
      : TMemTransfer<"st", ".sync.aligned.shape.num{.unpack}.b32 [taddr], r">;

  let Summary = "Starts storing registers to two places in tensor memory.",
      Slots = (slots SplitShape:$shape) in
  def TCGEN05_ST_split : TMemTransfer<"st",
      ".sync.aligned.shape.num{.unpack}.b32 [taddr], immHalfSplitoff, r">;
}

//===----------------------------------------------------------------------===//
// Copying and shifting
//===----------------------------------------------------------------------===//

let Summary = "Starts copying a matrix from shared memory to tensor memory." in
def TCGEN05_CP : CTAGroupForm<"cp",
    ".cta_group.shape{.multicast}{.dst_fmt}{.src_fmt} [taddr], s_desc",
    (slots ".128x256b .4x256b .128x128b .64x128b .32x128b":$shape,
           ".warpx2::02_13 .warpx2::01_23 .warpx4":$multicast,
           ".b8x16":$dst_fmt, PackedFormats:$src_fmt),
    [Requires<".64x128b", "multicast in .warpx2::02_13 .warpx2::01_23">,
     Requires<".32x128b", ".warpx4">,
     Requires<"multicast", "shape in .64x128b .32x128b">,
     Requires<"dst_fmt", "src_fmt">, Requires<"src_fmt", "dst_fmt">]> {
  let Operands = (ops TMemData:$taddr, DoubleWord:$s_desc);
  let Facts = [TensorMemoryAccess<"Write", "taddr">, ReadsMatrix<"s_desc">,
               Async<"Start", "TensorCore">];
}

let Summary = "Starts shifting the rows of a matrix in tensor memory down by "
              "one.", Needs = TCGen05ArchTargets in
def TCGEN05_SHIFT : CTAGroupForm<"shift", ".cta_group.down [taddr]"> {
  let Operands = (ops TMemData:$taddr);
  let Facts = [TensorMemoryAccess<"ReadWrite", "taddr">,
               Async<"Start", "TensorCore">];
}

//===----------------------------------------------------------------------===//
// Waiting and ordering
//===----------------------------------------------------------------------===//

let Summary = "Waits for the thread's loads from tensor memory.",
    Facts = [Async<"WaitAll", "TensorLoad">, Converges<"Warp">] in
def TCGEN05_WAIT_LD : TCGen05Form<"wait::ld", ".sync.aligned">;

let Summary = "Waits for the thread's stores to tensor memory.",
    Facts = [Async<"WaitAll", "TensorStore">, Converges<"Warp">] in
def TCGEN05_WAIT_ST : TCGen05Form<"wait::st", ".sync.aligned">;

defvar TMemWork = ["TensorLoad", "TensorStore", "TensorCore"];

let Summary = "Orders earlier tcgen05 operations before a synchronization "
              "of threads.",
    Facts = !foreach(Kind, TMemWork, Async<"FenceBeforeSync", Kind>) in
def TCGEN05_FENCE_BEFORE_THREAD_SYNC
    : TCGen05Form<"fence::before_thread_sync", "">;

let Summary = "Orders later tcgen05 operations after a synchronization of "
              "threads.",
    Facts = !foreach(Kind, TMemWork, Async<"FenceAfterSync", Kind>) in
def TCGEN05_FENCE_AFTER_THREAD_SYNC
    : TCGen05Form<"fence::after_thread_sync", "">;

let Summary = "Has an mbarrier signalled when the thread's earlier tcgen05 "
              "operations are done." in
def TCGEN05_COMMIT : CTAGroupForm<"commit",
    ".cta_group.completion_mechanism{.sync_restrict}{.ss}{.multicast}.b64 "
    "[mbar]{, ctaMask}",
    (slots ".mbarrier::arrive::one":$completion_mechanism,
           ".sync_restrict::shared::read::mma::a":$sync_restrict,
           ".shared::cluster":$ss,
           ".multicast::cluster .multicast::cluster::16b "
           ".multicast::cluster::32b":$multicast),
    [Requires<"multicast", "ctaMask">, Requires<"ctaMask", "multicast">,
     Excludes<"ctaMask", "is_const(ctaMask)", "%op must be a register">,
     Needs<".multicast::cluster::16b", "9.4">,
     Needs<".multicast::cluster::32b", "9.4 sm_107f">,
     Needs<"sync_restrict", "9.4 sm_107f">]> {
  let Operands = (ops Addr<"ss">:$mbar,
                      Src<".multicast::cluster::32b ? .u32 : .u16",
                          "integer">:$ctaMask);
  let Facts = [SignalsMBarrier<"mbar", window = "SharedCluster",
                               operation = "Arrive", order = "Relaxed">,
               Async<"FenceBeforeSync", "TensorCore">,
               Async<"SignalReadOfA if sync_restrict else Signal", "TensorCore",
                     mbarrier = "mbar">];
}
