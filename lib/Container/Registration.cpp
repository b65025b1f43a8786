//===- Registration.cpp - What a host object holds ------------------------===//
//
// The device link reads each object's fatbin and module id, and generates a
// function __cudaRegisterLinkedBinary<id> for it. Every object's constructor
// must call its own with a callback. Once all have, the linked code is handed
// to the runtime and the callbacks run. Each tells the runtime which host
// address stands for which kernel or variable.
//
// The address of a kernel is that of its stub, the function that k<<<...>>>()
// calls. The address of a variable is that of its shadow, which holds nothing.
//
//===----------------------------------------------------------------------===//

#include "Registration.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCObjectStreamer.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace ptx;

using Parameter = HostSymbols::Parameter;

static constexpr uint64_t WordSize = 8;

namespace {

/// The frame that every function has.
enum Slot : uint64_t {
  /// Below it are the arguments that a call takes on the stack.
  Handle = 4 * WordSize,
  Grid = Handle + WordSize,
  Block = Grid + 2 * WordSize,
  SharedBytes = Block + 2 * WordSize,
  Stream = SharedBytes + WordSize,
  /// A stub has the addresses of its arguments here, and then room for those
  /// that came in registers.
  Arguments = Stream + WordSize,
};

/// Where a stub finds one of its arguments.
struct ArgumentPlace {
  enum { IntegerRegister, FloatRegister, Stack } In;
  /// A register's number, or an offset among the caller's arguments.
  uint64_t At;
  /// It is the argument's address that is there.
  bool IsIndirect;
};

class Emitter {
public:
  Emitter(MCObjectStreamer &Out, const HostInfo &Host)
      : Out(Out), Ctx(Out.getContext()), Host(Host),
        Code(Host.CreateCode(Out)) {}

  void emit(StringRef Fatbin, const HostSymbols &Symbols);

private:
  MCSymbol *emitFatbin(StringRef Fatbin, StringRef Id);
  void emitShadow(const HostSymbols::DeviceVariable &Var);
  void emitStub(const HostSymbols::Kernel &K);
  void emitLaunch(MCSymbol *Stub, ArrayRef<ArgumentPlace> Places,
                  uint64_t FrameSize);
  void emitRefusal(StringRef Kernel);
  void emitCallback(const HostSymbols &Symbols);

  void startSection(StringRef Name, unsigned Flags,
                    unsigned Type = ELF::SHT_PROGBITS);
  MCSymbol *exportSymbol(StringRef Name, bool IsWeak);
  /// Defines \p Sym as what \p Body emits.
  void define(MCSymbol *Sym, MCSymbolAttr Type, function_ref<void()> Body);
  void defineFunction(MCSymbol *Sym, uint64_t FrameSize,
                      function_ref<void()> Body);
  HostValue addressOfString(StringRef Text, StringRef Section = ".rodata");
  void assign(uint64_t Slot, HostValue Value);
  void call(const Twine &Function, ArrayRef<HostValue> Values);

  MCObjectStreamer &Out;
  MCContext &Ctx;
  const HostInfo &Host;
  std::unique_ptr<HostCode> Code;
};

} // namespace

/// Two objects of a program must differ in this. If they have the same content
/// and a strong symbol they cannot be linked anyway, so only the others depend
/// on their name.
static std::string getModuleId(StringRef Fatbin, const HostSymbols &Symbols) {
  auto IsStrong = [](const auto &Sym) { return !Sym.IsWeak; };
  uint64_t Hash = xxh3_64bits(Fatbin);
  if (none_of(Symbols.Kernels, IsStrong) &&
      none_of(Symbols.Variables, IsStrong))
    Hash ^= xxh3_64bits(Symbols.ModuleName);
  return "_ptx_" + utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

/// Follows the host's C calling convention. Fails if that needs more of a
/// parameter's type than PTX keeps.
static std::optional<std::vector<ArgumentPlace>>
placeArguments(ArrayRef<Parameter> Parameters, const HostInfo &Host) {
  // Far more than a GPU takes, and little enough for 32-bit offsets.
  constexpr uint64_t MaxStackBytes = 1 << 24;
  std::vector<ArgumentPlace> Places;
  uint64_t Integers = 0, Floats = 0, StackBytes = 0;
  for (const Parameter &P : Parameters) {
    bool IsStructure = P.Kind == Parameter::Structure;
    if (P.Kind == Parameter::Other || P.Size > MaxStackBytes ||
        (IsStructure && P.Size <= Host.SmallStructureSize))
      return std::nullopt;
    bool IsIndirect = IsStructure && Host.PassesAddressOfStructure;
    bool IsCopied = IsStructure && !IsIndirect;
    if (P.Kind == Parameter::Float && Floats < Host.NumFloatRegisters) {
      Places.push_back({ArgumentPlace::FloatRegister, Floats++, false});
    } else if ((P.Kind == Parameter::Integer || IsIndirect) &&
               Integers < Host.NumIntegerRegisters) {
      Places.push_back(
          {ArgumentPlace::IntegerRegister, Integers++, IsIndirect});
    } else {
      if (IsCopied)
        StackBytes = alignTo(StackBytes, std::max<uint64_t>(P.Alignment, 1));
      Places.push_back({ArgumentPlace::Stack, StackBytes, IsIndirect});
      StackBytes += IsCopied ? alignTo(P.Size, WordSize) : WordSize;
    }
    if (StackBytes > MaxStackBytes)
      return std::nullopt;
  }
  return Places;
}

void Emitter::startSection(StringRef Name, unsigned Flags, unsigned Type) {
  MCSection *Section = Ctx.getELFSection(Name, Type, ELF::SHF_ALLOC | Flags);
  Section->setAlignment(Align(WordSize));
  Out.switchSection(Section);
}

MCSymbol *Emitter::exportSymbol(StringRef Name, bool IsWeak) {
  MCSymbol *Sym = Ctx.getOrCreateSymbol(Name);
  Out.emitSymbolAttribute(Sym, IsWeak ? MCSA_Weak : MCSA_Global);
  // As in nvcc's objects. Code in a shared library can then take its address
  // directly.
  Out.emitSymbolAttribute(Sym, MCSA_Hidden);
  return Sym;
}

void Emitter::define(MCSymbol *Sym, MCSymbolAttr Type,
                     function_ref<void()> Body) {
  Out.emitSymbolAttribute(Sym, Type);
  Out.emitLabel(Sym);
  Body();
  MCSymbol *End = Ctx.createTempSymbol();
  Out.emitLabel(End);
  Out.emitELFSize(
      Sym, MCBinaryExpr::createSub(MCSymbolRefExpr::create(End, Ctx),
                                   MCSymbolRefExpr::create(Sym, Ctx), Ctx));
}

void Emitter::defineFunction(MCSymbol *Sym, uint64_t FrameSize,
                             function_ref<void()> Body) {
  startSection(".text", ELF::SHF_EXECINSTR);
  define(Sym, MCSA_ELF_TypeFunction, [&] {
    Code->enter(FrameSize);
    Body();
    Code->leave();
  });
}

HostValue Emitter::addressOfString(StringRef Text, StringRef Section) {
  Out.pushSection();
  startSection(Section, 0);
  MCSymbol *Start = Ctx.createTempSymbol();
  Out.emitLabel(Start);
  Out.emitBytes(Text);
  Out.emitInt8(0);
  Out.popSection();
  return HostValue::addressOf(Start);
}

void Emitter::assign(uint64_t Slot, HostValue Value) {
  Code->load(Host.NumIntegerRegisters, Value);
  Code->store(Host.NumIntegerRegisters, Slot);
}

void Emitter::call(const Twine &Function, ArrayRef<HostValue> Values) {
  for (auto [I, Value] : enumerate(Values)) {
    if (I < Host.NumIntegerRegisters)
      Code->load(I, Value);
    else
      assign((I - Host.NumIntegerRegisters) * WordSize, Value);
  }
  Code->call(Ctx.getOrCreateSymbol(Function));
}

/// Returns the fatbin's wrapper.
MCSymbol *Emitter::emitFatbin(StringRef Fatbin, StringRef Id) {
  constexpr uint32_t WrapperMagic = 0x466243B1, WrapperVersion = 1;
  startSection("__nv_relfatbin", 0);
  MCSymbol *Start = Ctx.createTempSymbol();
  Out.emitLabel(Start);
  Out.emitBytes(Fatbin);

  startSection(".nvFatBinSegment", ELF::SHF_WRITE);
  // The device link may be in another shared library, so this is not hidden,
  // and our own code needs a local name for it.
  MCSymbol *Wrapper = Ctx.getOrCreateSymbol("__fatbinwrap" + Id);
  MCSymbol *Local = Ctx.createTempSymbol();
  Out.emitSymbolAttribute(Wrapper, MCSA_Global);
  Out.emitLabel(Local);
  define(Wrapper, MCSA_ELF_TypeObject, [&] {
    Out.emitInt32(WrapperMagic);
    Out.emitInt32(WrapperVersion);
    Out.emitSymbolValue(Start, WordSize);
    Out.emitInt64(0);
  });
  return Local;
}

void Emitter::emitShadow(const HostSymbols::DeviceVariable &Var) {
  // Only the address matters, and gigabytes would be out of the code's reach.
  constexpr uint64_t MaxShadowSize = 1 << 16;
  // That of a managed variable is a pointer, which the runtime fills in.
  uint64_t Size = Var.IsManaged ? WordSize : std::min(Var.Size, MaxShadowSize);
  if (Var.IsManaged)
    startSection("__nv_managed_data__", ELF::SHF_WRITE);
  else
    startSection(".bss", ELF::SHF_WRITE, ELF::SHT_NOBITS);
  define(exportSymbol(Var.Name, Var.IsWeak), MCSA_ELF_TypeObject, [&] {
    Out.emitZeros(alignTo(std::max<uint64_t>(Size, 1), WordSize));
  });
}

void Emitter::emitStub(const HostSymbols::Kernel &K) {
  MCSymbol *Stub = exportSymbol(K.Name, K.IsWeak);
  std::optional<std::vector<ArgumentPlace>> Places =
      placeArguments(K.Parameters, Host);
  if (!Places)
    return defineFunction(Stub, 0, [&] { emitRefusal(K.Name); });
  uint64_t FrameSize = alignTo(Arguments + 2 * Places->size() * WordSize, 16);
  defineFunction(Stub, FrameSize,
                 [&] { emitLaunch(Stub, *Places, FrameSize); });
}

void Emitter::emitLaunch(MCSymbol *Stub, ArrayRef<ArgumentPlace> Places,
                         uint64_t FrameSize) {
  for (auto [I, Place] : enumerate(Places)) {
    uint64_t Home = Arguments + (Places.size() + I) * WordSize;
    if (Place.In == ArgumentPlace::IntegerRegister)
      Code->store(Place.At, Home);
    else if (Place.In == ArgumentPlace::FloatRegister)
      Code->storeFloat(Place.At, Home);
    else
      Home = FrameSize + HostCode::LinkageSize + Place.At;
    assign(Arguments + I * WordSize, Place.IsIndirect
                                         ? HostValue::contentOf(Home)
                                         : HostValue::addressOfSlot(Home));
  }

  // A stub that is called without <<<...>>> gets no configuration. The runtime
  // then refuses an empty grid.
  for (uint64_t At = Grid; At != Arguments; At += WordSize)
    assign(At, HostValue::number(0));
  call("__cudaPopCallConfiguration",
       {HostValue::addressOfSlot(Grid), HostValue::addressOfSlot(Block),
        HostValue::addressOfSlot(SharedBytes),
        HostValue::addressOfSlot(Stream)});
  // Each host passes a dim3 in two registers.
  call("cudaLaunchKernel",
       {HostValue::addressOf(Stub), HostValue::contentOf(Grid),
        HostValue::contentOf(Grid + WordSize), HostValue::contentOf(Block),
        HostValue::contentOf(Block + WordSize),
        HostValue::addressOfSlot(Arguments), HostValue::contentOf(SharedBytes),
        HostValue::contentOf(Stream)});
}

/// To guess would be to launch the kernel with wrong arguments.
void Emitter::emitRefusal(StringRef Kernel) {
  constexpr uint64_t StandardError = 2;
  std::string Message = "cannot launch '" + Kernel.str() +
                        "' with <<<...>>>: its PTX does not say how the host "
                        "passes its arguments; use cudaLaunchKernel\n";
  call("write", {HostValue::number(StandardError), addressOfString(Message),
                 HostValue::number(Message.size())});
  call("abort", {});
}

void Emitter::emitCallback(const HostSymbols &Symbols) {
  const HostValue Module = HostValue::contentOf(Handle);
  const HostValue Zero = HostValue::number(0);
  const HostValue NoThreadLimit = HostValue::number(UINT32_MAX);
  auto AddressOf = [&](StringRef Name) {
    return HostValue::addressOf(Ctx.getOrCreateSymbol(Name));
  };
  Code->store(0, Handle);
  for (const HostSymbols::Kernel &K : Symbols.Kernels) {
    HostValue Name = addressOfString(K.Name);
    call("__cudaRegisterFunction",
         {Module, AddressOf(K.Name), Name, Name, NoThreadLimit, Zero, Zero,
          Zero, Zero, Zero});
  }
  for (const HostSymbols::DeviceVariable &Var : Symbols.Variables) {
    HostValue Name = addressOfString(Var.Name);
    call(Var.IsManaged ? "__cudaRegisterManagedVar" : "__cudaRegisterVar",
         {Module, AddressOf(Var.Name), Name, Name, /*IsExtern=*/Zero,
          HostValue::number(Var.Size), HostValue::number(Var.IsConstant),
          Zero});
  }
}

void Emitter::emit(StringRef Fatbin, const HostSymbols &Symbols) {
  std::string Id = getModuleId(Fatbin, Symbols);
  MCSymbol *Wrapper = emitFatbin(Fatbin, Id);
  for (const HostSymbols::DeviceVariable &Var : Symbols.Variables)
    emitShadow(Var);
  for (const HostSymbols::Kernel &K : Symbols.Kernels)
    emitStub(K);

  // No name in PTX has a dot.
  MCSymbol *Callback = Ctx.getOrCreateSymbol("ptx.register_symbols");
  MCSymbol *Nothing = Ctx.getOrCreateSymbol("ptx.do_nothing");
  MCSymbol *Constructor = Ctx.getOrCreateSymbol("ptx.register_module");
  defineFunction(Callback, alignTo(Handle + WordSize, 16),
                 [&] { emitCallback(Symbols); });
  defineFunction(Nothing, 0, [] {});
  defineFunction(Constructor, 0, [&] {
    call("__cudaRegisterLinkedBinary" + Id,
         {HostValue::addressOf(Callback), HostValue::addressOf(Wrapper),
          addressOfString(Id, "__nv_module_id"),
          HostValue::addressOf(Nothing)});
  });
  startSection(".init_array", ELF::SHF_WRITE, ELF::SHT_INIT_ARRAY);
  Out.emitSymbolValue(Constructor, WordSize);

  // Without this, a program that links the object gets an executable stack.
  Out.switchSection(Ctx.getELFSection(".note.GNU-stack", ELF::SHT_PROGBITS, 0));
}

void ptx::emitRegisteredFatbin(MCObjectStreamer &Out, const HostInfo &Host,
                               StringRef Fatbin, const HostSymbols &Symbols) {
  Emitter(Out, Host).emit(Fatbin, Symbols);
}
