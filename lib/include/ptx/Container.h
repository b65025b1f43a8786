//===- Container.h - PTX as the CUDA tools take it --------------*- C++ -*-===//
//
// PTX has no binary encoding. The CUDA tools take its text inside a fatbin, and
// the linkers take that inside a host object. docs/containers.md has the
// layouts.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_H
#define PTX_CONTAINER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>

namespace llvm {
class Triple;
class raw_ostream;
} // namespace llvm

namespace ptx {

enum class Target : uint8_t;

/// Writes a fatbin that holds \p Text, a module whose .version is \p Version
/// (10 * major + minor) and whose .target is \p T.
void writeFatbin(llvm::raw_ostream &OS, llvm::StringRef Text, unsigned Version,
                 Target T);

/// Writes a relocatable ELF object for \p Host that holds \p Fatbin. Fails,
/// with nothing written, unless the host is x86-64 or AArch64 with ELF objects.
llvm::Error writeHostObject(llvm::raw_ostream &OS, llvm::StringRef Fatbin,
                            const llvm::Triple &Host);

} // namespace ptx

#endif // PTX_CONTAINER_H
