//===- Fatbin.cpp - The fatbin container ----------------------------------===//
//
// Writes a fatbin with one uncompressed PTX entry.
//
//===----------------------------------------------------------------------===//

#include "ptx/Container.h"
#include "ptx/ISA.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;
using support::ulittle16_t;
using support::ulittle32_t;
using support::ulittle64_t;

namespace {

struct FileHeader {
  ulittle32_t Magic{0xBA55ED50};
  ulittle16_t Version{1};
  ulittle16_t HeaderSize{sizeof(FileHeader)};
  ulittle64_t EntriesSize{0};
};
static_assert(sizeof(FileHeader) == 16);

struct EntryHeader {
  static constexpr uint16_t PTXKind = 1;
  static constexpr uint64_t Linux64Bit = 0x11, ArchSpecific = 0x100000,
                            FamilySpecific = 0x200000;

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

} // namespace

void ptx::writeFatbin(raw_ostream &OS, StringRef Text, unsigned Version,
                      Target T) {
  const TargetInfo &Info = Tables.Targets[unsigned(T)];
  uint64_t PayloadSize = alignTo(Text.size() + 1, Align(8));

  FileHeader File;
  File.EntriesSize = sizeof(EntryHeader) + PayloadSize;
  EntryHeader Entry;
  Entry.PayloadSize = PayloadSize;
  Entry.Minor = Version % 10;
  Entry.Major = Version / 10;
  Entry.SM = Info.Level;
  if (Info.Name.ends_with("a"))
    Entry.Flags |= EntryHeader::ArchSpecific;
  else if (Info.Name.ends_with("f"))
    Entry.Flags |= EntryHeader::FamilySpecific;

  OS.write(reinterpret_cast<const char *>(&File), sizeof(File));
  OS.write(reinterpret_cast<const char *>(&Entry), sizeof(Entry));
  OS << Text;
  OS.write_zeros(PayloadSize - Text.size());
}
