//===- InputNames.h - The names that all inputs declare ---------*- C++ -*-===//
//
// ptxas makes one cubin of all its inputs. They share the names that have
// linkage, the constant bank and the kernels that -e chooses from. Each input
// is checked alone, so this finds what concerns several, in a pass of its own.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_PTX_VERIFY_INPUTNAMES_H
#define PTX_TOOLS_PTX_VERIFY_INPUTNAMES_H

#include "Arguments.h"
#include "ptx/Decl.h"
#include "ptx/OtherInputs.h"
#include "ptx/SourceListener.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/MemoryBufferRef.h"
#include <vector>

namespace ptx {

class InputNames final : SourceListener {
public:
  explicit InputNames(const Arguments &Args);

  /// Call for each input, in order. Its text must outlive this.
  void read(llvm::MemoryBufferRef Source);

  /// Reports what \p Source cannot have beside the inputs before it.
  void diagnose(llvm::MemoryBufferRef Source, DiagnosticEngine &Diags) const;

  const OtherInputs &getSummary() const { return Summary; }

private:
  /// Of module scope.
  struct Declaration {
    llvm::MemoryBufferRef Source;
    Linkage Link = Linkage::Internal;
    bool IsFunction = false, IsKernel = false, IsDefinition = false;
    /// Its type or signature, in a form that is only for comparing.
    std::vector<uint64_t> Shape;
    /// Of an array: its first dimension, or 0 if it is unsized.
    uint64_t Length = 0;
  };
  struct Fault {
    const char *Input;
    diag::Kind Kind;
    llvm::StringRef Name;
    std::string Message;
  };

  void enteredScope() override { ++Depth; }
  void leftScope() override { --Depth; }
  void declared(const Symbol &Sym, const Symbol *Previous) override;
  void finishedStatement(llvm::StringRef Text) override;
  void addConstant(const Variable &Var);
  void add(llvm::StringRef Name, Declaration New);
  void compare(llvm::StringRef Name, const Declaration &New,
               const Declaration &Old);
  bool isCompiled(const Declaration &D) const;
  bool makesCode() const { return Args.Architecture && !Args.IsVirtual; }

  const Arguments &Args;
  /// The names that -e gives.
  const llvm::DenseSet<llvm::StringRef> Wanted;
  OtherInputs Summary;
  llvm::MemoryBufferRef Current;
  unsigned Depth = 0;
  /// For each name, what the earlier inputs and the current one make of it.
  llvm::DenseMap<llvm::StringRef, Declaration> Earlier, Own;
  /// The declarations with linkage that still lack a definition.
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<const char *, 1>> Awaited;
  /// For each constant of module scope, the first input that defines it.
  llvm::DenseMap<llvm::StringRef, const char *> Constants;
  uint64_t EarlierConstantBytes = 0, ConstantBytes = 0;
  std::vector<Fault> Faults;
};

} // namespace ptx

#endif // PTX_TOOLS_PTX_VERIFY_INPUTNAMES_H
