//===- histogram.cpp - How often each opcode occurs -----------------------===//
//
// Prints a count for each opcode of a module, the commonest first.
//
//===----------------------------------------------------------------------===//

#include "ReadModule.h"

int main(int Argc, char **Argv) {
  std::unique_ptr<ptx::Module> M = readModule(Argc, Argv);
  if (!M)
    return 1;

  std::map<std::string, unsigned> Counts;
  M->getTopLevel().walk<ptx::Instruction>(
      [&](const ptx::Instruction &Inst) { ++Counts[Inst.getSpelling()]; });

  std::vector<std::pair<std::string, unsigned>> Rows(Counts.begin(),
                                                     Counts.end());
  llvm::sort(Rows, [](const auto &A, const auto &B) {
    return A.second != B.second ? A.second > B.second : A.first < B.first;
  });
  for (const auto &[Opcode, Count] : Rows)
    llvm::outs() << Count << '\t' << Opcode << '\n';
  return 0;
}
