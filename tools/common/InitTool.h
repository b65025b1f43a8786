//===- InitTool.h - The start and the end of a program ----------*- C++ -*-===//
//
// InitLLVM, which takes every abrupt end for a bug, and what tells the other
// causes apart: signals from outside, a lack of memory, an input that changes,
// and standard output that cannot be written. Each of them removes the files
// that were given to llvm::sys::RemoveFileOnSignal.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_INITTOOL_H
#define PTX_TOOLS_COMMON_INITTOOL_H

#include "llvm/Support/InitLLVM.h"
#include <optional>

namespace ptx {

class InitTool {
public:
  /// \p FailureStatus is what the program exits with after an error.
  InitTool(int &Argc, char **&Argv, int FailureStatus = 1);

private:
  std::optional<llvm::InitLLVM> LLVM;
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_INITTOOL_H
