//===- Binary.h - The PTX inside a binary -----------------------*- C++ -*-===//
//
// Finds the PTX modules of a fatbin, of an ELF object, shared library or
// executable, or of an archive of those. Finding reads only headers; a module's
// text is decompressed when it is asked for. docs/containers.md has the rules.
//
// A program that links LLVM's static components needs Object for this.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_BINARY_H
#define PTX_BINARY_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace ptx {

/// One PTX module of a binary. It refers to the binary's bytes and name.
struct EmbeddedModule {
  enum CompressionKind : uint8_t { Plain, LZ4, Zstd };

  /// The name of the binary's buffer.
  llvm::StringRef BinaryName;
  /// The member of an archive that has the module, or "".
  llvm::StringRef Member;
  /// Its place among the binary's modules, from 1.
  uint64_t Number = 0;
  /// The target that the container states, such as "sm_90a".
  std::string TargetName;
  CompressionKind Compression = Plain;
  /// The module as it is stored.
  llvm::StringRef Payload;
  /// The size that it claims when decompressed, with any final NULs.
  uint64_t Size = 0;

  /// A name such as "libcurand.so.3.sm_90.ptx", as cuobjdump chooses. It is one
  /// component of a path, and no other module of the binary has it.
  std::string getFileName() const;

  /// The name for messages: "lib/a.so(a.3.sm_90.ptx)", or for a member of an
  /// archive "lib/a.a(k.o/a.3.sm_90.ptx)".
  std::string getDisplayName() const;

  /// The text, in a buffer of its own that has the display name and can go to
  /// the parser. Fails if the payload is damaged. Threads may call it at once.
  llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>> read() const;
};

/// Whether \p Bytes start as a fatbin, an ELF file or an archive does.
bool isBinary(llvm::StringRef Bytes);

/// The PTX modules of \p Binary; none if it has only machine code. Fails if it
/// is no binary, is truncated or inconsistent, or claims more than Limits.h
/// allows.
llvm::Expected<std::vector<EmbeddedModule>>
findModules(llvm::MemoryBufferRef Binary);

} // namespace ptx

#endif // PTX_BINARY_H
