//===- Sema.cpp - The rules of PTX ----------------------------------------===//
//
// Tells the parts where modules and bodies start and end.
//
//===----------------------------------------------------------------------===//

#include "Sema.h"
#include "Compile/CheckOptions.h"
#include "Compile/Compilation.h"

using namespace ptx;

void Sema::startModule(bool IsWhole) {
  EarlierErrors = Diags.getNumErrors();
  if (IsWhole && (GPU || Options.GPUFromTarget || Options.Relocatable ||
                  Options.Resources))
    Usage = &Recorder.emplace(*this);
}

void Sema::finishModule(bool IsComplete) {
  // An error may have hidden what these look for.
  bool HasGaps = hasErrors();
  Header.finishModule(IsComplete && !HasGaps);
  if (!HasGaps && !HasMoreText) {
    Linkages.checkFunctionsAreDefined();
    Debug.checkAllAreDefined();
  }
  if (!IsComplete)
    return;
  checkCompileOptions(*this);
  if (!Usage)
    return;
  if (HasGaps)
    Usage->noteGaps();
  predictCompilation(*this, Usage->getUsage());
}

void Sema::enterBody(const Function &F) {
  CurrentFunction = &F;
  if (Usage)
    Usage->startFunction(F);
  Symbols.enterScope();
  Instructions.getMatcher().startFunction();
}

void Sema::checkBody() {
  Functions.checkKernelParameterBytes();
  Labels.checkAllAreDefined();
}

void Sema::leaveBody(llvm::SMLoc Brace) {
  if (Usage)
    Usage->finishFunction();
  Symbols.leaveScope();
  Symbols.endFunction();
  Names.Undeclared.forget(Lifetime::Function);
  Debug.endLocs(Brace);
  CurrentFunction = nullptr;
}
