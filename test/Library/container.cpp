// A host object for a module that was edited in memory.
//
// RUN: ptx-test-container %t.o | FileCheck %s
// RUN: llvm-nm %t.o | FileCheck %s --check-prefix=NAMES

#include "ptx/Container.h"
#include "ptx/Module.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/TargetParser/Triple.h"

using namespace ptx;

int main(int, char **argv) {
  ParseResult Parsed = parseModule(".version 8.0 .target sm_80 .address_size 64"
                                   " .visible .entry kernel() { ret; }");
  Module &M = *Parsed.TheModule;
  if (!M.append(M.getTopLevel(), ".visible .global .u32 added;"))
    return 1;
  HostSymbols Symbols;
  for (const Variable *Var : M.getVariables())
    Symbols.add(*Var);
  for (const FunctionDefinition *F : M.getFunctions())
    Symbols.add(F->getFunction());

  std::string Text, Fatbin;
  llvm::raw_string_ostream TextOS(Text), FatbinOS(Fatbin);
  M.print(TextOS);
  writeFatbin(FatbinOS, Text, 80, Target::sm_80);
  std::error_code EC;
  llvm::raw_fd_ostream OS(argv[1], EC);
  llvm::Triple Host("x86_64-linux-gnu");
  llvm::cantFail(writeHostObject(OS, Fatbin, Host, Symbols));
  // NAMES: B added
  // NAMES: T kernel

  for (const char *Name : {"kernel", "", ".text"}) {
    Symbols.Variables.front().Name = Name;
    llvm::outs() << toString(writeHostObject(OS, Fatbin, Host, Symbols))
                 << '\n';
  }
  // CHECK-COUNT-3: each host symbol needs a PTX name of its own
}
