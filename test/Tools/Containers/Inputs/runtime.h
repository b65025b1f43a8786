// Stands in for the CUDA runtime, and checks what an object passes to it. It
// needs no C library, so that it can run under an emulator.

typedef unsigned long size_t;
typedef struct {
  unsigned X, Y, Z;
} dim3;

#define EXPECT(Condition) ((Condition) ? (void)0 : __builtin_trap())

static int same(const void *A, const void *B, size_t Size) {
  for (size_t I = 0; I != Size; ++I)
    if (((const char *)A)[I] != ((const char *)B)[I])
      return 0;
  return 1;
}

static void *Module;
static struct Registered {
  const void *Address;
  const char *Name;
  size_t Size;
  int IsConstant, IsManaged;
} Registered[256];
static int NumRegistered, NumLaunches;

// The launch that is to come.
static const void *Kernel;
static const void *const *Values;
static const size_t *Sizes;

void REGISTER_MODULE(void (*Callback)(void **), const unsigned *Wrapper,
                     const char *Id, void (*Nothing)(void *)) {
  EXPECT(*Wrapper == 0x466243B1 && same(Id, MODULE_ID, sizeof MODULE_ID));
  Nothing(0);
  Callback(&Module);
}

void __cudaRegisterFunction(void **Handle, const void *Stub, const char *Name,
                            const char *Again, int Limit, void *A, void *B,
                            void *C, void *D, void *E) {
  EXPECT(Handle == &Module && Name == Again && Limit == -1);
  EXPECT(!A && !B && !C && !D && !E);
  Registered[NumRegistered++] = (struct Registered){Stub, Name, 0, 0, 0};
}

void __cudaRegisterVar(void **Handle, void *Shadow, const char *Name,
                       const char *Again, int IsExtern, size_t Size,
                       int IsConstant, int IsGlobal) {
  EXPECT(Handle == &Module && Name == Again && !IsExtern && !IsGlobal);
  Registered[NumRegistered++] =
      (struct Registered){Shadow, Name, Size, IsConstant, 0};
}

void __cudaRegisterManagedVar(void **Handle, void *Shadow, const char *Name,
                              const char *Again, int IsExtern, size_t Size,
                              int IsConstant, int IsGlobal) {
  __cudaRegisterVar(Handle, Shadow, Name, Again, IsExtern, Size, IsConstant,
                    IsGlobal);
  Registered[NumRegistered - 1].IsManaged = 1;
}

static const struct Registered *find(const void *Address) {
  for (int I = 0; I != NumRegistered; ++I)
    if (Registered[I].Address == Address)
      return &Registered[I];
  __builtin_trap();
}

#define EXPECT_REGISTERED(Symbol, Bytes, Constant, Managed)                    \
  EXPECT(same(find(&Symbol)->Name, #Symbol, sizeof #Symbol) &&                 \
         find(&Symbol)->Size == Bytes &&                                       \
         find(&Symbol)->IsConstant == Constant &&                              \
         find(&Symbol)->IsManaged == Managed)

int __cudaPopCallConfiguration(dim3 *Grid, dim3 *Block, size_t *Shared,
                               void **Stream) {
  *Grid = (dim3){1, 2, 3};
  *Block = (dim3){4, 5, 6};
  *Shared = 7;
  *Stream = &Module;
  return 0;
}

int cudaLaunchKernel(const void *Stub, dim3 Grid, dim3 Block, void **Arguments,
                     size_t Shared, void *Stream) {
  EXPECT((size_t)__builtin_frame_address(0) % 16 == 0);
  EXPECT(Grid.X == 1 && Grid.Y == 2 && Grid.Z == 3);
  EXPECT(Block.X == 4 && Block.Y == 5 && Block.Z == 6);
  EXPECT(Stub == Kernel && Shared == 7 && Stream == &Module);
  for (int I = 0; Sizes[I]; ++I)
    EXPECT(same(Arguments[I], Values[I], Sizes[I]));
  ++NumLaunches;
  return 0;
}

#if !__STDC_HOSTED__
int main(void);

void *memcpy(void *To, const void *From, size_t Size) {
  for (size_t I = 0; I != Size; ++I)
    ((char *)To)[I] = ((const char *)From)[I];
  return To;
}

void _start(void) {
  extern void (*__init_array_start[])(void);
  __init_array_start[0]();
  main();
  __asm__ volatile("mov x0, #0; mov x8, #93; svc #0"); // exit(0)
}
#endif
