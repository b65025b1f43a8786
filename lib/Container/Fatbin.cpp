//===- Fatbin.cpp - The fatbin container ----------------------------------===//
//
// Writes a fatbin with an uncompressed entry for each PTX module.
//
//===----------------------------------------------------------------------===//

#include "FatbinLayout.h"
#include "ptx/Container.h"
#include "ptx/ISA.h"
#include "llvm/Support/Alignment.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace ptx;
using namespace ptx::fatbin;

static uint64_t getPayloadSize(const FatbinEntry &Module) {
  return alignTo(Module.Text.size() + 1, Align(8));
}

static void writeEntry(raw_ostream &OS, const FatbinEntry &Module) {
  const TargetInfo &Info = Tables.Targets[unsigned(Module.ModuleTarget)];
  EntryHeader Entry;
  Entry.PayloadSize = getPayloadSize(Module);
  Entry.Minor = Module.Version % 10;
  Entry.Major = Module.Version / 10;
  Entry.SM = Info.Level;
  if (Info.Name.ends_with("a"))
    Entry.Flags |= EntryHeader::ArchSpecific;
  else if (Info.Name.ends_with("f"))
    Entry.Flags |= EntryHeader::FamilySpecific;

  OS.write(reinterpret_cast<const char *>(&Entry), sizeof(Entry));
  OS << Module.Text;
  OS.write_zeros(Entry.PayloadSize - Module.Text.size());
}

void ptx::writeFatbin(raw_ostream &OS, ArrayRef<FatbinEntry> Modules) {
  FileHeader File;
  for (const FatbinEntry &Module : Modules)
    File.EntriesSize += sizeof(EntryHeader) + getPayloadSize(Module);
  OS.write(reinterpret_cast<const char *>(&File), sizeof(File));
  for (const FatbinEntry &Module : Modules)
    writeEntry(OS, Module);
}

void ptx::writeFatbin(raw_ostream &OS, StringRef Text, unsigned Version,
                      Target T) {
  writeFatbin(OS, FatbinEntry{Text, Version, T});
}
