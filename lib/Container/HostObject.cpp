//===- HostObject.cpp - A fatbin in an ELF object -------------------------===//
//
// Sets up MC's ELF writer. The object's code comes encoded, with its
// relocations, so the few lines of back end below stand in for a host's own.
//
//===----------------------------------------------------------------------===//

#include "Registration.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCValue.h"

using namespace llvm;
using namespace ptx;

namespace {

class DataTargetWriter final : public MCELFObjectTargetWriter {
public:
  explicit DataTargetWriter(const HostInfo &Host)
      : MCELFObjectTargetWriter(/*Is64Bit_=*/true, ELF::ELFOSABI_NONE,
                                Host.Machine, /*HasRelocationAddend_=*/true),
        Host(Host) {}

  unsigned getRelocType(const MCFixup &Fixup, const MCValue &,
                        bool) const override {
    return mc::isRelocation(Fixup.getKind()) ? Fixup.getKind()
                                             : Host.PointerRelocation;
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

Error ptx::writeHostObject(raw_ostream &OS, StringRef Fatbin,
                           const Triple &Host) {
  return writeHostObject(OS, Fatbin, Host, HostSymbols());
}

Error ptx::writeHostObject(raw_ostream &OS, StringRef Fatbin,
                           const Triple &Host, const HostSymbols &Symbols) {
  const HostInfo *Info = findHost(Host);
  if (!Info)
    return createStringError("cannot write an object for '" + Host.str() +
                             "'; the host must be x86_64 or aarch64, with ELF");
  StringSet<> Names;
  auto IsBad = [&](const auto &Sym) {
    return Sym.Name.empty() || StringRef(Sym.Name).contains('.') ||
           !Names.insert(Sym.Name).second;
  };
  if (any_of(Symbols.Kernels, IsBad) || any_of(Symbols.Variables, IsBad))
    return createStringError("each host symbol needs a PTX name of its own");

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
  emitRegisteredFatbin(Out, *Info, Fatbin, Symbols);
  Out.finish();
  OS << Object;
  return Error::success();
}
