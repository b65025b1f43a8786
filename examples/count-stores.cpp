//===- count-stores.cpp - An instrumenter ---------------------------------===//
//
// Prints a module with a new variable, which counts the instructions executed
// that store to .global. A store through a generic address is not counted.
//
//===----------------------------------------------------------------------===//

#include "ReadModule.h"

int main(int Argc, char **Argv) {
  std::unique_ptr<ptx::Module> M = readModule(Argc, Argv);
  if (!M)
    return 1;

  bool Failed = false;
  auto Check = [&](const ptx::EditResult &Result) {
    for (const ptx::StoredDiagnostic &D : Result.Diagnostics)
      llvm::errs() << "<edit>:" << D << '\n';
    Failed |= !Result;
  };

  std::string Counter = M->getUnusedName("global_stores");
  Check(M->prepend(M->getTopLevel(), ".visible .global .u64 " + Counter + ";"));
  M->getTopLevel().walk<ptx::Instruction>([&](const ptx::Instruction &Inst) {
    if (Failed || !Inst.mayStore() ||
        Inst.getStateSpace() != ptx::StateSpace::Global)
      return;
    std::string Text = "red.global.add.u64 [" + Counter + "], 1;";
    if (ptx::OperandRef Guard = Inst.getGuard())
      Text = "@" + Guard.str() + " " + Text;
    Check(M->insertBefore(Inst, Text));
  });
  if (!Failed)
    M->print(llvm::outs());
  return Failed;
}
