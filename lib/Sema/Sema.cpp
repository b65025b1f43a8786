//===- Sema.cpp - The rules of PTX ----------------------------------------===//
//
// Tells the parts where modules and bodies start and end.
//
//===----------------------------------------------------------------------===//

#include "Sema.h"

using namespace ptx;

void Sema::finishModule() {
  // An error may have hidden what these look for.
  if (hasErrors())
    return;
  Linkages.checkFunctionsAreDefined();
  Debug.checkAllAreDefined(Header.getDebugOption());
}

void Sema::enterBody(const Function &F) {
  CurrentFunction = &F;
  Symbols.enterScope();
  Instructions.getMatcher().startFunction();
}

void Sema::checkBody() {
  Functions.checkKernelParameterBytes();
  Labels.checkAllAreDefined();
}

void Sema::leaveBody() {
  Symbols.leaveScope();
  Symbols.endFunction();
  Debug.forgetLocs();
  CurrentFunction = nullptr;
}
