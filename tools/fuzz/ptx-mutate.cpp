//===- ptx-mutate.cpp - The fuzzer's checks, seeded -----------------------===//
//
// Checks the properties on each file and on a fixed number of its mutants. It
// needs no libFuzzer, and the same seed gives the same run.
//
//===----------------------------------------------------------------------===//

#include "Binaries.h"
#include "Mutator.h"
#include "Properties.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace llvm;

static cl::list<std::string> Paths(cl::Positional, cl::OneOrMore,
                                   cl::desc("FILE..."));
static cl::opt<unsigned> Seed("seed", cl::init(1), cl::desc("Random seed"));
static cl::opt<unsigned> Mutants("mutants", cl::init(20),
                                 cl::desc("How many to make of each file"));
static cl::opt<bool> Binaries("binaries",
                              cl::desc("Test the reader of binaries"));

int main(int Argc, char **Argv) {
  InitLLVM Init(Argc, Argv);
  cl::ParseCommandLineOptions(Argc, Argv, "mutates inputs and checks them\n");
  ExitOnError Check("ptx-mutate: ");
  auto Mutate = Binaries ? ptx::mutateBinary : ptx::mutate;
  auto CheckProperties =
      Binaries ? ptx::checkBinaryProperties : ptx::checkProperties;
  unsigned Accepted = 0, Rejected = 0;
  for (const std::string &Path : Paths) {
    auto File = Check(errorOrToExpected(MemoryBuffer::getFile(Path)));
    std::mt19937 Random(Seed);
    // An accepted mutant is the base of the next, so that changes add up.
    std::string Base = File->getBuffer().str();
    for (unsigned I = 0; I <= Mutants; ++I) {
      std::string Text = I ? Mutate(Base, Random) : Base;
      PrettyStackTraceFormat Trace("mutant %u of %s", I, Path.c_str());
      ptx::Outcome Result = CheckProperties(Text);
      if (!Result.Violation.empty()) {
        outs() << Text;
        errs() << "mutant " << I << " of " << Path << ": " << Result.Violation
               << '\n';
        return 1;
      }
      ++(Result.IsAccepted ? Accepted : Rejected);
      if (Result.IsAccepted)
        Base = std::move(Text);
    }
  }
  outs() << Accepted << " accepted, " << Rejected << " rejected\n";
  return 0;
}
