//===- UnusedNames.h - Names that a module lacks ----------------*- C++ -*-===//
//
// Keeps every name that a module has had, whatever its block.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_LIB_MODULE_UNUSEDNAMES_H
#define PTX_LIB_MODULE_UNUSEDNAMES_H

#include "ptx/Statement.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace ptx {

class ImplicitUses;

class UnusedNames {
public:
  UnusedNames(const Block &TopLevel, const ImplicitUses &Implicit);

  /// Takes the names of \p S, without those within it.
  void add(const Statement &S);
  /// Module::getUnusedName.
  std::string get(llvm::StringRef Stem);

private:
  bool isTaken(llvm::StringRef Name) const;

  const ImplicitUses &Implicit;
  llvm::DenseSet<llvm::StringRef> Names;
  /// The size of the largest range with each stem.
  llvm::DenseMap<llvm::StringRef, uint32_t> Ranges;
  /// How many candidates for each stem are known to be taken.
  llvm::StringMap<uint64_t> NumTaken;
};

} // namespace ptx

#endif // PTX_LIB_MODULE_UNUSEDNAMES_H
