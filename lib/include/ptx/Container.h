//===- Container.h - PTX as the CUDA tools take it --------------*- C++ -*-===//
//
// PTX has no binary encoding. The CUDA tools take its text inside a fatbin, and
// the linkers take that inside a host object. docs/containers.md has the
// layouts, and Binary.h reads them.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_CONTAINER_H
#define PTX_CONTAINER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <string>
#include <vector>

namespace llvm {
class Triple;
class raw_ostream;
} // namespace llvm

namespace ptx {

struct Symbol;
enum class Target : uint8_t;

/// Writes a fatbin that holds \p Text, a module whose .version is \p Version
/// (10 * major + minor) and whose .target is \p T.
void writeFatbin(llvm::raw_ostream &OS, llvm::StringRef Text, unsigned Version,
                 Target T);

/// A module of a fatbin, described as above.
struct FatbinEntry {
  llvm::StringRef Text;
  unsigned Version;
  Target ModuleTarget;
};

/// Writes a fatbin that holds all of \p Modules. The driver loads the one that
/// suits its GPU best.
void writeFatbin(llvm::raw_ostream &OS, llvm::ArrayRef<FatbinEntry> Modules);

/// The kernels and variables of a module that host code can name.
struct HostSymbols {
  struct Parameter {
    /// An Integer may be a pointer. Other is a type that C does not have.
    enum ParameterKind : uint8_t { Integer, Float, Structure, Other };

    ParameterKind Kind = Integer;
    uint64_t Size = 0;
    uint32_t Alignment = 1;
  };

  struct Kernel {
    std::string Name;
    std::vector<Parameter> Parameters;
    bool IsWeak = false;
  };

  struct DeviceVariable {
    std::string Name;
    uint64_t Size = 0;
    bool IsWeak = false;
    bool IsConstant = false;
    bool IsManaged = false;
  };

  std::vector<Kernel> Kernels;
  std::vector<DeviceVariable> Variables;
  /// Tells apart equal modules in one program, such as two empty ones.
  std::string ModuleName;

  /// Adds \p Sym if it defines a kernel or a variable that host code can name.
  void add(const Symbol &Sym);
};

/// Writes a relocatable ELF object for \p Host that holds \p Fatbin, and that
/// registers \p Symbols with the CUDA runtime once nvcc has linked it. Fails,
/// with nothing written, unless the host is x86-64 or AArch64 with ELF objects.
llvm::Error writeHostObject(llvm::raw_ostream &OS, llvm::StringRef Fatbin,
                            const llvm::Triple &Host,
                            const HostSymbols &Symbols);

/// The same for a module that only other device code refers to.
llvm::Error writeHostObject(llvm::raw_ostream &OS, llvm::StringRef Fatbin,
                            const llvm::Triple &Host);

} // namespace ptx

#endif // PTX_CONTAINER_H
