//===- FatbinLayout.h - The headers of a fatbin -----------------*- C++ -*-===//
//
// A fatbin is a file header and then entries, each a header and a payload. The
// fields start out with the values that we write.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_FATBINLAYOUT_H
#define PTX_CONTAINER_FATBINLAYOUT_H

#include "llvm/Support/Endian.h"

namespace ptx::fatbin {

using llvm::support::ulittle16_t;
using llvm::support::ulittle32_t;
using llvm::support::ulittle64_t;

struct FileHeader {
  static constexpr uint32_t FatbinMagic = 0xBA55ED50;

  ulittle32_t Magic{FatbinMagic};
  ulittle16_t Version{1};
  ulittle16_t HeaderSize{sizeof(FileHeader)};
  ulittle64_t EntriesSize{0};
};
static_assert(sizeof(FileHeader) == 16);

struct EntryHeader {
  enum EntryKind : uint16_t {
    PTXKind = 1,
    ELFKind = 2,
    OldCubinKind = 4,
    NVVMKind = 8,
    MercuryKind = 16,
    IndexKind = 32,
    RelocatablePTXKind = 64,
    TileIRKind = 128
  };
  static constexpr uint64_t Linux64Bit = 0x11, ArchSpecific = 0x100000,
                            FamilySpecific = 0x200000;
  static constexpr uint64_t LZ4Block = 0x2000, ZstdFrame = 0x8000;
  /// The part that every header has. What follows it varies.
  static constexpr size_t FixedSize = 64;

  ulittle16_t Kind{PTXKind};
  ulittle16_t Version{0x0101};
  ulittle32_t HeaderSize{sizeof(EntryHeader)};
  ulittle64_t PayloadSize{0};
  ulittle32_t CompressedSize{0};
  /// Where OptionsOffset is. nvlink needs it even if there are no options.
  ulittle32_t DescriptorOffset{64};
  ulittle16_t Minor{0}, Major{0};
  ulittle32_t SM{0};
  ulittle64_t Reserved0{0};
  ulittle64_t Flags{Linux64Bit};
  ulittle64_t Reserved1{0};
  ulittle64_t UncompressedSize{0};
  ulittle32_t OptionsOffset{72};
  ulittle32_t OptionsSize{0};
  char Options[8] = {};
};
static_assert(sizeof(EntryHeader) == 80);

} // namespace ptx::fatbin

#endif // PTX_CONTAINER_FATBINLAYOUT_H
