//===- CommandLine.h - Reading a program's arguments ------------*- C++ -*-===//
//
// For every program whose options are LLVM's.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_TOOLS_COMMON_COMMANDLINE_H
#define PTX_TOOLS_COMMON_COMMANDLINE_H

#include "llvm/Support/CommandLine.h"

namespace ptx {

/// Exits if the command line is malformed, names a @LIST that cannot be read,
/// or asks for the version or for help, which lists \p Category.
void parseCommandLine(int Argc, char **Argv, llvm::StringRef ToolName,
                      llvm::cl::OptionCategory &Category,
                      llvm::StringRef Overview);

} // namespace ptx

#endif // PTX_TOOLS_COMMON_COMMANDLINE_H
