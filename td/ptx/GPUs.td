//===- GPUs.td - What a GPU can run ------------------------*- tablegen -*-===//
//
// The limits that a module meets only when it is compiled. They follow the GPU
// that is named, and not the module's .target. C++ reads them through
// ptx/GPULimits.h, and docs/compiling.md has the rules that use them.
//
//===----------------------------------------------------------------------===//

/// The GPUs whose targets have the number \p sm. Static shared memory is what
/// a kernel declares, as against what it is given at launch.
class GPULimits<int sm, int threads, int blocks, int sharedWithA = 49152> {
  int SM = sm;
  int ThreadsPerSM = threads;
  int BlocksPerSM = blocks;
  int StaticShared = 49152;
  /// The same for its `a` target.
  int StaticSharedWithA = sharedWithA;
  /// A limit on registers that is lower than this is raised to it.
  int MinRegisters = 24;
}
def : RecordTable<"GPULimits", "PTX_GPU_LIMITS",
                  ["SM", "ThreadsPerSM", "BlocksPerSM", "StaticShared",
                   "StaticSharedWithA", "MinRegisters"]>;
def : DocTable<"GPUs", "GPULimits",
               ["SM=SM", "Threads per SM=ThreadsPerSM",
                "Blocks per SM=BlocksPerSM", "Static shared bytes=StaticShared",
                "With the suffix a=StaticSharedWithA"]>;

// ptxas 13.2 does not compile for these. The figures are those of the CUDA
// programming guide, which gives no lowest number of registers.
let MinRegisters = 0 in
foreach SM = [50, 52, 53, 60, 61, 62, 70, 72] in
def : GPULimits<SM, 2048, 32>;

// Measured with ptxas 13.2.
def : GPULimits<75, 1024, 16>;
def : GPULimits<80, 2048, 32>;
def : GPULimits<86, 1536, 16>;
def : GPULimits<87, 1536, 16>;
def : GPULimits<88, 1536, 16>;
def : GPULimits<89, 1536, 24>;
def : GPULimits<90, 2048, 32, 232448>;
def : GPULimits<100, 2048, 32, 232448>;
def : GPULimits<103, 2048, 32, 232448>;
// sm_101 is the earlier name of sm_110.
foreach SM = [101, 110] in
def : GPULimits<SM, 1536, 24, 232448>;
def : GPULimits<120, 1536, 24, 101376>;
def : GPULimits<121, 1536, 24, 101376>;

/// Code for the target \p earlier compiles for \p later, the same GPU under
/// another name. Targets that are not `a` ones fit without this.
class RenamedGPU<GPU earlier, GPU later> {
  GPU Earlier = earlier;
  GPU Later = later;
}
def : RecordTable<"RenamedGPU", "PTX_RENAMED_GPU", ["Earlier", "Later"]>;

def : RenamedGPU<sm_101a, sm_110a>;

/// A limit that all those GPUs share: a constant in namespace ptx::gpu.
class CommonLimit<int value> {
  int Value = value;
}
def : RecordTable<"CommonLimit", "PTX_COMMON_LIMIT", ["Value"]>;

def MaxRegisters : CommonLimit<255>;
/// What `--maxrregcount=archmin` stands for, and the most that a function has
/// with -astoolspatch.
def ArchMinRegisters : CommonLimit<32>;
def ToolsPatchRegisters : CommonLimit<24>;
/// An SM's warps are dealt out to its schedulers, each of which has its share
/// of the registers. A thread gets a whole number of units.
def RegistersPerSM : CommonLimit<65536>;
def SchedulersPerSM : CommonLimit<4>;
def RegisterUnit : CommonLimit<8>;
/// The least alignment of the shared memory that is given at launch.
def DynamicSharedAlignment : CommonLimit<16>;

/// The numbers of .abi_preserve and .abi_preserve_control. The first two
/// preserved registers hold the return address.
def MinPreserved : CommonLimit<2>;
def MaxPreserved : CommonLimit<239>;
def MaxPreservedIfRelocatable : CommonLimit<237>;
def MaxPreservedControl : CommonLimit<11>;

/// How many variables of an opaque type a kernel can name.
class HandleLimit<Type type, int count> {
  Type OfType = type;
  int Count = count;
}
def : RecordTable<"HandleLimit", "PTX_HANDLE_LIMIT", ["OfType", "Count"]>;

def : HandleLimit<TexRef, 256>;
def : HandleLimit<SurfRef, 32>;
def : HandleLimit<SamplerRef, 32>;

/// A function that the driver provides, so that a whole program can call it
/// without defining it. Its address cannot be taken.
class SystemCall<string name, bit isPrefix = false> {
  string Name = name;
  bit IsPrefix = isPrefix;
}
def : RecordTable<"SystemCall", "PTX_SYSTEM_CALL", ["Name", "IsPrefix"]>;

foreach Name = ["vprintf", "vfprintf", "malloc", "free", "__assertfail",
                "__profile", "cudaDeviceSynchronize"] in
def : SystemCall<Name>;
// NVIDIA publishes no list, so these take in some names that ptxas does not.
foreach Prefix = ["__cuda_syscall", "cnp", "cudaGraph"] in
def : SystemCall<Prefix, isPrefix = true>;
