//===- EmbeddedModule.cpp - The name and text of a fatbin's entry ---------===//
//
// A file's name takes nothing from the binary's bytes but a number.
//
//===----------------------------------------------------------------------===//

#include "ptx/Binary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/Path.h"
#include <climits>
#ifdef PTX_HAVE_LZ4
#include <lz4.h>
#endif

using namespace llvm;
using namespace ptx;

/// Leaves room for the rest of a name within the usual 255 bytes.
static constexpr size_t MaxStemSize = 200;

std::string EmbeddedModule::getFileName() const {
  std::string Stem = sys::path::stem(BinaryName).take_front(MaxStemSize).str();
  for (char &C : Stem)
    if (!isAlnum(C) && !StringRef("+-._").contains(C))
      C = '_';
  // Neither a hidden file, nor one that reads as an option.
  if (Stem.empty() || Stem.front() == '.' || Stem.front() == '-')
    Stem.insert(0, "_");
  return (Stem + "." + Twine(Number) + "." + TargetName + ".ptx").str();
}

std::string EmbeddedModule::getDisplayName() const {
  return (BinaryName + "(" + Member + (Member.empty() ? "" : "/") +
          getFileName() + ")")
      .str();
}

namespace {

/// The start of another buffer, up to a NUL.
class TextBuffer final : public MemoryBuffer {
public:
  TextBuffer(std::unique_ptr<MemoryBuffer> Padded, size_t Size)
      : Padded(std::move(Padded)) {
    const char *Start = this->Padded->getBufferStart();
    init(Start, Start + Size, /*RequiresNullTerminator=*/true);
  }

  StringRef getBufferIdentifier() const override {
    return Padded->getBufferIdentifier();
  }
  BufferKind getBufferKind() const override { return MemoryBuffer_Malloc; }

private:
  std::unique_ptr<MemoryBuffer> Padded;
};

} // namespace

// Each of these returns how much of Text it has filled.

static Expected<size_t> decompressLZ4(StringRef Payload,
                                      MutableArrayRef<char> Text) {
#ifdef PTX_HAVE_LZ4
  int Size = LZ4_decompress_safe(Payload.data(), Text.data(),
                                 std::min<size_t>(Payload.size(), INT_MAX),
                                 std::min<size_t>(Text.size(), INT_MAX));
  if (Size < 0)
    return createStringError("its LZ4 block is damaged or too long");
  return Size;
#else
  return createStringError("it uses LZ4, and this build has no liblz4");
#endif
}

static Expected<size_t> decompressZstd(StringRef Payload,
                                       MutableArrayRef<char> Text) {
  if (!compression::zstd::isAvailable())
    return createStringError("it uses zstd, and this LLVM has no libzstd");
  size_t Size = Text.size();
  if (Error E = compression::zstd::decompress(
          arrayRefFromStringRef(Payload),
          reinterpret_cast<uint8_t *>(Text.data()), Size))
    return createStringError("its zstd frame is damaged or too long (" +
                             toString(std::move(E)) + ")");
  return Size;
}

static Expected<size_t> unpack(const EmbeddedModule &Module,
                               MutableArrayRef<char> Text) {
  switch (Module.Compression) {
  case EmbeddedModule::Plain:
    return copy(Module.Payload.take_front(Text.size()), Text.begin()) -
           Text.begin();
  case EmbeddedModule::LZ4:
    return decompressLZ4(Module.Payload, Text);
  case EmbeddedModule::Zstd:
    return decompressZstd(Module.Payload, Text);
  }
  llvm_unreachable("unknown compression");
}

Expected<std::unique_ptr<MemoryBuffer>> EmbeddedModule::read() const {
  auto Fail = [](const Twine &Problem) {
    return createStringError("cannot unpack the module: " + Problem);
  };
  // Memory that a false claim leaves untouched costs nothing.
  std::unique_ptr<WritableMemoryBuffer> Padded =
      WritableMemoryBuffer::getNewUninitMemBuffer(Size, getDisplayName());
  if (!Padded)
    return Fail("there is no memory for its " + Twine(Size) + " bytes");
  Expected<size_t> Filled = unpack(*this, Padded->getBuffer());
  if (!Filled)
    return Fail(toString(Filled.takeError()));
  if (*Filled != Size)
    return Fail("it claims " + Twine(Size) + " bytes of text, and has " +
                Twine(*Filled));
  size_t TextSize = Padded->getMemBufferRef().getBuffer().rtrim('\0').size();
  return std::make_unique<TextBuffer>(std::move(Padded), TextSize);
}
