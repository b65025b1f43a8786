//===- ReadModule.h - The input of an example -------------------*- C++ -*-===//
//
// Parses the file that the command line names.
//
//===----------------------------------------------------------------------===//

#ifndef PTX_EXAMPLES_READMODULE_H
#define PTX_EXAMPLES_READMODULE_H

#include "ptx/Module.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

/// Prints any diagnostics, and returns null if there was an error.
inline std::unique_ptr<ptx::Module> readModule(int Argc, char **Argv) {
  if (Argc != 2) {
    llvm::errs() << "usage: " << Argv[0] << " FILE\n";
    return nullptr;
  }
  auto File = llvm::MemoryBuffer::getFileOrSTDIN(Argv[1]);
  if (!File) {
    llvm::errs() << Argv[1] << ": " << File.getError().message() << '\n';
    return nullptr;
  }
  ptx::ParseResult Result = ptx::parseModule((*File)->getBuffer());
  for (const ptx::StoredDiagnostic &D : Result.Diagnostics)
    llvm::errs() << Argv[1] << ':' << D << '\n';
  return std::move(Result.TheModule);
}

#endif // PTX_EXAMPLES_READMODULE_H
