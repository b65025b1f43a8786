//===- Terms.td - The words in which facts are stated ------*- tablegen -*-===//
//
// Each set is an enum of ptx/Behavior.h, which also has None. A term's name is
// public, in C++ and in JSON, and its phrase is what -explain prints.
//
//===----------------------------------------------------------------------===//

def : RecordTable<"TermSet", "PTX_TERM_SET", []>;

/// None goes on at the next statement.
def FlowKind : TermSet<[
  Term<"Branch", "goes on at a label">,
  Term<"IndirectBranch", "goes on at one of a list of labels">,
  Term<"Call", "calls a function">,
  Term<"IndirectCall", "calls a function through its address">,
  Term<"Return", "returns to the caller, or ends the thread in a kernel">,
  Term<"Exit", "ends the thread">,
  Term<"Trap", "aborts the kernel">]>;

/// Sets of threads, from the narrowest.
def ThreadScope : TermSet<[
  Term<"Thread", "the thread">,
  Term<"Active", "the warp's active threads">,
  Term<"Mask", "the threads of the member mask">,
  Term<"Warp", "the warp">,
  Term<"WarpPair", "one warp in each CTA of a pair">,
  Term<"Warpgroup", "the warpgroup">,
  Term<"CTA", "the CTA", ".cta">,
  Term<"Cluster", "the cluster", ".cluster">,
  Term<"Grid", "the grid">,
  Term<"GPU", "the GPU", ".gpu .gl">,
  Term<"System", "the system", ".sys">]>;

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

/// None names memory and leaves its contents alone, as a prefetch does.
def AccessMode : TermSet<[
  Term<"Read", "reads">,
  Term<"Write", "writes">,
  Term<"ReadWrite", "reads and writes">]>;

/// None is any memory. SharedCluster includes Shared.
def MemorySpace : TermSet<[
  Term<"Global", "global memory", ".global">,
  Term<"Const", "constant memory", ".const">,
  Term<"Local", "local memory", ".local">,
  Term<"Param", "parameter memory", ".param .param::entry .param::func">,
  Term<"Shared", "the CTA's shared memory",
       ".shared .shared::cta .sync_restrict::shared::cta">,
  Term<"SharedCluster", "the cluster's shared memory",
       ".shared::cluster .sync_restrict::shared::cluster">,
  Term<"Tensor", "tensor memory">,
  Term<"Texture", "a texture">,
  Term<"Surface", "a surface">,
  Term<"Endpoint", "a fabric endpoint">]>;

/// What an operand holds in order to say where memory is. None if no operand
/// says so, or if that is not known.
def AddressingMode : TermSet<[
  Term<"Direct", "the address">,
  Term<"Generic", "the generic address">,
  Term<"MatrixDescriptor", "the matrix descriptor">,
  Term<"TensorMap", "the tensor map">,
  Term<"Handle", "the handle">]>;

/// None for tensor memory, which no proxy fence concerns.
def MemoryProxy : TermSet<[
  Term<"Generic", "the generic proxy">,
  Term<"Alias", "another address of the same memory">,
  Term<"Async", "the async proxy">,
  Term<"TensorMap", "the tensormap proxy">,
  Term<"Fabric", "the fabric proxy">,
  Term<"ReadOnly", "a cache that does not see writes">,
  Term<"Texture", "the texture proxy">,
  Term<"Surface", "the surface proxy">]>;

def MemoryOrder : TermSet<[
  Term<"Weak", "weak", ".weak">,
  Term<"Relaxed", "relaxed", ".relaxed">,
  Term<"Acquire", "acquire", ".acquire">,
  Term<"Release", "release", ".release">,
  Term<"AcquireRelease", "acquire and release", ".acq_rel">,
  Term<"Sequential", "sequentially consistent", ".sc">]>;

/// None is an access to something other than an mbarrier.
def MBarrierOperation : TermSet<[
  Term<"Initialize", "sets up">,
  Term<"Invalidate", "ends the life of">,
  Term<"Expect", "adds expected transactions to">,
  Term<"Complete", "completes transactions of">,
  Term<"Arrive", "arrives at">,
  Term<"ArriveAndDrop", "arrives for the last time at">,
  Term<"Test", "tests a phase of">,
  Term<"Inspect", "examines">,
  Term<"ExpectArrival", "adds one pending arrival to">]>;

//===----------------------------------------------------------------------===//
// Asynchronous work
//===----------------------------------------------------------------------===//

/// Work of one kind is completed by waits of that kind, and by no others.
def AsyncKind : TermSet<[
  Term<"Copy", "small copies">,
  Term<"Bulk", "bulk operations">,
  Term<"MBarrier", "operations that signal their own mbarrier">,
  Term<"Unobserved", "operations that nothing can wait for">,
  Term<"Warpgroup", "warpgroup products">,
  Term<"TensorLoad", "loads from tensor memory">,
  Term<"TensorStore", "stores to tensor memory">,
  Term<"TensorCore", "products, copies and shifts in tensor memory">,
  Term<"FabricFetch", "transfers from a fabric endpoint">,
  Term<"FabricSend", "transfers to a fabric endpoint">]>;

def AsyncAction : TermSet<[
  Term<"Start", "starts one of the asynchronous">,
  Term<"Commit", "closes a group of the earlier">,
  Term<"WaitGroups", "waits for the closed groups of">,
  Term<"WaitAll", "waits for all earlier">,
  Term<"Signal", "has an mbarrier signalled after all earlier">,
  Term<"SignalReadOfA",
       "has an mbarrier signalled once matrix A has been read by all earlier">,
  Term<"FenceRegisters", "orders earlier uses of registers before later">,
  Term<"FenceBeforeSync", "orders later synchronization after earlier">,
  Term<"FenceAfterSync", "orders earlier synchronization before later">]>;

//===----------------------------------------------------------------------===//
// Other state
//===----------------------------------------------------------------------===//

def SideEffectKind : TermSet<[
  Term<"Unknown", "has an effect that its record does not describe">,
  Term<"CacheControl", "steers a cache">,
  Term<"Sleep", "suspends the thread">,
  Term<"Breakpoint", "stops for a debugger">,
  Term<"PerformanceEvent", "triggers performance-monitor events">,
  Term<"SaveStack", "reads the stack pointer">,
  Term<"RestoreStack", "sets the stack pointer">,
  Term<"AllocateStack", "allocates local memory on the stack">,
  Term<"SetRegisterCount", "changes how many registers the warp owns">,
  Term<"AllocateTensorMemory", "allocates tensor memory">,
  Term<"FreeTensorMemory", "frees tensor memory">,
  Term<"RelinquishTensorMemory",
       "gives up the right to allocate tensor memory">,
  Term<"LaunchDependents", "lets dependent grids start", ".launch_dependents">,
  Term<"AwaitPrerequisites", "waits for the grids that this one depends on",
       ".wait">,
  Term<"CancelLaunch", "tries to cancel the launch of a cluster">]>;

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

/// a, b, c and d are the operands that the instruction reads, in order.
/// -explain puts their names in place of these words.
def ValueOperation : TermSet<[
  Term<"Move", "a">,
  Term<"Pack", "the elements of a, joined with the first lowest">,
  Term<"Unpack", "a, split into equal parts with the lowest first">,
  Term<"Convert", "a, extended by its own type or cut to the result's">,
  Term<"Select", "c ? a : b">,
  Term<"SelectBySign", "c >= 0 ? a : b">,
  Term<"Compare", "the comparison of a with b">,

  Term<"Add", "a + b">,
  Term<"AddWithCarry", "a + b + carry">,
  Term<"Subtract", "a - b">,
  Term<"SubtractWithBorrow", "a - b - carry">,
  Term<"Negate", "-a">,
  Term<"Absolute", "|a|">,
  Term<"AbsoluteDifferenceAdd", "|a - b| + c">,
  Term<"Minimum", "min(a, b)">,
  Term<"Maximum", "max(a, b)">,
  Term<"Divide", "a / b">,
  Term<"Remainder", "a % b">,

  Term<"MultiplyLow", "low(a * b)">,
  Term<"MultiplyHigh", "high(a * b)">,
  Term<"MultiplyWide", "a * b, twice as wide">,
  Term<"MultiplyAddLow", "low(a * b) + c">,
  Term<"MultiplyAddHigh", "high(a * b) + c">,
  Term<"MultiplyAddWide", "a * b + c, twice as wide">,
  Term<"MultiplyAddLowWithCarry", "low(a * b) + c + carry">,
  Term<"MultiplyAddHighWithCarry", "high(a * b) + c + carry">,
  Term<"Multiply24Low", "bits 0 to 31 of a * b, of 24 bits each">,
  Term<"Multiply24High", "bits 16 to 47 of a * b, of 24 bits each">,
  Term<"MultiplyAdd24Low", "c + bits 0 to 31 of a * b, of 24 bits each">,
  Term<"MultiplyAdd24High", "c + bits 16 to 47 of a * b, of 24 bits each">,
  Term<"CarrylessMultiplyAddLow", "low(a * b) ^ c, with no carries">,
  Term<"CarrylessMultiplyAddHigh", "high(a * b) ^ c, with no carries">,
  Term<"DotProductAdd", "c + the dot product of parts of a and b">,

  Term<"And", "a & b", ".and">,
  Term<"Or", "a | b", ".or">,
  Term<"Xor", "a ^ b", ".xor">,
  Term<"Not", "~a">,
  Term<"IsZero", "a == 0 ? 1 : 0">,
  Term<"TruthTable", "the table d, applied to each bit of a, b and c">,
  Term<"ShiftLeft", "a << b">,
  Term<"ShiftRight", "a >> b">,
  Term<"FunnelShiftLeft", "high(b:a << c)">,
  Term<"FunnelShiftRight", "low(b:a >> c)">,

  Term<"CountOnes", "the number of ones in a">,
  Term<"CountLeadingZeros", "the number of leading zeros in a">,
  Term<"FindHighBit", "the place of the highest non-sign bit of a, or -1">,
  Term<"FindHighBitShift",
       "the shift that moves the highest non-sign bit of a to the top, or -1">,
  Term<"FindNthBit", "the place of the c-th one in a from bit b, or -1">,
  Term<"ReverseBits", "the bits of a in reverse">,
  Term<"ExtractBits", "the c bits of a from bit b, extended">,
  Term<"InsertBits", "b with the low d bits of a put at bit c">,
  Term<"ExtendBits", "the low b bits of a, extended">,
  Term<"MakeMask", "b ones from bit a">,
  Term<"PermuteBytes", "the bytes of b:a that the nibbles of c pick">,
  Term<"PermuteBytesByMode", "the bytes of b:a that the mode and c pick">,

  Term<"AddressOf", "the address of a in its own state space">,
  Term<"ToGeneric", "the generic address for a">,
  Term<"FromGeneric", "the state space's address for the generic a">,
  Term<"IsInSpace", "whether the generic address a is in the state space">,
  Term<"MapToCTA", "the address that a has in CTA b of the cluster">,
  Term<"OwningCTA", "the rank of the CTA whose shared memory a is in">,

  Term<"ShuffleIndex", "a of lane b, in the segments of c", ".idx">,
  Term<"ShuffleUp", "a of b lanes below, in the segments of c", ".up">,
  Term<"ShuffleDown", "a of b lanes above, in the segments of c", ".down">,
  Term<"ShuffleXor", "a of this lane ^ b, in the segments of c", ".bfly">,
  Term<"ActiveMask", "the mask of the warp's active threads">,
  Term<"Elect", "one lane of the mask a, and whether this lane is that one">]>;

/// The type of the inputs says whether a comparison is signed.
def ValueComparison : TermSet<[
  Term<"Equal", "==", ".eq">,
  Term<"NotEqual", "!=", ".ne">,
  Term<"Less", "<", ".lt .lo">,
  Term<"LessOrEqual", "<=", ".le .ls">,
  Term<"Greater", ">", ".gt .hi">,
  Term<"GreaterOrEqual", ">=", ".ge .hs">,
  Term<"Unordered", "a test for which NaN is special",
       ".equ .neu .ltu .leu .gtu .geu .num .nan">]>;

/// What a special register holds, where an analysis can make use of that.
def RegisterMeaning : TermSet<[
  Term<"ThreadIndex", "the thread's place in its CTA">,
  Term<"ThreadCount", "the size of the CTA">,
  Term<"CTAIndex", "the CTA's place in the grid">,
  Term<"CTACount", "the size of the grid">,
  Term<"LaneIndex", "the thread's place in its warp">,
  Term<"LanesEqual", "a mask of the thread's lane">,
  Term<"LanesLess", "a mask of the lanes below the thread's">,
  Term<"LanesLessOrEqual", "a mask of the lanes up to the thread's">,
  Term<"LanesGreater", "a mask of the lanes above the thread's">,
  Term<"LanesGreaterOrEqual", "a mask of the lanes from the thread's on">]>;

//===----------------------------------------------------------------------===//
// Demands on the kernel
//===----------------------------------------------------------------------===//

def DemandKind : TermSet<[
  Term<"Registers", "needs a budget of registers">,
  Term<"PreferredRegisters",
       "needs a budget of registers, unless the block's size alone sets it">,
  Term<"RaisedRegisters", "raises the number of registers">,
  Term<"LoweredRegisters", "lowers the number of registers">,
  Term<"CTAGroup", "fixes the number of CTAs in the kernel's groups">,
  Term<"ConstantWindow", "needs the generic window of constant memory">,
  Term<"StackMemory", "needs a stack that can grow">,
  Term<"Routine", "needs a routine of the compiler's library">]>;
