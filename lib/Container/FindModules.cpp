//===- FindModules.cpp - The PTX entries of a binary ----------------------===//
//
// Walks from an archive to its objects, from those to their fatbins, and from
// those to their entries. Each size is checked against the bytes that enclose
// it, so the time taken is in step with the binary whatever it claims.
//
//===----------------------------------------------------------------------===//

#include "ArchiveMembers.h"
#include "FatbinLayout.h"
#include "ptx/Binary.h"
#include "ptx/Limits.h"
#include "ptx/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/Archive.h"
#include "llvm/Object/ELF.h"
#include "llvm/Support/Path.h"
#include <cstring>

using namespace llvm;
using namespace ptx;
using namespace ptx::fatbin;

static bool isFatbin(StringRef Bytes) {
  return Bytes.size() >= sizeof(uint32_t) &&
         support::endian::read32le(Bytes.data()) == FileHeader::FatbinMagic;
}

static bool isELF(StringRef Bytes) { return Bytes.starts_with(ELF::ElfMagic); }

bool ptx::isBinary(StringRef Bytes) {
  return isFatbin(Bytes) || isELF(Bytes) ||
         Bytes.starts_with(object::ArchiveMagic) ||
         Bytes.starts_with(object::ThinArchiveMagic);
}

namespace {

class ModuleFinder {
public:
  explicit ModuleFinder(MemoryBufferRef Binary)
      : Binary(Binary),
        TextLimit(limits::FileBytes + uint64_t(limits::TextPerBinaryByte) *
                                          Binary.getBufferSize()) {}

  Error readBinary();

  std::vector<EmbeddedModule> Modules;

private:
  Error readMember(StringRef Bytes);
  Error readObject(StringRef Bytes);
  template <typename ELFT> Error readELF(StringRef Bytes);
  Error readFatbins(StringRef Bytes);
  Error readEntries(StringRef Bytes);
  Error addModule(const EntryHeader &Entry, StringRef Bytes);

  /// Says that the \p Part which starts \p Bytes has \p Problem.
  Error fail(StringRef Part, StringRef Bytes, const Twine &Problem) const {
    return createStringError("the " + Part + " at byte " +
                             Twine(Bytes.data() - Binary.getBufferStart()) +
                             " " + Problem);
  }

  /// Checks that the header and the body of a \p Part lie within \p Bytes.
  Error checkSizes(StringRef Part, StringRef Bytes, uint64_t MinHeaderSize,
                   uint64_t HeaderSize, uint64_t BodySize) const;

  MemoryBufferRef Binary;
  StringRef Member;
  uint64_t TextLimit;
  uint64_t TextSize = 0;
};

} // namespace

Error ModuleFinder::checkSizes(StringRef Part, StringRef Bytes,
                               uint64_t MinHeaderSize, uint64_t HeaderSize,
                               uint64_t BodySize) const {
  if (Bytes.size() < std::max(MinHeaderSize, HeaderSize))
    return fail(Part, Bytes, "is truncated within its header");
  if (HeaderSize < MinHeaderSize)
    return fail(Part, Bytes,
                "claims a header of " + Twine(HeaderSize) +
                    " bytes, and needs " + Twine(MinHeaderSize));
  if (BodySize > Bytes.size() - HeaderSize)
    return fail(Part, Bytes,
                "is truncated: it claims " + Twine(BodySize) + " bytes, and " +
                    Twine(Bytes.size() - HeaderSize) + " follow");
  return Error::success();
}

/// As much of a header as \p Bytes have.
template <typename Header> static Header copyHeader(StringRef Bytes) {
  Header Result;
  std::memcpy(static_cast<void *>(&Result), Bytes.data(),
              std::min(Bytes.size(), sizeof(Header)));
  return Result;
}

Error ModuleFinder::addModule(const EntryHeader &Entry, StringRef Bytes) {
  auto Fail = [&](const Twine &Problem) {
    return fail("PTX entry", Bytes, Problem);
  };
  EmbeddedModule Module;
  Module.BinaryName = Binary.getBufferIdentifier();
  Module.Member = Member;
  Module.Number = Modules.size() + 1;
  Module.TargetName = "sm_" + utostr(Entry.SM);
  if (Entry.Flags & EntryHeader::ArchSpecific)
    Module.TargetName += 'a';
  else if (Entry.Flags & EntryHeader::FamilySpecific)
    Module.TargetName += 'f';
  Module.Payload = Bytes.substr(Entry.HeaderSize, Entry.PayloadSize);
  Module.Size = Entry.PayloadSize;

  uint64_t Method =
      Entry.Flags & (EntryHeader::LZ4Block | EntryHeader::ZstdFrame);
  if (Method == EntryHeader::LZ4Block || Method == EntryHeader::ZstdFrame) {
    if (Entry.CompressedSize > Entry.PayloadSize)
      return Fail("claims " + Twine(uint64_t(Entry.CompressedSize)) +
                  " compressed bytes in a payload of " + Twine(Module.Size));
    Module.Compression = Method == EntryHeader::LZ4Block ? EmbeddedModule::LZ4
                                                         : EmbeddedModule::Zstd;
    Module.Payload = Module.Payload.take_front(Entry.CompressedSize);
    Module.Size = Entry.UncompressedSize;
  } else if (Method || Entry.CompressedSize) {
    return Fail("is compressed in an unknown way; its flags are 0x" +
                utohexstr(Entry.Flags));
  }

  if (Module.Size > limits::FileBytes)
    return Fail("claims " + Twine(Module.Size) +
                " bytes of text; the limit is " + Twine(limits::FileBytes));
  TextSize += Module.Size;
  if (TextSize > TextLimit)
    return Fail("brings the text of all modules to " + Twine(TextSize) +
                " bytes; the limit for a binary of this size is " +
                Twine(TextLimit));
  Modules.push_back(std::move(Module));
  return Error::success();
}

Error ModuleFinder::readEntries(StringRef Bytes) {
  while (!Bytes.empty()) {
    auto Entry = copyHeader<EntryHeader>(Bytes);
    if (Error E = checkSizes("fatbin's entry", Bytes, EntryHeader::FixedSize,
                             Entry.HeaderSize, Entry.PayloadSize))
      return E;
    switch (uint16_t Kind = Entry.Kind) {
    case EntryHeader::PTXKind:
    case EntryHeader::RelocatablePTXKind:
      if (Error E = addModule(Entry, Bytes))
        return E;
      break;
    case EntryHeader::ELFKind:
    case EntryHeader::OldCubinKind:
    case EntryHeader::NVVMKind:
    case EntryHeader::MercuryKind:
    case EntryHeader::IndexKind:
    case EntryHeader::TileIRKind:
      break;
    default:
      return fail("fatbin's entry", Bytes,
                  "is of the unknown kind " + Twine(unsigned(Kind)) +
                      ", so any PTX in it cannot be read");
    }
    Bytes = Bytes.drop_front(Entry.HeaderSize + Entry.PayloadSize);
  }
  return Error::success();
}

/// A linker joins the fatbins of its objects, with NULs to align them.
Error ModuleFinder::readFatbins(StringRef Bytes) {
  while (!(Bytes = Bytes.ltrim('\0')).empty()) {
    if (!isFatbin(Bytes))
      return fail("data", Bytes, "should be a fatbin, and is not");
    auto File = copyHeader<FileHeader>(Bytes);
    if (Error E = checkSizes("fatbin", Bytes, sizeof(File), File.HeaderSize,
                             File.EntriesSize))
      return E;
    if (File.Version != FileHeader().Version)
      return fail("fatbin", Bytes,
                  "has the unknown version " + Twine(unsigned(File.Version)));
    if (Error E = readEntries(Bytes.substr(File.HeaderSize, File.EntriesSize)))
      return E;
    Bytes = Bytes.drop_front(File.HeaderSize + File.EntriesSize);
  }
  return Error::success();
}

static Error damagedELF(const Twine &Problem) {
  return createStringError("the ELF file is truncated or damaged: " + Problem);
}

template <typename ELFT> Error ModuleFinder::readELF(StringRef Bytes) {
  auto File = object::ELFFile<ELFT>::create(Bytes);
  if (!File)
    return damagedELF(toString(File.takeError()));
  auto Sections = File->sections();
  if (!Sections)
    return damagedELF(toString(Sections.takeError()));
  auto Names = File->getSectionStringTable(*Sections);
  if (!Names)
    return damagedELF(toString(Names.takeError()));

  // Linked code comes first, as cuobjdump shows the other only if asked to.
  uint64_t Unclaimed = Bytes.size();
  for (StringRef Wanted : {".nv_fatbin", "__nv_relfatbin"}) {
    for (const typename ELFT::Shdr &Section : *Sections) {
      if (Section.sh_name && Section.sh_name >= Names->size())
        return damagedELF("a section's name is not in the table of names");
      StringRef Name = Names->substr(Section.sh_name, Wanted.size() + 1);
      if (Name.split('\0').first != Wanted ||
          Section.sh_type == ELF::SHT_NOBITS)
        continue;
      auto Content = File->getSectionContents(Section);
      if (!Content)
        return damagedELF(toString(Content.takeError()));
      if (Content->size() > Unclaimed)
        return damagedELF("its sections of fatbins overlap");
      Unclaimed -= Content->size();
      if (Error E = readFatbins(toStringRef(*Content)))
        return E;
    }
  }
  return Error::success();
}

Error ModuleFinder::readObject(StringRef Bytes) {
  if (isFatbin(Bytes))
    return readFatbins(Bytes);
  auto [Class, Order] = object::getElfArchType(Bytes);
  bool IsLittle = Order == ELF::ELFDATA2LSB;
  if (IsLittle || Order == ELF::ELFDATA2MSB) {
    if (Class == ELF::ELFCLASS64)
      return IsLittle ? readELF<object::ELF64LE>(Bytes)
                      : readELF<object::ELF64BE>(Bytes);
    if (Class == ELF::ELFCLASS32)
      return IsLittle ? readELF<object::ELF32LE>(Bytes)
                      : readELF<object::ELF32BE>(Bytes);
  }
  return damagedELF("its header has no valid class and byte order");
}

Error ModuleFinder::readMember(StringRef Bytes) {
  if (isFatbin(Bytes) || isELF(Bytes))
    return readObject(Bytes);
  StringRef Extension = sys::path::extension(Member);
  if (Extension == ".ptx")
    return createStringError(
        "PTX is read only from a fatbin; unpack the member and give that file");
  // Plain data is no object, and a linker passes over it too. Only its name
  // tells it from an object whose first bytes are damaged.
  bool IsNamedAsObject = Extension == ".o" || Extension == ".fatbin";
  if (Bytes.empty() ||
      (!IsNamedAsObject && identify_magic(Bytes) == file_magic::unknown))
    return Error::success();
  return createStringError("it is neither an ELF file nor a fatbin, so any PTX "
                           "in it cannot be read");
}

Error ModuleFinder::readBinary() {
  StringRef Bytes = Binary.getBuffer();
  if (!isBinary(Bytes))
    return createStringError(
        "the file is not a fatbin, an ELF file or an archive");
  if (Bytes.starts_with(object::ThinArchiveMagic))
    return createStringError("a thin archive only names its members; give "
                             "those files instead");
  if (!Bytes.starts_with(object::ArchiveMagic))
    return readObject(Bytes);
  return forEachMember(Bytes, [&](StringRef Name, StringRef Content) -> Error {
    Member = Name;
    if (Error E = readMember(Content))
      return createStringError("in the member " + quote(Name) + ", " +
                               toString(std::move(E)));
    return Error::success();
  });
}

Expected<std::vector<EmbeddedModule>> ptx::findModules(MemoryBufferRef Binary) {
  ModuleFinder Finder(Binary);
  if (Error E = Finder.readBinary())
    return E;
  return std::move(Finder.Modules);
}
