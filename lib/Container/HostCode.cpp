//===- HostCode.cpp - Machine code for x86-64 and AArch64 -----------------===//
//
// Each operation has one encoding, which fits any value and any slot. The code
// runs once for each launch at most, so its size does not matter.
//
//===----------------------------------------------------------------------===//

#include "HostCode.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCObjectStreamer.h"

using namespace llvm;
using namespace ptx;

void HostCode::relocate(unsigned Type, const MCSymbol *Symbol, int64_t Addend) {
  MCContext &Ctx = Out.getContext();
  const MCExpr *Value =
      MCBinaryExpr::createAdd(MCSymbolRefExpr::create(Symbol, Ctx),
                              MCConstantExpr::create(Addend, Ctx), Ctx);
  Out.visitUsedExpr(*Value);
  Out.addFixup(Value, Type);
}

namespace {

class X86Code final : public HostCode {
public:
  using HostCode::HostCode;

  void enter(uint32_t FrameSize) override {
    emit({0x55});             // push rbp
    emit({0x48, 0x89, 0xE5}); // mov rbp, rsp
    emit({0x48, 0x81, 0xEC}); // sub rsp, FrameSize
    Out.emitInt32(FrameSize);
  }

  void leave() override { emit({0xC9, 0xC3}); } // leave; ret

  void load(unsigned Register, HostValue Value) override {
    unsigned R = Encodings[Register];
    switch (Value.Kind) {
    case HostValue::Number:
      emit({0x48 | R >> 3, 0xB8 | (R & 7)}); // movabs R, Bits
      return Out.emitInt64(Value.Bits);
    case HostValue::SymbolAddress:
      emit({prefixFor(R), Lea, (R & 7) << 3 | 5}); // lea R, [rip + Symbol]
      return emitDistance(ELF::R_X86_64_PC32, Value.Symbol);
    case HostValue::SlotAddress:
    case HostValue::SlotContent:
      emit({prefixFor(R), Value.Kind == HostValue::SlotAddress ? Lea : Load});
      return emitOperands(R, Value.Bits);
    }
  }

  void store(unsigned Register, uint32_t Slot) override {
    emit({prefixFor(Encodings[Register]), Store});
    emitOperands(Encodings[Register], Slot);
  }

  void storeFloat(unsigned FloatRegister, uint32_t Slot) override {
    emit({0x66, 0x0F, 0xD6}); // movq
    emitOperands(FloatRegister, Slot);
  }

  void call(const MCSymbol *Function) override {
    emit({0xE8});
    emitDistance(ELF::R_X86_64_PLT32, Function);
  }

private:
  /// rdi, rsi, rdx, rcx, r8, r9 and rax.
  static constexpr unsigned Encodings[] = {7, 6, 2, 1, 8, 9, 0};
  static constexpr unsigned Store = 0x89, Load = 0x8B, Lea = 0x8D;

  /// REX.W, with the top bit of the register operand.
  static unsigned prefixFor(unsigned R) { return 0x48 | (R >> 3) << 2; }

  void emit(std::initializer_list<unsigned> Bytes) {
    for (unsigned Byte : Bytes)
      Out.emitInt8(Byte);
  }

  /// R and [rsp + Slot].
  void emitOperands(unsigned R, uint32_t Slot) {
    emit({0x84 | (R & 7) << 3, 0x24});
    Out.emitInt32(Slot);
  }

  /// From the end of the instruction, which these four bytes are.
  void emitDistance(unsigned Type, const MCSymbol *Symbol) {
    relocate(Type, Symbol, -4);
    Out.emitInt32(0);
  }
};

/// x16 carries each offset.
class AArch64Code final : public HostCode {
public:
  using HostCode::HostCode;

  void enter(uint32_t FrameSize) override {
    Out.emitInt32(0xA9BF7BFD);             // stp x29, x30, [sp, #-16]!
    Out.emitInt32(0x910003FD);             // mov x29, sp
    emitWithOffset(0xCB3063FF, FrameSize); // sub sp, sp, x16
  }

  void leave() override {
    Out.emitInt32(0x910003BF); // mov sp, x29
    Out.emitInt32(0xA8C17BFD); // ldp x29, x30, [sp], #16
    Out.emitInt32(0xD65F03C0); // ret
  }

  void load(unsigned R, HostValue Value) override {
    switch (Value.Kind) {
    case HostValue::Number:
      return loadNumber(R, Value.Bits);
    case HostValue::SymbolAddress:
      relocate(ELF::R_AARCH64_ADR_PREL_PG_HI21, Value.Symbol);
      Out.emitInt32(0x90000000 | R); // adrp R, Symbol
      relocate(ELF::R_AARCH64_ADD_ABS_LO12_NC, Value.Symbol);
      return Out.emitInt32(0x91000000 | R << 5 | R); // add R, R, :lo12:Symbol
    case HostValue::SlotAddress:
      return emitWithOffset(0x8B3063E0 | R, Value.Bits); // add R, sp, x16
    case HostValue::SlotContent:
      return emitWithOffset(0xF8706BE0 | R, Value.Bits); // ldr R, [sp, x16]
    }
  }

  void store(unsigned R, uint32_t Slot) override {
    emitWithOffset(0xF8306BE0 | R, Slot); // str xR, [sp, x16]
  }

  void storeFloat(unsigned R, uint32_t Slot) override {
    emitWithOffset(0xFC306BE0 | R, Slot); // str dR, [sp, x16]
  }

  void call(const MCSymbol *Function) override {
    relocate(ELF::R_AARCH64_CALL26, Function);
    Out.emitInt32(0x94000000); // bl
  }

private:
  void loadNumber(unsigned R, uint64_t Number) {
    Out.emitInt32(0xD2800000 | (Number & 0xFFFF) << 5 | R); // movz
    for (unsigned Part = 1; (Number >>= 16) != 0; ++Part)
      Out.emitInt32(0xF2800000 | Part << 21 | (Number & 0xFFFF) << 5 |
                    R); // movk
  }

  void emitWithOffset(uint32_t Instruction, uint64_t Offset) {
    loadNumber(16, Offset);
    Out.emitInt32(Instruction);
  }
};

} // namespace

template <typename Code>
static std::unique_ptr<HostCode> create(MCObjectStreamer &Out) {
  return std::make_unique<Code>(Out);
}

static constexpr HostInfo Hosts[] = {
    {Triple::x86_64, ELF::EM_X86_64, ELF::R_X86_64_64,
     /*NumIntegerRegisters=*/6, /*NumFloatRegisters=*/8,
     /*SmallStructureSize=*/16, /*PassesAddressOfStructure=*/false,
     create<X86Code>},
    // Up to four doubles in a structure travel in registers.
    {Triple::aarch64, ELF::EM_AARCH64, ELF::R_AARCH64_ABS64,
     /*NumIntegerRegisters=*/8, /*NumFloatRegisters=*/8,
     /*SmallStructureSize=*/32, /*PassesAddressOfStructure=*/true,
     create<AArch64Code>},
};

const HostInfo *ptx::findHost(const Triple &Host) {
  const HostInfo *Info = find_if(
      Hosts, [&](const HostInfo &H) { return H.Arch == Host.getArch(); });
  return Info != std::end(Hosts) && Host.isOSBinFormatELF() ? Info : nullptr;
}
