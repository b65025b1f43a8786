//===- ArchiveMembers.cpp - The members of an archive ---------------------===//
//
// Each member has a header in text. A long name is in the member "//" (GNU), or
// at the start of the member's own bytes (BSD). An archive states no size of
// its own, so only its index of symbols shows a cut between two members.
//
//===----------------------------------------------------------------------===//

#include "ArchiveMembers.h"
#include "llvm/Object/Archive.h"
#include "llvm/Support/DataExtractor.h"
#include <optional>

using namespace llvm;
using Header = object::UnixArMemHdrType;

/// Many members can share one name, so it is not searched to any length.
static constexpr size_t MaxNameSize = 255;

template <size_t N> static StringRef getField(const char (&Field)[N]) {
  return StringRef(Field, N).rtrim(' ');
}

/// Replaces \p Name by the long name that it refers to, if any. Returns true if
/// that is not there.
static bool resolveName(StringRef &Name, StringRef &Bytes,
                        StringRef LongNames) {
  uint64_t Number = 0;
  if (Name.consume_front("#1/")) {
    if (Name.getAsInteger(10, Number) || Number > Bytes.size())
      return true;
    Name = Bytes.take_front(Number).rtrim('\0').take_front(MaxNameSize);
    Bytes = Bytes.drop_front(Number);
    return false;
  }
  if (Name.consume_front("/")) {
    if (Name.getAsInteger(10, Number) || Number >= LongNames.size())
      return true;
    Name = LongNames.substr(Number, MaxNameSize).split('\n').first;
  }
  Name.consume_back("/");
  return false;
}

/// The highest offset of a member in \p Index, the index of symbols that is
/// called \p Name. Gives none if the index is cut short.
static std::optional<uint64_t> findLastIndexed(StringRef Name,
                                               StringRef Index) {
  // GNU's has a count and then the offsets. BSD's has a size in bytes and then
  // pairs of a name and an offset.
  bool IsBSD = Name.starts_with("__.SYMDEF");
  unsigned WordSize = Name.contains("64") ? 8 : 4;
  DataExtractor Data(Index, /*IsLittleEndian=*/IsBSD, /*AddressSize=*/0);
  uint64_t At = 0, Last = 0;
  uint64_t NumWords = Data.getUnsigned(&At, WordSize) / (IsBSD ? WordSize : 1);
  if (NumWords > (Index.size() - At) / WordSize)
    return std::nullopt;
  for (uint64_t I = 0; I != NumWords; ++I) {
    uint64_t Word = Data.getUnsigned(&At, WordSize);
    if (!IsBSD || I % 2)
      Last = std::max(Last, Word);
  }
  return Last;
}

Error ptx::forEachMember(StringRef Archive,
                         function_ref<Error(StringRef, StringRef)> Visit) {
  StringRef LongNames;
  for (uint64_t Offset = StringRef(object::ArchiveMagic).size();
       Offset < Archive.size();) {
    auto Fail = [&](const Twine &Problem) {
      return createStringError("the archive's member at byte " + Twine(Offset) +
                               " " + Problem);
    };
    StringRef Rest = Archive.drop_front(Offset);
    if (Rest.size() < sizeof(Header))
      return Fail("is truncated within its header");
    const auto &Head = *reinterpret_cast<const Header *>(Rest.data());
    Rest = Rest.drop_front(sizeof(Header));
    uint64_t Size = 0;
    if (getField(Head.Terminator) != "`\n" ||
        getField(Head.Size).getAsInteger(10, Size))
      return Fail("has a damaged header");
    if (Size > Rest.size())
      return Fail("is truncated: it claims " + Twine(Size) + " bytes, and " +
                  Twine(Rest.size()) + " follow");

    StringRef Name = getField(Head.Name), Bytes = Rest.take_front(Size);
    bool IsGNUIndex = Name == "/" || Name == "/SYM64/";
    if (Name == "//") {
      LongNames = Bytes;
    } else if (!IsGNUIndex && resolveName(Name, Bytes, LongNames)) {
      return Fail("has a name that is not in the archive");
    } else if (IsGNUIndex || Name.starts_with("__.SYMDEF")) {
      std::optional<uint64_t> Last = findLastIndexed(Name, Bytes);
      if (!Last)
        return Fail("is a damaged index of symbols");
      if (*Last >= Archive.size())
        return createStringError(
            "the archive is truncated: its index has a member at byte " +
            Twine(*Last) + ", and it ends at " + Twine(Archive.size()));
    } else if (Error E = Visit(Name, Bytes)) {
      return E;
    }
    Offset += sizeof(Header) + alignTo(Size, 2);
  }
  return Error::success();
}
