//===- HostObject.cpp - A fatbin in an ELF object -------------------------===//
//
// Streams the fatbin and its wrapper through MC's ELF writer. The object has no
// code and one kind of relocation, so the few lines of back end below stand in
// for a host's own, which would bring its instruction tables into the program.
//
//===----------------------------------------------------------------------===//

#include "ptx/Container.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;

namespace {

struct HostInfo {
  Triple::ArchType Arch;
  uint16_t Machine;
  /// The relocation for a 64-bit address.
  unsigned PointerRelocation;
};

constexpr HostInfo Hosts[] = {
    {Triple::x86_64, ELF::EM_X86_64, ELF::R_X86_64_64},
    {Triple::aarch64, ELF::EM_AARCH64, ELF::R_AARCH64_ABS64},
};

class DataTargetWriter final : public MCELFObjectTargetWriter {
public:
  explicit DataTargetWriter(const HostInfo &Host)
      : MCELFObjectTargetWriter(/*Is64Bit_=*/true, ELF::ELFOSABI_NONE,
                                Host.Machine, /*HasRelocationAddend_=*/true),
        Host(Host) {}

  unsigned getRelocType(const MCFixup &, const MCValue &, bool) const override {
    return Host.PointerRelocation;
  }

private:
  const HostInfo &Host;
};

class DataBackend final : public MCAsmBackend {
public:
  explicit DataBackend(const HostInfo &Host)
      : MCAsmBackend(endianness::little), Host(Host) {}

  std::unique_ptr<MCObjectTargetWriter>
  createObjectTargetWriter() const override {
    return std::make_unique<DataTargetWriter>(Host);
  }

  /// The addend goes in the relocation, so the bytes stay zero.
  void applyFixup(const MCFragment &Fragment, const MCFixup &Fixup,
                  const MCValue &Target, uint8_t *, uint64_t Value,
                  bool IsResolved) override {
    maybeAddReloc(Fragment, Fixup, Target, Value, IsResolved);
  }

  bool writeNopData(raw_ostream &, uint64_t Count,
                    const MCSubtargetInfo *) const override {
    return Count == 0;
  }

private:
  const HostInfo &Host;
};

struct DataAsmInfo final : MCAsmInfoELF {
  DataAsmInfo() { CodePointerSize = 8; }
};

} // namespace

static void emitSections(MCStreamer &Out, StringRef Fatbin) {
  constexpr uint32_t WrapperMagic = 0x466243B1, WrapperVersion = 1;
  MCContext &Ctx = Out.getContext();
  auto StartSection = [&](StringRef Name, unsigned Flags) {
    MCSection *Section = Ctx.getELFSection(Name, ELF::SHT_PROGBITS, Flags);
    Section->setAlignment(Align(8));
    Out.switchSection(Section);
  };

  StartSection("__nv_relfatbin", ELF::SHF_ALLOC);
  MCSymbol *Start = Ctx.createTempSymbol();
  Out.emitLabel(Start);
  Out.emitBytes(Fatbin);

  StartSection(".nvFatBinSegment", ELF::SHF_ALLOC | ELF::SHF_WRITE);
  Out.emitInt32(WrapperMagic);
  Out.emitInt32(WrapperVersion);
  Out.emitSymbolValue(Start, 8);
  Out.emitInt64(0);

  // Without this, a program that links the object gets an executable stack.
  Out.switchSection(Ctx.getELFSection(".note.GNU-stack", ELF::SHT_PROGBITS, 0));
}

Error ptx::writeHostObject(raw_ostream &OS, StringRef Fatbin,
                           const Triple &Host) {
  const HostInfo *Info = find_if(
      Hosts, [&](const HostInfo &H) { return H.Arch == Host.getArch(); });
  if (Info == std::end(Hosts) || !Host.isOSBinFormatELF())
    return createStringError("cannot write an object for '" + Host.str() +
                             "'; the host must be x86_64 or aarch64, with ELF");

  DataAsmInfo MAI;
  MCContext Ctx(Host, &MAI, /*MRI=*/nullptr, /*MSTI=*/nullptr);
  MCObjectFileInfo FileInfo;
  FileInfo.initMCObjectFileInfo(Ctx, /*PIC=*/true);
  Ctx.setObjectFileInfo(&FileInfo);

  // The writer goes back to fill in the header, which a pipe would not allow.
  SmallString<0> Object;
  raw_svector_ostream ObjectOS(Object);
  auto Backend = std::make_unique<DataBackend>(*Info);
  // Not MCAsmBackend::createObjectWriter, which links every format's writer.
  auto Writer = std::make_unique<ELFObjectWriter>(
      std::make_unique<DataTargetWriter>(*Info), ObjectOS,
      /*IsLittleEndian=*/true);
  MCELFStreamer Out(Ctx, std::move(Backend), std::move(Writer),
                    /*Emitter=*/nullptr);
  emitSections(Out, Fatbin);
  Out.finish();
  OS << Object;
  return Error::success();
}
