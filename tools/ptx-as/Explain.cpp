//===- Explain.cpp - The option -explain ----------------------------------===//
//
// Prints what the library's reference has for a name.
//
//===----------------------------------------------------------------------===//

#include "Job.h"
#include "ptx/Decuda.h"
#include "ptx/Reference.h"

using namespace llvm;
using namespace ptx;

bool ptx::runExplain(const Job &J, StringRef Name, DiagnosticEngine &Diags) {
  Expected<Explanation> Found =
      J.Language == Syntax::Decuda
          ? explainInstruction(decuda::Tables, Name, Platforms(decuda::Tables))
          : explain(Name, J.Parser.GPU);
  if (!Found)
    return Diags.report(diag::CommandLine, {}, toString(Found.takeError()));
  return writeOutput(J.OutputPath, Diags, [&](raw_ostream &OS) {
    printText(OS, *Found);
    return false;
  });
}
