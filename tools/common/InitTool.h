//===- InitTool.h - The start of a program ----------------------*- C++ -*-===//
//
// InitLLVM, with the signal handling that our programs need.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_INITTOOL_H
#define PTX_TOOLS_COMMON_INITTOOL_H

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>

namespace ptx {

class InitTool : llvm::InitLLVM {
public:
  InitTool(int &Argc, char **&Argv) : InitLLVM(Argc, Argv) {
    llvm::setBugReportMsg(
        "This is a bug in ptx-as. Please report it, with the input.\n");
    // A limit on the size of files then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
  }
};

} // namespace ptx

#endif // PTX_TOOLS_COMMON_INITTOOL_H
